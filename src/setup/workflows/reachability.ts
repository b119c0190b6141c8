import type { Explanation } from '../../config/problems.ts'
import { activeRules, type RuleTable } from '../../config/table.ts'
import { describeTrigger, isOpenedEvent, subjectKind, type Rule } from '../../core/rules.ts'
import { quote } from '../../core/text.ts'
import type { RouterCall } from './calls.ts'
import { knownText, mayBeTrue, type KnownValues } from './expression.ts'
import { fileName, type Workflow } from './workflow.ts'

/** How far an event gets towards a router call, in ascending order. */
const STAGES = ['no-trigger', 'no-type', 'other-mode', 'filtered', 'delivered'] as const
type Stage = (typeof STAGES)[number]

const PAYLOAD_PARTS =
  'action issue comment pull_request label schedule workflow_run check_suite inputs'
const DEFAULT_PULL_TYPES = ['opened', 'synchronize', 'reopened']

function triggersOf({ event }: Rule): string[] {
  return subjectKind(event) === 'issue' ? ['issues'] : ['pull_request_target', 'pull_request']
}

function activityType({ event }: Rule): string {
  return isOpenedEvent(event) ? 'opened' : 'labeled'
}

export function stageOf(call: RouterCall, rule: Rule): Stage {
  const stages = triggersOf(rule).map((trigger): Stage => {
    const { on } = call.workflow
    if (!on[trigger]) return 'no-trigger'
    const action = activityType(rule)
    const types = on[trigger].types ?? (trigger === 'issues' ? [action] : DEFAULT_PULL_TYPES)
    if (!types.includes(action)) return 'no-type'
    const known = knownValues(trigger, {
      action,
      [trigger === 'issues' ? 'issue' : 'pull_request']: undefined,
      ...(rule.label !== '' && { label: undefined, 'label.name': rule.label }),
    })
    if (!mayBeIn(call, ['dispatch', 'route'], known)) return 'other-mode'
    return mayRun(call, known) ? 'delivered' : 'filtered'
  })
  return STAGES.findLast((stage) => stages.includes(stage)) ?? 'no-trigger'
}

/** The schedules on which a call may run in a mode. */
export function cronsOf(call: RouterCall, mode: string): string[] {
  return schedulesOf(call.workflow).filter((schedule) => {
    const known = knownValues('schedule', { schedule })
    return mayRun(call, known) && mayBeIn(call, [mode], known)
  })
}

export function schedulesOf({ on }: Workflow): string[] {
  return on.schedule?.times.map(({ cron }) => cron) ?? []
}

/** Whether a call may run in a mode, on a schedule or in any other way. */
export function hasMode(call: RouterCall, mode: string): boolean {
  return call.inputs.get('mode')?.trim() === mode || cronsOf(call, mode).length > 0
}

function mayRun({ conditions }: RouterCall, known: KnownValues): boolean {
  return conditions.every((condition) => mayBeTrue(condition, known))
}

function mayBeIn({ inputs }: RouterCall, modes: string[], known: KnownValues): boolean {
  const mode = knownText(inputs.get('mode') ?? '', known)
  return mode === undefined || modes.includes(mode || 'dispatch')
}

/** In `payload`, undefined marks a field that is present but has an unknown value. */
function knownValues(
  trigger: string,
  payload: Record<string, string | null | undefined>,
): KnownValues {
  const absent = Object.fromEntries(PAYLOAD_PARTS.split(' ').map((part) => [part, null]))
  const known = new Map<string, string | null>([['github.event_name', trigger]])
  for (const [path, value] of Object.entries({ ...absent, ...payload })) {
    if (value !== undefined) known.set(`github.event.${path}`, value)
  }
  return known
}

interface Unreachable extends Explanation {
  rule: Rule
  /** The workflow in which its event gets furthest. */
  path: string
}

/** The rules whose event reaches no call. Empty if there are no calls. */
export function findUnreachable(table: RuleTable, calls: RouterCall[]): Unreachable[] {
  return activeRules(table).flatMap((rule) => {
    const staged = calls.map((call) => ({ call, stage: stageOf(call, rule) }))
    // A call in another mode has a job of its own, unless no call could take the event.
    const starters = staged.filter(({ call }) =>
      mayBeIn(call, ['dispatch', 'route'], knownValues('issues', { action: undefined })),
    )
    const best = (starters.length > 0 ? starters : staged).toSorted((a, b) => rank(b) - rank(a))[0]
    if (!best || best.stage === 'delivered') return []
    const { path } = best.call.workflow
    const { cause, remedy } = explain(best.stage, rule, best.call)
    const orDrop = rule.layer === 'overlay' ? 'remove the rule' : 'disable the rule in the overlay'
    const message = `${describeTrigger(rule)} can never reach ${rule.loop}: ${cause}.`
    return { rule, path, message, fix: `${remedy}, or ${orDrop}.` }
  })
}

/** On a tie, prefer the workflow that already has an issue or pull request trigger. */
function rank({ call, stage }: { call: RouterCall; stage: Stage }): number {
  const { issues, pull_request, pull_request_target } = call.workflow.on
  return 2 * STAGES.indexOf(stage) + (issues || pull_request || pull_request_target ? 1 : 0)
}

function explain(stage: Exclude<Stage, 'delivered'>, rule: Rule, { workflow, jobId }: RouterCall) {
  const file = fileName(workflow.path)
  const triggers = triggersOf(rule)
  const trigger = triggers.find((name) => workflow.on[name]) ?? triggers[0]
  const type = activityType(rule)
  const causes = {
    'no-trigger': `no router workflow has the trigger ${trigger}`,
    'no-type': `${file} does not listen for the type ${type}`,
    'other-mode': `${file} calls the router in another mode for it`,
    filtered: `the label filter (\`if\`) of ${file}, job ${jobId}, keeps it out`,
  }
  const remedies = {
    'no-trigger': `Add \`${trigger}: { types: [${type}] }\` under \`on\` in ${file}`,
    'no-type': `Add \`${type}\` to \`on.${trigger}.types\` there`,
    'other-mode': 'Use `mode: dispatch` there',
    filtered: `Run \`loop-router init\`, which writes that filter from the rules, or let ${rule.label ? quote(rule.label) : 'the event'} through it`,
  }
  return { cause: causes[stage], remedy: remedies[stage] }
}

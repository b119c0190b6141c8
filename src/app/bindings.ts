import type { Config } from '../config/config.ts'
import { DEFAULT_LABELS } from '../config/labels.ts'
import { bindLoop, laneOverrides, stepSettings, type LoopBinding } from '../config/settings.ts'
import { isGrantRule, sweptTracker } from '../config/sweep-policy.ts'
import { activeRules } from '../config/table.ts'
import { OPEN_PULLS, READ_CI, type Permission } from '../core/permissions.ts'
import { subjectKind, type SubjectKind } from '../core/rules.ts'
import { BUILTIN } from '../core/runner.ts'
import type { TrackerDefinition } from '../core/ticket.ts'
import type { Act, Needs } from '../engine/loop.ts'
import { sweepLoop } from '../sweep/loop.ts'
import { LOOP_DEFINITIONS, runnerDefinition, secretsOf, TRACKERS } from './registry.ts'

/** A loop that a job may start. `init` writes the job for it, and `doctor` checks the job. */
export interface JobBinding extends LoopBinding {
  /** Undefined for tickets that are not issues. */
  subject?: SubjectKind
  /** Set for a lane of the sweep. */
  tracker?: TrackerDefinition
  /** The label of a rule that starts that lane's tickets as soon as they are granted. */
  grant?: string
}

export function ruleBindings(
  config: Config,
  hasRoutine: boolean,
  rules = activeRules(config.table),
): JobBinding[] {
  // Whether this repo is the one that may sweep is checked when it runs.
  const site = { config, repo: config.overlay.sweep?.owner_repo ?? '', trackers: TRACKERS }
  return rules.map((rule) => {
    const { loop, event, label } = rule
    const isGrant = isGrantRule(site, rule)
    const lane = isGrant ? stepSettings(config, { loop, label }) : undefined
    return {
      ...bindLoop(config, loop, { lane, hasRoutine }),
      subject: subjectKind(event),
      ...(isGrant && { tracker: sweptTracker(site), grant: label }),
    }
  })
}

export function sweepBindings(config: Config, hasRoutine: boolean): JobBinding[] {
  const tracker = sweptTracker({ config, trackers: TRACKERS })
  if (!tracker) return []
  return laneOverrides(config).map((lane) => ({
    ...bindLoop(config, sweepLoop.name, { lane, hasRoutine }),
    subject: tracker.isIssues ? 'issue' : undefined,
    tracker,
  }))
}

export function runsOn(bindings: JobBinding[], type: JobBinding['runner']['type']): JobBinding[] {
  return bindings.filter(({ runner }) => runner.type === type)
}

export function isTicket({ tracker }: JobBinding): boolean {
  return tracker !== undefined
}

/** Whether reconcile starts its runs. Of a ticket's, those are a fleet's next and a CI fix. */
export function isReconciled({ overlay }: Config, binding: JobBinding): boolean {
  return !isTicket(binding) || overlay.sweep?.strategy === 'fleet' || awaitsCi(binding)
}

/** Whether a built-in loop runs a program on the code, which takes the jobs `work` and `finish`. */
export function hasWorkJob({ runner, settings }: JobBinding): boolean {
  return runner.type === 'builtin' && (settings.agent ?? settings.prepare) !== undefined
}

/** Whether a job that names a worker sends this loop's runs there. */
export function goesToWorker(binding: JobBinding): boolean {
  return binding.runner.type === 'step' || hasWorkJob(binding)
}

/** The variables that hold the keys of its runner's service and of its tracker. */
export function serviceSecrets({ runner, tracker }: JobBinding): string[] {
  const ofRunner = runner.type === 'builtin' || runner.type === 'command' ? [] : secretsOf(runner)
  return tracker?.secret ? [...ofRunner, tracker.secret] : ofRunner
}

const ROUTINE_INPUTS = [
  { input: 'fire-url', secret: 'LOOP_DISPATCH_FIRE_URL', unless: 'url_env' },
  { input: 'fire-token', secret: 'LOOP_DISPATCH_TOKEN', unless: 'token_env' },
] as const

/** The Action inputs that these routines need. One with its own variables needs none. */
export function routineInputsFor(bindings: JobBinding[]): { input: string; secret: string }[] {
  return ROUTINE_INPUTS.filter(({ unless }) =>
    bindings.some(({ runner }) => runner.type === 'routine' && !runner[unless]),
  )
}

/** Whether the worker's `start` job passes its tickets on to `work`, which holds no tracker's key. */
export function passesTicketOn(binding: JobBinding): boolean {
  return hasWorkJob(binding) && binding.tracker?.isIssues === false
}

/** The permissions that a job needs to start this loop, besides those for the journal. */
export function permissionsOf(binding: JobBinding): Permission[] {
  const { loop, subject, runner } = binding
  const scope = subject === 'issue' ? 'issues' : 'pull-requests'
  const onSubject: Permission[] = subject ? [{ scope, access: 'write', why: loop }] : []
  const forWork = needsOf(binding).permissions ?? []
  if (runner.type === BUILTIN) return [...onSubject, ...forWork]

  // An agent in the job does the work with the job's token, unless its step is given another.
  const forAgent = worksInJob(binding) ? [OPEN_PULLS, ...forWork] : []
  return [
    ...onSubject,
    ...(awaitsCi(binding) ? READ_CI : []),
    ...(runnerDefinition(runner).permissions?.(runner) ?? []),
    ...forAgent.map((permission) => ({ ...permission, isOptional: true })),
  ]
}

/** Whether an external agent works in the router's job. */
export function worksInJob({ runner }: JobBinding): boolean {
  return runner.type !== BUILTIN && runnerDefinition(runner).kind !== 'service'
}

/** Whether the job has to run again when CI ends. */
export function awaitsCi(binding: JobBinding): boolean {
  return needsOf(binding).awaitsCi === true
}

/** The acts of people that continue the requests of these loops. */
export function heardBy(bindings: JobBinding[]): Set<Act> {
  // GitHub has no event for a comment on another tracker.
  const isSent = ({ subject }: JobBinding, act: Act) => act !== 'reply' || subject === 'issue'
  return new Set(
    bindings.flatMap((one) => needsOf(one).hears?.filter((act) => isSent(one, act)) ?? []),
  )
}

function needsOf({ loop, runnerName, settings }: JobBinding): Needs {
  return (
    LOOP_DEFINITIONS.get(loop)?.needs?.({ ...settings, runner: runnerName }, DEFAULT_LABELS) ?? {}
  )
}

import { heardBy, ruleBindings, sweepBindings } from '../../app/bindings.ts'
import { activeRules } from '../../config/table.ts'
import { shellLine } from '../../core/text.ts'
import { HOUR_MS, isoTime } from '../../core/time.ts'
import { readLastScheduledRun, readWorkflowState } from '../../github/settings.ts'
import { workflowsOf, type RouterCall } from '../workflows/calls.ts'
import {
  cronsOf,
  findUnreachable,
  relaysReview,
  schedulesOf,
  stageOf,
  wakesOn,
} from '../workflows/reachability.ts'
import { fileName, type Workflow } from '../workflows/workflow.ts'
import { checkDrift } from './drift.ts'
import {
  listOf,
  notChecked,
  ok,
  orOk,
  orUnread,
  problem,
  RUN_INIT,
  warning,
  type Result,
} from './finding.ts'
import type { Installation } from './installation.ts'

export async function checkWorkflows(installation: Installation): Promise<Result[]> {
  const { files, unreadable, calls } = installation
  const named = unreadable.map(({ file, line, message, fix }) => {
    const text = files.find(({ path }) => path === file)?.text
    const isOurs = /loop-router|loop-dispatch|route-event/.test(`${file} ${text}`)
    return (isOurs ? problem : warning)(`${file}:${line}: ${message}`, fix)
  })
  const states = workflowsOf(calls).map((workflow) =>
    orUnread(`The state of ${fileName(workflow.path)}`, checkState(installation, workflow)),
  )
  return [
    ...named,
    ...(installation.isHosted ? [] : [...checkRoles(installation), ...checkHeard(installation)]),
    ...(await checkDrift(installation)),
    ...(await Promise.all(states)).flat(),
  ]
}

export function checkRules({ context, calls, isHosted }: Installation): Result[] {
  const { table } = context.config
  return orOk(
    findUnreachable(table, isHosted ? [] : calls).map(({ message, fix }) => problem(message, fix)),
    `Every rule can be reached (${activeRules(table).length} in all).`,
  )
}

function checkRoles({ context: { config }, calls }: Installation): Result[] {
  function role(name: string, hasRole: (call: RouterCall) => boolean, consequence: string): Result {
    const files = calls.filter(hasRole).map(({ workflow }) => fileName(workflow.path))
    if (files.length > 0) return ok(`The ${name} workflow is ${listOf(files)}.`)
    return problem(`There is no ${name} workflow, so ${consequence}.`, RUN_INIT)
  }
  const rules = activeRules(config.table)
  const takesLabels = (call: RouterCall) => rules.some((r) => stageOf(call, r) === 'delivered')
  const runs = (mode: string) => (call: RouterCall) => cronsOf(call, mode).length > 0
  return [
    ...(rules.length > 0 ? [role('label', takesLabels, 'a label starts nothing')] : []),
    role('reconcile', runs('reconcile'), 'a request that is missed or has to wait is lost'),
    ...(config.overlay.sweep ? [role('daily', runs('sweep'), 'the backlog is never swept')] : []),
  ]
}

/** The hourly pass finds replies and reviews too, so a missing trigger only delays them. */
function checkHeard({ context: { config }, calls, readable }: Installation): Result[] {
  const heard = heardBy([...ruleBindings(config, false), ...sweepBindings(config, false)])
  const isRelayed = (state: string) =>
    calls.some(
      (call) =>
        wakesOn(call, 'workflow_run', 'completed') &&
        readable.some(
          (relay) =>
            call.workflow.on.workflow_run?.workflows?.includes(relay.name) &&
            relaysReview(relay, state),
        ),
    )
  const isHeard = {
    reply: calls.some((call) => wakesOn(call, 'issue_comment', 'created')),
    review: isRelayed('commented'),
    approval: isRelayed('approved'),
  }
  const missed = [...heard].filter((act) => !isHeard[act])
  if (missed.length === 0) return []
  const evidence = `No workflow wakes the router on a person's ${missed.join(' or ')}, so the request goes on only at the next pass.`
  return [warning(evidence, RUN_INIT)]
}

async function checkState(installation: Installation, workflow: Workflow): Promise<Result> {
  const { client, repo, clock } = installation.context
  const file = fileName(workflow.path)
  if (installation.unpushed.includes(workflow.path)) {
    return warning(`${file} is not pushed yet.`, 'Commit it, and push it to the default branch.')
  }
  const known = await readWorkflowState(client, repo, file)
  if (!known) {
    return problem(`Actions does not know ${file}.`, "Turn on Actions in the repo's settings.")
  }
  if (known.state !== 'active') {
    const enable = shellLine(['gh', 'workflow', 'enable', file, '--repo', repo])
    return problem(`${file} does not run: its state is ${known.state}.`, `Run \`${enable}\`.`)
  }
  const crons = schedulesOf(workflow)
  if (crons.length === 0) return ok(`${file} is enabled.`)

  const last = await readLastScheduledRun(client, repo, file)
  const isRecent = (time: number) => clock.now() - time <= Math.min(...crons.map(maxGapMs))
  if (last && isRecent(last.created_at)) {
    const ran = `${file} is enabled, and its schedule last ran at ${isoTime(last.created_at)}`
    return ['failure', 'startup_failure', 'timed_out'].includes(last.conclusion ?? '')
      ? warning(`${ran}. That run failed.`, `Read its log: ${last.html_url}`)
      : ok(`${ran}.`)
  }
  if (isRecent(known.updated_at)) {
    const evidence = `${file} is enabled, and too new for its schedule to have shown itself.`
    return notChecked(evidence, 'Run this again after its next scheduled time.')
  }
  const since = last ? `has not run since ${isoTime(last.created_at)}` : 'has never run'
  const fix = 'Commit a change to its `cron` line, which makes GitHub schedule it anew.'
  return problem(`The schedule of ${file} ${since}.`, fix)
}

/** Generous, since GitHub delays scheduled runs and drops some. */
function maxGapMs(cron: string): number {
  const [, hour, day, month, weekday] = cron.trim().split(/\s+/)
  if (month !== '*') return 367 * 24 * HOUR_MS
  if (day !== '*') return 63 * 24 * HOUR_MS
  if (weekday !== '*') return 15 * 24 * HOUR_MS
  return (hour === '*' ? 6 : 50) * HOUR_MS
}

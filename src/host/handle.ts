import { holdRequest } from '../app/broken-config.ts'
import type { Config } from '../config/config.ts'
import { route } from '../config/route.ts'
import { isShareable } from '../config/shared.ts'
import { activeRules } from '../config/table.ts'
import type { RouteEvent } from '../core/event.ts'
import { sameLabel } from '../core/names.ts'
import { failure, isRed, verdict, type Decision, type Verdict } from '../core/verdict.ts'
import { handleEvent, routeDecision } from '../engine/events.ts'
import { revisitSubject, wake, wakeOnClose } from '../engine/wake.ts'
import { makePass } from './pass.ts'
import type { ServedRepo } from './served-repo.ts'
import { describeTask, type Task, type TaskOf } from './task.ts'
import { isAwaited, isHeard, noteHead, noteWaiting } from './waiting.ts'

/** Carries out one task, and logs each decision. It never throws: what fails is left to the next pass. */
export async function handle(repo: ServedRepo, task: Task): Promise<void> {
  const { counts, log } = repo.host
  const decisions = await decide(repo, task).catch((error: unknown) => {
    if (task.kind === 'route') repo.owe(task.event)
    return [failure(error)]
  })
  for (const decision of decisions.length > 0 ? decisions : [NOTHING_TO_DO]) {
    const level = isRed(decision) ? 'error' : 'info'
    if (decision.reason === 'pass-complete') counts.passes++
    else counts.decisions[decision.outcome]++
    log({ level, ...describeTask(task), ...loggedPart(decision) })
  }
}

function loggedPart(decision: Verdict & Partial<Decision>) {
  const { loop, number, ticket, outcome, reason, message, runUrl } = decision
  const next = outcome === 'ignored' ? undefined : decision.next
  return { loop, number, ticket, outcome, reason, message, next, runUrl }
}

const NOTHING_TO_DO = verdict('outside-vocabulary', 'No request waits for this.')

async function decide(repo: ServedRepo, task: Task): Promise<Verdict[]> {
  // A pass reads the configuration anew, and nothing may fail before it has marked itself unfinished.
  if (task.kind === 'pass') return makePass(repo, task)
  if (repo.memory.shared) await repo.checkShared()
  switch (task.kind) {
    case 'route':
      noteHead(repo, task.event.number, task.event.headSha)
      return noteWaiting(repo, await routeEvent(repo, task))
    case 'replied':
      if (!isHeard(repo, task)) return []
      return noteWaiting(repo, await revisitSubject(await repo.connect(task), task))
    case 'remarked':
    case 'wake':
      if (!(task.kind === 'wake' ? await isAwaited(repo, task) : isHeard(repo, task))) return []
      return noteWaiting(
        repo,
        (await wake(await repo.connect(task), { on: 'commit', sha: task.sha })).decisions,
      )
    case 'withdrawn':
      return noteWaiting(repo, await withdraw(repo, task))
    case 'pushed':
      noteHead(repo, task.number, task.sha)
      return []
    case 'forget':
      repo.memory.source = undefined
      return [verdict('outside-vocabulary', 'The configuration will be read again.')]
  }
}

async function routeEvent(repo: ServedRepo, task: TaskOf<'route'>): Promise<Decision[]> {
  const { event } = task
  const { config } = repo
  const routed = config && route(event, config)
  if (config && routed && routed.reason !== 'matched' && !mayHaveNewRule(event, config)) {
    return [routeDecision(routed)]
  }

  const isKnown = routed?.reason === 'matched'
  const { context, early } = await connectFresh(repo, task, isKnown).catch(holdRequest(event))
  const handled = await handleEvent(context, event, { early, heldBy: unservedTarget(repo, task) })
  return [handled, ...(handled.wakeUp?.decisions ?? [])]
}

/** Nobody watches a host's log for a red job, so this is said on the subject. */
function unservedTarget(repo: ServedRepo, task: Task): Verdict | undefined {
  const target = repo.targetOf(task.repo)
  if (!target || target.isServed) return undefined
  return verdict(
    'bad-config',
    `The repo facts put the code in ${target.name}, which the host does not serve for this repo.`,
    "Have it added to the host's file. Both repos must have one owner.",
  )
}

/** The read of an issue also shows whether the default branch has moved, which saves a request. */
async function connectFresh(repo: ServedRepo, task: TaskOf<'route'>, isKnown: boolean) {
  const { source } = repo.memory
  const { name, number } = task.event
  if (isKnown && number && name.startsWith('issues.') && source?.tip && !source.files.shared) {
    const context = await repo.connect(task, source)
    const early = await context.github.readSnapshot({ repo: task.repo, number }, 'issue')
    if (early.tip === source.tip) return { context, early }
  }
  return { context: await repo.connect(task), early: undefined }
}

/** The push to a shared file may be delivered after this, so a label that may be new there is looked up. */
function mayHaveNewRule({ label = '' }: RouteEvent, { overlay, labels }: Config): boolean {
  return (
    overlay.extends !== undefined &&
    isShareable(label) &&
    !Object.values(labels).some((one) => sameLabel(one, label))
  )
}

async function withdraw(repo: ServedRepo, task: TaskOf<'withdrawn'>): Promise<Decision[]> {
  const { labels, isClosed, isByBot } = task
  if (isClosed) return (await wakeOnClose(await repo.connect(task), task)).decisions
  const { config } = repo
  const held = config && [
    config.labels.in_progress,
    ...activeRules(config.table).map(({ label }) => label),
  ]
  const isConcerned = labels.some((label) => held?.some((one) => sameLabel(one, label)) ?? true)
  // The loops take their own labels off.
  return isConcerned && !isByBot ? revisitSubject(await repo.connect(task), task) : []
}

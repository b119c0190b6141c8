import { limitsOf, policyOf } from '../config/settings.ts'
import type { Executor, Order, RunResult } from '../core/runner.ts'
import { errorMessage } from '../core/text.ts'
import { isoTime, MINUTE_MS, SECOND_MS } from '../core/time.ts'
import {
  failure,
  verdict,
  warnOf,
  type Check,
  type Decision,
  type Notes,
  type Verdict,
} from '../core/verdict.ts'
import { BUDGET_KEY, relist, spend, type Budget } from '../journal/budget.ts'
import { withEntry } from '../journal/entries.ts'
import type { Slot } from '../journal/journal.ts'
import type { Ledger } from '../journal/ledger.ts'
import { ensureOrigin, HAS_ORIGIN_KEY, markOrigin } from '../journal/origin.ts'
import { lookForPause } from '../journal/pause.ts'
import type { Entry, Run } from '../journal/records.ts'
import { seatSlot, takeSeat } from '../journal/seats.ts'
import { trailNotes } from '../journal/trail.ts'
import { writeBrief } from './brief.ts'
import { markedEnd } from './check-run.ts'
import type { Context } from './context.ts'
import { endRun } from './end-run.ts'
import { atMax, overBudget } from './gates/limits.ts'
import { SLACK_MS } from './gates/request.ts'
import { isPastDeadline } from './pace.ts'
import { currentPause, knownPause, withPauseNotice } from './pause.ts'
import type { Work } from './source.ts'
import { updateStatus } from './status-comment.ts'
import { moveTo } from './transitions.ts'

/** A request that has passed every gate. */
export interface Start {
  entry: Entry
  order: Order
  executor: Executor
  /** Undefined for plain code, which spends none. */
  budget?: Budget
  /** Reads the subject once more, and says whether the gates would still see the same. */
  isUnchanged: () => Promise<boolean>
  onClaim?: () => Promise<void>
  /** The notes to put back if the claim is released before the runner starts. */
  ifUnstarted?: Notes
}

/** What should happen now. Making a plan reads, and never writes. */
export type Plan = {
  checks: Check[]
  /** The subject's entries as they should be recorded. An unchanged one is the same object. */
  entries: Entry[]
} & ({ stop: Verdict } | { start: Start })

export type Launched = Verdict & Pick<Decision, 'brief' | 'claim' | 'runner'>

const CHANGED = verdict('interrupted', 'The subject changed while it was being claimed.')
const OUT_OF_TIME = verdict('interrupted', 'There was no time left to start this.')
const OUT_OF_REQUESTS = verdict('rate-limited', "Too few of the hour's API requests are left.")

/** With fewer, a job might claim a run and then be unable to record it, or its end. */
const REQUESTS_TO_START = 40
/** Later steps share the job's time, and get no run if the job is stopped before them. */
const AFTER_HAND_OVER_MS = 5 * MINUTE_MS
/** An older read of the pause is not acted on. */
const PAUSE_FRESH_MS = 5 * SECOND_MS

/** Repeats an attempt for as long as it resolves to undefined, which means that it lost a race. */
export async function retry<Result>(
  rounds: number,
  attempt: (round: number) => Promise<Result | undefined>,
): Promise<Result | undefined> {
  for (let round = 0; round < rounds; round++) {
    const result = await attempt(round)
    if (result !== undefined) return result
  }
  return undefined
}

/** Acts on a plan, or in a dry run describes it. Undefined if the facts changed: plan again. */
export async function carryOut(
  context: Context,
  work: Work,
  plan: Plan,
): Promise<Launched | undefined> {
  if (context.dryRun) {
    if ('stop' in plan) return plan.stop
    const { order } = plan.start
    return { ...verdict('dry-run', `${order.loop} would start now.`), brief: writeBrief(order) }
  }
  return 'stop' in plan ? recordStop(work.ledger, plan) : launch(context, work, plan)
}

async function recordStop(ledger: Ledger, { entries, stop }: { entries: Entry[]; stop: Verdict }) {
  const hasChanged = entries.some((entry, index) => entry !== ledger.entries[index])
  return !hasChanged || (await ledger.save(entries)) ? stop : undefined
}

/** Claim, spend, look again, fire, record. This is the only place where a run starts. */
async function launch(
  context: Context,
  work: Work,
  { start, entries }: { start: Start; entries: Entry[] },
): Promise<Launched | undefined> {
  if (isPastDeadline(context)) return OUT_OF_TIME
  if (context.github.requestsLeft() < REQUESTS_TO_START) return OUT_OF_REQUESTS
  const { journal } = context
  const { ledger } = work
  const { order, entry, executor, budget } = start
  const run = newRun(context, start)

  let obstacle: Verdict | undefined
  try {
    const why = verdict('fired', `${order.loop} is being handed to a ${executor.type} runner.`)
    const now = context.clock.now()
    const { model } = order
    const notes = { ...entry.notes, ...(model && !run.resumable && trailNotes.write({ model })) }
    const claimed = moveTo({ ...entry, notes, runs: [...entry.runs, run] }, 'claimed', { why, now })
    const claim = await ledger.save(withEntry(entries, claimed), { confirm: true })
    if (!claim) return undefined

    if (!budget) await readForPlainCode(context, { claim, now })
    // A repo that has spent budget has its origin record already.
    else if (!budget.highest) await ensureOrigin(journal, now - SLACK_MS)
    obstacle =
      (await takeRoom(context, { ...start, run }, { claim, now })) ??
      knownPause(context) ??
      (await lookAgain(context, work, start))
  } catch (error) {
    obstacle = failure(error)
    // The claim may have been written although its reply never came.
    await ledger.refresh().catch(() => {})
  }
  if (obstacle) {
    // What a gate noted of the act must not outlive a claim under which nothing was done.
    const why = withPauseNotice(context, entry, obstacle)
    const result: RunResult = { ...why, outcome: 'waiting', notes: start.ifUnstarted }
    await record(context, work, { claim: run.claim, result })
    return obstacle === CHANGED ? undefined : obstacle
  }

  // A process that is told to stop first publishes its agent's work, and records what that cost.
  const fireRun = () => fire(context, work, { ...start, run })
  return executor.kind === 'process' ? context.machine.beforeStopping(fireRun) : fireRun()
}

async function fire(
  context: Context,
  work: Work,
  start: Start & { run: Run },
): Promise<Launched | undefined> {
  const { order, entry, executor, run } = start
  const { claim } = run
  const brief = writeBrief(order, claim)
  const job = { ...order, claim, brief, request: entry.request, attempt: entry.runs.length + 1 }
  const unknown = (error: unknown): RunResult => verdict('fire-unknown', errorMessage(error))
  const answer = await executor.start(job).catch(unknown)
  const result = answer.isExitOnly
    ? await work.source.readMark({ ...entry, runs: [run] }, answer).then(
        (mark) => markedEnd(answer, mark),
        (error): RunResult => ({ ...unknown(error), cost: answer.cost }),
      )
    : answer
  const { results, pass, isStepTaken } = context.state
  results.push(result.reason)
  if (pass && isStepTaken) {
    pass.deadline = Math.min(pass.deadline, context.clock.now() + AFTER_HAND_OVER_MS)
  }
  await record(context, work, { claim, result })
  // Plain code lost a race with another job and changed nothing, or it has a next step.
  if (result.reason === 'interrupted' || result.reason === 'step-done') return undefined

  const { outcome, reason, message, next, runUrl } = result
  const started = (outcome === 'fired' || outcome === 'done') && {
    claim,
    runner: executor.kind === 'worker' ? 'worker' : executor.type,
  }
  return { outcome, reason, message, next, runUrl, brief: result.brief ?? brief, ...started }
}

/** The executor may have acted by now, so failing to record that must not change the outcome. */
function record(context: Context, work: Work, end: { claim: string; result: RunResult }) {
  const consequence = 'The outcome is not recorded, so its claim stays until the lease ends'
  return endRun(context, work, end).catch(warnOf(context, consequence))
}

/** The pause has just been read. It is read once more if GitHub makes this take long. */
async function lookAgain(context: Context, work: Work, start: Start) {
  const { clock } = context
  const since = clock.now()
  await start.onClaim?.()
  // The router may be about to wait for the whole run, so the subject hears of it first.
  if (!start.executor.isFree && start.executor.kind !== 'worker') await updateStatus(context, work)
  if (!(await start.isUnchanged())) return CHANGED
  return clock.now() - since > PAUSE_FRESH_MS ? currentPause(context) : undefined
}

/** Plain code spends no budget. One request shows it a pause, and whether the journal has its origin. */
async function readForPlainCode(
  { journal, state }: Context,
  { claim, now }: { claim: Slot; now: number },
): Promise<void> {
  if (state.budget.slots.length > 0) return lookForPause(journal, state.budget)
  const sequences = await relist(journal, state.budget)
  if (sequences.has(BUDGET_KEY) || sequences.has(HAS_ORIGIN_KEY)) return
  await ensureOrigin(journal, now - SLACK_MS)
  await markOrigin(journal, claim.sha)
}

/** Takes a seat if the run needs one, and one of the hour's runs. Resolves to what was lacking. */
async function takeRoom(
  context: Context,
  { entry, run, budget }: Start & { run: Run },
  { claim, now }: { claim: Slot; now: number },
): Promise<Verdict | undefined> {
  const { journal, config, state } = context
  const limit = limitsOf(config).max_running
  const seat = seatSlot(run.claim, entry.requestedAt, claim.sha)
  if (run.isWorker && !(await takeSeat(context, state.budget, { seat, limit }))) return atMax(limit)
  const usedUp = budget && (await spend(journal, budget, { claim, now }))
  return usedUp && overBudget(usedUp)
}

function newRun({ clock, config, jobUrl }: Context, { order, executor }: Start): Run {
  const { leaseMs } = policyOf(config, order.loop)
  const now = clock.now()
  return {
    claim: crypto.randomUUID(),
    claimedAt: isoTime(now),
    leaseUntil: isoTime(now + (executor.leaseMs?.(leaseMs) ?? leaseMs)),
    runner: executor.type,
    resumable: executor.isFree,
    isWorker: executor.kind === 'worker' || undefined,
    keyEnv: executor.hosted?.keyEnv,
    jobUrl,
  }
}

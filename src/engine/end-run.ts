import { kindOf } from '../core/reasons.ts'
import type { RunResult } from '../core/runner.ts'
import { isoTime } from '../core/time.ts'
import { warnOf } from '../core/verdict.ts'
import { noteCost } from '../journal/costs.ts'
import { isBeingPosted, isInFlight, lastRun, stopListening } from '../journal/entries.ts'
import type { Change } from '../journal/ledger.ts'
import type { Entry, Run } from '../journal/records.ts'
import { waitSlot } from '../journal/waits.ts'
import { postDueComments } from './comments.ts'
import { waitsOf, type Context } from './context.ts'
import { rerunFailedEnds } from './failed-end.ts'
import { freeSeatsOf, mayBeSeated } from './seats.ts'
import type { Work } from './source.ts'
import { showCancel } from './status-comment.ts'
import { answeredEntry, mayBeRunning, withCost } from './transitions.ts'

interface Settling {
  /** This process is not the author of the subject's comments, and leaves them due for one that is. */
  isSilent?: boolean
}

/**
 * The one way in which a claim gets its result: an executor's answer, a run's report, or a cancel.
 * Resolves to the entry, or to undefined if the run had its end on record already. Its cost counts
 * either way. A poll or a lease is seen while a plan is made, so that end goes into the plan's record.
 */
export async function endRun(
  context: Context,
  work: Work,
  { claim, result, isSilent }: Settling & { claim: string; result: RunResult },
): Promise<Entry | undefined> {
  const { ledger } = work
  const runOf = () => ledger.entryOf(claim)?.runs.find((run) => run.claim === claim)
  const [request = '', claimed] = [ledger.entryOf(claim)?.request, runOf()]
  let isTaken = false
  const changed = await ledger.amend(request, (entry) => {
    isTaken = takesResult(entry, claim, result)
    if (!isTaken) return withCost(entry, claim, result.cost)
    const now = context.clock.now()
    if (!wasStopped(entry)) {
      return { entry: answeredEntry(entry, result, now), followUp: result.followUp }
    }
    const message = `${result.message} It was told to stop too late.`
    return stopListening(answeredEntry(entry, { ...result, message }, now))
  })
  const run = runOf() ?? (claimed && { ...claimed, cost: result.cost })
  await settle(context, work, { isSilent, run })
  if (!isTaken && !isSilent) await showCancel(context, work)
  return isTaken ? changed : undefined
}

/** Whether a run's result is news. It is pure, so that a dry run can ask it too. */
export function takesResult(entry: Entry, claim: string, result: RunResult): boolean {
  const run = lastRun(entry)
  if (run?.claim !== claim || result.reason === 'already-reported') return false
  // A quick run may have reported its end before its executor has answered.
  if (mayBeRunning(result)) return entry.state === 'claimed'
  if (isInFlight(entry)) return true
  if (result.outcome === 'waiting' && result.reason !== 'usage-limit') return false
  const isDone = kindOf(result).result === 'done'
  // A pull request has to be on record, even a draft whose request was withdrawn meanwhile.
  const hasDraft = result.reason === 'blocked' && result.runUrl !== undefined
  if (wasStopped(entry)) return isDone || hasDraft
  if (run.endedAt) return false
  // Once a person has it, a late failure must not start it again.
  return (
    entry.state === 'taken-up' ||
    (entry.state === 'handed-over' && (isDone || result.isStop === true))
  )
}

function wasStopped(entry: Entry): boolean {
  const run = lastRun(entry)
  const isWithdrawn = entry.state === 'taken-up' && kindOf(entry).result === 'withdrawn'
  return isWithdrawn && run?.endedAt !== undefined && !run.reported
}

/**
 * Does all that follows from the records that this job has written: it indexes waits, counts costs,
 * frees seats and posts comments. `run` is counted even if an earlier job wrote its end. It never
 * throws, since a later pass does what is left.
 */
export async function settle(
  context: Context,
  work: Work,
  { run, isSilent }: Settling & { run?: Run } = {},
): Promise<void> {
  if (context.dryRun) return
  const changes = work.ledger.takeChanges()
  await indexWaits(context, work, changes).catch(warnOf(context, 'Only a pass will wake it'))
  await countRuns(context, work, { changes, run }).catch(
    warnOf(context, 'A seat or a cost is not on record'),
  )
  await rerunFailedEnds(context, changes)
  if (!isSilent) await postDueComments(context, work)
}

/** Posts each comment that the job which recorded it has had its time for, and then settles. */
export async function postOverdue(context: Context, work: Work): Promise<void> {
  const now = context.clock.now()
  // The sweep checks the ticket again before it finishes an escalation.
  const isOverdue = (entry: Entry) =>
    entry.commentDue && !isBeingPosted(entry, now) && entry.reason !== 'escalated-now'
  for (const { request } of context.dryRun ? [] : work.ledger.entries.filter(isOverdue)) {
    await work.ledger.amend(request, (entry) =>
      isOverdue(entry) ? { ...entry, at: isoTime(now) } : undefined,
    )
  }
  await settle(context, work)
}

async function indexWaits(context: Context, { ledger }: Work, changes: Change[]): Promise<void> {
  const { head } = ledger
  if (!head) return
  const slotsOf = (entries: (Entry | undefined)[]) => {
    const slots = entries.flatMap((entry) =>
      entry ? waitsOf(context, entry).map((wait) => waitSlot(wait, head, entry.requestedAt)) : [],
    )
    return new Map(slots.map((slot) => [`${slot.key}/${slot.sequence}`, slot]))
  }
  // An entry may have changed several times, and only its first and its last state count.
  const first = new Map(changes.toReversed().map(({ before, after }) => [after.request, before]))
  const last = new Map(changes.map(({ after }) => [after.request, after]))
  const [before, after] = [slotsOf([...first.values()]), slotsOf([...last.values()])]
  for (const [name, slot] of after) {
    if (!before.has(name)) await context.journal.take(slot, { confirm: false })
  }
  for (const [name, slot] of before) if (!after.has(name)) await context.journal.remove(slot)
}

async function countRuns(
  context: Context,
  { ledger }: Work,
  { changes, run }: { changes: Change[]; run?: Run },
): Promise<void> {
  const newlyCosted = changes.flatMap(({ before, after }) =>
    after.runs.filter(
      ({ claim, cost }) => cost && !before?.runs.some((one) => one.claim === claim && one.cost),
    ),
  )
  const costed = new Map([...newlyCosted, ...(run ? [run] : [])].map((one) => [one.claim, one]))
  for (const one of costed.values()) {
    if (ledger.head) await noteCost(context.journal, one, ledger.head.sha)
  }
  const seated = changes.flatMap(({ before }) => (before && mayBeSeated(before) ? before : []))
  const reporter = run && ledger.entryOf(run.claim)
  await freeSeatsOf(context, ledger, reporter ? [...seated, reporter] : seated)
}

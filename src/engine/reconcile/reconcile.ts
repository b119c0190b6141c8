import { fingerprint } from '../../core/digest.ts'
import { GitHubError } from '../../core/errors.ts'
import { listNumbers } from '../../core/lists.ts'
import { SHORTAGES } from '../../core/traffic.ts'
import { failure, warnOf } from '../../core/verdict.ts'
import { BUDGET_KEY, fillBudget } from '../../journal/budget.ts'
import { CHECKPOINT_KEY, NO_CHECKPOINT, readCheckpoint } from '../../journal/checkpoint.ts'
import { isSettled } from '../../journal/entries.ts'
import type { Slot } from '../../journal/journal.ts'
import { ORIGIN_KEY } from '../../journal/origin.ts'
import type { Context } from '../context.ts'
import { lanesOf, ledgersIn, listShared } from '../live.ts'
import { beginPass, makeRoom } from '../pace.ts'
import { wake } from '../wake.ts'
import { cleanUp } from './clean-up.ts'
import { findMatches, readBounds } from './find-candidates.ts'
import { listLedgers, readLedgers, settledRow } from './ledgers.ts'
import { warnOfMissingRecords } from './missing-records.ts'
import { resumeFrom, sortByAge, whereToResume, type Due } from './order.ts'
import {
  note,
  type Candidate,
  type Known,
  type Match,
  type Pass,
  type Reconciliation,
} from './pass.ts'
import { reclaimSeats } from './seats.ts'
import { visitTickets } from './tickets.ts'
import { visit } from './visit.ts'
import { readSurveys, stillWaiting } from './waiters.ts'

/** The subjects leave the rest of a pass's requests and writes to the lanes and the tidying. */
const SUBJECTS_SHARE = 0.92
/** How many subjects are read although they are presumed to wait, in case that is wrong. */
const SPOT_CHECKS = 2

/** Never lost: finds every request that no event started, and follows every record to its end. */
export async function reconcile(context: Context): Promise<Reconciliation> {
  const { repo, clock, state, config } = context
  beginPass(context)
  const startedAt = clock.now()
  const listing = await listShared(context, [BUDGET_KEY, ...lanesOf(context)])
  const { sequences } = listing
  fillBudget(state.budget, sequences, startedAt)
  const { began, notBefore } = await readBounds(context, sequences.get(ORIGIN_KEY) ?? [])
  const { before, mayReplace } = await openCheckpoint(context, sequences.get(CHECKPOINT_KEY) ?? [])
  Object.assign(state.budget.times, before.spentAt)
  const lastLook = before.unseenSince ?? before.since ?? began
  const unseenSince = Math.min(notBefore, Math.max(began, lastLook))
  const matches = await findMatches(context, notBefore, unseenSince)
  const listed = await listLedgers(context, listing, { before, matched: [...matches.keys()] })
  const stopped = context.dryRun ? [] : await reclaimSeats(context, sequences)
  const digest = fingerprint(JSON.stringify([config.overlay, config.facts, context.target]))
  const report = { repo, decisions: [], unchanged: 0, tooOld: [], left: [], pruned: 0 }
  const pass: Pass = {
    context,
    startedAt,
    sequences,
    ...listed,
    ledgers: new Map(),
    postponed: new Set(),
    notBefore,
    unseenSince,
    matches,
    digest,
    surveys: new Map(),
    report,
    before,
    after: { settled: {}, open: {}, due: {} },
  }
  await readLedgers(pass)
  await readSurveys(pass)

  note(pass, ...stopped)
  const queue = await visitSubjects(pass)
  if (hasUnseen(pass)) pass.after.unseenSince = Math.max(began, lastLook)
  await visitTickets(pass)
  warnOfUnvisited(pass)
  const { decisions, leftBecause } = pass.report
  if (leftBecause === 'silence') return report
  for (const loop of context.loops.values()) {
    const soFar = { decisions, sequences, isCutShort: leftBecause !== undefined }
    decisions.push(...((await loop.queue?.afterPass(context, soFar)) ?? []))
  }
  if (context.dryRun) return report

  await cleanUp(pass, queue, { mayReplace }).catch(warnOf(context, 'The journal was not tidied'))
  // A run may have ended during the pass, before those that wait had joined the queue.
  const isFull = decisions.some(({ reason }) => reason === 'at-max')
  if (isFull) state.budget.readAt = -Infinity
  // A step that ended while it was queued has left its position, which would hold up every sweep.
  if (isFull || state.budget.queue.length > 0) {
    note(pass, ...(await wake(context, { on: 'room' })).decisions)
  }
  return { ...report, isIdle: leavesNothing(pass) }
}

function leavesNothing({ sequences, matches, after, report }: Pass): boolean {
  const keys = [...ledgersIn(sequences).map(([key]) => key), ...[...matches.keys()].map(String)]
  const tooOld = new Set(report.tooOld.map(String))
  const isOver = (key: string) => {
    const row = after.settled[key]
    if (!row) return tooOld.has(key) && !sequences.has(key)
    // A subject that has just changed has no `seen`, as its list of events may still lag.
    return (row.isKept || row.sequence === 0) && (row.seen || !matches.has(Number(key)))
  }
  return !report.leftBecause && keys.every(isOver)
}

/** A damaged checkpoint is replaced. One that GitHub only failed to send is kept for the next pass. */
async function openCheckpoint({ journal, warn }: Context, slots: Slot[]) {
  try {
    return { before: await readCheckpoint(journal, slots), mayReplace: true }
  } catch (error) {
    warn(`The checkpoint cannot be read, so this pass does without: ${failure(error).message}`)
    const isOutage =
      error instanceof GitHubError && (!error.rejected || error.reason === 'rate-limited')
    return { before: NO_CHECKPOINT, mayReplace: !isOutage }
  }
}

/** Live requests go first, oldest first, and it resolves to them. */
async function visitSubjects(pass: Pass): Promise<Due[]> {
  const { report, before, after } = pass
  const { live, unread, reconfigured } = sortOut(pass)
  const queue = resumeFrom(await sortByAge(pass, live), before.resumeAt)
  let presumed = 0
  for (const due of queue) {
    const decisions = await stillWaiting(pass, due)
    if (decisions && !(due.isPresumed && presumed++ < SPOT_CHECKS)) {
      note(pass, ...decisions)
      remember(pass, due, due)
    } else await visitOrLeave(pass, due)
  }
  after.resumeAt = whereToResume(queue, { left: report.left[0], last: before.resumeAt })
  for (const one of unread.toSorted((a, b) => b.number - a.number)) await visitOrLeave(pass, one)
  for (const one of reconfigured) await visitOrLeave(pass, one)
  return queue
}

/** Whether a subject was not reached, or one that a rule matches is neither settled nor on record. */
function hasUnseen({ matches, after, report }: Pass): boolean {
  const tooOld = new Set(report.tooOld)
  return (
    report.left.length > 0 ||
    [...matches.keys()].some(
      (number) => !after.settled[number] && !after.open[number]?.sequence && !tooOld.has(number),
    )
  )
}

/** Changes whenever a look at the subject could end differently under the same config. */
function listingOf({ updatedAt, rules }: Match): string {
  return JSON.stringify([updatedAt, ...rules.map((rule) => rule.label)])
}

/**
 * Reports the subjects that need no visit, and groups the others. Two groups seldom need anything:
 * `unread` is history that no batch has brought, and for `reconfigured` only the config has changed.
 */
function sortOut(pass: Pass) {
  const { context, sequences, ledgers, matches, digest, before, report, unseenSince } = pass
  const recorded = [...sequences.keys()].filter((key) => /^\d+$/.test(key)).map(Number)
  const live: Candidate[] = []
  const unread: Candidate[] = []
  const reconfigured: Candidate[] = []
  for (const number of new Set([...matches.keys(), ...recorded])) {
    const match = matches.get(number)
    const seen = (match ? listingOf(match) : '') + digest
    const slots = sequences.get(String(number)) ?? []
    const sequence = slots.at(-1)?.sequence ?? 0
    const [settled, open] = [before.settled[number], before.open?.[number]]
    const candidate = { number, match, seen, slots, sequence, settled, open }
    const isOld = !match || match.updatedAt < unseenSince
    const ledger = ledgers.get(String(number))
    const isRebuilding = before.since === undefined || before.due?.[number] === 0

    if (pass.postponed.has(String(number))) continue
    if (isOld && sequence === 0) report.tooOld.push(number)
    else if (settled?.sequence !== sequence) {
      if (!match && ledger?.entries.every(isSettled)) {
        remember(pass, candidate, { settled: settledRow(context, ledger) })
      } else if (
        isOld &&
        isRebuilding &&
        !settled &&
        !open &&
        (ledger?.entries.every(isSettled) ?? true)
      ) {
        unread.push(candidate)
      } else live.push(candidate)
    } else if (!match || settled.seen === seen) {
      report.unchanged++
      remember(pass, candidate, { settled })
    } else if (settled.seen?.startsWith(listingOf(match)) && !settled.tooOld) {
      reconfigured.push(candidate)
    } else live.push(candidate)
  }
  return { live, unread, reconfigured }
}

async function visitOrLeave(pass: Pass, candidate: Candidate): Promise<void> {
  const { context, report } = pass
  const isThrottled = report.decisions.at(-1)?.reason === 'rate-limited'
  report.leftBecause ??= isThrottled
    ? 'rate-limit'
    : await makeRoom(context, { share: SUBJECTS_SHARE })
  if (!report.leftBecause) return remember(pass, candidate, await visit(pass, candidate))
  report.left.push(candidate.number)
  // What was known stays true of the records and the listing that it names.
  const { settled, open, sequence } = candidate
  const known = { open, settled: settled?.sequence === sequence ? settled : undefined }
  remember(pass, { ...candidate, match: undefined }, known)
}

function remember({ report, after }: Pass, { number, match }: Candidate, { settled, open }: Known) {
  if (settled) after.settled[number] = settled
  if (open) after.open[number] = open
  if (match && settled?.tooOld) report.tooOld.push(number)
}

function warnOfUnvisited({ context, report, sequences, notBefore }: Pass): void {
  const { left, leftBecause, tooOld } = report
  if (leftBecause) {
    context.warn(`Left for the next pass, as ${SHORTAGES[leftBecause]}: ${listNumbers(left)}.`)
  }
  tooOld.sort((a, b) => a - b)
  const unrecorded = tooOld.filter((number) => !sequences.has(String(number)))
  warnOfMissingRecords(context, notBefore, unrecorded)
}

import type { Cost } from '../core/cost.ts'
import { kindOf } from '../core/reasons.ts'
import { EVENT_NAMES } from '../core/rules.ts'
import { BUILTIN, type RunResult } from '../core/runner.ts'
import { DAY_MS, isoTime, MINUTE_MS } from '../core/time.ts'
import { nextStepFor, verdict, type Notice, type Verdict } from '../core/verdict.ts'
import { blockerNotes, isPending, lastRun, pullNotes } from '../journal/entries.ts'
import { defineNotes, note } from '../journal/notes.ts'
import type { Entry, EntryState, Run } from '../journal/records.ts'
import { attemptsOf, limitNotes } from '../journal/usage-limits.ts'

export const MAX_ATTEMPTS = 3

const FIRST_BACK_OFF_MS = 10 * MINUTE_MS

export function nextTryAt(entry: Entry): number {
  return Date.parse(entry.at) + FIRST_BACK_OFF_MS * 4 ** (attemptsOf(entry).length - 1)
}

/** With each wait twice the last, and a day at most, these outlast a weekly limit. */
const MAX_LIMIT_WAITS = 13
const FIRST_LIMIT_WAIT_MS = 30 * MINUTE_MS

const busyNotes = defineNotes({ toldBusy: note.flag })

/** A change of state, with its cause and time. */
interface Move {
  why: Pick<Entry, 'reason' | 'message' | 'next' | 'notice'>
  now: number
}

export function moveTo(entry: Entry, state: EntryState, { why, now }: Move): Entry {
  const { reason, message, notice } = why
  const next = nextStepFor(entry, why.next)
  const commentDue = state === 'refused' || state === 'handed-over' || notice ? true : undefined
  return { ...entry, state, at: isoTime(now), reason, message, next, notice, commentDue }
}

/** One comment for each request says what is wrong with the repo's setup. */
export function setupNotice(request: string): Notice {
  return { topic: `setup:request-${request}` }
}

/** A person has to mend the setup. The request waits for that, however long it takes. */
function waitForSetupFix(entry: Entry, why: Verdict): Verdict {
  return {
    ...why,
    next: `${why.next} Reconcile then starts it.`,
    notice: setupNotice(entry.request),
  }
}

export function withLastRun(entry: Entry, change: Partial<Run>): Entry {
  const run = lastRun(entry)
  return run ? { ...entry, runs: entry.runs.with(-1, { ...run, ...change }) } : entry
}

/** The entry once a run of the worker has taken its claim. The lease counts from then. */
export function startedEntry(
  entry: Entry,
  own: Pick<Run, 'url' | 'workflowRun'>,
  now: number,
): Entry {
  const { claimedAt = '', leaseUntil = '' } = lastRun(entry) ?? {}
  const until = isoTime(now + Date.parse(leaseUntil) - Date.parse(claimedAt))
  const started = withLastRun(entry, { ...own, startedAt: isoTime(now), leaseUntil: until })
  return moveTo(started, 'fired', { why: verdict('fired', 'The worker has started it.'), now })
}

/** The entry once its run is known to be over. The last failure goes to a person. */
export function endedEntry(entry: Entry, result: RunResult, now: number): Entry {
  const { cost, isReported } = result
  const end = {
    endedAt: isoTime(now),
    ...(cost && { cost }),
    ...(isReported && { reported: true }),
  }
  const ended = withLastRun(withPull(entry, result), end)
  const move = { why: result, now }
  if (result.reason === 'usage-limit') return afterUsageLimit(ended, result, now)
  if (result.outcome === 'refused') return moveTo(ended, 'refused', move)
  const counted = kindOf(result).result
  if (counted === 'done') return moveTo(ended, 'done', move)
  if (counted === 'withdrawn') return moveTo(ended, 'taken-up', move)
  if (counted === 'needs-person') return moveTo(ended, 'handed-over', move)
  if (attemptsOf(entry).length < MAX_ATTEMPTS) return moveTo(ended, 'failed', move)
  const message = `All ${MAX_ATTEMPTS} attempts failed. The last: ${result.message}`
  return moveTo(ended, 'handed-over', { why: verdict('attempts-exhausted', message), now })
}

/** The entry with an end that nobody reported, so that the run's own word is still taken. */
export function inferredEntry(entry: Entry, end: Verdict, now: number): Entry {
  const state = kindOf(end).result === 'done' ? 'done' : 'taken-up'
  return moveTo(withPull(entry, end), state, { why: { ...end, notice: undefined }, now })
}

function withPull(entry: Entry, { reason, runUrl: pull }: Verdict): Entry {
  if (reason !== 'pull-opened' || pull === undefined) return entry
  return { ...entry, notes: { ...entry.notes, ...pullNotes.write({ pull }) } }
}

/** A run is paid for even if its claim was closed before it reported. The first report stands. */
export function withCost(entry: Entry, claim: string, cost: Cost | undefined): Entry | undefined {
  const index = entry.runs.findIndex((run) => run.claim === claim && !run.cost)
  const run = entry.runs[index]
  return run && cost ? { ...entry, runs: entry.runs.with(index, { ...run, cost }) } : undefined
}

/** The run was no attempt, and its request waits. A limit that never lifts goes to a person. */
function afterUsageLimit(entry: Entry, result: RunResult, now: number): Entry {
  const { limitedRuns = [] } = limitNotes.read(entry)
  if (limitedRuns.length >= MAX_LIMIT_WAITS) {
    const message = `A usage limit has ended ${MAX_LIMIT_WAITS + 1} runs. The last: ${result.message}`
    const next = "Raise the account's limit, or use another key. Then apply the label again."
    return moveTo(entry, 'handed-over', { why: verdict('blocked', message, next), now })
  }
  const { resetsAt = 0 } = result
  const waitMs = resetsAt > now ? resetsAt - now : FIRST_LIMIT_WAIT_MS * 2 ** limitedRuns.length
  // The time is the agent's word, and the account's plan may change before then.
  const limitLiftsAt = isoTime(now + Math.min(Math.max(waitMs, FIRST_BACK_OFF_MS), DAY_MS))
  const notes = limitNotes.write({
    limitedRuns: [...limitedRuns, lastRun(entry)?.claim ?? ''],
    limitLiftsAt,
  })
  const next = `Nothing to do: this used no attempt, and it goes on by itself after ${limitLiftsAt}.`
  // A built-in run has a status comment to say so, and the sweep has its digest.
  const isTold = lastRun(entry)?.runner !== BUILTIN && isRequest(entry)
  const notice = isTold ? { topic: `usage-limit:request-${entry.request}` } : undefined
  const why = { ...result, next, notice }
  return moveTo({ ...entry, notes: { ...entry.notes, ...notes } }, 'waiting', { why, now })
}

export function isRequest({ event }: Entry): boolean {
  return EVENT_NAMES.some((name) => name === event)
}

/** The entry of a claim, once there is word of its run: that it is under way, over, or never began. */
export function answeredEntry(claimed: Entry, result: RunResult, now: number): Entry {
  const entry = { ...claimed, notes: { ...claimed.notes, ...result.notes } }
  const move = { why: result.rest ?? result, now }
  const { outcome } = move.why
  const run = lastRun(entry)
  // Nothing is running and nothing failed, so the claim is released and is no attempt.
  const released = { ...entry, runs: entry.runs.slice(0, -1) }
  const isLongBusy = result.reason === 'runner-busy' && now > Date.parse(entry.requestedAt) + DAY_MS
  if (isLongBusy && !busyNotes.read(entry).toldBusy) {
    const next = 'Check that the runner is up and has room. Reconcile keeps trying.'
    const told = { ...released, notes: { ...entry.notes, ...busyNotes.write({ toldBusy: true }) } }
    return moveTo(told, 'waiting', { why: { ...result, next, notice: {} }, now })
  }
  // The sweep gives a ticket back instead, and tries again the next day.
  if (result.takesNoJob && isRequest(entry)) {
    return moveTo(released, 'waiting', { why: waitForSetupFix(entry, result), now })
  }
  if (result.reason === 'usage-limit') return endedEntry(entry, result, now)
  const isUndone =
    outcome === 'waiting' || (outcome === 'skipped' && run?.resumable && !run.isWorker)
  if (isUndone) return moveTo(released, outcome, move)

  // A later job of a built-in run names the pull request, and the run's own page is on record.
  const keepsUrl = claimed.state !== 'claimed' && run?.runner === BUILTIN
  const answered = withLastRun(entry, {
    url: (keepsUrl ? undefined : result.runUrl) ?? run?.url,
    workflowRun: result.workflowRun ?? run?.workflowRun,
    remote: result.remote ?? run?.remote,
    rejected: result.reason === 'runner-rejected' || undefined,
  })
  if (!mayBeRunning(move.why)) return endedEntry(answered, result, now)
  return moveTo(answered, outcome === 'fired' ? 'fired' : 'unknown', move)
}

export function mayBeRunning(why: Verdict): boolean {
  return kindOf(why).result === 'running'
}

/** Nothing has gone wrong, and a person has to decide how it goes on. */
export function isQuestion(why: Verdict): boolean {
  return why.outcome === 'done' && kindOf(why).result === 'needs-person'
}

/**
 * The entry of a request that a gate stopped, or undefined if there is nothing to record.
 * A wait is recorded only with something new to say or note, so returning to it writes nothing.
 */
export function stoppedEntry(
  entry: Entry,
  known: Entry | undefined,
  move: Move & { why: Verdict },
): Entry | undefined {
  const { outcome } = move.why
  if (isQuestion(move.why)) return moveTo(entry, 'handed-over', move)
  if (outcome === 'refused') {
    const refused = moveTo(entry, 'refused', move)
    // Opening an issue is no request for a run, so a refusal gets no comment.
    return entry.label === '' ? { ...refused, commentDue: undefined } : refused
  }
  if (outcome === 'waiting' || outcome === 'failed') {
    const why = kindOf(move.why).wait === 'setup' ? waitForSetupFix(entry, move.why) : move.why
    const notice = why.notice ?? outdatedNotice(known)
    if (!known || isNewWait(known, why) || blockersOf(entry) !== blockersOf(known)) {
      return moveTo(entry, 'waiting', { ...move, why: { ...why, notice } })
    }
    return JSON.stringify(entry) === JSON.stringify(known) ? undefined : entry
  }
  // The record of a missed label sees to it that its comment is posted, and only once.
  const isNews = known ? isPending(known) : move.why.reason === 'too-old' && move.why.notice
  return isNews ? moveTo(entry, 'skipped', move) : undefined
}

/** A comment that names what a request waits for is rewritten when it comes to wait for something else. */
export function outdatedNotice(known: Entry | undefined): Notice | undefined {
  const topic = known?.state === 'waiting' ? known.notice?.topic : undefined
  return topic === undefined ? undefined : { topic }
}

const blockersOf = (entry: Entry) => String(blockerNotes.read(entry).blockers)

function isNewWait(known: Entry, { reason, message, notice }: Verdict): boolean {
  if (known.state === 'skipped') return true
  if (notice) return message !== known.message || !known.notice
  // A failed entry keeps its back-off, and a comment that is due keeps its cause.
  return known.state === 'waiting' && !known.commentDue && reason !== known.reason
}

import { isoTime } from '../clock.ts'
import { isPending, lastRun } from '../journal/entries.ts'
import type { Entry, EntryState, Run } from '../journal/records.ts'
import type { RunResult } from '../runners/runner.ts'
import { verdict, type Verdict } from './decision.ts'

export const MAX_ATTEMPTS = 3

/** A change of state, with its cause and time. */
export interface Move {
  why: Pick<Entry, 'reason' | 'message' | 'next'>
  now: number
}

export function moveTo(entry: Entry, state: EntryState, { why, now }: Move): Entry {
  const { reason, message, next } = why
  const commentDue = state === 'refused' || state === 'handed-over' || undefined
  return { ...entry, state, at: isoTime(now), reason, message, next, commentDue }
}

function withLastRun(entry: Entry, change: Partial<Run>): Entry {
  const run = lastRun(entry)
  return run ? { ...entry, runs: entry.runs.with(-1, { ...run, ...change }) } : entry
}

/** The entry once its run is known to be over. The last failure goes to a person. */
export function afterRun(entry: Entry, result: Verdict, now: number): Entry {
  const ended = withLastRun(entry, { endedAt: isoTime(now) })
  const move = { why: result, now }
  if (result.outcome === 'done') return moveTo(ended, 'done', move)
  if (result.outcome === 'refused') return moveTo(ended, 'refused', move)
  if (result.reason === 'run-cancelled') return moveTo(ended, 'handed-over', move)
  if (entry.runs.length < MAX_ATTEMPTS) return moveTo(ended, 'failed', move)
  const message = `All ${MAX_ATTEMPTS} attempts failed. The last: ${result.message}`
  return moveTo(ended, 'handed-over', { why: verdict('attempts-exhausted', message), now })
}

/** A claimed entry, once its runner has answered. */
export function afterResult(entry: Entry, result: RunResult, now: number): Entry {
  const move = { why: result, now }
  const { outcome, runUrl: url, workflowRun } = result
  // Nothing ran, so the claim is released and does not count as an attempt.
  const released = { ...entry, runs: entry.runs.slice(0, -1) }
  if (outcome === 'waiting' || outcome === 'skipped') return moveTo(released, outcome, move)

  const rejected = result.reason === 'runner-rejected' || undefined
  const answered = withLastRun(entry, { url, workflowRun, rejected })
  const isOpen = outcome === 'fired' || outcome === 'unknown'
  return isOpen ? moveTo(answered, outcome, move) : afterRun(answered, result, now)
}

/**
 * The entry of a request that a gate stopped, or undefined if there is nothing to record.
 * Only the first wait is recorded, so that returning to a request writes nothing.
 */
export function afterStop(
  entry: Entry,
  known: Entry | undefined,
  move: Move & { why: Verdict },
): Entry | undefined {
  const { outcome } = move.why
  if (outcome === 'refused') return moveTo(entry, 'refused', move)
  if (outcome === 'waiting' || outcome === 'failed') {
    return !known || known.state === 'skipped' ? moveTo(entry, 'waiting', move) : undefined
  }
  return known && isPending(known) ? moveTo(entry, 'skipped', move) : undefined
}

import { describePause } from '../../engine/pause.ts'
import { findMatches } from '../../engine/reconcile/find-candidates.ts'
import {
  describeMissingRecords,
  MISSING_RECORDS_FIX,
} from '../../engine/reconcile/missing-records.ts'
import { readAskedAt } from '../../engine/reconcile/order.ts'
import { ORIGIN_KEY, readOrigin } from '../../journal/origin.ts'
import { readPause } from '../../journal/pause.ts'
import { orOk, warning, type Result } from './finding.ts'
import type { Installation } from './installation.ts'

export async function checkPause({ context: { journal } }: Installation): Promise<Result[]> {
  const pause = await readPause(journal)
  if (!pause) return []
  const { message, next } = describePause(pause)
  return [warning(message, next)]
}

/** Finds labels from before the journal, which is all that a wiped one leaves to see. */
export async function checkJournal({ context }: Installation): Promise<Result[]> {
  const { journal, clock } = context
  const matches = await findMatches(context, clock.now())
  const sequences = await journal.sequencesOf([ORIGIN_KEY, ...[...matches.keys()].map(String)])
  const origin = await readOrigin(journal, sequences.get(ORIGIN_KEY) ?? [])
  const unrecorded = [...matches]
    .filter(([number]) => !sequences.has(String(number)))
    .map(([number, match]) => ({ number, match }))
  const askedAt = await readAskedAt(context, origin === undefined ? [] : unrecorded)
  const numbers = unrecorded
    .filter(({ number, match }) => (askedAt.get(number) ?? match.updatedAt) < (origin ?? Infinity))
    .map(({ number }) => number)
    .toSorted((a, b) => a - b)
  const missing = warning(describeMissingRecords(numbers, origin), MISSING_RECORDS_FIX)
  return orOk(numbers.length > 0 ? [missing] : [], 'No routed label is older than the journal.')
}

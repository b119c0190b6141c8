import { parseSwitch } from '../../core/input.ts'
import { ownerOf } from '../../core/names.ts'
import { describePause } from '../../engine/pause.ts'
import { findMatches } from '../../engine/reconcile/find-candidates.ts'
import {
  describeMissingRecords,
  MISSING_RECORDS_FIX,
} from '../../engine/reconcile/missing-records.ts'
import { readAskedAt } from '../../engine/reconcile/order.ts'
import { ORIGIN_KEY, readOrigin } from '../../journal/origin.ts'
import { readPause } from '../../journal/pause.ts'
import { orOk, steps, warning, type Result } from './finding.ts'
import type { Installation } from './installation.ts'
import { readValues } from './secrets.ts'

const PAUSED = 'LOOP_ROUTER_PAUSED'

export async function checkPause({ context }: Installation): Promise<Result[]> {
  const pause = await readPause(context.journal)
  const paused = pause && describePause(pause)
  if (paused) return [warning(paused.message, paused.next)]
  // The check of the secrets says so if the variables cannot be read.
  const variables = await readValues(context, 'variable', [PAUSED]).catch(() => undefined)
  const set = variables?.get(PAUSED)
  if (!parseSwitch(PAUSED, set?.value)) return []
  const where = set?.isShared ? `--org ${ownerOf(context.repo)}` : `--repo ${context.repo}`
  const fix = steps('Remove it', `gh variable delete ${PAUSED} ${where}`)
  return [warning(`The variable ${PAUSED} holds every new run.`, fix)]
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

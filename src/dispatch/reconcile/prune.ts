import { DAY_MS } from '../../clock.ts'
import { BUDGET_KEY, spentAt } from '../../journal/budget.ts'
import type { Slot } from '../../journal/journal.ts'
import type { Pipeline } from '../pipeline.ts'

// Both are far longer than a job can live. A writer that read a sequence before it was pruned
// could otherwise take a freed number and believe that it had won.
export const KEEP_RECORDS_MS = 30 * DAY_MS
const KEEP_BUDGET_MS = 7 * DAY_MS

interface Prunable {
  sequences: Map<string, Slot[]>
  /** The subjects that have long been settled and ask for nothing. */
  dormant: string[]
  most: number
}

/** Removes old records, and never a sequence's highest: its lock would start again at 1. */
export async function prune(pipeline: Pipeline, prunable: Prunable): Promise<number> {
  const { journal, clock } = pipeline
  const { sequences, dormant, most } = prunable
  const oldRecords = (key: string) => sequences.get(key)?.slice(0, -1) ?? []

  const slots = dormant.flatMap(oldRecords).slice(0, most)
  // The budget is in order of time, so the last of a batch speaks for all of it.
  const spent = oldRecords(BUDGET_KEY)
  for (let size = Math.min(most - slots.length, spent.length); size > 0; size >>= 1) {
    const last = spent[size - 1]
    if (last && (await spentAt(journal, last)) < clock.now() - KEEP_BUDGET_MS) {
      slots.push(...spent.slice(0, size))
      break
    }
  }
  for (const slot of slots) await journal.remove(slot)
  return slots.length
}

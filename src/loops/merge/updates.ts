import { quote } from '../../core/text.ts'
import { HOUR_MS, isoTime } from '../../core/time.ts'
import { verdict, type Notes, type Verdict } from '../../core/verdict.ts'
import { mergeNotes } from './notes.ts'

// Each update of a branch costs a run of CI, so a request gets only a few in a row.

const FREE_UPDATES = 3
/** The last one repeats. It divides the day, so that some try falls in a quiet hour. */
const PAUSES_MS = [2, 4, 8].map((hours) => hours * HOUR_MS)

type Noted = { notes: Notes }

export function countUpdates(request: Noted): number {
  return mergeNotes.read(request).updates?.length ?? 0
}

export function isOutrun(request: Noted): boolean {
  return countUpdates(request) >= FREE_UPDATES
}

/** When the pause after its last update ends. */
export function pauseEndOf(request: Noted): number {
  const last = mergeNotes.read(request).updates?.at(-1)
  const step = Math.max(0, countUpdates(request) - FREE_UPDATES)
  return last ? Date.parse(last) + (PAUSES_MS[step] ?? Math.max(...PAUSES_MS)) : 0
}

export function noteUpdate(request: Noted, now: number): Notes {
  const { updates = [] } = mergeNotes.read(request)
  const kept = updates.slice(1 - FREE_UPDATES - PAUSES_MS.length)
  return mergeNotes.write({ updates: [...kept, isoTime(now)], ciSince: isoTime(now) })
}

/** Its words never change, so that one comment lasts through every pause. */
export function outrun(base: string): Verdict {
  const message = `${quote(base)} takes only up-to-date branches, and moves faster than CI finishes: this was behind again after each of ${FREE_UPDATES} updates. So it is now updated less often, and others go first.`
  return verdict('outrun', message)
}

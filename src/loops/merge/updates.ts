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

/** An update that GitHub never made has cost no run of CI, so this one takes its place. */
export function noteUpdate(request: Noted, head: string, now: number): Notes {
  const { updates = [], updating } = mergeNotes.read(request)
  const isRepeat = updating === head
  const kept = updates.slice(1 - FREE_UPDATES - PAUSES_MS.length, isRepeat ? -1 : undefined)
  return mergeNotes.write({
    updates: [...kept, isoTime(now)],
    ciSince: isoTime(now),
    ...(isRepeat && { unmade: head }),
  })
}

export function unmadeUpdate(base: string): Verdict {
  return verdict(
    'merge-blocked',
    `${quote(base)} takes only up-to-date branches. GitHub has accepted the update of this one, but has not made it.`,
    'It is asked for again every few hours. To land it sooner, update the branch yourself, and apply the label again.',
  )
}

/** Its words never change, so that one comment lasts through every pause. */
export function outrun(base: string): Verdict {
  const message = `${quote(base)} takes only up-to-date branches, and moves faster than CI finishes: this was behind again after each of ${FREE_UPDATES} updates. So it is now updated less often, and others go first.`
  return verdict('outrun', message)
}

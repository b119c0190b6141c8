import { DAY_MS, HOUR_MS } from '../core/time.ts'
import { slotsStarting, type Slot } from './journal.ts'

// Code that is on no branch, at `<kind>-<id>/<time>`. Whoever is done with such a ref removes it.
// They are among the journal's refs, so that a pass finds one that was left behind at no cost.
// No pass looks at a target repo. There the next commit removes old uploads, and unfinished work stays
// until the next run on its branch.

const LIFETIMES_MS = {
  /** The files of a commit that GitHub is about to make. */
  upload: HOUR_MS,
  /** An agent's unfinished work on a branch. */
  unfinished: 90 * DAY_MS,
}

export type ScratchKind = keyof typeof LIFETIMES_MS

export function scratchPrefix(kind: ScratchKind): string {
  return `refs/loop-router/v1/${kind}-`
}

export function isExpired(kind: ScratchKind, { at, now }: { at: number; now: number }): boolean {
  return at < now - LIFETIMES_MS[kind]
}

export function expiredScratch(sequences: Map<string, Slot[]>, now: number): Slot[] {
  return (['upload', 'unfinished'] as const).flatMap((kind) =>
    slotsStarting(sequences, `${kind}-`).filter(({ sequence: at }) => isExpired(kind, { at, now })),
  )
}

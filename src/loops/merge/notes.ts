import type { Reason } from '../../core/reasons.ts'
import { defineNotes, note } from '../../journal/notes.ts'

export const mergeNotes = defineNotes({
  /** The commit and the base that were approved. */
  head: note.text,
  base: note.text,
  /** The id of the approving review, where the router applied the label for one. */
  review: note.text,
  /** A digest of the title that was labelled. */
  title: note.text,
  /** The issues that the body named when the request was first seen. */
  closes: note.list,
  /** These two go into the claim, so that a job that dies has said what it was about to do. */
  landing: note.flag,
  updating: note.text,
  /** When each update was asked for. */
  updates: note.list,
  /** The commit whose update had to be asked for again, as GitHub had not made it. */
  unmade: note.text,
  /** When its present wait for CI began. Its turn lasts one lease from then. */
  ciSince: note.text,
  /** The commit that GitHub blocked, for a rule that could not be named. */
  blocked: note.text,
  /** The commit that joined GitHub's merge queue. */
  enqueued: note.text,
  /** The steps after the merge are done, except closing the issues. */
  tidied: note.flag,
})

/** What a request's last result means for its base's queue. */
export interface Standing {
  /** `ci` ends with no person's help, `retry` at the next look, and `pause` when an update is due again. */
  awaits?: 'turn' | 'ci' | 'retry' | 'stack' | 'rules' | 'pause'
  /** No later pull request on the same base can move just now. */
  holdsBase?: boolean
  /** A list of many pull requests may show it as green, although its tests have not run. */
  lacksTests?: boolean
}

// The reason is all that every release of the router keeps current, so this is decoded from it.
const STANDINGS: Partial<Record<Reason, Standing>> = {
  queued: { awaits: 'turn' },
  'branch-updating': { awaits: 'ci', holdsBase: true },
  'ci-running': { awaits: 'ci' },
  'ci-stuck': { awaits: 'ci' },
  'ci-missing': { awaits: 'ci', lacksTests: true },
  'ci-not-started': { lacksTests: true },
  'mergeability-unknown': { holdsBase: true },
  outrun: { awaits: 'pause' },
  interrupted: { awaits: 'retry' },
  stacked: { awaits: 'stack' },
  'merge-blocked': { awaits: 'rules' },
}
const BY_CODE = new Map(Object.entries(STANDINGS))

/** Takes a decision or an entry. */
export function standingOf(result: { reason: string } | undefined): Standing {
  return BY_CODE.get(result?.reason ?? '') ?? {}
}

import type { Cost } from '../../core/cost.ts'
import type { Ask } from '../../core/reasons.ts'

export type NeedKind = Ask | 'merge' | 'port' | 'release'

/** One thing that waits for a person. Its texts are in plain words, and `title` and `message` may quote anyone. */
export interface Need {
  repo: string
  /** Such as `#12` or `ENG-4`. */
  subject: string
  /** These two are missing where the tracker cannot be read. `url` is where the person has to act. */
  title?: string
  url?: string
  since: string
  kind: NeedKind
  /** What has happened, and the one thing to do. */
  message: string
  next: string
  loop: string
  reason: string
  /** What each run on its subject has reported, if any has. Null is unknown. Only `status` reads it. */
  costs?: (Cost | null)[]
}

export const NEED_NAMES: Record<NeedKind, string> = {
  question: 'Question',
  plan: 'Plan',
  cost: 'Cost limit',
  review: 'Review',
  merge: 'Merge',
  conflict: 'Conflict',
  'red-ci': 'Red CI',
  'no-ci': 'No CI',
  refusal: 'Refused',
  blocker: 'Blocked',
  stalled: 'Stalled',
  setup: 'Setup',
  port: 'Port',
  release: 'Release',
}

/** For docs/reference/. */
export const NEED_MEANINGS: Record<NeedKind, string> = {
  question: "An answer to the agent's question.",
  plan: 'The approval of a plan.',
  cost: 'A go-ahead at `limits.usd_per_request`.',
  review: "A pull request's review.",
  merge: 'The merge of a pull request that is approved.',
  conflict: 'A conflict that the router cannot resolve.',
  'red-ci': 'Red CI that the router will not fix.',
  'no-ci': 'CI that has not started or not finished.',
  refusal: 'A request that a gate refused.',
  blocker: 'A run that gave up, or a ticket that the sweep holds.',
  stalled: 'A run that is silent past its lease, or that may not have started.',
  setup: 'A request that waits for a secret or a setting.',
  port: 'A port that is stuck.',
  release: 'A release that is stuck.',
}

export const NEED_KINDS = Object.keys(NEED_NAMES).filter(
  (key): key is NeedKind => key in NEED_NAMES,
)

/** Those of several repos, oldest first. */
export function needsOf(repos: { needs?: Need[] }[]): Need[] {
  return oldestFirst(repos.flatMap(({ needs = [] }) => needs))
}

export function oldestFirst(needs: Need[]): Need[] {
  return needs.toSorted((a, b) => Date.parse(a.since) - Date.parse(b.since))
}

import type { Rule } from '../../core/rules.ts'
import type { Shortage } from '../../core/traffic.ts'
import type { Decision } from '../../core/verdict.ts'
import type { Checkpoint, OpenSubject, SettledSubject } from '../../journal/checkpoint.ts'
import type { Slot } from '../../journal/journal.ts'
import type { Ledger } from '../../journal/ledger.ts'
import type { Context } from '../context.ts'
import type { News } from '../live.ts'

export interface Reconciliation {
  repo: string
  decisions: Decision[]
  /** How many subjects are settled and were not read again. */
  unchanged: number
  /** Subjects whose label is from before the journal or the look-back. */
  tooOld: number[]
  /** Subjects that were not reached, and why. */
  left: number[]
  leftBecause?: Shortage
  pruned: number
  /** No later pass has anything to do, until a subject or the configuration changes. */
  isIdle?: boolean
}

/** What one pass has read, and what it has done so far. */
export interface Pass {
  context: Context
  startedAt: number
  /** What belongs to the repo as a whole, and the ledgers that may be live. */
  sequences: Map<string, Slot[]>
  news: News
  audit: Audit
  /** The ledgers that it has read, by key. */
  ledgers: Map<string, Ledger>
  /** The keys of a long backlog of unread ledgers that are left to later passes. */
  postponed: Set<string>
  notBefore: number
  /** A label between this time and `notBefore` has grown too old while no pass was made. */
  unseenSince: number
  matches: Map<number, Match>
  /** Stands for the configuration, so that a change to it leads to a look. */
  digest: string
  /** What each loop's survey shows, by loop and then by each subject that it was asked about. */
  surveys: Map<string, Map<number, string | undefined>>
  report: Reconciliation
  /** The checkpoint that it found, and the one that it will leave. */
  before: Checkpoint
  after: Checkpoint & Required<Pick<Checkpoint, 'open' | 'due'>>
}

/** The part of the whole journal whose turn it is, to be pruned and to show what no hint has. */
export interface Audit {
  sequences: Map<string, Slot[]>
  /** Where the next part starts. Undefined after the last. */
  next: string | undefined
}

/** A subject that asks for a loop, as a list showed it. */
export interface Match {
  updatedAt: number
  rules: Rule[]
}

/** What the checkpoint has on a subject: one of these at most. */
export interface Known {
  /** Set when the next pass need not come back, unless something changes. */
  settled?: SettledSubject
  open?: OpenSubject
}

export interface Candidate extends Known {
  number: number
  /** Undefined when no rule matches it now, and only its records bring it here. */
  match?: Match
  /** The fingerprint of its match if it has one, and the config's digest. */
  seen?: string
  slots: Slot[]
  /** The number of its highest record, or 0. */
  sequence: number
}

export function note({ context, report }: Pass, ...decisions: Decision[]): void {
  report.decisions.push(...decisions)
  for (const decision of decisions) context.onDecision?.(decision)
}

import { LOOPS } from '../config/loops.ts'
import type { Lane } from '../config/sweep-policy.ts'
import type { Cost } from '../core/cost.ts'
import type { Listing, Ticket } from '../core/ticket.ts'
import { isoTime } from '../core/time.ts'
import { failure, verdict, type Check, type Decision, type Verdict } from '../core/verdict.ts'
import type { Context } from '../engine/context.ts'
import { openWork, type Work } from '../engine/source.ts'
import { newEntry } from '../journal/entries.ts'
import type { Slot } from '../journal/journal.ts'
import type { Entry } from '../journal/records.ts'
import { ticketKey } from '../journal/tickets.ts'
import { openTracker, type OpenTracker } from '../sources/ticket/tracker.ts'
import type { TicketFacts } from './facts.ts'

/** A repo's context, with its sweep settings and the tracker that it sweeps. */
export interface Backlog extends OpenTracker {
  context: Context
  /** The id of the ticket whose grant has just been applied, where this is no sweep. */
  grantedId?: string
  /** What each question to the judge has cost in this job. */
  judged: (Cost | undefined)[]
  /** Set only in a dry run, which claims nothing and so can reuse what `select` read. */
  cache?: ReadCache
}

export interface ReadCache {
  /** By the ticket's id. */
  facts: Map<string, TicketFacts>
  sequences: Map<string, Slot[]>
}

export function openBacklog(context: Context): Backlog {
  return { ...openTracker(context), context, judged: [] }
}

export type NamedTicket = Pick<Listing, 'id' | 'name'>

/** A ticket with its records. `sequences` saves a request where the journal has been listed. */
export function openTicket(
  { context, cache }: Backlog,
  { id, name }: NamedTicket,
  sequences = cache?.sequences,
): Promise<Work> {
  const slots = sequences && (sequences.get(ticketKey(id)) ?? [])
  return openWork(context, { ticket: { id, name } }, slots)
}

/** A ticket has one entry of each such `event`, in which the sweep keeps something of its own. */
export function sweepEntry(event: string, at: number): Entry {
  const requestedAt = isoTime(at)
  return newEntry({ request: event, event, label: '', loop: LOOPS.sweep, actor: '', requestedAt })
}

export interface TicketDecision extends Decision {
  ticket: string
  lane?: string
  title?: string
  url?: string
}

interface DecisionSubject {
  ticket: NamedTicket & Partial<Pick<Ticket, 'title' | 'url'>>
  lane?: Lane
  checks?: Check[]
}

export function decide(
  backlog: Backlog,
  { ticket, lane, checks = [] }: DecisionSubject,
  { notice: _notice, ...why }: Verdict,
): TicketDecision {
  const { context, target, policy } = backlog
  const { id, name, title, url } = ticket
  const where = { repo: context.repo, number: backlog.tracker.numberOf(id), target }
  const laneName = policy.strategy === 'fleet' ? lane?.name : undefined
  return { ticket: name, ...why, ...where, loop: LOOPS.sweep, lane: laneName, title, url, checks }
}

/** A read that fails makes a ticket unverified, never eligible. */
export function asUnverified(error: unknown): Verdict {
  const { reason, message, next } = failure(error)
  return verdict('unverified', message, reason === 'permission-denied' ? next : undefined)
}

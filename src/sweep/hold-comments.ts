import { LOOPS } from '../config/loops.ts'
import { fingerprint } from '../core/digest.ts'
import { listNames } from '../core/lists.ts'
import type { Reason } from '../core/reasons.ts'
import { joinParagraphs } from '../core/text.ts'
import type { Ticket } from '../core/ticket.ts'
import { SHORTAGES } from '../core/traffic.ts'
import { failure, verdict, type Verdict } from '../core/verdict.ts'
import { postDue } from '../engine/comments.ts'
import type { RepoContext } from '../engine/context.ts'
import { makeRoom } from '../engine/pace.ts'
import { moveTo } from '../engine/transitions.ts'
import { addressed, asksForAct, commentAdvice, commentText, detailsOf } from '../engine/wording.ts'
import { isBeingPosted, withEntry } from '../journal/entries.ts'
import { Ledger } from '../journal/ledger.ts'
import { defineNotes, note } from '../journal/notes.ts'
import type { Entry } from '../journal/records.ts'
import { COMMENT, isHoldComment, ticketKey } from '../journal/tickets.ts'
import { mentionOwner } from '../sources/ticket/tracker.ts'
import { sweepEntry, type Backlog } from './backlog.ts'
import type { TicketFacts } from './facts.ts'
import type { HeldTicket } from './select.ts'

// Why the sweep holds a ticket. An edit notifies nobody, so each cause gets a comment of its own, once.

const OPENINGS: Record<string, string> = {
  'input-unresolvable': "I can't start without something that this ticket refers to.",
  'stale-timing': "I haven't started, as this ticket's timing looks out of date.",
  'lane-cannot-reach': 'I think this belongs in another lane.',
  'needs-human': 'I think this is work for a person.',
  'failed-handoff': "I couldn't hand this over.",
  duplicate: 'I finished this, and nobody has closed it.',
  'ticket-blocked': "I'm blocked.",
} satisfies Partial<Record<Reason, string>>

const commentNotes = defineNotes({ key: note.text, told: note.list })
const MAX_TOLD = 50

const keyOf = (reason: string, topic = '') => fingerprint(`${reason} ${topic}`)

function toldKeys(entries: Entry[]): string[] {
  const entry = entries.find(isHoldComment)
  const { key, told = [] } = commentNotes.read(entry)
  return key === undefined || entry?.commentDue ? told : [...told, key]
}

export function wasTold(entries: Entry[], reason: Reason, topic?: string): boolean {
  return toldKeys(entries).includes(keyOf(reason, topic))
}

type Told = Pick<TicketFacts, 'ticket' | 'entries'>

/** A verdict with a `notice` is told once for its reason and topic. */
export function needsComment({ ticket, entries }: Told, { reason, notice }: Verdict): boolean {
  if (!notice || wasTold(entries, reason, notice.topic)) return false
  const key = keyOf(reason, notice.topic)
  // The first release gave its comments no key.
  return !ticket.comments.some(
    (one) => one.isOurs && (one.key ? one.key === key : one.body.includes(`\`${reason}\``)),
  )
}

/** A failure is logged as a warning, and the next sweep tries again. */
export async function commentOnce(
  backlog: Backlog,
  facts: Told & { isOverdue?: boolean },
  why: Verdict,
): Promise<void> {
  const { context, tracker } = backlog
  const { ticket, isOverdue } = facts
  if (context.dryRun || !needsComment(facts, why)) return
  async function say() {
    const person = isOverdue || asksForAct(why) ? mentionOwner(backlog) : undefined
    const opening = addressed(person, OPENINGS[why.reason] ?? "I can't start this yet.")
    const markdown = joinParagraphs([
      `${opening} ${commentText(why.message)}`,
      commentAdvice(why.next),
      detailsOf({ loop: LOOPS.sweep, state: 'waiting', reason: why.reason }),
    ])
    await tracker.say(ticket.id, { key: keyOf(why.reason, why.notice?.topic), markdown })
  }
  const failures = await recordAsDue(context, ticket, why).then(
    (ledger) => postDue(ledger, say),
    (error: unknown) => [failure(error)],
  )
  for (const { message } of failures) {
    context.warn(`A comment on ${ticket.name} is still due: ${message}`)
  }
}

async function recordAsDue(context: RepoContext, ticket: Ticket, { reason, notice }: Verdict) {
  const key = keyOf(reason, notice?.topic)
  const now = context.clock.now()
  const ledger = await Ledger.open(context, ticketKey(ticket.id))
  const last = ledger.entries.find(isHoldComment)
  const told = toldKeys(ledger.entries)
  if (told.includes(key) || (last && isBeingPosted(last, now))) return ledger

  const notes = commentNotes.write({ key, told: told.slice(-MAX_TOLD) })
  const entry = { ...sweepEntry(COMMENT, now), notes }
  // The verdict quotes the ticket, which may be less public than the journal.
  const why = verdict(reason, 'A comment on the ticket says why.')
  await ledger.save(withEntry(ledger.entries, moveTo(entry, 'refused', { why, now })))
  return ledger
}

/** Comments can wait a day, so they leave some of the hour's writes to the lanes. */
const COMMENTS_SHARE = 0.8

export async function commentOnEach(
  backlog: Backlog,
  held: HeldTicket[],
  { isOverdue = false } = {},
): Promise<void> {
  const { context } = backlog
  const due = context.dryRun ? [] : held.filter(({ facts, stop }) => needsComment(facts, stop))
  for (const [index, { facts, stop }] of due.entries()) {
    const shortage = await makeRoom(context, { share: COMMENTS_SHARE })
    if (shortage) {
      const names = listNames(due.slice(index).map((one) => one.facts.ticket.name))
      return context.warn(`Comments wait for the next sweep, as ${SHORTAGES[shortage]}: ${names}.`)
    }
    await commentOnce(backlog, { ...facts, isOverdue }, stop)
  }
}

import { readStates, readTicket, type Backlog } from './backlog.ts'
import {
  byNameKey,
  namesToLookUp,
  readOwnFacts,
  withDependencies,
  type TicketFacts,
} from './facts.ts'
import { isExcluded } from './select.ts'

/** One ticket's facts, with all of its comments. Undefined if it is gone or excluded. */
export async function examine(
  backlog: Backlog,
  id: string,
  known: Pick<TicketFacts, 'lane' | 'entries'>,
): Promise<TicketFacts | undefined> {
  const seen = backlog.seen?.facts.get(id)
  if (seen?.lane === known.lane && !seen.ticket.hasMoreComments) return seen
  const ticket = await readTicket(backlog, id)
  if (!ticket || isExcluded(ticket, backlog.policy.excluded_teams)) return undefined
  const comments = ticket.hasMoreComments
    ? await backlog.tracker.readAllComments(ticket)
    : ticket.comments
  const own = await readOwnFacts(backlog, {
    ...known,
    ticket: { ...ticket, comments, hasMoreComments: false },
  })
  return withDependencies(own, byNameKey(await readStates(backlog, namesToLookUp(own))))
}

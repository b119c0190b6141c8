import type { Lane } from '../config/sweep-policy.ts'
import { nameKey } from '../core/dependencies/references.ts'
import type { Actor } from '../core/names.ts'
import { applicationOf, hasLabel } from '../core/subject.ts'
import type { Comment, Ticket } from '../core/ticket.ts'
import { sourceOf } from '../engine/source.ts'
import type { Entry } from '../journal/records.ts'
import { branchNameOf } from '../loops/issue/branch.ts'
import {
  dependenciesOf,
  dependencyOn,
  lackingState,
  readStates,
  withState,
  withStates,
  type Dependency,
} from '../loops/issue/dependencies.ts'
import { readOpenPulls, type OpenPull } from '../loops/issue/fitness.ts'
import { readApproval, type Approval } from '../sources/ticket/approval.ts'
import { readTicket } from '../sources/ticket/tracker.ts'
import { readAttempt, type Attempt } from './attempts.ts'
import type { Backlog } from './backlog.ts'
import { wasTold } from './hold-comments.ts'
import { readJudging, type Judging } from './judge.ts'
import { isExcluded } from './scope.ts'
import { ATTENDED_ONLY } from './text/inputs.ts'
import { orderingsIn, type Ordering } from './text/orderings.ts'
import { readText, statedIn, type ParsedText } from './text/read.ts'
import { windowIn, type Window } from './text/timing.ts'

/** A body with its title, or a comment, and when it was written. */
export type DatedText = ParsedText & { at: number }

export interface TicketFacts {
  ticket: Ticket
  lane: Lane
  body: DatedText
  /** The comments that may matter, of allowed people and of apps. Oldest first. */
  comments: (Comment & { text: DatedText; isAllowed: boolean })[]
  approval: Approval
  pulls: OpenPull[]
  /** When an allowed person applied the go label, if it is on. */
  goAt: number | undefined
  /** The latest deadline that its body names. */
  window: Window | undefined
  /** What the judge has said of this version, if there is a judge and it has a say. */
  judging: Judging | undefined
  entries: Entry[]
  attempt: Attempt | undefined
  now: number
  /** The tracker's own relations, and fields such as `Depends on:`. */
  dependencies: Dependency[]
  /** What sentences, or the judge, may have it wait for. */
  orderings: (Ordering & Dependency)[]
  /** The tickets in its dependency cycle, if it is in one. */
  cycle?: string[]
}

/** The facts that need no lookup of other tickets. `withLookedUp` adds the rest. */
export async function readOwnFacts(
  backlog: Backlog,
  { ticket, lane, entries }: Pick<TicketFacts, 'ticket' | 'lane' | 'entries'>,
): Promise<TicketFacts> {
  const { context, tracker, policy } = backlog
  const now = context.clock.now()
  const approval = await readApproval(backlog, ticket, lane)
  // Until a person edits a task, its text is the agent's, and only its plan gives it an order.
  const isAgents = approval.isTask && ticket.versions.length === 0
  const body = { ...readBody(ticket, tracker.ownRepo), ...(isAgents && NO_ORDER) }
  const times = { writtenAt: datesOf(ticket, entries), now, timeZone: policy.time_zone }
  const window = policy.strategy === 'fleet' ? windowIn(body.prose, times) : undefined

  const hasRole = async (actor: Actor) => !(await tracker.checkActor(actor)).stop
  const comments = []
  for (const comment of ticket.comments.filter(({ isOurs }) => !isOurs)) {
    const text = { ...readText(comment.body, tracker.ownRepo), at: comment.at }
    // Most comments matter to no gate, so skip the lookup of their authors.
    if (!policy.judge && !window?.hasPassed && !mattersToGates(text)) continue
    const isAllowed = await hasRole(comment.author)
    if (isAllowed || (comment.author.isBot && declaresAny(text))) {
      comments.push({ ...comment, text, isAllowed })
    }
  }

  const go = hasLabel(ticket, policy.labels.go) && applicationOf(ticket.events, policy.labels.go)
  const goAt = go && (await hasRole(go.actor)) ? go.at : undefined
  const own = { ticket, lane, body, comments, goAt, window, entries, now }
  const judging =
    policy.judge && goAt === undefined ? await readJudging(own, policy.judge) : undefined
  const branch = branchNameOf(sourceOf(context, { ticket }), backlog)
  const orderings = (isAgents ? undefined : judging?.orderings) ?? orderingsOf(own)
  // Only taking a name out of a field such as `Depends on:` lifts it.
  const declared = trustedTexts(own).flatMap((text) => text.declared)
  return {
    ...own,
    judging,
    approval,
    pulls: await readOpenPulls(ticket, { branch, entries, hasRole }),
    attempt: await readAttempt(backlog, entries, ticket),
    dependencies: dependenciesOf(ticket, declared),
    orderings: orderings.map((one) => ({ ...one, ...dependencyOn(ticket, one.name) })),
  }
}

const NO_ORDER = {
  declared: [],
  dependencies: { names: [], unreadable: [] },
  orderings: [],
  hasParts: false,
}

function readBody(ticket: Ticket, ownRepo: string | undefined): DatedText {
  const { createdAt, retitledAt = 0, versions } = ticket
  const title = ticket.title.normalize('NFKC')
  const text = readText(ticket.body, ownRepo)
  return {
    ...text,
    prose: `${title}\n${text.prose}`,
    orderings: [...orderingsIn(title, ownRepo), ...text.orderings],
    at: Math.max(createdAt, retitledAt, versions.at(-1)?.at ?? 0),
  }
}

/**
 * When a sentence of the title or the body was written. Another edit does not renew it. Linear keeps
 * no old text, so there any edit renews a sentence that has not been told as stale yet.
 */
function datesOf(ticket: Ticket, entries: Entry[]): (sentence: string) => number {
  const { title, createdAt, retitledAt = createdAt, versions } = ticket
  const proses = new Map<string, string>()
  function has(body: string | undefined, sentence: string): boolean {
    if (body === undefined) return false
    if (!proses.has(body)) proses.set(body, readText(body).prose.replaceAll(/\s+/g, ' '))
    return proses.get(body)?.includes(sentence.trim()) === true
  }
  return (sentence) => {
    if (title.normalize('NFKC').includes(sentence.trim())) return retitledAt
    if (wasTold(entries, 'stale-timing', sentence)) return createdAt
    const lastWithout = versions.slice(0, -1).findLastIndex(({ body }) => !has(body, sentence))
    return versions[lastWithout + 1]?.at ?? createdAt
  }
}

function declaresAny({ dependencies: { names, unreadable } }: ParsedText): boolean {
  return names.length + unreadable.length > 0
}

function mattersToGates(text: ParsedText): boolean {
  const { orderings, addresses, prose } = text
  return (
    declaresAny(text) ||
    orderings.length + addresses.length > 0 ||
    /re-arm/i.test(prose) ||
    ATTENDED_ONLY.test(prose)
  )
}

type Texts = Pick<TicketFacts, 'body' | 'comments' | 'goAt'>

/** The body, and what allowed people have added. */
export function trustedTexts({ body, comments }: Texts): DatedText[] {
  return [body, ...comments.flatMap(({ text, isAllowed }) => (isAllowed ? text : []))]
}

/** The go label overrides what was written before it, and nothing that came later. */
export function stillCounts({ goAt = -Infinity }: Texts, { at }: DatedText): boolean {
  return at > goAt
}

function orderingsOf(own: Texts): Ordering[] {
  const ofApps = own.comments.flatMap(({ text, isAllowed }) =>
    isAllowed || !stillCounts(own, text)
      ? []
      : text.dependencies.names.map((name) => statedIn(text.prose, name)),
  )
  const texts = trustedTexts(own).filter((text) => stillCounts(own, text))
  return [...texts.flatMap(({ orderings }) => orderings), ...ofApps]
}

/** The names whose state the ticket itself does not give. */
export function namesToLookUp({ dependencies, orderings }: TicketFacts): string[] {
  return lackingState([...dependencies, ...orderings])
}

export function withLookedUp(facts: TicketFacts, states: Map<string, Dependency>): TicketFacts {
  // A sentence may name its own ticket.
  const isOther = ({ name }: Dependency) => nameKey(name) !== nameKey(facts.ticket.name)
  const orderings = facts.orderings.map((one) => withState(one, states)).filter(isOther)
  return { ...facts, dependencies: withStates(facts.dependencies, states), orderings }
}

/** One ticket's facts, with all of its comments. Undefined if it is gone or excluded. */
export async function readFacts(
  backlog: Backlog,
  id: string,
  known: Pick<TicketFacts, 'lane' | 'entries'>,
): Promise<TicketFacts | undefined> {
  const cached = backlog.cache?.facts.get(id)
  if (cached?.lane === known.lane && !cached.ticket.hasMoreComments) return cached
  const ticket = await readTicket(backlog, id)
  if (!ticket || isExcluded(ticket, backlog.policy)) return undefined
  const comments = ticket.hasMoreComments
    ? await backlog.tracker.readAllComments(ticket)
    : ticket.comments
  const whole = { ...ticket, comments, hasMoreComments: false }
  const own = await readOwnFacts(backlog, { ...known, ticket: whole })
  return withLookedUp(own, await readStates(backlog.context, namesToLookUp(own)))
}

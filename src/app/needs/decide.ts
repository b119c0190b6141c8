import { LOOPS } from '../../config/loops.ts'
import type { Glance } from '../../core/glance.ts'
import { ROUTER_MARKER } from '../../core/names.ts'
import { kindOf, type Ask } from '../../core/reasons.ts'
import { cut } from '../../core/text.ts'
import { isoTime } from '../../core/time.ts'
import { askOf } from '../../engine/needs.ts'
import { plainWords } from '../../engine/wording.ts'
import { lastRun, runLink, topicOf } from '../../journal/entries.ts'
import { isAwaitingAnswer, stepBefore } from '../../journal/follow-ups.ts'
import { planOf } from '../../journal/plans.ts'
import type { Entry } from '../../journal/records.ts'
import { isPullStep, mergeAdvice, mergesOnApproval } from '../../loops/issue/ci-watch.ts'
import { linesNamedIn } from '../../loops/port/report.ts'
import {
  asksForChanges,
  hasActed,
  hasEnded,
  isAboutPull,
  isLeftToLoop,
  lastReviewOf,
  type StandingFacts,
} from './dealt-with.ts'
import type { Need, NeedKind } from './need.ts'

export interface NeedFacts extends StandingFacts {
  /** The subject's name. */
  name: string
  /** What its comment tells a person to do. */
  advice: string
}

const MAX_SAID = 200
const KIND_OF_LOOP: Record<string, NeedKind> = { [LOOPS.port]: 'port', [LOOPS.release]: 'release' }

/** What an unanswered step needs a person for. Only a port to several lines has more than one. */
export function decideNeeds(facts: NeedFacts): Need[] {
  const { repo, name, entry, subject, pulls } = facts
  const asked = askedIn(facts)
  const ask = askOf(entry) && askOf(asked)
  if (!ask || hasEnded(facts) || hasActed(facts, ask)) return []

  const { loop, reason } = asked
  const need: Need = {
    repo,
    subject: name,
    title: subject?.title,
    url: placeOf(facts, ask),
    since: asked.at,
    kind: (ask !== 'review' && KIND_OF_LOOP[loop]) || ask,
    message: messageOf(entry.notice ? entry : asked),
    next: plainWords(facts.advice),
    loop,
    reason,
  }
  if (ask === 'review' && pulls.length > 0) {
    return pulls.flatMap((pull) => reviewOf(facts, { ...need, url: pull.url }, pull) ?? [])
  }
  const lines = loop === LOOPS.port ? linesNamedIn(entry) : []
  const isPorted = pulls.filter(({ state }) => state !== 'closed').length === lines.length
  return lines.length > 0 && isPorted ? [] : [need]
}

/** A step that only awaits an answer stands for the one that asked. */
function askedIn({ entry, entries }: NeedFacts): Entry {
  const isAwaiting = entry.reason === 'awaiting-answer' && isAwaitingAnswer(entry)
  const before = isAwaiting ? stepBefore(entry, entries) : undefined
  return before && kindOf(before).asks ? before : entry
}

/** The run, the pull request, the router's comment that asks, or else the subject. */
function placeOf(facts: NeedFacts, ask: Ask): string | undefined {
  const { entry, subject, pulls } = facts
  if (ask === 'stalled') return runLink(lastRun(entry)) ?? subject?.url
  const [pull] = isAboutPull(ask) ? pulls : []
  if (pull && pull !== subject) return pull.url
  const marker = `${ROUTER_MARKER}v1:${topicOf(entry)} `
  const plan = ask === 'plan' ? planOf(entry) : undefined
  const isAsking = ({ id, body }: Glance['comments'][number]) =>
    body.startsWith(marker) || (plan?.state === 'posted' && id === plan.comment)
  return subject?.comments.findLast(isAsking)?.url ?? subject?.url
}

function messageOf(entry: Entry): string {
  const { asks } = kindOf(entry)
  if (asks === 'stalled' && entry.message.includes(entry.loop)) return 'Its run shows no progress.'
  const hasWords = asks === 'question' || entry.reason === 'blocked'
  const words = excerpt((hasWords && entry.notice?.text) || '')
  return asks === 'question' && words ? words : `${plainWords(entry.message)} ${words}`.trim()
}

/** The start of a comment's text, without its markup. */
function excerpt(markdown: string): string {
  const text = markdown
    .replaceAll(/<!--.*?-->|&#8203;|\u200B|^> ?/gm, '')
    .replaceAll(/\s+/g, ' ')
    .trim()
  return text && `"${cut(text, MAX_SAID)}${text.length > MAX_SAID ? '…' : ''}"`
}

/** After an approval the merge is due, unless the router sees to that. */
function reviewOf(facts: NeedFacts, need: Need, pull: Glance): Need | undefined {
  const { entry } = facts
  if (pull.state !== 'open' || isLeftToLoop(facts, pull) || asksForChanges(entry, pull)) {
    return undefined
  }
  const review = lastReviewOf(pull)
  if (review?.state !== 'APPROVED') return need
  const approved = { ...need, kind: 'merge', since: isoTime(review.at) } as const
  if (isPullStep(entry) && mergesOnApproval(facts)) {
    // Other advice says why the router has not merged on an approval that it has seen.
    const isHeld = !entry.next.startsWith('Review it.') && review.at <= Date.parse(entry.at)
    return isHeld ? approved : undefined
  }
  const message = `${review.author.login} has approved #${pull.number}.`
  return { ...approved, message, next: mergeAdvice(facts) }
}

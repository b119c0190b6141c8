import { LOOPS } from '../../config/loops.ts'
import type { SweepPolicy } from '../../config/sweep-policy.ts'
import { labelRules } from '../../config/table.ts'
import type { Glance } from '../../core/glance.ts'
import { sameLabel, sameLogin } from '../../core/names.ts'
import { kindOf, type Ask } from '../../core/reasons.ts'
import { hasLabel } from '../../core/subject.ts'
import { wholeSecond } from '../../core/time.ts'
import { builtinOf, heldByOf, type RepoContext } from '../../engine/context.ts'
import { swapNotes } from '../../engine/stale.ts'
import { takesReply } from '../../engine/wording.ts'
import { isListening, isPending, isSettled, lastRun } from '../../journal/entries.ts'
import { followedRule, isAwaitingAnswer, stepsOf, successorOf } from '../../journal/follow-ups.ts'
import type { Entry } from '../../journal/records.ts'
import { isReplied, replyNotes } from '../../journal/replies.ts'
import { ATTEMPT, isHoldComment } from '../../journal/tickets.ts'
import { isPullStep, watchedOf } from '../../loops/issue/ci-watch.ts'
import { isApproval } from '../../loops/issue/plan.ts'
import { mergeNotes } from '../../loops/merge/notes.ts'
import { hasMarker, opensWithMention } from '../../sources/replies.ts'
import { MISTAKE } from '../broken-config.ts'

// What people have done about a step since its record was written. All of it is pure.

export interface StandingFacts extends Pick<RepoContext, 'repo' | 'config' | 'loops'> {
  entry: Entry
  entries: Entry[]
  /** Undefined where its tracker cannot be read. */
  subject: Glance | undefined
  /** The pull requests that the step is about, which may be its subject. */
  pulls: Glance[]
  /** Set for a ticket. */
  policy?: SweepPolicy
}

type Seen = StandingFacts & { subject: Glance }

const secondOf = (time: string) => wholeSecond(Date.parse(time))

export function isAboutPull(ask: Ask | undefined): boolean {
  return ask === 'review' || ask === 'conflict' || ask === 'red-ci' || ask === 'no-ci'
}

/** Whether the request has been closed, merged, withdrawn or taken over. */
export function hasEnded(facts: StandingFacts): boolean {
  const { entry, subject, pulls, loops } = facts
  if (!subject) return false
  const goesOn = loops.get(entry.loop)?.accepts.whenMerged ?? mergeNotes.read(entry).landing
  if (subject.state === 'closed' || (subject.state === 'merged' && !goesOn)) return true
  if (isWithdrawn({ ...facts, subject })) return true

  const [own] = pulls
  if (!own?.pull || !isPullStep(entry)) return false
  // The step may itself have ended with its pull request, and ask what becomes of the rest.
  if (own.state !== 'open') return !isSettled(entry) || isAboutPull(kindOf(entry).asks)
  const { sha, isUpdating } = watchedOf(entry)
  return own.pull.isDraft || (own.pull.head !== sha && !isUpdating)
}

/** Whether a person has taken off the label that asked for it, or the one that marks it as stuck. */
function isWithdrawn(facts: Seen): boolean {
  const { entry, subject, config, policy } = facts
  const isOff = (label: string) => !hasLabel(subject, label)
  if (policy) {
    const isUngranted = policy.lanes.every(({ label }) => isOff(label))
    return isUngranted && (policy.strategy === 'one' || isHoldComment(entry))
  }
  if (isListening(entry)) return false
  // The router itself swaps the label for a run, and changes labels with a step's comment.
  const hasBegun = entry.runs.length > 0 || swapNotes.read(entry).isSwapped === true
  const isSwapped = followedRule(entry) ?? (hasBegun && heldByOf(facts, entry))
  const builtin = entry.state === 'handed-over' ? builtinOf(facts, entry) : undefined
  const { add = [], remove = [] } =
    entry.notice?.labels ?? builtin?.labels?.(config.labels).blocked ?? {}
  const isKept = !isSwapped && !hasLabel({ labels: remove }, entry.label)
  const marks = [...(isKept ? [entry.label] : []), ...(isPending(entry) ? [] : add)]
  return marks.some(
    (label) =>
      isOff(label) && changesOf(subject, label, 'unlabeled').some((at) => at >= secondOf(entry.at)),
  )
}

function changesOf({ events }: Glance, name: string, change: string): number[] {
  return events.flatMap(({ type, label = '', at }) =>
    type === change && sameLabel(label, name) ? at : [],
  )
}

/** Whether what the step asks for has been done, other than by a reply. */
export function hasActed(facts: StandingFacts, ask: Ask): boolean {
  const { subject, pulls } = facts
  if (!subject) return false
  const seen = { ...facts, subject }
  return (
    // The configuration has just been read, with no mistake.
    facts.entry.message.startsWith(MISTAKE) ||
    isAskedAgain(seen) ||
    hasTicketMoved(seen) ||
    (facts.entry.loop !== LOOPS.port && pulls.some((pull) => isMended(facts, ask, pull)))
  )
}

function isAskedAgain({ entry, entries, subject, policy }: Seen): boolean {
  const [first = entry] = stepsOf(entry, entries)
  const askedAt = Date.parse(first.requestedAt)
  // A label that has its own record was refused, or has joined a reply.
  const isRecorded = (at: number) =>
    entries.some((one) => !followedRule(one) && Date.parse(one.requestedAt) === at)
  const labels = policy ? policy.lanes.map(({ label }) => label) : [entry.label]
  return labels.some((label) => {
    const at = changesOf(subject, label, 'labeled').at(-1) ?? 0
    return hasLabel(subject, label) && at > askedAt && !isRecorded(at)
  })
}

/** The comments that answer the step, if their authors have the role. */
export function repliesTo(facts: StandingFacts): Glance['comments'] {
  const { entry, entries, subject } = facts
  const isAwaited = entry.state === 'waiting' && isAwaitingAnswer(entry)
  const takesAny = isAwaited || takesReply(facts, entry) || isHoldComment(entry)
  const takesApproval = isListening(entry) && kindOf(entry).asks === 'plan'
  const from = secondOf((isListening(entry) ? successorOf(entry) : entry).requestedAt)
  const heard = entries.filter(isReplied).flatMap((one) => replyNotes.read(one).replies ?? [])
  return (subject?.comments ?? []).filter(
    ({ id, at, author, isOutsider, body }) =>
      (takesAny || (takesApproval && isApproval({ body }))) &&
      at >= from &&
      (!isOutsider || sameLogin(author.login, entry.actor)) &&
      !(author.isBot || heard.includes(id)) &&
      !(hasMarker(body) || opensWithMention(body)),
  )
}

function hasTicketMoved({ entry, subject, policy }: Seen): boolean {
  if (!policy) return false
  const { labels, states, strategy } = policy
  const isIn = (stage: keyof typeof states) =>
    subject.stage === stage || hasLabel(subject, states[stage])
  if (entry.reason === 'escalated-now') {
    return !entry.commentDue && !hasLabel(subject, labels.escalated)
  }
  if (entry.reason === 'failed-handoff') return !isIn('in_progress')
  if (isHoldComment(entry)) {
    const changes = [subject.editedAt ?? 0, ...subject.events.map(({ at }) => at)]
    return changes.some((at) => at > Date.parse(entry.requestedAt))
  }
  if (entry.event !== ATTEMPT) return false
  // A run that cannot report leaves its mark instead.
  if (kindOf(entry).asks === 'stalled') {
    const marked = changesOf(subject, labels.done, 'labeled')
    const claimedAt = secondOf(lastRun(entry)?.claimedAt ?? entry.at)
    return isIn('in_review') || marked.some((at) => at >= claimedAt)
  }
  return strategy === 'fleet' && isIn('todo')
}

/** A review that is due is left out, since an approval may only change what is due. */
function isMended(facts: StandingFacts, ask: Ask, glance: Glance): boolean {
  const { entry, subject } = facts
  if (!glance.pull) return false
  if (glance.state !== 'open') return isAboutPull(ask)
  const mayBeLeft = glance !== subject && entry.loop !== LOOPS.release
  if (mayBeLeft && isLeftToLoop(facts, glance)) return true
  const { checks, hasConflict, head, isDraft, needsApproval } = glance.pull
  const isRed = checks.some((check) => check.isRed)
  const isPushedTo = (mergeNotes.read(entry).head ?? head) !== head
  if (entry.reason === 'draft') return !isDraft
  if (entry.reason === 'merge-blocked') {
    const { state, at = 0 } = lastReviewOf(glance) ?? {}
    return state === 'APPROVED' && at >= secondOf(entry.at) && !needsApproval
  }
  if (ask === 'conflict') return hasConflict === false || (hasConflict === undefined && isPushedTo)
  const isRunAgain = checks.some(({ at }) => at >= secondOf(entry.at))
  if (ask === 'red-ci' && (isPushedTo || (isRunAgain && !isRed))) return true
  if (ask === 'no-ci') return isPushedTo || checks.some(({ at }) => at > Date.parse(entry.at))
  // Only a reply buys a run past the cost limit.
  return isPullStep(entry) && ask !== 'cost' && ask !== 'review' && asksForChanges(entry, glance)
}

/** Whether a pull request carries the label of a merge or a rework. */
export function isLeftToLoop({ config }: StandingFacts, pull: Glance): boolean {
  const rules = [LOOPS.merge, LOOPS.rework].flatMap((loop) => labelRules(config.table, loop))
  return rules.some(({ label }) => hasLabel(pull, label))
}

/** The last review of its head that is more than a plain comment, by a person who may push. */
export function lastReviewOf({ pull }: Glance) {
  return pull?.reviews.findLast(
    ({ author, isOutsider, sha, state, hasThreads }) =>
      !author.isBot && !isOutsider && sha === pull.head && (state !== 'COMMENTED' || hasThreads),
  )
}

/** Whether a review has asked for changes, and the step's record knows nothing of it. */
export function asksForChanges(entry: Entry, pull: Glance): boolean {
  const { state, at = 0 } = lastReviewOf(pull) ?? {}
  // The router answers on threads just before it writes a record, perhaps with a person's token.
  if (state === 'COMMENTED') return at > Date.parse(entry.at)
  return state === 'CHANGES_REQUESTED' && at >= secondOf(entry.at)
}

import { LOOPS } from '../../config/loops.ts'
import type { Pull } from '../../core/github.ts'
import type { ReasonFor } from '../../core/reasons.ts'
import { quote } from '../../core/text.ts'
import { isoTime, MINUTE_MS, SECOND_MS } from '../../core/time.ts'
import { pass, stop, verdict, type Check, type Notice, type Verdict } from '../../core/verdict.ts'
import type { GateContext } from '../../engine/facts.ts'
import { eventsAfter } from '../../engine/gates/approval.ts'
import { hasStatusComment, statusTopic } from '../../engine/status-comment.ts'
import { outdatedNotice } from '../../engine/transitions.ts'
import { blockerTopic } from '../../journal/entries.ts'
import { roleOfBranch } from '../branches.ts'
import { unnamedRule } from '../pull/blocks.ts'
import { ciGate } from '../pull/ci/gate.ts'
import type { Ci } from '../pull/ci/read.ts'
import { findObstacle, type Landing } from '../pull/land.ts'
import { isUpdateAwaited, whyUnknown } from '../pull/mergeable.ts'
import { forApprover } from './approval.ts'
import { mustUpdate, type MergeFacts, type QueuedLanding } from './facts.ts'
import { mergeNotes, standingOf } from './notes.ts'
import { isOutrun, outrun, pauseEndOf, unmadeUpdate } from './updates.ts'

export const BLOCKER = { topic: blockerTopic(LOOPS.merge) }

/** How long the label's own event, whose payload names the head, is given to arrive. */
const PAYLOAD_WAIT_MS = 10 * MINUTE_MS
/** How long the events list may be behind, and how far its times may be from the subject's. */
const MAX_LAG_MS = 10 * MINUTE_MS
const SKEW_MS = 2 * SECOND_MS

export function mergeGates(facts: GateContext, merge: MergeFacts): Check[] {
  const { pull, ci, startsNoCi, landing } = merge
  // If the lag gate passes, its note is kept before anything can wait. If it stops, it comes after
  // the gates that people need to hear of.
  const lag = lagGate(facts, merge)
  return [
    baseGate(facts, merge),
    !lag.stop && lag,
    headGate(facts, merge),
    reviewGate(facts, merge),
    conflictGate(facts, pull),
    pull.isDraft
      ? stop('draft', hold('draft', 'It is a draft.'))
      : pass('draft', 'It is no draft.'),
    withCiSince(facts, mergeCiGate(facts, ci, startsNoCi)),
    lag.stop && lag,
    landing && [
      stackGate(merge, landing),
      rulesGate(facts, landing),
      backOffGate(facts, landing),
      turnGate(facts, landing),
      upToDateGate(facts, landing),
    ],
  ]
    .flat()
    .flatMap((check) => check || [])
}

/** A refusal ends the approval, so the label comes off. With a blocker it stays, and someone has to act. */
export function withNotice(facts: GateContext, found: Verdict): Verdict {
  const why = forApprover(facts, found)
  if (why.outcome === 'refused') {
    return { ...why, notice: { ...BLOCKER, labels: { remove: [facts.trigger.rule.label] } } }
  }
  return why.reason === 'merge-blocked' ? { ...why, notice: BLOCKER } : why
}

function refuse(facts: GateContext, reason: ReasonFor<'refused'>, message: string): Verdict {
  return withNotice(facts, verdict(reason, message))
}

function hold(reason: ReasonFor<'waiting'>, message: string): Verdict {
  return { ...verdict(reason, message), notice: BLOCKER }
}

export function mergeCiGate(
  { now, request, known }: GateContext,
  ci: Ci,
  startsNoCi?: boolean,
): Check {
  return ciGate(ci, { notice: BLOCKER, since: request.at, now, known, startsNoCi })
}

/** One wait for CI goes through several reasons, and none of them may begin its turn again. */
function withCiSince(facts: GateContext, check: Check): Check {
  const { ciSince: noted = '' } = mergeNotes.read(facts)
  const ciSince = standingOf(check.stop).awaits === 'ci' ? noted || isoTime(facts.now) : ''
  return ciSince === noted ? check : { ...check, notes: mergeNotes.write({ ciSince }) }
}

export function shortSha(sha: string): string {
  return sha.slice(0, 7)
}

const actOf = ({ request }: GateContext) => (request.onBehalf ? 'approval' : 'label')

function baseGate(facts: GateContext, { pull: { base }, model, labelled }: MergeFacts): Check {
  const name = quote(base.ref)
  const role = roleOfBranch(model, base.ref)
  if (role === 'release-base') {
    return stop('base', verdict('release-base', `${name} is a release base.`))
  }
  const hasChanged =
    ('base' in labelled && labelled.base !== base.ref) ||
    eventsAfter(facts.request, facts.events).some(({ type }) => type === 'base_ref_changed')
  if (hasChanged) {
    return stop(
      'base',
      refuse(facts, 'base-changed', `The base became ${name} after the ${actOf(facts)}.`),
    )
  }
  return role === 'integration'
    ? pass('base', `${name} is an integration branch.`)
    : stop('base', refuse(facts, 'wrong-base', `${name} is not an integration branch.`))
}

/** With no payload, only the events list tells of a change of base, and it may not show it yet. */
function lagGate({ events, now }: GateContext, { pull, labelled }: MergeFacts): Check {
  const evidence = 'No change of base can have gone unseen.'
  if ('base' in labelled) return pass('events', evidence)
  const isListed = labelled.changedAt <= (events.at(-1)?.at ?? 0) + SKEW_MS
  return isListed || now >= labelled.changedAt + MAX_LAG_MS
    ? pass('events', evidence, mergeNotes.write({ base: pull.base.ref }))
    : stop('events', verdict('events-lagging', 'It has just changed, and its base may have.'))
}

/** Only the commit that was labelled may land. */
function headGate(facts: GateContext, { pull, approved, succession }: MergeFacts): Check {
  const { sha } = pull.head
  if (!approved) {
    const message = 'Nothing says which commit the label was put on.'
    return facts.now < facts.request.at + PAYLOAD_WAIT_MS
      ? stop('head', verdict('events-lagging', message))
      : stop('head', refuse(facts, 'head-unknown', message))
  }
  if (succession === 'approved') {
    return pass('head', `${shortSha(sha)} is approved.`, mergeNotes.write({ head: sha }))
  }
  if (succession === 'unlisted' && facts.now < facts.subject.updatedAt + MAX_LAG_MS) {
    return stop('head', verdict('events-lagging', `Nothing says yet who pushed ${shortSha(sha)}.`))
  }
  const message = `The ${actOf(facts)} was put on ${shortSha(approved)}, and the head is now ${shortSha(sha)}.`
  return stop('head', refuse(facts, 'new-push', message))
}

function reviewGate(facts: GateContext, { objectors, withdrawal }: MergeFacts): Check {
  if (objectors.length > 0) {
    const message = `Changes are requested by ${objectors.join(', ')}.`
    return stop('reviews', refuse(facts, 'changes-requested', message))
  }
  return withdrawal
    ? stop('reviews', withNotice(facts, withdrawal))
    : pass('reviews', 'No request for changes stands.')
}

function conflictGate(facts: GateContext, { mergeable, mergeState, base }: Pull): Check {
  if (mergeable === false || mergeState === 'dirty') {
    return stop('mergeable', refuse(facts, 'conflict', `It conflicts with ${quote(base.ref)}.`))
  }
  return mergeable === null
    ? stop('mergeable', whyUnknown(facts, BLOCKER))
    : pass('mergeable', 'It has no conflict.')
}

/** Merging a branch that was built on another one would land that one's commits too. */
function stackGate(
  { pull: { number, head }, model }: MergeFacts,
  { commits, openPulls }: QueuedLanding,
): Check {
  const own = new Set(commits)
  const below = openPulls.filter((other) => {
    // What a line's own branch holds has landed already.
    if (!other.isCrossRepository && roleOfBranch(model, other.headRefName) !== 'other') return false
    if (other.number === number || other.headRefOid === head.sha) return false
    if (own.has(other.headRefOid)) return true
    if (other.commits.includes(head.sha)) return false
    // Both have moved on from shared commits. Git cannot say whose they are, so the older one owns them.
    return other.number < number && other.commits.some((sha) => own.has(sha))
  })
  if (below.length === 0) return pass('stack', "It holds no other pull request's commits.")
  const numbers = below.map((other) => `#${other.number}`).join(', ')
  return stop('stack', hold('stacked', `It is built on ${numbers}, which would land with it.`))
}

function rulesGate(facts: GateContext, landing: Landing): Check {
  const why = findObstacle(landing, mergeNotes.read(facts).enqueued === landing.pull.head.sha)
  if (!why) return pass('rules', 'No rule of the base branch is known to be in the way.')
  const isUnnamed = why.message === unnamedRule(landing).message
  const notes = isUnnamed ? mergeNotes.write({ blocked: landing.pull.head.sha }) : undefined
  return { ...stop('rules', withNotice(facts, why)), notes }
}

/** Holds back an update that is likely to be in vain. */
function backOffGate(facts: GateContext, landing: QueuedLanding): Check | false {
  const { head, base } = landing.pull
  if (!mustUpdate(landing) || isUpdateUnderWay(facts, landing)) return false
  const isPaused = facts.now < pauseEndOf(facts)
  const { blocked, unmade } = mergeNotes.read(facts)
  const mustWait = isPaused || landing.waitsFor !== undefined
  if (unmade === head.sha && mustWait) {
    return stop('updates', withNotice(facts, unmadeUpdate(base.ref)))
  }
  // Once it is behind, only another update shows whether GitHub still blocks it.
  if (blocked === head.sha && isPaused) {
    return stop('updates', withNotice(facts, unnamedRule(landing)))
  }
  return isOutrun(facts) && mustWait && stop('updates', { ...outrun(base.ref), notice: BLOCKER })
}

function turnGate(facts: GateContext, { pull, waitsFor, follows }: QueuedLanding): Check {
  if (waitsFor === undefined) return pass('turn', 'No other pull request has to go first.')
  const rule = `${quote(pull.base.ref)} takes only up-to-date branches, one at a time.`
  const message = follows === undefined ? rule : `${rule} This one waits behind #${follows}.`
  const why = verdict('queued', message, 'Nothing to do: it goes on in its turn.')
  const notice = follows === undefined ? undefined : positionNotice(facts)
  return { ...stop('turn', { ...why, notice }), evidence: `#${waitsFor} goes first.` }
}

function positionNotice(facts: GateContext): Notice {
  const { known, entry } = facts
  const topic = hasStatusComment(facts, entry) ? statusTopic(entry) : BLOCKER.topic
  return outdatedNotice(known) ?? { topic }
}

function isUpdateUnderWay(facts: GateContext, { pull }: Landing): boolean {
  return isUpdateAwaited(facts) && mergeNotes.read(facts.known).updating === pull.head.sha
}

function upToDateGate(facts: GateContext, landing: Landing): Check {
  const { known } = facts
  const { sha } = landing.pull.head
  if (!mustUpdate(landing)) {
    return pass('up to date', 'It can land as it is.', mergeNotes.write({ landing: true }))
  }
  return known && isUpdateUnderWay(facts, landing)
    ? stop('up to date', verdict('branch-updating', known.message))
    : pass('up to date', 'It must be updated first.', mergeNotes.write({ updating: sha }))
}

import { mergeLabelOf } from '../../config/approval-checks.ts'
import { LOOPS } from '../../config/loops.ts'
import { loopSettings } from '../../config/settings.ts'
import { labelRules } from '../../config/table.ts'
import { ignoring } from '../../core/errors.ts'
import type { Pull } from '../../core/github.ts'
import { sameRepo } from '../../core/names.ts'
import { applicationOf, hasLabel } from '../../core/subject.ts'
import { quote } from '../../core/text.ts'
import { pass, stop, verdict, type Check, type Verdict } from '../../core/verdict.ts'
import type { Context } from '../../engine/context.ts'
import type { StepFacts } from '../../engine/facts.ts'
import { plainCode, type StepPlan } from '../../engine/loop.ts'
import type { Answer } from '../../engine/source.ts'
import { isSettled, listenNotes } from '../../journal/entries.ts'
import {
  followUpNotes,
  isAwaitingAnswer,
  isCiOnly,
  stepBefore,
  stepsOf,
} from '../../journal/follow-ups.ts'
import { Ledger } from '../../journal/ledger.ts'
import { notePullEnd } from '../../journal/trail.ts'
import { readMergeablePull } from '../pull/mergeable.ts'
import { planRevision } from '../pull/revise.ts'
import { planApproved, planUnlabel } from './approval.ts'
import { listed, readPullCi, readWhyNotFixed, stillRed, type PullCi } from './ci-fix.ts'
import {
  awaitingReview,
  findEnd,
  maxFixes,
  mergesOnApproval,
  nameOf,
  readUpdateGate,
  readWatched,
  watchedOf,
  type PullState,
  type Watched,
} from './ci-watch.ts'
import { isPartial, partMerged } from './link.ts'
import { carriedApproval, costGate, readAnswers, replyGate } from './reply.ts'
import { planRerun } from './reruns.ts'
import { readReviewed, type Reviewed } from './review.ts'
import {
  afterRevision,
  causeOf,
  findOwnPush,
  isFix,
  markDone,
  revisionNotes,
  revisionOf,
  type RevisionCause,
} from './revision.ts'

// The step that owns one commit of the agent's pull request. It waits until the pull request has
// ended, or until something asks for one revision: a reply, a review, a conflict or red CI.

/** How many revisions in a row bots' reviews may start, with no word from a person. */
const MAX_BOT_ROUNDS = 3

interface PullFacts extends Reviewed {
  pull: Pull
  ci: PullCi
  answers: Answer[]
}

export async function planPullStep(context: Context, facts: StepFacts): Promise<StepPlan> {
  const watched = watchedOf(facts)
  const now = await readWatched(context.github, watched).catch(ignoring(404))
  if (!now) return { checks: [stop('pull request', notFound(watched))] }
  if (!watched.isUpdating && now.head === watched.sha) return planForCommit(context, facts, now)
  const update = await readUpdateGate(context, facts, now)
  if (update.stop) return { checks: [update] }
  const notes = { ...facts.notes, ...update.notes }
  const plan = await planForCommit(context, { ...facts, notes }, now)
  return { ...plan, checks: [update, ...plan.checks] }
}

/** GitHub also hides what a token cannot see, so the step waits in case it comes back. */
function notFound(watched: Watched): Verdict {
  const message = `I can't find ${nameOf(watched)}. It was deleted, or my token can no longer see it.`
  const next = 'Give the token access again. If it is gone, apply the label again or close this.'
  const notice = { topic: `not-found:${watched.pull}` }
  return { ...verdict('awaiting-review', message, next), notice }
}

async function planForCommit(
  context: Context,
  facts: StepFacts,
  { pull, head }: PullState,
): Promise<StepPlan> {
  const { github } = context
  const watched = watchedOf(facts)
  const pushed = head === watched.sha ? undefined : await findOwnPush(github, facts, watched)
  if (pushed) {
    const result = afterRevision({ context, entry: facts.entry }, { sha: pushed })
    return { checks: [], executor: plainCode(() => Promise.resolve(result)) }
  }
  const end = findEnd({ pull, head }, watched)
  if (end) return { checks: [endGate(facts, withMergeLabel(facts, end), pull)] }

  const [ci, reviewed, answers] = await Promise.all([
    readPullCi(context, facts, pull),
    readReviewed(context, facts, watched),
    readAnswers(facts),
  ])
  // GitHub looks for a conflict only once it is asked, and nothing else may wake this step.
  const isUnknown = pull.mergeable === null && ci.why?.reason !== 'ci-running'
  const ref = { repo: watched.repo, number: watched.pull }
  const { mergeable } = isUnknown ? await readMergeablePull(context, ref) : pull
  return planNext(context, facts, { pull: { ...pull, mergeable }, ci, answers, ...reviewed })
}

/** Whoever takes the branch over was told that an approval merges it. */
function withMergeLabel(facts: StepFacts, end: Verdict): Verdict {
  const label = mergeLabelOf(facts.config)
  if (end.reason !== 'taken-over' || !mergesOnApproval(facts) || !label) return end
  const message = `${end.message} An approval no longer merges it: apply ${quote(label)} for that.`
  return { ...end, message }
}

/** A person comes first, and what nobody asked for waits until CI has finished, so that one run sees it all. */
async function planNext(context: Context, facts: StepFacts, found: PullFacts): Promise<StepPlan> {
  const { pull, ci, answers, requests } = found
  const revise = (cause: RevisionCause, check: Check) =>
    planRun(context, facts, { ...found, cause, check })
  const reply = replyGate(facts, answers)
  if (!reply.stop) return revise('reply', reply)

  const hasConflict = pull.mergeable === false
  const isGreen = ci.why?.reason === 'ci-green' && !hasConflict
  const asked = stepBefore(facts.entry, facts.entries)?.reason
  // Green CI settles what a fix has asked, and red CI settles the report that CI was silent.
  const isMoot = (isGreen && isFix(causeOf(facts))) || (!ci.why && asked === 'ci-silent')
  const isAsking = isAwaitingAnswer(facts.entry) && !isMoot
  const reviewer = requests.find(({ author }) => !author.isBot)?.author.login
  // Only a reply buys a run past the limit, so a review would only ask for that again.
  if (reviewer && isAsking && asked === 'cost-limit') return { checks: [reply] }
  if (reviewer) return revise('review', pass('review', `${reviewer} asks for changes.`))
  const bot = ci.why?.reason === 'ci-running' ? undefined : requests[0]?.author.login
  if (bot && !isAsking && botRounds(facts) < MAX_BOT_ROUNDS) {
    return revise('bot', pass('review', `${bot} asks for changes.`))
  }
  // A repo with no CI has no green, and there only a person merges.
  const isReady = isGreen || (ci.why?.outcome === 'done' && !mergesOnApproval(facts))
  const approved = isReady ? await planApproved(context, facts, found) : {}
  if (approved.plan) return approved.plan
  if (isAsking) return { checks: [reply] }

  const watched = watchedOf(facts)
  const cap = maxFixes(loopSettings(facts.config, facts.entry.loop))
  const count = `This is fix ${watched.fixes + 1} of ${cap}.`
  if (hasConflict) {
    const message = `${nameOf(watched)} conflicts with ${quote(pull.base.ref)}.`
    if (watched.fixes < cap && !isCiOnly(facts.entry)) {
      return revise('conflict', pass('conflict', `${message} ${count}`))
    }
    const next = `Merge its base in by hand, or apply ${quote(facts.config.labels.rework)} to it.`
    return { checks: [stop('conflict', verdict('conflict', message, next))] }
  }
  if (ci.why) {
    return { checks: [waitGate(facts, ci.why, { cappedBot: bot, unmerged: approved.held })] }
  }

  const rerun = planRerun(context, facts, ci)
  if (rerun) return rerun
  const held = await readWhyNotFixed(context, facts, { ...ci, pull })
  if (held) return { checks: [held] }
  return watched.fixes < cap
    ? revise('ci', pass('ci', `Red: ${listed(ci.failures)}. ${count}`))
    : { checks: [stop('ci', stillRed(facts, ci.failures))] }
}

const PURPOSES = {
  ci: 'red CI on',
  conflict: 'the conflict in',
  bot: 'the review of',
  review: 'the review of',
  reply: 'the reply about',
}

async function planRun(
  context: Context,
  facts: StepFacts,
  { cause, check, pull, ci, remarks, unheard }: PullFacts & { cause: RevisionCause; check: Check },
): Promise<StepPlan> {
  const { github, config } = context
  const watched = watchedOf(facts)
  const name = nameOf(watched)
  if (await awaitsRework(context, watched, pull)) {
    const why = verdict(
      'run-live',
      `A rework of ${name} is asked for, and that takes all that blocks it.`,
    )
    return { checks: [stop('other runs', why)] }
  }
  const unlabel = await planUnlabel(context, facts, pull)
  if (unlabel) return unlabel

  const cap = maxFixes(loopSettings(config, facts.entry.loop))
  const kind = isFix(cause) ? `fix ${watched.fixes + 1} of ${cap}` : 'a revision'
  const notes = {
    ...carriedApproval(facts),
    ...check.notes,
    ...revisionNotes.write({ cause }),
    ...followUpNotes.write({ purpose: `This is ${kind} for ${PURPOSES[cause]} ${name}.` }),
  }
  const checks = [{ ...check, notes }, costGate(facts, cause === 'reply')].flatMap(
    (one) => one ?? [],
  )
  const base =
    pull.mergeable === false ? await github.readBranchUse(watched.repo, pull.base.ref) : undefined
  const noted = { ...facts.notes, ...notes }
  const revision = {
    cause: revisionOf({ notes: noted }),
    pull,
    start: watched.sha,
    checks,
    failures: ci.failures,
    // A fix must not spend on what a bot said past its cap, or on remarks that asked for nothing.
    ...(!isFix(cause) && { remarks, unheard }),
    merge: base && (base.sha ?? pull.base.sha),
  }
  // Where the run is in this very job, it goes by these notes too.
  const claimed = { ...facts, entry: { ...facts.entry, notes: noted } }
  return {
    ...(await planRevision(context, claimed, revision)),
    async lastLook() {
      const [current, now] = await Promise.all([
        facts.source.readState(),
        readWatched(github, watched),
      ])
      return findEnd(now, watched) ? undefined : current
    },
  }
}

/** A refused rework leaves its label on. A target's pull request has its records in the target. */
async function awaitsRework(context: Context, { repo }: Watched, pull: Pull): Promise<boolean> {
  const rules = labelRules(context.config.table, LOOPS.rework)
  const labels = rules.flatMap(({ label }) => (hasLabel(pull, label) ? label : []))
  if (labels.length === 0 || !sameRepo(repo, context.repo)) return labels.length > 0
  const [{ entries }, events] = await Promise.all([
    Ledger.open(context, String(pull.number)),
    context.github.readEvents({ repo, number: pull.number }),
  ])
  const over = new Set(entries.filter(isSettled).map(({ request }) => request))
  return labels.some((label) => !over.has(String(applicationOf(events, label)?.id)))
}

function botRounds({ entry, entries }: StepFacts): number {
  const steps = stepsOf(entry, entries).filter(
    (one) => one.request !== entry.request && one.runs.length > 0,
  )
  const causes = steps.map(causeOf).filter((cause) => !isFix(cause))
  return causes.length - 1 - causes.findLastIndex((cause) => cause !== 'bot')
}

/** Nothing is to be fixed. `cappedBot` has asked for more than it may, and `unmerged` is why an approval does not do. */
function waitGate(
  facts: StepFacts,
  why: Verdict,
  { cappedBot, unmerged }: { cappedBot?: string; unmerged?: Verdict },
): Check {
  if (why.outcome !== 'done') return stop('ci', why)
  const { subject, entry, entries, config } = facts
  const notes = followUpNotes.write({ awaitsAnswer: false })
  const review = unmerged ?? awaitingReview(facts, why.message)
  if (cappedBot && !unmerged) {
    const message = `${cappedBot} has more to say on ${nameOf(watchedOf(facts))}, after ${MAX_BOT_ROUNDS} revisions in a row for bots' reviews. That is the most that they get.`
    const next = 'Review it yourself. A request for changes goes on with its remarks too.'
    const notice = { topic: `bot-cap:${entry.request}` }
    return { ...stop('review', { ...verdict('awaiting-review', message, next), notice }), notes }
  }
  // A failed attempt leaves the in-progress label for its retry, and a question about CI the blocked one.
  const isAlone = entries.every((one) => one.request === entry.request || isSettled(one))
  const { in_progress, blocked } = config.labels
  const isLeftOver = (isAlone && hasLabel(subject, in_progress)) || hasLabel(subject, blocked)
  const rest = isLeftOver || isAwaitingAnswer(entry) ? markDone(review, config) : review
  const isNews = facts.known?.message !== review.message
  return { ...stop('ci', isNews ? { ...why, rest } : review), notes }
}

/** The request is over, so the labels say what has become of its work. */
export function endGate(
  { subject, config }: Pick<StepFacts, 'subject' | 'config'>,
  end: Verdict,
  pull: Pull,
): Check {
  const { in_progress, blocked, done } = config.labels
  const notes = { ...listenNotes.write({ listens: false }), ...notePullEnd(pull) }
  const isRejected = pull.state === 'closed'
  if (isRejected && subject.kind === 'ticket') {
    // It keeps its grant, so its owner has to close it or ask again.
    const next = 'Close the ticket. For another run, apply the label again.'
    return { ...stop('pull request', verdict('pull-closed', end.message, next)), notes }
  }
  if (pull.state === 'merged' && subject.state === 'open' && isPartial(pull)) {
    const notice = { labels: { remove: [in_progress, blocked, done] } }
    return { ...stop('pull request', { ...partMerged(end), notice }), notes }
  }
  const remove = [in_progress, blocked, ...(isRejected ? [done] : [])]
  const labels = { add: isRejected ? [] : [done], remove }
  const isShown = end.reason === 'merged' || remove.some((label) => hasLabel(subject, label))
  return { ...stop('pull request', isShown ? { ...end, notice: { labels } } : end), notes }
}

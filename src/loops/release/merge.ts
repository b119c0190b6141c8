import type { Pull } from '../../core/github.ts'
import type { RunResult } from '../../core/runner.ts'
import { quote } from '../../core/text.ts'
import { MINUTE_MS } from '../../core/time.ts'
import { pass, stop, verdict, type Verdict } from '../../core/verdict.ts'
import type { StepPlan } from '../../engine/loop.ts'
import { readCi } from '../pull/ci/read.ts'
import { findObstacle, land, settle, takeLastLook, type Landing } from '../pull/land.ts'
import { readMergeablePull, readObjectors, whyUnknown } from '../pull/mergeable.ts'
import { chooseMethod, readRuledBranch, type MethodChoice } from '../pull/rules.ts'
import { releaseNotes } from './phase.ts'
import {
  act,
  block,
  releaseCiGate,
  stepDone,
  TOPIC,
  withBlockedComment,
  type Release,
} from './release.ts'
import { MERGE_COMMIT, releaseMethod } from './rules.ts'
import { planTag } from './tag.ts'

/** Merges the release pull request at the commit that the label approved. */
export async function planReleaseMerge(release: Release<'merge'>): Promise<StepPlan> {
  const { context, repo, step, settings } = release
  const pull = await readMergeablePull(context, { repo, number: step.pull })
  const refusal = findRefusal(release, pull)
  if (refusal) return { checks: [block(release, 'merge', refusal)] }
  if (pull.state === 'merged') return planAfterMerge(release, pull)
  return planMerge(release, pull, {
    choice: step.source === step.base ? releaseMethod(settings) : MERGE_COMMIT,
    isNewCommit: step.cut !== step.commit,
  })
}

function findRefusal({ repo, step }: Release<'merge'>, pull: Pull): Verdict | undefined {
  const [name, base] = [`${repo}#${pull.number}`, quote(pull.base.ref)]
  if (pull.state === 'closed') return verdict('pull-closed', `${name} was closed unmerged.`)
  if (pull.head.sha !== step.cut) return verdict('new-push', `Someone has pushed to ${name}.`)
  if (pull.base.ref !== step.base) {
    const next = 'Change its base back, and apply the label again.'
    return verdict('base-changed', `${name} goes into ${base} now.`, next)
  }
  if (pull.state === 'merged' || pull.mergeable !== false) return undefined
  const next = `Resolve it there, or on ${quote(step.source)}. Then apply the label again.`
  return verdict('conflict', `${name} conflicts with ${base}.`, next)
}

/** What has landed on the base since the label is left out where that is possible, and else is tested. */
async function planAfterMerge(release: Release<'merge'>, { mergeCommit }: Pull): Promise<StepPlan> {
  const { github, repo, step } = release
  if (mergeCommit === null) {
    return {
      checks: [stop('merge', verdict('events-lagging', 'GitHub names no merge commit yet.'))],
    }
  }
  const [first, second] = (await github.readCommit(repo, mergeCommit)).parents
  const hasMoved = first !== step.onto
  const sha = hasMoved && second === step.cut && step.source === step.base ? second : mergeCommit
  const isTested = step.claimed.merge && !step.isExcused && (!hasMoved || sha === step.cut)
  const notes = releaseNotes.write({ result: sha, isTested })
  const tag = await planTag({ ...release, step: { ...step, name: 'tag', sha, isTested } })
  return {
    ...tag,
    checks: [pass('merge', `${repo}#${step.pull} is merged.`, notes), ...tag.checks],
  }
}

/** How long a pull request's own CI is given to appear beside what its commit had already. */
const CI_APPEARS_WITHIN_MS = 5 * MINUTE_MS

/** Lands a pull request of the loop's own once it is green, pinned to its head. */
export async function planMerge(
  release: Release<'merge' | 'publish'>,
  pull: Pull,
  { choice, isNewCommit }: { choice: MethodChoice; isNewCommit: boolean },
): Promise<StepPlan> {
  const { context, github, facts, repo, step, settings } = release
  const ref = { repo, number: pull.number }
  const name = `${repo}#${pull.number}`
  const named = (why: Verdict) => ({ ...why, message: `${name}: ${why.message}` })
  const wait = (why: Verdict) => ({ checks: [stop('merge', withNotice(release, named(why)))] })

  const [ci, reviews] = await Promise.all([
    readCi(context, { loop: facts.trigger.loop, repo, sha: pull.head.sha, pull }),
    github.readReviews(ref),
  ])
  const green = releaseCiGate(release, ci)
  if (green.stop) return { checks: [stop('ci', named(green.stop))] }
  const hasOwnCi =
    isNewCommit ||
    settings.no_ci === true ||
    ci.reports.runs.some(({ branch }) => branch.endsWith(`:${pull.head.ref}`))
  if (!hasOwnCi && facts.now < pull.createdAt + CI_APPEARS_WITHIN_MS) {
    return wait(verdict('ci-running', 'Its own CI has yet to start.'))
  }

  const [status, base, [objector]] = await Promise.all([
    github.readMergeStatus(ref),
    readRuledBranch(github, repo, pull.base.ref),
    readObjectors(release, reviews),
  ])
  const method = chooseMethod(base, choice)
  const { rules } = base
  const landing = await settle(context, { repo, pull, status, ci, reviews, rules, choice, method })
  const obstacle =
    findHold(release, landing, objector) ?? findObstacle(landing, step.queued === pull.number)
  if (obstacle) return wait(obstacle)

  async function merge(): Promise<RunResult> {
    const landed = await land(context, landing)
    if (landed.result === 'stopped') return withNotice(release, named(landed.why))
    return landed.result === 'queued'
      ? stepDone(`${name} has joined the merge queue.`, { queued: String(pull.number) })
      : stepDone(`${name} is merged.`)
  }
  const noted = releaseNotes.write({ merging: true, isExcused: ci.isExcused === true })
  const check = pass('merge', `${name} is to be merged.`, noted)
  return {
    checks: [green, check],
    executor: act(release, merge),
    ifUnstarted: releaseNotes.write({ merging: step.claimed.merge }),
    async lastLook() {
      const issue = await github.readSubject(facts.trigger)
      return (await takeLastLook(context, landing)) && issue
    },
  }
}

/** What the merge loop's own gates would have stopped at. Here an objection only makes it wait. */
function findHold(
  { facts }: Release,
  { pull, status }: Landing,
  objector: string | undefined,
): Verdict | undefined {
  if (status.merged || status.isInMergeQueue) return undefined
  if (pull.mergeable === null) return whyUnknown(facts, { topic: TOPIC })
  if (pull.isDraft) return verdict('draft', 'It is a draft.')
  if (objector === undefined) return undefined
  const next = 'Approve it. Then merge it, or leave that to the hourly pass.'
  return verdict('merge-blocked', `${objector} has asked for changes.`, next)
}

/** The issue hears of what needs a person. */
function withNotice({ facts, step }: Release, why: Verdict): Verdict {
  if (why.outcome === 'refused' || why.reason === 'draft') return withBlockedComment(facts, why)
  if (why.reason !== 'merge-blocked') return why
  const anew = step.name === 'merge' ? ' To cut it anew, close it and apply the label again.' : ''
  return withBlockedComment(facts, { ...why, next: why.next + anew })
}

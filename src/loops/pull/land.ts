import { GitHubError, hasStatus } from '../../core/errors.ts'
import type {
  BranchRules,
  LastLook,
  MergeMethod,
  MergeStatus,
  Pull,
  Review,
} from '../../core/github.ts'
import { sameRepo, WORKFLOWS_FOLDER } from '../../core/names.ts'
import type { SubjectRef } from '../../core/subject.ts'
import { commitText, cut, joinParagraphs, quote } from '../../core/text.ts'
import { SECOND_MS } from '../../core/time.ts'
import { failure, verdict, type Verdict } from '../../core/verdict.ts'
import type { RepoContext } from '../../engine/context.ts'
import type { Ci } from './ci/read.ts'
import { readMergeablePull } from './mergeable.ts'
import { explainRefusal, findUnmetRule, mayBeBlocked } from './blocks.ts'
import type { MethodChoice } from './rules.ts'

// How every loop lands a pull request: what is in its way, the last look, and the write itself.

/** A green pull request, with all that the gates went by. */
export interface Landing {
  repo: string
  pull: Pull
  status: MergeStatus
  ci: Ci
  reviews: Review[]
  /** The id of the review that it lands on, where that stands for the label. */
  approval?: number
  rules: BranchRules
  choice: MethodChoice
  /** Or why there is none. */
  method: MergeMethod | Verdict
  /** A workflow that it changes. Read only where that may be what blocks it. */
  workflow?: string
  /** Its commits that are not verified. Read only where that may be what blocks it. */
  unsigned?: string[]
  /** The file of each conversation that is not resolved. Read only where that may be what blocks it. */
  unresolved?: string[]
  /** An update may still bring the workflow of a required check that it lacks. */
  mayGainChecks?: boolean
  /** The body of its squash, where GitHub's own will not do. */
  message?: string
}

/** How long GitHub is given to notice that checks have passed, or that the base has moved. */
const SETTLE_MS = 2 * SECOND_MS

/** Reads all else that the landing needs, so that no request comes between the last look and the write. */
export async function settle(context: RepoContext, landing: Landing): Promise<Landing> {
  const message =
    landing.method === 'squash' ? await readSquashMessage(context, landing) : undefined
  return { ...(await rereadBlock(context, landing)), message }
}

/** The pull request was read before its CI, so a block may have been a check that has passed since. */
async function rereadBlock(context: RepoContext, landing: Landing): Promise<Landing> {
  const { repo, status, rules } = landing
  if (status.needsApproval || status.isMergeQueueEnabled) return landing
  const { github, clock } = context
  const ref = { repo, number: landing.pull.number }
  let { mergeState } = landing.pull
  if (mergeState === 'blocked') {
    await clock.sleep(SETTLE_MS)
    mergeState = (await readMergeablePull(context, ref)).mergeState
  }
  const pull = { ...landing.pull, mergeState }
  if (!mayBeBlocked(pull)) return { ...landing, pull }

  const [paths, commits, threads] = await Promise.all([
    mergeState === 'blocked' ? github.readChangedPaths(ref) : [],
    rules.requiresSignatures ? github.readPullCommits(ref) : [],
    rules.requiresResolvedThreads ? github.readThreads(ref) : [],
  ])
  return {
    ...landing,
    pull,
    unsigned: commits.filter(({ isVerified }) => !isVerified).map(({ sha }) => sha),
    unresolved: threads.filter(({ isResolved }) => !isResolved).map(({ path }) => path),
    workflow: paths.find((path) => path.startsWith(`${WORKFLOWS_FOLDER}/`)),
  }
}

/** `wasQueued` says that the loop put this commit in GitHub's merge queue. */
export function findObstacle(landing: Landing, wasQueued: boolean): Verdict | undefined {
  const { status } = landing
  const { leftQueueFor: cause = '' } = status
  // It left GitHub's merge queue because it landed, so it was not dropped.
  if (status.merged) return verdict('interrupted', 'It has just been merged.')
  if (status.isInMergeQueue || (wasQueued && /^merged?$/i.test(cause))) {
    return verdict('in-merge-queue', 'It is in the merge queue.')
  }
  if (wasQueued) {
    const said = cause && ` GitHub gives the reason ${quote(cut(cause, 200))}.`
    return verdict('left-merge-queue', `It left the merge queue unmerged.${said}`)
  }
  return findUnmetRule(landing)
}

/** One request. Undefined if it shows anything that a gate would stop at: the gates then run again. */
export async function takeLastLook(
  { github }: RepoContext,
  { repo, pull, ci, reviews, approval }: Landing,
): Promise<LastLook | undefined> {
  const now = await github.readLastLook({ repo, number: pull.number, sha: pull.head.sha })
  const isKnown = (id: number) =>
    reviews.some((review) => review.id === id && review.state === 'CHANGES_REQUESTED')
  const isClear =
    now.state === 'open' &&
    now.head === pull.head.sha &&
    now.base === pull.base.ref &&
    !now.isDraft &&
    !now.needsApproval &&
    now.objections.every(isKnown) &&
    (approval === undefined || now.approvals.includes(approval)) &&
    ci.withLater(now.reports).state === 'green' &&
    [pull.mergeState, 'clean', 'unstable', 'has_hooks'].includes(now.mergeState)
  return isClear ? now : undefined
}

export type Landed =
  | { result: 'merged' | 'queued' | 'updating' }
  /** `isRefused` says that GitHub is known to have done nothing. */
  | { result: 'stopped'; why: Verdict; isRefused: boolean }

/** Every write here carries the commit that passed, so a push since the gates cannot land. */
export async function land(
  { github, clock }: RepoContext,
  landing: Landing,
  { title, updatesOnly }: { title?: string; updatesOnly?: boolean } = {},
): Promise<Landed> {
  const { repo, pull, status, method, message } = landing
  const pinned = { repo, number: pull.number, sha: pull.head.sha }
  try {
    if (updatesOnly) {
      await github.updateBranch(pinned)
      return { result: 'updating' }
    }
    if (status.isMergeQueueEnabled) {
      await github.enqueuePull(status, pinned.sha)
      return { result: 'queued' }
    }
    if (typeof method !== 'string') return { result: 'stopped', why: method, isRefused: true }
    await github.mergePull(pinned, {
      method,
      title: method === 'squash' ? title : undefined,
      message,
    })
    return { result: 'merged' }
  } catch (error) {
    // The reply may be lost or vague, and the pull request itself says what happened.
    const now = await github.readPull(pinned)
    if (now.state === 'merged') return { result: 'merged' }
    const why = whyNot(error, landing, { now, updatesOnly })
    if (why.reason === 'interrupted') await clock.sleep(SETTLE_MS)
    return {
      result: 'stopped',
      why,
      isRefused: hasStatus(error, 401, 403, 404, 405, 409, 422, 429),
    }
  }
}

function whyNot(
  error: unknown,
  landing: Landing,
  { now, updatesOnly }: { now: Pull; updatesOnly?: boolean },
): Verdict {
  const { pull: before } = landing
  if (now.head.sha !== before.head.sha) {
    return verdict('interrupted', 'The head moved during the call.')
  }
  const explained = error instanceof GitHubError && explainRefusal(error, landing, updatesOnly)
  if (explained) return explained
  if (!hasStatus(error, 405, 409, 422)) return failure(error)
  // Another job was faster. That is no blocker, and nobody need hear of it.
  const hasMoved =
    error.message.includes('Base branch was modified') || now.mergeState !== before.mergeState
  return hasMoved
    ? verdict('interrupted', 'The base or the pull request changed during the call.')
    : verdict('merge-blocked', error.message)
}

/** GitHub's merge queue knows nothing of the label, and would land it all the same. */
export async function leaveMergeQueue({ github }: RepoContext, pull: SubjectRef) {
  const status = await github.readMergeStatus(pull)
  if (status.isInMergeQueue) await github.dequeuePull(status)
  return { isMerged: status.merged }
}

const PERSON_TRAILER = /^(?:Co-authored-by|Signed-off-by): .*\n?/gim

/**
 * The body of a squash of the router's own branch, with `sign_off`. The one that GitHub would write
 * may leave the sign-off out, depending on the repo's settings.
 */
async function readSquashMessage(
  { github, config }: RepoContext,
  { repo, pull: { number, head } }: { repo: string; pull: Pull },
): Promise<string | undefined> {
  const isOwn = head.ref.startsWith('ops/') && sameRepo(head.repo ?? '', repo)
  if (!config.overlay.sign_off || !isOwn) return undefined
  const commits = await github.readPullCommits({ repo, number })
  const messages = commits.flatMap(({ isMerge, message }) => (isMerge ? [] : message))
  const trailers = messages.flatMap((message) => message.match(PERSON_TRAILER) ?? [])
  if (trailers.length === 0) return undefined
  const items = messages.map((message) => `* ${message.replaceAll(PERSON_TRAILER, '').trim()}`)
  const lines = new Set(trailers.map((line) => line.trim()))
  return commitText(joinParagraphs([...items, [...lines].join('\n')]))
}

import type { LoopSettings } from '../../config/loop-schema.ts'
import { loopSettings } from '../../config/settings.ts'
import type { OpenCommits, Pull } from '../../core/github.ts'
import { isActionsBot } from '../../core/names.ts'
import type { Verdict } from '../../core/verdict.ts'
import type { Context } from '../../engine/context.ts'
import type { GateContext } from '../../engine/facts.ts'
import { readBranchModel, type BranchModel } from '../branches.ts'
import { readCi, type Ci } from '../pull/ci/read.ts'
import { settle, type Landing } from '../pull/land.ts'
import { readMergeablePull, readObjectors } from '../pull/mergeable.ts'
import { chooseMethod, type MethodChoice } from '../pull/rules.ts'
import { approvalBehind, readWithdrawal } from './approval.ts'
import { readHeadAt, readHeadPushes, readSuccession, type Succession } from './approved-commit.ts'
import { mergeNotes } from './notes.ts'
import { findFirst, findPrevious, QUIET_WAIT_MS, readQueue } from './queue.ts'
import { countUpdates } from './updates.ts'

export interface MergeFacts {
  pull: Pull
  model: BranchModel
  /** The logins whose request for changes stands and counts. */
  objectors: string[]
  /** Why a label that the router applied for an approver no longer counts. */
  withdrawal: Verdict | undefined
  /** The commit that was labelled, if that can be told. */
  approved: string | undefined
  /** Whether a head that differs from that commit has its approval. */
  succession: Succession
  /** The base at the time of the label. If that is unknown or renamed, when the pull request last changed. */
  labelled: { base: string } | { changedAt: number }
  ci: Ci
  /** `GITHUB_TOKEN` pushed the head, so no CI is coming. */
  startsNoCi: boolean
  /** Read only once CI is green. */
  landing?: QueuedLanding
}

export interface QueuedLanding extends Landing {
  commits: string[]
  openPulls: OpenCommits[]
  /** The pull request that goes first, where they land one at a time. */
  waitsFor?: number
  /** The one just before it in the queue. Read only where a comment is to name it. */
  follows?: number
}

export async function readMergeFacts(context: Context, facts: GateContext): Promise<MergeFacts> {
  const { github, repo } = context
  const { trigger, request } = facts
  const { event } = trigger
  const { head = event?.headSha, base: noted = event?.baseRef } = mergeNotes.read(facts)
  const [pull, model] = await Promise.all([
    readMergeablePull(context, trigger),
    readBranchModel(context, repo),
  ])
  // After a rename, the events list has to show that nobody changed the base as well.
  const isRenamed =
    noted !== undefined &&
    noted !== pull.base.ref &&
    (await github.readBranchName(repo, noted)) === pull.base.ref
  const base = isRenamed ? undefined : noted

  const [reviews, ci, approved, fresh] = await Promise.all([
    github.readReviews(trigger),
    readPullCi(context, facts, pull),
    head ?? readHeadAt(github, pull, request.at),
    // Read again, so that its time is no older than the base that the gates see.
    base === undefined ? github.readSubject(trigger) : undefined,
  ])
  const approval = approvalBehind(facts, reviews)?.id
  const [objectors, withdrawal, succession, [push], landing] = await Promise.all([
    readObjectors(context, reviews),
    readWithdrawal(context, facts, { pull, reviews }),
    readSuccession(context, facts, { pull, approved }),
    ci.state === 'none' ? readHeadPushes(github, pull) : [],
    ci.state === 'green' ? readLanding(context, facts, { pull, ci, reviews, approval }) : undefined,
  ])
  return {
    pull,
    model,
    objectors,
    withdrawal,
    approved,
    succession,
    labelled: base === undefined ? { changedAt: fresh?.updatedAt ?? facts.now } : { base },
    ci,
    startsNoCi: push !== undefined && isActionsBot(push.actor.login),
    landing,
  }
}

export function readPullCi(context: Context, { trigger, known }: GateContext, pull: Pull) {
  const { loop, repo } = trigger
  const wasDraftAt = known?.reason === 'draft' ? Date.parse(known.at) : undefined
  return readCi(context, { loop, repo, sha: pull.head.sha, pull, wasDraftAt })
}

export function mergeMethod({ merge_method: set }: LoopSettings): MethodChoice {
  return { set, preferred: ['squash', 'merge', 'rebase'] }
}

async function readLanding(
  context: Context,
  facts: GateContext,
  green: Pick<Landing, 'pull' | 'ci' | 'reviews' | 'approval'>,
): Promise<QueuedLanding> {
  const { github, repo, config } = context
  const { trigger } = facts
  const base = green.pull.base.ref
  const { status, openPulls, rules } = await github.readLanding({ ...trigger, base })
  const choice = mergeMethod(loopSettings(config, trigger.loop))
  const method = chooseMethod({ name: base, rules }, choice)
  const landing = await settle(context, { ...green, repo, status, rules, choice, method })
  const { pull } = landing

  const listed = openPulls.find(({ number }) => number === pull.number)?.commits ?? []
  const commits =
    listed.length < pull.commitCount
      ? (await github.readPullCommits(trigger)).map(({ sha }) => sha)
      : listed

  // With nothing to update and nothing updated, there are no turns to take.
  const isBehind = mustUpdate({ pull, status })
  const takesTurns =
    isBehind || openPulls.some(({ number, isUpdated }) => isUpdated && number !== pull.number)
  const own = { number: pull.number, base: pull.base.ref, labelledAt: facts.request.at, isBehind }
  const queue = takesTurns ? await readQueue(context) : []
  const first = await findFirst(context, queue, own)
  const isTold = first !== undefined && isToldPosition(context, facts)
  const follows = isTold ? ((await findPrevious(context, queue, own)) ?? first).number : undefined
  const mayGainChecks = isBehind && countUpdates(facts) === 0
  return { ...landing, commits, openPulls, mayGainChecks, waitsFor: first?.number, follows }
}

/** A short wait needs no comment. One that exists is kept true. */
function isToldPosition(context: Context, { entry, known, request, now }: GateContext): boolean {
  const { status } = loopSettings(context.config, entry.loop)
  return known?.notice !== undefined || (status ?? now > request.at + QUIET_WAIT_MS)
}

export function mustUpdate({ pull, status }: Pick<Landing, 'pull' | 'status'>): boolean {
  return pull.mergeState === 'behind' && !status.isMergeQueueEnabled
}

import * as z from 'zod'
import { mergeLabelOf } from '../../config/approval-checks.ts'
import type { LoopSettings } from '../../config/loop-schema.ts'
import { LOOPS } from '../../config/loops.ts'
import { continuesOn, loopSettings } from '../../config/settings.ts'
import type { GitHub, Pull } from '../../core/github.ts'
import { sameRepo } from '../../core/names.ts'
import type { RunResult } from '../../core/runner.ts'
import { quote } from '../../core/text.ts'
import { pass, stop, verdict, type Check, type Notes, type Verdict } from '../../core/verdict.ts'
import type { Context } from '../../engine/context.ts'
import { settle } from '../../engine/end-run.ts'
import type { StepFacts } from '../../engine/facts.ts'
import { moveTo } from '../../engine/transitions.ts'
import { isListening, isPending, listenNotes, stopListening } from '../../journal/entries.ts'
import { followedRule, isCiOnly } from '../../journal/follow-ups.ts'
import { JournalError } from '../../journal/journal.ts'
import { Ledger } from '../../journal/ledger.ts'
import { defineNotes, note } from '../../journal/notes.ts'
import type { Entry } from '../../journal/records.ts'
import type { Wait } from '../../journal/waits.ts'
import type { Part } from '../agent/assignment.ts'
import type { AgentRun } from '../agent/task.ts'
import { mergeNotes } from '../merge/notes.ts'
import { isOwnUpdate, isUpdateAwaited } from '../pull/mergeable.ts'
import { readBranchOwner } from './branch.ts'

const count = z.codec(z.string().regex(/^\d+$/), z.int(), { decode: Number, encode: String })
const watchedSchema = z.object({
  repo: note.text,
  pull: count,
  branch: note.text,
  sha: note.text,
  /** How many follow-up runs it took to get to this commit. */
  fixes: count,
  /** The red results that a new title has answered, if the last fix made no commit. */
  retitled: note.list.optional(),
  /** The merge loop has asked GitHub to merge the base into this commit. */
  isUpdating: note.flag.optional(),
})

/** A commit that the agent has pushed, as its follow-up notes it. */
export type Watched = z.output<typeof watchedSchema>

export function maxFixes({ max_ci_fixes = 0 }: LoopSettings): number {
  return max_ci_fixes
}

/** With neither of these, a repo may have no CI, or a token that cannot read it, and nobody is told. */
export function needsCi(settings: LoopSettings): boolean {
  return maxFixes(settings) > 0 || settings.merge === 'approved'
}

/** The step that owns a commit. It is named after the commit, so there is only one, unless `again` tells two apart. */
export function watchCi(
  { context: { config }, entry }: Pick<AgentRun, 'context' | 'entry'>,
  watched: Watched,
  again = '',
): NonNullable<RunResult['followUp']> {
  const { sha, isUpdating } = watched
  const first = needsCi(loopSettings(config, entry.loop))
    ? noCiYet(watched)
    : awaitingReview({ config, entry }, `${nameOf(watched)} is open.`)
  return {
    name: `ci-${sha}${again}${isUpdating ? '-update' : ''}`,
    purpose: '',
    why: isUpdating ? beingUpdated(watched) : first,
    notes: {
      ...watchedSchema.encode(watched),
      ...listenNotes.write({ listens: !isCiOnly(entry) }),
    },
  }
}

/** The merge loop works only in the repo that has the configuration, so a target's is left out. */
export function mergesOnApproval({ config, entry }: Pick<StepFacts, 'config' | 'entry'>): boolean {
  const isSet = loopSettings(config, entry.loop).merge === 'approved'
  return isSet && entry.target === undefined && !isCiOnly(entry)
}

/** How a person merges a pull request that an approval does not merge. */
export function mergeAdvice({ config, entry }: Pick<StepFacts, 'config' | 'entry'>): string {
  const label = entry.target === undefined ? mergeLabelOf(config) : undefined
  return label ? `Merge it, or apply ${quote(label)} to it.` : 'Merge it.'
}

export function awaitingReview(
  { config, entry }: Pick<StepFacts, 'config' | 'entry'>,
  message: string,
): Verdict {
  const settings = loopSettings(config, entry.loop)
  const next = [
    'Review it.',
    !isCiOnly(entry) &&
      continuesOn(settings, 'review') &&
      'A request for changes starts a revision.',
    mergesOnApproval({ config, entry }) && 'An approval merges it.',
  ]
  return verdict('awaiting-review', message, next.filter(Boolean).join(' '))
}

export function isPullStep(entry: Entry): boolean {
  return followedRule(entry) !== undefined && ciNotes.read(entry).sha !== undefined
}

export function noCiYet(watched: Watched): Verdict {
  const message = `CI has yet to report on ${nameOf(watched)}${afterFixes(watched)}.`
  return verdict('ci-missing', message, 'Nothing to do: it goes on when CI has finished.')
}

export function afterFixes({ fixes }: Watched): string {
  return fixes === 0 ? '' : `, after ${fixes} ${fixes === 1 ? 'fix' : 'fixes'}`
}

export function watchedOf({ notes }: { notes: Notes }): Watched {
  const { data } = watchedSchema.safeParse(notes)
  if (!data) throw new JournalError('The follow-up does not say which commit it is for.')
  return data
}

export function nameOf({ repo, pull }: Watched): string {
  return `${repo}#${pull}`
}

export type PullState = { pull: Pull; head: string | undefined }

/** The head is read off the branch, since a pull request shows a push a little later. */
export async function readWatched(github: GitHub, { repo, pull: number, branch }: Watched) {
  const [pull, { sha: head }] = await Promise.all([
    github.readPull({ repo, number }),
    github.readBranchUse(repo, branch),
  ])
  return { pull, head }
}

/** Why the pull request is no longer the agent's to fix. */
export function findEnd({ pull, head }: PullState, watched: Watched): Verdict | undefined {
  const name = nameOf(watched)
  if (pull.state === 'merged') return verdict('merged', `${name} is merged.`)
  if (pull.state === 'closed') return verdict('rejected', `${name} was closed, and not merged.`)
  if (pull.isDraft) return verdict('taken-over', `${name} is a draft now.`)
  return head === watched.sha ? undefined : takenOver(watched)
}

export function takenOver(watched: Watched): Verdict {
  return verdict(
    'taken-over',
    `${nameOf(watched)} has had a push from someone else, so its branch is theirs now.`,
  )
}

export const ciNotes = defineNotes({
  sha: note.text,
  isUpdating: note.flag,
  awaitedBase: note.list,
  /** The red results that a person was asked to run again. */
  outages: note.list,
})

/** A follow-up waits for CI on its commit, and on the base where that must show whose fault it is. */
export function awaitedCommits(entry: Entry): Wait[] {
  const { sha, isUpdating, awaitedBase = [] } = followedRule(entry) ? ciNotes.read(entry) : {}
  // GitHub does not say which commit an update is going to make.
  if (isUpdating) return [{ on: 'commit' }]
  const ofBase = entry.state === 'waiting' ? awaitedBase : []
  return sha ? [sha, ...ofBase].map((one) => ({ on: 'commit', sha: one })) : []
}

const PUSHED_ON = verdict('superseded', 'The router has pushed to the branch, and follows that CI.')

/**
 * The router's own push is no person's, so CI is followed on from it. `reworked` is the commit of a
 * rework, which has the cap afresh. Without it, the merge loop is about to update the branch.
 */
export async function followOwnPush(context: Context, part: Part, reworked?: string) {
  const work = await readBranchOwner(context, part.branch)
  const last = work?.ledger.entries.findLast(
    (entry) => entry.loop === LOOPS.issue || (entry.loop === LOOPS.sweep && entry.label !== ''),
  )
  const watched = last && isPullStep(last) && watchedOf(last)
  if (!work || !last || !watched) return
  if (!(await isFollowed(context, watched, { sha: part.start, base: part.base }))) return
  const next = reworked
    ? { sha: reworked, fixes: 0, isUpdating: undefined }
    : { sha: part.start, isUpdating: true }
  const followUp = watchCi({ context, entry: last }, { ...watched, ...next, retitled: undefined })
  await work.ledger.amend(last.request, (entry) => {
    // Nobody asks for an update, so it does not bring back what has stopped.
    const hasStopped =
      entry.state === 'taken-up' || (entry.state === 'handed-over' && !isListening(entry))
    if (reworked ? entry.reason === 'cancelled' : hasStopped) return undefined
    const isReplaced = isPending(entry) && !entry.request.startsWith(followUp.name)
    const move = { why: PUSHED_ON, now: context.clock.now() }
    return { entry: isReplaced ? moveTo(entry, 'taken-up', move) : stopListening(entry), followUp }
  })
  await settle(context, work)
}

/** Whether a head is the watched commit, or the update of it that the router asked for. */
async function isFollowed(context: Context, watched: Watched, head: { sha: string; base: string }) {
  if (head.sha === watched.sha) return true
  const isAsked = watched.isUpdating === true || (await hasMergeLoopUpdated(context, watched))
  return isAsked && isOwnUpdate(context, head, watched.sha)
}

/** It may have done so before the run's end was recorded, when there was no step to tell. */
async function hasMergeLoopUpdated(
  context: Context,
  { repo, pull, sha }: Watched,
): Promise<boolean> {
  if (!sameRepo(repo, context.repo)) return false
  const { entries } = await Ledger.open(context, String(pull))
  return entries.some((entry) => mergeNotes.read(entry).updating === sha)
}

function beingUpdated(watched: Watched): Verdict {
  return verdict('branch-updating', `${nameOf(watched)} is being brought up to date with its base.`)
}

/** Waits for the update that was asked for, and notes the commit that is watched from then on. */
export async function readUpdateGate(
  context: Context,
  facts: StepFacts,
  { pull, head = '' }: PullState,
): Promise<Check> {
  const watched = watchedOf(facts)
  if (head === watched.sha && isUpdateAwaited(facts)) return stop('update', beingUpdated(watched))
  const isOwn = head && (await isFollowed(context, watched, { sha: head, base: pull.base.ref }))
  const sha = isOwn ? head : watched.sha
  return pass('update', `CI is followed on ${sha}.`, ciNotes.write({ sha, isUpdating: false }))
}

import type { LoopSettings } from '../../config/loop-schema.ts'
import { LOOPS } from '../../config/loops.ts'
import { loopSettings } from '../../config/settings.ts'
import { sha256 } from '../../core/digest.ts'
import { sameRepo } from '../../core/names.ts'
import { CLOSE_ISSUES, READ_CI } from '../../core/permissions.ts'
import { kindOf } from '../../core/reasons.ts'
import { BUILTIN, type RunResult } from '../../core/runner.ts'
import type { Subject } from '../../core/subject.ts'
import { quote, titleText } from '../../core/text.ts'
import { pass, stop, verdict, type Check } from '../../core/verdict.ts'
import { builtinOf, type Context, type RepoContext } from '../../engine/context.ts'
import type { GateContext } from '../../engine/facts.ts'
import { plainCode, type Brief, type LoopDefinition, type StepPlan } from '../../engine/loop.ts'
import { outdatedNotice } from '../../engine/transitions.ts'
import type { Entry } from '../../journal/records.ts'
import { readBranchModel, type BranchModel } from '../branches.ts'
import { followOwnPush } from '../issue/ci-watch.ts'
import { handPortOver } from '../port/hand-over.ts'
import { land, leaveMergeQueue, takeLastLook, type Landing } from '../pull/land.ts'
import { mustUpdate, readMergeFacts, readPullCi } from './facts.ts'
import { mergeCiGate, mergeGates, shortSha, withNotice } from './gates.ts'
import { mergeNotes } from './notes.ts'
import { afterMerge, issueKey, issuesToClose, readPortsPending } from './post-merge.ts'
import { readPositions } from './queue.ts'
import { surveyQueue } from './survey.ts'
import { noteUpdate } from './updates.ts'
import {
  advanceAfterLabel,
  advanceAfterPass,
  advanceOnHead,
  isAtMergeLimit,
  MAX_MERGES,
} from './walk.ts'

export const mergeLoop: LoopDefinition = {
  name: LOOPS.merge,
  accepts: { kind: 'pull' },
  endsVisibly: true,
  needs: (settings) => ({ permissions: [...READ_CI, CLOSE_ISSUES], awaitsCi: awaitsCi(settings) }),
  brief,
  builtin: {
    pin,
    plan: (context, facts) =>
      facts.subject.state === 'merged' ? planPostMerge(context, facts) : planMerge(context, facts),
    withdraw: withdrawMerge,
    isOwnChange: ({ state }, entry) =>
      state === 'merged' && Boolean(mergeNotes.read(entry).landing),
  },
  queue: {
    onLabel: advanceAfterLabel,
    onCommit: advanceOnHead,
    afterPass: advanceAfterPass,
    positions: async (context) =>
      builtinOf(context, LOOPS.merge) ? readPositions(context) : new Map(),
  },
  survey: {
    covers: (reason) => kindOf({ reason }).wait === 'change',
    read: async (context, waiting) =>
      awaitsCi(loopSettings(context.config, LOOPS.merge))
        ? surveyQueue(context, waiting)
        : new Map(),
  },
}

async function brief(context: Context, facts: GateContext, label: string): Promise<Brief> {
  const instructions = [
    'Merge it only if nothing was pushed after approved_at, every check is green and no request for changes stands. Pin the merge to that commit.',
    `If it cannot land as it is, say why in one comment and remove ${label}.`,
  ]
  if (builtinOf(context, LOOPS.merge)) return { instructions }
  const [checks, lastLine] = await Promise.all([
    readCiChecks(context, facts),
    handPortOver(context, facts),
  ])
  return { instructions, checks, lastLine }
}

function awaitsCi({ runner, wait_for_ci }: LoopSettings): boolean {
  return runner === BUILTIN || wait_for_ci === true
}

/** Only the payload knows for certain what was labelled, so that is noted before anything waits. */
async function pin(_context: RepoContext, facts: GateContext): Promise<Check> {
  const { headSha: head, baseRef: base, text } = facts.trigger.event ?? {}
  const noted = mergeNotes.read(facts)
  const notes = {
    closes: noted.closes ?? issuesToClose(facts).map(issueKey),
    // An earlier request's merge may still land, and the steps after it are then this one's.
    ...(facts.entries.some((entry) => mergeNotes.read(entry).landing) && { landing: true }),
  }
  // A wake-up may have worked out the head, and only the payload has the base.
  const isNews = noted.head === undefined || (noted.head === head && noted.base === undefined)
  if (isNews && head !== undefined && base !== undefined) {
    const evidence = `The label was put on ${shortSha(head)}.`
    const title = text ? await sha256(text.title) : ''
    return pass('pin', evidence, mergeNotes.write({ head, base, title, ...notes }))
  }
  const approved = noted.head ? shortSha(noted.head) : 'not noted yet'
  return pass('pin', `The commit on record is ${approved}.`, mergeNotes.write(notes))
}

async function planMerge(context: Context, facts: GateContext): Promise<StepPlan> {
  if (isAtMergeLimit(context)) {
    const why = verdict('merge-limit', `This run has merged ${MAX_MERGES} already.`)
    return { checks: [stop('limit', why)] }
  }
  const merge = await readMergeFacts(context, facts)
  const { landing, model } = merge
  const checks = mergeGates(facts, merge)
  if (!landing) return { checks }
  return {
    checks,
    executor: plainCode(() => mergeOrUpdate(context, facts, { ...landing, model })),
    ifUnstarted: mergeNotes.write({ updating: mergeNotes.read(facts).updating ?? '' }),
    lastLook: () => takeLastLook(context, landing),
  }
}

/** An agent that is started while CI runs can only wait, and is paid for that. */
async function readCiChecks(context: Context, facts: GateContext): Promise<Check[]> {
  const { trigger } = facts
  if (!loopSettings(context.config, trigger.loop).wait_for_ci) return []
  const pull = await context.github.readPull(trigger)
  return [mergeCiGate(facts, await readPullCi(context, facts, pull))]
}

/** We merged it, or queued it, and have yet to finish what follows. */
async function planPostMerge(context: Context, facts: GateContext): Promise<StepPlan> {
  const pull = await context.github.readPull(facts.trigger)
  const model = await readBranchModel(context, context.repo)
  const executor = plainCode(() => afterMerge(context, facts, { pull, model }))
  if (!mergeNotes.read(facts).tidied) return { checks: [], executor }

  const pending = await readPortsPending(context.github, facts, { pull, model })
  const check = pending ? stop('ports', pending) : pass('ports', 'Its last port has landed.')
  return { checks: [check], executor }
}

/** Lands it, or brings it up to date first, and says what that means for the request. */
async function mergeOrUpdate(
  context: Context,
  facts: GateContext,
  landing: Landing & { model: BranchModel },
): Promise<RunResult> {
  const { base, head } = landing.pull
  const how = { title: await safeTitle(facts), updatesOnly: mustUpdate(landing) }
  // This comes first, so that a job that dies leaves no update whose CI nothing follows.
  if (how.updatesOnly && sameRepo(head.repo ?? '', context.repo)) {
    await followOwnPush(context, { branch: head.ref, base: base.ref, start: head.sha })
  }
  const landed = await land(context, landing, how)
  switch (landed.result) {
    case 'merged':
      return afterMerge(context, facts, landing)
    case 'queued':
      return {
        ...verdict('in-merge-queue', 'It has joined the merge queue.'),
        notes: mergeNotes.write({ enqueued: head.sha }),
      }
    case 'updating': {
      const message = `${quote(base.ref)} takes only up-to-date branches, so this one is being updated.`
      const { blocked, unmade } = mergeNotes.read(facts)
      const isRetry = facts.known?.reason === 'outrun' || [blocked, unmade].includes(head.sha)
      return {
        ...verdict('branch-updating', message),
        // What the comment says holds until this try shows otherwise, and nobody need hear it twice.
        notice: isRetry ? undefined : outdatedNotice(facts.known),
        notes: noteUpdate(facts, head.sha, context.clock.now()),
      }
    }
    case 'stopped': {
      // Forget a refused update, or someone else's update would be taken for ours.
      const notes = mergeNotes.write({ updating: mergeNotes.read(facts).updating ?? '' })
      return { ...withNotice(facts, landed.why), ...(landed.isRefused && { notes }) }
    }
  }
}

/** GitHub makes the title the commit's. One from after the label must skip no CI and close nothing. */
async function safeTitle(facts: GateContext): Promise<string | undefined> {
  const { title, number } = facts.subject
  const isApproved = mergeNotes.read(facts).title === (await sha256(title))
  return isApproved || titleText(title) === title ? undefined : `${titleText(title)} (#${number})`
}

async function withdrawMerge(
  context: RepoContext,
  pull: Subject,
  dropped: Entry[],
): Promise<boolean> {
  const mayBeQueued =
    pull.state !== 'merged' && dropped.some((entry) => mergeNotes.read(entry).landing)
  return !mayBeQueued || !(await leaveMergeQueue(context, pull)).isMerged
}

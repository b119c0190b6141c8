import { loopSettings } from '../../config/settings.ts'
import { fetchCommit, FULL_DEPTH } from '../../core/git.ts'
import { kindOf } from '../../core/reasons.ts'
import { fill, type RunResult } from '../../core/runner.ts'
import type { Subject } from '../../core/subject.ts'
import { MINUTE_MS } from '../../core/time.ts'
import { writeComment } from '../../engine/comments.ts'
import { JournalError } from '../../journal/journal.ts'
import type { AgentRun, PushResult, Task } from '../agent/task.ts'
import { NO_PATCH } from '../agent/work-folder.ts'
import { runOrNoteFailure, type Workspace } from '../agent/workspace.ts'
import { hasVersion, isBumped } from './bump.ts'
import { readManifests } from './manifests.ts'
import { deleteBranchAt, stepDone, type Target } from './release.ts'

export const PREPARE_TIMEOUT_MS = 30 * MINUTE_MS

/** `prepare` runs where an agent would, and its patch becomes the release branch. */
export const prepareTask: Task<Subject> = {
  instructions: '',
  program: { timeoutMs: PREPARE_TIMEOUT_MS, run: runPrepare },
  readText: (run) => Promise.resolve({ text: askedOf(run).tag }),
  /** A changelog is made from the history and its tags, and `npm version` commits. */
  async setUp({ assignment }, clone, start) {
    await clone.git(['fetch', '--quiet', '--tags', `--depth=${FULL_DEPTH}`, 'origin'])
    await fetchCommit(clone, start, FULL_DEPTH)
    await clone.git(['checkout', '--quiet', '-B', assignment.parts[0]?.base ?? '', start])
    return []
  },
  commitTitle: (_issue, _part, run) => `Release ${askedOf(run).tag}`,
  async conclude(run, issue, [work]) {
    const unneeded = await dropIfUnneeded(run, work)
    if (unneeded) return unneeded
    // A step that is done gets no comment of its own.
    if ('sha' in work && work.remarks?.length) {
      const paragraphs = [
        `I ran \`prepare\`, and committed its changes as ${work.sha}.`,
        ...work.remarks,
      ]
      await writeComment(run.context.github, issue, {
        topic: `${run.entry.loop}:prepared`,
        paragraphs,
      })
    }
    return resultOf(run, work)
  },
}

function askedOf({ assignment }: AgentRun) {
  if (!assignment.release) throw new JournalError('The claim does not say what is to be released.')
  return assignment.release
}

async function runPrepare(workspace: Workspace) {
  const { run, checkout, signal } = workspace
  const { prepare = [] } = loopSettings(run.context.config, run.entry.loop)
  const argv = prepare.map((argument) => fill(argument, askedOf(run)))
  const program = { argv, cwd: checkout.folder, stdin: '', timeoutMs: PREPARE_TIMEOUT_MS, signal }
  const hasPassed = await runOrNoteFailure(workspace, 'prepare', program)
  const tree = await checkout.snapshot()
  if (signal.aborted) return { ending: 'stopped', tree } as const
  return { ending: hasPassed ? 'ready' : 'prepare-failed', tree } as const
}

function targetOf(run: AgentRun): Target {
  const {
    context: { github, config },
    assignment: { repo },
    entry,
  } = run
  const { tag, version, path } = askedOf(run)
  const [prefix, settings] = [tag.slice(0, -version.length), loopSettings(config, entry.loop)]
  return { github, repo, prefix, version, settings, path: path === '.' ? '' : path }
}

/**
 * On a commit that has the version already, a program that bumps either fails or goes past it. One
 * that only writes a changelog does neither, so `prepare` is still run.
 */
async function dropIfUnneeded(run: AgentRun, work: PushResult): Promise<RunResult | undefined> {
  const target = targetOf(run)
  const { version, settings } = target
  const { start, branch } = work.part
  const sha = 'sha' in work ? work.sha : undefined
  const isAmiss = sha
    ? !(await readManifests(target, sha)).some((one) => hasVersion(one, version, settings))
    : work.ending === 'prepare-failed'
  if (!isAmiss || !(await isBumped(target, start))) return undefined
  await deleteBranchAt(target, branch, sha)
  const fate = sha
    ? 'would have set another version'
    : 'failed, as it may when nothing is left to bump'
  const unprepared = `That commit had the version ${version} already, so it is released as it was. \`prepare\` ${fate}.`
  return stepDone(unprepared, { cut: start, unprepared })
}

function resultOf({ context }: AgentRun, work: PushResult): RunResult {
  if ('sha' in work) return stepDone(`\`prepare\` has made ${work.sha}.`, { cut: work.sha })
  const { why, part } = work
  if (why === NO_PATCH['no-change']) {
    return stepDone('`prepare` changed nothing.', { cut: part.start })
  }
  const labels = { add: [context.config.labels.release_blocked] }
  return kindOf(why).result === 'needs-person' ? { ...why, notice: { ...why.notice, labels } } : why
}

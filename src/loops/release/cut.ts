import { sha256 } from '../../core/digest.ts'
import type { NewPull } from '../../core/github.ts'
import type { RunResult } from '../../core/runner.ts'
import { hasLabel, type Subject } from '../../core/subject.ts'
import { joinParagraphs, quote } from '../../core/text.ts'
import { isoTime } from '../../core/time.ts'
import { pass, verdict } from '../../core/verdict.ts'
import { writeComment } from '../../engine/comments.ts'
import type { RepoContext } from '../../engine/context.ts'
import type { StepPlan } from '../../engine/loop.ts'
import type { Entry } from '../../journal/records.ts'
import { planAgentRun } from '../agent/runner.ts'
import { leaveMergeQueue } from '../pull/land.ts'
import { phaseOf } from './phase.ts'
import { prepareTask } from './prepare.ts'
import {
  act,
  block,
  deleteBranchAt,
  findOpenPull,
  otherOwner,
  releaseBranch,
  stampFor,
  stepDone,
  type Release,
} from './release.ts'

/** Makes the release branch, and opens its pull request. */
export async function planCut(release: Release<'prepare' | 'open'>): Promise<StepPlan> {
  const { context, facts, repo, version, tag, name, path, step } = release
  const { commit, source, base, leftover } = step
  const branch = releaseBranch(tag)
  const open = await findOpenPull(release, branch)
  if (open && !open.body.includes(stampFor(facts.trigger))) {
    const message = `${repo}#${open.number} is releasing it already, for ${otherOwner(release, open.body) ?? 'someone else'}.`
    const next = 'Let that one finish. Or close it, and apply the label again.'
    return { checks: [block(release, 'cut', verdict('already-released', message, next))] }
  }
  // No branch is ever forced. Deleting the old one closes its pull request too.
  async function deleteLeftover() {
    await deleteBranchAt(release, branch, leftover)
    // What was cut for an earlier title, and refused before it had a pull request.
    for (const phase of facts.entries.map(phaseOf)) {
      if (phase?.name !== 'open' || !phase.tag || phase.tag === tag) continue
      await deleteBranchAt(release, releaseBranch(phase.tag), phase.cut)
    }
  }
  if (step.name === 'prepare') {
    const assignment = {
      repo,
      parts: [{ branch, base: source, start: commit }],
      digest: await sha256(tag),
      release: { version, tag, package: name, path: path || '.' },
    }
    const task = { ...prepareTask, prepare: deleteLeftover }
    const checks = [pass('cut', `\`prepare\` is to run on ${commit}.`)]
    return planAgentRun(context, facts, { task, assignment, checks })
  }

  const { cut } = step
  async function openPull(): Promise<RunResult> {
    if (leftover !== cut) await deleteLeftover()
    const body = `${facts.trigger.repo}#${facts.trigger.number} asks for this release. The router merges it when its CI is green, and tags it. A push to this branch stops that, until the issue is labelled again.`
    const pull = await ensurePull(release, cut, {
      head: branch,
      base,
      title: `Release ${tag}`,
      body,
    })
    const openedAt = isoTime(context.clock.now())
    return stepDone(`${repo}#${pull} is open.`, { cut, pull: String(pull), openedAt })
  }
  const check = pass('cut', `A pull request into ${quote(base)} is to be opened from ${cut}.`)
  return { checks: [check], executor: act(release, openPull) }
}

/** Creates a branch and its pull request, or finds them. It resolves to the number. */
export async function ensurePull(release: Release, sha: string, pull: NewPull): Promise<number> {
  const { github, facts, repo } = release
  if (!(await github.readBranchUse(repo, pull.head)).sha) {
    await github.createRef(repo, { ref: `refs/heads/${pull.head}`, sha })
  }
  const body = joinParagraphs([pull.body, stampFor(facts.trigger)])
  const open = await findOpenPull(release, pull.head)
  return (open ?? (await github.openPull(repo, { ...pull, body }))).number
}

/**
 * A release that nobody asks for any more leaves no pull request open. One that was refused keeps
 * it, since applying the label again goes on from there.
 */
export async function withdrawRelease(context: RepoContext, issue: Subject, dropped: Entry[]) {
  const { github } = context
  for (const entry of dropped) {
    const phase = phaseOf(entry)
    if (!phase?.tag || 'sha' in phase) continue
    // It is found by its branch, as a job may have died before it could note the number.
    const repo = entry.target ?? context.repo
    const branch = releaseBranch(phase.tag)
    const open = await findOpenPull({ github, repo }, branch)
    if (!open?.body.includes(stampFor(issue))) continue
    const ref = { repo, number: open.number }
    if (phase.claimed.merge && (await leaveMergeQueue(context, ref)).isMerged) continue

    const now = await github.readSubject(issue)
    if (now?.state === 'open' && hasLabel(now, entry.label)) continue
    const paragraphs = [
      `I'm closing this, as ${issue.repo}#${issue.number} no longer asks for this release. To have me cut it anew, apply the label there again.`,
    ]
    await writeComment(github, ref, { topic: `${entry.loop}:withdrawn`, paragraphs })
    await github.closePull(ref)
    if ('cut' in phase) await deleteBranchAt({ github, repo }, branch, phase.cut)
  }
  return true
}

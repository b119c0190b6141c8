import { sha256 } from '../../core/digest.ts'
import { commitTree, fetchCommit, type Git } from '../../core/git.ts'
import { codeBlock } from '../../core/run-report.ts'
import { cut, joinParagraphs } from '../../core/text.ts'
import { scratchPrefix } from '../../journal/scratch.ts'
import { listScratch } from '../commits.ts'
import type { Part } from './assignment.ts'
import { UNFINISHED_TRAILER, type AgentRun } from './task.ts'

// Work that may not go onto its branch waits at a ref that is no branch. There it starts no CI and
// cannot be merged, and the next run on that branch finds it, whichever loop that run is of.
// That is unfinished work on a port or an open pull request, work that a moved branch or a rule kept
// from being pushed, and the rest of a patch that changes a protected path.

const MAX_DIFF = 50_000

async function folderOf({ branch }: Part): Promise<string> {
  return `${scratchPrefix('unfinished')}${(await sha256(branch)).slice(0, 16)}/`
}

/** Says what the work began from. */
function trailerFor({ start, merge }: Part): string {
  return `${UNFINISHED_TRAILER}: ${start}+${merge ?? ''}`
}

/** Takes the place of what was kept for the branch before. Resolves to the ref. */
export async function keepWork(
  run: AgentRun,
  clone: Git,
  { part, given, tree }: { part: Part; given: string; tree: string },
): Promise<string> {
  const { start, merge } = part
  const parent = merge
    ? await commitTree(clone, { tree: given, parents: [start, merge], message: 'Begin the merge' })
    : start
  const message = joinParagraphs([`Unfinished work on ${part.branch}`, trailerFor(part)])
  const sha = await commitTree(clone, { tree, parents: [parent], message })
  const ref = `${await folderOf(part)}${run.context.clock.now()}`
  await clone.git(['push', '--quiet', 'origin', `+${sha}:${ref}`])
  await dropKeptWork(run, clone, { part, except: ref })
  return ref
}

export async function dropKeptWork(
  run: AgentRun,
  clone: Git,
  { part, except }: { part: Part; except?: string },
): Promise<void> {
  for (const { ref } of await listKept(run, clone, part)) {
    if (ref !== except) await run.context.github.deleteRef(run.assignment.repo, ref)
  }
}

/** A program's work costs nothing, so it starts afresh. */
async function listKept({ task }: AgentRun, clone: Git, part: Part) {
  return task.program ? [] : listScratch(clone, await folderOf(part))
}

/**
 * The tree to go on from. If the branch or its base has moved since, the work may be wrong or
 * needless by now, so the agent gets it only as a text for its task file.
 */
export async function readKeptWork(
  run: AgentRun,
  clone: Git,
  part: Part,
): Promise<{ tree?: string; text?: string }> {
  const { sha } = (await listKept(run, clone, part)).at(-1) ?? {}
  if (sha === undefined) return {}
  await fetchCommit(clone, sha, 2)
  const [tree, ...message] = (await clone.git(['log', '-1', '--format=%T%n%B', sha])).split('\n')
  if (message.includes(trailerFor(part))) return { tree }
  const diff = await clone.git(['diff-tree', '--patch', '--irreversible-delete', `${sha}^`, sha])
  const text = joinParagraphs([
    '## Unfinished work of an earlier run',
    `It was made on an older commit, and is not in the checkout. Take what is still of use. \`git show ${sha}\` has all of it.`,
    codeBlock(cut(diff, MAX_DIFF), 'diff'),
  ])
  return { text }
}

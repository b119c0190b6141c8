import { GitHubError } from '../core/errors.ts'
import { commitTree, pushCommit, type Git } from '../core/git.ts'
import type { Identity, TreeEntry } from '../core/github.ts'
import { WORKFLOWS_FOLDER } from '../core/names.ts'
import { commitText, markdownText, quote } from '../core/text.ts'
import { SECOND_MS } from '../core/time.ts'
import type { RepoContext } from '../engine/context.ts'
import { isExpired, scratchPrefix } from '../journal/scratch.ts'

// Every commit of the router's own reaches a branch through this file. GitHub signs nothing that
// comes by `git push`, so it is asked to make the commit itself, from files that git has uploaded.

/** `date` is in git's raw form, such as `1700000000 +0100`. */
type Dated = Identity & { date: string }

/** A commit that is to be made from a tree in the clone. */
export interface Draft {
  tree: string
  message: string
  /** Its second parent. */
  merge?: string
  /** Who wrote it, if that is not the router. */
  author?: Dated
}

interface Target {
  repo: string
  branch: string
  /** What the branch is to be merged into. */
  base: string
}

interface Push extends Target {
  /** The first commit's parent. */
  start: string
  /** The branch does not exist yet. */
  isNew: boolean
  /** Oldest first. */
  commits: Draft[]
}

export interface Pushed {
  sha: string
  /** What to tell people, as Markdown, if GitHub does not show the commit as verified. */
  unverified?: string
}

/**
 * The branch moves once, to the last commit, and never with force. So a job that dies has either
 * pushed all of the commits or none.
 */
export async function pushCommits(context: RepoContext, clone: Git, asked: Push): Promise<Pushed> {
  const { github, config, clock } = context
  const { repo, branch, isNew } = asked
  const signer = config.overlay.sign_off ? await readIdentity(context, clone, asked) : undefined
  const push = { ...asked, signer }
  const { sha: signed, author } = await makeSigned(context, clone, push)
  if (signed) {
    await github.advanceBranch(repo, { branch, sha: signed, isNew })
    return { sha: signed }
  }
  const self = author ?? signer ?? (await readIdentity(context, clone, push))
  const date = `${Math.floor(clock.now() / SECOND_MS)} +0000`
  const sha = await makeUnsigned(clone, push, { ...self, date })
  await pushCommit(clone, sha, branch)
  return { sha, unverified: await describeUnverified(context, push) }
}

/** For a commit that is on its branch already. */
export async function readPushed(context: RepoContext, target: Target, sha: string) {
  const { isVerified } = await context.github.readCommit(target.repo, sha)
  return isVerified ? { sha } : { sha, unverified: await describeUnverified(context, target) }
}

/** The name and address that GitHub gives the token's commits, from a commit that no ref will hold. */
async function readIdentity({ github }: RepoContext, clone: Git, { repo, start }: Push) {
  const commit = { message: 'Who is the author?', tree: await treeOf(clone, start), parents: [] }
  return (await github.createCommit(repo, commit)).author
}

type SignedOffPush = Push & { signer: Identity | undefined }

/**
 * It has no `sha` if GitHub does not sign, as for a person's token or on an Enterprise Server without
 * web commit signing. Nor if it cannot make these very trees, as with a file name that is not UTF-8.
 * A signed commit's author is the token, so whoever wrote it becomes a co-author.
 */
async function makeSigned(
  context: RepoContext,
  clone: Git,
  push: SignedOffPush,
): Promise<{ sha?: string; author?: Identity }> {
  const { github, clock } = context
  const { repo, start, commits, signer } = push
  if (repo !== context.repo) await removeLeftUploads(context, clone, repo)
  const upload = `${scratchPrefix('upload')}${commits.at(-1)?.tree}/${clock.now()}`
  try {
    await clone.git(['push', '--quiet', 'origin', `+${await holdTrees(clone, push)}:${upload}`])
    let [sha, previous] = [start, start]
    for (const { tree, merge, message, author } of commits) {
      const { base, entries } = await fewestChanges(clone, parentsOf(previous, merge), tree)
      if ((await github.createTree(repo, base, entries)) !== tree) return {}
      const trailers = { 'Co-authored-by': author, 'Signed-off-by': signer }
      const made = await github.createCommit(repo, {
        message: await withTrailers(clone, message, trailers),
        tree,
        parents: parentsOf(sha, merge),
      })
      if (!made.isVerified) return { author: made.author }
      sha = made.sha
      previous = tree
    }
    return { sha }
  } catch (error) {
    // Git may take what the API refuses, such as a workflow that a merge brings.
    if (error instanceof GitHubError && error.rejected && error.reason !== 'rate-limited') return {}
    throw error
  } finally {
    // If this fails too, reconcile removes it.
    await github.deleteRef(repo, upload).catch(() => {})
  }
}

/** Reconcile does this in its own repo, and does not look at a target's refs. */
async function removeLeftUploads({ github, clock }: RepoContext, clone: Git, repo: string) {
  for (const { ref, at } of await listScratch(clone, scratchPrefix('upload'))) {
    if (isExpired('upload', { at, now: clock.now() })) await github.deleteRef(repo, ref)
  }
}

/** The scratch refs that start in this way, oldest first. */
export async function listScratch({ git }: Git, prefix: string) {
  const listed = await git(['ls-remote', 'origin', `${prefix}*`])
  return Array.from(listed.matchAll(/^(\w+)\t(\S+\/(\d+))$/gm), ([, sha = '', ref = '', at]) => ({
    sha,
    ref,
    at: Number(at),
  })).toSorted((a, b) => a.at - b.at)
}

/** Commits that only serve to upload the trees. */
async function holdTrees(clone: Git, { start, commits }: Push): Promise<string> {
  let sha = start
  for (const { tree, merge } of commits) {
    sha = await commitTree(clone, { tree, parents: parentsOf(sha, merge), message: 'Upload' })
  }
  return sha
}

/** With no signature to gain, a commit keeps its first author. */
async function makeUnsigned(clone: Git, push: SignedOffPush, committer: Dated): Promise<string> {
  const line = ({ name, email, date }: Dated) =>
    `${name.replaceAll(/[<>\n]/g, '')} <${email}> ${date}`
  let sha = push.start
  for (const { tree, merge, message, author = committer } of push.commits) {
    const lines = [
      `tree ${tree}`,
      ...parentsOf(sha, merge).map((parent) => `parent ${parent}`),
      `author ${line(author)}`,
      `committer ${line(committer)}`,
      '',
      await withTrailers(clone, message, { 'Signed-off-by': push.signer }),
    ]
    sha = await clone.git(['hash-object', '-t', 'commit', '-w', '--stdin'], `${lines.join('\n')}\n`)
  }
  return sha
}

function parentsOf(first: string, merge: string | undefined): string[] {
  return merge ? [first, merge] : [first]
}

function treeOf({ git }: Git, name: string): Promise<string> {
  return git(['rev-parse', `${name}^{tree}`])
}

/** From which parent's tree to build. Naming a workflow takes a permission that the token may lack. */
async function fewestChanges(clone: Git, parents: string[], tree: string) {
  const ways = await Promise.all(
    parents.map(async (parent) => {
      const base = await treeOf(clone, parent)
      const entries = await readChanges(clone, base, tree)
      const hasWorkflow = entries.some(({ path }) => path.startsWith(`${WORKFLOWS_FOLDER}/`))
      return { base, entries, cost: hasWorkflow ? Infinity : entries.length }
    }),
  )
  return ways.reduce((best, way) => (way.cost < best.cost ? way : best))
}

/** Removals come first, since a file may take a folder's place. */
async function readChanges({ git }: Git, from: string, to: string): Promise<TreeEntry[]> {
  const diff = await git(['diff-tree', '-r', '-z', '--no-renames', from, to])
  const entries = Array.from(
    diff.matchAll(/:(\d+) (\d+) \w+ (\w+) (\w)\0([^\0]*)\0/g),
    ([, oldMode = '', mode = '', sha = '', status, path = '']) =>
      status === 'D' ? { path, mode: oldMode, sha: null } : { path, mode, sha },
  )
  return entries.toSorted((a, b) => Number(a.sha !== null) - Number(b.sha !== null))
}

async function withTrailers(
  { git }: Git,
  message: string,
  people: Record<string, Identity | undefined>,
): Promise<string> {
  const trailers = Object.entries(people).flatMap(([key, who]) =>
    who ? `--trailer=${key}: ${commitText(`${who.name} <${who.email}>`)}` : [],
  )
  if (trailers.length === 0) return message
  const options = ['--no-divider', '--if-exists=addIfDifferent']
  return git(['interpret-trailers', ...options, ...trailers], `${message}\n`)
}

async function describeUnverified({ github }: RepoContext, { repo, base }: Target) {
  const said = 'GitHub does not show this commit as verified.'
  if (!(await github.readBranchRules(repo, base)).requiresSignatures) return said
  const rule = markdownText(`${quote(base)} takes only signed commits`)
  return `**${said} ${rule}, so this cannot merge until someone signs it.** GitHub signs only for an App's token and for \`GITHUB_TOKEN\`, and the Action's \`mode: doctor\` tries whether it does so here.`
}

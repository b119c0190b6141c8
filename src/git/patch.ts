import { fetchCommit, splitOutput, type Git } from './git.ts'

/** How many commits others may push on top of ours before we no longer find it. */
const SEARCH_DEPTH = 30

/** Fetches a commit with its recent history, and finds the one whose message has this line. */
export async function findCommit(
  clone: Git,
  head: string,
  line: string,
): Promise<string | undefined> {
  await fetchCommit(clone, head, SEARCH_DEPTH)
  return (await clone.git(['log', '-1', '--format=%H', '-F', `--grep=${line}`, head])) || undefined
}

/** Applies a patch to the index alone, so none of it becomes a file. A rename lists both names. */
export async function applyPatch(
  { git }: Git,
  parent: string,
  patch: Uint8Array,
): Promise<{ tree: string; paths: string[] }> {
  await git(['read-tree', parent])
  if (patch.length > 0) await git(['apply', '--cached', '--whitespace=nowarn'], patch)
  const tree = await git(['write-tree'])
  const names = await git(['diff-tree', '-r', '-z', '--no-renames', '--name-only', parent, tree])
  return { tree, paths: splitOutput(names) }
}

interface NewCommit {
  tree: string
  parent: string
  message: string
}

export function commitTree({ git }: Git, { tree, parent, message }: NewCommit): Promise<string> {
  return git(['commit-tree', tree, '-p', parent], `${message}\n`)
}

import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { GitStore } from '../state/git-store.ts'
import { history, mergeBase } from './history.ts'
import type { Commit, CommitFields, Person, TreeEntry } from './objects.ts'

/** Every function here gives `undefined` for a conflict. Renames are not followed. */

type Sides<T> = [ours: T, base: T, theirs: T]

export function mergedTree(git: GitStore, ours: string, theirs: string): string | undefined {
  return mergeTrees(git, [git.commit(ours), mergeBase(git, ours, theirs), git.commit(theirs)])
}

export function mergeCommit(
  git: GitStore,
  parents: [string, string],
  fields: Omit<CommitFields, 'tree' | 'parents'>,
): Commit | undefined {
  const tree = mergedTree(git, ...parents)
  return tree === undefined ? undefined : git.addCommit({ ...fields, tree, parents })
}

/** Keeps authors, their dates and messages, and drops merge commits. */
export function rebase(
  git: GitStore,
  [onto, head]: [string, string],
  committer: Person,
): Commit | undefined {
  let tip = git.commit(onto)
  for (const commit of history(git, head, [onto])) {
    const { parents, message, author, email, date } = commit
    if (parents.length > 1) continue
    const tree = mergeTrees(git, [tip, git.resolve(parents[0] ?? ''), commit])
    if (!tree) return undefined
    tip = git.addCommit({ message, author, email, date, committer, tree, parents: [tip.sha] })
  }
  return tip
}

function mergeTrees(git: GitStore, sides: Sides<Commit | undefined>): string | undefined {
  const files = sides.map((side) => new Map(git.filesAt(side).map((file) => [file.path, file])))
  const merged: TreeEntry[] = []
  for (const path of new Set(files.flatMap((side) => [...side.keys()]))) {
    const [ours, base, theirs] = files.map((side) => side.get(path))
    let file: TreeEntry | undefined
    if (isSame(base, theirs) || isSame(ours, theirs)) file = ours
    else if (isSame(base, ours)) file = theirs
    else {
      file = ours && base && theirs && mergeLines(git, [ours, base, theirs])
      if (!file) return undefined
    }
    if (file) merged.push(file)
  }
  return git.addTree(merged).sha
}

function isSame(one: TreeEntry | undefined, other: TreeEntry | undefined): boolean {
  return one?.sha === other?.sha && one?.mode === other?.mode
}

function mergeLines(git: GitStore, sides: Sides<TreeEntry>): TreeEntry | undefined {
  const cwd = mkdtempSync(join(tmpdir(), 'test-github-merge-'))
  for (const [index, { sha }] of sides.entries()) {
    writeFileSync(join(cwd, `${index}`), git.object(sha)?.bytes ?? '')
  }
  const { status, stdout, error } = spawnSync('git', ['merge-file', '-p', '0', '1', '2'], { cwd })
  rmSync(cwd, { recursive: true })
  if (error) throw error
  return status === 0 ? { ...sides[0], sha: git.addBlob(stdout).sha } : undefined
}

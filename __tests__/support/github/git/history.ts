import type { GitStore } from '../state/git-store.ts'
import type { Commit } from './objects.ts'

/** What `head` reaches and none of `excluded` does, parents before their children. */
export function history(git: GitStore, head: string, excluded: string[] = []): Commit[] {
  const seen = new Set<string>()
  function visit(sha: string, found: Commit[]): Commit[] {
    const commit = !seen.has(sha) && git.object(sha)
    if (!commit || commit.type !== 'commit') return found
    seen.add(sha)
    for (const parent of commit.parents) visit(parent, found)
    found.push(commit)
    return found
  }
  for (const sha of excluded) visit(sha, [])
  return visit(head, [])
}

export function contains(git: GitStore, head: string, ancestor: string): boolean {
  return history(git, ancestor, [head]).length === 0
}

export function mergeBase(git: GitStore, one: string, other: string): Commit | undefined {
  const reached = new Set(history(git, one).map(({ sha }) => sha))
  return history(git, other).findLast(({ sha }) => reached.has(sha))
}

import { stringAt } from '../core/json.ts'
import { REPO_NAME } from '../core/names.ts'

// A push to a shared file is another repo's event, and thousands may extend that file. So the push is
// noted once, and each of those repos asks about it before it trusts its cached configuration.

/** The pushes to each repo's default branch. */
export interface Pushes {
  note(repo: string): Promise<unknown>
  /** Changes with each push. */
  count(repo: string): Promise<number>
}

export function pushesInMemory(): Pushes {
  const counts = new Map<string, number>()
  const count = (repo: string) => counts.get(repo.toLowerCase()) ?? 0
  return {
    note: async (repo) => counts.set(repo.toLowerCase(), count(repo) + 1),
    count: async (repo) => count(repo),
  }
}

/** The repo, if this is a push to its default branch. A shared file may have any path. */
export function pushedRepo(name: string, payload: unknown): string | undefined {
  if (name !== 'push') return undefined
  const repo = stringAt(payload, 'repository', 'full_name') ?? ''
  const branch = stringAt(payload, 'repository', 'default_branch')
  return stringAt(payload, 'ref') === `refs/heads/${branch}` && REPO_NAME.test(repo)
    ? repo
    : undefined
}

export interface Git {
  /** Resolves to what the command printed, less the white space at its end. */
  git: (args: string[], stdin?: string | Uint8Array) => Promise<string>
}

export class GitError extends Error {
  override name = 'GitError'
  /** Null when git did not run to its end. */
  readonly exitCode: number | null

  constructor(args: string[], said: string, exitCode: number | null) {
    super(`git ${args[0]} failed: ${said.trim().slice(-600)}`)
    this.exitCode = exitCode
  }
}

/** Fetches only the last `depth` commits up to a commit. */
export async function fetchCommit({ git }: Git, sha: string, depth = 1): Promise<void> {
  // Fetching one that is here already would cut it off from its parents.
  if (depth === 1 && (await git(['cat-file', '--batch-check'], sha)).includes(' commit ')) return
  await git(['fetch', '--quiet', '--no-tags', `--depth=${depth}`, 'origin', sha])
}

export async function checkOut({ git }: Git, sha: string): Promise<void> {
  await git(['checkout', '--quiet', '--force', '--detach', sha])
}

/** Never with force: it fails if the branch has moved somewhere else. */
export async function pushCommit({ git }: Git, commit: string, branch: string): Promise<void> {
  await git(['push', '--quiet', 'origin', `${commit}:refs/heads/${branch}`])
}

/** The fields of output that `-z` has ended with NULs. */
export function splitOutput(output: string): string[] {
  return output.split('\0').filter((field) => field !== '')
}

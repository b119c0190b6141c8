import * as z from 'zod'
import { repoPath, type GitHubClient } from './client.ts'

export interface NewLabel {
  name: string
  /** Six hex digits, with no `#`. */
  color: string
  description: string
}

export function listRepoLabels(github: GitHubClient, repo: string): Promise<string[]> {
  return github.list({
    path: repoPath(repo, 'labels'),
    reply: z.array(z.object({ name: z.string() }).transform(({ name }) => name)),
    needs: 'issues: read',
  })
}

/** GitHub answers 422 both for a label that exists and for a name that it does not allow. */
export async function createLabel(
  github: GitHubClient,
  repo: string,
  { name, color, description }: NewLabel,
): Promise<void> {
  await github.send({
    method: 'POST',
    path: repoPath(repo, 'labels'),
    body: { name, color, description },
    reply: z.unknown(),
    needs: 'issues: write',
    repeatable: true,
  })
}

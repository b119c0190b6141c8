import * as z from 'zod'
import { repoPath, type GitHubClient } from './client.ts'

const repoReply = z
  .object({ full_name: z.string(), default_branch: z.string(), clone_url: z.string() })
  .transform((repo) => ({
    name: repo.full_name,
    defaultBranch: repo.default_branch,
    cloneUrl: repo.clone_url,
  }))

export type Repo = z.output<typeof repoReply>

export function readRepo(github: GitHubClient, repo: string): Promise<Repo> {
  return github.get({ path: repoPath(repo), reply: repoReply, needs: `access to ${repo}` })
}

const fileReply = z
  .object({ type: z.literal('file'), size: z.number(), content: z.string() })
  .transform(({ size, content }) => ({ size, bytes: decodeBase64(content) }))

/** A file on the default branch. Past 1 MiB, GitHub gives its size and no bytes. */
export function readFile(
  github: GitHubClient,
  repo: string,
  path: string,
): Promise<z.output<typeof fileReply> | undefined> {
  return github.find({
    path: repoPath(repo, 'contents', ...path.split('/')),
    reply: fileReply,
    needs: 'contents: read',
  })
}

export function decodeBase64(content: string): Uint8Array {
  return Uint8Array.from(atob(content), (character) => character.charCodeAt(0))
}

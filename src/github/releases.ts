import * as z from 'zod'
import { repoPath, type GitHubClient } from './client.ts'

const releaseUrl = z.object({ html_url: z.string() }).transform((release) => release.html_url)

/** The page of a tag's published release. */
export function findRelease(
  github: GitHubClient,
  repo: string,
  tag: string,
): Promise<string | undefined> {
  const path = repoPath(repo, 'releases', 'tags', tag)
  return github.find({ path, reply: releaseUrl, needs: 'contents: read' })
}

export function createRelease(
  github: GitHubClient,
  repo: string,
  { tag, prerelease }: { tag: string; prerelease: boolean },
): Promise<string> {
  return github.send({
    method: 'POST',
    path: repoPath(repo, 'releases'),
    // With `legacy`, a fix to an old line does not become the latest release.
    body: {
      tag_name: tag,
      name: tag,
      prerelease,
      generate_release_notes: true,
      make_latest: prerelease ? 'false' : 'legacy',
    },
    reply: releaseUrl,
    needs: `contents: write on ${repo}`,
    repeatable: false,
  })
}

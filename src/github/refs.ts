import * as z from 'zod'
import { repoPath, type GitHubClient } from './client.ts'
import { hasStatus } from './error.ts'

const gitObject = z.object({ sha: z.string(), type: z.string() })
const refReply = z.object({ ref: z.string(), object: gitObject })
const WRITE = { needs: 'contents: write', reply: z.unknown(), repeatable: true }

type GitObject = z.output<typeof gitObject>

/** `name` starts with `refs/`, which the API's paths leave out. */
function refPath(repo: string, route: string, name: string): string {
  return repoPath(repo, 'git', route, ...name.split('/').slice(1))
}

export async function listRefs(
  github: GitHubClient,
  repo: string,
  prefix: string,
): Promise<(GitObject & { name: string })[]> {
  const path = refPath(repo, 'matching-refs', prefix)
  const read = { path, reply: z.array(refReply), needs: 'contents: read' }
  const refs = await github.list(read, { paged: false })
  return refs.map(({ ref, object }) => ({ name: ref, ...object }))
}

/** Fails if the ref exists, so it never moves one. */
export async function createRef(
  github: GitHubClient,
  repo: string,
  body: { ref: string; sha: string },
): Promise<void> {
  await github.send({ ...WRITE, method: 'POST', path: repoPath(repo, 'git', 'refs'), body })
}

export async function deleteRef(github: GitHubClient, repo: string, name: string): Promise<void> {
  try {
    await github.send({ ...WRITE, method: 'DELETE', path: refPath(repo, 'refs', name) })
  } catch (error) {
    // It is gone already, or a rule keeps it.
    if (!hasStatus(error, 404, 422)) throw error
  }
}

/** The commit at the head of each branch, by name. */
export async function readBranches(
  github: GitHubClient,
  repo: string,
): Promise<Map<string, string>> {
  const refs = await listRefs(github, repo, 'refs/heads/')
  return new Map(refs.map(({ name, sha }) => [name.slice('refs/heads/'.length), sha]))
}

/** The commit that a tag stands for. */
export async function readTag(
  github: GitHubClient,
  repo: string,
  tag: string,
): Promise<string | undefined> {
  const name = `refs/tags/${tag}`
  const refs = await listRefs(github, repo, name)
  let object: GitObject | undefined = refs.find((ref) => ref.name === name)
  while (object?.type === 'tag') {
    const path = repoPath(repo, 'git', 'tags', object.sha)
    const reply = z.object({ object: gitObject })
    object = (await github.get({ path, reply, needs: 'contents: read' })).object
  }
  return object?.sha
}

import * as z from 'zod'
import type { RefStore } from '../journal/journal.ts'
import { repoPath, type GitHubClient } from './client.ts'
import { hasStatus } from './error.ts'
import { decodeBase64 } from './repos.ts'

const gitObject = z.object({ sha: z.string() })
const commitReply = z.object({ message: z.string() })
const refsReply = z.array(
  z
    .object({ ref: z.string(), object: gitObject })
    .transform(({ ref, object }) => ({ name: ref, sha: object.sha })),
)
const blobReply = z
  .object({ content: z.string() })
  .transform(({ content }) => new TextDecoder().decode(decodeBase64(content)))

const FILE = { mode: '100644', type: 'blob' }
// A commit needs a tree, and not every server takes the empty one.
const README = { ...FILE, path: 'README', content: "The record is this commit's message.\n" }

/** Keeps each text as the message of a commit with no parent, which one request reads. */
export function githubRefStore(github: GitHubClient, repo: string): RefStore {
  const path = (...segments: string[]) => repoPath(repo, 'git', ...segments)
  const refPath = (route: string, name: string) => path(route, ...name.split('/').slice(1))
  const read = { needs: 'contents: read' }
  const write = { needs: 'contents: write', repeatable: true }

  const createObject = async (kind: string, body: Record<string, unknown>): Promise<string> =>
    (await github.send({ ...write, method: 'POST', path: path(kind), body, reply: gitObject })).sha
  let plainTree: string | undefined

  return {
    list: (prefix) =>
      github.list(
        { ...read, path: refPath('matching-refs', prefix), reply: refsReply },
        { paged: false },
      ),

    async read(sha) {
      return (await github.get({ ...read, path: path('commits', sha), reply: commitReply })).message
    },

    readBlob: (sha) => github.get({ ...read, path: path('blobs', sha), reply: blobReply }),

    writeBlob: (content) => createObject('blobs', { content, encoding: 'utf-8' }),

    async write(message, blob) {
      const tree = blob
        ? await createObject('trees', { tree: [{ ...FILE, path: 'data.json', sha: blob }] })
        : (plainTree ??= await createObject('trees', { tree: [README] }))
      return createObject('commits', { message, tree, parents: [] })
    },

    async create(ref, sha) {
      const body = { ref, sha }
      await github.send({ ...write, method: 'POST', path: path('refs'), body, reply: z.unknown() })
    },

    async remove(name) {
      try {
        const request = { path: refPath('refs', name), reply: z.unknown() }
        await github.send({ ...write, ...request, method: 'DELETE' })
      } catch (error) {
        // It is gone already.
        if (!hasStatus(error, 404, 422)) throw error
      }
    },
  }
}

import * as z from 'zod'
import { nameField, nodesOf, partOf, timestamp } from '../core/replies.ts'
import { field, on, selectionOf } from '../core/selections.ts'
import type { GitHubClient } from './client.ts'
import { readBatches } from './pages.ts'

interface Wanted {
  /** The repos' node ids. */
  ids: string[]
  /** The paths of two files on the default branch. */
  files: Record<'overlay' | 'facts', string>
  /** The prefixes of two folders of refs. */
  folders: Record<'changes' | 'idle', string>
}

const NEWEST = '(first: 1, orderBy: { field: UPDATED_AT, direction: DESC })'
const updates = nodesOf(partOf('updatedAt', timestamp))
/** A folder or a submodule at that path has neither field. */
const blob = z.object({ oid: z.string().optional(), text: z.string().nullish() })

const fileAt = (path: string) =>
  field(
    `file(path: ${JSON.stringify(path)})`,
    partOf('object', on('Blob', blob).nullable()).nullable(),
  )
const refsIn = (prefix: string) =>
  field(`refs(refPrefix: ${JSON.stringify(prefix)}, last: 20)`, nodesOf(nameField).nullable())

function repoNode({ files, folders }: Wanted) {
  const target = z.object({ overlay: fileAt(files.overlay), facts: fileAt(files.facts) })
  return z.object({
    defaultBranchRef: z.object({ name: z.string(), target: on('Commit', target) }).nullable(),
    issues: field(`issues${NEWEST}`, updates),
    pulls: field(`pullRequests${NEWEST}`, updates),
    changes: refsIn(folders.changes),
    idle: refsIn(folders.idle),
  })
}

export type RepoActivity = z.output<ReturnType<typeof repoNode>>

/** Reads 100 repos to a query. One that is gone, or out of the token's reach, is null. */
export function readActivity(
  client: GitHubClient,
  wanted: Wanted,
): Promise<(RepoActivity | null)[]> {
  const node = on('Repository', repoNode(wanted))
  return readBatches(wanted.ids, (ids) =>
    client.graphql({
      query: `query ($ids: [ID!]!) { nodes(ids: $ids) ${selectionOf(node)} }`,
      variables: { ids },
      reply: partOf('nodes', z.array(node.nullable()).length(ids.length)),
      needs: 'contents: read, issues: read and pull-requests: read',
      // A file that does not exist gives this error beside its null.
      tolerates: ['NOT_FOUND'],
    }),
  )
}

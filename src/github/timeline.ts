import * as z from 'zod'
import { sameLabel } from '../route/labels.ts'
import { graphqlActor, restActor, type Actor } from './actors.ts'
import { repoPath, timestamp, type GitHubClient } from './client.ts'
import { READ_SUBJECTS, type Subject, type SubjectRef } from './subjects.ts'

export interface SubjectEvent {
  id: number
  /** Such as `labeled`, `unlabeled` or `renamed`. */
  type: string
  actor: Actor
  at: number
  label?: string
}

const eventReply = z
  .object({
    id: z.number(),
    event: z.string(),
    actor: restActor,
    created_at: timestamp,
    label: z.object({ name: z.string() }).optional(),
  })
  .transform((entry): SubjectEvent => ({
    id: entry.id,
    type: entry.event,
    actor: entry.actor,
    at: entry.created_at,
    label: entry.label?.name,
  }))

/** Oldest first, an order that GitHub does not promise. */
export async function readEvents(github: GitHubClient, ref: SubjectRef): Promise<SubjectEvent[]> {
  const events = await github.list({
    path: repoPath(ref.repo, 'issues', ref.number, 'events'),
    reply: z.array(eventReply),
    needs: READ_SUBJECTS,
  })
  return events.toSorted((a, b) => a.at - b.at || a.id - b.id)
}

/** The entry that put a label on, unless a later one took it off. */
export function applicationOf(events: SubjectEvent[], label: string): SubjectEvent | undefined {
  const last = events.findLast((event) => event.label && sameLabel(event.label, label))
  return last?.type === 'labeled' ? last : undefined
}

/** The newest entry that put a label on, whether or not it is still there. */
export function lastApplicationOf(events: SubjectEvent[], label: string): SubjectEvent | undefined {
  return applicationOf(
    events.filter((event) => event.type === 'labeled'),
    label,
  )
}

export interface Edit {
  part: 'title' | 'body'
  actor: Actor
  at: number
}

const EDITS_QUERY = `query ($owner: String!, $name: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $name) {
    issue(number: $number) {
      userContentEdits(first: 100, after: $after) {
        nodes { editedAt editor { login __typename } }
        pageInfo { hasNextPage endCursor }
      }
    }
  }
}`

const editsPage = z.object({
  nodes: z.array(z.object({ editedAt: timestamp, editor: graphqlActor })),
  pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() }),
})
const editsReply = z
  .object({ repository: z.object({ issue: z.object({ userContentEdits: editsPage }) }) })
  .transform((reply) => reply.repository.issue.userContentEdits)

/** Who changed an issue's body, and when. Only GraphQL knows. */
export async function readBodyEdits(github: GitHubClient, issue: Subject): Promise<Edit[]> {
  const [owner, name] = issue.repo.split('/')
  const edits: Edit[] = []
  let after: string | null = null
  do {
    const { nodes, pageInfo }: z.output<typeof editsPage> = await github.graphql({
      query: EDITS_QUERY,
      variables: { owner, name, number: issue.number, after },
      reply: editsReply,
      needs: 'issues: read',
    })
    edits.push(...nodes.map((n): Edit => ({ part: 'body', actor: n.editor, at: n.editedAt })))
    after = pageInfo.hasNextPage ? pageInfo.endCursor : null
  } while (after !== null)

  // Once a body was edited, the list begins with the text that the issue was opened with.
  const [first, ...later] = edits.toReversed().toSorted((a, b) => a.at - b.at)
  return first && later.length > 0 && first.at <= issue.createdAt ? later : edits
}

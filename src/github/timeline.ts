import * as z from 'zod'
import { readAll } from '../graphql.ts'
import { sameLabel } from '../route/labels.ts'
import { restActor, type Actor } from './actors.ts'
import { repoPath, timestamp, type GitHubClient } from './client.ts'
import { READ_SUBJECTS, type Subject, type SubjectRef } from './subjects.ts'
import { EDITS, pageQuery, pageReply, select } from './ticket-queries.ts'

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

/** Who changed an issue's body, and when. Only GraphQL knows. */
export async function readBodyEdits(github: GitHubClient, issue: Subject): Promise<Edit[]> {
  const [owner, name] = issue.repo.split('/')
  const edits = await readAll((after) =>
    github.graphql({
      query: pageQuery(select(EDITS, 'first: 100, after: $after')),
      variables: { owner, name, number: issue.number, after },
      reply: pageReply(EDITS.page),
      needs: 'issues: read',
    }),
  )
  return toBodyEdits(edits, issue.createdAt)
}

/** Once a body was edited, GitHub's list begins with the text that the issue was opened with. */
export function toBodyEdits(
  nodes: { editor: Actor; editedAt: number }[],
  createdAt: number,
): Edit[] {
  const edits = nodes.map(({ editor, editedAt }): Edit => ({
    part: 'body',
    actor: editor,
    at: editedAt,
  }))
  const [first, ...later] = edits.toReversed().toSorted((a, b) => a.at - b.at)
  return first && later.length > 0 && first.at <= createdAt ? later : edits
}

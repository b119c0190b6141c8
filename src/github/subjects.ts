import * as z from 'zod'
import { hasStatus, ignoring } from '../core/errors.ts'
import type { Subjects } from '../core/github.ts'
import { isLogin, sameRepo } from '../core/names.ts'
import {
  askTwice,
  fieldsOf,
  from,
  nameField,
  orNone,
  textOrEmpty,
  timestamp,
} from '../core/replies.ts'
import {
  hasLabel,
  type Snapshot,
  type Subject,
  type SubjectEvent,
  type SubjectRef,
} from '../core/subject.ts'
import { repoPath, type GitHubClient } from './client.ts'
import { readIssue } from './issue-queries.ts'
import { repoApi, restActor } from './repos.ts'

const subjectReply = fieldsOf({
  url: from('repository_url', z.string()),
  number: z.number(),
  state: z.enum(['open', 'closed']),
  title: z.string(),
  body: textOrEmpty,
  labels: z.array(nameField),
  author: from('user', restActor),
  createdAt: from('created_at', timestamp),
  updatedAt: from('updated_at', timestamp),
  pull: from('pull_request', z.object({ merged_at: orNone(timestamp).optional() }).optional()),
}).transform(({ url, pull, ...issue }): Subject => ({
  ...issue,
  repo: url.split('/').slice(-2).join('/'),
  kind: pull ? 'pull' : 'issue',
  state: pull?.merged_at === undefined ? issue.state : 'merged',
  mergedAt: pull?.merged_at,
}))

const eventReply = fieldsOf({
  id: z.number(),
  type: from('event', z.string()),
  actor: restActor,
  at: from('created_at', timestamp),
  label: nameField.optional(),
})

const commentReply = fieldsOf({
  id: z.number(),
  nodeId: from('node_id', z.string()),
  body: z.string().default(''),
  author: from('user', restActor),
  at: from('created_at', timestamp),
  updatedAt: from('updated_at', timestamp),
  isViaApp: from('performed_via_github_app', z.unknown().optional().transform(Boolean)),
})

export function issuePath({ repo, number }: SubjectRef, ...rest: string[]): string {
  return repoPath(repo, 'issues', number, ...rest)
}

export function listComments(client: GitHubClient, ref: SubjectRef) {
  return client.list(issuePath(ref, 'comments'), z.array(commentReply))
}

type Issue = NonNullable<Awaited<ReturnType<typeof readIssue>>>

/** The list may be a moment older than the issue, so the renames that it lacks are added. */
function withEvents({ renames, ...issue }: Issue, events: SubjectEvent[]): Snapshot {
  const unlisted = renames
    .slice(events.filter(({ type }) => type === 'renamed').length)
    .map(({ actor, createdAt: at }) => ({ id: 0, type: 'renamed', actor, at }))
  return { ...issue, events: [...events, ...unlisted] }
}

export function subjectApi(client: GitHubClient): Subjects {
  const repos = repoApi(client)
  const setState = (ref: SubjectRef, body: Record<string, string>) =>
    client.send('PATCH', issuePath(ref), { body, needs: `issues: write on ${ref.repo}` })

  return {
    async readSubject(ref) {
      const { repo, number } = ref
      const subject = await askTwice(() => client.find(issuePath(ref), subjectReply))
      if (subject?.number === number && sameRepo(subject.repo, repo)) return subject
      // A repo that the token cannot see answers 404 too, and this read then fails.
      const { name } = await repos.readRepo(repo)
      // A renamed repo redirects, but so does a transferred issue, whose new home nobody asked about.
      return subject?.number === number && sameRepo(subject.repo, name) ? subject : undefined
    },

    async listSubjects(repo, { state, label, since }) {
      // The API reads a comma as "and", so such a label can only be filtered here.
      const labels = label?.includes(',') ? undefined : label?.trim().normalize()
      const query = { state, direction: 'asc', ...(labels && { labels }), ...(since && { since }) }
      const subjects = await client.list(repoPath(repo, 'issues'), z.array(subjectReply), { query })
      return subjects.filter((subject) => label === undefined || hasLabel(subject, label))
    },

    // GitHub promises no order.
    async readEvents(ref) {
      const events = await client.list(issuePath(ref, 'events'), z.array(eventReply))
      return events.toSorted((a, b) => a.at - b.at || a.id - b.id)
    },

    async readSnapshot(ref, expected) {
      if (expected === 'issue') {
        const listing = this.readEvents(ref)
        const [issue] = await Promise.all([readIssue(client, ref), listing.catch(() => {})])
        if (issue) return withEvents(issue, await listing)
      }
      const subject = await this.readSubject(ref)
      const issue = subject?.kind === 'issue' && (await askTwice(() => readIssue(client, ref)))
      if (!subject || issue === undefined) return { subject: undefined, events: [], bodyEdits: [] }
      const events = await this.readEvents(ref)
      return issue ? withEvents(issue, events) : { subject, events, bodyEdits: [] }
    },

    closeIssue: (ref) => setState(ref, { state: 'closed', state_reason: 'completed' }),

    reopenIssue: (ref) => setState(ref, { state: 'open' }),

    // Replacing the whole set would lose a label that a person added meanwhile. Adding comes
    // first, so a job that dies in between leaves both labels rather than neither.
    async changeLabels(subject, { add = [], remove = [] }) {
      const labels = add.filter((label) => !hasLabel(subject, label))
      if (labels.length > 0) {
        await client.send('POST', issuePath(subject, 'labels'), {
          body: { labels },
          repeatable: true,
        })
      }
      // The API wants the repo's own spelling.
      const unwanted = subject.labels.filter((name) => hasLabel({ labels: remove }, name))
      for (const name of unwanted) {
        try {
          // A second try could take off a label that someone has just applied again.
          await client.send('DELETE', issuePath(subject, 'labels', name))
        } catch (error) {
          // One 404 does not prove that the label is off.
          const now = hasStatus(error, 404) ? await this.readSubject(subject) : subject
          if (now && hasLabel(now, name)) throw error
        }
      }
    },

    async upsertComment(ref, { topic, markdown, editOnly, asks }) {
      const marker = `<!-- loop-router:v1:${topic} -->`
      const ending = asks === undefined ? '' : `\n\n<!-- asks:${asks} -->`
      const body = `${marker}\n${markdown}${ending}`
      const comments = await listComments(client, ref)
      const marked = comments.filter((comment) => comment.body.startsWith(marker))
      // Anyone can paste a marker, so the author has to match too.
      const login = marked.length > 0 ? await repos.readOwnLogin() : ''
      const own = marked.filter((comment) => isLogin(comment.author, login))

      const pathOf = (id: number) => repoPath(ref.repo, 'issues', 'comments', id)
      const kept = own.filter((comment) => editOnly || comment.body.endsWith(ending))
      const write = { body: { body } }
      if (kept.length === 0 && !editOnly) {
        await client.send('POST', issuePath(ref, 'comments'), write)
      }
      // Two jobs can post at one moment, and neither comment may then be left behind.
      for (const { id } of kept.filter((comment) => comment.body !== body)) {
        await client.send('PATCH', pathOf(id), write)
      }
      // This comes last, so that a job that stops halfway leaves the subject some word.
      for (const { id } of own.filter((comment) => !kept.includes(comment))) {
        await client.send('DELETE', pathOf(id)).catch(ignoring(404))
      }
    },
  }
}

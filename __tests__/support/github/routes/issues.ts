import { field, optionalText } from '../api/fields.ts'
import { paged } from '../api/paging.ts'
import { failure, ok, Refusal } from '../api/replies.ts'
import { repoRoute, subjectRoute, type Route } from '../api/route.ts'
import { isPull, renderIssue, renderTimelineEntry } from '../render/issues.ts'
import type { Subject } from '../state/subject.ts'

const EDITABLE_FIELDS = ['title', 'body', 'state', 'state_reason']
const FILTERS = ['labels', 'state', 'since', 'sort', 'direction', 'page', 'per_page']

const SORT_KEYS: Record<string, (subject: Subject) => string | number> = {
  created: (subject) => subject.createdAt,
  updated: (subject) => subject.updatedAt,
  comments: (subject) => subject.comments.length,
}

export const issueRoutes: Route[] = [
  subjectRoute('GET', (_call, subject) => ok(renderIssue(subject))),

  subjectRoute('GET /events', (call, { repo, timeline }) =>
    paged(call, timeline.read(), (entry) => renderTimelineEntry(repo, entry)),
  ),

  repoRoute('GET /issues', 'issues:read', (call, repo) => {
    const { query } = call.request
    refuseUnmodelled([...query.keys()], FILTERS)
    const subjects = [...repo.subjects.values()]
      .filter(filterOf(query))
      .filter((subject) => call.token.allows(repo, subject.scope, 'read'))
    return paged(call, subjects.sort(orderOf(query)), renderIssue)
  }),

  subjectRoute('PATCH', ({ body, token }, subject) => {
    refuseUnmodelled(Object.keys(body ?? {}), EDITABLE_FIELDS)
    const title = optionalText(body, 'title') ?? subject.title
    const text =
      field(body, 'body') === undefined ? subject.body : (optionalText(body, 'body') ?? null)
    const state = optionalText(body, 'state') ?? subject.state
    const reason = optionalText(body, 'state_reason')
    const reopensMerged = state === 'open' && isPull(subject) && subject.merged
    if (!['open', 'closed'].includes(state) || reopensMerged)
      return failure(422, 'Validation Failed')

    if (title !== subject.title) subject.retitle(title, token.login)
    if (text !== subject.body) subject.editBody(text, token.login)
    if (state === 'closed' && subject.state === 'open') subject.close(token.login, reason)
    if (state === 'open' && subject.state === 'closed') subject.reopen(token.login)
    return ok(renderIssue(subject))
  }),
]

function filterOf(query: URLSearchParams): (subject: Subject) => boolean {
  const state = query.get('state') ?? 'open'
  if (!['open', 'closed', 'all'].includes(state)) throw new Refusal(422, 'Validation Failed')
  const labels = (query.get('labels') ?? '')
    .split(',')
    .map((name) => name.trim())
    .filter(Boolean)
  const isRecent = updatedSince(query)
  return (subject) =>
    !subject.deleted &&
    !subject.movedTo &&
    (state === 'all' || subject.state === state) &&
    labels.every((name) => subject.hasLabel(name)) &&
    isRecent(subject)
}

/** `since` includes its own second. */
export function updatedSince(query: URLSearchParams): (item: { updatedAt: string }) => boolean {
  const since = query.get('since')
  if (since === null) return () => true
  const sinceMs = Date.parse(since)
  if (Number.isNaN(sinceMs))
    throw new Refusal(422, 'The since parameter needs to be in ISO 8601 format')
  return (item) => Date.parse(item.updatedAt) >= sinceMs
}

function orderOf(query: URLSearchParams): (a: Subject, b: Subject) => number {
  const key = SORT_KEYS[query.get('sort') ?? 'created']
  if (!key) throw new Refusal(422, 'Validation Failed')
  const sign = query.get('direction') === 'asc' ? 1 : -1
  return (a, b) => sign * (key(a) === key(b) ? a.number - b.number : key(a) < key(b) ? -1 : 1)
}

/** Ignoring what GitHub would obey could let a wrong test pass. */
export function refuseUnmodelled(names: string[], modelled: string[]): void {
  const other = names.find((name) => !modelled.includes(name))
  if (other) throw new Refusal(422, `The test GitHub does not model "${other}" here.`)
}

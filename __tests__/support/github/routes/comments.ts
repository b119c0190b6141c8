import { text } from '../api/fields.ts'
import { paged } from '../api/paging.ts'
import { created, noContent, notFound, ok, Refusal } from '../api/replies.ts'
import { demand, repoRoute, subjectRoute, type Route } from '../api/route.ts'
import { renderComment } from '../render/issues.ts'
import { updatedSince } from './issues.ts'

const MAX_BODY_LENGTH = 65_536

export const commentRoutes: Route[] = [
  subjectRoute('GET /comments', (call, { comments }) =>
    paged(call, comments.filter(updatedSince(call.request.query)), renderComment),
  ),

  subjectRoute('POST /comments', ({ body, token }, subject) =>
    created(renderComment(subject.addComment(commentText(body), token.login))),
  ),

  repoRoute('PATCH /issues/comments/{id}', 'metadata:read', (call, repo) => {
    const comment = repo.comments.get(Number(call.param('id')))
    if (!comment || comment.subject.deleted || comment.subject.movedTo) return notFound()
    demand(call, repo, { scope: comment.subject.scope, access: 'write' })
    comment.body = commentText(call.body)
    comment.updatedAt = comment.subject.touch()
    return ok(renderComment(comment))
  }),

  repoRoute('DELETE /issues/comments/{id}', 'metadata:read', (call, repo) => {
    const comment = repo.comments.get(Number(call.param('id')))
    if (!comment || comment.subject.deleted || comment.subject.movedTo) return notFound()
    const { subject } = comment
    demand(call, repo, { scope: subject.scope, access: 'write' })
    subject.comments.splice(subject.comments.indexOf(comment), 1)
    repo.comments.delete(comment.id)
    subject.touch()
    return noContent()
  }),
]

function commentText(body: unknown): string {
  const value = text(body, 'body')
  if (value.trim() === '' || value.length > MAX_BODY_LENGTH)
    throw new Refusal(422, 'Validation Failed')
  return value
}

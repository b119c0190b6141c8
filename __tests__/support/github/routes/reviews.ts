import { asText, list, text } from '../api/fields.ts'
import { paged } from '../api/paging.ts'
import { pullRoute } from '../api/pull-route.ts'
import { created, failure, notFound } from '../api/replies.ts'
import type { Route } from '../api/route.ts'
import { renderPull } from '../render/pulls.ts'
import { renderReview, renderThreadComment } from '../render/reviews.ts'
import { isAtLeast } from '../state/roles.ts'

export const reviewRoutes: Route[] = [
  pullRoute('GET /reviews', 'pull_requests:read', (call, pull) =>
    paged(call, pull.reviews, (review) => renderReview(pull, review)),
  ),

  pullRoute('POST /requested_reviewers', 'pull_requests:write', ({ body }, pull) => {
    const logins = list(body, 'reviewers').map((login) => asText(login, 'reviewers'))
    if (logins.includes(pull.author))
      return failure(422, 'Review cannot be requested from pull request author.')
    if (logins.some((login) => !isAtLeast(pull.repo.roleOf(login), 'triage'))) {
      return failure(422, 'Reviews may only be requested from collaborators.')
    }
    pull.requestedReviewers = [...new Set([...pull.requestedReviewers, ...logins])]
    return created(renderPull(pull))
  }),

  pullRoute(
    'POST /comments/{id}/replies',
    'pull_requests:write',
    ({ body, param, token }, pull) => {
      // Only a thread's first comment takes replies.
      const thread = pull.threads.find(({ comments }) => comments[0]?.id === Number(param('id')))
      if (!thread) return notFound()
      return created(renderThreadComment(thread, thread.reply(text(body, 'body'), token.login)))
    },
  ),
]

import type { Pull } from '../state/pull.ts'
import type { Review, Thread, ThreadComment } from '../state/reviews.ts'
import { association, htmlUrl } from './issues.ts'
import type { Json } from './memo.ts'
import { renderUser } from './users.ts'

export function renderReview(pull: Pull, review: Review): Json {
  const { id, body, state, submittedAt } = review
  return {
    id,
    node_id: `PRR_${id}`,
    body,
    state,
    submitted_at: submittedAt,
    ...shared(pull, review),
  }
}

export function renderThreadComment(
  { pull, path, comments }: Thread,
  { id, body, review, createdAt }: ThreadComment,
): Json {
  return {
    id,
    node_id: `PRRC_${id}`,
    body,
    path,
    diff_hunk: '',
    in_reply_to_id: comments[0]?.id,
    pull_request_review_id: review.id,
    original_commit_id: review.sha,
    created_at: createdAt,
    updated_at: createdAt,
    url: `${pull.repo.url}/pulls/comments/${id}`,
    ...shared(pull, review),
  }
}

function shared(pull: Pull, { id, author, sha }: Review): Json {
  const { repo } = pull
  const url = `${repo.url}/pulls/${pull.number}`
  const html = `${htmlUrl(pull)}#pullrequestreview-${id}`
  return {
    user: renderUser(repo.world, author),
    author_association: association(repo, author),
    commit_id: sha,
    html_url: html,
    pull_request_url: url,
    _links: { self: { href: url }, html: { href: html }, pull_request: { href: url } },
  }
}

import type { Pull, PullEnd } from '../state/pull.ts'
import { htmlUrl, issueUrl, renderIssue } from './issues.ts'
import type { Json } from './memo.ts'
import { renderRepo } from './repos.ts'
import { renderUser } from './users.ts'

/** As in a webhook, whether it can merge is unknown: only reading the pull request tells. */
export function renderPull(pull: Pull): Json {
  const { repo, merged } = pull
  const issue = renderIssue(pull)
  const url = `${repo.url}/pulls/${pull.number}`
  const html = htmlUrl(pull)
  const links = {
    self: { href: url },
    html: { href: html },
    issue: { href: issueUrl(pull) },
    comments: { href: `${issueUrl(pull)}/comments` },
    commits: { href: `${url}/commits` },
    statuses: { href: `${repo.url}/statuses/${pull.head.sha}` },
    review_comments: { href: `${url}/comments` },
    review_comment: { href: `${repo.url}/pulls/comments{/number}` },
  }
  return {
    id: pull.id,
    node_id: `PR_${pull.id}`,
    number: pull.number,
    title: pull.title,
    body: pull.body,
    user: issue.user,
    author_association: issue.author_association,
    labels: issue.labels,
    state: pull.state,
    draft: pull.draft,
    locked: false,
    assignee: null,
    assignees: [],
    milestone: null,
    requested_reviewers: pull.requestedReviewers.map((login) => renderUser(repo.world, login)),
    head: renderEnd(pull.head),
    base: renderEnd(pull.base),
    merged: merged !== undefined,
    merged_at: merged?.at ?? null,
    merged_by: merged ? renderUser(repo.world, merged.by) : null,
    merge_commit_sha: merged?.sha ?? null,
    mergeable: null,
    mergeable_state: 'unknown',
    auto_merge: null,
    maintainer_can_modify: false,
    comments: pull.comments.length,
    review_comments: pull.threads.flatMap(({ comments }) => comments).length,
    commits: pull.commits.length,
    changed_files: 1,
    additions: 1,
    deletions: 0,
    created_at: pull.createdAt,
    updated_at: pull.updatedAt,
    closed_at: pull.closedAt,
    url,
    html_url: html,
    diff_url: `${html}.diff`,
    patch_url: `${html}.patch`,
    issue_url: links.issue.href,
    comments_url: links.comments.href,
    commits_url: links.commits.href,
    statuses_url: links.statuses.href,
    review_comments_url: links.review_comments.href,
    review_comment_url: links.review_comment.href,
    _links: links,
  }
}

function renderEnd({ repo, ref, sha }: PullEnd): Json {
  const json = renderRepo(repo)
  return { label: `${repo.owner}:${ref}`, ref, sha, repo: json, user: json.owner }
}

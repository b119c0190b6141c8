import type { Repo } from '../state/repo.ts'
import type { Comment, Subject } from '../state/subject.ts'
import { isPull, renderComment, renderIssue } from './issues.ts'
import type { Json } from './memo.ts'
import { renderPull } from './pulls.ts'
import { renderRepo } from './repos.ts'
import { renderUser } from './users.ts'

/** What a workflow receives. The payload is a snapshot: later changes do not reach it. */
export interface WebhookEvent {
  name: string
  payload: Json
}

export function repoEvent(repo: Repo, name: string, details: Json, sender?: string): WebhookEvent {
  const payload: Json = { ...details, repository: renderRepo(repo) }
  if (sender) payload.sender = renderUser(repo.world, sender)
  return { name, payload }
}

export function subjectEvent(subject: Subject, sender: string, details: Json): WebhookEvent {
  const { repo, number } = subject
  if (!isPull(subject))
    return repoEvent(repo, 'issues', { ...details, issue: renderIssue(subject) }, sender)
  const payload = { ...details, number, pull_request: renderPull(subject) }
  return repoEvent(repo, 'pull_request_target', payload, sender)
}

export function commentEvent(comment: Comment): WebhookEvent {
  const { subject, author } = comment
  const details = {
    action: 'created',
    issue: renderIssue(subject),
    comment: renderComment(comment),
  }
  return repoEvent(subject.repo, 'issue_comment', details, author)
}

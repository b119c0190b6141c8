import { asText, list, optionalText, text } from '../api/fields.ts'
import { created, noContent, notFound, ok } from '../api/replies.ts'
import { repoRoute, subjectRoute, type Route } from '../api/route.ts'
import { renderIssue } from '../render/issues.ts'
import type { Repo } from '../state/repo.ts'
import { isAtLeast } from '../state/roles.ts'
import { refuseUnmodelled } from './issues.ts'

/** What only the sweep calls. */
export const SWEEP_ROUTES: Route[] = [
  repoRoute('POST /issues', 'issues:write', ({ body, token }, repo) => {
    refuseUnmodelled(Object.keys(body ?? {}), ['title', 'body'])
    const texts = { title: text(body, 'title'), body: optionalText(body, 'body') }
    return created(renderIssue(repo.openIssue({ ...texts, author: token.login })))
  }),

  repoRoute('GET /assignees/{login}', 'issues:read', ({ param }, repo) =>
    isAssignable(repo, param('login')) ? noContent() : notFound(),
  ),

  // Someone without access is ignored, and the reply is still a success.
  subjectRoute('POST /assignees', ({ body, world }, subject) => {
    const added = loginsIn(body)
      .filter((login) => isAssignable(subject.repo, login))
      .map((login) => world.account(login).login)
    subject.assignees = [...new Set([...subject.assignees, ...added])]
    subject.touch()
    return created(renderIssue(subject))
  }),

  subjectRoute('DELETE /assignees', ({ body }, subject) => {
    const removed = new Set(loginsIn(body).map((login) => login.toLowerCase()))
    subject.assignees = subject.assignees.filter((login) => !removed.has(login.toLowerCase()))
    subject.touch()
    return ok(renderIssue(subject))
  }),
]

function loginsIn(body: unknown): string[] {
  return list(body, 'assignees').map((login) => asText(login, 'assignees'))
}

function isAssignable(repo: Repo, login: string): boolean {
  return isAtLeast(repo.roleOf(login), 'triage')
}

import { notFound, ok } from '../api/replies.ts'
import { repoRoute, type Route } from '../api/route.ts'
import { isPull } from '../render/issues.ts'
import { renderPull } from '../render/pulls.ts'

export const pullRoutes: Route[] = [
  repoRoute('GET /pulls/{number}', 'pull_requests:read', ({ param }, repo) => {
    const subject = repo.subjects.get(Number(param('number')))
    return subject && isPull(subject) ? ok(renderPull(subject)) : notFound()
  }),
]

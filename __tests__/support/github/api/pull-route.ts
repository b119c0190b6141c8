import type { Reply } from '../../loopback.ts'
import { isPull } from '../render/issues.ts'
import type { Pull } from '../state/pull.ts'
import type { Access, Scope } from '../state/tokens.ts'
import { notFound } from './replies.ts'
import { repoRoute, type Call, type Route } from './route.ts'

/** A route below `…/pulls/{number}`. */
export function pullRoute(
  line: string,
  needs: `${Scope}:${Access}`,
  handle: (call: Call, pull: Pull) => Reply,
): Route {
  const [method, path = ''] = line.split(' ')
  return repoRoute(`${method} /pulls/{number}${path}`, needs, (call, repo) => {
    const subject = repo.subjects.get(Number(call.param('number')))
    return subject && isPull(subject) ? handle(call, subject) : notFound()
  })
}

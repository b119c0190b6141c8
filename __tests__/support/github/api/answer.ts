import type { Reply } from '../../loopback.ts'
import { answerGit } from '../git/smart-http.ts'
import { answerApp } from '../routes/apps.ts'
import { answerLog } from '../routes/checks.ts'
import { ROUTES } from '../routes/index.ts'
import type { Token } from '../state/tokens.ts'
import type { World } from '../state/world.ts'
import { failure, notFound, Refusal } from './replies.ts'
import { GIT_PATH, isWrite, LOG_PATH, percentDecode, type LoggedRequest } from './request.ts'

/** Authenticates, meters and routes. Synchronous, so each request takes effect atomically. */
export function answer(world: World, request: LoggedRequest): Reply {
  const reply = answerUndated(world, request)
  reply.headers.date = world.httpDate()
  return reply
}

function answerUndated(world: World, request: LoggedRequest): Reply {
  if (GIT_PATH.test(request.path)) return answerGit(world, request)
  if (LOG_PATH.test(request.path)) return answerLog(world, request)
  const asApp = answerApp(world, request)
  if (asApp) return asApp
  if (!request.token) return failure(401, 'Requires authentication')
  const token = world.findToken(request.token)
  if (!token) return failure(401, 'Bad credentials')

  const waitSeconds = isWrite(request) ? world.writeLimit.spend() : undefined
  if (waitSeconds !== undefined) {
    const reply = failure(403, 'You have exceeded a secondary rate limit.')
    return { ...reply, headers: { ...reply.headers, 'retry-after': String(waitSeconds) } }
  }

  const quota = request.path === '/graphql' ? world.graphqlRateLimit : world.rateLimit
  const allowed = request.path === '/rate_limit' || quota.spend()
  const reply = allowed ? dispatch(world, token, request) : rateLimited(request)
  const { limit, remaining, reset, used } = quota.read()
  reply.headers['x-ratelimit-limit'] = String(limit)
  reply.headers['x-ratelimit-remaining'] = String(remaining)
  reply.headers['x-ratelimit-reset'] = String(reset)
  reply.headers['x-ratelimit-used'] = String(used)
  reply.headers['x-ratelimit-resource'] = quota.resource
  if (world.enterpriseVersion)
    reply.headers['x-github-enterprise-version'] = world.enterpriseVersion
  return reply
}

function dispatch(world: World, token: Token, request: LoggedRequest): Reply {
  if (typeof request.body === 'string') return failure(400, 'Problems parsing JSON')
  for (const { method, pattern, handle } of ROUTES) {
    const match = method === request.method && pattern.exec(request.rawPath)
    if (!match) continue
    const param = (name: string): string => percentDecode(match.groups?.[name] ?? '')
    try {
      return handle({ world, token, request, body: request.body, param })
    } catch (error) {
      if (error instanceof Refusal) return error.reply
      throw error
    }
  }
  return notFound()
}

function rateLimited({ path }: LoggedRequest): Reply {
  const message = 'API rate limit exceeded for installation.'
  if (path !== '/graphql') return failure(403, message)
  return { status: 200, headers: {}, body: { errors: [{ type: 'RATE_LIMITED', message }] } }
}

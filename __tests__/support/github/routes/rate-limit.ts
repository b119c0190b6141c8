import { ok } from '../api/replies.ts'
import { route, type Route } from '../api/route.ts'

export const rateLimitRoutes: Route[] = [
  route('GET /rate_limit', ({ world }) => {
    const core = world.rateLimit.read()
    const search = { limit: 30, remaining: 30, used: 0, reset: core.reset }
    return ok({ rate: core, resources: { core, search, graphql: world.graphqlRateLimit.read() } })
  }),
]

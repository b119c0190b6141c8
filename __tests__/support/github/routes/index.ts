import type { Route } from '../api/route.ts'
import { actionsRoutes } from './actions.ts'
import { commentRoutes } from './comments.ts'
import { contentRoutes } from './contents.ts'
import { gitObjectRoutes } from './git-objects.ts'
import { gitRefRoutes } from './git-refs.ts'
import { graphqlRoutes } from './graphql.ts'
import { issueRoutes } from './issues.ts'
import { labelRoutes } from './labels.ts'
import { pullRoutes } from './pulls.ts'
import { rateLimitRoutes } from './rate-limit.ts'
import { repoRoutes } from './repos.ts'

/** One file per area. The first route that matches answers. */
export const ROUTES: Route[] = [
  ...gitRefRoutes,
  ...gitObjectRoutes,
  ...issueRoutes,
  ...commentRoutes,
  ...labelRoutes,
  ...pullRoutes,
  ...repoRoutes,
  ...contentRoutes,
  ...actionsRoutes,
  ...rateLimitRoutes,
  ...graphqlRoutes,
]

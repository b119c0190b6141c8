import type { Route } from '../api/route.ts'
import { actionsRoutes } from './actions.ts'
import { agentTaskRoutes } from './agent-tasks.ts'
import { installationRoutes } from './apps.ts'
import { checkRoutes } from './checks.ts'
import { commitRoutes } from './commits.ts'
import { mergeRoutes } from './merges.ts'
import { releaseRoutes } from './releases.ts'
import { reviewRoutes } from './reviews.ts'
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
import { secretRoutes } from './secrets.ts'
import { settingsRoutes } from './settings.ts'
import { REPO_LABEL_ROUTES } from './repo-labels.ts'
import { subIssueRoutes } from './sub-issues.ts'
import { SWEEP_ROUTES } from './sweep.ts'

/** What only the built-in loops call. */
export const LOOP_ROUTES: Route[] = [
  ...pullRoutes,
  ...mergeRoutes,
  ...reviewRoutes,
  ...checkRoutes,
  ...commitRoutes,
  ...releaseRoutes,
]

export const CORE_ROUTES: Route[] = [
  ...gitRefRoutes,
  ...gitObjectRoutes,
  ...issueRoutes,
  ...commentRoutes,
  ...labelRoutes,
  ...repoRoutes,
  ...contentRoutes,
  ...actionsRoutes,
  ...rateLimitRoutes,
  ...graphqlRoutes,
]

/** One file per area. The first route that matches answers. */
export const ROUTES: Route[] = [
  ...CORE_ROUTES,
  ...settingsRoutes,
  ...secretRoutes,
  ...LOOP_ROUTES,
  ...SWEEP_ROUTES,
  ...subIssueRoutes,
  ...REPO_LABEL_ROUTES,
  ...installationRoutes,
  ...agentTaskRoutes,
]

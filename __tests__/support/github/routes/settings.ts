import type { Reply } from '../../loopback.ts'
import { paged } from '../api/paging.ts'
import { failure, notFound, ok } from '../api/replies.ts'
import { repoRoute, route, type Call, type Route } from '../api/route.ts'
import { renderRepo } from '../render/repos.ts'
import { renderRun } from '../render/runs.ts'
import type { Repo } from '../state/repo.ts'
import { isAtLeast } from '../state/roles.ts'
import { settingsOf, type Policy } from '../state/settings.ts'
import { renderInstallation } from './apps.ts'
import { checkRoutes } from './checks.ts'

export const settingsRoutes: Route[] = [
  adminRoute('GET /actions/secrets', (call, repo) => secrets(call, repo, settingsOf(repo).secrets)),

  adminRoute('GET /actions/organization-secrets', (call, repo) =>
    secrets(call, repo, settingsOf(repo).organizationSecrets),
  ),

  route('GET /orgs/{org}', ({ world, param }) => {
    const repo = world.repos.find(({ owner }) => owner === param('org'))
    return repo ? ok(renderOrganization(repo)) : notFound()
  }),

  adminRoute('GET /actions/permissions', (_call, repo) => ok(settingsOf(repo).actions)),

  adminRoute('GET /actions/permissions/access', (_call, repo) =>
    ok({ access_level: settingsOf(repo).access }),
  ),

  repoRoute('GET /rules/branches/{+branch}', 'metadata:read', (call, repo) => {
    const rules = settingsOf(repo).rulesets.flatMap(({ branches, types }, ruleset_id) =>
      branches.test(call.param('branch')) ? types.map((type) => ({ type, ruleset_id })) : [],
    )
    return paged(call, rules, (rule) => rule)
  }),

  repoRoute('GET /rulesets/{id}', 'metadata:read', (call, repo) => {
    const id = Number(call.param('id'))
    const { name, bypass = [] } = settingsOf(repo).rulesets[id] ?? {}
    if (!name) return notFound()
    const actors = isAdmin(call, repo) && {
      bypass_actors: bypass.map((type) => ({ actor_type: type })),
    }
    return ok({ id, name, source: repo.fullName, enforcement: 'active', ...actors })
  }),

  // An admin of any of its repos stands for an owner.
  route('GET /orgs/{org}/installations', (call) => {
    const { repos, apps } = call.world
    const repo = repos.find((one) => one.owner === call.param('org') && isAdmin(call, one))
    if (!repo || settingsOf(repo).isPersonal) return notFound()
    const installations = apps.flatMap((app) =>
      app.installations.flatMap((one) =>
        one.owner === repo.owner ? renderInstallation(app, one) : [],
      ),
    )
    return counted(call, 'installations', installations)
  }),

  route('GET /user/installations/{id}/repositories', (call) => {
    const all = call.world.apps.flatMap(({ installations }) => installations)
    const repos = all.find(({ id }) => id === Number(call.param('id')))?.repos
    return repos ? counted(call, 'repositories', repos.map(renderRepo)) : notFound()
  }),

  adminRoute('GET /actions/policies', (call, repo) => {
    const policies = settingsOf(repo).policies.map((one, id) => renderPolicy(repo, one, id))
    return counted(call, 'policies', policies)
  }),

  adminRoute('GET /actions/policies/{id}', ({ param }, repo) => {
    const id = Number(param('id'))
    const policy = settingsOf(repo).policies[id]
    if (!policy) return notFound()
    const { include = ['~ALL'], exclude = [], allowedEvents } = policy
    return ok({
      ...renderPolicy(repo, policy, id),
      conditions: { workflow_path: { include, exclude } },
      rules: [{ type: 'restrict_action_events', parameters: { allowed_events: allowedEvents } }],
    })
  }),

  repoRoute('GET /actions/workflows/{file}', 'actions:read', ({ param }, repo) => {
    const file = param('file')
    const path = `.github/workflows/${file}`
    const head = repo.git.resolve(repo.defaultBranch)
    if (!head || !repo.git.filesAt(head).some((one) => one.path === path)) return notFound()
    const { state = 'active', updatedAt = repo.createdAt } = settingsOf(repo).workflows[file] ?? {}
    const url = `${repo.url}/actions/workflows/${file}`
    const times = { created_at: repo.createdAt, updated_at: updatedAt }
    const links = { url, html_url: url, badge_url: url }
    return ok({ id: 1, node_id: 'W_1', name: file, path, state, ...times, ...links })
  }),

  repoRoute('GET /actions/workflows/{id}/runs', 'actions:read', (call, repo) => {
    const file = call.param('id')
    const isIdle =
      !repo.actions.workflows.some((one) => one.file === file) &&
      repo.fileAt(repo.defaultBranch, `.github/workflows/${file}`) !== undefined
    if (call.request.query.get('event') !== 'schedule' && !isIdle) return otherRuns(call)
    const last = settingsOf(repo).workflows[file]?.lastScheduled
    if (!last) return counted(call, 'workflow_runs', [])
    const run = renderRun(repo, {
      workflow: { id: 1, file, inputs: [], requiredInputs: [] },
      ref: repo.defaultBranch,
      sha: repo.git.resolve(repo.defaultBranch)?.sha ?? '',
      inputs: {},
      actor: 'maintainer',
      id: 1,
      number: 1,
      event: 'schedule',
      attempt: 1,
      status: 'completed',
      conclusion: last.conclusion,
      createdAt: last.at,
      updatedAt: last.at,
    })
    return counted(call, 'workflow_runs', [run])
  }),
]

/** Runs that no schedule started are the ordinary route's to answer. */
function otherRuns(call: Call): Reply {
  const other = checkRoutes.find(({ pattern }) => pattern.test(call.request.rawPath))
  return other?.handle(call) ?? notFound()
}

function isAdmin({ token }: Call, repo: Repo): boolean {
  return token.kind === 'user' && isAtLeast(repo.roleOf(token.login), 'admin')
}

export function adminRoute(line: string, handle: (call: Call, repo: Repo) => Reply): Route {
  return repoRoute(line, 'metadata:read', (call, repo) =>
    isAdmin(call, repo)
      ? handle(call, repo)
      : failure(403, 'Must have admin rights to Repository.'),
  )
}

export function counted(call: Call, key: string, items: unknown[]): Reply {
  const page = paged(call, items, (item) => item)
  return { ...page, body: { total_count: items.length, [key]: page.body } }
}

function secrets(call: Call, { createdAt }: Repo, names: string[]): Reply {
  const times = { created_at: createdAt, updated_at: createdAt }
  return counted(
    call,
    'secrets',
    names.map((name) => ({ name, ...times })),
  )
}

function renderPolicy(repo: Repo, { name, enforcement = 'active' }: Policy, id: number) {
  return {
    id,
    name,
    enforcement,
    target: 'actions',
    source_type: 'Repository',
    source: repo.fullName,
  }
}

function renderOrganization(repo: Repo) {
  const { world, owner, createdAt } = repo
  const url = `${world.url}/orgs/${owner}`
  const links = [
    'repos',
    'events',
    'hooks',
    'issues',
    'members',
    'public_members',
    'avatar',
    'html',
  ]
  const name = world.repos.flatMap((one) => (one.owner === owner && settingsOf(one).plan) || [])[0]
  return {
    ...Object.fromEntries(links.map((link) => [`${link}_url`, `${url}/${link}`])),
    ...(name && { plan: { name, space: 0, private_repos: 10_000 } }),
    login: owner,
    id: world.account(owner).id,
    node_id: `O_${owner}`,
    url,
    type: 'Organization',
    description: null,
    has_organization_projects: false,
    has_repository_projects: false,
    public_repos: 0,
    public_gists: 0,
    followers: 0,
    following: 0,
    created_at: createdAt,
    updated_at: createdAt,
    archived_at: null,
  }
}

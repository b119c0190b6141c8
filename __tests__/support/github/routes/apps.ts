import { HOUR_MS, isoTime } from '../../../../src/core/time.ts'
import type { Reply } from '../../loopback.ts'
import { field } from '../api/fields.ts'
import { paged } from '../api/paging.ts'
import { created, failure, noContent, notFound, ok } from '../api/replies.ts'
import type { LoggedRequest } from '../api/request.ts'
import { route, type Route } from '../api/route.ts'
import { renderRepo } from '../render/repos.ts'
import { renderUser } from '../render/users.ts'
import type { App, Installation } from '../state/apps.ts'
import { SCOPES, type Permissions } from '../state/tokens.ts'
import type { World } from '../state/world.ts'

export const NEW_APP_PAGE = /^(?:\/organizations\/([^/]+))?\/settings\/apps\/new$/
const CONVERSION = /^\/app-manifests\/([^/]+)\/conversions$/
const AS_APP = /^\/app(?:\/|$)|^\/repos\/[^/]+\/[^/]+\/installation$/

/** The routes that take an App's JWT, or no token at all. Undefined for any other. */
export function answerApp(world: World, request: LoggedRequest): Reply | undefined {
  const { path, method, token = '' } = request
  if (NEW_APP_PAGE.test(path) && method === 'POST') return confirmManifest(world, request)
  const code = method === 'POST' && CONVERSION.exec(path)?.[1]
  if (code) return convertManifest(world, code)
  if (!AS_APP.test(path)) return undefined

  const app = world.apps.find((one) => one.hasSigned(token))
  if (!app) return failure(401, 'A JSON web token could not be decoded')
  if (path === '/app') return ok(renderApp(app))
  if (path === '/app/installations') {
    return paged({ world, request }, app.installations, (one) => renderInstallation(app, one))
  }
  const id = Number(/^\/app\/installations\/(\d+)\/access_tokens$/.exec(path)?.[1])
  const asked = app.installations.find((one) => one.id === id)
  if (asked && method === 'POST') return createToken(app, asked, request.body)
  const repo = world.findRepo(path.split('/').slice(2, 4).join('/'))
  const installation = repo && app.installationOn(repo)
  return installation ? ok(renderInstallation(app, installation)) : notFound()
}

export const installationRoutes: Route[] = [
  route('PUT /user/installations/{id}/repositories/{repo}', ({ world, token, param }) => {
    const installations = world.apps.flatMap((app) => app.installations)
    const installation = installations.find(({ id }) => id === Number(param('id')))
    const repo = world.repos.find(({ id }) => id === Number(param('repo')))
    if (!installation || repo?.owner !== installation.owner) return notFound()
    if (!token.isClassic || repo.roleOf(token.login) !== 'admin') {
      return failure(403, 'You do not have permission to modify this app.')
    }
    installation.repos?.push(repo)
    return noContent()
  }),

  route('DELETE /installation/token', ({ world, token, request }) => {
    if (token.kind === 'user') return failure(403, 'This takes an installation access token.')
    world.revokeToken(request.token ?? '')
    return noContent()
  }),

  route('GET /installation/repositories', (call) => {
    const { world, token } = call
    if (token.kind === 'user')
      return failure(403, 'You must authenticate with an installation access token.')
    const repos = world.repos.filter((repo) => token.reaches(repo))
    const page = paged(call, repos, renderRepo)
    return { ...page, body: { total_count: repos.length, repositories: page.body } }
  }),
]

function createToken(app: App, { owner }: Installation, body: unknown): Reply {
  const { world } = app
  const names = field(body, 'repositories') as string[] | undefined
  const permissions = field(body, 'permissions') as Permissions | undefined
  const ids = field(body, 'repository_ids') as number[] | undefined
  const nameOf = (id: number) =>
    world.repos.find((one) => one.id === id && one.owner === owner)?.name
  const repos = (names ?? ids?.map(nameOf))?.map((name) => `${owner}/${name}`)
  if (
    repos?.map((name) => world.findRepo(name)).some((repo) => !repo || !app.installationOn(repo))
  ) {
    return failure(
      422,
      'There is at least one repository that does not exist or is not accessible to the parent installation.',
    )
  }
  const isBeyond = Object.entries(permissions ?? {}).some(
    ([scope, access]) =>
      app.permissions &&
      scope !== 'metadata' &&
      ![access, 'write'].includes(app.permissions[scope]),
  )
  if (isBeyond)
    return failure(422, 'The permissions requested are not granted to this installation.')

  app.grants.push({ repos, permissions })
  const expiresAt = world.clock.now() + HOUR_MS
  const all = () =>
    world.repos
      .filter((repo) => repo.owner === owner && app.installationOn(repo))
      .map(({ fullName }) => fullName)
  const token = world.addToken({
    kind: 'app',
    login: `${app.slug}[bot]`,
    repos: repos ?? all(),
    permissions: permissions ?? app.permissions,
    expiresAt,
  })
  return created({ token, expires_at: isoTime(expiresAt) })
}

export function renderInstallation(
  { world, id: appId, slug, permissions, events }: App,
  { id, owner, repos, suspendedAt }: Installation,
) {
  return {
    id,
    account: {
      ...renderUser(world, owner),
      name: owner,
      slug: owner,
      created_at: null,
      updated_at: null,
    },
    app_id: appId,
    app_slug: slug,
    target_id: world.account(owner).id,
    target_type: 'Organization',
    repository_selection: repos ? 'selected' : 'all',
    permissions: permissions ?? {},
    events,
    access_tokens_url: `${world.url}/app/installations/${id}/access_tokens`,
    repositories_url: `${world.url}/installation/repositories`,
    html_url: `${world.url}/settings/installations/${id}`,
    created_at: world.timestamp(),
    updated_at: world.timestamp(),
    single_file_name: null,
    suspended_by: null,
    suspended_at: suspendedAt ?? null,
  }
}

/** The permission that an App needs before it may subscribe to an event. */
const EVENT_SCOPES = {
  issues: 'issues',
  issue_comment: 'issues',
  pull_request: 'pull_requests',
  pull_request_review: 'pull_requests',
  check_suite: 'checks',
  status: 'statuses',
  workflow_run: 'actions',
  push: 'contents',
}

/** GitHub's own page, with its one button already pressed. */
function confirmManifest(world: World, { body, query, path }: LoggedRequest): Reply {
  const manifest = JSON.parse(new URLSearchParams(String(body)).get('manifest') ?? '{}')
  const {
    name = '',
    url,
    redirect_url,
    hook_attributes,
    default_permissions = {},
    default_events = [],
  } = manifest
  const faults = [
    !URL.canParse(url) && '"url" wasn\'t supplied.',
    name.length > 34 && 'Name is too long.',
    default_events.length > 0 && !hook_attributes?.url && 'Hook url cannot be blank.',
    ...Object.keys(default_permissions).map(
      (scope) => !SCOPES.includes(scope) && `No permission is called ${scope}.`,
    ),
    ...default_events.map(
      (event) =>
        !default_permissions[EVENT_SCOPES[event]] && `The permissions do not support ${event}.`,
    ),
  ].filter(Boolean)
  if (faults.length > 0) return failure(422, faults.join(' '))

  const code = `code${world.nextId()}`
  world.manifests.set(code, { owner: NEW_APP_PAGE.exec(path)?.[1], manifest })
  const back = new URLSearchParams({ code, state: query.get('state') ?? '' })
  return { status: 302, headers: { location: `${redirect_url}?${back.toString()}` } }
}

function convertManifest(world: World, code: string): Reply {
  const { owner = 'maintainer', manifest } = world.manifests.get(code) ?? {}
  if (!world.manifests.delete(code)) return notFound()
  const webhookSecret = manifest.hook_attributes && `hook-secret-${code}`
  const app = world.addApp({
    slug: manifest.name,
    owner,
    permissions: manifest.default_permissions,
    webhookSecret,
  })
  return created({
    ...renderApp(app),
    description: manifest.description,
    external_url: manifest.url,
    events: manifest.default_events ?? [],
    client_secret: 'client-secret',
    webhook_secret: app.webhookSecret,
    pem: app.privateKey,
  })
}

function renderApp({ world, id, slug, owner, permissions = {}, events }: App) {
  return {
    id,
    node_id: `A_${id}`,
    slug,
    name: slug,
    owner: renderUser(world, owner),
    description: null,
    external_url: world.url,
    html_url: `${world.url}/apps/${slug}`,
    created_at: world.timestamp(),
    updated_at: world.timestamp(),
    permissions,
    events,
    client_id: 'Iv1.test',
  }
}

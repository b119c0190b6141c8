import * as z from 'zod'
import { createAppAuth } from '@octokit/auth-app'
import { InputError } from '../core/errors.ts'
import { fieldsOf, from, partOf, timestamp } from '../core/replies.ts'
import { errorMessage } from '../core/text.ts'
import { SECOND_MS } from '../core/time.ts'
import { GitHubClient, repoPath } from './client.ts'
import { GitHubClock } from './clock.ts'
import { octokitTransport, type Server } from './octokit.ts'

export interface AppKey {
  appId: string
  privateKey: string
}

const KEY = "the App's id and private key"

/** A client that acts as the App itself, which can only find installations and make their tokens. */
export function appClient(server: Server, key: AppKey): GitHubClient {
  const clock = GitHubClock.of(server.clock)
  async function token(): Promise<string> {
    // The library dates a JWT by the system's clock, plus this many seconds.
    const timeDifference = Math.round((clock.now() - Date.now()) / SECOND_MS)
    try {
      return (await createAppAuth({ ...key, timeDifference })({ type: 'app' })).token
    } catch (cause) {
      throw new InputError(`The App's private key cannot sign: ${errorMessage(cause)}`, { cause })
    }
  }
  const send = octokitTransport({ ...server, clock, token })
  return new GitHubClient(async (request) => {
    const { offsetMs } = clock
    const reply = await send(request)
    // GitHub refuses a JWT with the wrong time, and its refusal tells the right time.
    return reply.status === 401 && clock.offsetMs !== offsetMs ? send(request) : reply
  })
}

export function findInstallation(app: GitHubClient, repo: string): Promise<number> {
  const needs = `the App to be installed on ${repo}`
  return app.get(repoPath(repo, 'installation'), partOf('id', z.number()), { needs })
}

/** The App that `app` acts as. */
export function readApp(app: GitHubClient) {
  const reply = fieldsOf({
    slug: z.string(),
    url: from('html_url', z.string()),
    owner: from('owner.login', z.string()),
  })
  return app.get('/app', reply, { needs: KEY })
}

/** Lets an installation on chosen repos reach one more. GitHub takes only a classic token for this. */
export function addToInstallation(user: GitHubClient, installation: number, repoId: number) {
  const path = `/user/installations/${installation}/repositories/${repoId}`
  return user.send('PUT', path, { repeatable: true, needs: "an admin's classic token" })
}

export interface Grant {
  installation: number
  /** As `owner/name`. All belong to the installation's owner. */
  repos?: string[]
  /** In place of `repos`, whose names may come to mean other repos. */
  repoIds?: number[]
  /** Default: all that the App has. */
  permissions?: Record<string, string>
}

export function createToken(app: GitHubClient, grant: Grant) {
  const { installation, repos, repoIds, permissions } = grant
  return app.send('POST', `/app/installations/${installation}/access_tokens`, {
    body: {
      repositories: repos?.map((repo) => repo.replace(/.*\//, '')),
      repository_ids: repoIds,
      permissions,
    },
    repeatable: true,
    reply: fieldsOf({ token: z.string(), expiresAt: from('expires_at', timestamp) }),
    needs: KEY,
  })
}

/** Ends the token that `client` acts with. */
export function revokeToken(client: GitHubClient): Promise<void> {
  return client.send('DELETE', '/installation/token', { needs: "an App's token" })
}

export function readRepoIds(client: GitHubClient, repo: string) {
  const reply = fieldsOf({ id: z.number(), ownerId: from('owner.id', z.number()) })
  return client.get(repoPath(repo), reply, { needs: `access to ${repo}` })
}

/** The App's installations, without the suspended ones, and the events that each is sent. */
export async function listInstallations(app: GitHubClient) {
  const page = z.array(
    z.object({
      id: z.number(),
      account: z.object({ login: z.string().optional() }).nullable(),
      events: z.array(z.string()),
      suspended_at: z.string().nullish(),
    }),
  )
  const installations = await app.list('/app/installations', page, { needs: KEY })
  return installations.filter(({ suspended_at }) => !suspended_at)
}

const PAGE_SIZE = 100
const tokenRepos = z.object({
  total_count: z.number(),
  repositories: z.array(
    fieldsOf({
      name: from('full_name', z.string()),
      id: from('node_id', z.string()),
      archived: z.boolean(),
    }),
  ),
})

/** One page of the repos that an installation's token reaches, without the archived ones. */
export async function listTokenReposPage(client: GitHubClient, page: number) {
  const { total_count, repositories } = await client.get('/installation/repositories', tokenRepos, {
    query: { per_page: String(PAGE_SIZE), page: String(page) },
    needs: "an App's token",
  })
  const repos = repositories.filter(({ archived }) => !archived)
  return { repos, isLast: page * PAGE_SIZE >= total_count }
}

/** The names on all those pages. */
export async function listTokenRepos(client: GitHubClient, page = 1): Promise<string[]> {
  const { repos, isLast } = await listTokenReposPage(client, page)
  const names = repos.map(({ name }) => name)
  return isLast ? names : [...names, ...(await listTokenRepos(client, page + 1))]
}

/** Trades the code of the manifest flow for the new App. It takes no token, and works once. */
export function convertManifest(server: Server, code: string) {
  const client = new GitHubClient(octokitTransport({ ...server, token: undefined }))
  return client.send('POST', `/app-manifests/${encodeURIComponent(code)}/conversions`, {
    reply: z.object({
      id: z.number(),
      slug: z.string(),
      html_url: z.string(),
      pem: z.string(),
      webhook_secret: z.string().nullable(),
    }),
    needs: 'a code that is under an hour old',
  })
}

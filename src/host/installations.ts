import { matchesRepo } from '../core/names.ts'
import { errorMessage } from '../core/text.ts'
import { MINUTE_MS } from '../core/time.ts'
import {
  appClient,
  createToken,
  listInstallations,
  listTokenRepos,
  type AppKey,
  type Grant,
} from '../github/app.ts'
import { GitHubClient, type Transport } from '../github/client.ts'
import { octokitTransport, type Server } from '../github/octokit.ts'
import type { Log } from './log.ts'
import type { HostSettings } from './settings.ts'
import type { Task } from './task.ts'

const RENEW_BEFORE_MS = 5 * MINUTE_MS

/** The App's side of GitHub: where it is installed, and narrow tokens for those places. */
export class Installations {
  readonly #server: Server
  readonly app: GitHubClient
  readonly #tokens = new Map<string, Promise<{ token: string; expiresAt: number }>>()

  constructor(server: Server, { appId, privateKey }: AppKey) {
    this.#server = server
    this.app = appClient(server, { appId, privateKey })
  }

  /** Its token is made at the first request, and again when it has grown old or is refused. */
  transport(grant: Grant): Transport {
    const key = JSON.stringify(grant)
    const send = octokitTransport({ ...this.#server, token: () => this.#token(key, grant) })
    return async (request) => {
      const reply = await send(request)
      // A request that was refused its token did not run.
      return reply.status === 401 && this.#tokens.delete(key) ? send(request) : reply
    }
  }

  /** A pass for each served repo. One installation that cannot be listed stops no other. */
  async passes(settings: HostSettings, log: Log): Promise<Task[]> {
    const tasks: Task[] = []
    for (const { id: installation, events } of await listInstallations(this.app)) {
      const isDeaf = !['issue_comment', 'pull_request_review'].every((one) => events.includes(one))
      try {
        const client = new GitHubClient(
          this.transport({ installation, permissions: { metadata: 'read' } }),
        )
        const repos = (await listTokenRepos(client)).filter((repo) => settings.serves(repo))
        tasks.push(...repos.map((repo): Task => ({ kind: 'pass', repo, installation, isDeaf })))
      } catch (error) {
        log({
          level: 'error',
          installation,
          message: `Its repos could not be listed: ${errorMessage(error)}`,
        })
      }
    }
    for (const pattern of settings.patterns) {
      if (tasks.some(({ repo }) => matchesRepo(pattern, repo))) continue
      const message = `The host's file names ${pattern}, and the App is installed on no such repo.`
      log({ level: 'warn', message })
    }
    return tasks
  }

  async #token(key: string, grant: Grant): Promise<string> {
    const known = this.#tokens.get(key)
    const current = await known?.catch(() => undefined)
    if (current && this.#server.clock.now() < current.expiresAt - RENEW_BEFORE_MS) {
      return current.token
    }
    // Of several requests that found it old, the first makes the new one.
    const latest = this.#tokens.get(key)
    const next = latest && latest !== known ? latest : createToken(this.app, grant)
    this.#tokens.set(key, next)
    return (await next).token
  }
}

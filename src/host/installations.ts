import { MINUTE_MS } from '../core/time.ts'
import {
  appClient,
  createToken,
  listInstallations,
  type AppKey,
  type Grant,
} from '../github/app.ts'
import type { GitHubClient, Transport } from '../github/client.ts'
import { octokitTransport, type Server } from '../github/octokit.ts'
import { withAllowances, type Allowances } from './fair-share.ts'

const RENEW_BEFORE_MS = 5 * MINUTE_MS

/** The App's side of GitHub: where it is installed, and narrow tokens for those places. */
export class Installations {
  /** What each has left of its requests, as of the last replies. */
  readonly allowances: Record<number, Allowances> = {}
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
    const send = withAllowances(
      octokitTransport({ ...this.#server, token: () => this.#token(key, grant) }),
      this.#server.clock,
      (news) => Object.assign((this.allowances[grant.installation] ??= {}), news),
    )
    return async (request) => {
      const reply = await send(request)
      // A request that was refused its token did not run.
      return reply.status === 401 && this.#tokens.delete(key) ? send(request) : reply
    }
  }

  /** `isDeaf`: it is not sent comments or reviews. Each call also forgets the tokens that have expired. */
  async list(): Promise<{ installation: number; isDeaf: boolean }[]> {
    for (const [key, token] of this.#tokens) {
      const forget = () => this.#tokens.get(key) === token && this.#tokens.delete(key)
      void token.then(({ expiresAt }) => expiresAt <= this.#server.clock.now() && forget(), forget)
    }
    return (await listInstallations(this.app)).map(({ id, events }) => ({
      installation: id,
      isDeaf: !['issue_comment', 'pull_request_review'].every((one) => events.includes(one)),
    }))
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

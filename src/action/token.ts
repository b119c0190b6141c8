import type { ConfigSource } from '../app/connect.ts'
import type { ConfigFile } from '../config/file-text.ts'
import { hasStatus, InputError } from '../core/errors.ts'
import { errorMessage } from '../core/text.ts'
import { MINUTE_MS } from '../core/time.ts'
import type { TokenRequest } from '../core/token-exchange.ts'
import { GitHubClient } from '../github/client.ts'
import { octokitTransport, type Server } from '../github/octokit.ts'
import { askHost, waitForHost, type HostCall } from './host-token.ts'
import { renewed } from './renewed.ts'

export interface TokenInputs {
  repo: string
  given?: string
  /** Empty if the workflow names a variable that is not set. */
  host?: string
  appId?: string
  privateKey?: string
  job: TokenRequest
  /** Set if the step makes its own token from the App's key, which otherwise only renews `given`. */
  own?: { hasRoutine: boolean; overlay?: ConfigFile; target?: string; isForSharedFile: boolean }
}

interface Platform extends Pick<HostCall, 'env' | 'getIdToken' | 'warn'> {
  mask: (secret: string) => void
}

export interface StepToken {
  /** For git and programs. `token` follows each renewal, and `secrets` keeps them all. */
  credentials: { token: string; secrets: string[] }
  /** For the API. */
  current: string | (() => Promise<string>)
  /** The file that the overlay extends, where it came with the token. */
  shared?: ConfigFile
  /** The configuration, where it had to be read for the token. */
  source?: ConfigSource
  /** Revokes each token that was not given. It never throws. */
  release: () => Promise<void>
}

/** git keeps the token that its clone began with, so that must have time left. */
const RENEW_AFTER_MS = 30 * MINUTE_MS

/** The one place where the Action gets its token: from its inputs, from a host, or from the App's key. */
export async function obtainToken(
  server: Server,
  { repo, given, host, appId, privateKey, job, own }: TokenInputs,
  platform: Platform,
): Promise<StepToken> {
  const credentials: StepToken['credentials'] = { token: given ?? '', secrets: [] }
  const obtained: string[] = []
  function adopt(token: string): string {
    platform.mask(token)
    obtained.push(token)
    credentials.secrets.push(token)
    return (credentials.token = token)
  }
  async function release(): Promise<void> {
    for (const token of obtained.splice(0)) {
      const { revokeToken } = await import('../github/app.ts')
      await revokeToken(new GitHubClient(octokitTransport({ ...server, token }))).catch(
        (error: unknown) => {
          // An old one has ended by itself.
          if (hasStatus(error, 401)) return
          platform.warn(`A token was not revoked, and ends within the hour: ${errorMessage(error)}`)
        },
      )
    }
  }

  if (host !== undefined) {
    if (appId || privateKey) throw new InputError('Give either host, or app-id and app-key.')
    const call = { ...platform, server, host, job }
    const { token, shared } = await waitForHost(call)
    const current = renewed(server.clock, adopt(token), {
      afterMs: RENEW_AFTER_MS,
      renew: async () => adopt((await askHost(call)).token),
    })
    const file = shared && { path: shared.path, bytes: new TextEncoder().encode(shared.text) }
    return { credentials, current, shared: file, release }
  }

  if (own && (appId !== undefined || privateKey !== undefined)) {
    if (!appId || !privateKey) {
      const unset = appId
        ? 'app-key is empty. Set the secret LOOP_ROUTER_APP_KEY'
        : 'app-id is empty. Set the variable LOOP_ROUTER_APP_ID'
      throw new InputError(`${unset}, or run \`loop-router init\`, which offers to make the App.`)
    }
    const { prepareAppToken } = await import('./app-token.ts')
    const jobsToken = own.isForSharedFile ? given : undefined
    const { source, create } = await prepareAppToken(server, {
      ...own,
      repo,
      appId,
      privateKey,
      mode: job.mode,
      own: jobsToken,
      onReader: adopt,
    }).finally(release)
    if (jobsToken) {
      credentials.token = jobsToken
      return { credentials, current: jobsToken, source, release }
    }
    const renew = async () => adopt(await create())
    const current = renewed(server.clock, await renew(), { afterMs: RENEW_AFTER_MS, renew })
    return { credentials, current, source, release }
  }

  if (!given) throw new InputError('github-token is empty. Leave it out to use GITHUB_TOKEN.')
  if (!appId && !privateKey) return { credentials, current: given, release }
  if (!appId || !privateKey) {
    throw new InputError('app-id and app-key go together. Set both, or neither.')
  }
  const { renewingToken } = await import('./renew-token.ts')
  const renewal = { appId, privateKey, repo, token: given, env: platform.env, onRenewed: adopt }
  return { credentials, current: await renewingToken(server, renewal), release }
}

import { request as octokitRequest } from '@octokit/request'
import { RequestError } from '@octokit/request-error'
import { GitHubError } from '../core/errors.ts'
import { errorMessage } from '../core/text.ts'
import { MINUTE_MS, SECOND_MS, type Clock } from '../core/time.ts'
import {
  hasQueryError,
  isRateLimit,
  type ApiReply,
  type ApiRequest,
  type Transport,
} from './client.ts'
import { GitHubClock } from './clock.ts'
import { downloadEnd } from './download.ts'

export interface Server {
  apiUrl: string
  graphqlUrl: string
  clock: Clock
  fetch?: typeof fetch
}

export interface Connection extends Server {
  /** A function is asked before each request, so that it can renew the token. */
  token: string | (() => Promise<string>) | undefined
}

// Later versions drop a pull request's `merge_commit_sha`.
const HEADERS = { 'x-github-api-version': '2022-11-28', 'user-agent': 'loop-router' }
// GitHub itself gives up on a request after 10 seconds.
const TIMEOUT_MS = 15 * SECOND_MS
const MAX_PAUSE_MS = 120 * SECOND_MS
const RETRIES = 2
const RETRY_PAUSE_MS = 500

/** An Enterprise Server has REST under /api/v3 and GraphQL under /api/graphql. */
export function graphqlUrlOf(apiUrl: string): string {
  return `${apiUrl.replace(/\/v3\/?$/, '')}/graphql`
}

/** Octokit's throttling plugin is left out: all tokens of a process share it, and it hangs a Cloudflare Worker. */
export function octokitTransport(connection: Connection): Transport {
  const clock = GitHubClock.of(connection.clock)
  return async (request) => {
    for (let tries = 1; ; tries++) {
      const reply = await clock.learnFrom(() => sendOnce(connection, request))
      const limitMs = rateLimitPause(reply, clock.now())
      if (tries > RETRIES) return reply
      // A throttled request did not run, so even a write may be sent again.
      if (limitMs !== undefined) {
        if (request.isUrgent || limitMs > MAX_PAUSE_MS) return reply
        await clock.sleep(limitMs)
      } else if (request.repeatable && isPassingFault(reply)) {
        await clock.sleep(tries ** 2 * RETRY_PAUSE_MS)
      } else return reply
    }
  }
}

async function sendOnce(connection: Connection, request: ApiRequest): Promise<ApiReply> {
  const { apiUrl, graphqlUrl, fetch: send = fetch } = connection
  const { method, path, body, lastChars } = request
  try {
    const token =
      typeof connection.token === 'function' ? await connection.token() : connection.token
    const headers = { ...HEADERS, ...(token && { authorization: `Bearer ${token}` }) }
    if (lastChars) {
      return await downloadEnd(send, { url: apiUrl + path, headers, maxChars: lastChars })
    }
    const response = await octokitRequest<unknown>({
      method,
      baseUrl: apiUrl,
      url: path === '/graphql' ? graphqlUrl : path,
      headers,
      request: {
        // Deprecation notices would go to a stdout that may hold JSON.
        log: { warn() {} },
        fetch: (url: string, init: RequestInit) =>
          send(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) }),
      },
      ...(body && { data: body }),
    })
    return { status: response.status, headers: response.headers, body: response.data }
  } catch (error) {
    if (error instanceof RequestError && error.response) {
      const { status, headers, data } = error.response
      return { status, headers, body: data }
    }
    // A token that could not be renewed fails the request as GitHub failed the renewal.
    const status = error instanceof GitHubError ? error.status : 0
    return { status, headers: {}, body: { message: errorMessage(error) } }
  }
}

/** How long GitHub asks us to wait. Undefined if the reply is no rate limit. */
export function rateLimitPause(reply: ApiReply, now: number): number | undefined {
  if (!isRateLimit(reply)) return undefined
  const { headers } = reply
  if (headers['retry-after']) return Number(headers['retry-after']) * SECOND_MS || MINUTE_MS
  if (headers['x-ratelimit-remaining'] !== '0') return MINUTE_MS
  return Math.max(0, Number(headers['x-ratelimit-reset']) * SECOND_MS - now) + SECOND_MS || Infinity
}

function isPassingFault(reply: ApiReply): boolean {
  const { status } = reply
  return (
    status === 0 || status === 408 || status >= 500 || hasQueryError(reply, /^Something went wrong/)
  )
}

import { InputError, KnownError } from '../core/errors.ts'
import { sendJson } from '../core/http.ts'
import type { Environment } from '../core/machine.ts'
import { errorMessage } from '../core/text.ts'
import { describeDuration, MINUTE_MS, SECOND_MS } from '../core/time.ts'
import {
  parseHostUrl,
  TOKEN_PATH,
  tokenRefusal,
  tokenReply,
  type TokenReply,
  type TokenRequest,
} from '../core/token-exchange.ts'
import type { Server } from '../github/octokit.ts'

export interface HostCall {
  server: Server
  host: string
  job: TokenRequest
  env: Environment
  getIdToken: (audience: string) => Promise<string>
  warn: (message: string) => void
}

/** Both fit the timeouts that `init` writes. Only `finish` has paid work to keep. */
const WAIT_MS = { finish: 8 * MINUTE_MS, other: 2 * MINUTE_MS }
const FIRST_PAUSE_MS = 2 * SECOND_MS
const MAX_PAUSE_MS = 30 * SECOND_MS

const RUN_FINISH_AGAIN =
  "The agent's work is kept. The router runs this job again at its next pass, or you can: re-run this job alone, which does not run the agent again."

/** Asks until the host answers. A refusal is not waited out. */
export async function waitForHost(call: HostCall): Promise<TokenReply> {
  const { clock } = call.server
  const isFinish = call.job.mode === 'finish'
  const waitMs = isFinish ? WAIT_MS.finish : WAIT_MS.other
  const deadline = clock.now() + waitMs
  for (let pauseMs = FIRST_PAUSE_MS; ; pauseMs *= 2) {
    try {
      return await askHost(call)
    } catch (cause) {
      if (cause instanceof KnownError) throw cause
      const message = `The host gave no token: ${errorMessage(cause)}`
      if (clock.now() >= deadline) {
        const then = isFinish ? RUN_FINISH_AGAIN : 'The router then tries again.'
        const next = `See that the host is up, and that jobs can reach it. ${then}`
        throw new KnownError('host-unreachable', message, { cause, next })
      }
      if (pauseMs === FIRST_PAUSE_MS) {
        call.warn(`${message} Waiting up to ${describeDuration(waitMs)}.`)
      }
      await clock.sleep(Math.min(pauseMs, MAX_PAUSE_MS))
    }
  }
}

/** Throws a `KnownError` where asking again will not help. */
export async function askHost({ server, host, job, env, getIdToken }: HostCall) {
  if (!host) {
    throw new InputError(
      "host is empty. Set the variable LOOP_ROUTER_HOST to the host's address, or run `loop-router init --host-url`.",
    )
  }
  const url = parseHostUrl('host', host)
  if (!env.ACTIONS_ID_TOKEN_REQUEST_URL) {
    throw new InputError("host takes `id-token: write`. Add that to this job's `permissions`.")
  }
  // The host takes each OIDC token once.
  const headers = { authorization: `Bearer ${await getIdToken(url)}` }
  const request = { url: url + TOKEN_PATH, headers, body: job }
  const { ok, status, json, code = 'no reply' } = await sendJson(server.fetch ?? fetch, request)
  const reply = ok && tokenReply.safeParse(json).data
  if (reply) return reply

  // Any other answer is a proxy's, which may give a 404 for a host that is down.
  const refusal = tokenRefusal.safeParse(json).data
  if (refusal && status < 500) {
    const next = job.mode === 'finish' ? `${refusal.next} ${RUN_FINISH_AGAIN}` : refusal.next
    throw new KnownError('permission-denied', `The host refuses a token. ${refusal.message}`, {
      next,
    })
  }
  if (status === 0) throw new Error(`${url} did not answer (${code}).`)
  throw new Error(`${request.url} answered ${status}. ${refusal?.message ?? ''}`.trim())
}

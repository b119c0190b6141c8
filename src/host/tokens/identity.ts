import * as z from 'zod'
import { createLocalJWKSet, errors, jwtVerify, type JWTVerifyGetKey } from 'jose'
import { sendJson } from '../../core/http.ts'
import { urlProblem } from '../../core/input.ts'
import { REPO_NAME } from '../../core/names.ts'
import { HOUR_MS, MINUTE_MS, SECOND_MS, type Clock } from '../../core/time.ts'

const MAX_AGE_MS = 5 * MINUTE_MS
const SKEW_MS = MINUTE_MS
/** For this long after it was first shown, a token may still verify. */
export const ID_TOKEN_LIFE_MS = MAX_AGE_MS + 2 * SKEW_MS

/** Anyone can send a token that names a new key, so the issuer is asked no more often. */
const ASK_EVERY_MS = MINUTE_MS
/** A key that the issuer has withdrawn is trusted no longer. */
const KEYS_LIFE_MS = HOUR_MS

const id = z.string().regex(/^\d+$/).transform(Number)

/** `sub` is left out, since an owner can change its form. */
const identity = z.object({
  jti: z.string().min(1),
  repository: z.string().regex(REPO_NAME),
  repository_id: id,
  repository_owner_id: id,
  ref: z.string(),
  event_name: z.string(),
  workflow_ref: z.string(),
  workflow_sha: z.string(),
  job_workflow_ref: z.string().optional(),
  job_workflow_sha: z.string().optional(),
  run_id: id,
  run_attempt: id,
})

/** What GitHub says of the job that holds a token. */
export type Identity = z.infer<typeof identity>

const discovery = z.object({ issuer: z.string(), jwks_uri: z.string() })
const keySet = z.object({ keys: z.array(z.looseObject({ kty: z.string() })) })

/** GitHub's issuer of OIDC tokens. Its address is the operator's, and never a token's. */
export class Issuer {
  readonly #url: string
  readonly #platform: { clock: Clock; fetch: typeof fetch }
  #keys: { find: JWTVerifyGetKey; readAt: number } | undefined
  #asked: { at: number; isAnswered: Promise<boolean> } | undefined

  constructor(url: string, platform: { clock: Clock; fetch: typeof fetch }) {
    this.#url = url
    this.#platform = platform
  }

  /** Resolves to what is wrong with the token, if anything is. It throws if that cannot be told yet. */
  async verify(token: string, audience: string): Promise<Identity | string> {
    try {
      const { payload } = await jwtVerify(token, this.#findKey, {
        issuer: this.#url,
        audience,
        algorithms: ['RS256'],
        requiredClaims: ['exp', 'nbf'],
        maxTokenAge: MAX_AGE_MS / SECOND_MS,
        clockTolerance: SKEW_MS / SECOND_MS,
        currentDate: new Date(this.#platform.clock.now()),
      })
      return identity.safeParse(payload).data ?? 'it does not name a job'
    } catch (error) {
      if (error instanceof errors.JOSEError) return error.message
      throw error
    }
  }

  // jose's own remote set asks again at once after a failure, and keeps the system's time.
  readonly #findKey: JWTVerifyGetKey = async (header, token) => {
    const now = this.#platform.clock.now()
    if (this.#keys && now < this.#keys.readAt + KEYS_LIFE_MS) {
      const key = await Promise.resolve(this.#keys.find(header, token)).catch(() => undefined)
      if (key) return key
    }
    const mayAsk = !this.#asked || now >= this.#asked.at + ASK_EVERY_MS
    if (mayAsk) this.#asked = { at: now, isAnswered: this.#readKeys(now) }
    if (!(await this.#asked?.isAnswered) || !this.#keys) {
      throw new Error(`The keys of ${this.#url} cannot be read. Check \`oidc_issuer\`.`)
    }
    return Promise.resolve(this.#keys.find(header, token)).catch((cause: unknown) => {
      throw mayAsk ? cause : new Error("The token's key is not known yet.", { cause })
    })
  }

  async #readKeys(now: number): Promise<boolean> {
    const get = async (url: string) =>
      (await sendJson(this.#platform.fetch, { url, method: 'GET', headers: {} })).json
    const found = discovery.safeParse(
      await get(`${this.#url}/.well-known/openid-configuration`),
    ).data
    if (found?.issuer !== this.#url || urlProblem(found.jwks_uri)) return false
    const keys = keySet.safeParse(await get(found.jwks_uri)).data
    if (keys) this.#keys = { find: createLocalJWKSet(keys), readAt: now }
    return keys !== undefined
  }
}

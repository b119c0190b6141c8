import { createHmac, generateKeyPairSync, randomUUID, sign, type KeyObject } from 'node:crypto'
import { WORKER_FILE } from '../../src/core/later-jobs.ts'
import { SECOND_MS, type Clock } from '../../src/core/time.ts'
import type { Repo } from './github/index.ts'
import type { Run } from './github/state/actions.ts'
import { serveOnLoopback, type LoopbackServer, type RawRequest, type Reply } from './loopback.ts'

type Claims = Record<string, unknown>
interface Key {
  kid: string
  privateKey: KeyObject
  publicKey: KeyObject
}

/** Making a key takes a while, so all issuers of a process share these. */
const keys: Key[] = []
export function issuerKey(index: number): Key {
  return (keys[index] ??= {
    kid: `key-${index}`,
    ...generateKeyPairSync('rsa', { modulusLength: 2048 }),
  })
}

/** What GitHub says of each job in the current attempt of a run of the worker. */
export function claimsOf(repo: Repo, run: Run): Claims {
  const ref = `refs/heads/${run.ref}`
  const workflow = `${repo.fullName}/.github/workflows/${WORKER_FILE}@${ref}`
  return {
    sub: `repo:${repo.fullName}:ref:${ref}`,
    repository: repo.fullName,
    repository_id: String(repo.id),
    repository_owner_id: String(repo.world.account(repo.owner).id),
    ref,
    event_name: run.event,
    workflow_ref: workflow,
    workflow_sha: run.sha,
    job_workflow_ref: workflow,
    job_workflow_sha: run.sha,
    run_id: String(run.id),
    run_attempt: String(run.attempt),
  }
}

/** The issuer of OIDC tokens for Actions. It signs by hand, so that no library checks its own work. */
export class TestIssuer {
  url = ''
  /** The paths that were asked for. */
  readonly requests: string[] = []
  /** The keys that it publishes. It signs with the last. */
  keys = [issuerKey(0)]
  isDown = false
  readonly #clock: Clock
  readonly #jobs = new Map<string, Claims>()
  #server: LoopbackServer | undefined

  constructor(clock: Clock) {
    this.#clock = clock
  }

  async listen(): Promise<this> {
    this.#server = await serveOnLoopback((request) => this.#answer(request))
    this.url = this.#server.url
    return this
  }

  async close(): Promise<void> {
    await this.#server?.close()
  }

  /** The variables that a runner gives a job with `id-token: write`. */
  jobEnv(claims: Claims): Record<string, string> {
    const secret = randomUUID()
    this.#jobs.set(`Bearer ${secret}`, claims)
    return {
      ACTIONS_ID_TOKEN_REQUEST_URL: `${this.url}/idtoken?api-version=2.0`,
      ACTIONS_ID_TOKEN_REQUEST_TOKEN: secret,
    }
  }

  sign(claims: Claims, { key = this.keys.at(-1)!, alg = 'RS256' } = {}): string {
    const iat = Math.floor(this.#clock.now() / SECOND_MS)
    const all = { iss: this.url, jti: randomUUID(), iat, nbf: iat - 600, exp: iat + 300, ...claims }
    const text = [{ typ: 'JWT', alg, kid: key.kid }, all]
      .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
      .join('.')
    const signature =
      alg === 'HS256'
        ? createHmac('sha256', key.kid).update(text).digest()
        : sign(`sha${alg.slice(2)}`, Buffer.from(text), key.privateKey)
    return `${text}.${signature.toString('base64url')}`
  }

  #answer({ method, url, headers }: RawRequest): Reply {
    const { pathname, searchParams } = new URL(url, this.url)
    this.requests.push(pathname)
    const reply = (status: number, body?: object) => ({ status, headers: {}, body })
    if (this.isDown) return reply(503)
    if (method !== 'GET') return reply(405)
    if (pathname === '/.well-known/openid-configuration') {
      return reply(200, { issuer: this.url, jwks_uri: `${this.url}/.well-known/jwks` })
    }
    if (pathname === '/.well-known/jwks') {
      const jwks = this.keys.map(({ kid, publicKey }) => ({
        ...publicKey.export({ format: 'jwk' }),
        kid,
        use: 'sig',
      }))
      return reply(200, { keys: jwks })
    }
    if (pathname !== '/idtoken') return reply(404)
    const claims = this.#jobs.get(headers.authorization ?? '')
    if (!claims) return reply(401)
    const aud = searchParams.get('audience') ?? 'https://github.com/acme'
    return reply(200, { value: this.sign({ aud, ...claims }) })
  }
}

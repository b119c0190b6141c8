import { SECOND_MS, type Clock } from '../../../../src/core/time.ts'
import { NOWHERE } from '../../loopback.ts'
import { App, type AppOptions } from './apps.ts'
import { RateLimit } from './rate-limit.ts'
import { WriteLimit } from './write-limit.ts'
import { Repo, type RepoOptions } from './repo.ts'
import { Token, type TokenOptions } from './tokens.ts'

export interface Account {
  id: number
  login: string
  type: 'User' | 'Bot'
}

/** Bots whose login has no `[bot]` suffix, and which the REST API does not know as users. */
const UNSUFFIXED_BOTS = new Set(['Copilot'])

/** Everything that the test GitHub knows. */
export class World {
  /** The address of both the API and the web pages. */
  url = NOWHERE
  /** How long each new entry stays out of its subject's events list. */
  eventLagMs = 0
  /** Set it to be an Enterprise Server. */
  enterpriseVersion: string | undefined
  /** How many objects a query may resolve. Past that they are null, or the reply is a 502. */
  queryBudget: { objects: number; status: 200 | 502 } | undefined
  readonly apps: App[] = []
  /** The Apps that a browser has confirmed, by the code that it was given. */
  readonly manifests = new Map()
  readonly clock: Clock
  /** One pool for all tokens. Set `remaining` to bring it near its end. */
  readonly rateLimit: RateLimit
  readonly graphqlRateLimit: RateLimit
  readonly writeLimit: WriteLimit
  readonly #repos = new Map<string, Repo>()
  readonly #reposByNodeId = new Map<string, Repo>()
  readonly #tokens = new Map<string, Token>()
  readonly #accounts = new Map<string, Account>()
  #lastId = 1000
  #formatted = { second: NaN, iso: '', http: '' }

  constructor(clock: Clock) {
    this.clock = clock
    this.rateLimit = new RateLimit('core', clock)
    this.writeLimit = new WriteLimit(clock)
    this.graphqlRateLimit = new RateLimit('graphql', clock)
  }

  get repos(): Repo[] {
    return [...this.#repos.values()]
  }

  addRepo(fullName: string, options: RepoOptions = {}): Repo {
    if (this.findRepo(fullName)) throw new Error(`${fullName} already exists.`)
    const repo = new Repo(this, fullName, options)
    this.#repos.set(fullName.toLowerCase(), repo)
    this.#reposByNodeId.set(`R_${repo.id}`, repo)
    return repo
  }

  findRepo(fullName: string): Repo | undefined {
    return this.#repos.get(fullName.toLowerCase())
  }

  findRepoByNodeId(id: string): Repo | undefined {
    return this.#reposByNodeId.get(id)
  }

  /** Returns the secret to send. */
  addToken(options: TokenOptions = {}): string {
    const secret = `${options.kind === 'user' ? 'ghp' : 'ghs'}_test${this.nextId()}`
    this.#tokens.set(secret, new Token(options))
    return secret
  }

  revokeToken(secret: string): void {
    this.#tokens.delete(secret)
  }

  findToken(secret: string): Token | undefined {
    const token = this.#tokens.get(secret)
    return token && this.clock.now() < token.expiresAt ? token : undefined
  }

  addApp(options: AppOptions = {}): App {
    const app = new App(this, options)
    this.apps.push(app)
    return app
  }

  /** An account exists from its first mention. */
  account(login: string): Account {
    let account = this.#accounts.get(login.toLowerCase())
    if (!account) {
      const isBot = login.endsWith('[bot]') || UNSUFFIXED_BOTS.has(login)
      account = { id: this.nextId(), login, type: isBot ? 'Bot' : 'User' }
      this.#accounts.set(login.toLowerCase(), account)
    }
    return account
  }

  nextId(): number {
    return ++this.#lastId
  }

  /** Now, in GitHub's form: whole seconds, so two actions may well share a time. */
  timestamp(): string {
    return this.#now().iso
  }

  httpDate(): string {
    return this.#now().http
  }

  // Formatting a date costs more than answering most requests.
  #now(): { iso: string; http: string } {
    const second = Math.floor(this.clock.now() / SECOND_MS)
    if (second !== this.#formatted.second) {
      const date = new Date(second * SECOND_MS)
      this.#formatted = {
        second,
        iso: date.toISOString().replace('.000', ''),
        http: date.toUTCString(),
      }
    }
    return this.#formatted
  }
}

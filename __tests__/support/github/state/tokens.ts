import type { Repo } from './repo.ts'
import { isAtLeast } from './roles.ts'

export type Access = 'read' | 'write'
export const SCOPES = [
  'metadata',
  'actions',
  'checks',
  'contents',
  'issues',
  'pull_requests',
  'statuses',
  'workflows',
] as const
export type Scope = (typeof SCOPES)[number]
export type Permissions = Partial<Record<Scope, Access>>
type TokenKind = 'GITHUB_TOKEN' | 'app' | 'user'

export interface TokenOptions {
  /** Default `GITHUB_TOKEN`. */
  kind?: TokenKind
  login?: string
  /** Default: all. As in a workflow, naming any sets the others to none. */
  permissions?: Permissions
  /** Default: all. */
  repos?: string[]
  expiresAt?: number
  /** A user's classic token, as opposed to a fine-grained one or that of `gh`. */
  isClassic?: boolean
}

export const ACTIONS_BOT = 'github-actions[bot]'

const DEFAULT_LOGINS: Record<TokenKind, string> = {
  GITHUB_TOKEN: ACTIONS_BOT,
  app: 'router-app[bot]',
  user: 'maintainer',
}

export class Token {
  readonly kind: TokenKind
  readonly login: string
  readonly expiresAt: number
  readonly isClassic: boolean
  readonly #permissions: Permissions | undefined
  readonly #repos: Set<string> | undefined

  constructor({
    kind = 'GITHUB_TOKEN',
    login,
    permissions,
    repos,
    expiresAt = Infinity,
    isClassic = false,
  }: TokenOptions) {
    this.isClassic = isClassic
    this.expiresAt = expiresAt
    this.kind = kind
    this.login = login ?? DEFAULT_LOGINS[kind]
    this.#permissions = permissions
    this.#repos = repos && new Set(repos.map((name) => name.toLowerCase()))
  }

  reaches(repo: Repo): boolean {
    if (this.#repos && !this.#repos.has(repo.fullName.toLowerCase())) return false
    return this.kind !== 'user' || isAtLeast(repo.roleOf(this.login), 'read')
  }

  reads(repo: Repo): boolean {
    return repo.isReadByAll || this.reaches(repo)
  }

  allows(repo: Repo, scope: Scope, access: Access): boolean {
    if (scope === 'metadata') return access === 'read'
    if (scope === 'workflows' && this.kind === 'GITHUB_TOKEN') return false
    const granted = this.#permissions ? this.#permissions[scope] : 'write'
    if (access === 'read') return granted !== undefined
    if (granted !== 'write') return false
    // A person's token can do no more than the person.
    const least = scope === 'issues' || scope === 'pull_requests' ? 'triage' : 'write'
    return this.kind !== 'user' || isAtLeast(repo.roleOf(this.login), least)
  }
}

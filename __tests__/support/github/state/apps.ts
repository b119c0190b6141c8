import { generateKeyPairSync, verify } from 'node:crypto'
import { SECOND_MS } from '../../../../src/core/time.ts'
import type { Repo } from './repo.ts'
import type { Permissions } from './tokens.ts'
import type { World } from './world.ts'

export interface AppOptions {
  slug?: string
  owner?: string
  /** Default: all. */
  permissions?: Permissions
  webhookSecret?: string
}

export interface Installation {
  id: number
  owner: string
  /** The chosen repos. Default: all of the owner's. */
  repos?: Repo[]
  suspendedAt?: string
}

let keys: { privateKey: string; publicKey: string } | undefined

/** Making a key takes a while, so all Apps of a process share one. GitHub's are PKCS#1. */
function sharedKeys() {
  const encoding = { type: 'pkcs1', format: 'pem' } as const
  return (keys ??= generateKeyPairSync('rsa', {
    modulusLength: 2048,
    privateKeyEncoding: encoding,
    publicKeyEncoding: encoding,
  }))
}

export class App {
  readonly world: World
  readonly id: number
  readonly slug: string
  readonly owner: string
  readonly permissions: Permissions | undefined
  readonly webhookSecret: string | null
  readonly privateKey = sharedKeys().privateKey
  /** What it subscribes to, of the events that the host asks about. */
  events = ['issue_comment', 'pull_request_review']
  readonly installations: Installation[] = []
  /** Each token that was made, with what was asked for. */
  readonly grants: { repos?: string[]; permissions?: Permissions }[] = []

  constructor(world: World, options: AppOptions) {
    const { slug = 'router-app', owner = 'acme', permissions, webhookSecret } = options
    this.owner = owner
    this.world = world
    this.id = world.nextId()
    this.slug = slug
    this.permissions = permissions
    this.webhookSecret = webhookSecret ?? null
  }

  /** On these repos, or else on all of the owner's. */
  install(owner: string, repos?: Repo[]): this {
    this.installations.push({ id: this.world.nextId(), owner, repos })
    return this
  }

  installationOn(repo: Repo): Installation | undefined {
    return this.installations.find(
      ({ owner, repos = [repo] }) =>
        owner.toLowerCase() === repo.owner.toLowerCase() && repos.includes(repo),
    )
  }

  hasSigned(jwt: string): boolean {
    const [header, claims = '', signature = ''] = jwt.split('.')
    const signed = Buffer.from(`${header}.${claims}`)
    if (!verify('sha256', signed, sharedKeys().publicKey, Buffer.from(signature, 'base64url')))
      return false
    const { iss, iat, exp } = JSON.parse(Buffer.from(claims, 'base64url').toString())
    const now = this.world.clock.now() / SECOND_MS
    return String(iss) === String(this.id) && iat <= now && now < exp && exp - iat <= 660
  }
}

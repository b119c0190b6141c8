import { createRequire } from 'node:module'
import type Sodium from 'libsodium-wrappers'
import type { Reply } from '../../loopback.ts'
import { asText, field } from '../api/fields.ts'
import { created, failure, noContent, ok } from '../api/replies.ts'
import type { Call, Route } from '../api/route.ts'
import type { Repo } from '../state/repo.ts'
import { settingsOf } from '../state/settings.ts'
import { adminRoute, counted } from './settings.ts'

let sodium: typeof Sodium | undefined

/** The library takes a while to load, so only a test that sets a secret awaits this. */
export async function acceptSecrets(): Promise<void> {
  const loaded: typeof Sodium = createRequire(import.meta.url)('libsodium-wrappers')
  await loaded.ready
  sodium = loaded
}

function keysOf(repo: Repo) {
  if (!sodium) throw new Error('Await acceptSecrets() first.')
  const seed = sodium.crypto_generichash(sodium.crypto_box_SEEDBYTES, repo.fullName, null)
  return {
    ...sodium.crypto_box_seed_keypair(seed),
    id: String(repo.id),
    open: sodium.crypto_box_seal_open,
  }
}

const NAME = /^(?!GITHUB_)[A-Z_]\w*$/i
const BAD_NAME =
  'Names can only contain letters, digits and underscores, and not start with GITHUB_.'

export const secretRoutes: Route[] = [
  adminRoute('GET /actions/secrets/public-key', (_call, repo) => {
    const { id, publicKey } = keysOf(repo)
    return ok({ key_id: id, key: Buffer.from(publicKey).toString('base64') })
  }),

  adminRoute('PUT /actions/secrets/{name}', ({ body, param }, repo) => {
    const { id, publicKey, privateKey, open } = keysOf(repo)
    const name = param('name').toUpperCase()
    if (!NAME.test(name)) return failure(422, BAD_NAME)
    if (field(body, 'key_id') !== id) return failure(422, 'Provided key was not found.')
    const { secrets, opened } = settingsOf(repo)
    const box = Buffer.from(asText(field(body, 'encrypted_value'), 'encrypted_value'), 'base64')
    try {
      opened[name] = open(box, publicKey, privateKey, 'text')
    } catch {
      return failure(422, 'Bad request - validation failed due to an improperly encrypted secret')
    }
    if (secrets.includes(name)) return noContent()
    secrets.push(name)
    return created({})
  }),

  adminRoute('GET /actions/variables', (call, repo) =>
    listed(call, repo, settingsOf(repo).variables),
  ),

  adminRoute('GET /actions/organization-variables', (call, repo) =>
    listed(call, repo, settingsOf(repo).organizationVariables),
  ),

  adminRoute('POST /actions/variables', ({ body }, repo) => {
    const name = asText(field(body, 'name'), 'name').toUpperCase()
    const { variables } = settingsOf(repo)
    if (!NAME.test(name)) return failure(422, BAD_NAME)
    if (name in variables) return failure(409, 'Already exists - Variable already exists')
    variables[name] = asText(field(body, 'value'), 'value')
    return created({})
  }),
]

function listed(call: Call, { createdAt }: Repo, variables: Record<string, string>): Reply {
  const times = { created_at: createdAt, updated_at: createdAt }
  const items = Object.entries(variables).map(([name, value]) => ({ name, value, ...times }))
  return counted(call, 'variables', items)
}

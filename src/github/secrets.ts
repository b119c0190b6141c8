import * as z from 'zod'
import { partOf } from '../core/replies.ts'
import { repoPath, type GitHubClient } from './client.ts'

const needs = 'admin rights'

/** A repo's Actions variables, or those that its organisation shares with it. */
export function listVariables(
  client: GitHubClient,
  repo: string,
  of: 'variables' | 'organization-variables',
) {
  const variable = z.object({ name: z.string().toUpperCase(), value: z.string() })
  return client.list(repoPath(repo, 'actions', of), partOf('variables', z.array(variable)), {
    needs: 'admin rights, or variables: read',
  })
}

export interface NamedValue {
  name: string
  value: string
}

export function createVariable(client: GitHubClient, repo: string, { name, value }: NamedValue) {
  const path = repoPath(repo, 'actions', 'variables')
  return client.send('POST', path, { body: { name, value }, needs })
}

/** The value leaves this process only in a box that is sealed with the repo's public key. */
export async function setSecret(client: GitHubClient, repo: string, { name, value }: NamedValue) {
  const reply = z.object({ key_id: z.string(), key: z.base64() })
  const path = repoPath(repo, 'actions', 'secrets')
  const { key_id, key } = await client.get(`${path}/public-key`, reply, { needs })
  // It is large, and most runs set no secret.
  const { default: sodium } = await import('libsodium-wrappers')
  await sodium.ready
  const { ORIGINAL } = sodium.base64_variants
  const box = sodium.crypto_box_seal(value, sodium.from_base64(key, ORIGINAL))
  const body = { key_id, encrypted_value: sodium.to_base64(box, ORIGINAL) }
  await client.send('PUT', `${path}/${name}`, { body, repeatable: true, needs })
}

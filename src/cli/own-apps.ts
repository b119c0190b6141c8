import { createPrivateKey } from 'node:crypto'
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import * as z from 'zod'
import { LOOPS } from '../config/loops.ts'
import { hasStatus, InputError } from '../core/errors.ts'
import { parseJson } from '../core/json.ts'
import { errorMessage } from '../core/text.ts'
import { appClient, convertManifest, readApp, type AppKey } from '../github/app.ts'
import { appManifest, appPermissions } from '../setup/app-manifest.ts'
import type { OwnApp } from '../setup/init/app-install.ts'
import { APP_ID, APP_KEY } from '../setup/init/credentials.ts'
import { serveManifestPage } from './manifest-page.ts'
import { findServer } from './remote.ts'
import type { Terminal } from './terminal.ts'

// The GitHub Apps that are made on this machine, and found here again.

interface NewApp {
  org?: string
  /** Default: all. */
  loops?: string[]
  mayChangeWorkflows?: boolean
  webhookUrl?: string
  name?: string
  keyFile?: string
}

const NEW_AND_PRIVATE = { flag: 'wx', mode: 0o600 }

/** It says which server a key is for, since what is signed with the key must go to no other. */
const noteSchema = z.object({ apiUrl: z.string(), appId: z.string(), keyFile: z.string() })

/** Makes an App in the person's browser, and saves its key. */
export function createApp(terminal: Terminal, wanted: NewApp) {
  const { org, loops, webhookUrl } = wanted
  const permissions = {
    ...appPermissions(loops ?? Object.values(LOOPS), { isForHost: Boolean(webhookUrl) }),
    ...(wanted.mayChangeWorkflows && { workflows: 'write' }),
  }
  const name = wanted.name ?? `loop-router-${org ?? crypto.randomUUID().slice(0, 8)}`.slice(0, 34)
  // A host's key belongs in no repo, and an App for some loops may lack what another repo needs.
  const isForAnyRepo = !webhookUrl && !loops && !wanted.keyFile
  const keyFileOf = checkKeyFile(wanted.keyFile, terminal)
  const server = findServer(terminal)
  const site =
    terminal.env.GITHUB_SERVER_URL || server.apiUrl.replace(/\/api\/v3$|(?<=\/\/)api\./, '')

  async function finish(code: string) {
    const { id, slug, html_url, pem, webhook_secret } = await convertManifest(server, code)
    const keyFile = keyFileOf(id)
    const secretFile = webhookUrl && `${keyFile}.webhook-secret`
    // GitHub gives PKCS#1, which Web Crypto cannot read. PKCS#8 works everywhere.
    const key = createPrivateKey(pem).export({ type: 'pkcs8', format: 'pem' })
    writeFileSync(keyFile, key, NEW_AND_PRIVATE)
    if (secretFile) writeFileSync(secretFile, webhook_secret ?? '', NEW_AND_PRIVATE)
    const note = { apiUrl: server.apiUrl, appId: String(id), keyFile }
    if (isForAnyRepo) writeFileSync(`${keyFile}.json`, JSON.stringify(note), NEW_AND_PRIVATE)
    return { secretFile, id, slug, permissions, keyFile, installUrl: installUrlOf(html_url) }
  }
  const homepage = `${site}/${org ?? ''}`
  return serveManifestPage({
    formUrl: `${site}${org ? `/organizations/${org}` : ''}/settings/apps/new`,
    manifest: (redirectUrl) =>
      appManifest({ name, permissions, redirectUrl, webhookUrl, homepage }),
    finish,
    onReady: (url) =>
      terminal.stderr.write(
        `Open this in a browser on this machine:\n\n  ${url}\n\nWaiting for GitHub. Ctrl+C gives up.\n`,
      ),
  })
}

/** An App for all loops, ready to act as. */
export async function makeApp(terminal: Terminal, org: string | undefined): Promise<OwnApp> {
  const { id, slug, installUrl, keyFile } = await createApp(terminal, { org })
  const key = { appId: String(id), privateKey: readFileSync(keyFile, 'utf8') }
  return { ...key, slug, installUrl, client: appClient(findServer(terminal), key) }
}

/** The owner's Apps that still exist: the one that the environment names, then those made here. */
export async function findApps(terminal: Terminal, owner: string): Promise<OwnApp[]> {
  const server = findServer(terminal)
  const keys = [...keysInEnvironment(terminal), ...savedKeys(terminal, server.apiUrl)]
  const apps = keys.map(async (key) => {
    const client = appClient(server, key)
    const app = await readApp(client).catch((error: unknown) => {
      // The App was deleted, or its key revoked.
      if (hasStatus(error, 401) || hasStatus(error, 404)) return undefined
      throw error
    })
    if (app?.owner.toLowerCase() !== owner.toLowerCase()) return []
    return { ...key, client, slug: app.slug, installUrl: installUrlOf(app.url) }
  })
  return (await Promise.all(apps)).flat()
}

function installUrlOf(appUrl: string): string {
  return `${appUrl}/installations/new`
}

/** With a webhook's secret beside them, they are a host's. */
function keysInEnvironment({ env }: Terminal): AppKey[] {
  const [appId, privateKey] = [env[APP_ID]?.trim(), env[APP_KEY]?.trim()]
  return appId && privateKey && !env.LOOP_ROUTER_WEBHOOK_SECRET ? [{ appId, privateKey }] : []
}

function savedKeys(terminal: Terminal, apiUrl: string): AppKey[] {
  const folder = keyFolder(terminal)
  const names = existsSync(folder) ? readdirSync(folder) : []
  return names
    .filter((name) => name.endsWith('.pem.json'))
    .flatMap((name) => {
      const note = parseJson(readFileSync(join(folder, name), 'utf8'), noteSchema)
      if (note?.apiUrl !== apiUrl || !existsSync(note.keyFile)) return []
      return { appId: note.appId, privateKey: readFileSync(note.keyFile, 'utf8') }
    })
}

/** It lies outside the clone, where `git add` cannot pick a key up. */
function keyFolder({ env }: Terminal): string {
  return join(env.XDG_CONFIG_HOME || join(env.HOME || homedir(), '.config'), 'loop-router')
}

/** GitHub gives the key once, so a folder that cannot take it is refused beforehand. */
function checkKeyFile(named: string | undefined, terminal: Terminal): (id: number) => string {
  const file = named && resolve(terminal.cwd, named)
  const folder = file ? dirname(file) : keyFolder(terminal)
  if (file && existsSync(file)) {
    throw new InputError(`${file} exists. Name a new file with --key-file.`)
  }
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 })
    accessSync(folder, constants.W_OK)
  } catch (cause) {
    throw new InputError(
      `The key could not be saved (${errorMessage(cause)}). Name another file with \`loop-router app create --key-file\`.`,
      { cause },
    )
  }
  return (id) => file || join(folder, `app-${id}.pem`)
}

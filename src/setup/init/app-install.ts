import { hasStatus, isDenied } from '../../core/errors.ts'
import { ownerOf } from '../../core/names.ts'
import { MINUTE_MS, SECOND_MS, type Clock } from '../../core/time.ts'
import {
  addToInstallation,
  findInstallation,
  listInstallations,
  readRepoIds,
  type AppKey,
} from '../../github/app.ts'
import type { GitHubClient } from '../../github/client.ts'
import { listInstalledApps } from '../../github/settings.ts'

/** A GitHub App whose key is at hand. */
export interface OwnApp extends AppKey {
  slug: string
  installUrl: string
  /** It acts as the App. */
  client: GitHubClient
}

export function isInstalled({ client }: OwnApp, repo: string): Promise<boolean> {
  return findInstallation(client, repo).then(
    () => true,
    (error: unknown) => {
      if (hasStatus(error, 404)) return false
      throw error
    },
  )
}

/** Says how to use an App that was made for the organisation before. Only an owner may see its Apps. */
export async function adviseOnEarlierApp(user: GitHubClient, organisation: string) {
  const apps = await listInstalledApps(user, organisation).catch((error: unknown) => {
    if (isDenied(error)) return []
    throw error
  })
  // One that is sent events is a host's, and its key belongs in no repo.
  const app = apps.find((one) => one.app_slug.startsWith('loop-router') && one.events.length === 0)
  return (
    app &&
    `${organisation} already has the App ${app.app_slug}, so you need no other. To use it, generate a private key in its settings, and run \`loop-router init\` with LOOP_ROUTER_APP_ID=${app.app_id} and the key's text as LOOP_ROUTER_APP_KEY in the environment.`
  )
}

const WAIT_MS = 5 * MINUTE_MS
const PAUSE_MS = 2 * SECOND_MS

/** Waits a while for the person in the browser, until the App is installed on any repo. */
export async function awaitInstallation(app: OwnApp, clock: Clock): Promise<void> {
  const deadline = clock.now() + WAIT_MS
  while (clock.now() < deadline && (await listInstallations(app.client)).length === 0) {
    await clock.sleep(PAUSE_MS)
  }
}

/** Adds the repo to the App's installation, if it has one and GitHub lets this user's token do so. */
export async function tryToInstall(app: OwnApp, user: GitHubClient, repo: string): Promise<void> {
  if (await isInstalled(app, repo)) return
  const owner = ownerOf(repo).toLowerCase()
  const all = await listInstallations(app.client)
  const installation = all.find(({ account }) => account?.login?.toLowerCase() === owner)
  if (!installation) return
  try {
    await addToInstallation(user, installation.id, (await readRepoIds(user, repo)).id)
  } catch (error) {
    if (!hasStatus(error, 403) && !hasStatus(error, 404)) throw error
  }
}

import { hasStatus } from '../../core/errors.ts'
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

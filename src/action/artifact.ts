import artifact, { GHESNotSupportedError } from '@actions/artifact'
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'

// The library is large, so only a dynamic import may reach this file.

/** Paid work has to outlast an outage of a weekend. What `start` leaves may hold a ticket's text. */
const keptDays = (name: string) => (name === 'work' ? 7 : 1)

async function findId(name: string): Promise<number | undefined> {
  // `getArtifact` would put a warning on the run where there is none.
  const { artifacts } = await artifact.listArtifacts({ latest: true })
  return artifacts.find((one) => one.name === name)?.id
}

/** Returns the names of its files, which are none if this run has no such artifact. */
export async function download(name: string, path: string): Promise<string[]> {
  const id = await findId(name).catch((error: unknown) => {
    // Enterprise Server has none. That stops `work` before an agent is paid, but a `step` run must still end.
    if (name !== 'work' || !(error instanceof GHESNotSupportedError)) throw error
  })
  if (id === undefined) return []
  await artifact.downloadArtifact(id, { path })
  return readdirSync(path)
}

/** Replaces that of an earlier attempt. Links are left out, since an agent could point one anywhere. */
export async function upload(name: string, folder: string, leftOut: string[]): Promise<void> {
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : []
  const files = entries
    .filter((entry) => entry.isFile() && !leftOut.includes(entry.name))
    .map((entry) => join(folder, entry.name))
  if (files.length === 0) return
  if ((await findId(name)) !== undefined) await artifact.deleteArtifact(name)
  await artifact.uploadArtifact(name, files, folder, { retentionDays: keptDays(name) })
}

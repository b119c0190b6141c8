import { createPrivateKey } from 'node:crypto'
import { readConfigSource, type ConfigSource } from '../app/connect.ts'
import { otherRepos, ownTokenPermissions } from '../app/job-access.ts'
import { parentReader, type ReadParent } from '../app/shared-file.ts'
import { parseConfig, type ConfigFiles } from '../config/config.ts'
import type { ConfigFile } from '../config/file-text.ts'
import { ConfigError } from '../config/problems.ts'
import { hasStatus, InputError } from '../core/errors.ts'
import { ownerOf, sameRepo } from '../core/names.ts'
import { appClient, createToken, findInstallation, type AppKey, type Grant } from '../github/app.ts'
import { GitHubClient } from '../github/client.ts'
import { octokitTransport, type Server } from '../github/octokit.ts'
import { repoApi } from '../github/repos.ts'

export interface AppJob extends AppKey {
  repo: string
  mode: string
  hasRoutine: boolean
  overlay?: ConfigFile
  /** The repo that the step names in place of `topology.code`. */
  target?: string
  /** The job's own token, if the App is only to read the shared file. */
  own?: string
  /** Told of each token that only reads. */
  onReader: (token: string) => void
}

const READ = { contents: 'read' }

/** Reads the configuration with tokens that can do no more. `create` then makes one for what its loops need. */
export async function prepareAppToken(
  server: Server,
  job: AppJob,
): Promise<{ source: ConfigSource; create: () => Promise<string> }> {
  const { repo, overlay, appId, privateKey } = job
  const app = appClient(server, { appId, privateKey })
  const reposWith = (token: string) =>
    repoApi(new GitHubClient(octokitTransport({ ...server, token })))
  async function reader(name: string, installation: number) {
    const { token } = await createToken(app, { installation, repos: [name], permissions: READ })
    job.onReader(token)
    return reposWith(token)
  }

  function explain(cause: unknown): never {
    const mistake = mistakeBehind(cause, job)
    throw mistake ? new InputError(mistake, { cause }) : cause
  }

  const installation = job.own ? undefined : await findInstallation(app, repo).catch(explain)
  const github = installation ? await reader(repo, installation) : reposWith(job.own ?? '')
  // A token of its own, so that no job can write to the file that all repos obey.
  const readParent: ReadParent = async (parent) => {
    if (sameRepo(parent.repo, repo)) return parentReader(github)(parent)
    const found = await findInstallation(app, parent.repo).catch((error: unknown) => {
      // A public repo needs no App.
      if (!hasStatus(error, 404)) explain(error)
    })
    return parentReader(found ? await reader(parent.repo, found) : github)(parent)
  }
  const source = await readConfigSource(github, { repo, overlay, readParent })

  async function create(): Promise<string> {
    if (!installation) return job.own ?? ''
    const grant = { installation, ...accessFor(source.files, job) }
    const { token } = await createToken(app, grant).catch((cause: unknown) => {
      if (!hasStatus(cause, 422)) throw cause
      const asked = Object.entries(grant.permissions).map(([scope, how]) => `${scope}: ${how}`)
      throw new InputError(
        `The App gives no token for ${grant.repos.join(', ')} with ${asked.join(', ')}. Install it on each repo, give it those permissions, and accept them for the installation.`,
        { cause },
      )
    })
    return token
  }
  return { source, create }
}

/** The usual advice for these errors is about a job's own token, or says to try again. */
function mistakeBehind(error: unknown, { repo, privateKey }: AppJob): string | undefined {
  if (hasStatus(error, 404)) {
    return `The App is not installed on ${repo}. Install it there, from the App's settings.`
  }
  if (hasStatus(error, 401)) {
    return "GitHub refuses app-id and app-key. Set LOOP_ROUTER_APP_ID to the App's id, and LOOP_ROUTER_APP_KEY to a current private key of that App."
  }
  if (!hasStatus(error, 0) || isPrivateKey(privateKey)) return undefined
  return "app-key is no private key. Set the secret LOOP_ROUTER_APP_KEY to the whole of the App's .pem file, with its line breaks."
}

function isPrivateKey(text: string): boolean {
  try {
    // The library that signs takes escaped line breaks too.
    createPrivateKey(text.replaceAll('\\n', '\n'))
    return true
  } catch {
    return false
  }
}

/** Enough to keep a label's request, and to say that the configuration is broken. */
const TO_HOLD = { contents: 'write', issues: 'write', pull_requests: 'write' }

function accessFor(
  files: ConfigFiles,
  { repo, mode, hasRoutine, target }: AppJob,
): Required<Pick<Grant, 'repos' | 'permissions'>> {
  try {
    const config = parseConfig(files)
    const others = otherRepos(config, repo, target).filter((name) =>
      sameRepo(ownerOf(name), ownerOf(repo)),
    )
    return { repos: [repo, ...others], permissions: ownTokenPermissions(config, mode, hasRoutine) }
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error
    return { repos: [repo], permissions: TO_HOLD }
  }
}

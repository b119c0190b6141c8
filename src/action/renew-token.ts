import type { Environment } from '../core/machine.ts'
import { MINUTE_MS } from '../core/time.ts'
import {
  appClient,
  createToken,
  findInstallation,
  listTokenRepos,
  type AppKey,
  type Grant,
} from '../github/app.ts'
import { GitHubClient } from '../github/client.ts'
import { octokitTransport, type Server } from '../github/octokit.ts'
import { readWorkflowFile } from '../github/settings.ts'
import { appTokenOf, parseWorkflows } from '../setup/workflows/workflow.ts'
import { renewed } from './renewed.ts'

interface Terms extends Pick<Grant, 'permissions'> {
  renewAfterMs: number
}

/** A command is given the token of that moment, so it should have most of its hour left. */
const EARLY_MS = 5 * MINUTE_MS

/** Where the first token's permissions are unknown. No run starts without the journal's. */
const JOURNAL_ONLY: Terms = { permissions: { contents: 'write' }, renewAfterMs: 50 * MINUTE_MS }

interface Renewal extends AppKey {
  repo: string
  token: string
  /** The job's variables, which name its workflow. */
  env: Environment
  onRenewed: (token: string) => void
}

/** An App's token lasts an hour, and a command may take longer. No new one may do more than the first. */
export async function renewingToken(
  server: Server,
  renewal: Renewal,
): Promise<() => Promise<string>> {
  const { appId, privateKey, repo, onRenewed } = renewal
  const app = appClient(server, { appId, privateKey })
  const first = new GitHubClient(octokitTransport({ ...server, token: renewal.token }))
  // Read now, so that a wrong key stops the job before a run has been paid for.
  const installation = await findInstallation(app, repo)
  const { permissions, renewAfterMs } = (await readTerms(first, renewal.env)) ?? JOURNAL_ONLY
  const grant: Grant = { installation, repos: await listTokenRepos(first), permissions }
  return renewed(server.clock, renewal.token, {
    afterMs: renewAfterMs,
    async renew() {
      const { token } = await createToken(app, grant)
      onRenewed(token)
      return token
    },
  })
}

/** GitHub does not tell a token's permissions, so they are read from the step that asked for them. */
async function readTerms(client: GitHubClient, env: Environment): Promise<Terms | undefined> {
  const [, repo, name] =
    /^(.+?)\/\.github\/workflows\/(.+?)@refs\//.exec(env.GITHUB_WORKFLOW_REF ?? '') ?? []
  const ref = env.GITHUB_WORKFLOW_SHA
  const file = repo && name && ref && (await readWorkflowFile(client, { repo, name, ref }))
  const job = file ? parseWorkflows([file]).readable[0]?.jobs[env.GITHUB_JOB ?? ''] : undefined
  const [call, ...others] = job?.steps.filter((step) => step.with.has('app-key')) ?? []
  const token = job && others.length === 0 && appTokenOf(job, call?.with.get('github-token') ?? '')
  if (!token) return undefined

  const grants = Object.entries(token.grants ?? {})
  // An expression's value is not in the file.
  if (grants.some(([, access]) => !/^(read|write|admin)$/.test(access))) return undefined
  const permissions = grants.map(([scope, access]) => [scope.replaceAll('-', '_'), access] as const)
  return { permissions: token.grants && Object.fromEntries(permissions), renewAfterMs: EARLY_MS }
}

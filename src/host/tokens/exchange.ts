import { Hono, type Context } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { connect } from '../../app/connect.ts'
import { WORKER_MODES, type WorkerMode } from '../../app/job-access.ts'
import { parentReader } from '../../app/shared-file.ts'
import { ConfigError } from '../../config/problems.ts'
import { hasStatus, isDenied, KnownError } from '../../core/errors.ts'
import { parseJson } from '../../core/json.ts'
import { WORKER_FILE } from '../../core/later-jobs.ts'
import { errorMessage } from '../../core/text.ts'
import {
  TOKEN_PATH,
  tokenRequest,
  type TokenReply,
  type TokenRequest,
} from '../../core/token-exchange.ts'
import { findRun } from '../../engine/source.ts'
import { createToken, findInstallation, readRepoIds, type Grant } from '../../github/app.ts'
import { GitHubClient } from '../../github/client.ts'
import { repoApi } from '../../github/repos.ts'
import { readWorkflowFile } from '../../github/settings.ts'
import { parseFiles } from '../../loops/pull/ci/workflows.ts'
import { noMachine } from '../no-machine.ts'
import type { Host } from '../open-host.ts'
import { checkIdentity, decideGrant, type Refusal } from './grant.ts'
import { ID_TOKEN_LIFE_MS, Issuer, type Identity } from './identity.ts'

const MAX_BODY_BYTES = 4096

/** The id of each OIDC token that was shown, with the time until which that token is valid. */
type Shown = [string, number][]

interface Store {
  get(key: 'shown'): Promise<Shown | undefined>
  put(key: 'shown', shown: Shown): Promise<void>
}

/** Gives a worker's job a narrow token for GitHub's OIDC token, so that no repo holds the App's key. */
export function tokenApp(host: Host, store?: Store): Hono {
  const { settings, clock, log } = host
  const issuer = new Issuer(settings.oidcIssuer, host)
  let loaded: Promise<Map<string, number>> | undefined

  async function isFirstUse({ jti }: Identity): Promise<boolean> {
    const shown = await (loaded ??= Promise.resolve(store?.get('shown')).then(
      (kept) => new Map(kept),
    ))
    if (shown.has(jti)) return false
    for (const [id, until] of shown) if (until < clock.now()) shown.delete(id)
    shown.set(jti, clock.now() + ID_TOKEN_LIFE_MS)
    await store?.put('shown', [...shown])
    return true
  }

  function refuse(c: Context, status: 400 | 401 | 403 | 503, why: Refusal, job?: Identity) {
    log({ level: 'warn', ...about(job), status, ...why })
    return c.json(why, status)
  }

  return new Hono().post(TOKEN_PATH, bodyLimit({ maxSize: MAX_BODY_BYTES }), async (c) => {
    const { url } = settings
    if (!url) return refuse(c, 403, NO_URL)
    let job: Identity | undefined
    try {
      const shown = /^Bearer (\S+)$/i.exec(c.req.header('authorization') ?? '')?.[1] ?? ''
      const verified = await issuer.verify(shown, url)
      if (typeof verified === 'string') {
        const message = `The OIDC token is not accepted: ${verified}.`
        const next = `The job's \`host\` must be ${url}, and its issuer ${settings.oidcIssuer}.`
        return refuse(c, 401, { message, next })
      }
      job = verified
      const stranger = checkIdentity(job, settings)
      if (stranger) return refuse(c, 403, stranger, job)
      if (!(await isFirstUse(job))) return refuse(c, 401, SHOWN_BEFORE, job)
      const asked = parseJson(await c.req.text(), tokenRequest)
      const mode = WORKER_MODES.find((one) => one === asked?.mode)
      if (!asked || !mode) return refuse(c, 400, NO_SUCH_MODE, job)

      const answer = await grant(host, job, { ...asked, mode }).catch(refusalOf)
      if (!('token' in answer)) return refuse(c, 403, answer, job)
      log({ level: 'info', ...about(job), message: `The job \`${mode}\` has its token.` })
      return c.json(answer, 200, { 'cache-control': 'no-store' })
    } catch (error) {
      return refuse(c, 503, { message: errorMessage(error), next: 'Ask again later.' }, job)
    }
  })
}

function about(job: Identity | undefined) {
  return { event: 'token', repo: job?.repository, run: job?.run_id, attempt: job?.run_attempt }
}

const NO_URL = {
  message: 'The host does not know its own address, so it gives no tokens.',
  next: "Have `url` set in the host's file.",
}
const SHOWN_BEFORE = { message: 'This OIDC token was shown before.', next: 'Get a new one.' }
const NO_SUCH_MODE = {
  message: `A host gives a token only for the modes ${WORKER_MODES.join(', ')}.`,
  next: 'Remove the input `host` from this step.',
}

/** Any other error may pass, so the job waits. */
function refusalOf(error: unknown): Refusal {
  // A problem may quote another repo's file, which this job must not read.
  if (error instanceof ConfigError) {
    return { message: 'The configuration is broken.', next: 'Run `loop-router doctor`.' }
  }
  if (!hasStatus(error, 422) && !(isDenied(error) && error.status !== 401)) throw error
  const next =
    "Install the host's App on each repo that the loops work in, with the permissions of `loop-router app create --webhook-url`."
  return { message: error.message, next }
}

/** Without the tracker's key, only a run that still has its seat is found. */
function noTicket(error: unknown): undefined {
  if (!(error instanceof KnownError && error.reason === 'bad-input')) throw error
}

async function grant(
  { installations, settings, clock, fetch }: Host,
  job: Identity,
  { mode, claim, number, ticket }: TokenRequest & { mode: WorkerMode },
): Promise<TokenReply | Refusal> {
  const repo = job.repository
  const installation = await findInstallation(installations.app, repo)
  const transportFor = (name: string, permissions: Grant['permissions']) =>
    installations.transport({ installation, repos: [name], permissions })
  const clientFor = (name: string) => new GitHubClient(transportFor(name, { contents: 'read' }))
  const context = await connect({
    repo,
    token: '',
    transport: transportFor(repo, { contents: 'read', issues: 'read', actions: 'read' }),
    readParent: (parent) => parentReader(repoApi(clientFor(parent.repo)))(parent),
    env: settings.environmentOf(repo),
    paused: false,
    dryRun: true,
    hasSteps: false,
    machine: () => noMachine(settings.secrets),
    fetch,
    clock,
    mask() {},
    warn() {},
  })
  const { client, github, config, files, defaultBranch } = context
  const [ids, file, progress, found] = await Promise.all([
    readRepoIds(client, repo),
    readWorkflowFile(client, { repo, name: WORKER_FILE, ref: job.workflow_sha }),
    github.readRunProgress({ repo, id: job.run_id }),
    claim === undefined ? undefined : findRun(context, { claim, number, ticket }).catch(noTicket),
  ])
  const [worker] = await parseFiles(file ? [file] : [])
  const claimed = found?.entry.runs.find((run) => run.claim === claim)
  const facts = { job, mode, repo: { ...ids, defaultBranch }, config, worker, progress, claimed }
  const decided = decideGrant(facts, settings)
  if ('message' in decided) return decided

  const others = await Promise.all(decided.others.map((name) => readRepoIds(clientFor(name), name)))
  const { token } = await createToken(installations.app, {
    installation,
    repoIds: [ids, ...others].map(({ id }) => id),
    permissions: decided.permissions,
  })
  const { shared } = files
  if (!shared || !('bytes' in shared)) return { token }
  return { token, shared: { path: shared.path, text: new TextDecoder().decode(shared.bytes) } }
}

import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cp, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { networkInterfaces, tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { text } from 'node:stream/consumers'
import { ACTION, readWorkflow, REUSABLE_PATH } from '../../__tests__/shipped/workflows.ts'
import type { Repo, WebhookEvent } from '../../__tests__/support/github/index.ts'

export interface WorkflowRun {
  /** A file of examples/workflows. */
  workflow: string
  repo: Repo
  event: WebhookEvent
  secrets?: Record<string, string>
  vars?: Record<string, string>
  /** What a checkout of the consumer's repo gives. */
  files?: Record<string, string>
  /** Whether to fill in `job.workflow_repository` and `job.workflow_sha`, which act lacks. */
  knowsOwnCommit?: boolean
}

/** Runs an example under act, with a token that has only the permissions the example declares. */
export async function runWorkflow(run: WorkflowRun): Promise<{ passed: boolean; log: string }> {
  assert.deepEqual(Object.keys(networkInterfaces()), ['lo'], 'Run `.ci/run examples` instead.')
  const folder = await mkdtemp(join(tmpdir(), 'loop-router-act-'))
  try {
    await layOut(folder, run)
    const act = spawn('act', argumentsFor(folder, run), {
      cwd: join(folder, 'consumer'),
      stdio: ['ignore', 'pipe', 'pipe'],
      env: {
        PATH: process.env.PATH,
        HOME: folder,
        ACT_DISABLE_VERSION_CHECK: '1',
        DOCKER_HOST: `unix://${folder}/no-docker.sock`,
      },
    })
    const [out, errors] = await Promise.all([
      text(act.stdout),
      text(act.stderr),
      once(act, 'close'),
    ])
    return { passed: act.exitCode === 0, log: out + errors }
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}

async function layOut(folder: string, run: WorkflowRun): Promise<void> {
  const router = join(folder, 'router')
  const reusable = await readFile(REUSABLE_PATH, 'utf8')
  const files = {
    'event.json': JSON.stringify(run.event.payload),
    'consumer/README.md': '',
    ...Object.fromEntries(Object.entries(run.files ?? {}).map(([to, t]) => [`consumer/${to}`, t])),
    [`router/${REUSABLE_PATH}`]: run.knowsOwnCommit
      ? reusable.replaceAll(/job\.workflow_(repository|sha)/g, `'${router}'`)
      : reusable,
  }
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true })
    await writeFile(join(folder, path), content)
  }
  for (const path of ['action.yml', 'dist']) await cp(path, join(router, path), { recursive: true })
}

function argumentsFor(folder: string, run: WorkflowRun): string[] {
  const { repo, event, secrets, vars = {} } = run
  const path = resolve('examples/workflows', run.workflow)
  const api = repo.world.url
  const checkout = readWorkflow(REUSABLE_PATH).jobs.route?.steps?.find((step) =>
    step.uses?.startsWith('actions/checkout@'),
  )
  return [
    event.name,
    ['--workflows', path],
    ['--eventpath', join(folder, 'event.json')],
    ['--platform', 'ubuntu-latest=-self-hosted'],
    ['--container-daemon-socket', '-'],
    ['--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1'],
    ['--action-offline-mode', '--no-cache-server', '--no-skip-checkout'],
    repeated('--secret', { ...secrets, GITHUB_TOKEN: declaredToken(repo, path) }),
    repeated('--var', vars),
    repeated('--env', {
      GITHUB_REPOSITORY: repo.fullName,
      GITHUB_API_URL: api,
      GITHUB_GRAPHQL_URL: `${api}/graphql`,
      GITHUB_SERVER_URL: api,
      CONSUMER_FOLDER: join(folder, 'consumer'),
    }),
    repeated('--local-repository', {
      [ACTION]: join(folder, 'router'),
      [String(checkout?.uses)]: resolve('scripts/act/checkout'),
    }),
  ].flat()
}

function declaredToken(repo: Repo, path: string): string {
  const [job, ...others] = Object.values(readWorkflow(path).jobs)
  assert.ok(job?.permissions && others.length === 0, `${path} must have one job, with permissions.`)
  const grants = Object.entries(job.permissions)
  return repo.addToken(Object.fromEntries(grants.map(([to, how]) => [to.replace('-', '_'), how])))
}

function repeated(flag: string, values: Record<string, string>): string[] {
  return Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`])
}

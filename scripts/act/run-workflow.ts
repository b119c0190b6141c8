import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { cp, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { networkInterfaces, tmpdir } from 'node:os'
import { basename, dirname, isAbsolute, join, resolve } from 'node:path'
import { text } from 'node:stream/consumers'
import { stringify } from 'yaml'
import { AGENT } from '../../__tests__/end-to-end/shop.ts'
import {
  ACTION,
  appPermissions,
  jobPermissions,
  readWorkflow,
  REUSABLE_PATH,
} from '../../__tests__/shipped/workflows.ts'
import { TestArtifacts } from '../../__tests__/support/artifacts.ts'
import type { Repo, WebhookEvent } from '../../__tests__/support/github/index.ts'

export interface WorkflowRun {
  /** An example, such as `routine/loop-router.yml`, or the absolute path of any other. */
  workflow: string
  /** Only this job. */
  job?: string
  repo: Repo
  event: WebhookEvent
  secrets?: Record<string, string>
  vars?: Record<string, string>
  /** For every step. */
  env?: Record<string, string>
  /** For the jobs with `id-token: write`, since act has no OIDC tokens. */
  idTokenEnv?: Record<string, string>
  /** What a checkout of the consumer's repo gives. */
  files?: Record<string, string>
  /** The dispatched run that this is. */
  dispatched?: { id: number; actor: string }
  /** As after "Re-run failed jobs": the first job's outputs are those of an earlier attempt. */
  isPartialRerun?: boolean
  /** Whether to fill in `job.workflow_repository` and `job.workflow_sha`, which act lacks. */
  knowsOwnCommit?: boolean
}

export interface WorkflowResult {
  passed: boolean
  log: string
  /** What the stand-in agent was last given, if it ran. */
  brief?: string
  agentArguments?: string
  /** The jobs that ran, in the order of their end. */
  jobs: string[]
}

const NOISE = /^.*(not located inside a git|unable to get git|LocalRepositoryCache).*\n/gm
const IMAGES = ['ubuntu-latest', 'ubuntu-24.04', 'ubuntu-slim']
/** The examples' name for the Action, and that in the workflows of earlier releases. */
const ROUTERS = [ACTION, 'loop-router/loop-router@v1']
const STAND_INS = resolve('scripts/act/bin')

/** Runs an example under act, with tokens that have only the permissions the example declares. */
export async function runWorkflow(run: WorkflowRun): Promise<WorkflowResult> {
  assert.deepEqual(Object.keys(networkInterfaces()), ['lo'], 'Run `.ci/run examples` instead.')
  assert.equal(
    statSync('/dev/ptmx').rdev,
    statSync('/dev/null').rdev,
    'With a terminal, act drops output of a step that fails. Run `.ci/run examples` instead.',
  )
  const folder = await mkdtemp(join(tmpdir(), 'loop-router-act-'))
  const artifacts = await new TestArtifacts().listen()
  try {
    await layOut(folder, run)
    const env = { ...artifacts.env, ...run.env }
    const act = spawn('act', argumentsFor(folder, { ...run, env, ...withApp(run) }), {
      cwd: join(folder, 'consumer'),
      stdio: ['ignore', 'pipe', 'pipe'],
      env: {
        PATH: `${STAND_INS}:${process.env.PATH}`,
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
    const kept = (name: string) => readFile(join(folder, name), 'utf8').catch(() => undefined)
    return {
      passed: act.exitCode === 0,
      log: (out + errors).replaceAll(NOISE, ''),
      brief: await kept('brief'),
      agentArguments: await kept('arguments'),
      jobs: out.match(/(?<=^\[[^\]]*\/)\w+(?= *\].*Job (succeeded|failed))/gm)?.slice() ?? [],
    }
  } finally {
    await artifacts.close()
    await rm(folder, { recursive: true, force: true })
  }
}

/** A run that sets the App's id gets that of a real App, with its key. */
function withApp({ repo: { world, owner }, vars, secrets }: WorkflowRun) {
  if (!vars?.LOOP_ROUTER_APP_ID) return {}
  const app = world.apps[0] ?? world.addApp({ owner }).install(owner)
  return {
    vars: { ...vars, LOOP_ROUTER_APP_ID: String(app.id) },
    secrets: { ...secrets, LOOP_ROUTER_APP_KEY: app.privateKey },
  }
}

/** The workflows beside this one, which it may call. */
function neighbours(run: WorkflowRun): Record<string, string> {
  const folder = dirname(pathOf(run))
  const called = Object.values(readWorkflow(pathOf(run)).jobs).map(({ uses }) => uses)
  return Object.fromEntries(
    readdirSync(folder)
      .filter((name) => called.includes(`./.github/workflows/${name}`))
      .map((name) => [
        `consumer/.github/workflows/${name}`,
        readFileSync(join(folder, name), 'utf8'),
      ]),
  )
}

async function layOut(folder: string, run: WorkflowRun): Promise<void> {
  const router = join(folder, 'router')
  const [name, ref] = ACTION.split('@')
  const reusable = await readFile(REUSABLE_PATH, 'utf8')
  const files = {
    'event.json': JSON.stringify(run.event.payload),
    'workflow.yml': withOwnTokens(run),
    'consumer/README.md': '',
    ...appTokenFiles(run),
    ...neighbours(run),
    ...Object.fromEntries(Object.entries(run.files ?? {}).map(([to, t]) => [`consumer/${to}`, t])),
    [`router/${REUSABLE_PATH}`]: run.knowsOwnCommit
      ? reusable
          .replace('job.workflow_repository', `'${name}'`)
          .replace('job.workflow_sha', `'${ref}'`)
      : reusable,
  }
  const actions = join(pathOf(run), '../../actions')
  if (existsSync(actions)) {
    await cp(actions, join(folder, 'consumer/.github/actions'), { recursive: true })
  }
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true })
    await writeFile(join(folder, path), content)
  }
  await cp('action.yml', join(router, 'action.yml'))
  await cp(process.env.LOOP_ROUTER_DIST || 'dist', join(router, 'dist'), { recursive: true })
}

function argumentsFor(folder: string, run: WorkflowRun): string[] {
  const { repo, event, secrets, vars = {} } = run
  const path = pathOf(run)
  const api = repo.world.url
  return [
    event.name,
    ['--workflows', join(folder, 'workflow.yml')],
    run.dispatched ? ['--actor', run.dispatched.actor] : [],
    run.job ? ['--job', run.job] : [],
    ['--eventpath', join(folder, 'event.json')],
    repeated('--platform', Object.fromEntries(IMAGES.map((image) => [image, '-self-hosted']))),
    ['--container-daemon-socket', '-'],
    ['--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1'],
    ['--action-offline-mode', '--no-cache-server', '--no-skip-checkout'],
    repeated('--secret', { ...secrets, GITHUB_TOKEN: firstToken(run) }),
    repeated('--var', vars),
    repeated('--env', {
      GITHUB_REPOSITORY: repo.fullName,
      GITHUB_RUN_ID: String(run.dispatched?.id ?? 1),
      GITHUB_API_URL: api,
      GITHUB_GRAPHQL_URL: `${api}/graphql`,
      STAGE: folder,
      STAND_INS,
      SCRIPTED_AGENT: AGENT,
      ...run.env,
    }),
    repeated('--local-repository', {
      ...Object.fromEntries(ROUTERS.map((name) => [name, join(folder, 'router')])),
      ...standInActions(path),
    }),
  ].flat()
}

export function pathOf({ workflow }: Pick<WorkflowRun, 'workflow'>): string {
  if (isAbsolute(workflow)) return workflow
  return resolve('examples', dirname(workflow), 'workflows', basename(workflow))
}

/** Each third-party action is replaced by the folder of its name in scripts/act/actions. */
function standInActions(path: string): Record<string, string> {
  const beside = readdirSync(dirname(path)).filter((name) => name.startsWith('loop-router'))
  const steps = [path, REUSABLE_PATH, ...beside.map((name) => join(dirname(path), name))]
    .flatMap((file) => Object.values(readWorkflow(file).jobs))
    .flatMap((job) => job.steps ?? [])
  return Object.fromEntries(
    steps.flatMap(({ uses = '' }) => {
      const name = /^[\w-]+\/(?!loop-router[@/])(.+)@/.exec(uses)?.[1]
      return name ? [[uses, resolve('scripts/act/actions', name)]] : []
    }),
  )
}

function firstToken(run: WorkflowRun): string {
  const [job = {}] = Object.values(readWorkflow(pathOf(run)).jobs)
  return run.repo.addToken(jobPermissions(job))
}

/** act gives every job one GITHUB_TOKEN, so each job after the first has its own written in. */
function withOwnTokens(run: WorkflowRun): string {
  const workflow = readWorkflow(pathOf(run))
  const later = Object.values(workflow.jobs).slice(1)
  if (later.length === 0) return readFileSync(pathOf(run), 'utf8')
  for (const job of Object.values(workflow.jobs)) {
    if (job.permissions?.['id-token']) job.env = { ...job.env, ...run.idTokenEnv }
  }
  for (const job of later) {
    // act refuses a workflow with this key, and has no cache and no containers here.
    delete job['cache-mode']
    delete job.services
    if (run.isPartialRerun) job.if = job.if?.replaceAll('github.run_attempt', "'2'")
    const token = run.repo.addToken(jobPermissions(job))
    for (const step of job.steps ?? []) {
      if (ROUTERS.includes(step.uses ?? '')) step.with = { 'github-token': token, ...step.with }
    }
  }
  return stringify(workflow)
}

function appTokenFiles(run: WorkflowRun): Record<string, string> {
  const { world, fullName, owner } = run.repo
  return Object.fromEntries(
    Object.entries(readWorkflow(pathOf(run)).jobs).flatMap(([name, job]) =>
      (job.steps ?? []).flatMap((step) => {
        const permissions = appPermissions({ steps: [step] })
        if (!permissions) return []
        const only = typeof step.with?.repositories === 'string' ? step.with.repositories : ''
        const repos = [only ? `${owner}/${only}` : fullName]
        return [[`app-tokens/${name}${only}`, world.addToken({ kind: 'app', permissions, repos })]]
      }),
    ),
  )
}

function repeated(flag: string, values: Record<string, string>): string[] {
  return Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`])
}

import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, readFile, rm, writeFile, mkdir } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import type { TestGitHub } from './github/index.ts'
import { isRecord, NOWHERE } from './loopback.ts'

type Environment = Record<string, string | undefined>

export interface ProcessResult {
  /** Null when a signal ended the process. */
  exitCode: number | null
  stdout: string
  stderr: string
}

export interface ActionResult extends ProcessResult {
  outputs: Record<string, string>
  summary: string
}

export interface ProcessOptions {
  env?: Environment
  cwd?: string
  stdin?: string | Uint8Array
  /** When it resolves, the process gets the signal of a cancelled job. */
  cancelled?: Promise<unknown>
}

export interface ActionOptions extends Pick<ProcessOptions, 'cancelled'> {
  github: TestGitHub
  event: { name: string; payload: unknown }
  /** `github-token` defaults to a `GITHUB_TOKEN` of the repo with every permission. */
  inputs?: Record<string, string>
  env?: Environment
  workspace?: string
}

const QUICK_START = fileURLToPath(new URL('quick-start.cjs', import.meta.url))

let lastRunId = 9000

/** Runs the built Action the way a workflow runner starts it. */
export async function runAction(options: ActionOptions): Promise<ActionResult> {
  const { github, event, env } = options
  await github.listen()
  const repo = env?.GITHUB_REPOSITORY ?? repoOf(event.payload) ?? github.repos[0]?.fullName ?? ''
  const token = options.inputs?.['github-token'] ?? github.addToken({ repos: [repo] })
  const inputs = { ...options.inputs, 'github-token': token }

  const folder = await mkdtemp(join(tmpdir(), 'loop-router-action-'))
  try {
    const workspace = options.workspace ?? join(folder, 'workspace')
    const files = {
      GITHUB_EVENT_PATH: join(folder, 'event.json'),
      GITHUB_OUTPUT: join(folder, 'output'),
      GITHUB_STEP_SUMMARY: join(folder, 'summary.md'),
    }
    await Promise.all([
      mkdir(workspace, { recursive: true }),
      writeFile(files.GITHUB_EVENT_PATH, JSON.stringify(event.payload)),
      writeFile(files.GITHUB_OUTPUT, ''),
      writeFile(files.GITHUB_STEP_SUMMARY, ''),
    ])
    const result = await runBundle('action', [], {
      cwd: workspace,
      cancelled: options.cancelled,
      env: {
        ...inputVariables(inputs),
        ...files,
        GITHUB_ACTIONS: 'true',
        GITHUB_EVENT_NAME: event.name,
        GITHUB_REPOSITORY: repo,
        GITHUB_API_URL: github.url,
        GITHUB_GRAPHQL_URL: `${github.url}/graphql`,
        GITHUB_SERVER_URL: github.url,
        GITHUB_RUN_ID: String(++lastRunId),
        GITHUB_RUN_ATTEMPT: '1',
        GITHUB_WORKSPACE: workspace,
        RUNNER_TEMP: folder,
        ...env,
      },
    })
    return {
      ...result,
      outputs: parseOutputs(await readFile(files.GITHUB_OUTPUT, 'utf8')),
      summary: await readFile(files.GITHUB_STEP_SUMMARY, 'utf8'),
    }
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}

/** Runs a built command. To reach a test GitHub, pass its `url` as `GITHUB_API_URL`. */
export function runBin(
  name: 'loop-router' | 'route-event',
  args: string[] = [],
  options: ProcessOptions = {},
): Promise<ProcessResult> {
  return runBundle(name, args, options)
}

export function bundlePath(name: string): string {
  const dist = process.env.LOOP_ROUTER_DIST || fileURLToPath(new URL('../../dist', import.meta.url))
  return resolve(dist, `${name}.mjs`)
}

export async function runBundle(
  name: string,
  args: string[],
  { env, cwd, stdin, cancelled }: ProcessOptions,
): Promise<ProcessResult> {
  const child = spawn(process.execPath, ['--require', QUICK_START, bundlePath(name), ...args], {
    cwd,
    // Left unset, the API address would default to the real GitHub.
    env: { PATH: process.env.PATH, GITHUB_API_URL: NOWHERE, ...env },
    stdio: [stdin === undefined ? 'ignore' : 'pipe', 'pipe', 'pipe'],
  })
  void cancelled?.then(() => child.kill('SIGINT'))
  // A command may exit without reading its input.
  child.stdin?.on('error', () => {}).end(stdin)
  const [stdout, stderr] = await Promise.all([
    text(child.stdout!),
    text(child.stderr!),
    once(child, 'close'),
  ])
  return { exitCode: child.exitCode, stdout, stderr }
}

function repoOf(payload: unknown): string | undefined {
  const name = isRecord(payload) && isRecord(payload.repository) && payload.repository.full_name
  return typeof name === 'string' ? name : undefined
}

function inputVariables(inputs: Record<string, string>): Environment {
  return Object.fromEntries(
    Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value]),
  )
}

/** Reads both of the runner's forms, `name<<delimiter` and `name=value`. The last value wins. */
function parseOutputs(file: string): Record<string, string> {
  const entries = file.matchAll(/^([\w-]+)(?:<<(.+)\r?\n([^]*?)\r?\n\2|=(.*))$/gm)
  return Object.fromEntries(
    [...entries].map(([, name, , block, line]) => [name, block ?? line] as const),
  )
}

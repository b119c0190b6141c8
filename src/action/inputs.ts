import * as core from '@actions/core'
import { join, resolve } from 'node:path'
import { connect, type AppContext } from '../app/connect.ts'
import { parentReader, type ReadParent } from '../app/shared-file.ts'
import type { ConfigFile } from '../config/file-text.ts'
import { parentName } from '../config/shared.ts'
import { InputError } from '../core/errors.ts'
import { parseEvent, type RouteEvent } from '../core/event.ts'
import { parseRepo, parseSubjectNumber, parseSwitch } from '../core/input.ts'
import { plainLine } from '../core/text.ts'
import { systemClock } from '../core/time.ts'
import { GitHubClient } from '../github/client.ts'
import { graphqlUrlOf, octokitTransport } from '../github/octokit.ts'
import { repoApi } from '../github/repos.ts'
import { nodeMachine } from '../node/machine.ts'
import { readPayloadFile } from '../node/payload.ts'
import { readConfigFile, readNamedFile } from '../node/workspace.ts'
import { withAgents } from './agents.ts'
import { impliedInputs, withinSlimJob } from './implied.ts'
import { obtainToken, type StepToken, type TokenInputs } from './token.ts'

const { env } = process

/** An empty input means its default. */
function given(name: string): string | undefined {
  const value = core.getInput(name)
  return value === NOT_GIVEN ? undefined : value || undefined
}

let implied: { inputs: ReturnType<typeof impliedInputs> } | undefined

/** The folder that the worker's jobs pass on as an artifact. */
export function carriedFolder(): string {
  return join(env.RUNNER_TEMP ?? '', 'work')
}

function readImplied() {
  implied ??= {
    inputs: impliedInputs({
      given,
      event: readEvent,
      payload: readPayload,
      folder: carriedFolder(),
    }),
  }
  return implied.inputs
}

/** Whether the step leaves its work to the event. It then sees to its own token, agent and artifact. */
export function isSelfServing(): boolean {
  return readImplied() !== undefined
}

export function input(name: string): string | undefined {
  const byEvent = readImplied()?.[name]
  return name === 'mode' ? (byEvent ?? given(name)) : (given(name) ?? byEvent)
}

export function requiredInput(name: string, fix: string): string {
  const value = input(name)
  if (!value) throw new InputError(`${name} is empty. ${fix}`)
  return value
}

/** A relative path starts at the workspace. */
export function pathInput(name: string): string | undefined {
  const path = input(name)
  return path && resolve(workspace(), path)
}

/** The default of `fire-url`, `host` and the App's two inputs, which tells an input that is left out from a secret that is unset. */
const NOT_GIVEN = '(not given)'

function ifGivenEmpty(name: string): '' | undefined {
  return env[`INPUT_${name.toUpperCase()}`]?.trim() === '' ? '' : undefined
}

function warn(message: string): void {
  core.warning(plainLine(message))
}

export function workspace(): string {
  return env.GITHUB_WORKSPACE || process.cwd()
}

export function isRerun(): boolean {
  return Number(env.GITHUB_RUN_ATTEMPT) > 1
}

let event: RouteEvent | undefined
let payload: unknown

export function readEvent(): RouteEvent {
  return (event ??= parseEvent(env.GITHUB_EVENT_NAME, readPayload()))
}

function readPayload(): unknown {
  const path = env.GITHUB_EVENT_PATH
  return (payload ??= path ? readPayloadFile(path) : undefined)
}

/** Whether the step may hold a token that it has to revoke. */
export function obtainsToken(): boolean {
  return Boolean(given('host') ?? (implied?.inputs && given('app-key')))
}

export function maskSecretInputs(): void {
  for (const name of ['github-token', 'shared-token', 'app-key', 'fire-url', 'fire-token']) {
    const secret = given(name)
    if (secret) core.setSecret(secret)
  }
}

async function readJob() {
  // Imported late: loading it parses the payload, with no limit and no clear error for a bad one.
  readEvent()
  const { context, defaults } = await import('@actions/github/lib/utils')
  const { apiUrl, serverUrl, runId } = context
  // This fetch goes through a self-hosted runner's proxy.
  // oxlint-disable-next-line typescript/no-unsafe-assignment -- the library leaves it untyped
  const proxyFetch: typeof fetch | undefined = defaults.request?.fetch
  const graphqlUrl = env.GITHUB_GRAPHQL_URL || graphqlUrlOf(apiUrl)
  return {
    server: { apiUrl, graphqlUrl, clock: systemClock, fetch: proxyFetch },
    jobUrl: runId ? `${serverUrl}/${env.GITHUB_REPOSITORY}/actions/runs/${runId}` : undefined,
  }
}

/** Where `start` leaves a run's settings for `work`, whose job holds no token for a shared file. */
export const RUN_OVERLAY = 'overlay.json'

/** Only `work` trusts the folder: once the agent has run, that could hold anything. */
function readLeftByStart(name: string) {
  const folder = input('mode') === 'work' ? pathInput('work-dir') : undefined
  return folder ? readConfigFile(name, folder) : undefined
}

export const readParent: ReadParent = async (parent) => {
  // The artifact of an earlier release holds the whole shared file.
  const copy = readLeftByStart('shared.json')
  if (copy) return { ...copy, path: parentName(parent) }
  const { shared, credentials } = (await obtained) ?? {}
  if (shared?.path === parentName(parent)) return shared
  const client = await openClient(
    input('shared-token') ?? credentials?.token ?? input('github-token'),
  )
  return parentReader(repoApi(client))(parent)
}

export async function openClient(token: string | undefined): Promise<GitHubClient> {
  return new GitHubClient(octokitTransport({ ...(await readJob()).server, token }))
}

let obtained: Promise<StepToken> | undefined

function targetInput(): string | undefined {
  const target = input('target-repo')
  return target && parseRepo('target-repo', target)
}

function tokenInputs(repo: string, overlay: ConfigFile | undefined): TokenInputs {
  const [mode = 'dispatch', number] = [input('mode'), input('number')]
  // In a job that is set up to ask a host, an empty address is a mistake.
  const host =
    input('host') ?? (env.ACTIONS_ID_TOKEN_REQUEST_URL ? ifGivenEmpty('host') : undefined)
  return {
    repo,
    given: input('github-token'),
    host,
    appId: input('app-id') ?? ifGivenEmpty('app-id'),
    privateKey: input('app-key') ?? ifGivenEmpty('app-key'),
    own: isSelfServing()
      ? {
          hasRoutine: (input('fire-url') ?? ifGivenEmpty('fire-url')) !== undefined,
          overlay,
          target: targetInput(),
          isForSharedFile: parseSwitch('app-only-reads', input('app-only-reads')),
        }
      : undefined,
    job: {
      mode,
      claim: input('claim'),
      number: host && number ? parseSubjectNumber('number', number) : undefined,
      ticket: input('ticket'),
    },
  }
}

/** Revokes the tokens that this step has obtained. */
export async function releaseToken(): Promise<void> {
  await (await obtained?.catch(() => undefined))?.release()
}

export async function openContext(repoName = env.GITHUB_REPOSITORY): Promise<AppContext> {
  const repo = parseRepo('The repo', repoName)
  const path = input('overlay')
  const overlay =
    readLeftByStart(RUN_OVERLAY) ?? (path ? readNamedFile(path, workspace()) : undefined)
  const { server, jobUrl } = await readJob()
  const platform = { env, getIdToken: core.getIDToken, mask: core.setSecret, warn }
  const { credentials, current, source } = await (obtained ??= obtainToken(
    server,
    tokenInputs(repo, overlay),
    platform,
  ))
  credentials.secrets.push(...[input('shared-token'), input('app-key')].flatMap((one) => one ?? []))
  const context = await connect({
    repo,
    target: targetInput(),
    overlay,
    source,
    readParent,
    token: credentials.token,
    fireUrl: input('fire-url') ?? ifGivenEmpty('fire-url'),
    fireToken: input('fire-token'),
    paused: parseSwitch('paused', input('paused')),
    dryRun: parseSwitch('dry-run', input('dry-run')),
    // `finish` runs after the agent's steps, so it cannot hand them another run.
    hasSteps: input('mode') !== 'finish',
    worker: input('worker'),
    jobUrl,
    transport: octokitTransport({ ...server, token: current }),
    fetch,
    clock: server.clock,
    env,
    machine({ secrets, passed, plain }) {
      credentials.secrets.push(...secrets)
      const machine = nodeMachine(
        { env, cwd: workspace(), log: core.info },
        Object.assign(credentials, { passed, plain }),
      )
      return isSelfServing() ? withAgents(machine) : machine
    },
    warn,
    mask: core.setSecret,
  })
  // The sweep has a larger runner.
  const mayBeSlim = isSelfServing() && input('mode') !== 'sweep'
  return mayBeSlim ? { ...context, config: withinSlimJob(context.config) } : context
}

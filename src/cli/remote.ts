import { execFileSync } from 'node:child_process'
import { connect, type AppContext } from '../app/connect.ts'
import { parentReader, type ReadParent } from '../app/shared-file.ts'
import { parentName, type Parent } from '../config/shared.ts'
import { InputError } from '../core/errors.ts'
import { parseRepo, parseSwitch } from '../core/input.ts'
import type { Clock } from '../core/time.ts'
import { GitHubClient, type Transport } from '../github/client.ts'
import { GitHubClock } from '../github/clock.ts'
import { Hold } from '../github/hold.ts'
import { graphqlUrlOf, octokitTransport, type Server } from '../github/octokit.ts'
import { repoApi } from '../github/repos.ts'
import { noMachine } from '../host/no-machine.ts'
import { nodeMachine } from '../node/machine.ts'
import { readNamedFile } from '../node/workspace.ts'
import type { Arguments, Flag } from './command.ts'
import { TARGET_FLAG } from './event-input.ts'
import { DRY_RUN_FLAG, warn } from './output.ts'
import type { Terminal } from './terminal.ts'

export const REPO_FLAGS = {
  repo: {
    value: 'owner/name',
    help: "The repo. Default: GITHUB_REPOSITORY, else this clone's origin.",
  },
  overlay: { value: 'file', help: 'An overlay to use in place of the one on the default branch.' },
  shared: { value: 'file', help: 'A file to use in place of the one that the overlay extends.' },
} satisfies Record<string, Flag>

export const FIRE_FLAGS = {
  ...REPO_FLAGS,
  ...TARGET_FLAG,
  'fire-url': {
    value: 'url',
    env: 'LOOP_DISPATCH_FIRE_URL',
    help: "A routine's fire URL. Its token is read from LOOP_DISPATCH_TOKEN.",
  },
  paused: { help: 'Hold every new run, as LOOP_ROUTER_PAUSED=true does.' },
  ...DRY_RUN_FLAG,
} satisfies Record<string, Flag>

/** One login to GitHub, for all the repos of a command. */
export interface Session {
  terminal: Terminal
  token: string
  /** For the engine, which must always try to record what it has done. */
  transport: Transport
  /** It sends nothing during a hold. */
  client: GitHubClient
  hold: Hold
  /** It goes by GitHub's time from the first reply on. */
  clock: Clock
  /** Reads each shared file once. */
  readParent: ReadParent
  /** Only a pattern has matched its repo, so nobody has agreed to run that repo's programs here. */
  isByPattern?: boolean
}

export function findServer(terminal: Terminal): Server {
  const apiUrl = findApiUrl(terminal)
  const graphqlUrl = terminal.env.GITHUB_GRAPHQL_URL || graphqlUrlOf(apiUrl)
  return { apiUrl, graphqlUrl, clock: GitHubClock.of(terminal.clock) }
}

export function openSession(terminal: Terminal): Session {
  const server = findServer(terminal)
  const token = findToken(terminal, server)
  const hold = new Hold(server.clock)
  const transport = hold.watch(octokitTransport({ ...server, token }))
  const client = new GitHubClient(hold.obey(transport), server.clock)
  const read = parentReader(repoApi(client))
  const parents = new Map<string, ReturnType<ReadParent>>()
  function readParent(parent: Parent): ReturnType<ReadParent> {
    const name = parentName(parent)
    const file = parents.get(name) ?? read(parent)
    parents.set(name, file)
    // One outage must not fail every repo after it.
    file.catch(() => parents.delete(name))
    return file
  }
  return { terminal, token, transport, client, hold, clock: server.clock, readParent }
}

/** Connects to the repo that the flags, the environment or the clone name. */
export function openContext(
  args: Arguments,
  terminal: Terminal,
  repo?: string,
): Promise<AppContext> {
  const name = parseRepo('The repo', repo ?? args.value('repo') ?? findRepo(terminal))
  return connectTo(withProgress(openSession(terminal), name), args, name)
}

/** For a command on one repo, whose only sign of life is its requests. */
export function withProgress(session: Session, repo: string): Session {
  let requests = 0
  const transport: Transport = (request) => {
    session.terminal.progress?.(`Working on ${repo}: request ${++requests}`)
    return session.transport(request)
  }
  return { ...session, transport }
}

export function connectTo(session: Session, args: Arguments, repo: string): Promise<AppContext> {
  const { terminal, token, transport, readParent, isByPattern } = session
  const { env, cwd, clock, stderr } = terminal
  const overlay = args.value('overlay')
  const shared = args.value('shared')
  return connect({
    repo,
    target: args.parsed('target', parseRepo),
    overlay: overlay === undefined ? undefined : readNamedFile(overlay, cwd),
    readParent: shared ? () => Promise.resolve(readNamedFile(shared, cwd)) : readParent,
    token,
    fireUrl: args.value('fire-url')?.trim() || undefined,
    fireToken: env.LOOP_DISPATCH_TOKEN?.trim() || undefined,
    paused: args.has('paused') || parseSwitch('LOOP_ROUTER_PAUSED', env.LOOP_ROUTER_PAUSED),
    dryRun: args.has('dry-run'),
    hasSteps: false,
    lacksMachine: isByPattern,
    transport,
    fetch,
    clock,
    env,
    machine: (own) =>
      isByPattern
        ? noMachine(own.secrets)
        : nodeMachine({ env, cwd, log: (line) => stderr.write(`${line}\n`) }, own),
    warn: (message) => warn(terminal, message),
    mask: () => {},
  })
}

export function findApiUrl({ env }: Terminal): string {
  const url = env.GITHUB_API_URL?.trim().replace(/\/+$/, '') || 'https://api.github.com'
  if (/^https?:\/\//i.test(url) && URL.canParse(url)) return url
  throw new InputError(
    'GITHUB_API_URL is no address. Write it like https://HOST/api/v3, or unset it.',
  )
}

const GITHUB = 'github.com'

/** The server's name, as `gh` and a clone know it. GitHub's own clouds have their API under `api.`. */
function hostOf(apiUrl: string): string {
  return new URL(apiUrl).host.replace(/^api\.(?=github\.com$|[^.]+\.ghe\.com$)/, '')
}

/** Where the server's pages are, for links. */
export function findWebUrl(terminal: Terminal): string {
  const apiUrl = findApiUrl(terminal)
  return `${new URL(apiUrl).protocol}//${hostOf(apiUrl)}`
}

/** `gh` has a token for each server, and none of them may go to another. */
function findToken(terminal: Terminal, { apiUrl, graphqlUrl }: Server): string {
  const fromEnv = terminal.env.GITHUB_TOKEN?.trim() || terminal.env.GH_TOKEN?.trim()
  if (fromEnv) return fromEnv
  const host = hostOf(apiUrl)
  if (!URL.canParse(graphqlUrl) || hostOf(graphqlUrl) !== host) {
    throw new InputError(
      `GITHUB_GRAPHQL_URL is not on ${host}, so it cannot have that server's token. Unset it, or set GITHUB_TOKEN.`,
    )
  }
  const token = outputOf(terminal, 'gh', ['auth', 'token', '--hostname', host])
  if (token) return token
  const [whose, flag] = host === GITHUB ? ['', ''] : [` for ${host}`, ` --hostname ${host}`]
  throw new InputError(
    `There is no GitHub token${whose}. Set GITHUB_TOKEN, or run \`gh auth login${flag}\`.`,
  )
}

export function findRepo(terminal: Terminal): string {
  const repo = repoIfKnown(terminal)
  if (repo) return repo
  throw new InputError('This folder has no git remote called origin. Pass --repo owner/name.')
}

/** Undefined where nothing names a repo. An origin on another server is an error. */
export function repoIfKnown(terminal: Terminal): string | undefined {
  if (terminal.env.GITHUB_REPOSITORY) return terminal.env.GITHUB_REPOSITORY
  const origin = outputOf(terminal, 'git', ['remote', 'get-url', 'origin']) ?? ''
  const repo = /([^/:]+\/[^/]+?)(?:\.git)?\/?$/.exec(origin)?.[1]
  if (!repo) return undefined
  // A repo of the same name on github.com may be a stranger's.
  const host = hostOf(findApiUrl(terminal)) === GITHUB ? hostOfRemote(terminal, origin) : undefined
  if (host === undefined || isOnGitHub(host)) return repo
  throw new InputError(
    `This clone's origin is on ${host}. Set GITHUB_API_URL to that server's API, such as https://${host}/api/v3. For the repo on github.com, pass --repo ${repo}.`,
  )
}

function isOnGitHub(host: string): boolean {
  return [GITHUB, `www.${GITHUB}`, `ssh.${GITHUB}`].includes(host.toLowerCase())
}

/** Undefined for a folder. A name for SSH may be an alias in the user's SSH configuration. */
function hostOfRemote(terminal: Terminal, remote: string): string | undefined {
  const url = remote.includes('://') && URL.canParse(remote) ? new URL(remote) : undefined
  const host = url ? url.hostname : /^(?:[^@/]+@)?([^:/]{2,}):/.exec(remote)?.[1]
  if (!host) return undefined
  if (isOnGitHub(host) || (url && !url.protocol.includes('ssh'))) return host
  return /^hostname (.+)$/m.exec(outputOf(terminal, 'ssh', ['-G', '--', host]) ?? '')?.[1] ?? host
}

/** What a program prints, or nothing if it is missing or fails. */
export function outputOf(
  { env, cwd }: Terminal,
  program: string,
  args: string[],
): string | undefined {
  try {
    return execFileSync(program, args, { env, cwd, encoding: 'utf8', stdio: 'pipe' }).trim()
  } catch {
    return undefined
  }
}

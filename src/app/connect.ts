import {
  FACTS_PATH,
  OVERLAY_PATH,
  parseConfig,
  type Config,
  type ConfigFiles,
} from '../config/config.ts'
import type { ConfigFile } from '../config/file-text.ts'
import { ConfigError, formatProblem } from '../config/problems.ts'
import { passedSecrets } from '../config/settings.ts'
import { digestSecrets } from '../config/sweep-policy.ts'
import { newDelivery, type Delivery, type DeliveryOptions } from '../core/delivery.ts'
import type { Repos } from '../core/github.ts'
import type { Environment, Machine } from '../core/machine.ts'
import { askTwice } from '../core/replies.ts'
import type { RunnerDeps } from '../core/runner.ts'
import type { Clock } from '../core/time.ts'
import type { Context } from '../engine/context.ts'
import { withFailedEnd } from '../engine/failed-end.ts'
import { githubApi } from '../github/api.ts'
import { GitHubClient, type Transport } from '../github/client.ts'
import { GitHubClock } from '../github/clock.ts'
import { githubRefStore } from '../github/ref-store.ts'
import { Journal } from '../journal/journal.ts'
import { primaryBranch, readBranchModel } from '../loops/branches.ts'
import { SOURCES } from '../sources/sources.ts'
import { ARTIFACT_KEY } from '../sources/ticket/file.ts'
import { BrokenConfig } from './broken-config.ts'
import { LOOP_DEFINITIONS, RUNNER_DEFINITIONS, secretsOf, TRACKERS } from './registry.ts'
import { chooseRunner } from './runners.ts'
import { parentReader, readShared, toConfigFile, type ReadParent } from './shared-file.ts'

/** What an entry point knows of a repo, and what its platform can do. */
export interface RepoSetup {
  repo: string
  target?: string
  /** Used in place of the overlay on the default branch. */
  overlay?: ConfigFile
  /** Reads what the overlay extends. Default: from GitHub, with `token`. */
  readParent?: ReadParent
  /** The configuration, if the entry point has read it already. */
  source?: ConfigSource
  token: string
  fireUrl?: string
  fireToken?: string
  /** The variables that runners and trackers take their secrets from. */
  env: Environment
  /** Told of each secret in use. */
  mask: (secret: string) => void

  transport: Transport
  /** For runners and trackers. */
  fetch: typeof fetch
  clock: Clock
  machine: (given: {
    token: string
    secrets: string[]
    passed: string[]
    plain?: Environment
  }) => Machine
}

export type Setup = RepoSetup & DeliveryOptions

/** `init` and `doctor` ask GitHub for things that no loop needs, so they get the client too. */
export type AppContext = Context &
  Pick<RunnerDeps, 'fetch' | 'variable'> & { client: GitHubClient; files: ConfigFiles }

/** Reads a repo's configuration, and joins the engine to its adapters for one delivery. */
export async function connect(setup: Setup): Promise<AppContext> {
  const clock = GitHubClock.of(setup.clock)
  const client = new GitHubClient(
    (request) => clock.learnFrom(() => setup.transport(request)),
    clock,
  )
  const github = githubApi(client)
  const source = setup.source ?? (await readConfigSource(github, setup))
  const open = (config: Config) => ({
    ...joinRepo(setup, { ...source, client, github, clock, config }),
    ...newDelivery(setup),
  })
  let config: Config
  try {
    config = parseConfig(source.files)
  } catch (error) {
    const isOnBranch = error instanceof ConfigError && !setup.overlay
    throw isOnBranch ? new BrokenConfig(error, { files: source.files, open }) : error
  }
  for (const warning of config.warnings) setup.warn(formatProblem(warning))
  return open(config)
}

type Known = Pick<AppContext, 'client' | 'github' | 'clock' | 'config'> & ConfigSource

function joinRepo(setup: RepoSetup, known: Known): Omit<AppContext, keyof Delivery> {
  const { repo, token, fireUrl, fireToken, fetch } = setup
  const { client, github, clock, config, defaultBranch, files } = known
  const env: Environment = { GITHUB_TOKEN: token, ...setup.env }
  // A pasted secret often ends in a newline.
  const variable = (name: string) => (Object.hasOwn(env, name) ? env[name]?.trim() : undefined)
  const runners = Object.values(config.overlay.runners ?? {})
  const names = [
    ...runners.flatMap(secretsOf),
    ...TRACKERS.flatMap(({ secret }) => secret ?? []),
    ...digestSecrets(config),
    ARTIFACT_KEY,
  ]
  const secrets = [token, fireUrl, fireToken, ...names.map(variable)].flatMap((one) => one || [])
  secrets.forEach(setup.mask)

  const passed = passedSecrets(runners)
  const machine = setup.machine({ token, secrets, passed, plain: config.overlay.env })
  const shared = { repo, defaultBranch, client, github, machine, fetch, clock, variable }
  const readBase = async (of: string) =>
    primaryBranch(await readBranchModel({ ...shared, config }, of))
  const deps = { ...shared, fireUrl, fireToken, readBase }
  return {
    ...shared,
    target: setup.target,
    config,
    files,
    traffic: client.traffic,
    journal: new Journal(githubRefStore(client, repo), clock),
    loops: LOOP_DEFINITIONS,
    sources: SOURCES,
    trackers: TRACKERS.map((tracker) => ({ ...tracker, service: tracker.connect(deps) })),
    artifactKey: variable(ARTIFACT_KEY),
    runnerFor: (delivery, loop, lane) =>
      chooseRunner(config, { loop, lane }, { ...deps, delivery }),
    poll: async (run) => {
      const { workflowRun, runner } = run
      if (!workflowRun) return RUNNER_DEFINITIONS.get(runner)?.poll?.(run, deps)
      const progress = await askTwice(() => github.readRunProgress(workflowRun))
      return progress && withFailedEnd(github, run, progress)
    },
    isCancellable: ({ runner }) => RUNNER_DEFINITIONS.get(runner)?.canceller !== undefined,
    canceller: (run) => {
      const { workflowRun, runner } = run
      return workflowRun
        ? () => github.cancelRun(workflowRun)
        : RUNNER_DEFINITIONS.get(runner)?.canceller?.(run, deps)
    },
  }
}

export interface ConfigSource {
  defaultBranch: string
  /** The branch and the commit that the files were read at. */
  tip?: string
  files: ConfigFiles
}

/** Reads from the default branch, so that a pull request can never change its own routing. */
export async function readConfigSource(
  github: Repos,
  { repo, overlay: given, readParent }: Pick<RepoSetup, 'repo' | 'overlay' | 'readParent'>,
): Promise<ConfigSource> {
  const paths = given ? [FACTS_PATH] : [FACTS_PATH, OVERLAY_PATH]
  const { defaultBranch, tip, files } = await github.readFiles(repo, paths)
  const [facts, overlay = given] = paths.map((path, at) => toConfigFile(path, files[at]))
  const shared = await readShared(overlay, repo, readParent ?? parentReader(github))
  return { defaultBranch, tip, files: { overlay, facts, shared, repo } }
}

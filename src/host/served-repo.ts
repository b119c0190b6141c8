import { connect, readConfigSource, type AppContext, type ConfigSource } from '../app/connect.ts'
import { SWEEP_OF_WORKER, sweepNeedsMachine } from '../app/needs-machine.ts'
import { parentReader } from '../app/shared-file.ts'
import { parseConfig, type Config } from '../config/config.ts'
import { LOOPS } from '../config/loops.ts'
import { ConfigError } from '../config/problems.ts'
import { resolveTarget } from '../config/route.ts'
import { passMinutesOf } from '../config/settings.ts'
import { sweptTracker } from '../config/sweep-policy.ts'
import { KnownError } from '../core/errors.ts'
import type { RouteEvent } from '../core/event.ts'
import type { GitHub } from '../core/github.ts'
import { WORKER_FILE } from '../core/later-jobs.ts'
import { ownerOf, sameRepo } from '../core/names.ts'
import type { SubjectKind } from '../core/rules.ts'
import { HOUR_MS, isoTime } from '../core/time.ts'
import { SLACK_MS } from '../engine/gates/request.ts'
import { githubApi } from '../github/api.ts'
import type { Grant } from '../github/app.ts'
import { GitHubClient, type Transport } from '../github/client.ts'
import type { HostMark } from '../journal/host-marks.ts'
import { ensureOrigin } from '../journal/origin.ts'
import { addPause, endPauses, readPause } from '../journal/pause.ts'
import { spentUntil, withFairShare, type Usage } from './fair-share.ts'
import { noMachine } from './no-machine.ts'
import type { Host } from './open-host.ts'
import { describeTask, type Task } from './task.ts'

/** A Cloudflare Worker's alarm has 15 minutes, and the repo's events wait meanwhile. */
const MAX_PASS_MINUTES = 10

/** What the host remembers of a repo. It only saves requests: the journal stays the truth. */
export interface Memory {
  source?: ConfigSource
  /** The repo of its shared file, and the count of its pushes when `source` was read. */
  shared?: { repo: string; pushes: number }
  usage: Usage
  /** The subjects that may wait for CI, by number. Undefined until a pass has seen them all. */
  waiting?: Record<number, SubjectKind>
  /** The number of each open pull request, by its head. It is read when it is first needed. */
  heads?: Record<string, number>
  /** The journal is known to have its origin record. */
  hasOrigin?: boolean
  /** Whether the journal is known to have the host's own pause, or not to have it. */
  hasPause?: boolean
  /** When the last pass wants the next, though nothing changes. 0 if it failed or left something. */
  nextPassAt?: number
  /** The rounds have been told of an event since the last pass. */
  isNoticed?: boolean
  /** When the rounds first saw the repo, if it had no journal then. */
  metAt?: number
  /** The time of the first event that failed before the journal had its origin. */
  owedSince?: number
  /** The last days for which each mark is known to be in the journal. */
  marked: Partial<Record<HostMark, number>>
}

/** `Rounds.notice`, which on Cloudflare is in another Durable Object. */
type Notice = (task: Task) => Promise<{ metAt?: number }>

/** One repo as the host reaches it: with narrow tokens, its share of requests and only its own secrets. */
export class ServedRepo {
  readonly host: Host
  readonly memory: Memory
  readonly #notice: Notice
  #parsed: { source: ConfigSource; config: Config | undefined } | undefined

  constructor(host: Host, notice: Notice, memory: Memory = { usage: {}, marked: {} }) {
    this.host = host
    this.#notice = notice
    this.memory = memory
  }

  /** As it was last read. Undefined if it is unread or broken. */
  get config(): Config | undefined {
    const { source } = this.memory
    if (!source) return undefined
    if (this.#parsed?.source !== source) this.#parsed = { source, config: parseIfSound(source) }
    return this.#parsed.config
  }

  /** The host is stopping, so a pass should start nothing more. */
  get isStopping(): boolean {
    return this.host.ending !== undefined
  }

  /** Forgets the configuration if its shared file may have changed. */
  async checkShared(): Promise<void> {
    const { memory, host } = this
    const { shared } = memory
    const isOutdated = shared && shared.pushes !== (await host.pushes.count(shared.repo))
    if (isOutdated) memory.source = undefined
  }

  /** An event was acknowledged and has failed, so a journal that begins later must reach back to it. */
  owe({ at = this.host.clock.now() }: RouteEvent): void {
    const { memory } = this
    if (!memory.hasOrigin) memory.owedSince = Math.min(memory.owedSince ?? at, at)
  }

  /** Never stale: without `cached`, the configuration is read anew. */
  async connect(task: Task, cached?: ConfigSource): Promise<AppContext> {
    const { settings, clock, fetch, log } = this.host
    const { repo } = task
    await this.#tellRounds(task)
    const source = cached ?? (await this.#readSource(task))
    const env = settings.environmentOf(repo)
    const context = await connect({
      repo,
      source,
      // An overlay can name any variable, so the token is in none.
      token: '',
      transport: this.#transport(task, { repos: this.#reach(repo) }),
      env,
      fireUrl: env.LOOP_DISPATCH_FIRE_URL,
      fireToken: env.LOOP_DISPATCH_TOKEN,
      paused: settings.paused,
      dryRun: false,
      hasSteps: false,
      worker: WORKER_FILE,
      lacksMachine: true,
      machine: () => noMachine(settings.secrets),
      fetch,
      clock,
      mask() {},
      isEnding: () => (task.kind === 'pass' ? this.isStopping : this.host.ending === 'all'),
      warn: (message) => log({ level: 'warn', ...describeTask(task), message }),
    })
    if (!this.memory.hasOrigin) {
      const { metAt = clock.now(), owedSince = Infinity } = this.memory
      const since = Math.min(metAt - firstLookBackMs(source, task), owedSince - SLACK_MS)
      await ensureOrigin(context.journal, since)
    }
    Object.assign(this.memory, { hasOrigin: true, metAt: undefined, owedSince: undefined })
    await this.#sharePause(context, task)
    return forHost(context)
  }

  /** Whatever becomes of an event, the next round then makes a pass, though its scan shows no change. */
  async #tellRounds(task: Task): Promise<void> {
    const { memory } = this
    if (task.kind === 'pass' && task.turn) {
      Object.assign(memory, { isNoticed: false, metAt: task.turn.metAt })
    } else if (!memory.isNoticed) {
      // Should this fail, the event is still handled, and the scan all but surely shows it.
      const answer = await this.#notice(task).catch(() => undefined)
      if (answer) Object.assign(memory, { isNoticed: true, metAt: answer.metAt })
    }
  }

  /** A worker starts runs too, so the host's pause goes into the journal. Each pass renews it. */
  async #sharePause({ journal, clock, paused }: AppContext, { kind }: Task): Promise<void> {
    if (this.memory.hasPause === paused && !(paused && kind === 'pass')) return
    if (!paused) await endPauses(journal, 'host')
    else if (!(await readPause(journal, 'host'))) await addPause(journal, 'host', clock.now())
    this.memory.hasPause = paused
  }

  github(task: Task, grant: Omit<Grant, 'installation'> = { repos: [task.repo] }): GitHub {
    return githubApi(new GitHubClient(this.#transport(task, grant)))
  }

  async #readSource(task: Task): Promise<ConfigSource> {
    let shared: Memory['shared']
    const readParent = parentReader({
      readFiles: async (repo, paths) => {
        // The count comes first, so that a push during the read leads to another.
        shared = { repo, pushes: await this.host.pushes.count(repo) }
        const grant = { repos: [repo], permissions: { contents: 'read' } }
        return this.github(task, grant).readFiles(repo, paths)
      },
    })
    const source = await readConfigSource(this.github(task), { repo: task.repo, readParent })
    Object.assign(this.memory, { source, shared })
    return source
  }

  /** A repo's files are not trusted, so they get no token for a target that the operator does not serve. */
  targetOf(repo: string): { name: string; isServed: boolean } | undefined {
    const name = this.config && resolveTarget(repo, this.config.facts)
    if (!name) return undefined
    const isServed = sameRepo(ownerOf(name), ownerOf(repo)) && this.host.settings.serves(name)
    return { name, isServed }
  }

  #reach(repo: string): string[] {
    const target = this.targetOf(repo)
    return target?.isServed ? [repo, target.name] : [repo]
  }

  #transport({ installation }: Task, grant: Omit<Grant, 'installation'>): Transport {
    const { installations, clock } = this.host
    const { usage } = this.memory
    const until = spentUntil(usage, clock.now())
    if (until) {
      throw new KnownError(
        'rate-limited',
        `This repo has used its share of the App's requests, until ${isoTime(until)}.`,
      )
    }
    return withFairShare(installations.transport({ installation, ...grant }), usage)
  }
}

/** How long before the host first meets a repo its journal begins. Reconcile starts nothing older. */
function firstLookBackMs({ files }: ConfigSource, { kind }: Task): number {
  // A crash may have lost an earlier delivery.
  if (files.overlay) return HOUR_MS
  // Nobody has set the router up, so an earlier label asked for no run. This event's own does.
  return kind === 'route' ? SLACK_MS : 0
}

function parseIfSound({ files }: ConfigSource): Config | undefined {
  try {
    return parseConfig(files)
  } catch (error) {
    if (error instanceof ConfigError) return undefined
    throw error
  }
}

function forHost(context: AppContext): AppContext {
  const { config, loops } = context
  const { limits, sweep } = config.overlay
  const pass_minutes = Math.min(passMinutesOf(config), MAX_PASS_MINUTES)
  const isWorkers = sweepNeedsMachine(config)
  const overlay = {
    ...config.overlay,
    limits: { ...limits, pass_minutes },
    // Only the worker needs the tracker's key then. With it, the host follows a ticket's CI too.
    sweep: isWorkers && !sweptTracker(context)?.service ? undefined : sweep,
  }
  return {
    ...context,
    config: { ...config, overlay },
    loops: isWorkers ? new Map(loops).set(LOOPS.sweep, SWEEP_OF_WORKER) : loops,
  }
}

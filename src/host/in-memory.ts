import type { Hono } from 'hono'
import { errorMessage } from '../core/text.ts'
import { isoTime, MINUTE_MS, SECOND_MS } from '../core/time.ts'
import { handle } from './handle.ts'
import { Intake } from './intake.ts'
import type { Host } from './open-host.ts'
import { Queue } from './queue.ts'
import { reportOf, Rounds } from './rounds.ts'
import { ServedRepo } from './served-repo.ts'
import { describeTask, type Task } from './task.ts'
import { tokenApp } from './tokens/exchange.ts'
import { webhookApp } from './webhook.ts'

/** Of the time to stop, this much is left for the process to write its log and exit. */
const EXIT_MS = 500

/** The host as one process. What a crash takes from its queue, the pass at the next start finds again. */
export class InMemoryHost {
  readonly app: Hono
  readonly intake: Intake
  readonly rounds: Rounds
  readonly #host: Host
  readonly #repos = new Map<string, ServedRepo>()
  readonly #queue = new Queue((task) => this.#handle(task))
  #scanning = Promise.resolve()

  constructor(host: Host) {
    this.#host = host
    this.rounds = new Rounds(host)
    this.intake = new Intake(host, (task) => this.#queue.add(task))
    this.app = webhookApp(host, {
      intake: this.intake,
      status: () => this.rounds.status(),
      process: () => ({ ...host.counts, queue: this.#queue.depth }),
    })
    this.app.route('/', tokenApp(host))
  }

  /** Begins a round, and queues its first passes. It throws if the App's installations cannot be listed. */
  async queuePasses(): Promise<void> {
    await this.rounds.begin()
    await this.#goOn()
  }

  /** Returns the function that ends the timer. */
  startTimer(): () => void {
    const { clock, settings, log } = this.#host
    const stopRounds = clock.every(settings.reconcileMinutes * MINUTE_MS, () =>
      this.queuePasses().catch((error: unknown) =>
        log({ level: 'error', message: `No pass was made: ${errorMessage(error)}` }),
      ),
    )
    // After a shortage the round goes on with GitHub's next hour, which need not begin with ours.
    const stopResuming = clock.every(MINUTE_MS, () => this.#goOn())
    return () => [stopRounds, stopResuming].forEach((stop) => stop())
  }

  drain(): Promise<void> {
    return this.#queue.drain()
  }

  /**
   * Ends each pass at its next step. Half of the time is for the events that were acknowledged, and
   * the rest for the claims in hand to reach their outcome. Whatever is left then, it resolves.
   */
  async stop(): Promise<void> {
    const host = this.#host
    const halfMs = (host.settings.stopSeconds * SECOND_MS - EXIT_MS) / 2
    host.ending = 'passes'
    this.#queue.close()
    await this.#drainWithin(halfMs)
    host.ending = 'all'
    const dropped = this.#queue.clear()
    await this.#drainWithin(halfMs)
    for (const task of [...this.#queue.running, ...dropped]) {
      host.log({ level: 'warn', ...describeTask(task), message: 'This is left to the next start.' })
      if (task.kind === 'route') this.#repo(task.repo).owe(task.event)
    }
    this.#warnOfOwed()
  }

  /** Only this process knows how far back a new journal has to reach. */
  #warnOfOwed(): void {
    for (const [repo, { memory }] of this.#repos) {
      if (memory.owedSince === undefined) continue
      const message = `If this repo has no journal yet, the next start may miss its events from ${isoTime(memory.owedSince)} on.`
      const next = "Redeliver them in the App's settings, or apply their labels again."
      this.#host.log({ level: 'warn', repo, message, next })
    }
  }

  #drainWithin(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const cancel = this.#host.clock.every(ms, async () => end())
      function end(): void {
        cancel()
        resolve()
      }
      void this.drain().then(end)
    })
  }

  #goOn(): Promise<void> {
    return (this.#scanning = this.#scanning.then(async () => {
      while (!this.#host.ending && (await this.rounds.scanPage()));
      this.#queueDue()
    }))
  }

  #queueDue(): void {
    for (let task; !this.#host.ending && (task = this.rounds.takePass());) this.#queue.add(task)
  }

  async #handle(task: Task): Promise<void> {
    const repo = this.#repo(task.repo)
    await handle(repo, task)
    const report = reportOf(repo, task)
    if (!report) return
    this.rounds.endPass(report)
    this.#queueDue()
  }

  #repo(name: string): ServedRepo {
    const known = this.#repos.get(name.toLowerCase())
    if (known) return known
    const repo = new ServedRepo(this.#host, async (task) => this.rounds.notice(task))
    // After a restart an idle repo gets no pass, and its CI should still cost no request.
    if (this.rounds.isIdle(name)) repo.memory.waiting = {}
    this.#repos.set(name.toLowerCase(), repo)
    return repo
  }
}

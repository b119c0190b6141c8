import type { Hono } from 'hono'
import { errorMessage } from '../core/text.ts'
import { MINUTE_MS } from '../core/time.ts'
import { handle } from './handle.ts'
import type { Host } from './open-host.ts'
import { Queue } from './queue.ts'
import { reportOf, Rounds } from './rounds.ts'
import { ServedRepo } from './served-repo.ts'
import type { Task } from './task.ts'
import { tokenApp } from './tokens/exchange.ts'
import { webhookApp } from './webhook.ts'

/** The host as one process. What a crash takes from its queue, the pass at the next start finds again. */
export class InMemoryHost {
  readonly app: Hono
  readonly rounds: Rounds
  readonly #host: Host
  readonly #repos = new Map<string, ServedRepo>()
  readonly #queue = new Queue((task) => this.#handle(task))
  #scanning = Promise.resolve()
  #isStopping = false

  constructor(host: Host) {
    this.#host = host
    this.rounds = new Rounds(host)
    this.app = webhookApp({ ...host, enqueue: (task) => this.#queue.add(task) })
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

  /** Finishes the events that were acknowledged, and ends each pass at its next step. */
  stop(): Promise<void> {
    this.#isStopping = true
    this.#queue.close()
    for (const repo of this.#repos.values()) repo.windDown()
    return this.drain()
  }

  #goOn(): Promise<void> {
    return (this.#scanning = this.#scanning.then(async () => {
      while (!this.#isStopping && (await this.rounds.scanPage()));
      this.#queueDue()
    }))
  }

  #queueDue(): void {
    for (let task; !this.#isStopping && (task = this.rounds.takePass());) this.#queue.add(task)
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
    const repo =
      this.#repos.get(name.toLowerCase()) ??
      new ServedRepo(this.#host, async (task) => this.rounds.notice(task))
    this.#repos.set(name.toLowerCase(), repo)
    return repo
  }
}

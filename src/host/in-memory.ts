import type { Hono } from 'hono'
import { errorMessage } from '../core/text.ts'
import { MINUTE_MS } from '../core/time.ts'
import { handle } from './handle.ts'
import type { Host } from './open-host.ts'
import { Queue } from './queue.ts'
import { ServedRepo } from './served-repo.ts'
import { tokenApp } from './tokens/exchange.ts'
import { webhookApp } from './webhook.ts'

/** The host as one process. What a crash takes from its queue, the pass at the next start finds again. */
export class InMemoryHost {
  readonly app: Hono
  readonly #host: Host
  readonly #repos = new Map<string, ServedRepo>()
  readonly #queue = new Queue((task) => handle(this.#repo(task.repo), task))

  constructor(host: Host) {
    this.#host = host
    this.app = webhookApp({ ...host, enqueue: (task) => this.#queue.add(task) })
    this.app.route('/', tokenApp(host))
  }

  /** Queues a pass for every repo. It throws if the App's installations cannot be listed. */
  async queuePasses(): Promise<void> {
    const { installations, settings, log } = this.#host
    for (const task of await installations.passes(settings, log)) this.#queue.add(task)
  }

  /** Returns the function that ends the timer. */
  startTimer(): () => void {
    const { clock, settings, log } = this.#host
    return clock.every(settings.reconcileMinutes * MINUTE_MS, () =>
      this.queuePasses().catch((error: unknown) =>
        log({ level: 'error', message: `No pass was made: ${errorMessage(error)}` }),
      ),
    )
  }

  drain(): Promise<void> {
    return this.#queue.drain()
  }

  /** Finishes the events that were acknowledged, and ends each pass at its next step. */
  stop(): Promise<void> {
    this.#queue.close()
    for (const repo of this.#repos.values()) repo.windDown()
    return this.drain()
  }

  #repo(name: string): ServedRepo {
    const repo = this.#repos.get(name.toLowerCase()) ?? new ServedRepo(this.#host)
    this.#repos.set(name.toLowerCase(), repo)
    return repo
  }
}

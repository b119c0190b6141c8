import type { TestClock } from '../../../__tests__/support/clock.ts'

type Task = () => unknown

/** Runs tasks one at a time, each at its moment on the injected clock. A task may add more. */
export class Agenda {
  readonly #clock: TestClock
  readonly #tasks: { at: number; task: Task }[] = []

  constructor(clock: TestClock) {
    this.#clock = clock
  }

  after(ms: number, task: Task): void {
    const at = this.#clock.now() + ms
    this.#tasks.splice(this.#tasks.findLastIndex((other) => other.at <= at) + 1, 0, { at, task })
  }

  async run(): Promise<void> {
    for (let next = this.#tasks.shift(); next; next = this.#tasks.shift()) {
      this.#clock.advance(Math.max(0, next.at - this.#clock.now()))
      await next.task()
    }
  }
}

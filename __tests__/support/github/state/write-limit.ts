import { HOUR_MS, MINUTE_MS, SECOND_MS, type Clock } from '../../../../src/core/time.ts'

/** The secondary limits on creating content. Which writes count is not known, so all do. */
export class WriteLimit {
  /** Most tests play days of writes at one instant. */
  isOn = false
  perHour = 500
  /** How many writes it has told to wait. */
  refused = 0
  /** How many writes came although it had told an earlier one to wait. */
  unheeded = 0
  readonly #clock: Clock
  readonly #times: number[] = []
  #until = 0

  constructor(clock: Clock) {
    this.#clock = clock
  }

  /** Counts a write, or gives the seconds that it must wait. */
  spend(): number | undefined {
    if (!this.isOn) return undefined
    const now = this.#clock.now()
    if (now < this.#until) this.unheeded++
    const end = (limit: number, spanMs: number) => (this.#times.at(-limit) ?? -Infinity) + spanMs
    this.#until = Math.max(end(80, MINUTE_MS), end(this.perHour, HOUR_MS))
    if (now < this.#until) {
      this.refused++
      return Math.ceil((this.#until - now) / SECOND_MS)
    }
    this.#times.push(now)
    return undefined
  }
}

import { HOUR_MS, MINUTE_MS, type Clock } from '../core/time.ts'
import type { ApiReply, Transport } from './client.ts'
import { rateLimitPause } from './octokit.ts'

/** Every limit is over within the hour, whatever a header says. */
const LONGEST_MS = HOUR_MS + MINUTE_MS

/** GitHub's request to send nothing for a while. It may ban a token that goes on regardless. */
export class Hold {
  #refusal: { reply: ApiReply; until: number } | undefined
  readonly #clock: Clock

  constructor(clock: Clock) {
    this.#clock = clock
  }

  /** When requests may go on. Undefined if they may now. */
  get until(): number | undefined {
    const until = this.#refusal?.until
    return until !== undefined && until > this.#clock.now() ? until : undefined
  }

  /** Sends every request, and learns from each reply. */
  watch(transport: Transport): Transport {
    return async (request) => {
      const reply = await transport(request)
      const now = this.#clock.now()
      const pauseMs = rateLimitPause(reply, now)
      if (pauseMs !== undefined) {
        this.#refusal = { reply, until: now + Math.min(pauseMs, LONGEST_MS) }
      }
      return reply
    }
  }

  /** While the hold lasts, a request is not sent, and gets the reply that began it. */
  obey(transport: Transport): Transport {
    return (request) =>
      this.#refusal && this.until ? Promise.resolve(this.#refusal.reply) : transport(request)
  }
}

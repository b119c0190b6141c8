import { limitsOf, passMinutesOf } from '../config/settings.ts'
import { HOUR_MS, MINUTE_MS } from '../core/time.ts'
import { WRITES_A_MINUTE, WRITES_AN_HOUR, type Shortage } from '../core/traffic.ts'
import type { Context } from './context.ts'
import { isNearRateLimit } from './reconcile/find-candidates.ts'

/** The most that one subject, or one turn of a lane, is expected to write. */
const WRITES_A_STEP = 15

const MAX_SILENCES = 3
/** That of `GITHUB_TOKEN`, for a server that names none. */
const HOURLY_LIMIT = 1000

export function beginPass({ state, clock, config, traffic }: Context): void {
  const startedAt = clock.now()
  const deadline = startedAt + passMinutesOf(config) * MINUTE_MS
  state.pass = { startedAt, deadline, requestsBefore: traffic.requests }
}

export function isPastDeadline({ state, clock, isEnding }: Context): boolean {
  if (isEnding?.()) return true
  return state.pass !== undefined && clock.now() >= state.pass.deadline
}

interface Room {
  /** Below 1, it leaves some of the requests and writes to what comes later. */
  share?: number
  /** How many steps may be under way side by side. */
  atOnce?: number
  /** How many of the pass's requests the step needs, where the caller's share leaves none for that. */
  requests?: number
}

/** Waits until one more step may write, or says why it may not. Never call it under a claim. */
export async function makeRoom(
  context: Context,
  { share = 1, atOnce = 1, requests = 0 }: Room = {},
): Promise<Shortage | undefined> {
  const { clock, traffic } = context
  const spare = atOnce * WRITES_A_STEP
  for (;;) {
    const shortage = findShortage(context, { share, spare, requests })
    const oldest = traffic.writes.at(-Math.max(WRITES_A_STEP, WRITES_A_MINUTE - spare)) ?? -Infinity
    const pauseMs = oldest + MINUTE_MS - clock.now()
    if (shortage || pauseMs < 0) return shortage
    await clock.sleep(pauseMs + 1)
  }
}

function findShortage(
  context: Context,
  { share, spare, requests }: Record<'share' | 'spare' | 'requests', number>,
): Shortage | undefined {
  const { state, clock, config, traffic } = context
  if (traffic.silences >= MAX_SILENCES) return 'silence'
  if (isPastDeadline(context)) return 'deadline'
  if (isNearRateLimit(context)) return 'rate-limit'
  const allowed = limitsOf(config).pass_requests ?? (traffic.hourlyLimit ?? HOURLY_LIMIT) / 2
  if (state.pass && traffic.requests - state.pass.requestsBefore + requests >= allowed * share) {
    return 'requests'
  }
  const writes = traffic.writes.filter((at) => at > clock.now() - HOUR_MS)
  return writes.length >= (WRITES_AN_HOUR - spare) * share ? 'writes' : undefined
}

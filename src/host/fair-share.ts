import { HOUR_MS, SECOND_MS, type Clock } from '../core/time.ts'
import { RESERVED_REQUESTS } from '../engine/reconcile/find-candidates.ts'
import type { ApiReply, ApiRequest, Transport } from '../github/client.ts'
import { rateLimitPause } from '../github/octokit.ts'

// An installation's repos share its hourly requests. A repo may use no more than is still left, so one
// busy repo stops at half, two at a third each, and a quiet one always finds some. That takes only
// GitHub's own count, so it holds across Durable Objects and beside the Action.

type ByPool<Count> = Partial<Record<'rest' | 'graphql', Count & { resetAt: number; left: number }>>

/** An installation's two allowances, in the hour that ends at `resetAt`. */
export interface Allowances extends ByPool<{ limit: number }> {
  /** Until when GitHub last said to wait for another limit, such as that on writes. */
  heldUntil?: number
}
/** One repo's use of them. */
export type Usage = ByPool<{ used: number }>

/** No pass begins on the last third of an allowance, which is kept for events. */
const EVENTS_SHARE = 1 / 3
/** A pass sees half of what is left, and does nothing once that is down to the engine's own reserve. */
const LEAST_FOR_A_PASS = 2.5 * RESERVED_REQUESTS

function poolOf({ path }: ApiRequest) {
  return path === '/graphql' ? 'graphql' : 'rest'
}

function allowanceIn({ headers }: ApiReply) {
  const left = Number(headers['x-ratelimit-remaining'])
  const resetAt = Number(headers['x-ratelimit-reset']) * SECOND_MS
  const limit = Number(headers['x-ratelimit-limit']) || 0
  return Number.isNaN(left + resetAt) ? undefined : { left, resetAt, limit }
}

/** Tells `learn` what each reply says is left. */
export function withAllowances(
  send: Transport,
  clock: Clock,
  learn: (news: Allowances) => void,
): Transport {
  return async (request) => {
    const reply = await send(request)
    const pauseMs = rateLimitPause(reply, clock.now())
    const allowance = allowanceIn(reply)
    if (allowance) learn({ [poolOf(request)]: allowance })
    if (pauseMs !== undefined && allowance?.left !== 0) {
      learn({ heldUntil: clock.now() + Math.min(pauseMs, HOUR_MS) })
    }
    return reply
  }
}

/** When passes may begin again. Undefined if they may now. */
export function reservedUntil(allowances: Allowances, now: number): number | undefined {
  const reserve = (limit: number) =>
    Math.max(limit * EVENTS_SHARE, Math.min(limit * 0.9, LEAST_FOR_A_PASS))
  const beyond = (one: Allowances['rest']) => one && { ...one, left: one.left - reserve(one.limit) }
  const { rest, graphql } = allowances
  return spentUntil({ ...allowances, rest: beyond(rest), graphql: beyond(graphql) }, now)
}

/** Shows the engine the repo's share as if it were the whole limit, which it knows how to keep to. */
export function withFairShare(send: Transport, usage: Usage): Transport {
  return async (request) => {
    const reply = await send(request)
    const allowance = allowanceIn(reply)
    if (!allowance) return reply
    const { left: remaining, resetAt } = allowance
    const pool = poolOf(request)
    const used = (usage[pool]?.resetAt === resetAt ? usage[pool].used : 0) + 1
    // Each request also lowers what remains.
    const left = Math.floor((remaining - used) / 2)
    usage[pool] = { resetAt, used, left }
    // An error with none remaining would be taken for a rate limit.
    return reply.status < 400
      ? { ...reply, headers: { ...reply.headers, 'x-ratelimit-remaining': Math.max(0, left) } }
      : reply
  }
}

/** When a repo or an installation may send requests again. Undefined if it may now. */
export function spentUntil(counts: ByPool<object> & { heldUntil?: number }, now: number) {
  const { rest, graphql, heldUntil = 0 } = counts
  if (now < heldUntil) return heldUntil
  return [rest, graphql].find((one) => one && one.left <= 0 && now < one.resetAt)?.resetAt
}

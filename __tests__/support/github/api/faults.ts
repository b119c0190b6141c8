import type { LoggedRequest } from './request.ts'

export interface RequestMatch {
  method?: string
  /** Tested against the decoded path, without the query. */
  path?: RegExp
  /** How many matching requests to let through first. */
  skip?: number
  /** How many to catch after that. Default 1. */
  times?: number
}

export type Fault =
  /** `after` lets the request take effect and loses the reply. */
  | { drop: 'before' | 'after' }
  /** `afterEffect` lets the request take effect and replaces the reply. */
  | { status: number; headers?: Record<string, string>; body?: unknown; afterEffect?: boolean }

/** For example `github.inject({ method: 'POST', ...secondaryRateLimit(30) })`. */
export function secondaryRateLimit(retryAfterSeconds?: number, status: 403 | 429 = 403): Fault {
  return {
    status,
    headers: retryAfterSeconds === undefined ? {} : { 'retry-after': String(retryAfterSeconds) },
    body: { message: 'You have exceeded a secondary rate limit. Please wait and try again.' },
  }
}

interface Entry<T> extends RequestMatch {
  skip: number
  times: number
  value: T
}

/** Values that wait for matching requests, in the order they were added. */
export class Interceptors<T> {
  readonly #entries = new Set<Entry<T>>()

  add({ method, path, skip = 0, times = 1 }: RequestMatch, value: T): () => void {
    const entry = { method: method?.toUpperCase(), path, skip, times, value }
    if (times > 0) this.#entries.add(entry)
    return () => void this.#entries.delete(entry)
  }

  take(request: Pick<LoggedRequest, 'method' | 'path'>, most = Infinity): T[] {
    const taken: T[] = []
    for (const entry of this.#entries) {
      if (entry.method && entry.method !== request.method) continue
      if (entry.path && request.path.search(entry.path) < 0) continue
      if (entry.skip-- > 0 || taken.length >= most) continue
      taken.push(entry.value)
      if (--entry.times === 0) this.#entries.delete(entry)
    }
    return taken
  }
}

import type { Clock } from '../core/time.ts'

/** An App's token lasts an hour, and a job may take longer. The function gives the token to use now. */
export function renewed(
  clock: Clock,
  first: string,
  { afterMs, renew }: { afterMs: number; renew: () => Promise<string> },
): () => Promise<string> {
  let current = Promise.resolve(first)
  let madeAt = clock.now()
  return () => {
    if (clock.now() - madeAt < afterMs) return current
    const last = { current, madeAt }
    madeAt = clock.now()
    // The old token may still be good, and the next request tries again.
    current = renew().catch(() => {
      madeAt = last.madeAt
      return last.current
    })
    return current
  }
}

import { HOUR_MS, MINUTE_MS } from './time.ts'

/** What has been sent to GitHub with one token, as far as this process knows. */
export interface Traffic {
  requests: number
  /** How many requests the token may make in an hour. Undefined until a reply says. */
  hourlyLimit?: number
  /** How many requests in a row have got no reply. */
  silences: number
  /** When each write of the last hour ended, oldest first. */
  writes: number[]
}

// GitHub's limits, less a little for the last writes of what is under way.
export const WRITES_A_MINUTE = 70
export const WRITES_AN_HOUR = 490

/** When `count` more writes fit within both limits. */
export function timeOfRoom({ writes }: Traffic, count: number): number {
  const after = (limit: number, spanMs: number) =>
    (writes.at(count - limit - 1) ?? -Infinity) + spanMs + 1
  return Math.max(after(WRITES_A_MINUTE, MINUTE_MS), after(WRITES_AN_HOUR, HOUR_MS))
}

/** Why work that no event asked for has to stop. */
export const SHORTAGES = {
  deadline: 'its time is up (limits.pass_minutes)',
  requests: 'its requests are used up (limits.pass_requests)',
  'rate-limit': 'the rate limit is near',
  writes: "GitHub's limit on writes is near",
  silence: 'GitHub has stopped answering',
}

export type Shortage = keyof typeof SHORTAGES

import { redact } from '../core/text.ts'
import { isoTime, type Clock } from '../core/time.ts'

export type Log = (
  line: { level: 'info' | 'warn' | 'error' } & Record<string, string | number | null | undefined>,
) => void

const GITHUB_TOKEN = /\bgh[a-z]_[\w.-]+/g

/** One JSON object a line, with no secret in any of its texts. */
export function jsonLog(
  write: (line: string) => void,
  { secrets, clock }: { secrets: string[]; clock: Clock },
): Log {
  const longestFirst = secrets.toSorted((a, b) => b.length - a.length)
  const hide = (_key: string, value: unknown) =>
    typeof value === 'string' ? redact(value, longestFirst).replaceAll(GITHUB_TOKEN, '***') : value
  const escaped = secrets.map((secret) => JSON.stringify(secret).slice(1, -1))
  // In a burst many lines have one time, and writing it out is the slowest part of a line.
  let last = { now: NaN, time: '' }
  return (line) => {
    const now = clock.now()
    if (now !== last.now) last = { now, time: isoTime(now) }
    const entry = { time: last.time, ...line }
    // Hardly any line has something to hide, and a replacer makes it several times slower.
    const text = JSON.stringify(entry)
    const isClean = !/gh[a-z]_/.test(text) && !escaped.some((one) => text.includes(one))
    write(isClean ? text : JSON.stringify(entry, hide))
  }
}

import { lastRun, runLink } from '../journal/entries.ts'
import type { Journal } from '../journal/journal.ts'
import { ledgerRecord, type Entry } from '../journal/records.ts'

const MOST_RECORDS = 40

/** One change of one request's state. */
export interface Happening extends Pick<
  Entry,
  'at' | 'loop' | 'request' | 'state' | 'reason' | 'message'
> {
  runUrl?: string
}

/** What the last records of a sequence say has happened, oldest first. */
export async function readHistory(journal: Journal, key: string): Promise<Happening[]> {
  const slots = (await journal.slots(key)).slice(-MOST_RECORDS)
  const records = await Promise.all(slots.map((slot) => journal.read(slot, ledgerRecord)))
  const last = new Map<string, string>()
  return records
    .flatMap(({ entries }) => entries)
    .flatMap((entry) => {
      const { at, loop, request, state, reason, message } = entry
      const isNews = last.get(request) !== `${state} ${reason}`
      last.set(request, `${state} ${reason}`)
      return isNews
        ? { at, loop, request, state, reason, message, runUrl: runLink(lastRun(entry)) }
        : []
    })
}

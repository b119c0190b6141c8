import { ignoring } from '../core/errors.ts'
import { parseJson } from '../core/json.ts'
import { inBatches } from '../core/replies.ts'
import { DAY_MS, isoTime } from '../core/time.ts'
import { peekBlobRecord } from './checkpoint.ts'
import { JournalError, nextSlot, type Journal, type Slot } from './journal.ts'
import { indexFile, weekFile, type OutcomeIndex, type StoredRow } from './outcomes.ts'

// One record holds all of a repo's rows: an index, and a file for each week. So a pass changes them
// all at once or not at all. A row's week is that of its label, which no later news can move.

export const OUTCOMES_KEY = 'outcomes'
const WEEK_MS = 7 * DAY_MS
export const KEEP_ROWS_MS = 53 * WEEK_MS
const A_MONDAY = 4 * DAY_MS

/** The date of the Monday, in UTC. */
export function weekOf(time: number): string {
  return isoTime(time - ((time - A_MONDAY) % WEEK_MS)).slice(0, 10)
}

/** The rows of the index and of some weeks, as one record has them. */
export interface Shelf {
  index: OutcomeIndex
  /** A damaged week is empty here, and the index names it. */
  weeks: Map<string, StoredRow[]>
}

export function emptyIndex(since: number): OutcomeIndex {
  return { since, weeks: {}, live: [], damaged: [] }
}

/** Where the highest record is damaged, the one before it stands in. Undefined if there is none. */
export async function readIndex(
  journal: Journal,
  slots: Slot[],
  now: number,
): Promise<OutcomeIndex | undefined> {
  try {
    return await peekBlobRecord(journal, slots, indexFile)
  } catch (error) {
    if (!(error instanceof JournalError)) throw error
    const index = (await readIndex(journal, slots.slice(0, -1), now)) ?? emptyIndex(now)
    return withDamage(index, [weekOf(now)])
  }
}

function withDamage(index: OutcomeIndex, weeks: string[]): OutcomeIndex {
  return { ...index, damaged: [...new Set([...index.damaged, ...weeks])].toSorted() }
}

/** How many weeks one reply brings, to bound memory. The first may be larger, as no rows are held yet. */
const FIRST_WEEKS = 12
const WEEKS_AT_ONCE = 2

/** The files of the weeks in which a request has ended since `from`, as many as one request reads. */
export function firstBlobs(index: OutcomeIndex, from: number): string[] {
  return blobsOf(index, weeksSince(index, from).slice(0, FIRST_WEEKS))
}

export function weeksSince({ weeks }: OutcomeIndex, from: number): string[] {
  return Object.entries(weeks).flatMap(([name, { lastEnd }]) => (lastEnd >= from ? name : []))
}

function blobsOf({ weeks }: OutcomeIndex, names: string[]): string[] {
  return names.flatMap((name) => weeks[name]?.blob ?? [])
}

/** Puts these weeks on the shelf too. `known` are the texts of files that have been read already. */
export async function addWeeks(
  journal: Journal,
  shelf: Shelf,
  { names, known = new Map() }: { names: string[]; known?: Map<string, string> },
): Promise<void> {
  const wanted = [...new Set(names)].filter((name) => !shelf.weeks.has(name))
  for (const batch of inBatches(wanted, WEEKS_AT_ONCE)) {
    const unknown = blobsOf(shelf.index, batch).filter((blob) => !known.has(blob))
    const texts = await journal.preload([], unknown)
    for (const name of batch) {
      const { blob } = shelf.index.weeks[name] ?? {}
      const text = blob
        ? (known.get(blob) ??
          texts.get(blob) ??
          (await journal.store.readBlob(blob).catch(ignoring(404))))
        : '[]'
      const rows = parseJson(text ?? '', weekFile)
      if (!rows) shelf.index = withDamage(shelf.index, [name])
      shelf.weeks.set(name, rows ?? [])
    }
  }
}

export function rowsOn({ index, weeks }: Shelf): StoredRow[] {
  return [...weeks.values(), index.live].flat()
}

export function isLive({ result, isFollowed }: StoredRow): boolean {
  return result === 'open' || isFollowed === true
}

/** Parsing puts the keys in one order. */
function textOf(rows: StoredRow[]): string {
  const texts = weekFile.parse(rows).map((row) => JSON.stringify(row))
  return texts.toSorted().join()
}

interface Storing {
  slots: Slot[]
  shelf: Shelf
  now: number
}

/**
 * Replaces the rows of a shelf, and drops the weeks that are too old. Resolves to false if another
 * job wrote first. The shelf must have the week of each row that has ended.
 */
export async function storeRows(
  journal: Journal,
  { slots, shelf: { index, weeks: read }, now }: Storing,
  rows: StoredRow[],
): Promise<boolean> {
  const oldest = now - KEEP_ROWS_MS
  const kept = rows.filter(({ endedAt = now }) => endedAt >= oldest)
  const live = kept.filter(isLive)
  const ended = kept.filter((row) => !isLive(row))
  const weeks = new Map(Object.entries(index.weeks).filter(([, one]) => one.lastEnd >= oldest))
  let isChanged = slots.length === 0 || textOf(live) !== textOf(index.live)
  for (const [name, before] of read) {
    const own = ended.filter(({ askedAt }) => weekOf(askedAt) === name)
    if (own.length === 0) weeks.delete(name)
    if (textOf(own) === textOf(before)) continue
    isChanged = true
    if (own.length === 0) continue
    const lastEnd = own.reduce((last, { endedAt = 0 }) => Math.max(last, endedAt), 0)
    weeks.set(name, { blob: await journal.store.writeBlob(JSON.stringify(own)), lastEnd })
  }
  if (!isChanged) return true

  const damaged = index.damaged.filter((name) => name >= weekOf(oldest))
  const next = { ...index, weeks: Object.fromEntries(weeks), live, damaged }
  const blob = await journal.store.writeBlob(JSON.stringify(next))
  const files = Object.fromEntries([...weeks].map(([name, one]) => [`${name}.json`, one.blob]))
  const sha = await journal.write({ kind: 'checkpoint', blob }, undefined, files)
  const slot = nextSlot(OUTCOMES_KEY, slots.at(-1), sha)
  let listed: Slot[] = []
  const readBack = async () => (listed = await journal.slots(OUTCOMES_KEY))
  // A slow job can take a number that has been freed, and only the highest record counts.
  if (!(await journal.take(slot, { confirm: true, readBack })) || listed.at(-1)?.sha !== sha) {
    return false
  }
  for (const old of listed.slice(0, -2)) await journal.remove(old)
  return true
}

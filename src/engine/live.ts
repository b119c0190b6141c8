import { isoTime } from '../core/time.ts'
import { BUDGET_KEY } from '../journal/budget.ts'
import { CHANGED_KEY, changedKeyOf, changesIn } from '../journal/changes.ts'
import {
  CHECKPOINT_KEY,
  NO_CHECKPOINT,
  peekBlobRecord,
  readCheckpoint,
  type Checkpoint,
} from '../journal/checkpoint.ts'
import { JournalError, type Slot } from '../journal/journal.ts'
import { laneKey } from '../journal/lane.ts'
import { isLedgerKey, lastChangeOf, Ledger } from '../journal/ledger.ts'
import { ORIGIN_KEY } from '../journal/origin.ts'
import { seatsIn } from '../journal/seats.ts'
import { SWEEP_KEY } from '../journal/sweep-memory.ts'
import { OUTCOMES_KEY } from '../journal/weeks.ts'
import type { Context } from './context.ts'
import { isNearRateLimit } from './reconcile/find-candidates.ts'

// Every subject keeps a ref for good, so this finds the few ledgers that matter without a list of all.
// The whole journal is still listed while the checkpoint is missing or an earlier release's, after
// such a release has started a run with no new label, beyond `MAX_NAMED` live ledgers, and always
// where GraphQL does not show the journal's refs.

/** The sequences whose latest record every reader wants. */
const OPENED = [ORIGIN_KEY, CHECKPOINT_KEY, OUTCOMES_KEY, SWEEP_KEY]
/** Beyond this many keys, one list of the whole journal is the cheaper way. */
const MAX_NAMED = 2000
/** How many ledgers one job reads, a hundred to a request. */
export const MAX_READ = 5000

export interface Listing {
  /** What belongs to the repo as a whole, and the ledgers that have been asked for. */
  sequences: Map<string, Slot[]>
  /** Every ledger, where the whole journal had to be listed. */
  all?: Map<string, Slot[]>
}

/** The sweep's lanes, as `listShared` takes them. */
export function lanesOf({ config }: Context): string[] {
  return Object.keys(config.overlay.sweep?.lanes ?? {}).map((name) => `${laneKey(name)}/`)
}

/** `more` names further sequences: `lane-a/` is one, and `budget-` is all that start so. */
export async function listShared({ journal }: Context, more: string[] = []): Promise<Listing> {
  const starts = more.filter((name) => !name.endsWith('/'))
  const keys = [
    ...[BUDGET_KEY, CHANGED_KEY].filter((key) => !starts.includes(key)),
    ...more.flatMap((name) => (name.endsWith('/') ? name.slice(0, -1) : [])),
  ]
  const glanced = await journal.glance(keys, OPENED)
  if (!glanced?.has(CHECKPOINT_KEY)) {
    const all = await journal.sequences()
    const shared = [...all].filter(([key]) => !isLedgerKey(key))
    const opened = [...(glanced ?? [])].filter(([key]) => OPENED.includes(key))
    return { sequences: new Map([...shared, ...opened]), all }
  }
  const listed = await Promise.all(starts.map((start) => journal.sequences(start)))
  return { sequences: new Map([glanced, ...listed].flatMap((one) => [...one])) }
}

/** Adds these ledgers to the listing, as far as they exist. */
export async function addLedgers({ journal }: Context, listing: Listing, wanted: Iterable<string>) {
  const keys = [...new Set(wanted)].filter((key) => !listing.sequences.has(key))
  const glanced = listing.all || keys.length > MAX_NAMED ? undefined : await journal.glance(keys)
  const found = glanced ?? (listing.all ??= await journal.sequences())
  for (const key of keys) {
    const slots = found.get(key)
    if (slots) listing.sequences.set(key, slots)
  }
}

export interface News {
  /** When each ledger may have changed, for those that may have since the checkpoint. */
  changedAt: Map<string, number>
  /** A run has begun with no updated subject and no `changed/` ref, as an earlier release's may. */
  hasStrays: boolean
}

/** Adds the ledgers that are `wanted`, and each that may have changed since the checkpoint. */
export async function addLive(
  context: Context,
  listing: Listing,
  { checkpoint, wanted }: { checkpoint: Checkpoint; wanted: string[] },
): Promise<News> {
  const { journal, github, repo } = context
  const { sequences } = listing
  const { since, spent = 0 } = checkpoint
  const changedAt = new Map<string, number>()
  if (since === undefined) {
    listing.all ??= await journal.sequences()
    await addLedgers(context, listing, [...listing.all.keys()].filter(isLedgerKey))
    return { changedAt, hasStrays: false }
  }

  const updated = await github.listSubjects(repo, { state: 'all', since: isoTime(since) })
  for (const { number, updatedAt } of updated) changedAt.set(String(number), updatedAt)
  for (const mark of changesIn(sequences)) {
    const key = changedKeyOf(mark)
    changedAt.set(key, Math.max(mark.sequence, changedAt.get(key) ?? 0))
  }
  await addLedgers(context, listing, [...wanted, ...changedAt.keys()])

  const newRuns = sequences.get(BUDGET_KEY)?.filter(({ sequence }) => sequence > spent) ?? []
  const strays = new Set([...newRuns, ...seatsIn(sequences)].map(({ sha }) => sha))
  for (const [, slots] of ledgersIn(sequences)) for (const { sha } of slots) strays.delete(sha)
  if (strays.size > 0) {
    listing.all ??= await journal.sequences()
    for (const [key, slots] of ledgersIn(listing.all)) {
      if (slots.some(({ sha }) => strays.has(sha))) sequences.set(key, slots)
    }
  }
  return { changedAt, hasStrays: strays.size > 0 }
}

export function ledgersIn(sequences: Map<string, Slot[]>): [string, Slot[]][] {
  return [...sequences].filter(([key]) => isLedgerKey(key))
}

const BY_NUMBER = new Intl.Collator('en', { numeric: true })

/** Tickets come first, as their keys do not tell their age. */
export function newestFirst(a: string, b: string): number {
  return BY_NUMBER.compare(b, a)
}

export interface Live {
  sequences: Map<string, Slot[]>
  ledgers: Ledger[]
  /** The ledgers that cannot be read. */
  failures: { key: string; error: unknown }[]
  /** How many were not read, as there were too many or the rate limit was near. */
  unread: number
  /** Passes have yet to work through what an earlier release has left. */
  isPartial: boolean
  /** No ledger has changed since. */
  lastChange: number
  blobs: Map<string, string>
}

interface Wanted {
  /** As `listShared` takes it. */
  more?: string[]
  /** The ids of blobs to read in the same request as the records. */
  blobs?: (sequences: Map<string, Slot[]>) => Promise<string[]>
}

/** A few settled ledgers whose outcomes are not stored are read. More are left to the passes. */
const MAX_UNKEPT = 100

/** The ledgers that are open, have just changed or may need a person. It writes nothing. */
export async function readLive(context: Context, { more, blobs }: Wanted = {}): Promise<Live> {
  const { journal } = context
  const listing = await listShared(context, more)
  const { sequences } = listing
  const slots = sequences.get(CHECKPOINT_KEY) ?? []
  const checkpoint = await readCheckpoint(journal, slots, peekBlobRecord).catch(
    (error: unknown) => {
      // It is only a cache, and the next pass replaces a damaged one.
      if (error instanceof JournalError) return NO_CHECKPOINT
      throw error
    },
  )
  const { settled, open, due, since = 0 } = checkpoint
  const rows = Object.entries(settled)
  const unkept = rows.flatMap(([key, row]) => (row.isKept || row.sequence === 0 ? [] : key))
  const isPartial = unkept.length > MAX_UNKEPT
  const needed = new Set([
    ...Object.keys({ ...open, ...due }),
    ...rows.flatMap(([key, row]) => (row.isHandedOver ? key : [])),
    ...(isPartial ? [] : unkept),
  ])
  const recent = rows.flatMap(([key, row]) => (row.at >= since ? key : []))
  await addLive(context, listing, { checkpoint, wanted: [...needed, ...recent] })

  const toRead = ledgersIn(sequences)
    .filter(([key, all]) => needed.has(key) || settled[key]?.sequence !== all.at(-1)?.sequence)
    .toSorted(([a], [b]) => newestFirst(a, b))
  const reached = isNearRateLimit(context) ? [] : toRead.slice(0, MAX_READ)
  const heads = reached.flatMap(([, all]) => all.slice(-1))
  const texts = await journal.preload(heads, await blobs?.(sequences))
  const ledgers: Ledger[] = []
  const failures: Live['failures'] = []
  for (const [key, all] of reached) {
    if (all.at(-1)?.text === undefined && isNearRateLimit(context)) continue
    await Ledger.open(context, key, all).then(
      (ledger) => ledgers.push(ledger),
      (error: unknown) => failures.push({ key, error }),
    )
  }
  const unread = toRead.length - ledgers.length - failures.length
  const lastChange = [...rows.map(([, row]) => row.at), ...ledgers.map(lastChangeOf)].reduce(
    (last, at) => Math.max(last, at),
    ledgers.length < toRead.length ? Infinity : 0,
  )
  const read = { ledgers: ledgers.toReversed(), failures, unread, blobs: texts }
  return { ...read, sequences, isPartial, lastChange }
}

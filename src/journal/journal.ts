import type * as z from 'zod'
import { GitHubError, hasStatus, KnownError } from '../core/errors.ts'
import type { Ref, RefStore } from '../core/github.ts'
import { parseJson } from '../core/json.ts'
import { errorMessage } from '../core/text.ts'
import { isoTime, SECOND_MS, type Clock } from '../core/time.ts'
import { recordSchema, type RecordContent } from './records.ts'

// The journal is a set of refs in the user's repo. Clones do not fetch them, and they notify nobody.
// A record is a commit with no parent, whose message is JSON. No ref is ever updated: a change is its
// key's next number, and git lets only one job create that. The loser reads the winner's record and
// decides again. To see the records of #42:
//
//   git fetch origin 'refs/loop-router/v1/42/*:refs/loop-router/v1/42/*'
//   git for-each-ref --sort=version:refname --format='%(contents)' refs/loop-router/v1/42
//
// The keys, and the file that says more of each:
//
//   <number>, ticket-<id>        a subject's or a ticket's requests     ledger.ts, tickets.ts
//   origin, budget-origin        when the journal began                 origin.ts
//   checkpoint, changed/<key>    which ledgers are live                 checkpoint.ts, changes.ts
//   wait-…                       what wakes a step early                waits.ts
//   budget, budget-cost-…        the runs started, and their dollars    budget.ts, costs.ts
//   budget-seat-…                the runs in the worker                 seats.ts
//   budget-next-…, budget-wait-… who waits for room                     room.ts
//   budget-pause-…               the emergency stop                     pause.ts
//   lane-<name>, sweep           a lane's queue, and the last digest    lane.ts, sweep-memory.ts
//   outcomes                     one row for each request               weeks.ts
//   host, host-…                 a host's marks                         host-marks.ts
//   upload-…, unfinished-…       code that is on no branch              scratch.ts
//
// A run's claim is a record of its subject: see records.ts. engine/reconcile/prune.ts removes old ones.

/** One record's place: `refs/loop-router/v1/<key>/<sequence>`. */
export interface Slot extends Pick<Ref, 'text' | 'file'> {
  key: string
  sequence: number
  sha: string
}

export class JournalError extends KnownError {
  constructor(message: string, options?: ErrorOptions & { next?: string }) {
    super('journal-error', message, options)
  }
}

interface Taking {
  /** Even a success is read back, since GitHub does not document what two racing creates are told. */
  confirm: boolean
  /** Lists the slot's sequence for that, where the caller has a use for a wider list. */
  readBack?: () => Promise<Slot[]>
}

export const ORIGIN_KEY = 'origin'

const PREFIX = 'refs/loop-router/v1/'
/** More keys take several queries, where one request lists the whole journal. */
const MAX_KEYS = 500
/** GitHub's reads of refs lag behind its writes. */
const LAG_PAUSES_MS = [SECOND_MS, 2 * SECOND_MS, 4 * SECOND_MS]

/** Numbered sequences of records that never change. Whoever creates the next number wins. */
export class Journal {
  readonly store: RefStore
  readonly #clock: Clock

  constructor(store: RefStore, clock: Clock) {
    this.store = store
    this.#clock = clock
  }

  /** One sequence, lowest number first. A list that ends below `reached` is stale, and is read again. */
  slots(key: string, reached = 0): Promise<Slot[]> {
    return this.#patiently(
      async () => (await this.#list(folderOf(key))).get(key) ?? [],
      (slots) => (slots.at(-1)?.sequence ?? 0) >= reached,
    )
  }

  /** Every sequence whose key starts with `start`, by key. */
  sequences(start = ''): Promise<Map<string, Slot[]>> {
    return this.#list(PREFIX + start)
  }

  /**
   * Many sequences in one query. The records of the `opened` ones come with them. GitHub does not
   * promise that a query shows refs like ours, so this is undefined unless it has shown the origin.
   */
  async glance(keys: string[], opened: string[] = []): Promise<Map<string, Slot[]> | undefined> {
    if (keys.length + opened.length === 0) return new Map()
    const folders = [...new Set([ORIGIN_KEY, ...opened, ...keys])].map((key) => ({
      prefix: folderOf(key),
      isOpened: opened.includes(key),
    }))
    const sequences = byKey(await this.store.listFolders(folders).catch(unlessSilent([])))
    return sequences.has(ORIGIN_KEY) ? sequences : undefined
  }

  /** At least these sequences, as far as they exist. */
  async sequencesOf(keys: string[]): Promise<Map<string, Slot[]>> {
    const glanced = keys.length > MAX_KEYS ? undefined : await this.glance(keys)
    return glanced ?? this.sequences()
  }

  /** As `sequencesOf`, with the highest record of each preloaded. */
  async preloadLatest(keys: string[]): Promise<Map<string, Slot[]>> {
    const sequences = await this.sequencesOf(keys)
    await this.preload(keys.flatMap((key) => sequences.get(key)?.slice(-1) ?? []))
    return sequences
  }

  /** Some refs of the whole journal, and where the next ones start. */
  async page(wanted: { size: number; after?: string }) {
    const { nodes, next } = await this.store.listPage(PREFIX, wanted)
    return { sequences: byKey(nodes), next }
  }

  /** Reads records in batches, so that `read` needs no request. Resolves to the `blobs` that came too. */
  async preload(slots: Slot[], blobs: string[] = []): Promise<Map<string, string>> {
    const shas = [...slots.map(({ sha }) => sha), ...blobs]
    const texts = await this.store.readMany(shas).catch(unlessSilent(new Map<string, string>()))
    for (const slot of slots) slot.text = texts.get(slot.sha)
    return new Map([...texts].filter(([sha]) => blobs.includes(sha)))
  }

  async read<Record>(slot: Slot, schema: z.ZodType<Record>): Promise<Record> {
    const preloaded = slot.text === undefined ? undefined : parseJson(slot.text, schema)
    if (preloaded) return preloaded
    const text = await this.#patiently(
      () => this.store.read(slot.sha),
      (found) => found !== undefined,
    )
    if (text === undefined) throw unreadable(slot, 'points at no commit')
    try {
      return schema.parse(JSON.parse(text))
    } catch (cause) {
      throw unreadable(slot, 'is not a record that this release can read', cause)
    }
  }

  /** When a record was written. */
  async timeOf(slot: Slot): Promise<number> {
    return Date.parse((await this.read(slot, recordSchema)).at)
  }

  /** Stores a record. It counts for nothing until a slot points at it. `file` is a blob that it keeps alive. */
  write(content: RecordContent, file?: string, others?: Record<string, string>): Promise<string> {
    const stamp = { version: 1, id: crypto.randomUUID(), at: isoTime(this.#clock.now()) }
    const blob = 'blob' in content ? content.blob : file
    return this.store.write(JSON.stringify({ ...stamp, ...content }), blob, others)
  }

  /** Tries to take a slot, and says whether it is ours. */
  async take(slot: Slot, { confirm, readBack }: Taking): Promise<boolean> {
    let error: unknown
    let isSent = false
    const holder = await this.#patiently(
      async () => {
        if (!isSent || isRefused(error)) error = await this.#create(slot)
        isSent = true
        // After an error, someone was faster, or we won and only the reply was lost.
        if (error === undefined && !confirm) return slot.sha
        if (!readBack) return this.#holder(slot)
        return (await readBack()).find(({ sequence }) => sequence === slot.sequence)?.sha
      },
      (sha) =>
        sha !== undefined || (error instanceof GitHubError && error.rejected && !isRefused(error)),
    )
    if (holder !== undefined) return holder === slot.sha
    if (error === undefined) throw new JournalError(`${refName(slot)} cannot be read back.`)
    if (!isRefused(error)) throw error
    const next =
      "Run the job again. If it lasts, `git ls-remote origin 'refs/loop-router*'` shows what is in the way."
    throw new JournalError(`${refName(slot)} cannot be created: ${errorMessage(error)}`, { next })
  }

  remove(slot: Slot): Promise<void> {
    return this.store.remove(refName(slot))
  }

  async isGone(slot: Slot): Promise<boolean> {
    return this.#patiently(async () => (await this.#holder(slot)) === undefined, Boolean)
  }

  /** Resolves to the error, if there is one. */
  #create(slot: Slot): Promise<unknown> {
    return this.store.create(refName(slot), slot.sha).catch((error: unknown) => error)
  }

  /** Tries again after each pause, and gives the last result even if it will not do. */
  async #patiently<Result>(attempt: () => Promise<Result>, willDo: (result: Result) => boolean) {
    let result = await attempt()
    for (const pauseMs of LAG_PAUSES_MS) {
      if (willDo(result)) break
      await this.#clock.sleep(pauseMs)
      result = await attempt()
    }
    return result
  }

  async #holder(slot: Slot): Promise<string | undefined> {
    const name = refName(slot)
    return (await this.store.list(name)).find((ref) => ref.name === name)?.sha
  }

  async #list(prefix: string): Promise<Map<string, Slot[]>> {
    return byKey(await this.store.list(prefix))
  }
}

function byKey(refs: Ref[]): Map<string, Slot[]> {
  const sequences = new Map<string, Slot[]>()
  for (const { name, sha, text, file } of refs) {
    const [, key, sequence] = /^(.+)\/(\d+)$/.exec(name.slice(PREFIX.length)) ?? []
    if (key === undefined) continue
    const slots = sequences.get(key) ?? []
    slots.push({ key, sequence: Number(sequence), sha, ...(text && { text, file }) })
    sequences.set(key, slots)
  }
  for (const slots of sequences.values()) slots.sort((a, b) => a.sequence - b.sequence)
  return sequences
}

/** A query only saves requests, so REST is tried when one fails. That would not end a silence. */
function unlessSilent<Nothing>(nothing: Nothing): (error: unknown) => Nothing {
  return (error) => {
    if (error instanceof GitHubError && error.status !== 0) return nothing
    throw error
  }
}

/** The slot that follows the highest one of a sequence. */
export function nextSlot(key: string, highest: Slot | undefined, sha: string): Slot {
  return { key, sequence: (highest?.sequence ?? 0) + 1, sha }
}

export function slotsStarting(sequences: Map<string, Slot[]>, start: string): Slot[] {
  return [...sequences].flatMap(([key, slots]) => (key.startsWith(start) ? slots : []))
}

/** The ref exists, or GitHub could not lock it just then. The reply does not always say which. */
function isRefused(error: unknown): boolean {
  return hasStatus(error, 409, 422)
}

export function unreadable(slot: Slot, fault: string, cause?: unknown): JournalError {
  const name = refName(slot)
  const message = `${name} ${fault}. Unless a newer release wrote it, remove it: git push origin --delete ${name}`
  const next = 'Upgrade, or run that command. A run that only this record knew of may start again.'
  return new JournalError(message, { cause, next })
}

/** What the names of a sequence's refs start with. */
export function folderOf(key: string): string {
  return `${PREFIX}${key}/`
}

function refName({ key, sequence }: Slot): string {
  return folderOf(key) + sequence
}

import * as z from 'zod'
import { GitHubError } from '../core/errors.ts'
import { parseJson } from '../core/json.ts'
import { REASONS, type Reason } from '../core/reasons.ts'
import { nextSlot, unreadable, type Journal, type Slot } from './journal.ts'
import { checkpointRecord } from './records.ts'

// The checkpoint names the ledgers that are live, so that no reader has to list them all. It is only a
// cache: where it is missing or damaged, the whole journal is listed until passes have made it again.

export const CHECKPOINT_KEY = 'checkpoint'

const settledSubject = z.object({
  /** The number of its highest record. */
  sequence: z.number(),
  /** When its requests last changed. */
  at: z.number(),
  /** Its labels, its time of update and the config, as they were when nothing was left to do. */
  seen: z.string().optional(),
  /** It carries a label that is too old to be started. */
  tooOld: z.boolean().optional(),
  /** `status` has to see it until it is closed: it may need a person, or awaits the next sweep. */
  isHandedOver: z.boolean().optional(),
  /** The name to ask about, if that is a ticket. */
  ticket: z.string().optional(),
  /** That request began with the merge, so it does not end with it. */
  outlastsMerge: z.boolean().optional(),
  /** Its outcomes are stored. */
  isKept: z.boolean().optional(),
})

const wait = z.object({
  loop: z.string(),
  target: z.string().optional(),
  reason: z.custom<Reason>((code) => typeof code === 'string' && REASONS.has(code)),
  message: z.string(),
  next: z.string(),
  /** The number of the pull request that the step owns. */
  pull: z.number().optional(),
  /** What its loop's survey showed before the visit. */
  survey: z.string().optional(),
})

const openSubject = settledSubject.pick({ sequence: true, seen: true }).extend({
  /** When its oldest unsettled request was made. */
  askedAt: z.number(),
  /** Set if all that is unsettled waits. A reason of a newer release only costs a visit. */
  waits: z.array(wait).optional().catch(undefined),
  /** Set for a ticket that is an issue, which is listed under its ledger's key. */
  about: z.object({ number: z.number(), ticket: z.string() }).optional(),
})

const checkpointSchema = z.object({
  settled: z.record(z.string(), settledSubject),
  open: z.record(z.string(), openSubject).optional(),
  /** The other ledgers to return to, each with its highest record that was read, or 0. */
  due: z.record(z.string(), z.number()).optional(),
  /** When the budget's latest claims were written, by their ids in git. */
  spentAt: z.record(z.string(), z.number()).optional(),
  /** Where the last pass had to stop, so that every subject of a long list is reached. */
  resumeAt: z.number().optional(),
  /** A ledger that it lacks was settled by this time. One of an earlier release has no such time. */
  since: z.number().optional(),
  /** Takes the place of `since` for labels, while one from this time on may have had no look. */
  unseenSince: z.number().optional(),
  /** The labels that had a rule. No other can have been missed since. */
  labels: z.array(z.string()).optional(),
  /** The number of the budget's last run that it has seen. */
  spent: z.number().optional(),
  /** Where the audit of old records goes on. */
  auditAfter: z.string().optional(),
  /** A subject that it lacks may have been settled long ago. Only earlier releases read this. */
  isPartial: z.boolean().optional(),
})

export type SettledSubject = z.infer<typeof settledSubject>
export type OpenSubject = z.infer<typeof openSubject>
export type Wait = z.infer<typeof wait>
export type Checkpoint = z.infer<typeof checkpointSchema>

export const NO_CHECKPOINT: Checkpoint = { settled: {} }

export async function readCheckpoint(
  journal: Journal,
  slots: Slot[],
  read = readBlobRecord,
): Promise<Checkpoint> {
  return (await read(journal, slots, checkpointSchema)) ?? NO_CHECKPOINT
}

/** Reads a sequence whose highest record names a blob. */
export async function readBlobRecord<Content>(
  journal: Journal,
  slots: Slot[],
  schema: z.ZodType<Content>,
): Promise<Content | undefined> {
  const highest = slots.at(-1)
  if (!highest) return undefined
  const { blob } = await journal.read(highest, checkpointRecord)
  try {
    return schema.parse(JSON.parse(highest.file ?? (await journal.store.readBlob(blob))))
  } catch (error) {
    if (error instanceof GitHubError && error.status !== 404) throw error
    throw unreadable(highest, 'names no checkpoint that this release can read', error)
  }
}

/** The same in one request, for a reader that decides nothing. It skips the record's own checks. */
export const peekBlobRecord: typeof readBlobRecord = async (journal, slots, schema) => {
  const highest = slots.at(-1)
  const text = highest && (highest.file ?? (await journal.store.readBlobOf(highest.sha)))
  return parseJson(text ?? '', schema) ?? readBlobRecord(journal, slots, schema)
}

/** Whether both say the same of the subjects, however far each has looked. */
export function isSameCheckpoint(a: Checkpoint, b: Checkpoint): boolean {
  const text = ({ settled, open = {}, due = {}, spentAt = {}, ...rest }: Checkpoint) => {
    // Parsing puts the fields in one order.
    const rows = checkpointSchema.parse({ settled, open, due, spentAt })
    const lists = [rows.settled, rows.open, rows.due, rows.spentAt].map((list = {}) =>
      Object.entries(list).toSorted(([one], [other]) => (one < other ? -1 : 1)),
    )
    return JSON.stringify([lists, rest.resumeAt, rest.unseenSince])
  }
  return text(a) === text(b)
}

/** Replaces such a record. Of two jobs at once either may win: both wrote only what is true. */
export async function writeBlobRecord(
  journal: Journal,
  { key, slots }: { key: string; slots: Slot[] },
  content: object,
): Promise<boolean> {
  const blob = await journal.store.writeBlob(JSON.stringify(content))
  const sha = await journal.write({ kind: 'checkpoint', blob })
  const isOurs = await journal.take(nextSlot(key, slots.at(-1), sha), { confirm: false })
  for (const slot of isOurs ? slots : []) await journal.remove(slot)
  return isOurs
}

export function writeCheckpoint(journal: Journal, slots: Slot[], checkpoint: Checkpoint) {
  return writeBlobRecord(journal, { key: CHECKPOINT_KEY, slots }, checkpoint)
}

import { inBatches } from '../../core/replies.ts'
import { HOUR_MS } from '../../core/time.ts'
import { warnOf } from '../../core/verdict.ts'
import { isAtRest } from '../../journal/changes.ts'
import type { Checkpoint, SettledSubject } from '../../journal/checkpoint.ts'
import type { Slot } from '../../journal/journal.ts'
import { isLedgerKey, lastChangeOf, Ledger } from '../../journal/ledger.ts'
import { isLeftToSweep, ticketIn } from '../../journal/tickets.ts'
import type { Context } from '../context.ts'
import { addLedgers, addLive, ledgersIn, MAX_READ, newestFirst, type Listing } from '../live.ts'
import { mayNeedPerson } from '../needs.ts'
import type { Audit, Pass } from './pass.ts'

// Which ledgers a pass looks at: the live ones, and a few old ones in turn. That audit finds an
// unsettled record that nothing points at, as an earlier release may leave. It is also how expired
// records, waits and uploads are found, so in a large journal they outlast their times.

/** How many refs a pass audits. A repo in use has more to prune, and an idle pass should cost little. */
const AUDITED_REFS = { busy: 100, idle: 30 }

/** Lists the ledgers that the checkpoint or a rule names, those that have changed, and the audit's. */
export async function listLedgers(
  context: Context,
  listing: Listing,
  { before, matched }: { before: Checkpoint; matched: number[] },
): Promise<Pick<Pass, 'news' | 'audit'>> {
  const known = Object.keys({ ...before.settled, ...before.open, ...before.due })
  const wanted = [...known, ...matched.map(String)]
  const news = await addLive(context, listing, { checkpoint: before, wanted })
  const isBusy = ledgersIn(listing.sequences).some(([key, slots]) => {
    const row = before.settled[key] ?? before.open?.[key]
    return (row?.sequence ?? before.due?.[key]) !== slots.at(-1)?.sequence
  })
  const size = isBusy ? AUDITED_REFS.busy : AUDITED_REFS.idle
  const audit = await listAudit(context, listing, { size, after: before.auditAfter })
  return { news, audit }
}

/** A cursor that GitHub does not take only makes the audit begin again. */
async function listAudit(
  context: Context,
  { sequences, all }: Listing,
  wanted: { size: number; after: string | undefined },
): Promise<Audit> {
  const { journal, clock } = context
  const onError = all ? () => undefined : warnOf(context, 'No old record was audited')
  const page = await journal.page(wanted).catch(onError)
  if (all && !page?.sequences.size) {
    // The query was refused or showed no refs like ours, so the hour picks a part of the whole list.
    const parts = inBatches([...all], wanted.size)
    const part = parts[Math.floor(clock.now() / HOUR_MS) % parts.length]
    return { sequences: new Map(part), next: undefined }
  }
  const audited = new Map(page?.sequences)
  const keys = [...audited.keys()].filter(isLedgerKey)
  // A page may begin or end among the records of one key, so its keys are listed again.
  const isWhole = wanted.after === undefined && page?.next === undefined
  const rest: Listing = { sequences: new Map(), all: all ?? (isWhole ? audited : undefined) }
  const unlisted = keys.filter((key) => !sequences.has(key))
  await addLedgers(context, rest, unlisted)
  for (const key of keys) audited.set(key, sequences.get(key) ?? rest.sequences.get(key) ?? [])
  return { sequences: audited, next: page?.next }
}

/**
 * Reads in batches the ledgers that the pass is likely to need. An audited one joins the pass if it
 * is unsettled. One that is not read here is read by its visit, which reports what is wrong with it.
 */
export async function readLedgers(pass: Pass): Promise<void> {
  const { context, sequences, before, audit, ledgers, matches, news } = pass
  const isKnown = ([key, slots]: [string, Slot[]]) => {
    const [settled, open] = [before.settled[key], before.open?.[key]]
    const row = settled?.isKept ? settled : open?.waits && open
    return row?.sequence === slots.at(-1)?.sequence
  }
  const rank = (key: string) =>
    matches.has(Number(key)) || news.changedAt.has(key) || before.open?.[key]
      ? 0
      : 1 + Number(before.settled[key]?.sequence === sequences.get(key)?.at(-1)?.sequence)
  const unknown = ledgersIn(sequences)
    .filter((one) => !isKnown(one))
    .map(([key, slots]) => ({ key, slots, rank: rank(key) }))
    .toSorted((a, b) => a.rank - b.rank || newestFirst(a.key, b.key))
  for (const later of unknown.splice(MAX_READ)) if (later.rank === 1) pass.postponed.add(later.key)
  const audited = ledgersIn(audit.sequences).flatMap(([key, slots]) =>
    sequences.has(key) ? [] : { key, slots },
  )

  const wanted = [...unknown, ...audited]
  await context.journal.preload(wanted.flatMap(({ slots }) => slots.slice(-1)))
  for (const { key, slots } of wanted) {
    if (slots.at(-1)?.text === undefined) continue
    const ledger = await Ledger.open(context, key, slots).catch(() => undefined)
    if (ledger) ledgers.set(key, ledger)
    if (!ledger?.entries.every(isAtRest)) sequences.set(key, slots)
  }
}

/** A pass writes to a ledger without a `changed/` ref, since its checkpoint will name the ledger. */
export async function openLedger({ context, ledgers }: Pass, key: string, slots: Slot[]) {
  const ledger = ledgers.get(key) ?? (await Ledger.open(context, key, slots))
  ledger.isWatched = true
  ledgers.set(key, ledger)
  return ledger
}

/** The checkpoint's row for a ledger that leaves a pass nothing to do. */
export function settledRow({ loops }: Context, ledger: Ledger): SettledSubject {
  const { head, entries } = ledger
  const row = { sequence: head?.sequence ?? 0, at: lastChangeOf(ledger) }
  const isShown = mayNeedPerson(entries) || entries.some(isLeftToSweep)
  if (!isShown) return { ...row, isHandedOver: undefined }
  const isAfterMerge = ({ loop }: { loop: string }) => loops.get(loop)?.accepts.whenMerged
  return {
    ...row,
    isHandedOver: true,
    ticket: ticketIn(ledger)?.ticket.name,
    outlastsMerge: entries.some(isAfterMerge) || undefined,
  }
}

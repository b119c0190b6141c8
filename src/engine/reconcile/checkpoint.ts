import { activeRules } from '../../config/table.ts'
import { labelKey } from '../../core/names.ts'
import { DAY_MS } from '../../core/time.ts'
import { warnOf } from '../../core/verdict.ts'
import { BUDGET_KEY } from '../../journal/budget.ts'
import { changesIn, OVERLAP_MS } from '../../journal/changes.ts'
import {
  CHECKPOINT_KEY,
  isSameCheckpoint,
  writeCheckpoint,
  type SettledSubject,
} from '../../journal/checkpoint.ts'
import type { Slot } from '../../journal/journal.ts'
import { ledgersIn } from '../live.ts'
import { keepOutcomes } from '../outcomes.ts'
import { makeRoom } from '../pace.ts'
import { settledRow } from './ledgers.ts'
import type { Pass } from './pass.ts'

/** Each later pass would list these again, which soon costs more than a new checkpoint. */
const MAX_OLD_NEWS = 10
/** About what it takes to store the outcomes and then the checkpoint. */
const CLOSING_REQUESTS = 18
/** How long a request waits for a person where no closing can end that, or none can be seen. */
const UNCLOSED_MS = 30 * DAY_MS

/** Writes the checkpoint if that is worth its writes. Resolves to the marks that it has made needless. */
export async function leaveCheckpoint(pass: Pass): Promise<Slot[]> {
  const { context, sequences, ledgers, before, after, audit, report, startedAt } = pass
  const since = startedAt - OVERLAP_MS
  for (const key of [...ledgersIn(sequences).map(([one]) => one), ...report.left.map(String)]) {
    if (after.settled[key] ?? after.open[key]) continue
    after.due[key] = ledgers.get(key)?.head?.sequence ?? 0
  }
  await storeOutcomes(pass).catch(warnOf(context, 'Outcomes are left to the next pass'))

  let covered = before.since ?? 0
  const labels = labelsAfter(pass)
  const hasNewRules = String(labels) !== String(before.labels ?? labels)
  if (!isSameCheckpoint(after, before) || hasNewRules || isOutOfDate(pass, since)) {
    await dropHistory(pass, since)
    const spent = sequences.get(BUDGET_KEY)?.at(-1)?.sequence
    // An earlier release then reads what the checkpoint lacks only after its live requests.
    const next = { ...after, since, labels, spent, auditAfter: audit.next, isPartial: true }
    const slots = sequences.get(CHECKPOINT_KEY) ?? []
    if (await writeCheckpoint(context.journal, slots, next)) covered = since
  }
  return changesIn(sequences).filter(({ sequence: at }) => at < covered)
}

/** A new rule's label counts only once a pass has seen all that carries it. */
function labelsAfter({ context, before, after }: Pass): string[] {
  if (before.labels && after.unseenSince !== undefined) return before.labels
  const labels = activeRules(context.config.table).map(({ label }) => labelKey(label))
  return [...new Set(labels)].toSorted()
}

function isOutOfDate({ before, news, audit }: Pass, since: number): boolean {
  if (before.since === undefined || news.hasStrays) return true
  const oldNews = [...news.changedAt.values()].filter((at) => at < since).length
  const wouldGain = oldNews > 0 || audit.next !== before.auditAfter
  return oldNews >= MAX_OLD_NEWS || (wouldGain && before.since <= since - DAY_MS)
}

/** Stores the outcomes of the ledgers that have changed. Only then may one leave the checkpoint. */
async function storeOutcomes(pass: Pass): Promise<void> {
  const { context, sequences, ledgers, before, after } = pass
  const changed = [...ledgers.values()].filter(({ key, head }) => {
    const [row, known] = [after.settled[key], before.open?.[key]?.sequence ?? before.due?.[key]]
    const isInPass = sequences.has(key) || row !== undefined || key in after.open
    return isInPass && head !== undefined && (row ? !row.isKept : known !== head.sequence)
  })
  if (changed.length === 0 || (await makeRoom(context, { requests: CLOSING_REQUESTS }))) return
  await keepOutcomes(context, changed)
  for (const ledger of changed) {
    const row = after.settled[ledger.key]
    if (row) after.settled[ledger.key] = { ...row, ...settledRow(context, ledger), isKept: true }
  }
}

/** Takes out the rows of the settled ledgers that nothing would bring to the next pass. */
async function dropHistory(pass: Pass, since: number): Promise<void> {
  const { context, matches, news, after } = pass
  const nameOf = (key: string, { ticket }: SettledSubject) => ticket ?? `${context.repo}#${key}`
  // A tracker whose key is not set cannot be asked.
  const mayClose = (key: string, row: SettledSubject) =>
    !row.outlastsMerge &&
    context.trackers.some(({ service, ownsName }) => service && ownsName(nameOf(key, row)))
  const awaitsClosing = (key: string, row: SettledSubject) => row.isHandedOver && mayClose(key, row)
  const isLive = (key: string, row: SettledSubject) =>
    matches.has(Number(key)) ||
    (!row.isKept && row.sequence > 0) ||
    Math.max(row.at, news.changedAt.get(key) ?? 0) >= since ||
    (row.isHandedOver === true && !mayClose(key, row) && row.at > since - UNCLOSED_MS)
  const old = Object.entries(after.settled).filter(([key, row]) => !isLive(key, row))
  const handedOver = old.flatMap(([key, row]) => (awaitsClosing(key, row) ? nameOf(key, row) : []))
  const ended = await findEnded(pass, handedOver).catch(
    warnOf(context, 'Subjects that were closed stay in the checkpoint'),
  )
  for (const [key, row] of old) {
    if (!awaitsClosing(key, row) || ended?.has(nameOf(key, row))) delete after.settled[key]
  }
}

/** Those of these subjects that are closed or gone. */
async function findEnded({ context }: Pass, names: string[]): Promise<Set<string>> {
  const ended = new Set<string>()
  for (const { service, ownsName } of context.trackers) {
    const own = names.filter(ownsName)
    if (!service || own.length === 0) continue
    const states = await service.readStates(own)
    for (const name of own) if (states.get(name) !== 'open') ended.add(name)
  }
  return ended
}

import { labelKey } from '../../core/names.ts'
import { MINUTE_MS } from '../../core/time.ts'
import { failure, isRed, type Decision } from '../../core/verdict.ts'
import { isSettled } from '../../journal/entries.ts'
import type { Ledger } from '../../journal/ledger.ts'
import { allDecisions, dispatch } from '../dispatch.ts'
import { triggersFor } from '../triggers.ts'
import { openLedger, settledRow } from './ledgers.ts'
import { note, type Candidate, type Known, type Pass } from './pass.ts'
import { surveyFollowUps, waitsAfter } from './waiters.ts'

/** How long a subject must have been still for its events list to be trusted as complete. */
const QUIET_MS = 15 * MINUTE_MS

/** Puts all that one subject asks for, or has left unsettled, through `dispatch`. */
export async function visit(pass: Pass, candidate: Candidate): Promise<Known> {
  const { number, match, seen, slots, settled: known } = candidate
  const { context, notBefore, before } = pass
  let ledger: Ledger
  try {
    ledger = await openLedger(pass, String(number), slots)
  } catch (error) {
    note(pass, { ...failure(error), loop: null, repo: context.repo, number, checks: [] })
    return {}
  }

  const decisions: Decision[] = []
  const isListed = match !== undefined
  const asked = { steps: ledger.entries.filter((entry) => !isSettled(entry)), rules: match?.rules }
  await surveyFollowUps(pass, number, asked.steps)
  for (const trigger of triggersFor(context, { repo: context.repo, number }, asked)) {
    const hadRule = before.labels?.includes(labelKey(trigger.rule?.label ?? '')) ?? true
    const unseenSince = hadRule ? pass.unseenSince : undefined
    const decision = await dispatch(
      context,
      { ...trigger, notBefore, unseenSince, isListed },
      ledger,
    )
    decisions.push(decision)
    note(pass, ...allDecisions(decision))
  }

  const { entries, head } = ledger
  const sequence = head?.sequence ?? 0
  const isQuiet = match !== undefined && match.updatedAt < context.clock.now() - QUIET_MS
  const unsettled = entries.filter((entry) => !isSettled(entry))
  if (unsettled.length > 0) {
    const askedAt = Math.min(...unsettled.map((entry) => Date.parse(entry.requestedAt)))
    const waits = waitsAfter(pass, { number, steps: unsettled, decisions, isListed })
    const isAll = waits?.length === decisions.length || (isQuiet && !decisions.some(isRed))
    return { open: { sequence, seen, askedAt, waits: isAll ? waits : undefined } }
  }

  if (decisions.some(({ outcome }) => outcome === 'waiting' || outcome === 'failed')) return {}
  const settled = {
    ...settledRow(context, ledger),
    isKept: known?.sequence === sequence ? known.isKept : undefined,
    seen: isQuiet ? seen : undefined,
    tooOld: decisions.some(({ reason }) => reason === 'too-old') || undefined,
  }
  return { settled }
}

import type { FailedJob } from '../../core/runner.ts'
import { failure, verdict, type Decision } from '../../core/verdict.ts'
import { isInFlight, lastRun, runLink } from '../../journal/entries.ts'
import type { Slot } from '../../journal/journal.ts'
import { Ledger } from '../../journal/ledger.ts'
import type { Entry, Run } from '../../journal/records.ts'
import { freeSeat, seatsIn } from '../../journal/seats.ts'
import { polledEnd } from '../check-run.ts'
import type { Context } from '../context.ts'
import { settle } from '../end-run.ts'
import { checkFailedEnd } from '../failed-end.ts'
import { readProgress } from '../facts.ts'
import { holderOf, openSeated } from '../seats.ts'
import { workOf } from '../source.ts'
import { endedEntry, moveTo } from '../transitions.ts'

/** Frees the seats that jobs have left, and those of runs that have outlived their lease. */
export async function reclaimSeats(context: Context, sequences: Map<string, Slot[]>) {
  const { journal, state, clock } = context
  const decisions: Decision[] = []
  // Oldest first, since their names are random.
  for (const seat of seatsIn(sequences).toSorted((a, b) => a.sequence - b.sequence)) {
    try {
      const ledger = await openSeated(context, seat, sequences)
      const entry = holderOf(seat, ledger)
      const run = entry && lastRun(entry)
      if (ledger && entry && run) {
        if (clock.now() < Date.parse(run.leaseUntil)) continue
        const polled = await readProgress(context, run)
        // The other run of a doubled dispatch may have taken the claim since, and would lose its seat.
        const { head } = ledger
        await ledger.refresh()
        if (ledger.head !== head) continue
        // An outage has its own time limit, after which a person is told and the run is stopped.
        if (polled?.state === 'unreachable' && isInFlight(entry)) continue
        const isOver = polled ? polledEnd(run, polled) : run.workflowRun
        // A lease that ends while a host is down must not cost the agent's work.
        const { failedEnd, attempt = 1 } = polled ?? {}
        if (failedEnd) await keepWork(context, ledger, { entry, failedEnd })
        if (!isOver && (failedEnd ?? attempt > 1) && isInFlight(entry)) continue
        if (!isOver) decisions.push(...(await stopOverdue(context, ledger, { entry, run })))
        sequences.set(ledger.key, await journal.slots(ledger.key, ledger.head?.sequence))
      }
      await freeSeat(journal, state.budget, seat)
    } catch (error) {
      context.warn(`A seat of the worker stays taken: ${failure(error).message}`)
    }
  }
  return decisions
}

/** No other part of a pass looks at a ticket's run. */
async function keepWork(
  context: Context,
  ledger: Ledger,
  { entry: seen, failedEnd }: { entry: Entry; failedEnd: FailedJob },
): Promise<void> {
  await ledger.amend(seen.request, (entry) =>
    lastRun(entry)?.claim === lastRun(seen)?.claim
      ? checkFailedEnd(entry, failedEnd, context.clock.now())?.entry
      : undefined,
  )
  await settle(context, workOf(context, ledger))
}

/** It records no end of an agent's run, so that work that was published just now still counts. */
async function stopOverdue(
  context: Context,
  ledger: Ledger,
  { entry: { request, loop, target }, run }: { entry: Entry; run: Run },
): Promise<Decision[]> {
  await context.canceller(run)?.()
  const message = `The run of ${loop} had not ended when its lease did, at ${run.leaseUntil}, so it was stopped.`
  const next =
    'See why on its page. If it needs longer, raise `lease_minutes`. For another run, remove the label and apply it again.'
  const stopped = run.resumable
    ? verdict('run-failed', message)
    : verdict('no-progress', message, next)
  const why = { ...stopped, runUrl: runLink(run) }
  const now = context.clock.now()
  const changed = await ledger.amend(request, (entry) => {
    if (!isInFlight(entry) || lastRun(entry)?.claim !== run.claim) return undefined
    return run.resumable ? endedEntry(entry, why, now) : moveTo(entry, 'handed-over', { why, now })
  })
  const work = workOf(context, ledger)
  await settle(context, work)
  return changed ? [{ ...why, ...work.source.about, loop, target, checks: [] }] : []
}

import { isoTime } from '../clock.ts'
import { writeBrief } from '../dispatch/brief.ts'
import { pass, stop, verdict, type Check, type Verdict } from '../dispatch/decision.ts'
import { failure } from '../dispatch/failure.ts'
import { breakerGate, budgetGate, pauseGate } from '../dispatch/gates/brakes.ts'
import { runGates, type Gates } from '../dispatch/gates/run.ts'
import { launch, type Launched, type Start } from '../dispatch/launch.ts'
import { limitsOf } from '../dispatch/pipeline.ts'
import { withLastRun } from '../dispatch/transitions.ts'
import { readBudget } from '../journal/budget.ts'
import { lastRun, newEntry } from '../journal/entries.ts'
import { Ledger } from '../journal/ledger.ts'
import type { Entry } from '../journal/records.ts'
import { LOOPS } from '../route/vocabulary.ts'
import type { Runner } from '../runners/runner.ts'
import { ATTEMPT, isOver } from './attempts.ts'
import {
  decide,
  readStates,
  readTicket,
  ticketKey,
  type Backlog,
  type TicketDecision,
} from './backlog.ts'
import { eligibility } from './eligibility.ts'
import {
  byNameKey,
  namesToLookUp,
  readOwnFacts,
  withDependencies,
  type TicketFacts,
} from './facts.ts'
import { EARLIER_CLAIM } from './gates/missed-handoff.ts'
import { askJudge } from './judge.ts'
import { orderFor } from './order.ts'
import type { Lane } from './policy.ts'
import { isExcluded, unverifiedBy } from './select.ts'
import type { Listing } from './ticket.ts'

/** One ticket, read afresh and whole, with what should become of it. */
export type Turn = { ticket: Pick<Listing, 'id' | 'name'>; lane: Lane; checks: Check[] } & (
  | { stop: Verdict; facts?: TicketFacts; ledger?: Ledger }
  | { start: Start; facts: TicketFacts; ledger: Ledger }
)

const LANE_GATES = ['pause', 'runner', 'budget']

/** Whether what stopped this ticket would stop the next one too. */
export function holdsLane({ checks }: Turn): boolean {
  return checks.some((check) => check.stop && LANE_GATES.includes(check.gate))
}

export async function planTurn(
  backlog: Backlog,
  ticket: Turn['ticket'],
  lane: Lane,
): Promise<Turn> {
  try {
    const key = ticketKey(ticket.id)
    const ledger = await Ledger.open(backlog.pipeline, key, backlog.seen?.slotsOf(key))
    const facts = await examine(backlog, ticket.id, { lane, entries: ledger.entries })
    if (!facts)
      return { ticket, lane, checks: [], stop: verdict('subject-gone', `${ticket.name} is gone.`) }
    const judged = await runGates(gates(backlog, facts))
    const turn = { ticket: facts.ticket, lane, checks: judged.checks, facts, ledger }
    return 'stop' in judged ? { ...turn, stop: judged.stop } : { ...turn, start: judged.passed }
  } catch (error) {
    return { ticket, lane, checks: [], stop: unverifiedBy(error) }
  }
}

async function examine(backlog: Backlog, id: string, known: Pick<TicketFacts, 'lane' | 'entries'>) {
  const seen = backlog.seen?.facts.get(id)
  if (seen?.lane === known.lane && !seen.ticket.hasMoreComments) return seen
  const ticket = await readTicket(backlog, id)
  if (!ticket || isExcluded(ticket, backlog.policy.excluded_teams)) return undefined
  const comments = ticket.hasMoreComments
    ? await backlog.tracker.readAllComments(ticket)
    : ticket.comments
  const own = await readOwnFacts(backlog, {
    ...known,
    ticket: { ...ticket, comments, hasMoreComments: false },
  })
  return withDependencies(own, byNameKey(await readStates(backlog, namesToLookUp(own))))
}

async function* gates(backlog: Backlog, facts: TicketFacts): Gates<Start> {
  const { pipeline, policy } = backlog
  const { ticket, lane, entries, attempt, now } = facts
  const limits = limitsOf(pipeline.config)
  const runner = pipeline.runnerFor(LOOPS.fleet, lane)
  if ('gates' in runner) throw new Error(`${LOOPS.fleet} is not a built-in loop.`)

  yield* eligibility(facts, policy).checks
  if (policy.strategy === 'one') yield capGate(facts, policy.max_attempts)
  yield breakerGate(entries, { loop: LOOPS.fleet, limit: limits.fires_per_subject, now })
  yield pauseGate(pipeline.paused)
  yield runner.check()
  const budget = await readBudget(pipeline.journal, limits.fires_per_hour)
  yield budgetGate(budget, now)
  if (policy.judge) yield await askJudge(pipeline, policy.judge, facts)

  const isUnchanged = async () => {
    const again = await examine(backlog, ticket.id, { lane, entries })
    return (
      again?.ticket.title === ticket.title &&
      again.ticket.body === ticket.body &&
      !eligibility(again, policy).stop
    )
  }
  const count = attempt && isOver(attempt) ? attempt.count + 1 : 1
  const entry = {
    ...attemptEntry(facts),
    target: backlog.target,
    notes: { count: String(count), name: ticket.name },
  }
  return {
    passed: {
      entry,
      budget,
      isUnchanged,
      order: orderFor(backlog, facts),
      runner: claiming(backlog, facts, runner),
    },
  }
}

/** An escalation that was recorded and never reached its ticket is still owed. */
function capGate({ attempt }: TicketFacts, most: number): Check {
  const isSpent =
    attempt &&
    (attempt.state === 'escalated'
      ? attempt.entry.commentDue
      : isOver(attempt) && attempt.count >= most)
  return isSpent
    ? stop(
        'attempts',
        verdict('escalated-now', `${attempt.count} attempts have ended without finishing it.`),
      )
    : pass('attempts', `It has had fewer than ${most} attempts in a row.`)
}

function attemptEntry({ lane, attempt, approval, now }: TicketFacts): Entry {
  return newEntry({
    request: String(Number(attempt?.entry.request ?? 0) + 1),
    event: ATTEMPT,
    label: lane.label,
    loop: LOOPS.fleet,
    requestedAt: isoTime(now),
    actor: approval?.label.actor.login ?? '',
  })
}

/** The tracker shows the claim before the run can begin. */
function claiming({ tracker, policy }: Backlog, { ticket }: TicketFacts, runner: Runner): Runner {
  const stage = policy.strategy === 'fleet' ? 'in_progress' : undefined
  return {
    ...runner,
    async start(job) {
      try {
        // Linear has room for one assignee, and the mirror must not push a person out.
        const assign = ticket.assignees.length === 0 ? policy.people.automation : undefined
        await tracker.change(ticket, { stage, assign })
      } catch (error) {
        const { message, next } = failure(error)
        return verdict('runner-rejected', `The claim did not reach the tracker: ${message}`, next)
      }
      return runner.start(job)
    },
  }
}

/** Undefined when another sweep was first, or the ticket has changed: plan its turn again. */
export async function takeTurn(
  backlog: Backlog,
  turn: Extract<Turn, { start: Start }>,
): Promise<TicketDecision | undefined> {
  const { pipeline } = backlog
  const { start, ledger, checks } = turn
  // Whatever is still open of earlier attempts is over, or this one would not be starting.
  const entries = ledger.entries.map((entry): Entry =>
    entry.event === ATTEMPT && entry.state !== 'done'
      ? closed(entry, start.entry.requestedAt)
      : entry,
  )
  const result: Launched | undefined = pipeline.dryRun
    ? { ...verdict('dry-run', 'It would start now.'), brief: writeBrief(start.order) }
    : await launch(pipeline, ledger, { start, entries })
  const reclaim = checks.find(({ gate }) => gate === EARLIER_CLAIM)?.evidence
  return (
    result &&
    decide(backlog, turn, reclaim ? { ...result, message: `${result.message} ${reclaim}` } : result)
  )
}

/** With an end on record, its run's late report cannot be taken for the new one's. */
function closed(entry: Entry, at: string): Entry {
  const ended = withLastRun(entry, { endedAt: lastRun(entry)?.endedAt ?? at })
  return { ...ended, state: 'taken-up', commentDue: undefined }
}

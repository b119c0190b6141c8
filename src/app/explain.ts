import { likelyMeant } from '../config/problems.ts'
import { route } from '../config/route.ts'
import { isGrantRule, sweptTracker } from '../config/sweep-policy.ts'
import { activeRules } from '../config/table.ts'
import type { Cost } from '../core/cost.ts'
import { InputError } from '../core/errors.ts'
import { listNames } from '../core/lists.ts'
import { isReason, kindOf } from '../core/reasons.ts'
import { isOpenedEvent, subjectKind, type Rule } from '../core/rules.ts'
import { BUILTIN } from '../core/runner.ts'
import { applicationOf, hasLabel, type Subject } from '../core/subject.ts'
import { quote } from '../core/text.ts'
import { pass, verdict, type Decision } from '../core/verdict.ts'
import type { Context } from '../engine/context.ts'
import { dispatch } from '../engine/dispatch.ts'
import { routeDecision } from '../engine/events.ts'
import { describePause, namesRepoPause } from '../engine/pause.ts'
import { withPosition } from '../engine/queue.ts'
import { readCutoff } from '../engine/reconcile/find-candidates.ts'
import { openWork } from '../engine/source.ts'
import { triggersFor } from '../engine/triggers.ts'
import { revisit } from '../engine/wake.ts'
import { costsOf } from '../journal/costs.ts'
import { isInFlight, isPending, isSettled, lastRun, runLink, sameRule } from '../journal/entries.ts'
import { followedRule, stemsFrom, withSuccessors } from '../journal/follow-ups.ts'
import type { HostSighting } from '../journal/host-marks.ts'
import type { Journal } from '../journal/journal.ts'
import { Ledger } from '../journal/ledger.ts'
import { readOrigin } from '../journal/origin.ts'
import { readPause } from '../journal/pause.ts'
import { ledgerRecord, type Entry } from '../journal/records.ts'
import { ticketKey } from '../journal/tickets.ts'
import { readBranchOwner } from '../loops/issue/branch.ts'
import { readParent } from '../sources/plans.ts'
import { readTicket } from '../sources/ticket/tracker.ts'
import { decide, openBacklog } from '../sweep/backlog.ts'
import { planTicket } from '../sweep/start-ticket.ts'
import { sightHost } from './host-sighting.ts'
import type { RepoStatus } from './status.ts'

export interface Explanation {
  subject: string
  /** Set if a host serves the repo, or once did. */
  host?: HostSighting
  pause?: RepoStatus['pause']
  /** What would happen now, for each thing that the subject asks for or has asked for. */
  decisions: (Decision & { place?: number })[]
  history: HistoryItem[]
  /** What each run that is on record has reported. Null where it reported nothing. */
  costs?: (Cost | null)[]
  next: string
}

export function explainSubject(context: Context, number: number): Promise<Explanation> {
  return withPause(context, readSubject(context, number))
}

export function explainTicket(context: Context, name: string): Promise<Explanation> {
  return withPause(context, readAsTicket(context, name))
}

/** An earlier gate may hide the pause, which would hold the subject next. */
async function withPause(context: Context, reading: Promise<Explanation>): Promise<Explanation> {
  const [explanation, pause] = await Promise.all([reading, readPause(context.journal)])
  return { ...explanation, pause: pause && { ...pause, ...describePause(pause) } }
}

async function readSubject(live: Context, number: number): Promise<Explanation> {
  const context = withoutWrites(live)
  const { github, repo, config, journal } = context
  const subject = await github.readSubject({ repo, number })
  const ledger = await Ledger.open(context, String(number))
  const { entries } = ledger
  const host = await sightHost(context)

  const rules = [...config.table.values()].filter(
    (rule) =>
      (subject && asksFor(subject, rule) && !isGrantRule(context, rule)) ||
      entries.some((entry) => sameRule(entry, rule)),
  )
  const steps = entries.filter((entry) => !isSettled(entry))
  const decisions: Decision[] = []
  for (const trigger of triggersFor(context, { repo, number }, { steps, rules })) {
    const { rule } = trigger
    if (!rule) continue
    const newest = entries.findLast((one) => stemsFrom(one, rule))
    const live = newest && withSuccessors([newest]).at(-1)
    if (trigger.followUp && trigger.followUp !== live?.request) continue
    const now = await dispatch(context, trigger, ledger)
    // A follow-up has spoken for its first request.
    const isTold = decisions.some((one) => one.rule && sameRule(one.rule, rule))
    if (isTold && now.outcome === 'skipped') continue
    const decision = withResult(now, newest)
    if (decision.reason === 'dry-run' && subject) {
      decision.next = await whyUnstarted(context, subject, { rule, entries, host })
    }
    const queue =
      decision.outcome === 'waiting' ? context.loops.get(trigger.loop)?.queue : undefined
    const position = (await queue?.positions?.(context))?.get(number)
    decisions.push(position ? withPosition(decision, position) : decision)
  }

  const history = await readHistory(journal, String(number))
  const costs = costsOf(entries)
  if (subject?.kind === 'issue' && sweptTracker(context)?.isIssues) {
    const asTicket = await readAsTicket(context, String(number))
    decisions.push(...asTicket.decisions.filter(({ reason }) => reason !== 'no-rule'))
    history.push(...asTicket.history)
    costs.push(...(asTicket.costs ?? []))
  }
  if (subject) decisions.push(...nearMisses(context, subject))
  if (decisions.length === 0) {
    const why = await whyNothingAsked(context, number, subject)
    decisions.push({ ...why, loop: null, repo, number, checks: [] })
  }
  return { ...conclude(`${repo}#${number}`, decisions, history), costs, host }
}

async function readAsTicket(live: Context, name: string): Promise<Explanation> {
  const backlog = openBacklog(withoutWrites(live))
  const { lanes } = backlog.policy
  const id = await backlog.tracker.findId(name)
  const ticket = id === undefined ? undefined : await readTicket(backlog, id)
  if (!ticket) {
    throw new InputError(`The tracker has no ${name}. Check the name, and \`sweep.tracker\`.`)
  }

  const history = await readHistory(live.journal, ticketKey(ticket.id))
  const { context } = backlog
  const work = await openWork(context, { ticket })
  const costs = costsOf(work.ledger.entries)
  // While its request goes on, that says all. A fleet's ticket has lost its lane's label by then.
  const steps = await revisit(context, work)
  if (steps.some(({ outcome }) => outcome !== 'skipped')) {
    return { ...conclude(ticket.name, steps, history), costs }
  }
  const lane = lanes.find(({ label }) => hasLabel(ticket, label))
  if (!lane) {
    const next = `To have it swept, apply ${lanes.map(({ label }) => quote(label)).join(' or ')}.`
    const why =
      (await whyTaskWaits(context, ticket)) ??
      verdict('no-rule', 'It carries no label that the sweep looks for.', next)
    return conclude(ticket.name, [decide(backlog, { ticket }, why)], history)
  }
  const plan = await planTicket(backlog, ticket, lane)
  const why =
    'stop' in plan
      ? plan.stop
      : verdict('dry-run', 'It is eligible.', 'Nothing to do: a sweep starts it in its turn.')
  return { ...conclude(ticket.name, [...steps, decide(backlog, plan, why)], history), costs }
}

/** A run takes its label off, so what matters then is how its request stands, and not the label. */
function withResult(decision: Decision, entry: Entry | undefined): Decision {
  const isFollowUp = entry && followedRule(entry)
  const isOver = ['label-removed', 'subject-closed', isFollowUp && 'duplicate'].includes(
    decision.reason,
  )
  if (!isOver || !entry || !isReason(entry.reason)) return decision
  const run = lastRun(entry)
  // Of any other runner's run, the label's going is all that is known.
  const isKnown = isInFlight(entry)
    ? run?.isWorker || run?.runner === BUILTIN
    : (run?.endedAt ?? isFollowUp)
  const isStopped = entry.state === 'refused' || entry.state === 'handed-over'
  if (!(isKnown || isStopped) || isPending(entry)) return decision
  const next = entry.state === 'taken-up' ? 'To run it again, apply the label.' : entry.next
  const why = verdict(entry.reason, entry.message, next)
  return { ...decision, ...why, checks: [], runUrl: runLink(run) }
}

/** A runner's secrets are in the workflow and not here, so the runner is not checked. */
function withoutWrites(context: Context): Context {
  const runnerFor: Context['runnerFor'] = (...choice) => {
    const evidence =
      "Its secrets cannot be seen from here. `loop-router doctor` checks a workflow's."
    return { ...context.runnerFor(...choice), check: () => pass('runner', evidence) }
  }
  return { ...context, dryRun: true, runnerFor }
}

function asksFor(subject: Subject, { event, label, loop }: Rule): boolean {
  const isAsked = isOpenedEvent(event) || hasLabel(subject, label)
  return loop !== null && subjectKind(event) === subject.kind && isAsked
}

/** Every gate passes, so the question is why no workflow has started it. */
async function whyUnstarted(
  context: Context,
  subject: Subject,
  { rule, entries, host }: { rule: Rule; entries: Entry[]; host?: HostSighting },
) {
  const pending = entries.findLast((entry) => sameRule(entry, rule) && isPending(entry))
  const isHeldThere =
    pending &&
    (pending.reason === 'paused' ||
      (kindOf(pending).wait === 'setup' && pending.reason !== 'bad-config'))
  // A pause of the repo would have stopped a gate, so one that is on record is over.
  if (isHeldThere && !namesRepoPause(pending)) return pending.next
  if ((await readOrigin(context.journal)) === undefined) {
    return 'The router has recorded nothing in this repo. Run `loop-router doctor`, then remove the label and apply it again.'
  }
  if (host && !host.isRecent && !host.isIdle) {
    return 'Check that the host runs. `loop-router doctor` says more.'
  }
  const askedAt =
    applicationOf(await context.github.readEvents(subject), rule.label)?.at ?? subject.createdAt
  return pending || askedAt >= (await readCutoff(context))
    ? 'Wait for the next reconcile. If an hour passes, run `loop-router doctor`.'
    : 'It is too old for reconcile to start. Remove the label and apply it again.'
}

/** Labels that someone may have expected to start a loop. */
function nearMisses({ config, repo }: Context, { kind, number, labels }: Subject): Decision[] {
  const name = kind === 'issue' ? 'issues.labeled' : 'pull_request.labeled'
  const routed = activeRules(config.table).flatMap((one) => (one.event === name ? one.label : []))
  return labels.flatMap((label) => {
    const decision = routeDecision(route({ name, label, repo, number }, config))
    if (decision.reason === 'disabled') return decision
    if (decision.reason === 'wrong-subject-kind') {
      return { ...decision, next: howToStart(config, kind) }
    }
    const meant = decision.reason === 'no-rule' ? likelyMeant(label, routed) : undefined
    return meant === undefined
      ? []
      : { ...decision, next: `If ${quote(meant)} was meant, apply that.` }
  })
}

async function whyNothingAsked(context: Context, number: number, subject?: Subject) {
  const { github, config, repo } = context
  if (!subject) {
    const missing = `#${number} does not exist, or was deleted or transferred.`
    return verdict('subject-gone', missing, 'Check the number and the repo.')
  }
  const pull = subject.kind === 'pull' ? await github.readPull({ repo, number }) : undefined
  const owner = pull?.head.repo === repo ? await readBranchOwner(context, pull.head.ref) : undefined
  if (owner?.ledger.entries.length) {
    const name = owner.source.about.ticket ?? repo + owner.source.name
    const message = `Its branch is the agent's work on ${name}, which has its record.`
    return verdict('no-rule', message, `Run \`loop-router explain ${name}\`.`)
  }
  return (
    (await whyTaskWaits(context, { id: String(number), body: subject.body })) ??
    verdict('no-rule', 'None of its labels starts a loop.', howToStart(config, subject.kind))
  )
}

/** The router labels a plan's task in its turn. Undefined for any other subject. */
async function whyTaskWaits(context: Context, { id, body }: { id: string; body: string }) {
  const parent = await readParent(context, { id, body })
  const tasks = parent && isPending(parent.entry) ? (parent.plan.tasks ?? []) : []
  const task = tasks.find((one) => one.id === id)
  if (!parent || !task || task.stage) return undefined
  const before = task.after.flatMap((number) => tasks[number - 1] ?? [])
  const open = before.flatMap(({ stage, name }) => (stage === 'merged' ? [] : name))
  const turn = open.length > 0 ? `comes after ${listNames(open)}` : 'is next'
  const message = `It is a task of the plan in ${parent.source.name}, and ${turn}.`
  return verdict('dependency-open', message, 'Nothing to do: it starts by itself in its turn.')
}

function howToStart({ table }: Context['config'], kind: Subject['kind']): string {
  const labels = activeRules(table)
    .filter((rule) => rule.label && subjectKind(rule.event) === kind)
    .map(({ label }) => label)
  return labels.length > 0
    ? `To start a loop, apply one of: ${labels.slice(0, 10).join(', ')}.`
    : `No label starts a loop on ${kind === 'issue' ? 'an issue' : 'a pull request'} here. Add a rule to the overlay.`
}

/** A workflow's `paused` counts too, and this process cannot see it. */
function withUnseenPause(decision: Decision): Decision {
  const unseen = pass('pause', "A workflow's `paused` cannot be seen from here.")
  const checks = decision.checks.map((check) =>
    check.gate === 'pause' && !check.stop ? unseen : check,
  )
  return { ...decision, checks }
}

/** The one thing to do next is that of the decision that most needs a person. */
function conclude(subject: string, decisions: Decision[], history: HistoryItem[]): Explanation {
  const urgency = ({ outcome, next }: Decision) => {
    if (next.startsWith('Nothing to do')) return 0
    return outcome === 'ignored' ? 1 : 2
  }
  const [first] = decisions.toSorted((a, b) => urgency(b) - urgency(a))
  return {
    subject,
    decisions: decisions.map(withUnseenPause),
    history: history.toSorted((a, b) => a.at.localeCompare(b.at)),
    next: first?.next ?? 'Nothing to do.',
  }
}

const MAX_RECORDS = 40

/** One change of one request's state. */
export interface HistoryItem extends Pick<
  Entry,
  'at' | 'loop' | 'request' | 'state' | 'reason' | 'message'
> {
  runUrl?: string
}

/** What the last records of a sequence say has happened, oldest first. */
async function readHistory(journal: Journal, key: string): Promise<HistoryItem[]> {
  const slots = (await journal.slots(key)).slice(-MAX_RECORDS)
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

import { sweepPolicy, sweptTracker } from '../../config/sweep-policy.ts'
import type { Glance } from '../../core/glance.ts'
import { sameLabel, sameLogin } from '../../core/names.ts'
import { kindOf } from '../../core/reasons.ts'
import { inBatches } from '../../core/replies.ts'
import type { SubjectEvent } from '../../core/subject.ts'
import { quote } from '../../core/text.ts'
import { warnOf } from '../../core/verdict.ts'
import { checkPolled, checkRun } from '../../engine/check-run.ts'
import type { Context } from '../../engine/context.ts'
import { readAllowed, readProgress } from '../../engine/facts.ts'
import { askOf, standingSteps } from '../../engine/needs.ts'
import { workOf } from '../../engine/source.ts'
import { moveTo } from '../../engine/transitions.ts'
import { replyAdvice } from '../../engine/wording.ts'
import { isInFlight, isPending, lastRun } from '../../journal/entries.ts'
import { rootOf, stepsOf } from '../../journal/follow-ups.ts'
import type { Slot } from '../../journal/journal.ts'
import type { Ledger } from '../../journal/ledger.ts'
import type { Entry } from '../../journal/records.ts'
import { SWEEP_KEY } from '../../journal/sweep-memory.ts'
import { ATTEMPT, isHoldComment } from '../../journal/tickets.ts'
import { openTracker } from '../../sources/ticket/tracker.ts'
import { checkedEntry, readAttempt } from '../../sweep/attempts.ts'
import { hasEnded, repliesTo, type StandingFacts } from './dealt-with.ts'
import { decideNeeds } from './decide.ts'
import { numberOf, readGlances, type Step } from './glances.ts'
import { readHolds } from './holds.ts'
import { oldestFirst, type Need } from './need.ts'

/** A step as it stands now, which its record may not say yet. */
export interface Standing extends Step {
  recorded: Entry
  subject: Glance | undefined
  advice: string
  needs: Need[]
  /** A person has done what it asked for, or has ended it. */
  isDealtWith: boolean
}

interface Options {
  /** Further subjects whose titles are wanted. They cost no request of their own. */
  titles?: number[]
  /** Asks after every run, at a request each. Default: only those that are past their lease. */
  pollsAll?: boolean
  /** As `readLive` has listed them, for the tickets that the sweep holds back. */
  sequences?: Map<string, Slot[]>
}

const AT_ONCE = 8

/** What needs a person among these ledgers, oldest first. It writes nothing. */
export async function readNeeds(context: Context, ledgers: Ledger[], options: Options = {}) {
  const { titles = [], pollsAll, sequences } = options
  const steps = ledgers.flatMap((ledger) => {
    const work = workOf(context, ledger)
    return standingSteps(ledger.entries).flatMap((entry) =>
      isInFlight(entry) || isPending(entry) || askOf(entry) ? { work, entry } : [],
    )
  })
  steps.push(...(await readHolds(context, sequences?.get(SWEEP_KEY) ?? [], steps)))
  const glances = await readGlances(context, steps, titles)
  const poll: Context['poll'] = async (run) =>
    pollsAll || context.clock.now() >= Date.parse(run.leaseUntil) ? context.poll(run) : undefined
  const roles = new Map<string, Promise<boolean>>()

  async function standingOf(step: Step): Promise<Standing> {
    const { work, entry: recorded } = step
    const { isGone, ...seen } = glances.of(step)
    const entry = await readCurrent({ ...context, poll }, step, seen.subject)
    const { repo, config, loops } = context
    const isSwept = work.source.about.ticket !== undefined && sweptTracker(context)
    const policy = isSwept ? sweepPolicy(context) : undefined
    const facts = { repo, config, loops, entry, entries: work.ledger.entries, policy, ...seen }
    const advice = adviceOf(context, { work, entry })
    const isOver = (await isAnswered(context, { work, facts }, roles)) || isGone
    const needs = isOver ? [] : decideNeeds({ ...facts, advice })
    const isDealtWith = askOf(entry) ? needs.length === 0 : isGone || hasEnded(facts)
    return { work, entry, recorded, subject: seen.subject, advice, needs, isDealtWith }
  }
  const found: Standing[] = []
  for (const batch of inBatches(steps, AT_ONCE)) {
    found.push(...(await Promise.all(batch.map(standingOf))))
  }
  const standing = withoutRepeats(context, found)
  const shown = titles.flatMap((number) => {
    const glance = glances.titleOf(number)
    return glance ? [[number, glance] as const] : []
  })
  return {
    standing,
    needs: oldestFirst(standing.flatMap(({ needs }) => needs)),
    titles: new Map(shown),
  }
}

/** A pull request's own request, such as a merge or a rework, speaks for it. */
function withoutRepeats({ loops }: Context, all: Standing[]): Standing[] {
  const speakers = all.filter(
    ({ subject, entry, isDealtWith }) =>
      subject?.pull &&
      !isDealtWith &&
      !loops.get(entry.loop)?.accepts.whenMerged &&
      (isInFlight(entry) || isPending(entry) || askOf(entry)),
  )
  return all.map((one) => {
    const isRepeat = ({ url, kind }: Need) =>
      speakers.some(
        (other) =>
          other !== one &&
          other.subject?.url === url &&
          (other.work !== one.work || kind === 'review' || kind === 'merge'),
      )
    const needs = one.needs.filter((need) => !isRepeat(need))
    return needs.length === one.needs.length ? one : { ...one, needs, isDealtWith: !needs.length }
  })
}

/** Runs are checked as reconcile and the sweep would, so one that has ended is not shown as running. */
async function readCurrent(context: Context, { work, entry }: Step, glance?: Glance) {
  const { config, loops, clock } = context
  const { entries } = work.ledger
  const run = lastRun(entry)
  if (!run || (!isInFlight(entry) && entry.state !== 'failed')) return entry
  const now = clock.now()
  if (entry.event === ATTEMPT) {
    const attempt = await readAttempt({ context }, entries, undefined)
    const why = attempt?.state === 'lapsed' && attempt.end
    if (why) return { ...moveTo(entry, 'handed-over', { why, now }), at: run.leaseUntil }
    return (attempt && checkedEntry(context, attempt)) ?? entry
  }
  const progress = new Map([[entry.request, await readProgress(context, run)]])
  const subject = glance && { ...glance, kind: 'ticket' as const, body: '' }
  const events = glance ? eventsOf(glance, entry, entries) : []
  const facts = { subject, events, bodyEdits: [], config, loops, now, entries, progress }
  const checked = checkPolled(entry, facts)?.entry ?? checkRun(entry, facts)?.entry ?? entry
  const isStalled = checked !== entry && kindOf(checked).asks === 'stalled'
  return isStalled && checked.state === 'handed-over' ? { ...checked, at: run.leaseUntil } : checked
}

/** A glance has no ids, so the request's own application of its label is known by its time. */
function eventsOf(glance: Glance, entry: Entry, entries: Entry[]): SubjectEvent[] {
  const [first = entry] = stepsOf(entry, entries)
  const actor = { login: '', isBot: false }
  return glance.events.map((event) => {
    const isOwn =
      sameLabel(event.label ?? '', entry.label) && event.at <= Date.parse(first.requestedAt)
    return { ...event, actor, id: isOwn ? Number(rootOf(entry)) : 0 }
  })
}

function adviceOf(context: Context, { work, entry }: Step): string {
  const { source, ledger } = work
  const canAdvise = !source.about.ticket || sweptTracker(context)?.service
  if (!canAdvise || isHoldComment(entry)) return entry.next
  const next = replyAdvice(context, work, entry) ?? source.advise(entry, ledger.entries).next
  return entry.label ? next.replace(/\bthe label\b/, () => quote(entry.label)) : next
}

/** Whether anyone who has the role has replied. `roles` keeps each lookup for the other steps. */
async function isAnswered(
  context: Context,
  { work, facts }: { work: Step['work']; facts: StandingFacts },
  roles: Map<string, Promise<boolean>>,
): Promise<boolean> {
  const { repo, entry } = facts
  const { loop, target } = entry
  for (const { author } of askOf(entry) ? repliesTo(facts) : []) {
    // Whoever applied the label had the role.
    if (sameLogin(author.login, entry.actor)) return true
    const read = async () =>
      numberOf(work)
        ? (await readAllowed(context, { repo, target, loop }, [author])).size > 0
        : !(await openTracker(context).tracker.checkActor(author)).stop
    const unknown = warnOf(context, `A reply by ${author.login} is not counted`)
    const key = [author.login, loop, target].join()
    if (!roles.has(key)) roles.set(key, read().catch(unknown).then(Boolean))
    if (await roles.get(key)) return true
  }
  return false
}

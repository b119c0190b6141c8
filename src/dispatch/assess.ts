import { isoTime } from '../clock.ts'
import { hasLabel, readSubject, type Subject } from '../github/subjects.ts'
import { lastApplicationOf } from '../github/timeline.ts'
import { isPending, lastRun, newEntry, runLink, sameRule, withEntry } from '../journal/entries.ts'
import type { Entry } from '../journal/records.ts'
import { sameLabel } from '../route/labels.ts'
import { admit } from './admit.ts'
import { pass, stop, verdict, type Check, type Verdict } from './decision.ts'
import { followUp, followWorkflow } from './follow-up.ts'
import { identifyRequest } from './gates/identity.ts'
import { runGates } from './gates/run.ts'
import { standingGate, type OwnChange } from './gates/standing.ts'
import type { Start } from './launch.ts'
import type { Pipeline } from './pipeline.ts'
import { readFacts } from './read-facts.ts'
import type { Case, Facts, Request, Wake } from './request.ts'
import { afterStop, moveTo } from './transitions.ts'

/** What should happen now. Making one reads, and never writes. */
export interface Plan {
  checks: Check[]
  /** The subject's entries as they should be recorded. Those that stay as they are keep their identity. */
  entries: Entry[]
  action: { stop: Verdict } | { start: Start }
}

export async function assess(pipeline: Pipeline, wake: Wake, recorded: Entry[]): Promise<Plan> {
  const { labels } = pipeline.config
  const read = await readFacts(pipeline, wake, recorded)
  const isOwn = (entry: Entry) => sameRule(entry, wake.rule)
  // Another rule's workflow run matters too: a port depends on when the merge run ended.
  const followed = recorded.map(
    (entry) =>
      followWorkflow(entry, read) ?? ((isOwn(entry) && followUp(entry, read, labels)) || { entry }),
  )
  const facts = { ...read, entries: followed.map(({ entry }) => entry) }
  const plan = await planRequest(pipeline, wake, facts)

  // What has just become of a run says more than that the request is not a new one.
  const news = followed.findLast((item) => item.news && isOwn(item.entry))?.news
  const isOldNews = 'stop' in plan.action && plan.action.stop.outcome === 'skipped'
  return news && isOldNews ? { ...plan, action: { stop: news } } : plan
}

async function planRequest(pipeline: Pipeline, wake: Wake, facts: Facts): Promise<Plan> {
  const { subject, now } = facts
  const standing = standingGate(wake, subject, ownChange(pipeline, wake, facts))
  if (standing.stop || !subject) return unnamed(wake, facts, [standing])

  const request = identifyRequest(wake, subject, facts)
  if ('reason' in request) return unnamed(wake, facts, [standing, stop('request', request)])

  const asked = `${request.actor.login} asked for it at ${isoTime(request.at)}.`
  const newer = verdict('superseded', 'The label was applied again.')
  const entries = dropPending(
    facts,
    newer,
    (e) => sameRule(e, wake.rule) && e.request !== request.id,
  )
  const known = entries.find((entry) => entry.request === request.id)

  const situation: Case = { wake, subject, request, facts: { ...facts, entries }, known }
  const admission = await runGates(admit(pipeline, situation))
  const notes = { ...known?.notes, ...admission.notes }
  const entry = {
    ...(known ?? entryFor(wake, request)),
    loop: wake.loop,
    target: wake.target,
    notes,
  }
  const checks = [standing, pass('request', asked), ...admission.checks]

  if ('stop' in admission) {
    const recorded = afterStop(entry, known, { why: admission.stop, now })
    const action = { stop: admission.stop }
    return { checks, entries: recorded ? withEntry(entries, recorded) : entries, action }
  }
  const start: Start = {
    ...admission.passed,
    entry,
    isUnchanged: async () => isSame(wake, subject, await readSubject(pipeline.github, wake)),
  }
  return { checks, entries, action: { start } }
}

/** The plan when no request can be named: if none stands, whatever was pending is dropped. */
function unnamed(wake: Wake, facts: Facts, checks: Check[]): Plan {
  const why = checks.at(-1)?.stop ?? verdict('subject-gone', `#${wake.number} is gone.`)
  const last = facts.entries.findLast((entry) => sameRule(entry, wake.rule))
  const runUrl = runLink(last && lastRun(last))
  if (last && why.reason === 'label-removed' && wasAbandoned(last, facts)) {
    const abandoned = verdict(
      'run-abandoned',
      `The run took its label off and failed: ${last.message}`,
    )
    const entry = moveTo(last, 'handed-over', { why: abandoned, now: facts.now })
    return {
      checks,
      entries: withEntry(facts.entries, entry),
      action: { stop: { ...abandoned, runUrl } },
    }
  }
  const noneStands = why.outcome === 'skipped' && why.reason !== 'superseded'
  const entries = dropPending(facts, why, (entry) => noneStands && sameRule(entry, wake.rule))
  return { checks, entries, action: { stop: { ...why, runUrl } } }
}

/** A label that came off during a failed run was most likely taken by it, and not withdrawn. */
function wasAbandoned(entry: Entry, { subject, events }: Facts): boolean {
  const run = lastRun(entry)
  if (entry.state !== 'failed' || subject?.state !== 'open' || !run?.endedAt || run.rejected)
    return false
  const removal = events.findLast(({ label = '' }) => sameLabel(label, entry.label))
  return removal === undefined || removal.at <= Date.parse(run.endedAt)
}

function dropPending({ entries, now }: Facts, why: Verdict, isOver: (entry: Entry) => boolean) {
  return entries.map((entry) =>
    isPending(entry) && isOver(entry) ? moveTo(entry, 'skipped', { why, now }) : entry,
  )
}

/** A run that swapped its label, or merged its pull request, has not withdrawn its own request. */
function ownChange(pipeline: Pipeline, wake: Wake, { subject, entries, events }: Facts): OwnChange {
  const entry = entries.findLast((candidate) => sameRule(candidate, wake.rule))
  if (!subject || !entry || !isPending(entry)) return 'none'

  const runner = pipeline.runnerFor(wake.loop)
  if ('gates' in runner && runner.isOwnChange?.(subject, entry)) return 'label-and-state'
  if ((lastApplicationOf(events, entry.label)?.id ?? 0) > Number(entry.request)) return 'none'
  const hasRun = entry.runs.some((run) => !run.rejected)
  return hasRun && hasLabel(subject, pipeline.config.labels.in_progress) ? 'label' : 'none'
}

function entryFor({ rule: { event, label }, loop }: Wake, { id, at, actor }: Request): Entry {
  return newEntry({ request: id, event, label, loop, requestedAt: isoTime(at), actor: actor.login })
}

/** Whether the gates would see the same subject. Other labels and comments do not matter. */
function isSame({ rule }: Wake, before: Subject, after: Subject | undefined): boolean {
  return (
    after?.state === before.state &&
    after.title === before.title &&
    after.body === before.body &&
    hasLabel(after, rule.label) === hasLabel(before, rule.label)
  )
}

import { hasLabel } from '../github/subjects.ts'
import { lastApplicationOf } from '../github/timeline.ts'
import { isPending, lastRun, runLink, sameRule, withEntry } from '../journal/entries.ts'
import type { Entry } from '../journal/records.ts'
import { sameLabel } from '../route/labels.ts'
import { verdict, type Verdict } from './decision.ts'
import type { OwnChange } from './gates/standing.ts'
import type { Pipeline } from './pipeline.ts'
import type { Facts, Wake } from './request.ts'
import { moveTo } from './transitions.ts'

/** A run that swapped its label, or merged its pull request, has not withdrawn its own request. */
export function ownChange(pipeline: Pipeline, wake: Wake, facts: Facts): OwnChange {
  const { subject, entries, events } = facts
  const own = entries.filter((candidate) => sameRule(candidate, wake.rule))
  const pending = own.filter(isPending)
  if (!subject || pending.length === 0) return 'none'

  const runner = pipeline.runnerFor(wake.loop)
  const isOwnChange = (one: Entry) => 'gates' in runner && runner.isOwnChange?.(subject, one)
  if (pending.some(isOwnChange)) return 'label-and-state'

  const entry = own.at(-1)
  if (!entry || !isPending(entry)) return 'none'
  if ((lastApplicationOf(events, entry.label)?.id ?? 0) > Number(entry.request)) return 'none'
  const hasRun = entry.runs.some((run) => !run.rejected)
  return hasRun && hasLabel(subject, pipeline.config.labels.in_progress) ? 'label' : 'none'
}

/** A rule's entries when no request can be named. If none stands, none stays pending. */
export function withoutRequest(
  wake: Wake,
  facts: Facts,
  why: Verdict,
): { entries: Entry[]; stop: Verdict } {
  const last = facts.entries.findLast((entry) => sameRule(entry, wake.rule))
  const runUrl = runLink(last && lastRun(last))
  if (last && why.reason === 'label-removed' && wasAbandoned(last, facts)) {
    const abandoned = verdict(
      'run-abandoned',
      `The run took its label off and failed: ${last.message}`,
    )
    const entry = moveTo(last, 'handed-over', { why: abandoned, now: facts.now })
    return { entries: withEntry(facts.entries, entry), stop: { ...abandoned, runUrl } }
  }
  const noneStands = why.outcome === 'skipped' && why.reason !== 'superseded'
  const entries = dropPending(facts, why, (entry) => noneStands && sameRule(entry, wake.rule))
  return { entries, stop: { ...why, runUrl } }
}

/** A newer application of the label takes the place of those that never started. */
export function withoutEarlier(wake: Wake, facts: Facts, request: string): Entry[] {
  const why = verdict('superseded', 'The label was applied again.')
  return dropPending(facts, why, (entry) => sameRule(entry, wake.rule) && entry.request !== request)
}

/** A label that came off during a failed run was most likely taken by it, and not withdrawn. */
function wasAbandoned(entry: Entry, { subject, events }: Facts): boolean {
  const run = lastRun(entry)
  const hasFailed = entry.state === 'failed' && !run?.rejected
  if (!hasFailed || !run?.endedAt || subject?.state !== 'open') return false
  const removal = events.findLast(({ label = '' }) => sameLabel(label, entry.label))
  return removal === undefined || removal.at <= Date.parse(run.endedAt)
}

function dropPending({ entries, now }: Facts, why: Verdict, isOver: (entry: Entry) => boolean) {
  return entries.map((entry) =>
    isPending(entry) && isOver(entry) ? moveTo(entry, 'skipped', { why, now }) : entry,
  )
}

import { sameLogin } from '../../core/names.ts'
import { isOpenedEvent, type Rule } from '../../core/rules.ts'
import {
  applicationOf,
  hasLabel,
  lastApplicationOf,
  MAX_LAG_MS,
  type Subject,
} from '../../core/subject.ts'
import { quote } from '../../core/text.ts'
import { isoTime, MINUTE_MS } from '../../core/time.ts'
import { pass, stop, verdict, type Check, type Verdict } from '../../core/verdict.ts'
import { lastRun, runLink, sameRule } from '../../journal/entries.ts'
import type { Entry } from '../../journal/records.ts'
import { attemptsOf, limitNotes } from '../../journal/usage-limits.ts'
import type { Facts, Request, StepFacts, Trigger, WorkFacts } from '../facts.ts'
import { isWorkable } from '../stale.ts'
import { MAX_ATTEMPTS, nextTryAt } from '../transitions.ts'

const CURRENT = 'standing'

interface Standing {
  /** The loop itself has closed the subject. */
  isResumed?: boolean
  /** A run has taken the label off, so the request stands without it. */
  isPastLabel?: boolean
}

/** Whether the subject still asks for the loop. */
export function currentGate(
  { name, rule, loop }: { name: string; rule?: Rule; loop: string },
  { subject, loops }: WorkFacts,
  { isResumed, isPastLabel = isResumed }: Standing = {},
): Check {
  if (!subject) return stop(CURRENT, goneVerdict({ name }))
  if (rule?.loop === null) {
    return stop(CURRENT, verdict('rule-removed', `The rule that asked for ${loop} is gone.`))
  }
  const label = rule && !isOpenedEvent(rule.event) && !isPastLabel ? rule.label : undefined
  if (label !== undefined && !hasLabel(subject, label)) {
    const message = `${name} does not carry ${quote(label)} any more.`
    return stop(CURRENT, verdict('label-removed', message))
  }
  if (!isWorkable(subject, loops.get(loop)) && !isResumed) {
    return stop(CURRENT, verdict('subject-closed', `${name} is ${subject.state}.`))
  }
  const carries = label === undefined ? '' : ` and carries ${quote(label)}`
  return pass(CURRENT, `${name} is ${subject.state}${carries}.`)
}

export function goneVerdict({ name }: { name: string }): Verdict {
  return verdict('subject-gone', `${name} was deleted or transferred.`)
}

/** A payload carries no event id, so it is matched to the events list by sender and time. */
export const SLACK_MS = MINUTE_MS

/** Finds the subject's current request, or says why it cannot be identified. */
export function identifyRequest(
  trigger: Trigger,
  subject: Subject,
  facts: Facts,
): Request | Verdict {
  const { rule, event } = trigger
  if (isOpenedEvent(rule.event)) {
    return { id: 'opened', actor: subject.author, at: subject.createdAt }
  }

  const applied = identifyLabel(rule.label, { ...facts, subject })
  if ('reason' in applied) return applied

  const journalIsAhead = facts.entries.some(
    (entry) => sameRule(entry, rule) && Number(entry.request) > Number(applied.id),
  )
  const order = event ? compareToEvent(applied, event) : 'same'
  if (journalIsAhead || order === 'earlier') return lagging(rule.label)
  if (order === 'same') return applied
  const again = `${applied.actor.login} applied ${quote(rule.label)} again at ${isoTime(applied.at)}.`
  return verdict('superseded', again)
}

/** The last application of a label, by the events list. */
export function identifyLabel(
  label: string,
  { subject, events, now }: Pick<StepFacts, 'subject' | 'events' | 'now'>,
): Request | Verdict {
  const applied = (hasLabel(subject, label) ? applicationOf : lastApplicationOf)(events, label)
  if (applied) {
    const { id, actor, at, onBehalf } = applied
    return { id: String(id), actor, at, onBehalf }
  }
  const message = `No event says who applied ${quote(label)}. The label may have been renamed since.`
  return now - subject.updatedAt < MAX_LAG_MS ? lagging(label) : verdict('no-label-event', message)
}

function lagging(label: string): Verdict {
  return verdict('events-lagging', `The events list does not show this ${quote(label)} yet.`)
}

function compareToEvent(
  applied: Request,
  { sender, at = applied.at }: NonNullable<Trigger['event']>,
): 'earlier' | 'same' | 'later' {
  const appliedBy = applied.onBehalf?.appliedBy ?? applied.actor.login
  const isSender = sender === undefined || sameLogin(sender, appliedBy)
  if (isSender && Math.abs(applied.at - at) <= SLACK_MS) return 'same'
  return applied.at > at ? 'later' : 'earlier'
}

/** Never twice: only a request that never started, or is known to have failed, goes on. */
export function historyGate(facts: StepFacts): Check {
  const { trigger, request, known: entry, isBeingTold, now } = facts
  // A request that was skipped as stale is current again when its subject is reopened.
  if (!entry || entry.state === 'skipped') return newRequestGate(trigger, request)

  const runUrl = runLink(lastRun(entry))
  switch (entry.state) {
    case 'waiting':
      // A claim would hide the comment that is under way, and a second 401 would post it again.
      if (isBeingTold) return stop('history', verdict('backing-off', entry.message, entry.next))
      if (now < Date.parse(limitNotes.read(entry).limitLiftsAt ?? '')) {
        return stop('history', { ...verdict('usage-limit', entry.message, entry.next), runUrl })
      }
      return pass('history', `It has been waiting since ${entry.at}.`)
    case 'failed':
      return retryGate(trigger, entry, now)
    case 'refused':
      return stop(
        'history',
        verdict('already-refused', `It was refused: ${entry.message}`, entry.next),
      )
    case 'handed-over':
      return stop('history', {
        ...verdict('already-handed-over', entry.message, entry.next),
        runUrl,
      })
    case 'claimed':
    case 'fired':
    case 'unknown':
    case 'taken-up':
    case 'done': {
      const since = lastRun(entry)?.claimedAt ?? entry.at
      const message = `This request already started a run at ${since}.`
      const next = entry.state === 'unknown' ? entry.next : undefined
      return stop('history', { ...verdict('duplicate', message, next), runUrl })
    }
  }
}

function newRequestGate(trigger: StepFacts['trigger'], request: Request): Check {
  const { notBefore = -Infinity, unseenSince = Infinity } = trigger
  if (request.at >= notBefore) return pass('history', 'No run was started for this request.')
  const message = `It was asked for at ${isoTime(request.at)}, and reconcile starts nothing from before ${isoTime(notBefore)}.`
  // Opening an issue is no request for a run, so that gets no comment.
  if (request.at < unseenSince || request.id === 'opened') {
    return stop('history', verdict('too-old', message))
  }
  const missed = `I missed this label at ${isoTime(request.at)}, and it is now older than \`limits.look_back_hours\` allows.`
  const notice = { topic: `too-old:request-${request.id}` }
  return stop('history', { ...verdict('too-old', missed), notice })
}

function retryGate({ isRerun }: StepFacts['trigger'], entry: Entry, now: number): Check {
  const attempts = attemptsOf(entry).length
  const failed = `Attempt ${attempts} of ${MAX_ATTEMPTS} failed: ${entry.message}`
  const dueAt = nextTryAt(entry)
  if (isRerun || now >= dueAt) return pass('history', failed)
  const wait = verdict('backing-off', `${failed} The next is due at ${isoTime(dueAt)}.`)
  return stop('history', { ...wait, runUrl: runLink(lastRun(entry)) })
}

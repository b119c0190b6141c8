import { fingerprint } from '../core/digest.ts'
import type { RunResult } from '../core/runner.ts'
import { verdict } from '../core/verdict.ts'
import {
  followUpNotes,
  isListening,
  lastRun,
  newEntry,
  rootOf,
  sameRule,
  withEntry,
} from './entries.ts'
import type { Entry } from './records.ts'

export { followUpNotes, rootOf }

// A run may leave a step behind, such as to see its pull request through to the merge. That step's
// event is one that an older release does not know, so that never starts it. A step is named after
// its cause: `ci-<commit>…` follows a pushed commit, and `after-…` goes on from a reply.
const SUFFIX = '.step'
/** An older release wrote it, for a pull request that was to get CI fixes and nothing else. */
const CI_ONLY = '.follow-up'

export function isCiOnly({ event }: Entry): boolean {
  return event.endsWith(CI_ONLY)
}

/** The steps of an entry's request, oldest first. `entry` stands for its own record, or comes last. */
export function stepsOf(entry: Entry, entries: Entry[]): Entry[] {
  return withEntry(entries, entry).filter((one) => rootOf(one) === rootOf(entry))
}

export function stepBefore(entry: Entry, entries: Entry[]): Entry | undefined {
  const steps = stepsOf(entry, entries)
  return steps[steps.indexOf(entry) - 1]
}

export function isAwaitingAnswer(entry: Entry): boolean {
  return followUpNotes.read(entry).awaitsAnswer === true
}

/** The step that follows a listening one. It is recorded only once something has happened. */
export function successorOf(listening: Entry): Entry {
  // A comment that is posted again moves `at`.
  const at = (listening.reason !== 'cost-limit' && lastRun(listening)?.endedAt) || listening.at
  return followUpEntry({ ...listening, at }, awaitAnswer(listening))
}

/** The follow-up that a listening step stands for. It keeps the notes, which name the pull request. */
export function awaitAnswer(listening: Entry): NonNullable<RunResult['followUp']> {
  const { request, message, next, notes } = listening
  return {
    name: `after-${fingerprint(request)}`,
    purpose: 'This goes on from the reply.',
    why: verdict('awaiting-answer', message, next),
    notes: {
      ...(followedRule(listening) && notes),
      ...followUpNotes.write({ awaitsAnswer: true }),
    },
  }
}

/** The steps to look at for these entries. A listening one is looked at only while its comment is due. */
export function withSuccessors(entries: Entry[]): Entry[] {
  return entries.flatMap((entry) =>
    isListening(entry) ? [...(entry.commentDue ? [entry] : []), successorOf(entry)] : entry,
  )
}

export function followUpPurpose(entry: Entry): string | undefined {
  return followUpNotes.read(entry).purpose
}

/** The event and the label of a follow-up's first request. Undefined for any other entry. */
export function followedRule({ event, label }: Entry): Pick<Entry, 'event' | 'label'> | undefined {
  const suffix = [SUFFIX, CI_ONLY].find((one) => event.endsWith(one))
  return suffix ? { event: event.slice(0, -suffix.length), label } : undefined
}

/** Whether an entry is a request of this rule, or a follow-up of one. */
export function stemsFrom(entry: Entry, rule: Pick<Entry, 'event' | 'label'>): boolean {
  return sameRule(followedRule(entry) ?? entry, rule)
}

/** Adds the follow-up that the run of `ended` asks for, unless that one has had a run already. */
export function withFollowUp(
  entries: Entry[],
  ended: Entry,
  followUp: RunResult['followUp'],
): Entry[] {
  if (!followUp) return entries
  const entry = followUpEntry(ended, followUp)
  const others = entries.filter(({ request, runs }) => request !== entry.request || runs.length > 0)
  return others.some(({ request }) => request === entry.request) ? entries : [...others, entry]
}

/** A step is named after its cause, so one cause can have only one. */
export function followUpEntry(ended: Entry, followUp: NonNullable<RunResult['followUp']>): Entry {
  const { name, purpose, why, notes } = followUp
  const follows = rootOf(ended)
  const { label, loop, target, actor, at: requestedAt } = ended
  const event = followedRule(ended) ? ended.event : ended.event + SUFFIX
  const { reason, message, next } = why
  const entry = newEntry({ request: `${name}-${follows}`, event, label, loop, requestedAt, actor })
  const noted = { ...notes, ...followUpNotes.write({ follows, purpose }) }
  return { ...entry, target, reason, message, next, notes: noted }
}

/** A newer request has had a run, which may have taken its own label off by now. */
export function isOvertaken(entry: Entry, entries: Entry[]): boolean {
  const rule = followedRule(entry) ?? entry
  return entries.some(
    (other) =>
      sameRule(other, rule) &&
      Number(other.request) > Number(rootOf(entry)) &&
      other.runs.length > 0,
  )
}

import { labelKey } from '../core/names.ts'
import { DAY_MS, MINUTE_MS } from '../core/time.ts'
import { defineNotes, note } from './notes.ts'
import type { Entry, EntryState, Run } from './records.ts'
import { attemptsOf } from './usage-limits.ts'

const UNSETTLED: EntryState[] = ['waiting', 'claimed', 'fired', 'unknown', 'failed']
const RECENT_ENTRIES = 10
export const COMMENT_LEASE_MS = 10 * MINUTE_MS

type Asked = Pick<Entry, 'request' | 'event' | 'label' | 'loop' | 'requestedAt' | 'actor'>

/** The entry of a request that nothing has been decided on yet. */
export function newEntry(asked: Asked): Entry {
  const undecided = { reason: '', message: '', next: '' }
  return { ...asked, ...undecided, state: 'waiting', at: asked.requestedAt, runs: [], notes: {} }
}

/** Whether reconcile has nothing more to do for this request. */
export function isSettled(entry: Entry): boolean {
  return !UNSETTLED.includes(entry.state) && !entry.commentDue && !isListening(entry)
}

/** If the step is handed to a person, what they do next continues its request. */
export const listenNotes = defineNotes({ listens: note.flag, isExternal: note.flag })

/** The ends of an external run that a reply can answer. */
const ANSWERABLE = ['question', 'blocked', 'no-progress']

/** Whether a person has the step, and its request goes on once they have acted. */
export function isListening(entry: Entry): boolean {
  if (entry.state !== 'handed-over') return false
  const { listens = false, isExternal } = listenNotes.read(entry)
  const run = isExternal ? lastRun(entry) : undefined
  // An external run that has only gone silent may still be at work, and comment as a person.
  return listens && (!run || (run.endedAt !== undefined && ANSWERABLE.includes(entry.reason)))
}

export function stopListening(entry: Entry): Entry {
  if (!isListening(entry)) return entry
  return { ...entry, notes: { ...entry.notes, ...listenNotes.write({ listens: false }) } }
}

export const followUpNotes = defineNotes({
  follows: note.text,
  /** What its run is for, as a sentence. */
  purpose: note.text,
  /** The step before it was handed to a person. */
  awaitsAnswer: note.flag,
})

/** The id of a person's request, or of the one that led to a follow-up. */
export function rootOf(entry: Entry): string {
  return followUpNotes.read(entry).follows ?? entry.request
}

/** Whether a run may be under way for this request. */
export function isInFlight(entry: Entry): boolean {
  return entry.state === 'claimed' || entry.state === 'fired' || entry.state === 'unknown'
}

/** Whether this request has yet to be started, or started again. */
export function isPending(entry: Entry): boolean {
  return entry.state === 'waiting' || entry.state === 'failed'
}

/** Whether the job that recorded a comment as due still has time to post it. */
export function isBeingPosted(entry: Entry, now: number): boolean {
  // A terminal posts nothing, and with no run there is no job that is about to.
  if (entry.reason === 'cancelled' && entry.runs.length === 0) return false
  return entry.commentDue === true && now < Date.parse(entry.at) + COMMENT_LEASE_MS
}

/** Which of a subject's comments tells of this entry. Refusals for one reason share a comment. */
export function topicOf({ loop, state, reason, request, notice }: Entry): string {
  return notice?.topic ?? `${loop}:${state === 'refused' ? reason : `request-${request}`}`
}

/** One comment names what a loop's request waits for, whatever that is at the time. */
export function blockerTopic(loop: string): string {
  return `${loop}:blocker`
}

export function lastRun(entry: Entry): Run | undefined {
  return entry.runs.at(-1)
}

/** The best link to a run: its own page, else the job that started it. */
export function runLink(run: Run | undefined): string | undefined {
  return run?.url ?? run?.jobUrl
}

export const pullNotes = defineNotes({ pull: note.text })

/** The subjects whose end a request waits for, by names such as `acme/app#7`. */
export const blockerNotes = defineNotes({ blockers: note.list })

/** The URL of the pull request that its run opened. A follow-up has its number under that name. */
export function pullOf(entry: Entry): string | undefined {
  const { pull } = pullNotes.read(entry)
  return pull?.includes('/') ? pull : undefined
}

/** The attempts of the last 24 hours that started, or may have. */
export function recentRuns(entry: Entry, now: number): Run[] {
  return attemptsOf(entry).filter(
    (run) => !run.rejected && Date.parse(run.claimedAt) > now - DAY_MS,
  )
}

type RuleIdentity = Pick<Entry, 'event' | 'label'>

export function sameRule(a: RuleIdentity, b: RuleIdentity): boolean {
  return a.event === b.event && labelKey(a.label) === labelKey(b.label)
}

/** Puts an entry in its request's place, or last if the request is new. */
export function withEntry(entries: Entry[], entry: Entry): Entry[] {
  const index = entries.findIndex(({ request }) => request === entry.request)
  return index === -1 ? [...entries, entry] : entries.with(index, entry)
}

/** Drops the entries that no decision can need again. They stay in the earlier records. */
export function compact(entries: Entry[], now: number): Entry[] {
  // A request's cost, and what it has answered, are spread over its steps.
  // The last to have had a run shows the total cost, until a later one takes that over.
  const last = [entries.at(-1), entries.findLast(({ runs }) => runs.some((run) => run.endedAt))]
  const live = new Set(
    entries.filter((entry) => !isSettled(entry) || last.includes(entry)).map(rootOf),
  )
  return entries.filter(
    (entry, index) =>
      index >= entries.length - RECENT_ENTRIES ||
      live.has(rootOf(entry)) ||
      recentRuns(entry, now).length > 0 ||
      entry === entries.findLast((other) => sameRule(other, entry)),
  )
}

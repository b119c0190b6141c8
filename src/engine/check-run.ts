import { loopSettings } from '../config/settings.ts'
import { kindOf } from '../core/reasons.ts'
import { BUILTIN, type RunProgress, type RunResult } from '../core/runner.ts'
import { applicationOf, hasLabel } from '../core/subject.ts'
import { HOUR_MS, isoTime } from '../core/time.ts'
import { verdict, type Verdict } from '../core/verdict.ts'
import { isBeingPosted, isInFlight, lastRun, runLink } from '../journal/entries.ts'
import { followedRule, rootOf } from '../journal/follow-ups.ts'
import { defineNotes, note } from '../journal/notes.ts'
import type { Entry, Run } from '../journal/records.ts'
import type { WorkFacts } from './facts.ts'
import { checkFailedEnd } from './failed-end.ts'
import { answeredEntry, endedEntry, moveTo } from './transitions.ts'

// Never lost: what has become of a run that has not reported. All of it is pure.

export interface Checked {
  entry: Entry
  /** What became of the run, where that is worth reporting. */
  news?: Verdict
}

/** Moves an entry on by its lease and its subject. Undefined if nothing has become of it. */
export function checkRun(entry: Entry, facts: WorkFacts): Checked | undefined {
  const { now } = facts
  if (entry.commentDue) {
    if (isBeingPosted(entry, now)) return undefined
    // The job that writes the entry again is the one that posts the comment.
    const again = moveTo(entry, entry.state, { why: entry, now })
    return { entry: { ...again, commentDue: facts.subject && true } }
  }
  const run = lastRun(entry)
  if (!run || !isInFlight(entry)) return undefined

  if (run.resumable) {
    const died = verdict('run-failed', 'The job that was running it stopped half-way.')
    // The back-off counts from the claim, since the lease was a wait already.
    const diedAt = Date.parse(run.claimedAt)
    const isOver = now >= Date.parse(run.leaseUntil) || (facts.rerunOf ?? '') === run.jobUrl
    return isOver ? { entry: endedEntry(entry, died, diedAt), news: died } : undefined
  }

  const progress = facts.progress.get(entry.request)?.state
  if (progress === 'running' || progress === 'unreachable') return undefined

  // A built-in run always reports its end, so changes to the subject are not taken for progress.
  const activity = run.runner === BUILTIN ? 'silent' : activityOf(entry, run, facts)
  // A run that has plainly finished need not be looked at for the rest of its lease.
  const hasFinished = activity === 'finished' && entry.state === 'fired' && progress === undefined
  if (activity === 'working' || (now < Date.parse(run.leaseUntil) && !hasFinished)) return undefined
  if (activity !== 'silent' && progress === undefined) {
    const why = { ...entry, message: 'The subject has moved on since the run was started.' }
    return { entry: moveTo(entry, 'taken-up', { why, now }) }
  }
  const started = entry.state === 'fired' ? 'was started' : 'may or may not have been started'
  const message = `A run of ${entry.loop} ${started} at ${run.claimedAt} and shows no progress.`
  const news = verdict('no-progress', message)
  return { entry: moveTo(entry, 'handed-over', { why: news, now }), news }
}

/** Ends an entry whose polled run has concluded, or has failed and then been run again. */
export function checkPolled(
  entry: Entry,
  { progress, config, now }: Pick<WorkFacts, 'progress' | 'config' | 'now'>,
): Checked | undefined {
  const polled = progress.get(entry.request)
  const run = lastRun(entry)
  if (!run || !polled) return undefined
  if (polled.failedEnd) return checkFailedEnd(entry, polled.failedEnd, now)
  const end = polledEnd(run, polled)
  // The worker's last step reports its run's end, so without that a green run proves nothing.
  const isRunAgain = polled.state === 'succeeded' && !run.reported && !run.isWorker
  if (!end || (entry.state === 'failed' && !isRunAgain)) return checkOutage(entry, polled, now)
  // For an external runner the router stays quiet, unless a person must act.
  const needsPerson = end.needsPerson ?? kindOf(end).result === 'needs-person'
  const isTold = needsPerson || loopSettings(config, entry.loop).status
  const news = { ...end, notice: isTold ? end.notice : undefined }
  return { entry: answeredEntry(entry, news, polled.updatedAt), news }
}

/** How a run ended, by its service. Undefined while it may go on. */
export function polledEnd(run: Run, { state, result }: RunProgress): RunResult | undefined {
  if (state === 'queued' || state === 'running' || state === 'unreachable') return undefined
  if (result) return { runUrl: run.url, ...result }
  const [reason, ending] = ENDINGS[state === 'succeeded' && run.isWorker ? 'silent' : state]
  const message = `The ${run.isWorker ? 'worker' : run.runner} run ${ending}.`
  return { ...verdict(reason, message), runUrl: run.url }
}

const ENDINGS = {
  succeeded: ['done', 'succeeded'],
  silent: ['run-failed', 'ended, and reported no result'],
  failed: ['run-failed', 'failed'],
  cancelled: ['run-cancelled', 'was cancelled or skipped'],
} as const

/** How long a run's service may fail to answer before a person is told. */
const MAX_OUTAGE_MS = 3 * HOUR_MS
const outageNotes = defineNotes({ unreachableSince: note.text })

/** Notes when polls begin and cease to fail, and hands the run to a person if they go on failing. */
function checkOutage(entry: Entry, { state, result }: RunProgress, now: number) {
  const since = outageNotes.read(entry).unreachableSince || undefined
  const noted = (unreachableSince: string) => ({
    ...entry,
    notes: { ...entry.notes, ...outageNotes.write({ unreachableSince }) },
  })
  if (state !== 'unreachable') return since === undefined ? undefined : { entry: noted('') }
  if (since === undefined) return { entry: noted(isoTime(now)) }
  if (now < Date.parse(since) + MAX_OUTAGE_MS) return undefined

  const message = `Since ${since}, the router has not been able to ask how its run is going. ${result?.message ?? ''}`
  const next =
    'Fix that, and see on its own page how the run ended. For another run, remove the label and apply it again.'
  const news = { ...verdict('no-progress', message.trim(), next), runUrl: runLink(lastRun(entry)) }
  return { entry: moveTo(noted(''), 'handed-over', { why: news, now }), news }
}

const NO_MARK = verdict(
  'no-progress',
  'The run ended with no error, but it gave no result and left no label that says how it ended.',
  'See what it did. If the work is still wanted, remove the label and apply it again.',
)

/**
 * Done means done. A green job or an exit code of 0 is not the agent's own word, so such a run counts
 * as the mark that it left on its subject. Its last words are posted only if it is not done.
 */
export function markedEnd({ notice, ...exited }: RunResult, mark: Verdict = NO_MARK): RunResult {
  return mark.outcome === 'done' ? exited : { ...exited, ...mark, notice }
}

/** Most runners cannot be asked, so a run's progress is read off its subject. */
export function activityOf(
  entry: Entry,
  run: Run,
  { subject, events, now, config: { labels }, loops }: Omit<WorkFacts, 'entries' | 'progress'>,
): 'working' | 'finished' | 'moved-on' | 'silent' {
  if (!subject) return 'moved-on'
  const { accepts, endsVisibly } = loops.get(entry.loop) ?? {}
  const claimedAt = Date.parse(run.claimedAt)
  // Someone may close a subject whose run never began, and reopen it later.
  const isClosed = subject.state === 'closed' && entry.state === 'fired'
  if (isClosed || (subject.state === 'merged' && !accepts?.whenMerged)) return 'finished'

  const application = applicationOf(events, entry.label)
  const isSuperseded = application !== undefined && String(application.id) !== rootOf(entry)
  const isMarked = hasLabel(subject, labels.in_progress)
  const leaseMs = Date.parse(run.leaseUntil) - claimedAt
  if (isMarked && now < subject.updatedAt + leaseMs) return 'working'
  if (isMarked || isSuperseded) return isSuperseded ? 'moved-on' : 'silent'

  const endLabels = [labels.done, labels.blocked, labels.release_blocked]
  if (endLabels.some((label) => (applicationOf(events, label)?.at ?? 0) > claimedAt)) {
    return 'finished'
  }
  // The label was off before a follow-up began.
  const isAnswered = entry.label !== '' && !followedRule(entry) && !hasLabel(subject, entry.label)
  // Anyone can update a subject. That counts only for a loop with no visible end.
  const isActive = entry.state === 'fired' && !endsVisibly && subject.updatedAt > claimedAt
  return isAnswered || isActive ? 'moved-on' : 'silent'
}

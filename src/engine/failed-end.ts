import type { Actions } from '../core/github.ts'
import { END_JOBS } from '../core/later-jobs.ts'
import type { FailedJob, RunProgress } from '../core/runner.ts'
import { DAY_MS, isoTime, MINUTE_MS } from '../core/time.ts'
import { verdict, warnOf } from '../core/verdict.ts'
import { isInFlight, lastRun, runLink } from '../journal/entries.ts'
import type { Change } from '../journal/ledger.ts'
import { defineNotes, note } from '../journal/notes.ts'
import type { Entry, Run } from '../journal/records.ts'
import type { Context } from './context.ts'
import { MAX_ATTEMPTS, moveTo, withLastRun } from './transitions.ts'

// Paid work is kept. If the worker's last job fails before it records anything, as while a host is
// down, the claim stays open, and only that job is run again.

const endNotes = defineNotes({
  /** The ids of the last job that was run again, and of the last that a person was told of. */
  rerunJob: note.text,
  toldJob: note.text,
})

/** After this long, a job that was to be run again is taken not to have started. */
const START_MS = 10 * MINUTE_MS

/** A worker's run goes on for as long as its last job can be run again, or waits for a runner to do so. */
export async function withFailedEnd(
  github: Pick<Actions, 'listFailedJobs'>,
  { workflowRun, isWorker, startedAt, endedAt }: Run,
  progress: RunProgress,
): Promise<RunProgress> {
  const { state, attempt = 1 } = progress
  if (!workflowRun || !isWorker || endedAt) return progress
  if (state === 'queued' && attempt > 1 && startedAt) return { ...progress, state: 'running' }
  const jobs = state === 'failed' ? await github.listFailedJobs(workflowRun) : []
  const failedEnd = jobs.find(({ name }) => END_JOBS.includes(name))
  return failedEnd ? { ...progress, state: 'running', failedEnd } : progress
}

/** It is pure. Undefined if there is nothing new to record. */
export function checkFailedEnd(entry: Entry, job: FailedJob, now: number) {
  const { rerunJob, toldJob } = endNotes.read(entry)
  const id = String(job.id)
  const run = lastRun(entry)
  const failed = `The job \`${job.name}\` failed before it could record the agent's result.`
  const isKnown = id === toldJob || id === rerunJob
  if (!isInFlight(entry) || (isKnown && now < Date.parse(run?.leaseUntil ?? ''))) return undefined
  if (id === toldJob) {
    const next = 'See why in its log. For another run, remove the label and apply it again.'
    const why = verdict('no-progress', `${failed} It was not run again within a day.`, next)
    return {
      entry: moveTo(entry, 'handed-over', { why, now }),
      news: { ...why, runUrl: runLink(run) },
    }
  }

  const isRerun = !isKnown && job.attempt < MAX_ATTEMPTS
  const why = isRerun
    ? verdict(
        'result-unrecorded',
        `${failed} It is being run again, without the agent.`,
        'Nothing to do.',
      )
    : { ...verdict('result-unrecorded', failed), notice: { topic: `unrecorded:${run?.claim}` } }
  const notes = { ...entry.notes, ...endNotes.write(isRerun ? { rerunJob: id } : { toldJob: id }) }
  const held = withLastRun(
    { ...entry, notes },
    { leaseUntil: isoTime(now + (isRerun ? START_MS : DAY_MS)) },
  )
  return { entry: moveTo(held, 'fired', { why, now }), news: { ...why, runUrl: runLink(run) } }
}

/** Only the job that has recorded a re-run asks for it. It never throws. */
export async function rerunFailedEnds(context: Context, changes: Change[]): Promise<void> {
  for (const { before, after } of changes) {
    const { rerunJob } = endNotes.read(after)
    const repo = lastRun(after)?.workflowRun?.repo
    if (!before || !repo || !rerunJob || rerunJob === endNotes.read(before).rerunJob) continue
    await context.github
      .rerunJob({ repo, id: Number(rerunJob) })
      .catch(warnOf(context, "The worker's last job was not run again"))
  }
}

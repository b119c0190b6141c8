import { loopSettings } from '../../config/settings.ts'
import { GitHubError } from '../../core/errors.ts'
import type { WorkflowRun } from '../../core/github.ts'
import type { RunResult } from '../../core/runner.ts'
import { failure, pass, stop, verdict } from '../../core/verdict.ts'
import type { Context } from '../../engine/context.ts'
import type { StepFacts } from '../../engine/facts.ts'
import { plainCode, type StepPlan } from '../../engine/loop.ts'
import { isCiOnly } from '../../journal/follow-ups.ts'
import { defineNotes, note } from '../../journal/notes.ts'
import { listed, unlessOverdue, type PullCi } from './ci-fix.ts'
import { nameOf, watchedOf } from './ci-watch.ts'

// Failed jobs are run again before a fix is paid for. GitHub counts a run's attempts, so a person's
// re-run counts too, and a crash repeats none.

/** Attempts of workflow runs, as `<id>/<attempt>`: those that were run again, and those that GitHub would not. */
const rerunNotes = defineNotes({ reran: note.list, unrerunnable: note.list })

const attemptOf = ({ id, attempt = 1 }: WorkflowRun) => `${id}/${attempt}`

/** Undefined if nothing that has failed is to be run again. */
export function planRerun(
  context: Context,
  facts: StepFacts,
  { reports, failures }: PullCi,
): StepPlan | undefined {
  const { ci_reruns = 1 } = loopSettings(facts.config, facts.entry.loop)
  const { reran = [], unrerunnable = [] } = rerunNotes.read(facts)
  const failuresOf = ({ id }: WorkflowRun) =>
    failures.filter(({ job, run }) => (job?.run ?? run) === id)
  const runs = reports.runs.filter(
    (run) =>
      failuresOf(run).length > 0 &&
      (run.attempt ?? 1) <= ci_reruns &&
      !unrerunnable.includes(attemptOf(run)),
  )
  if (runs.length === 0 || isCiOnly(facts.entry)) return undefined

  const watched = watchedOf(facts)
  const names = listed(runs.flatMap(failuresOf))
  const message = `CI failed on ${nameOf(watched)}, in ${names}. That may be flaky, so it is being run again.`
  const why = verdict('ci-rerun', message)
  // GitHub shows the new attempt a little later.
  const due = runs.filter((run) => !reran.includes(attemptOf(run)))
  if (due.length === 0) return { checks: [stop('ci', unlessOverdue(why, facts))] }

  async function rerun(): Promise<RunResult> {
    const noted = { reran: [...reran], unrerunnable: [...unrerunnable] }
    for (const run of due) {
      try {
        await context.github.rerunFailedJobs({ repo: watched.repo, id: run.id })
        noted.reran.push(attemptOf(run))
      } catch (error) {
        // The next look shows whether it has started. It was no attempt at a fix.
        if (!isRefusal(error)) {
          return { ...failure(error), outcome: 'waiting', notes: rerunNotes.write(noted) }
        }
        const isRunning = /already running|in progress/i.test(error.message)
        noted[isRunning ? 'reran' : 'unrerunnable'].push(attemptOf(run))
      }
    }
    const refused = verdict('step-done', 'GitHub would not run the failed jobs again.')
    return {
      ...(noted.reran.length > reran.length ? why : refused),
      notes: rerunNotes.write(noted),
    }
  }
  return {
    checks: [pass('ci', `Red, and not yet run again: ${names}.`)],
    executor: plainCode(rerun),
  }
}

function isRefusal(error: unknown): error is GitHubError {
  return error instanceof GitHubError && error.rejected && error.reason !== 'rate-limited'
}

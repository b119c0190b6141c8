import type { Delivery } from './delivery.ts'
import { GitHubError } from './errors.ts'
import type { Actions, WorkflowRef } from './github.ts'
import { BUILTIN, ready, unusable, type Executor, type RunResult } from './runner.ts'
import { errorMessage } from './text.ts'
import { MINUTE_MS } from './time.ts'
import { pass, stop, verdict, type Verdict } from './verdict.ts'

// The ways to leave a run to a workflow's own jobs.

export const WORKER_FILE = 'loop-router-worker.yml'

/** What a host sends the worker in place of a claim, for a job that claims its runs itself. */
export const WORKER_TASKS = { resume: 'resume', sweep: 'sweep' }

/** The worker's jobs that record how its agent's run ended. */
export const END_JOBS = ['finish', 'report']

/** The names of the copies that `mode: collect` makes, by the input that names the original. */
export const COLLECTED = { 'result-file': 'result.json', 'output-file': 'output.jsonl' }

/** Whether a worker's step names no run, and so takes the one that its workflow was dispatched for. */
export function isLeftToRun(mode: string, given: (input: string) => string | undefined): boolean {
  return (
    ['start', 'work', 'collect', 'finish', ...Object.keys(WORKER_TASKS)].includes(mode) &&
    !['claim', 'number', 'ticket', 'work-dir', 'worker'].some(given)
  )
}

interface Site {
  github: Actions
  defaultBranch: string
}

export const NO_PROGRAM_HERE = verdict(
  'runner-unavailable',
  'It takes git or a program, and a pattern runs neither.',
  "Wait for the repo's own job, or name the repo to run its programs on this machine.",
)

/** Undefined where the run is for this process, as in a terminal. */
export function laterJobs(delivery: Delivery, site: Site): Executor | undefined {
  if (delivery.worker !== undefined) return workerRunner(delivery.worker, site)
  if (delivery.lacksMachine) return unusable(BUILTIN, NO_PROGRAM_HERE)
  return delivery.hasSteps ? laterSteps(delivery) : undefined
}

const STEP_TAKEN = verdict('runner-unavailable', "This job's later steps have a run to do already.")

/** A job's outputs hold one run, so it hands one to later steps. The rest wait for the next job. */
function laterSteps({ state }: Delivery): Executor {
  return {
    kind: 'steps',
    type: 'step',
    check: () => (state.isStepTaken ? stop('runner', STEP_TAKEN) : ready('step')),
    start() {
      state.isStepTaken = true
      return Promise.resolve(verdict('fired', "The run is handed to this job's later steps."))
    },
  }
}

function workerRunner(workflow: string, { github, defaultBranch: ref }: Site): Executor {
  return {
    kind: 'worker',
    type: 'step',
    check: () => pass('runner', `${workflow} carries out the run.`),
    async start({ repo, number, claim, brief, model, pointers: { ticket } }) {
      const given = Object.entries({ claim, number: number?.toString(), ticket, brief, model })
      const inputs = Object.fromEntries(
        given.flatMap(([name, value]) => (value ? [[name, value]] : [])),
      )
      const send = () => dispatchRun(github, { repo, workflow, ref }, inputs)
      const first = await send()
      if (first.reason === 'runner-rejected') {
        return {
          ...first,
          next: `${first.next} \`loop-router init\` writes it, with \`--host\` under a host.`,
        }
      }
      if (first.outcome !== 'unknown') return first
      // The worker starts each claim once, so a dispatch that may have been lost can be repeated.
      const second = await send()
      return second.outcome === 'fired' ? second : first
    },
  }
}

/** Leaves the request waiting, and has a job take it up. A second job would find nothing to do. */
export function leftToJob({ worker }: Delivery, site: Site): Executor {
  if (worker === undefined) return unusable(BUILTIN, NO_PROGRAM_HERE)
  return {
    kind: 'deferred',
    type: BUILTIN,
    isFree: true,
    leaseMs: () => 10 * MINUTE_MS,
    check: () => pass('runner', `A job of ${WORKER_FILE} starts it.`),
    start: (job) => askJobToResume(site, job),
  }
}

export async function askJobToResume(
  { github, defaultBranch: ref }: Site,
  { repo, number }: { repo: string; number?: number },
): Promise<RunResult> {
  const inputs = { claim: WORKER_TASKS.resume, number: String(number) }
  const result = await dispatchRun(github, { repo, workflow: WORKER_FILE, ref }, inputs)
  if (result.outcome !== 'failed') {
    return verdict(
      'runner-busy',
      `It takes git or a program, so it is left to a job of ${WORKER_FILE}.`,
      'Nothing to do.',
    )
  }
  const fix = 'Run `loop-router init --host`, and push what it writes.'
  return {
    ...verdict('runner-rejected', `It takes the worker workflow. ${result.message}`, fix),
    takesNoJob: true,
  }
}

export async function dispatchRun(
  github: Actions,
  target: WorkflowRef,
  inputs: Record<string, string>,
): Promise<RunResult> {
  const { repo, workflow } = target
  try {
    const run = await github.dispatchWorkflow(target, inputs)
    return {
      ...verdict('fired', `${workflow} was dispatched in ${repo}.`),
      ...(run && { runUrl: run.url, workflowRun: { repo, id: run.id } }),
    }
  } catch (error) {
    const isRejected = error instanceof GitHubError && error.rejected
    return isRejected
      ? notDispatched(error, workflow)
      : verdict('fire-unknown', errorMessage(error))
  }
}

/** The verdict for an error after which the workflow is known not to have started. */
export function notDispatched(error: unknown, workflow: string): Verdict {
  const isRejected =
    error instanceof GitHubError && error.rejected && error.reason !== 'rate-limited'
  if (!isRejected) return verdict('runner-busy', errorMessage(error))
  const fix = `${workflow} must be on the default branch, with a \`workflow_dispatch\` trigger that declares each input, and the token needs ${error.needs}.`
  return verdict('runner-rejected', error.message, fix)
}

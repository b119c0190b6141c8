import { ruleBindings, sweepBindings } from '../../app/bindings.ts'
import {
  asAppPermissions,
  jobPermissions,
  otherRepos,
  workerBindings,
  type WorkerMode,
} from '../../app/job-access.ts'
import { exposedAgentJobs } from '../../config/agent-jobs.ts'
import type { Config } from '../../config/config.ts'
import { resolveTarget } from '../../config/route.ts'
import type { WorkflowContent } from '../../config/workflow-schema.ts'
import { WORKER_FILE } from '../../core/later-jobs.ts'
import { ownerOf, sameRepo, WORKFLOWS_FOLDER } from '../../core/names.ts'
import type { RunProgress } from '../../core/runner.ts'
import type { Run } from '../../journal/records.ts'
import type { HostSettings } from '../settings.ts'
import type { Identity } from './identity.ts'

// Which job gets a token, and for what. All of it is pure.

export interface Refusal {
  message: string
  next: string
}

export const RUN_INIT = 'Run `loop-router init --host`, and push what it writes.'
const ONLY_THE_WORKER = `Only the jobs of ${WORKER_FILE} on the default branch get a token.`

/** What the token alone decides, before GitHub is asked anything. */
export function checkIdentity(job: Identity, { serves }: HostSettings): Refusal | undefined {
  const { repository, ref, workflow_ref, workflow_sha } = job
  if (!serves(repository)) {
    return { message: `The host's file does not name ${repository}.`, next: 'Have it added.' }
  }
  const { job_workflow_ref = workflow_ref, job_workflow_sha = workflow_sha } = job
  const message = [
    workflow_ref !== `${repository}/${WORKFLOWS_FOLDER}/${WORKER_FILE}@${ref}` &&
      'The job is of another workflow.',
    (job_workflow_ref !== workflow_ref || job_workflow_sha !== workflow_sha) &&
      'The job is of a reusable workflow.',
    job.event_name !== 'workflow_dispatch' && 'The run was not dispatched.',
  ].find(Boolean)
  return message ? { message, next: ONLY_THE_WORKER } : undefined
}

export interface JobFacts {
  job: Identity
  mode: WorkerMode
  repo: { id: number; ownerId: number; defaultBranch: string }
  config: Config
  /** The file that the job runs. Undefined if it cannot be read. */
  worker: WorkflowContent | undefined
  /** The workflow run, as GitHub has it now. */
  progress: RunProgress | undefined
  /** The journal's run under the claim that the job names. */
  claimed: Run | undefined
}

export function decideGrant(
  facts: JobFacts,
  settings: HostSettings,
): Refusal | { others: string[]; permissions: Record<string, string> } {
  const refusal = checkJob(facts)
  if (refusal) return refusal
  const { job, mode, config, claimed } = facts
  const repo = job.repository
  const hasRoutine = 'LOOP_DISPATCH_FIRE_URL' in settings.environmentOf(repo)
  const bindings = [...ruleBindings(config, hasRoutine), ...sweepBindings(config, hasRoutine)]
  const own = workerBindings({ config, bindings }, mode)
  // The overlay may have changed since a run began, and its end must still be recorded.
  if (own.length === 0 && (mode === 'resume' || mode === 'sweep')) {
    return { message: `No loop of ${repo} takes the job \`${mode}\`.`, next: RUN_INIT }
  }

  // The repo's own files name the others, and whoever can change those can take the job's token.
  const { reaches, changesWorkflows } = settings.jobsOf(repo)
  const others = otherRepos(config, repo).filter(
    (name) => sameRepo(ownerOf(name), ownerOf(repo)) && reaches(name),
  )
  const target = resolveTarget(repo, config.facts)
  if (target && !others.includes(target)) {
    return {
      message: `The repo facts put the code in ${target}, which the jobs of ${repo} may not reach.`,
      next: `Have it added to \`reaches\` of ${repo} in the host's file. Both repos must have one owner.`,
    }
  }

  const permissions = asAppPermissions(jobPermissions({ config, bindings }, { mode, own }))
  if (mode !== 'start') {
    return {
      others,
      permissions: { ...permissions, ...(changesWorkflows && { workflows: 'write' }) },
    }
  }
  // A second dispatch of a claim, or a cancelled one, only has to find that out.
  const isToTake = claimed?.isWorker && !claimed.startedAt && !claimed.endedAt
  return { others: [], permissions: isToTake ? permissions : { contents: 'read' } }
}

function checkJob({ job, mode, repo, worker, progress, claimed }: JobFacts): Refusal | undefined {
  if (job.repository_id !== repo.id || job.repository_owner_id !== repo.ownerId) {
    const message = `The name ${job.repository} belongs to another repo now.`
    return { message, next: ONLY_THE_WORKER }
  }
  if (job.ref !== `refs/heads/${repo.defaultBranch}`) {
    return { message: `The run is not on ${repo.defaultBranch}.`, next: ONLY_THE_WORKER }
  }
  if (!progress || isAttemptOver(job.run_attempt, progress)) {
    return { message: 'This attempt of the run is over.', next: 'Run the job again.' }
  }
  if (!worker) return { message: `${WORKER_FILE} cannot be read.`, next: RUN_INIT }
  const [exposed] = exposedAgentJobs(worker)
  if (exposed) {
    return {
      message: `The job \`${exposed}\` has \`id-token: write\`, so its agent could ask for a token too.`,
      next: `Remove that from ${WORKER_FILE}.`,
    }
  }
  if (mode === 'finish' && claimed?.workflowRun?.id !== job.run_id) {
    const message = 'The journal does not have this run of the worker for the claim.'
    return { message, next: 'Pass the claim, and the number or the ticket, that `start` took.' }
  }
  return undefined
}

/** GitHub may not show a new attempt yet. */
function isAttemptOver(own: number, { state, attempt = own }: RunProgress): boolean {
  return attempt > own || (attempt === own && state !== 'queued' && state !== 'running')
}

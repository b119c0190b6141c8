import type { Job, WorkflowContent } from './workflow-schema.ts'

/** Whether every step of the job can ask GitHub for an OIDC token. */
export function hasIdToken(workflow: WorkflowContent, job: Job): boolean {
  const granted = job.permissions ?? workflow.permissions
  return typeof granted === 'string' ? granted === 'write-all' : granted?.['id-token'] === 'write'
}

/** The jobs of a worker whose agent could ask a host for a token. No claim of a token names its job. */
export function exposedAgentJobs(worker: WorkflowContent): string[] {
  const runsAgent = ({ steps, env, with: inputs }: Job) =>
    steps.some((step) => ['work', 'collect'].includes(step.with.get('mode') ?? '')) ||
    /\binputs\.brief\b/i.test(
      JSON.stringify([env, [...inputs], steps.map((step) => [step.env, step.run, [...step.with]])]),
    )
  return Object.entries(worker.jobs).flatMap(([id, job]) =>
    runsAgent(job) && hasIdToken(worker, job) ? id : [],
  )
}

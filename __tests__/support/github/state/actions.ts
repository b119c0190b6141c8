import { renderRun } from '../render/runs.ts'
import { repoEvent, type WebhookEvent } from '../render/webhooks.ts'
import type { Repo } from './repo.ts'

export interface WorkflowOptions {
  /** The optional inputs that it declares. */
  inputs?: string[]
  requiredInputs?: string[]
}

export interface Workflow extends Required<WorkflowOptions> {
  id: number
  file: string
}

export interface Dispatch {
  workflow: Workflow
  ref: string
  sha: string
  inputs: Record<string, unknown>
  actor: string
}

export interface Run extends Dispatch {
  id: number
  number: number
  event: string
  attempt: number
  status: 'queued' | 'in_progress' | 'completed' | 'waiting'
  conclusion: string | null
  /** The jobs of its last attempt that have ended. */
  jobs?: { id: number; name: string; conclusion: string }[]
  /** The reusable workflows that it called. */
  calls?: string[]
  createdAt: string
  updatedAt: string
}

/** Far from every other id, so that one is never taken for the other. */
export function suiteIdOf(run: { id: number }): number {
  return run.id + 1_000_000_000
}

/** A repo's workflows and their dispatched runs. A run stays queued until a test finishes it. */
export class Actions {
  readonly workflows: Workflow[] = []
  readonly runs: Run[] = []
  readonly #repo: Repo

  constructor(repo: Repo) {
    this.#repo = repo
  }

  addWorkflow(file: string, { inputs = [], requiredInputs = [] }: WorkflowOptions): Workflow {
    const workflow = { id: this.#repo.world.nextId(), file, inputs, requiredInputs }
    this.workflows.push(workflow)
    return workflow
  }

  start(dispatch: Dispatch): Run {
    const { world } = this.#repo
    const run: Run = {
      ...dispatch,
      id: world.nextId(),
      number: this.runs.length + 1,
      event: 'workflow_dispatch',
      attempt: 1,
      status: 'queued',
      conclusion: null,
      createdAt: world.timestamp(),
      updatedAt: world.timestamp(),
    }
    this.runs.push(run)
    return run
  }

  /** Ends a run in which only this job has failed. */
  failJob(run: Run, name: string): WebhookEvent {
    run.jobs = [{ id: this.#repo.world.nextId(), name, conclusion: 'failure' }]
    return this.finish(run.id, 'failure')
  }

  rerun(run: Run): void {
    Object.assign(run, { attempt: run.attempt + 1, status: 'queued', conclusion: null, jobs: [] })
  }

  finish(id: number, conclusion: string): WebhookEvent {
    const repo = this.#repo
    const run = this.runs.find((candidate) => candidate.id === id)
    if (!run) throw new Error(`${repo.fullName} has no run ${id}.`)
    run.status = 'completed'
    run.conclusion = conclusion
    run.updatedAt = repo.world.timestamp()
    const details = { action: 'completed', workflow_run: renderRun(repo, run) }
    return repoEvent(repo, 'workflow_run', details, run.actor)
  }
}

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
  status: 'queued' | 'in_progress' | 'completed'
  conclusion: string | null
  createdAt: string
  updatedAt: string
}

/** A repo's workflows and their runs. A run stays queued until a test finishes it. */
export class Actions {
  readonly workflows: Workflow[] = []
  readonly runs: Run[] = []
  readonly #repo: Repo

  constructor(repo: Repo) {
    this.#repo = repo
  }

  addWorkflow(file: string, { inputs = [], requiredInputs = [] }: WorkflowOptions): void {
    this.workflows.push({ id: this.#repo.world.nextId(), file, inputs, requiredInputs })
  }

  start(dispatch: Dispatch): Run {
    const { world } = this.#repo
    const run: Run = {
      ...dispatch,
      id: world.nextId(),
      number: this.runs.length + 1,
      status: 'queued',
      conclusion: null,
      createdAt: world.timestamp(),
      updatedAt: world.timestamp(),
    }
    this.runs.push(run)
    return run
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

import { renderRun } from '../render/runs.ts'
import { repoEvent, type WebhookEvent } from '../render/webhooks.ts'
import { suiteIdOf, type Run, type Workflow } from './actions.ts'
import { isUnfinished, type Check } from './checks.ts'
import type { Repo } from './repo.ts'
import { DEFAULT_ACTOR } from './subject.ts'

/** Each job's conclusion, or `queued` or `in_progress`. */
type Jobs = Record<string, string>

export interface RunOptions {
  workflow?: string
  event?: string
  branch?: string
  actor?: string
  jobs?: Jobs
  /** By job. A job with none has a log that has expired. */
  logs?: Record<string, string>
  calls?: string[]
  /** What holds it while its status is `waiting`. With no reviewer, that is a timer. */
  environment?: { name: string; reviewers: string[] }
  /** Both follow from the jobs unless they are given. */
  status?: Run['status']
  conclusion?: string
}

/** A workflow run with its check suite: one check run for each job. */
export class CiRun implements Run {
  readonly id: number
  readonly number: number
  readonly workflow: Workflow
  readonly event: string
  readonly ref: string
  readonly sha: string
  readonly actor: string
  readonly inputs = {}
  readonly calls: RunOptions['calls']
  readonly environment: RunOptions['environment']
  readonly createdAt: string
  updatedAt: string
  attempt = 1
  status: Run['status'] = 'in_progress'
  conclusion: string | null = null
  readonly #repo: Repo
  readonly #logs: RunOptions['logs']
  readonly #jobs = new Map<string, Check>()

  constructor(repo: Repo, sha: string, options: RunOptions) {
    const { workflow = 'ci.yml', jobs = { test: 'success' }, status, conclusion } = options
    const pull = repo.pulls.findLast(({ head }) => head.sha === sha)
    const branch = pull?.head.ref ?? repo.branches.find((name) => repo.headOf(name) === sha)
    this.#repo = repo
    this.#logs = options.logs
    this.calls = options.calls
    this.environment = options.environment
    this.id = repo.world.nextId()
    this.number = repo.ci.runs.length + 1
    this.workflow =
      repo.actions.workflows.find(({ file }) => file === workflow) ??
      repo.actions.addWorkflow(workflow, {})
    this.event = options.event ?? (pull ? 'pull_request' : 'push')
    this.ref = options.branch ?? branch ?? repo.defaultBranch
    this.sha = sha
    this.actor = options.actor ?? DEFAULT_ACTOR
    this.createdAt = this.updatedAt = repo.world.timestamp()
    this.setJobs(jobs)
    this.status =
      status ??
      (!conclusion && Object.values(jobs).some(isUnfinished) ? 'in_progress' : 'completed')
    if (this.status === 'completed') this.conclusion = conclusion ?? this.#outcome()
  }

  /** Those that have ended. */
  get jobs() {
    const ended = [...this.#jobs.values()].filter(({ state }) => !isUnfinished(state))
    return ended.map(({ id, name, state }) => ({ id, name, conclusion: state }))
  }

  get hasJobs(): boolean {
    return this.#jobs.size > 0
  }

  get checkSuiteId(): number {
    return suiteIdOf(this)
  }

  /** The `workflow_run` event for the run as it stands. */
  get webhook(): WebhookEvent {
    const action = this.status === 'completed' ? 'completed' : 'in_progress'
    const details = { action, workflow_run: renderRun(this.#repo, this) }
    return repoEvent(this.#repo, 'workflow_run', details, this.actor)
  }

  /** Adds jobs or changes them. The run's own status stays. */
  setJobs(jobs: Jobs): void {
    for (const [name, conclusion] of Object.entries(jobs)) {
      const options = {
        name,
        conclusion,
        app: 'github-actions',
        suiteId: this.checkSuiteId,
        runId: this.id,
        log: this.#logs?.[name],
      }
      const job = this.#jobs.get(name) ?? this.#repo.ci.check(this.sha, options)
      job.state = conclusion
      this.#jobs.set(name, job)
    }
  }

  /** Unfinished jobs take the conclusion, or succeed. */
  finish(conclusion?: string): WebhookEvent {
    for (const job of this.#jobs.values())
      if (isUnfinished(job.state)) job.state = conclusion ?? 'success'
    this.status = 'completed'
    this.conclusion = conclusion ?? this.#outcome()
    this.updatedAt = this.#repo.world.timestamp()
    return this.webhook
  }

  /** Starts another attempt, with new check runs in the same suite. */
  rerun({ onlyFailed = false } = {}): this {
    const jobs = [...this.#jobs].filter(([, { state }]) => !onlyFailed || state !== 'success')
    const names = jobs.map(([name]) => name)
    for (const name of names) this.#jobs.delete(name)
    this.setJobs(Object.fromEntries(names.map((name) => [name, 'in_progress'])))
    this.attempt++
    this.status = 'in_progress'
    this.conclusion = null
    return this
  }

  #outcome(): string {
    const states = [...this.#jobs.values()].map(({ state }) => state)
    if (states.length > 0 && states.every((state) => state === 'skipped')) return 'skipped'
    return (
      ['failure', 'timed_out', 'cancelled'].find((state) => states.includes(state)) ?? 'success'
    )
  }
}

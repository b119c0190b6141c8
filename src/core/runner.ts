import type { Placeholder, Pointers } from './brief-lines.ts'
import type { Cost } from './cost.ts'
import type { Delivery } from './delivery.ts'
import type { Actions, Pulls, Repos } from './github.ts'
import type { Machine } from './machine.ts'
import type { Permission } from './permissions.ts'
import type { Clock } from './time.ts'
import { pass, stop, verdict, type Check, type Notes, type Verdict } from './verdict.ts'

/** What is asked of a runner. */
export interface Order {
  loop: string
  repo: string
  /** Of the issue or pull request. A Linear ticket has none. */
  number?: number
  target?: string
  model?: string
  /** Facts for the brief, such as `version`. */
  pointers: Pointers
  instructions: string[]
  /** The approved text, for an agent that cannot read it itself. It is untrusted, and may be private. */
  readText?: () => Promise<string>
}

/** An order that has been claimed. */
export interface Job extends Order {
  request: string
  /** Counts from 1. */
  attempt: number
  claim: string
  brief: string
}

/** `waiting` and `failed` promise that nothing is running. A runner that is unsure says `unknown`. */
export interface RunResult extends Verdict {
  workflowRun?: { repo: string; id: number }
  /** The run's name at a service that can be asked about it. */
  remote?: { repo: string; id: string }
  notes?: Notes
  cost?: Cost
  /** With `usage-limit`: when the agent says that the limit lifts. */
  resetsAt?: number
  /** The brief as the program got it, where the runner added to the job's. */
  brief?: string
  /** Its program exited well and gave no result, so it is done only if it has left its mark. */
  isExitOnly?: boolean
  /** It is the run's own word, given with `finish`. */
  isReported?: boolean
  /** The router has stopped the run. */
  isStop?: boolean
  /** A person must act on it, so its `notice` is posted even where the router keeps quiet. */
  needsPerson?: boolean
  /** A request that the run leaves behind, with what it waits for. It gets one of each name. */
  followUp?: { name: string; purpose: string; why: Verdict; notes: Notes }
  /** The runner refused the router's credentials or lacks its program, as it would for any job. */
  takesNoJob?: boolean
}

/**
 * Where a run is carried out. It is chosen once, from the loop and the entry point.
 * - `code`: the router's own steps, which are safe to repeat.
 * - `process`: a program on this machine, which the router waits for.
 * - `steps`: later steps or jobs of this workflow.
 * - `worker`: the worker workflow, in one of its seats.
 * - `service`: a routine, a webhook, a hosted agent or another workflow.
 * - `deferred`: a host leaves the request to a job, which then claims it.
 */
export type ExecutorKind = 'code' | 'process' | 'steps' | 'worker' | 'service' | 'deferred'

export interface Executor {
  kind: ExecutorKind
  /** The type of its runner, as the journal and the outputs name it. */
  type: string
  /** It starts no agent, so it takes no budget and may be run again after a crash. */
  isFree?: boolean
  /** An agent on a vendor's machines, which cannot call `finish`. With `keyEnv`, it can be polled. */
  hosted?: { keyEnv?: string }
  /** A run that the router waits for must not outlive its own claim. */
  leaseMs?: (configuredMs: number) => number
  /** Whether it could take a job now. It is asked before the claim, and starts nothing. */
  check(): Check
  /**
   * `waiting` and `failed` have the request tried again, so they are only for when nothing can be
   * running. If it throws, the outcome is `unknown`.
   */
  start(job: Job): Promise<RunResult>
}

export interface PollDeps {
  github: Repos & Actions & Pulls
  fetch: typeof fetch
  clock: Clock
  /** Reads an environment variable. */
  variable: (name: string) => string | undefined
}

export interface PolledRun extends Pick<RunResult, 'remote'> {
  keyEnv?: string
  claim: string
  claimedAt: string
}

/** What a runner may use. */
export interface RunnerDeps extends PollDeps {
  defaultBranch: string
  /** The branch that new work in a repo goes to, if it has one. */
  readBase: (repo: string) => Promise<string | undefined>
  machine: Machine
  fireUrl?: string
  fireToken?: string
  delivery: Delivery
}

/** One type of runner. `Settings` is its entry under `runners` in the overlay. */
export interface RunnerDefinition<Settings> {
  kind: Extract<ExecutorKind, 'process' | 'steps' | 'service'>
  /** The environment variables that hold its secrets. */
  secrets?(settings: Settings): string[]
  permissions?(settings: Settings): Permission[]
  /** The settings in which placeholders such as `{model}` are filled. */
  templates?(settings: Settings): string[]
  create(settings: Settings, deps: RunnerDeps): Executor
  /** A workflow run is polled whichever runner started it. */
  poll?(run: PolledRun, deps: PollDeps): Promise<RunProgress | undefined>
  /** The function that stops a run. Undefined where this process lacks the key. */
  canceller?(run: PolledRun, deps: PollDeps): (() => Promise<void>) | undefined
}

export function ready(type: string): Check {
  return pass('runner', `The ${type} runner is ready.`)
}

/** A runner that takes no job, and says why. */
export function unusable(type: string, why: Verdict): Executor {
  return {
    kind: 'service',
    type,
    check: () => stop('runner', why),
    start: () => Promise.resolve(why),
  }
}

export function misconfigured(type: string, problem: string, fix: string): Executor {
  return unusable(type, verdict('runner-misconfigured', problem, fix))
}

/** One pass, so a value that looks like a placeholder stays as it is. Other braces are text. */
export function fill(template: string, values: Record<string, string | undefined>): string {
  return template.replaceAll(/\{(\w+)\}/g, (whole, name: string) =>
    Object.hasOwn(values, name) ? (values[name] ?? '') : whole,
  )
}

export function fillPlaceholders(template: string, job: Job): string {
  const { loop, repo, number, target = repo, model, claim, brief } = job
  const { version, ticket, lane, profile } = job.pointers
  const own = { loop, repo, number: number?.toString(), target, model, claim, brief }
  const values = { ...own, version, ticket, lane, profile }
  return fill(template, values satisfies Record<Placeholder, unknown>)
}

interface ModelUse {
  /** What passes the model, such as `The agent`. */
  who: string
  templates: string[]
  loop: string
  model: string | undefined
}

/** `{model}` would be filled with nothing where the loop names none. */
export function missingModel({ who, templates, loop, model }: ModelUse) {
  if (model !== undefined || !templates.some((text) => text.includes('{model}'))) return undefined
  return {
    message: `${who} passes {model}, and ${loop} names no model.`,
    fix: `Set \`loops.${loop}.model\` in the overlay.`,
  }
}

/** How a run ended. `exited` is a job's success, which is not the run's own word. */
export type ReportedResult =
  'done' | 'partial' | 'exited' | 'failed' | 'cancelled' | 'blocked' | 'question'

export interface FailedJob {
  id: number
  name: string
  attempt: number
}

export interface RunProgress {
  state: 'queued' | 'running' | 'succeeded' | 'failed' | 'cancelled' | 'unreachable'
  updatedAt: number
  /** Of a workflow's run. It counts from 1. */
  attempt?: number
  /** The worker's last job has failed. The run counts as running, since that job can be run again. */
  failedEnd?: FailedJob
  /** How it ended, where the service says more than that. Or why the service cannot be asked. */
  result?: RunResult
}

/** Used in place of a runner's type when the router runs the loop itself. */
export const BUILTIN = 'builtin'

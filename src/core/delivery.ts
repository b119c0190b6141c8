import type { Reason } from './reasons.ts'
import type { Decision, Handled, Verdict } from './verdict.ts'

export interface DeliveryOptions {
  /** The entry point's own switch. The repo may be paused too. */
  paused: boolean
  dryRun: boolean
  /** Whether later steps of a workflow can take a run. */
  hasSteps: boolean
  /** The file name of the worker workflow, which then takes those runs instead. */
  worker?: string
  /**
   * It runs no git and no program: on a host, which leaves that to a job of its `worker`, and in a
   * repo that a command's pattern has matched.
   */
  lacksMachine?: boolean
  /** The page of the job that is handling it. */
  jobUrl?: string
  /** For trouble that does not change the outcome. */
  warn: (message: string) => void
  /** Told of each decision of a pass as it is made, since the job may not live to the end. */
  onDecision?: (decision: Decision) => void
  /** Whether the process is about to end, so that a new claim might be left with no outcome. */
  isEnding?: () => boolean
}

type Ref = { key: string; sequence: number; sha: string }

/** The emergency stop, as a repo's journal has it. */
export interface Pause {
  by: 'person' | 'host'
  since: string
}

/** The budget's refs as one delivery last listed them. */
export interface BudgetCache {
  readAt: number
  slots: Ref[]
  reservations: Ref[]
  seats: Ref[]
  /** The requests that wait for a seat. */
  queue: Ref[]
  costs: Ref[]
  /** Once a list has shown it, it holds for the rest of the delivery. */
  pause?: Pause
  /** When each claim was written, by its id in git. */
  times: Record<string, number>
}

export function newBudgetCache(): BudgetCache {
  return {
    readAt: -Infinity,
    slots: [],
    reservations: [],
    seats: [],
    queue: [],
    costs: [],
    times: {},
  }
}

/** The handling of one event, one pass or one command. Nothing in it outlives that. */
export interface Delivery extends DeliveryOptions {
  state: {
    /** How each run that it started has ended, or was left. */
    results: Reason[]
    /** What each runner that was too busy has said, by its name. */
    busyRunners: Map<string, Verdict>
    isStepTaken: boolean
    /** Each handles a label that a step has applied, once that step's own claim is over. */
    ownEvents: (() => Promise<Handled>)[]
    budget: BudgetCache
    /** Set while it is a reconcile pass. */
    pass?: { startedAt: number; deadline: number; requestsBefore: number }
  }
}

export function newDelivery(options: DeliveryOptions): Delivery {
  const { paused, dryRun, hasSteps, worker, lacksMachine, jobUrl } = options
  const { warn, onDecision, isEnding } = options
  const state = {
    results: [],
    busyRunners: new Map(),
    isStepTaken: false,
    ownEvents: [],
    budget: newBudgetCache(),
  }
  return {
    paused,
    dryRun,
    hasSteps,
    worker,
    lacksMachine,
    jobUrl,
    warn,
    onDecision,
    isEnding,
    state,
  }
}

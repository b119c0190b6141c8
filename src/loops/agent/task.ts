import type { Config } from '../../config/config.ts'
import { loopSettings, timeoutOf } from '../../config/settings.ts'
import type { Cost } from '../../core/cost.ts'
import { InputError } from '../../core/errors.ts'
import type { Clone, Conflict } from '../../core/git.ts'
import type { RunReport } from '../../core/run-report.ts'
import type { RunResult } from '../../core/runner.ts'
import type { SubjectRef, WorkItem } from '../../core/subject.ts'
import type { Verdict } from '../../core/verdict.ts'
import type { Context } from '../../engine/context.ts'
import type { StepFacts } from '../../engine/facts.ts'
import type { BuiltinLoop } from '../../engine/loop.ts'
import type { WorkSource } from '../../engine/source.ts'
import type { Entry } from '../../journal/records.ts'
import type { Assignment, Part } from './assignment.ts'
import type { Ending } from './work-folder.ts'
import type { Workspace } from './workspace.ts'

/** One claimed run of an agent. Each step makes it afresh from the journal. */
export interface AgentRun {
  context: Context
  source: WorkSource
  entry: Entry
  task: Task
  claim: string
  assignment: Assignment
}

/** What became of one part: the commit that holds the work, or why it is not done. */
export type PushResult = {
  part: Part
  ending?: Ending
  report?: RunReport
  /** What a reader should know of the run, as Markdown. The result's comment has it already. */
  remarks?: string[]
  /** The end of what `verify` printed, if it never passed. It is untrusted. */
  verifyOutput?: string
  cost?: Cost
  /** `verify` passed only with files that the patch lacks. A remark names them. */
  isUnverified?: boolean
  /** What the change does to its own checks, as Markdown for the pull request. */
  warnings?: string[]
} & ({ sha: string } | { why: Verdict; unfinishedSha?: string })

/** How the loops differ, once the agent is called for. `Item` is what its loop accepts. */
export interface Task<Item extends WorkItem = WorkItem> {
  /** What the agent is told where the loop has no `brief`. */
  instructions: string
  /** Edits the checkout in place of an agent. It costs nothing, so it may run again. */
  program?: {
    timeoutMs: number
    run: (workspace: Workspace) => Promise<{ ending: Ending; tree: string }>
  }
  /** What else the agent is told, whatever the `brief`. */
  moreInstructions?(assignment: Assignment, part: Part): (string | false | undefined)[]
  /** The end of step 1: what is written to GitHub before the agent starts. */
  prepare?(run: AgentRun, subject: Item): Promise<void>
  /** Why the run may not go on, beyond what holds for every run. */
  findStale?(run: AgentRun, subject: Item): Promise<Verdict | undefined>
  /** The text for the agent as it is now, and what the digest covers if that is less than all. */
  readText(run: AgentRun, subject: Item): Promise<{ text: string; approved?: string }>
  /** More text for the agent, which only the work step reads. */
  readBackground?(run: AgentRun, subject: Item): Promise<string>
  /** The branch is the agent's own, so work that is not finished goes onto it too. */
  opensPull?: boolean
  /** Checks out the start and more, in place of a plain checkout. It returns what conflicts. */
  setUp?: (run: AgentRun, clone: Clone, start: string) => Promise<Conflict[]>
  /** For when the agent gives no title, or `isTitleFixed`. */
  commitTitle(subject: Item, part: Part, run: AgentRun): string
  isTitleFixed?: boolean
  /** The end of step 3: what follows the push. It must be safe to run again. */
  conclude(run: AgentRun, subject: Item, pushes: [PushResult, ...PushResult[]]): Promise<RunResult>
}

/** `taskOf` is how a later job finds the work that a step's claim is for. */
export function agentLoop<Asked extends StepFacts>(taskOf: TaskOf, loop: BuiltinLoop<Asked>) {
  return { ...loop, taskOf }
}

type TaskOf = (entry: Entry) => Task

export function isAgentLoop(loop: object): loop is { taskOf: TaskOf } {
  return 'taskOf' in loop
}

/** The issue or the pull request of a run whose loop takes no tickets. */
export function subjectOf({ source: { ref } }: AgentRun): SubjectRef {
  if ('ticket' in ref) throw new Error(`${ref.ticket.name} is a ticket.`)
  return ref
}

export const WORK_TRAILER = 'Loop-Router-Work'
export const UNFINISHED_TRAILER = 'Loop-Router-Unfinished'

/** The line in a commit's message by which a later try finds that this very work is pushed. */
export function trailerOf({ entry, assignment }: AgentRun): string {
  return `${WORK_TRAILER}: ${entry.request}-${assignment.digest.slice(0, 16)}`
}

const DEFAULT_ROUNDS = 3

export type AgentSettings = ReturnType<typeof agentSettings>

export function agentSettings(config: Config, loop: string, model?: string) {
  const settings = { ...loopSettings(config, loop), ...(model && { model }) }
  const runner = config.overlay.runners?.[settings.agent ?? '']
  if (runner?.type !== 'command') throw new InputError(`${loop} has no agent in the overlay.`)
  return {
    ...settings,
    argv: runner.argv,
    passEnv: runner.pass_env,
    rounds: settings.max_rounds ?? DEFAULT_ROUNDS,
    /** For each run of the agent, of `setup` and of `verify`. */
    timeoutMs: timeoutOf(runner),
  }
}

import type { WorkflowFile } from './names.ts'

/** A check or a status that some commit had. Of Actions' jobs, only those that the commit started. */
export type Reported = { name: string; isJob: boolean }

/** When a pull request became a draft, or stopped being one. */
export type DraftChange = { at: number; isReady: boolean }

/** What shows which CI a commit should have. */
export interface CiSetup {
  /** Those of a pull request's base, or of the commit itself if it is on a branch. */
  workflows: WorkflowFile[]
  /** The default branch's, which is where the router's own run from. */
  defaultWorkflows: WorkflowFile[]
  /** Those of the commit itself. */
  ownWorkflows: WorkflowFile[]
  /** What the base's last commits had. For a commit on a branch, those before it. */
  onBase: Reported[][]
  /** What the last pull requests that were merged into the base had. */
  onPulls: Reported[][]
  /** A pull request's first 100 changed files, and whether those are all. */
  paths: string[]
  hasAllPaths: boolean
  draftChanges: DraftChange[]
  /** What the rules of a pull request's base require to pass. */
  requiredChecks: string[]
}

/** An environment that holds a run back. With no reviewer, it only has a timer. */
export type Environment = { name: string; needsApproval: boolean }

export interface CiSetups {
  /** One request. `number` is the commit's pull request, if it has one. */
  readCiSetup(
    repo: string,
    commit: { sha: string; base: string; number?: number },
  ): Promise<CiSetup>
  /** Those at a commit, or on the default branch, in one request. */
  readWorkflowFiles(repo: string, ref?: string): Promise<WorkflowFile[]>
  /** False if someone has disabled it, or GitHub has. */
  isWorkflowActive(repo: string, path: string): Promise<boolean>
  readWaitingEnvironments(run: { repo: string; id: number }): Promise<Environment[]>
}

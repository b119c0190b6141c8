import { goesToWorker, runsOn, type JobBinding } from '../../../app/bindings.ts'
import type { Config } from '../../../config/config.ts'
import { WORKER_FILE } from '../../../core/later-jobs.ts'
import { WORKFLOWS_FOLDER } from '../../../core/names.ts'
import { REVIEW_WORKFLOW } from '../../../loops/pull/ci/read.ts'
import type { Choices } from '../choices.ts'

export const ROUTER_NAME = 'loop-router'
export const WORKER_NAME = 'loop-router worker'
export const SETUP_FOLDER = '.github/actions/loop-router-setup'

export const WORKFLOW_PATHS = {
  label: `${WORKFLOWS_FOLDER}/loop-router.yml`,
  reconcile: `${WORKFLOWS_FOLDER}/loop-router-reconcile.yml`,
  /** Only earlier releases wrote it. */
  daily: `${WORKFLOWS_FOLDER}/loop-router-daily.yml`,
  review: REVIEW_WORKFLOW,
  worker: `${WORKFLOWS_FOLDER}/${WORKER_FILE}`,
}

export const GENERATED_PATHS = Object.values(WORKFLOW_PATHS)

/** The input from which the workflows are generated. */
export interface Project extends Choices {
  config: Config
  /** Every loop in use. */
  bindings: JobBinding[]
  /** The names of the repo's own workflows that check pull requests, or publish a release. */
  ciNames: string[]
  /** This repo and the others that the loops work in. Empty where there are no others. */
  repos: string[]
  /** The name of the repo with the shared file, if it takes a token of its own to read. */
  privateParent?: string
}

/** Holds the host's address, where `init` was not told it. */
export const HOST_VARIABLE = 'LOOP_ROUTER_HOST'

/** Whether its jobs get their tokens from the host, and so hold no App's key. */
export function asksHost({ isHosted, hasOwnKey }: Choices): boolean {
  return isHosted === true && !hasOwnKey
}

/** A push with GITHUB_TOKEN starts no CI, and that token cannot reach other repos. */
export function needsApp(own: JobBinding[], { repos, isHosted, bindings: all }: Project): boolean {
  // A comment is found again by its author, so the worker and all that dispatch it share one.
  const bindings = own.some(goesToWorker) ? all : own
  const dispatchesAbroad = repos.length > 0 && runsOn(bindings, 'workflow').length > 0
  // A host comments as the App, and a job has to edit those comments.
  return isHosted || dispatchesAbroad || runsOn(bindings, 'builtin').length > 0
}

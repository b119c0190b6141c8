import { loopSettings } from '../../../config/settings.ts'
import type { CiSetup, Environment } from '../../../core/ci.ts'
import {
  CI_EVENTS,
  type CheckRun,
  type Pull,
  type Reports,
  type WorkflowRun,
} from '../../../core/github.ts'
import { WORKER_FILE } from '../../../core/later-jobs.ts'
import { sameRepo, WORKFLOWS_FOLDER, type WorkflowFile } from '../../../core/names.ts'
import type { Context } from '../../../engine/context.ts'
import { asksForSignOff, signOffAdvice } from './kinds.ts'
import {
  ciState,
  findUnmet,
  resultsOf,
  type CiResult,
  type CiState,
  type LeftOut,
} from './results.ts'
import { findAbsentWorkflows, testsState, type Evidence } from './tests.ts'
import { callsRouterWorkflow, findRouters, isOnlyForLabels, parseFiles } from './workflows.ts'

/** It only tells the router of a review, so it is no CI. `init` writes it. */
export const REVIEW_WORKFLOW = `${WORKFLOWS_FOLDER}/loop-router-review.yml`

export type CiCommit = Record<'loop' | 'repo' | 'sha', string>

/** A pull request's head, or a commit that was pushed to a branch. */
type Source = { branch: string } | { pull: Pull; wasDraftAt?: number }

export interface Ci extends CiState {
  reports: Reports
  results: CiResult[]
  /** What `waiting` runs wait for. */
  environments: Environment[]
  /** The checks that ask for a sign-off, and what to do about those. */
  signOff?: { names: string[]; advice: string }
  /** The checks that the base requires and that have not reported. Read only where nothing is red or running. */
  unreported: string[]
  /** Its state again, with later reports laid over those that were read. */
  withLater: (later: Reports) => CiState
}

/** Green only if nothing fails and the repo's tests have run on the commit. */
export async function readCi(context: Context, commit: CiCommit & Source): Promise<Ci> {
  const { github, config } = context
  const { loop, repo, sha } = commit
  const { no_ci } = loopSettings(config, loop)
  const reports = await github.readReports(repo, sha)

  // One request serves both questions: whose each run is, and which tests are due.
  let setup: Promise<CiSetup> | undefined
  const readSetup = () => (setup ??= readSetupOf(context, commit))
  const leftOut = await readLeftOut(context, commit, {
    runs: reports.runs,
    readFiles: async () => (await readSetup()).defaultWorkflows,
  })
  const evidence =
    no_ci || !isQuiet(ciState(reports, leftOut))
      ? undefined
      : await readEvidence(context, commit, { setup: await readSetup(), reports, leftOut })
  function stateOf(all: Reports): CiState {
    const ci = ciState(all, leftOut)
    if (!isQuiet(ci)) return ci
    return evidence ? testsState(all, evidence) : orNoCi(ci, no_ci)
  }

  const ci = stateOf(reports)
  const required = evidence ? (await readSetup()).requiredChecks : []
  const results = resultsOf(reports, leftOut)
  const waiting = results.flatMap(({ colour, run }) => (colour === 'waiting' && run ? run : []))
  const environments = await Promise.all(
    (ci.state === 'waiting' ? waiting : []).map((id) =>
      github.readWaitingEnvironments({ repo, id }),
    ),
  )
  const names = results.filter((one) => asksForSignOff(one)).map(({ name }) => name)
  return {
    ...ci,
    reports,
    results,
    environments: environments.flat(),
    signOff: names.length > 0 ? { names, advice: signOffAdvice(config) } : undefined,
    unreported: findUnmet(required, reports).unreported,
    withLater: (later) => stateOf(overlaid(reports, later)),
  }
}

function isQuiet({ state }: CiState): boolean {
  return state === 'green' || state === 'none'
}

function orNoCi(ci: CiState, hasNoCi = false): CiState {
  return ci.state === 'none' && hasNoCi ? { state: 'green', names: [] } : ci
}

function readSetupOf({ github }: Context, { repo, sha, ...source }: CiCommit & Source) {
  return 'pull' in source
    ? github.readCiSetup(repo, { sha, base: source.pull.base.ref, number: source.pull.number })
    : github.readCiSetup(repo, { sha, base: source.branch })
}

async function readEvidence(
  { github }: Context,
  commit: CiCommit & Source,
  { setup, reports, leftOut }: { setup: CiSetup; reports: Reports; leftOut: LeftOut },
): Promise<Evidence> {
  const { repo } = commit
  const workflows = await parseFiles(setup.workflows)
  const ownWorkflows = await parseFiles(setup.ownWorkflows)
  const unreadable = setup.workflows
    .map(({ path }) => path)
    .filter((path) => !workflows.some((one) => one.path === path))
  const known = { ...setup, workflows, ownWorkflows, unreadable, leftOut }
  let evidence: Evidence
  if ('pull' in commit) {
    const { pull, wasDraftAt: at } = commit
    const { number, head, base } = pull
    const isWhole = setup.hasAllPaths || workflows.length + ownWorkflows.length === 0
    const paths = isWhole ? setup.paths : await github.readChangedPaths({ repo, number })
    const branch = sameRepo(head.repo ?? '', repo) ? head.ref : undefined
    // The list of events may not show yet that it was marked ready.
    const draftChanges = [...setup.draftChanges, ...(at ? [{ at, isReady: true }] : [])]
    evidence = { ...known, draftChanges, arrival: { branch, pull: { base: base.ref, paths } } }
  } else {
    evidence = { ...known, arrival: { branch: commit.branch } }
  }

  // No file shows that a workflow is disabled, and it would be waited for in vain.
  const isHeldUp = testsState(reports, evidence).state === 'untested'
  const disabled: string[] = []
  for (const { path, reach } of isHeldUp ? findAbsentWorkflows(reports, evidence) : []) {
    const isAwaited = reach === 'due' || reach === 'maybe'
    if (isAwaited && !(await github.isWorkflowActive(repo, path))) disabled.push(path)
  }
  return { ...evidence, disabled }
}

/** Returns a function for the state of many commits. It does not ask whether the tests ran. */
export async function readQuickState(
  context: Context,
  { loop, repo }: Omit<CiCommit, 'sha'>,
  runs: WorkflowRun[],
): Promise<(reports: Reports) => CiState> {
  const { no_ci } = loopSettings(context.config, loop)
  const leftOut = await readLeftOut(context, { loop, repo }, { runs })
  return (reports) => orNoCi(ciState(reports, leftOut), no_ci)
}

/** The router's jobs are among a commit's checks, and it must not wait for itself. */
export async function readLeftOut(
  { github, config, jobUrl }: Context,
  { loop, repo }: Omit<CiCommit, 'sha'>,
  {
    runs,
    readFiles = () => github.readWorkflowFiles(repo),
  }: { runs: WorkflowRun[]; readFiles?: () => Promise<WorkflowFile[]> },
): Promise<LeftOut> {
  const names = loopSettings(config, loop).ignore_checks ?? []
  const isCurrent = ({ id }: WorkflowRun) => jobUrl?.endsWith(`/${id}`) === true
  const others = runs.filter(({ event }) => !CI_EVENTS.includes(event))
  const known = others.filter((run) => isCurrent(run) || callsRouterWorkflow(run))
  const own = new Set([
    REVIEW_WORKFLOW,
    `${WORKFLOWS_FOLDER}/${WORKER_FILE}`,
    ...known.map(({ path }) => path),
  ])
  // On `pull_request` the router may run too, and that matters once such a run is in the way.
  const isInDoubt = (run: WorkflowRun) =>
    !own.has(run.path) &&
    run.path.startsWith('.github/') &&
    (others.includes(run) || isCurrent(run))
  if (!runs.some(isInDoubt)) return { names, workflows: own }

  const files = await readFiles()
  const parsed = await parseFiles(files)
  for (const path of findRouters(files, parsed)) {
    const isForLabels = parsed.some((one) => one.path === path && isOnlyForLabels(one))
    if (isForLabels || others.some((run) => run.path === path)) own.add(path)
  }
  return { names, workflows: own }
}

/** The later read knows less of each run, so it only moves on those that are known already. */
function overlaid(earlier: Reports, later: Reports): Reports {
  const update = <Run extends CheckRun>(known: Run[], fresh: Run[]) => {
    const byId = new Map(known.map((run) => [run.id, run]))
    for (const run of fresh) {
      const { id, status, conclusion } = run
      byId.set(id, { ...(byId.get(id) ?? run), status, conclusion })
    }
    return [...byId.values()]
  }
  const statuses = [...earlier.statuses, ...later.statuses].map((s) => [s.context, s] as const)
  return {
    runs: update(earlier.runs, later.runs),
    checks: update(earlier.checks, later.checks),
    statuses: [...new Map(statuses).values()],
  }
}

import type { Reports, WorkflowRun } from '../../../core/github.ts'

type Colour = 'red' | 'held' | 'waiting' | 'running' | 'green' | 'skipped'

export interface CiState {
  /**
   * `held` runs need someone's approval to start, and `waiting` ones are stopped at an environment.
   * `none` means that nothing has run, and `untested` that something has, but not the tests.
   */
  state: Exclude<Colour, 'skipped'> | 'none' | 'untested' | 'draft-skipped'
  /** The checks that are in that state, or that are missing. */
  names: string[]
  /** It is green because the repo's workflows ask for no test of this change. */
  isExcused?: boolean
}

export interface LeftOut {
  /** Such as the router's own, by path. */
  workflows: Set<string>
  names: string[]
}

/** The newest result of one job, check, status or workflow run. */
export interface CiResult {
  name: string
  /** The same for the same thing on another commit. */
  key: string
  /** A status has none. */
  id?: number
  colour: Colour
  conclusion: string | null
  /** What a check or a status says of itself. */
  summary?: string
  /** Where it is a job of a workflow run, which has a log. */
  job?: { id: number; run: number }
  /** Where it is a whole workflow run. */
  run?: number
}

interface Result extends CiResult {
  /** Results with one identity are runs of the same thing. */
  identity: string
  id: number
  /** Of its workflow run. */
  event?: string
}

/** Events that run on whichever commit a branch is at, and say nothing about that commit. */
const UNRELATED_EVENTS = ['issues', 'issue_comment', 'discussion', 'discussion_comment', 'schedule']

export function ciState(reports: Reports, leftOut: LeftOut): CiState {
  const results = resultsOf(reports, leftOut)
  for (const state of ['red', 'held', 'waiting', 'running', 'green'] as const) {
    const names = results.filter(({ colour }) => colour === state).map(({ name }) => name)
    if (names.length > 0) return { state, names: [...new Set(names)].toSorted() }
  }
  return { state: 'none', names: [] }
}

export function resultsOf({ runs, checks, statuses }: Reports, leftOut: LeftOut): CiResult[] {
  const counts = (run: WorkflowRun) =>
    !leftOut.workflows.has(run.path) &&
    !leftOut.names.includes(run.name) &&
    !UNRELATED_EVENTS.includes(run.event)
  const currentRuns = newest(
    runs.filter(counts).map((run) => ({
      ...run,
      key: run.path,
      run: run.id,
      identity: identityOf(run),
      colour: colourOf(run),
    })),
  )

  const runOfSuite = new Map(runs.map((run) => [run.suite, run]))
  const ignoredFailures = new Set<number>()
  const withSkips = new Set<number>()
  const jobs = checks.flatMap((check): Result[] => {
    const run = check.suite === undefined ? undefined : runOfSuite.get(check.suite)
    if (leftOut.names.includes(check.name)) {
      if (run && colourOf(check) === 'red') ignoredFailures.add(run.id)
      return []
    }
    if (run && colourOf(check) === 'skipped') withSkips.add(run.id)
    // A run that a newer one cancelled leaves jobs behind whose names never come again.
    const isReplaced =
      run?.conclusion === 'cancelled' && !currentRuns.some(({ id }) => id === run.id)
    if (run && (!counts(run) || isReplaced)) return []
    const identity = `${run ? identityOf(run) : check.app} ${check.name}`
    const key = `${run?.path ?? check.app} ${check.name}`
    const job = run && { id: check.id, run: run.id }
    return [{ ...check, key, job, identity, colour: colourOf(check), event: run?.event }]
  })

  // A job that was skipped may have needed the ignored one.
  const isExcused = ({ id, colour }: Result) =>
    colour === 'red' && ignoredFailures.has(id) && !withSkips.has(id)
  // GitHub's own runs, such as Dependabot's, can hold a commit back, but do not show that it works.
  const isEvidence = ({ event, colour }: Result) => event !== 'dynamic' || colour !== 'green'

  return [
    ...[...newest(jobs), ...currentRuns.filter((run) => !isExcused(run))].filter(isEvidence),
    ...statuses
      .filter(({ context }) => !leftOut.names.includes(context))
      .map(({ context, state, summary }) => ({
        name: context,
        key: `status ${context}`,
        conclusion: state,
        summary,
        colour: STATUS_COLOURS[state] ?? 'red',
      })),
  ]
}

/** Which required checks GitHub still waits for. Here a skip counts as a pass, and nothing is left out. */
export function findUnmet(required: string[], { checks, statuses }: Reports) {
  const colours = new Map([
    ...checks.toSorted((a, b) => a.id - b.id).map((one) => [one.name, colourOf(one)] as const),
    ...statuses.map(({ context, state }) => [context, STATUS_COLOURS[state] ?? 'red'] as const),
  ])
  const unmet = required.filter((name) => !['green', 'skipped'].includes(colours.get(name) ?? ''))
  return {
    unreported: unmet.filter((name) => !colours.has(name)),
    unpassed: unmet.filter((name) => colours.has(name)),
  }
}

/** Where a branch has several pull requests, a run may be any one's, so it replaces no other. */
function identityOf({ id, path, event, branch, pulls }: WorkflowRun): string {
  const isAmbiguous = event.startsWith('pull_request') && pulls.length > 1
  return isAmbiguous ? String(id) : `${path} ${event} ${branch}`
}

const STATUS_COLOURS: Record<string, Colour> = { success: 'green', pending: 'running' }

/** A conclusion that we do not know is red: unknown never means yes. */
function colourOf({ status, conclusion }: Pick<WorkflowRun, 'status' | 'conclusion'>): Colour {
  if (conclusion === 'action_required' || status === 'action_required') return 'held'
  if (status === 'waiting') return 'waiting'
  if (status !== 'completed') return 'running'
  if (conclusion === 'success' || conclusion === 'neutral') return 'green'
  return conclusion === 'skipped' ? 'skipped' : 'red'
}

/** The newest result of each identity. A skip does not wipe out an earlier failure. */
function newest<One extends Result>(results: One[]): One[] {
  const ran = results.filter(({ colour }) => colour !== 'skipped').toSorted((a, b) => a.id - b.id)
  return [...new Map(ran.map((result) => [result.identity, result])).values()]
}

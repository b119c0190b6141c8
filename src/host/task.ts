import { parseEvent, type RouteEvent } from '../core/event.ts'
import { listAt, stringAt, valueAt } from '../core/json.ts'
import { OWN_BRANCH_PREFIX, REPO_NAME } from '../core/names.ts'
import { pushedRepo } from './pushes.ts'
import type { Activity } from './scan.ts'

/** What a delivery or the timer asks of one repo. It is plain data, so a queue can store it. */
export type Task = {
  repo: string
  installation: number
  /** GitHub's id, for the log. */
  delivery?: string
} & Work

type Work =
  /** `isDeaf`: the App is not sent comments or reviews. Only a round's pass has a `turn`. */
  | { kind: 'pass'; isDeaf?: boolean; turn?: Turn }
  /** A file that may be configuration has changed. */
  | { kind: 'forget' }
  /** It may match a rule. */
  | { kind: 'route'; event: RouteEvent }
  /** CI, a review, the draft state or GitHub's merge queue has news of this commit. */
  | { kind: 'wake'; sha: string; branches: string[] }
  /** A person has commented on an open issue that has these labels. */
  | { kind: 'replied'; number: number; labels: string[] }
  /** A review with no verdict, or a reply in a thread, on a branch of the loops' own. */
  | { kind: 'remarked'; sha: string; bot?: string }
  | { kind: 'pushed'; number: number; sha: string }
  /** It lost a label or was closed. `labels` has the one that it lost. */
  | {
      kind: 'withdrawn'
      number: number
      labels: string[]
      isClosed: boolean
      isByBot: boolean
      sha?: string
    }

interface Turn {
  activity?: Activity
  /** Nothing is known to have changed. */
  isSpotCheck: boolean
  /** When the host first saw the repo, if it may have no journal yet. */
  metAt?: number
}

export type TaskOf<Kind> = Extract<Task, { kind: Kind }>

/** The fields of every log line about a task. */
export function describeTask(task: Task) {
  return {
    delivery: task.delivery,
    repo: task.repo,
    event: task.kind === 'route' ? task.event.name : task.kind,
  }
}

/** Keeps only what is needed of a delivery. Most ask for nothing. */
export function tasksOf(name: string, payload: unknown, delivery?: string): Task[] {
  const installation = valueAt(payload, 'installation', 'id')
  if (typeof installation !== 'number') return []
  const isAdoption = name.startsWith('installation') && stringAt(payload, 'action') !== 'deleted'
  const adopted = isAdoption
    ? [...listAt(payload, 'repositories'), ...listAt(payload, 'repositories_added')]
    : []
  const work = isAdoption ? ({ kind: 'pass' } as const) : workOf(name, payload)
  return (isAdoption ? adopted : [valueAt(payload, 'repository')]).flatMap((repository) => {
    const repo = stringAt(repository, 'full_name') ?? ''
    return work && REPO_NAME.test(repo) ? { repo, installation, delivery, ...work } : []
  })
}

function workOf(name: string, payload: unknown): Work | undefined {
  if (pushedRepo(name, payload)) return changesConfig(payload) ? { kind: 'forget' } : undefined
  const event = parseEvent(name, payload)
  const { number, headSha, checkedSha, repliedUnder = [] } = event
  const branch = stringAt(payload, 'pull_request', 'head', 'ref')
  switch (event.name) {
    case 'issues.labeled':
    case 'issues.opened':
    case 'pull_request.labeled':
    case 'pull_request.opened':
      return { kind: 'route', event }
    case 'issue_comment.created':
      return number && repliedUnder.length > 0
        ? { kind: 'replied', number, labels: repliedUnder }
        : undefined
    case 'issues.unlabeled':
    case 'issues.closed':
    case 'pull_request.unlabeled':
    case 'pull_request.closed': {
      const isClosed = event.name.endsWith('closed')
      const labels = isClosed ? [] : [event.label ?? '']
      const isByBot = stringAt(payload, 'sender', 'type') === 'Bot'
      return number
        ? { kind: 'withdrawn', number, labels, isClosed, isByBot, sha: headSha }
        : undefined
    }
    case 'pull_request.synchronize':
    case 'pull_request.reopened':
      return number && headSha ? { kind: 'pushed', number, sha: headSha } : undefined
    case 'pull_request.ready_for_review':
    case 'pull_request.converted_to_draft':
    case 'pull_request.dequeued':
    case 'pull_request_review.submitted':
    case 'pull_request_review.dismissed': {
      if (stringAt(payload, 'review', 'state') !== 'commented') return wake(headSha, [branch])
      const author = valueAt(payload, 'review', 'user')
      const bot = stringAt(author, 'type') === 'Bot' ? stringAt(author, 'login') : undefined
      return headSha && branch?.startsWith(OWN_BRANCH_PREFIX)
        ? { kind: 'remarked', sha: headSha, bot }
        : undefined
    }
    case 'check_suite.completed':
      // Each of those comes as a `workflow_run` too.
      if (stringAt(payload, name, 'app', 'slug') === 'github-actions') return undefined
      return wake(checkedSha, [stringAt(payload, name, 'head_branch')])
    case 'workflow_run.completed':
      return wake(checkedSha, [stringAt(payload, name, 'head_branch')])
    case 'status':
      if (stringAt(payload, 'state') === 'pending') return undefined
      return wake(
        checkedSha,
        listAt(payload, 'branches').map((branch) => stringAt(branch, 'name')),
      )
    default:
      return undefined
  }
}

function wake(sha: string | undefined, branches: (string | undefined)[]): Work | undefined {
  return sha
    ? { kind: 'wake', sha, branches: branches.flatMap((branch) => branch ?? []) }
    : undefined
}

function changesConfig(payload: unknown): boolean {
  const paths = listAt(payload, 'commits').flatMap((commit) =>
    ['added', 'modified', 'removed'].flatMap((key) => listAt(commit, key)),
  )
  return (
    valueAt(payload, 'forced') === true ||
    paths.some((path) => /^\.(github|claude)\//.test(String(path)))
  )
}

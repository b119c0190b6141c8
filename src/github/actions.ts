import * as z from 'zod'
import { ignoring } from '../core/errors.ts'
import { CI_EVENTS, type Actions, type DispatchedRun, type WorkflowRun } from '../core/github.ts'
import { fieldsOf, from, orNone, partOf, timestamp } from '../core/replies.ts'
import type { RunProgress } from '../core/runner.ts'
import { cut } from '../core/text.ts'
import { repoPath, type GitHubClient } from './client.ts'

const MAX_LOG_CHARS = 1_000_000
const MAX_SUMMARY_CHARS = 12_000

/** GitHub lists no more, and on an idle branch the router's own runs push CI's out. */
const MAX_LISTED_RUNS = 1000

const words = z.string().nullish()
const progress = { status: z.string().nullable(), conclusion: z.string().nullable() }
const idField = partOf('id', z.number())

const workflowRun = fieldsOf({
  ...progress,
  id: z.number(),
  name: words,
  path: z.string(),
  event: z.string(),
  suite: from('check_suite_id', z.number().optional()),
  head_branch: z.string().nullable(),
  head_repository: orNone(idField).optional(),
  pulls: from('pull_requests', z.array(partOf('number', z.number())).nullable()),
  calls: from('referenced_workflows', orNone(z.array(partOf('path', z.string()))).optional()),
  createdAt: from('created_at', timestamp),
  attempt: from('run_attempt', z.number().optional()),
}).transform(({ head_repository, head_branch, ...run }): WorkflowRun => ({
  ...run,
  name: run.name ?? run.path,
  branch: `${head_repository}:${head_branch}`,
  pulls: run.pulls ?? [],
}))

const checkRun = fieldsOf({
  ...progress,
  id: z.number(),
  name: z.string(),
  suite: from('check_suite', orNone(idField)),
  app: orNone(idField).optional(),
  output: z.object({ title: words, summary: words, text: words }).nullish(),
}).transform(({ output, ...check }) => {
  const summary = [output?.title, output?.summary, output?.text].filter(Boolean).join('\n\n')
  return { ...check, summary: cut(summary, MAX_SUMMARY_CHARS) }
})

const commitStatus = fieldsOf({
  context: z.string(),
  state: z.string(),
  summary: from('description', orNone(z.string()).optional()),
})

const dispatchReply = fieldsOf({
  id: from('workflow_run_id', z.number()),
  url: from('html_url', z.string()),
})
  .optional()
  // An older server answers 204 and does not say which run it started.
  .catch(undefined)

const runReply = fieldsOf({
  ...progress,
  id: z.number(),
  url: from('html_url', z.string()),
  createdAt: from('created_at', timestamp),
  updatedAt: from('updated_at', timestamp),
  attempt: from('run_attempt', z.number().optional()),
}).transform(({ status, conclusion, ...run }): DispatchedRun => ({
  ...run,
  state: stateOf({ status, conclusion }),
}))

const runsPage = partOf('workflow_runs', z.array(workflowRun))
const dispatchedPage = partOf('workflow_runs', z.array(runReply))
const jobsPage = partOf(
  'jobs',
  z.array(
    fieldsOf({
      ...progress,
      id: z.number(),
      name: z.string(),
      attempt: from('run_attempt', z.number().default(1)),
    }),
  ),
)
const checksPage = partOf('check_runs', z.array(checkRun))
const statusesPage = partOf('statuses', z.array(commitStatus))

function stateOf(run: { status: string | null; conclusion: string | null }): RunProgress['state'] {
  if (run.status !== 'completed') return run.status === 'in_progress' ? 'running' : 'queued'
  if (run.conclusion === 'success') return 'succeeded'
  const hasFailed = ['failure', 'timed_out', 'startup_failure'].includes(run.conclusion ?? '')
  return hasFailed ? 'failed' : 'cancelled'
}

export function actionsApi(client: GitHubClient): Actions {
  return {
    async readReports(repo, sha) {
      // Runs come first: one that is finished here has all of its jobs in the list that follows.
      const listRuns = (filter = {}) =>
        client.list(runPath(repo), runsPage, { query: { head_sha: sha, ...filter } })
      const newest = await listRuns()
      const buried =
        newest.length < MAX_LISTED_RUNS ? [] : CI_EVENTS.map((event) => listRuns({ event }))
      const all = [newest, ...(await Promise.all(buried))].flat()
      const runs = [...new Map(all.map((run) => [run.id, run])).values()]
      const checks = await client.list(repoPath(repo, 'commits', sha, 'check-runs'), checksPage, {
        needs: 'checks: read',
      })
      // The combined state reads `pending` when there is no status at all, so only the list is used.
      const statuses = await client.list(repoPath(repo, 'commits', sha, 'status'), statusesPage, {
        needs: 'statuses: read',
      })
      return { runs, checks, statuses }
    },

    readJobLog: (repo, job) =>
      client.get(repoPath(repo, 'actions', 'jobs', job, 'logs'), z.string(), {
        lastChars: MAX_LOG_CHARS,
      }),

    listDispatchedRuns: ({ repo, workflow, ref }) =>
      client.list(repoPath(repo, 'actions', 'workflows', workflow, 'runs'), dispatchedPage, {
        query: { branch: ref, event: 'workflow_dispatch' },
        needs: `actions: read on ${repo}, and ${workflow} must exist there`,
      }),

    dispatchWorkflow: ({ repo, workflow, ref }, inputs) =>
      client.send('POST', repoPath(repo, 'actions', 'workflows', workflow, 'dispatches'), {
        body: { ref, inputs, return_run_details: true },
        reply: dispatchReply,
        needs: `actions: write on ${repo}`,
      }),

    cancelRun({ repo, id }) {
      const write = { needs: `actions: write on ${repo}`, repeatable: true }
      return client.send('POST', runPath(repo, id, 'cancel'), write).catch(ignoring(409))
    },

    rerunFailedJobs: ({ repo, id }) =>
      client.send('POST', runPath(repo, id, 'rerun-failed-jobs'), {
        needs: `actions: write on ${repo}`,
      }),

    rerunJob: ({ repo, id }) =>
      client.send('POST', repoPath(repo, 'actions', 'jobs', id, 'rerun'), {
        needs: `actions: write on ${repo}`,
      }),

    async listFailedJobs({ repo, id }) {
      const needs = `actions: read on ${repo}`
      const jobs = await client.find(runPath(repo, id, 'jobs'), jobsPage, { needs })
      return (jobs ?? []).filter(({ conclusion }) => conclusion === 'failure')
    },

    readRunProgress: ({ repo, id }) =>
      client.find(runPath(repo, id), runReply, { needs: `actions: read on ${repo}` }),
  }
}

export function runPath(repo: string, ...rest: (string | number)[]): string {
  return repoPath(repo, 'actions', 'runs', ...rest)
}

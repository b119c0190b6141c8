import { suiteIdOf, type Run } from '../state/actions.ts'
import type { PullEnd } from '../state/pull.ts'
import type { Repo } from '../state/repo.ts'
import { links, type Json } from './memo.ts'
import { renderRepo } from './repos.ts'
import { renderUser } from './users.ts'

const LINKS = ['artifacts', 'cancel', 'check_suite', 'jobs', 'logs', 'rerun', 'workflow']

export function renderRun(repo: Repo, run: Run): Json {
  const url = `${repo.url}/actions/runs/${run.id}`
  return {
    id: run.id,
    node_id: `WFR_${run.id}`,
    name: run.workflow.file,
    display_title: run.workflow.file,
    path: `${run.event === 'dynamic' ? 'dynamic' : '.github/workflows'}/${run.workflow.file}`,
    referenced_workflows: (run.calls ?? []).map((path) => ({ path, sha: run.sha })),
    workflow_id: run.workflow.id,
    run_number: run.number,
    run_attempt: run.attempt,
    check_suite_id: suiteIdOf(run),
    event: run.event,
    status: run.status,
    conclusion: run.conclusion,
    actor: renderUser(repo.world, run.actor),
    head_branch: run.ref,
    head_sha: run.sha,
    head_commit: null,
    pull_requests: matchingPulls(repo, run),
    repository: renderRepo(repo),
    head_repository: renderRepo(repo),
    created_at: run.createdAt,
    updated_at: run.updatedAt,
    url,
    html_url: `${repo.htmlUrl}/actions/runs/${run.id}`,
    ...links(url, LINKS),
  }
}

export function renderJobs(repo: Repo, run: Run): Json[] {
  return (run.jobs ?? []).map((job) => ({
    ...job,
    node_id: `CR_${job.id}`,
    status: 'completed',
    run_id: run.id,
    run_attempt: run.attempt,
    workflow_name: run.workflow.file,
    head_branch: run.ref,
    head_sha: run.sha,
    created_at: run.createdAt,
    started_at: run.createdAt,
    completed_at: run.updatedAt,
    labels: [],
    runner_id: null,
    runner_name: null,
    runner_group_id: null,
    runner_group_name: null,
    url: `${repo.url}/actions/jobs/${job.id}`,
    html_url: `${repo.htmlUrl}/actions/runs/${run.id}/job/${job.id}`,
    run_url: `${repo.url}/actions/runs/${run.id}`,
    check_run_url: `${repo.url}/check-runs/${job.id}`,
  }))
}

/** As on GitHub, these are all that are open on its branch now, whichever started it, and no fork's. */
function matchingPulls(repo: Repo, run: Run): Json[] {
  const { id, url, name } = renderRepo(repo)
  const end = ({ ref, sha }: PullEnd): Json => ({ ref, sha, repo: { id, url, name } })
  return repo.pulls
    .filter(({ state, head }) => state === 'open' && head.repo === repo && head.ref === run.ref)
    .map((pull) => ({
      id: pull.id,
      number: pull.number,
      url: `${repo.url}/pulls/${pull.number}`,
      head: end(pull.head),
      base: end(pull.base),
    }))
}

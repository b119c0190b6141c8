import { suiteIdOf, type Run } from '../state/actions.ts'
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
    path: `.github/workflows/${run.workflow.file}`,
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
    pull_requests: [],
    repository: renderRepo(repo),
    head_repository: renderRepo(repo),
    created_at: run.createdAt,
    updated_at: run.updatedAt,
    url,
    html_url: `${repo.htmlUrl}/actions/runs/${run.id}`,
    ...links(url, LINKS),
  }
}

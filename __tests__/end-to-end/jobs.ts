import assert from 'node:assert/strict'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { ownTokenPermissions } from '../../src/app/job-access.ts'
import { OVERLAY_PATH, parseConfig } from '../../src/config/config.ts'
import {
  BUILTIN_PATH,
  BUILTIN_WORKER_PATH,
  jobPermissions,
  readWorkflow,
} from '../shipped/workflows.ts'
import type { Repo, TestGitHub, WebhookEvent } from '../support/github/index.ts'
import type { Run } from '../support/github/state/actions.ts'
import { runAction, type ActionOptions, type ActionResult } from '../support/run-action.ts'
import { SHIPPED_OVERLAY } from './shop.ts'

export type JobResult = ActionResult & { job: string }

export type Shop = { github: TestGitHub; repo: Repo }

export const WORKER = basename(BUILTIN_WORKER_PATH)

/** Runs the built Action as the shipped workflows do, and then the worker's runs that it dispatched. */
export async function runJobs(shop: Shop, event: WebhookEvent): Promise<JobResult[]> {
  const results = [
    await runJob(shop, { event, path: BUILTIN_PATH, job: 'route' }, { mode: 'auto' }),
  ]
  for (const run of shop.repo.actions.runs) {
    if (run.status === 'queued') results.push(...(await runWorker(shop, run)))
  }
  return results
}

async function runWorker(shop: Shop, { id, inputs: given }: Run): Promise<JobResult[]> {
  const folder = await mkdtemp(join(tmpdir(), 'loop-router-artifact-'))
  const event = { name: 'workflow_dispatch', payload: shop.repo.schedule().payload }
  const inputs = { number: String(given.number), claim: String(given.claim), 'work-dir': folder }
  const results: JobResult[] = []
  try {
    for (const job of ['start', 'work', 'finish']) {
      const env = { GITHUB_RUN_ID: String(id) }
      results.push(await runJob(shop, { event, path: BUILTIN_WORKER_PATH, job, env }, inputs))
    }
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
  shop.repo.finishRun(id, 'success')
  return results
}

type Job = Pick<ActionOptions, 'event' | 'env'> & { path: string; job: string }

/** Each job gets the token that it declares, or would make for itself. */
async function runJob({ github }: Shop, { path, job, ...options }: Job, given = {}) {
  const inputs = { mode: job, worker: WORKER, ...given, 'github-token': tokenOf(github, path, job) }
  const result = await runAction({ github, inputs, ...options })
  assert.equal(result.exitCode, 0, `${job} failed:\n${result.stdout}${result.stderr}`)
  return { ...result, job }
}

function tokenOf(github: TestGitHub, path: string, name: string): string {
  const job = readWorkflow(path).jobs[name]
  assert.ok(job, `${path} has no job ${name}.`)
  if (!JSON.stringify(job).includes('app-key'))
    return github.addToken({ permissions: jobPermissions(job) })
  const config = parseConfig({
    overlay: { path: OVERLAY_PATH, bytes: Buffer.from(SHIPPED_OVERLAY) },
  })
  return github.addToken({ kind: 'app', permissions: ownTokenPermissions(config, name, false) })
}

import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { BUG, openShop, SHIPPED_OVERLAY } from '../../__tests__/end-to-end/shop.ts'
import { TestGitHub } from '../../__tests__/support/github/index.ts'
import { listenForJobs, WORKER_PATH } from '../../__tests__/support/hosted-worker.ts'
import { claimsOf } from '../../__tests__/support/issuer.ts'
import { DEFAULT_LABELS as LABELS } from '../../src/config/labels.ts'
import { initialise } from './initialise.ts'
import { addWorker, runWorker } from './run-worker.ts'

void test("a host's worker makes a pull request with no key of an App", async (t) => {
  const github = await new TestGitHub().listen()
  const { host, issuer, url, close } = await listenForJobs(github)
  t.after(() => Promise.all([github.close(), close()]))
  const { worker: workflow } = await initialise('--host', JSON.parse(SHIPPED_OVERLAY))
  const repo = openShop(github, SHIPPED_OVERLAY)
  repo.setFile(WORKER_PATH, readFileSync(workflow, 'utf8'))
  addWorker(repo, workflow)
  const issue = repo.openIssue(BUG)
  await host.deliver(issue.label(LABELS.ready))
  const [run] = repo.actions.runs
  assert.ok(run)

  const { passed, jobs, log } = await runWorker({
    workflow,
    repo,
    vars: { LOOP_ROUTER_HOST: url },
    secrets: { ANTHROPIC_API_KEY: 'test-agent-key' },
    idTokenEnv: issuer.jobEnv(claimsOf(repo, run)),
  })

  assert.deepEqual([jobs, passed], [['start', 'work', 'finish'], true], log)
  assert.deepEqual([repo.pulls.length, issue.labels], [1, [LABELS.done]])
})

import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { afterEach, beforeEach, describe, test } from 'node:test'
import { BUG, openShop, endCi } from '../../__tests__/end-to-end/shop.ts'
import { RELEASED, RELEASED_V2 } from '../../__tests__/shipped/workflows.ts'
import { TestEndpoint } from '../../__tests__/support/endpoint.ts'
import { TestGitHub, type WebhookEvent } from '../../__tests__/support/github/index.ts'
import { OVERLAY_PATH } from '../../src/config/config.ts'
import { DEFAULT_LABELS as LABELS } from '../../src/config/labels.ts'
import { initialise } from './initialise.ts'
import { addWorker, runWorker } from './run-worker.ts'
import { runWorkflow } from './run-workflow.ts'

void describe('the workflows that earlier releases generated', () => {
  let github: TestGitHub
  let routine: TestEndpoint

  beforeEach(async () => {
    github = await new TestGitHub().listen()
    routine = await new TestEndpoint().listen()
  })
  afterEach(() => Promise.all([github.close(), routine.close()]))

  function adopt(runner: string, release = RELEASED) {
    const repo = openShop(github, readFileSync(`${release}/${runner}/ops-routing.json`, 'utf8'))
    const vars = { LOOP_ROUTER_APP_ID: '1' }
    const secrets = {
      LOOP_ROUTER_APP_KEY: 'test-app-key',
      LOOP_DISPATCH_FIRE_URL: routine.fireUrl,
      LOOP_DISPATCH_TOKEN: routine.token,
    }
    async function run(file: string, event: WebhookEvent, job?: string) {
      const workflow = resolve(release, runner, 'workflows', `${file}.yml`)
      const result = await runWorkflow({ workflow, job, repo, event, vars, secrets })
      assert.ok(result.passed, result.log)
      return result
    }
    return { repo, run, vars, secrets }
  }

  void test('builtin makes a pull request of a label, and of one that was missed', async () => {
    const { repo, run } = adopt('builtin')
    const labelled = await run('loop-router', repo.openIssue(BUG).label(LABELS.ready))
    assert.deepEqual(labelled.jobs, ['route', 'work', 'finish'])
    const [pull] = repo.pulls
    assert.ok(pull, labelled.log)

    repo.openIssue(BUG).label(LABELS.ready)
    const missed = await run('loop-router-daily', repo.schedule())
    assert.deepEqual([missed.jobs, repo.pulls.length], [['reconcile', 'work', 'finish'], 2])

    pull.label(LABELS.land)
    await run('loop-router-reconcile', endCi(repo, pull.head.ref))
    assert.match(repo.fileAt('v3', 'basket.mjs') ?? '', /quantity/)
  })

  for (const runner of ['claude-code-action', 'codex', 'command']) {
    void test(`${runner} runs the agent once, in the job of the label`, async () => {
      const { repo, run } = adopt(runner)
      const issue = repo.openIssue()
      const event = issue.label(LABELS.ready)
      // The stand-in has no token, so its last act is done for it, once the fire is on record.
      github.beforeRequest(() => {
        const isFired = repo.git.refs('refs/loop-router/v1/1/').length > 1
        if (isFired && issue.hasLabel(LABELS.ready)) issue.unlabel(LABELS.ready, 'agent[bot]')
      })
      assert.match((await run('loop-router', event)).brief ?? '', /^loop=ops-issue-loop /)
      assert.equal((await run('loop-router', event)).brief, undefined)
    })
  }

  void test('codex carries out a ticket in the job of the sweep', async () => {
    const { repo, run } = adopt('codex')
    const issue = repo.openIssue()
    issue.label('auto')
    // The stand-in has no token, so it is given the mark that a run which did its work leaves.
    github.beforeRequest(() => {
      const isFired = repo.git.refs('refs/loop-router/v1/ticket-').length > 1
      if (isFired && !issue.hasLabel(LABELS.done)) issue.label(LABELS.done, 'agent[bot]')
    })
    const { brief = '', log } = await run('loop-router-daily', repo.schedule(), 'sweep')
    assert.match(brief, /^loop=ops-fleet-loop /)
    assert.match(log, /reported that it is done|done: ops-/)
  })

  for (const [runner, jobs, says] of [
    ['builtin', ['start', 'work', 'finish'], /pull-opened/],
    ['claude-code-action', ['start', 'agent'], /reported that it is done|done: ops-/],
    ['codex', ['start', 'agent'], /reported that it is done|done: ops-/],
  ] as const) {
    void test(`the second release's worker for ${runner} carries out a run`, async () => {
      const { run, ...options } = adopt(runner, RELEASED_V2)
      const workflow = resolve(RELEASED_V2, runner, 'workflows/loop-router-worker.yml')
      addWorker(options.repo, workflow)
      await run('loop-router', options.repo.openIssue(BUG).label(LABELS.ready))
      const result = await runWorker({ ...options, workflow })
      assert.deepEqual([result.jobs, result.passed], [jobs, true], result.log)
      assert.match(result.log, says)
    })
  }

  void test('runs that are under way finish after an upgrade, in the old worker and in the new', async () => {
    const { run, ...options } = adopt('builtin', RELEASED_V2)
    const { repo } = options
    const before = resolve(RELEASED_V2, 'builtin/workflows/loop-router-worker.yml')
    const overlay = JSON.parse(readFileSync(`${RELEASED_V2}/builtin/ops-routing.json`, 'utf8'))
    repo.setFile(OVERLAY_PATH, { ...overlay, limits: { max_running: 1 } })
    addWorker(repo, before)
    for (const issue of [repo.openIssue(BUG), repo.openIssue(BUG)]) {
      await run('loop-router', issue.label(LABELS.ready))
    }

    // A run keeps the file that it began with, and its end dispatches the one that is there now.
    const { worker: after } = await initialise('--runner builtin', overlay)
    addWorker(repo, after)
    for (const [index, workflow] of [before, after].entries()) {
      const { passed, log } = await runWorker({ ...options, workflow })
      assert.deepEqual([passed, repo.pulls.length], [true, index + 1], log)
    }
  })

  void test('routine fires', async () => {
    const { repo, run } = adopt('routine')
    await run('loop-router', repo.openIssue().label(LABELS.ready))
    assert.equal(routine.fires.length, 1)
  })
})

import assert from 'node:assert/strict'
import { afterEach, beforeEach, describe, test } from 'node:test'
import { BUG, openShop, endCi, SHIPPED_OVERLAY } from '../../__tests__/end-to-end/shop.ts'
import { TestGitHub, type Repo, type WebhookEvent } from '../../__tests__/support/github/index.ts'
import { reviewEvent } from '../../__tests__/support/waiting.ts'
import { OVERLAY_PATH } from '../../src/config/config.ts'
import { DEFAULT_LABELS as LABELS } from '../../src/config/labels.ts'
import { addWorker, queuedRuns, runWorker } from './run-worker.ts'
import { runWorkflow } from './run-workflow.ts'

const WORKER = 'builtin/loop-router-worker.yml'
const RELAY = { workflow: 'loop-router-worker.yml', event: 'pull_request_review' }
const WHOLE_RUN = ['start', 'work', 'finish']
const SETTINGS = {
  vars: { LOOP_ROUTER_APP_ID: '1' },
  secrets: { LOOP_ROUTER_APP_KEY: 'test-app-key', ANTHROPIC_API_KEY: 'test-agent-key' },
}

void describe('the built-in loops', () => {
  let github: TestGitHub
  let repo: Repo

  beforeEach(async () => {
    github = await new TestGitHub().listen()
    repo = openShop(github, SHIPPED_OVERLAY)
    addWorker(repo, WORKER)
  })
  afterEach(() => github.close())

  /** Resolves to the log. */
  async function expectJobs(event: WebhookEvent, expected: string[]): Promise<string> {
    const name = event.name === 'pull_request' ? 'pull_request_target' : event.name
    const { passed, log, jobs } = await runWorkflow({
      ...SETTINGS,
      workflow: `builtin/loop-router${name === 'schedule' ? '-reconcile' : ''}.yml`,
      repo,
      event: { ...event, name },
    })
    assert.deepEqual([jobs, passed], [expected, true], log)
    return log
  }

  async function expectWorker(expected: string[], files: Record<string, string> = {}) {
    const result = await runWorker({ ...SETTINGS, workflow: WORKER, repo, files })
    assert.deepEqual(result.jobs, expected, result.log)
    return result
  }

  void test('an issue becomes a pull request, which lands and is ported when CI ends', async () => {
    const issue = repo.openIssue(BUG)
    await expectJobs(issue.label(LABELS.ready), ['route'])
    const { passed, log } = await expectWorker(WHOLE_RUN)
    const [pull] = repo.pulls
    assert.ok(passed && pull, log)
    assert.deepEqual(issue.labels, [LABELS.done])

    pull.label(LABELS.port)
    assert.match(await expectJobs(pull.label(LABELS.land), ['route']), /ci-running/)
    await expectJobs(endCi(repo, pull.head.ref), ['route'])
    assert.match(repo.fileAt('v3', 'basket.mjs') ?? '', /quantity/)
    assert.deepEqual(
      repo.pulls.map(({ base }) => base.ref),
      ['v3', 'v2', 'v1'],
    )
  })

  void test('a reply and then a review continue a request, and other words start no runner', async () => {
    const issue = repo.openIssue({ title: 'Round the totals', body: 'They have fractions.' })
    await expectJobs(issue.label(LABELS.ready), ['route'])
    await expectWorker(WHOLE_RUN)
    await expectJobs(issue.comment('Half even.', 'helper[bot]'), [])
    await expectJobs(repo.openIssue().comment('Me too.'), [])
    await expectJobs(issue.comment('Half up, please.'), ['route'])
    const { log } = await expectWorker(WHOLE_RUN)
    const [pull] = repo.pulls
    assert.ok(pull, log)

    const other = repo.openPull({ base: 'v3' })
    for (const one of [other, pull]) {
      one.startThread({ path: 'basket.mjs', body: 'Say what the unit is.' })
      const workflow = `builtin/${RELAY.workflow}`
      const { jobs } = await runWorkflow({ workflow, repo, event: reviewEvent(one) })
      assert.deepEqual(jobs, one === pull ? ['reviewed'] : [])
    }
    await expectJobs(repo.ci.run(pull.head.ref, RELAY).webhook, ['route'])
    await expectWorker(WHOLE_RUN)
    assert.match(repo.fileAt(pull.head.ref, 'basket.mjs') ?? '', /In whole cents/)
  })

  void test("a backlog takes turns, with the repo's tools and a model set after init", async () => {
    const overlay = JSON.parse(SHIPPED_OVERLAY)
    overlay.loops['ops-issue-loop'].model = 'haiku'
    repo.setFile(OVERLAY_PATH, { ...overlay, limits: { max_running: 1 } })
    // The first pass only notes when the router was adopted.
    await expectJobs(repo.schedule(), ['route'])
    const [first] = [1, 2].map(() => repo.openIssue({ ...BUG, labels: [LABELS.ready] }))
    await expectJobs(repo.schedule(), ['route'])
    assert.equal(queuedRuns(repo).length, 1)

    const setup =
      "runs: { using: composite, steps: [{ shell: bash, run: 'echo tools $((6 * 7))' }] }"
    const { log, agentArguments = '' } = await expectWorker(WHOLE_RUN, {
      '.github/actions/loop-router-setup/action.yml': setup,
    })
    assert.match(log, /work *\].*tools 42/)
    assert.match(agentArguments, /^--model haiku /)
    assert.match(first?.comments.map(({ body }) => body).join() ?? '', /\$0\.42/)
    assert.deepEqual(
      queuedRuns(repo).map(({ inputs }) => inputs.number),
      ['2'],
    )
  })

  void test('a claim that is dispatched twice runs its agent once', async () => {
    await expectJobs(repo.openIssue(BUG).label(LABELS.ready), ['route'])
    const [run] = queuedRuns(repo)
    assert.ok(run)
    repo.actions.start(run)
    const both = await Promise.all(
      [1, 2].map(() => runWorker({ ...SETTINGS, workflow: WORKER, repo })),
    )

    const logs = both.map(({ log }) => log).join()
    assert.deepEqual(
      both.map(({ jobs }) => jobs.join()).toSorted(),
      ['start', WHOLE_RUN.join()],
      logs,
    )
    assert.ok(
      both.every(({ passed }) => passed),
      logs,
    )
    assert.equal(repo.pulls.length, 1)
  })

  for (const fault of ['agent-fails', 'install-fails']) {
    void test(`finish records the failure after ${fault}`, async () => {
      await expectJobs(repo.openIssue(BUG).label(LABELS.ready), ['route'])
      const { passed, log } = await expectWorker(WHOLE_RUN, { [fault]: '' })
      assert.equal(passed, false)
      assert.match(log, /finish *\].*run-failed/)
      assert.deepEqual(repo.pulls, [])
    })
  }

  void test('CI that a pull request or a release may await starts the router', async () => {
    const { head } = repo.openPull({ base: 'v3' })
    const pushed = repo.ci.run(head.ref, { event: 'push' }).webhook
    for (const event of [
      amend(pushed, 'workflow_run', { pull_requests: [{ number: 1 }] }),
      repo.ci.run('v3', { event: 'push' }).webhook,
      repo.ci.check(head.ref, { name: 'lint' }).webhook,
      repo.ci.status(head.ref, 'deploy', 'failure').webhook,
    ]) {
      await expectJobs(event, ['route'])
    }
  })

  void test('a draft that is marked ready, and a review, start the router', async () => {
    const pull = repo.openPull({ base: 'v3', draft: true, labels: [LABELS.land] })
    await expectJobs(pull.markReady(), ['route'])
    // Any pull request may be an issue's blocker.
    await expectJobs(repo.openPull({ base: 'v3' }).close('router-app[bot]'), ['route'])
    await expectJobs(repo.ci.run(pull.head.ref, RELAY).webhook, ['route'])
  })

  void test('other CI, its own runs and its own labels start no runner', async () => {
    const { head } = repo.openPull({ base: 'v3' })
    for (const event of [
      repo.ci.run(head.ref, { event: 'pull_request_target' }).webhook,
      repo.ci.run('main', { event: 'workflow_run' }).webhook,
      repo.ci.check(head.ref, { name: 'route', app: 'github-actions' }).webhook,
      repo.ci.status(head.ref, 'deploy', 'pending').webhook,
      repo.openIssue().label(LABELS.in_progress),
      repo.openPull({ base: 'v3', draft: true }).markReady(),
    ]) {
      await expectJobs(event, [])
    }
    assert.deepEqual(github.requests, [])
  })
})

/** Fills in fields that the test GitHub leaves empty. */
function amend(event: WebhookEvent, key: string, fields: object): WebhookEvent {
  const amended = Object.assign({}, event.payload[key], fields)
  return { ...event, payload: { ...event.payload, [key]: amended } }
}

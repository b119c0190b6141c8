import assert from 'node:assert/strict'
import { existsSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { afterEach, beforeEach, describe, test } from 'node:test'
import { BUG, openShop } from '../../__tests__/end-to-end/shop.ts'
import { AWKWARD, AWKWARD_LABELS, STEP_FLEET, TICKETS } from '../../__tests__/init/overlays.ts'
import { TestEndpoint } from '../../__tests__/support/endpoint.ts'
import { TestGitHub, type Repo } from '../../__tests__/support/github/index.ts'
import { TestLinear } from '../../__tests__/support/linear/index.ts'
import { OVERLAY_PATH } from '../../src/config/config.ts'
import { DEFAULT_LABELS as LABELS } from '../../src/config/labels.ts'
import { DAILY } from '../../src/setup/init/schedule.ts'
import { SWEEP_LABEL } from '../../src/setup/init/starter.ts'
import { initialise } from './initialise.ts'
import { addWorker, queuedRuns, runWorker } from './run-worker.ts'
import { runWorkflow, type WorkflowResult, type WorkflowRun } from './run-workflow.ts'

const APP = { vars: { LOOP_ROUTER_APP_ID: '1' }, secrets: { LOOP_ROUTER_APP_KEY: 'test-app-key' } }

void describe('what init writes', () => {
  let github: TestGitHub
  let routine: TestEndpoint
  let repo: Repo

  beforeEach(async () => {
    github = await new TestGitHub().listen()
    routine = await new TestEndpoint().listen()
    repo = openShop(github, {})
  })
  afterEach(() => Promise.all([github.close(), routine.close()]))

  async function adopt(argv: string, overlay?: object) {
    const made = await initialise(argv, overlay)
    repo.setFile(OVERLAY_PATH, made.overlay)
    if (existsSync(made.worker)) addWorker(repo, made.worker)
    return made
  }

  async function run(options: Omit<WorkflowRun, 'repo'>): Promise<WorkflowResult> {
    const secrets = { LOOP_DISPATCH_FIRE_URL: routine.fireUrl, LOOP_DISPATCH_TOKEN: routine.token }
    const result = await runWorkflow({
      ...APP,
      repo,
      secrets: { ...APP.secrets, ...secrets },
      ...options,
    })
    assert.ok(result.passed, result.log)
    return result
  }

  const daily = () => repo.schedule(DAILY)

  void test('an unrelated label starts no job, and an awkward one its loop', async () => {
    const { label: workflow } = await adopt('--runner routine', AWKWARD)
    for (const label of ['bug', 'now', 'ops/ready', LABELS.land]) {
      const { log } = await run({ workflow, event: repo.openIssue().label(label) })
      assert.doesNotMatch(log, /Job (succeeded|failed)/)
    }
    assert.deepEqual(github.requests, [])

    const labels = [...AWKWARD_LABELS, 'PRÜFEN'.normalize('NFD')]
    for (const label of labels) await run({ workflow, event: repo.openIssue().label(label) })
    await run({ workflow, event: { ...repo.openPull().opened, name: 'pull_request_target' } })
    assert.deepEqual(
      routine.fires.map(({ text }) => text?.split(' ')[0]),
      [...labels.map(() => 'loop=triage'), 'loop=review'],
    )
  })

  void test('a missing secret is an error, and never a silent step', async () => {
    for (const overlay of [undefined, {}]) {
      const { label: workflow } = await adopt('--runner routine', overlay)
      const event = repo.openIssue().label(LABELS.ready)
      const { passed, log } = await runWorkflow({ ...APP, workflow, repo, event })
      assert.equal(passed, false, log)
      assert.match(log, /::error.*LOOP_DISPATCH_FIRE_URL/)
    }
  })

  void test("a private shared file's new rule gets its pull request, with no change in the repo", async () => {
    const shared = JSON.parse(readFileSync('examples/builtin/ops-routing.json', 'utf8'))
    const ops = github.addRepo('acme/ops', { private: true, files: { [OVERLAY_PATH]: shared } })
    const argv =
      '--extends ops --private-parent --shared ' + resolve('examples/builtin/ops-routing.json')
    const { label: workflow, worker } = await adopt(argv)
    ops.setFile(OVERLAY_PATH, {
      ...shared,
      routes: [{ event: 'issues.labeled', label: 'ops/fix', loop: 'ops-issue-loop' }],
    })

    for (const label of ['bug', LABELS.in_progress]) {
      const { jobs } = await run({ workflow, event: repo.openIssue().label(label) })
      assert.deepEqual(jobs, [])
    }
    await run({ workflow, event: repo.openIssue(BUG).label('ops/fix') })
    const { passed, log } = await runWorker({ ...APP, workflow: worker, repo })
    assert.deepEqual([passed, repo.pulls.length], [true, 1], log)
  })

  void test('the sweep starts a ticket, within the scope that it is given', async () => {
    const { reconcile: workflow } = await adopt('--runner routine --owner maintainer')
    repo.openIssue().label(SWEEP_LABEL)
    repo.openIssue({ labels: ['team:web'] }).label(SWEEP_LABEL)
    const payload = { ...repo.schedule().payload, inputs: { mode: 'sweep', team: 'web' } }
    await run({ workflow, event: { name: 'workflow_dispatch', payload } })
    await run({ workflow, event: daily() })
    assert.deepEqual(
      routine.fires.map(({ text }) => text?.split('\n')[0]),
      [2, 1].map((number) => `loop=ops-fleet-loop repo=acme/shop number=${number}`),
    )
  })

  for (const runner of ['claude-code-action', 'codex']) {
    void test(`with ${runner}, the sweep makes a pull request of a ticket`, async () => {
      const { reconcile, worker } = await adopt(`--runner ${runner} --owner maintainer`)
      repo.openIssue(BUG).label(SWEEP_LABEL)
      await run({ workflow: reconcile, event: daily() })
      const { jobs, log } = await runWorker({ ...APP, workflow: worker, repo })
      assert.deepEqual([jobs, repo.pulls.length], [['start', 'work', 'finish'], 1], log)
    })
  }

  void test("the end of a lane's ticket starts its next", async () => {
    const { reconcile, worker } = await adopt('--runner codex', STEP_FLEET)
    const tickets = [1, 2].map(() => repo.openIssue({ labels: ['status:todo'] }))
    for (const ticket of tickets) ticket.label('exec:docs')

    await run({ workflow: reconcile, event: daily() })
    const { log } = await runWorker({ workflow: worker, repo })
    assert.deepEqual(
      tickets.map(({ labels }) => labels.find((one) => one.startsWith('status'))),
      ['status:in-review', 'status:in-progress'],
      log,
    )
    assert.deepEqual(
      queuedRuns(repo).map(({ inputs }) => inputs.number),
      ['2'],
    )
  })

  void test("Linear's ticket becomes a pull request, and the lane's next is judged and started", async (t) => {
    const { reconcile, worker } = await adopt('--runner builtin', TICKETS)
    const linear = await new TestLinear(repo.world.clock).listen()
    t.after(() => linear.close())
    linear.user('owner@acme.test')
    linear.label('exec:human')
    const ticket = { title: BUG.title, description: BUG.body, state: 'Todo', labels: ['exec:docs'] }
    const tickets = [1, 2].map((priority) => Object.assign(linear.addIssue(ticket), { priority }))
    const digests = repo.openIssue()
    const secrets = {
      ...APP.secrets,
      LINEAR_API_KEY: linear.key,
      LOOP_ROUTER_ARTIFACT_KEY: 'a-secret-of-at-least-32-characters',
      DIGEST_URL: routine.webhookUrl,
    }
    const options = { ...APP, secrets, env: { LINEAR_API_URL: linear.url } }

    await run({ ...options, workflow: reconcile, event: daily() })
    const { log } = await runWorker({ ...options, workflow: worker, repo })
    assert.deepEqual(
      tickets.map(({ state }) => state.name),
      ['In Review', 'In Progress'],
      log,
    )
    assert.match(repo.pulls[0]?.body ?? '', /^Closes ENG-1/)
    assert.deepEqual([digests.comments.length, routine.deliveries.length], [1, 1])
  })

  void test('where runners are mixed, each gets only its own loop', async () => {
    const { label, worker } = await adopt('--runner codex', {
      routes: [...STEP_FLEET.routes, { event: 'issues.labeled', label: 'ask', loop: 'triage' }],
      runners: { editor: { type: 'command', argv: ['claude'] } },
      loops: {
        triage: { runner: 'routine' },
        'ops-release-loop': { runner: 'step' },
        'ops-issue-loop': { runner: 'builtin', agent: 'editor' },
      },
    })
    await run({ workflow: label, event: repo.openIssue().label('ask') })
    assert.deepEqual([routine.fires.length, queuedRuns(repo)], [1, []])

    for (const [name, jobs] of [
      [LABELS.release, ['start', 'agent', 'report']],
      [LABELS.ready, ['start', 'work', 'finish']],
    ] as const) {
      await run({
        workflow: label,
        event: repo.openIssue({ ...BUG, title: 'Release 1.2.3' }).label(name),
      })
      const result = await runWorker({ ...APP, workflow: worker, repo })
      assert.deepEqual([result.jobs, result.passed], [jobs, true], result.log)
    }
  })
})

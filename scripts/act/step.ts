import assert from 'node:assert/strict'
import { afterEach, beforeEach, describe, test } from 'node:test'
import { OWN_COMMAND, OWN_STEP } from '../../__tests__/init/overlays.ts'
import { TestGitHub, type Repo, type WebhookEvent } from '../../__tests__/support/github/index.ts'
import { OVERLAY_PATH } from '../../src/config/config.ts'
import { DEFAULT_LABELS as LABELS } from '../../src/config/labels.ts'
import { initialise } from './initialise.ts'
import { addWorker, queuedRuns, runWorker } from './run-worker.ts'
import { runWorkflow, type WorkflowResult } from './run-workflow.ts'

const BRIEF = 'Keep "quotes", `ticks` and $(echo this) as they are.'
const KEY = 'test-agent-key-0123456789'
const secrets = { ANTHROPIC_API_KEY: KEY, OPENAI_API_KEY: KEY }

void describe("an agent with a write token, in an overlay of one's own", () => {
  let github: TestGitHub
  let repo: Repo
  let made: Awaited<ReturnType<typeof initialise>>

  beforeEach(async () => {
    github = await new TestGitHub().listen()
    repo = github.addRepo('acme/shop', { collaborators: { maintainer: 'write' } })
  })
  afterEach(() => github.close())

  /** The settings come after `init`, so the workflows know nothing of them. */
  async function adopt(name: string, settings = {}): Promise<void> {
    made = await initialise(`--runner ${name}`, name === 'command' ? OWN_COMMAND : OWN_STEP)
    const overlay = JSON.parse(made.overlay)
    Object.assign(overlay.loops['ops-issue-loop'], settings)
    repo.setFile(OVERLAY_PATH, overlay)
    if (name !== 'command') addWorker(repo, made.worker)
  }

  function deliver(event: WebhookEvent, files = {}): Promise<WorkflowResult> {
    const workflow = event.name === 'schedule' ? made.reconcile : made.label
    return runWorkflow({ workflow, repo, event, secrets, files })
  }

  const work = (files = {}) => runWorker({ workflow: made.worker, repo, secrets, files })

  function assertAgentRan({ passed, log, brief = '', agentArguments = '' }: WorkflowResult): void {
    assert.ok(passed, log)
    assert.ok(brief.includes(BRIEF), brief)
    assert.match(agentArguments, /--model haiku /)
  }

  for (const [name, cost] of [
    ['claude-code-action', /\$0\.42/],
    ['codex', /1,?200|1,?234/],
  ] as const) {
    void test(`${name} gets the brief and the model once, and its question is posted`, async () => {
      await adopt(name, { brief: BRIEF, model: 'haiku', status: true })
      const issue = repo.openIssue()
      assert.equal((await deliver(issue.label(LABELS.ready))).brief, undefined)
      const [run] = queuedRuns(repo)
      assert.ok(run)
      repo.actions.start(run)

      const both = await Promise.all([1, 2].map(() => work({ 'agent-asks': '' })))
      const [first, second] = both.toSorted((a, b) => b.jobs.length - a.jobs.length)
      assert.ok(first && second)
      assertAgentRan(first)
      assert.deepEqual([second.jobs, second.passed], [['start'], true], second.log)
      const comments = issue.comments.map(({ body }) => body).join('\n')
      assert.match(comments, /Half up, or half even\?/)
      assert.match(comments, cost)
      assert.ok(!comments.includes(KEY), comments)
    })

    void test(`${name} gets no model unless one is set, and its failure is recorded`, async () => {
      await adopt(name)
      await deliver(repo.openIssue().label(LABELS.ready))
      const { passed, log, brief = '', agentArguments = '' } = await work({ 'agent-fails': '' })
      assert.equal(passed, false, log)
      assert.match(brief, /^loop=ops-issue-loop repo=acme\/shop number=1\n/)
      assert.doesNotMatch(agentArguments, /--model/)
      assert.match(log, /run-failed/)
    })
  }

  void test('a re-run of the failed job alone does not run the agent again', async () => {
    await adopt('codex')
    await deliver(repo.openIssue().label(LABELS.ready))
    const workflow = made.worker
    const { jobs, log } = await runWorker({ workflow, repo, secrets, isPartialRerun: true })
    assert.deepEqual(jobs, ['start'], log)
  })

  void test('a person who takes the label off, or closes the issue, cancels the run', async () => {
    await adopt('codex')
    const [unlabelled, closed, other] = [1, 2, 3].map(() => repo.openIssue())
    assert.ok(unlabelled && closed && other)
    for (const issue of [unlabelled, closed]) await deliver(issue.label(LABELS.ready))
    const conclusions = () => repo.actions.runs.map(({ conclusion }) => conclusion)

    await deliver(unlabelled.unlabel(LABELS.ready))
    assert.deepEqual(conclusions(), ['cancelled', null])
    await deliver(closed.close())
    assert.deepEqual(conclusions(), ['cancelled', 'cancelled'])

    for (const label of ['bug', LABELS.in_progress]) other.label(label)
    for (const event of [
      other.unlabel('bug'),
      other.unlabel(LABELS.in_progress, 'router-app[bot]'),
    ]) {
      assert.deepEqual((await deliver(event)).jobs, [])
    }
    // Any issue may be another's blocker.
    assert.deepEqual((await deliver(other.close())).jobs, ['route'])
  })

  void test('a command gets the brief and the model once, in the job of the label', async () => {
    await adopt('command', { brief: BRIEF, model: 'haiku' })
    const event = repo.openIssue().label(LABELS.ready)
    assertAgentRan(await deliver(event))
    const second = await deliver(event)
    assert.deepEqual([second.passed, second.brief], [true, undefined], second.log)
  })

  void test('the hourly pass runs a command too, and its failure is recorded', async () => {
    await adopt('command')
    // The first pass only notes when the router was adopted.
    await deliver(repo.schedule())
    repo.openIssue().label(LABELS.ready)
    const { passed, log } = await deliver(repo.schedule(), { 'agent-fails': '' })
    assert.equal(passed, false, log)
    assert.match(log, /run-failed/)
  })
})

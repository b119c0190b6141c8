import assert from 'node:assert/strict'
import { dirname, join } from 'node:path'
import { describe, test } from 'node:test'
import { BUG, endCi } from '../../__tests__/end-to-end/shop.ts'
import type { Repo, Subject, WebhookEvent } from '../../__tests__/support/github/index.ts'
import { OVERLAY_PATH } from '../../src/config/config.ts'
import { DEFAULT_LABELS as LABELS } from '../../src/config/labels.ts'
import { addWorker, runWorker } from '../act/run-worker.ts'
import { runWorkflow } from '../act/run-workflow.ts'
import type { Model } from './model.ts'
import { agentEnv, BRANCH, KEY, openServices, openStage, starterFor } from './stage.ts'

/** A package whose test needs its dependency installed, and whose CI also has a lint job. */
const PROJECT = {
  '.gitignore': 'node_modules\n',
  '.github/workflows/ci.yml':
    'name: CI\non: pull_request\njobs:\n  test:\n    runs-on: ubuntu-24.04\n    steps: [{ run: npm test }]\n',
  'package.json': { scripts: { test: 'node check.mjs' }, dependencies: { sums: 'file:sums' } },
  'package-lock.json': {
    lockfileVersion: 3,
    packages: {
      '': { dependencies: { sums: 'file:sums' } },
      'node_modules/sums': { resolved: 'sums', link: true },
      sums: { version: '1.0.0' },
    },
  },
  'sums/package.json': { name: 'sums', version: '1.0.0' },
  'sums/index.js': 'exports.times = (a, b) => a * b\n',
  'basket.mjs': 'export const cost = (item) => item.price\n',
  'check.mjs': [
    "import { times } from 'sums'",
    "import { cost } from './basket.mjs'",
    'process.exitCode = Number(cost({ price: 2, quantity: 3 }) !== times(2, 3))',
  ].join('\n'),
}
const LINT_ERROR = 'basket.mjs:1: an export has no comment'

function scriptAgent(model: Model, check: string): void {
  const report = { title: 'fix(basket): count every item', summary: 'Totals now use the quantity.' }
  model.willPlay(
    {
      run: `grep -q 'ignores the quantity' $TASK_FILE && sed -i 's/item.price/& * item.quantity/' basket.mjs`,
    },
    { run: `${check} && echo '${JSON.stringify(report)}' > $RESULT_FILE` },
    { say: 'Done.' },
  )
  model.willPlay(
    {
      run: `grep -q '${LINT_ERROR}' $TASK_FILE && sed -i '1i /** The price of a line. */' basket.mjs`,
    },
    { say: 'The export has a comment.' },
  )
}

/** How a way of running the router takes an event. It resolves to the log. */
type Deliver = (event: WebhookEvent, subject?: Subject) => Promise<string>

/** One label, CI that is red twice, a fix, and a merge into a branch that requires signed commits. */
async function playMainJob(repo: Repo, deliver: Deliver, cost: RegExp): Promise<void> {
  repo.protect('main', { signatures: true })
  repo.ci.auto(() => ({ jobs: { test: 'in_progress' }, logs: { test: LINT_ERROR } }))
  const issue = repo.openIssue(BUG)
  const said = () => issue.comments.map(({ body }) => body).join('\n')

  let log = await deliver(issue.label(LABELS.ready), issue)
  const [pull] = repo.pulls
  assert.equal(pull?.title, 'fix(basket): count every item', log)
  assert.match(pull.body ?? '', /Totals now use the quantity[^]*`verify` passed/)
  for (const text of [said(), pull.body ?? '']) assert.match(text, cost)

  assert.match(await deliver(endCi(repo, BRANCH, 'failure')), /ci-rerun/)
  log = await deliver(endCi(repo, BRANCH, 'failure'))
  assert.match(repo.fileAt(BRANCH, 'basket.mjs') ?? '', /The price of a line/, log)

  await deliver(endCi(repo, BRANCH))
  assert.match(said(), /awaiting-review/)
  log = await deliver(pull.label(LABELS.land), pull)
  assert.match(repo.fileAt('main', 'basket.mjs') ?? '', /price of a line[^]*quantity/, log)
  assert.equal(issue.state, 'closed')
  assert.doesNotMatch(said() + pull.body + log, new RegExp(`${KEY}|not verified`))
  if (process.env.SHOW)
    console.log(
      [said(), pull.title, pull.body, ...pull.comments.map(({ body }) => body)].join('\n-----\n'),
    )
}

void describe('from a label to a merge', () => {
  void test('with the real claude, in the generated workflows under act', async (t) => {
    const { github, model, root } = await openServices(t)
    const made = await starterFor('claude', '--verify ["npm","install-ci-test"]')
    const repo = github.addRepo('acme/app', {
      realGit: true,
      collaborators: { maintainer: 'write' },
      files: { ...PROJECT, [OVERLAY_PATH]: made.overlay },
    })
    addWorker(repo, made.worker)
    scriptAgent(model, 'true')
    // The Action installs claude, so the one on this PATH is left out.
    const [agents = '', ...others] = process.env.PATH?.split(':') ?? []
    const npm = join(dirname(agents), 'npm/bin')
    const settings = {
      repo,
      vars: { LOOP_ROUTER_APP_ID: '1' },
      secrets: { LOOP_ROUTER_APP_KEY: 'made-up-app-key', ANTHROPIC_API_KEY: KEY },
      env: {
        ...agentEnv(root, model),
        PATH: [npm, ...others].join(':'),
        npm_config_cache: process.env.NPM_CACHE ?? '',
        npm_config_registry: process.env.NPM_REGISTRY ?? '',
        npm_config_offline: 'true',
      },
    }

    async function deliver(event: WebhookEvent): Promise<string> {
      const name = event.name === 'pull_request' ? 'pull_request_target' : event.name
      const workflow = made.label
      const runs = [await runWorkflow({ ...settings, workflow, event: { ...event, name } })]
      if (repo.actions.runs.some(({ status }) => status === 'queued')) {
        runs.push(await runWorker({ ...settings, workflow: made.worker }))
      }
      const log = runs.map((run) => run.log).join()
      assert.ok(
        runs.every(({ passed }) => passed),
        log,
      )
      return log
    }
    await playMainJob(repo, deliver, /: \\?\$0\.\d\d/)
  })

  void test('with the real codex, through the CLI and after a setup command', async (t) => {
    const flags = '--setup ["npm","ci"] --verify ["npm","test"]'
    const { repo, model, start, startEvent } = await openStage(t, 'codex', {
      flags,
      files: PROJECT,
    })
    // Its sandbox has no network, so the test can pass only on what `setup` installed.
    scriptAgent(model, 'node check.mjs')

    const deliver: Deliver = (event, labelled) =>
      (labelled ? startEvent(event) : start('reconcile')).log
    await playMainJob(repo, deliver, /tokens: 60,000 in/)
  })
})

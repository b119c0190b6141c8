import { chmodSync, existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { withinSlimJob } from '../../src/action/implied.ts'
import { FACTS_PATH, OVERLAY_PATH, parseConfig } from '../../src/config/config.ts'
import { passMinutesOf } from '../../src/config/settings.ts'
import { TestArtifacts } from '../support/artifacts.ts'
import { runAction, runBundle } from '../support/run-action.ts'
import { READY } from '../support/scene.ts'
import { checkOut, ending, github, repo, step, useStage, workspace } from './stage.ts'

useStage()

const WORKER = 'loop-router-worker.yml'
const AGENT = {
  runners: { agent: { type: 'command', argv: ['claude'], timeout_minutes: 7 } },
  loops: { 'ops-issue-loop': { runner: 'builtin', agent: 'agent' } },
}

const keyOf = ({ id, privateKey }) => ({ 'app-id': String(id), 'app-key': privateKey })

let app
let key
beforeEach(() => {
  app = github.addApp().install('acme')
  key = keyOf(app)
})

const auto = (event, inputs = {}) => step(event, { mode: 'auto', ...key, ...inputs })

/** The post step of the step that printed `stdout`. */
async function post({ stdout }, artifacts, exitCode = 0) {
  const saved = [...stdout.matchAll(/::save-state name=(\w+)::(.*)/g)]
  const state = Object.fromEntries(saved.map(([, name, value]) => [`STATE_${name}`, value]))
  const ended = await runBundle('action-post', [], { env: { ...artifacts.env, ...state } })
  expect(ended).toMatchObject({ exitCode })
  return ended.stdout
}

describe("with the App's key", () => {
  it('makes a token for what the loops need, and revokes each one', async () => {
    github.addRepo('acme/ops', { private: true, files: { [OVERLAY_PATH]: {} } })
    github.addRepo('acme/code', { collaborators: { maintainer: 'write' } })
    repo.setFile(OVERLAY_PATH, { extends: 'ops' })
    repo.setFile(FACTS_PATH, { topology: { code: 'acme/code' } })

    expect(ending(await auto(repo.openIssue().label(READY)))).toBe(
      'green fired/fired ops-issue-loop',
    )
    expect(app.grants).toEqual([
      { repos: ['acme/app'], permissions: { contents: 'read' } },
      { repos: ['acme/ops'], permissions: { contents: 'read' } },
      {
        repos: ['acme/app', 'acme/code'],
        permissions: { contents: 'write', issues: 'write', pull_requests: 'write' },
      },
    ])
    expect(github.requests.filter(({ path }) => path === '/installation/token')).toHaveLength(3)
  })

  it('reaches the repo that `target-repo` names', async () => {
    github.addRepo('acme/code', { private: true, collaborators: { maintainer: 'write' } })

    const result = await auto(repo.openIssue().label(READY), { 'target-repo': 'acme/code' })

    expect(app.grants.at(-1).repos).toEqual(['acme/app', 'acme/code'])
    expect(ending(result)).toBe('green fired/fired ops-issue-loop')
  })

  it('asks to change workflows where the overlay says so, and names what the App lacks', async () => {
    const narrow = github.addApp({
      slug: 'narrow',
      permissions: { contents: 'write', issues: 'write', pull_requests: 'write' },
    })
    repo.setFile(OVERLAY_PATH, { change_workflows: true })

    const { stdout } = await auto(repo.schedule(), { 'app-id': String(narrow.install('acme').id) })

    expect(stdout).toMatch(
      /::error::.*The App gives no token for acme\/app with .*workflows: write/,
    )
  })

  it('still tells a request that the overlay is broken', async () => {
    repo.setFile(OVERLAY_PATH, { limits: 1 })
    const issue = repo.openIssue()

    expect(ending(await auto(issue.label(READY)))).toBe('red failed/bad-config none')
    expect(issue.comments).toHaveLength(1)
  })

  it('never falls back on the token of the job if the variable is unset', async () => {
    const { stdout } = await auto(repo.openIssue().label(READY), { 'app-id': '' })

    expect([stdout, github.requests]).toEqual([
      expect.stringContaining('Set the variable LOOP_ROUTER_APP_ID'),
      [],
    ])
  })

  it.each([
    [
      'an App that is not installed',
      () => keyOf(github.addApp({ slug: 'other' })),
      /not installed on acme\/app\. Install it/,
    ],
    ['a wrong id', () => ({ 'app-id': '999' }), /GitHub refuses app-id and app-key/],
    [
      'a client secret for a key',
      () => ({ 'app-key': 'abcdef0123456789' }),
      /app-key is no private key/,
    ],
  ])('names the fix for %s', async (_name, inputs, says) => {
    const result = await auto(repo.schedule(), inputs())

    expect(ending(result)).toBe('red failed/bad-input none')
    expect(result.stdout).toMatch(says)
  })

  it('may use it for the shared file alone', async () => {
    github.addRepo('acme/ops', { private: true, files: { [OVERLAY_PATH]: {} } })
    repo.setFile(OVERLAY_PATH, { extends: 'ops' })

    const result = await auto(repo.openIssue().label(READY), { 'app-only-reads': 'true' })

    expect(ending(result)).toBe('green fired/fired ops-issue-loop')
    expect(app.grants).toEqual([{ repos: ['acme/ops'], permissions: { contents: 'read' } }])
  })
})

it('sweeps on one schedule, and reconciles on the other', async () => {
  repo.setFile(OVERLAY_PATH, {
    sweep: { tracker: 'github', strategy: 'one', people: { owner: 'maintainer' } },
  })
  const run = async (cron) =>
    (await auto(repo.schedule(cron), { 'sweep-schedule': '1 2 * * *' })).summary

  expect(await run('1 2 * * *')).toMatch(/sweep/i)
  expect(await run('17 * * * *')).not.toMatch(/sweep/i)
})

it.each([
  [{ limits: { pass_minutes: 40 } }, 12],
  [{ limits: { pass_minutes: 5 } }, 5],
  [{ limits: { pass_minutes: 40 }, router_runs_on: 'mine' }, 40],
])('ends a pass within its runner, with %j', (overlay, minutes) => {
  const config = parseConfig({
    overlay: { path: OVERLAY_PATH, bytes: Buffer.from(JSON.stringify(overlay)) },
  })

  expect(passMinutesOf(withinSlimJob(config))).toBe(minutes)
})

it("carries a run from job to job, with the overlay's variables and Vertex's key", async () => {
  const artifacts = await new TestArtifacts().listen()
  const DB_PASSWORD = 'Plain-value-4-tests'
  const privateKey = 'MIIEvQIBADANBgkqhkiG9w0BAQEFAASC'
  const shop = github.addRepo('acme/shop', {
    realGit: true,
    collaborators: { maintainer: 'write' },
    files: {
      [OVERLAY_PATH]: {
        ...AGENT,
        env: { DB_PASSWORD },
        setup: ['sh', '-c', 'test -z "$GOOGLE_CREDENTIALS$GOOGLE_APPLICATION_CREDENTIALS"'],
      },
    },
  })
  shop.addWorkflow(WORKER, { inputs: ['claim', 'number', 'brief'] })
  // This npm installs an agent that writes what it was given.
  checkOut(
    'agent',
    '#!/bin/sh\necho "$DB_PASSWORD" >db.txt\necho "$GOOGLE_APPLICATION_CREDENTIALS" >"$SEEN"\ngrep -o "MII[A-Za-z0-9]*" "$GOOGLE_APPLICATION_CREDENTIALS" | sed "s/^/key=/"\n',
  )
  checkOut(
    'npm',
    `#!/bin/sh\necho "installs $6$GOOGLE_CREDENTIALS."\nmkdir -p "$4/bin" && cp ${workspace}/agent "$4/bin/claude"\n`,
  )
  for (const name of ['agent', 'npm']) chmodSync(join(workspace, name), 0o755)
  await step(shop.openIssue().label(READY), { mode: 'auto', ...key })
  const [run] = shop.actions.runs
  const event = {
    name: 'workflow_dispatch',
    payload: { ...shop.schedule().payload, inputs: run.inputs },
  }
  function job(name, inputs, more = {}) {
    const env = {
      ...artifacts.env,
      GITHUB_RUN_ID: String(run.id),
      RUNNER_TEMP: join(workspace, name),
      ...more,
    }
    return runAction({ github, event, inputs, env })
  }

  try {
    expect((await job('start', { mode: 'start' })).outputs).toMatchObject({
      work: 'true',
      minutes: '38',
    })
    const SEEN = join(workspace, 'seen')
    const GOOGLE_CREDENTIALS = JSON.stringify({
      private_key: `-----BEGIN\n${privateKey}\n-----END`,
    })
    const { stdout } = await job(
      '2',
      { mode: 'work' },
      { PATH: `${workspace}:${process.env.PATH}`, GOOGLE_CREDENTIALS, SEEN },
    )
    expect(stdout).toMatch(/installs @anthropic-ai\/claude-code@[\d.]+\.\n[^]*key=\*\*\*/)
    expect(stdout).not.toContain(DB_PASSWORD)
    expect(existsSync(readFileSync(SEEN, 'utf8').trim())).toBe(false)
    // A second attempt replaces the artifact of the first.
    for (const _attempt of [1, 2]) await post({ stdout }, artifacts)
    expect(artifacts.names).toEqual(['work'])

    // Paid work is not given up for an outage.
    const finish = () => job('finish', { mode: 'finish', result: 'success', ...key })
    artifacts.isDown = true
    expect((await finish()).exitCode).toBe(1)
    artifacts.isDown = false
    expect(ending(await finish())).toMatch(/^green/)
    expect(shop.fileAt(shop.pulls[0].head.ref, 'db.txt')).toBe(`${DB_PASSWORD}\n`)
  } finally {
    await artifacts.close()
  }
}, 60_000)

describe("the worker's artifacts", () => {
  async function dispatched(overlay) {
    repo.setFile(OVERLAY_PATH, overlay)
    repo.addWorkflow(WORKER, { inputs: ['claim', 'number', 'brief'] })
    await auto(repo.openIssue().label(READY))
    const [run] = repo.actions.runs
    const payload = { ...repo.schedule().payload, inputs: run.inputs }
    return (name, inputs, env) =>
      runAction({
        github,
        event: { name: 'workflow_dispatch', payload },
        inputs,
        env: { GITHUB_RUN_ID: String(run.id), RUNNER_TEMP: join(workspace, name), ...env },
      })
  }

  it("keep a shared file's settings out of the one that lasts a week", async () => {
    github.addRepo('acme/ops', { private: true, files: { [OVERLAY_PATH]: AGENT } })
    const job = await dispatched({ extends: 'ops' })
    const artifacts = await new TestArtifacts().listen()
    try {
      const started = await job(
        'start',
        { mode: 'start', 'app-only-reads': 'true', ...key },
        artifacts.env,
      )
      await post(started, artifacts)
      // With no npm, the job ends before it has anything of its own to leave.
      const work = await job('2', { mode: 'work' }, { ...artifacts.env, PATH: workspace })
      await post(work, artifacts)

      expect(work.stdout).toContain('runner-unavailable')
      expect(artifacts.names).toEqual(['start'])
    } finally {
      await artifacts.close()
    }
  })

  it('fail the job before the agent when none can be stored', async () => {
    const job = await dispatched(AGENT)
    const artifacts = await new TestArtifacts().listen()
    try {
      const started = await job('start', { mode: 'start' }, artifacts.env)
      artifacts.isFull = true

      expect(await post(started, artifacts, 1)).toMatch(/::error::.*storage quota has been hit/)
      const ended = await job('3', { mode: 'finish', result: 'skipped', ...key }, artifacts.env)
      expect(ended.outputs.reason).toBe('run-failed')
    } finally {
      await artifacts.close()
    }
  })

  it("are not needed for a `step` run's end on Enterprise Server, which has none", async () => {
    const job = await dispatched({ loops: { 'ops-issue-loop': { runner: 'step' } } })
    const env = { GITHUB_SERVER_URL: 'https://github.example.com' }
    await job('start', { mode: 'start' }, env)

    const inputs = { mode: 'finish', result: 'blocked', 'result-file': 'result.json', ...key }

    expect((await job('report', inputs, env)).outputs.reason).toBe('blocked')
  })
})

import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { FACTS_PATH, OVERLAY_PATH } from '../../src/config/config.ts'
import { Jobs } from '../stored/jobs.ts'
import { FLEET, granted, ONE, scene, todo, useStage } from '../sweep/stage.ts'
import { runAction } from '../support/run-action.ts'
import { PORT, READY } from '../support/scene.ts'
import { scriptedAgent } from '../support/scripted-agent.ts'
import { addWorker } from '../support/worker.ts'

// The built Action plays the worker's jobs, in a public repo.

const KEY = 'a-secret-of-at-least-32-characters'
let root
let jobs

function useWorker(tracker) {
  useStage(tracker, ONE)
  beforeEach(() => {
    root = mkdtempSync(join(tmpdir(), 'artifact-'))
    jobs = new Jobs(scene, root)
    Object.assign(jobs.env, scene.linear.env)
    scene.repo.useRealGit()
    addWorker(scene)
  })
  afterEach(() => rmSync(root, { recursive: true }))
}

const agent = () => scriptedAgent(['echo rounded > total.txt'], join(root, 'log'))
const given = () => readFileSync(join(root, 'log'), 'utf8')
const lastRun = () => scene.repo.actions.runs.at(-1)
const artifact = () =>
  readdirSync(jobs.workDir)
    .map((name) => readFileSync(join(jobs.workDir, name), 'latin1'))
    .join('\n')

describe('a private shared file', () => {
  useWorker('github')

  /** Each value that has "hush" in it is of no use to the run. */
  function share(loop, overlay = {}) {
    const settings = {
      runner: 'builtin',
      agent: 'agent',
      brief: 'Keep it small.',
      verify: ['true'],
    }
    scene.github.addRepo('acme/ops', { private: true }).setFile(OVERLAY_PATH, {
      routes: [{ event: 'issues.labeled', label: 'ops/hush', loop: 'hush-loop' }],
      runners: { agent: agent(), hush: { type: 'command', argv: ['hush'], pass_env: ['hush'] } },
      loops: {
        [loop]: settings,
        'hush-loop': { runner: 'hush', brief: 'hush' },
        'ops-rework-loop': { ...settings, brief: 'hush' },
      },
      branches: { release: ['hush'] },
      limits: { banned_models: ['hush'] },
      runs_on: 'hush',
      sweep: {
        tracker: 'github',
        strategy: 'fleet',
        people: { owner: 'hush' },
        lanes: { docs: { label: 'exec:words' }, design: { runner: 'hush', profile: 'hush' } },
        excluded_teams: ['hush'],
        friction: 'acme/hush',
      },
    })
    scene.configure({ extends: 'ops', loops: { [loop]: { model: 'haiku' } }, ...overlay })
  }

  async function expectOnlyWhatIsNeeded() {
    await jobs.start(lastRun())
    expect(artifact()).not.toContain('hush')
    expect(await jobs.work(lastRun())).toMatchObject({ reason: 'worked' })
    expect(artifact()).not.toContain('hush')
    expect(given()).toMatch(/model=haiku[^]*Keep it small\.[^]*has to pass: true/)
    await jobs.finish(lastRun())
    expect(scene.repo.pulls).toHaveLength(1)
  }

  it("shows only the run's own settings, for an issue", async () => {
    share('ops-issue-loop')
    await jobs.dispatch(scene.repo.openIssue().label(READY))

    await expectOnlyWhatIsNeeded()
  })

  it("shows only the run's own settings, for a ticket", async () => {
    share('ops-fleet-loop', { sweep: { people: { owner: 'maintainer' }, friction: 'acme/app' } })
    todo({ lane: 'words' })
    await jobs.sweep()

    await expectOnlyWhatIsNeeded()
  })
})

describe('the time limit of the `work` job', () => {
  useWorker('github')

  it('has room for the agent on each line of a port', async () => {
    const { repo } = scene
    scene.configure({
      runners: { agent: { ...agent(), timeout_minutes: 30 } },
      loops: { 'ops-port-loop': { runner: 'builtin', agent: 'agent', max_rounds: 1 } },
    })
    const lines = { live: ['v1', 'v2', 'v3'], primary: 'v3', port_order: 'upward' }
    repo.commit('main', { 'a.txt': 'old\n', [FACTS_PATH]: { version: 1, lines } })
    for (const line of lines.live) repo.commit(line, { 'a.txt': `${line}\n` }, { from: 'main' })
    repo.commit('fix', { 'a.txt': 'new\n' }, { from: 'v1' })
    const pull = repo.openPull({ base: 'v1', head: 'fix' })
    pull.merge('maintainer', 'squash')
    await jobs.dispatch(pull.label(PORT))

    const { minutes } = await jobs.start(lastRun())
    await jobs.work(lastRun())
    expect(given().match(/Conflict in/g)).toHaveLength(2)
    expect(Number(minutes)).toBeGreaterThan(2 * 30)
  })
})

describe("the agent's credential", () => {
  useWorker('github')
  const VALUE = 'MIIEvQIBADANBgkqhkiG9w0BAQEFAASC+/x1'
  const account = {
    type: 'service_account',
    project_id: 'acme-shop',
    private_key: `-----BEGIN PRIVATE KEY-----\n${VALUE}\n-----END PRIVATE KEY-----\n`,
  }
  const GOOGLE_CREDENTIALS = JSON.stringify(account, null, 2)

  async function run(script, env, verify = ['true']) {
    scene.configure({
      runners: { agent: scriptedAgent([script]) },
      loops: { 'ops-issue-loop': { runner: 'builtin', agent: 'agent', max_rounds: 1, verify } },
    })
    Object.assign(jobs.env, env)
    const issue = scene.repo.openIssue()
    await jobs.dispatch(issue.label(READY))
    for (const job of ['start', 'work', 'finish']) await jobs[job](lastRun())
    return issue.comments.map(({ body }) => body).join('\n')
  }

  it.each([
    { CLAUDE_CODE_OAUTH_TOKEN: VALUE },
    { AWS_BEARER_TOKEN_BEDROCK: VALUE },
    { GOOGLE_CREDENTIALS },
  ])('is kept out of what a failed test has printed (%#)', async (env) => {
    const verify = ['sh', '-c', `printenv ${Object.keys(env).join()}; false`]
    const said = await run('echo rounded > total.txt', env, verify)

    expect(said).toContain('***')
    expect(said + artifact()).not.toContain(VALUE)
  })

  it("is refused in a patch where it is Google's key file", async () => {
    const said = await run('printenv GOOGLE_CREDENTIALS > key.json', { GOOGLE_CREDENTIALS })

    expect(said).toContain('It adds a secret')
  })

  it("is not found in a patch that shares only that file's plain lines", async () => {
    await run('printenv GOOGLE_CREDENTIALS | grep -v private > example.json', {
      GOOGLE_CREDENTIALS,
    })

    expect(scene.repo.pulls).toHaveLength(1)
  })
})

describe("another loop's secret, which the job holds too", () => {
  useWorker('github')

  it('is refused in a patch where a shared file names it', async () => {
    scene.github.addRepo('acme/ops', { private: true }).setFile(OVERLAY_PATH, {
      runners: {
        agent: scriptedAgent(['echo "$SENTRY_DSN" > total.txt']),
        other: { ...agent(), pass_env: ['SENTRY_DSN'] },
      },
      loops: {
        'ops-issue-loop': { runner: 'builtin', agent: 'agent' },
        'ops-rework-loop': { runner: 'builtin', agent: 'other' },
      },
    })
    scene.configure({ extends: 'ops' })
    jobs.env.SENTRY_DSN = 'https://0123456789abcdef0123@o1.example.com/42'
    const issue = scene.repo.openIssue()
    await jobs.dispatch(issue.label(READY))
    for (const job of ['start', 'work', 'finish']) await jobs[job](lastRun())

    expect(scene.repo.pulls).toEqual([])
    expect(issue.comments.at(-1).body).toContain('It adds a secret')
  })
})

describe("a Linear ticket's text", () => {
  useWorker('linear')
  beforeEach(() => {
    scene.configureSweep(ONE, {
      runners: { agent: agent() },
      loops: { 'ops-fleet-loop': { runner: 'builtin', agent: 'agent' } },
    })
    granted({ title: 'Round the totals', body: 'Globex is leaving.' })
  })
  const useKey = (key) => Object.assign(jobs.env, { LOOP_ROUTER_ARTIFACT_KEY: key })

  it('reaches the agent, and cannot be read in the artifact', async () => {
    useKey(KEY)
    await jobs.sweep()
    await jobs.start(lastRun())
    expect(artifact()).not.toMatch(/Globex|Round the totals/)

    await jobs.work(lastRun())
    expect([given(), artifact()]).toEqual([
      expect.stringContaining('Globex is leaving.'),
      expect.not.stringContaining('Globex'),
    ])
    expect(await jobs.finish(lastRun())).toMatchObject({ reason: 'pull-opened' })
  })

  it.each([
    ['', 'is not set'],
    ['short', 'has fewer than 32 characters'],
  ])('is not claimed with the key %j, and starts once that is set', async (key, says) => {
    const sweep = (LOOP_ROUTER_ARTIFACT_KEY) =>
      scene.sweep({}, { env: { ...scene.setup.env, LOOP_ROUTER_ARTIFACT_KEY } })

    expect((await sweep(key)).tickets).toMatchObject([
      {
        reason: 'runner-misconfigured',
        message: expect.stringContaining(says),
        next: expect.stringContaining('gh secret set LOOP_ROUTER_ARTIFACT_KEY'),
      },
    ])
    expect([scene.repo.actions.runs, scene.board.writes]).toEqual([[], []])
    expect((await sweep(KEY)).tickets).toMatchObject([{ reason: 'fired' }])
  })

  it('is not left by a `start` job that lacks the key', async () => {
    useKey(KEY)
    await jobs.sweep()
    useKey('')

    expect(await jobs.start(lastRun())).toMatchObject({
      reason: 'runner-misconfigured',
      work: 'false',
    })
    expect(readdirSync(root)).toEqual([])
  })

  it('starts no agent in a `work` job that has another key', async () => {
    useKey(KEY)
    await jobs.sweep()
    await jobs.start(lastRun())
    useKey(`${KEY}!`)

    expect(await jobs.work(lastRun())).toMatchObject({ outcome: 'failed' })
    expect(readdirSync(root)).toEqual(['work'])
  })
})

describe.each(['github', 'linear'])("a job's log and summary, for tickets on %s", (tracker) => {
  useWorker(tracker)
  const SECRET_WORDS = { title: 'Keep Globex', body: 'Depends on: a word with Initech' }

  async function shownBy(inputs) {
    const { stdout, summary } = await runAction({
      github: scene.github,
      event: scene.repo.schedule(),
      inputs: { 'fire-url': scene.endpoint.fireUrl, 'fire-token': scene.endpoint.token, ...inputs },
      env: { ...jobs.clockEnv(), ...jobs.env },
    })
    return stdout + summary
  }
  function expectShown(text, words) {
    expect(text).toContain('dependency-unreadable')
    const found = ['Globex', 'Initech'].filter((word) => new RegExp(word, 'i').test(text))
    expect(found).toEqual(tracker === 'github' ? words : [])
  }

  it('have their words in a sweep only if they are public too', async () => {
    granted(SECRET_WORDS)

    expectShown(await shownBy({ mode: 'sweep' }), ['Globex', 'Initech'])
  })

  it.each(['finish', 'reconcile'])('have them in %s only if they are public too', async (mode) => {
    scene.configureSweep(FLEET)
    const [first, next] = [todo(), todo()]
    await scene.sweep()
    next.editBody(SECRET_WORDS.body)
    scene.clock.advance(20 * 60_000)
    first.moveTo('in_review')
    const ended = { ticket: first.name, claim: scene.runs[0].claim, result: 'done' }

    expectShown(await shownBy({ mode, ...(mode === 'finish' && ended) }), ['Initech'])
  })
})

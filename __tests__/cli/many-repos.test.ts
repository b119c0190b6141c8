import { readFileSync } from 'node:fs'
import { OVERLAY_PATH } from '../../src/config/config.ts'
import { HOUR_MS } from '../../src/core/time.ts'
import { WORKFLOW_PATHS } from '../../src/setup/init/workflows/project.ts'
import { sweep } from '../../src/sweep/sweep.ts'
import { rule } from '../config/files.ts'
import { ACTION, hostAction } from '../init/checkout.ts'
import { settingsOf } from '../support/github/state/settings.ts'
import { READY } from '../support/scene.ts'
import { scene, useScene } from '../support/use-scene.ts'
import { runCli } from './run-cli.ts'

useScene()

const BRANCH = 'loop-router/init'
const collaborators = { admin: 'admin', maintainer: 'write' }
const addRepo = (name, options) =>
  scene.github.addRepo(`acme/${name}`, { collaborators, ...options })

async function cli(argv, { token = { kind: 'user', login: 'admin' }, ...options } = {}) {
  const { url } = await scene.github.listen()
  const { fireUrl, token: fireToken } = scene.endpoint
  const env = {
    GITHUB_API_URL: url,
    GITHUB_TOKEN: scene.github.addToken(token),
    LOOP_DISPATCH_FIRE_URL: fireUrl,
    LOOP_DISPATCH_TOKEN: fireToken,
  }
  return runCli(argv, { env, clock: scene.clock, ...options })
}
const json = async (argv, options) => JSON.parse((await cli(`${argv} --json`, options)).stdout)
const inRepo = (repo) => ({ repo: repo.fullName, token: scene.github.addToken() })

async function run(repo, usd) {
  const issue = repo.openIssue()
  await scene.deliver(issue.label(READY), inRepo(repo))
  if (usd) await scene.finish({ number: issue.number, result: 'done', cost: { usd } }, inRepo(repo))
  return issue
}

describe('status', () => {
  it('takes patterns and lists, shows progress, goes on past a failure, and adds up', async () => {
    await run(addRepo('web-a'), 1.5)
    await run(addRepo('web-b'), 0.25)
    await run(scene.repo)
    addRepo('web-broken', { files: { [OVERLAY_PATH]: '{' } })
    addRepo('web-old', { archived: true })
    addRepo('web-new')

    const { code, stdout, stderr } = await cli('status acme/WEB-*,acme/app acme/web-a nobody/*')

    expect(code).toBe(1)
    expect(stderr.split('\n').at(-2)).toBe('5 of 5: acme/app')
    expect(stdout).toMatch(/nobody\/\* could not be read[^]*acme\/web-broken could not be read/)
    expect(stdout).toMatch(/perhaps not set up: 1\n +acme\/web-new\n/)
    expect(stdout).toMatch(
      /acme, 4 of 5 repos: 1 running, 0 waiting.*\n +Runs in the last hour: 3. Cost in 24 hours: \$1.75 reported/,
    )
  })

  it('stops at the rate limit, and says when to go on', async () => {
    for (let index = 0; index < 12; index++) addRepo(`r${index}`)
    scene.github.rateLimit.remaining = 3

    const { code, stdout } = await cli('status acme/r*')

    expect(code).toBe(1)
    expect(stdout).toMatch(/acme\/r9 could not be read\n.*\n +Run this again after 10:01 UTC/)
    expect(scene.github.requests.filter(({ path }) => path.includes('/r9'))).toEqual([])
  })

  it('reads every page of an owner, and a shared file once', async () => {
    addRepo('ops', { files: { [OVERLAY_PATH]: {} } })
    for (let index = 0; index < 101; index++)
      addRepo(`r${index}`, { files: { [OVERLAY_PATH]: { extends: 'ops' } } })

    const { owners } = await json('status acme/r*')

    expect(owners).toMatchObject([{ owner: 'acme', repos: 101, usd: null }])
    expect(scene.github.requests).toHaveLength(2 + 1 + 101 * 3)
  })

  it('takes five requests for an idle repo with a past of runs and sweeps', async () => {
    scene.configure({ sweep: { tracker: 'github', strategy: 'one', people: { owner: 'admin' } } })
    for (let day = 0; day < 6; day++) {
      ;(await run(scene.repo, 1)).close()
      const ticket = scene.repo.openIssue()
      ticket.label('auto')
      await sweep(await scene.context(), {})
      ticket.close()
      await scene.hours(3)
    }
    await sweep(await scene.context(), {})
    await scene.hours(2)
    const before = scene.github.requests.length

    expect(await json('status acme/app')).toMatchObject({
      repos: [{ items: [], budget: { used: 0 } }],
    })
    expect([scene.endpoint.fires.length, scene.github.requests.length - before]).toEqual([12, 5])
  })

  it('counts a run that reconcile has settled within the hour', async () => {
    ;(await run(scene.repo, 1)).close()
    scene.clock.advance(HOUR_MS / 2)
    await scene.reconcile()

    expect(await json('status acme/app')).toMatchObject({ repos: [{ budget: { used: 1 } }] })
  })
})

it('reconciles each repo that is set up, and one that is not only by name', async () => {
  const [known, stranger] = [addRepo('known'), addRepo('stranger')]
  addRepo('broken', { files: { [OVERLAY_PATH]: '{' } })
  await scene.reconcile(inRepo(known))
  for (const repo of [known, stranger]) repo.openIssue().label(READY)

  const { code, stdout } = await cli('reconcile acme/*')

  expect(code).toBe(1)
  expect(stdout).toMatch(/acme\/broken could not[^]*acme\/stranger was skipped/)
  expect(scene.endpoint.fires.map(({ text }) => text.split(' ')[1])).toEqual(['repo=acme/known'])
  expect(stranger.git.refs('refs/loop-router/')).toEqual([])
  expect(
    (await json('reconcile acme/k* acme/stranger')).repos.map(({ skipped }) => skipped),
  ).toEqual([undefined, undefined])
})

it('has the doctor give each fault once', async () => {
  for (let index = 0; index < 9; index++) addRepo(`r${index}`)

  const { code, stdout } = await cli('doctor acme/*')

  expect(code).toBe(1)
  expect(stdout).toContain('10 repos: 1 problem, in 10 of them.')
  expect(stdout.match(/No workflow on main/g)).toHaveLength(1)
  expect(stdout).not.toMatch(/configuration is valid/)
})

describe('init --pr', () => {
  const INIT = `init --pr --action ${ACTION}`
  const results = async (argv, options) =>
    (await json(argv, options)).repos.map((one) => one.result ?? one.error.message)
  const SHARED = { loops: { 'ops-issue-loop': { runner: 'routine' } } }

  it('opens one pull request in each repo, and is safe to repeat', async () => {
    const repos = [addRepo('r1'), addRepo('r2')]
    addRepo('r0', { files: { [OVERLAY_PATH]: '{' } })

    expect(await results(`${INIT} acme/r*`)).toEqual([
      expect.stringContaining('ops-routing.json:1:2'),
      'opened',
      'opened',
    ])
    for (const repo of repos) {
      expect(repo.pulls).toMatchObject([
        {
          title: 'Set up loop-router',
          body: expect.stringContaining(
            `gh secret set LOOP_ROUTER_APP_KEY --repo ${repo.fullName}`,
          ),
        },
      ])
      expect(repo.fileAt(BRANCH, WORKFLOW_PATHS.label)).toContain(`uses: ${ACTION}`)
      expect(repo.fileAt('main', OVERLAY_PATH)).toBeUndefined()
      expect(repo.labels.map(({ name }) => name)).toContain('ops/auto-merge')
    }

    const writes = scene.github.writes.length
    expect(await results('init --pr acme/r1 acme/r2')).toEqual(['open', 'open'])
    repos[0].pulls[0].merge('admin')
    expect(await results('init --pr acme/r1')).toEqual(['current'])
    expect(scene.github.writes).toHaveLength(writes)
  })

  it('says which repos lack a secret, even if their files are up to date', async () => {
    const repos = ['r1', 'r2', 'r3', 'r4'].map((name) => addRepo(name))
    await cli(`${INIT} acme/r*`)
    for (const repo of repos) repo.pulls[0].merge('admin')
    const variables = { LOOP_ROUTER_APP_ID: '1' }
    const secrets = ['LOOP_ROUTER_APP_KEY']
    Object.assign(settingsOf(repos[2]), { variables, secrets })
    Object.assign(settingsOf(repos[3]), { variables, secrets: [...secrets, 'ANTHROPIC_API_KEY'] })
    const said = async (...given) => (await cli(...given)).stdout.replaceAll(/\s+/g, ' ')

    expect(await said('init --pr acme/r*')).toMatch(
      /not work without \w+_ID, \w+_KEY and ANTHROPIC_API_KEY acme\/r1, acme\/r2 Run this again.*doctor.*not work without ANTHROPIC_API_KEY acme\/r3 Run/,
    )
    expect(await said('init --pr acme/r4')).toBe(' up to date acme/r4 ')
    expect(await said('init --pr acme/r4', { token: { kind: 'user' } })).toMatch(
      /Not checked for \w+_ID.*acme\/r4.*admin rights/,
    )
  })

  it("upgrades through the open pull request, keeping a person's commit and the base's news", async () => {
    await cli(`${INIT} --runner routine --owner ada acme/app`)
    const overlay = JSON.parse(scene.repo.fileAt(BRANCH, OVERLAY_PATH))
    scene.repo.setFile(OVERLAY_PATH, { ...overlay, sweep: undefined, routes: [rule()] }, BRANCH)
    scene.repo.setFile('.github/workflows/ci.yml', 'name: Tests\non: pull_request\njobs: {}')

    expect(await results('init --pr --action acme/loop-router@v2 acme/app')).toEqual(['updated'])

    expect(scene.repo.pulls).toHaveLength(1)
    expect(scene.repo.fileAt(BRANCH, WORKFLOW_PATHS.label)).toMatch(/needs-ai[^]*loop-router@v2/)
    expect(scene.repo.fileAt(BRANCH, WORKFLOW_PATHS.label)).toContain('workflows: [Tests,')
    expect(scene.repo.fileAt(BRANCH, WORKFLOW_PATHS.daily)).toBeUndefined()
  })

  describe("at GitHub's limits on writes", () => {
    const ROUTINE = `${INIT} --runner routine acme/r*`
    const addRepos = (count) => Array.from({ length: count }, (_, index) => addRepo(`r${index}`))
    const expectSetUp = (repos) => {
      expect(repos.map(({ pulls }) => pulls.map(({ commits }) => commits.length))).toEqual(
        repos.map(() => [1]),
      )
      expect(new Set(repos.map(({ labels }) => labels.length)).size).toBe(1)
    }

    it('slows down before it is told to', async () => {
      scene.github.writeLimit.isOn = true
      const repos = addRepos(12)

      expect((await cli(ROUTINE)).code).toBe(0)

      expectSetUp(repos)
      expect(scene.github.writes.length).toBeGreaterThan(80)
      expect(scene.github.writeLimit.refused).toBe(0)
    })

    it.each([7, 10, 13])('waits as long as it is told to after %d writes', async (perHour) => {
      Object.assign(scene.github.writeLimit, { isOn: true, perHour })
      const repos = addRepos(3)

      const { code, stderr } = await cli(ROUTINE)

      expect(code).toBe(0)
      expectSetUp(repos)
      expect(stderr).toContain("Waiting for GitHub's rate limit until 10:00 UTC.")
      expect(scene.github.writeLimit).toMatchObject({ unheeded: 0 })
    })

    it('gives up if waiting does not help, says when to go on, and then finishes', async () => {
      const repos = addRepos(3)
      Object.assign(scene.github.writeLimit, { isOn: true, perHour: 1 })

      const { code, stdout } = await cli(ROUTINE)

      expect(code).toBe(1)
      expect(stdout).toMatch(
        /acme\/r0 and 2 more were not set up\n.*rate limit.*\n.*again after 13:00 UTC/,
      )
      expect(scene.github.writes).toHaveLength(8)
      scene.github.writeLimit.perHour = 500
      scene.clock.advance(HOUR_MS)
      expect((await cli(ROUTINE)).code).toBe(0)
      expectSetUp(repos)
    })
  })

  it('starts afresh after its last pull request was squashed', async () => {
    await cli(`${INIT} --runner routine acme/app`)
    scene.repo.pulls[0].merge('admin', 'squash')

    expect(await results('init --pr --action acme/loop-router@v2 acme/app')).toEqual(['opened'])
    expect(scene.repo.pulls[1].commits).toHaveLength(1)
  })

  it.each([/git\/trees$/, /git\/refs$/, /pulls$/])(
    'gives one pull request after a lost reply to %s',
    async (path) => {
      scene.github.inject({ method: 'POST', path, drop: 'after' })
      await cli(`${INIT} --runner routine acme/app`)
      await cli(`${INIT} --runner routine acme/app`)

      expect(scene.repo.pulls.map(({ commits }) => commits.length)).toEqual([1])
    },
  )

  it.each([
    ['a dry run', `${INIT} --runner routine --dry-run acme/app`, 0, /would open +acme\/app/],
    ['no Action', 'init --pr --runner routine acme/app', 2, /--action is missing/],
    ['other repos without --pr', 'init --runner routine acme/app', 2, /Add --pr/],
  ])('writes nothing for %s', async (_name, argv, code, says) => {
    const result = await cli(argv)

    expect([result.code, result.stdout + result.stderr, scene.github.writes]).toEqual([
      code,
      expect.stringMatching(says),
      [],
    ])
  })

  it('names the scope that a token lacks for workflows', async () => {
    const permissions = { contents: 'write', issues: 'write', pull_requests: 'write' }
    const { code, stdout } = await cli(`${INIT} --runner routine acme/app`, {
      token: { kind: 'user', login: 'admin', permissions },
    })

    expect([code, stdout.replaceAll(/\s+/g, ' ')]).toEqual([
      1,
      expect.stringContaining('gh auth refresh -s workflow'),
    ])
  })

  it('gives a fault of the shared file once, with every loop that lacks a runner', async () => {
    addRepo('ops', { files: { 'routing.json': {} } })
    addRepo('web')

    const { stdout } = await cli(`${INIT} --extends ops:routing.json acme/*`)

    expect(stdout.match(/not set up/g)).toHaveLength(1)
    expect(stdout.replaceAll(/\s+/g, ' ')).toMatch(
      /and 1 more were not set up.*shared file.*ops-issue-loop, .*ops-port-loop.*"builtin"/,
    )
  })

  it('rolls out the shared file of the manual, and the doctor skips the same repos', async () => {
    const [, shared] = /```json\n([^]*?)```/.exec(readFileSync('docs/many-repos.md', 'utf8'))
    hostAction(scene.github)
    addRepo('ops', { private: false, files: { 'routing.json': shared } })
    const checked = async (names) => (await json(`doctor ${names}`)).repos.map(({ repo }) => repo)

    const { repos } = await json(`${INIT} --extends ops:routing.json acme/*`)
    scene.repo.pulls[0].merge('admin')

    expect(repos.map(({ result }) => result)).toEqual(['opened', 'skipped', 'skipped'])
    expect(JSON.stringify(repos)).not.toContain('lets claude edit')
    expect(await checked('acme/*')).toEqual(['acme/app'])
    expect(await checked('acme/* acme/ops')).toEqual(['acme/app', 'acme/ops'])
  })

  it('makes repos extend a shared file, and the doctor says which new rule needs more', async () => {
    hostAction(scene.github)
    const ops = addRepo('ops', { private: false, files: { [OVERLAY_PATH]: SHARED } })
    expect(await results(`${INIT} --runner routine --extends ops acme/app acme/ops`)).toEqual([
      'opened',
      'opened',
    ])
    scene.repo.pulls[0].merge('admin')
    const faults = async () =>
      (await json('doctor acme/app')).repos[0].findings
        .filter(
          ({ check, status, evidence }) =>
            status !== 'ok' && /rules|shared|permissions|would now/.test(check + evidence),
        )
        .map(({ evidence, fix }) => `${evidence} ${fix}`)

    const onPulls = rule({ event: 'pull_request.labeled', label: 'OPS/review', loop: 'review' })
    ops.setFile(OVERLAY_PATH, { ...SHARED, routes: [rule({ label: 'ops/docs' }), onPulls] })
    expect(await faults()).toEqual([])

    ops.setFile(OVERLAY_PATH, { ...SHARED, routes: [rule({ label: 'docs' })] })
    expect(await faults()).toEqual([
      expect.stringMatching(/"docs" can never reach.*label filter.*Run `loop-router init`/),
    ])

    // An editor's byte order mark is no edit, so `init` can mend that.
    const path = '.github/workflows/loop-router.yml'
    scene.repo.setFile(path, `\uFEFF${scene.repo.fileAt('main', path)}`)
    const { repos } = await json(`${INIT} acme/app`)
    expect(repos[0].files).toContainEqual({ path, change: 'updated' })
  })

  it("leaves the Action's repo and the shared file's out of a pattern, also on an upgrade", async () => {
    const action = hostAction(scene.github)
    const ops = addRepo('a-ops', { private: false, files: { [OVERLAY_PATH]: SHARED } })

    const { code, stdout } = await cli(`${INIT} --runner routine --extends a-ops acme/*`)
    expect([code, scene.repo.pulls.length]).toEqual([0, 1])
    expect(stdout).toMatch(/skipped +acme\/a-ops, which holds a shared file/)
    expect(stdout).toMatch(/skipped +acme\/loop-router, which holds the Action/)

    scene.repo.pulls[0].merge('admin')
    expect((await results('init --pr acme/*')).sort()).toEqual(['current', 'skipped', 'skipped'])
    expect([action, ops].flatMap(({ pulls, labels }) => [...pulls, ...labels])).toEqual([])

    await cli(`${INIT} --runner routine acme/* acme/a-ops`)
    expect([action.pulls.length, ops.pulls.length]).toEqual([0, 1])
  })

  it("sets up Codex with `npm ci` where the repo has npm's lock file", async () => {
    scene.repo.setFile('package-lock.json', ' '.repeat(2 * 1024 * 1024))
    await cli(`${INIT} --runner codex acme/app`)

    const { setup } = JSON.parse(scene.repo.fileAt(BRANCH, OVERLAY_PATH))
    expect(setup).toEqual(['npm', 'ci'])
  })

  it("starts nothing on the label `auto` with the starter's sweep", async () => {
    const [old, granted] = ['auto', 'ops/sweep'].map((label) => {
      const issue = scene.repo.openIssue()
      issue.label(label)
      return issue
    })
    await cli(`${INIT} --owner admin --runner routine acme/app`)
    scene.repo.pulls[0].merge('admin')

    for (let day = 0; day < 2; day++) {
      await sweep(await scene.context(), {})
      if (day === 0) granted.close()
      await scene.hours(24)
    }

    expect(scene.endpoint.fires.map(({ text }) => /number=(\d+)/.exec(text)[1])).toEqual([
      String(granted.number),
    ])
    expect(old.comments).toEqual([])
  })

  it('gives each job a token for a private shared file, and the doctor misses it', async () => {
    addRepo('ops', { private: true, files: { [OVERLAY_PATH]: SHARED } })
    await cli(`${INIT} --runner routine --extends ops acme/app`)
    scene.repo.pulls[0].merge('admin')
    const findings = async () =>
      (await json('doctor acme/app')).repos[0].findings.filter(({ check }) => check === 'shared')
    expect(await findings()).toMatchObject([{ status: 'ok' }])

    const text = scene.repo.fileAt('main', WORKFLOW_PATHS.label)
    scene.repo.setFile(WORKFLOW_PATHS.label, text.replace(/ +app-key.*\n/, ''))
    expect(await findings()).toMatchObject([
      { status: 'problem', evidence: expect.stringContaining('job route') },
    ])
  })
})

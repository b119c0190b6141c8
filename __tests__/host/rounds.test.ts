import { OVERLAY_PATH } from '../../src/config/config.ts'
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../src/core/time.ts'
import { explainSubject } from '../../src/app/explain.ts'
import { doctor } from '../../src/setup/doctor/doctor.ts'
import { appOf, TestHost } from '../support/host.ts'
import { MERGE, READY } from '../support/scene.ts'
import { scene, useScene } from '../support/use-scene.ts'

useScene()

const SWEEP = { tracker: 'github', strategy: 'one', people: { owner: 'maintainer' } }

/** Beside the scene's own. */
function addRepos(count, overlay = {}) {
  const options = { collaborators: { maintainer: 'write' }, files: { [OVERLAY_PATH]: overlay } }
  const name = (index) => `acme/a-${String(index).padStart(3, '0')}`
  return Array.from({ length: count }, (_, index) => scene.github.addRepo(name(index), options))
}

async function settledHost(options) {
  const host = new TestHost(scene, options)
  scene.clock.advance(2 * HOUR_MS)
  await host.pass()
  return host
}

/** What the round after a pause costs, and which repos it visits. */
async function round(host, afterMs = HOUR_MS) {
  const { requests } = scene.github
  scene.clock.advance(afterMs)
  const from = requests.length
  const lines = await host.pass()
  const sent = requests.slice(from)
  return {
    lines,
    requests: sent.length,
    writes: sent.filter(({ method, path }) => method !== 'GET' && path.startsWith('/repos/')),
    visited: lines.flatMap(({ reason, repo }) => (reason === 'pass-complete' ? repo : [])),
  }
}

const fired = () => scene.endpoint.fires.map(({ text }) => /acme\/[\w-]+/.exec(text)?.[0])

/** GitHub does not promise that a label moves `updatedAt`. */
function labelUnseen(issue) {
  const { updatedAt } = issue
  const event = issue.label(READY)
  issue.updatedAt = updatedAt
  return event
}

describe('an idle repo', () => {
  it('costs under a request an hour, and gets no daily record, after a restart too', async () => {
    for (const repo of addRepos(23)) repo.openIssue({ labels: ['bug'] })
    const host = await settledHost()

    const rounds = [await round(host), await round(host, DAY_MS), await round(new TestHost(scene))]

    for (const { requests, writes, visited } of rounds) {
      expect([writes, visited.length]).toEqual([[], 1])
      expect(requests).toBeLessThanOrEqual(24)
    }
  })

  it.each([
    ['goes on', (host) => host],
    ['has restarted', () => new TestHost(scene)],
  ])('starts a lost label at the next round of a host that %s', async (_how, next) => {
    const repos = addRepos(5)
    const issues = repos.map((repo) => repo.openIssue())
    const host = await settledHost()
    for (const issue of issues) issue.label(READY)

    await round(next(host))

    expect(fired().toSorted((a, b) => a.localeCompare(b))).toEqual(
      repos.map(({ fullName }) => fullName),
    )
  })

  it('is visited for a label on a pull request that is not its newest', async () => {
    const pulls = addRepos(3).map((repo) => [repo.openPull(), repo.openPull()][0])
    const host = await settledHost()
    for (const pull of pulls) pull.label(MERGE)

    expect((await round(host)).visited).toHaveLength(4)
  })

  it('is not visited for a push of code', async () => {
    const repos = addRepos(3)
    const host = await settledHost()
    for (const repo of repos) repo.setFile('code.js', 'new')

    expect((await round(host)).visited).toHaveLength(1)
  })

  it('starts a label from the same second as the change that the last scan saw', async () => {
    const issues = addRepos(3).map((repo) => repo.openIssue())
    const host = new TestHost(scene)
    await host.pass()
    for (const issue of issues) issue.label(READY)

    await round(host)

    expect(fired()).toHaveLength(3)
  })

  it.each([
    ['goes on', (host) => host],
    ['restarts every hour', () => new TestHost(scene)],
  ])('gets a spot check in its turn from a host that %s', async (_how, next) => {
    const repos = addRepos(4)
    const host = await settledHost()
    const issues = repos.map((repo) => repo.openIssue())
    await round(host)
    const visited = []
    for (const _ of [1, 2, 3, 4, 5]) visited.push(...(await round(next(host))).visited)
    expect(new Set(visited).size).toBe(5)

    labelUnseen(issues[2])
    for (const _ of [1, 2, 3, 4, 5]) await round(next(host))
    expect(fired()).toEqual(['acme/a-002'])
  })

  it('is visited after an event that failed, though its scan shows no change', async () => {
    const repos = addRepos(3)
    const host = await settledHost()
    const issues = repos.map((repo) => repo.openIssue())
    await round(host)
    const mend = scene.github.inject({ status: 500, times: Infinity })
    await host.deliver(...issues.map(labelUnseen))
    mend()

    await round(host)

    expect(fired()).toHaveLength(3)
  })

  it('is visited when its overlay or its shared file changes', async () => {
    const routes = [{ event: 'issues.labeled', label: 'ops/docs', loop: 'docs' }]
    const repos = addRepos(4, { extends: 'app' })
    scene.configure({})
    const host = await settledHost()
    for (const repo of repos) repo.openIssue().label('ops/docs')
    await round(host)

    for (const repo of repos.slice(2)) repo.setFile(OVERLAY_PATH, { extends: 'app', routes })
    await round(host)
    expect(fired()).toHaveLength(2)

    scene.configure({ routes })
    await round(host)
    expect(fired()).toHaveLength(4)
  })

  it("is visited again if its pass could not ask for the shared file's pushes", async () => {
    const repos = addRepos(3, { extends: 'app' })
    scene.configure({})
    let isDown = false
    const count = () => (isDown ? Promise.reject(new Error('Overloaded.')) : Promise.resolve(0))
    const host = await settledHost({ pushes: { count } })
    for (const repo of repos) repo.openIssue().label(READY)
    isDown = true
    await round(host)
    isDown = false

    await round(host)

    expect(fired()).toHaveLength(3)
  })

  it('is visited when a job has announced a record that no subject shows', async () => {
    const repos = addRepos(3)
    const host = await settledHost()
    for (const { git } of repos) {
      git.setRef(`refs/loop-router/v1/changed/7/${scene.clock.now()}`, git.commit('main'))
    }

    expect((await round(host)).visited).toHaveLength(4)
  })

  it('costs no request for its CI after a restart, and still hears that of a new label', async () => {
    const repos = addRepos(3, { loops: { 'ops-merge-loop': { runner: 'builtin' } } })
    await settledHost()
    const host = new TestHost(scene)
    await round(host)
    const before = scene.github.requests.length

    await host.deliver(...repos.map(({ ci }) => ci.run('main').webhook))
    expect(scene.github.requests).toHaveLength(before)

    const pull = repos[0].openPull()
    const run = repos[0].ci.run(pull.head.sha, { jobs: { test: 'in_progress' } })
    scene.clock.advance(MINUTE_MS)
    await host.deliver(pull.label(MERGE))
    await host.deliver(run.finish('success'))
    expect(pull.merged).toBeDefined()
  })

  it('gets a new journal when its own was wiped', async () => {
    const repos = addRepos(3)
    const host = await settledHost()
    await round(host)
    for (const { git } of repos) {
      for (const { name } of git.refs('refs/loop-router/')) git.deleteRef(name)
    }

    await round(host)

    expect(repos.filter(({ git }) => git.ref('refs/loop-router/v1/origin/1'))).toHaveLength(3)
  })

  it("is told of the host's pause", async () => {
    const repos = addRepos(3)
    await settledHost()

    await round(new TestHost(scene, { env: { LOOP_ROUTER_PAUSED: 'true' } }))

    for (const { git } of repos)
      expect(git.refs('refs/loop-router/v1/budget-pause')).toHaveLength(1)
  })

  it('is visited for its sweep, and not in between', async () => {
    const repos = addRepos(3, { sweep: SWEEP })
    const host = await settledHost()
    await round(host)

    expect((await round(host)).visited).toHaveLength(1)
    for (const next of [host, new TestHost(scene)]) {
      await round(next, DAY_MS)
      const today = `refs/loop-router/v1/host-sweep/${Math.floor(scene.clock.now() / DAY_MS)}`
      expect(repos.filter(({ git }) => git.ref(today))).toHaveLength(3)
    }
  })

  it('is left alone while it has no commit', async () => {
    for (const repo of addRepos(2)) repo.git.deleteRef('refs/heads/main')

    expect((await round(new TestHost(scene))).lines).toMatchObject([{ repo: 'acme/app' }])
  })

  it('has no dead host to `doctor` and `explain`, until a change has waited a day', async () => {
    scene.configure({})
    const issue = scene.repo.openIssue()
    await settledHost()
    scene.clock.advance(30 * DAY_MS)
    issue.label(READY)
    async function diagnoses() {
      const token = scene.github.addToken({ kind: 'user', login: 'admin' })
      const context = await scene.context({ token })
      const { findings } = await doctor(context, { probe: false })
      const { decisions } = await explainSubject(context, issue.number)
      return [findings.find(({ check }) => check === 'host').status, decisions[0].next]
    }

    expect(await diagnoses()).toEqual(['not-checked', expect.stringContaining('next reconcile')])
    scene.clock.advance(DAY_MS + HOUR_MS)
    expect(await diagnoses()).toEqual(['problem', expect.stringContaining('that the host runs')])
  })
})

it.each([
  ['goes on', (host) => host],
  ['restarts', () => new TestHost(scene)],
])('returns to CI that has ended unheard, and then rests, if the host %s', async (_how, next) => {
  const repos = addRepos(3, { loops: { 'ops-merge-loop': { runner: 'builtin' } } })
  const host = await settledHost()
  const pulls = repos.map((repo) => repo.openPull())
  const runs = pulls.map(({ repo, head }) =>
    repo.ci.run(head.sha, { jobs: { test: 'in_progress' } }),
  )
  scene.clock.advance(MINUTE_MS)
  for (const pull of pulls) pull.label(MERGE)
  for (const _ of [1, 2]) await round(next(host), 20 * MINUTE_MS)

  for (const run of runs) run.finish('success')
  await round(next(host), 10 * MINUTE_MS)
  expect(pulls.filter(({ merged }) => merged)).toHaveLength(3)

  for (const _ of [1, 2]) await round(next(host))
  expect((await round(next(host))).visited).toHaveLength(1)
})

it('returns to a run when its lease ends, though the passes before had no news', async () => {
  const repos = addRepos(5, { loops: { 'ops-issue-loop': { lease_minutes: 300 } } })
  const host = await settledHost()
  const issues = repos.map((repo) => repo.openIssue())
  await host.deliver(...issues.map((issue) => issue.label(READY)))

  for (const afterMs of [HOUR_MS, HOUR_MS, 4 * HOUR_MS]) await round(host, afterMs)

  expect(issues.map(({ comments }) => comments.length)).toEqual([1, 1, 1, 1, 1])
})

describe('a scan', () => {
  it('goes on after a rate limit in the middle of a page', async () => {
    const host = new TestHost(scene)
    host.startTimer()
    scene.github.graphqlRateLimit.remaining = 0
    expect(await host.pass()).toMatchObject([{ level: 'warn' }])
    scene.clock.advance(MINUTE_MS)

    await scene.clock.pass(HOUR_MS)
    await host.drain()

    expect(host.lines.at(-1)).toMatchObject({ reason: 'pass-complete' })
  })

  it('asks for fewer repos at a time when its query is too large', async () => {
    addRepos(12)
    const host = await settledHost()
    scene.github.queryBudget = { objects: 60, status: 200 }

    const { lines } = await round(host)

    expect(lines).toMatchObject([{ reason: 'pass-complete' }])
  })

  it('takes every repo as changed when its query fails, and says so', async () => {
    addRepos(3)
    const host = await settledHost()
    scene.github.inject({ path: '/graphql', status: 500, times: 3 })

    const { lines, visited } = await round(host)

    expect([lines[0].level, visited.length]).toEqual(['warn', 4])
  })

  it('takes every repo as changed for an App that may not read pull requests', async () => {
    scene.github.addApp({ permissions: { contents: 'write', issues: 'write' } }).install('acme')
    addRepos(2)

    expect((await round(await settledHost())).visited).toHaveLength(3)
  })

  it('remembers idle repos itself where a query shows no marks', async () => {
    for (const repo of addRepos(3)) repo.git.hidesCustomRefs = true

    expect(await round(await settledHost())).toMatchObject({ writes: [], visited: { length: 1 } })
  })

  it('has a token that cannot write', async () => {
    await settledHost()

    const wide = appOf(scene).grants.filter(({ repos }) => !repos)
    expect(new Set(wide.flatMap((one) => Object.values(one.permissions)))).toEqual(
      new Set(['read']),
    )
  })

  it("goes on from its page when the hour's requests have run out", async () => {
    const file = { repos: { 'acme/a-100': {} } }
    addRepos(101)
    const host = new TestHost(scene, { file })
    host.startTimer()
    scene.github.rateLimit.remaining = 1
    expect(await host.pass()).toMatchObject([
      { level: 'warn', message: expect.stringContaining('scan waits') },
    ])

    await scene.clock.pass(HOUR_MS)
    await host.drain()

    const lists = scene.github.requests.filter(({ path }) => path === '/installation/repositories')
    expect(lists.map(({ query }) => query.get('page')).slice(0, 2)).toEqual(['1', '2'])
    expect(host.lines.at(-1)).toMatchObject({ repo: 'acme/a-100', reason: 'pass-complete' })
  })
})

describe('with too few requests for all', () => {
  beforeEach(() => void (scene.github.rateLimit.limit = 300))

  it('gives every repo its turn, keeps requests for events, and warns', async () => {
    // Each is unsettled for good, as it waits for CI.
    const repos = addRepos(12, { loops: { 'ops-merge-loop': { runner: 'builtin' } } })
    for (const repo of repos) {
      const pull = repo.openPull()
      repo.ci.run(pull.head.sha, { jobs: { test: 'in_progress' } })
      scene.clock.advance(MINUTE_MS)
      pull.label(MERGE)
    }
    const host = new TestHost(scene)

    const { lines, visited } = await round(host, 0)
    const [status] = host.rounds.status()
    expect(status).toMatchObject({ repos: 13, due: 13 - visited.length })
    expect(lines.filter(({ message }) => message === status.shortage)).toMatchObject([
      { level: 'warn' },
    ])
    expect(status.requestsLeft.rest).toBe(scene.github.rateLimit.remaining)
    expect(await host.deliver(scene.repo.openIssue().label(READY))).toMatchObject([
      { outcome: 'fired' },
    ])

    expect(visited.length).toBeLessThan(7)
    for (const _ of [1, 2, 3, 4, 5]) visited.push(...(await round(host)).visited)
    expect(new Set(visited).size).toBe(13)
  })

  it("goes on with GitHub's next hour, and then has no shortage", async () => {
    addRepos(2)
    const host = new TestHost(scene, { file: { repos: { 'acme/*': {} }, reconcile_minutes: 1440 } })
    host.startTimer()
    scene.github.rateLimit.remaining = 50
    await host.pass()
    const waitingSince = scene.clock.now()
    expect(host.rounds.status()).toMatchObject([{ due: 3, oldestPassAt: waitingSince }])

    await scene.clock.pass(HOUR_MS)
    await host.drain()

    expect(host.rounds.status()).toMatchObject([{ due: 0, shortage: undefined }])
  })

  it('starts a lost label ahead of the repos that it has yet to meet', async () => {
    const repos = addRepos(30)
    const host = await settledHost()
    scene.clock.advance(2 * HOUR_MS)
    repos.at(-1).openIssue().label(READY)

    await round(host, 10 * MINUTE_MS)

    expect(fired()).toEqual(['acme/a-029'])
    expect(host.rounds.status()[0].due).toBeGreaterThan(0)
  })

  it.each([
    ['its pass', (host) => round(host)],
    ['an event', (host) => host.deliver(scene.repo.openIssue().label('bug'))],
  ])('starts a label from while a repo waited days to be met by %s', async (_how, meet) => {
    scene.configure({})
    scene.repo.openIssue().label(READY)
    scene.clock.advance(2 * HOUR_MS)
    const host = new TestHost(scene)
    scene.github.rateLimit.remaining = 50
    await host.pass()
    scene.clock.advance(MINUTE_MS)
    scene.repo.openIssue().label(READY)
    scene.clock.advance(2 * DAY_MS)

    await meet(host)
    await round(host)

    expect(scene.endpoint.fires).toMatchObject([{ text: expect.stringContaining('number=2\n') }])
  })
})

it('slows first contact down once GitHub limits its writes, so that events get theirs', async () => {
  const { github, clock } = scene
  Object.assign(github.writeLimit, { isOn: true, perHour: 60 })
  addRepos(20)
  const host = await settledHost()
  expect(host.lines).toContainEqual(expect.objectContaining({ level: 'warn' }))
  const { refused } = github.writeLimit
  expect(refused).toBeLessThanOrEqual(8)

  github.writeLimit.perHour = 500
  const [{ due }] = host.rounds.status()
  await round(host)
  host.startTimer()
  const waiting = host.rounds.status()[0].due
  expect(waiting).toBeGreaterThanOrEqual(due - 1)
  await clock.pass(3 * MINUTE_MS)
  await host.drain()

  expect(host.rounds.status()).toMatchObject([{ due: waiting - 1, shortage: expect.any(String) }])
  expect(await host.deliver(scene.repo.openIssue().label(READY))).toMatchObject([
    { outcome: 'fired' },
  ])
  expect(github.writeLimit.refused).toBe(refused)
})

it('queues only a few passes for an installation on many repos', async () => {
  const repositories = addRepos(22).map(({ fullName }) => ({ full_name: fullName }))
  const payload = { action: 'created', repositories }

  expect(await new TestHost(scene).deliver({ name: 'installation', payload })).toHaveLength(20)
})

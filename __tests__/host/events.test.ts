import { FACTS_PATH, OVERLAY_PATH } from '../../src/config/config.ts'
import { HOUR_MS, MINUTE_MS } from '../../src/core/time.ts'
import { resume } from '../../src/app/needs-machine.ts'
import { repoEvent } from '../support/github/render/webhooks.ts'
import { appOf, HOST_FILE, TestHost } from '../support/host.ts'
import { MERGE, PORT, READY, RELEASE } from '../support/scene.ts'
import { scene, useScene } from '../support/use-scene.ts'
import { addWorker } from '../support/worker.ts'

useScene()

const RUNNING = { jobs: { test: 'in_progress' } }
const labelled = (repo = scene.repo, label = READY) => repo.openIssue().label(label)
const addRepo = (name, files) =>
  scene.github.addRepo(name, { collaborators: { maintainer: 'write' }, files })
const builtin = (loop, settings) =>
  scene.configure({ loops: { [`ops-${loop}-loop`]: { runner: 'builtin', ...settings } } })

/** A host that has made its first pass. */
async function startHost(options) {
  const host = new TestHost(scene, options)
  await host.pass()
  return host
}

async function requestsFor(host, event) {
  const from = scene.github.requests.length
  await host.deliver(event)
  return scene.github.requests.slice(from).filter(({ path }) => !path.startsWith('/app/')).length
}

describe('a label', () => {
  it('fires once, however often it is delivered and beside the Action', async () => {
    const host = await startHost()
    const event = labelled()

    const [lines] = await Promise.all([host.deliver(event, event, event), scene.deliver(event)])

    expect(scene.endpoint.fires).toHaveLength(1)
    expect(new Set(lines.map(({ delivery }) => delivery)).size).toBe(3)
    expect(lines[2]).toMatchObject({ repo: 'acme/app', number: 1, outcome: 'skipped' })
  })

  it('reaches no target of another owner, though the host serves both', async () => {
    addRepo('other/code')
    scene.repo.setFile(FACTS_PATH, { topology: { code: 'other/code' } })
    const file = { repos: { ...HOST_FILE.repos, 'other/*': {} } }
    const host = await startHost({ file })
    const issue = scene.repo.openIssue()

    await host.deliver(issue.label(READY))

    expect(issue.comments[0]?.body).toContain('Both repos must have one owner')
    expect(scene.endpoint.fires).toEqual([])
  })

  it('costs at most 13 requests if it fires, and none if it is unrelated', async () => {
    const host = await startHost()
    await host.deliver(labelled())

    expect(await requestsFor(host, labelled())).toBeLessThanOrEqual(13)
    expect(await requestsFor(host, labelled(scene.repo, 'bug'))).toBe(0)
    expect(await requestsFor(host, scene.repo.ci.run('main').webhook)).toBe(0)
    expect(scene.endpoint.fires).toHaveLength(2)
  })

  it('starts nothing by a rule that was removed unseen', async () => {
    const host = await startHost()
    scene.configure({ routes: [{ event: 'issues.labeled', label: READY, loop: null }] })

    expect(await host.deliver(labelled())).toMatchObject([{ outcome: 'ignored' }])
    expect(scene.endpoint.fires).toEqual([])
  })

  it('starts a new rule after its push, and one of the shared file with no event', async () => {
    const rule = (label) => ({ event: 'issues.labeled', label, loop: 'docs' })
    const ops = addRepo('acme/ops', { [OVERLAY_PATH]: {} })
    const host = await startHost()
    scene.configure({ extends: 'ops', routes: [rule('docs')] })
    const push = { ref: 'refs/heads/main', commits: [{ added: [OVERLAY_PATH] }] }
    await host.deliver(repoEvent(scene.repo, 'push', push), labelled(scene.repo, 'docs'))
    ops.setFile(OVERLAY_PATH, { routes: [rule('ops/docs')] })
    await host.deliver(labelled(scene.repo, 'ops/docs'))

    expect(scene.endpoint.fires).toHaveLength(2)
  })

  it('waits while the host is paused', async () => {
    const host = await startHost({ env: { LOOP_ROUTER_PAUSED: 'true' } })

    expect(await host.deliver(labelled())).toMatchObject([{ reason: 'paused' }])
    expect(scene.endpoint.fires).toEqual([])
  })
})

describe('a change to a shared file', () => {
  const PATH = 'routing/shared.json'
  const OFF = { routes: [{ event: 'issues.labeled', label: READY, loop: null }] }
  const OPENED = { routes: [{ event: 'issues.opened', loop: 'triage' }] }
  const opened = (repo) => repo.openIssue().opened
  const pushTo = (repo, branch = 'main') =>
    repoEvent(repo, 'push', { ref: `refs/heads/${branch}`, commits: [{ modified: [PATH] }] })

  /** The shared file's own repo is not served. */
  async function extend(shared) {
    const ops = addRepo('acme/ops', { [PATH]: shared })
    const repos = ['a', 'b'].map((name) =>
      addRepo(`acme/app-${name}`, { [OVERLAY_PATH]: { extends: `ops:${PATH}` } }),
    )
    const host = await startHost({ file: { repos: { 'acme/app-*': HOST_FILE.repos['acme/*'] } } })
    return { ops, repos, host }
  }

  it.each([
    ['adds a rule for opened issues', {}, OPENED, opened],
    ['turns a label on again', OFF, {}, labelled],
  ])('reaches every repo that extends it, if it %s', async (_how, before, after, event) => {
    const { ops, repos, host } = await extend(before)
    ops.setFile(PATH, after)

    await host.deliver(pushTo(ops))
    await host.deliver(...repos.map((repo) => event(repo)))

    expect(scene.endpoint.fires).toHaveLength(2)
  })

  it('is read once, and not for a push to another branch or repo', async () => {
    const { ops, repos, host } = await extend({})
    const unrelated = () => requestsFor(host, labelled(repos[0], 'bug'))

    await host.deliver(pushTo(ops, 'draft'), pushTo(repos[1]))
    expect(await unrelated()).toBe(0)
    await host.deliver(pushTo(ops))
    expect([await unrelated(), await unrelated()]).toEqual([2, 0])
  })
})

describe('the built-in loops', () => {
  it('merges when CI ends, and asks nothing for the CI of another pull request', async () => {
    builtin('merge')
    const host = await startHost()
    const [pull, other] = [scene.repo.openPull(), scene.repo.openPull()]
    const run = scene.repo.ci.run(pull.head.sha, RUNNING)
    scene.clock.advance(MINUTE_MS)
    expect(await host.deliver(pull.label(MERGE))).toMatchObject([{ reason: 'ci-running' }])
    await host.deliver(scene.repo.ci.run('main').webhook)

    expect(await requestsFor(host, scene.repo.ci.run(other.head.sha).webhook)).toBe(0)
    await host.deliver(run.finish('success'))
    expect(pull.merged).toMatchObject({ by: 'router-app[bot]' })
  })

  it('merges when the approval comes, after a restart too', async () => {
    builtin('merge')
    scene.repo.protect('main', { requiredApprovals: 1 })
    const pull = scene.repo.openPull()
    scene.repo.ci.run(pull.head.sha)
    scene.clock.advance(MINUTE_MS)
    await (await startHost()).deliver(pull.label(MERGE))
    const host = await startHost()
    expect(pull.merged).toBeUndefined()

    pull.review({ author: 'admin', state: 'APPROVED' })
    const payload = { ...pull.opened.payload, action: 'submitted', review: { state: 'approved' } }
    await host.deliver({ name: 'pull_request_review', payload })

    expect(pull.merged).toBeDefined()
  })

  it('releases when CI ends', async () => {
    builtin('release')
    const host = await startHost()
    const run = scene.repo.ci.run('main', RUNNING)
    await host.deliver(scene.repo.openIssue({ title: 'Release 1.2.3' }).label(RELEASE))
    expect(scene.repo.releases).toEqual([])

    await host.deliver(run.finish('success'))

    expect(scene.repo.releases).toMatchObject([{ tag: 'v1.2.3' }])
  })

  it('leaves a port to a job of the worker', async () => {
    const { repo } = scene
    await scene.github.listen()
    repo.useRealGit()
    builtin('port')
    addWorker(scene)
    repo.setFile(FACTS_PATH, {
      lines: { live: ['v9', 'v8'], primary: 'v8', port_order: 'downward' },
    })
    for (const line of ['v8', 'v9']) repo.commit(`${line}/dev`, { 'line.txt': line })
    const host = await startHost()
    const pull = repo.openPull({ base: 'v8/dev' })
    pull.merge()

    await host.deliver(pull.label(PORT))
    expect(repo.actions.runs).toMatchObject([{ inputs: { claim: 'resume', number: '1' } }])
    const decisions = await resume(
      await scene.context({ token: scene.github.addToken({ kind: 'app' }) }),
      1,
    )
    expect(decisions).toMatchObject([{ reason: 'ported' }])
    scene.clock.advance(HOUR_MS)
    await host.pass()

    expect(repo.pulls.slice(1)).toMatchObject([{ base: { ref: 'v9/dev' } }])
    expect(repo.actions.runs).toHaveLength(1)
  })

  it('dispatches the worker on the new name of a renamed default branch', async () => {
    scene.configure({
      runners: { agent: { type: 'command', argv: ['agent'] } },
      loops: { 'ops-issue-loop': { runner: 'builtin', agent: 'agent' } },
    })
    addWorker(scene)
    const host = await startHost()
    scene.repo.renameBranch('main', 'develop')

    expect(await host.deliver(labelled())).toMatchObject([{ outcome: 'fired' }])
    expect(scene.repo.actions.runs).toMatchObject([{ ref: 'develop' }])
  })

  it("hands an agent's run to the worker, and cancels it when the issue is closed", async () => {
    scene.configure({
      runners: { agent: { type: 'command', argv: ['agent'] } },
      loops: { 'ops-issue-loop': { runner: 'builtin', agent: 'agent' } },
    })
    addWorker(scene)
    const host = await startHost()
    const issue = scene.repo.openIssue()

    await host.deliver(issue.label(READY))
    expect(scene.repo.actions.runs).toMatchObject([{ status: 'queued', inputs: { number: '1' } }])
    await host.deliver(issue.close())

    expect(scene.repo.actions.runs).toMatchObject([{ conclusion: 'cancelled' }])
  })
})

describe("a repo's files are not trusted", () => {
  const useRunner = (runner) =>
    scene.configure({ runners: { own: runner }, loops: { 'ops-issue-loop': { runner: 'own' } } })

  it('runs no program, and says on the issue what is missing', async () => {
    useRunner({ type: 'command', argv: ['false'] })
    const issue = scene.repo.openIssue()

    await (await startHost()).deliver(issue.label(READY))

    expect(issue.comments).toMatchObject([{ body: expect.stringContaining('init --host') }])
  })

  it.each(['ACME_URL', 'LOOP_ROUTER_WEBHOOK_SECRET', 'constructor'])(
    'cannot read %s',
    async (name) => {
      useRunner({ type: 'webhook', url_env: name, secret_env: 'LOOP_DISPATCH_TOKEN' })
      const host = await startHost({ env: { ACME_URL: scene.endpoint.webhookUrl } })

      expect(await host.deliver(labelled())).toMatchObject([
        { outcome: 'failed', message: expect.stringContaining(name) },
      ])
      expect(scene.endpoint.requests).toEqual([])
    },
  )

  it("gets no other repo's secrets", async () => {
    const file = { repos: { 'acme/app': {}, 'acme/other': HOST_FILE.repos['acme/*'] } }

    scene.configure({ loops: { 'ops-issue-loop': { runner: 'routine' } } })

    expect(await (await startHost({ file })).deliver(labelled())).toMatchObject([
      { message: 'The host grants this repo no LOOP_DISPATCH_FIRE_URL.' },
    ])
    expect(scene.endpoint.requests).toEqual([])
  })

  it.each([
    ['acme/*', ['acme/app', 'acme/code'], 1],
    ['acme/app', ['acme/app'], 0],
  ])('with %s served, has a token for %j', async (pattern, repos, fires) => {
    addRepo('acme/code')
    addRepo('acme/unrelated')
    addRepo('acme/ops', { [OVERLAY_PATH]: {} })
    scene.configure({ extends: 'ops' })
    scene.repo.setFile(FACTS_PATH, { topology: { code: 'acme/code' } })
    const host = new TestHost(scene, { file: { repos: { [pattern]: HOST_FILE.repos['acme/*'] } } })

    const issue = scene.repo.openIssue()
    await host.deliver(issue.label(READY))

    const { grants } = appOf(scene)
    expect(
      new Set(grants.filter(({ permissions }) => !permissions).flatMap((one) => one.repos)),
    ).toEqual(new Set(repos))
    expect(grants).toContainEqual({ repos: ['acme/ops'], permissions: { contents: 'read' } })
    expect(scene.endpoint.fires).toHaveLength(fires)
    const told = issue.comments.filter(({ body }) => body.includes('the host does not serve'))
    expect(told).toHaveLength(1 - fires)

    scene.clock.advance(HOUR_MS)
    await new TestHost(scene).pass()
    expect(scene.endpoint.fires).toHaveLength(1)
  })
})

describe('repos beside each other', () => {
  it("go on past one's broken config and another's failing event", async () => {
    const broken = addRepo('acme/broken', { [OVERLAY_PATH]: '{ nope' })
    const failing = addRepo('acme/failing')
    scene.github.inject({ path: /acme\/failing/, drop: 'before', times: Infinity })
    const host = await startHost()

    const lines = await host.deliver(labelled(broken), labelled(failing), labelled())

    expect(Object.fromEntries(lines.map(({ repo, outcome }) => [repo, outcome]))).toEqual({
      'acme/broken': 'failed',
      'acme/failing': 'failed',
      'acme/app': 'fired',
    })
    expect(broken.subjects.get(1).comments).toHaveLength(1)
  })

  it('leaves a quiet one requests when a busy one has used its share, and catches up', async () => {
    scene.github.rateLimit.limit = 500
    scene.configure({ limits: { fires_per_hour: 1000 } })
    const quiet = addRepo('acme/quiet')
    const host = await startHost()

    const lines = await host.deliver(...Array.from({ length: 45 }, () => labelled()))
    expect(lines.at(-1)).toMatchObject({ reason: 'rate-limited' })
    expect(scene.github.rateLimit.remaining).toBeGreaterThan(200)
    expect(await host.deliver(labelled(quiet))).toMatchObject([{ outcome: 'fired' }])

    scene.github.rateLimit.limit = 5000
    scene.clock.advance(HOUR_MS)
    await host.pass()
    expect(scene.endpoint.fires).toHaveLength(46)
  })
})

it('makes a token once an hour, and again when GitHub refuses it', async () => {
  const host = await startHost()
  const tokens = () => appOf(scene).grants.length
  const before = tokens()
  await host.deliver(labelled(), labelled())
  expect(tokens()).toBe(before)

  scene.clock.advance(57 * MINUTE_MS)
  await host.deliver(labelled())
  expect(tokens()).toBe(before + 1)

  scene.github.inject({ status: 401 })
  await host.deliver(labelled())
  expect([tokens(), scene.endpoint.fires.length]).toEqual([before + 2, 4])
})

it.each([
  ['a granted secret', () => scene.endpoint.token],
  ['a secret address', () => scene.endpoint.fireUrl],
  ['a token', () => 'ghs_1234_abc.def'],
])('does not log %s that a service repeats', async (_name, secret) => {
  const host = await startHost()
  const message = `No ${secret()} here`
  scene.github.inject({ path: /git\/refs/, status: 403, body: { message }, times: 9 })

  expect(JSON.stringify(await host.deliver(labelled()))).toContain('No *** here')
})

import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../src/core/time.ts'
import { doctor } from '../../src/setup/doctor/doctor.ts'
import { runCli } from '../cli/run-cli.ts'
import { ACTION, Checkout, hostAction } from '../init/checkout.ts'
import { appOf, TestHost } from '../support/host.ts'
import { READY } from '../support/scene.ts'
import { scene, useScene } from '../support/use-scene.ts'
import { builtinOverlay } from '../support/waiting.ts'
import { addWorker } from '../support/worker.ts'

useScene()

const SWEEP = { tracker: 'github', strategy: 'one', people: { owner: 'maintainer' } }

it('finds at its start, and on its timer, the labels that it never heard of', async () => {
  scene.configure({})
  scene.repo.openIssue().label(READY)
  scene.clock.advance(10 * MINUTE_MS)
  const host = new TestHost(scene)
  await host.pass()
  expect(scene.endpoint.fires).toHaveLength(1)

  host.startTimer()
  scene.repo.openIssue().label(READY)
  await scene.clock.pass(HOUR_MS)
  await host.drain()
  expect(scene.endpoint.fires).toHaveLength(2)
})

it('finds a lost label, though a later one fired before the first pass', async () => {
  scene.configure({})
  scene.repo.openIssue().label(READY)
  scene.clock.advance(10 * MINUTE_MS)
  await new TestHost(scene).deliver(scene.repo.openIssue().label(READY))

  await new TestHost(scene).pass()

  expect(scene.endpoint.fires).toHaveLength(2)
})

it('starts no label that is older than its first pass by more than an hour', async () => {
  scene.configure({})
  scene.repo.openIssue().label(READY)
  scene.clock.advance(2 * HOUR_MS)

  await new TestHost(scene).pass()

  expect(scene.endpoint.fires).toEqual([])
})

it.each([
  ['a pass', (host) => host.pass()],
  ['an event', (host) => host.deliver(scene.repo.openIssue().label('bug'))],
])('starts nothing from before it met a repo with no overlay, in %s', async (_how, meet) => {
  scene.repo.openIssue().label(READY)
  scene.clock.advance(2 * MINUTE_MS)
  const host = new TestHost(scene)
  await meet(host)
  const later = scene.repo.openIssue()
  later.label(READY)
  scene.clock.advance(20 * MINUTE_MS)

  await host.pass()

  expect(scene.endpoint.fires).toMatchObject([
    { text: expect.stringContaining(`number=${later.number}\n`) },
  ])
})

it.each([
  ['an overlay', true, 3 * HOUR_MS],
  ['no overlay', false, 3 * HOUR_MS],
  ['an overlay, for days', true, 4 * DAY_MS],
])('loses no first label while GitHub is down, with %s', async (_how, hasOverlay, downMs) => {
  if (hasOverlay) scene.configure({})
  const earlier = scene.repo.openIssue({ labels: [READY] })
  scene.clock.advance(2 * HOUR_MS)
  const host = new TestHost(scene)
  const issue = scene.repo.openIssue()
  const event = issue.label(READY)
  // In an outage, deliveries come late too.
  scene.clock.advance(70 * MINUTE_MS)
  const mend = scene.github.inject({ status: 503, times: Infinity })
  expect(await host.deliver(event)).toMatchObject([{ outcome: 'failed' }])
  scene.clock.advance(downMs)
  mend()

  await host.pass()

  const isTold = downMs > DAY_MS
  expect(scene.endpoint.fires).toHaveLength(isTold ? 0 : 1)
  expect([earlier.comments.length, issue.comments.length]).toEqual([0, isTold ? 1 : 0])
})

it('tells of a label that has grown too old while it was off', async () => {
  await new TestHost(scene).pass()
  const issue = scene.repo.openIssue()
  issue.label(READY)
  scene.clock.advance(4 * DAY_MS)

  await new TestHost(scene).pass()
  await new TestHost(scene).pass()

  expect(issue.comments).toMatchObject([{ body: expect.stringContaining('apply it again') }])
  expect(scene.endpoint.fires).toEqual([])
})

it("warns of a name in the operator's file that matches no repo", async () => {
  const host = new TestHost(scene, { file: { repos: { 'acme/app': {}, 'acme/shpo': {} } } })

  expect((await host.pass()).filter(({ level }) => level === 'warn')).toMatchObject([
    { message: expect.stringContaining('acme/shpo') },
  ])
})

it('tells a served repo with no overlay and no routine to run `init --host`', async () => {
  const host = new TestHost(scene, { file: { repos: { 'acme/*': {} } } })
  await host.pass()
  const token = scene.github.addToken({ kind: 'user', login: 'admin' })

  const [{ next }] = await host.deliver(scene.repo.openIssue().label(READY))
  const { findings } = await doctor(await scene.context({ token }), { probe: false })

  expect(next).toContain('`--host`')
  expect(findings).toContainEqual(
    expect.objectContaining({ evidence: expect.stringContaining('No runner is named for') }),
  )
})

it('sweeps once a day, whatever restarts and however many hosts run', async () => {
  scene.configure({ sweep: SWEEP })
  for (let count = 0; count < 4; count++) scene.repo.openIssue({ labels: ['auto'], body: 'Do it.' })
  const passes = () => Promise.all([new TestHost(scene).pass(), new TestHost(scene).pass()])

  await passes()
  scene.clock.advance(6 * HOUR_MS)
  await passes()
  expect(scene.endpoint.fires).toHaveLength(1)

  scene.clock.advance(DAY_MS)
  await passes()
  expect(scene.endpoint.fires).toHaveLength(2)
})

it("keeps the day's sweep for after a pause", async () => {
  scene.configure({ sweep: SWEEP })
  scene.repo.openIssue({ labels: ['auto'], body: 'Do it.' })

  await new TestHost(scene, { env: { LOOP_ROUTER_PAUSED: 'true' } }).pass()
  expect(scene.endpoint.fires).toEqual([])

  await new TestHost(scene).pass()
  expect(scene.endpoint.fires).toHaveLength(1)
})

it('leaves a sweep that runs a program to the worker, and tries until that is there', async () => {
  scene.configure({
    runners: { own: { type: 'command', argv: ['false'] } },
    loops: { 'ops-fleet-loop': { runner: 'own' } },
    sweep: SWEEP,
  })
  const host = new TestHost(scene)
  expect(await host.pass()).toContainEqual(
    expect.objectContaining({ level: 'error', next: expect.stringContaining('init --host') }),
  )

  addWorker(scene)
  await host.pass()
  await host.pass()

  expect(scene.repo.actions.runs).toMatchObject([{ inputs: { claim: 'sweep' } }])
})

describe('a repo that `init --host` has set up', () => {
  async function setUp(runner) {
    const checkout = new Checkout()
    await checkout.init(['--host', '--runner', runner, '--action', ACTION])
    const paths = checkout.files()
    for (const path of paths) scene.repo.setFile(path, checkout.read(path))
    checkout.remove()
    hostAction(scene.github)
    return paths
  }
  async function findings() {
    const token = scene.github.addToken({ kind: 'user', login: 'admin' })
    return (await doctor(await scene.context({ token }), { probe: false })).findings
  }
  const problems = async () =>
    (await findings())
      .filter(({ status, check }) => status === 'problem' && !/labels|secrets/.test(check))
      .map(({ evidence }) => evidence)

  it.each(['routine', 'cursor', 'builtin'])(
    'has no workflow but the worker, with %s',
    async (runner) => {
      const workflows = (await setUp(runner)).filter((path) => path.includes('workflows/'))

      expect(workflows).toEqual(['.github/workflows/loop-router-worker.yml'])
    },
  )

  it('is warned of while its App is not sent comments', async () => {
    await setUp('routine')
    scene.configure(builtinOverlay())
    const host = new TestHost(scene)
    async function warningsWith(events) {
      scene.clock.advance(DAY_MS)
      appOf(scene).events = events
      await host.pass()
      return (await findings()).filter(({ evidence }) => evidence.includes('not sent comments'))
    }

    expect(await warningsWith(['pull_request_review'])).toMatchObject([{ status: 'warning' }])
    expect(await warningsWith(['pull_request_review', 'issue_comment'])).toEqual([])
  })

  it('is known to `doctor` and `explain` while a host makes its passes', async () => {
    await setUp('routine')
    expect(await problems()).toEqual([expect.stringContaining('No host has made a pass here yet')])

    const host = new TestHost(scene)
    await host.pass()
    await host.deliver(scene.repo.openIssue().label(READY))
    expect(await problems()).toEqual([])
    const env = {
      GITHUB_API_URL: (await scene.github.listen()).url,
      GITHUB_TOKEN: scene.repo.addToken(),
    }
    const { stdout } = await runCli('explain acme/app#1', { env, clock: scene.clock })
    expect(stdout).toContain('A host made its last pass here on 2026-01-05')

    scene.clock.advance(3 * DAY_MS)
    expect(await problems()).toEqual([expect.stringContaining('since 2026-01-05')])
  })
})

import { DAY_MS, MINUTE_MS, SECOND_MS } from '../../src/core/time.ts'
import { TestHost } from '../support/host.ts'
import { READY } from '../support/scene.ts'
import { scene, useScene } from '../support/use-scene.ts'

useScene()

const HALF_MS = 10 * SECOND_MS

/** Three labels are acknowledged, and `hold` keeps the first from going on. Then the host is told to stop. */
async function stopWhile(hold) {
  const host = new TestHost(scene)
  await host.pass()
  const issues = [1, 2, 3].map(() => scene.repo.openIssue())
  const held = new Promise((onHeld) => hold(() => new Promise(onHeld)))
  for (const issue of issues) await host.post(issue.label(READY))
  const release = await held
  return { host, issues, release, stopped: host.stop() }
}

async function startAgain(ms) {
  scene.clock.advance(ms)
  await new TestHost(scene).pass()
  return scene.endpoint.fires.map(({ text }) => Number(/number=(\d+)/.exec(text)[1]))
}

it('takes no delivery, and claims nothing once half of its time is over', async () => {
  const { host, issues, release, stopped } = await stopWhile((wait) =>
    scene.github.before({ path: /graphql/ }, wait),
  )
  expect((await host.post(scene.repo.openIssue().label('bug'))).status).toBe(503)

  await scene.clock.pass(HALF_MS)
  release()
  await stopped

  expect(scene.endpoint.fires).toEqual([])
  expect(host.lines.filter(({ message }) => message.includes('next start'))).toHaveLength(2)
  expect(await startAgain(MINUTE_MS)).toEqual(issues.map(({ number }) => number))
})

it('takes a claim that is in hand to its fire and its record', async () => {
  const { issues, release, stopped } = await stopWhile((wait) => scene.beforeRecord(1, wait))

  await scene.clock.pass(HALF_MS)
  release()
  await stopped

  expect(await scene.entries(issues[0])).toMatchObject([{ state: 'fired' }])
  expect(scene.endpoint.fires).toHaveLength(1)
  expect(await startAgain(MINUTE_MS)).toEqual([1, 2, 3])
})

it('ends on time under a claim, which then goes to a person and never fires twice', async () => {
  const { issues, stopped } = await stopWhile((wait) =>
    scene.beforeRecord(1, () => scene.beforeRecord(1, wait)),
  )

  await scene.clock.pass(HALF_MS)
  await scene.clock.pass(HALF_MS)
  await stopped

  expect(await startAgain(DAY_MS)).toEqual([1, 2, 3])
  expect(await scene.entries(issues[0])).toMatchObject([{ state: 'handed-over' }])
  expect(issues[0].comments).toHaveLength(1)
})

it.each([
  ['has failed', () => scene.github.inject({ status: 503, times: Infinity })],
  ['is in hand', () => scene.github.beforeRequest(() => new Promise(() => {}))],
])("warns that a repo's first label, which %s, may be lost", async (how, breakGitHub) => {
  const host = new TestHost(scene)
  const event = scene.repo.openIssue().label(READY)
  const mend = breakGitHub()
  await (how === 'has failed' ? host.deliver(event) : host.post(event))

  const stopped = host.stop()
  await scene.clock.pass(HALF_MS)
  await scene.clock.pass(HALF_MS)
  await stopped

  expect(host.lines.at(-1)).toMatchObject({
    level: 'warn',
    repo: 'acme/app',
    next: expect.stringContaining('Redeliver'),
  })
  mend()
  scene.clock.advance(DAY_MS)
  expect(await new TestHost(scene).deliver(event)).toMatchObject([{ outcome: 'fired' }])
})

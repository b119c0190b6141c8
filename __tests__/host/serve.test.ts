import { request } from 'node:http'
import { systemClock } from '../../src/core/time.ts'
import { runCli } from '../cli/run-cli.ts'
import { appOf, HOST_FILE, hostEnv, signed, startServe, WEBHOOK_SECRET } from '../support/host.ts'
import { READY } from '../support/scene.ts'
import { scene, useScene } from '../support/use-scene.ts'

useScene()

const started = []
beforeEach(() => scene.clock.advance(systemClock.now() - scene.clock.now()))
afterEach(() => started.splice(0).forEach(({ child }) => child.kill('SIGKILL')))

async function serve(options) {
  const host = await startServe(scene, options)
  started.push(host)
  await host.logged(({ reason }) => reason === 'pass-complete')
  return host
}

const labelled = () => scene.repo.openIssue().label(READY)

/** Resolves, once a job is about to claim this subject, to the function that lets it go on. */
const holdClaim = (number) =>
  new Promise((onHeld) => scene.beforeRecord(number, () => new Promise(onHeld)))

it('finishes what it has acknowledged after SIGTERM, and logs no secret', async () => {
  const host = await serve()
  expect((await fetch(new URL('/healthz', host.url))).status).toBe(200)
  const held = holdClaim(1)
  for (let count = 0; count < 3; count++) expect((await host.post(labelled())).status).toBe(202)
  const release = await held

  host.child.kill('SIGTERM')
  await host.logged(({ message }) => message.includes('SIGTERM'))
  release()

  expect(await host.ended).toEqual({ code: 0, stderr: '' })
  expect(new URL(host.url).hostname).toBe('127.0.0.1')
  expect(
    host.lines.filter(({ outcome, delivery }) => outcome === 'fired' && delivery),
  ).toHaveLength(3)
  expect(JSON.stringify(host.lines)).not.toMatch(/ghs_|sk-ant|PRIVATE|webhook-secret/)
})

it('ends after SIGTERM though GitHub does not answer, and the next start does the rest', async () => {
  scene.configure({})
  scene.clock.advance(-20 * 60_000)
  const first = await serve({ file: { ...HOST_FILE, stop_seconds: 2 } })
  const mend = scene.github.beforeRequest(() => new Promise(() => {}))
  for (let count = 0; count < 3; count++) await first.post(labelled())

  first.child.kill('SIGTERM')

  expect(await first.ended).toEqual({ code: 0, stderr: '' })
  expect(first.lines.filter(({ delivery }) => delivery)).toMatchObject(
    Array.from({ length: 3 }, () => ({
      level: 'warn',
      message: 'This is left to the next start.',
    })),
  )
  mend()
  await serve()
  expect(scene.endpoint.fires).toHaveLength(3)
}, 25_000)

it('reads a delivery that comes in parts, and outlives senders that hang up', async () => {
  const host = await serve()
  const body = JSON.stringify({ zen: 'ü'.repeat(300_000) })
  const { headers } = signed('ping', body)
  // Together they would hold all the room for bodies.
  for (let count = 0; count < 130; count++) {
    const broken = request(host.url, { method: 'POST', headers }).on('error', () => {})
    await new Promise((sent) => broken.write('{', sent))
    broken.destroy()
  }
  const statusOf = async (init) => (await fetch(host.url, init)).status

  expect(await statusOf(signed('ping', body))).toBe(202)
  expect(await statusOf(signed('ping', body.repeat(2).replace('}{', ',')))).toBe(202)
  expect(await statusOf(signed('ping', body, 'another secret'))).toBe(401)
  expect(await statusOf(signed('ping', ''))).toBe(401)
})

it('starts nothing twice and loses nothing after kill -9', async () => {
  scene.configure({})
  // The labels are older than the time that a pass leaves to their events.
  scene.clock.advance(-20 * 60_000)
  const first = await serve()
  const held = holdClaim(2)
  const events = [labelled(), labelled(), labelled()]
  for (const event of events) await first.post(event)
  await held
  first.child.kill('SIGKILL')
  await first.ended
  expect(scene.endpoint.fires).toHaveLength(1)

  const second = await serve()
  expect(scene.endpoint.fires).toHaveLength(3)
  for (const event of events) await second.post(event)
  await second.logged(({ delivery }) => delivery, 3)

  expect(scene.endpoint.fires.map(({ text }) => /#(\d)/.exec(text)[1]).toSorted()).toEqual([
    '1',
    '2',
    '3',
  ])
})

it.each([
  [
    { LOOP_ROUTER_APP_ID: '', ACME_TOKEN: ' ' },
    HOST_FILE,
    'Not set: LOOP_ROUTER_APP_ID, ACME_TOKEN.',
  ],
  [{ LOOP_ROUTER_APP_KEY: 'key.pem' }, HOST_FILE, "the key file's content"],
  [{ LOOP_ROUTER_APP_ID: '1' }, HOST_FILE, 'GitHub refuses LOOP_ROUTER_APP_ID'],
  [{ LOOP_ROUTER_PAUSED: 'maybe' }, HOST_FILE, 'LOOP_ROUTER_PAUSED'],
  [{ LOOP_ROUTER_METRICS_TOKEN: 'short' }, HOST_FILE, 'openssl rand'],
  [{ LOOP_ROUTER_METRICS_TOKEN: WEBHOOK_SECRET }, HOST_FILE, 'a secret of its own'],
  [{}, { repos: { 'acme/*': { secrets: { A: 'LOOP_ROUTER_METRICS_TOKEN' } } } }, 'no repo may see'],
  [{}, { repos: {} }, 'It names no repo'],
  [{}, { repos: { acme: {} } }, 'neither `owner/name`'],
  [{}, { ...HOST_FILE, reconcile_minute: 5 }, 'Did you mean reconcile_minutes?'],
  [{}, { ...HOST_FILE, sweep_hour: 24 }, 'Correct it, or leave it out.'],
  [{}, { repos: { 'acme/*': { secrets: { A: 'key_0123abcd' } } } }, 'not its value'],
  [{}, { repos: { 'acme/*': { secrets: { A: 'sk-ant-value' } } } }, 'not its value'],
  [{}, { repos: { 'acme/*': { secrets: { A: 'LOOP_ROUTER_APP_KEY' } } } }, 'no repo may see'],
])('does not start with %j and %j', async (env, file, says) => {
  await scene.github.listen()
  const { code, stderr } = await runCli('serve --port 0 --config host.json', {
    env: { ...hostEnv(scene), ...env },
    files: { 'host.json': file },
  })

  expect([code, stderr]).toEqual([2, expect.stringContaining(says)])
  expect(stderr).not.toMatch(/sk-ant|key_0123/)
  expect(appOf(scene).grants).toEqual([])
})

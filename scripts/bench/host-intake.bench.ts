import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { deliveryOf, hostEnv, startServe } from '../../__tests__/support/host.ts'
import { READY, type Scene } from '../../__tests__/support/scene.ts'
import type { WebhookEvent } from '../../__tests__/support/github/index.ts'
import { median, type Figure } from './figure.ts'
import { encode, sendAll } from './host/client.ts'
import { withScene } from './stage.ts'

const WARM_UPS = 6
const ROUNDS = 40
const DELIVERIES = 1500
const ROUND_TRIP_MS = 50
const TIMED_FIRES = 3

type Host = Awaited<ReturnType<typeof startServe>>

export function measure(): Promise<Figure[]> {
  return withScene(async (scene) => {
    const host = await startServe(scene)
    const peer = spawn(
      process.execPath,
      [fileURLToPath(new URL('host/probot.mjs', import.meta.url))],
      {
        env: hostEnv(scene),
        stdio: ['ignore', 'pipe', 'inherit'],
      },
    )
    try {
      const peerUrl = String(await once(peer.stdout, 'data')).trim()
      await host.logged(({ reason }) => reason === 'pass-complete')
      const counts = await requests(scene, host)
      const time = await timeToFire(scene, host)
      host.discardLog()
      return [...counts, ...(await rates(scene, { ours: host.url, probot: peerUrl })), time]
    } finally {
      peer.kill()
      host.child.kill()
      await host.ended
    }
  })
}

async function requests(scene: Scene, host: Host): Promise<Figure[]> {
  const { github, repo } = scene
  async function most(reason: string, event: () => WebhookEvent, times = 20): Promise<number> {
    const counts = []
    for (let count = 0; count < times; count++) {
      const delivery = deliveryOf(scene, event())
      github.requests.length = 0
      await sendAll(host.url, [encode(delivery)])
      const line = await host.logged(
        (one) => one.delivery === delivery.headers['x-github-delivery'],
      )
      assert.equal(line?.reason, reason)
      counts.push(github.requests.filter(({ path }) => !path.startsWith('/app/')).length)
    }
    return Math.max(...counts)
  }
  const unit = 'requests'
  const ci = () => repo.ci.run(repo.openPull().head.sha).webhook
  const fire = () => repo.openIssue().label(READY)
  return [
    { name: "the repo's very first fire", value: await most('fired', fire, 1), unit },
    {
      name: 'a fire',
      value: await most('fired', fire),
      unit,
      atMost: 13,
    },
    {
      name: 'an unrelated label',
      value: await most('no-rule', () => repo.openIssue().label('bug')),
      unit,
      atMost: 0,
    },
    {
      name: 'CI that nothing waits for',
      value: await most('outside-vocabulary', ci),
      unit,
      atMost: 0,
    },
  ]
}

/** From sending a label's delivery until the routine has its fire. */
async function timeToFire(scene: Scene, host: Host): Promise<Figure> {
  const { github, repo, endpoint } = scene
  const stopDelaying = github.beforeRequest(() => setTimeout(ROUND_TRIP_MS))
  const times = []
  for (let count = 0; count < TIMED_FIRES; count++) {
    const delivery = deliveryOf(scene, repo.openIssue().label(READY))
    const [fires, began] = [endpoint.fires.length, performance.now()]
    let isHandled = false
    const line = host
      .logged((one) => one.delivery === delivery.headers['x-github-delivery'])
      .finally(() => (isHandled = true))
    const isAwaited = () => endpoint.fires.length === fires && !isHandled
    await sendAll(host.url, [encode(delivery)])
    while (isAwaited()) await setTimeout(1)
    times.push(performance.now() - began)
    assert.equal((await line)?.reason, 'fired')
  }
  stopDelaying()
  const name = `from a delivery to its fire, at ${ROUND_TRIP_MS} ms a round trip to GitHub`
  return { name, value: Math.round(median(times)), unit: 'ms' }
}

/**
 * Each round sends the same deliveries to both servers, which take turns at going first. The ratio is
 * taken within a round, so a busy spell of the machine slows both of its sides.
 */
async function rates(scene: Scene, urls: { ours: string; probot: string }): Promise<Figure[]> {
  const body = 'Steps to reproduce, and a log. '.repeat(30)
  const deliveries = Array.from({ length: DELIVERIES }, () =>
    encode(deliveryOf(scene, scene.repo.openIssue({ body }).label('bug'))),
  )
  const rounds = []
  for (let count = 0; count < WARM_UPS + ROUNDS; count++) {
    const round = { ours: NaN, probot: NaN }
    const order = count % 2 === 0 ? (['ours', 'probot'] as const) : (['probot', 'ours'] as const)
    for (const server of order) round[server] = await rate(urls[server], deliveries)
    if (count >= WARM_UPS) rounds.push(round)
  }
  const name = `signed deliveries of ${Math.round((deliveries[0]?.length ?? 0) / 1000)} kB`
  const ratio = median(rounds.map(({ ours, probot }) => ours / probot))
  return [
    { name, value: Math.round(median(rounds.map(({ ours }) => ours))), unit: 'a second' },
    {
      name,
      value: Math.round(median(rounds.map(({ probot }) => probot))),
      unit: 'a second by Probot',
    },
    { name, value: ratio, unit: "times Probot's", atLeast: 1 },
  ]
}

async function rate(url: string, deliveries: Buffer[]): Promise<number> {
  const began = performance.now()
  const statuses = await sendAll(url, deliveries)
  assert.ok(statuses.every((status) => status === 200 || status === 202))
  return deliveries.length / ((performance.now() - began) / 1000)
}

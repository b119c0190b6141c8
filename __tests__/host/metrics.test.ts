import { HOUR_MS, MINUTE_MS } from '../../src/core/time.ts'
import { appOf, signed, TestHost, WEBHOOK_SECRET } from '../support/host.ts'
import { READY } from '../support/scene.ts'
import { scene, useScene } from '../support/use-scene.ts'

useScene()

const TOKEN = 'the-token-for-metrics'
const env = { LOOP_ROUTER_METRICS_TOKEN: TOKEN }
const labelled = (label = READY) => scene.repo.openIssue().label(label)
const scrape = (host, token = TOKEN) =>
  host.app.request('/metrics', { headers: token ? { authorization: `Bearer ${token}` } : {} })

/** Each sample by its name and labels, without the prefix and the installation. */
async function samples(host) {
  const installation = new RegExp(`installation="${appOf(scene).installations[0].id}",?`)
  const lines = (await (await scrape(host)).text()).matchAll(/^loop_router_(\S+) (\S+)$/gm)
  return Object.fromEntries(
    [...lines].map(([, name, value]) => [name.replace(installation, ''), Number(value)]),
  )
}

it.each([
  ['while it has no token', {}, TOKEN, 404],
  ['without the token', env, '', 401],
  ["for the webhook's secret", env, WEBHOOK_SECRET, 401],
])('shows no metrics %s', async (_when, variables, token, status) => {
  const response = await scrape(new TestHost(scene, { env: variables }), token)

  expect(response.status).toBe(status)
  expect(await response.text()).not.toContain('loop_router')
})

it('counts deliveries, decisions and what waits, and asks GitHub nothing', async () => {
  const host = new TestHost(scene, { env })
  await host.pass()
  const names = Object.keys(await samples(host))
  await host.deliver(labelled(), labelled('bug'), labelled('docs'))
  await host.app.request('/webhook', signed('ping', '{}'))
  await host.app.request('/webhook', signed('made-up', '{}', 'another secret'))
  const held = new Promise((onHeld) => scene.beforeRecord(4, () => new Promise(onHeld)))
  for (let count = 0; count < 3; count++) await host.post(labelled())
  const release = await held
  scene.clock.advance(5 * MINUTE_MS)
  const requests = scene.github.requests.length

  const seen = await samples(host)

  expect(seen).toMatchObject({
    'deliveries_total{result="queued"}': 6,
    'deliveries_total{result="ignored"}': 1,
    'deliveries_total{result="bad-signature"}': 1,
    'decisions_total{outcome="fired"}': 1,
    'decisions_total{outcome="ignored"}': 2,
    'decisions_total{outcome="done"}': 0,
    passes_total: 1,
    'queue_depth{state="waiting"}': 2,
    'queue_depth{state="running"}': 1,
    'repos{}': 1,
    'requests_short{}': 0,
    'oldest_pass_age_seconds{}': 300,
  })
  expect(Object.keys(seen)).toEqual(names)
  expect(scene.github.requests).toHaveLength(requests)
  release()
  await host.drain()
})

it('warns of a shortage at /healthz with no name, until it is over', async () => {
  const host = new TestHost(scene, { env })
  async function health() {
    const response = await host.app.request('/healthz')
    return `${response.status} ${await response.text()}`
  }
  const { rateLimit } = scene.github
  rateLimit.remaining = 50
  await host.pass()

  expect(await health()).toMatch(/^200 warning: \D+$/)
  expect(await health()).not.toContain('acme')
  expect(await samples(host)).toMatchObject({
    'requests_left{api="rest"}': rateLimit.remaining,
    'requests_short{}': 1,
    'repos_due{}': 1,
  })

  scene.clock.advance(HOUR_MS)
  await host.pass()
  expect(await health()).toBe('200 ok\n')
})

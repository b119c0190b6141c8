import examples from '@octokit/webhooks-examples' with { type: 'json' }
import { MAX_TASKS_PER_REPO, Queue } from '../../src/host/queue.ts'
import { tasksOf } from '../../src/host/task.ts'
import { deliveryOf, signed, TestHost } from '../support/host.ts'
import { READY } from '../support/scene.ts'
import { scene, useScene } from '../support/use-scene.ts'

useScene()

const MB = 1024 * 1024
const labelled = () => scene.repo.openIssue().label(READY)

async function statusOf(request) {
  const host = new TestHost(scene)
  const { status } = await host.app.request('/webhook', request)
  await host.drain()
  expect(scene.github.requests).toEqual([])
  return status
}

/** It never ends, and counts what is read of it. */
function endlessBody() {
  const read = { bytes: 0 }
  const body = new ReadableStream(
    {
      pull(controller) {
        read.bytes += MB
        controller.enqueue(new Uint8Array(MB))
      },
    },
    { highWaterMark: 0 },
  )
  return { read, body, duplex: 'half' }
}

it.each([
  ['missing', undefined],
  ['malformed', 'sha256=zz'],
  ['of another body', signed('issues', '{}').headers['x-hub-signature-256']],
])('answers 401 to a signature that is %s', async (_name, signature) => {
  const request = deliveryOf(scene, labelled())
  if (signature) request.headers['x-hub-signature-256'] = signature
  else delete request.headers['x-hub-signature-256']

  expect(await statusOf(request)).toBe(401)
})

it.each([
  ['', 401],
  ['payload=%7B%7D', 400],
  ['[]', 400],
  ['{"zen":"Keep it simple."}', 202],
  ['{"installation":{"id":1},"repository":7,"action":"labeled"}', 202],
])('answers the signed body %j with %i', async (body, status) => {
  expect(await statusOf(signed('issues', body))).toBe(status)
})

it.each([
  ['secret', signed('issues', '{}', 'another secret'), 401],
  ['content type', signed('issues', 'payload=%7B%7D'), 400],
])("warns in the log when the webhook's %s is wrong", async (setting, request, status) => {
  const host = new TestHost(scene)

  await host.app.request('/webhook', request)

  expect(host.lines).toMatchObject([
    { level: 'warn', status, message: expect.stringContaining(setting) },
  ])
})

it.each([
  ['declared', String(26 * MB), 0],
  ['undeclared', undefined, 27 * MB],
])('answers 413 to a large body of %s length, and stops reading', async (_name, length, most) => {
  const { read, ...stream } = endlessBody()
  const { 'content-length': _, ...headers } = signed('issues', '{}').headers
  if (length) headers['content-length'] = length

  expect(await statusOf({ method: 'POST', headers, ...stream })).toBe(413)
  expect(read.bytes).toBeLessThanOrEqual(most)
})

it('reads only so many large bodies at once', async () => {
  const host = new TestHost(scene)
  const headers = { ...signed('issues', '{}').headers, 'content-length': String(25 * MB) }
  const ends = []
  const send = async () => {
    const body = new ReadableStream({ start: (controller) => void ends.push(controller) })
    return host.app.request('/webhook', { method: 'POST', headers, body, duplex: 'half' })
  }
  const held = [send(), send(), send()]

  expect((await send()).status).toBe(503)
  for (const end of ends) end.close()
  await Promise.all(held)
  expect((await host.app.request('/webhook', signed('ping', '{}'))).status).toBe(202)
})

it("answers 503 when a repo's queue is full, takes other repos' events, and reconciles the rest", async () => {
  const host = new TestHost(scene)
  await host.pass()
  const other = scene.github.addRepo('acme/other', { collaborators: { maintainer: 'write' } })
  let release
  scene.github.before({ path: /graphql/ }, () => new Promise((resolve) => (release = resolve)))
  await host.post(labelled())
  const unrelated = scene.repo.openIssue().label('bug')
  for (let count = 0; count < MAX_TASKS_PER_REPO; count++) await host.post(unrelated)

  expect((await host.post(labelled())).status).toBe(503)
  expect((await host.post(other.openIssue().label(READY))).status).toBe(202)
  release()
  await host.drain()
  expect(scene.endpoint.fires).toHaveLength(2)

  scene.clock.advance(3_600_000)
  await host.pass()
  expect(scene.endpoint.fires).toHaveLength(3)
})

it('logs a delivery that is sent to another path', async () => {
  const host = new TestHost(scene)

  expect((await host.app.request('/', signed('ping', '{}'))).status).toBe(404)
  expect(host.lines).toMatchObject([{ level: 'warn', status: 404 }])
})

it('queues only so much text for all the repos together', () => {
  const queue = new Queue(() => new Promise(() => {}))
  const event = { name: 'issues.labeled', text: { title: '', body: 'a'.repeat(65_536) } }

  const taken = Array.from({ length: 300 }, (_, n) =>
    queue.add({ kind: 'route', repo: `acme/app-${n}`, installation: 1, event }),
  )

  expect(taken.indexOf(false)).toBe(254)
})

it("ignores a repo that the operator's file does not name, and says so", async () => {
  const host = new TestHost(scene, { file: { repos: { 'acme/other': {} } } })

  expect(await host.deliver(labelled())).toMatchObject([
    { repo: 'acme/app', outcome: 'ignored', message: expect.stringContaining('does not name') },
  ])
  expect(scene.github.requests).toEqual([])
})

it("reads each of GitHub's example payloads, and finds work in the kinds that it serves", () => {
  const kinds = new Set<string>()
  for (const { name, examples: payloads } of examples) {
    for (const payload of payloads) {
      for (const { kind } of tasksOf(name, { installation: { id: 1 }, ...payload })) {
        kinds.add(`${name}:${kind}`)
      }
    }
  }

  expect([...kinds].toSorted()).toEqual([
    'check_suite:wake',
    'installation:pass',
    'installation_repositories:pass',
    'issue_comment:replied',
    'issues:route',
    'issues:withdrawn',
    'pull_request:pushed',
    'pull_request:route',
    'pull_request:wake',
    'pull_request:withdrawn',
    'pull_request_review:wake',
    'status:wake',
    'workflow_run:wake',
  ])
})

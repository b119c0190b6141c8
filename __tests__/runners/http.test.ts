import { createHmac } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { Ajv2020 } from 'ajv/dist/2020.js'
import { ACCEPT_THEN_DROP, redirectTo, routineError, TestEndpoint } from '../support/endpoint.ts'
import { READY } from '../support/scene.ts'
import { scene, useScene } from '../support/use-scene.ts'

useScene()

const fire = (setup?) => scene.deliver(scene.repo.openIssue().label(READY), setup)

describe('the routine runner', () => {
  it.each([
    ['429', routineError(429), 'waiting', 2],
    ['503, overloaded', routineError(503), 'waiting', 2],
    ['400', routineError(400), 'failed', 2],
    ['404', routineError(404), 'failed', 2],
    ['503 from a proxy', { status: 503, body: '<html>' }, 'unknown', 1],
    ['500', routineError(500), 'unknown', 1],
    ['520, after accepting', { status: 520, accept: true }, 'unknown', 1],
    ['200 that is no fire', { status: 200, body: '<html>' }, 'unknown', 1],
    ['a lost reply', ACCEPT_THEN_DROP, 'unknown', 1],
  ])('takes %s', async (_name, reply, outcome, postsInAll) => {
    scene.endpoint.replyWith(reply)

    expect(await fire()).toMatchObject({ outcome })
    expect(scene.endpoint.requests).toHaveLength(1)
    await scene.hours(4)
    expect(scene.endpoint.requests).toHaveLength(postsInAll)
  })

  it('names the fix for a wrong token, and not the token', async () => {
    const decision = await fire({ fireToken: 'sk-ant-oat01-old' })

    expect(decision).toMatchObject({ outcome: 'failed', next: expect.stringContaining('token') })
    expect(JSON.stringify([decision, await scene.entries({ number: 1 })])).not.toMatch(
      /sk-ant|trig_/,
    )
  })

  it('waits when the connection is refused', async () => {
    await scene.endpoint.close()

    expect(await fire()).toMatchObject({ outcome: 'waiting', reason: 'runner-busy' })
  })

  it('sends nothing across a redirect', async () => {
    const elsewhere = await new TestEndpoint().listen()
    scene.endpoint.replyWith(redirectTo(elsewhere.fireUrl))

    const decision = await fire()
    await elsewhere.close()

    expect(decision).toMatchObject({ outcome: 'failed' })
    expect(elsewhere.requests).toEqual([])
  })

  it.each([
    [{ fireUrl: 'http://routines.invalid/fire' }, 'is not https'],
    [{ fireUrl: 'http://127.0.0.1.routines.invalid/fire' }, 'is not https'],
    [{ fireUrl: 'https://me:pw@routines.invalid/fire' }, 'password'],
    [{ fireUrl: 'trig_123' }, 'is not a URL'],
    [{ fireToken: undefined }, 'is not set'],
    [{ fireToken: 'Bearer sk-ant' }, 'stray character'],
  ])('takes no claim with %j, and fires once that is fixed', async (setup, cause) => {
    const sent = []
    const decision = await fire({ ...setup, fetch: (url) => Promise.reject(sent.push(url)) })

    expect(decision).toMatchObject({ outcome: 'failed', message: expect.stringContaining(cause) })
    expect(sent).toEqual([])
    expect(await scene.hours(1)).toMatchObject([{ outcome: 'fired' }])
  })

  it('reads a named routine from the environment, and names the model', async () => {
    scene.configure({
      runners: { nightly: { type: 'routine', url_env: 'URL', token_env: 'TOKEN' } },
      loops: { 'ops-issue-loop': { runner: 'nightly', model: 'sonnet' } },
    })
    const env = { URL: scene.endpoint.fireUrl, TOKEN: `${scene.endpoint.token}\n` }

    await fire({ env, fireUrl: undefined, fireToken: undefined })

    expect(scene.endpoint.fires[0].text).toContain('\nmodel=sonnet\n')
  })
})

describe('the webhook runner', () => {
  beforeEach(() => {
    scene.configure({
      runners: { hook: { type: 'webhook', url_env: 'HOOK_URL', secret_env: 'HOOK_SECRET' } },
      loops: { 'ops-issue-loop': { runner: 'hook' } },
    })
    scene.setup.env = { HOOK_URL: scene.endpoint.webhookUrl, HOOK_SECRET: 'sécret' }
  })

  it('posts signed JSON that fits the published schema', async () => {
    const { claim, brief } = await fire()

    const [{ headers, rawBody, body }] = scene.endpoint.deliveries
    const signature = createHmac('sha256', 'sécret').update(rawBody).digest('hex')
    expect(headers['x-loop-router-signature-256']).toBe(`sha256=${signature}`)
    expect(body).toMatchObject({ claim, brief, idempotency_key: headers['idempotency-key'] })
    const schema = JSON.parse(readFileSync('schemas/webhook-payload.schema.json', 'utf8'))
    expect(new Ajv2020().validate(schema, body)).toBe(true)
  })

  it('keeps its key through a wait, and changes it for a new attempt', async () => {
    scene.endpoint.replyWith({ status: 429 })
    await fire()
    await scene.hours(1)
    await scene.finish({ number: 1, result: 'failed' })
    await scene.hours(1)

    const [first, second, third] = scene.endpoint.requests.map((r) => r.headers['idempotency-key'])
    expect([second === first, third === first, typeof third]).toEqual([true, false, 'string'])
  })

  it.each([
    [{ status: 200, body: { run_url: 'https://ci.invalid/7' } }, 'fired', 'https://ci.invalid/7'],
    [{ status: 200, body: { run_url: 'javascript:alert(1)' } }, 'fired', undefined],
    [{ status: 403 }, 'failed', undefined],
    [{ status: 302 }, 'unknown', undefined],
    [{ status: 502 }, 'unknown', undefined],
  ])('takes %j as %s', async (reply, outcome, runUrl) => {
    scene.endpoint.replyWith(reply)

    const decision = await fire()

    expect([decision.outcome, decision.runUrl]).toEqual([outcome, runUrl])
  })
})

import { ACCEPT_THEN_DROP, redirectTo, routineError, TestEndpoint } from '../support/endpoint.ts'

let endpoint
beforeEach(async () => void (endpoint = await new TestEndpoint().listen()))
afterEach(() => endpoint.close())

function post({ url = endpoint.fireUrl, headers = {}, text = 'Go' } = {}) {
  return fetch(url, {
    method: 'POST',
    redirect: 'manual',
    body: JSON.stringify({ text }),
    headers: {
      authorization: `Bearer ${endpoint.token}`,
      'anthropic-version': '2023-06-01',
      'content-type': 'application/json',
      ...headers,
    },
  })
}

it('starts a run for every accepted fire', async () => {
  const { claude_code_session_url: sessionUrl } = await (await post()).json()
  await post()
  expect(endpoint.fires).toMatchObject([{ text: 'Go', sessionUrl }, { text: 'Go' }])
})

it.each([
  ['a wrong token', { headers: { authorization: 'Bearer wrong' } }, 401],
  ['a wrong version', { headers: { 'anthropic-version': '1' } }, 400],
  ['a wrong content type', { headers: { 'content-type': 'text/plain' } }, 400],
  ['too much text', { text: 'x'.repeat(65_537) }, 400],
])('refuses %s', async (_name, options, status) => {
  expect((await post(options)).status).toBe(status)
  expect([endpoint.requests.length, endpoint.fires.length]).toEqual([1, 0])
})

it('follows its script', async () => {
  endpoint.replyWith(routineError(503), redirectTo(endpoint.webhookUrl), ACCEPT_THEN_DROP)
  expect((await (await post()).json()).error.type).toBe('overloaded_error')
  expect((await post()).headers.get('location')).toBe(endpoint.webhookUrl)
  expect(endpoint.fires).toEqual([])
  await expect(post()).rejects.toThrow('fetch failed')
  expect(endpoint.fires).toHaveLength(1)
})

it('keeps the exact text of a webhook delivery, for its signature', async () => {
  expect((await post({ url: endpoint.webhookUrl })).status).toBe(202)
  expect(endpoint.deliveries).toMatchObject([{ rawBody: '{"text":"Go"}' }])
})

import { Octokit } from '@octokit/rest'
import { secondaryRateLimit } from '../support/github/index.ts'
import { setup } from './setup.ts'

const subject = { owner: 'acme', repo: 'app', issue_number: 1 }
const silent = { debug() {}, info() {}, warn() {}, error() {} }

describe.each(['HTTP', 'fetch in process'])('over %s', (transport) => {
  let github, repo, issue, octokit
  beforeEach(async () => {
    ;({ github, repo } = setup())
    issue = repo.openIssue()
    if (transport === 'HTTP') await github.listen()
    const request = transport === 'HTTP' ? {} : { fetch: github.fetch }
    octokit = new Octokit({ baseUrl: github.url, auth: github.addToken(), request, log: silent })
  })
  afterEach(() => github.close())

  const comment = () => octokit.issues.createComment({ ...subject, body: 'Hello' })

  it('pages and follows a transfer', async () => {
    for (let count = 0; count < 40; count++) repo.openIssue()
    expect(
      await octokit.paginate(octokit.issues.listForRepo, { owner: 'acme', repo: 'app' }),
    ).toHaveLength(41)
    issue.transferTo(github.addRepo('acme/other'))
    expect((await octokit.issues.get(subject)).data.repository_url).toMatch(/acme\/other$/)
  })

  it.each([
    [{ drop: 'before' }, 0],
    [{ drop: 'after' }, 1],
    [{ status: 502 }, 0],
    [{ status: 502, afterEffect: true }, 1],
  ])('%j fails a write and leaves %i comments', async (fault, count) => {
    github.inject({ method: 'POST', path: /comments$/, ...fault })
    await octokit.issues.get(subject)
    await expect(comment()).rejects.toMatchObject({ status: fault.status ?? 500 })
    expect(issue.comments).toHaveLength(count)
    expect(github.writes).toMatchObject([{ injected: true, body: { body: 'Hello' } }])
  })

  it.each([
    [30, '30'],
    [undefined, undefined],
  ])('imposes a secondary limit with Retry-After %s', async (seconds, header) => {
    github.inject(secondaryRateLimit(seconds))
    const { response } = await comment().catch((error) => error)
    expect([response.status, response.headers['retry-after']]).toEqual([403, header])
    expect(response.data.message).toContain('secondary rate limit')
  })
})

it('counts skip and times', async () => {
  const { github, call } = setup()
  github.inject({ skip: 1, times: 2, status: 500 })
  for (let count = 0; count < 4; count++) await call('GET')
  expect(github.requests.map(({ reply }) => reply.status)).toEqual([200, 500, 500, 200])
})

it('lets a test act between two requests', async () => {
  const { github, repo, read } = setup()
  const issue = repo.openIssue()
  github.before({ path: /issues\/1$/, skip: 1 }, () => issue.close())
  expect([await read('/issues/1'), await read('/issues/1')]).toMatchObject([
    { state: 'open' },
    { state: 'closed' },
  ])
})

it('lets a hook spoil the request that it precedes', async () => {
  const { github, call } = setup()
  const stop = github.beforeRequest(() => github.inject({ status: 503 }))
  expect((await call('GET')).status).toBe(503)
  stop()
  expect((await call('GET')).status).toBe(200)
})

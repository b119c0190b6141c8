import { assertConformance } from '../support/github/conformance.ts'
import { CORE_ROUTES } from '../support/github/routes/index.ts'
import { setup } from './setup.ts'

let clock, github, repo, call, read
const answered = []
beforeEach(() => void ({ clock, github, repo, call, read } = setup()))
afterEach(() => {
  assertConformance(github.requests)
  answered.push(...github.requests.filter(({ reply }) => reply.status < 300))
})

const numbers = async (path) => (await read(path)).map(({ number }) => number)
const status = async (...args) => (await call(...args)).status

describe('repos', () => {
  it('finds a repo whatever its case', async () => {
    expect(await read('//repos/ACME/App')).toMatchObject({
      full_name: 'acme/app',
      default_branch: 'main',
    })
  })

  it.each([
    ['triager', 'triage', 'read', 'triage'],
    ['keeper', 'maintain', 'write', 'maintain'],
    ['owner', 'admin', 'admin', 'admin'],
    ['releaser', { name: 'release-manager', base: 'write' }, 'write', 'release-manager'],
    ['stranger', undefined, 'read', 'read'],
    ['renovate[bot]', undefined, 'none', ''],
  ])('gives the permission of %s', async (login, role, permission, role_name) => {
    if (role) repo.setRole(login, role)
    expect(await read(`/collaborators/${encodeURIComponent(login)}/permission`)).toMatchObject({
      permission,
      role_name,
    })
  })

  it('knows no user named Copilot, and no stranger in a private repo', async () => {
    expect(await status('GET /collaborators/Copilot/permission')).toBe(404)
    expect(github.addRepo('acme/secret', { private: true }).roleOf('stranger')).toBe('none')
  })

  it("redirects a renamed branch's old name", async () => {
    repo.renameBranch('main', 'develop')

    expect(await status('GET /branches/main')).toBe(301)
    expect(await read('/branches/develop')).toMatchObject({ name: 'develop' })
    expect(await status('GET /branches/other')).toBe(404)
  })

  it('serves files by branch, and withholds large ones', async () => {
    repo.setFile('.github/a.json', { a: 'é' })
    repo.setFile('.github/a.json', 'other', 'topic')
    repo.setFile('big', 'x'.repeat(2 ** 20 + 1))
    const text = async (path) => Buffer.from((await read(path)).content, 'base64').toString()
    expect(JSON.parse(await text('/contents/.github%2Fa.json'))).toEqual({ a: 'é' })
    expect(await text('/contents/.github/a.json?ref=topic')).toBe('other')
    expect(await read('/contents/.github')).toMatchObject([{ name: 'a.json' }])
    expect(await read('/contents/big')).toMatchObject({
      content: '',
      encoding: 'none',
      size: 2 ** 20 + 1,
    })
    repo.removeFile('big')
    expect(await status('GET /contents/big')).toBe(404)
  })
})

describe('tokens', () => {
  it.each([
    ['an unknown token', undefined, 'GET /issues/1', 401],
    ['another repo’s token', { repos: ['acme/other'] }, 'GET /issues/1', 404],
    ['a missing permission', { permissions: { contents: 'read' } }, 'GET /issues/1', 403],
    ['a read permission', { permissions: { issues: 'read' } }, 'DELETE /issues/1/labels/a', 403],
    [
      'issues on a pull request',
      { permissions: { issues: 'write' } },
      'DELETE /issues/2/labels/a',
      403,
    ],
    ['a stranger’s token', { kind: 'user', login: 'stranger' }, 'DELETE /issues/1/labels/a', 403],
    [
      'an App’s token',
      { kind: 'app', permissions: { issues: 'write' } },
      'DELETE /issues/1/labels/a',
      200,
    ],
  ])('answers %s', async (_name, options, line, expected) => {
    repo.openIssue({ labels: ['a'] })
    repo.openPull({ labels: ['a'] })
    expect(await status(line, undefined, options ? github.addToken(options) : 'wrong')).toBe(
      expected,
    )
  })

  it('refuses once the allowance is spent, until the hour is over', async () => {
    github.rateLimit.remaining = 1
    expect(await call('GET')).toMatchObject({
      status: 200,
      headers: { 'x-ratelimit-remaining': '0' },
    })
    expect(await status('GET')).toBe(403)
    const { rate } = await read('//rate_limit')
    clock.advance(rate.reset * 1000 - clock.now())
    expect(await status('GET')).toBe(200)
  })
})

describe('subjects', () => {
  it('filters and sorts issues together with pull requests', async () => {
    const first = repo.openIssue({ labels: ['A', 'b'] })
    repo.openPull({ labels: ['a'] }).merge()
    repo.openIssue()
    repo.openIssue().delete()
    clock.advance(5500)
    first.comment('Later')
    expect(await numbers('/issues')).toEqual([3, 1])
    expect(await numbers('/issues?state=all&labels=a&direction=asc')).toEqual([1, 2])
    expect(await numbers('/issues?state=all&labels=a,B')).toEqual([1])
    expect(await numbers('/issues?sort=updated')).toEqual([1, 3])
    expect(await numbers('/issues?since=2026-01-05T09:00:05Z')).toEqual([1])
    expect(await read('/issues?state=closed')).toMatchObject([
      { pull_request: { merged_at: '2026-01-05T09:00:00Z' } },
    ])
    expect(await read('/pulls/2')).toMatchObject({ merged: true, state: 'closed' })
    expect(await status('GET /pulls/1')).toBe(404)
    expect(await status('GET /issues?creator=maintainer')).toBe(422)
  })

  it('pages by 30, and by 100 at most', async () => {
    for (let count = 0; count < 101; count++) repo.openIssue()
    expect(await read('/issues')).toHaveLength(30)
    const { body, headers } = await call('GET /issues?per_page=500')
    expect(body).toHaveLength(100)
    expect(headers.link).toContain('/issues?per_page=500&page=2>; rel="next"')
    expect((await call('GET /issues?per_page=100&page=2')).headers.link).not.toContain('next')
  })

  it('records what people and tokens did, in order', async () => {
    const issue = repo.openIssue({ title: 'Old' })
    issue.label('ops/Go', 'triager')
    await call('POST /issues/1/labels', { labels: ['OPS/go', 'b'] })
    expect((await call('DELETE /issues/1/labels/ops%2Fgo')).body).toMatchObject([{ name: 'b' }])
    expect(await status('DELETE /issues/1/labels/ops%2Fgo')).toBe(404)
    await call('PATCH /issues/1', { title: 'New', body: 'Text', state: 'closed' })
    issue.reopen()
    expect(await read('/issues/1')).toMatchObject({ title: 'New', body: 'Text', state: 'open' })
    expect(await read('/issues/1/events')).toMatchObject([
      { event: 'labeled', label: { name: 'ops/Go' }, actor: { login: 'triager' } },
      {
        event: 'labeled',
        label: { name: 'b' },
        actor: { login: 'github-actions[bot]', type: 'Bot' },
      },
      { event: 'unlabeled' },
      { event: 'renamed', rename: { from: 'Old', to: 'New' } },
      { event: 'closed' },
      { event: 'reopened' },
    ])
  })

  it('lets the events list lag by reads or by time', async () => {
    const issue = repo.openIssue({ labels: ['a', 'b'] })
    const count = async () => (await read('/issues/1/events')).length
    issue.timeline.lag({ reads: 2 })
    expect([await count(), await count(), await count()]).toEqual([1, 1, 2])
    github.eventLagMs = 3000
    issue.label('c')
    expect(await count()).toBe(2)
    await clock.sleep(3000)
    expect(await count()).toBe(3)
  })

  it('creates, edits and deletes comments', async () => {
    repo.openIssue()
    const { body } = await call('POST /issues/1/comments', { body: 'First' })
    await call(`PATCH /issues/comments/${body.id}`, { body: 'Second' })
    expect(await read('/issues/1/comments')).toMatchObject([{ body: 'Second' }])
    expect(await status('POST /issues/1/comments', { body: '' })).toBe(422)
    expect(await status(`DELETE /issues/comments/${body.id}`)).toBe(204)
    expect(await read('/issues/1/comments')).toEqual([])
  })

  it('tells of deleted and transferred issues', async () => {
    repo.openIssue().delete()
    repo.openIssue().transferTo(github.addRepo('acme/other'))
    expect(await status('GET /issues/1')).toBe(410)
    expect(await status('GET /issues/2')).toBe(404)
    expect(await call('GET /issues/2/events?page=1', undefined, github.addToken())).toMatchObject({
      status: 301,
      headers: { location: `${github.url}/repos/acme/other/issues/1/events?page=1` },
    })
  })

  it('returns webhook events that later changes do not reach', () => {
    const pull = repo.openPull()
    const event = pull.label('a', 'triager')
    pull.unlabel('a')
    expect(pull.opened.payload.action).toBe('opened')
    expect(event).toMatchObject({
      name: 'pull_request_target',
      payload: {
        action: 'labeled',
        label: { name: 'a' },
        pull_request: { number: 1, labels: [{ name: 'a' }] },
        sender: { login: 'triager' },
        repository: { full_name: 'acme/app' },
      },
    })
  })
})

describe('git data', () => {
  it('stores blobs, trees and commits without parents', async () => {
    const blob = (await call('POST /git/blobs', { content: 'hello\n' })).body
    expect(blob.sha).toBe('ce013625030ba8dba906f756967f9e9ca394464a')
    expect(atob((await read(`/git/blobs/${blob.sha}`)).content)).toBe('hello\n')
    const entries = [
      { path: 'a', mode: '100644', type: 'blob', sha: blob.sha },
      { path: 'b', mode: '100644', type: 'blob', content: 'hello\n' },
    ]
    const tree = (await call('POST /git/trees', { tree: entries })).body
    expect(tree.tree.map(({ sha }) => sha)).toEqual([blob.sha, blob.sha])
    const { sha } = (
      await call('POST /git/commits', { message: '{}', tree: tree.sha, parents: [] })
    ).body
    expect(await read(`/git/commits/${sha}`)).toMatchObject({ message: '{}', parents: [] })
    expect(await status('POST /git/commits', { message: '{}', tree: blob.sha })).toBe(422)
  })

  it('lets one creator of a ref win, and lists by plain prefix', async () => {
    const { sha } = (await read('/git/ref/heads%2Fmain')).object
    const create = (name) => call('POST /git/refs', { ref: `refs/x/${name}`, sha })
    const race = await Promise.all([create('1/2'), create('1/2')])
    expect(race).toMatchObject([{ status: 201 }, { body: { message: 'Reference already exists' } }])
    for (const name of ['1', '1/2/3', 'a b', 'a..b']) expect((await create(name)).status).toBe(422)
    await Promise.all([create('1/10'), create('12/1')])
    expect((await read('/git/matching-refs/x/1')).map(({ ref }) => ref)).toEqual([
      'refs/x/1/10',
      'refs/x/1/2',
      'refs/x/12/1',
    ])
    const { object } = await read('/git/ref/x/1/2')
    expect(await status('PATCH /git/refs/x/1/2', { sha: object.sha })).toBe(200)
    expect(await status('DELETE /git/refs/x%2F1%2F2')).toBe(204)
    expect(await status('DELETE /git/refs/x/1/2')).toBe(422)
    expect(await status('GET /git/ref/x/1/2')).toBe(404)
  })
})

it('dispatches declared workflows and reports their runs', async () => {
  repo.addWorkflow('agent.yml', { inputs: ['brief'] })
  const line = 'POST /actions/workflows/agent.yml/dispatches'
  expect(await status('POST /actions/workflows/other.yml/dispatches', { ref: 'main' })).toBe(404)
  expect(await status(line, { ref: 'main', inputs: { other: 'x' } })).toBe(422)
  expect(await status(line, { ref: 'missing' })).toBe(422)
  expect(await status(line, { ref: 'main' })).toBe(204)
  const { body } = await call(line, {
    ref: 'main',
    inputs: { brief: 'x' },
    return_run_details: true,
  })
  const path = `/actions/runs/${body.workflow_run_id}`
  expect(await read(path)).toMatchObject({ status: 'queued', conclusion: null })
  expect(await status(`POST ${path}/cancel`)).toBe(202)
  repo.finishRun(body.workflow_run_id, 'failure')
  expect(await status(`POST ${path}/cancel`)).toBe(409)
  expect(await read(path)).toMatchObject({ status: 'completed', conclusion: 'failure' })
  expect(repo.actions.runs.map(({ inputs }) => inputs)).toEqual([{}, { brief: 'x' }])

  repo.actions.failJob(repo.actions.runs[1], 'finish')
  const rerun = `POST /actions/jobs/${(await read(`${path}/jobs`)).jobs[0].id}/rerun`
  expect([await status(rerun), await status(rerun)]).toEqual([201, 403])
  expect(await read(path)).toMatchObject({ status: 'queued', run_attempt: 2 })
})

describe('GraphQL', () => {
  const ask = async (query) => (await call('POST //graphql', { query })).body

  it('takes 100 node ids at most, charges for their lists, and hides other repos', async () => {
    const lists = 'issues(first: 1) { totalCount } pullRequests(first: 1) { totalCount }'
    const nodes = (repos) =>
      ask(`{ nodes(ids: ${JSON.stringify(repos.map(({ id }) => `R_${id}`))}) {
        ... on Repository { ${lists} } } }`)
    const hundred = Array.from({ length: 100 }, () => repo)

    expect((await nodes(hundred)).data.nodes).toHaveLength(100)
    expect(github.graphqlRateLimit.read().used).toBe(2)
    expect(await nodes([...hundred, repo])).toMatchObject({
      data: null,
      errors: [{ type: 'ARGUMENT_LIMIT' }],
    })
    expect(await nodes([github.addRepo('other/secret')])).toMatchObject({
      data: { nodes: [null] },
      errors: [{ type: 'NOT_FOUND' }],
    })
  })
  const askIssue = (fields) =>
    ask(`{ repository(owner: "acme", name: "app") { issue(number: 1) { ${fields} } } }`)
  const edits = async (args) => {
    const { data } = await askIssue(
      `userContentEdits(${args}) { nodes { editor { login __typename } } pageInfo { endCursor hasNextPage } }`,
    )
    return data.repository.issue.userContentEdits
  }

  it('names the viewer, and counts as no write', async () => {
    expect(await ask('{ viewer { login } }')).toEqual({
      data: { viewer: { login: 'github-actions[bot]' } },
    })
    expect(github.writes).toEqual([])
  })

  it('lists edits newest first, down to the original', async () => {
    const issue = repo.openIssue({ author: 'stranger' })
    expect((await edits('first: 5')).nodes).toEqual([])
    clock.advance(1000)
    issue.editBody('New', 'tidy[bot]')
    const page = await edits('first: 1')
    expect(page).toMatchObject({
      nodes: [{ editor: { login: 'tidy', __typename: 'Bot' } }],
      pageInfo: { hasNextPage: true },
    })
    for (const args of [`first: 1, after: "${page.pageInfo.endCursor}"`, 'last: 1']) {
      expect((await edits(args)).nodes).toMatchObject([{ editor: { login: 'stranger' } }])
    }
    expect((await askIssue('lastEditedAt editor { login }')).data.repository.issue).toEqual({
      lastEditedAt: '2026-01-05T09:00:01Z',
      editor: { login: 'tidy' },
    })
  })

  it('reports a missing issue, an unknown field and an unbounded connection', async () => {
    expect((await askIssue('number')).errors).toMatchObject([{ type: 'NOT_FOUND' }])
    repo.openIssue()
    expect((await askIssue('nonsense')).errors[0].message).toContain('Cannot query field')
    expect((await askIssue('userContentEdits { totalCount }')).errors).toMatchObject([
      { type: 'MISSING_PAGINATION_BOUNDARIES' },
    ])
  })
})

it('runs the failed jobs of a finished run again', async () => {
  const run = repo.ci.run('main', { jobs: { test: 'failure', lint: 'success' } })
  const line = `POST /actions/runs/${run.id}/rerun-failed-jobs`

  expect([await status(line), await status(line)]).toEqual([201, 403])
  expect(repo.ci.checks.map(({ name }) => name)).toEqual(['test', 'lint', 'test'])
})

// Last, since it looks back on the tests above.
it('has checked a successful reply of every core route', () => {
  const unchecked = CORE_ROUTES.filter(
    ({ method, pattern }) =>
      !answered.some((request) => request.method === method && pattern.test(request.rawPath)),
  )
  expect(unchecked.map(({ method, pattern }) => `${method} ${pattern.source}`)).toEqual([])
})

import { obtainToken } from '../../src/action/token.ts'
import { FACTS_PATH, OVERLAY_PATH } from '../../src/config/config.ts'
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../../src/core/time.ts'
import { readSettings } from '../../src/host/settings.ts'
import { appOf, HOST_FILE, hostEnv, TestHost } from '../support/host.ts'
import {
  addHostedWorker,
  AGENT_OVERLAY,
  HOST_URL,
  tokenRequest,
  WORKER_PATH,
} from '../support/hosted-worker.ts'
import { claimsOf, issuerKey, TestIssuer } from '../support/issuer.ts'
import { READY } from '../support/scene.ts'
import { scene, useScene } from '../support/use-scene.ts'
import { startWorker } from '../support/worker.ts'

useScene()

let issuer, host, run, worker
function startHost(entry = {}, more = {}) {
  const repos = { ...HOST_FILE.repos, 'acme/app': entry }
  host = new TestHost(scene, { file: { url: HOST_URL, oidc_issuer: issuer.url, repos, ...more } })
}
beforeEach(async () => {
  issuer = await new TestIssuer(scene.clock).listen()
  worker = addHostedWorker(scene.repo)
  startHost()
  await host.deliver(scene.repo.openIssue().label(READY))
  ;[run] = scene.repo.actions.runs
})
afterEach(() => issuer.close())

const idToken = (claims = {}, options = {}) =>
  issuer.sign({ aud: HOST_URL, ...claimsOf(scene.repo, run), ...claims }, options)
const job = (mode = 'finish') => ({ mode, claim: run.inputs.claim, number: 1 })
async function ask(body = job(), token = idToken()) {
  const response = await host.app.request('/token', tokenRequest(token, body))
  return { status: response.status, ...(await response.json()) }
}
const lastGrant = () => appOf(scene).grants.at(-1)
const refusal = (says, status = 403) => ({
  status,
  message: expect.stringMatching(says),
  next: expect.any(String),
})
/** The run is of the file as it is pushed now. */
function push(path, content) {
  scene.repo.setFile(path, content)
  run.sha = scene.repo.git.resolve('main').sha
}

describe('a job of the worker', () => {
  it('gets a token for its own repo, with what its mode needs', async () => {
    scene.github.addRepo('acme/other')
    await ask(job('start'))
    expect(lastGrant()).toEqual({ repos: ['acme/app'], permissions: { contents: 'write' } })
    await startWorker(scene, run)

    const { token } = await ask()

    const writes = { contents: 'write', issues: 'write', pull_requests: 'write', actions: 'write' }
    const permissions = { ...writes, checks: 'read', statuses: 'read' }
    expect(lastGrant()).toEqual({ repos: ['acme/app'], permissions })
    expect(scene.github.findToken(token).reaches(scene.repo)).toBe(true)
    expect(JSON.stringify(host.lines)).not.toMatch(RegExp(`${token}|eyJ`))
  })

  it.each([
    ['is taken', () => startWorker(scene, run)],
    ['is not in the journal', () => void (run.inputs.claim = 'other')],
  ])('can only read in `start` if the claim %s', async (_name, change) => {
    await change()

    expect(await ask(job('start'))).toMatchObject({ status: 200 })
    expect(lastGrant().permissions).toEqual({ contents: 'read' })
  })

  it('gets one for deferred work only while a loop takes that', async () => {
    expect(await ask({ mode: 'resume' })).toEqual(refusal(/takes the job `resume`/))
    expect(await ask({ mode: 'sweep' })).toEqual(refusal(/takes the job `sweep`/))
    const sweep = {
      tracker: 'github',
      strategy: 'one',
      people: { owner: 'maintainer' },
      judge: ['./judge'],
    }
    push(OVERLAY_PATH, { loops: { 'ops-port-loop': { runner: 'builtin' } }, sweep })

    await ask({ mode: 'resume' })
    expect(lastGrant().permissions).toMatchObject({ pull_requests: 'write' })
    expect(lastGrant().permissions.actions).not.toBe('write')
    await ask({ mode: 'sweep' })
    expect(lastGrant().permissions).toMatchObject({ issues: 'write', pull_requests: 'read' })
  })

  it('gets one in a later attempt, and none for an attempt that is over', async () => {
    const [early, late] = [idToken(), idToken()]
    scene.repo.actions.failJob(run, 'finish')
    expect(await ask(job(), early)).toEqual(refusal(/attempt of the run is over/))
    expect(await ask(job(), idToken({ run_attempt: '2' }))).toMatchObject({ status: 200 })
    scene.repo.actions.rerun(run)

    expect(await ask(job(), late)).toEqual(refusal(/attempt of the run is over/))
    expect(await ask()).toMatchObject({ status: 200 })
  })

  it("gets none for another run's claim", async () => {
    const other = scene.repo.actions.start(run)

    expect(await ask(job(), idToken(claimsOf(scene.repo, other)))).toEqual(
      refusal(/journal does not/),
    )
    expect(await ask({ mode: 'finish' })).toEqual(refusal(/journal does not/))
  })

  it.each(['work', 'dispatch', undefined])('gets none for the mode %s', async (mode) => {
    expect(await ask({ ...job(), mode })).toEqual(refusal(/only for the modes/, 400))
  })

  it.each([
    ['its own permissions', ['statuses: read', '$&, id-token: write']],
    ['write-all', [/permissions: .*statuses: read }/, 'permissions: write-all']],
  ])("gets none if the agent's job could ask too, through %s", async (_name, edit) => {
    push(WORKER_PATH, worker.replace(...edit))

    expect(await ask(job('start'))).toEqual(refusal(/`work` has `id-token: write`/))
  })

  it("reaches a target only if the operator's file says so", async () => {
    for (const name of ['acme/code', 'acme/tickets']) scene.github.addRepo(name)
    push(FACTS_PATH, { topology: { code: 'acme/code', issues: 'acme/tickets' } })
    expect(await ask(job('start'))).toEqual(refusal(/acme\/code, which the jobs .* may not reach/))

    startHost({ reaches: ['acme/code', 'acme/unnamed'], workflows: true })
    await ask()

    expect(lastGrant()).toMatchObject({
      repos: ['acme/app', 'acme/code'],
      permissions: { workflows: 'write' },
    })
  })

  it('is sent the shared file, and nothing else of its repo', async () => {
    const files = { [OVERLAY_PATH]: JSON.stringify(AGENT_OVERLAY), 'keys.json': '{"hunter2": 1}' }
    scene.github.addRepo('acme/ops', { files })
    push(OVERLAY_PATH, { extends: 'ops' })
    expect(JSON.parse((await ask()).shared.text)).toEqual(AGENT_OVERLAY)
    expect(lastGrant().repos).toEqual(['acme/app'])

    push(OVERLAY_PATH, { extends: 'ops:keys.json' })

    expect(await ask()).toEqual(refusal(/^The configuration is broken\.$/))
  })

  it('is told to wait while GitHub is down, and not to if the App lacks a permission', async () => {
    scene.github.inject({ path: /installation$/, status: 502, times: 3 })
    expect(await ask()).toEqual(refusal(/502/, 503))

    appOf(scene).permissions = { contents: 'write', issues: 'write', actions: 'write' }
    expect(await ask()).toEqual(refusal(/permissions requested are not granted/))
  })
})

describe('an OIDC token', () => {
  const file = (name, ref = 'refs/heads/main') => `acme/app/.github/workflows/${name}.yml@${ref}`
  const both = (name) => ({ workflow_ref: name, job_workflow_ref: name })
  const seconds = (offset) => scene.clock.now() / SECOND_MS + offset

  it.each([
    ['is missing', () => '', 401],
    ['is no JWT', () => 'a.b.c', 401],
    ['has another issuer', () => idToken({ iss: scene.github.url }), 401],
    ["has the owner's audience", () => idToken({ aud: 'https://github.com/acme' }), 401],
    ['has expired', () => idToken({ exp: seconds(-61) }), 401],
    ['never expires', () => idToken({ exp: undefined }), 401],
    ['is old', () => idToken({ iat: seconds(-361) }), 401],
    ['is not valid yet', () => idToken({ nbf: seconds(61) }), 401],
    [
      'is signed with another key',
      () => idToken({}, { key: { ...issuerKey(1), kid: 'key-0' } }),
      401,
    ],
    ['is signed with RS512', () => idToken({}, { alg: 'RS512' }), 401],
    ['is signed with HS256', () => idToken({}, { alg: 'HS256' }), 401],
    ['has no id', () => idToken({ jti: undefined }), 401],
    [
      'is of a repo that is not served',
      () =>
        idToken({
          repository: 'other/app',
          ...both(file('loop-router-worker').replace('acme', 'other')),
        }),
      403,
    ],
    ['is of another workflow', () => idToken(both(file('ci'))), 403],
    [
      'is of a workflow that the worker calls',
      () => idToken({ job_workflow_ref: file('ci') }),
      403,
    ],
    [
      'is of another commit of the worker',
      () => idToken({ job_workflow_sha: '0'.repeat(40) }),
      403,
    ],
    ['is of a workflow that calls the worker', () => idToken({ workflow_ref: file('ci') }), 403],
    ["is of a pull request's event", () => idToken({ event_name: 'pull_request_target' }), 403],
  ])('costs GitHub no request if it %s', async (_name, token, status) => {
    const before = scene.github.requests.length

    expect(await ask(job(), token())).toEqual(refusal(/./, status))
    expect(scene.github.requests).toHaveLength(before)
  })

  it.each([
    ['an earlier repo of that name', { repository_id: '1' }, /another repo/],
    ['an earlier owner of that name', { repository_owner_id: '1' }, /another repo/],
    [
      'another branch',
      { ref: 'refs/heads/x', ...both(file('loop-router-worker', 'refs/heads/x')) },
      /not on main/,
    ],
    [
      'a tag',
      { ref: 'refs/tags/main', ...both(file('loop-router-worker', 'refs/tags/main')) },
      /not on main/,
    ],
    ['a run that GitHub does not have', { run_id: '1' }, /is over/],
  ])('is refused if it is of %s', async (_name, claims, says) => {
    expect(await ask(job(), idToken(claims))).toEqual(refusal(says))
  })

  it('is taken once, for as long as it is valid', async () => {
    const token = idToken()
    const answers = await Promise.all([ask(job(), token), ask(job(), token)])
    scene.clock.advance(5 * MINUTE_MS)
    answers.push(await ask(), await ask(job(), token))

    expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([
      200, 200, 401, 401,
    ])
  })

  it('makes the host ask for keys once a minute at most, and a new key is then taken', async () => {
    await ask()
    issuer.keys = [issuerKey(1)]
    const early = await Promise.all([ask(), ask(), ask()])
    expect([early, issuer.requests.length]).toEqual([
      Array(3).fill(refusal(/not known yet/, 503)),
      2,
    ])
    scene.clock.advance(MINUTE_MS)
    expect(await ask()).toMatchObject({ status: 200 })

    issuer.isDown = true
    scene.clock.advance(HOUR_MS)
    expect([await ask(), await ask()]).toEqual(Array(2).fill(refusal(/cannot be read/, 503)))
    expect(issuer.requests).toHaveLength(5)
  })

  it('is refused by a host that does not know its own address', async () => {
    startHost({}, { url: undefined })

    expect(await ask()).toMatchObject({ status: 403, next: expect.stringContaining('`url`') })
  })

  it.each([
    ['', 'https://token.actions.githubusercontent.com'],
    ['https://git.example.com/api/v3', 'https://git.example.com/_services/token'],
    ['https://api.acme.ghe.com', 'https://token.actions.acme.ghe.com'],
  ])('must come from the issuer of the API %j', (GITHUB_API_URL, expected) => {
    const bytes = Buffer.from(JSON.stringify(HOST_FILE))
    const settings = readSettings(
      { ...hostEnv(scene), GITHUB_API_URL },
      { path: 'host.json', bytes },
    )

    expect(settings.oidcIssuer).toBe(expected)
  })
})

describe('the Action', () => {
  let downUntil, masked
  beforeEach(() => {
    downUntil = 0
    masked = []
  })

  function obtain(inputs = {}, env = issuer.jobEnv({})) {
    const { github, clock } = scene
    async function fetch(url, init) {
      if (!url.startsWith(HOST_URL)) return github.fetch(url, init)
      return clock.now() < downUntil
        ? new Response('', { status: 404 })
        : host.app.request(url, init)
    }
    return obtainToken(
      { apiUrl: github.url, graphqlUrl: `${github.url}/graphql`, clock, fetch },
      { repo: 'acme/app', given: 'unused', host: `${HOST_URL}/`, job: job(), ...inputs },
      {
        env,
        getIdToken: async (aud) => idToken({ aud }),
        mask: (secret) => masked.push(secret),
        warn: (message) => scene.warnings.push(message),
      },
    )
  }
  const isLive = (token) => scene.github.findToken(token) !== undefined

  it('renews its token, masks each one, and revokes them all', async () => {
    const { credentials, current, release } = await obtain()
    const first = await current()
    scene.clock.advance(40 * MINUTE_MS)
    downUntil = Infinity
    expect(await current()).toBe(first)
    downUntil = 0
    const second = await current()
    expect([masked, credentials.token, masked.map(isLive)]).toEqual([
      [first, second],
      second,
      [true, true],
    ])

    await release()

    expect([masked.map(isLive), scene.warnings]).toEqual([[false, false], []])
  })

  it('waits in `finish` for a host that is down', async () => {
    downUntil = scene.clock.now() + 7 * MINUTE_MS

    expect(isLive((await obtain()).credentials.token)).toBe(true)
    expect(scene.warnings).toEqual([expect.stringMatching(/answered 404.* up to 8 minutes/)])
  })

  it('gives up within its timeout, and says how the work is kept', async () => {
    const start = scene.clock.now()
    downUntil = Infinity

    await expect(obtain()).rejects.toMatchObject({
      reason: 'host-unreachable',
      next: expect.stringContaining('re-run this job alone'),
    })
    expect(scene.clock.now() - start).toBeLessThan(9 * MINUTE_MS)
  })

  it.each(
    [
      ['a refusal', { job: { mode: 'resume' } }, /refuses a token. No loop/],
      ['a variable that is not set', { host: '' }, /LOOP_ROUTER_HOST/],
      [
        'an address that is not https',
        { host: 'http://me:pw@router.example.com' },
        /\*\*\*@router/,
      ],
      ['a key besides', { appId: '1' }, /either host, or/],
      ['no `id-token`', {}, /takes `id-token: write`/, {}],
    ].map(([name, inputs, says, env]) => ({ name, inputs, says, env })),
  )('does not wait after $name', async ({ inputs, says, env }) => {
    const start = scene.clock.now()

    await expect(obtain(inputs, env)).rejects.toThrow(says)
    expect(scene.clock.now()).toBe(start)
  })
})

// Runs what `wrangler deploy --dry-run` built, in workerd. Start it with `.ci/run worker`.
import assert from 'node:assert/strict'
import { createPrivateKey } from 'node:crypto'
import { EventEmitter, on } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { test, type TestContext } from 'node:test'
import { parse } from 'jsonc-parser'
import { Miniflare } from 'miniflare'
import { appOf, deliveryOf, HOST_FILE, hostEnv, signed } from '../__tests__/support/host.ts'
import { addHostedWorker, HOST_URL, tokenRequest } from '../__tests__/support/hosted-worker.ts'
import { claimsOf, TestIssuer } from '../__tests__/support/issuer.ts'
import { TestCursor } from '../__tests__/support/cursor.ts'
import { repoEvent } from '../__tests__/support/github/render/webhooks.ts'
import { TestLinear } from '../__tests__/support/linear/index.ts'
import { MERGE, READY, RELEASE, type Scene } from '../__tests__/support/scene.ts'
import { OVERLAY_PATH } from '../src/config/config.ts'
import { linearBoard } from '../__tests__/support/sweep/linear-board.ts'
import { HOUR_MS, MINUTE_MS, SECOND_MS, systemClock } from '../src/core/time.ts'
import { withScene } from './bench/stage.ts'

const [folder = ''] = process.argv.slice(2)
const wrangler = parse(readFileSync('wrangler.jsonc', 'utf8'))
const OPTIONS = { timeout: 2 * MINUTE_MS }

/** With `storage`, a folder, a later Worker finds this one's Durable Objects. */
async function startWorker(scene: Scene, env = {}, storage?: string) {
  const log = new EventEmitter()
  const lines = on(log, 'line')
  const [{ name, class_name: className }] = wrangler.durable_objects.bindings
  const key = createPrivateKey(appOf(scene).privateKey).export({ type: 'pkcs8', format: 'pem' })
  const worker = new Miniflare({
    cf: false,
    host: '127.0.0.1',
    modulesRoot: folder,
    modules: [{ type: 'ESModule', path: join(folder, 'cloudflare.js') }],
    compatibilityDate: wrangler.compatibility_date,
    durableObjects: { [name]: { className, useSQLite: true } },
    durableObjectsPersist: storage,
    bindings: {
      ...hostEnv(scene),
      LOOP_ROUTER_APP_KEY: key,
      LOOP_ROUTER_CONFIG: HOST_FILE,
      ...env,
    },
    handleRuntimeStdio(stdout, stderr) {
      createInterface(stdout).on('line', (line) => log.emit('line', line))
      stderr.pipe(process.stderr)
    },
  })
  const url = new URL('/webhook', await worker.ready)

  /** The next `count` lines of the log that match. */
  async function logged(count: number, matches: (line: Record<string, string>) => unknown) {
    const found = []
    while (found.length < count) {
      const line = JSON.parse((await lines.next()).value[0])
      if (matches(line)) found.push(line)
    }
    return found
  }
  let ended: Promise<void> | undefined
  const post = async (request: RequestInit) => (await fetch(url, request)).status
  /** Resolves to what its passes logged. */
  async function cron(repos: number) {
    await (await worker.getWorker()).scheduled({ cron: wrangler.triggers.crons[0] })
    const all: object[] = []
    await logged(repos, (line) => all.push(line) && line.reason === 'pass-complete')
    return all
  }
  return { url, post, cron, logged, dispose: () => (ended ??= worker.dispose()) }
}

await test('40 deliveries at once start 20 runs, and a cron pass finds a lost one', OPTIONS, (t) =>
  withScene(async (scene) => {
    const { github, endpoint } = scene
    const collaborators = { maintainer: 'write' } as const
    const others = ['b', 'c', 'd'].map((name) => github.addRepo(`acme/${name}`, { collaborators }))
    const repos = [scene.repo, ...others]
    for (const repo of repos) repo.setFile(OVERLAY_PATH, {})
    const { post, cron, logged, dispose } = await startWorker(scene)
    t.after(dispose)

    const events = repos.flatMap((repo) => [1, 2, 3, 4, 5].map(() => repo.openIssue().label(READY)))
    const statuses = await Promise.all(
      [...events, ...events].map((one) => post(deliveryOf(scene, one))),
    )
    assert.deepEqual(new Set(statuses), new Set([202]))
    const lines = await logged(40, ({ delivery }) => delivery)
    assert.equal(lines.filter(({ outcome }) => outcome === 'fired').length, 20)
    assert.equal(
      new Set(endpoint.fires.map(({ text }) => /acme\/\w+#\d+/.exec(text ?? '')?.[0])).size,
      20,
    )

    scene.repo.openIssue().label(READY)
    await cron(repos.length)
    assert.equal(endpoint.fires.length, 21)

    const requests = github.requests.length
    assert.equal(await post(signed('issues', '{}', 'another secret')), 401)
    await post(deliveryOf(scene, scene.repo.openIssue().label('bug')))
    await logged(1, ({ reason }) => reason === 'no-rule')
    assert.equal(github.requests.length, requests)
  }, 20 * MINUTE_MS),
)

await test("a release reads TOML, and Python's versions", OPTIONS, (t) =>
  withScene(async (scene) => {
    const { repo } = scene
    scene.configure({ loops: { 'ops-release-loop': { runner: 'builtin' } } })
    repo.setFile('pyproject.toml', '[project]\nversion = "1.0.0rc1"')
    repo.createTag('v1.0.0-rc.1')
    const { post, logged, dispose } = await startWorker(scene)
    t.after(dispose)

    await post(deliveryOf(scene, repo.openIssue({ title: 'Release 1.0.0' }).label(RELEASE)))
    const [{ reason }] = await logged(1, ({ delivery }) => delivery)

    assert.equal(reason, 'not-bumped')
  }, MINUTE_MS),
)

await test("a worker's job gets a token for each OIDC token, once", OPTIONS, (t) =>
  withScene(async (scene) => {
    const { github, repo } = scene
    const issuer = await new TestIssuer(systemClock).listen()
    addHostedWorker(repo)
    const { url, post, logged, dispose } = await startWorker(scene, {
      LOOP_ROUTER_CONFIG: { ...HOST_FILE, url: HOST_URL, oidc_issuer: issuer.url },
    })
    t.after(() => Promise.all([dispose(), issuer.close()]))
    await post(deliveryOf(scene, repo.openIssue().label(READY)))
    await logged(1, ({ outcome }) => outcome === 'fired')
    const [run] = repo.actions.runs
    assert.ok(run)
    const body = { mode: 'finish', claim: run.inputs.claim, number: 1 }
    const idToken = (aud: string) => issuer.sign({ aud, ...claimsOf(repo, run) })
    const ask = async (token: string) =>
      (await fetch(new URL('/token', url), tokenRequest(token, body))).status

    const requests = github.requests.length
    assert.equal(await ask(idToken('https://github.com/acme')), 401)
    assert.equal(github.requests.length, requests)
    const tokens = Array.from({ length: 5 }, () => idToken(HOST_URL))
    const statuses = await Promise.all([...tokens, ...tokens].map(ask))

    assert.equal(
      statuses.toSorted((a, b) => a - b).join(),
      '200,200,200,200,200,401,401,401,401,401',
    )
    assert.deepEqual(appOf(scene).grants.at(-1)?.repos, [repo.fullName])
    assert.equal(issuer.requests.length, 2)
  }),
)

await test('alarms spread a round, wait out a shortage and remember idle repos', OPTIONS, (t) =>
  withScene(async (scene) => {
    const { github, clock, endpoint } = scene
    // More than a page of the scan, and more than one alarm's steps.
    const repos = Array.from({ length: 109 }, (_, index) =>
      github.addRepo(`acme/app-${index}`, { collaborators: { maintainer: 'write' } }),
    )
    // Only the Durable Object can then know that they are idle.
    for (const { git } of repos) git.hidesCustomRefs = true
    const storage = join(folder, 'storage')
    const first = await startWorker(scene, {}, storage)
    t.after(first.dispose)
    github.rateLimit.remaining = 100
    clock.advance(HOUR_MS - 5 * SECOND_MS)

    await first.cron(0)
    const [warning] = await first.logged(1, ({ level }) => level === 'warn')
    assert.match(warning.message, /110 of its repos wait for a pass/)
    clock.advance(10 * SECOND_MS)
    await first.logged(110, ({ reason }) => reason === 'pass-complete')
    await first.dispose()

    const second = await startWorker(scene, {}, storage)
    t.after(second.dispose)
    clock.advance(10 * MINUTE_MS)
    repos.at(-1)?.openIssue().label(READY)
    const before = github.requests.length
    const lines = await second.cron(2)
    assert.equal(endpoint.fires.length, 1)
    assert.ok(github.requests.length - before < 110, JSON.stringify(lines))
  }, 90 * MINUTE_MS),
)

await test('CI wakes a merge', OPTIONS, (t) =>
  withScene(async (scene) => {
    scene.configure({ loops: { 'ops-merge-loop': { runner: 'builtin' } } })
    const pull = scene.repo.openPull()
    const run = scene.repo.ci.run(pull.head.sha, { jobs: { test: 'in_progress' } })
    scene.clock.advance(MINUTE_MS)
    const { post, logged, dispose } = await startWorker(scene)
    t.after(dispose)

    await post(deliveryOf(scene, pull.label(MERGE)))
    await logged(1, ({ reason }) => reason === 'ci-running')
    await post(deliveryOf(scene, run.finish('success')))
    await logged(1, ({ event }) => event === 'wake')

    assert.ok(pull.merged)
  }, MINUTE_MS),
)

await test(
  "a push to a shared file reaches another repo's object, and metrics take a token",
  OPTIONS,
  (t) =>
    withScene(async (scene) => {
      const ops = scene.github.addRepo('acme/ops', { files: { [OVERLAY_PATH]: {} } })
      scene.configure({ extends: 'ops' })
      const token = 'the-token-for-metrics'
      const { url, post, cron, logged, dispose } = await startWorker(scene, {
        LOOP_ROUTER_METRICS_TOKEN: token,
      })
      t.after(dispose)
      await cron(2)

      ops.setFile(OVERLAY_PATH, { routes: [{ event: 'issues.opened', loop: 'triage' }] })
      await post(deliveryOf(scene, repoEvent(ops, 'push', { ref: 'refs/heads/main' })))
      await post(deliveryOf(scene, scene.repo.openIssue().opened))

      const [line] = await logged(1, ({ event }) => event === 'issues.opened')
      assert.equal(line.outcome, 'fired')
      const get = (path: string, headers = {}) => fetch(new URL(path, url), { headers })
      assert.equal(await (await get('/healthz')).text(), 'ok\n')
      assert.equal((await get('/metrics')).status, 401)
      const metrics = await get('/metrics', { authorization: `Bearer ${token}` })
      assert.match(await metrics.text(), /^loop_router_repos\{installation="\d+"\} 2$/m)
    }, MINUTE_MS),
)

/** Starts a Worker whose one repo sweeps a Linear with one ticket, and hands it to Cursor. */
async function startSweeping(scene: Scene, t: TestContext) {
  const linear = await new TestLinear(scene.clock).listen()
  const cursor = await new TestCursor(scene.clock).listen()
  const board = linearBoard(linear, scene.repo.fullName)
  const card = board.add({ title: 'Round the tax', labels: ['auto'] })
  scene.configure({
    runners: { agent: { type: 'cursor' } },
    loops: { 'ops-fleet-loop': { runner: 'agent' } },
    sweep: { ...board.settings, strategy: 'one', people: { owner: board.person('owner') } },
  })
  const secrets = { LINEAR_API_KEY: 'LINEAR_API_KEY', CURSOR_API_KEY: 'CURSOR_API_KEY' }
  const worker = await startWorker(scene, {
    ...linear.env,
    CURSOR_API_URL: cursor.url,
    CURSOR_API_KEY: cursor.key,
    LOOP_ROUTER_CONFIG: { repos: { 'acme/*': { secrets } } },
  })
  t.after(() => Promise.all([worker.dispose(), linear.close(), cursor.close()]))
  return { linear, cursor, card, cron: worker.cron }
}

await test("the sweep reads a ticket from Linear, and starts Cursor's agent on it", OPTIONS, (t) =>
  withScene(async (scene) => {
    const { cursor, card, cron } = await startSweeping(scene, t)

    await cron(1)

    assert.equal(cursor.agents.length, 1)
    assert.ok(cursor.agents[0]?.prompt.text.includes(`ticket=${card.name}`))
  }, 20 * MINUTE_MS),
)

await test('a redirect from Linear is not followed', OPTIONS, (t) =>
  withScene(async (scene) => {
    const { linear, cron } = await startSweeping(scene, t)
    const elsewhere = await new TestLinear(scene.clock).listen()
    t.after(() => elsewhere.close())
    linear.inject({ times: Infinity, status: 307, headers: { location: elsewhere.url } })

    const lines = await cron(1)

    assert.match(JSON.stringify(lines), /Linear answered 307, and a redirect is never followed/)
    assert.deepEqual(elsewhere.requests, [])
  }, 20 * MINUTE_MS),
)

await test(
  "a key in GitHub's own format is refused, with the command that converts it",
  OPTIONS,
  (t) =>
    withScene(async (scene) => {
      const { post, logged, dispose } = await startWorker(scene, {
        LOOP_ROUTER_APP_KEY: appOf(scene).privateKey,
      })
      t.after(dispose)

      assert.equal(await post(signed('ping', '{}')), 500)
      assert.match((await logged(1, () => true))[0].message, /openssl pkcs8/)
    }),
)

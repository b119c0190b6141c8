import { readdirSync, readFileSync } from 'node:fs'
import { OVERLAY_PATH } from '../../src/config/config.ts'
import { HOUR_MS, isoTime } from '../../src/core/time.ts'
import { doctor } from '../../src/setup/doctor/doctor.ts'
import { labelsInUse } from '../../src/setup/needs.ts'
import { runCli } from '../cli/run-cli.ts'
import { hostAction } from '../init/checkout.ts'
import { settingsOf } from '../support/github/state/settings.ts'
import { TestLinear } from '../support/linear/index.ts'
import { PORT, RELEASE } from '../support/scene.ts'
import { scene, useScene } from '../support/use-scene.ts'

useScene()

const FILE = 'router.yml'
const PATH = `.github/workflows/${FILE}`
const EVENTS = ['issues', 'pull_request_target', 'schedule']
const SECRETS = ['LOOP_DISPATCH_FIRE_URL', 'LOOP_DISPATCH_TOKEN']
const WORKFLOW = `
on:
  issues: { types: [labeled] }
  pull_request_target: { types: [labeled] }
  schedule: [{ cron: '17 * * * *' }]
jobs:
  route:
    permissions: { contents: write, issues: write, pull-requests: write }
    steps:
      # \${{ secrets.ONLY_IN_A_COMMENT }}
      - uses: acme/loop-router@v1
        with:
          mode: \${{ github.event.action && 'dispatch' || 'reconcile' }}
          fire-url: \${{ secrets.LOOP_DISPATCH_FIRE_URL }}
          fire-token: \${{ secrets.loop_dispatch_token }}
`
const ROUTINE_CANNOT = [
  { event: 'issues.labeled', label: RELEASE, loop: null },
  { event: 'pull_request.labeled', label: PORT, loop: null },
]
beforeEach(() => hostAction(scene.github))

const admin = () => scene.github.addToken({ kind: 'user', login: 'admin' })
const ranAgo = (hours) => ({
  lastScheduled: { at: isoTime(scene.clock.now() - hours * HOUR_MS), conclusion: 'success' },
})

/** A repo in good order, but for what is given. */
async function install({ overlay = {}, edit = ['', ''], files = {}, settings = () => ({}) } = {}) {
  scene.configure({ ...overlay, routes: [...ROUTINE_CANNOT, ...(overlay.routes ?? [])] })
  for (const [path, text] of Object.entries({ [PATH]: WORKFLOW.replace(...edit), ...files })) {
    if (text !== null) scene.repo.setFile(path, text)
  }
  for (const { name } of labelsInUse((await scene.context()).config)) {
    scene.repo.ensureLabel(name.toUpperCase())
  }
  scene.clock.advance(100 * HOUR_MS)
  const policies = [{ name: 'events', allowedEvents: EVENTS }]
  const usual = { secrets: SECRETS, policies, workflows: { [FILE]: ranAgo(1) } }
  Object.assign(settingsOf(scene.repo), usual, settings())
}

async function examine(options = {}, setup = {}) {
  const context = await scene.context({ token: admin(), ...setup })
  return (await doctor(context, { probe: false, ...options })).findings
}

const faultsOf = (findings) =>
  findings
    .filter(({ status }) => status !== 'ok')
    .map(({ status, check, evidence, fix }) => `${status} ${check}: ${evidence} ${fix}`)
const matching = (patterns) => patterns.map((pattern) => expect.stringMatching(pattern))

const issueLoop = (runner, settings = {}) => ({
  runners: { mine: runner },
  loops: { 'ops-issue-loop': { runner: 'mine', ...settings } },
})
const dispatching = (agent, settings) => ({
  overlay: issueLoop({ type: 'workflow', workflow: 'agent.yml' }, settings),
  edit: ['contents: write', 'contents: write, actions: write'],
  files: { '.github/workflows/agent.yml': agent && `on: ${agent}\njobs: {}` },
})
const state = (standing) => ({ settings: () => ({ workflows: { [FILE]: standing() } }) })
const policy = (one) => ({
  settings: () => ({ policies: [{ name: 'p', allowedEvents: EVENTS, ...one }] }),
})
const sweep = (owner) => ({ sweep: { tracker: 'github', strategy: 'one', people: { owner } } })

it.each([
  ['nothing wrong', {}, []],
  ['no workflow', { files: { [PATH]: null } }, [/^problem.*No workflow on main calls the router/]],
  [
    'the placeholder Action',
    { edit: ['acme/loop-router', 'Loop-Router/loop-router'] },
    [/^problem.*placeholder/],
  ],
  ['a ref that does not exist', { edit: ['@v1', '@v9'] }, [/^problem.*has no Action at "v9"/]],
  [
    'an Action that does not exist',
    { edit: ['acme/', 'acne/'] },
    [/^problem.*acne\/loop-router, which does not exist/],
  ],
  ...[
    'uses: umbraco/umbraco-ai-ops/.github/workflows/loop-dispatch.yml@main',
    'steps: [{ run: bash ops/route-event.sh }]',
  ].map((job) => [
    `the old router, by ${job}`,
    { files: { '.github/workflows/old.yml': `on: issues\njobs:\n  old:\n    ${job}` } },
    [/^problem workflows: old.yml still calls umbraco-ai-ops.*both/],
  ]),
  ...[
    ['Tests', [/^problem.*waits for "C\+\+", and no workflow has that name/]],
    ['C++', []],
  ].map(([name, faults]) => [
    `a wake-up for C++, and a CI workflow called ${String(name)}`,
    {
      edit: ['on:', "on:\n  workflow_run: { workflows: ['C\\+\\+', 'Any*'] }"],
      files: { '.github/workflows/ci.yml': `name: ${String(name)}\non: push\njobs: {}` },
      settings: () => ({ policies: [{ name: 'all', allowedEvents: [...EVENTS, 'workflow_run'] }] }),
    },
    faults,
  ]),
  [
    'a routine that is to release',
    { overlay: { routes: [{ event: 'issues.labeled', label: 'ship', loop: 'ops-release-loop' }] } },
    [/^warning runners: A routine has ops-release-loop, but it cannot push a tag/],
  ],
  ['no schedule', { edit: [/ +schedule.*/, ''] }, [/^problem.*no reconcile workflow/]],
  [
    'a broken workflow of another kind',
    { files: { '.github/workflows/ci.yml': '[' } },
    [/^warning workflows: .*ci.yml:1/],
  ],
  [
    'a disabled workflow',
    state(() => ({ state: 'disabled_inactivity' })),
    [/^problem.*gh workflow enable router.yml/],
  ],
  ['a stopped schedule', state(() => ranAgo(7)), [/^problem.*has not run since/]],
  ['a schedule that never ran', state(() => ({})), [/^problem.*has never run/]],
  ['a new schedule', state(() => ({ updatedAt: isoTime(scene.clock.now()) })), []],
  [
    'a rule out of reach',
    { overlay: { routes: [{ event: 'issues.opened', loop: 'triage' }] } },
    [/^problem rules.*type opened/],
  ],
  [
    'a daily limit that no run counts toward',
    {
      overlay: { limits: { usd_per_day: 20 }, loops: { 'ops-issue-loop': { runner: 'routine' } } },
    },
    [/^warning config.*no effect on the runs of ops-issue-loop: a routine/, /unless the runner/],
  ],
  [
    'a missing secret',
    { settings: () => ({ secrets: [SECRETS[0]] }) },
    [/^problem.*gh secret set LOOP_DISPATCH_TOKEN/],
  ],
  [
    "the organisation's secrets",
    { settings: () => ({ secrets: [], organizationSecrets: SECRETS, plan: 'free' }) },
    [],
  ],
  [
    'a secret with a fallback',
    { edit: ['_token }}', '_token || vars.X }}'], settings: () => ({ secrets: [SECRETS[0]] }) },
    [/^warning secrets/],
  ],
  [
    'too few permissions',
    { edit: ['contents: write', 'contents: read'] },
    [/^problem.*Add `contents: write`/],
  ],
  ['write-all', { edit: [/permissions.*/, 'permissions: write-all'] }, []],
  ['no permissions declared', { edit: [/permissions.*/, ''] }, [/^not-checked permissions/]],
  [
    'a target',
    { edit: ['mode:', 'target-repo: acme/code\n          mode:'] },
    [/^problem app-token.*acme\/code/],
  ],
  [
    'the built-in merge loop',
    { overlay: { loops: { 'ops-merge-loop': { runner: 'builtin' } } } },
    [/^problem permissions.*checks: read/, /^warning app-token/, /^warning ci/],
  ],
  [
    'a built-in agent loop',
    {
      overlay: issueLoop(
        { type: 'command', argv: ['agent', '{model}'] },
        { runner: 'builtin', agent: 'mine' },
      ),
    },
    [
      /^problem app-token/,
      /^problem runners.*\{model\}/,
      /^problem runners.*`mode: work` and `mode: finish`/,
    ],
  ],
  ['half a routine', { edit: [/fire-token.*/, ''] }, [/^problem runners.*no fire-token/]],
  [
    'no runner at all',
    { edit: [/fire-.*/g, ''] },
    [/^problem runners.*later step, and none takes it/],
  ],
  [
    'a variable that is not passed',
    {
      overlay: issueLoop({ type: 'webhook', url_env: 'HOOK', secret_env: 'KEY' }),
      edit: ['jobs:', 'env: { HOOK: x }\njobs:'],
    },
    [/^problem runners.*not pass KEY/],
  ],
  ['a workflow runner', dispatching('{ workflow_dispatch: { inputs: { brief: } } }'), []],
  ['its file missing', dispatching(null), [/^problem runners.*no workflow agent.yml/]],
  ['its trigger missing', dispatching('push'), [/^problem runners.*`workflow_dispatch`/]],
  [
    'its inputs amiss',
    dispatching('{ workflow_dispatch: { inputs: { brief: , x: { required: true } } } }', {
      model: 'm',
    }),
    [/sends: model/, /not send: x/],
  ],
  [
    'a sweep and no daily workflow',
    { overlay: sweep('maintainer') },
    [/^problem.*no daily workflow/],
  ],
  [
    'an owner who cannot be assigned',
    { overlay: sweep('nobody') },
    [/no daily/, /^problem sweep: nobody/],
  ],
  [
    'a policy that only evaluates',
    policy({ enforcement: 'evaluate' }),
    [/^problem policy.*is public/],
  ],
  [
    'a policy for other workflows',
    policy({ exclude: ['**/router.yml'] }),
    [/^problem policy.*is public/],
  ],
  [
    'a policy that leaves a trigger out',
    policy({ allowedEvents: ['issues', 'schedule'] }),
    [/^problem policy.*blocks pull_request_target/],
  ],
])('with %s', async (_name, setup, faults) => {
  await install(setup)
  expect(faultsOf(await examine())).toEqual(matching(faults))
  expect(scene.github.writes).toEqual([])
  expect(scene.endpoint.requests).toEqual([])
})

it('tells a missing trigger label from any other', async () => {
  await install()
  scene.repo.setFile('.claude/ops-repo-meta.json', { labels: { ready: 'go', blocked: 'stuck' } })
  expect(faultsOf(await examine())).toEqual(matching([/^problem labels.*"go"/]))
})

it('says what it could not read without admin rights', async () => {
  await install()
  const findings = await examine(
    {},
    { token: scene.repo.addToken({ contents: 'read', issues: 'read' }) },
  )
  expect(faultsOf(findings)).toEqual(
    matching([
      /^not-checked actions.*admin/,
      /^not-checked policy.*admin/,
      /^not-checked workflows.*actions: read/,
      /^not-checked secrets.*admin/,
    ]),
  )
})

it('names a target that cannot be seen, and nothing that rests on it', async () => {
  await install({ overlay: { loops: { 'ops-release-loop': { runner: 'builtin' } } } })
  const faults = faultsOf(await examine({}, { target: 'acme/gone' }))
  expect(faults.filter((fault) => !fault.startsWith('problem app-token'))).toEqual(
    matching([/^problem token: The target acme\/gone does not exist/]),
  )
})

it('warns on Enterprise Server', async () => {
  await install()
  scene.github.enterpriseVersion = '3.19.1'
  expect(faultsOf(await examine())).toEqual(
    matching([/^warning server: .*Enterprise Server 3.19.1/]),
  )
})

it('needs no policy in a private repo', async () => {
  const collaborators = { admin: 'admin' }
  scene.github.addRepo('acme/closed', { private: true, collaborators, files: { [PATH]: WORKFLOW } })
  const findings = await examine({}, { repo: 'acme/closed' })
  expect(findings.filter(({ check }) => check === 'policy')).toMatchObject([{ status: 'ok' }])
})

it('takes a local workflow as a thing left to push', async () => {
  await install({ files: { [PATH]: null } })
  const findings = await examine({ workflows: [{ path: PATH, text: WORKFLOW }] })
  expect(faultsOf(findings)).toEqual(matching([/^warning workflows.*not pushed yet/]))
})

it('checks Linear where there is a key, and says so where there is none', async () => {
  const { sweep: base } = sweep('gone@acme.test')
  await install({
    overlay: { sweep: { ...base, tracker: 'linear', owner_repo: 'acme/app' } },
    edit: ["'reconcile'", "'sweep'"],
  })
  expect(faultsOf(await examine())).toEqual(
    matching([/no reconcile/, /^problem runners.*LINEAR_API_KEY/, /^not-checked sweep.*no key/]),
  )
  const linear = new TestLinear(scene.clock)
  await linear.listen()
  const findings = await examine({}, { env: linear.env }).finally(() => linear.close())
  expect(faultsOf(findings)).toContainEqual(expect.stringMatching(/^problem sweep.*gone@acme.test/))
})

it.each([
  ['team', []],
  ['free', [/^problem secrets.*It is on that plan.*gh secret set LOOP_DISPATCH_FIRE_URL --repo/]],
  [undefined, [/^not-checked secrets.*Free plan.*Unless it is on a paid plan/]],
])("in a private repo with its organisation's secrets, on the plan %s", async (plan, faults) => {
  Object.assign(scene.repo, { private: true })
  await install({ settings: () => ({ secrets: [], organizationSecrets: SECRETS, plan }) })

  const findings = (await examine()).filter(({ check }) => check === 'secrets')

  expect([findings.length, faultsOf(findings)]).toEqual([1, matching(faults)])
})

it.each([
  ['public', [/^problem secrets.*gh secret set LOOP_ROUTER_ARTIFACT_KEY/]],
  ['private', []],
])("asks for the artifact's key only where it is needed, in a %s repo", async (kind, faults) => {
  Object.assign(scene.repo, { private: kind === 'private' })
  const env = "env: { LOOP_ROUTER_ARTIFACT_KEY: '${{ secrets.LOOP_ROUTER_ARTIFACT_KEY }}' }"
  await install({ edit: ['with:', `${env}\n        with:`] })

  const findings = (await examine()).filter(({ check }) => check === 'secrets')

  expect(faultsOf(findings)).toEqual(matching(faults))
})

it.each(readdirSync('examples'))('finds no fault in the workflows of examples/%s', async (name) => {
  const read = (path) => readFileSync(`examples/${name}/${path}`, 'utf8')
  scene.repo.setFile(OVERLAY_PATH, read('ops-routing.json'))
  // The caller takes the place of the other workflows, in a repo with no built-in loop.
  const workflows = readdirSync(`examples/${name}/workflows`)
    .filter((file) => !/caller|validate/.test(file))
    .map((file) => ({ path: `.github/workflows/${file}`, text: read(`workflows/${file}`) }))
  workflows.push({ path: '.github/workflows/ci.yml', text: 'name: CI\non: pull_request\njobs: {}' })
  const faults = faultsOf(await examine({ workflows }))
  expect(
    faults.filter((fault) => !/^\S+ (labels|secrets|policy)|not pushed|a placeholder/.test(fault)),
  ).toEqual([])
})

describe('the probe', () => {
  const CREATE = { method: 'POST', path: /git\/refs$/ }
  const probe = async (setup) =>
    (await examine({ probe: true }, setup)).filter(({ check }) => check === 'probe')
  const leftRefs = async () => (await scene.context()).journal.store.list('refs/loop-router/')

  it.each([
    ['a sound server', undefined, 'ok'],
    ['a lost reply', { ...CREATE, drop: 'after' }, 'ok'],
    ['a second create that is accepted', { ...CREATE, skip: 1, status: 201 }, 'problem'],
    ['an outage at the second create', { ...CREATE, skip: 1, status: 502 }, 'not-checked'],
    ['a refusal of every create', { ...CREATE, status: 422, times: 5 }, 'problem'],
    ['a token that may not write', { method: 'POST', path: /\/git\//, status: 403 }, 'not-checked'],
  ])('leaves nothing after %s', async (_name, fault, status) => {
    if (fault) scene.github.inject(fault)
    expect(await probe()).toMatchObject([{ status }])
    expect(await leftRefs()).toEqual([])
  })

  it('names a ref that it could not remove, which the journal does not see', async () => {
    scene.github.inject({ method: 'DELETE', status: 500 })
    const [, left] = await probe()
    const [{ name }] = await leftRefs()
    expect(left).toMatchObject({ status: 'problem', fix: expect.stringContaining(name) })
    expect((await (await scene.context()).journal.sequences()).size).toBe(0)
  })
})

it('goes on past a broken repo and a missing one, and exits 1 only for a problem', async () => {
  await install()
  scene.github.addRepo('acme/broken', { files: { [OVERLAY_PATH]: '{\n"route": []}' } })
  await scene.github.listen()
  const options = {
    env: { GITHUB_API_URL: scene.github.url, GITHUB_TOKEN: admin() },
    clock: scene.clock,
  }

  const several = await runCli('doctor acme/broken acme/gone acme/app --json', options)
  expect(several.code).toBe(1)
  expect(JSON.parse(several.stdout).repos.map(({ findings }) => faultsOf(findings))).toEqual([
    matching([/^problem config: .*ops-routing.json:2:1/]),
    matching([/^problem config: acme\/gone cannot be read/]),
    [],
  ])

  const { code, stdout } = await runCli('doctor acme/app', options)
  expect(code).toBe(0)
  expect(stdout).toContain('acme/app: all is well.')
  expect(stdout.split('\n').filter((line) => line.length > 80)).toEqual([])
})

it('finds the default routine beside "merge": "approved"', async () => {
  const issue = { runner: 'builtin', agent: 'agent', merge: 'approved' }
  const runners = { agent: { type: 'command', argv: ['agent'] } }
  const loops = { 'ops-issue-loop': issue, 'ops-merge-loop': { runner: 'builtin' } }
  await install({ overlay: { runners, loops } })

  expect(faultsOf(await examine())).toContainEqual(
    expect.stringMatching(/^problem runners: .*beside ops-rework-loop.*approve its own work/),
  )
})

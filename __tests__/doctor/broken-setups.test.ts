import { FACTS_PATH, OVERLAY_PATH, parseConfig } from '../../src/config/config.ts'
import { LOOPS } from '../../src/config/loops.ts'
import { HOUR_MS } from '../../src/core/time.ts'
import { appPermissions } from '../../src/setup/app-manifest.ts'
import { labelsInUse } from '../../src/setup/needs.ts'
import { runCli } from '../cli/run-cli.ts'
import { ACTION, Checkout, hostAction } from '../init/checkout.ts'
import { settingsOf } from '../support/github/state/settings.ts'
import { READY } from '../support/scene.ts'
import { scene, useScene } from '../support/use-scene.ts'

// The setup that `init` makes, with one mistake of a new user's in it.

useScene()

const CI = '.github/workflows/ci.yml'
const LABEL = '.github/workflows/loop-router.yml'
const EVENTS =
  `issues issue_comment pull_request_target pull_request_review pull_request_review_comment
  schedule workflow_dispatch workflow_run check_suite status`.split(/\s+/)
const SETUP = '.github/actions/loop-router-setup/action.yml'
const WORKFLOWS = /^\.github\/workflows\/loop-router/
const CI_TEXT = 'name: CI\non: pull_request\njobs: {}'
const [ID, KEY, AGENT_KEY] = ['LOOP_ROUTER_APP_ID', 'LOOP_ROUTER_APP_KEY', 'ANTHROPIC_API_KEY']

const EXTENDING = {
  extends: 'ops',
  runners: { agent: { type: 'command', argv: ['claude', '-p'] } },
  loops: {
    [LOOPS.issue]: { runner: 'builtin', agent: 'agent' },
    [LOOPS.rework]: { runner: 'builtin', agent: 'agent' },
    [LOOPS.merge]: { runner: 'builtin' },
    [LOOPS.port]: { runner: 'builtin' },
    [LOOPS.release]: { runner: 'builtin' },
  },
}

const written = new Map()

/** What `init` writes in a clone that has these files. */
async function initFiles(given, flags) {
  const key = JSON.stringify(given) + flags
  if (!written.has(key)) {
    const folder = new Checkout()
    const own = { 'package.json': { scripts: { test: 'jest' } }, 'package-lock.json': {}, ...given }
    for (const [path, content] of Object.entries(own)) folder.write(path, content)
    const { stderr, code } = await folder.init(`--repo acme/shop --action ${ACTION}${flags}`)
    if (code !== 0) throw new Error(stderr)
    written.set(key, Object.fromEntries(folder.files().map((path) => [path, folder.read(path)])))
    folder.remove()
  }
  return { ...written.get(key) }
}

let copy, app
beforeEach(async () => {
  await scene.github.listen()
  copy = hostAction(scene.github)
  app = scene.github.addApp({ permissions: appPermissions(Object.values(LOOPS)) }).install('acme')
})

/** `edit` changes the files before they are pushed. */
async function setUp({
  name = 'acme/shop',
  clone = { [CI]: CI_TEXT },
  flags = '',
  edit,
  lacks,
} = {}) {
  const files = await initFiles(clone, flags)
  const overlay = { path: OVERLAY_PATH, bytes: Buffer.from(files[OVERLAY_PATH]) }
  const labels = labelsInUse(
    parseConfig({ overlay, shared: { path: 'shared.json', bytes: Buffer.from('{}') } }),
  ).filter((one) => one.name !== lacks)
  edit?.(files)
  const collaborators = { admin: 'admin', writer: 'write' }
  const repo = scene.github.addRepo(name, { private: true, collaborators, files })
  for (const label of labels) repo.ensureLabel(label.name)
  const settings = settingsOf(repo)
  Object.assign(settings, { secrets: [KEY, AGENT_KEY], variables: { [ID]: String(app.id) } })
  return { repo, settings }
}

function doctor(argv, login = 'admin') {
  const GITHUB_TOKEN = scene.github.addToken({ kind: 'user', login })
  const env = { GITHUB_API_URL: scene.github.url, GITHUB_TOKEN }
  return runCli(`doctor ${argv}`, { env, clock: scene.clock })
}

const drop = (pattern) => (files) => {
  for (const path of Object.keys(files)) if (pattern.test(path)) delete files[path]
}
const inOverlay = (changes) => (files) => {
  files[OVERLAY_PATH] = { ...JSON.parse(files[OVERLAY_PATH]), ...changes }
}
const failedRun = (repo, log) =>
  repo.ci.run('main', {
    workflow: 'loop-router.yml',
    event: 'issues',
    jobs: { route: 'failure' },
    logs: { route: log },
  })

const SETUPS = {
  'a missing secret': {
    after: ({ settings }) => (settings.secrets = [KEY]),
    says: /^Problem: acme\/shop lacks the secret ANTHROPIC_API_KEY\. Run: gh secret set ANTHROPIC_API_KEY --repo acme\/shop/,
  },
  'a misnamed secret': {
    after: ({ settings }) => (settings.secrets = [KEY, 'ANTROPIC_API_KEY']),
    says: /^Problem: .*one called ANTROPIC_API_KEY.*gh secret set ANTHROPIC_API_KEY/,
  },
  'no App id': {
    after: ({ settings }) => (settings.variables = {}),
    says: /^Problem: .*lacks the variable LOOP_ROUTER_APP_ID\..*gh variable set LOOP_ROUTER_APP_ID/,
  },
  "the App's id as a secret": {
    after: ({ settings }) =>
      Object.assign(settings, { variables: {}, secrets: [ID, KEY, AGENT_KEY] }),
    says: /^Problem: .*set as a secret instead.*gh variable set LOOP_ROUTER_APP_ID/,
  },
  'no App at all': {
    after: ({ settings }) => Object.assign(settings, { variables: {}, secrets: [AGENT_KEY] }),
    says: /^Problem: .*APP_ID and the secret LOOP_ROUTER_APP_KEY.*Run `loop-router init`, which sets them/,
  },
  "an organisation's variable on the Free plan": {
    after: ({ settings }) =>
      Object.assign(settings, {
        organizationVariables: settings.variables,
        variables: {},
        plan: 'free',
      }),
    says: /^Problem: Only acme has the variable.*Free plan.*gh variable set/,
  },
  'an App that is not installed': {
    after: () => app.installations.pop(),
    says: /^Problem: .*not installed in acme.*http\S+\/organizations\/acme\/settings\/apps/,
  },
  'an App that is installed on other repos': {
    after: () => (app.installations[0].repos = [copy]),
    says: /^Problem: The App router-app is not installed on acme\/shop.*http\S+\/installations\/\d+/,
  },
  'an App that lacks a permission': {
    after: () => (app.permissions.pull_requests = 'read'),
    says: /^Problem: The App router-app lacks pull-requests: write\..*http\S+\/installations\/\d+/,
  },
  'a suspended App': {
    after: () => (app.installations[0].suspendedAt = scene.github.timestamp()),
    says: /^Problem: The App router-app is suspended\. Unsuspend it: http\S+\/installations\/\d+/,
  },
  'an App that is not installed on the repo that has the code': {
    clone: { [CI]: CI_TEXT, [FACTS_PATH]: { topology: { code: 'acme/app' } } },
    after: ({ repo }) => (app.installations[0].repos = [repo]),
    says: /^Problem: The App router-app is not installed on acme\/app\./,
  },
  "another App's key": {
    after: ({ repo }) => failedRun(repo, '08:00 ##[error]A JSON web token could not be decoded\n'),
    says: /^Warning: .*last run failed: A JSON web token could not be decoded.*http\S+\/actions\/runs\/\d+/,
  },
  'Actions switched off': {
    after({ settings }) {
      settings.actions = { enabled: false }
      scene.clock.advance(100 * HOUR_MS)
    },
    says: /^Problem: acme\/shop has Actions switched off.*http\S+\/settings\/actions/,
  },
  "only the owner's actions allowed": {
    after: ({ settings }) => (settings.actions = { enabled: true, allowed_actions: 'local_only' }),
    says: /^Problem: .*may not use GitHub's own actions.*http\S+\/settings\/actions/,
  },
  'only pinned actions allowed': {
    after: ({ settings }) => (settings.actions = { enabled: true, sha_pinning_required: true }),
    says: /^Problem: .*acme\/loop-router@v\d is not.*loop-router init --action acme\/loop-router@/,
  },
  'a public repo with no Actions policy': {
    after({ repo, settings }) {
      Object.assign(repo, { private: false })
      settings.secrets.push('LOOP_ROUTER_ARTIFACT_KEY')
    },
    says: /^Problem: .*no Actions policy allows pull_request_target.*http\S+\/settings\/actions/,
  },
  'nothing pushed': {
    edit: drop(/loop-router|ops-routing/),
    says: /^Problem: No workflow on main calls the router.*git push/,
  },
  'the files in an open pull request': {
    edit: drop(/loop-router|ops-routing/),
    after({ repo }) {
      repo.openPull({ head: 'loop-router/init' })
      repo.setFile(LABEL, 'on: issues', 'loop-router/init')
    },
    says: /^Problem: No workflow on main.*Merge that branch.*http\S+\/pull\/\d+/,
  },
  'the files on another branch': {
    edit: drop(/loop-router|ops-routing/),
    after({ repo }) {
      repo.createBranch('develop')
      repo.setFile(LABEL, 'on: issues', 'develop')
    },
    says: /^Problem: No workflow on main.*They are on "develop".*gh pr create --fill --head develop/,
  },
  'a private copy of the Action for a public repo': {
    after({ repo, settings }) {
      Object.assign(copy, { private: true }).setRole('admin', 'admin')
      Object.assign(repo, { private: false })
      settings.secrets.push('LOOP_ROUTER_ARTIFACT_KEY')
      settings.policies.push({ name: 'All', allowedEvents: EVENTS })
    },
    says: /^Problem: .*a public repo cannot use it.*http\S+\/loop-router\/settings/,
  },
  'no overlay pushed': {
    edit: drop(/ops-routing/),
    says: /^Problem: main has the workflows, but not .github\/ops-routing.json.*git push/,
  },
  'no setup action pushed': {
    edit: drop(/loop-router-setup/),
    says: /^Problem: .*loop-router-setup, which the default branch lacks.*`loop-router init`/,
  },
  'no worker pushed': {
    edit: drop(/worker/),
    says: /^Problem: .*no workflow loop-router-worker.yml.*`loop-router init`/,
  },
  'a workflow that an edit has broken': {
    edit: (files) => (files['.github/workflows/loop-router.yml'] += '\n  - ['),
    says: /^Problem: .github\/workflows\/loop-router.yml:\d+: .*Correct the file/,
  },
  'a private copy of the Action': {
    after: () => Object.assign(copy, { private: true }).setRole('admin', 'admin'),
    says: /^Problem: .*is private, and does not let acme\/shop use it.*http\S+\/loop-router\/settings\/actions/,
  },
  'a copy of the Action with no tag': {
    edit(files) {
      for (const path of Object.keys(files).filter((one) => WORKFLOWS.test(one))) {
        files[path] = files[path].replaceAll(`uses: ${ACTION}`, 'uses: acme/loop-router@v9')
      }
    },
    says: /^Problem: .*has no Action at "v9".*git push origin HEAD:refs\/tags\/v9/,
  },
  'a missing label': {
    lacks: READY,
    says: /^Problem: .*missing: "ops\/ready-for-ai".*`loop-router init`/,
  },
  'a typo in the overlay': {
    edit: inOverlay({ verfy: ['npm', 'test'] }),
    says: /^Problem: .github\/ops-routing.json:\d+:\d+: .*verfy.*nearest valid key is "verify"/,
  },
  'a shared file that cannot be read': {
    edit: inOverlay({ extends: 'ops' }),
    says: /^Problem: .*extends acme\/ops, which does not exist.*Correct "extends"/,
  },
  'a shared file that no job can read': {
    edit: inOverlay({ extends: 'ops' }),
    after: () =>
      scene.github.addRepo('acme/ops', {
        private: true,
        collaborators: { admin: 'admin' },
        files: { [OVERLAY_PATH]: {} },
      }),
    says: /^Problem: .*no token that reads acme\/ops.*`loop-router init`/,
  },
  'a new rule, and no new `init`': {
    edit: inOverlay({
      routes: [
        { event: 'issues.opened', loop: 'ops-issue-loop' },
        { event: 'issues.labeled', label: 'ai', loop: 'ops-issue-loop' },
      ],
    }),
    says: /^Problem: .*can never reach.*`loop-router init`/,
  },
  'a renamed CI workflow': {
    edit: (files) => (files[CI] = CI_TEXT.replace('CI', 'Tests')),
    says: /^Problem: .*waits for "CI", and no workflow has that name.*`loop-router init`/,
  },
  'no CI': { clone: {}, says: /^Warning: No workflow checks pull requests.*"no_ci": true/ },
  'a `verify` program that the job lacks': {
    edit: inOverlay({ verify: ['pnpm', 'test'] }),
    says: /^Problem: `verify` runs pnpm.*loop-router-setup\/action.yml: - .*npm install --global pnpm/,
  },
  'a `setup` program that the job lacks': {
    edit: inOverlay({ setup: ['sh', '-c', 'npm ci && uv sync'], verify: ['uv', 'run', 'pytest'] }),
    says: /^Problem: `setup` runs uv.*uses: astral-sh\/setup-uv/,
  },
  'version lines with no branch': {
    edit: (files) =>
      (files[FACTS_PATH] = {
        lines: { live: ['v1', 'v2', 'v3'], primary: 'v3', port_order: 'downward' },
      }),
    says: /^Problem: .*no branch for the lines "v1" and "v2".*"v1\/dev".*ops-repo-meta.json/,
  },
  'a ruleset for all branches': {
    after: ({ settings }) =>
      settings.rulesets.push({ name: 'All', branches: /./, types: ['pull_request', 'update'] }),
    says: /^Problem: The ruleset "All" does not let the router push.*bypass list.*http\S+\/rules\/\d+/,
  },
  'a base that only admins may update': {
    after: ({ settings }) =>
      settings.rulesets.push({ name: 'Main', branches: /^main$/, types: ['update'] }),
    says: /^Problem: The ruleset "Main" does not let the router merge into main.*http\S+\/rules\/\d+/,
  },
  "a required check with the name of one of the worker's jobs": {
    after: ({ repo }) => repo.protect('main', { requiredChecks: ['test', 'finish'] }),
    says: /^Problem: The required check "finish" has the name of one of the router's jobs.*Rename/,
  },
  'a schedule that GitHub has disabled': {
    after: ({ settings }) =>
      (settings.workflows['loop-router-reconcile.yml'] = { state: 'disabled_inactivity' }),
    says: /^Problem: .*switched off, as the repo was idle.*gh workflow enable loop-router-reconcile.yml/,
  },
  'a pause': {
    after: () => pause(),
    says: /^Warning: This repo has been paused.*`loop-router unpause`/,
  },
  'a pause by the variable': {
    after: ({ settings }) => (settings.variables.LOOP_ROUTER_PAUSED = 'true'),
    says: /^Warning: The variable LOOP_ROUTER_PAUSED.*gh variable delete LOOP_ROUTER_PAUSED --repo/,
  },
  'Bedrock with no region': {
    flags: ' --auth bedrock',
    after: ({ settings }) => settings.secrets.push('AWS_BEARER_TOKEN_BEDROCK'),
    says: /^Problem: acme\/shop lacks the variable AWS_REGION\..*gh variable set AWS_REGION/,
  },
  "an App that is not installed on the shared file's repo": {
    clone: { [CI]: CI_TEXT, 'shared.json': {}, [OVERLAY_PATH]: EXTENDING },
    flags: ' --runner builtin --private-parent --shared shared.json',
    after({ repo }) {
      const files = { [OVERLAY_PATH]: {} }
      scene.github.addRepo('acme/ops', { private: true, collaborators: { admin: 'admin' }, files })
      app.installations[0].repos = [repo]
    },
    says: /^Problem: The App router-app is not installed on acme\/ops\..*installations\/\d+/,
  },
  'a token that cannot read secrets': {
    login: 'writer',
    says: /^Not checked: What the check "secrets" needs could not be read.*token that has admin rights/,
  },
}

function pause() {
  const env = {
    GITHUB_API_URL: scene.github.url,
    GITHUB_TOKEN: scene.github.addToken({ kind: 'user', login: 'admin' }),
  }
  return runCli('pause acme/shop', { env, clock: scene.clock })
}

const FINDING = /^(?:Problem|Warning|Not checked):/gm

it.each(Object.entries(SETUPS))('gives one finding for %s', async (_name, setup) => {
  const made = await setUp(setup)
  await setup.after?.(made)

  const { code, stdout, stderr } = await doctor('acme/shop', setup.login)

  expect(stdout.replaceAll(/\s+/g, ' ')).toMatch(setup.says)
  expect([stdout.match(FINDING).length, stderr]).toEqual([1, ''])
  expect(code).toBe(stdout.startsWith('Problem') ? 1 : 0)
})

it.each([
  ['nothing else', {}],
  ['a good run', { after: ({ repo }) => repo.ci.run('main', { workflow: 'loop-router.yml' }) }],
  [
    'a failed run, and then a good one',
    {
      after({ repo }) {
        failedRun(repo, '')
        repo.ci.run('main', { workflow: 'loop-router-reconcile.yml' })
      },
    },
  ],
  [
    'no CI, and the setting that says so',
    {
      clone: {},
      edit(files) {
        const { loops } = JSON.parse(files[OVERLAY_PATH])
        for (const name of [LOOPS.release, LOOPS.merge]) loops[name].no_ci = true
        inOverlay({ loops })(files)
      },
    },
  ],
  [
    'CI from another service',
    { clone: {}, after: ({ repo }) => repo.ci.check('main', { name: 'build' }) },
  ],
  [
    'a ruleset that the App may bypass',
    {
      after: ({ settings }) =>
        settings.rulesets.push({
          name: 'All',
          branches: /./,
          types: ['update'],
          bypass: ['Integration'],
        }),
    },
  ],
  [
    'a private copy that is open to it',
    {
      after() {
        Object.assign(copy, { private: true }).setRole('admin', 'admin')
        settingsOf(copy).access = 'organization'
      },
    },
  ],
  [
    'a `setup` that installs its own program',
    { edit: inOverlay({ setup: ['sh', '-c', 'corepack enable && pnpm i'] }) },
  ],
  [
    'a program from the setup action',
    {
      edit(files) {
        inOverlay({ verify: ['pnpm', 'test'] })(files)
        files[SETUP] += '    - uses: pnpm/action-setup@v4\n'
      },
    },
  ],
])('says one line of a fresh setup with %s', async (_name, setup) => {
  const made = await setUp(setup)
  setup.after?.(made)

  expect(await doctor('acme/shop')).toEqual({
    code: 0,
    stdout: 'acme/shop: all is well.\n',
    stderr: '',
  })
})

it("leaves the App of a person's repo unchecked, and asks for no organisation", async () => {
  const { settings } = await setUp()
  settings.isPersonal = true

  const { code, stdout } = await doctor('acme/shop --verbose')

  expect([code, stdout.match(FINDING)]).toEqual([0, ['Not checked:']])
  expect(stdout.replaceAll(/\s+/g, ' ')).toMatch(
    /Not checked: Whether the App is installed on acme\/shop.*not suspended: http\S+\/acme\/shop\/settings\/installations/,
  )
  expect(scene.github.requests.filter(({ path }) => /^\/orgs|organization/.test(path))).toEqual([])
})

it('shows the rest with --verbose and --json', async () => {
  await setUp(SETUPS['a new rule, and no new `init`'])

  const { stdout } = await doctor('acme/shop --verbose')
  const [{ findings }] = JSON.parse((await doctor('acme/shop --json')).stdout).repos

  expect(stdout).toMatch(/The configuration is valid[^]*Problem:[^]*Also: `init` would now write/)
  expect(findings).toContainEqual({ check: 'config', status: 'ok', evidence: expect.any(String) })
  expect(findings.filter(({ status }) => status !== 'ok')).toMatchObject([
    { check: 'rules', status: 'problem' },
  ])
})

it('gives two findings for two causes, and none for what follows from them', async () => {
  const { repo, settings } = await setUp({ lacks: READY })
  settings.secrets = [AGENT_KEY]
  failedRun(repo, '')
  repo.openIssue().label('ops/auto-release')

  const { stdout } = await doctor('acme/shop')

  expect(stdout.match(FINDING)).toEqual(['Problem:', 'Problem:'])
  expect(stdout).toMatch(/acme\/shop: 2 problems\.\n$/)
})

it('gives one finding for a cause that many repos share, and one line if there is none', async () => {
  const names = ['a', 'b', 'c'].map((name) => `acme/shop-${name}`)
  for (const name of names) await setUp({ name })
  expect((await doctor('acme/shop-*')).stdout).toBe('3 repos: all is well.\n')

  for (const [at, name] of names.entries()) {
    scene.github.findRepo(name).setFile(OVERLAY_PATH, `${'\n'.repeat(at)}{ "extends": "ops" }`)
  }
  const { stdout } = await doctor('acme/shop-*')

  expect(stdout.match(FINDING)).toHaveLength(1)
  expect(stdout).toContain(`In: ${names.join(', ')}`)
  expect(stdout).toContain('3 repos: 1 problem, in 3 of them.')
})

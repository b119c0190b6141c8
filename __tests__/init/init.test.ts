import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { FACTS_PATH, OVERLAY_PATH } from '../../src/config/config.ts'
import { DEFAULT_LABELS } from '../../src/config/labels.ts'
import { WORKFLOW_PATHS } from '../../src/setup/init/workflows/project.ts'
import { assertConformance } from '../support/github/conformance.ts'
import { TestGitHub } from '../support/github/index.ts'
import { ACTION, Checkout, hostAction } from './checkout.ts'
import { AWKWARD, AWKWARD_LABELS, MIXED, STEP_FLEET, TICKETS } from './overlays.ts'

const { label: LABEL, reconcile: RECONCILE, review: REVIEW, worker: WORKER } = WORKFLOW_PATHS
const NEEDS_AI = { routes: [{ event: 'issues.labeled', label: 'needs-ai', loop: 'triage' }] }

let folder
beforeEach(() => (folder = new Checkout()))
afterEach(() => folder.remove())

const workflow = (path) => parse(folder.read(path))
const overlay = () => JSON.parse(folder.read(OVERLAY_PATH))
const secretsOf = (part) => [...new Set(JSON.stringify(part).match(/(?<=secrets\.)\w+/g))].sort()

async function report(argv = '', options) {
  const { code, stdout, stderr } = await folder.init(`${argv} --json`.trim(), options)
  if (code !== 0) throw new Error(stderr)
  return JSON.parse(stdout)
}
const changes = async (argv, options) =>
  (await report(argv, options)).files.slice(1).map(({ change }) => change)

it.each([
  ['routine', '--runner routine --owner maintainer'],
  ['codex', '--runner codex --setup ["npm","ci"] --verify ["npm","test"] --owner @maintainer'],
  ...['claude-code-action', 'command --agent claude'].map((runner) => [
    'builtin',
    `--runner ${runner} --verify ["npm","install-ci-test"] --owner maintainer`,
  ]),
  [
    'builtin',
    '--runner builtin --agent claude --verify ["npm","install-ci-test"] --owner maintainer',
  ],
  ['builtin-no-agent', '--runner builtin'],
])('writes examples/%s, which validate passes', async (name, argv) => {
  folder.write('.github/workflows/ci.yml', 'name: CI\non: pull_request\njobs: {}')
  const { files } = await report(argv)
  expect(overlay()).toEqual(JSON.parse(readFileSync(`examples/${name}/ops-routing.json`, 'utf8')))
  const shipped = readdirSync(`examples/${name}`, { recursive: true, encoding: 'utf8' }).filter(
    (path) => /(?<!caller|validate)\.yml$/.test(path),
  )
  expect(
    files
      .slice(1)
      .map(({ path }) => path)
      .sort(),
  ).toEqual(shipped.map((path) => `.github/${path}`).sort())
  for (const path of shipped) {
    expect(folder.read(`.github/${path}`)).toBe(readFileSync(`examples/${name}/${path}`, 'utf8'))
  }
  expect(await folder.validate()).toMatchObject({ code: 0, stderr: '' })
})

it.each([
  ['awkward labels', AWKWARD, 'routine'],
  ['a fleet', STEP_FLEET, 'codex'],
  ['every runner', MIXED, 'claude-code-action'],
  ['tickets for the built-in agent', TICKETS, 'builtin'],
])('keeps an overlay with %s, and reaches each rule', async (_name, given, runner) => {
  folder.write(OVERLAY_PATH, given)
  await report(`--runner ${runner}`)
  expect(overlay()).toEqual(given)
  expect(await folder.validate()).toMatchObject({ code: 0, stderr: '' })
})

it.each([
  ['--runner routin', 'Did you mean routine?'],
  ['--runner command', '--agent is missing'],
  ['--runner routine --agent claude', '--agent would have no effect'],
  ['--runner builtin --verify true', '--verify would have no effect'],
  ['--runner builtin --setup true', '--setup would have no effect'],
  ['--runner command --agent a|b', '--agent runs with no shell'],
  ['--runner command --agent [1]', '--agent runs with no shell'],
  ['--runner routine --action acme/router', '--action cannot be'],
  ['--runner routine --owner a@example.com', '--owner cannot be'],
  ['--runner routine --repo shop', '--repo cannot be'],
])('refuses %s, and writes nothing', async (argv, message) => {
  expect(await folder.init(argv)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  })
  expect(readdirSync(folder.root)).toEqual([])
})

it.each([
  [{}, '--json', 'names no runner for ops-issue-loop'],
  [{}, '--runner builtin', 'names no runner for ops-issue-loop'],
  [{}, '--runner codex', "would run a pull request's code"],
  [MIXED, '--runner routine', 'leaves ops-issue-loop to a later step'],
  ['{"routes": 1}', '--runner routine', `${OVERLAY_PATH}:1`],
])('refuses the overlay %j with %s', async (given, argv, message) => {
  folder.write(OVERLAY_PATH, given)
  expect((await folder.init(argv)).stderr).toContain(message)
  expect(existsSync(join(folder.root, LABEL))).toBe(false)
})

it('asks for a runner only if an overlay leaves that open, and again after a slip', async () => {
  folder.write(OVERLAY_PATH, {})
  await report('', { answers: ['9', '1'] })
  expect(folder.questions[1]).toMatch(/^--runner cannot be "9"/)
  expect(folder.read(LABEL)).toContain('--runner routine')
})

it("writes at the clone's root, under the facts' label names", async () => {
  folder.write('.git/HEAD', '')
  folder.write(FACTS_PATH, { labels: { ready: 'go', land: 'ship' } })
  await report('--runner builtin', { from: '.claude' })
  expect(workflow(LABEL).jobs.route.if).toContain('["ship", "ops/port"]')
  expect(overlay().routes[0]).toMatchObject({ label: 'go', loop: null })
})

describe('the workflows', () => {
  it("hold a label's text only as JSON, in each of its forms", async () => {
    folder.write(OVERLAY_PATH, AWKWARD)
    await report('--runner routine')
    const { on, jobs } = workflow(LABEL)
    const listed = JSON.parse(/fromJSON\('([^']*)'\)/.exec(jobs.route.if)[1])
    expect(listed).toEqual(expect.arrayContaining([...AWKWARD_LABELS, 'Prüfen'.normalize('NFD')]))
    expect(jobs.route.if).not.toMatch(/\$\{\{|\}\}/)
    expect(on.pull_request_target.types).toEqual(expect.arrayContaining(['labeled', 'opened']))
  })

  it('ask for no trigger or permission that no loop needs', async () => {
    folder.write(OVERLAY_PATH, { routes: STEP_FLEET.routes })
    await report('--runner routine')
    const { on, jobs } = workflow(LABEL)
    expect(on).toEqual({
      workflow_call: null,
      issues: { types: ['labeled', 'closed'] },
      pull_request_target: { types: ['closed'] },
    })
    expect(jobs.route.permissions).toEqual({
      contents: 'write',
      issues: 'write',
      'pull-requests': 'read',
    })
  })

  it("keep the tracker's key from the job of a ticket's agent", async () => {
    folder.write(OVERLAY_PATH, TICKETS)
    const said = JSON.stringify(await report('--runner builtin'))
    const { start, work } = workflow(WORKER).jobs
    expect([secretsOf(start), secretsOf(work)]).toEqual([
      ['LINEAR_API_KEY', 'LOOP_ROUTER_ARTIFACT_KEY'],
      ['ANTHROPIC_API_KEY', 'LOOP_ROUTER_ARTIFACT_KEY'],
    ])
    expect(secretsOf(workflow(LABEL).jobs.route)).toContain('LOOP_ROUTER_ARTIFACT_KEY')
    expect(said.match(/[^"]*gh secret set LOOP_ROUTER_ARTIFACT_KEY/g)).toEqual([
      'openssl rand -hex 32 | gh secret set LOOP_ROUTER_ARTIFACT_KEY',
    ])
  })

  it("give the tracker's key to the end of a step's run, which may start a ticket's fix", async () => {
    const loops = { ...TICKETS.loops, 'ops-issue-loop': { runner: 'step' } }
    const routes = TICKETS.routes.filter(({ label }) => label !== 'ops/ready-for-ai')
    folder.write(OVERLAY_PATH, { ...TICKETS, routes, loops })
    await report('--runner claude-code-action')
    const { agent, report: end } = workflow(WORKER).jobs
    expect(secretsOf(end)).toContain('LINEAR_API_KEY')
    expect(secretsOf(agent)).not.toContain('LINEAR_API_KEY')
  })

  it('sweep with the built-in agent, and with a judge that has no tools', async () => {
    await report('--runner builtin --agent claude --owner ada')
    const { loops, runners, sweep } = overlay()
    expect([loops['ops-fleet-loop'].runner, sweep.judge.runner]).toEqual(['builtin', 'judge'])
    expect(runners.judge.argv.join()).toContain('--tools,,--strict-mcp-config')
    expect(secretsOf(workflow(LABEL).jobs.route)).toContain('ANTHROPIC_API_KEY')
    expect(await folder.validate()).toMatchObject({ code: 0, stderr: '' })
  })

  it('give each job only the secrets of what it may start', async () => {
    folder.write(OVERLAY_PATH, MIXED)
    await report('--runner claude-code-action')
    const { start, work, agent } = workflow(WORKER).jobs
    expect(secretsOf(workflow(LABEL).jobs.route)).toEqual([
      'HOOK_SECRET',
      'HOOK_URL',
      'LANE_KEY',
      'LINEAR_API_KEY',
      'LOOP_DISPATCH_FIRE_URL',
      'LOOP_DISPATCH_TOKEN',
      'LOOP_ROUTER_APP_KEY',
    ])
    expect(secretsOf(start)).toEqual([])
    expect(secretsOf(agent)).toEqual(['ANTHROPIC_API_KEY', 'LINEAR_API_KEY'])
    expect(secretsOf(work)).toEqual(['EDITOR_KEY'])
  })

  it("keep a `command` in the sweep from the App's key, which the other loops need", async () => {
    await report('--runner builtin')
    const { routes, loops } = overlay()
    folder.write(OVERLAY_PATH, {
      routes,
      runners: { mine: { type: 'command', argv: ['claude'] } },
      loops: { ...loops, 'ops-fleet-loop': { runner: 'mine' } },
      sweep: { tracker: 'github', strategy: 'one', people: { owner: 'ada' } },
    })
    await report()

    expect(Object.values(workflow(LABEL).jobs).map(secretsOf)).toEqual([
      ['LOOP_ROUTER_APP_KEY'],
      ['ANTHROPIC_API_KEY'],
    ])
    expect(workflow(RECONCILE).jobs.pass.permissions).toEqual(
      workflow(LABEL).jobs.sweep.permissions,
    )
  })

  it("wake the merge loop on the repo's own CI", async () => {
    for (const [file, text] of Object.entries({
      'a.yml': '\uFEFFname: "C++: tests"\r\non: [push]\r\n',
      'b.yaml': 'on:\n  pull_request:\n',
      'c.yml': 'name: Publish\non:\n  push:\n    tags: [v1]\n',
      'd.yml': 'name: Nightly\non: schedule\n',
      'e.yml': 'on: [',
      // GitHub refuses a workflow that waits for its own name.
      'f.yml': 'name: loop-router\non: pull_request\n',
    })) {
      folder.write(`.github/workflows/${file}`, `${text}jobs: {}\n`)
    }
    expect((await folder.init('--runner builtin')).stderr).toContain('e.yml is no valid workflow')
    expect(workflow(LABEL).on.workflow_run.workflows.slice(0, 4)).toEqual([
      String.raw`C\+\+: tests`,
      '.github/workflows/b.yaml',
      workflow(REVIEW).name,
      'CodeQL',
    ])
  })

  it("wake it on a review through one that has no secret, since it is the pull request's own", async () => {
    await folder.init('--runner builtin')

    expect(Object.keys(workflow(REVIEW).on)).toEqual(['pull_request_review'])
    expect(folder.read(REVIEW)).not.toMatch(/secrets\.|uses:|: (read|write)/)
    expect(workflow(LABEL).on).not.toHaveProperty('pull_request_review')
    expect(workflow(LABEL).on.pull_request_target.types).toContain('ready_for_review')
  })

  it('have a routine wait for CI before it is paid to merge', async () => {
    await folder.init('--runner routine')

    expect(JSON.parse(folder.read(OVERLAY_PATH)).loops['ops-merge-loop'].wait_for_ci).toBe(true)
    expect(workflow(LABEL).on).toHaveProperty('workflow_run')
    expect(folder.appPermissions('dispatch')).toMatchObject({ checks: 'read' })
  })
})

describe('run again', () => {
  beforeEach(async () => {
    folder.write(OVERLAY_PATH, {})
    await report('--runner routine --action acme/loop-router@abc123')
  })
  const edit = () => folder.write(LABEL, `${folder.read(LABEL)}# mine\n`)

  it('changes nothing, with no flag', async () => {
    expect(await changes()).toEqual(['unchanged', 'unchanged'])
  })

  it.each([
    ['as written', (text) => text],
    ['with CRLF and a byte order mark', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ])('follows the table in a file %s', async (_name, save) => {
    folder.write(LABEL, save(folder.read(LABEL)))
    expect((await changes())[0]).toBe('unchanged')
    folder.write(OVERLAY_PATH, NEEDS_AI)
    expect(await changes()).toEqual(['updated', 'unchanged'])
    expect(folder.read(LABEL)).toMatch(/"needs-ai"[^]*acme\/loop-router@abc123/)
  })

  it('asks nothing about an edited file that is not behind', async () => {
    edit()
    expect((await changes())[0]).toBe('kept')
    expect(folder.questions).toEqual([])
  })

  it('forces only the edited file that is behind', async () => {
    edit()
    folder.write(RECONCILE, `${folder.read(RECONCILE)}# mine\n`)
    folder.write(OVERLAY_PATH, NEEDS_AI)
    expect(await changes('--force')).toEqual(['updated', 'kept'])
    expect(folder.read(RECONCILE)).toContain('# mine')
  })

  it.each([
    ['with no terminal', '', [], 'outdated'],
    ['on no', '', [''], 'outdated'],
    ['on yes', '', ['y'], 'updated'],
    ['with --force', '--force', [], 'updated'],
  ])('decides about an edited file %s', async (_name, argv, answers, change) => {
    edit()
    folder.write(OVERLAY_PATH, NEEDS_AI)
    expect((await changes(argv, { answers }))[0]).toBe(change)
    expect(folder.read(LABEL).includes('# mine')).toBe(change === 'outdated')
  })

  it('keeps a file that it never made', async () => {
    folder.write(LABEL, 'name: mine\n')
    expect((await report()).toDo[0].text).toContain(`${LABEL} has edits`)
    expect(folder.read(LABEL)).toBe('name: mine\n')
  })

  it('takes no label once every rule is off', async () => {
    const { routes } = JSON.parse(readFileSync('route-map.json', 'utf8'))
    folder.write(OVERLAY_PATH, { routes: routes.map((rule) => ({ ...rule, loop: null })) })
    expect((await changes())[0]).toBe('updated')
    expect(workflow(LABEL).on).toEqual({ workflow_call: null })
  })
})

describe('on GitHub', () => {
  let github, repo, env
  beforeEach(async () => {
    github = await new TestGitHub().listen()
    repo = github.addRepo('acme/shop', { collaborators: { maintainer: 'admin' } })
    const GITHUB_TOKEN = github.addToken({ kind: 'user' })
    env = { GITHUB_TOKEN, GITHUB_API_URL: github.url, GITHUB_REPOSITORY: repo.fullName }
  })
  afterEach(() => github.close())

  it('creates the missing labels once, with those that a routine applies', async () => {
    repo.ensureLabel('OPS/Port')
    const { labels } = await report('--runner routine --owner maintainer', { env })
    expect(labels).toMatchObject({ existing: ['ops/port'], left: [] })
    expect(repo.labels.map(({ name }) => name.toLowerCase()).sort()).toEqual(
      [...Object.values(DEFAULT_LABELS), 'ops/sweep', 'escalated', 'sweep:go']
        .filter((name) => name !== DEFAULT_LABELS.release_blocked)
        .sort(),
    )
    expect(overlay().sweep.people).toEqual({ owner: 'maintainer' })
    expect((await report('', { env })).labels.created).toEqual([])
    assertConformance(github.requests.filter(({ path }) => path.endsWith('/labels')))
  })

  it.each([
    ['routine', undefined],
    ['claude-code-action', undefined],
    ['codex', undefined],
    ['command --agent claude', undefined],
    ['builtin', undefined],
    ['builtin --agent codex', undefined],
    ['codex', STEP_FLEET],
  ])('leaves the doctor no fault in what it wrote for %s', async (argv, given) => {
    if (given) folder.write(OVERLAY_PATH, given)
    folder.write('.github/workflows/ci.yml', 'name: CI\non: pull_request\njobs: {}')
    hostAction(github)
    const { findings } = (await report(`--runner ${argv} --action ${ACTION}`, { env })).doctor
    const faults = findings.filter(
      ({ status, evidence }) => status === 'problem' || /would now/.test(evidence),
    )
    expect(faults.filter(({ check }) => !/secrets|policy/.test(check))).toEqual([])
    expect(findings).toContainEqual(expect.objectContaining({ check: 'probe', status: 'ok' }))
  })

  it("puts the doctor's fixes among what is left to do", async () => {
    const { toDo } = await report('--runner builtin', { env })
    expect(toDo.map(({ text }) => text).join('\n')).toMatch(
      /GitHub App[^]*secrets[^]*Actions policy[^]*Commit/,
    )
  })

  it('writes nothing in a dry run', async () => {
    const { labels, files } = await report('--runner routine --dry-run', { env })
    expect([labels.created.length, files.length]).toEqual([8, 4])
    expect([readdirSync(folder.root), repo.labels]).toEqual([[], []])
  })

  it('goes on after a name that GitHub refuses', async () => {
    const label = 'x'.repeat(51)
    folder.write(OVERLAY_PATH, { routes: [{ ...NEEDS_AI.routes[0], label }] })
    const { labels } = await report('--runner routine', { env })
    expect([labels.left, labels.created.length]).toEqual([[label], 9])
  })

  it.each([
    ['no token', { GITHUB_TOKEN: '' }, 'no GitHub token'],
    ['no repo', { GITHUB_REPOSITORY: '' }, '--repo'],
    ['no such repo', { GITHUB_REPOSITORY: 'acme/none' }, '404'],
    ['no network', undefined, 'got no reply'],
  ])('with %s, writes the files and lists the rest', async (_name, lack, cause) => {
    if (!lack) await github.close()
    const { toDo, doctor } = await report('--runner routine', { env: { ...env, ...lack } })
    expect(workflow(LABEL).name).toBe('loop-router')
    expect(doctor).toBeUndefined()
    expect(toDo.map(({ text }) => text).join('\n')).toMatch(
      new RegExp(`secrets[^]*Create the labels.*${cause}[^]*Commit[^]*Run the doctor`),
    )
  })
})

it('says that the files are up to date when it is run again', async () => {
  await folder.init()

  const { stdout } = await folder.init()

  expect(stdout).toMatch(/^The files are up to date\n/)
  expect(stdout).not.toMatch(/kept|Put the label/)
})

it.each([
  [['claude', '-p', '--output-format', 'json'], true],
  [['claude', '-p', '--allowedTools=Edit'], false],
  [['claude', '-p', '--permission-mode', 'acceptEdits'], false],
  [['claude'], false],
  [['codex', 'exec'], false],
])('says of the agent %j that it may not edit: %s', async (argv, isSaid) => {
  const { stdout } = await folder.init(['--agent', JSON.stringify(argv), '--json'])

  expect(stdout.includes('lets claude edit')).toBe(isSaid)
})

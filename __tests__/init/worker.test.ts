import { cpSync, existsSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { OVERLAY_PATH } from '../../src/config/config.ts'
import { SETUP_FOLDER, WORKFLOW_PATHS } from '../../src/setup/init/workflows/project.ts'
import { RELEASED } from '../shipped/workflows.ts'
import { Checkout } from './checkout.ts'
import { MIXED, OWN_COMMAND, OWN_STEP, STEP_FLEET } from './overlays.ts'

const {
  label: LABEL,
  reconcile: RECONCILE,
  daily: DAILY,
  review: REVIEW,
  worker: WORKER,
} = WORKFLOW_PATHS
const SETUP = `${SETUP_FOLDER}/action.yml`
const BUILTIN = '--runner builtin --agent claude'

let folder
beforeEach(() => (folder = new Checkout()))
afterEach(() => folder.remove())

const workflow = (path) => parse(folder.read(path))
const exists = (path) => existsSync(join(folder.root, path))
const amend = (keys) =>
  folder.write(OVERLAY_PATH, { ...JSON.parse(folder.read(OVERLAY_PATH)), ...keys })

/** What became of each file, by its path. */
async function init(argv = '') {
  const { code, stdout, stderr } = await folder.init(`${argv} --json`.trim())
  if (code !== 0) throw new Error(stderr)
  return Object.fromEntries(JSON.parse(stdout).files.map(({ path, change }) => [path, change]))
}

it.each(['routine', 'builtin'])(
  'writes no worker and no setup action for %s alone',
  async (runner) => {
    await init(`--runner ${runner}`)

    expect([WORKER, SETUP].filter(exists)).toEqual([])
    expect(folder.read(LABEL) + folder.read(RECONCILE)).not.toMatch(/worker|actions: write/)
  },
)

it.each([SETUP, `${SETUP_FOLDER}/action.yaml`])(
  'never rewrites %s, even by force',
  async (path) => {
    folder.write(path, 'mine')

    expect(await init(`${BUILTIN} --force`)).toMatchObject({ [path]: 'kept' })
    expect(folder.read(path)).toBe('mine')
    expect(exists(SETUP)).toBe(path === SETUP)
  },
)

it.each([
  [BUILTIN, undefined, WORKER, 'work', 'big'],
  ['--runner codex', OWN_STEP, WORKER, 'agent', ['self-hosted', 'true', 'a: b']],
  ['--runner command', OWN_COMMAND, LABEL, 'route', '8'],
])(
  "with %s, sets up and places the agent's job alone",
  async (argv, given, path, name, runs_on) => {
    if (given) folder.write(OVERLAY_PATH, given)
    await init(argv)
    amend({ runs_on })
    await init()
    const { [name]: job, ...others } = workflow(path).jobs

    expect(job['runs-on']).toEqual(runs_on)
    expect(job.steps[1]).toEqual({ uses: `./${SETUP_FOLDER}` })
    for (const other of Object.values(others))
      expect(other['runs-on']).toMatch(/^ubuntu-(slim|latest)$/)
  },
)

it.each([[''], [[]], ['${{ secrets.X }}'], [['a\nb']], [{ group: 'g' }]])(
  'refuses the runs_on %j',
  async (runs_on) => {
    folder.write(OVERLAY_PATH, { runs_on })

    expect((await folder.init('--runner routine')).stderr).toMatch(
      /ops-routing.json:1:\d+.*runs_on/s,
    )
    expect(exists(LABEL)).toBe(false)
  },
)

it.each([3, 0])(
  'with %i CI fixes, no merge loop and `continue_on` off, reconciles on CI and on a close',
  async (max_ci_fixes) => {
    folder.write('.github/workflows/ci.yml', 'name: CI\non: pull_request\njobs: {}')
    folder.write(OVERLAY_PATH, {
      routes: [
        ...STEP_FLEET.routes,
        { event: 'issues.labeled', label: 'ops/auto-release', loop: null },
      ],
      runners: { editor: MIXED.runners.editor },
      loops: {
        'ops-issue-loop': { runner: 'builtin', agent: 'editor', max_ci_fixes, continue_on: [] },
      },
    })
    await init()

    expect(Object.keys(workflow(LABEL).on)).toEqual([
      'workflow_call',
      'issues',
      'pull_request_target',
      'workflow_run',
      'check_suite',
      'status',
    ])
    expect(exists(REVIEW)).toBe(false)
    expect(folder.read(LABEL) + folder.read(WORKER)).not.toMatch(/_review/)
  },
)

it('gives a release a worker for `prepare`, and wakes it when its publish workflow ends', async () => {
  folder.write('.github/workflows/publish.yml', 'name: Publish\non: workflow_dispatch\njobs: {}')
  folder.write('.github/workflows/other.yml', 'name: Other\non: workflow_dispatch\njobs: {}')
  await init('--runner builtin')
  const settings = { prepare: ['npm', 'version', '{version}'], publish_workflow: 'publish.yml' }
  const { loops } = JSON.parse(folder.read(OVERLAY_PATH))
  amend({ loops: { ...loops, 'ops-release-loop': { runner: 'builtin', ...settings } } })

  expect(await init()).toMatchObject({ [WORKER]: 'created', [SETUP]: 'created' })
  expect(workflow(WORKER).jobs.work.permissions.contents).toBe('read')
  expect(workflow(LABEL).on.workflow_run.workflows.slice(0, 3)).toEqual([
    'Publish',
    'loop-router worker',
    'CodeQL',
  ])
})

it('has the worker and every job that dispatches it comment as one author', async () => {
  folder.write(OVERLAY_PATH, MIXED)
  await init('--runner claude-code-action')
  const tokens = [LABEL, WORKER]
    .flatMap((path) => Object.values(workflow(path).jobs))
    .flatMap(({ steps }) => steps.filter((step) => /auto|finish/.test(step.with?.mode)))
    .map((step) => step.with['app-key'])

  expect(tokens).toEqual(Array(3).fill('${{ secrets.LOOP_ROUTER_APP_KEY }}'))
})

it("validates the first release's built-in workflows, and upgrades them", async () => {
  cpSync(`${RELEASED}/builtin`, join(folder.root, '.github'), { recursive: true })
  const overlay = folder.read(OVERLAY_PATH)
  expect(await folder.validate()).toMatchObject({ code: 0, stderr: '' })

  expect(await init()).toMatchObject({
    [LABEL]: 'updated',
    [DAILY]: 'removed',
    [WORKER]: 'created',
    [SETUP]: 'created',
  })
  expect(folder.read(OVERLAY_PATH)).toBe(overlay)
  expect(await folder.validate()).toMatchObject({ code: 0, stderr: '' })
})

import { cpSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { OVERLAY_PATH } from '../../src/config/config.ts'
import { WORKFLOW_PATHS } from '../../src/setup/init/workflows/project.ts'
import { rule } from '../config/files.ts'
import { RELEASED } from '../shipped/workflows.ts'
import { Checkout } from './checkout.ts'

const { reconcile: RECONCILE, label: LABEL, worker: WORKER } = WORKFLOW_PATHS
const STARTER = '--runner builtin --agent claude --owner maintainer --action acme/router@v1.0.0'

let folder
beforeEach(() => (folder = new Checkout()))
afterEach(() => folder.remove())

const paths = () =>
  readdirSync(join(folder.root, '.github/workflows')).map((name) => `.github/workflows/${name}`)
const all = () =>
  paths()
    .map((path) => folder.read(path))
    .join('')
const workflow = (path) => parse(folder.read(path))
const changes = async (argv = '') => {
  const { files } = JSON.parse((await folder.init(`${argv} --json`.trim())).stdout)
  return [
    ...new Set(files.filter(({ path }) => path.includes('workflows')).map(({ change }) => change)),
  ]
}
function bump(from, to) {
  for (const path of paths())
    folder.write(path, folder.read(path).replaceAll(new RegExp(`(?<=uses: )${from}.*`, 'g'), to))
}

describe('a ref that a dependency bot has moved', () => {
  it.each([
    ['acme/router@', 'acme/router@v1.1.0'],
    ['acme/router@', `acme/router@${'a'.repeat(40)} # v1.1.0`],
    ['actions/checkout@', `actions/checkout@${'b'.repeat(40)} # v9.0.0`],
  ])('from %s to %s is no edit, and stays', async (from, to) => {
    await folder.init(STARTER)
    bump(from, to)
    expect(await changes()).toEqual(['unchanged'])

    folder.write(OVERLAY_PATH, { ...JSON.parse(folder.read(OVERLAY_PATH)), router_runs_on: 'mine' })
    expect(await changes('--force')).toEqual(['updated', 'unchanged'])
    expect(new Set(all().match(new RegExp(`(?<=uses: )${from}.*`, 'g')))).toEqual(new Set([to]))
  })

  it('gives way to a ref that is named, and to a newer pin', async () => {
    await folder.init(STARTER)
    bump('acme/router@', 'acme/router@v1.1.0')
    bump('actions/checkout@', `actions/checkout@${'b'.repeat(40)} # v4.0.0`)

    expect(await changes('--action acme/router@v1.0.5')).toContain('updated')
    expect(all()).not.toMatch(/v1\.1\.0|v4\.0\.0/)
  })

  it.each(readdirSync(RELEASED))(
    "is no edit in the first release's workflows for %s",
    async (name) => {
      cpSync(`${RELEASED}/${name}`, join(folder.root, '.github'), { recursive: true })
      bump('loop-router/loop-router@', 'loop-router/loop-router@v1.1.0')

      expect(await changes()).not.toContain('outdated')
      expect(all()).not.toContain('loop-router/loop-router')
    },
  )
})

describe('the schedules', () => {
  it('are set once, and kept', async () => {
    await folder.init([
      ...STARTER.split(' '),
      '--schedule',
      ' 5  */6 * * * ',
      '--sweep-schedule',
      '0 7 * * MON-FRI',
    ])

    expect(await changes()).toEqual(['unchanged'])
    expect(workflow(RECONCILE).on.schedule).toEqual([
      { cron: '5 */6 * * *' },
      { cron: '0 7 * * MON-FRI' },
    ])
    expect(folder.read(LABEL)).toContain("sweep-schedule: '0 7 * * MON-FRI'")
  })

  it('must differ, since the Action tells them apart by their text', async () => {
    const { stderr } = await folder.init([...STARTER.split(' '), '--sweep-schedule', '17 * * * *'])

    expect(stderr).toContain('must differ')
  })

  it.each([
    ['hourly', /five cron fields/],
    ['61 * * * *', /five cron fields/],
    ['0 0 0 * * *', /five cron fields/],
    ["0 0 * * *' # x", /five cron fields/],
    ['0 9 * * 1-5', /72 hours between passes/],
  ])('cannot be %s', async (cron, says) => {
    const { code, stderr } = await folder.init(['--runner', 'routine', '--schedule', cron])

    expect([code, stderr.replaceAll('\n', ' '), readdirSync(folder.root)]).toEqual([
      2,
      expect.stringMatching(says),
      [],
    ])
  })
})

it.each([
  [{}, 'ubuntu-slim'],
  [{ router_runs_on: ['self-hosted'] }, ['self-hosted']],
])('with %j, the router runs on %s', async (overlay, runner) => {
  folder.write(OVERLAY_PATH, overlay)
  await folder.init('--runner routine')

  expect(workflow(LABEL).jobs.route['runs-on']).toEqual(runner)
})

it('builds in what a routine cannot do', async () => {
  await folder.init('--runner routine')

  expect(JSON.parse(folder.read(OVERLAY_PATH)).loops).toMatchObject({
    'ops-issue-loop': { runner: 'routine' },
    'ops-release-loop': { runner: 'builtin' },
    'ops-port-loop': { runner: 'builtin' },
  })
})

it("lets Codex's sandbox start before it runs", async () => {
  await folder.init('--runner builtin --agent codex')

  expect(folder.read(WORKER)).toMatch(/apparmor_restrict_unprivileged_userns=0[^]*mode: work/)
})

it('names the label filter for a new rule, and says to run init', async () => {
  await folder.init(STARTER)
  folder.write(OVERLAY_PATH, { ...JSON.parse(folder.read(OVERLAY_PATH)), routes: [rule()] })

  const { code, stderr } = await folder.validate()

  expect([code, stderr.replaceAll(/\s+/g, ' ')]).toEqual([
    2,
    expect.stringMatching(/label filter.*loop-router\.yml.*Run `loop-router init`/),
  ])
})

import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { OVERLAY_PATH } from '../../src/config/config.ts'
import { doctor } from '../../src/setup/doctor/doctor.ts'
import { RELEASED_V2 } from '../shipped/workflows.ts'
import { HOST_URL, WORKER_PATH } from '../support/hosted-worker.ts'
import { scene, useScene } from '../support/use-scene.ts'
import { Checkout } from './checkout.ts'
import { OWN_COMMAND, STEP_FLEET } from './overlays.ts'

useScene()

let folder
beforeEach(() => (folder = new Checkout()))
afterEach(() => folder.remove())

const STARTER = '--runner builtin --agent claude --owner ada'
const worker = () => folder.read(WORKER_PATH)
async function toDo(flags = '') {
  const { stdout } = await folder.init(`${flags} --json`.trim())
  return JSON.stringify(JSON.parse(stdout).toDo)
}
/** The jobs that may ask for an OIDC token, with the host that each names. */
function askers() {
  return Object.entries(parse(worker()).jobs).flatMap(([name, { permissions, steps }]) =>
    permissions?.['id-token'] ? `${name} ${steps.find((step) => step.with?.mode).with.host}` : [],
  )
}

it("writes no key, and gives `id-token` to every job but the agent's", async () => {
  const tasks = await toDo(`${STARTER} --host-url ${HOST_URL}/webhook`)

  expect(askers()).toEqual(
    ['start', 'finish', 'resume', 'sweep'].map((job) => `${job} ${HOST_URL}`),
  )
  expect(worker() + tasks).not.toMatch(/LOOP_ROUTER_APP|create-github-app-token/)
  expect(parse(worker()).jobs.work.if).toContain('attempt == github.run_attempt')
  const first = worker()
  await folder.init()
  expect(worker()).toBe(first)
})

it('gives none to the agent of a `step`', async () => {
  folder.write(OVERLAY_PATH, STEP_FLEET)
  await folder.init('--runner codex --host')

  expect(parse(worker()).jobs.agent.permissions).not.toHaveProperty('id-token')
  expect(askers()).toContain('report ${{ vars.LOOP_ROUTER_HOST }}')
})

it('takes the address from a variable if it is given none, and says so', async () => {
  expect(await toDo(`${STARTER} --host`)).toContain('gh variable set LOOP_ROUTER_HOST')
  expect(askers()).toContain('finish ${{ vars.LOOP_ROUTER_HOST }}')
})

it("keeps a worker's own key until it is given the host's address", async () => {
  cpSync(`${RELEASED_V2}/host-builtin`, join(folder.root, '.github'), { recursive: true })

  expect(await toDo('--host')).toContain('init --host-url')
  expect([askers(), worker()]).toEqual([[], expect.stringContaining('LOOP_ROUTER_APP_KEY')])
  expect(await toDo(`--host-url ${HOST_URL}`)).toContain('gh secret delete LOOP_ROUTER_APP_KEY')
  expect(worker()).not.toContain('LOOP_ROUTER_APP_KEY')
})

it.each([
  ['--host-url router.example.com', /Give the host's address/],
  ['--host-url https://example.com/${{secrets.X}}?', /Give the host's address/],
  [`--host-url ${HOST_URL} --own-key`, /only one of/],
  ['--host', /may ask the host for a token/],
])('refuses %s for an overlay with a command', async (flags, says) => {
  folder.write(OVERLAY_PATH, OWN_COMMAND)
  const { code, stderr } = await folder.init(flags)

  expect([code, stderr.replaceAll(/\s+/g, ' ')]).toEqual([2, expect.stringMatching(says)])
})

it.each([
  ['what `init` writes', ['', ''], []],
  [
    "an agent's job with `id-token`",
    ['statuses: read', '$&, id-token: write'],
    [/job work has `id-token: write`/],
  ],
  ['a job without', ['{ id-token: write }', '{}'], [/job start .* no OIDC token/]],
])('`doctor` checks %s', async (_name, edit, expected) => {
  await folder.init(`${STARTER} --host`)
  folder.write(WORKER_PATH, worker().replace(...edit))
  for (const path of folder.files()) scene.repo.setFile(path, folder.read(path))
  const token = scene.github.addToken({ kind: 'user', login: 'admin' })

  const { findings } = await doctor(await scene.context({ token }), { probe: false })

  const faults = findings.filter(
    ({ status, check, evidence }) =>
      status !== 'ok' && (/permissions|app-token/.test(check) || evidence.includes('id-token')),
  )
  expect(faults.map(({ evidence }) => evidence)).toEqual(
    expected.map((one) => expect.stringMatching(one)),
  )
})

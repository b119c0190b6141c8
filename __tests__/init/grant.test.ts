import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { OVERLAY_PATH } from '../../src/config/config.ts'
import { WORKFLOW_PATHS } from '../../src/setup/init/workflows/project.ts'
import { RELEASED_V2 } from '../shipped/workflows.ts'
import { Checkout } from './checkout.ts'

let folder
beforeEach(() => (folder = new Checkout()))
afterEach(() => folder.remove())

const STARTER = '--runner builtin --agent claude --owner maintainer'
const overlay = () => JSON.parse(folder.read(OVERLAY_PATH))
const workflow = (name) => parse(folder.read(WORKFLOW_PATHS[name]))
const job = (name, id) => JSON.stringify(workflow(name).jobs[id])

async function init(argv) {
  expect(await folder.init(argv)).toMatchObject({ code: 0 })
}

it("lets the grant in, with the judge's key", async () => {
  await init(STARTER)

  expect(overlay().loops['ops-fleet-loop'].max_ci_fixes).toBe(3)
  expect(job('label', 'route')).toMatch(/ops\/sweep.*ANTHROPIC_API_KEY/)
  expect(job('worker', 'finish')).not.toContain('ANTHROPIC')
})

it("gives the judge to the job that takes a host's grant", async () => {
  await init(`${STARTER} --host`)

  expect(job('worker', 'resume')).toMatch(/ANTHROPIC_API_KEY/)
})

it('adds neither the rule nor CI fixes to an overlay that exists', async () => {
  cpSync(`${RELEASED_V2}/builtin`, join(folder.root, '.github'), { recursive: true })
  const before = overlay()

  await init()

  expect([overlay(), Object.keys(workflow('label').jobs)]).toEqual([before, ['route']])
})

it("wakes a ticket's CI fix, with the tracker's key and the artifact's", async () => {
  await init(STARTER)
  const { runners, loops, sweep } = overlay()
  const off = [
    ['issues', 'ready-for-ai auto-release'],
    ['pull_request', 'auto-rework auto-merge port'],
  ].flatMap(([kind, names]) =>
    names
      .split(' ')
      .map((name) => ({ event: `${kind}.labeled`, label: `ops/${name}`, loop: null })),
  )
  folder.write(OVERLAY_PATH, {
    routes: off,
    runners,
    loops: { 'ops-fleet-loop': loops['ops-fleet-loop'] },
    sweep: { ...sweep, tracker: 'linear', owner_repo: 'acme/app' },
  })

  await init()

  expect(workflow('label').on).toHaveProperty('workflow_run')
  expect(job('label', 'route')).toMatch(/LINEAR_API_KEY.*ARTIFACT_KEY/)
})

it('lets the daily sweep read CI, and a close start a job', async () => {
  await init('--runner routine --owner maintainer')

  expect(folder.appPermissions('sweep')).toMatchObject({ checks: 'read' })
  expect(workflow('label').on.issues.types).toContain('closed')
  expect(workflow('label').jobs.route.if).toContain("|| github.event.action == 'closed'")
})

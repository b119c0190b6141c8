import { readdirSync, readFileSync } from 'node:fs'
import { parseConfig } from '../../src/config/config.ts'
import {
  ACTION,
  readManifest,
  readWorkflow,
  REUSABLE,
  REUSABLE_PATH,
  WORKFLOW_PATHS,
} from './workflows.ts'

const OWN_COMMIT = { repository: '${{ job.workflow_repository }}', ref: '${{ job.workflow_sha }}' }

const keys = (map) => Object.keys(map ?? {})
const manifest = readManifest()
const callable = readWorkflow(REUSABLE_PATH).on.workflow_call

describe.each(WORKFLOW_PATHS)('%s', (path) => {
  const workflow = readWorkflow(path)
  const jobs = Object.values(workflow.jobs)

  it('has triggers and jobs', () => {
    expect(keys(workflow.on)).not.toEqual([])
    expect(jobs).not.toEqual([])
  })

  it('has no concurrency group, which would evict a waiting event', () => {
    expect([workflow, ...jobs].flatMap((scope) => scope.concurrency ?? [])).toEqual([])
  })

  it('checks out nothing but loop-router itself where the token may write', () => {
    const checkouts = jobs
      .filter(({ permissions = workflow.permissions }) =>
        Object.values(permissions ?? { inherited: 'write' }).includes('write'),
      )
      .flatMap((job) => job.steps ?? [])
      .filter(({ uses = '', run = '' }) => /checkout/.test(uses) || /\b(git|gh) /.test(run))
    for (const step of checkouts) expect(step.with).toMatchObject(OWN_COMMIT)
  })
})

describe.each(WORKFLOW_PATHS.filter((path) => !path.endsWith('/ci.yml')))('%s', (path) => {
  const calls = Object.values(readWorkflow(path).jobs)
    .flatMap((job) => job.steps ?? [job])
    .filter(({ uses }) => uses?.includes('loop-router'))

  it('passes loop-router only what it declares', () => {
    expect(calls).toHaveLength(1)
    const [call] = calls
    expect([ACTION, REUSABLE, './.loop-router']).toContain(call.uses)
    const declared = call.uses === REUSABLE ? callable : manifest
    expect(keys(declared.inputs)).toEqual(expect.arrayContaining(keys(call.with)))
    expect(keys(declared.secrets)).toEqual(expect.arrayContaining(keys(call.secrets)))
  })

  it('obeys the pause variable if it can start a run', () => {
    const starters = calls.filter((call) => call.with.mode !== 'validate')
    for (const call of starters) expect(call.with.paused).toContain('vars.LOOP_ROUTER_PAUSED')
  })
})

it.each(readdirSync('examples').filter((name) => name.endsWith('.json')))(
  'examples/%s is a valid overlay',
  (name) => {
    const overlay = { path: name, bytes: readFileSync(`examples/${name}`) }
    expect(parseConfig({ overlay }).warnings).toEqual([])
  },
)

it("the routine's prompt opts in to the fire payload", () => {
  expect(readFileSync('examples/routine-prompt.md', 'utf8')).toMatch(
    /Act on .*<routine-fire-payload>/,
  )
})

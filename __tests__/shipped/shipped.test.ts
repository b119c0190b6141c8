import { readFileSync } from 'node:fs'
import { parseConfig } from '../../src/config/config.ts'
import {
  ACTION,
  BUILTIN_PATH,
  BUILTIN_RECONCILE_PATH,
  BUILTIN_WORKER_PATH,
  EXAMPLES,
  letsThrough,
  readManifest,
  readWorkflow,
  REUSABLE,
  REUSABLE_PATH,
  WORKFLOW_PATHS,
} from './workflows.ts'

const ISSUE_EVENTS = ['issues', 'schedule', 'workflow_dispatch']

const keys = (map) => Object.keys(map ?? {})
const manifest = readManifest()
const callable = readWorkflow(REUSABLE_PATH).on.workflow_call

function mayWrite(job, workflow) {
  const grants = job.permissions ?? workflow.permissions ?? { inherited: 'write' }
  return Object.values(grants).includes('write') || JSON.stringify(job).includes('APP_KEY')
}

function readConfig(folder) {
  const path = `${folder}/ops-routing.json`
  return parseConfig({ overlay: { path, bytes: readFileSync(path) } })
}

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

  it("checks out no pull request's code where a token may write", () => {
    const checkouts = jobs
      .filter((job) => mayWrite(job, workflow))
      .flatMap((job) => job.steps ?? [])
      .filter(({ uses = '', run = '' }) => /checkout|clone|fetch/.test(uses + run))
    const hasPullEvents = keys(workflow.on).some((event) => !ISSUE_EVENTS.includes(event))
    expect(hasPullEvents ? checkouts : checkouts.filter((step) => step.with.ref)).toEqual([])
  })

  it('puts no expression into a script, and waits for nothing in one', () => {
    const scripts = jobs.flatMap((job) => job.steps ?? []).flatMap(({ run }) => run ?? [])
    expect(scripts.filter((script) => /\$\{\{|\bsleep\b|--watch/.test(script))).toEqual([])
  })
})

describe.each(WORKFLOW_PATHS.filter((path) => !/\b(ci|release|review|reconcile)\.yml$/.test(path)))(
  '%s',
  (path) => {
    const calls = Object.values(readWorkflow(path).jobs)
      .flatMap((job) => job.steps ?? [job])
      .filter(({ uses }) => /loop-router(?!-setup)/.test(uses))

    it('passes loop-router only what it declares', () => {
      expect(calls).not.toEqual([])
      for (const call of calls) {
        expect([ACTION, REUSABLE, './.loop-router']).toContain(call.uses)
        const declared = call.uses === REUSABLE ? callable : manifest
        expect(keys(declared.inputs)).toEqual(expect.arrayContaining(keys(call.with)))
        expect(keys(declared.secrets)).toEqual(expect.arrayContaining(keys(call.secrets)))
      }
    })

    it('reads only outputs that the Action has', () => {
      const read = readFileSync(path, 'utf8').match(/(?<=steps\.router\.outputs\.)[\w-]+/g) ?? []
      expect(keys(manifest.outputs)).toEqual(expect.arrayContaining(read))
    })

    it('obeys the pause variable if it can start a run', () => {
      const starters = calls.filter(
        ({ with: { mode, worker } }) => worker || !['validate', 'work'].includes(mode),
      )
      for (const call of starters) expect(call.with.paused).toContain('vars.LOOP_ROUTER_PAUSED')
    })
  },
)

describe('the built-in starter', () => {
  const workflow = readWorkflow(BUILTIN_WORKER_PATH)
  const { work, finish } = workflow.jobs

  it("gives the agent's job no write token, and no secret but the agent's own", () => {
    expect(mayWrite(work, workflow)).toBe(false)
    expect(JSON.stringify([workflow.env, work]).match(/secrets\.\w+/g)).toEqual([
      'secrets.ANTHROPIC_API_KEY',
    ])
  })

  it("runs no script and none of the repo's code beside the App's key", () => {
    for (const job of [finish, readWorkflow(BUILTIN_PATH).jobs.route]) {
      expect(job.steps.map(({ uses }) => uses)).toEqual([ACTION])
    }
  })

  it('is at most three workflows and 110 lines, none of them long', () => {
    const texts = WORKFLOW_PATHS.filter((path) => path.startsWith('examples/builtin/')).map(
      (path) => readFileSync(path, 'utf8').trimEnd(),
    )
    const lines = texts.join('\n').split('\n')

    expect(texts.length).toBeLessThanOrEqual(3)
    expect(lines.length).toBeLessThanOrEqual(110)
    expect(lines.filter((line) => line.length > 120)).toEqual([])
  })

  it('keeps its schedules from the events, since a public repo may lose that file', () => {
    const [events, schedules] = [BUILTIN_PATH, BUILTIN_RECONCILE_PATH].map(readWorkflow)

    expect(keys(schedules.on)).toEqual(['schedule', 'workflow_dispatch'])
    expect([events.on.schedule, workflow.on.schedule]).toEqual([undefined, undefined])
    // GitHub refuses a workflow that names itself here.
    expect(events.on.workflow_run.workflows).not.toContain(events.name)
  })

  it.each([
    ['Publish', true],
    [workflow.name, false],
  ])('starts a job when a dispatched run of %s ends: %s', (name, starts) => {
    const events = readWorkflow(BUILTIN_PATH)
    events.on.workflow_run.workflows.push('Publish')
    const workflow_run = { name, event: 'workflow_dispatch' }
    const payload = { action: 'completed', workflow_run, workflow: { name } }

    expect(letsThrough(events, { name: 'workflow_run', payload })).toBe(starts)
  })
})

it.each(EXAMPLES)('%s has a valid overlay', (folder) => {
  expect(readConfig(folder).warnings).toEqual([])
})

it("the routine's prompt opts in to the fire payload", () => {
  expect(readFileSync('examples/routine/prompt.md', 'utf8')).toMatch(
    /Act on .*<routine-fire-payload>/,
  )
})

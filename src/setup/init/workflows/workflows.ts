import { isReconciled, isTicket, runsOn, type JobBinding } from '../../../app/bindings.ts'
import { workerBindings } from '../../../app/job-access.ts'
import { InputError } from '../../../core/errors.ts'
import { WORKER_TASKS } from '../../../core/later-jobs.ts'
import { withHeader } from '../files.ts'
import { DAILY, HOURLY } from '../schedule.ts'
import { flowMap, lines, section, type Lines } from './lines.ts'
import { ROUTER_NAME, SETUP_FOLDER, WORKER_NAME, WORKFLOW_PATHS, type Project } from './project.ts'
import { permissionsOfJob, routerJob, type RouterJob } from './router-job.ts'
import { routerRunsOn } from './steps.ts'
import { anyOf, eventTriggers, grantTest, labelTests, reviewTests, wakerTests } from './triggers.ts'
import { wakersOf } from './wakers.ts'
import { WORKER_TRIGGER, workerJobs } from './worker.ts'

interface Workflow {
  name: string
  runName?: string
  on: Lines
  jobs: Lines
}

const REVIEW_NAME = 'loop-router review'
const ON_REVIEW = 'pull_request_review: { types: [submitted, dismissed] }'

/** The text of each workflow that the project needs, by its path. */
export function generateWorkflows(project: Project): Map<string, string> {
  const workflows = new Map<string, string>()
  const add = (path: string, workflow: Workflow) => workflows.set(path, render(project, workflow))
  const wakers = wakersOf(project)
  const relay = !project.isHosted && relayJob(project, reviewTests(wakers))

  const jobs = [...workerJobs(project), ...(project.isHosted ? jobsForHost(project) : [])]
  if (jobs.length > 0) {
    add(WORKFLOW_PATHS.worker, {
      name: WORKER_NAME,
      runName: `${WORKER_NAME} for \${{ inputs.ticket || inputs.number${relay ? " || 'a review'" : ''} }}`,
      on: [WORKER_TRIGGER, relay && ON_REVIEW],
      jobs: [jobs, relay],
    })
  } else if (relay) {
    add(WORKFLOW_PATHS.review, { name: REVIEW_NAME, on: ON_REVIEW, jobs: relay })
  }
  if (project.isHosted) return workflows

  const relayName = jobs.length > 0 ? WORKER_NAME : REVIEW_NAME
  const routers = routerJobs(project, wakerTests(wakers, relay !== false && jobs.length > 0))
  add(WORKFLOW_PATHS.label, {
    name: ROUTER_NAME,
    on: eventTriggers(project.config, wakers, relay ? [relayName] : []),
    jobs: routers.map((job) => routerJob(project, job)),
  })
  add(WORKFLOW_PATHS.reconcile, scheduleWorkflow(project, routers))
  return workflows
}

function sweepCron({ bindings, sweepSchedule = DAILY }: Project): string | undefined {
  return bindings.some(isTicket) ? sweepSchedule : undefined
}

/** One job does it all, unless a `command` runner's agent would then see another loop's keys. */
function routerJobs(project: Project, wakers: string[]): RouterJob[] {
  const { config, bindings } = project
  const cron = sweepCron(project)
  const inputs = ['mode: auto', cron && `sweep-schedule: '${cron}'`]
  const isCalled = "github.event.schedule || github.event_name == 'workflow_dispatch'"
  const onSweepCron = `github.event.schedule == '${cron}'`
  if (!cron || runsOn(bindings, 'command').length === 0) {
    const head = anyOf([isCalled, ...labelTests(config), ...wakers])
    const isLong = cron && `(github.event.inputs || ${onSweepCron})`
    const modes: RouterJob['modes'] = cron ? ['reconcile', 'sweep'] : ['reconcile']
    return [{ name: 'route', bindings, modes, head, isLong, inputs }]
  }

  const grants = bindings.flatMap(({ grant }) => grant ?? [])
  const isSweep = `${onSweepCron} || github.event.inputs.mode == 'sweep'`
  const isRouted = (binding: JobBinding) => isReconciled(config, binding)
  return [
    {
      name: 'route',
      bindings: bindings.filter(isRouted),
      modes: ['reconcile'],
      head: anyOf([`((${isCalled})\n&& !(${isSweep}))`, ...labelTests(config, grants), ...wakers]),
      inputs,
    },
    {
      name: 'sweep',
      bindings: bindings.filter(isTicket),
      modes: ['sweep'],
      head: anyOf([isSweep, ...grantTest(grants)]),
      isLong: true,
      inputs,
    },
  ]
}

/** In a public repo GitHub disables a file with a schedule after 60 idle days, so labels are in another. */
function scheduleWorkflow(project: Project, routers: RouterJob[]): Workflow {
  const [hourly, daily] = [project.schedule ?? HOURLY, sweepCron(project)]
  if (hourly === daily) {
    throw new InputError('--schedule and --sweep-schedule must differ, if only by a minute.')
  }
  const crons = [hourly, daily].flatMap((cron) => (cron ? `{ cron: '${cron}' }` : []))
  const modes = daily ? 'reconcile, sweep, doctor' : 'reconcile, doctor'
  // A called job can have no more than its caller.
  const asked = new Set(routers.flatMap((job) => permissionsOfJob(project, job)))
  const grants = [...asked].filter(
    (one) => !one.endsWith('read') || !asked.has(one.replace(/read$/, 'write')),
  )
  return {
    name: 'loop-router reconcile',
    on: lines`
      schedule: [${crons.join(', ')}]
      workflow_dispatch:
        inputs: { mode: { type: choice, options: [${modes}] }${daily ? ', project: {}, team: {} }' : ' }'}`,
    jobs: lines`
      pass: # in a file of its own, since GitHub may disable one that has a schedule
        uses: ./${WORKFLOW_PATHS.label} # zizmor: ignore[secrets-inherit]
        permissions: ${flowMap(grants)}
        secrets: inherit`,
  }
}

/** A review runs the pull request's own copy of a workflow, so the router cannot run in that one. */
function relayJob({ config }: Project, tests: string[]): string | false {
  return (
    tests.length > 0 &&
    lines`
      reviewed: # only ends, which wakes the router. A pull request can change this job, so give it no secret
        ${anyOf(tests, '')}
        runs-on: ${routerRunsOn(config)}
        steps: [{ run: 'true' }]`
  )
}

/** What takes git or a program, and claims its runs itself. */
function jobsForHost(project: Project): string[] {
  return (['resume', 'sweep'] as const).flatMap((mode) => {
    const bindings = workerBindings(project, mode)
    if (bindings.length === 0) return []
    const head = `if: inputs.claim == '${WORKER_TASKS[mode]}' # from the host, which runs no git and no program`
    const isLong = bindings.some(isTicket)
    return routerJob(project, {
      name: mode,
      modes: [mode],
      bindings,
      head,
      isLong,
      inputs: `mode: ${mode}`,
    })
  })
}

export function usesSetupAction(workflows: Map<string, string>): boolean {
  return [...workflows.values()].some((text) => text.includes(`uses: ./${SETUP_FOLDER}`))
}

function render(project: Project, { name, runName, on, jobs }: Workflow): string {
  const body = lines`
    name: ${name}
    run-name: ${runName}
    permissions: {}
    ${section('on', on)}
    ${section('jobs', jobs)}`
  return withHeader(body, project)
}

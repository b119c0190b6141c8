import {
  awaitsCi,
  heardBy,
  isReconciled,
  isTicket,
  type JobBinding,
} from '../../../app/bindings.ts'
import { workerBindings } from '../../../app/job-access.ts'
import type { Config } from '../../../config/config.ts'
import { LOOPS } from '../../../config/loops.ts'
import { labelRules } from '../../../config/table.ts'
import { WORKER_TASKS } from '../../../core/later-jobs.ts'
import type { SubjectKind } from '../../../core/rules.ts'
import { isCancelledByPass } from '../../needs.ts'
import { withHeader } from '../files.ts'
import { lines } from './lines.ts'
import { SETUP_FOLDER, WORKFLOW_PATHS, type Project } from './project.ts'
import { routerJob } from './router-job.ts'
import { routerRunsOn } from './steps.ts'
import {
  dailyTriggers,
  grantCondition,
  hasRelay,
  labelTriggers,
  reconcileTriggers,
  reviewTriggers,
  type Wakers,
} from './triggers.ts'
import { WORKER_TRIGGER, workerJobs } from './worker.ts'

interface Workflow {
  name: string
  runName?: string
  purpose: string
  on: string
  jobs: string[]
}

const NO_GROUP =
  '# Add no concurrency group: it would drop waiting events, and the journal is the lock already.'

/** The text of each workflow that the project needs, by its path. */
export function generateWorkflows(project: Project): Map<string, string> {
  const { config, bindings: all } = project
  const rules = all.filter((binding) => !isTicket(binding))
  const tickets = all.filter(isTicket)
  const workflows = new Map<string, string>()
  const add = (path: string, workflow: Workflow) => workflows.set(path, render(project, workflow))

  const jobs = [...workerJobs(project), ...(project.isHosted ? jobsForHost(project) : [])]
  if (jobs.length > 0) {
    add(WORKFLOW_PATHS.worker, {
      name: 'loop-router worker',
      runName: 'loop-router worker for ${{ inputs.ticket || inputs.number }}',
      purpose: `Carries out one agent run that the router has claimed.\n${NO_GROUP}`,
      on: WORKER_TRIGGER,
      jobs,
    })
  }
  if (project.isHosted) return workflows

  const labels = labelTriggers(config)
  if (labels) {
    // A grant has a job of its own, so that no other label pays for the judge or holds its key.
    const grants = all.filter(({ grant }) => grant !== undefined)
    const granting = grants.flatMap(({ grant }) => grant ?? [])
    const routes = [
      { name: 'route', bindings: rules, when: labelTriggers(config, granting)?.when },
      { name: 'grant', bindings: grants, when: grantCondition(granting) },
    ]
    add(WORKFLOW_PATHS.label, {
      name: 'loop-router',
      purpose: `Starts the loop that a label asks for. Any other label starts no runner.\n${NO_GROUP}`,
      on: labels.on,
      jobs: routes.flatMap((job) =>
        job.when ? routerJob(project, { ...job, mode: 'dispatch' }) : [],
      ),
    })
  }

  const wakers = wakersOf(project, rules)
  if (hasRelay(wakers)) add(WORKFLOW_PATHS.review, reviewWorkflow(config, wakers))
  const { on, when } = reconcileTriggers(wakers, project.schedule)
  const bindings = all.filter((binding) => isReconciled(config, binding))
  add(WORKFLOW_PATHS.reconcile, {
    name: 'loop-router reconcile',
    purpose: `Starts what events missed and what had to wait, and follows each run to its end.\n${NO_GROUP}`,
    on,
    jobs: [routerJob(project, { name: 'reconcile', mode: 'reconcile', bindings, when })],
  })

  if (tickets.length > 0) {
    const inputs = ['project: ${{ inputs.project }}', 'team: ${{ inputs.team }}']
    add(WORKFLOW_PATHS.daily, {
      name: 'loop-router daily',
      purpose: `Starts the backlog tickets that are ready.\n${NO_GROUP}`,
      on: dailyTriggers(project.sweepSchedule),
      jobs: [routerJob(project, { name: 'sweep', mode: 'sweep', bindings: tickets, inputs })],
    })
  }
  return workflows
}

/** What takes git or a program, and claims its runs itself. */
function jobsForHost(project: Project): string[] {
  return (['resume', 'sweep'] as const).flatMap((mode) => {
    const bindings = workerBindings(project, mode)
    if (bindings.length === 0) return []
    const when = `if: inputs.claim == '${WORKER_TASKS[mode]}' # from the host, which runs no git and no program`
    const inputs = mode === 'resume' && 'number: ${{ inputs.number }}'
    return routerJob(project, { name: mode, mode, bindings, when, inputs })
  })
}

export function usesSetupAction(workflows: Map<string, string>): boolean {
  return [...workflows.values()].some((text) => text.includes(`uses: ./${SETUP_FOLDER}`))
}

const REVIEW_NAME = 'loop-router review'

function wakersOf({ config, ciNames, bindings: all }: Project, rules: JobBinding[]): Wakers {
  function triggerLabels(bindings: JobBinding[], kind: SubjectKind): string[] {
    const own = bindings.filter(({ subject }) => subject === kind)
    return own.flatMap(({ loop }) => labelRules(config.table, loop)).map(({ label }) => label)
  }
  // A built-in agent's job sees for itself that its request was withdrawn.
  function stopping(kind: SubjectKind): string[] {
    const stepped = rules.filter(
      (binding) => binding.subject === kind && isCancelledByPass(binding),
    )
    return stepped.length > 0 ? [...triggerLabels(stepped, kind), config.labels.in_progress] : []
  }
  const awaiting = all.filter(awaitsCi)
  const merging = triggerLabels(awaiting, 'pull')
  // A release that is withdrawn has a pull request to close.
  const releases = awaiting.filter(({ loop }) => loop === LOOPS.release)
  const heard = heardBy(all)
  const bots = [...new Set(all.flatMap(({ settings }) => settings.review_bots ?? []))]
  const reviews =
    heard.has('review') || heard.has('approval')
      ? { isVerdictOnly: !heard.has('review'), bots }
      : undefined
  const relay = hasRelay({ merging, reviews }) ? [REVIEW_NAME] : []
  return {
    ci: awaiting.length > 0 ? [...ciNames, ...relay] : undefined,
    hasRelease: releases.length > 0,
    awaitsCloses: rules.some(({ loop }) => loop === LOOPS.issue) || awaiting.some(isTicket),
    listening: heard.has('reply') ? config.labels.blocked : undefined,
    reviews,
    merging,
    stopping: {
      issue: [...stopping('issue'), ...triggerLabels(releases, 'issue')],
      pull: stopping('pull'),
    },
  }
}

/** A review runs the pull request's own copy of a workflow, so the router cannot run in that one. */
function reviewWorkflow(config: Config, wakers: Wakers): Workflow {
  const { on, when } = reviewTriggers(wakers)
  const job = lines`
    reviewed: # a pull request can change this file, so give it no secret and no permission
      ${when}
      runs-on: ${routerRunsOn(config)}
      timeout-minutes: 1
      steps:
        - run: 'true'`
  const purpose = 'Does nothing but end, which wakes the router after a review.'
  return { name: REVIEW_NAME, purpose, on, jobs: [job] }
}

function render(project: Project, { name, runName, purpose, on, jobs }: Workflow): string {
  const body = lines`
    # ${purpose}
    name: ${name}
    run-name: ${runName}
    permissions: {}

    ${on}

    jobs:
      ${jobs.join('\n\n')}`
  return withHeader(body, project)
}

import { goesToWorker, runsOn, type JobBinding } from '../../../app/bindings.ts'
import { jobPermissions } from '../../../app/job-access.ts'
import { passMinutesOf } from '../../../config/settings.ts'
import { digestSecrets } from '../../../config/sweep-policy.ts'
import { checkNoCommand } from './containment.ts'
import { jobToken } from './job-token.ts'
import { lines, section, type Lines } from './lines.ts'
import { needsApp, WORKER_FILE, type Project } from './project.ts'
import {
  agentRunsOn,
  CHECKOUT,
  fromSecret,
  judgeNeeds,
  PAUSED,
  prepareAgentStep,
  routerEnv,
  routerRunsOn,
  routineInputs,
  SET_UP,
} from './steps.ts'

interface RouterJob {
  name: string
  mode: 'dispatch' | 'reconcile' | 'resume' | 'sweep'
  /** The loops that it may start. */
  bindings: JobBinding[]
  when?: string
  inputs?: Lines
}

export const MAX_JOB_MINUTES = 360

/** A job that runs the router once. Only a `command` runner's agent works in it. */
export function routerJob(project: Project, job: RouterJob): string {
  const { name, mode, bindings, when, inputs } = job
  const programs = bindings.flatMap(({ runner }) => (runner.type === 'command' ? runner : []))
  const hasAgent = programs.length > 0
  // A CI fix is not judged again.
  const startsTickets = mode !== 'reconcile' || project.config.overlay.sweep?.strategy === 'fleet'
  const judge = judgeNeeds(project, startsTickets ? bindings : [])
  const hasJudge = judge.isInRepo
  const digest =
    mode === 'sweep' ? digestSecrets(project.config).map((name) => fromSecret(name)) : []
  // Reconcile also follows the runs that other jobs started.
  const hasWorker = (mode === 'reconcile' ? project.bindings : bindings).some(goesToWorker)
  // A comment is found again by its author, so the worker and all that dispatch it share one.
  const hasApp = needsApp(hasWorker ? project.bindings : bindings, project)
  const token = jobToken(project, jobPermissions(project, { mode, own: bindings }), hasApp)
  const minutes = hasAgent ? MAX_JOB_MINUTES : timeoutMinutes(project, job, judge.isAsked)
  if (hasApp || project.privateParent) checkNoCommand(bindings, project)

  return lines`
    ${name}:
      ${when}
      runs-on: ${hasAgent ? agentRunsOn(project.config) : routerRunsOn(project.config, minutes)}
      timeout-minutes: ${minutes}
      ${section('permissions', token.permissions(hasJudge))}
      steps:
        ${hasAgent ? [SET_UP, prepareAgentStep(programs)] : hasJudge && CHECKOUT}
        ${judge.install}
        ${token.steps}
        - uses: ${project.action}
          ${section('env', [...new Set([...routerEnv(bindings), ...judge.env, ...digest])])}
          with:
            mode: ${mode === 'reconcile' ? BY_HAND_OR_RECONCILE : mode}
            ${token.inputs}
            worker: ${hasWorker && WORKER_FILE}
            ${routineInputs(bindings)}
            ${inputs}
            ${PAUSED}`
}

const BY_HAND_OR_RECONCILE = "${{ github.event.inputs.mode || 'reconcile' }}"

/** A pass stops starting work at its deadline, and needs a little longer to end. A judge is slow. */
function timeoutMinutes(
  { config }: Project,
  { mode, bindings }: RouterJob,
  hasJudge: boolean,
): number {
  if (mode === 'dispatch' && !hasJudge && runsOn(bindings, 'builtin').length === 0) return 10
  return Math.min(passMinutesOf(config) + (hasJudge ? 18 : 3), MAX_JOB_MINUTES)
}

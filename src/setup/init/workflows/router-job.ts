import { runsOn, type JobBinding } from '../../../app/bindings.ts'
import { jobPermissions, type JobMode } from '../../../app/job-access.ts'
import { digestSecrets } from '../../../config/sweep-policy.ts'
import type { Permission } from '../../../core/permissions.ts'
import { checkNoCommand } from './containment.ts'
import { flowMap, lines, section, type Lines } from './lines.ts'
import { asksHost, HOST_VARIABLE, needsApp, type Project } from './project.ts'
import {
  agentRunsOn,
  CHECKOUT,
  fromSecret,
  judgeNeeds,
  PAUSED,
  PREPARE_GIT,
  routerEnv,
  routerRunsOn,
  routineInputs,
  SET_UP,
} from './steps.ts'

export interface RouterJob {
  name: string
  /** The loops that it may start. */
  bindings: JobBinding[]
  /** The modes that it may run in. */
  modes: JobMode[]
  head?: Lines
  /** The condition under which it may take longer than the cheapest runner allows. */
  isLong?: string | boolean
  /** Default: whatever its loops need. */
  env?: string[]
  inputs: Lines
}

/** The permissions of the job's own token, and the inputs that get the router another. */
export function jobToken(project: Project, job: Pick<RouterJob, 'bindings' | 'modes'>) {
  const { bindings: own, modes } = job
  if (asksHost(project)) {
    const host = `host: ${project.hostUrl ?? `\${{ vars.${HOST_VARIABLE} }}`}`
    return { permissions: ['id-token: write'], inputs: [host], hasKey: true }
  }
  const hasApp = !modes.includes('start') && needsApp(own, project)
  const hasKey = hasApp || project.privateParent !== undefined
  const needed = modes.flatMap((mode) => jobPermissions(project, { mode, own }))
  const inputs = [
    'app-id: ${{ vars.LOOP_ROUTER_APP_ID }}',
    'app-key: ${{ secrets.LOOP_ROUTER_APP_KEY }}',
    !hasApp && 'app-only-reads: true # the shared file',
  ]
  return { permissions: hasApp ? [] : grantsOf(needed), inputs: hasKey && inputs, hasKey }
}

/** Each scope once, at the most that is needed. */
export function grantsOf(needed: Permission[]): string[] {
  const writes = (scope: string) =>
    needed.some((one) => one.scope === scope && one.access === 'write')
  return [...new Set(needed.map(({ scope }) => `${scope}: ${writes(scope) ? 'write' : 'read'}`))]
}

export function permissionsOfJob(project: Project, job: RouterJob): string[] {
  const { permissions } = jobToken(project, job)
  const checksOut = judgeOf(project, job).isInRepo
  const canRead = permissions.some((line) => line.startsWith('contents'))
  return checksOut && !canRead ? ['contents: read', ...permissions] : permissions
}

function judgeOf(project: Project, { bindings, modes }: RouterJob) {
  // A CI fix is not judged again. Only a fleet's run is followed at once by its lane's next ticket.
  const isFleet = project.config.overlay.sweep?.strategy === 'fleet'
  const startsTickets = isFleet || modes.some((mode) => mode !== 'reconcile' && mode !== 'finish')
  return judgeNeeds(project, startsTickets ? bindings : [])
}

/** A job that runs the router once. Only a `command` runner's agent works in it. */
export function routerJob(project: Project, job: RouterJob): string {
  const { name, bindings, modes, head, isLong, inputs } = job
  // `finish` only passes runs on to the worker.
  const started = modes.includes('finish') ? [] : bindings
  const hasAgent = runsOn(started, 'command').length > 0
  const { config } = project
  const judge = judgeOf(project, job)
  const digest = modes.includes('sweep') ? digestSecrets(config).map((one) => fromSecret(one)) : []
  const token = jobToken(project, job)
  if (token.hasKey) checkNoCommand(started, project)
  const env = [...(job.env ?? routerEnv(project, bindings)), ...judge.env, ...digest]
  const judgesOften = judge.isAsked && config.overlay.sweep?.strategy === 'fleet'

  return lines`
    ${name}:
      ${head}
      runs-on: ${hasAgent ? agentRunsOn(config) : routerRunsOn(config, judgesOften || isLong)}
      permissions: ${flowMap(permissionsOfJob(project, job))}
      steps:
        ${hasAgent ? [SET_UP, PREPARE_GIT] : judge.isInRepo && CHECKOUT}
        - uses: ${project.action}
          ${section('env', [...new Set(env)])}
          with:
            ${inputs}
            ${token.inputs}
            ${routineInputs(started)}
            ${PAUSED}`
}

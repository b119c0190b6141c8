import {
  goesToWorker,
  hasWorkJob,
  isTicket,
  runsOn,
  type JobBinding,
} from '../../../app/bindings.ts'
import { jobPermissions, permissionsFor } from '../../../app/job-access.ts'
import { COLLECTED, WORKER_TASKS } from '../../../core/later-jobs.ts'
import { MINUTE_MS } from '../../../core/time.ts'
import { agentTimeMs } from '../../../loops/agent/runner.ts'
import { agentSettings } from '../../../loops/agent/task.ts'
import { PREPARE_TIMEOUT_MS } from '../../../loops/release/prepare.ts'
import { agentOf } from '../choices.ts'
import { jobToken, permissionLines } from './job-token.ts'
import { lines, section, type Lines } from './lines.ts'
import { asksHost, needsApp, WORKER_FILE, type Project } from './project.ts'
import { MAX_JOB_MINUTES } from './router-job.ts'
import { stepAgent } from './step-agent.ts'
import {
  agentRunsOn,
  artifactKeyEnv,
  CHECKOUT,
  installCommand,
  judgeNeeds,
  PAUSED,
  PINNED,
  programEnv,
  routerEnv,
  routerRunsOn,
  sandboxSteps,
  SET_UP,
} from './steps.ts'

/** GitHub refuses an input that is not declared, and the overlay may gain a model at any time. */
export const WORKER_TRIGGER = lines`
  on:
    workflow_dispatch:
      inputs:
        claim: { type: string, required: true }
        number: { type: string }
        ticket: { type: string }
        brief: { type: string }
        model: { type: string }`

const RUN = ['claim: ${{ inputs.claim }}', 'number: ${{ inputs.number }}']
const TICKET = 'ticket: ${{ inputs.ticket }}'

/** The jobs of the worker workflow. Empty if no loop's agent works there. */
export function workerJobs(project: Project): string[] {
  const builtin = project.bindings.filter(hasWorkJob)
  const stepped = runsOn(project.bindings, 'step')
  if (!project.bindings.some(goesToWorker)) return []
  return [
    startJob(project, builtin, stepped),
    ...(builtin.length > 0 ? [workJob(project, builtin), finishJob(project, builtin)] : []),
    ...(stepped.length > 0 ? stepJobs(project, stepped, builtin.length > 0) : []),
  ]
}

/** The tracker's key, where a built-in agent gets its tickets. Its own job must not hold that. */
function trackerEnv(builtin: JobBinding[]): string[] {
  return routerEnv(builtin.filter(isTicket))
}

function startJob(project: Project, builtin: JobBinding[], stepped: JobBinding[]): string {
  const { action, config } = project
  const passOn = passOnSteps(project, builtin)
  // Under a host it asks too, so that a wrong address shows before an agent is paid.
  const token = jobToken(project, jobPermissions(project, { mode: 'start', own: [] }), false)
  return lines`
    start: # only the first dispatch of a claim gets past this job
      if: ${
        project.isHosted &&
        Object.values(WORKER_TASKS)
          .map((task) => `inputs.claim != '${task}'`)
          .join(' && ')
      }
      runs-on: ${routerRunsOn(config)}
      timeout-minutes: 10
      permissions: ${asksHost(project) ? '{ id-token: write }' : '{ contents: write } # the journal'}
      outputs:
        ${builtin.length > 0 && 'work: ${{ steps.router.outputs.work }}'}
        ${stepped.length > 0 && 'claim: ${{ steps.router.outputs.claim }}'}
        ${(stepped.length > 0 || asksHost(project)) && 'attempt: ${{ github.run_attempt }}'}
      steps:
        ${token.steps}
        - id: router
          uses: ${action}
          ${section('env', trackerEnv(builtin))}
          with:
            mode: start
            ${token.inputs}
            ${RUN}
            ${[...builtin, ...stepped].some(isTicket) && TICKET}
            work-dir: ${passOn && WORK_DIR}
            ${PAUSED}
        ${passOn?.upload}`
}

const WORK_DIR = '${{ runner.temp }}/work'
const SET_UP_MINUTES = 10

/** Paid work has to outlast a host that is down for a weekend. */
function keptDays(project: Project): number {
  return asksHost(project) ? 7 : 1
}

/** `start` reads for `work` what that job holds no key to: a Linear ticket, or a private shared file. */
function passOnSteps({ privateParent }: Project, builtin: JobBinding[]) {
  if (builtin.length === 0 || (!privateParent && trackerEnv(builtin).length === 0)) return undefined
  const when = !privateParent && "inputs.ticket != ''"
  return {
    upload: lines`
      - uses: ${PINNED.upload} # \`work\` replaces it
        if: ${[when, "steps.router.outputs.work == 'true'"].filter(Boolean).join(' && ')}
        with: { name: work, path: '${WORK_DIR}', retention-days: 1 }`,
    download: lines`
      - uses: ${PINNED.download}
        if: ${when}
        with: { name: work, path: '${WORK_DIR}' }`,
  }
}

const HAS_WORK = "needs.start.outputs.work == 'true'"
/** A claim stays open while its host is down, so "Re-run failed jobs" could run the agent again. */
const NO_RERUN = 'needs.start.outputs.attempt == github.run_attempt'

function workJob(project: Project, bindings: JobBinding[]): string {
  const { config, action } = project
  const loops = bindings.flatMap(({ loop, settings }) => (settings.agent ? loop : []))
  const agents = loops.map((loop) => agentSettings(config, loop))
  const programs = agents.map(({ argv, passEnv }) => ({ argv, pass_env: passEnv }))
  const longestMs = Math.max(PREPARE_TIMEOUT_MS, ...loops.map((loop) => agentTimeMs(config, loop)))
  const minutes = Math.min(Math.ceil(longestMs / MINUTE_MS) + SET_UP_MINUTES, MAX_JOB_MINUTES)
  return lines`
    work: # the agent and \`verify\` can read all that this job holds, so give it no other secret
      needs: start
      if: ${asksHost(project) ? `${HAS_WORK} && ${NO_RERUN}` : HAS_WORK}
      runs-on: ${agentRunsOn(config)}
      timeout-minutes: ${minutes} # every round at its full timeout
      cache-mode: read # a pull request's code runs here, and other workflows trust this branch's cache
      permissions:
        contents: read
        issues: read
        pull-requests: read
        actions: read # this and the next two, for what CI says
        checks: read
        statuses: read
      steps:
        ${SET_UP}
        - run: ${installCommand(programs)}
        ${sandboxSteps(programs)}
        ${passOnSteps(project, bindings)?.download}
        - uses: ${action}
          ${section('env', [...new Set(programs.flatMap(programEnv)), ...artifactKeyEnv(bindings)])}
          with:
            mode: work
            ${RUN}
            ${bindings.some(isTicket) && TICKET}
            work-dir: ${WORK_DIR}
        - uses: ${PINNED.upload}
          if: always()
          with: { name: work, path: '${WORK_DIR}', overwrite: true, retention-days: ${keptDays(project)} }`
}

function finishJob(project: Project, builtin: JobBinding[]): string {
  return endJob(project, builtin, {
    head: lines`
      finish: # publishes the work, and starts the next run
        needs: [start, work]
        if: always() && needs.start.outputs.work == 'true'`,
    inputs: [
      `work-dir: ${WORK_DIR}`,
      "result: ${{ needs.work.result == 'cancelled' && 'cancelled' || '' }}",
    ],
  })
}

/** The job that follows an agent's, with the token that the agent must not have. */
function endJob(
  project: Project,
  own: JobBinding[],
  { head, inputs }: { head: string; inputs: Lines },
): string {
  const { action, config, bindings } = project
  // Only a fleet's run is followed at once by its lane's next ticket.
  const judge = judgeNeeds(project, config.overlay.sweep?.strategy === 'fleet' ? own : [])
  // The end of any run may start a built-in ticket's CI fix.
  const inTurn = [...own, ...bindings.filter(hasWorkJob)]
  // Under a host, it may first have to wait for that.
  const minutes = (judge.isAsked ? 30 : 10) + (asksHost(project) ? 5 : 0)
  const permissions = jobPermissions(project, { mode: 'finish', own: bindings })
  const token = jobToken(project, permissions, needsApp(bindings, project))
  return lines`
    ${head}
      runs-on: ${routerRunsOn(config, minutes)}
      timeout-minutes: ${minutes}
      ${section('permissions', token.permissions(judge.isInRepo))}
      steps:
        ${judge.isInRepo ? CHECKOUT : judge.install}
        - uses: ${PINNED.download}
          continue-on-error: true # a run that left nothing is recorded too
          with: { name: work, path: '${WORK_DIR}' }
        ${token.steps}
        - uses: ${action}
          ${section('env', [...trackerEnv(inTurn), ...judge.env])}
          with:
            mode: finish
            ${token.inputs}
            ${RUN}
            ${own.some(isTicket) && TICKET}
            ${inputs}
            worker: ${WORKER_FILE}
            ${PAUSED}`
}

/** The jobs of a `step` run. Its agent has the job's own token, and never the App's key. */
function stepJobs(project: Project, stepped: JobBinding[], hasBuiltin: boolean): string[] {
  const { action, config, runner } = project
  const cli = agentOf(runner)
  if (!cli) throw new Error('No agent is chosen for the runner `step`.')
  const { steps, env, files } = stepAgent(cli, routerEnv(stepped))
  const agent = lines`
    agent:
      needs: start
      # A re-run of this job alone still has the outputs of \`start\`, and must not run the agent again.
      if: >-
        needs.start.outputs.claim != ''
        && ${NO_RERUN}
        ${hasBuiltin && "&& needs.start.outputs.work != 'true'"}
      runs-on: ${agentRunsOn(config)}
      timeout-minutes: 60
      ${section('permissions', permissionLines(permissionsFor(stepped)))}
      steps:
        ${SET_UP}
        ${steps}
        - uses: ${action}
          if: always()
          env: # so that it can remove them from the agent's text
            ${env}
          with:
            mode: collect
            ${files}
            work-dir: ${WORK_DIR}
        - uses: ${PINNED.upload}
          if: always()
          continue-on-error: true # the run is paid for, and must not count as failed
          with: { name: work, path: '${WORK_DIR}', retention-days: ${keptDays(project)} }`
  const report = endJob(project, stepped, {
    head: lines`
      report: # records how the agent's run ended, and starts the next
        needs: agent
        if: always() && needs.agent.result != 'skipped'`,
    inputs: [
      'result: ${{ needs.agent.result }}',
      Object.entries(COLLECTED).map(([input, copy]) => `${input}: ${WORK_DIR}/${copy}`),
    ],
  })
  return [agent, report]
}

import { stringify } from 'yaml'
import {
  goesToWorker,
  hasWorkJob,
  isTicket,
  runsOn,
  type JobBinding,
} from '../../../app/bindings.ts'
import { permissionsFor } from '../../../app/job-access.ts'
import type { Config } from '../../../config/config.ts'
import { COLLECTED, WORKER_TASKS } from '../../../core/later-jobs.ts'
import { agentSettings } from '../../../loops/agent/task.ts'
import { agentOf } from '../choices.ts'
import { flowMap, lines, section, type Lines } from './lines.ts'
import { asksHost, type Project } from './project.ts'
import { grantsOf, jobToken, routerJob } from './router-job.ts'
import { stepAgent } from './step-agent.ts'
import {
  agentRunsOn,
  artifactKeyEnv,
  PAUSED,
  programEnv,
  routerEnv,
  routerRunsOn,
  sandboxSteps,
  SET_UP,
} from './steps.ts'

/** GitHub refuses an input that is not declared, and the overlay may gain a model at any time. */
export const WORKER_TRIGGER = lines`
  workflow_dispatch:
    inputs: { claim: { required: true }, number: {}, ticket: {}, brief: {}, model: {} }`

/** The jobs of the worker workflow. Empty if no loop's agent works there. */
export function workerJobs(project: Project): string[] {
  const builtin = project.bindings.filter(hasWorkJob)
  const stepped = runsOn(project.bindings, 'step')
  if (!project.bindings.some(goesToWorker)) return []
  return [
    startJob(project, builtin, stepped),
    ...(builtin.length > 0 ? workJobs(project, builtin) : []),
    ...(stepped.length > 0 ? stepJobs(project, stepped, builtin.length > 0) : []),
  ]
}

/** The tracker's key, where a built-in agent gets its tickets. Its own job must not hold that. */
function trackerEnv(project: Project, builtin: JobBinding[]): string[] {
  return routerEnv(project, builtin.filter(isTicket))
}

function startJob(project: Project, builtin: JobBinding[], stepped: JobBinding[]): string {
  const { action, config, isHosted } = project
  // Under a host it asks too, so that a wrong address shows before an agent is paid.
  const token = jobToken(project, { modes: ['start'], bindings: [] })
  const names = [
    ...(builtin.length > 0 ? ['work', 'minutes'] : []),
    ...(stepped.length > 0 ? ['claim'] : []),
  ]
  const outputs = names.map((name) => `${name}: '\${{ steps.router.outputs.${name} }}'`)
  if (stepped.length > 0 || asksHost(project)) outputs.push("attempt: '${{ github.run_attempt }}'")
  const tasks = Object.values(WORKER_TASKS).map((task) => `inputs.claim != '${task}'`)
  return lines`
    start: # only the first dispatch of a claim gets past this job
      if: ${isHosted ? tasks.join(' && ') : 'inputs.claim'}
      runs-on: ${routerRunsOn(config)}
      permissions: ${flowMap(token.permissions)}
      ${outputs.length > 2 ? section('outputs', outputs) : `outputs: ${flowMap(outputs)}`}
      steps:
        - id: router
          uses: ${action}
          ${section('env', trackerEnv(project, builtin))}
          ${token.inputs ? section('with', ['mode: start', token.inputs, PAUSED]) : START}`
}

const START = "with: { mode: start, paused: '${{ vars.LOOP_ROUTER_PAUSED }}' }"
const HAS_WORK = "needs.start.outputs.work == 'true'"
/** A claim stays open while its host is down, so "Re-run failed jobs" could run the agent again. */
const NO_RERUN = 'needs.start.outputs.attempt == github.run_attempt'

function services({ overlay }: Config): string {
  const isNone = Object.keys(overlay.services ?? {}).length === 0
  return isNone
    ? ''
    : stringify({ services: overlay.services }, { lineWidth: 0, singleQuote: true }).trimEnd()
}

function workJobs(project: Project, bindings: JobBinding[]): string[] {
  const { config, action } = project
  const agents = bindings.flatMap(({ loop, settings }) =>
    settings.agent ? agentSettings(config, loop) : [],
  )
  const programs = agents.map(({ argv, passEnv }) => ({ argv, pass_env: passEnv }))
  const env = programs.flatMap((program) => programEnv(project, program))
  const work = lines`
    work: # the agent and \`verify\` can read all that this job holds, so give it no other secret
      needs: start
      if: ${asksHost(project) ? `${HAS_WORK} && ${NO_RERUN}` : HAS_WORK}
      runs-on: ${agentRunsOn(config)}
      timeout-minutes: \${{ fromJSON(needs.start.outputs.minutes) }}
      cache-mode: read # a pull request's code runs here, and other workflows trust this branch's cache
      permissions: { contents: read, issues: read, pull-requests: read, actions: read, checks: read, statuses: read }
      ${services(config)}
      steps:
        ${SET_UP}
        ${sandboxSteps(programs)}
        - uses: ${action}
          ${section('env', [...new Set(env), ...artifactKeyEnv(bindings)])}
          with: { mode: work }`
  const finish = endJob(project, bindings, {
    name: 'finish',
    head: ['needs: [start, work]', `if: always() && ${HAS_WORK}`],
    inputs: 'result: ${{ needs.work.result }}',
  })
  return [work, finish]
}

/** The job that follows an agent's, with the token that the agent must not have. It starts the next run too. */
function endJob(
  project: Project,
  own: JobBinding[],
  { name, head, inputs }: { name: string; head: Lines; inputs: Lines },
): string {
  const { bindings } = project
  // The end of any run may start a built-in ticket's CI fix.
  const env = trackerEnv(project, [...own, ...bindings.filter(hasWorkJob)])
  return routerJob(project, {
    name,
    head,
    bindings,
    modes: ['finish'],
    env,
    inputs: ['mode: finish', inputs],
  })
}

/** The jobs of a `step` run. Its agent has the job's own token, and never the App's key. */
function stepJobs(project: Project, stepped: JobBinding[], hasBuiltin: boolean): string[] {
  const { action, config, runner } = project
  const cli = agentOf(runner)
  if (!cli) throw new Error('No agent is chosen for the runner `step`.')
  const { steps, env, files } = stepAgent(project, cli, routerEnv(project, stepped))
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
      permissions: ${flowMap(grantsOf(permissionsFor(stepped)))}
      ${services(config)}
      steps:
        ${SET_UP}
        ${steps}
        - uses: ${action}
          if: always()
          env: # so that it can remove them from the agent's text
            ${env}
          with:
            mode: collect
            ${files}`
  const report = endJob(project, stepped, {
    name: 'report',
    head: ['needs: agent', "if: always() && needs.agent.result != 'skipped'"],
    inputs: [
      'result: ${{ needs.agent.result }}',
      Object.entries(COLLECTED).map(
        ([input, copy]) => `${input}: \${{ runner.temp }}/work/${copy}`,
      ),
    ],
  })
  return [agent, report]
}

import {
  hasWorkJob,
  routineInputsFor,
  runsOn,
  serviceSecrets,
  type JobBinding,
} from '../../app/bindings.ts'
import { findPersonalRunner, loopsMergedOnApproval } from '../../config/approval-checks.ts'
import type { Config } from '../../config/config.ts'
import { missingModel } from '../../core/runner.ts'
import { BEYOND_A_ROUTINE } from '../needs.ts'
import { workerOf } from '../workflows/calls.ts'
import { hasMode } from '../workflows/reachability.ts'
import { textsIn } from '../workflows/workflow.ts'
import { checkDispatches, checkSetupAction, checkWorkerJobs } from './dispatches.ts'
import { listOf, orOk, problem, warning, type Result } from './finding.ts'
import { hasVariable, isGiven, type Call, type Installation } from './installation.ts'

export async function checkRunners(installation: Installation): Promise<Result[]> {
  const { calls, context } = installation
  const all = calls.flatMap(({ bindings }) => bindings)
  const problems = [
    ...all.flatMap((binding) => checkModel(binding, context.config)),
    ...checkRoutineLoops(all),
    ...checkApprovals(all, context.config),
    ...calls.flatMap((call) => [
      ...checkRoutineInputs(call),
      ...checkVariables(call),
      ...(workerOf(call)
        ? checkWorkerJobs(call, installation)
        : [...checkStepRunner(call), ...checkAgentJobs(call, calls)]),
    ]),
    ...(await checkDispatches(installation)),
    ...(await checkSetupAction(installation)),
  ]
  const names = listOf(all.map(({ runnerName }) => runnerName)) || 'none is in use'
  return orOk(problems, `The workflows give each runner what it names: ${names}.`)
}

function checkModel(binding: JobBinding, { overlay }: Config): Result[] {
  const { loop, runner, runnerName, settings } = binding
  const name = runner.type === 'builtin' ? (settings.agent ?? '') : runnerName
  const templates = textsIn(overlay.runners?.[name])
  const error = missingModel({ who: `The runner ${name}`, templates, loop, model: settings.model })
  return error ? [problem(error.message, error.fix)] : []
}

function checkRoutineLoops(bindings: JobBinding[]): Result[] {
  const loops = runsOn(bindings, 'routine').flatMap(({ loop }) =>
    BEYOND_A_ROUTINE.includes(loop) ? loop : [],
  )
  if (loops.length === 0) return []
  const evidence = `A routine has ${listOf(loops)}, but it cannot push a tag, make a release or push another author's commits.`
  return [warning(evidence, 'Set "runner": "builtin" there, and run `loop-router init`.')]
}

/** Only the workflows show that a loop gets the routine by default. */
function checkApprovals(bindings: JobBinding[], config: Config): Result[] {
  const hasRoutine = runsOn(bindings, 'routine').length > 0
  const found =
    loopsMergedOnApproval(config).length > 0 && findPersonalRunner(config, { hasRoutine })
  return found ? [problem(found.message, found.fix)] : []
}

function checkRoutineInputs(call: Call): Result[] {
  const lacking = routineInputsFor(call.bindings).filter(
    ({ input, secret }) => !isGiven(call, input, secret),
  )
  const key = { action: 'with', reusable: 'secrets', cli: 'env' }[call.via]
  return lacking.map(({ input, secret }) => {
    const name = call.via === 'action' ? input : secret
    const fix = `Add \`${name}: \${{ secrets.${secret} }}\` under its \`${key}\`.`
    return problem(`${call.where} can fire a routine, and passes no ${name}.`, fix)
  })
}

function checkVariables(call: Call): Result[] {
  // The router supplies its own token.
  const passed = call.bindings
    .flatMap(({ runner }) => (runner.type === 'command' && runner.pass_env) || [])
    .filter((name) => name !== 'GITHUB_TOKEN')
  return [...passed, ...call.bindings.flatMap(serviceSecrets)].flatMap((name) => {
    if (hasVariable(call, name)) return []
    const fix = call.step
      ? `Add \`${name}: \${{ secrets.${name} }}\` under the step's \`env\`.`
      : 'Call the Action itself: the reusable workflow takes no variables.'
    return problem(`${call.where} does not pass ${name}, which the overlay calls for.`, fix)
  })
}

function checkStepRunner(call: Call): Result[] {
  const loops = runsOn(call.bindings, 'step').map(({ loop }) => loop)
  if (loops.length === 0 || hasOutputReader(call)) return []
  const evidence = `${call.where} leaves ${listOf(loops)} to a later step, and none takes it.`
  const fix =
    "Add a step that runs the agent on the router's `brief` output, pass `fire-url` and `fire-token`, or name another runner in the overlay."
  return [problem(evidence, fix)]
}

/** Whether a later step other than `finish` reads the router's outputs, or a later job can. */
function hasOutputReader({ via, step, job, jobId, definedIn }: Call): boolean {
  if (via !== 'action' || !step?.id) return false
  const outputs = `steps.${step.id}.outputs`.toLowerCase()
  const reads = (part: unknown) =>
    textsIn(part).some((text) => text.toLowerCase().includes(outputs))
  const later = job.steps.slice(job.steps.indexOf(step) + 1)
  return (
    reads(later.filter((other) => other.with.get('mode') !== 'finish')) ||
    (reads(job.outputs) && Object.values(definedIn.jobs).some(({ needs }) => needs.includes(jobId)))
  )
}

/** The Action needs `work` and `finish` calls to run a built-in loop's agent. The CLI does not. */
function checkAgentJobs(call: Call, calls: Call[]): Result[] {
  const loops = call.bindings.filter(hasWorkJob).map(({ loop }) => loop)
  const follows = ({ definedIn, job, jobId }: Call) =>
    definedIn === call.definedIn && (jobId === call.jobId || job.needs.includes(call.jobId))
  const lacking = ['work', 'finish'].filter(
    (mode) => !calls.some((other) => hasMode(other, mode) && follows(other)),
  )
  if (call.via === 'cli' || loops.length === 0 || lacking.length === 0) return []
  const modes = listOf(lacking.map((mode) => `\`mode: ${mode}\``))
  const evidence = `${call.where} can start the agent of ${listOf(loops)}, and nothing with ${modes} follows it.`
  return [problem(evidence, 'Run `loop-router init`, which writes a worker for them.')]
}

import { goesToWorker, hasWorkJob, isTicket, type JobBinding } from '../../app/bindings.ts'
import { resolveTarget } from '../../config/route.ts'
import { readWorkflowFile, readWorkflowState } from '../../github/settings.ts'
import { SETUP_PATHS } from '../init/plan.ts'
import { SETUP_FOLDER } from '../init/workflows/project.ts'
import { workerOf } from '../workflows/calls.ts'
import { hasMode } from '../workflows/reachability.ts'
import { fileName, parseWorkflows, textsIn, type Workflow } from '../workflows/workflow.ts'
import { listOf, orUnread, problem, RUN_INIT, unread, type Result } from './finding.ts'
import type { Call, Installation } from './installation.ts'

// The worker, and the other workflows that the router dispatches.

/** A workflow that the router dispatches, and the inputs that it sends. */
interface Dispatch {
  repo: string
  name: string
  ref?: string
  inputs: string[]
  isWorker?: boolean
}

export async function checkDispatches(installation: Installation): Promise<Result[]> {
  const { repo, config, target: chosen } = installation.context
  const target = resolveTarget(repo, config.facts, chosen) ?? repo
  const dispatches = installation.calls.flatMap((call) =>
    call.bindings.flatMap((binding): Dispatch[] => {
      const { runner, settings } = binding
      const { model, publish_workflow: name } = settings
      const worker = goesToWorker(binding) && workerOf(call)
      // The name of a worker may be an expression, which only a run can resolve.
      if (worker && !worker.includes('${{')) {
        return [{ repo, name: worker, inputs: workerInputs(binding), isWorker: true }]
      }
      if (runner.type === 'builtin' && name) return [{ repo: target, name, inputs: [] }]
      if (runner.type !== 'workflow') return []
      const inputs = Object.keys(runner.inputs ?? { brief: '', ...(model && { model }) })
      const workflowRepo = runner.in === 'repo' ? repo : target
      return [{ repo: workflowRepo, name: runner.workflow, ref: runner.ref, inputs }]
    }),
  )
  const distinct = new Map(dispatches.map((dispatch) => [JSON.stringify(dispatch), dispatch]))
  const results = [...distinct.values()].map((dispatch) =>
    orUnread(`${dispatch.name} in ${dispatch.repo}`, checkDispatch(installation, dispatch)),
  )
  return (await Promise.all(results)).flat()
}

function workerInputs(binding: JobBinding): string[] {
  const { subject, settings } = binding
  const inputs = ['claim', subject && 'number', isTicket(binding) && 'ticket', 'brief']
  return [...inputs, settings.model && 'model'].flatMap((input) => input || [])
}

async function checkDispatch(installation: Installation, dispatch: Dispatch): Promise<Result[]> {
  const { context, files, unpushed } = installation
  const { repo, name, ref, isWorker } = dispatch
  const isLoaded = repo === context.repo && ref === undefined
  // A repo that the token cannot see would look like one that lacks the file.
  if (!isLoaded) await context.github.readRepo(repo)
  const file = isLoaded
    ? files.find(({ path }) => fileName(path) === name)
    : await readWorkflowFile(context.client, dispatch)
  if (!file) {
    const evidence = `${repo} has no workflow ${name} on ${ref ?? 'its default branch'}.`
    return [problem(evidence, isWorker ? RUN_INIT : 'Add it, or correct its name in the overlay.')]
  }
  const { readable, unreadable } = parseWorkflows([file])
  const problems = [
    ...unreadable.map(({ line, message, fix }) => problem(`${name}:${line}: ${message}`, fix)),
    ...readable.flatMap((workflow) => checkInputs(workflow, dispatch)),
  ]
  if (problems.length > 0 || (isLoaded && unpushed.includes(file.path))) return problems
  const { state = 'unknown to Actions' } =
    (await readWorkflowState(context.client, repo, name)) ?? {}
  if (state === 'active') return []
  return [problem(`${name} cannot be dispatched: it is ${state}.`, `Enable it in ${repo}.`)]
}

function checkInputs({ on }: Workflow, { name, inputs: sent, isWorker }: Dispatch): Result[] {
  if (!on.workflow_dispatch) {
    return [problem(`${name} cannot be dispatched.`, 'Add `workflow_dispatch` under its `on`.')]
  }
  const declared = Object.entries(on.workflow_dispatch.inputs)
  const unknown = sent.filter((input) => !declared.some(([known]) => known === input))
  const unsent = declared
    .filter(([, spec]) => spec?.required && spec.default === undefined)
    .flatMap(([input]) => (sent.includes(input) ? [] : input))
  const problems: Result[] = []
  if (unknown.length > 0) {
    const evidence = `${name} does not declare what the router sends: ${listOf(unknown)}.`
    problems.push(problem(evidence, 'Declare each under `on.workflow_dispatch.inputs`.'))
  }
  if (unsent.length > 0) {
    const evidence = `${name} requires what the router does not send: ${listOf(unsent)}.`
    const orSend = "Give each a default, or send it in the runner's `inputs`."
    problems.push(problem(evidence, isWorker ? 'Require only `claim`.' : orSend))
  }
  return problems
}

/** The worker that a call names has the steps for each run that it may be sent. */
export function checkWorkerJobs(call: Call, { readable, calls }: Installation): Result[] {
  const worker = readable.find(({ path }) => fileName(path) === workerOf(call))
  // `checkDispatches` reports a worker that is missing or broken.
  if (!worker) return []
  const own = calls.filter(({ workflow }) => workflow === worker)
  const has = (mode: string, hasFolder = false) =>
    own.some((one) => hasMode(one, mode) && one.inputs.has('work-dir') === hasFolder)
  const forBuiltin = {
    '`mode: work`': has('work', true),
    '`mode: finish` with `work-dir`': has('finish', true),
  }
  const forStep = {
    'a step that reads `inputs.brief`': /\binputs\.brief\b/i.test(textsIn(worker.jobs).join()),
    '`mode: finish` without `work-dir`': has('finish'),
  }

  return call.bindings.filter(goesToWorker).flatMap((binding) => {
    const parts = {
      '`mode: start`': own.some((one) => hasMode(one, 'start')),
      ...(hasWorkJob(binding) ? forBuiltin : forStep),
    }
    const lacking = Object.entries(parts).flatMap(([part, isThere]) => (isThere ? [] : part))
    if (lacking.length === 0) return []
    const evidence = `${fileName(worker.path)} is sent the runs of ${binding.loop}, and lacks ${listOf(lacking)}.`
    return problem(evidence, RUN_INIT)
  })
}

/** A job fails before its agent starts if it uses a setup action that is not there. */
export async function checkSetupAction(installation: Installation): Promise<Result[]> {
  const { context, calls, unpushed } = installation
  const [user] = calls
    .filter(({ definedIn }) => !unpushed.includes(definedIn.path))
    .flatMap(({ definedIn: { jobs, path } }) =>
      Object.entries(jobs)
        .filter(([, { steps }]) => steps.some(({ uses }) => uses === `./${SETUP_FOLDER}`))
        .map(([id]) => `${fileName(path)}, job ${id}`),
    )
  if (!user) return []
  try {
    for (const path of SETUP_PATHS) if (await context.github.readFile(context.repo, path)) return []
  } catch (error) {
    return [unread(SETUP_FOLDER, error)]
  }
  return [problem(`${user} uses ${SETUP_FOLDER}, which the default branch lacks.`, RUN_INIT)]
}

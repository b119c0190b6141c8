import {
  goesToWorker,
  isReconciled,
  ruleBindings,
  sweepBindings,
  type JobBinding,
} from '../../app/bindings.ts'
import type { AppContext } from '../../app/connect.ts'
import { sightHost } from '../../app/host-sighting.ts'
import { ownTokenPermissions } from '../../app/job-access.ts'
import { needsMachine } from '../../app/needs-machine.ts'
import type { Config } from '../../config/config.ts'
import { activeRules } from '../../config/table.ts'
import type { WorkflowFile } from '../../core/names.ts'
import type { HostSighting } from '../../journal/host-marks.ts'
import { choicesIn } from '../init/files.ts'
import { GENERATED_PATHS } from '../init/workflows/project.ts'
import { findCalls, type RouterCall } from '../workflows/calls.ts'
import { cronsOf, hasMode, stageOf } from '../workflows/reachability.ts'
import { parseWorkflows, type Workflows } from '../workflows/workflow.ts'

/** A call of the router, with the loops that it may start. */
export interface Call extends RouterCall {
  bindings: JobBinding[]
  /** What it asks of the App, if it makes its own token. */
  ownGrants?: Record<string, string>
}

/** How the router is set up in a repo's workflows. */
export interface Installation extends Workflows {
  context: AppContext
  files: WorkflowFile[]
  calls: Call[]
  /** The paths of local files that are missing from the default branch, or differ there. */
  unpushed: string[]
  host?: HostSighting
  /** A host serves it or is meant to, so it needs no workflow for labels. */
  isHosted: boolean
}

/** A local file replaces the pushed file that has the same path. */
export async function readInstallation(
  context: AppContext,
  local: WorkflowFile[],
  isMeantForHost = false,
): Promise<Installation> {
  const made = local.map(({ path }) => path).filter((path) => GENERATED_PATHS.includes(path))
  // One that `init` has removed here is as good as gone.
  const pushed = (await context.github.readWorkflowFiles(context.repo)).filter(
    ({ path }) => made.length === 0 || made.includes(path) || !GENERATED_PATHS.includes(path),
  )
  const files = [...new Map([...pushed, ...local].map((file) => [file.path, file])).values()]
  const lines = (text: string) => text.replaceAll('\r\n', '\n')
  const isPushed = ({ path, text }: WorkflowFile) =>
    pushed.some((file) => file.path === path && lines(file.text) === lines(text))
  const unpushed = local.filter((file) => !isPushed(file)).map(({ path }) => path)
  const workflows = readCalls(files, context.config)
  // The journal's own check reports a failure to read it.
  const host = await sightHost(context).catch(() => undefined)
  const hasOwnPass = workflows.calls.some((call) => cronsOf(call, 'reconcile').length > 0)
  const isHosted = Boolean(
    isMeantForHost || choicesIn(files)?.isHosted || (host && (host.isRecent || !hasOwnPass)),
  )
  return { ...workflows, context, unpushed, host, isHosted }
}

export function readCalls(files: WorkflowFile[], config: Config) {
  const workflows = parseWorkflows(files)
  // `collect` only copies files, so it needs no token and no secret.
  const calls = findCalls(workflows.readable)
    .filter(({ inputs }) => inputs.get('mode') !== 'collect')
    .map((call) => withNeeds(call, config))
  return { ...workflows, files, calls }
}

function withNeeds(call: RouterCall, config: Config): Call {
  const bindings = bindingsOf(call, config)
  if (!call.isSelfServing) return { ...call, bindings }
  const inputs = new Map(call.inputs)
  const mode = inputs.get('mode') ?? ''
  // It knows of the worker, and uses that only for the loops that go there.
  if (mode !== 'finish' && !bindings.some(goesToWorker)) inputs.delete('worker')
  const hasApp = inputs.has('app-key') && !inputs.has('app-only-reads')
  const asked = Object.entries(ownTokenPermissions(config, mode, inputs.has('fire-url')))
  const grants = asked.map(([scope, access]) => [scope.replace('_', '-'), access] as const)
  return { ...call, inputs, bindings, ownGrants: hasApp ? Object.fromEntries(grants) : undefined }
}

function bindingsOf(call: RouterCall, config: Config): JobBinding[] {
  if (call.inputs.get('mode') === 'route') return []
  const hasRoutine =
    call.via === 'reusable' ||
    isGiven(call, 'fire-url', 'LOOP_DISPATCH_FIRE_URL') ||
    isGiven(call, 'fire-token', 'LOOP_DISPATCH_TOKEN')

  const reconciles = hasMode(call, 'reconcile')
  const resumes = call.inputs.get('mode') === 'resume'
  const rules = activeRules(config.table).filter(
    (rule) =>
      reconciles ||
      (resumes && needsMachine(config, rule.loop)) ||
      stageOf(call, rule) === 'delivered',
  )
  const sweeps = hasMode(call, 'sweep')
  const lanes = sweeps || reconciles ? sweepBindings(config, hasRoutine) : []
  const all = [...ruleBindings(config, hasRoutine, rules), ...lanes]
  return reconciles && !sweeps ? all.filter((binding) => isReconciled(config, binding)) : all
}

/** The Action takes the value as an input, and the CLI as an environment variable. */
export function isGiven(call: RouterCall, input: string, variable: string): boolean {
  return call.via === 'cli' ? hasVariable(call, variable) : Boolean(call.inputs.get(input))
}

/** False for the reusable workflow, which does not inherit its caller's variables. */
export function hasVariable({ definedIn, job, step }: RouterCall, name: string): boolean {
  if (!step) return false
  const scripts = job.steps.slice(0, job.steps.indexOf(step) + 1).map(({ run }) => run)
  const envs = [definedIn.env, job.env, step.env]
  if (envs.some((env) => typeof env === 'string' || Boolean(env[name]))) return true
  return scripts.some((script) => new RegExp(`\\b${name}(=|<<)`).test(script))
}

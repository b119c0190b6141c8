import type { Job, Step } from '../../config/workflow-schema.ts'
import { isLeftToRun, WORKER_FILE } from '../../core/later-jobs.ts'
import { fileName, type Workflow } from './workflow.ts'

/** One call of the router in a workflow. */
export interface RouterCall {
  /** The workflow whose triggers start it. */
  workflow: Workflow
  /** The workflow that contains `job`: `workflow` itself, or a reusable workflow in this repo. */
  definedIn: Workflow
  jobId: string
  job: Job
  /** The file and the job, for messages. */
  where: string
  /** Undefined when the job calls the reusable workflow. */
  step?: Step
  via: 'action' | 'reusable' | 'cli'
  /** Keyed by the Action's input names. A value may be an expression. */
  inputs: ReadonlyMap<string, string>
  /** Whether it leaves its work to the event, and so makes its own token from `app-key`. */
  isSelfServing?: boolean
  /** Every `if` that must be true for the call to run. */
  conditions: string[]
}

type CallStyle = Pick<RouterCall, 'via' | 'inputs' | 'isSelfServing'>

const ACTION = /^([^/]+\/loop-router@|\.\/.*loop-router\/?$)/i
const REUSABLE = /\/\.github\/workflows\/loop-dispatch\.ya?ml@/i
/** Its reusable workflow has the same name as ours. */
export const RETIRED_ROUTER = /\bumbraco-ai-ops\/\.github\/|\broute-event\.sh\b/i
const CLI = /\bloop-router(?:@\S+|\.mjs)?\s+(dispatch|route|reconcile|sweep|finish)\b/g
const ROUTE_EVENT = /\broute-event\b(?!\.sh)/
const SECRET_INPUTS = {
  'fire-url': 'LOOP_DISPATCH_FIRE_URL',
  'fire-token': 'LOOP_DISPATCH_TOKEN',
  'github-token': 'LOOP_ROUTER_GITHUB_TOKEN',
}

/** Leaves out calls with `mode: validate` or `report`, which route nothing. */
export function findCalls(workflows: Workflow[]): RouterCall[] {
  function callsIn(definedIn: Workflow, callers: Workflow[]): RouterCall[] {
    return Object.entries(definedIn.jobs).flatMap(([jobId, job]): RouterCall[] => {
      const conditions = conditionsOf(definedIn, jobId)
      const where = `${fileName(definedIn.path)}, job ${jobId}`
      const site = { workflow: callers[0] ?? definedIn, definedIn, jobId, job, where }
      const callee = workflows.find(({ path }) => job.uses === `./${path}`)
      if (callee && !callers.includes(callee)) {
        return callsIn(callee, [...callers, definedIn]).map((call) => ({
          ...call,
          conditions: [...conditions, ...call.conditions],
        }))
      }
      if (REUSABLE.test(job.uses) && !RETIRED_ROUTER.test(job.uses)) {
        return [{ ...site, ...reusableCall(job), conditions }]
      }
      return job.steps.flatMap((step) => {
        const inStep = { ...site, step, conditions: [...conditions, step.if] }
        return callsInStep(step, definedIn).map((style) => ({ ...inStep, ...style }))
      })
    })
  }
  return workflows
    .filter(({ on }) => Object.keys(on).some((event) => event !== 'workflow_call'))
    .flatMap((workflow) => callsIn(workflow, []))
    .filter(({ inputs }) => !['validate', 'report'].includes(inputs.get('mode') ?? ''))
}

/** The file of the workflow to which a call sends agent runs, if it names one. */
export function workerOf({ via, inputs }: RouterCall): string | undefined {
  return (via === 'action' && inputs.get('worker')?.trim()) || undefined
}

export function workflowsOf(calls: RouterCall[]): Workflow[] {
  return [...new Set(calls.map(({ workflow }) => workflow))]
}

/** A job is skipped when a job that it needs is skipped, unless its `if` has a status function. */
function conditionsOf(workflow: Workflow, jobId: string): string[] {
  const ids = new Set([jobId])
  for (const id of ids) {
    const job = workflow.jobs[id]
    if (!/\b(always|cancelled|failure|success)\s*\(/i.test(job?.if ?? '')) {
      job?.needs.forEach((needed) => ids.add(needed))
    }
  }
  return [...ids].map((id) => workflow.jobs[id]?.if ?? '')
}

function callsInStep({ uses, run, with: inputs }: Step, workflow: Workflow): CallStyle[] {
  // A copy of the Action may have any name, and the header of `init` gives it.
  const copy = /^# Made by .* --action ([^@\s]+@)/m.exec(workflow.text)?.[1]
  if (ACTION.test(uses) || (copy && uses.startsWith(copy))) {
    return [{ via: 'action', ...spelledOut(inputs, workflow) }]
  }
  const script = run.replaceAll(/^\s*#.*/gm, '')
  const modes = [...script.matchAll(CLI)].map(([, mode = '']) => mode)
  if (ROUTE_EVENT.test(script)) modes.push('route')
  return modes.map((mode) => ({ via: 'cli', inputs: new Map([['mode', mode]]) }))
}

/** Fills in what the Action takes from the event, so that every check reads one form. */
function spelledOut(given: Step['with'], { on }: Workflow): Omit<CallStyle, 'via'> {
  const mode = given.get('mode')?.trim() ?? ''
  const isInWorker =
    on.workflow_dispatch?.inputs.claim !== undefined && isLeftToRun(mode, (name) => given.get(name))
  if (mode !== 'auto' && !isInWorker) return { inputs: given }

  const inputs = new Map(given)
  if (!['start', 'work'].includes(mode) && !given.has('worker')) inputs.set('worker', WORKER_FILE)
  if (mode === 'work' || mode === 'start' || (mode === 'finish' && !given.has('result-file'))) {
    inputs.set('work-dir', 'work')
  }
  if (mode === 'auto') {
    const isLabel = "github.event.action == 'labeled' || github.event.action == 'opened'"
    const isSweep = `github.event.schedule == '${given.get('sweep-schedule') ?? 'never'}'`
    inputs.set('mode', `\${{ (${isLabel}) && 'dispatch' || ${isSweep} && 'sweep' || 'reconcile' }}`)
  }
  return { inputs, isSelfServing: true }
}

function reusableCall({ with: given, secrets }: Job): CallStyle {
  const inputs = new Map(given)
  for (const [input, name] of Object.entries(SECRET_INPUTS)) {
    const fallback = input === 'github-token' ? ' || github.token' : ''
    const passed =
      secrets === 'inherit' ? `\${{ secrets.${name}${fallback} }}` : secrets.get(name.toLowerCase())
    if (passed) inputs.set(input, passed)
  }
  return { via: 'reusable', inputs }
}

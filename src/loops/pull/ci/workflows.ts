import {
  workflowSchema,
  type Step,
  type Trigger,
  type WorkflowContent,
} from '../../../config/workflow-schema.ts'
import type { WorkflowRun } from '../../../core/github.ts'
import { WORKFLOWS_FOLDER, type WorkflowFile } from '../../../core/names.ts'
import { kindOf, namesTests, type Kind } from './kinds.ts'

// What a repo's workflow files say: which are the router's, which run tests, and on what commits.

export type Parsed = WorkflowFile & WorkflowContent

/** A file that cannot be read is left out. */
export async function parseFiles(files: WorkflowFile[]): Promise<Parsed[]> {
  if (files.length === 0) return []
  // Most jobs read no CI, and need not load the parser.
  // It is CommonJS, so its chunk of the bundle has only a default export.
  const { parse } = (await import('yaml')).default
  return files.flatMap((file) => {
    try {
      const { data } = workflowSchema.safeParse(parse(file.text, { logLevel: 'error' }))
      return data ? { ...file, ...data } : []
    } catch {
      return []
    }
  })
}

export function baseName(path: string): string {
  return path.replace(`${WORKFLOWS_FOLDER}/`, '')
}

/** A run lists the workflows that it called, through however many others. */
export function callsRouterWorkflow({ calls = [] }: WorkflowRun): boolean {
  return calls.some((path) => /\/loop-dispatch\.ya?ml@/.test(path))
}

/** A repo's own CI may share the agent's setup action. */
const NAMES_THE_ROUTER =
  /^[ \t-]*uses:.*(?:loop-router(?!-setup)|\/loop-dispatch\.ya?ml@)|^# Made by .*loop-router|\bloop-router(?:@\S+|\.mjs)? +(?:dispatch|reconcile|sweep)\b/m
const ROUTER_MODES = ['auto', 'route', 'dispatch', 'reconcile', 'sweep']

/**
 * The paths of the workflows that call the router. A copy of the Action may have any name, so it is
 * known by its inputs, in any workflow of the repo.
 */
export function findRouters(files: WorkflowFile[], parsed: Parsed[]): string[] {
  const actionOf = ({ uses }: Step) => uses.replace(/@.*/, '').toLowerCase()
  const hasOurInputs = ({ with: inputs }: Step) =>
    inputs.has('fire-url') || ROUTER_MODES.includes(inputs.get('mode') ?? '')
  const copies = new Set(parsed.flatMap(stepsOf).filter(hasOurInputs).map(actionOf))
  const callsCopy = (workflow: Parsed) => stepsOf(workflow).some((one) => copies.has(actionOf(one)))
  const callers = [
    ...files.filter(({ text }) => NAMES_THE_ROUTER.test(text)),
    ...parsed.filter((workflow) => callsCopy(workflow) || onlyDispatches(workflow)),
  ].map(({ path }) => path)
  const callsCaller = ({ jobs }: Parsed) =>
    Object.values(jobs).some(({ uses }) => callers.some((path) => uses === `./${path}`))
  return [...callers, ...parsed.filter(callsCaller).map(({ path }) => path)]
}

/** A copy that is given no input is known by its shape: a label starts it, and it reads no code. */
function onlyDispatches(workflow: Parsed): boolean {
  return (
    isOnlyForLabels(workflow) &&
    Object.values(workflow.jobs).every(({ uses }) => !uses) &&
    stepsOf(workflow).every((step) => step.uses && !isCheckout(step))
  )
}

/** A label starts it on a pull request, and a new commit does not. */
export function isOnlyForLabels({ on }: WorkflowContent): boolean {
  const { types } = on.pull_request ?? on.pull_request_target ?? {}
  const others = types?.filter((type) => type !== 'labeled' && type !== 'opened')
  return !on.push && types?.includes('labeled') === true && others?.length === 0
}

function stepsOf({ jobs }: WorkflowContent): Step[] {
  return Object.values(jobs).flatMap(({ steps }) => steps)
}

function isCheckout({ uses }: Step): boolean {
  return /\/checkout@/.test(uses)
}

export function kindOfWorkflow(workflow: Parsed): Kind {
  const jobs = Object.entries(workflow.jobs)
  const work = stepsOf(workflow).filter((step) => !isCheckout(step))
  const callsAnother = jobs.some(([, { uses }]) => uses !== '')
  const onlyTalks = work.length > 0 && !callsAnother && work.every(isChore)
  if (onlyTalks || onlyDispatches(workflow)) return 'chore'
  const kind = kindByNames(
    `${baseName(workflow.path)} ${workflow.name}`,
    jobs.map(([id, { name }]) => `${id} ${name}`),
  )
  // The script of a chore may well speak of tests, as one that adds the label `tests` does.
  if (kind === 'tests' || kind === 'chore') return kind
  if (!callsAnother && !mayFetchCode(stepsOf(workflow))) return kind === 'side' ? kind : 'chore'
  return work.some(({ run }) => namesTests(run)) ? 'tests' : kind
}

export function kindByNames(workflow: string, jobs: string[]): Kind {
  const kind = kindOf(workflow)
  return kind !== 'chore' && jobs.some(namesTests) ? 'tests' : kind
}

/** An action that comes before a script may check the code out for it. */
function mayFetchCode(steps: Step[]): boolean {
  return (
    steps.some(
      (step) =>
        isCheckout(step) || /\b(?:git|gh pr|gh repo) (?:clone|fetch|checkout)\b/.test(step.run),
    ) ||
    (steps.some(({ uses }) => uses) && steps.some(({ run }) => run))
  )
}

/** On `pull_request_target`, a checkout takes the base unless it is given a `ref`. */
export function checksOutOnlyBase(workflow: WorkflowContent): boolean {
  const checkouts = stepsOf(workflow).filter(isCheckout)
  return (
    checkouts.length > 0 &&
    checkouts.every((step) => !step.with.has('ref')) &&
    Object.values(workflow.jobs).every(({ uses }) => !uses)
  )
}

/** It only talks to GitHub. */
function isChore({ uses, run, with: inputs }: Step): boolean {
  if ([...ROUTER_MODES, 'validate'].includes(inputs.get('mode') ?? '')) return true
  if (!uses) return /^\s*gh (?:pr|issue|label|api) /.test(run) && !/\n\s*[^\s-]|&&|;/.test(run)
  return (
    /github-script|loop-router(?!-setup)/.test(uses) || kindOf(uses.replace(/@.*/, '')) === 'chore'
  )
}

/** How a commit came to be where it is. */
export interface Arrival {
  /** The repo's branch that it was pushed to. A fork's starts nothing here. */
  branch: string | undefined
  pull?: { base: string; paths: string[] }
}

/** `left-out`: its own filters exclude the commit. `maybe`: the file does not tell. */
export type Reach = 'due' | 'maybe' | 'left-out' | 'never'

export function reachOnPull({ on }: WorkflowContent, { pull }: Arrival): Reach {
  const trigger = on.pull_request
  if (!pull || !trigger || trigger.types?.join() === 'closed') return 'never'
  if (!takes(trigger, 'branches', [pull.base]) || !takes(trigger, 'paths', pull.paths)) {
    return 'left-out'
  }
  const isForEachCommit = ['opened', 'synchronize'].every(
    (type) => trigger.types?.includes(type) ?? true,
  )
  return isForEachCommit ? 'due' : 'maybe'
}

export function reachOnPush({ on: { push } }: WorkflowContent, { branch, pull }: Arrival): Reach {
  if (!push || branch === undefined) return 'never'
  if (hasFilter(push, 'tags') && !hasFilter(push, 'branches')) return 'never'
  if (!takes(push, 'branches', [branch])) return 'left-out'
  if (!hasFilter(push, 'paths')) return 'due'
  // GitHub goes by the files of the last push alone.
  return pull && !takes(push, 'paths', pull.paths) ? 'left-out' : 'maybe'
}

type Filter = 'branches' | 'tags' | 'paths'

function hasFilter(trigger: Trigger, filter: Filter): boolean {
  return (trigger[filter] ?? trigger[`${filter}-ignore`]) !== undefined
}

function takes(trigger: Trigger, filter: Filter, names: string[]): boolean {
  const [wanted, ignored] = [trigger[filter], trigger[`${filter}-ignore`]]
  // A key with nothing after it leaves nothing out.
  if (wanted?.some(Boolean)) return names.some(matcherOf(wanted))
  return !ignored || !names.every(matcherOf(ignored))
}

/** The last pattern that matches decides, and `!` makes it say no. */
function matcherOf(patterns: string[]): (name: string) => boolean {
  const rules = patterns.map((pattern) => ({
    says: !pattern.startsWith('!'),
    shape: shapeOf(pattern.replace(/^!/, '')),
  }))
  return (name) => rules.findLast(({ shape }) => shape.test(name))?.says ?? false
}

const WILDCARDS: Record<string, string> = { '**/': '(?:.*/)?', '**': '.*', '*': '[^/]*' }

/** These are no globs: `?` and `+` repeat the character before them, as in a regular expression. */
function shapeOf(pattern: string): RegExp {
  const parts = Array.from(
    pattern.matchAll(/(\*\*\/|\*\*|\*)|(?:(\[[\w-]+\])|\\?(.))([?+]?)/gs),
    ([, wildcard = '', range, character = '', repeat]) =>
      WILDCARDS[wildcard] ?? `${range ?? character.replace(/[\\^$.*+?()[\]{}|]/, '\\$&')}${repeat}`,
  )
  try {
    return new RegExp(`^${parts.join('')}$`, 's')
  } catch {
    // A range runs backwards, so it matches nothing.
    return /(?!)/
  }
}

import { readdirSync, readFileSync } from 'node:fs'
import { data, Evaluator, Lexer, Parser } from '@actions/expressions'
import { truthy } from '@actions/expressions/result'
import { parse } from 'yaml'
import type { Permissions, WebhookEvent } from '../support/github/index.ts'

type Grants = Record<string, 'read' | 'write'>

export interface Step {
  if?: string
  uses?: string
  run?: string
  with?: Record<string, unknown>
}

export interface Job extends Step {
  permissions?: Grants
  concurrency?: unknown
  'cache-mode'?: string
  services?: object
  needs?: string | string[]
  env?: Record<string, string>
  secrets?: Record<string, string>
  steps?: Step[]
}

export interface Workflow {
  on: Record<string, Record<string, object> | null>
  permissions?: Grants
  concurrency?: unknown
  jobs: Record<string, Job>
}

export const ACTION = 'YOUR_ORG/loop-router@v2'
export const REUSABLE_PATH = '.github/workflows/loop-dispatch.yml'
export const REUSABLE = `YOUR_ORG/loop-router/${REUSABLE_PATH}@v2`

export const BUILTIN_PATH = 'examples/builtin/workflows/loop-router.yml'
export const BUILTIN_RECONCILE_PATH = 'examples/builtin/workflows/loop-router-reconcile.yml'

export const BUILTIN_WORKER_PATH = 'examples/builtin/workflows/loop-router-worker.yml'
/** What the first release's `init` wrote, in a folder for each runner. Never generate these anew. */
export const RELEASED = '__tests__/fixtures/generated-v1'
/** The same for the second release. */
export const RELEASED_V2 = '__tests__/fixtures/generated-v2'

export const EXAMPLES = readdirSync('examples').map((name) => `examples/${name}`)
export const WORKFLOW_PATHS = ['.github', ...EXAMPLES].flatMap((folder) =>
  readdirSync(`${folder}/workflows`).map((name) => `${folder}/workflows/${name}`),
)

export function readWorkflow(path: string): Workflow {
  return parse(readFileSync(path, 'utf8'))
}

/** Whether the event starts one of a workflow's jobs, by GitHub's own evaluator. */
export function letsThrough({ on, jobs }: Workflow, { name, payload }: WebhookEvent): boolean {
  const isListed =
    on[name]?.types.includes(payload.action) &&
    (on[name].workflows?.includes(payload.workflow_run.name) ?? true)
  if (!isListed) return false
  const github = { event_name: name, event: { repository: { default_branch: 'main' }, ...payload } }
  const context = JSON.parse(JSON.stringify({ github, inputs: {} }), data.reviver)
  return Object.values(jobs).some((job) => {
    if (job.needs) return false
    const test = new Parser(new Lexer(job.if).lex().tokens, ['github', 'inputs'], []).parse()
    return truthy(new Evaluator(test, context).evaluate())
  })
}

export function readManifest(): Record<'inputs' | 'outputs' | 'runs', object> {
  return parse(readFileSync('action.yml', 'utf8'))
}

/** What the job's `GITHUB_TOKEN` may do. */
export function jobPermissions({ permissions = {} }: Job): Permissions {
  return Object.fromEntries(
    Object.entries(permissions).map(([to, how]) => [to.replace('-', '_'), how]),
  )
}

/** What the job's App token may do, if it makes one. */
export function appPermissions({ steps = [] }: Job): Permissions | undefined {
  const step = steps.find(({ uses }) => uses?.startsWith('actions/create-github-app-token@'))
  if (!step) return undefined
  const grants = Object.entries(step.with ?? {}).flatMap(([name, how]) =>
    name.startsWith('permission-') ? [[name.replace('permission-', ''), how]] : [],
  )
  return jobPermissions({ permissions: Object.fromEntries(grants) })
}

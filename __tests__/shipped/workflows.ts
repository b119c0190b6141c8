import { readdirSync, readFileSync } from 'node:fs'
import { parse } from 'yaml'

type Grants = Record<string, 'read' | 'write'>

export interface Step {
  uses?: string
  run?: string
  with?: Record<string, unknown>
}

export interface Job extends Step {
  permissions?: Grants
  concurrency?: unknown
  secrets?: Record<string, string>
  steps?: Step[]
}

export interface Workflow {
  on: Record<string, Record<string, object> | null>
  permissions?: Grants
  concurrency?: unknown
  jobs: Record<string, Job>
}

export const ACTION = 'loop-router/loop-router@v1'
export const REUSABLE_PATH = '.github/workflows/loop-dispatch.yml'
export const REUSABLE = `loop-router/loop-router/${REUSABLE_PATH}@v1`

export const WORKFLOW_PATHS = ['.github/workflows', 'examples/workflows'].flatMap((folder) =>
  readdirSync(folder).map((name) => `${folder}/${name}`),
)

export function readWorkflow(path: string): Workflow {
  return parse(readFileSync(path, 'utf8'))
}

export function readManifest(): Record<'inputs' | 'outputs' | 'runs', object> {
  return parse(readFileSync('action.yml', 'utf8'))
}

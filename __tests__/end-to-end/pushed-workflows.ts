import assert from 'node:assert/strict'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { data, Evaluator, Lexer, Parser } from '@actions/expressions'
import { truthy } from '@actions/expressions/result'
import { parse } from 'yaml'
import { GENERATED_PATHS } from '../../src/setup/init/workflows/project.ts'
import { TestArtifacts } from '../support/artifacts.ts'
import type { Repo, TestGitHub } from '../support/github/index.ts'
import { settingsOf } from '../support/github/state/settings.ts'
import type { Permissions } from '../support/github/state/tokens.ts'
import { runAction, runBundle, type ActionOptions } from '../support/run-action.ts'

// Plays the workflows on a repo's default branch. It runs their steps that use the Action, with the
// conditions, inputs, secrets and permissions that the files give them, and leaves out other steps.

type Texts = Record<string, string>
type Event = ActionOptions['event']

interface Job {
  if?: string
  permissions?: Permissions
  outputs?: Texts
  steps: { id?: string; uses?: string; with?: Texts; env?: Texts }[]
}

interface Workflow {
  on: Record<string, { types?: string[]; inputs?: object } | null>
  permissions?: Permissions
  jobs: Record<string, Job>
}

interface Site {
  github: TestGitHub
  repo: Repo
  /** As `owner/repo@ref`. */
  action: string
  /** What the runner itself has. */
  env: Texts
}

/** Runs what the event starts, and then each run that this dispatched. Gives the jobs that ran. */
export async function playEvent(site: Site, event: Event & { payload: { action?: unknown } }) {
  const { repo } = site
  const workflows = new Map<string, Workflow>()
  for (const path of GENERATED_PATHS) {
    const text = repo.fileAt(repo.defaultBranch, path)
    if (!text) continue
    const [file, workflow] = [path.replace(/.*\//, ''), parse(text) as Workflow]
    workflows.set(file, workflow)
    repo.addWorkflow(file, { inputs: Object.keys(workflow.on.workflow_dispatch?.inputs ?? {}) })
  }

  const jobs: string[] = []
  for (const workflow of workflows.values()) {
    if (!workflow.on[event.name]?.types?.includes(String(event.payload.action))) continue
    jobs.push(...(await playRun(site, workflow, { event })))
  }
  for (const { id, status, inputs, workflow: started } of repo.actions.runs) {
    const workflow = workflows.get(started.file)
    if (status !== 'queued' || !workflow) continue
    const dispatch = { name: 'workflow_dispatch', payload: { ...repo.schedule().payload, inputs } }
    jobs.push(...(await playRun(site, workflow, { event: dispatch, inputs, id })))
    repo.finishRun(id, 'success')
  }
  return jobs
}

interface Run {
  event: Event
  inputs?: object
  id?: number
}

async function playRun(site: Site, workflow: Workflow, { event, inputs = {}, id }: Run) {
  const { github, repo } = site
  const { opened: secrets, variables: vars } = settingsOf(repo)
  const needs: Record<string, object> = {}
  const artifacts = await new TestArtifacts().listen()
  const runner = { ...site.env, ...artifacts.env, ...(id && { GITHUB_RUN_ID: String(id) }) }
  try {
    for (const [name, job] of Object.entries(workflow.jobs)) {
      const steps: Record<string, object> = {}
      const ofEvent = { event_name: event.name, event: event.payload }
      const context = { github: ofEvent, inputs, secrets, vars, needs, steps }
      if (job.if && !truthy(evaluate(job.if, context))) continue

      const permissions = job.permissions ?? workflow.permissions
      const token = github.addToken({ repos: [repo.fullName], permissions })
      for (const step of job.steps.filter(({ uses }) => uses === site.action)) {
        const given = { 'github-token': token, ...filledIn(step.with, context) }
        const env = { ...runner, ...filledIn(step.env, context) }
        steps[step.id ?? ''] = { outputs: await runStep({ github, event, inputs: given, env }) }
      }
      needs[name] = { result: 'success', outputs: filledIn(job.outputs, context) }
    }
  } finally {
    await artifacts.close()
  }
  return Object.keys(needs)
}

/** Runs the Action, and then its post step if it has left that anything to do. */
async function runStep(options: ActionOptions): Promise<Texts> {
  const RUNNER_TEMP = await mkdtemp(join(tmpdir(), 'loop-router-job-'))
  try {
    const main = await runAction({ ...options, env: { ...options.env, RUNNER_TEMP } })
    assert.equal(main.exitCode, 0, main.stdout + main.stderr)
    const saved = main.stdout.matchAll(/^::save-state name=(\w+)::(.*)/gm)
    const state = Array.from(saved, ([, name, value]) => [`STATE_${name}`, value] as const)
    if (state.length > 0) {
      const env = { ...options.env, ...Object.fromEntries(state) }
      const post = await runBundle('action-post', [], { env })
      assert.equal(post.exitCode, 0, post.stdout + post.stderr)
    }
    return main.outputs
  } finally {
    await rm(RUNNER_TEMP, { recursive: true })
  }
}

function filledIn(texts: Texts | undefined, context: object): Texts {
  const fill = (text: string) =>
    text.replaceAll(/\$\{\{(.*?)\}\}/g, (_all, source) => evaluate(source, context).coerceString())
  return Object.fromEntries(Object.entries(texts ?? {}).map(([key, text]) => [key, fill(text)]))
}

/** No job fails here, so `always()` is simply true. */
function evaluate(source: string, context: object): data.ExpressionData {
  const { tokens } = new Lexer(source.replaceAll('always()', 'true')).lex()
  const expression = new Parser(tokens, Object.keys(context), []).parse()
  return new Evaluator(expression, JSON.parse(JSON.stringify(context), data.reviver)).evaluate()
}

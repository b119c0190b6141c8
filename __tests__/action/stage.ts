import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { TestEndpoint } from '../support/endpoint.ts'
import { assertConformance } from '../support/github/conformance.ts'
import { TestGitHub, type Repo, type WebhookEvent } from '../support/github/index.ts'
import { runAction, type ActionOptions, type ActionResult } from '../support/run-action.ts'

export let github: TestGitHub
export let routine: TestEndpoint
export let repo: Repo
export let workspace: string

/** Like a scene, but on the system's clock, which is the one the built Action reads. */
export function useStage(): void {
  beforeEach(async () => {
    github = await new TestGitHub().listen()
    routine = await new TestEndpoint().listen()
    repo = github.addRepo('acme/app', { collaborators: { maintainer: 'write' } })
    workspace = mkdtempSync(join(tmpdir(), 'loop-router-workspace-'))
  })
  afterEach(async () => {
    await Promise.all([github.close(), routine.close()])
    rmSync(workspace, { recursive: true })
    assertConformance(github.requests)
  })
}

/** One step of a job, set up to fire the routine. */
export function step(
  event: WebhookEvent,
  inputs: ActionOptions['inputs'] = {},
  env: ActionOptions['env'] = {},
): Promise<ActionResult> {
  const fire = { 'fire-url': routine.fireUrl, 'fire-token': routine.token }
  return runAction({ github, event, workspace, env, inputs: { ...fire, ...inputs } })
}

export function checkOut(path: string, text: string): void {
  mkdirSync(dirname(join(workspace, path)), { recursive: true })
  writeFileSync(join(workspace, path), text)
}

/** What a workflow sees of a step, such as `green fired/fired ops-issue-loop`. */
export function ending({ exitCode, outputs }: ActionResult): string {
  return `${exitCode === 0 ? 'green' : 'red'} ${outputs.outcome}/${outputs.reason} ${outputs.loop}`
}

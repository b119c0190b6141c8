import { awaitsCi, ruleBindings } from '../../app/bindings.ts'
import { LOOPS } from '../../config/loops.ts'
import { resolveTarget } from '../../config/route.ts'
import { InputError } from '../../core/errors.ts'
import type { CheckRun } from '../../core/github.ts'
import type { WorkflowFile } from '../../core/names.ts'
import { quote } from '../../core/text.ts'
import { choicesIn, decideChange } from '../init/files.ts'
import { ciNames, makeProject, workflowsToWrite } from '../init/plan.ts'
import { WORKER_NAME } from '../init/workflows/project.ts'
import { GITHUBS_WORKFLOWS } from '../init/workflows/triggers.ts'
import { RETIRED_ROUTER, workflowsOf } from '../workflows/calls.ts'
import { fileName, textsIn, type Workflow } from '../workflows/workflow.ts'
import { listOf, problem, RUN_INIT, warning, type Result } from './finding.ts'
import type { Installation } from './installation.ts'

// What was right when the workflows were written, and may no longer be.

export function checkRetiredRouter({ readable }: Installation): Result[] {
  const usesIt = ({ jobs, on }: Workflow) =>
    !on.workflow_call && textsIn(jobs).some((text) => RETIRED_ROUTER.test(text))
  return readable
    .filter(usesIt)
    .map(({ path }) =>
      problem(
        `${fileName(path)} still calls umbraco-ai-ops, which keeps no journal, so both routers would fire on one label.`,
        "Delete that workflow in the commit that adds loop-router's.",
      ),
    )
}

/** `workflow_run` goes by name, and GitHub does not complain of one that no workflow has. */
export function checkCiNames({ calls, readable, unreadable }: Installation): Result[] {
  if (unreadable.length > 0) return []
  // `checkDispatches` reports a worker that is missing.
  const names = [
    WORKER_NAME,
    ...readable.map(({ name, path }) => name || path),
    ...GITHUBS_WORKFLOWS,
  ]
  return workflowsOf(calls).flatMap(({ on, path }) => {
    const awaited = on.workflow_run?.workflows ?? []
    const plain = awaited.filter(
      (pattern) => !/(?<!\\)[*?+[!]/.test(pattern.replaceAll('\\\\', '')),
    )
    const gone = plain
      .map((pattern) => pattern.replaceAll(/\\(.)/g, '$1'))
      .filter((name) => !names.includes(name))
    if (gone.length === 0) return []
    return problem(
      `${fileName(path)} waits for ${listOf(gone.map(quote))}, and no workflow has that name, so CI wakes no loop before the next pass.`,
      RUN_INIT,
    )
  })
}

/** Without CI nothing is ever green, so a loop that waits for it would wait in vain. */
export async function checkCi({ context, calls, readable }: Installation): Promise<Result[]> {
  const { github, repo, config, defaultBranch, target } = context
  const waiting = ruleBindings(config, false)
    .filter((one) => awaitsCi(one) && !one.settings.no_ci)
    .flatMap(({ loop }) => (loop === LOOPS.merge || loop === LOOPS.release ? loop : []))
  const others = readable.filter((one) => !workflowsOf(calls).includes(one))
  const isElsewhere = resolveTarget(repo, config.facts, target) !== undefined
  if (waiting.length === 0 || isElsewhere || ciNames(others, undefined).length > 0) return []
  const { runs, checks, statuses } = await github.readReports(repo, defaultBranch)
  const isOfActions = ({ suite }: CheckRun) => runs.some((run) => run.suite === suite)
  if (statuses.length > 0 || !checks.every(isOfActions)) return []
  return [
    warning(
      `No workflow checks pull requests, and no other CI reported on ${defaultBranch}, so nothing will be green.`,
      `Add CI and run \`loop-router init\`, or set "no_ci": true for ${listOf(waiting)} in ${config.overlayPath}.`,
    ),
  ]
}

/** The workflows that `init` would write now in place of these, or why it would stop. */
export function renewals({
  context: { config, repo },
  files,
}: Installation): WorkflowFile[] | string {
  const choices = choicesIn(files)
  if (!choices) return []
  try {
    const project = makeProject({ config, choices, repo, workflows: files, warn() {} })
    return [...workflowsToWrite(project, files)].flatMap(([path, text]) => {
      const present = files.find((file) => file.path === path)?.text
      const change = decideChange({ present, wanted: text }, false)
      return change === 'unchanged' || change === 'kept' ? [] : { path, text }
    })
  } catch (error) {
    if (error instanceof InputError) return error.message
    throw error
  }
}

export function checkOutdated(installation: Installation): Result[] {
  const renewed = renewals(installation)
  if (typeof renewed === 'string') {
    return [warning(`\`init\` could not write these workflows now: ${renewed}`, RUN_INIT)]
  }
  const behind = listOf(renewed.map(({ path }) => fileName(path)))
  return behind ? [warning(`\`init\` would now write ${behind} differently.`, RUN_INIT)] : []
}

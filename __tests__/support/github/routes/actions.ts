import { isRecord } from '../../loopback.ts'
import { field, text } from '../api/fields.ts'
import { failure, noContent, notFound, ok, Refusal } from '../api/replies.ts'
import { repoRoute, type Route } from '../api/route.ts'
import { renderJobs, renderRun } from '../render/runs.ts'
import type { Workflow } from '../state/actions.ts'

export const actionsRoutes: Route[] = [
  repoRoute('POST /actions/workflows/{id}/dispatches', 'actions:write', (call, repo) => {
    const { body, param, token } = call
    const workflow = repo.actions.workflows.find(({ id, file }) =>
      [`${id}`, file].includes(param('id')),
    )
    if (!workflow) return notFound()
    const ref = text(body, 'ref')
    const commit = repo.git.resolve(ref)
    if (!commit || commit.sha === ref) return failure(422, `No ref found for: ${ref}`)

    const inputs = parseInputs(workflow, field(body, 'inputs') ?? {})
    const run = repo.actions.start({ workflow, ref, sha: commit.sha, inputs, actor: token.login })
    if (field(body, 'return_run_details') !== true) return noContent()
    const { url, html_url } = renderRun(repo, run)
    return ok({ workflow_run_id: run.id, run_url: url, html_url })
  }),

  repoRoute('POST /actions/runs/{id}/cancel', 'actions:write', ({ param }, { actions }) => {
    const run = actions.runs.find(({ id }) => id === Number(param('id')))
    if (!run) return notFound()
    if (run.status === 'completed')
      return failure(409, 'Cannot cancel a workflow run that is completed.')
    actions.finish(run.id, 'cancelled')
    return { status: 202, headers: {}, body: {} }
  }),

  repoRoute('POST /actions/runs/{id}/rerun-failed-jobs', 'actions:write', ({ param }, { ci }) => {
    const run = ci.runs.find(({ id }) => id === Number(param('id')))
    if (!run) return notFound()
    if (run.status !== 'completed') return failure(403, 'This workflow is already running')
    if (!run.hasJobs || run.event === 'dynamic' || run.conclusion === 'success') {
      return failure(403, 'This workflow run cannot be retried')
    }
    run.rerun({ onlyFailed: true })
    return { status: 201, headers: {}, body: {} }
  }),

  repoRoute('POST /actions/jobs/{id}/rerun', 'actions:write', ({ param }, { actions }) => {
    const run = actions.runs.find(({ jobs }) => jobs?.some(({ id }) => id === Number(param('id'))))
    if (!run) return failure(403, 'Only jobs from the current attempt can be re-run')
    if (run.status !== 'completed') return failure(403, 'This workflow is already running')
    actions.rerun(run)
    return { status: 201, headers: {}, body: {} }
  }),

  repoRoute('GET /actions/runs/{id}/jobs', 'actions:read', ({ param }, repo) => {
    const run = [...repo.actions.runs, ...repo.ci.runs].find(({ id }) => id === Number(param('id')))
    if (!run) return notFound()
    const jobs = renderJobs(repo, run)
    return ok({ total_count: jobs.length, jobs })
  }),

  repoRoute('GET /actions/runs/{id}', 'actions:read', ({ param }, repo) => {
    const run = [...repo.actions.runs, ...repo.ci.runs].find(({ id }) => id === Number(param('id')))
    return run ? ok(renderRun(repo, run)) : notFound()
  }),
]

function parseInputs(workflow: Workflow, inputs: unknown): Record<string, unknown> {
  if (!isRecord(inputs)) throw new Refusal(422, 'Invalid request. "inputs" is not an object.')
  const declared = [...workflow.inputs, ...workflow.requiredInputs]
  const unexpected = Object.keys(inputs).filter((name) => !declared.includes(name))
  if (unexpected.length > 0) {
    throw new Refusal(422, `Unexpected inputs provided: ${JSON.stringify(unexpected)}`)
  }
  const missing = workflow.requiredInputs.find((name) => (inputs[name] ?? '') === '')
  if (missing) throw new Refusal(422, `Required input '${missing}' not provided`)
  return inputs
}

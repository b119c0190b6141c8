import picomatch from 'picomatch'
import { listActivePolicies, type ActionsPolicy } from '../../github/settings.ts'
import { workflowsOf } from '../workflows/calls.ts'
import { fileName, type Workflow } from '../workflows/workflow.ts'
import { listOf, orOk, pageOf, problem, steps, type Result } from './finding.ts'
import type { Installation } from './installation.ts'

const TARGET = 'pull_request_target'

/** Finds triggers that an Actions policy blocks, or that are blocked for lack of a policy. */
export async function checkPolicy({ context, calls }: Installation): Promise<Result[]> {
  const { client, github, repo } = context
  const workflows = workflowsOf(calls)
  const about = await github.readRepo(repo)
  const page = `${pageOf(about)}/settings/actions`
  const needsPolicy = ({ on }: Workflow) => about.isPublic && TARGET in on

  const policies = workflows.length > 0 ? await listActivePolicies(client, repo) : []
  const problems = workflows.flatMap((workflow) => {
    const file = fileName(workflow.path)
    const events = eventsOf(workflow)
    const limits = policies.filter((policy) => covers(policy, workflow)).flatMap(eventLimits)
    if (limits.length === 0 && needsPolicy(workflow)) {
      return problem(
        `${repo} is public, and no Actions policy allows ${TARGET} for ${file}. GitHub blocks it by default.`,
        steps(
          `As an admin, add an active Actions policy for the router's workflows that allows ${listOf(workflows.flatMap(eventsOf))}`,
          page,
        ),
      )
    }
    return limits.flatMap(({ name, source, allowed }) => {
      const blocked = listOf(events.filter((event) => !allowed.includes(event)))
      if (blocked === '') return []
      const evidence = `The Actions policy "${name}" of ${source} blocks ${blocked} for ${file}.`
      return problem(
        evidence,
        steps(`As an admin of ${source}, allow those events in "${name}"`, page),
      )
    })
  })
  return orOk(problems, 'No Actions policy blocks a trigger of the router workflows.')
}

/** A call from another workflow runs on the caller's event. */
function eventsOf({ on }: Workflow): string[] {
  return Object.keys(on).filter((event) => event !== 'workflow_call')
}

function covers({ conditions }: ActionsPolicy, { path }: Workflow): boolean {
  const { include = [], exclude = [] } = conditions?.workflow_path ?? {}
  const matches = (pattern: string) =>
    pattern === '~ALL' || picomatch.isMatch(path, pattern, { dot: true })
  return (include.length === 0 || include.some(matches)) && !exclude.some(matches)
}

function eventLimits({ name, source, rules = [] }: ActionsPolicy) {
  return rules.flatMap(({ parameters }) =>
    parameters?.allowed_events ? { name, source, allowed: parameters.allowed_events } : [],
  )
}

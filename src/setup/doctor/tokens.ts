import { goesToWorker, permissionsOf, ruleBindings, runsOn } from '../../app/bindings.ts'
import type { AppContext } from '../../app/connect.ts'
import { hasIdToken } from '../../config/agent-jobs.ts'
import type { Config } from '../../config/config.ts'
import { BUILTIN_SETTINGS } from '../../config/loops.ts'
import { resolveTarget } from '../../config/route.ts'
import { parseParent } from '../../config/shared.ts'
import type { Step } from '../../config/workflow-schema.ts'
import { sameRepo } from '../../core/names.ts'
import { READ_CI, toDispatch, type Permission } from '../../core/permissions.ts'
import { workerOf, type RouterCall } from '../workflows/calls.ts'
import { appTokenOf } from '../workflows/workflow.ts'
import { listOf, notChecked, ok, orOk, problem, RUN_INIT, warning, type Result } from './finding.ts'
import type { Call, Installation } from './installation.ts'

/** Access by scope, or `read-all` or `write-all`. */
type Grants = string | Record<string, string>

const WORKFLOW_TOKEN = /^(\$\{\{\s*(github\.token|secrets\.GITHUB_TOKEN)\s*\}\})?$/i
const USE_AN_APP =
  "Pass a GitHub App's token as `github-token` (to the reusable workflow, as the secret LOOP_ROUTER_GITHUB_TOKEN)."

/** The token that a call is given, and its permissions where the workflow shows them. */
export function tokenOf(call: Call): {
  kind: 'workflow' | 'app' | 'host' | 'other'
  grants?: Grants
  step?: Step
} {
  const { definedIn, job } = call
  if (call.inputs.has('host')) return { kind: 'host' }
  if (call.ownGrants) return { kind: 'app', grants: call.ownGrants }
  const token = tokenText(call).trim()
  if (WORKFLOW_TOKEN.test(token)) {
    return { kind: 'workflow', grants: job.permissions ?? definedIn.permissions ?? undefined }
  }
  const made = appTokenOf(job, token)
  return made ? { kind: 'app', ...made } : { kind: 'other' }
}

function tokenText({ via, inputs, definedIn, job, step }: RouterCall): string {
  if (via !== 'cli') return inputs.get('github-token') ?? ''
  const passed = [step?.env, job.env, definedIn.env].map((env) =>
    typeof env === 'object' ? (env.GITHUB_TOKEN ?? env.GH_TOKEN) : env,
  )
  return passed.find(Boolean) ?? ''
}

export function checkAppToken({ context, calls }: Installation): Result[] {
  const withOwn = calls.filter((call) => tokenOf(call).kind === 'workflow')
  const problems = withOwn.flatMap((call) => checkWorkflowToken(call, context))
  // The router finds a comment again by its author, and the worker edits what other jobs posted.
  const withApp = calls
    .filter(workerOf)
    .find((call) => ['app', 'host'].includes(tokenOf(call).kind))
  for (const { where } of withOwn.filter(workerOf)) {
    if (!withApp) break
    const evidence = `${where} comments with GITHUB_TOKEN, and ${withApp.where} as an App, so neither finds the other's status comment.`
    problems.push(warning(evidence, USE_AN_APP))
  }
  return orOk(problems, 'No job uses GITHUB_TOKEN where a built-in loop or a target needs more.')
}

function checkWorkflowToken(call: Call, context: AppContext): Result[] {
  const { repo, config, target: chosen } = context
  const uses = `${call.where} uses GITHUB_TOKEN`
  const target = call.inputs.get('target-repo') || resolveTarget(repo, config.facts, chosen)
  if (call.bindings.length > 0 && target && !sameRepo(target, repo)) {
    const report = target.includes('${{') ? warning : problem
    return [report(`${uses}, which cannot reach the target ${target}.`, USE_AN_APP)]
  }
  if (call.inputs.get('mode') === 'finish' && call.inputs.has('work-dir')) {
    return [problem(`${uses}, so the agent's work will not start CI by itself.`, USE_AN_APP)]
  }
  const builtin = runsOn(call.bindings, 'builtin')
  if (builtin.length === 0) return []
  // A loop that pushes no branch still works. Only the workflows that should follow do not start.
  const isWarningOnly = builtin.every(
    ({ loop, settings: { prepare, promote } }) =>
      !BUILTIN_SETTINGS.get(loop)?.keys.includes('agent') && !prepare && !promote,
  )
  const evidence = `${uses}, so what ${listOf(builtin.map(({ loop }) => loop))} pushes, tags or labels starts no workflow.`
  return [(isWarningOnly ? warning : problem)(evidence, USE_AN_APP)]
}

/** A job's own token reads public repos, but no other private one. */
export async function checkSharedToken({ context, calls }: Installation): Promise<Result[]> {
  const { github, repo, config } = context
  const parent = parseParent(config.overlay.extends, repo)
  if (!parent || sameRepo(parent.repo, repo)) return []
  if ((await github.readRepo(parent.repo)).isPublic) {
    return [ok(`Every job can read ${parent.repo}, which is public.`)]
  }
  const problems = calls.flatMap((call) => {
    const { inputs, where } = call
    const getsItFromStart =
      inputs.get('mode') === 'work' &&
      calls.some((one) => one.inputs.get('mode') === 'start' && one.inputs.has('work-dir'))
    if (inputs.get('shared-token') || getsItFromStart || reaches(call, parent.repo)) return []
    return problem(
      `${where} has no token that reads ${parent.repo}, which is private, so it fails at every start.`,
      RUN_INIT,
    )
  })
  return orOk(problems, `Every job has a token for ${parent.repo}, which is private.`)
}

/** A host sends the file with its token. Any other that the workflow does not make is given the benefit of the doubt. */
function reaches(call: Call, repo: string): boolean {
  if (call.isSelfServing && call.inputs.has('app-key')) return true
  const { kind, step } = tokenOf(call)
  if (kind !== 'app') return kind !== 'workflow'
  const names = step?.with
    .get('repositories')
    ?.toLowerCase()
    .split(/[\s,]+/)
  return names
    ? names.includes(repo.replace(/.*\//, '').toLowerCase())
    : Boolean(step?.with.has('owner'))
}

export function checkPermissions({ context, calls }: Installation): Result[] {
  return calls.map((call) => {
    const all = [
      ...routerPermissions(call, context.config),
      ...call.bindings.flatMap(permissionsOf),
    ]
    const needs = all.filter(({ isOptional }) => !isOptional)
    const { kind, grants } = tokenOf(call)
    if (kind === 'host') {
      if (hasIdToken(call.definedIn, call.job)) {
        return ok(`${call.where} gets its token from the host.`)
      }
      const evidence = `${call.where} asks the host for its token, and has no OIDC token to show.`
      return problem(evidence, "Add `id-token: write` to the job's `permissions`.")
    }
    if (!grants) {
      const wanted = listOf(strongest(needs).map(describe))
      if (kind === 'workflow') {
        const evidence = `${call.where} declares no permissions, so it gets the repo's default.`
        return notChecked(evidence, `Give it \`permissions\` with ${wanted}.`)
      }
      const evidence = `${call.where} uses a token whose permissions the workflow does not show.`
      return notChecked(evidence, `See that it has ${wanted}.`)
    }
    const lacking = strongest(needs.filter((need) => !allows(grants, need)))
    if (lacking.length === 0) return ok(`${call.where} asks for all that the router needs there.`)
    const prefix = kind === 'app' ? 'permission-' : ''
    const lines = lacking.map((need) => `\`${prefix}${describe(need)}\``)
    const section =
      kind === 'app' ? "the step that makes the App's token" : "the job's `permissions`"
    return problem(
      `${call.where} lacks ${listOf(lacking.map((need) => `${describe(need)} (${need.why})`))}.`,
      `Add ${listOf(lines)} to ${section}.`,
    )
  })
}

/** What a call needs besides the permissions of the loops that its own event may start. */
function routerPermissions(call: RouterCall, config: Config): Permission[] {
  const mode = call.inputs.get('mode')
  const agents = ruleBindings(config, false).filter(goesToWorker)
  if (mode === 'route' || mode === 'work') {
    const fixesCi = mode === 'work' && agents.some(({ settings }) => settings.max_ci_fixes)
    const reading: Permission = { scope: 'contents', access: 'read', why: 'the configuration' }
    return [reading, ...(fixesCi ? READ_CI : [])]
  }
  const needs: Permission[] = [{ scope: 'contents', access: 'write', why: 'the journal' }]
  const worker = workerOf(call)
  if (worker) needs.push(toDispatch(worker))
  if (mode !== 'finish') return needs
  if (call.inputs.has('work-dir')) {
    needs.push({ scope: 'pull-requests', access: 'write', why: "publishing the agent's work" })
  }
  // With a worker, `finish` starts the next run that waits.
  return worker ? [...needs, ...agents.flatMap(permissionsOf)] : needs
}

/** Keeps one permission for each scope, preferring write to read. */
function strongest(needs: Permission[]): Permission[] {
  const writesLast = needs.toSorted((a, b) => a.access.localeCompare(b.access))
  return [...new Map(writesLast.map((need) => [need.scope, need])).values()]
}

function allows(grants: Grants, { scope, access }: Permission): boolean {
  const granted = typeof grants === 'string' ? grants.replace(/-all$/, '') : grants[scope]
  return granted === 'write' || granted === access
}

function describe({ scope, access }: Permission): string {
  return `${scope}: ${access}`
}

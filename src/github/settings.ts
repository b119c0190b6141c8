import * as z from 'zod'
import { WORKFLOWS_FOLDER, type WorkflowFile } from '../core/names.ts'
import { fieldsOf, from, nameField, partOf, timestamp } from '../core/replies.ts'
import { repoPath, type GitHubClient } from './client.ts'
import { repoApi } from './repos.ts'

/** Such as `free`. Undefined unless the token is an owner's, or an App's that may read the plan. */
export function readOrganisationPlan(client: GitHubClient, name: string) {
  const plan = partOf('plan.name', z.string().optional())
  return client.get(`/orgs/${encodeURIComponent(name)}`, plan, { needs: `access to ${name}` })
}

/** The names of a repo's secrets, or of those that its organisation shares with it. */
export function listSecretNames(
  client: GitHubClient,
  repo: string,
  of: 'secrets' | 'organization-secrets',
): Promise<string[]> {
  const reply = partOf('secrets', z.array(partOf('name', z.string().toUpperCase())))
  const needs = 'admin rights'
  return client.list(repoPath(repo, 'actions', of), reply, { needs })
}

const patterns = z.array(z.string())
const policyReply = z.object({
  id: z.number(),
  name: z.string(),
  source: z.string(),
  enforcement: z.string(),
  conditions: z
    .object({ workflow_path: z.object({ include: patterns, exclude: patterns }).optional() })
    .nullish(),
  rules: z
    .array(z.object({ parameters: z.object({ allowed_events: patterns.optional() }).optional() }))
    .optional(),
})

export type ActionsPolicy = z.output<typeof policyReply>

/** The policies that are enforced on a repo, those of its organisation and enterprise included. */
export async function listActivePolicies(
  client: GitHubClient,
  repo: string,
): Promise<ActionsPolicy[]> {
  const path = repoPath(repo, 'actions', 'policies')
  const needs = 'admin rights'
  const reply = partOf('policies', z.array(policyReply))
  const listed = await client.list(path, reply, { needs })
  // The list leaves out rules and conditions.
  return Promise.all(
    listed
      .filter(({ enforcement }) => enforcement === 'active')
      .map(({ id }) => client.get(`${path}/${id}`, policyReply, { needs })),
  )
}

export interface NewLabel {
  name: string
  /** Six hex digits, with no `#`. */
  color: string
  description: string
}

export function listRepoLabels(client: GitHubClient, repo: string): Promise<string[]> {
  return client.list(repoPath(repo, 'labels'), z.array(nameField))
}

/** GitHub answers 422 both for a label that exists and for a name that it does not allow. */
export function createLabel(client: GitHubClient, repo: string, label: NewLabel): Promise<void> {
  const { name, color, description } = label
  const body = { name, color, description }
  return client.send('POST', repoPath(repo, 'labels'), { body, repeatable: true })
}

export async function readWorkflowFile(
  client: GitHubClient,
  { repo, name, ref }: { repo: string; name: string; ref?: string },
): Promise<WorkflowFile | undefined> {
  const path = `${WORKFLOWS_FOLDER}/${name}`
  const file = await repoApi(client).readFile(repo, path, ref)
  return file && { path, text: new TextDecoder().decode(file.bytes) }
}

export async function listRootFiles(client: GitHubClient, repo: string, ref: string) {
  const reply = z.array(z.object({ name: z.string(), type: z.string() }))
  const read = { query: { ref }, needs: 'contents: read' }
  const entries = await client.find(`${repoPath(repo, 'contents')}/`, reply, read)
  return (entries ?? []).flatMap(({ name, type }) => (type === 'dir' ? [] : name))
}

/** Undefined when Actions does not know the file. */
export function readWorkflowState(client: GitHubClient, repo: string, name: string) {
  const reply = z.object({ state: z.string(), updated_at: timestamp })
  return client.find(repoPath(repo, 'actions', 'workflows', name), reply)
}

const run = z.object({
  id: z.number(),
  created_at: timestamp,
  conclusion: z.string().nullable(),
  html_url: z.string(),
})

/** One page of a workflow's runs, newest first. */
export function listLastRuns(client: GitHubClient, repo: string, name: string, event?: string) {
  const query = event ? { event, per_page: '1' } : undefined
  const path = repoPath(repo, 'actions', 'workflows', name, 'runs')
  return client.get(path, partOf('workflow_runs', z.array(run)), { query })
}

const AS_ADMIN = { needs: 'admin rights' }

export function readActionsPermissions(client: GitHubClient, repo: string) {
  const reply = z.object({
    enabled: z.boolean(),
    allowed_actions: z.string().optional(),
    sha_pinning_required: z.boolean().optional(),
  })
  return client.get(repoPath(repo, 'actions', 'permissions'), reply, AS_ADMIN)
}

/** Which other repos may use a private repo's actions: `none`, `user`, `organization` or more. */
export function readActionAccess(client: GitHubClient, repo: string) {
  const path = repoPath(repo, 'actions', 'permissions', 'access')
  return client.get(path, partOf('access_level', z.string()), AS_ADMIN)
}

const installation = z.object({
  id: z.number(),
  app_id: z.number(),
  client_id: z.string().optional(),
  app_slug: z.string(),
  html_url: z.string(),
  repository_selection: z.string(),
  permissions: z.record(z.string(), z.string()),
  events: z.array(z.string()),
  suspended_at: z.string().nullable(),
})

export function listInstalledApps(client: GitHubClient, organisation: string) {
  const path = `/orgs/${encodeURIComponent(organisation)}/installations`
  const needs = `an owner's rights in ${organisation}`
  return client.list(path, partOf('installations', z.array(installation)), { needs })
}

/** The repos that were chosen for an installation. Not every kind of token may ask. */
export function listChosenRepos(client: GitHubClient, id: number) {
  const reply = partOf('repositories', z.array(partOf('full_name', z.string())))
  const needs = "access to the App's installation"
  return client.list(`/user/installations/${id}/repositories`, reply, { needs })
}

/** The rulesets with a rule of one of these types for a branch, which need not exist. */
export async function listRulesets(
  client: GitHubClient,
  { repo, branch, types }: { repo: string; branch: string; types: string[] },
) {
  const rule = z.object({ type: z.string(), ruleset_id: z.number() })
  const rules = await client.list(repoPath(repo, 'rules', 'branches', branch), z.array(rule))
  const ids = rules.filter(({ type }) => types.includes(type)).map((one) => one.ruleset_id)
  const ruleset = z.object({
    id: z.number(),
    name: z.string(),
    // Only whoever may change the ruleset is shown them.
    bypass_actors: z.array(partOf('actor_type', z.string())).optional(),
  })
  return Promise.all(
    [...new Set(ids)].map((id) => client.get(repoPath(repo, 'rulesets', id), ruleset)),
  )
}

/** The numbers of the issues and pull requests that changed last. */
export function listRecentSubjects(client: GitHubClient, repo: string) {
  const subject = fieldsOf({
    number: z.number(),
    isPull: from('pull_request', z.unknown().transform(Boolean)),
    hasLabels: from(
      'labels',
      z.array(z.unknown()).transform((labels) => labels.length > 0),
    ),
  })
  const query = { state: 'all', sort: 'updated', per_page: '100' }
  return client.get(repoPath(repo, 'issues'), z.array(subject), { query, needs: 'issues: read' })
}

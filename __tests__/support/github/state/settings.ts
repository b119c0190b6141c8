import type { Repo } from './repo.ts'

export interface Policy {
  name: string
  enforcement?: 'active' | 'evaluate' | 'disabled'
  allowedEvents: string[]
  include?: string[]
  exclude?: string[]
}

export interface WorkflowStanding {
  state?: string
  updatedAt?: string
  lastScheduled?: { at: string; conclusion: string }
}

export interface Ruleset {
  name: string
  branches: RegExp
  /** Of its rules. They are listed, and not enforced. */
  types: string[]
  /** The types of actor that may bypass it. */
  bypass?: string[]
}

export interface Settings {
  actions: { enabled: boolean; allowed_actions?: string; sha_pinning_required?: boolean }
  /** Who may use a private repo's actions. */
  access: string
  rulesets: Ruleset[]
  secrets: string[]
  organizationSecrets: string[]
  /** The secrets that were set through the API, as a job would get them. */
  opened: Record<string, string>
  variables: Record<string, string>
  organizationVariables: Record<string, string>
  /** A person owns it, and no organisation. Set it before the first request. */
  isPersonal?: boolean
  /** Its organisation's plan, where the caller may see that. */
  plan?: string
  policies: Policy[]
  /** By file name. A workflow is active, and as old as its repo, unless it is named here. */
  workflows: Record<string, WorkflowStanding>
}

const all = new WeakMap<Repo, Settings>()

/** What a repo's admin has set for Actions. A test changes it in place. */
export function settingsOf(repo: Repo): Settings {
  const empty = {
    actions: { enabled: true },
    access: 'none',
    rulesets: [],
    secrets: [],
    organizationSecrets: [],
    opened: {},
    variables: {},
    organizationVariables: {},
    policies: [],
    workflows: {},
  }
  const settings = all.get(repo) ?? empty
  all.set(repo, settings)
  return settings
}

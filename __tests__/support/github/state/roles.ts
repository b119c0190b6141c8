const BASE_ROLES = ['none', 'read', 'triage', 'write', 'maintain', 'admin'] as const
export type BaseRole = (typeof BASE_ROLES)[number]

/** A custom role has a name of its own and inherits from a base role. */
export type Role = BaseRole | { name: string; base: BaseRole }

export function baseOf(role: Role): BaseRole {
  return typeof role === 'string' ? role : role.base
}

export function isAtLeast(role: Role, least: BaseRole): boolean {
  return BASE_ROLES.indexOf(baseOf(role)) >= BASE_ROLES.indexOf(least)
}

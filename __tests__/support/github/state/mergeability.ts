import { contains } from '../git/history.ts'
import { mergedTree } from '../git/merge.ts'
import type { Pull } from './pull.ts'
import { isAtLeast } from './roles.ts'

export interface Protection {
  upToDate?: boolean
  requiredChecks?: string[]
  requiredApprovals?: number
  mergeQueue?: boolean
}

export type MergeableState =
  'clean' | 'dirty' | 'behind' | 'blocked' | 'unstable' | 'draft' | 'unknown'

const PASSING = ['success', 'skipped', 'neutral']

export function protectionOf({ repo, base }: Pull): Protection {
  return repo.protections.get(base.ref) ?? {}
}

export function mergeableState(pull: Pull): MergeableState {
  if (pull.state === 'closed') return 'unknown'
  const { repo, head } = pull
  const base = repo.headOf(pull.base.ref)
  const { upToDate, requiredChecks = [], requiredApprovals = 0 } = protectionOf(pull)
  if (!mergedTree(repo.git, base, head.sha)) return 'dirty'
  if (pull.draft) return 'draft'
  if (upToDate && !contains(repo.git, head.sha, base)) return 'behind'

  const results = new Map([
    ...repo.ci.checksOn(head.sha).map(({ name, state }) => [name, state] as const),
    ...repo.ci.statusesOn(head.sha).map(({ context, state }) => [context, state] as const),
  ])
  const passes = (name: string): boolean => PASSING.includes(results.get(name) ?? '')
  if (!requiredChecks.every(passes) || !isApproved(pull, requiredApprovals)) return 'blocked'
  return [...results.keys()].every(passes) ? 'clean' : 'unstable'
}

/** Why GitHub would neither merge it nor queue it. */
export function mergeObjection(pull: Pull): string | undefined {
  return {
    clean: undefined,
    unstable: undefined,
    unknown: 'Pull Request is not mergeable',
    dirty: 'Pull Request is not mergeable',
    draft: 'Pull Request is still a draft',
    behind: 'Head branch is not up to date with the base branch.',
    blocked: 'Required status checks or approving reviews are missing.',
  }[mergeableState(pull)]
}

function isApproved({ repo, reviews }: Pull, required: number): boolean {
  if (required === 0) return true
  const counted = reviews.filter(
    ({ state, author }) => state !== 'COMMENTED' && isAtLeast(repo.roleOf(author), 'write'),
  )
  const verdicts = [...new Map(counted.map(({ author, state }) => [author, state])).values()]
  const approvals = verdicts.filter((state) => state === 'APPROVED').length
  return approvals >= required && !verdicts.includes('CHANGES_REQUESTED')
}

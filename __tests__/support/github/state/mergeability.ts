import { contains, history, mergeBase } from '../git/history.ts'
import { mergedTree } from '../git/merge.ts'
import type { MergeMethod } from './landing.ts'
import type { Pull } from './pull.ts'
import { isAtLeast } from './roles.ts'
import type { Repo } from './repo.ts'
import type { Token } from './tokens.ts'

export interface Protection {
  upToDate?: boolean
  requiredChecks?: string[]
  requiredApprovals?: number
  mergeQueue?: boolean
  signatures?: boolean
  linearHistory?: boolean
  /** Only a ruleset has these. */
  mergeMethods?: MergeMethod[]
  /** It is classic protection, and no ruleset. */
  isClassic?: boolean
  /** Classic protection that does not show, as for an admin's token. */
  isHidden?: boolean
  resolvedThreads?: boolean
  /** It requires a deployment that never comes. */
  deployment?: boolean
}

export type MergeableState =
  'clean' | 'dirty' | 'behind' | 'blocked' | 'unstable' | 'draft' | 'unknown'

const PASSING = ['success', 'skipped', 'neutral']

export function protectionOf({ repo, base }: Pull): Protection {
  return repo.protections.get(base.ref) ?? {}
}

const testMerges = new WeakMap<Pull, { of: string; hasConflict: boolean }>()

/** Undefined until someone has asked about this pull request since its base or head moved. */
export function knownConflict(pull: Pull): boolean | undefined {
  const known = testMerges.get(pull)
  const isCurrent = known?.of === pull.repo.headOf(pull.base.ref) + pull.head.sha
  return isCurrent ? known.hasConflict : undefined
}

export function mergeableState(pull: Pull, token?: Token): MergeableState {
  if (pull.state === 'closed') return 'unknown'
  const { repo, head } = pull
  const base = repo.headOf(pull.base.ref)
  const {
    upToDate,
    signatures,
    requiredChecks = [],
    resolvedThreads,
    deployment,
  } = protectionOf(pull)
  const hasConflict = knownConflict(pull) ?? !mergedTree(repo.git, base, head.sha)
  testMerges.set(pull, { of: base + head.sha, hasConflict })
  if (hasConflict) return 'dirty'
  if (pull.draft) return 'draft'
  if (token && workflowRefusal(token, repo, [base, head.sha])) return 'blocked'
  if (upToDate && !contains(repo.git, head.sha, base)) return 'behind'
  // One unsigned commit on the head branch blocks even a squash.
  if (signatures && history(repo.git, head.sha, [base]).some(({ verified }) => !verified))
    return 'blocked'

  if (deployment || (resolvedThreads && pull.threads.some(({ isResolved }) => !isResolved)))
    return 'blocked'

  const results = new Map([
    ...repo.ci.checksOn(head.sha).map(({ name, state }) => [name, state] as const),
    ...repo.ci.statusesOn(head.sha).map(({ context, state }) => [context, state] as const),
  ])
  const passes = (name: string): boolean => PASSING.includes(results.get(name) ?? '')
  if (!requiredChecks.every(passes) || (reviewDecision(pull) ?? 'APPROVED') !== 'APPROVED')
    return 'blocked'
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

/** Why GitHub would not land it in this way. */
export function methodObjection(pull: Pull, method: MergeMethod): string | undefined {
  const { linearHistory, signatures, mergeMethods = [method] } = protectionOf(pull)
  if (![pull.repo.mergeMethods, mergeMethods].every((list) => list.includes(method)))
    return `The merge method ${method} is not allowed on this repository.`
  if (linearHistory && method === 'merge') return 'This branch must not contain merge commits.'
  return signatures && method === 'rebase'
    ? 'Base branch requires signed commits. Rebase merges cannot be automatically signed by GitHub.'
    : undefined
}

/** The paths that `to` has changed since it parted from `from`. */
export function changedPaths({ git }: Repo, [from, to]: [string, string]): string[] {
  const [before = [], after = []] = [mergeBase(git, from, to), git.commit(to)].map((commit) =>
    git.filesAt(commit),
  )
  const ids = new Set(before.map(({ path, sha }) => `${path} ${sha}`))
  const kept = new Set(
    after.filter(({ path, sha }) => ids.has(`${path} ${sha}`)).map((f) => f.path),
  )
  return [...new Set([...before, ...after].map(({ path }) => path))].filter((one) => !kept.has(one))
}

/** What GitHub tells a token that would move a change to a workflow and may not. */
export function workflowRefusal(token: Token, repo: Repo, range: [string, string]) {
  if (token.allows(repo, 'workflows', 'write')) return undefined
  const path = changedPaths(repo, range).find((one) => one.startsWith('.github/workflows/'))
  return (
    path &&
    `refusing to allow a GitHub App to create or update workflow \`${path}\` without \`workflows\` permission`
  )
}

/** Null where the base requires no review. */
export function reviewDecision(pull: Pull): string | null {
  const { repo, reviews } = pull
  const { requiredApprovals: required = 0 } = protectionOf(pull)
  if (required === 0) return null
  const counted = reviews.filter(
    ({ state, author }) => state !== 'COMMENTED' && isAtLeast(repo.roleOf(author), 'write'),
  )
  const verdicts = [...new Map(counted.map(({ author, state }) => [author, state])).values()]
  const approvals = verdicts.filter((state) => state === 'APPROVED').length
  if (verdicts.includes('CHANGES_REQUESTED')) return 'CHANGES_REQUESTED'
  return approvals >= required ? 'APPROVED' : 'REVIEW_REQUIRED'
}

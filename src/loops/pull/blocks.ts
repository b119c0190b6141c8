import { GRANT_WORKFLOWS, isDenied, lacksWorkflows, type GitHubError } from '../../core/errors.ts'
import type { Pull } from '../../core/github.ts'
import { sameRepo } from '../../core/names.ts'
import { quote } from '../../core/text.ts'
import { verdict, type Verdict } from '../../core/verdict.ts'
import { listChecks, START_REQUIRED } from './ci/gate.ts'
import { findUnmet } from './ci/results.ts'
import type { Landing } from './land.ts'
import { ruleAgainst } from './rules.ts'

// Which rule keeps a green pull request from landing, and what a person can do about that.

const blocked = (message: string, next?: string) => verdict('merge-blocked', message, next)

/** GitHub calls a branch behind before it calls it blocked. */
export function mayBeBlocked({ mergeState }: Pull): boolean {
  return mergeState === 'blocked' || mergeState === 'behind'
}

/** GitHub would let a token that may bypass the rules through, so they are checked here. */
export function findUnmetRule(landing: Landing): Verdict | undefined {
  const { pull, status, method } = landing
  if (status.needsApproval) {
    const next = 'Have it reviewed. It goes on once it is approved.'
    return blocked(`${quote(pull.base.ref)} requires an approving review.`, next)
  }
  // The queue has a method of its own, and says itself what else it does not take.
  if (status.isMergeQueueEnabled) return mayBeBlocked(pull) ? findUnmetCheck(landing) : undefined
  if (typeof method !== 'string') return method
  if (!mayBeBlocked(pull)) return undefined
  const named = findUnsigned(landing) ?? findUnresolved(landing) ?? findUnmetCheck(landing)
  if (named || pull.mergeState === 'behind') return named
  if (!landing.workflow) return unnamedRule(landing)
  return blocked(
    `It changes ${quote(landing.workflow)}, and GitHub blocks that for a token without the workflows permission.`,
    `${GRANT_WORKFLOWS} If it has that already, see to the rules of the base branch.`,
  )
}

function findUnsigned({ pull, unsigned: [first, ...rest] = [] }: Landing): Verdict | undefined {
  if (!first) return undefined
  const others = rest.length > 0 ? ` and ${rest.length} more` : ''
  return blocked(
    `${quote(pull.base.ref)} takes only signed commits, and GitHub does not show ${first.slice(0, 7)}${others} as verified.`,
    'Run `git rebase --force-rebase --gpg-sign origin/BASE`, with that branch for BASE, and force-push. Then apply the label again.',
  )
}

function findUnresolved({ pull, unresolved = [] }: Landing): Verdict | undefined {
  if (unresolved.length === 0) return undefined
  return blocked(
    `${quote(pull.base.ref)} requires every conversation to be resolved. Still open: on ${listChecks(unresolved)}.`,
    'Resolve them. It goes on at a later pass, or at once if you apply the label again.',
  )
}

function findUnmetCheck({ pull, rules, ci, mayGainChecks }: Landing): Verdict | undefined {
  const { unreported, unpassed } = findUnmet(rules.requiredChecks, ci.reports)
  const requires = (names: string[]) => `${quote(pull.base.ref)} requires ${listChecks(names)}`
  if (unpassed.length > 0) {
    const next = "It goes on once that has passed. `ignore_checks` does not lift a branch's rules."
    return blocked(`${requires(unpassed)}, which has not passed.`, next)
  }
  if (unreported.length === 0 || mayGainChecks) return undefined
  const anew = ' If the fix is a change on the base, apply the label again.'
  return blocked(`${requires(unreported)}, which has not reported.`, START_REQUIRED + anew)
}

/** GitHub blocks it, and nothing that can be read says for which rule. */
export function unnamedRule({ pull, rules: { otherDemands } }: Landing): Verdict {
  const demands = otherDemands.length > 0 ? ` They ask for ${otherDemands.join(', and for ')}.` : ''
  return blocked(`The rules of ${quote(pull.base.ref)} are not met.${demands}`)
}

const REFUSES_METHOD = /merge commits|merge method|(?:squash|rebase) merges|can't be rebased/i

/** Why GitHub refused an update or a merge, where more can be said than it does. Only its wording tells. */
export function explainRefusal(
  error: GitHubError,
  { repo, pull, rules, choice, method }: Landing,
  isUpdate = false,
): Verdict | undefined {
  const { status, message } = error
  const base = quote(pull.base.ref)
  if (lacksWorkflows(message)) return blocked(message, GRANT_WORKFLOWS)
  const isForbidden =
    status === 422 ? /permission/i.test(message) : status !== 401 && isDenied(error)
  if (isUpdate && isForbidden && !sameRepo(pull.head.repo ?? '', repo)) {
    return blocked(
      `${base} takes only up-to-date branches, and this branch is in a fork that the router may not update.`,
      'Its author has to update it, or allow edits by maintainers. Then apply the label again.',
    )
  }
  if (status !== 405 || !REFUSES_METHOD.test(message)) return undefined
  // Classic protection is hidden from some tokens, so the refusal may be the first sign of a rule.
  const branch = { name: pull.base.ref, rules }
  const others = choice.preferred.filter((one) => one !== method && !ruleAgainst(branch, one))
  const next =
    others.length > 0
      ? `Set the loop's \`merge_method\` to ${others.map(quote).join(' or ')}.`
      : `No other method can be used here, so allow this one on ${base}.`
  return blocked(message, next)
}

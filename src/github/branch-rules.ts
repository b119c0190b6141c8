import * as z from 'zod'
import { MERGE_METHODS, type BranchRules } from '../core/github.ts'
import { nodesOf, partOf } from '../core/replies.ts'
import { field, fieldsIn, on, selecting, selectionOf } from '../core/selections.ts'

const pullParameters = z.object({
  allowedMergeMethods: z.array(z.string()).nullish(),
  requiredReviewThreadResolution: z.boolean().optional(),
})
const checkParameters = z.object({
  requiredStatusChecks: z.array(partOf('context', z.string())).optional(),
})
const parameters = selecting(
  `${fieldsIn(on('PullRequestParameters', pullParameters))} ${fieldsIn(on('RequiredStatusChecksParameters', checkParameters))}`,
  pullParameters.extend(checkParameters.shape),
)
const rule = z.object({ type: z.string(), parameters: parameters.nullable() })

/** The rules that no read of a pull request shows to be met or not. */
const DEMANDS = new Map([
  ['REQUIRED_DEPLOYMENTS', 'a deployment'],
  ['WORKFLOWS', 'a workflow that a ruleset names'],
  ['CODE_SCANNING', 'code scanning results'],
  ['CODE_QUALITY', 'code quality results'],
  ['CODE_COVERAGE', 'enough code coverage'],
  ['COMMIT_MESSAGE_PATTERN', 'a pattern in commit messages'],
  ['COMMIT_AUTHOR_EMAIL_PATTERN', "a pattern in authors' addresses"],
  ['COMMITTER_EMAIL_PATTERN', "a pattern in committers' addresses"],
  ['UPDATE', 'the right to bypass its rules'],
])

/**
 * Rulesets are in `rules`, and classic protection is in `refUpdateRule`. Neither takes the
 * `administration` permission, as `branchProtectionRule` does.
 */
const protections = z.object({
  refUpdateRule: z
    .object({
      requiresSignatures: z.boolean(),
      requiresLinearHistory: z.boolean(),
      requiredApprovingReviewCount: z.number().nullable(),
      requiredStatusCheckContexts: z.array(z.string().nullable()).nullable(),
      requiresConversationResolution: z.boolean(),
    })
    .nullable(),
  rules: field('rules(first: 100)', nodesOf(rule).nullable()),
})

/** Of a repository. */
export const selectRules = (branch: string) =>
  `merge: mergeCommitAllowed squash: squashMergeAllowed rebase: rebaseMergeAllowed
  branch: ref(qualifiedName: ${JSON.stringify(`refs/heads/${branch}`)}) ${selectionOf(protections)}`

export const rulesReply = z
  .object({
    merge: z.boolean(),
    squash: z.boolean(),
    rebase: z.boolean(),
    branch: protections.nullable(),
  })
  .transform(({ branch, ...isEnabled }): BranchRules => {
    const classic = branch?.refUpdateRule
    const rules = branch?.rules ?? []
    const has = (wanted: string) => rules.some(({ type }) => type === wanted)
    const lists = rules.flatMap(({ parameters }) => {
      const list = parameters?.allowedMergeMethods
      return list?.length ? [list] : []
    })
    const checks = [
      ...(classic?.requiredStatusCheckContexts ?? []),
      ...rules.flatMap(({ parameters }) => parameters?.requiredStatusChecks ?? []),
    ]
    return {
      requiresSignatures: classic?.requiresSignatures === true || has('REQUIRED_SIGNATURES'),
      requiresLinearHistory:
        classic?.requiresLinearHistory === true || has('REQUIRED_LINEAR_HISTORY'),
      refusesPushes:
        typeof classic?.requiredApprovingReviewCount === 'number' ||
        Boolean(classic?.requiredStatusCheckContexts?.length) ||
        ['PULL_REQUEST', 'REQUIRED_STATUS_CHECKS', 'MERGE_QUEUE'].some(has),
      hasMergeQueue: has('MERGE_QUEUE'),
      requiredChecks: [...new Set(checks)].filter((name) => name !== null),
      requiresResolvedThreads:
        classic?.requiresConversationResolution === true ||
        has('REQUIRED_REVIEW_THREAD_RESOLUTION') ||
        rules.some(({ parameters }) => parameters?.requiredReviewThreadResolution),
      otherDemands: [...DEMANDS].flatMap(([type, words]) => (has(type) ? words : [])),
      mergeMethods: MERGE_METHODS.filter(
        (method) => isEnabled[method] && lists.every((list) => list.includes(method.toUpperCase())),
      ),
    }
  })

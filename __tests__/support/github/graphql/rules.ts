import type { Json } from '../render/memo.ts'
import type { Repo } from '../state/repo.ts'
import { connection, type ConnectionArgs } from './connection.ts'

export function mergeSettings({ mergeMethods }: Repo): Json {
  return {
    mergeCommitAllowed: mergeMethods.includes('merge'),
    squashMergeAllowed: mergeMethods.includes('squash'),
    rebaseMergeAllowed: mergeMethods.includes('rebase'),
  }
}

/** As on GitHub, classic protection and rulesets each show only in a field of their own. */
export function ruleFields(repo: Repo, ref: string): Json {
  const protection = repo.protections.get(ref.replace('refs/heads/', ''))
  const {
    isClassic,
    signatures = false,
    linearHistory = false,
    mergeMethods,
    mergeQueue,
    isHidden,
    requiredChecks,
    resolvedThreads = false,
    deployment,
  } = protection ?? {}
  const rules = [
    signatures && { type: 'REQUIRED_SIGNATURES' },
    linearHistory && { type: 'REQUIRED_LINEAR_HISTORY' },
    mergeQueue && { type: 'MERGE_QUEUE' },
    deployment && { type: 'REQUIRED_DEPLOYMENTS' },
    requiredChecks && {
      type: 'REQUIRED_STATUS_CHECKS',
      parameters: {
        __typename: 'RequiredStatusChecksParameters',
        requiredStatusChecks: requiredChecks.map((context) => ({ context })),
      },
    },
    // Here every protected branch takes only pull requests.
    protection && {
      type: 'PULL_REQUEST',
      parameters: {
        __typename: 'PullRequestParameters',
        allowedMergeMethods: mergeMethods?.map((method) => method.toUpperCase()),
        requiredReviewThreadResolution: resolvedThreads,
      },
    },
  ].flatMap((rule) => (rule && !isClassic ? rule : []))
  return {
    refUpdateRule:
      isClassic && !isHidden
        ? {
            requiresSignatures: signatures,
            requiresLinearHistory: linearHistory,
            requiredApprovingReviewCount: protection?.requiredApprovals ?? 0,
            requiredStatusCheckContexts: requiredChecks ?? [],
            requiresConversationResolution: resolvedThreads,
          }
        : null,
    rules: (args: ConnectionArgs) => connection(rules, args),
  }
}

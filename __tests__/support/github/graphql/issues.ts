import { resolvedBy } from '../state/landing.ts'
import { association, htmlUrl } from '../render/issues.ts'
import type { Json } from '../render/memo.ts'
import { Issue } from '../state/issue.ts'
import type { Repo } from '../state/repo.ts'
import type { Comment, Subject } from '../state/subject.ts'
import type { TimelineEntry } from '../state/timeline.ts'
import type { Token } from '../state/tokens.ts'
import { actor } from './actor.ts'
import { connection, type ConnectionArgs } from './connection.ts'
import { TypedError } from './execute.ts'

/** Each kind of event's type, and its name in `itemTypes`. */
const TIMELINE_ITEMS: Partial<Record<TimelineEntry['event'], [string, string]>> = {
  labeled: ['LabeledEvent', 'LABELED_EVENT'],
  unlabeled: ['UnlabeledEvent', 'UNLABELED_EVENT'],
  renamed: ['RenamedTitleEvent', 'RENAMED_TITLE_EVENT'],
  closed: ['ClosedEvent', 'CLOSED_EVENT'],
  reopened: ['ReopenedEvent', 'REOPENED_EVENT'],
  transferred: ['TransferredEvent', 'TRANSFERRED_EVENT'],
  ready_for_review: ['ReadyForReviewEvent', 'READY_FOR_REVIEW_EVENT'],
  convert_to_draft: ['ConvertToDraftEvent', 'CONVERT_TO_DRAFT_EVENT'],
  removed_from_merge_queue: ['RemovedFromMergeQueueEvent', 'REMOVED_FROM_MERGE_QUEUE_EVENT'],
}

export interface IssuesArgs extends ConnectionArgs {
  states?: string[]
  labels?: string[]
  orderBy?: { field: string; direction: 'ASC' | 'DESC' }
}

/** Unlike REST, it leaves out pull requests, and any one of the labels is enough. */
export function findIssues(repo: Repo, { states, labels }: IssuesArgs): Issue[] {
  return [...repo.subjects.values()]
    .filter((subject) => subject instanceof Issue)
    .filter(
      (issue) =>
        !issue.deleted &&
        !issue.movedTo &&
        (states?.includes(issue.state.toUpperCase()) ?? true) &&
        (labels?.some((name) => issue.hasLabel(name)) ?? true),
    )
}

export function issueFields(issue: Issue, token: Token): Json {
  const related = (others: Issue[]) => (args: ConnectionArgs) =>
    connection(others, args, (other) => relatedFields(other, token))
  return {
    url: htmlUrl(issue),
    state: issue.state.toUpperCase(),
    issueType: issue.type && { name: issue.type },
    milestone: issue.milestone,
    subIssuesSummary: {
      total: issue.subIssues.length,
      completed: issue.subIssues.filter(({ state }) => state === 'closed').length,
    },
    labels: (args: ConnectionArgs) => connection(issue.appliedLabels, args),
    assignees: (args: ConnectionArgs) => connection(issue.assignees, args, (login) => ({ login })),
    blockedBy: related(issue.blockedBy),
    blocking: related(issue.blocking),
    duplicateOf: () => issue.duplicateOf && relatedFields(issue.duplicateOf, token),
    closedByPullRequestsReferences({
      includeClosedPrs,
      ...args
    }: ConnectionArgs & { includeClosedPrs?: boolean }) {
      const pulls = issue.repo.pulls.filter(
        (pull) => (includeClosedPrs || pull.state === 'open') && resolvedBy(pull).includes(issue),
      )
      return connection(pulls, args, (pull) =>
        token.allows(issue.repo, 'pull_requests', 'read')
          ? {
              url: htmlUrl(pull),
              number: pull.number,
              repository: { nameWithOwner: pull.repo.fullName },
              mergedAt: pull.merged?.at ?? null,
              closedAt: pull.closedAt,
              state: pull.merged ? 'MERGED' : pull.state.toUpperCase(),
              createdAt: pull.createdAt,
              updatedAt: pull.updatedAt,
              headRefName: pull.head.ref,
              isCrossRepository: pull.head.repo !== pull.repo,
              author: actor(issue.repo.world, pull.author),
            }
          : new TypedError('FORBIDDEN', 'Resource not accessible by integration'),
      )
    },
  }
}

export function conversationFields(subject: Subject, token: Token): Json {
  const { repo, comments } = subject
  const commentFields = ({ id, body, createdAt, author, history = [] }: Comment): Json => ({
    id: `IC_${id}`,
    body,
    createdAt,
    author: actor(repo.world, author),
    url: `${htmlUrl(subject)}#issuecomment-${id}`,
    authorAssociation: association(repo, author),
    viewerDidAuthor: author === token.login,
    userContentEdits: (args: ConnectionArgs) =>
      connection(history, args, (edit) => ({ ...edit, editor: actor(repo.world, edit.editor) })),
  })
  return { comments: (args: ConnectionArgs) => connection(comments, args, commentFields) }
}

export function timelineFields({ repo, timeline }: Subject): Json {
  const eventFields = (entry: TimelineEntry): Json => ({
    ...entry,
    __typename: TIMELINE_ITEMS[entry.event]?.[0],
    actor: actor(repo.world, entry.actor),
  })
  return {
    timelineItems(args: ConnectionArgs & { itemTypes?: string[] }) {
      const entries = timeline.read('graphql').filter(({ event }) => {
        const [, itemType] = TIMELINE_ITEMS[event] ?? []
        return itemType && (args.itemTypes?.includes(itemType) ?? true)
      })
      return connection(entries, args, eventFields)
    },
  }
}

/** An error in a list leaves a null in its place. */
function relatedFields({ repo, number, state, stateReason }: Issue, token: Token): Json | Error {
  if (!token.reaches(repo))
    return new TypedError('FORBIDDEN', 'Resource not accessible by integration')
  return {
    number,
    state: state.toUpperCase(),
    stateReason: stateReason?.toUpperCase(),
    repository: { nameWithOwner: repo.fullName },
  }
}

import type { CiSetups } from './ci.ts'
import type { Page } from './replies.ts'
import type { Glance, GlanceWanted } from './glance.ts'
import type { Actor } from './names.ts'
import type { SubjectKind } from './rules.ts'
import type { FailedJob, RunProgress } from './runner.ts'
import type {
  Edit,
  LabelChange,
  Role,
  Snapshot,
  Subject,
  SubjectEvent,
  SubjectRef,
  SubjectState,
} from './subject.ts'

/** All that the engine, the loops and the runners may ask of GitHub. `github/` implements it. */
export interface GitHub
  extends Repos, Subjects, History, Pulls, Merging, Refs, Commits, Releases, Actions, CiSetups {
  /** What is left of the hour's requests, as of the last replies. */
  requestsLeft(): number
}

export type RepoFile = { size: number; bytes: Uint8Array }

interface Repo {
  name: string
  defaultBranch: string
  cloneUrl: string
  isPublic: boolean
  inOrganisation: boolean
  /** Whether the token's account may push. The token may have fewer rights. Unset for an App. */
  mayPush?: boolean
}

export interface Repos {
  readRepo(repo: string): Promise<Repo>
  /** A file at a commit, or on the default branch. Past 1 MiB, GitHub gives its size and no bytes. */
  readFile(repo: string, path: string, ref?: string): Promise<RepoFile | undefined>
  /** Several such files in one request. It fails for a repo that the token cannot see. */
  readFiles(
    repo: string,
    paths: string[],
  ): Promise<{ defaultBranch: string; tip?: string; files: (RepoFile | undefined)[] }>
  readRole(repo: string, login: string): Promise<Role>
  /** Whom the token acts as. */
  readOwnLogin(): Promise<string>
}

export interface SubjectFilter {
  state: 'open' | 'closed' | 'all'
  label?: string
  /** Only those updated since this time. */
  since?: string
}

export interface MarkedComment {
  /** What the comment is about. A subject holds one comment of ours for each topic. */
  topic: string
  markdown: string
  /** Only edit an earlier comment on the topic. Post nothing if there is none. */
  editOnly?: boolean
  /** Stands for what it asks of a person. An edit notifies nobody, so one that asked otherwise is replaced. */
  asks?: string
}

export interface Subjects {
  /** Undefined when the subject was deleted or transferred. */
  readSubject(ref: SubjectRef): Promise<Subject | undefined>
  listSubjects(repo: string, filter: SubjectFilter): Promise<Subject[]>
  /** Oldest first. */
  readEvents(ref: SubjectRef): Promise<SubjectEvent[]>
  /** `expected` is the kind that it most likely is. A wrong guess only costs a request. */
  readSnapshot(ref: SubjectRef, expected: SubjectKind): Promise<Snapshot>
  closeIssue(ref: SubjectRef): Promise<void>
  reopenIssue(ref: SubjectRef): Promise<void>
  changeLabels(subject: SubjectRef & { labels: string[] }, change: LabelChange): Promise<void>
  /** Posts the comment, or edits the one that we posted on its topic before. */
  upsertComment(ref: SubjectRef, comment: MarkedComment): Promise<void>
}

export interface IssueComment {
  id: string
  author: Actor
  body: string
  at: number
  /** More than an edit moves it. */
  updatedAt: number
  edits: Edit[]
  /** An App made it in its author's name. */
  isViaApp: boolean
}

export type LabelTime = { label: string; at: number }

/** What people have done on a subject. */
export interface History {
  /** Oldest first. */
  readComments(subject: SubjectRef & { kind: SubjectKind }): Promise<IssueComment[]>
  /** A text that changes when the state or the labels do. It spends none of REST's allowance. */
  readLabelState(subject: SubjectRef & { kind: SubjectKind }): Promise<string>
  /** Each subject's latest applications of labels, oldest first. Its opening has the label ''. */
  readLabelTimes(
    repo: string,
    subjects: { number: number; kind: SubjectKind }[],
  ): Promise<Map<number, LabelTime[]>>
  readActivity(
    repo: string,
    subjects: { number: number; kind: SubjectKind }[],
  ): Promise<Map<number, Activity>>
  /** At most one request for each 100, in the order asked. Undefined for one that is gone. */
  readGlances(repo: string, wanted: GlanceWanted[]): Promise<(Glance | undefined)[]>
  /** For a pull request itself, and for an issue the last few that are to close it. */
  readPullFates(
    repo: string,
    subjects: { number: number; kind: SubjectKind }[],
  ): Promise<Map<number, PullFate[]>>
}

export interface PullFate extends SubjectRef {
  createdAt: number
  mergedAt: number | null
  closedAt: number | null
}

/** As JSON it changes with the subject's comments, and with a pull request's head, reviews, conflicts and CI. */
export interface Activity {
  /** When the subject was last updated. */
  at: number
  /** GitHub has yet to say whether the pull request has a conflict. */
  isUnknown?: boolean
}

/** A pull request's head or base. `repo` is undefined once a fork is deleted. */
type PullEnd = { ref: string; sha: string; repo: string | undefined }

export interface PullSummary extends Pick<Subject, 'number' | 'state' | 'labels' | 'author'> {
  /** GitHub's own id, which is not its number. */
  id: number
  url: string
  mergedAt: number | null
  closedAt: number | null
  head: PullEnd
  base: PullEnd
}

export interface Pull extends PullSummary, SubjectState {
  isDraft: boolean
  /** Null while GitHub is still working it out. */
  mergeable: boolean | null
  mergeState: string
  mergeCommit: string | null
  commitCount: number
  createdAt: number
}

export type NewPull = Record<'title' | 'body' | 'head' | 'base', string> & { draft?: boolean }
export type PullCommit = {
  sha: string
  isMerge: boolean
  message: string
  isVerified: boolean
  at?: number
}
export interface Review {
  id: number
  author: Actor
  state: string
  body: string
  at?: number
  /** The commit that was reviewed. */
  sha?: string
}

/** Every list is oldest first. */
export interface Pulls {
  readPull(ref: SubjectRef): Promise<Pull>
  listOpenPulls(repo: string): Promise<PullSummary[]>
  /** Every pull request that a branch of the repo itself has had. */
  listPullsOf(repo: string, branch: string): Promise<PullSummary[]>
  /** Where the repo's plan has no drafts, a draft is opened as an ordinary pull request. */
  openPull(repo: string, pull: NewPull): Promise<PullSummary>
  editPull(ref: SubjectRef, text: Pick<NewPull, 'title' | 'body'>): Promise<void>
  markPullReady(ref: SubjectRef): Promise<void>
  /** GitHub lists 250 at most. */
  readPullCommits(ref: SubjectRef): Promise<PullCommit[]>
  readReviews(ref: SubjectRef): Promise<Review[]>
  readChangedPaths(ref: SubjectRef): Promise<string[]>
  readThreads(pull: SubjectRef): Promise<Thread[]>
  replyOnThread(id: string, body: string): Promise<void>
  requestReview(pull: SubjectRef, login: string): Promise<void>
}

export interface Thread {
  id: string
  isResolved: boolean
  path: string
  /** Null once the lines are gone from the diff, and for a thread on a whole file. */
  line: number | null
  isOutdated: boolean
  /** Where it was started. */
  originalStartLine: number | null
  originalLine: number | null
  /** The diff as it was then, up to the thread's last line. */
  hunk: string
  comments: { id: string; body: string; author: Actor; at: number }[]
}

/** A pull request at one commit. GitHub refuses a write to it if the head has moved. */
export type PinnedPull = SubjectRef & { sha: string }

/** What only GraphQL knows of whether a pull request may land. */
export interface MergeStatus {
  id: string
  merged: boolean
  /** Its base requires an approval that it lacks. */
  needsApproval: boolean
  /** These two are about GitHub's own merge queue. */
  isMergeQueueEnabled: boolean
  isInMergeQueue: boolean
  /** Why it was last taken out of that queue. */
  leftQueueFor?: string
}

/** An open pull request, with its first 100 commits. */
export interface OpenCommits {
  number: number
  headRefName: string
  headRefOid: string
  isCrossRepository: boolean
  commits: string[]
  /** Its head is a merge that GitHub made, as when its branch is updated. */
  isUpdated: boolean
}

/** An open pull request, as one read of many shows it. */
export interface LabelledPull extends Pick<Subject, 'number' | 'labels'> {
  /** When the newest of the labels that were asked for was applied. */
  labelledAt: number
  head: string
  base: string
  isDraft: boolean
  hasConflict: boolean
  needsApproval: boolean
  isInMergeQueue: boolean
  isUpdated: boolean
  /** The last 100 checks and statuses. */
  reports: Reports
}

/** All that could still stop a merge, from one request. */
export interface LastLook extends SubjectState {
  head: string
  base: string
  isDraft: boolean
  mergeState: string
  needsApproval: boolean
  /** The ids of the reviews that request changes, and of those that approve. */
  objections: number[]
  approvals: number[]
  /** The last 100 suites, and the last 100 checks of each. */
  reports: Reports
}

/** `bases` counts the pull requests that ever went into it, and `heads` lists those open from it. */
export type BranchUse = { sha: string | undefined; bases: number; heads: number[] }

export const MERGE_METHODS = ['squash', 'merge', 'rebase'] as const
export type MergeMethod = (typeof MERGE_METHODS)[number]

/** What rulesets, classic protection and the repo's settings ask of a branch. */
export interface BranchRules {
  requiresSignatures: boolean
  requiresLinearHistory: boolean
  /** It changes only through pull requests, or takes only commits whose checks have passed. */
  refusesPushes: boolean
  hasMergeQueue: boolean
  /** The names of the checks and statuses that have to pass. */
  requiredChecks: string[]
  requiresResolvedThreads: boolean
  /** What else may block a merge, in words, such as `a deployment`. */
  otherDemands: string[]
  /** Those that are switched on. The first two rules may still forbid one. */
  mergeMethods: MergeMethod[]
}

export interface Merging {
  /** One request. A branch that does not exist has no rules. */
  readBranchRules(repo: string, branch: string): Promise<BranchRules>
  mergePull(
    pull: PinnedPull,
    how: { method: MergeMethod; title?: string; message?: string },
  ): Promise<void>
  closePull(pull: SubjectRef): Promise<void>
  updateBranch(pull: PinnedPull): Promise<void>
  readMergeStatus(pull: SubjectRef): Promise<MergeStatus>
  enqueuePull(pull: MergeStatus, sha: string): Promise<void>
  dequeuePull(pull: MergeStatus): Promise<void>
  /** What has to be known once a pull request is green. */
  readLanding(
    pull: SubjectRef & { base: string },
  ): Promise<{ status: MergeStatus; openPulls: OpenCommits[]; rules: BranchRules }>
  readLastLook(pull: PinnedPull): Promise<LastLook>
  /** The open pull requests that carry any of these labels. */
  listLabelledPulls(repo: string, labels: string[]): Promise<LabelledPull[]>
  readBranchUse(repo: string, branch: string): Promise<BranchUse>
}

export type Push = { after: string; at: number; actor: Actor }

export interface Refs {
  /** The commit at the head of each branch, by name. */
  readBranches(repo: string): Promise<Map<string, string>>
  /** The name that a branch has today, after any rename. Undefined if it was deleted. */
  readBranchName(repo: string, branch: string): Promise<string | undefined>
  /** The commit that a tag stands for. */
  readTag(repo: string, tag: string): Promise<string | undefined>
  /** Fails if the ref exists, so it never moves one. */
  createRef(repo: string, ref: { ref: string; sha: string }): Promise<void>
  deleteRef(repo: string, name: string): Promise<void>
  /** A branch's latest pushes, newest first. Unlike commit dates, they say when it moved. */
  readPushes(repo: string, branch: string): Promise<Push[]>
  readCommit(
    repo: string,
    sha: string,
  ): Promise<{
    parents: string[]
    message: string
    author?: string
    isVerified: boolean
    isSignedByGitHub: boolean
  }>
  isOnBranch(repo: string, commit: { sha: string; branch: string }): Promise<boolean>
  /** Makes a merge commit on the branch, unless that has the commit already. */
  mergeBranch(repo: string, merge: Record<'sha' | 'branch' | 'message', string>): Promise<void>
}

export type Identity = { name: string; email: string }

/** One path of a new tree. A null `sha` removes it. */
export type TreeEntry = { path: string; mode: string } & (
  { sha: string | null } | { content: string }
)

export interface Commits {
  /** Resolves to the id of the tree `base` with these entries in it. */
  createTree(repo: string, base: string, entries: TreeEntry[]): Promise<string>
  /** Its author is whoever the token acts as. No ref points at it yet. */
  createCommit(
    repo: string,
    commit: { message: string; tree: string; parents: string[] },
  ): Promise<{ sha: string; author: Identity; isVerified: boolean }>
  /** Starts a branch at a commit, or moves it forward to it. It never overwrites a push. */
  advanceBranch(repo: string, to: { branch: string; sha: string; isNew: boolean }): Promise<void>
  /** The id of a commit's tree. */
  readTreeOf(repo: string, sha: string): Promise<string>
}

export type ReleasePage = { id: number; url: string; body: string; isDraft: boolean }
type Tagged = { tag: string; prerelease: boolean }
type NewRelease = Tagged & { body: string; isDraft: boolean }

/** What a commit has that another lacks. GitHub lists 300 files at most. */
export type Diff = { isBehind: boolean; paths: string[]; isWhole: boolean }

export interface Releases {
  listTags(repo: string, prefix: string): Promise<string[]>
  /** Undefined if the two have no history in common. */
  readDiff(repo: string, range: { from: string; to: string }): Promise<Diff | undefined>
  /** The commits of a range that touch a folder, newest first. */
  listCommitsIn(
    repo: string,
    range: { path: string; from?: string; to: string },
  ): Promise<{ sha: string; message: string }[]>
  /** The tag's published release. */
  findRelease(repo: string, tag: string): Promise<ReleasePage | undefined>
  /** The tag's oldest draft. */
  findDraft(repo: string, tag: string): Promise<ReleasePage | undefined>
  createRelease(repo: string, release: NewRelease): Promise<ReleasePage>
  publishDraft(repo: string, draft: Tagged & { id: number }): Promise<void>
  generateNotes(repo: string, range: { tag: string; previous?: string }): Promise<string>
}

export interface CheckRun {
  id: number
  name: string
  status: string | null
  conclusion: string | null
  suite?: number
  app?: number
  /** The start of its output. */
  summary?: string
}

export interface WorkflowRun extends Omit<CheckRun, 'app'> {
  path: string
  event: string
  branch: string
  /** All that are open on its branch. GitHub does not say which of them started it. */
  pulls: number[]
  /** Only a read of one commit has these three. `calls` are the reusable workflows that it called. */
  createdAt?: number
  attempt?: number
  calls?: string[]
}

/** A workflow that these start is CI, even if one of its jobs uses the router. */
export const CI_EVENTS = ['push', 'pull_request', 'merge_group']

/** All that CI has reported on one commit. */
export interface Reports {
  runs: WorkflowRun[]
  checks: CheckRun[]
  /** The newest of each context. */
  statuses: { context: string; state: string; summary?: string }[]
}

/** A workflow file, at a branch or tag. */
export type WorkflowRef = Record<'repo' | 'workflow' | 'ref', string>

export type DispatchedRun = RunProgress & { id: number; url: string; createdAt: number }

export interface Actions {
  readReports(repo: string, sha: string): Promise<Reports>
  /** The end of a job's log. A job has the id of its check run. */
  readJobLog(repo: string, job: number): Promise<string>
  listDispatchedRuns(workflow: WorkflowRef): Promise<DispatchedRun[]>
  /** Undefined where the server does not say which run it started. */
  dispatchWorkflow(
    workflow: WorkflowRef,
    inputs: Record<string, string>,
  ): Promise<{ id: number; url: string } | undefined>
  /** It does nothing to a run that is over. */
  cancelRun(run: { repo: string; id: number }): Promise<void>
  /** Starts another attempt. GitHub refuses a run that is under way, or that has no jobs. */
  rerunFailedJobs(run: { repo: string; id: number }): Promise<void>
  /** Starts another attempt with only this job, and those that need it. */
  rerunJob(job: { repo: string; id: number }): Promise<void>
  /** Those of the run's last attempt. */
  listFailedJobs(run: { repo: string; id: number }): Promise<FailedJob[]>
  /** Undefined when the run was deleted. */
  readRunProgress(run: { repo: string; id: number }): Promise<RunProgress | undefined>
}

export interface Ref {
  name: string
  sha: string
  /** Its text, and the blob that this keeps alive, where they have been read with it. */
  text?: string
  file?: string
}

/** Git, as far as the journal needs it. `create` must fail for a name that exists. */
export interface RefStore {
  list(prefix: string): Promise<Ref[]>
  /** The refs in many folders at once. Those of one that `isOpened` come with their texts. */
  listFolders(folders: { prefix: string; isOpened?: boolean }[]): Promise<Ref[]>
  /** A part of all the refs in a folder, in the order of their names. */
  listPage(prefix: string, page: { size: number; after?: string }): Promise<Page<Ref>>
  /** Texts and blobs, by their ids. One that is missing or too long for a batch is left out. */
  readMany(shas: string[]): Promise<Map<string, string>>
  create(name: string, sha: string): Promise<void>
  remove(name: string): Promise<void>
  /** Undefined if no commit has this id. */
  read(sha: string): Promise<string | undefined>
  /** Stores a small text, which keeps `blob` and the `others`, by name, alive while a ref points at it. */
  write(text: string, blob?: string, others?: Record<string, string>): Promise<string>
  readBlob(sha: string): Promise<string>
  /** The blob that a text keeps alive. Undefined if it has none, and empty if it is over 1 MiB. */
  readBlobOf(sha: string): Promise<string | undefined>
  writeBlob(text: string): Promise<string>
}

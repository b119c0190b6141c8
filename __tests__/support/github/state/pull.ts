import { history } from '../git/history.ts'
import type { Commit } from '../git/objects.ts'
import type { WebhookEvent } from '../render/webhooks.ts'
import {
  closeResolvedIssues,
  landingCommit,
  type MergeMethod,
  type MergeOptions,
} from './landing.ts'
import { moveRef } from './ref-updates.ts'
import type { Repo } from './repo.ts'
import { Thread, type Review, type ThreadOptions } from './reviews.ts'
import { DEFAULT_ACTOR, Subject, type SubjectOptions } from './subject.ts'

export interface PullOptions extends SubjectOptions {
  /** The branch is created from the base, with one commit, unless it exists. */
  head?: string
  /** A fork that holds the head branch. */
  headRepo?: Repo
  base?: string
  draft?: boolean
}

export interface PullEnd {
  repo: Repo
  ref: string
  sha: string
}

export class Pull extends Subject {
  readonly scope = 'pull_requests'
  readonly reviews: Review[] = []
  readonly threads: Thread[] = []
  requestedReviewers: string[] = []
  head: PullEnd
  /** As on GitHub, its `sha` lags: it follows the branch only when the pull request changes. */
  base: PullEnd
  draft: boolean
  /** Whether a fork's author allows edits by maintainers. */
  maintainerCanModify = true
  /** How many more reads find `mergeable` null. */
  mergeableUnknownFor = 0
  merged: { at: string; by: string; sha: string; method: MergeMethod } | undefined

  constructor(repo: Repo, options: PullOptions) {
    super(repo, options)
    const { base = repo.defaultBranch, head = `change-${this.number}`, headRepo = repo } = options
    this.base = branchOf(repo, base, repo.defaultBranch)
    headRepo.git.adopt(repo.git, this.base.sha)
    this.head = branchOf(headRepo, head, this.base.sha, this.author)
    this.draft = options.draft ?? false
    repo.pulls.push(this)
    this.followHead()
  }

  /** Oldest first. */
  get commits(): Commit[] {
    return history(this.repo.git, this.head.sha, [this.base.sha])
  }

  /** Catches up with both branches. */
  followHead(): void {
    const { repo, head, base } = this
    for (const end of [head, base]) end.sha = end.repo.headOf(end.ref)
    repo.git.adopt(head.repo.git, head.sha)
    repo.git.setRef(`refs/pull/${this.number}/head`, repo.git.commit(head.sha))
    this.touch()
  }

  /** Moves the base branch, whatever protects it. Throws on a conflict. */
  merge(
    actor = DEFAULT_ACTOR,
    method: MergeMethod = 'squash',
    options: MergeOptions = {},
  ): WebhookEvent {
    if (this.state === 'closed') throw new Error(`#${this.number} is already closed.`)
    const { repo, base } = this
    const commit = landingCommit(this, { actor, method, ...options })
    if (!commit) throw new Error(`#${this.number} conflicts with ${base.ref}.`)
    base.sha = repo.headOf(base.ref)
    this.merged = { at: repo.world.timestamp(), by: actor, sha: commit.sha, method }
    this.timeline.add({ event: 'merged', actor, commit: commit.sha })
    const event = this.close(actor)
    moveRef(repo, `refs/heads/${base.ref}`, commit, { actor, type: options.type ?? 'pr_merge' })
    closeResolvedIssues(this, actor)
    return event
  }

  changeBase(ref: string, actor = DEFAULT_ACTOR): WebhookEvent {
    const from = { ref: { from: this.base.ref }, sha: { from: this.base.sha } }
    this.base = branchOf(this.repo, ref, this.repo.defaultBranch)
    this.timeline.add({ event: 'base_ref_changed', actor })
    return this.changed(actor, { action: 'edited', changes: { base: from } })
  }

  markReady(actor = DEFAULT_ACTOR): WebhookEvent {
    this.draft = false
    this.timeline.add({ event: 'ready_for_review', actor })
    return this.changed(actor, { action: 'ready_for_review' })
  }

  markDraft(actor = DEFAULT_ACTOR): WebhookEvent {
    this.draft = true
    this.timeline.add({ event: 'convert_to_draft', actor })
    return this.changed(actor, { action: 'converted_to_draft' })
  }

  review({
    author = DEFAULT_ACTOR,
    state = 'COMMENTED',
    body = '',
  }: Partial<Pick<Review, 'author' | 'state' | 'body'>> = {}): Review {
    const id = this.repo.world.nextId()
    const review = { id, author, state, body, sha: this.head.sha, submittedAt: this.touch() }
    this.reviews.push(review)
    this.requestedReviewers = this.requestedReviewers.filter((login) => login !== author)
    return review
  }

  startThread(options: ThreadOptions): Thread {
    const thread = new Thread(this, options)
    this.threads.push(thread)
    return thread
  }
}

/** Each new branch adds a file of its own, so that no two conflict. */
function branchOf(repo: Repo, ref: string, from: string, actor?: string): PullEnd {
  const sha =
    repo.git.resolve(ref)?.sha ??
    repo.commit(ref, { [`${ref.replaceAll('/', '-')}.md`]: `${ref}\n` }, { from, actor })
  return { repo, ref, sha }
}

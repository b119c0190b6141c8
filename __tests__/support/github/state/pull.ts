import type { WebhookEvent } from '../render/webhooks.ts'
import type { Repo } from './repo.ts'
import { DEFAULT_ACTOR, Subject, type SubjectOptions } from './subject.ts'

export interface PullOptions extends SubjectOptions {
  /** The branch is created, with one commit, unless it exists. */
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
  head: PullEnd
  base: PullEnd
  draft: boolean
  merged: { at: string; by: string; sha: string } | undefined

  constructor(repo: Repo, options: PullOptions) {
    super(repo, options)
    this.base = branchOf(repo, options.base ?? repo.defaultBranch)
    this.head = branchOf(options.headRepo ?? repo, options.head ?? `change-${this.number}`)
    this.draft = options.draft ?? false
  }

  /** Records the merge. No branch moves. */
  merge(actor = DEFAULT_ACTOR): WebhookEvent {
    if (this.state === 'closed') throw new Error(`#${this.number} is already closed.`)
    this.merged = { at: this.repo.world.timestamp(), by: actor, sha: this.head.sha }
    this.timeline.add({ event: 'merged', actor, commit: this.merged.sha })
    return this.close(actor)
  }
}

function branchOf(repo: Repo, ref: string): PullEnd {
  const commit = repo.git.resolve(ref)
  if (commit) return { repo, ref, sha: commit.sha }
  repo.setFile('BRANCH.md', `${ref}\n`, ref)
  return branchOf(repo, ref)
}

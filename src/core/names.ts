export interface Actor {
  login: string
  isBot: boolean
}

/** Logins ignore case. */
export function sameLogin(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase()
}

/** GraphQL may name a bot without the suffix that REST gives it. */
export function isLogin(actor: Actor, login: string): boolean {
  return sameLogin(actor.login, login) || (actor.isBot && sameLogin(actor.login, `${login}[bot]`))
}

/** Two spellings are one label when they differ only in case, Unicode form or outer spaces. */
export function labelKey(label: string): string {
  return label.trim().normalize('NFKC').toLowerCase()
}

export function sameLabel(a: string, b: string): boolean {
  return labelKey(a) === labelKey(b)
}

/** `owner/name`. GitHub has no repo that is called `.` or `..`, or whose name ends in `.git`. */
export const REPO_NAME = /^[\w-]+\/(?!\.\.?$|.*\.git$)[\w.-]+$/

export function sameRepo(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase()
}

/** Whom `GITHUB_TOKEN` acts as. What it pushes, opens or merges starts no CI by itself. */
export function isActionsBot(login: string): boolean {
  return /^github-actions(\[bot\])?$/i.test(login)
}

// Beside its journal, the router leaves these behind, and every later release has to read them.
// Each is given with the file in `src/` that says more of it.
//
// Markers, as `<!-- loop-router:v1:… -->`. On Linear they are a code span at the end.
//   <topic>                    opens a comment                      journal/entries.ts
//   sweep:<key>                on a comment on a ticket             github/tracker.ts, linear/tracker.ts
//   reply:<commit or claim>    opens an answer to a review          loops/pull/revise.ts
//   work:<request>[:<extent>]  in an agent's pull request           loops/issue/link.ts
//   cost                       ends the line with the total         engine/total-cost.ts
//   release:<repo>#<number>    names the issue of a release         loops/release/release.ts
//   task:<key>                 ends a task of a plan                core/children.ts
// A comment that asks something of a person may also end in `<!-- asks:… -->`: github/subjects.ts.
//
// Trailers of commits
//   Loop-Router-Work           finished work, and for which request loops/agent/task.ts
//   Loop-Router-Unfinished     work that is only kept               loops/agent/publish.ts, kept-work.ts
//   Loop-Router-Partial        it does a part of its issue          loops/agent/commit-message.ts
//
// Branches
//   ops/issue-…, ops/ticket-…  a later one ends in `-take-<n>`      loops/issue/branch.ts
//   ops/port-<n>-to-<line>                                          loops/port/hand-over.ts
//   ops/release-<tag>[-back]                                        loops/release/release.ts, sync.ts
//   loop-router/init                                                setup/init/roll-out.ts
//
// Elsewhere
//   the board's claims, under refs of the local clone               board/claims.ts
//   the worker's artifact                                           loops/agent/work-folder.ts
//   a host's queue and rounds, on Cloudflare                        host/cloudflare.ts, durable-rounds.ts
//   the first line of a workflow that `init` wrote                  setup/init/files.ts

/** How the branches that the loops make begin. */
export const OWN_BRANCH_PREFIX = 'ops/'

/**
 * How the router's comments begin. It may post with a person's token, so its login would not tell.
 * The whole marker is `<!-- loop-router:v1:<topic> -->`, by which and by its author a comment is found again.
 */
export const ROUTER_MARKER = '<!-- loop-router:'

export const WORKFLOWS_FOLDER = '.github/workflows'

export interface WorkflowFile {
  path: string
  text: string
}

export function isWorkflowName(name: string): boolean {
  return /\.ya?ml$/.test(name)
}

/** A repo's name, in which `*` and `?` may stand for parts of what follows the owner. */
export const REPO_PATTERN = /^[\w-]+\/[\w.*?-]+$/

export function matchesRepo(pattern: string, repo: string): boolean {
  return repoRegExp(pattern).test(repo)
}

export function repoRegExp(pattern: string): RegExp {
  const source = pattern.replaceAll('.', '\\.').replaceAll('?', '.').replaceAll(/\*+/g, '.*')
  return new RegExp(`^${source}$`, 'i')
}

export function ownerOf(repo: string): string {
  return repo.replace(/\/.*/, '')
}

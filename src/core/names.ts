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

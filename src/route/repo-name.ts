/** `owner/name`. GitHub has no repo that is called `.` or `..`, or whose name ends in `.git`. */
export const REPO_NAME = /^[\w-]+\/(?!\.\.?$|.*\.git$)[\w.-]+$/

export function sameRepo(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase()
}

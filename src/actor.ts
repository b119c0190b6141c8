export interface Actor {
  login: string
  isBot: boolean
}

/** Logins ignore case. */
export function sameLogin(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase()
}

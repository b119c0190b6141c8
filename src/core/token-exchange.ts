import * as z from 'zod'
import { badValue, urlProblem } from './input.ts'

// How a job asks a host for a token. It shows GitHub's OIDC token as its bearer token.

export const TOKEN_PATH = '/token'

export const tokenRequest = z.object({
  mode: z.string(),
  claim: z.string().optional(),
  number: z.int().positive().optional(),
  ticket: z.string().optional(),
})
export type TokenRequest = z.infer<typeof tokenRequest>

export const tokenReply = z.object({
  token: z.string().min(1),
  /** The file that the overlay extends. A token for it would read all of its repo. */
  shared: z.object({ path: z.string(), text: z.string() }).optional(),
})
export type TokenReply = z.infer<typeof tokenReply>

/** With a status of 400 to 499, asking again will not help. */
export const tokenRefusal = z.object({ message: z.string(), next: z.string() })

/** One form for each host, since it is also the audience of the OIDC token. Its webhook's URL will do. */
export function parseHostUrl(name: string, text: string): string {
  const address = text.trim()
  const problem = urlProblem(address)
  const url = problem ? undefined : new URL(address)
  if (url && /^[\w.:/~%[\]-]+$/.test(url.href)) return url.href.replace(/(\/webhook)?\/*$/, '')
  // A password must not be quoted.
  const shown = address.replace(/\/\/.*@/, '//***@')
  throw badValue(name, shown, "Give the host's address, such as https://router.example.com.")
}

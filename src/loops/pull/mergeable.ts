import type { Pull, Review } from '../../core/github.ts'
import { sameLogin } from '../../core/names.ts'
import { ROLES, type SubjectRef } from '../../core/subject.ts'
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../../core/time.ts'
import { verdict, type Notice, type Verdict } from '../../core/verdict.ts'
import type { RepoContext } from '../../engine/context.ts'
import type { StepFacts } from '../../engine/facts.ts'

const MERGEABLE_PAUSES_MS = [1, 2, 4, 8, 15].map((seconds) => seconds * SECOND_MS)

/** GitHub works out whether a pull request can be merged only once someone asks, and only while it is open. */
export async function readMergeablePull(
  { github, clock }: RepoContext,
  ref: SubjectRef,
): Promise<Pull> {
  let pull = await github.readPull(ref)
  for (const pauseMs of MERGEABLE_PAUSES_MS) {
    if (pull.mergeable !== null || pull.state !== 'open') break
    await clock.sleep(pauseMs)
    pull = await github.readPull(ref)
  }
  return pull
}

export const MERGEABILITY_UNKNOWN = verdict(
  'mergeability-unknown',
  'GitHub has yet to say if it can be merged.',
)

const UNKNOWN_TOLD_AFTER_MS = 2 * HOUR_MS

/** That usually takes seconds, so people hear of it only if it lasts. */
export function whyUnknown({ known, now }: StepFacts, notice: Notice): Verdict {
  const why = MERGEABILITY_UNKNOWN
  const isLong = known?.reason === why.reason && now >= Date.parse(known.at) + UNKNOWN_TOLD_AFTER_MS
  if (!isLong) return why
  const next = 'Close and reopen the pull request, so that GitHub works it out afresh.'
  return { ...why, message: 'For hours, GitHub has not said if it can be merged.', next, notice }
}

/** Each reviewer's last approval, objection or dismissal. A comment changes nothing. */
export function lastOpinions(reviews: Review[]): Review[] {
  const opinions = reviews.filter(({ state }) => state !== 'COMMENTED' && state !== 'PENDING')
  return [...new Map(opinions.map((one) => [one.author.login, one])).values()]
}

/** Anyone can review a public repo, so only a writer or an installed App has a veto. */
export async function readObjectors(
  { github, repo }: Pick<RepoContext, 'github' | 'repo'>,
  reviews: Review[],
): Promise<string[]> {
  const objectors: string[] = []
  for (const { author, state } of lastOpinions(reviews)) {
    if (state !== 'CHANGES_REQUESTED') continue
    const role = author.isBot ? 'write' : await github.readRole(repo, author.login)
    if (ROLES.indexOf(role) >= ROLES.indexOf('write')) objectors.push(author.login)
  }
  return objectors
}

/** GitHub answers a request for an update at once, and makes the commit a little later. */
const UPDATE_WAIT_MS = 10 * MINUTE_MS

export function isUpdateAwaited({ known, now }: StepFacts): boolean {
  return known?.reason === 'branch-updating' && now < Date.parse(known.at) + UPDATE_WAIT_MS
}

/**
 * GitHub also signs what is typed into its conflict editor, so the author has to be us. It signs an
 * agent's merge in our name too. An update's message is one line, and the router ends the message of
 * an agent's commit with a trailer, whatever the agent writes.
 */
export async function isOwnUpdate(
  { github, repo }: RepoContext,
  { sha, base }: { sha: string; base: string },
  updated: string,
): Promise<boolean> {
  const { parents, author = '', message, isSignedByGitHub } = await github.readCommit(repo, sha)
  if (message.trim().includes('\n')) return false
  const [first, second, ...more] = parents
  if (!isSignedByGitHub || first !== updated || !second || more.length > 0) return false
  // GraphQL may name a bot without its suffix.
  const login = await github.readOwnLogin()
  if (![login, `${login}[bot]`].some((name) => sameLogin(name, author))) return false
  return github.isOnBranch(repo, { sha: second, branch: base })
}

import { expandRepos, isPattern, parseRepoNames } from '../app/repo-names.ts'
import { InputError, KnownError } from '../core/errors.ts'
import { sameRepo } from '../core/names.ts'
import { inBatches } from '../core/replies.ts'
import { plainLine } from '../core/text.ts'
import { isoTime, MINUTE_MS } from '../core/time.ts'
import { timeOfRoom } from '../core/traffic.ts'
import { failure } from '../core/verdict.ts'
import type { Arguments } from './command.ts'
import { findRepo, openSession, withProgress, type Session } from './remote.ts'
import type { Terminal } from './terminal.ts'

export const REPOS_OPERAND = ['[repos...]']

/** The repos and patterns that the operands and `--repo` name, or else this clone's repo. */
export function namedRepos(args: Arguments, terminal: Terminal): string[] {
  const named = parseRepoNames([...args.values('repo'), ...args.operands])
  return named.length > 0 ? named : parseRepoNames([findRepo(terminal)])
}

export function areMany(names: string[]): boolean {
  return new Set(names.map((name) => name.toLowerCase())).size > 1 || names.some(isPattern)
}

interface Visitor<Report> {
  visit: (repo: string, session: Session) => Promise<Report>
  onError: (repo: string, error: unknown) => Report
  /** Default 4. */
  atOnce?: number
  /**
   * For a visit that is safe to repeat and must get done: it waits out GitHub's limits, and begins
   * only when this many writes fit. Without it, the repos that a limit leaves are reported.
   */
  waitsForWrites?: number
  /** Default: a new one. */
  session?: Session
}

/** How often one repo waits out a hold before the command gives up. */
const MAX_WAITS = 3

/** Visits each repo once, in order, and goes on past one that fails. */
export async function visitRepos<Report>(
  terminal: Terminal,
  names: string[],
  { visit, onError, atOnce = 4, waitsForWrites, session = openSession(terminal) }: Visitor<Report>,
): Promise<Report[]> {
  if (names.some(isPattern)) terminal.progress?.('Listing the repos')
  const { repos, failures } = await expandRepos(session.client, names)
  const reports = failures.map(({ name, error }) => onError(name, error))

  const isMany = areMany(names)
  let started = 0
  let isPatient = waitsForWrites !== undefined
  async function tryOne(repo: string): Promise<Report> {
    try {
      if (session.hold.until) throw heldError(session.hold.until)
      const isByPattern = !names.some((name) => sameRepo(name, repo))
      return await visit(repo, isMany ? { ...session, isByPattern } : withProgress(session, repo))
    } catch (error) {
      if (error instanceof InputError && !isMany) throw error
      const { until } = session.hold
      const isLimited = until && failure(error).reason === 'rate-limited'
      return onError(repo, isLimited ? heldError(until) : error)
    }
  }
  async function visitOne(repo: string): Promise<Report> {
    if (isMany) showProgress(terminal, `${++started} of ${repos.length}: ${repo}`)
    for (let waits = 0; ; waits++) {
      if (isPatient) await waitForRoom(session, waitsForWrites)
      const report = await tryOne(repo)
      if (!session.hold.until) return report
      if (waits === MAX_WAITS) isPatient = false
      if (!isPatient) return report
    }
  }
  for (const batch of inBatches(repos, atOnce)) {
    reports.push(...(await Promise.all(batch.map(visitOne))))
  }
  return reports
}

async function waitForRoom({ terminal, clock, client, hold }: Session, writes = 0): Promise<void> {
  const until = Math.max(hold.until ?? 0, writes && timeOfRoom(client.traffic, writes))
  const pauseMs = until - clock.now()
  if (pauseMs > 2 * MINUTE_MS) {
    terminal.stderr.write(
      `Waiting for GitHub's rate limit until ${timeOfDay(until)}. You may stop here: the same command does the rest.\n`,
    )
  }
  if (pauseMs > 0) await clock.sleep(pauseMs)
}

function heldError(until: number): KnownError {
  return new KnownError('rate-limited', "GitHub's rate limit is reached.", {
    next: `Run this again after ${timeOfDay(until)}.`,
  })
}

/** Rounded up to the minute. */
function timeOfDay(ms: number): string {
  return `${isoTime(ms + MINUTE_MS - 1).slice(11, 16)} UTC`
}

/** A log gets a line for each repo, and a terminal one line that changes. */
function showProgress({ progress, stderr }: Terminal, text: string): void {
  if (progress) progress(text)
  else stderr.write(`${plainLine(text)}\n`)
}

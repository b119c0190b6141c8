import { listNames } from '../../core/lists.ts'
import { DAY_MS, isoTime } from '../../core/time.ts'
import type { RequestRow } from '../../journal/outcomes.ts'
import type { RepoFailure } from '../describe.ts'
import { needsOf } from '../needs/need.ts'
import { costOf, figuresOf, isIn, type Period, type Work } from './figures.ts'
import { joinByPull } from './requests.ts'
import { isBusy, type Figures, type Group, type Report, type ReportedRequest } from './schema.ts'
import { countText, minuteText } from './wording.ts'

export interface RepoRows {
  repo: string
  /** The address of the server's pages, such as `https://github.com`. */
  server: string
  /** What is open, and what has ended since `readFrom`. */
  rows: RequestRow[]
  /** From when its rows are whole. Undefined if the router has recorded nothing in it. */
  keptSince: number | undefined
  /** Some rows since then are damaged or not yet built, as its `notes` say. */
  hasGaps?: boolean
  needs: Report['needs']
  /** By subject, for those that `listedOf` names. */
  titles: Map<string, { title?: string; url?: string }>
  notes: string[]
}

const WEEK_MS = 7 * DAY_MS
const MIN_WEEKS = 8
const MAX_WEEKS = 53
/** Their titles take one request. */
const MAX_LISTED = 100

function periodBefore({ from, to }: Period): Period {
  return { from: from - (to - from), to: from }
}

function weeksOf({ from, to }: Period): Period[] {
  const length = Math.min(MAX_WEEKS, Math.max(MIN_WEEKS, Math.ceil((to - from) / WEEK_MS)))
  return Array.from({ length }, (_, back) => ({
    from: to - (back + 1) * WEEK_MS,
    to: to - back * WEEK_MS,
    isLatest: back === 0,
  })).reverse()
}

/** The earliest time that a report of this period tells of. */
export function readFrom(period: Period): number {
  return Math.min(periodBefore(period).from, ...weeksOf(period).map(({ from }) => from))
}

export function subjectOf({ ticket, number, key }: RequestRow): string {
  return number === undefined ? (ticket ?? key) : `#${number}`
}

function newestFirst(a: RequestRow, b: RequestRow): number {
  return (b.endedAt ?? b.askedAt) - (a.endedAt ?? a.askedAt)
}

/** Those of one repo's requests that the report lists. */
export function listedOf(requests: RequestRow[], period: Period): RequestRow[] {
  const counted = requests.filter(({ endedAt }) => isIn(period, endedAt))
  return counted.sort(newestFirst).slice(0, MAX_LISTED)
}

export function buildReport(read: (RepoRows | RepoFailure)[], period: Period): Report {
  const repos = joinByPull(read.flatMap((one) => ('error' in one ? [] : one)))
  const requests = repos.flatMap(({ rows }) => rows)
  const all: Work = { requests }
  const before = periodBefore(period)
  const keptFrom = repos.flatMap(({ keptSince }) => keptSince ?? [])
  const coversBefore = ({ keptSince = Infinity, hasGaps }: RepoRows) =>
    keptSince <= before.from && !hasGaps
  const used = repos.filter(({ keptSince }) => keptSince !== undefined)
  const isKept = used.length > 0 && used.every(coversBefore)
  const compare = (work: Work, hasPrevious: boolean) => ({
    totals: figuresOf(work, period),
    previous: hasPrevious ? figuresOf(work, before) : null,
  })
  const groups = (names: string[], workOf: (name: string) => Work): Group[] =>
    Array.from(new Set(names), (name) => ({ name, ...compare(workOf(name), isKept) }))
      .filter(isBusy)
      .sort(busiestFirst)

  const listed = repos
    .flatMap((from) => listedOf(from.rows, period).map((one) => ({ one, from })))
    .sort((a, b) => newestFirst(a.one, b.one))
  const compared = compare(all, isKept)
  return {
    period: isoPeriod(period),
    previousPeriod: isoPeriod(before),
    ...compared,
    byRepo: repos
      .map((one) => ({ name: one.repo, ...compare({ requests: one.rows }, coversBefore(one)) }))
      .sort(busiestFirst),
    byLoop: groups(
      requests.map(({ loop }) => loop),
      (name) => ({ requests: requests.filter(({ loop }) => loop === name) }),
    ),
    byModel: groups(
      [NO_AGENT, ...requests.flatMap(({ runs }) => runs.map(modelOfRun))],
      (name) => ({
        requests: requests.filter((one) => modelGroupOf(one) === name),
        paysFor: { among: requests, isOwn: (run) => modelOfRun(run) === name },
      }),
    ),
    weeks: weeksOf(period)
      .map((week) => ({ week, totals: figuresOf(all, week) }))
      .filter(({ week }) => week.to > Math.min(...keptFrom))
      .map(({ week, totals }) => ({ ...isoPeriod(week), totals })),
    needs: needsOf(read),
    requests: listed.map(({ one, from }) => reported(one, from)),
    unreadable: read.flatMap((one) =>
      'error' in one ? { repo: one.repo, message: one.error.message, next: one.error.next } : [],
    ),
    notes: [
      ...notesOnKept(repos, period),
      ...notesOnFigures(compared.totals, listed.length),
      ...repos.flatMap(({ notes }) => notes),
    ],
  }
}

function busiestFirst(a: Group, b: Group): number {
  return b.totals.requests - a.totals.requests || a.name.localeCompare(b.name)
}

function isoPeriod({ from, to }: Period): Report['period'] {
  return { from: isoTime(from), to: isoTime(to) }
}

export const UNKNOWN = 'unknown'
export const NO_AGENT = 'no agent'

function modelOf({ runs }: RequestRow): string | undefined {
  return runs.find(({ model }) => model !== undefined)?.model
}

function modelGroupOf(request: RequestRow): string {
  return modelOf(request) ?? (request.runs.length > 0 ? UNKNOWN : NO_AGENT)
}

function modelOfRun({ model }: RequestRow['runs'][number]): string {
  return model ?? UNKNOWN
}

function reported(request: RequestRow, { repo, server, titles }: RepoRows): ReportedRequest {
  const { number, loop, result, askedAt, endedAt, pull, revisions, touches } = request
  const subject = subjectOf(request)
  const page = number === undefined ? null : `${server}/${repo}/issues/${number}`
  const { title = null, url = page } = titles.get(subject) ?? {}
  const pullRepo = pull?.repo ?? repo
  return {
    repo,
    subject,
    title,
    url,
    loop,
    model: modelOf(request) ?? null,
    result,
    askedAt: isoTime(askedAt),
    endedAt: endedAt === undefined ? null : isoTime(endedAt),
    pull: pull
      ? { repo: pullRepo, number: pull.number, url: `${server}/${pullRepo}/pull/${pull.number}` }
      : null,
    ...costOf([request]),
    revisions,
    touches,
  }
}

function notesOnKept(repos: RepoRows[], period: Period): string[] {
  const unused = repos.flatMap(({ repo, keptSince }) => (keptSince === undefined ? repo : []))
  const [latest, ...others] = repos
    .flatMap(({ repo, keptSince = 0 }) =>
      keptSince > periodBefore(period).from ? { repo, keptSince } : [],
    )
    .sort((a, b) => b.keptSince - a.keptSince)
  const notes = []
  if (latest) {
    const more =
      others.length > 0
        ? ` Those of ${listNames(others.map(({ repo }) => repo))} begin too late as well.`
        : ''
    const within = latest.keptSince > period.from ? ', within this period' : ''
    notes.push(
      `The period before is left out: the records of ${latest.repo} begin at ${minuteText(isoTime(latest.keptSince))} UTC${within}.${more}`,
    )
  }
  if (unused.length > 0) {
    notes.push(`The router has recorded nothing in ${listNames(unused)}, so it may not be set up.`)
  }
  return notes
}

function notesOnFigures({ runs, runsOfUnknownCost, requests }: Figures, listed: number): string[] {
  const notes = []
  if (runsOfUnknownCost > 0) {
    notes.push(
      `The cost of ${countText(runsOfUnknownCost)} of ${countText(runs)} ${runs === 1 ? 'run' : 'runs'} is unknown, and is in no sum.`,
    )
  }
  if (listed < requests) {
    notes.push(
      `The figures count all ${countText(requests)} requests. A list of them has only each repo's newest ${MAX_LISTED}.`,
    )
  }
  return notes
}

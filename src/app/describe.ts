import { describeCost, dollars } from '../core/cost.ts'
import { ownerOf, sameLogin } from '../core/names.ts'
import { describeDuration } from '../core/time.ts'
import type { Verdict } from '../core/verdict.ts'
import { describeEvidence, headline } from '../engine/describe.ts'
import { asksForAct, plainWords } from '../engine/wording.ts'
import {
  documentOf,
  line,
  linkTo,
  type Block,
  type Document,
  type Inline,
  type ListEntry,
} from '../report/document.ts'
import type { Explanation } from './explain.ts'
import { describeNeeds } from './needs/describe.ts'
import { needsOf, type Need } from './needs/need.ts'
import { minuteText } from './report/wording.ts'
import type { ItemState, OwnerStatus, RepoStatus, StatusItem } from './status.ts'

const MAX_ROWS = 30

export function describeExplanation(explanation: Explanation): Document {
  const { decisions, history, costs = [], host, pause, next } = explanation
  const now = decisions.flatMap((decision): Document => {
    const heading = headline(decision).replace('skipped (dry-run)', 'would start')
    const title = { heading: `Now: ${heading}`, tone: decision.outcome }
    return [title, line(decision.message), ...describeEvidence(decision)]
  })
  // Show a claim only if no later entry for the same request follows it directly.
  const shown = history.filter(
    ({ state, request }, index) => state !== 'claimed' || history[index + 1]?.request !== request,
  )
  const rows = shown.map(({ at, loop, state, reason, message, runUrl }): Inline[] => {
    const what = `${loop} ${state}${reason === state ? '' : ` (${reason})`}`
    return [`${minuteText(at)} UTC`, what, message, linkTo(runUrl)]
  })
  return documentOf(
    pause && [{ heading: 'Paused', tone: 'waiting' }, pauseLine(pause)],
    now,
    { heading: 'History' },
    rows.length > 0
      ? { header: ['When', 'What', 'Why', 'Run'], rows }
      : line('The journal has no record of it.'),
    costs.length > 0 && line(`Total cost: ${describeCost(costs)}.`),
    host &&
      line(
        `A host made its last pass here on ${host.day}${host.isIdle ? ', apart from those that found it idle' : ''}. Its log has each delivery's decision, and its secrets cannot be seen from here.`,
      ),
    { heading: 'Next' },
    line({ advice: next }),
  )
}

function pauseLine({ message, next }: NonNullable<RepoStatus['pause']>): Block {
  return line(message, { advice: next })
}

/** One repo among many that a command could not do its work in. */
export interface RepoFailure {
  repo: string
  error: Verdict
  /** What could be read in spite of a broken configuration. */
  needs?: Need[]
}

export function describeFailure(
  { repo, error }: { repo: string; error: Pick<Verdict, 'message' | 'next'> },
  what = 'could not be read',
): Document {
  return [
    { heading: `${repo} ${what}`, tone: 'failed' },
    ...error.message.split('\n').map((text) => line(text)),
    line({ advice: error.next }),
  ]
}

/** What needs a person comes first. Of many repos, only those with something to show get a part. */
export function describeStatuses(
  repos: (RepoStatus | RepoFailure)[],
  { now, owners }: { now: number; owners?: OwnerStatus[] },
): Document {
  const failed = repos.filter((one) => 'error' in one)
  const read = repos.flatMap((one) => ('error' in one ? [] : one))
  const needs = needsOf(repos)
  const unseen = [
    ...failed,
    ...read.filter(({ unread, problems }) => unread + problems.length > 0),
  ].map(({ repo }) => repo)
  const idle = owners ? read.filter(isIdle) : []
  const names = (what: string, hasRecords: boolean) => {
    const own = idle.flatMap((one) => (one.hasRecords === hasRecords ? one.repo : []))
    return own.length > 0 && [{ heading: `${what}: ${own.length}` }, line(own.join(', '))]
  }
  return documentOf(
    read.length + needs.length > 0 && describeNeeds(needs, now, unseen),
    failed.flatMap((one) => describeFailure(one)),
    read.filter((one) => !idle.includes(one)).flatMap((one) => describeRepo(one, now)),
    names('Idle', true),
    names('With nothing recorded, so perhaps not set up', false),
    owners?.filter(({ repos: count }) => count > 0).flatMap((owner) => describeOwner(owner, read)),
  )
}

function describeOwner(sums: OwnerStatus, all: RepoStatus[]): Document {
  const { owner, repos, unreadable, runs, usd } = sums
  const own = all.filter(({ repo }) => sameLogin(ownerOf(repo), owner))
  const count = unreadable > 0 ? `${repos} of ${repos + unreadable}` : repos
  return [
    {
      heading: `${owner}, ${count} ${repos + unreadable === 1 ? 'repo' : 'repos'}: ${countsOf(own)}`,
    },
    line(`Runs in the last hour: ${runs}. Cost in 24 hours: ${describeSpending(usd)}.`),
  ]
}

function isIdle({ pause, needs, items, unread, problems, budget }: RepoStatus): boolean {
  const count = needs.length + items.length + problems.length + unread + budget.used
  return !pause && count === 0 && budget.usd === null
}

function describeSpending(usd: number | null): string {
  return usd === null ? 'unknown, as no run has reported one' : `${dollars(usd)} reported`
}

/** Those that are not among the needs already. */
function itemsIn(repos: RepoStatus[], state: ItemState): StatusItem[] {
  const all = repos.flatMap(({ items }) => items)
  return all
    .filter(({ standing, needsPerson }) => standing === state && !needsPerson)
    .toSorted((a, b) => (a.since ?? '9').localeCompare(b.since ?? '9'))
}

function countsOf(repos: RepoStatus[]): string {
  const [running, waiting] = [itemsIn(repos, 'running'), itemsIn(repos, 'waiting')]
  const needs = repos.flatMap((one) => one.needs)
  return `${running.length} running, ${waiting.length} waiting, ${needs.length} for a person`
}

function describeRepo(status: RepoStatus, now: number): Document {
  const { repo, hasRecords, pause, budget, unread, problems } = status
  const [running, waiting] = [itemsIn([status], 'running'), itemsIn([status], 'waiting')]
  const spent = describeSpending(budget.usd)
  const shown = [running, waiting].flatMap((some) => some.slice(0, MAX_ROWS))
  return documentOf(
    { heading: `${repo}${pause ? ' is paused' : ''}: ${countsOf([status])}` },
    pause && pauseLine(pause),
    line(`Budget: ${budget.used} of ${budget.limit} runs in the last hour.`),
    line(
      `Cost in 24 hours: ${spent}${budget.usdLimit === undefined ? '' : `, of ${dollars(budget.usdLimit)}`}.`,
    ),
    !hasRecords &&
      line({ advice: 'The router has recorded nothing here. Run `loop-router doctor`.' }),
    unread > 0 && line(`Not read, as the rate limit is near: ${unread}.`),
    problems.slice(0, MAX_ROWS).map(({ message, next }) => line(message, { advice: next })),
    shown.length > 0 && { entries: shown.map((item) => itemEntry(item, now)) },
    shown.length < running.length + waiting.length && line({ advice: '`--json` lists them all.' }),
  )
}

function itemEntry(item: StatusItem, now: number): ListEntry {
  const { standing, subject, title, since, next, runUrl, url, cost, costs = [] } = item
  const isRunning = standing === 'running'
  const time = since === undefined ? '' : ` for ${describeDuration(now - Date.parse(since))}`
  const why: Inline[] = isRunning ? [] : [plainWords(item.message)]
  if (!isRunning && asksForAct(item)) why.push({ advice: plainWords(next) })
  if (cost) why.push(`Total cost: ${describeCost(costs)}.`)
  return {
    head: `${subject} ${isRunning ? 'has run' : 'has waited'}${time}`,
    lines: [[title ?? ''], why, [linkTo(isRunning ? (runUrl ?? url) : url)]],
  }
}

import { cut } from '../../core/text.ts'
import { documentOf, line, type Block, type Document, type Inline } from '../../report/document.ts'
import { describeFailure } from '../describe.ts'
import { describeNeeds } from '../needs/describe.ts'

import { NO_AGENT, UNKNOWN } from './build.ts'
import { isBusy, type Figures, type Group, type Report, type ReportedRequest } from './schema.ts'
import {
  FIGURES,
  NO_FIGURE,
  periodText,
  RESULT_TEXT,
  timesText,
  usdText,
  type FigureWording,
} from './wording.ts'

const MAX_NEEDS = 10
const MAX_REASONS = 5
const MAX_TITLE = 80
const NO_MODEL = "No run's model is known. A loop's `model` setting names it."

/** A group's figures take three tables, so that each fits 80 columns. */
const TABLES: (keyof typeof FIGURES)[][] = [
  ['requests', 'merged', 'rejected', 'mergedShare', 'unrevisedShare'],
  ['usd', 'usdPerMerged', 'usdNeverMerged', 'runsOfUnknownCost'],
  ['touchesPerMerged', 'medianToPull', 'slowestToPull', 'medianToMerge', 'slowestToMerge'],
]

export function describeReport(report: Report): Document {
  const { period, totals, previous, byRepo, unreadable, notes } = report
  const failures = unreadable.flatMap(({ repo, ...error }) => describeFailure({ repo, error }))
  if (byRepo.length === 0) {
    return documentOf(failures, report.needs.length > 0 && describeOldestNeeds(report))
  }
  const periods = previous ? [totals, previous] : [totals]
  const compared = (first: string, rows: string[][]): Block => ({
    header: [first, 'This period', ...(previous ? ['The one before'] : [])],
    rows,
  })
  const reasons = totals.reasons
    .slice(0, MAX_REASONS)
    .map(({ reason, text }) => [text, ...periods.map((of) => timesText(of, reason))])
  return documentOf(
    failures,
    describeOldestNeeds(report),
    { heading: `${scopeText(report)}, ${periodText(period)}` },
    isBusy(report)
      ? compared(
          'Figure',
          Object.values(FIGURES).map(({ name, text }) => [name, ...periods.map(text)]),
        )
      : line('No request is open, and none ended in this period.'),
    reasons.length > 0 && compared('Why a person was needed', reasons),
    describeGroups('Repo', byRepo),
    describeGroups('Loop', report.byLoop),
    describeGroups('Model', report.byModel),
    notes.length > 0 && [{ heading: 'Notes' }, ...notes.map((note) => line(note))],
  )
}

/** A long list would bury the figures. */
function describeOldestNeeds({ needs, period, unreadable }: Report): Document {
  const unseen = unreadable.map(({ repo }) => repo)
  const more = needs.length - MAX_NEEDS
  return documentOf(
    describeNeeds(needs, Date.parse(period.to), unseen).map((block) =>
      'entries' in block ? { entries: block.entries.slice(0, MAX_NEEDS) } : block,
    ),
    more > 0 && [
      { heading: `And ${more} more` },
      line({ advice: 'The page and `loop-router status` list them all.' }),
    ],
  )
}

/** The totals say whose they are, so that a repo that is missing from them cannot hide. */
function scopeText({ byRepo, unreadable }: Report): string {
  const [first] = byRepo
  const scope = first && byRepo.length === 1 ? first.name : `${byRepo.length} repos`
  return unreadable.length > 0 ? `${scope} (${unreadable.length} more not read)` : scope
}

function describeGroups(kind: string, groups: Group[]): Document {
  const busy = groups.filter(isBusy)
  const heading = { heading: `By ${kind.toLowerCase()}` }
  const [first, second] = busy
  if (!first || (!second && first.name === NO_AGENT) || (kind === 'Repo' && groups.length === 1)) {
    return []
  }
  if (!second) {
    return [
      heading,
      line(first.name === UNKNOWN ? { advice: NO_MODEL } : `There was only ${first.name}.`),
    ]
  }
  const table = (columns: FigureWording[]): Block => {
    const row = (name: string, of: Figures) => [name, ...columns.map(({ text }) => text(of))]
    return {
      header: [kind, ...columns.map(({ short }) => short)],
      rows: busy.flatMap(({ name, totals, previous }) => [
        row(name, totals),
        ...(previous ? [row('  (before)', previous)] : []),
      ]),
      hasFigures: true,
    }
  }
  const all = busy.flatMap(({ totals, previous }) => (previous ? [totals, previous] : totals))
  const hasFigure = ({ text }: FigureWording) => all.some((of) => text(of) !== NO_FIGURE)
  const tables = TABLES.map((keys) => keys.map((key) => FIGURES[key]))
  return [heading, ...tables.filter((columns) => columns.some(hasFigure)).map(table)]
}

/** Too long for a terminal, so only a job's summary has it. */
export function describeRequests({ requests }: Report): Document {
  if (requests.length === 0) return []
  const header = ['Request', 'Title', 'Loop', 'Result', 'Pull request', 'Cost']
  return [{ heading: 'Requests' }, { header, rows: requests.map(requestRow) }]
}

function requestRow(request: ReportedRequest): Inline[] {
  const { repo, subject, title, url, loop, result, pull, usd, runsOfUnknownCost } = request
  const name = subject.startsWith('#') ? repo + subject : subject
  return [
    url === null ? name : { text: name, url },
    title !== null && title.length > MAX_TITLE ? `${cut(title, MAX_TITLE)}…` : (title ?? ''),
    loop,
    RESULT_TEXT[result],
    pull ? { text: `#${pull.number}`, url: pull.url } : NO_FIGURE,
    usd !== null && runsOfUnknownCost > 0 ? `at least ${usdText(usd)}` : usdText(usd),
  ]
}

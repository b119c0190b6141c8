import { dollars } from '../../core/cost.ts'
import type { Ask } from '../../core/reasons.ts'
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../core/time.ts'
import type { Figures, Report, ReportedRequest } from './schema.ts'

/** In place of a share or an average of nothing. */
export const NO_FIGURE = '–'

export function countText(count: number): string {
  return count.toLocaleString('en')
}

/** How often a person was needed for this reason. */
export function timesText({ reasons }: Figures, reason: string): string {
  return countText(reasons.find((one) => one.reason === reason)?.times ?? 0)
}

/** Only all is 100%, and only none is 0%. */
export function shareText(share: number | null): string {
  if (share === null) return NO_FIGURE
  const percent = Math.round(share * 100)
  return `${share > 0 && share < 1 ? Math.min(99, Math.max(1, percent)) : percent}%`
}

export function usdText(usd: number | null): string {
  return usd === null ? 'unknown' : dollars(usd).replaceAll(/\B(?=(\d{3})+\.)/g, ',')
}

export function durationText(seconds: number | undefined): string {
  if (seconds === undefined) return NO_FIGURE
  const ms = seconds * SECOND_MS
  if (ms < MINUTE_MS) return `${Math.round(seconds)} s`
  if (ms < HOUR_MS) return `${Math.round(ms / MINUTE_MS)} min`
  return ms < 2 * DAY_MS ? `${tenths(ms / HOUR_MS)} h` : `${tenths(ms / DAY_MS)} days`
}

function tenths(value: number): string {
  return String(Math.round(value * 10) / 10)
}

export function minuteText(iso: string): string {
  return iso.slice(0, 16).replace('T', ' ')
}

export function periodText({ from, to }: Report['period']): string {
  return `${minuteText(from)} to ${minuteText(to)} UTC`
}

export const RESULT_TEXT: Record<ReportedRequest['result'], string> = {
  merged: 'Merged',
  rejected: 'Rejected',
  'handed-over': 'Handed over',
  withdrawn: 'Withdrawn',
  done: 'Done',
  open: 'Still open',
}

export const REASON_TEXT: Record<Ask | 'other', string> = {
  question: 'The agent had a question',
  plan: 'A plan needed approval',
  cost: 'A request reached its cost limit',
  review: 'Work was ready for review',
  conflict: 'A conflict was left',
  'red-ci': 'CI stayed red',
  'no-ci': 'CI did not report',
  refusal: 'The router refused a request',
  blocker: 'A run was blocked or gave up',
  stalled: 'A run went silent',
  setup: "The repo's setup was wrong",
  other: 'Something else',
}

export interface FigureWording {
  name: string
  /** For the head of a narrow column. */
  short: string
  text: (figures: Figures) => string
}

function worded(name: string, short: string, text: FigureWording['text']): FigureWording {
  return { name, short, text }
}

/** Every figure, in the order in which it is shown. */
export const FIGURES = {
  requests: worded('Requests', 'Requests', (of) => countText(of.requests)),
  merged: worded(RESULT_TEXT.merged, 'Merged', (of) => countText(of.merged)),
  rejected: worded(RESULT_TEXT.rejected, 'Rejected', (of) => countText(of.rejected)),
  handedOver: worded(RESULT_TEXT['handed-over'], 'Handed over', (of) => countText(of.handedOver)),
  withdrawn: worded(RESULT_TEXT.withdrawn, 'Withdrawn', (of) => countText(of.withdrawn)),
  done: worded('Other work done', 'Done', (of) => countText(of.done)),
  open: worded(RESULT_TEXT.open, 'Open', (of) => countText(of.open)),
  mergedShare: worded('Share of pull requests that merged', 'Share merged', (of) =>
    shareText(of.mergedShare),
  ),
  unrevisedShare: worded('Share of those with no revision', 'No revision', (of) =>
    shareText(of.unrevisedShare),
  ),
  touchesPerMerged: worded('Touches for each merged', 'Touches', (of) =>
    of.touchesPerMerged === null ? NO_FIGURE : tenths(of.touchesPerMerged),
  ),
  medianToPull: worded('Label to pull request, median', 'To pull request', (of) =>
    durationText(of.timeToPull?.medianSeconds),
  ),
  slowestToPull: worded('Label to pull request, slowest tenth', 'Slowest tenth', (of) =>
    durationText(of.timeToPull?.p90Seconds),
  ),
  medianToMerge: worded('Label to merge, median', 'To merge', (of) =>
    durationText(of.timeToMerge?.medianSeconds),
  ),
  slowestToMerge: worded('Label to merge, slowest tenth', 'Slowest tenth', (of) =>
    durationText(of.timeToMerge?.p90Seconds),
  ),
  usd: worded('Cost in all', 'Cost', (of) => usdText(of.usd)),
  usdPerMerged: worded('Cost for each merged', 'Each merged', (of) =>
    of.merged === 0 ? NO_FIGURE : usdText(of.usdPerMerged),
  ),
  usdNeverMerged: worded('Cost of work that never merged', 'Never merged', (of) =>
    usdText(of.usdNeverMerged),
  ),
  runs: worded('Runs', 'Runs', (of) => countText(of.runs)),
  runsOfUnknownCost: worded('Runs of unknown cost', 'Cost unknown', (of) =>
    countText(of.runsOfUnknownCost),
  ),
}

/** All the requests, and then those of each result. */
export const COUNTS = [
  FIGURES.requests,
  FIGURES.merged,
  FIGURES.rejected,
  FIGURES.handedOver,
  FIGURES.withdrawn,
  FIGURES.done,
  FIGURES.open,
]

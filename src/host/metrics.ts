import type { Outcome } from '../core/reasons.ts'
import { SECOND_MS } from '../core/time.ts'
import type { InstallationStatus } from './rounds.ts'

// Prometheus' own client needs Node's modules, which a Cloudflare Worker lacks. Every label's value is
// a word from this file or a number, so none needs escaping and no delivery can add one.

export const METRICS_TYPE = 'text/plain; version=0.0.4; charset=utf-8'

/** Each begins at 0, so that a rate shows its first increase. */
export function newCounts() {
  return {
    deliveries: {
      queued: 0,
      ignored: 0,
      'not-served': 0,
      'bad-body': 0,
      'bad-signature': 0,
      'too-large': 0,
      busy: 0,
      'queue-full': 0,
    },
    decisions: {
      ignored: 0,
      skipped: 0,
      waiting: 0,
      refused: 0,
      fired: 0,
      done: 0,
      failed: 0,
      unknown: 0,
    } satisfies Record<Outcome, number>,
    passes: 0,
  }
}

export type Counts = ReturnType<typeof newCounts>
export type DeliveryResult = keyof Counts['deliveries']

/** What only a host that is one process knows. */
export interface ProcessStatus extends Counts {
  /** The events that wait, and the tasks in hand. */
  queue: { waiting: number; running: number }
}

type Sample = [labels: Record<string, string | number>, value: number | undefined]

export function processMetrics({ deliveries, decisions, passes, queue }: ProcessStatus): string {
  return [
    metric('deliveries_total', 'Requests to the webhook.', samplesBy('result', deliveries)),
    metric('decisions_total', 'Decisions of events and passes.', samplesBy('outcome', decisions)),
    metric('passes_total', 'Passes that were completed.', [[{}, passes]]),
    metric('queue_depth', 'Events that wait, and tasks in hand.', samplesBy('state', queue)),
  ].join('')
}

export function installationMetrics(all: InstallationStatus[], now: number): string {
  // Anyone can install a public App, but only the operator's file gives an installation repos.
  const served = all.filter(({ repos }) => repos > 0)
  const each = (valueOf: (one: InstallationStatus) => number | undefined, labels = {}) =>
    served.map((one): Sample => [{ installation: one.installation, ...labels }, valueOf(one)])
  const ageOf = ({ oldestPassAt: at }: InstallationStatus) =>
    at === undefined ? undefined : Math.max(0, now - at) / SECOND_MS
  const left = (['rest', 'graphql'] as const).flatMap((api) =>
    each(({ requestsLeft }) => requestsLeft[api], { api }),
  )
  const [repos, due] = [each((one) => one.repos), each((one) => one.due)]
  const short = each(({ shortage }) => Number(shortage !== undefined))
  return [
    metric('repos', 'Repos that are served.', repos),
    metric('repos_due', 'Repos that wait for a pass.', due),
    metric('requests_left', "What is left of this hour's requests to GitHub.", left),
    metric('requests_short', '1 while passes wait for the next hour.', short),
    metric('oldest_pass_age_seconds', 'Since each repo had a pass or needed none.', each(ageOf)),
  ].join('')
}

function samplesBy(label: string, values: Record<string, number>): Sample[] {
  return Object.entries(values).map(([key, value]) => [{ [label]: key }, value])
}

function metric(suffix: string, help: string, samples: Sample[]): string {
  const name = `loop_router_${suffix}`
  const type = suffix.endsWith('_total') ? 'counter' : 'gauge'
  const lines = samples.flatMap(([labels, value]) => {
    const pairs = Object.entries(labels).map(([key, text]) => `${key}="${text}"`)
    return value === undefined
      ? []
      : `${name}${pairs.length > 0 ? `{${pairs.join()}}` : ''} ${value}\n`
  })
  return `# HELP ${name} ${help}\n# TYPE ${name} ${type}\n${lines.join('')}`
}

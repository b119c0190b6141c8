import * as z from 'zod'
import { costSchema } from '../../core/cost.ts'
import { requestRow } from '../../journal/outcomes.ts'
import { NEED_KINDS, type Need } from '../needs/need.ts'

// This is published as schemas/report.schema.json. A change may add a field, and nothing else.

const count = (meaning: string) => z.int().min(0).describe(meaning)
const figure = (meaning: string) => z.number().min(0).nullable().describe(meaning)
const time = z.iso.datetime()
const period = z.object({ from: time, to: time })

const durations = z
  .object({
    medianSeconds: z.number().describe('The median. Nights and weekends count.'),
    p90Seconds: z.number().describe('The slowest tenth took this long or longer.'),
  })
  .nullable()

export const figures = z
  .object({
    requests: count('The sum of the next six.'),
    merged: count('Its pull request merged.'),
    rejected: count('Its pull request was closed unmerged.'),
    handedOver: count('It was left to a person.'),
    withdrawn: count('It was cancelled, or its label or subject went away.'),
    done: count('It finished with no pull request to follow, as a release does.'),
    open: count('It has not ended. Always 0 in an earlier period.'),
    mergedShare: figure('Merged, over merged and rejected. From 0 to 1.'),
    unrevisedShare: figure('Of the merged, the share that no later run changed. From 0 to 1.'),
    touchesPerMerged: figure('The labels, answers and reviews that a merged one took, on average.'),
    timeToPull: durations.describe('From the label to the pull request.'),
    timeToMerge: durations.describe('From the label to the merge.'),
    runs: count("The agent's runs in the period, open requests' too."),
    runsOfUnknownCost: count('Those that reported no cost. They are in no sum of dollars.'),
    usd: figure('What those runs cost. Null if there were runs and none reported its cost.'),
    usdPerMerged: figure('`usd` over `merged`.'),
    usdNeverMerged: figure('The part of `usd` for what was rejected, handed over or withdrawn.'),
    reasons: z
      .array(
        z.object({
          reason: z.string().describe('A `kind` of need, or `other`.'),
          text: z.string().describe('The same in words.'),
          times: z.int().describe('How often.'),
        }),
      )
      .describe('Why a person was needed, commonest first.'),
  })
  .meta({ id: 'figures', description: 'Null is no figure: it is unknown, or a share of nothing.' })

const compared = {
  totals: figures,
  previous: figures.nullable().describe('The period before. Null unless all of it is kept.'),
}

const group = z.object({ name: z.string(), ...compared }).meta({ id: 'group' })

const request = z.object({
  repo: z.string(),
  subject: z.string().describe('Such as `#12` or `ENG-4`.'),
  title: z.string().nullable(),
  url: z.string().nullable(),
  loop: z.string(),
  model: z.string().nullable(),
  result: requestRow.shape.result,
  askedAt: time,
  endedAt: time.nullable(),
  pull: z.object({ repo: z.string(), number: z.int(), url: z.string() }).nullable(),
  runs: count('All its runs, in whichever period.'),
  runsOfUnknownCost: count('Those that reported no cost.'),
  usd: figure('What they cost. Null if there were runs and none reported its cost.'),
  revisions: count('The runs that changed its pull request.'),
  touches: count('What people did for it.'),
})

const need: z.ZodType<Need> = z.object({
  repo: z.string(),
  subject: z.string(),
  title: z.string().optional(),
  url: z.string().optional().describe('Where the person has to act.'),
  since: time.describe('When it began to wait for a person.'),
  kind: z.enum(NEED_KINDS),
  message: z.string().describe('What has happened.'),
  next: z.string().describe('The one thing to do.'),
  loop: z.string(),
  reason: z.string().describe('The reason code.'),
  costs: z.array(costSchema.nullable()).optional().describe('Of each run so far. Null is unknown.'),
})

export const reportSchema = z
  .object({
    period: period.describe('It ends when the report was made.'),
    previousPeriod: period.describe('As long, and just before.'),
    ...compared,
    byRepo: z.array(group).describe('Every repo that was read.'),
    byLoop: z.array(group),
    byModel: z
      .array(group)
      .describe(
        "By the loop's `model` setting. A request goes to its first run's, and each run's cost to its own. `unknown` has the runs with none, and `no agent` the requests with no paid run that is over.",
      ),
    weeks: z
      .array(period.extend({ totals: figures }))
      .describe('Seven days each, oldest first. The last ends with the period.'),
    needs: z.array(need).describe('What needs a person now, oldest first.'),
    requests: z
      .array(request)
      .describe(
        "The period's requests, newest first: at most 100 of each repo. A rework or a merge of an agent's pull request is part of the request that opened it. A merge or a rejection in the same repo counts at once, and any other end once the router has heard of it.",
      ),
    unreadable: z
      .array(z.object({ repo: z.string(), message: z.string(), next: z.string() }))
      .describe('The repos that could not be read. They are in no figure.'),
    notes: z.array(z.string()).describe('What the figures and lists leave out, in sentences.'),
  })
  .describe('What `loop-router report --json` prints.')

export type Report = z.infer<typeof reportSchema>
export type Figures = z.infer<typeof figures>
export type Group = z.infer<typeof group>
export type ReportedRequest = z.infer<typeof request>

export function hasWork(figures: Figures | null): boolean {
  return figures !== null && figures.requests + figures.runs > 0
}

/** Whether it has work in this period or in the one before. */
export function isBusy({ totals, previous }: Pick<Group, 'totals' | 'previous'>): boolean {
  return hasWork(totals) || hasWork(previous)
}

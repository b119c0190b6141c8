import * as z from 'zod'

// These rows are stored in users' repos. A change may add an optional field, and nothing else.
// A row holds no title or text. One that was made from an earlier release's ledger has no model.

const paidRun = z.object({
  at: z.number(),
  endedAt: z.number().optional(),
  usd: z.number().nullable().describe('Null if the run did not report it.'),
  model: z.string().optional(),
  runner: z.string().optional().describe('Its type, unless it is the built-in one.'),
})

export const requestRow = z
  .object({
    key: z.string().describe("Its ledger's key."),
    request: z.string().describe('The id of its first step. With `key`, that names it.'),
    number: z.number().optional().describe('Its issue or pull request. Linear has only a name.'),
    ticket: z.string().optional(),
    loop: z.string(),
    result: z
      .enum(['open', 'merged', 'rejected', 'handed-over', 'withdrawn', 'done'])
      .describe(
        '`merged` and `rejected` tell of the pull request that it opened. `done` is finished work with no such end, such as a release. `handed-over` was refused, failed or was taken over, and only a new label starts it again. `withdrawn` was cancelled, or lost its label, its rule or its open issue. One that awaits an answer or a review is `open`.',
      ),
    askedAt: z.number(),
    endedAt: z.number().optional(),
    pull: z
      .object({ repo: z.string().optional(), number: z.number(), at: z.number() })
      .optional()
      .describe("The pull request that it opened. `repo` is set if that is not the request's own."),
    runs: z.array(paidRun).describe('The paid runs that are over.'),
    revisions: z.number().describe('The steps that ran on its pull request once that was open.'),
    touches: z
      .number()
      .describe(
        'What people did: each label, reply and request for changes, and the verdict. Only what the router has heard of counts, and no label that it applied for someone.',
      ),
    needed: z.array(z.string()).describe('The reason code of each time that it needed a person.'),
  })
  .describe('One request, from its label to its end. Times are in milliseconds since 1970.')

export type RequestRow = z.infer<typeof requestRow>

const told = z
  .object({
    ends: z.array(z.string()).describe("Its ticket's runs, and how they had ended."),
    sequence: z.number().optional().describe('The record after which no more news is awaited.'),
  })
  .describe("What the sweep's digests have told.")

export type Told = z.infer<typeof told>

const storedRow = requestRow.extend({
  sequence: z.number().describe("The number of the ledger's record that it was worked out from."),
  isFollowed: z
    .boolean()
    .optional()
    .describe('GitHub has yet to say how its pull request ended, or whether it has one.'),
  told: told.optional(),
})

export type StoredRow = z.infer<typeof storedRow>

export const weekFile = z
  .array(storedRow)
  .describe('The requests that were made in one week and have ended.')

export const indexFile = z
  .object({
    since: z.number().describe('When the journal began.'),
    weeks: z
      .record(z.string(), z.object({ blob: z.string(), lastEnd: z.number() }))
      .describe("By the date of its Monday, each week's file and when its last request ended."),
    live: z.array(storedRow).describe('The rows that are open or followed, and so in no week.'),
    damaged: z.array(z.string()).describe('The weeks that have lost rows.'),
  })
  .describe('The file `data.json` of the highest record of `outcomes`.')

export const outcomeFile = z.union([indexFile, weekFile]).describe('A file of the outcomes.')

export type OutcomeIndex = z.infer<typeof indexFile>

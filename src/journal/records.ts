import * as z from 'zod'
import { costSchema } from '../core/cost.ts'

// These shapes are stored in users' repos. A change may add an optional field, and nothing else.
// An older release, which may run on the same repo, strips unknown fields when it rewrites a ledger and
// stops at an unknown state. It keeps `notes`, so new data about a request goes there.
// A record may hold digests of an issue's title and body, but never that text. It does hold a run's own
// question or summary, without secrets.

const time = z.iso.datetime()

const runSchema = z
  .object({
    claim: z.string().describe('The random id of the claim that this run was started under.'),
    claimedAt: time,
    leaseUntil: time.describe('When a run that shows no progress is handed to a person.'),
    runner: z.string().describe('The type of its runner.'),
    jobUrl: z.string().optional().describe('The job that took the claim.'),
    url: z.string().optional().describe('The run itself.'),
    workflowRun: z.object({ repo: z.string(), id: z.number() }).optional(),
    remote: z
      .object({ repo: z.string(), id: z.string() })
      .optional()
      .describe("The run's name at a hosted agent's service."),
    keyEnv: z.string().optional().describe("The variable that holds that service's key."),
    isWorker: z.boolean().optional().describe('The worker workflow carries it out.'),
    startedAt: time.optional().describe('When a run of that workflow took the claim.'),
    resumable: z.boolean().optional().describe('It is plain code, and safe to run again.'),
    rejected: z.boolean().optional().describe('The runner said no, so nothing ran.'),
    reported: z.boolean().optional().describe('The run itself said how it ended.'),
    cost: costSchema.optional().describe('What the run says that it cost.'),
    endedAt: time.optional().describe('When the run became known to be over.'),
  })
  .describe('One attempt to start the loop.')

const labelChange = z.object({
  add: z.array(z.string()).optional(),
  remove: z.array(z.string()).optional(),
})

const noticeSchema = z
  .object({
    topic: z.string().optional(),
    labels: labelChange.optional(),
    text: z.string().optional(),
  })
  .describe('Which comment tells of this state, and how the labels change with it.')

const entrySchema = z
  .object({
    request: z
      .string()
      .describe("The id of the `labeled` event, `opened`, or the number of a ticket's attempt."),
    event: z.string().describe("The rule's event."),
    label: z.string().describe("The rule's label."),
    loop: z.string(),
    target: z.string().optional(),
    requestedAt: time,
    actor: z.string(),
    state: z.enum([
      // Reconcile returns to these.
      'waiting', // A gate said "not yet".
      'claimed', // A job is starting it, or is running it itself.
      'fired', // A runner took it.
      'unknown', // A runner may have taken it.
      'failed', // The run failed, and attempts are left.
      // These are settled.
      'done',
      'taken-up', // It was withdrawn, or its run never reported and its subject moved on.
      'refused', // A gate said no.
      'skipped', // It went stale while it waited.
      'handed-over', // A person has been told. Reconcile returns only while a reply can continue it.
    ]),
    at: time.describe('When the request entered this state.'),
    reason: z.string(),
    message: z.string(),
    next: z.string(),
    runs: z.array(runSchema),
    commentDue: z.boolean().optional().describe('A person has yet to be told of this state.'),
    notice: noticeSchema.optional(),
    notes: z.record(z.string(), z.string()).describe('What the loop must remember of the request.'),
  })
  .describe('One request and where it stands.')

const stamp = {
  version: z.literal(1),
  id: z.string().describe('Random, so that no two writers ever make the same object.'),
  at: time,
}

export const ledgerRecord = z
  .object({ ...stamp, kind: z.literal('ledger'), entries: z.array(entrySchema) })
  .describe("All that matters of a subject's requests. Only the highest record is needed.")

export const originRecord = z
  .object({ ...stamp, kind: z.literal('origin'), since: time })
  .describe('When the journal began in this repo.')

export const checkpointRecord = z
  .object({ ...stamp, kind: z.literal('checkpoint'), blob: z.string() })
  .describe(
    "Names the blob that holds the checkpoint, the sweep's memory or the index of outcomes.",
  )

const queued = z.object({ id: z.string(), name: z.string() })

const laneState = z.object({
  queue: z.array(queued).describe('The tickets that wait for their turn, the next one first.'),
  current: queued
    .extend({
      request: z.string().describe("The attempt's entry in the ticket's own records."),
      since: time.describe('When a job last took a step with it.'),
      isHandingOver: z.boolean().optional(),
    })
    .optional()
    .describe('The ticket that has the lane.'),
})

export const laneRecord = laneState
  .extend({ ...stamp, kind: z.literal('lane') })
  .describe("One lane of the sweep's fleet.")

const hostRecord = z
  .object({ ...stamp, kind: z.literal('host') })
  .describe("A host's mark for one day. Only its ref's name is read.")

const pauseRecord = z
  .object({ ...stamp, kind: z.literal('pause') })
  .describe("The emergency stop. Only its ref's name is read.")

export const recordSchema = z.discriminatedUnion('kind', [
  ledgerRecord,
  originRecord,
  checkpointRecord,
  laneRecord,
  hostRecord,
  pauseRecord,
])

export type LaneState = z.infer<typeof laneState>
export type ActiveTicket = NonNullable<LaneState['current']>
export type Run = z.infer<typeof runSchema>
export type Entry = z.infer<typeof entrySchema>
export type EntryState = Entry['state']
type JournalRecord = z.infer<typeof recordSchema>

type Unstamped<Record> = Record extends unknown ? Omit<Record, keyof typeof stamp> : never
export type RecordContent = Unstamped<JournalRecord>

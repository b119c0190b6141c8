import type { Actor } from '../actor.ts'
import type { Subject, SubjectRef } from '../github/subjects.ts'
import type { SubjectEvent } from '../github/timeline.ts'
import type { RunProgress } from '../github/workflows.ts'
import type { Entry } from '../journal/records.ts'
import type { RouteEvent } from '../route/event.ts'
import type { Rule } from '../route/table.ts'

/** A reason to look at one rule on one subject. What it asks for is read afresh. */
export interface Wake extends SubjectRef {
  /** Its `loop` is null when the rule has gone since the request was recorded. */
  rule: Rule
  loop: string
  target?: string
  /** The event behind it, if there is one. */
  delivery?: RouteEvent
  /** A person ran the job again, and should not have to sit out a back-off. */
  isRerun?: boolean
  /** With no event and no record, a request from before this time is not started. */
  notBefore?: number
}

/** One application of a label, or the opening of a subject. */
export interface Request {
  id: string
  actor: Actor
  at: number
}

export interface Facts {
  now: number
  /** The job that this one is a re-run of, and which is therefore over. */
  rerunOf?: string
  /** Undefined when it was deleted or transferred. */
  subject: Subject | undefined
  events: SubjectEvent[]
  entries: Entry[]
  /** How the workflow runs in flight are getting on, by request. */
  progress: Map<string, RunProgress | undefined>
}

/** A request that stands, with what is known of it. */
export interface Case {
  wake: Wake
  subject: Subject
  request: Request
  facts: Facts
  /** What the journal has on this request. */
  known: Entry | undefined
}

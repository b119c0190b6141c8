import { policyOf } from '../config/settings.ts'
import type { RouteEvent } from '../core/event.ts'
import type { Repos } from '../core/github.ts'
import type { Actor } from '../core/names.ts'
import type { Rule } from '../core/rules.ts'
import type { RunProgress } from '../core/runner.ts'
import type { OnBehalf, Snapshot, Subject, SubjectRef, WorkItem, WorkRef } from '../core/subject.ts'
import { failure, type Notes, type Verdict } from '../core/verdict.ts'
import { isInFlight, lastRun } from '../journal/entries.ts'
import { withApprovers } from '../journal/on-behalf.ts'
import type { Entry, Run } from '../journal/records.ts'
import type { Context, RepoContext } from './context.ts'
import { actorGate, type Access } from './gates/approval.ts'
import type { WorkSource } from './source.ts'

/** A reason to look at one step of a subject. */
interface Look {
  loop: string
  target?: string
  /** The event behind it, if there is one. */
  event?: RouteEvent
  /** A person ran the job again, which skips a back-off. */
  isRerun?: boolean
  /** The subject, if the entry point has just read it. */
  early?: Snapshot
  /** With no event and no record, a request from before this time is not started. */
  notBefore?: number
  /** If it is from this time on, no pass has seen it, so its subject is told. */
  unseenSince?: number
  /** A list has just shown the subject, so a reply that it is gone is not believed. */
  isListed?: boolean
}

/** For the request that one rule makes on an issue or a pull request. */
export interface Trigger extends SubjectRef, Look {
  /** Its `loop` is null when the rule has been removed since the request was recorded. */
  rule: Rule
  /** The target that an earlier job named for this request, in place of the repo facts'. */
  namedTarget?: string
  /** The configuration is broken, so the request is only recorded, to wait for this. */
  heldBy?: Verdict
  followUp?: undefined
}

/** For a step that a run has left behind, by its id. A ticket's has no rule. */
export type FollowUpTrigger = WorkRef & Look & { followUp: string; rule?: Rule }

/** One application of a label, or the opening of a subject. */
export interface Request {
  id: string
  actor: Actor
  at: number
  onBehalf?: OnBehalf
}

/** What is known of a subject. It holds no client, so code that takes it cannot read or write. */
export interface WorkFacts extends Snapshot<WorkItem>, Pick<RepoContext, 'config' | 'loops'> {
  now: number
  /** The job that this one is a re-run of, and which is therefore over. */
  rerunOf?: string
  entries: Entry[]
  /** How the runs that can be polled are getting on, by request. */
  progress: Map<string, RunProgress | undefined>
}

/** The same for an issue or a pull request. */
export interface Facts extends WorkFacts {
  subject: Subject | undefined
}

/** What a gate decides on: a step that is still asked for, and the facts of its subject. */
export interface StepFacts extends WorkFacts {
  source: WorkSource
  trigger: Look
  subject: WorkItem
  request: Request
  /** The step, as it would be recorded. */
  entry: Entry
  /** What the journal has on it. */
  known: Entry | undefined
  /** Another job is posting the comment that says what is wrong with the setup. */
  isBeingTold?: boolean
  /** Its notes, with those that earlier gates have added. */
  notes: Notes
}

/** The same for a rule's request. */
export interface GateContext extends StepFacts {
  trigger: Trigger
  subject: Subject
}

export async function readFacts(
  context: Context,
  source: WorkSource,
  known: Pick<Look, 'isRerun'> & { entries: Entry[]; event?: string; early?: Snapshot<WorkItem> },
): Promise<WorkFacts> {
  const { config, loops, clock, jobUrl } = context
  const { entries, event, early, isRerun } = known
  // A failed workflow run is polled too, since someone may have run it again by hand.
  const polls = entries
    .filter((entry) => isInFlight(entry) || entry.state === 'failed')
    .map(async (entry) => {
      const run = lastRun(entry)
      return [entry.request, run && (await readProgress(context, run))] as const
    })
  const [snapshot, ...progress] = await Promise.all([early ?? source.read(event), ...polls])
  const rerunOf = isRerun ? jobUrl : undefined
  const now = clock.now()
  const events = withApprovers(snapshot.events, entries)
  return { ...snapshot, events, config, loops, now, rerunOf, entries, progress: new Map(progress) }
}

/** A service that does not answer is a fact like any other, and must not stop the look at the subject. */
export function readProgress({ poll, clock, warn }: Context, run: Run) {
  return poll(run).catch((error: unknown): RunProgress => {
    const result = failure(error)
    if (result.reason === 'rate-limited') throw error
    warn(`A ${run.runner} run counts as live, since it cannot be asked. ${result.message}`)
    return { state: 'unreachable', updatedAt: clock.now(), result }
  })
}

export async function readAccess(
  github: Repos,
  { repo, target }: Pick<Trigger, 'repo' | 'target'>,
  actor: Actor,
): Promise<Access> {
  if (actor.isBot) return { actor, roles: [] }
  const repos = target === undefined ? [repo] : [repo, target]
  const roles = await Promise.all(
    repos.map(async (name) => ({ repo: name, role: await github.readRole(name, actor.login) })),
  )
  return { actor, roles }
}

/** The logins of those among these people who may start the trigger's loop. */
export async function readAllowed(
  { github, config }: RepoContext,
  trigger: Pick<Trigger, 'repo' | 'target' | 'loop'>,
  actors: Actor[],
): Promise<Set<string>> {
  const distinct = new Map(actors.map((actor) => [actor.login, actor])).values()
  const all = await Promise.all(Array.from(distinct, (actor) => readAccess(github, trigger, actor)))
  const policy = policyOf(config, trigger.loop)
  return new Set(all.filter((one) => !actorGate(one, policy).stop).map(({ actor }) => actor.login))
}

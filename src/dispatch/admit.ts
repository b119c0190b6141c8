import { isoTime } from '../clock.ts'
import type { Subject } from '../github/subjects.ts'
import { applicationOf, readBodyEdits } from '../github/timeline.ts'
import { readBudget } from '../journal/budget.ts'
import type { Entry } from '../journal/records.ts'
import { landedGate } from '../loops/port/hand-over.ts'
import { versionGate, versionIn } from '../loops/release/version.ts'
import { LOOPS } from '../route/vocabulary.ts'
import { instructionsFor } from './brief.ts'
import type { Check, Verdict } from './decision.ts'
import { actorGate, editGate, editsAfter, isAllowed } from './gates/approval.ts'
import { breakerGate, budgetGate, pauseGate } from './gates/brakes.ts'
import { historyGate } from './gates/history.ts'
import { livenessGate } from './gates/liveness.ts'
import type { Start } from './launch.ts'
import { limitsOf, policyOf, type Pipeline } from './pipeline.ts'
import { readAccess } from './read-facts.ts'
import type { Facts, Request, Wake } from './request.ts'

/** A request that stands, with what is known of it. */
export interface Case {
  wake: Wake
  subject: Subject
  request: Request
  facts: Facts
  /** What the journal has on this request. */
  known: Entry | undefined
}

export type Admission = { checks: Check[] } & (
  { stop: Verdict } | { start: Omit<Start, 'entry' | 'isUnchanged'>; notes: Entry['notes'] }
)

/** Puts a request through the gates, and reads nothing for those behind the first that stops it. */
export async function admit(pipeline: Pipeline, situation: Case): Promise<Admission> {
  const { wake, subject, request, facts } = situation
  const checks: Check[] = []
  for await (const check of gates(pipeline, situation)) {
    checks.push(check)
    if (check.stop) return { checks, stop: check.stop }
  }

  const budget = await readBudget(pipeline.journal, limitsOf(pipeline.config).fires_per_hour)
  const room = budgetGate(budget, facts.now)
  checks.push(room)
  if (room.stop) return { checks, stop: room.stop }

  const { repo, number, target, loop } = wake
  const ports = loop === LOOPS.merge ? await portRequestOn(pipeline, situation) : undefined
  const pointers = {
    approved_by: request.actor.login,
    approved_at: isoTime(request.at),
    version: loop === LOOPS.release ? versionIn(subject.title) : undefined,
  }
  const instructions = instructionsFor({ ...wake, kind: subject.kind, ports: ports !== undefined })
  const order = { loop, repo, number, target, pointers, instructions }
  return { checks, start: { order, budget }, notes: ports === undefined ? {} : { ports } }
}

/** Refusals come before waits, so that nobody waits for a no. */
async function* gates(pipeline: Pipeline, situation: Case): AsyncGenerator<Check> {
  const { config } = pipeline
  const { wake, subject, request, facts, known } = situation
  const { loop } = wake
  const { entries, now } = facts
  const policy = policyOf(config, loop)

  yield historyGate(wake, { request, entry: known, now })
  yield actorGate(await readAccess(pipeline, wake, request.actor), policy)
  if (subject.kind === 'issue') yield await checkEdits(pipeline, situation)
  if (loop === LOOPS.release) yield versionGate(subject.title)
  if (loop === LOOPS.port && subject.kind === 'pull') yield landedGate(subject, request, entries)
  yield breakerGate(entries, { loop, limit: limitsOf(config).fires_per_subject, now })
  yield livenessGate(facts, { label: config.labels.in_progress, leaseMs: policy.leaseMs })
  yield pauseGate(pipeline.paused)
  yield pipeline.runnerFor(loop).check()
}

async function checkEdits(pipeline: Pipeline, { wake, subject, request, facts }: Case) {
  const edits = editsAfter(request, facts.events, await readBodyEdits(pipeline.github, subject))
  const policy = policyOf(pipeline.config, wake.loop)
  const allowed = new Set<string>()
  for (const [login, actor] of new Map(edits.map((edit) => [edit.actor.login, edit.actor]))) {
    const isApprover = login === request.actor.login
    if (isApprover || isAllowed(await readAccess(pipeline, wake, actor), policy)) allowed.add(login)
  }
  // A release's title is its order, so nobody may change that.
  const isFixed = (part: string) => part === 'title' && wake.loop === LOOPS.release
  return editGate(edits, ({ actor, part }) => allowed.has(actor.login) && !isFixed(part))
}

/** The id of a port request on this pull request that the port loop would accept. */
async function portRequestOn(pipeline: Pipeline, { wake, facts }: Case) {
  const port = { ...wake, loop: LOOPS.port }
  for (const { event, label, loop } of pipeline.config.table.values()) {
    const isPortRule = loop === LOOPS.port && event === 'pull_request.labeled'
    const applied = isPortRule && applicationOf(facts.events, label)
    if (!applied) continue
    const access = await readAccess(pipeline, port, applied.actor)
    if (isAllowed(access, policyOf(pipeline.config, port.loop))) return String(applied.id)
  }
  return undefined
}

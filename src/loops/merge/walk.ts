import { LOOPS } from '../../config/loops.ts'
import { resolveTarget } from '../../config/route.ts'
import { labelRules } from '../../config/table.ts'
import type { Delivery } from '../../core/delivery.ts'
import type { Pull } from '../../core/github.ts'
import { OWN_BRANCH_PREFIX } from '../../core/names.ts'
import { hasLabel } from '../../core/subject.ts'
import { MINUTE_MS } from '../../core/time.ts'
import { failure, type Decision, type Handled, type WakeUp } from '../../core/verdict.ts'
import { builtinOf, type Context } from '../../engine/context.ts'
import { dispatch } from '../../engine/dispatch.ts'
import type { Trigger } from '../../engine/facts.ts'
import { makeRoom } from '../../engine/pace.ts'
import { knownPause } from '../../engine/pause.ts'
import type { PassSoFar } from '../../engine/queue.ts'
import { readCutoff } from '../../engine/reconcile/find-candidates.ts'
import { wake, wakeWaiters } from '../../engine/wake.ts'
import type { Entry } from '../../journal/records.ts'
import { portedNumber } from '../port/hand-over.ts'
import { standingOf } from './notes.ts'
import { issueKey, resolvedIssues } from './post-merge.ts'
import { findFirst, looksReady, readEntry, readQueue, type Queued } from './queue.ts'
import { pauseEndOf } from './updates.ts'

export const MAX_MERGES = 10

/** What GitHub has only just begun to work on holds up its base. The next pass steps past it. */
const BRIEF_HOLD_MS = 2 * MINUTE_MS

export function isAtMergeLimit({ state }: Delivery): boolean {
  return state.results.filter((reason) => reason === 'merged').length >= MAX_MERGES
}

/** One job's way through the queues. It dispatches only the pull requests that can move. */
class Walk {
  readonly decisions: Decision[] = []
  readonly left: number[] = []
  readonly #context: Context
  /** How this job's last look at each pull request ended. */
  readonly #seen = new Map<number | undefined, Decision>()
  #cutoff: Promise<number> | undefined
  /** Whether a pull request has landed, stood aside or given up its turn since the queue was read. */
  #hasMoved = false
  #isSpent = false

  constructor(context: Context, earlier: Decision[] = []) {
    this.#context = context
    for (const decision of earlier) this.#seen.set(decision.number, decision)
  }

  /** Another job may have yielded to one that we then moved, so the queue is read again after that. */
  async run(isOwn: (pull: Queued) => boolean = () => false): Promise<void> {
    do {
      this.#hasMoved = false
      const queue = await readQueue(this.#context)
      const heldBases = new Set<string>()
      for (const pull of queue) {
        if (isOwn(pull) && !this.#seen.has(pull.number)) {
          await this.look(pull)
        } else if (!heldBases.has(pull.base) && this.#isWorthARead(pull)) {
          const entry = await readEntry(this.#context, pull)
          const isHeld = this.#wantsTurn(entry) && (await this.#mustWait(pull, queue))
          if (isHeld) heldBases.add(pull.base)
          else if (await this.#canMove(pull, entry)) await this.look(pull)
        }
        if (await this.#holdsBase(pull)) heldBases.add(pull.base)
      }
    } while (this.#hasMoved)
  }

  async look(pull: { number: number; labels: string[] }): Promise<void> {
    const context = this.#context
    for (const trigger of triggersOf(context, LOOPS.merge, pull)) {
      this.#isSpent ||= isAtMergeLimit(context) || (await makeRoom(context)) !== undefined
      if (this.#leaves(pull)) return
      const notBefore = await this.#readCutoff()
      const decision = await dispatch(context, { ...trigger, notBefore, isListed: true })
      const isNews = decision.reason !== this.#seen.get(pull.number)?.reason
      this.#hasMoved ||= isNews && standingOf(decision).awaits !== 'ci'
      this.#seen.set(pull.number, decision)
      this.decisions.push(decision, ...(await dispatchFollowers(context, decision)))
    }
  }

  #isWorthARead(pull: Queued): boolean {
    const seen = this.#seen.get(pull.number)
    const { awaits } = standingOf(seen)
    const isOpen = !seen || awaits === 'turn' || awaits === 'pause'
    return isOpen && looksReady(pull) && !knownPause(this.#context) && !this.#leaves(pull)
  }

  #wantsTurn(entry: Entry | undefined): boolean {
    const { awaits } = standingOf(entry)
    if (!entry || awaits !== 'pause') return awaits === 'turn'
    return this.#context.clock.now() >= pauseEndOf(entry)
  }

  async #holdsBase(pull: Queued): Promise<boolean> {
    if (!standingOf(this.#seen.get(pull.number)).holdsBase) return false
    const entry = await readEntry(this.#context, pull)
    return this.#context.clock.now() < Date.parse(entry?.at ?? '') + BRIEF_HOLD_MS
  }

  async #canMove(pull: Queued, entry: Entry | undefined): Promise<boolean> {
    if (!entry) return pull.labelledAt >= (await this.#readCutoff())
    const { awaits, lacksTests } = standingOf(entry)
    if (awaits === 'stack') return this.#context.state.results.includes('merged')
    if (awaits === 'pause') return this.#wantsTurn(entry)
    // Once a person has been told of missing tests, only their end wakes it.
    return entry.state === 'waiting' && awaits !== 'rules' && !(lacksTests && entry.notice)
  }

  async #mustWait(pull: Queued, queue: Queued[]): Promise<boolean> {
    const context = this.#context
    const first = await findFirst(context, queue, { ...pull, isBehind: true })
    // No job may be coming for a label that has no record, and it may have to be refused.
    if (first && !this.#seen.has(first.number) && !(await readEntry(context, first))) {
      await this.look(first)
    }
    return first !== undefined
  }

  /** Once this job may do no more, it only names what it leaves. */
  #leaves({ number }: { number: number }): boolean {
    if (this.#isSpent && !this.left.includes(number)) this.left.push(number)
    return this.#isSpent
  }

  #readCutoff(): Promise<number> {
    return (this.#cutoff ??= readCutoff(this.#context))
  }
}

/** What has landed goes on to port. If it was a port, its source may now close its issues. */
async function dispatchFollowers(
  context: Context,
  { reason, number }: Decision,
): Promise<Decision[]> {
  if (reason !== 'merged' || number === undefined) return []
  const { github, repo } = context
  const pull = await github.readPull({ repo, number })
  const source = portedNumber(pull.head.ref)
  const triggers = triggersOf(context, LOOPS.port, pull)
  if (source !== undefined) {
    const original = await github.readPull({ repo, number: source })
    if (original.state === 'merged') triggers.push(...triggersOf(context, LOOPS.merge, original))
  }
  const decisions: Decision[] = []
  for (const trigger of triggers) decisions.push(await dispatch(context, trigger))
  return [...decisions, ...(await wakeBlocked(context, pull))]
}

/** Wakes what waited for a merged pull request, or for its issues. GITHUB_TOKEN's merge sends no event. */
async function wakeBlocked(context: Context, { body, head }: Pull): Promise<Decision[]> {
  const isOwn = head.ref.startsWith(OWN_BRANCH_PREFIX)
  const { decisions = [] } = isOwn
    ? await wakeWaiters(context, { on: 'commit', sha: head.sha })
    : {}
  for (const ref of resolvedIssues(body, context.repo)) {
    decisions.push(...(await wake(context, { on: 'subject', name: issueKey(ref) })).decisions)
  }
  return decisions
}

function triggersOf(
  context: Context,
  loop: string,
  pull: { number: number; labels: string[] },
): Trigger[] {
  const { repo, config } = context
  const target = resolveTarget(repo, config.facts, context.target)
  return labelRules(config.table, loop)
    .filter(({ event, label }) => event === 'pull_request.labeled' && hasLabel(pull, label))
    .map((rule) => ({ repo, number: pull.number, rule, loop, target }))
}

/** After a label's own pull request come the others that can move. */
export async function advanceAfterLabel(context: Context, trigger: Trigger): Promise<Handled> {
  const own = await dispatch(context, trigger)
  // A label from someone who may not merge must not use up the API rate limit.
  const isAuthorised = own.checks.some(({ gate, stop }) => gate === 'actor' && !stop)
  if (!builtinOf(context, LOOPS.merge) || !isAuthorised || own.reason === 'paused') return own
  return { ...own, wakeUp: await walkOn(context, [own], () => dispatchFollowers(context, own)) }
}

/** What a pass has merged or set aside may have freed the turn of one that it did not read. */
export async function advanceAfterPass(context: Context, pass: PassSoFar): Promise<Decision[]> {
  const merges = pass.decisions.filter(({ loop }) => loop === LOOPS.merge)
  if (!builtinOf(context, LOOPS.merge) || merges.length === 0 || pass.isCutShort) return []
  const { decisions } = await walkOn(context, merges, async () => {
    const woken: Decision[] = []
    for (const { reason, number } of merges) {
      if (reason !== 'merged' || !number) continue
      const pull = await context.github.readPull({ repo: context.repo, number })
      woken.push(...(await wakeBlocked(context, pull)))
    }
    return woken
  })
  for (const decision of decisions) context.onDecision?.(decision)
  return decisions
}

/** The job has done what it came for, so trouble here is only a warning. */
async function walkOn(context: Context, earlier: Decision[], first?: () => Promise<Decision[]>) {
  const walk = new Walk(context, earlier)
  try {
    walk.decisions.push(...((await first?.()) ?? []))
    await walk.run()
  } catch (error) {
    context.warn(`The other pull requests are left to the next pass: ${failure(error).message}`)
  }
  return { decisions: walk.decisions, left: walk.left }
}

/** CI has finished on a commit, or a pull request at that commit was reviewed. */
export async function advanceOnHead(context: Context, sha: string): Promise<WakeUp> {
  const walk = new Walk(context)
  // An external runner has no queue, and its token need not be able to read CI.
  let hasQueue = builtinOf(context, LOOPS.merge) !== undefined
  try {
    if (hasQueue) await walk.run(({ head }) => head.startsWith(sha))
  } catch (error) {
    context.warn(`The other pull requests are left to the next pass: ${failure(error).message}`)
    hasQueue = walk.decisions.length > 0
  }
  const pulls = hasQueue ? [] : await context.github.listOpenPulls(context.repo)
  for (const pull of pulls) if (pull.head.sha.startsWith(sha)) await walk.look(pull)
  return { decisions: walk.decisions, left: walk.left }
}

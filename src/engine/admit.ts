import { hasLabel, type SubjectState } from '../core/subject.ts'
import { errorMessage } from '../core/text.ts'
import {
  firstStop,
  stop,
  verdict,
  type Check,
  type GateResults,
  type Verdict,
} from '../core/verdict.ts'
import { blockerNotes } from '../journal/entries.ts'
import { orderFor, readBrief } from './brief.ts'
import { alwaysSpends, budgetOf, builtinOf, type Context } from './context.ts'
import type { StepFacts } from './facts.ts'
import { breakerGate, budgetGate, seatGate } from './gates/limits.ts'
import { livenessGate } from './gates/liveness.ts'
import { historyGate } from './gates/request.ts'
import type { Start } from './launch.ts'
import { plainCode, type StepPlan } from './loop.ts'
import { currentPause, pauseGate } from './pause.ts'
import { statusTopic } from './status-comment.ts'

type Admission = GateResults & ({ stop: Verdict } | { start: Omit<Start, 'entry'> })

/**
 * Puts a step that is still asked for through the gates, in three stages. Each stage reads its facts
 * together, so a duplicate costs no read and a refused request costs none of its loop's.
 */
export async function admit(
  context: Context,
  facts: StepFacts,
  planned?: StepPlan,
): Promise<Admission> {
  const { source, subject, entry, request } = facts
  const history = historyGate(facts)
  if (history.stop) return { ...firstStop([history]), stop: history.stop }

  const checks = [history, ...(await readCommonGates(context, facts))]
  let gated = firstStop([...checks, pauseGate(context), await readFullWorker(context, facts)])
  if (gated.stop) return { ...gated, stop: gated.stop }

  const builtin = builtinOf(facts, entry)
  const brief = await readBrief(context, facts)
  const plan = planned ??
    (await builtin?.plan(context, { ...facts, notes: { ...facts.notes, ...gated.notes } })) ?? {
      checks: brief.checks ?? [],
      executor: context.runnerFor(context, entry.loop),
    }
  const { checks: last, ...means } = await readLastGates(context, plan, request.at)
  gated = firstStop([...checks, ...last, brief.lastLine?.check])
  if (gated.stop) return { ...gated, stop: gated.stop }

  const lastLook = plan.lastLook ?? (() => source.readState())
  const start = {
    ...means,
    order: orderFor(facts, brief),
    isUnchanged: async () => isSame(entry.label, subject, await lastLook()),
    onClaim: () => withdrawWaitComment(context, facts),
  }
  return { ...gated, start }
}

const NOTHING_TO_RUN = plainCode(() => Promise.reject(new Error('The loop planned no work.')))

/** The gates that end every step's plan, whatever its cause: its own, its executor's, and room. */
export async function readLastGates(context: Context, plan: StepPlan, askedAt?: number) {
  const { executor = NOTHING_TO_RUN, ifUnstarted } = plan
  const isWorker = executor.kind === 'worker'
  const room = isWorker || !executor.isFree ? await budgetOf(context, askedAt) : undefined
  const budget = executor.isFree ? undefined : room
  const checks = [
    // The budget, which shows a pause, may have been read only now.
    pauseGate(context),
    ...plan.checks,
    executor.check(),
    isWorker ? seatGate(context, askedAt) : undefined,
    budget && budgetGate(budget, context.clock.now()),
  ]
  return { checks, executor, budget, ifUnstarted }
}

/** Gates that refuse come first, so a request that will be refused never waits. */
async function readCommonGates(context: Context, facts: StepFacts) {
  const { source, subject, entry, request, loops } = facts
  const loop = loops.get(entry.loop)
  const builtin = builtinOf(facts, entry)
  const wanted = builtin && loop?.accepts.kind
  const mayFire = !builtin && !context.paused
  const [approval, own = [], pin] = await Promise.all([
    source.checkApproval(facts),
    loop?.admit?.(context, facts),
    wanted && wanted !== subject.kind
      ? wrongSubject(entry.loop, wanted)
      : builtin?.pin?.(context, facts),
    mayFire && budgetOf(context, request.at),
    // A real run sees a pause under its claim at the latest, and a dry run takes no claim.
    context.dryRun && !mayFire && currentPause(context),
  ])
  const waits = (check: Check) => check.stop?.outcome === 'waiting'
  const gates = [...approval, ...own]
  return [
    ...gates.filter((check) => !waits(check)),
    breakerGate(facts, entry.loop),
    pin,
    ...gates.filter(waits),
    livenessGate(facts),
  ]
}

const KINDS = { issue: 'issues', pull: 'pull requests', ticket: 'tickets' }

function wrongSubject(loop: string, kind: keyof typeof KINDS): Check {
  return stop('subject', verdict('wrong-subject', `The built-in ${loop} works on ${KINDS[kind]}.`))
}

/** Labels come in bursts, and one that can only join the queue need not have its work planned. */
async function readFullWorker(context: Context, { trigger, entry, request }: StepFacts) {
  const isForWorker =
    context.worker !== undefined && builtinOf(context, entry) && alwaysSpends(context, entry.loop)
  if (!trigger.event || !isForWorker) return undefined
  await budgetOf(context)
  const check = seatGate(context, request.at)
  return check.stop && check
}

/** A status comment follows the request by itself. Any other would go on saying that it waits. */
async function withdrawWaitComment(context: Context, { source, entry, known }: StepFacts) {
  const isPaused = known?.reason === 'paused'
  const isBlocked = known?.state === 'waiting' && blockerNotes.read(known).blockers
  const topic =
    isPaused || isBlocked || known?.reason === 'too-old' ? known.notice?.topic : undefined
  if (topic === undefined || topic === statusTopic(entry)) return
  await source
    .comment({
      topic,
      markdown: `I'm no longer ${isPaused ? 'paused' : 'waiting'}, and have gone on with this.`,
      editOnly: true,
    })
    .catch((error) => context.warn(`A comment still says that it waits: ${errorMessage(error)}`))
}

/** Whether the gates would see the same subject. Other labels and comments do not matter. */
function isSame(label: string, before: SubjectState, after: SubjectState | undefined): boolean {
  return (
    after?.state === before.state &&
    after.title === before.title &&
    after.body === before.body &&
    hasLabel(after, label) === hasLabel(before, label)
  )
}

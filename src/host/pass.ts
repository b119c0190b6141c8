import type { AppContext } from '../app/connect.ts'
import { sweepAndDeliver } from '../app/digest.ts'
import { sweepNeedsMachine } from '../app/needs-machine.ts'
import { KnownError } from '../core/errors.ts'
import { dispatchRun, WORKER_FILE, WORKER_TASKS } from '../core/later-jobs.ts'
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../core/time.ts'
import { failure, verdict, type Verdict } from '../core/verdict.ts'
import { currentPause } from '../engine/pause.ts'
import { reconcile } from '../engine/reconcile/reconcile.ts'
import { dayOf, setIdleMark, takeMark, type HostMark } from '../journal/host-marks.ts'
import { withoutOldFailures } from '../sweep/report.ts'
import type { Activity } from './scan.ts'
import type { ServedRepo } from './served-repo.ts'
import type { Task, TaskOf } from './task.ts'
import { NEVER } from './turns.ts'
import { noteWaiting } from './waiting.ts'

/** GitHub's times have whole seconds and its lists lag, so a change this fresh may hide another. */
const SETTLING_MS = MINUTE_MS

/** Reconciles, once a day sweeps, and notes when the repo needs its next pass. */
export async function makePass(repo: ServedRepo, task: TaskOf<'pass'>): Promise<Verdict[]> {
  const { memory } = repo
  memory.nextPassAt = 0
  const startedAt = repo.host.clock.now()
  const context = await repo.connect(task)
  if (!task.turn?.isSpotCheck) await markPass(repo, task, context)
  if (repo.isStopping) return []

  const { decisions, left, isIdle } = await reconcile(context)
  // What a pass did not reach may wait for anything.
  memory.waiting = left.length > 0 ? undefined : {}
  memory.heads = undefined
  const news = [
    ...noteWaiting(repo, decisions).filter(({ outcome }) => outcome !== 'skipped'),
    ...(await sweepIfDue(repo, task, context).catch((error: unknown) => [failure(error)])),
  ]
  const isQuiet = (task.turn?.activity?.updatedAt ?? Infinity) < startedAt - SETTLING_MS
  const nextPassAt = isIdle && isQuiet && news.length === 0 ? nextSweepAt(repo) : 0
  try {
    if (nextPassAt === 0) await markPass(repo, task, context)
    await markIdle(context, task.turn?.activity, nextPassAt === NEVER ? startedAt : undefined)
    memory.nextPassAt = nextPassAt
  } catch (error) {
    news.push(failure(error))
  }
  return [...news, verdict('pass-complete', 'The pass is complete.')]
}

async function markPass(repo: ServedRepo, task: TaskOf<'pass'>, context: AppContext) {
  await markToday(repo, context, 'host')
  if (task.isDeaf) await markToday(repo, context, 'host-deaf')
}

/** A host that restarts then knows from a scan alone that the repo needs no pass. */
async function markIdle({ journal }: AppContext, activity?: Activity, idleSince?: number) {
  const mark = activity && idleSince ? { digest: activity.digest, at: idleSince } : undefined
  if (mark?.digest !== activity?.idleMark?.digest) await setIdleMark(journal, mark)
}

/** 0 if today's is still to be made. */
function nextSweepAt({ config, memory, host }: ServedRepo): number {
  if (!config?.overlay.sweep) return NEVER
  const day = memory.marked['host-sweep']
  return day === undefined ? 0 : (day + 1) * DAY_MS + host.settings.sweepHour * HOUR_MS
}

async function markToday(
  { memory: { marked } }: ServedRepo,
  { journal, clock }: AppContext,
  mark: HostMark,
): Promise<void> {
  const day = dayOf(clock.now())
  if (marked[mark] === day) return
  await takeMark(journal, mark, day)
  marked[mark] = day
}

/** Each sweep may start a run, so a restart or a second host must not make another that day. */
async function sweepIfDue(repo: ServedRepo, task: Task, context: AppContext): Promise<Verdict[]> {
  const { journal, clock } = context
  const { sweepHour } = repo.host.settings
  const { marked } = repo.memory
  const day = dayOf(clock.now() - sweepHour * HOUR_MS)
  if (!repo.config?.overlay.sweep || repo.isStopping || marked['host-sweep'] === day) return []
  if (await currentPause(context)) return []
  const giveBack = await takeMark(journal, 'host-sweep', day)
  try {
    const decisions = giveBack ? await sweep(await repo.connect(task)) : []
    marked['host-sweep'] = day
    return decisions
  } catch (error) {
    await giveBack?.()
    throw error
  }
}

async function sweep(context: AppContext): Promise<Verdict[]> {
  const { github, repo, defaultBranch: ref, config } = context
  // The host's context may have no sweep where that runs a program.
  if (config.overlay.sweep && !sweepNeedsMachine(config)) {
    const report = await sweepAndDeliver(context, {})
    return withoutOldFailures(report).filter(
      ({ outcome }) => outcome !== 'waiting' && outcome !== 'skipped',
    )
  }
  const result = await dispatchRun(
    github,
    { repo, workflow: WORKER_FILE, ref },
    { claim: WORKER_TASKS.sweep },
  )
  if (result.outcome === 'fired' || result.outcome === 'unknown') return [result]
  const next = 'Run `loop-router init --host` in the repo, and push what it writes.'
  throw new KnownError(result.reason, `The sweep takes the worker workflow. ${result.message}`, {
    next,
  })
}

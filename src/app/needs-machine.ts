import type { Config } from '../config/config.ts'
import { LOOPS } from '../config/loops.ts'
import { bindLoop, laneOverrides, type LaneOverride } from '../config/settings.ts'
import { isGrantRule } from '../config/sweep-policy.ts'
import { activeRules } from '../config/table.ts'
import { askJobToResume } from '../core/later-jobs.ts'
import { BUILTIN } from '../core/runner.ts'
import { hasLabel } from '../core/subject.ts'
import type { Decision } from '../core/verdict.ts'
import { needsOf, type Context } from '../engine/context.ts'
import { dispatch } from '../engine/dispatch.ts'
import { openWork } from '../engine/source.ts'
import { revisit } from '../engine/wake.ts'
import { isSettled } from '../journal/entries.ts'
import type { Entry } from '../journal/records.ts'
import { startGranted, sweepLoop } from '../sweep/loop.ts'
import { LOOP_DEFINITIONS, runnerDefinition } from './registry.ts'

// What a host cannot do itself, and leaves to a job of the worker workflow.

/** Whether the router itself runs git or a program to start this loop. */
export function needsMachine(config: Config, loop: string, lane?: LaneOverride): boolean {
  const { runner } = bindLoop(config, loop, { lane, hasRoutine: false })
  return runner.type === BUILTIN
    ? needsOf({ config, loops: LOOP_DEFINITIONS }, loop).git === true
    : runnerDefinition(runner).kind === 'process'
}

export function sweepNeedsMachine(config: Config): boolean {
  const { sweep } = config.overlay
  if (!sweep) return false
  const lanes = laneOverrides(config)
  return sweep.judge !== undefined || lanes.some((lane) => needsMachine(config, LOOPS.sweep, lane))
}

/** Such a sweep, as a host has it: it moves no lane, and leaves each grant to a job. */
export const SWEEP_OF_WORKER: typeof sweepLoop = {
  ...sweepLoop,
  onGrant: undefined,
  queue: {
    afterPass: () => Promise.resolve([]),
    async onLabel(context, trigger) {
      const { repo, number, rule, loop, heldBy } = trigger
      if (heldBy || !isGrantRule(context, rule)) return dispatch(context, trigger)
      return { ...(await askJobToResume(context, trigger)), repo, number, rule, loop, checks: [] }
    },
  },
}

/** The job's side. Any other request is the host's, which alone may have its runner's secrets. */
export async function resume(context: Context, number: number): Promise<Decision[]> {
  const { repo, config, github } = context
  const work = await openWork(context, { repo, number })
  const isOwn = (entry: Entry) => !isSettled(entry) && needsMachine(config, entry.loop)
  const decisions = await revisit(context, work, isOwn)

  const grants = activeRules(config.table).filter((rule) => isGrantRule(context, rule))
  const subject =
    grants.length > 0 && sweepNeedsMachine(config) && (await github.readSubject({ repo, number }))
  const rule =
    subject && subject.kind === 'issue' && grants.find(({ label }) => hasLabel(subject, label))
  if (!rule) return decisions
  const granted = await startGranted(context, { repo, number, rule, loop: LOOPS.sweep })
  return [...decisions, granted, ...(granted.wakeUp?.decisions ?? [])]
}

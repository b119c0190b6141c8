import { sameLabel } from '../core/names.ts'
import { BUILTIN } from '../core/runner.ts'
import { MINUTE_MS } from '../core/time.ts'
import type { Config } from './config.ts'
import { RESERVED_RUNNERS } from './loop-checks.ts'
import type { LoopSettings } from './loop-schema.ts'
import { LOOPS } from './loops.ts'
import type { RunnerSettings, RunnerSettingsOf } from './runner-schema.ts'

// The overlay's settings, with their defaults applied.

/** Who may start a loop, and how long its run may show no progress. */
export interface Policy extends Required<Pick<LoopSettings, 'min_role' | 'allow_bots'>> {
  leaseMs: number
}

export function loopSettings({ overlay }: Config, loop: string): LoopSettings {
  const { loops = {}, setup, verify } = overlay
  // A loop may be called `constructor`.
  const own = (Object.hasOwn(loops, loop) && loops[loop]) || {}
  return own.agent ? { ...(setup && { setup }), ...(verify && { verify }), ...own } : own
}

/** A loop's settings for one step. A lane of the sweep, which its label names, may replace two. */
export function stepSettings(config: Config, step: { loop: string; label?: string }): LoopSettings {
  const lanes = step.loop === LOOPS.sweep ? Object.entries(config.overlay.sweep?.lanes ?? {}) : []
  const [, lane] =
    lanes.find(([name, { label = `exec:${name}` }]) => sameLabel(label, step.label ?? '')) ?? []
  const settings = loopSettings(config, step.loop)
  return {
    ...settings,
    runner: lane?.runner ?? settings.runner,
    model: lane?.model ?? settings.model,
  }
}

/** Whether a reply or a review continues a request of this loop, where the router runs it itself. */
export function continuesOn({ continue_on }: LoopSettings, cause: 'reply' | 'review'): boolean {
  return continue_on?.includes(cause) ?? true
}

export function policyOf(config: Config, loop: string): Policy {
  const { min_role = 'write', allow_bots = [], lease_minutes = 120 } = loopSettings(config, loop)
  return { min_role, allow_bots, leaseMs: lease_minutes * MINUTE_MS }
}

export function limitsOf({ overlay }: Config) {
  return {
    fires_per_hour: 25,
    fires_per_subject: 5,
    max_running: 5,
    look_back_hours: 72,
    ...overlay.limits,
  }
}

export const SLIM_PASS_MINUTES = 12

/** Within the job that `init` writes: the 15 minutes of the cheapest runner, or 360 where a pass runs commands. */
export function passMinutesOf({ overlay }: Config): number {
  const { limits, loops = {}, runners = {}, sweep } = overlay
  const { [LOOPS.sweep]: ofSweep, ...others } = loops
  const ofFleet = sweep?.strategy === 'fleet' ? [ofSweep, ...Object.values(sweep.lanes ?? {})] : []
  const runsCommands = [...Object.values(others), ...ofFleet].some(
    (settings) => runners[settings?.runner ?? '']?.type === 'command',
  )
  return limits?.pass_minutes ?? (runsCommands ? 240 : SLIM_PASS_MINUTES)
}

export function timeoutOf({ timeout_minutes = 60 }: RunnerSettingsOf<'command'>): number {
  return timeout_minutes * MINUTE_MS
}

/** What a lane of the sweep may set in place of its loop's settings. */
export type LaneOverride = Pick<LoopSettings, 'runner' | 'model'>

/** Strategy `one` names no lanes, and runs as one that overrides nothing. */
export function laneOverrides({ overlay }: Config): LaneOverride[] {
  return Object.values(overlay.sweep?.lanes ?? { one: {} })
}

/** A loop with its runner. The run, `init` and `doctor` all find it with `bindLoop`. */
export interface LoopBinding {
  loop: string
  settings: LoopSettings
  runnerName: string
  runner: RunnerSettings | { type: typeof BUILTIN }
}

/** `hasRoutine` says whether a routine's URL or token is given. It decides the default runner. */
export function bindLoop(
  config: Config,
  loop: string,
  { lane, hasRoutine }: { lane?: LaneOverride; hasRoutine: boolean },
): LoopBinding {
  const settings = { ...loopSettings(config, loop), ...lane }
  const runnerName = settings.runner ?? (hasRoutine ? 'routine' : 'step')
  // The overlay is valid, so a name that it does not define is one of the three reserved ones.
  const reserved = RESERVED_RUNNERS.find((name) => name === runnerName) ?? 'step'
  const runner = config.overlay.runners?.[runnerName] ?? { type: reserved }
  return { loop, settings, runnerName, runner }
}

/** The variables that any of these lists in `pass_env`. */
export function passedSecrets(runners: RunnerSettings[]): string[] {
  const lists = runners.map((runner) => (runner.type === 'command' ? (runner.pass_env ?? []) : []))
  return [...new Set(lists.flat())]
}

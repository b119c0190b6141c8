import type { Config } from '../config/config.ts'
import { LOOPS } from '../config/loops.ts'
import { loopSettings } from '../config/settings.ts'
import { MINUTE_MS } from '../core/time.ts'
import { agentTimeMs } from '../loops/agent/runner.ts'
import { agentSettings } from '../loops/agent/task.ts'
import { PREPARE_TIMEOUT_MS } from '../loops/release/prepare.ts'

// What the agent's job is told when it runs, so that no workflow has to hold it.

const MAX_JOB_MINUTES = 360
const SET_UP_MINUTES = 10

/** Every round at its full timeout. */
export function workMinutes(config: Config, loop: string): number {
  // A port has its rounds once for each line that conflicts.
  if (loop === LOOPS.port) return MAX_JOB_MINUTES
  const ms = loopSettings(config, loop).agent ? agentTimeMs(config, loop) : PREPARE_TIMEOUT_MS
  return Math.min(Math.ceil(ms / MINUTE_MS) + SET_UP_MINUTES, MAX_JOB_MINUTES)
}

/** The argv of each built-in loop's agent. */
export function agentPrograms(config: Config): string[][] {
  return Object.keys(config.overlay.loops ?? {})
    .filter((loop) => loopSettings(config, loop).agent)
    .map((loop) => agentSettings(config, loop).argv)
}

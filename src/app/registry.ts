import type { RunnerSettings, RunnerSettingsOf } from '../config/runner-schema.ts'
import type { RunnerDefinition } from '../core/runner.ts'
import type { StepFacts } from '../engine/facts.ts'
import type { LoopDefinition } from '../engine/loop.ts'
import { githubTracker } from '../github/tracker.ts'
import { linearTracker } from '../linear/tracker.ts'
import { issueLoop } from '../loops/issue/loop.ts'
import { mergeLoop } from '../loops/merge/loop.ts'
import { portLoop } from '../loops/port/loop.ts'
import { releaseLoop } from '../loops/release/loop.ts'
import { reworkLoop } from '../loops/rework/loop.ts'
import { commandRunner } from '../runners/command.ts'
import { copilotRunner } from '../runners/copilot.ts'
import { cursorRunner } from '../runners/cursor.ts'
import { routineRunner } from '../runners/routine.ts'
import { stepRunner } from '../runners/step.ts'
import { webhookRunner } from '../runners/webhook.ts'
import { workflowRunner } from '../runners/workflow.ts'
import { sweepLoop } from '../sweep/loop.ts'

// Every loop, runner and tracker that the router knows. A new one takes one line here.
// A tracker also needs its name in `config/sweep-schema.ts`. `init` writes settings for each loop, so
// one that a routine cannot run belongs in `BEYOND_A_ROUTINE` of `setup/needs.ts`.

const LOOP_LIST: LoopDefinition<StepFacts>[] = [
  issueLoop,
  reworkLoop,
  mergeLoop,
  portLoop,
  releaseLoop,
  sweepLoop,
]

const RUNNERS: { [Type in RunnerSettings['type']]: RunnerDefinition<RunnerSettingsOf<Type>> } = {
  step: stepRunner,
  routine: routineRunner,
  workflow: workflowRunner,
  webhook: webhookRunner,
  command: commandRunner,
  copilot: copilotRunner,
  cursor: cursorRunner,
}

export const TRACKERS = [githubTracker, linearTracker]

export const LOOP_DEFINITIONS = new Map(LOOP_LIST.map((loop) => [loop.name, loop]))

export const RUNNER_DEFINITIONS = new Map<string, RunnerDefinition<RunnerSettings>>(
  Object.entries(RUNNERS),
)

export function runnerDefinition({ type }: RunnerSettings): RunnerDefinition<RunnerSettings> {
  return RUNNERS[type]
}

/** The environment variables that a runner takes its secrets from. */
export function secretsOf(runner: RunnerSettings): string[] {
  return runnerDefinition(runner).secrets?.(runner) ?? []
}

import type { JobBinding } from '../app/bindings.ts'
import { LOOP_DEFINITIONS, runnerDefinition, TRACKERS } from '../app/registry.ts'
import type { Config } from '../config/config.ts'
import { LOOPS } from '../config/loops.ts'
import { loopSettings } from '../config/settings.ts'
import { sweepPolicy, sweptTracker } from '../config/sweep-policy.ts'
import { activeRules } from '../config/table.ts'
import { sameLabel } from '../core/names.ts'
import { BUILTIN } from '../core/runner.ts'
import { cut } from '../core/text.ts'
import type { LabelUse } from '../engine/loop.ts'
import type { NewLabel } from '../github/settings.ts'

// What each loop needs from a repo. `init` provides it, and `doctor` checks it.

const COLOURS = { trigger: '5319e7', progress: 'c5def5', trouble: 'd93f0b' }
const MAX_DESCRIPTION = 100

/** The labels that must exist beforehand. GitHub makes any other when the router first applies it. */
export function labelsInUse(config: Config): NewLabel[] {
  const labels = [...loopLabels(config), ...sweepLabels(config)]
  return labels.filter((one) => one === labels.find(({ name }) => sameLabel(name, one.name)))
}

function loopLabels(config: Config): NewLabel[] {
  const { table, labels } = config
  const rules = activeRules(table)
  if (rules.length === 0) return []
  // An agent that labels with `gh` cannot make a label, nor can a token for pull requests alone.
  const byAgents = rules.filter(({ loop }) => loopSettings(config, loop).runner !== BUILTIN)
  const statusLabels: LabelUse[] = [
    { name: labels.in_progress, description: 'A loop is working on it' },
    { name: labels.blocked, description: 'A loop needs a person', isTrouble: true },
    ...byAgents.flatMap(({ loop }) => LOOP_DEFINITIONS.get(loop)?.needs?.({}, labels).labels ?? []),
  ]
  const toLabel = ({ name, description, isTrouble }: LabelUse) =>
    label(isTrouble ? 'trouble' : 'progress', name, description)
  return [
    ...rules.flatMap(({ label: name, loop }) =>
      name ? label('trigger', name, `Starts ${loop}`) : [],
    ),
    ...statusLabels.filter(({ isTrouble }) => !isTrouble).map(toLabel),
    ...statusLabels.filter(({ isTrouble }) => isTrouble).map(toLabel),
  ]
}

function sweepLabels(config: Config): NewLabel[] {
  const site = { config, repo: '', trackers: TRACKERS }
  if (!sweptTracker(site)?.isIssues) return []
  const { strategy, lanes, labels, states } = sweepPolicy(site)
  const triggers = lanes.map((lane) => label('trigger', lane.label, 'The sweep may start it'))
  triggers.push(label('trigger', labels.go, 'The sweep may start it, whatever its text says'))
  if (strategy === 'one') {
    return [...triggers, label('trouble', labels.escalated, 'The sweep needs a person')]
  }
  const stateLabels = Object.values(states).map((name) =>
    label('progress', name, "A ticket's state in the sweep"),
  )
  return [...triggers, label('progress', labels.human, 'Work for a person'), ...stateLabels]
}

function label(kind: keyof typeof COLOURS, name: string, description: string): NewLabel {
  const color = COLOURS[kind]
  return { name: name.trim(), color, description: cut(description, MAX_DESCRIPTION) }
}

/** A routine's proxy refuses tags, releases, and pushes of another author's commits. */
export const BEYOND_A_ROUTINE: string[] = [LOOPS.release, LOOPS.port]

/** Whether it takes a pass to stop this loop's run when a person withdraws the request. */
export function isCancelledByPass({ runner }: JobBinding): boolean {
  return (
    runner.type !== BUILTIN && (runner.type === 'step' || 'canceller' in runnerDefinition(runner))
  )
}

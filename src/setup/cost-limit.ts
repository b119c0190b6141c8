import { ruleBindings, sweepBindings, type JobBinding } from '../app/bindings.ts'
import type { Config } from '../config/config.ts'
import type { Explanation } from '../config/problems.ts'
import { agentCliOf } from '../core/agents/known.ts'
import { listOf } from './doctor/finding.ts'

interface Gap {
  /** What does the work. */
  who: string
  /** When it does report dollars, if it ever does. */
  unless?: string
}

const FIX =
  "Set a spending limit where the agent's account is billed. `limits.fires_per_hour` holds every run."

/** Says which loops `limits.usd_per_day` does not hold, as it counts only the dollars that runs report. */
export function costLimitWarnings(config: Config): Explanation[] {
  if (config.overlay.limits?.usd_per_day === undefined) return []
  const bindings = [...ruleBindings(config, false), ...sweepBindings(config, false)]
  const gaps = bindings.flatMap((binding) => {
    const gap = gapOf(binding, config)
    return gap ? { ...gap, loop: binding.loop } : []
  })
  return [...new Map(gaps.map((gap) => [gap.who, gap])).values()].map(({ who, unless }) => {
    const loops = listOf(gaps.flatMap((gap) => (gap.who === who ? gap.loop : [])))
    const why = unless ? ` unless ${who} ${unless}` : `: ${who} reports no dollars`
    return { message: `"usd_per_day" has no effect on the runs of ${loops}${why}.`, fix: FIX }
  })
}

function gapOf({ runner: own, settings }: JobBinding, { overlay }: Config): Gap | undefined {
  const runner = own.type === 'builtin' ? overlay.runners?.[settings.agent ?? ''] : own
  // With no name, a job's inputs choose between the routine and a step.
  const type = settings.runner === undefined ? 'unnamed' : runner?.type
  const toFinish = 'reports its cost to `finish`'
  if (runner?.type === 'command') {
    const cli = agentCliOf(runner.argv)
    if (cli) return cli.reportsDollars ? undefined : { who: cli.program }
    return { who: runner.argv[0] ?? '', unless: "prints its cost as claude's JSON does" }
  }
  if (type === 'routine') return { who: 'a routine' }
  if (type === 'copilot') return { who: 'Copilot', unless: 'is billed in AI credits' }
  if (type === 'unnamed') return { who: 'the runner', unless: toFinish }
  return type === undefined || type === 'cursor'
    ? undefined
    : { who: `the ${type}`, unless: toFinish }
}

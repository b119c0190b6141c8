import { sameLabel, sameRepo } from '../core/names.ts'
import { BUILTIN } from '../core/runner.ts'
import { quote } from '../core/text.ts'
import type { Config } from './config.ts'
import type { Part } from './document.ts'
import { LOOPS } from './loops.ts'
import type { Explanation, Problems } from './problems.ts'
import type { RunnerSettings } from './runner-schema.ts'
import { bindLoop, laneOverrides, loopSettings } from './settings.ts'
import { activeRules, labelRules } from './table.ts'

// What `"merge": "approved"` needs of the rest of the configuration.

const SETTING = '"merge": "approved"'
const OR_LABEL = 'or set "merge": "label".'

/** The loops whose pull requests an approval merges. */
export function loopsMergedOnApproval(config: Config): string[] {
  return [LOOPS.issue, LOOPS.sweep].filter(
    (loop) => loopSettings(config, loop).merge === 'approved',
  )
}

/** The label that an approval stands for. */
export function mergeLabelOf({ table, labels }: Config): string | undefined {
  const routed = labelRules(table, LOOPS.merge).flatMap(({ event, label }) =>
    event === 'pull_request.labeled' ? label : [],
  )
  return routed.find((label) => sameLabel(label, labels.land)) ?? routed[0]
}

export function* approvalProblems(overlay: Part, config: Config, repo = ''): Problems {
  const [loop] = loopsMergedOnApproval(config)
  if (loop === undefined) return
  const setting = overlay.at('loops', loop, 'merge')
  if (loopSettings(config, LOOPS.merge).runner !== BUILTIN || !mergeLabelOf(config)) {
    const fix = `Give ${LOOPS.merge} "runner": "builtin" and a rule for a pull request's label, ${OR_LABEL}`
    yield setting.problem(`${SETTING} lands through the built-in merge loop, which is off.`, fix)
  }
  const { code, issues = '' } = config.facts.topology ?? {}
  if (code !== undefined && !sameRepo(code, repo) && !sameRepo(code, issues)) {
    const message = `${SETTING} works only in this repo, and "topology.code" sends pull requests to ${code}.`
    yield setting.problem(message, `Remove "topology.code" if that is this repo, ${OR_LABEL}`)
  }
  const person = findPersonalRunner(config, { hasRoutine: false })
  if (person) yield setting.problem(person.message, person.fix)
}

/** A runner whose agent could approve its own pull request in a person's name. */
export function findPersonalRunner(
  config: Config,
  { hasRoutine }: { hasRoutine: boolean },
): Explanation | undefined {
  const { runners = {}, sweep } = config.overlay
  const loops = activeRules(config.table).flatMap(({ loop }) => (loop === LOOPS.sweep ? [] : loop))
  const lanes = sweep?.tracker ? laneOverrides(config) : []
  const bindings = [
    ...loops.map((loop) => bindLoop(config, loop, { hasRoutine })),
    ...lanes.map((lane) => bindLoop(config, LOOPS.sweep, { lane, hasRoutine })),
  ]
  for (const { loop, runner, runnerName, settings } of bindings) {
    const name = runner.type === BUILTIN ? (settings.agent ?? '') : runnerName
    const found = howItActs(runner.type === BUILTIN ? runners[name] : runner)
    if (!found) continue
    return {
      message: `${SETTING} is unsafe beside ${loop}: its runner ${quote(name)} ${found.how}, so an agent could approve its own work.`,
      fix: `${found.fix ?? `Give ${loop} another runner`}, ${OR_LABEL}`,
    }
  }
  return undefined
}

function howItActs(runner: RunnerSettings | undefined): { how: string; fix?: string } | undefined {
  if (runner?.type === 'routine') return { how: 'acts on GitHub as its owner' }
  if (runner?.type === 'cursor') return { how: "acts on GitHub as its key's owner" }
  const passed = runner?.type === 'command' ? (runner.pass_env ?? []) : []
  const token = passed.find((name) => /(^|_)(GH|GITHUB)_(\w+_)?(TOKEN|PAT)$/i.test(name))
  if (token === undefined) return undefined
  return { how: `gets ${token}, which may be a person's`, fix: `Take ${token} out of "pass_env"` }
}

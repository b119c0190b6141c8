import { LOOP_DEFINITIONS } from '../../app/registry.ts'
import type { Labels } from '../../config/labels.ts'
import type { LoopSettings } from '../../config/loop-schema.ts'
import { BUILTIN_SETTINGS, LOOPS } from '../../config/loops.ts'
import type { Overlay } from '../../config/overlay-schema.ts'
import { baseRules } from '../../config/table.ts'
import { claude } from '../../core/agents/claude.ts'
import { agentCliOf } from '../../core/agents/known.ts'
import { InputError } from '../../core/errors.ts'
import { BEYOND_A_ROUTINE } from '../needs.ts'
import { agentOf, type RunnerChoice } from './choices.ts'

export interface Starter {
  /** The other choices are `builtin` with an agent. */
  runner: Exclude<RunnerChoice, 'claude-code-action' | 'codex' | 'command'>
  action: string
  /** The agent of the built-in loops. */
  agent?: string[]
  setup?: string[]
  verify?: string[]
  /** Who gets the sweep's escalations. Without one there is no sweep. */
  owner?: string
}

/** The sweep's default label, `auto`, may have meant something else in this repo for years. */
export const SWEEP_LABEL = 'ops/sweep'

/** Each loop gets a runner or is disabled, so a missing secret never falls back to `step`. */
export function starterOverlay(starter: Starter, labels?: Labels): Overlay {
  const { action, owner, setup, verify } = starter
  const loops = loopsOf(starter)
  const off = baseRules(labels).filter(({ loop }) => !(loop && loop in loops))
  const hasSweep = owner && takesTickets(starter)
  const grant = { event: 'issues.labeled', label: SWEEP_LABEL, loop: LOOPS.sweep } as const
  const routes = [
    ...off.map(({ event, label }) => ({ event, label, loop: null })),
    ...(hasSweep ? [grant] : []),
  ]
  return {
    ...emptyOverlay(action),
    setup,
    verify,
    ...(routes.length > 0 && { routes }),
    ...runnersOf(starter),
    loops,
    ...(starter.agent && { limits: { usd_per_request: 20 } }),
    ...(hasSweep && {
      sweep: {
        tracker: 'github',
        strategy: 'one',
        people: { owner },
        labels: { grant: SWEEP_LABEL },
        ...judgeOf(starter)?.sweep,
      },
    }),
  }
}

export function emptyOverlay(action: string): Overlay {
  const $schema = `https://raw.githubusercontent.com/${action.replace('@', '/')}/schemas/ops-routing.schema.json`
  return { $schema }
}

function takesTickets({ runner, agent }: Pick<Starter, 'runner' | 'agent'>): boolean {
  return runner !== 'builtin' || agent !== undefined
}

/** A ticket's text is untrusted, so only an agent that can be run with no tools is a judge. */
function judgeOf({ agent, owner }: Starter) {
  const judging = agent && agentCliOf(agent)?.judging
  if (!agent || !owner || !judging) return undefined
  const runners = {
    judge: { type: 'command', argv: [...agent.slice(0, 1), ...judging.argv] },
  } satisfies Overlay['runners']
  return { runners, sweep: { judge: { runner: 'judge', model: judging.model } } }
}

function loopsOf({ runner, agent, owner }: Starter): Record<string, LoopSettings> {
  const entries = [...LOOP_DEFINITIONS.values()].flatMap(
    ({ name, builtin }): [string, LoopSettings][] => {
      if (name === LOOPS.sweep && !owner) return []
      if (runner === 'routine') {
        if (BEYOND_A_ROUTINE.includes(name)) return [[name, { runner: 'builtin' }]]
        return [[name, { runner, ...(name === LOOPS.merge && { wait_for_ci: true }) }]]
      }
      if (runner === 'copilot' || runner === 'cursor') {
        // They only write code, so the router merges, ports and releases.
        const settings = BUILTIN_SETTINGS.get(name)?.needsAgent
          ? { runner, status: true }
          : { runner: 'builtin' }
        return [[name, name === LOOPS.sweep ? { runner } : settings]]
      }
      if (!BUILTIN_SETTINGS.get(name)?.needsAgent) return builtin ? [[name, { runner }]] : []
      const fixes = BUILTIN_SETTINGS.get(name)?.keys.includes('max_ci_fixes') && { max_ci_fixes: 3 }
      return agent ? [[name, { runner, agent: 'agent', ...fixes }]] : []
    },
  )
  return Object.fromEntries(entries)
}

function runnersOf(starter: Starter): Pick<Overlay, 'runners'> {
  const { runner, agent } = starter
  if (runner === 'copilot' || runner === 'cursor') {
    return { runners: { [runner]: { type: runner } } }
  }
  if (!agent) return {}
  const settings = { type: 'command', argv: editingArgv(agent), timeout_minutes: 20 } as const
  return { runners: { agent: settings, ...judgeOf(starter)?.runners } }
}

/** A known CLI that is given with no arguments gets its usual ones. */
export function editingArgv(agent: string[]): string[] {
  return [...agent, ...((agent.length === 1 && agentCliOf(agent)?.editing) || [])]
}

type Given = Omit<Starter, 'runner'> & { runner?: RunnerChoice }

/** What the flags ask for. `earlier` is the runner of the workflows that are there already. */
export function chooseStarter(given: Given, earlier: RunnerChoice = 'builtin'): Starter {
  const { action, setup, verify, owner, runner: choice = earlier } = given
  const mayNameAgent = choice === 'builtin' || choice === 'command'
  if (given.agent && !mayNameAgent) {
    throw new InputError('--agent would have no effect. It is for --runner command or builtin.')
  }
  // `--runner builtin` alone asks for the loops that need no agent.
  const usual = choice === 'builtin' && !given.runner ? claude : agentOf(choice)
  const agent = given.agent ?? (usual && [usual.program])
  if (!agent && choice === 'command') {
    throw new InputError('--agent is missing. Name the program, such as claude.')
  }
  if (!agent && (setup ?? verify)) {
    throw new InputError(
      `--${verify ? 'verify' : 'setup'} would have no effect. It is for --runner builtin with --agent.`,
    )
  }
  const isService = choice === 'routine' || choice === 'copilot' || choice === 'cursor'
  const runner = isService ? choice : 'builtin'
  if (owner && !takesTickets({ runner, agent })) {
    throw new InputError('--owner would have no effect. The sweep needs an --agent.')
  }
  return { action, runner, agent, setup, verify, owner }
}

const WIDTH = 100

/** JSON with each short list or object on one line. */
export function formatOverlay(overlay: Overlay): string {
  return `${stringify(overlay, 0, '')}\n`
}

/** `taken` is how much of its first line is in use. */
function stringify(value: unknown, taken: number, indent: string): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value)
  const isList = Array.isArray(value)
  const inner = `${indent}  `
  const items = Object.entries(value).flatMap(([key, item]) => {
    const name = isList ? '' : `${JSON.stringify(key)}: `
    return item === undefined ? [] : name + stringify(item, inner.length + name.length, inner)
  })
  const line = isList ? `[${items.join(', ')}]` : `{ ${items.join(', ')} }`
  if (indent && taken + line.length < WIDTH && !line.includes('\n')) return line
  const [open, close] = isList ? '[]' : '{}'
  return `${open}\n${items.map((item) => inner + item).join(',\n')}\n${indent}${close}`
}

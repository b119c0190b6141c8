import * as z from 'zod'
import { ruleBindings, runsOn, sweepBindings, type JobBinding } from '../../app/bindings.ts'
import type { Config } from '../../config/config.ts'
import { BUILTIN_SETTINGS } from '../../config/loops.ts'
import { didYouMean } from '../../config/problems.ts'
import { EXTENDS } from '../../config/shared.ts'
import type { AgentCli } from '../../core/agents/agent-cli.ts'
import { claude } from '../../core/agents/claude.ts'
import { codex } from '../../core/agents/codex.ts'
import { InputError } from '../../core/errors.ts'
import { badValue } from '../../core/input.ts'
import { parseJson } from '../../core/json.ts'
import { parseHostUrl } from '../../core/token-exchange.ts'
import { listOf } from '../doctor/finding.ts'
import { parseSchedule } from './schedule.ts'
import { AUTH_NAMES, type AuthChoice } from './workflows/auth.ts'

export const RUNNERS = {
  routine: 'a Claude Code routine does the work',
  'claude-code-action': 'builtin, with Claude Code as its agent',
  codex: 'builtin, with the Codex CLI as its agent',
  command: 'builtin, with a program of yours as its agent',
  builtin: 'the router itself, with or without an agent',
  copilot: "GitHub Copilot's cloud agent",
  cursor: "Cursor's cloud agents",
}
export type RunnerChoice = keyof typeof RUNNERS
export const RUNNER_NAMES = Object.keys(RUNNERS).filter(
  (key): key is RunnerChoice => key in RUNNERS,
)

/** The agent that a choice names. It is a new overlay's built-in agent, and it runs each `step`. */
export function agentOf(choice: RunnerChoice | undefined): AgentCli | undefined {
  if (choice === 'claude-code-action') return claude
  return choice === 'codex' ? codex : undefined
}

/** What earlier releases named for want of `--action`. This project does not own the name. */
export const PLACEHOLDER_REPO = 'loop-router/loop-router'

/** For examples and messages. No account on GitHub that can publish has `_` in its name. */
export const EXAMPLE_ACTION = 'YOUR_ORG/loop-router@v2'

export function repoOfAction(action: string): string {
  return action.replace(/@.*/, '')
}

/** What shapes the workflows besides the configuration. It is stored in their header. */
export interface Choices {
  /** Not needed if the overlay names every loop's runner. */
  runner?: RunnerChoice
  action: string
  /** How `claude` is paid for. Default: an API key. */
  auth?: AuthChoice
  /** When reconcile and the sweep run, as crons. */
  schedule?: string
  sweepSchedule?: string
  /** A job's own token cannot read a shared file in another private repo. */
  isParentPrivate?: boolean
  /** A host takes the events, so only the worker is written. */
  isHosted?: boolean
  /** Where the worker asks for its tokens. Default: a variable holds that. */
  hostUrl?: string
  /** Under a host, the worker makes its tokens with an App's key in the repo's secrets. */
  hasOwnKey?: boolean
  /** The user says that the sweep's judge, a program that `init` does not know, has no tools. */
  isJudgeTrusted?: boolean
}

/** Flags by their names, on a command line or in a workflow's header. */
interface Flags {
  parsed<Value>(name: string, parse: (flag: string, text: string) => Value): Value | undefined
  has(name: string): boolean
}

export function readChoices(flags: Flags): Partial<Choices> {
  const hostUrl = flags.parsed('host-url', parseHostUrl)
  const hasOwnKey = flags.has('own-key')
  if ([hostUrl, hasOwnKey, flags.has('no-host')].filter(Boolean).length > 1) {
    throw new InputError('Give only one of --host-url, --own-key and --no-host.')
  }
  return {
    runner: flags.parsed('runner', parseRunner),
    action: flags.parsed('action', parseAction),
    auth: flags.parsed('auth', oneOf(AUTH_NAMES)),
    schedule: flags.parsed('schedule', parseSchedule),
    sweepSchedule: flags.parsed('sweep-schedule', parseSchedule),
    isParentPrivate: flags.has('private-parent'),
    isHosted: flags.has('no-host')
      ? false
      : flags.has('host') || hasOwnKey || hostUrl !== undefined || undefined,
    hostUrl,
    hasOwnKey: hasOwnKey || (hostUrl === undefined ? undefined : false),
    isJudgeTrusted: flags.has('judge-has-no-tools'),
  }
}

function oneOf<Name extends string>(names: Name[]) {
  return (flag: string, text: string): Name => {
    const found = names.find((name) => name === text.trim().toLowerCase())
    if (found) return found
    throw badValue(flag, text, didYouMean(text, names) || `Give one of ${names.join(', ')}.`)
  }
}

export const parseRunner = oneOf(RUNNER_NAMES)

export function parseAction(flag: string, text: string): string {
  if (/^\w[\w-]*\/[\w.-]+@\w[\w./-]*$/.test(text.trim())) return text.trim()
  throw badValue(flag, text, 'Write it as owner/repo@ref.')
}

export function parseLogin(flag: string, text: string): string {
  const login = /^\s*@?(\w[\w-]*)\s*$/.exec(text)?.[1]
  if (login) return login
  throw badValue(flag, text, "Give a person's GitHub login.")
}

/** The command runs without a shell, so shell syntax is refused. */
export function parseArgv(flag: string, text: string): string[] {
  const line = text.trim()
  const isPlain = !/^\[|^\w+=|["'`“”‘’\\$|&;<>]/.test(line)
  const argv = isPlain ? line.split(/\s+/) : parseJson(line, z.array(z.string()))
  if (argv?.[0]) return argv
  throw new InputError(
    `${flag} runs with no shell. Give plain words, or a JSON list such as ["sh", "-c", "a && b"].`,
  )
}

/** Thrown when the workflows cannot be generated without `--runner`. */
export class RunnerNeeded extends InputError {}

/** Every loop in use. Throws if neither the overlay nor `choice` gives a loop a runner. */
export function chosenBindings(config: Config, choice?: RunnerChoice): JobBinding[] {
  const hasRoutine = choice === 'routine'
  const isStep = agentOf(choice) !== undefined
  const bindings = [...ruleBindings(config, hasRoutine), ...sweepBindings(config, hasRoutine)]
  for (const { loop, settings, subject } of runsOn(bindings, 'step')) {
    if (settings.runner === undefined && (!isStep || subject === 'pull')) {
      const danger = isStep
        ? `, and ${choice} would run a pull request's code with a write token`
        : ''
      const files = config.overlay.extends ? 'The overlay, with its shared file,' : 'The overlay'
      const unnamed = runsOn(bindings, 'step').filter((one) => one.settings.runner === undefined)
      const loops = isStep ? loop : listOf(unnamed.map((one) => one.loop))
      throw new RunnerNeeded(
        `${files} names no runner for ${loops}${danger}. Under \`loops\`, give each a runner, such as "${loop}": { "runner": "builtin"${BUILTIN_SETTINGS.get(loop)?.needsAgent ? ', "agent": "agent"' : ''} }. Or turn its rule off with "loop": null, or pass --runner routine.`,
      )
    }
    if (!isStep) {
      throw new RunnerNeeded(
        `The overlay leaves ${loop} to a later step. Say which: --runner claude-code-action or --runner codex.`,
      )
    }
  }
  return bindings
}

export function parseExtends(flag: string, text: string): string {
  if (EXTENDS.test(text.trim())) return text.trim()
  throw badValue(flag, text, 'Write it as repo or repo:path.')
}

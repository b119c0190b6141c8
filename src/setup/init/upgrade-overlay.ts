import { applyEdits, modify } from 'jsonc-parser'
import { parseDocument } from '../../config/document.ts'
import { decodeConfig, type ConfigFile } from '../../config/file-text.ts'
import { LOOPS } from '../../config/loops.ts'
import { agentCliOf } from '../../core/agents/known.ts'
import { keysAt, listAt, stringAt, valueAt, type JsonPath } from '../../core/json.ts'
import { agentOf, type RunnerChoice } from './choices.ts'
import { editingArgv } from './starter.ts'
import type { Toolchain } from './toolchain/toolchain.ts'

// The starters `claude-code-action`, `codex` and `command` once gave their agent a write token.

const STARTER_LOOPS: string[] = [LOOPS.issue, LOOPS.release, LOOPS.sweep]
const AGENT = ['runners', 'agent']

/**
 * The text of such a starter's overlay with its loops built in. Every other setting and each
 * comment stays, and no loop is turned on. Undefined for any other overlay.
 */
export async function upgradeOverlay(
  file: ConfigFile,
  choice: RunnerChoice | undefined,
  readToolchain: () => Promise<Toolchain>,
): Promise<string | undefined> {
  const { value, problems } = parseDocument(file)
  const argv = problems.length === 0 ? starterAgent(value, choice) : undefined
  if (!argv) return undefined

  // An agent whose sandbox has no network cannot install the packages that its tests need.
  const setup = agentCliOf(argv)?.isOffline ? (await readToolchain()).setup : undefined
  const passed = listAt(value, ...AGENT, 'pass_env').filter((name) => name !== 'GITHUB_TOKEN')
  const changes: [JsonPath, unknown][] = [
    [[...AGENT, 'type'], 'command'],
    [[...AGENT, 'argv'], argv],
    [[...AGENT, 'pass_env'], passed.length > 0 ? passed : undefined],
    ...STARTER_LOOPS.flatMap((loop) =>
      Object.entries({
        runner: 'builtin',
        ...(loop !== LOOPS.release && { agent: 'agent', setup }),
      }).map(([key, setting]): [JsonPath, unknown] => [['loops', loop, key], setting]),
    ),
  ]
  const formattingOptions = { insertSpaces: true, tabSize: 2 }
  return changes.reduce(
    (text, [path, setting]) =>
      applyEdits(text, modify(text, [...path], setting, { formattingOptions })),
    decodeConfig(file),
  )
}

/** The argv for the agent, if the loops still run as the starter set them up. */
function starterAgent(overlay: unknown, choice: RunnerChoice | undefined): string[] | undefined {
  // A `brief` of the user's own tells the agent to push, which a built-in loop's agent cannot.
  const allRunOn = (runner: string) =>
    STARTER_LOOPS.every(
      (loop) =>
        stringAt(overlay, 'loops', loop, 'runner') === runner &&
        valueAt(overlay, 'loops', loop, 'brief') === undefined,
    )
  const ofStep = agentOf(choice)
  if (ofStep) {
    const isNameFree = valueAt(overlay, ...AGENT) === undefined
    return allRunOn('step') && isNameFree ? editingArgv([ofStep.program]) : undefined
  }

  const others = [
    ...keysAt(overlay, 'loops').flatMap((loop) =>
      STARTER_LOOPS.includes(loop) ? [] : [['loops', loop]],
    ),
    ...keysAt(overlay, 'sweep', 'lanes').map((lane) => ['sweep', 'lanes', lane]),
  ]
  const isStarter =
    choice === 'command' &&
    allRunOn('agent') &&
    listAt(overlay, ...AGENT, 'pass_env').includes('GITHUB_TOKEN') &&
    others.every((path) => stringAt(overlay, ...path, 'runner') !== 'agent')
  if (!isStarter) return undefined

  const argv = listAt(overlay, ...AGENT, 'argv').filter((word) => typeof word === 'string')
  const cli = agentCliOf(argv)
  const usual = cli?.publishing ?? cli?.editing
  const isAsWritten = usual && argv.slice(1).every((word) => usual.includes(word))
  return isAsWritten ? editingArgv(argv.slice(0, 1)) : argv
}

import { EXIT, type Command, type Flag } from '../../src/cli/command.ts'
import { COMMANDS } from '../../src/cli/main.ts'
import { EXIT_MEANINGS, LIMITS, OPERANDS, VARIABLES } from '../../src/cli/meanings.ts'
import {
  code,
  defaultAndMeaning,
  fenced,
  glossary,
  heading,
  page,
  prose,
  table,
} from './markdown.ts'

/** Help is written for a terminal, where flags and variables have no backticks. */
const marked = (help: string) =>
  help.replaceAll(/`[^`]*`|(?<![\w-])--[a-z][a-z-]*|\b[A-Z]+(?:_[A-Z]+)+(?:=\w+)?/g, (word) =>
    word.startsWith('`') ? word : code(word),
  )

function flagRow([name, { help, value, env }]: [string, Flag]): string[] {
  const usage = value ? `--${name} <${value}>` : `--${name}`
  return [code(usage), env ? code(env) : '', ...defaultAndMeaning(marked(help))]
}

function commandBlocks(name: string, { summary, operands = [], flags, example }: Command) {
  const rows = Object.entries(flags).map(flagRow)
  return [
    heading(2, name, code([name, ...operands].join(' '))),
    prose(marked(summary)),
    prose(LIMITS[name] ?? ''),
    fenced('sh', `loop-router ${name} ${example}`),
    rows.length > 0 ? table(['Flag', 'Variable', 'Default', 'Meaning'], rows) : '',
  ]
}

export async function commandsPage(): Promise<string> {
  const commands = await Promise.all(
    Array.from(COMMANDS, async ([name, load]) => [name, await load()] as const),
  )
  const stale = Object.keys(LIMITS).find((name) => !COMMANDS.has(name))
  if (stale) throw new Error(`LIMITS names ${stale}, which is no command.`)
  const contents = commands.map(([name, { summary }]) => [
    `[${code(name)}](#${name})`,
    prose(marked(summary.replace(/(?<=\.)\s[^]*/, ''))),
  ])
  const exits = Object.values(EXIT).map((exit) => [code(String(exit)), EXIT_MEANINGS[exit]])
  return page('Commands', [
    'Each is run as `loop-router <command>`, and also takes `--json`, `--help` and `--version`. `route-event` is `loop-router route` as a program of its own.',
    table(['Command', 'What it does'], contents),
    heading(2, 'exit-codes', 'Exit codes'),
    table(['Code', 'Meaning'], exits),
    heading(2, 'arguments', 'Arguments'),
    glossary('Argument', OPERANDS),
    heading(2, 'variables', 'Variables'),
    "Those that stand for a flag are listed beside that flag, which wins over them. [The overlay](overlay.md#runners) names those of its runners, and `serve` has [the host's](host.md#variables).",
    glossary('Variable', VARIABLES),
    ...commands.flatMap(([name, command]) => commandBlocks(name, command)),
  ])
}

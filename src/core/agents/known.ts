import type { Program } from '../machine.ts'
import type { AgentCli } from './agent-cli.ts'
import { claude } from './claude.ts'
import { codex } from './codex.ts'

export const AGENT_CLIS = [claude, codex]

/** The CLI that an argv starts, wherever its program is installed. */
export function agentCliOf([program = '']: string[]): AgentCli | undefined {
  const name = program.replace(/.*[/\\]/, '')
  return AGENT_CLIS.find((cli) => cli.program === name)
}

/** A program that is named by its path is the user's to install. */
export function cliToInstall([program]: string[]): AgentCli | undefined {
  return AGENT_CLIS.find((cli) => cli.program === program)
}

const LAUNCHER = /^(?:.*\/)?(?:npx|bunx|pnpx|env|nice|timeout)$/
/** A launcher's option, a variable that it sets, or a number such as a timeout. */
const LAUNCHER_ARGUMENT = /^(?:-|\w+=|[\d.]+[smhd]?$)/

/** The CLI that an argv starts, even through `npx` or `env`, and where its own arguments begin. */
function findCli(argv: string[]): { cli?: AgentCli; from: number } {
  const at = argv.findIndex(
    (word, index) =>
      !LAUNCHER.test(word) &&
      !LAUNCHER_ARGUMENT.test(word) &&
      !['-p', '--package'].includes(argv[index - 1] ?? ''),
  )
  const name = withoutVersion(argv[at] ?? '')
  const ofPackage = AGENT_CLIS.find(({ install }) => install.map(withoutVersion).includes(name))
  return { cli: ofPackage ?? agentCliOf([name]), from: at + 1 }
}

function withoutVersion(name: string): string {
  return name.replace(/(?<=.)@[^/]*$/, '')
}

const CHOOSES_MODEL = /\{model\}|^(-m|--model(=|$)|(--config=)?model\s*=)/

interface Use {
  model: string | undefined
  /** Whether it may obey the settings in its folder, which a pull request can write. */
  trustsFolder: boolean
}

/** How to start a runner's argv. A known CLI gets the router's flags, but for those that it has. */
export function agentCommand(
  argv: string[],
  { model, trustsFolder }: Use,
): Pick<Program, 'argv' | 'env' | 'stopSignal'> {
  // A script of the user's own may start any of them.
  const env = Object.fromEntries(AGENT_CLIS.flatMap((one) => Object.entries(one.env ?? {})))
  const { cli, from } = findCli(argv)
  if (!cli) return { argv, env }

  const lacks = ([flag]: string[]) => !argv.some((word) => word.split('=')[0] === flag)
  const flags = [
    model && !argv.some((word) => CHOOSES_MODEL.test(word)) ? ['--model', model] : [],
    ...(trustsFolder ? [] : cli.distrustFlags.filter(lacks)),
  ]
  // Never at the end, where they could follow `--`.
  const at = Math.max(from, cli.subcommand ? argv.indexOf(cli.subcommand) + 1 : 0)
  return { argv: argv.toSpliced(at, 0, ...flags.flat()), env, stopSignal: cli.stopSignal }
}

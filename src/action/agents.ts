import { delimiter, join } from 'node:path'
import type { AgentCli } from '../core/agents/agent-cli.ts'
import { GOOGLE_KEY } from '../core/agents/claude.ts'
import { agentCliOf, cliToInstall } from '../core/agents/known.ts'
import { KnownError } from '../core/errors.ts'
import { describeExit, succeeded, type Machine } from '../core/machine.ts'
import { MINUTE_MS } from '../core/time.ts'

const { env } = process
const installs = new Map<AgentCli, Promise<void>>()

/** Installs the tested version of an argv's CLI, once. Any other program is the user's to install. */
export async function installAgent(machine: Machine, argv: string[]): Promise<void> {
  const cli = cliToInstall(argv)
  if (!cli) return
  if (!installs.has(cli)) installs.set(cli, install(machine, cli))
  await installs.get(cli)
}

async function install(machine: Machine, { program, install: packages }: AgentCli): Promise<void> {
  // A runner's own prefix may be closed to the job, or shared with other jobs.
  const prefix = join(env.RUNNER_TEMP ?? '', 'loop-router-agents')
  const exit = await machine.run({
    argv: ['npm', 'install', '--global', '--prefix', prefix, ...packages],
    stdin: '',
    timeoutMs: 5 * MINUTE_MS,
    withholds: ({ holdsSecret }) => holdsSecret,
    onLine: (line) => machine.log(line),
  })
  if (!succeeded(exit)) {
    throw new KnownError(
      'runner-unavailable',
      `npm ${describeExit(exit)} when installing ${program}.`,
      {
        next: 'See that the runner has npm, and reaches its registry.',
      },
    )
  }
  env.PATH = [join(prefix, 'bin'), env.PATH].join(delimiter)
}

/** Installs an agent's CLI when it is first run, so that a job which judges no ticket installs nothing. */
export function withAgents(machine: Machine): Machine {
  return {
    ...machine,
    async run(program) {
      await installAgent(machine, program.argv)
      const key = env[GOOGLE_KEY]
      if (!key || !agentCliOf(program.argv)) return machine.run(program)
      // Google's library reads a key only from a file, which must not be there for `setup`.
      return machine.withFolder(async (folder) => {
        const GOOGLE_APPLICATION_CREDENTIALS = await folder.write('key.json', key)
        return machine.run({ ...program, env: { ...program.env, GOOGLE_APPLICATION_CREDENTIALS } })
      })
    },
  }
}

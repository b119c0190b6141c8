import { ConfigError } from '../config/problems.ts'
import { InputError } from '../input.ts'
import { EventError } from '../route/event.ts'
import { plainLine } from '../text.ts'
import { parseArguments } from './arguments.ts'
import { EXIT, type Command, type ExitCode } from './command.ts'
import type { Context } from './context.ts'

export interface Invocation {
  /** As the user types it, such as `loop-router routes`. */
  name: string
  command: Command
  argv: string[]
}

export async function runCommand(
  { name, command, argv }: Invocation,
  context: Context,
): Promise<ExitCode> {
  try {
    const args = parseArguments(argv, command, context.env)
    if (args.has('version')) return await printVersion(context)
    if (!args.has('help')) return await command.run(args, context)
    const { commandHelp } = await import('./help.ts')
    context.stdout.write(commandHelp(name, command))
    return EXIT.decided
  } catch (error) {
    return reportError(name, error, context)
  }
}

export async function printVersion({ stdout }: Context): Promise<ExitCode> {
  const { VERSION } = await import('./version.ts')
  stdout.write(`${VERSION}\n`)
  return EXIT.decided
}

export async function reportError(
  name: string,
  error: unknown,
  { stderr }: Context,
): Promise<ExitCode> {
  if (error instanceof ConfigError) {
    stderr.write(`${error.message}\n`)
    return EXIT.misused
  }
  if (error instanceof InputError || error instanceof EventError) {
    stderr.write(`${name}: ${plainLine(error.message)}\nSee ${name} --help.\n`)
    return EXIT.misused
  }
  const { failure } = await import('../dispatch/failure.ts')
  const { message, next } = failure(error)
  stderr.write(`${name}: ${plainLine(message)}\n${next}\n`)
  return EXIT.failed
}

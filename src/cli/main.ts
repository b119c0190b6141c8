import { Command as Parser } from 'commander'
import { EXIT, type Command, type ExitCode } from './command.ts'
import { cliFailure } from './output.ts'
import { parse, reportError, runCommand } from './run.ts'
import type { Terminal } from './terminal.ts'

/** Loaded on demand, so that offline commands do not load an API client. */
export const COMMANDS = new Map<string, () => Promise<Command>>([
  ['init', async () => (await import('./commands/init.ts')).command],
  ['app', async () => (await import('./commands/app.ts')).command],
  ['doctor', async () => (await import('./commands/doctor.ts')).command],
  ['explain', async () => (await import('./commands/subject.ts')).explainCommand],
  ['status', async () => (await import('./commands/status.ts')).command],
  ['report', async () => (await import('./commands/report.ts')).command],
  ['pause', async () => (await import('./commands/pause.ts')).pauseCommand],
  ['unpause', async () => (await import('./commands/pause.ts')).unpauseCommand],
  ['cancel', async () => (await import('./commands/subject.ts')).cancelCommand],
  ['retry', async () => (await import('./commands/subject.ts')).retryCommand],
  ['dispatch', async () => (await import('./commands/dispatch.ts')).command],
  ['reconcile', async () => (await import('./commands/reconcile.ts')).command],
  ['sweep', async () => (await import('./commands/sweep.ts')).command],
  ['serve', async () => (await import('./commands/serve.ts')).command],
  ['board', async () => (await import('./commands/board.ts')).command],
  ['finish', async () => (await import('./commands/finish.ts')).command],
  ['route', async () => (await import('./commands/route.ts')).command],
  ['routes', async () => (await import('./commands/routes.ts')).command],
  ['validate', async () => (await import('./commands/validate.ts')).command],
  ['ticket', async () => (await import('./commands/ticket.ts')).command],
])

export async function main(words: string[], terminal: Terminal): Promise<ExitCode> {
  const [name = '', ...argv] = words
  const [topic] = ['help', '--help', '-h'].includes(name) ? argv : []
  if (topic) return main(COMMANDS.has(topic) ? [topic, '--help'] : [topic], terminal)
  const load = COMMANDS.get(name)
  if (!load) return runWithoutCommand(words, terminal)
  const command = await load()
  const advise = (error: unknown) => cliFailure(error).next
  return runCommand({ name: `loop-router ${name}`, command, argv, advise }, terminal)
}

/** Prints the list of commands, the version, or the command that was probably meant. */
async function runWithoutCommand(argv: string[], terminal: Terminal): Promise<ExitCode> {
  const parser = new Parser('loop-router')
    .optionsGroup('Flags:')
    .usage('<command> [flags]')
    .helpCommand('help [command]', "Print a command's flags.")
  for (const [name, load] of argv[0] === '--version' ? [] : COMMANDS) {
    parser.command(name).description((await load()).summary)
  }
  try {
    parse(parser, { argv, example: 'explain acme/shop#42' }, terminal)
    return EXIT.misused
  } catch (error) {
    return reportError('loop-router', error, terminal)
  }
}

import { InputError } from '../core/errors.ts'
import type { Environment } from '../core/machine.ts'
import { cut } from '../core/text.ts'
import { systemClock, type Clock } from '../core/time.ts'
import { readPayloadStream } from '../node/payload.ts'

interface Output {
  write(text: string): unknown
}

/** A command's only access to its process, so that a test can run it in-process. */
export interface Terminal {
  env: Readonly<Environment>
  cwd: string
  stdout: Output
  stderr: Output
  /** Reads a piped payload. Empty if stdin is a terminal. */
  stdin(): Promise<Uint8Array>
  /** Prompts the user. Undefined if there is no terminal. A secret is not shown as it is typed. */
  ask(question: string, options?: { isSecret: boolean }): Promise<string | undefined>
  /** Shows a progress line until the next output. Undefined if there is no terminal. */
  progress?: (text: string) => void
  hasColour?: boolean
  clock: Clock
}

/** Node creates each standard stream on first use, which is slow, so none is touched early. */
export function processTerminal(): Terminal {
  return {
    env: process.env,
    cwd: process.cwd(),
    stdout: { write: (text) => write(process.stdout, text) },
    stderr: { write: (text) => write(process.stderr, text) },
    stdin: async () => (process.stdin.isTTY ? new Uint8Array() : readPayloadStream(process.stdin)),
    ask,
    get progress() {
      return process.stderr.isTTY && process.env.TERM !== 'dumb' ? progress : undefined
    },
    get hasColour() {
      return process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb'
    },
    clock: systemClock,
  }
}

/** For a command that prints a line or two, whose start the stream for stdout would slow by a tenth. */
export function oneLineTerminal(): Terminal {
  const terminal = processTerminal()
  terminal.stdout = {
    write(text) {
      try {
        process.getBuiltinModule('node:fs').writeFileSync(1, text)
      } catch (error) {
        ignoreClosedPipe(error)
      }
    },
  }
  return terminal
}

async function ask(question: string, { isSecret = false } = {}): Promise<string | undefined> {
  if (!process.stdin.isTTY || !process.stderr.isTTY) return undefined
  clearProgress()
  const { createInterface } = await import('node:readline/promises')
  // It takes over the terminal's echo, so with no output nothing that is typed is shown.
  const output = isSecret ? undefined : process.stderr
  const prompt = createInterface({ input: process.stdin, output, terminal: true })
  if (isSecret) process.stderr.write(question)
  try {
    const answer = await prompt.question(question)
    if (isSecret) process.stderr.write('\n')
    return answer.trim()
  } catch (cause) {
    // Ctrl+C or Ctrl+D.
    process.stderr.write('\n')
    throw new InputError('The question was not answered. Run this again to go on.', { cause })
  } finally {
    prompt.close()
  }
}

const ERASE_LINE = '\r\u001B[K'
let showsProgress = false

function progress(text: string): void {
  process.stderr.write(ERASE_LINE + cut(text, (process.stderr.columns || 80) - 1))
  showsProgress = true
}

function clearProgress(): void {
  if (showsProgress) process.stderr.write(ERASE_LINE)
  showsProgress = false
}

function write(stream: NodeJS.WriteStream, text: string): void {
  clearProgress()
  if (stream.listenerCount('error') === 0) stream.on('error', ignoreClosedPipe)
  stream.write(text)
}

/** A reader such as `head` may close the pipe before the output ends. */
function ignoreClosedPipe(error: unknown): void {
  if (!(error instanceof Error && 'code' in error && error.code === 'EPIPE')) throw error
}

import { createPrivateKey } from 'node:crypto'
import { once } from 'node:events'
import { hasStatus, InputError } from '../../core/errors.ts'
import { badValue } from '../../core/input.ts'
import { errorMessage } from '../../core/text.ts'
import { InMemoryHost } from '../../host/in-memory.ts'
import { openHost, type Host } from '../../host/open-host.ts'
import { keepHeapSmall } from '../../node/heap.ts'
import { readNamedFile } from '../../node/workspace.ts'
import { defineCommand, EXIT } from '../command.ts'
import { hostServer } from '../host-server.ts'

const LOG_PAUSE_MS = 20

export const command = defineCommand({
  summary:
    'Serve many repos as one GitHub App, with no Actions job for an event. It reads LOOP_ROUTER_APP_ID, LOOP_ROUTER_APP_KEY and LOOP_ROUTER_WEBHOOK_SECRET.',
  flags: {
    config: { value: 'file', help: 'Which repos are served, and which secrets each may use.' },
    port: {
      value: 'n',
      env: 'PORT',
      help: 'The port to listen on. With 0, any that is free. Default: 3000.',
    },
    host: { value: 'address', help: 'The address to listen on. Default: 127.0.0.1.' },
  },
  example: '--port 3000 --config host.json',

  async run(args, { env, cwd, clock, stdout }) {
    const path = args.value('config')
    if (!path) {
      throw new InputError(
        '--config is missing. Name a file that holds, say, { "repos": { "acme/*": {} } }.',
      )
    }
    const port = parsePort(args.value('port') ?? '3000')
    const host = openHost({
      env,
      file: readNamedFile(path, cwd),
      clock,
      fetch,
      writeLine: batched((text) => stdout.write(text)),
    })
    checkKey(host)
    keepHeapSmall()

    const running = new InMemoryHost(host)
    const server = hostServer(running)
    const hostname = args.value('host') ?? '127.0.0.1'
    await once(server.listen(port, hostname), 'listening').catch((cause: unknown) => {
      throw new InputError(
        `It cannot listen there (${errorMessage(cause)}). Choose another --port or --host.`,
        { cause },
      )
    })
    const stopped = nextSignal()
    const stopTimer = running.startTimer()
    try {
      await Promise.race([firstPasses(running, host), stopped])
      const address = server.address()
      const url = `http://${hostname}:${typeof address === 'object' ? address?.port : port}/webhook`
      host.log({ level: 'info', message: 'Listening.', url })
      const message = `Ending within ${host.settings.stopSeconds} seconds, after ${await stopped}.`
      host.log({ level: 'info', message })
    } finally {
      stopTimer()
      server.close()
      await running.stop()
      server.closeAllConnections()
    }
    // A request that GitHub does not answer would keep the process for minutes. The log goes out first.
    setTimeout(() => process.exit(), 5 * LOG_PAUSE_MS).unref()
    return EXIT.decided
  },
})

/** A key that GitHub refuses stops the start. An outage does not, as events may soon work again. */
async function firstPasses(running: InMemoryHost, { log }: Host): Promise<void> {
  try {
    await running.queuePasses()
  } catch (cause) {
    if (hasStatus(cause, 401, 404)) {
      throw new InputError(
        `GitHub refuses LOOP_ROUTER_APP_ID with LOOP_ROUTER_APP_KEY: ${cause.message} Check both.`,
        { cause },
      )
    }
    log({ level: 'error', message: `The first pass waits for the timer: ${errorMessage(cause)}` })
  }
}

function checkKey({ settings }: Host): void {
  try {
    createPrivateKey(settings.privateKey)
  } catch (cause) {
    throw new InputError(
      "LOOP_ROUTER_APP_KEY is no private key. Set it to the key file's content with its line breaks, and not to its path.",
      { cause },
    )
  }
}

function parsePort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) < 65_536) return Number(text)
  throw badValue('--port', text, 'Give a number from 0 to 65535.')
}

/** A second signal finds no listener, and ends the process at once. */
function nextSignal(): Promise<string> {
  return new Promise((resolve) => {
    function stop(signal: string): void {
      process.off('SIGTERM', stop).off('SIGINT', stop)
      resolve(signal)
    }
    process.on('SIGTERM', stop).on('SIGINT', stop)
  })
}

/**
 * A write costs several times as much as a signature check, so a burst of lines shares one. The first
 * line of a burst goes out at once.
 */
function batched(write: (text: string) => void): (line: string) => void {
  let pending = ''
  let isHolding = false
  function flush(): void {
    isHolding = pending !== ''
    if (!isHolding) return
    write(pending)
    pending = ''
    setTimeout(flush, LOG_PAUSE_MS)
  }
  return (line) => {
    pending += `${line}\n`
    if (!isHolding) flush()
  }
}

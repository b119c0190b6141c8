import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http'
import { getRequestListener } from '@hono/node-server'
import { SECOND_MS } from '../core/time.ts'
import type { InMemoryHost } from '../host/in-memory.ts'
import { WEBHOOK_PATH, type Intake } from '../host/intake.ts'

/** Nearly every delivery is far smaller. */
const USUAL_BYTES = 1024 * 1024
// GitHub gives up on a delivery after 10 seconds, and a slow sender must not hold memory for long.
const TIMEOUTS = { requestTimeout: 30 * SECOND_MS, headersTimeout: 10 * SECOND_MS }

/** The host's routes on Node. A usual delivery goes straight to the intake, with no `Request` or `Response`. */
export function hostServer({ app, intake }: InMemoryHost): Server {
  const viaApp = getRequestListener(app.fetch)
  return createServer(TIMEOUTS, (request, response) => {
    const { method, url, headers } = request
    const isUsual =
      method === 'POST' && url === WEBHOOK_PATH && Number(headers['content-length']) <= USUAL_BYTES
    const answered = isUsual ? receive(intake, request, response) : viaApp(request, response)
    // Only the read can fail, and then the sender has gone.
    answered.catch(() => response.destroy())
  })
}

async function receive(intake: Intake, request: IncomingMessage, response: ServerResponse) {
  const { status, text } = await intake.receive({
    header: (name) => request.headers[name]?.toString(),
    read: () => readText(request),
  })
  response.writeHead(status, { 'content-type': 'text/plain', 'content-length': text.length })
  response.end(text)
}

/** `text()` of `node:stream/consumers` would take several times as long. */
function readText(request: IncomingMessage): Promise<string> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = []
    request
      .on('data', (chunk: Buffer) => chunks.push(chunk))
      .on('end', () =>
        resolve((chunks.length > 1 ? Buffer.concat(chunks) : chunks[0])?.toString() ?? ''),
      )
      .on('error', reject)
  })
}

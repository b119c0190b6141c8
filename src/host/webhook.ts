import * as z from 'zod'
import { verify } from '@octokit/webhooks-methods'
import { Hono, type Context, type Env } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { isObject, parseJson } from '../core/json.ts'
import { cut } from '../core/text.ts'
import type { Log } from './log.ts'
import type { HostSettings } from './settings.ts'
import { tasksOf, type Task } from './task.ts'

/** GitHub sends nothing larger. */
const MAX_BODY_BYTES = 25 * 1024 * 1024
/** Of all the bodies that are being read. Anyone can send one, since only its end proves it. */
const MAX_READING_BYTES = 3 * MAX_BODY_BYTES
/** An installation's event may name thousands of repos. The next round meets the others, at its pace. */
const MAX_ADOPTED = 20
const SIGNATURE = /^sha256=[0-9a-f]{64}$/

interface Intake {
  settings: Pick<HostSettings, 'webhookSecret' | 'serves'>
  /** False if the queue is full. */
  enqueue: (task: Task) => boolean | Promise<boolean>
  log: Log
}

/** Verifies, queues and acknowledges. It asks GitHub nothing, and runs wherever `fetch` does. */
export function webhookApp({ settings, enqueue, log }: Intake): Hono {
  const app = new Hono()
  const tooLarge = (c: Context) => c.text('The body is over 25 MB.\n', 413)
  const limit = bodyLimit({ maxSize: MAX_BODY_BYTES, onError: tooLarge })
  let reading = 0

  app.get('/healthz', (c) => c.text('ok\n'))

  app.use('/webhook', async (c: Context<Env, string>, next) => {
    const size = Number(c.req.header('content-length') ?? MAX_BODY_BYTES)
    if (size > MAX_BODY_BYTES) return tooLarge(c)
    if (reading + size > MAX_READING_BYTES) return c.text('Too much is arriving at once.\n', 503)
    reading += size
    try {
      // Only a body of unknown length has to be counted as it comes.
      return await (c.req.header('content-length') ? next() : limit(c, next))
    } finally {
      reading -= size
    }
  })

  app.post('/webhook', async (c) => {
    const delivery = cut(c.req.header('x-github-delivery') ?? '', 64)
    const signature = c.req.header('x-hub-signature-256') ?? ''
    // `verify` throws on an empty body or a malformed signature.
    const body = SIGNATURE.test(signature) ? await c.req.text() : ''
    if (!body || !(await verify(settings.webhookSecret, body, signature))) {
      log({ level: 'warn', delivery, status: 401, message: 'The signature is missing or wrong.' })
      return c.text("The signature is missing or wrong. Check the App's webhook secret.\n", 401)
    }
    const payload = parseJson(body, z.unknown())
    if (!isObject(payload)) {
      return c.text("The body is no JSON object. Set the webhook's content type to JSON.\n", 400)
    }

    const tasks = tasksOf(c.req.header('x-github-event') ?? '', payload, delivery)
    const served = tasks.filter(({ repo }) => settings.serves(repo)).slice(0, MAX_ADOPTED)
    for (const task of served) {
      if (await enqueue(task)) continue
      const message = 'The queue is full, so this is left to reconcile.'
      log({ level: 'warn', delivery, repo: task.repo, status: 503, message })
      return c.text('The queue is full. Reconcile picks this up.\n', 503)
    }
    if (served.length > 0) return c.text('Queued.\n', 202)
    const message =
      tasks.length > 0 ? "The host's file does not name this repo." : 'This event asks for nothing.'
    log({ level: 'info', delivery, repo: tasks[0]?.repo, outcome: 'ignored', message })
    return c.text(`${message}\n`, 202)
  })

  app.notFound((c) => {
    const message = "Deliveries go to /webhook. Correct the App's webhook URL."
    if (c.req.header('x-github-event')) log({ level: 'warn', status: 404, message })
    return c.text(`${message}\n`, 404)
  })
  return app
}

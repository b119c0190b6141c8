import { Hono, type Context, type Env } from 'hono'
import { bearerAuth } from 'hono/bearer-auth'
import { bodyLimit } from 'hono/body-limit'
import { MAX_BODY_BYTES, WEBHOOK_PATH, type Intake } from './intake.ts'
import { installationMetrics, METRICS_TYPE, processMetrics, type ProcessStatus } from './metrics.ts'
import type { Host } from './open-host.ts'
import type { InstallationStatus } from './rounds.ts'

interface Parts {
  intake: Intake
  status: () => InstallationStatus[] | Promise<InstallationStatus[]>
  /** A Cloudflare Worker has none: it runs in many places, of which each sees only a part. */
  process?: () => ProcessStatus
}

const SHORTAGE =
  "warning: GitHub's hourly requests are short, so passes wait. Events are still served. The log has more.\n"

/** The host's routes. They run wherever `fetch` does. */
export function webhookApp(
  { settings, clock, log }: Host,
  { intake, status, process }: Parts,
): Hono {
  const app = new Hono()

  app.post(WEBHOOK_PATH, async (c) => {
    const header = (name: string) => c.req.header(name)
    const answer = await intake.receive({ header, read: () => readBody(c) })
    return c.text(answer.text, answer.status)
  })

  // Anyone may ask, so it names nothing. A restart mends no shortage, so that is a 200 too.
  app.get('/healthz', async (c) =>
    c.text((await status()).some(({ shortage }) => shortage) ? SHORTAGE : 'ok\n'),
  )

  app.get(
    '/metrics',
    async (c: Context<Env, string>, next) => {
      const { metricsToken: token } = settings
      return token
        ? bearerAuth({ token })(c, next)
        : c.text('LOOP_ROUTER_METRICS_TOKEN is not set.\n', 404)
    },
    async (c) => {
      const own = process ? processMetrics(process()) : ''
      const text = own + installationMetrics(await status(), clock.now())
      return c.text(text, 200, { 'content-type': METRICS_TYPE, 'cache-control': 'no-store' })
    },
  )

  app.notFound((c) => {
    const message = "Deliveries go to /webhook. Correct the App's webhook URL."
    if (c.req.header('x-github-event')) log({ level: 'warn', status: 404, message })
    return c.text(`${message}\n`, 404)
  })
  return app
}

const limit = bodyLimit({ maxSize: MAX_BODY_BYTES, onError: (c) => c.body(null) })

/** Undefined if it is too large. One of unknown length is counted as it comes. */
async function readBody(c: Context<Env, string>): Promise<string | undefined> {
  let body: string | undefined
  await limit(c, async () => void (body = await c.req.text()))
  return body
}

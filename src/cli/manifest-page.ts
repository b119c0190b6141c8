import { getRequestListener } from '@hono/node-server'
import { Hono } from 'hono'
import { html } from 'hono/html'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { errorMessage } from '../core/text.ts'

interface Flow<App> {
  /** GitHub's page for a new App. */
  formUrl: string
  manifest: (redirectUrl: string) => { name: string; default_permissions: Record<string, string> }
  /** Called once, with the code that GitHub sent the browser back with. */
  finish: (code: string) => Promise<App>
  onReady: (url: string) => void
}

/** Serves the manifest flow on loopback, until the browser has come back from GitHub. */
export async function serveManifestPage<App extends { installUrl: string }>(flow: Flow<App>) {
  // Any site can send a browser to a port of this machine, so every route has to know the state.
  const state = crypto.randomUUID()
  const routes = new Hono()
  const server = createServer(
    (request, response) =>
      void getRequestListener(routes.fetch, { overrideGlobalObjects: false })(request, response),
  )
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const address = server.address()
  const origin = `http://127.0.0.1:${typeof address === 'object' ? address?.port : ''}`

  routes.use(async (c, next) => {
    c.header('cache-control', 'no-store')
    c.header('referrer-policy', 'no-referrer')
    c.header(
      'content-security-policy',
      "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
    )
    c.header('connection', 'close')
    if (c.req.query('state') === state) return next()
    const advice = html`<p>Open the link that <code>loop-router</code> printed.</p>`
    return c.html(page('This link is not the one', advice), 403)
  })

  routes.get('/', (c) => {
    const manifest = flow.manifest(`${origin}/created`)
    const grants = Object.entries(manifest.default_permissions).map(
      ([scope, access]) => html`<li>${scope.replace('_', ' ')}: ${access}</li>`,
    )
    return c.html(
      page(
        `Create the App ${manifest.name}`,
        html` <p>It asks for these permissions. On GitHub you can still change its name.</p>
          <ul>
            ${grants}
          </ul>
          <form method="post" action="${flow.formUrl}?state=${state}">
            <input type="hidden" name="manifest" value="${JSON.stringify(manifest)}" />
            <button autofocus>Continue on GitHub</button>
          </form>`,
      ),
    )
  })

  const finished = new Promise<App>((resolve) => {
    let app: Promise<App> | undefined
    routes.get('/created', async (c) => {
      const code = c.req.query('code')
      if (!code) {
        return c.html(page('GitHub sent no code', html`<p>Go back, and try again.</p>`), 400)
      }
      resolve((app ??= flow.finish(code)))
      try {
        const { installUrl } = await app
        // The browser goes straight on, so making and installing the App is one visit.
        c.header('refresh', `1; url=${installUrl}`)
        const link = html`<a href="${installUrl}">Install it on your repos</a>`
        const body = html`<p>${link}, and see your terminal for the rest.</p>`
        return await c.html(page('The App is made', body))
      } catch (error) {
        return c.html(page('That did not work', html`<p>${errorMessage(error)}</p>`), 502)
      }
    })
  })

  flow.onReady(`${origin}/?state=${state}`)
  try {
    return await finished
  } finally {
    // The last page is still on its way, and a browser keeps spare connections open.
    server.close()
    setTimeout(() => server.closeAllConnections(), 1000).unref()
  }
}

function page(title: string, body: ReturnType<typeof html>) {
  return html`<!doctype html>
    <html lang="en">
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width" />
      <title>${title}</title>
      <style>
        :root {
          color-scheme: light dark;
          font: 1rem/1.5 system-ui;
          max-width: 36rem;
          margin: 4rem auto;
          padding: 0 1rem;
        }
        button {
          font: inherit;
          padding: 0.5rem 1rem;
        }
      </style>
      <h1>${title}</h1>
      ${body}
    </html>`
}

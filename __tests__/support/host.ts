import { spawn } from 'node:child_process'
import { createHmac, randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import type { Clock } from '../../src/core/time.ts'
import { InMemoryHost } from '../../src/host/in-memory.ts'
import { openHost } from '../../src/host/open-host.ts'
import type { Pushes } from '../../src/host/pushes.ts'
import type { WebhookEvent } from './github/index.ts'
import type { App } from './github/state/apps.ts'
import { bundlePath } from './run-action.ts'
import type { Scene } from './scene.ts'

export const WEBHOOK_SECRET = 'the-webhook-secret'

/** Serves all of `acme`, with the scene's routine. */
export const HOST_FILE = {
  repos: {
    'acme/*': {
      secrets: { LOOP_DISPATCH_FIRE_URL: 'ACME_URL', LOOP_DISPATCH_TOKEN: 'ACME_TOKEN' },
    },
  },
}

type Env = Record<string, string | undefined>
interface Options {
  env?: Env
  file?: object
  /** The host's own, where that is not GitHub's. */
  clock?: Clock
  pushes?: Pushes
}

export function appOf({ github }: Scene): App {
  return github.apps[0] ?? github.addApp().install('acme')
}

export function hostEnv(scene: Scene): Env {
  const { id, privateKey } = appOf(scene)
  return {
    LOOP_ROUTER_APP_ID: String(id),
    LOOP_ROUTER_APP_KEY: privateKey,
    LOOP_ROUTER_WEBHOOK_SECRET: WEBHOOK_SECRET,
    GITHUB_API_URL: scene.github.url,
    ACME_URL: scene.endpoint.fireUrl,
    ACME_TOKEN: scene.endpoint.token,
  }
}

export function signed(name: string, body: string, secret = WEBHOOK_SECRET) {
  const headers: Record<string, string> = {
    'content-type': 'application/json',
    'content-length': String(Buffer.byteLength(body)),
    'x-github-event': name,
    'x-github-delivery': randomUUID(),
    'x-hub-signature-256': `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`,
  }
  return { method: 'POST', headers, body }
}

/** The request in which GitHub sends an event to the App. */
export function deliveryOf(scene: Scene, { name, payload }: WebhookEvent) {
  const installation = { id: appOf(scene).installations[0]?.id }
  return signed(name.replace(/_target$/, ''), JSON.stringify({ ...payload, installation }))
}

/** The host in this process, on the scene's clock. */
export class TestHost extends InMemoryHost {
  readonly lines: Record<string, unknown>[]
  readonly #scene: Scene

  constructor(scene: Scene, { env, file = HOST_FILE, clock = scene.clock, pushes }: Options = {}) {
    const { github, setup } = scene
    const lines: Record<string, unknown>[] = []
    super(
      openHost({
        env: { ...hostEnv(scene), ...env },
        file: { path: 'host.json', bytes: Buffer.from(JSON.stringify(file)) },
        clock,
        pushes,
        fetch: (url, init) =>
          ((url instanceof Request ? url.url : url.toString()).startsWith(`${github.url}/`)
            ? github.fetch
            : (setup.fetch ?? fetch))(url, init),
        writeLine: (line) => void lines.push(JSON.parse(line)),
      }),
    )
    this.lines = lines
    this.#scene = scene
  }

  async post(event: WebhookEvent): Promise<Response> {
    return this.app.request('/webhook', deliveryOf(this.#scene, event))
  }

  /** Resolves to what was logged meanwhile. */
  async deliver(...events: WebhookEvent[]) {
    const from = this.lines.length
    await Promise.all(events.map((event) => this.post(event)))
    await this.drain()
    return this.lines.slice(from)
  }

  async pass() {
    const from = this.lines.length
    await this.queuePasses()
    await this.drain()
    return this.lines.slice(from)
  }
}

/** The built `loop-router serve`, on the real clock. It resolves once that listens or has ended. */
export async function startServe(scene: Scene, { env, file = HOST_FILE }: Options = {}) {
  await scene.github.listen()
  const folder = mkdtempSync(join(tmpdir(), 'loop-router-host-'))
  writeFileSync(join(folder, 'host.json'), JSON.stringify(file))
  const argv = [bundlePath('loop-router'), 'serve', '--port', '0', '--config', 'host.json']
  const child = spawn(process.execPath, argv, { cwd: folder, env: { ...hostEnv(scene), ...env } })
  let stderr = ''
  child.stderr.on('data', (chunk) => (stderr += chunk))
  const ended = once(child, 'close').then(([code]) => {
    rmSync(folder, { recursive: true })
    return { code, stderr }
  })

  type Line = Record<string, unknown>
  const lines: Line[] = []
  const reader = createInterface(child.stdout).on('line', (line) => lines.push(JSON.parse(line)))
  /** Resolves to the `count`th line that matches, or to undefined if the process ends first. */
  function logged(matches: (line: Line) => unknown, count = 1): Promise<Line | undefined> {
    return new Promise((resolve) => {
      let [seen, found] = [0, 0]
      function look() {
        for (const line of lines.slice(seen)) {
          seen++
          if (!matches(line) || ++found < count) continue
          reader.off('line', look)
          return resolve(line)
        }
      }
      reader.on('line', look)
      look()
      void ended.then(() => resolve(undefined))
    })
  }

  const url = String((await logged((line) => line.url))?.url)
  const post = (event: WebhookEvent) => fetch(url, deliveryOf(scene, event))
  /** Leaves further lines unread, for a benchmark whose client should do nothing else. */
  function discardLog() {
    reader.close()
    child.stdout.resume()
  }
  return { child, url, lines, ended, logged, post, discardLog }
}

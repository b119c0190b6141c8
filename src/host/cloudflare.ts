import { InputError } from '../core/errors.ts'
import { errorMessage } from '../core/text.ts'
import { MINUTE_MS, systemClock } from '../core/time.ts'
import { TOKEN_PATH } from '../core/token-exchange.ts'
import { handle } from './handle.ts'
import { openHost, type Host } from './open-host.ts'
import { MAX_TASKS_PER_REPO } from './queue.ts'
import { ServedRepo, type Memory } from './served-repo.ts'
import type { Task } from './task.ts'
import { tokenApp } from './tokens/exchange.ts'
import { webhookApp } from './webhook.ts'

// The host on Cloudflare Workers. These are the few parts of that platform's API that it uses.

interface Storage {
  get<Value>(key: string): Promise<Value | undefined>
  put(key: string, value: unknown): Promise<void>
  delete(key: string): Promise<boolean>
  setAlarm(time: number): Promise<void>
}

type Env = Record<string, string | number | boolean | object> & {
  REPOS: { getByName(name: string): { fetch(url: string, init: RequestInit): Promise<Response> } }
}

function writeLine(line: string): void {
  // oxlint-disable-next-line no-console -- a Cloudflare Worker has no other log
  console.log(line)
}

function hostOf(env: Env): Host {
  const { LOOP_ROUTER_CONFIG: config } = env
  if (!config) {
    throw new InputError('Not set: LOOP_ROUTER_CONFIG. Set it under `vars` in wrangler.jsonc.')
  }
  const variables = Object.entries(env).flatMap(([name, value]) =>
    typeof value === 'object' ? [] : [[name, String(value)] as const],
  )
  const host = openHost({
    env: Object.fromEntries(variables),
    file: {
      path: 'LOOP_ROUTER_CONFIG',
      bytes: new TextEncoder().encode(typeof config === 'string' ? config : JSON.stringify(config)),
    },
    clock: systemClock,
    // workerd refuses a `fetch` that is called as a method of another object.
    fetch: (url, init) => fetch(url, init),
    writeLine,
  })
  if (!host.settings.privateKey.includes('BEGIN RSA')) return host
  throw new InputError(
    'LOOP_ROUTER_APP_KEY is PKCS#1, which a Cloudflare Worker cannot read. Convert it: openssl pkcs8 -topk8 -nocrypt -in KEY.pem',
  )
}

async function enqueue({ REPOS }: Env, task: Task): Promise<boolean> {
  const init = { method: 'POST', body: JSON.stringify(task) }
  return (await REPOS.getByName(task.repo.toLowerCase()).fetch('https://repo/', init)).ok
}

const TOKENS_URL = `https://tokens${TOKEN_PATH}`

/** One object answers every job, so that it knows each OIDC token that was shown. */
function askForToken({ REPOS }: Env, { headers, body }: Request): Promise<Response> {
  return REPOS.getByName('tokens').fetch(TOKENS_URL, { method: 'POST', headers, body })
}

export default {
  /** A Cloudflare Worker has no start to stop, so a wrong setting fails every request, `/healthz` too. */
  fetch(request: Request, env: Env): Response | Promise<Response> {
    try {
      const app = webhookApp({ ...hostOf(env), enqueue: (task) => enqueue(env, task) })
      return app.post(TOKEN_PATH, (c) => askForToken(env, c.req.raw)).fetch(request)
    } catch (error) {
      writeLine(JSON.stringify({ level: 'error', message: errorMessage(error) }))
      const text = "A setting is missing or wrong. The Cloudflare Worker's log names it.\n"
      return new Response(text, { status: 500 })
    }
  },

  async scheduled(_controller: unknown, env: Env): Promise<void> {
    const { installations, settings, log } = hostOf(env)
    for (const task of await installations.passes(settings, log)) {
      await enqueue(env, task).catch((error: unknown) =>
        log({ level: 'error', repo: task.repo, message: errorMessage(error) }),
      )
    }
  },
}

/** An alarm has 15 minutes and 10,000 subrequests, and its last task may be a whole pass. */
const ALARM = { tasks: 50, ms: 2 * MINUTE_MS }

/** The Durable Object that holds one repo's queue, and what the host remembers of the repo. */
export class RepoQueue {
  readonly #storage: Storage
  readonly #host: Host
  #repo: ServedRepo | undefined
  #tokens: ReturnType<typeof tokenApp> | undefined

  constructor({ storage }: { storage: Storage }, env: Env) {
    this.#storage = storage
    this.#host = hostOf(env)
  }

  async fetch(request: Request): Promise<Response> {
    if (request.url === TOKENS_URL) {
      return (this.#tokens ??= tokenApp(this.#host, this.#storage)).fetch(request)
    }
    const text = await request.text()
    // No other request runs while this one awaits the storage, so the numbers are in order.
    const [first = 0, next = 0] = [
      await this.#storage.get<number>('first'),
      await this.#storage.get<number>('next'),
    ]
    const isPass = parseTask(text).kind === 'pass'
    if (!isPass && next - first >= MAX_TASKS_PER_REPO) return new Response(null, { status: 503 })
    await this.#storage.put(`task-${next}`, text)
    await this.#storage.put('next', next + 1)
    await this.#storage.setAlarm(Date.now())
    return new Response(null, { status: 202 })
  }

  /** A task is removed only once it is done. Doing it again after a crash is safe. */
  async alarm(): Promise<void> {
    const storage = this.#storage
    const repo = (this.#repo ??= new ServedRepo(this.#host, await storage.get<Memory>('memory')))
    const deadline = Date.now() + ALARM.ms
    for (let count = 0; count < ALARM.tasks && Date.now() < deadline; count++) {
      const first = (await storage.get<number>('first')) ?? 0
      const text = await storage.get<string>(`task-${first}`)
      if (text === undefined) return
      await handle(repo, parseTask(text))
      await Promise.all([storage.put('first', first + 1), storage.delete(`task-${first}`)])
      // It is only a cache, and may be too large to store.
      await storage.put('memory', repo.memory).catch(() => storage.delete('memory'))
    }
    await storage.setAlarm(Date.now())
  }
}

function parseTask(text: string): Task {
  // oxlint-disable-next-line typescript/no-unsafe-return -- only this Cloudflare Worker can reach its objects
  return JSON.parse(text)
}

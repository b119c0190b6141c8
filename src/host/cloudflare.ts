import { InputError } from '../core/errors.ts'
import { errorMessage } from '../core/text.ts'
import { systemClock } from '../core/time.ts'
import { TOKEN_PATH } from '../core/token-exchange.ts'
import {
  ALARM,
  openDurableRounds,
  PROGRESS_KEY,
  type RoundsCall,
  type Storage,
} from './durable-rounds.ts'
import { handle } from './handle.ts'
import { Intake } from './intake.ts'
import { openHost, type Host } from './open-host.ts'
import { MAX_TASKS_PER_REPO } from './queue.ts'
import { reportOf } from './rounds.ts'
import { ServedRepo, type Memory } from './served-repo.ts'
import type { Task } from './task.ts'
import { tokenApp } from './tokens/exchange.ts'
import { webhookApp } from './webhook.ts'

// The host on Cloudflare Workers.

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
    pushes: {
      note: (repo) => callPushes(env, repo, 'POST'),
      count: (repo) => callPushes(env, repo, 'GET'),
    },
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

const ROUNDS_URL = 'https://rounds/'

/** The rounds have an object among the repos', so that a deployment needs no second class. */
async function callRounds<Answer>({ REPOS }: Env, call: RoundsCall): Promise<Answer> {
  const init = { method: 'POST', body: JSON.stringify(call) }
  return parseOwn(await (await REPOS.getByName('rounds').fetch(ROUNDS_URL, init)).text())
}

const PUSHES_URL = 'https://pushes/'

/** A repo's own object counts its pushes. */
async function callPushes({ REPOS }: Env, repo: string, method: 'GET' | 'POST'): Promise<number> {
  return parseOwn(
    await (await REPOS.getByName(repo.toLowerCase()).fetch(PUSHES_URL, { method })).text(),
  )
}

export default {
  /** A Cloudflare Worker has no start to stop, so a wrong setting fails every request, `/healthz` too. */
  fetch(request: Request, env: Env): Response | Promise<Response> {
    try {
      const host = hostOf(env)
      const intake = new Intake(host, (task) => enqueue(env, task))
      const app = webhookApp(host, { intake, status: () => callRounds(env, { to: 'status' }) })
      return app.post(TOKEN_PATH, (c) => askForToken(env, c.req.raw)).fetch(request)
    } catch (error) {
      writeLine(JSON.stringify({ level: 'error', message: errorMessage(error) }))
      const text = "A setting is missing or wrong. The Cloudflare Worker's log names it.\n"
      return new Response(text, { status: 500 })
    }
  },

  async scheduled(_controller: unknown, env: Env): Promise<void> {
    await callRounds(env, { to: 'begin' })
  },
}

/** The Durable Object that holds one repo's queue and what the host remembers of it, or the rounds. */
export class RepoQueue {
  readonly #storage: Storage
  readonly #host: Host
  readonly #env: Env
  #repo: ServedRepo | undefined
  #tokens: ReturnType<typeof tokenApp> | undefined
  #rounds: ReturnType<typeof openDurableRounds> | undefined

  constructor({ storage }: { storage: Storage }, env: Env) {
    this.#storage = storage
    this.#host = hostOf(env)
    this.#env = env
  }

  async fetch(request: Request): Promise<Response> {
    if (request.url === TOKENS_URL) {
      return (this.#tokens ??= tokenApp(this.#host, this.#storage)).fetch(request)
    }
    if (request.url === PUSHES_URL) {
      const count = (await this.#storage.get<number>('pushes')) ?? 0
      if (request.method === 'POST') await this.#storage.put('pushes', count + 1)
      return Response.json(count)
    }
    const text = await request.text()
    if (request.url === ROUNDS_URL) {
      return Response.json(await (await this.#openRounds()).answer(parseOwn(text)))
    }
    // No other request runs while this one awaits the storage, so the numbers are in order.
    const [first = 0, next = 0] = [
      await this.#storage.get<number>('first'),
      await this.#storage.get<number>('next'),
    ]
    const isPass = parseOwn<Task>(text).kind === 'pass'
    if (!isPass && next - first >= MAX_TASKS_PER_REPO) return new Response(null, { status: 503 })
    await this.#storage.put(`task-${next}`, text)
    await this.#storage.put('next', next + 1)
    await this.#storage.setAlarm(Date.now())
    return new Response(null, { status: 202 })
  }

  /** A task is removed only once it is done. Doing it again after a crash is safe. */
  async alarm(): Promise<void> {
    const storage = this.#storage
    if (await storage.get(PROGRESS_KEY)) return (await this.#openRounds()).alarm()
    const repo = (this.#repo ??= new ServedRepo(
      this.#host,
      ({ repo: name, installation }) =>
        callRounds(this.#env, { to: 'notice', task: { repo: name, installation } }),
      await storage.get<Memory>('memory'),
    ))
    const deadline = Date.now() + ALARM.ms
    for (let count = 0; count < ALARM.tasks && Date.now() < deadline; count++) {
      const first = (await storage.get<number>('first')) ?? 0
      const text = await storage.get<string>(`task-${first}`)
      if (text === undefined) return undefined
      const task = parseOwn<Task>(text)
      await handle(repo, task)
      await this.#report(repo, task)
      await Promise.all([storage.put('first', first + 1), storage.delete(`task-${first}`)])
      // It is only a cache, and may be too large to store.
      await storage.put('memory', repo.memory).catch(() => storage.delete('memory'))
    }
    return storage.setAlarm(Date.now())
  }

  /** If it is lost, the next round makes the pass again. */
  async #report(repo: ServedRepo, task: Task): Promise<void> {
    const report = reportOf(repo, task)
    if (!report) return
    await callRounds(this.#env, { to: 'end-pass', report }).catch((error: unknown) =>
      this.#host.log({ level: 'error', repo: task.repo, message: errorMessage(error) }),
    )
  }

  #openRounds() {
    return (this.#rounds ??= openDurableRounds({
      host: this.#host,
      storage: this.#storage,
      enqueue: (task) => enqueue(this.#env, task),
    }))
  }
}

function parseOwn<Message>(text: string): Message {
  // oxlint-disable-next-line typescript/no-unsafe-return -- only this Cloudflare Worker can reach its objects
  return JSON.parse(text)
}

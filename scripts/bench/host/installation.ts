import assert from 'node:assert/strict'
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import type { Repo, Subject } from '../../../__tests__/support/github/index.ts'
import { deliveryOf, HOST_FILE, hostEnv, TestHost } from '../../../__tests__/support/host.ts'
import { READY, type Scene } from '../../../__tests__/support/scene.ts'
import { OVERLAY_PATH } from '../../../src/config/config.ts'
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../../src/core/time.ts'
import type { Account } from './driven.ts'

const STEP_MS = 10 * MINUTE_MS
const STEPS_AN_HOUR = HOUR_MS / STEP_MS
const BUNDLE = fileURLToPath(new URL('../../../node_modules/.driven-host.mjs', import.meta.url))

/** Bundled, so that its memory holds no compiler. */
export async function bundleHost(): Promise<void> {
  const entryPoints = [fileURLToPath(new URL('driven.ts', import.meta.url))]
  const js = `import { createRequire as load } from 'node:module'; const require = load(import.meta.url)`
  await build({
    entryPoints,
    outfile: BUNDLE,
    bundle: true,
    platform: 'node',
    format: 'esm',
    mainFields: ['module', 'main'],
    banner: { js },
  })
}

/** One installation with GitHub's own limits, its people, and the hosts that serve it in turn. */
export class Installation {
  readonly repos: Repo[]
  /** What GitHub has received, with the requests for tokens. */
  readonly counts = { requests: 0, writes: 0, refused: 0 }
  /** The last account of each host that has run. */
  readonly accounts: Account[] = []
  readonly #scene: Scene
  readonly #labels: { issue: Subject; at: number; isDelivered: boolean; firedAt?: number }[] = []
  #ended = new AbortController()
  #host: ReturnType<typeof fork> | undefined

  /** Each repo has an overlay, and an issue that is two days old. */
  constructor(scene: Scene, size: number) {
    const { github, clock } = scene
    const collaborators = { maintainer: 'write' } as const
    const add = (index: number) => github.addRepo(`acme/app-${index}`, { collaborators })
    this.#scene = scene
    this.repos = [scene.repo, ...Array.from({ length: size - 1 }, (_, index) => add(index))]
    for (const repo of this.repos) {
      repo.setFile(OVERLAY_PATH, {})
      repo.openIssue()
    }
    clock.advance(2 * DAY_MS)
    github.beforeRequest(({ method, path }) => {
      github.requests.length = 0
      const pool = path === '/graphql' ? github.graphqlRateLimit : github.rateLimit
      this.counts.requests++
      if (pool.remaining === 0) this.counts.refused++
      if (method !== 'GET' && path.startsWith('/repos/')) this.counts.writes++
    })
  }

  /** Gives every repo the journal that a host's first contact leaves in one of them. */
  async asIfMet(): Promise<void> {
    const { repo: first, clock } = this.#scene
    await new TestHost(this.#scene, { file: { repos: { [first.fullName]: {} } } }).pass()
    for (const { name, target } of first.git.refs('refs/loop-router/')) {
      for (const { git } of this.repos.slice(1)) {
        git.adopt(first.git, target.sha)
        git.setRef(name, target)
      }
    }
    clock.advance(2 * DAY_MS)
  }

  /** Starts a host that remembers nothing, in place of any other, and waits for its first round. */
  async startHost(): Promise<void> {
    this.stop()
    const args = [JSON.stringify(HOST_FILE), String(this.#scene.clock.now())]
    this.#host = fork(BUNDLE, args, { env: hostEnv(this.#scene), execArgv: [] })
    const ended = (this.#ended = new AbortController())
    this.#host.on('exit', () => ended.abort())
    this.accounts.push(await this.#answer())
  }

  stop(): void {
    this.#host?.kill('SIGKILL')
  }

  /** What a piece of work costs. */
  async costOf(work: () => Promise<unknown>) {
    const before = { ...this.counts }
    await work()
    const { requests, writes } = this.counts
    return { requests: requests - before.requests, writes: writes - before.writes }
  }

  /**
   * Each busy repo gets a label. One event in five is dropped, and one in five is sent twice. For
   * every ten busy repos, an idle one gets a label whose event is dropped.
   */
  async hour(busyCount = 0): Promise<void> {
    const { clock } = this.#scene
    const every = this.repos.length / busyCount
    const busy = busyCount > 0 ? this.repos.filter((_, index) => index % every === every - 1) : []
    for (let step = 0; step < STEPS_AN_HOUR; step++) {
      for (const [index, repo] of busy.entries()) {
        if (index % STEPS_AN_HOUR !== step) continue
        const count = this.#labels.length
        await this.#label(repo, [1, 0, 1, 2, 1][count % 5] ?? 1)
        const other = this.repos[(count * 997) % this.repos.length]
        if (index % 10 === 0 && other) await this.#label(other, 0)
      }
      await this.#settle()
      clock.advance(STEP_MS)
      await this.#settle()
    }
  }

  /** How the labels have fared. The waits are in minutes. */
  outcome() {
    const runs = this.#runs()
    const longestWait = (isDelivered: boolean) =>
      Math.max(
        ...this.#labels
          .filter((one) => one.isDelivered === isDelivered)
          .map(({ at, firedAt = Infinity }) => (firedAt - at) / MINUTE_MS),
      )
    return {
      labels: this.#labels.length,
      lost: this.#labels.filter(({ firedAt }) => firedAt === undefined).length,
      twice: runs.length - new Set(runs).size,
      waits: { delivered: longestWait(true), dropped: longestWait(false) },
    }
  }

  get latest(): Account {
    const account = this.accounts.at(-1)
    assert.ok(account, 'No host has been started.')
    return account
  }

  async #label(repo: Repo, deliveries: number): Promise<void> {
    const issue = repo.openIssue()
    const event = issue.label(READY)
    this.#labels.push({ issue, at: this.#scene.clock.now(), isDelivered: deliveries > 0 })
    for (let sent = 0; sent < deliveries; sent++) {
      assert.equal((await fetch(this.latest.url, deliveryOf(this.#scene, event))).status, 202)
    }
  }

  #runs() {
    return this.#scene.endpoint.fires.map(({ text }) => /acme\/[\w-]+#\d+/.exec(text ?? '')?.[0])
  }

  /** Tells the host the time, and waits until it has nothing left to do. */
  async #settle(): Promise<void> {
    const now = this.#scene.clock.now()
    this.#host?.send(now)
    this.accounts.splice(-1, 1, await this.#answer())
    const runs = new Set(this.#runs())
    for (const label of this.#labels) {
      const { repo, number } = label.issue
      if (runs.has(`${repo.fullName}#${number}`)) label.firedAt ??= now
    }
  }

  async #answer(): Promise<Account> {
    assert.ok(this.#host)
    const [account] = await once(this.#host, 'message', { signal: this.#ended.signal })
    return account
  }
}

import assert from 'node:assert/strict'
import type { Pull } from '../../__tests__/support/github/index.ts'
import { MERGE, Scene } from '../../__tests__/support/scene.ts'
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../src/core/time.ts'
import { wake } from '../../src/engine/wake.ts'
import type { Figure } from './figure.ts'

// These take hundreds of jobs, so they call the engine and not the built Action.

const OWN = { workflow: 'loop-router.yml', event: 'pull_request_target' }

export async function measure(): Promise<Figure[]> {
  const figures: Figure[] = []
  for (const count of [30, 300]) figures.push(await throughToMerged(count))
  for (const count of [30, 300]) figures.push(...(await upToDate(count)))
  for (const count of [30, 200, 300]) figures.push(...(await waiting(count)))
  return [...figures, await outrun(), await toldPositions()]
}

async function throughToMerged(count: number): Promise<Figure> {
  const queue = new Queue()
  const pulls = await queue.labelMany(count, 'in_progress')
  for (const pull of pulls) await queue.endCi(pull)
  assert.ok(pulls.every(({ merged }) => merged))
  const name = `${count} labelled while CI runs, through to merged`
  return { name, value: queue.requests / count, unit: 'requests each', atMost: 60 }
}

/** CI ends newest first, and no hourly pass runs. */
async function upToDate(count: number): Promise<Figure[]> {
  const queue = new Queue()
  const { repo } = queue
  const pulls = await queue.labelMany(count, 'in_progress')
  repo.protect('main', { upToDate: true })
  repo.ci.auto((_sha, { pull }) => pull && { jobs: { test: 'in_progress' } })
  for (const pull of [...pulls.toReversed(), ...pulls]) await queue.endCi(pull)
  assert.ok(pulls.every(({ merged }) => merged))
  assert.equal(repo.comments.size, 0)
  const runs = repo.ci.runs.filter(({ event }) => event === 'pull_request').length
  const name = `${count} on a branch that must be up to date`
  return [
    { name, value: runs - count, unit: 'extra CI runs', atMost: count - 1 },
    { name, value: queue.requests / count, unit: 'requests each' },
  ]
}

/** People push every 25 minutes, each time just before CI ends. A second pull request waits. */
async function outrun(): Promise<Figure> {
  const queue = new Queue()
  const { repo, clock } = queue
  const pulls = await queue.labelBehind(2)
  for (let minute = 5; minute <= DAY_MS / MINUTE_MS; minute += 5) {
    clock.advance(5 * MINUTE_MS)
    if (minute % 60 === 0) await queue.reconcile()
    if (minute % 25 !== 0) continue
    repo.commit('main', { 'direct.txt': String(minute) })
    // A run that one of these jobs starts lasts until the next push.
    for (const head of pulls.map((pull) => ({ ...pull.head }))) await queue.endCi({ head })
  }
  assert.ok(pulls.every(({ merged, comments }) => !merged && comments.length === 1))
  const counts = pulls.map(
    ({ commits }) => commits.filter(({ parents }) => parents.length > 1).length,
  )
  const name = 'one pull request, on a base that is pushed to more often than CI can finish'
  return { name, value: Math.max(...counts), unit: 'updates in a day', atMost: 10 }
}

async function toldPositions(): Promise<Figure> {
  const queue = new Queue({ status: true })
  const pulls = await queue.labelBehind(200)
  assert.ok(pulls.slice(1).every(({ comments }) => comments[0]?.body.includes('waits behind #')))
  let writes = 0
  queue.github.beforeRequest(({ method, path }) => {
    if (method !== 'GET' && path.includes('/comments')) writes++
  })
  for (const pull of pulls.slice(0, 3)) await queue.endCi(pull)
  assert.ok(pulls[2]?.merged)
  const name = 'a move of a queue of 200, each told what it waits behind'
  return { name, value: writes / 3, unit: 'comments written', atMost: 3 }
}

async function waiting(count: number): Promise<Figure[]> {
  const queue = new Queue()
  await queue.labelMany(count, 'failure')
  await queue.hours(2)
  const costOf = async (act: () => Promise<unknown>) => {
    const before = queue.requests
    await act()
    return queue.requests - before
  }
  const pass = await costOf(() => queue.hours(1))
  const running = await costOf(() => queue.labelMany(1, 'in_progress'))
  const green = await costOf(async () =>
    assert.ok((await queue.labelMany(1, 'success'))[0]?.merged),
  )
  const target = (atMost: number) => (count <= 200 ? atMost : undefined)
  return [
    { name: `one more label while ${count} wait`, value: running, atMost: target(30) },
    { name: 'the same, green and so merged', value: green, atMost: target(30) },
    { name: `the hourly pass over ${count} that wait`, value: pass, atMost: target(60) },
  ].map((figure) => ({ ...figure, unit: 'requests' }))
}

class Queue extends Scene {
  requests = 0

  constructor(settings = {}) {
    super()
    const { github, repo } = this
    github.rateLimit.limit = github.graphqlRateLimit.limit = 1e6
    github.beforeRequest(() => {
      this.requests++
      github.requests.length = 0
    })
    this.setup = { token: github.addToken({ kind: 'app' }), fireUrl: undefined }
    this.configure({ loops: { 'ops-merge-loop': { runner: 'builtin', ...settings } } })
    repo.setFile(`.github/workflows/${OWN.workflow}`, '- uses: loop-router/loop-router@v1\n')
    this.clock.advance(HOUR_MS)
  }

  /** As on GitHub, the router's own job is among the commit's checks. */
  async labelMany(count: number, test: string): Promise<Pull[]> {
    const { repo, clock } = this
    const pulls = Array.from({ length: count }, () => repo.openPull())
    for (const pull of pulls) {
      repo.ci.run(pull.head.sha, { jobs: { test } })
      clock.advance(5 * SECOND_MS)
      const own = repo.ci.run(pull.head.sha, { ...OWN, jobs: { route: 'in_progress' } })
      await this.deliver(pull.label(MERGE), { jobUrl: `${repo.htmlUrl}/actions/runs/${own.id}` })
      own.finish()
    }
    return pulls
  }

  /** They are green, and behind a base that takes only up-to-date branches. */
  async labelBehind(count: number): Promise<Pull[]> {
    const { repo, clock } = this
    const pulls = Array.from({ length: count }, () => repo.openPull())
    for (const pull of pulls) repo.ci.run(pull.head.sha)
    repo.commit('main', { 'direct.txt': '' })
    repo.protect('main', { upToDate: true })
    repo.ci.auto((_sha, { pull }) => pull && { jobs: { test: 'in_progress' } })
    for (const pull of pulls) {
      clock.advance(5 * SECOND_MS)
      await this.deliver(pull.label(MERGE))
    }
    return pulls
  }

  async endCi({ head: { sha } }: Pick<Pull, 'head'>): Promise<void> {
    const run = this.repo.ci.runs.find((one) => one.sha === sha && one.status !== 'completed')
    if (!run) return
    run.finish()
    await wake(await this.context(), { on: 'commit', sha })
  }
}

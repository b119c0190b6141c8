import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../src/core/time.ts'
import { parseEvent } from '../../src/core/event.ts'
import { handleEvent } from '../../src/engine/events.ts'
import { Ledger } from '../../src/journal/ledger.ts'
import { checkJournal } from '../../src/setup/doctor/journal.ts'
import { stop, verdict } from '../../src/core/verdict.ts'
import { reconcile } from '../../src/engine/reconcile/reconcile.ts'
import { describePass } from '../../src/engine/describe.ts'
import { toMarkdown } from '../../src/report/document.ts'
import { routineError } from '../support/endpoint.ts'
import { mergeLoop } from '../../src/loops/merge/loop.ts'
import { MERGE, READY } from '../support/scene.ts'
import { scene, useScene } from '../support/use-scene.ts'
import { timeWrites } from '../support/write-times.ts'

useScene()

const JOURNAL = 'refs/loop-router/v1/'
const fired = () => scene.endpoint.fires.map(({ text }) => Number(/number=(\d+)/.exec(text)[1]))
const open = (count) => Array.from({ length: count }, () => scene.repo.openIssue())
const refsUnder = (prefix) => scene.repo.git.refs(JOURNAL + prefix)

/** Labels each a second after the last. Their events are lost, unless they are delivered. */
function label(issues) {
  return issues.map((issue) => (scene.clock.advance(SECOND_MS), issue.label(READY)))
}

async function deliver(issues, overrides?) {
  const decisions = []
  for (const issue of issues) decisions.push(await scene.deliver(label([issue])[0], overrides))
  return decisions
}

/** The result of a job, its requests, and the subjects whose events it read. */
async function watch(job) {
  const first = scene.github.requests.length
  const result = await job()
  const requests = scene.github.requests.slice(first)
  const read = requests.flatMap(({ path }) => /issues\/(\d+)\/events/.exec(path)?.[1] ?? [])
  return { result, requests, read: [...new Set(read)].map(Number) }
}

describe('the oldest label', () => {
  it.each([
    ['recorded', deliver],
    ['dropped', label],
  ])('goes first whatever its number, when the events were %s', async (_name, apply) => {
    scene.configure({ limits: { fires_per_hour: 2 } })
    await scene.reconcile()
    const issues = open(7)
    await apply(issues.toReversed())
    issues[4].comment('This is no new request.')

    await scene.hours(4)

    expect(fired()).toEqual([7, 6, 5, 4, 3, 2, 1])
  })

  it('is not overtaken by new events, before a pass or after one', async () => {
    scene.configure({ limits: { fires_per_hour: 1 } })
    await deliver(open(3))
    for (let hour = 0; hour < 4; hour++) {
      scene.clock.advance(HOUR_MS + MINUTE_MS)
      const [late] = await deliver(open(1))
      expect(late.message).toContain('kept for older requests')
      await scene.reconcile()
    }

    expect(fired()).toEqual([1, 2, 3, 4, 5])
    expect(refsUnder('budget-wait')).toHaveLength(1)
  })

  it('keeps only the place that it needs, and gives it up when it starts', async () => {
    scene.configure({ limits: { fires_per_hour: 2 } })
    await deliver(open(3))
    scene.clock.advance(HOUR_MS)

    await deliver(open(2))
    await scene.reconcile()
    await scene.hours(1)

    expect(fired()).toEqual([1, 2, 4, 3, 5])
    expect(refsUnder('budget-wait')).toEqual([])
  })

  it('does not stand in its own way', async () => {
    scene.configure({ limits: { fires_per_hour: 1 } })
    const events = label(open(2))
    for (const event of [...events, events[1]]) await scene.deliver(event)
    scene.clock.advance(HOUR_MS)

    expect(await scene.deliver(events[1])).toMatchObject({ outcome: 'fired' })
  })

  it('stops holding its place when no pass runs', async () => {
    scene.configure({ limits: { fires_per_hour: 2 } })
    await deliver(open(3))
    scene.clock.advance(HOUR_MS + 50 * MINUTE_MS)
    await deliver(open(2))
    scene.clock.advance(15 * MINUTE_MS)

    expect(await deliver(open(1))).toMatchObject([{ outcome: 'fired' }])
  })

  it('holds no place while it waits for its runner', async () => {
    scene.configure({ limits: { fires_per_hour: 2 } })
    scene.setup = { fireUrl: undefined, fireToken: undefined }
    await deliver(open(6))
    await scene.hours(1)

    expect(await deliver(open(1))).toMatchObject([{ outcome: 'fired' }])
  })

  it('starts although the pass comes a little early', async () => {
    scene.configure({ limits: { fires_per_hour: 1 } })
    await deliver(open(3))
    scene.clock.advance(58 * MINUTE_MS)

    await scene.reconcile()

    expect(fired()).toEqual([1, 2])
  })

  it.each(['older', 'newer'])(
    'keeps its turn in passes that %s subjects fill, and all are reached',
    async (age) => {
      scene.configure({ limits: { fires_per_hour: 2, pass_requests: 50 } })
      const [issues, pulls] = [open(8), Array.from({ length: 14 }, () => scene.repo.openPull())]
      if (age === 'newer') await deliver(issues)
      for (const pull of pulls) await scene.deliver(pull.label('ops/port'))
      if (age === 'older') await deliver(issues)
      await deliver(open(1))

      const reached = new Set((await scene.hours(12)).map(({ number }) => number))

      expect(fired()).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 23])
      expect(reached.size).toBe(23)
    },
  )

  it('lets older runs be followed up while its line fills every pass', async () => {
    scene.configure({ limits: { pass_requests: 50 } })
    await deliver(open(1))
    label(open(20))

    const decisions = await scene.hours(3)

    expect(decisions).toContainEqual(expect.objectContaining({ number: 1, reason: 'no-progress' }))
  })
})

describe('a request that cannot start yet', () => {
  it('costs six REST requests once every place is held', async () => {
    scene.configure({ limits: { fires_per_hour: 2 } })
    await deliver(open(4))

    const { requests } = await watch(() => deliver(open(1)))

    expect(requests.filter(({ path }) => path !== '/graphql')).toHaveLength(6)
  })

  it('is left to reconcile, unclaimed, when the hour has few requests left', async () => {
    scene.github.rateLimit.remaining = 12

    expect(await deliver(open(1))).toMatchObject([{ reason: 'rate-limited' }])
    expect(refsUnder('1/')).toEqual([])
    await scene.hours(1)
    expect(fired()).toEqual([1])
  })

  it.each([
    ['over-budget', 2, () => scene.configure({ limits: { fires_per_hour: 2 } })],
    ['paused', 0, () => (scene.setup.paused = true)],
    ['runner-busy', 1, () => scene.endpoint.replyWith(routineError(429))],
    ['runner-unavailable', 1, () => (scene.setup = { fireUrl: undefined, fireToken: undefined })],
  ])('is reported as %s without being read', async (reason, tried, obstruct) => {
    await deliver(open(10), { paused: true })
    obstruct()
    await scene.reconcile({ paused: true })
    await scene.reconcile({ paused: true })

    const { result, read } = await watch(() => scene.reconcile())

    // Each pass also reads two of those that no pass has read yet.
    expect(read).toEqual([...[1, 2].slice(0, tried), 5, 6])
    expect(result.decisions.slice(tried).map((one) => one.reason)).toEqual(
      Array(10 - tried).fill(reason),
    )
  })

  it('is read when its subject changes', async () => {
    const issue = scene.repo.openIssue({ author: 'stranger' })
    scene.setup.paused = true
    await deliver([issue])
    await scene.hours(1)
    issue.editBody('Something else.', 'stranger')

    expect(await scene.hours(1)).toMatchObject([{ reason: 'edited-after-label' }])
  })

  it('is recorded before it is too old to start', async () => {
    scene.configure({ limits: { look_back_hours: 3 } })
    await scene.reconcile()
    label(open(10))
    scene.setup.paused = true
    await scene.hours(4)
    scene.setup.paused = false

    await scene.hours(1)

    expect(fired()).toHaveLength(10)
  })
})

describe('the budget', () => {
  async function spendLongAgo(count) {
    await deliver(open(1))
    const [{ target }] = refsUnder('budget/')
    for (let n = 2; n <= count; n++) scene.repo.git.setRef(`${JOURNAL}budget/${n}`, target)
    scene.clock.advance(3 * HOUR_MS)
  }

  it('is listed once a pass, and pruned to what it needs, a part at a time', async () => {
    await spendLongAgo(230)
    label(open(5))

    const { requests, result } = await watch(() => scene.reconcile())

    const lists = requests.filter(({ reply }) =>
      JSON.stringify(reply.body ?? '').includes('budget/200"'),
    )
    expect([fired().length, lists.length, result.pruned]).toEqual([6, 1, 200])
    await scene.hours(1)
    expect(refsUnder('budget/')).toHaveLength(5)
  })

  it('is read again by a slow job, whose next number may have been freed', async () => {
    scene.configure({ limits: { fires_per_hour: 1 } })
    await spendLongAgo(1)
    const slow = await scene.context()
    await reconcile({ ...slow, dryRun: true })
    slow.state.pass = undefined
    await deliver(open(1))
    scene.clock.advance(3 * HOUR_MS)
    await deliver(open(1))
    await scene.reconcile()
    const { name, payload } = label(open(1))[0]

    const { reason } = await handleEvent(slow, parseEvent(name, payload))

    expect(reason).toBe('over-budget')
  })
})

describe("a loop's survey", () => {
  /** Pull requests that wait in a loop of the test's own, which a pass has read. */
  async function waitingPulls(reason = 'ci-running') {
    const texts = new Map()
    const loop = {
      name: 'ops-merge-loop',
      surveys: 0,
      accepts: { kind: 'pull' },
      admit: () => [stop('ci', verdict(reason, 'Not yet.'))],
      survey: {
        ...mergeLoop.survey,
        read: () => (loop.surveys++, Promise.resolve(new Map(texts))),
      },
    }
    const pass = async () => {
      const context = await scene.context()
      return watch(() => reconcile({ ...context, loops: new Map([[loop.name, loop]]) }))
    }
    await pass()
    const pulls = Array.from({ length: 6 }, () => scene.repo.openPull())
    for (const pull of pulls) {
      pull.label(MERGE)
      texts.set(pull.number, 'pending')
    }
    await pass()
    return { loop, pulls, texts, pass }
  }

  it('spares every read while nothing changes', async () => {
    const { loop, pass } = await waitingPulls()
    const reads = []
    for (let hour = 0; hour < 3; hour++) {
      scene.clock.advance(HOUR_MS)
      const { read, result } = await pass()
      expect(result.decisions).toMatchObject(
        Array(6).fill({ reason: 'ci-running', message: 'Not yet.' }),
      )
      reads.push(...read)
    }

    expect(reads).toEqual([])
    expect(loop.surveys).toBe(4)
  })

  it.each([
    ['its text changes', ({ texts }, number) => texts.set(number, 'green')],
    ['it is left out', ({ texts }, number) => texts.delete(number)],
    ['it is updated', ({ pulls }, number) => pulls[number - 1].comment('Hello.')],
    ['the config changes', () => scene.configure({ limits: { fires_per_hour: 9 } })],
    ['the survey fails', ({ loop }) => (loop.survey.read = () => Promise.reject(new Error('No.')))],
    [
      'another job writes its record',
      async (_made, number) => {
        const ledger = await Ledger.open(await scene.context(), String(number))
        await ledger.save(ledger.entries)
      },
    ],
  ])('does not hide a subject when %s', async (_name, change) => {
    const made = await waitingPulls()
    scene.clock.advance(MINUTE_MS)
    for (const number of [1, 3, 5]) await change(made, number)

    expect((await made.pass()).read).toEqual(expect.arrayContaining([1, 3, 5]))
  })

  it.each(['run-live', 'merge-limit', 'mergeability-unknown', 'paused', 'github-error'])(
    'hides nothing that stopped as %s',
    async (reason) => {
      const { pass } = await waitingPulls(reason)

      expect((await pass()).read).toHaveLength(6)
    },
  )
})

describe('a pass', () => {
  it('sees at once that the look-back was raised', async () => {
    await scene.reconcile()
    const [issue] = open(1)
    label([issue])
    scene.clock.advance(4 * DAY_MS)
    issue.comment('Any news?')
    await scene.hours(2)
    expect(await scene.reconcile()).toMatchObject({ tooOld: [1], unchanged: 1 })

    scene.configure({ limits: { look_back_hours: 200 } })
    await scene.reconcile()

    expect(fired()).toEqual([1])
  })

  it('puts new requests before the settled ones that a change of config brings back', async () => {
    await deliver(open(2))
    for (const number of [1, 2]) await scene.finish({ number, result: 'done' })
    await scene.hours(1)
    scene.configure({ limits: { fires_per_hour: 9 } })
    label(open(1))

    expect((await scene.hours(1)).map(({ number }) => number)).toEqual([3, 1, 2])
  })

  it('claims nothing after its deadline, reports as it goes, and names what it left', async () => {
    await scene.reconcile()
    label(open(4))
    scene.github.before({ path: /events$/, times: 4 }, () => scene.clock.advance(8 * MINUTE_MS))
    const told = []
    const onDecision = ({ number, reason }) => told.push([number, reason, fired().length])

    const report = await scene.reconcile({ onDecision })

    expect(told).toEqual([
      [1, 'fired', 1],
      [2, 'interrupted', 1],
    ])
    expect(refsUnder('2/')).toEqual([])
    expect(toMarkdown(describePass({ report }))).toMatch(/time is up.*3, .*4\./)
    expect(scene.warnings).toEqual([expect.stringMatching(/time is up.*#3, #4/)])
  })

  it('has hours where its runs are commands', async () => {
    scene.configure({
      runners: {
        local: { type: 'command', argv: ['sh', '-c', 'echo {} > "$(sed -n s/^result_file=//p)"'] },
      },
      loops: { 'ops-issue-loop': { runner: 'local' } },
    })
    await scene.reconcile()
    label(open(2))
    scene.github.before({ path: /events$/, times: 2 }, () => scene.clock.advance(HOUR_MS))

    expect((await scene.reconcile()).decisions).toMatchObject(Array(2).fill({ outcome: 'done' }))
  })

  it('ends soon after it has handed a run to later steps', async () => {
    scene.setup = { fireUrl: undefined, fireToken: undefined }
    await scene.reconcile()
    label(open(3))
    scene.github.before({ path: /2\/events$/ }, () => scene.clock.advance(6 * MINUTE_MS))

    expect(await scene.reconcile()).toMatchObject({ left: [3], leftBecause: 'deadline' })
  })

  it('ends when GitHub stops answering', async () => {
    await scene.reconcile()
    label(open(10))
    scene.github.before({ path: /2\/events$/ }, () => {
      scene.github.inject({ drop: 'before', times: Infinity })
    })

    const { result, requests } = await watch(() => scene.reconcile())

    expect(result).toMatchObject({ leftBecause: 'silence', left: expect.arrayContaining([4, 10]) })
    expect(requests.filter(({ reply }) => !reply).length).toBeLessThan(6)
  })

  it("uses at most half of the token's hourly requests", async () => {
    await scene.reconcile()
    label(open(20))
    scene.github.rateLimit.limit = 400

    const { result, requests } = await watch(() => scene.reconcile())

    expect(result.leftBecause).toBe('requests')
    expect(requests.length).toBeLessThanOrEqual(200)
  })

  it('writes less than 80 times a minute and 500 an hour, and fires each claim at once', async () => {
    scene.configure({ limits: { fires_per_hour: 200 } })
    await scene.reconcile()
    const issues = open(100)
    label(issues)
    const mostWritesIn = timeWrites(scene)

    const { left, leftBecause } = await scene.reconcile()

    expect(mostWritesIn(MINUTE_MS)).toBeLessThan(80)
    expect(mostWritesIn(HOUR_MS)).toBeLessThan(500)
    expect([leftBecause, left.length + fired().length]).toEqual(['writes', 100])
    for (const issue of issues.slice(0, 25)) {
      const [{ at, runs }] = await scene.entries(issue)
      expect(at).toBe(runs[0].claimedAt)
    }
  })
})

describe('a journal that is wiped', () => {
  it.each([
    ['the next pass', () => {}, []],
    ['an event', () => deliver(open(1)), [3]],
  ])('and begun again by %s is warned of, and starts nothing twice', async (_name, act, more) => {
    const findings = async () => checkJournal({ context: await scene.context() })
    await deliver(open(2))
    await scene.hours(1)
    expect([scene.warnings, await findings()]).toMatchObject([[], [{ status: 'ok' }]])
    for (const { name } of refsUnder('')) scene.repo.git.deleteRef(name)
    scene.repo.subjects.get(2).comment('Still at it.')
    await act()

    const warned = expect.stringMatching(/no record of .* #1, #2\./)
    expect(await findings()).toMatchObject([{ status: 'warning', evidence: warned }])
    await scene.hours(1)

    expect(scene.warnings).toEqual([warned])
    expect(fired()).toEqual([1, 2, ...more])
  })
})

import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../src/core/time.ts'
import { ACCEPT_THEN_DROP, routineError } from '../support/endpoint.ts'
import { secondaryRateLimit } from '../support/github/api/faults.ts'
import { IN_PROGRESS, MERGE, PORT, READY } from '../support/scene.ts'
import { isWrite } from '../support/github/api/request.ts'
import { scene, useScene } from '../support/use-scene.ts'

useScene()

const fired = () =>
  scene.endpoint.fires.map(({ text }) =>
    /^loop=(\S+) \S+ number=(\d+)/.exec(text).slice(1).join(' '),
  )
const recordsOf = (key) => scene.repo.git.refs(`refs/loop-router/v1/${key}/`).length
const dropLabels = (count) =>
  Array.from({ length: count }, () => scene.repo.openIssue().label(READY))

describe('a request whose event never came', () => {
  it('is started once', async () => {
    await scene.reconcile()
    const event = scene.repo.openIssue().label(READY)

    await scene.hours(2)

    expect(fired()).toEqual(['ops-issue-loop 1'])
    expect(await scene.deliver(event)).toMatchObject({ reason: 'duplicate' })
    expect(scene.github.requests.filter(({ path }) => path.includes('search'))).toEqual([])
  })

  it('is started by the first pass ever, when an event has begun the journal', async () => {
    await scene.deliver(scene.repo.openIssue().label(READY))
    dropLabels(1)

    await scene.hours(1)

    expect(fired()).toEqual(['ops-issue-loop 1', 'ops-issue-loop 2'])
  })

  it('is started by the next pass when one could not read it', async () => {
    await scene.reconcile()
    dropLabels(1)
    const mend = scene.github.inject({ path: /issues\/1\/events$/, status: 500, times: Infinity })
    expect(await scene.hours(1)).toMatchObject([{ outcome: 'failed' }])
    mend()

    await scene.hours(1)

    expect(fired()).toEqual(['ops-issue-loop 1'])
  })

  it('is started by the next pass when the events list still hid it from one', async () => {
    const issue = scene.repo.openIssue()
    await scene.deliver(issue.label(READY))
    await scene.finish({ number: 1, result: 'done' })
    scene.relabel(issue, READY)
    issue.timeline.lag({ newest: 2, ms: 5 * MINUTE_MS })
    await scene.reconcile()

    await scene.hours(1)

    expect(fired()).toHaveLength(2)
  })

  it('is found on a merged pull request that asks for a port', async () => {
    await scene.reconcile()
    const pull = scene.repo.openPull()
    pull.merge()
    pull.label(PORT)

    await scene.hours(1)

    expect(fired()).toEqual(['ops-port-loop 1'])
  })

  it('is not waited for when no event ever says who applied its label', async () => {
    await scene.reconcile()
    scene.repo.openIssue().appliedLabels.push(scene.repo.ensureLabel(READY))

    expect(await scene.hours(1)).toMatchObject([{ reason: 'no-label-event' }])
    expect(fired()).toEqual([])
  })

  it('is started when GITHUB_TOKEN applied the label, if its bot is allowed', async () => {
    scene.configure({ loops: { 'ops-issue-loop': { allow_bots: ['github-actions[bot]'] } } })
    await scene.reconcile()
    scene.repo.openIssue().label(READY, 'github-actions[bot]')

    await scene.hours(1)

    expect(fired()).toEqual(['ops-issue-loop 1'])
  })

  it('is found under a label with a comma, and under an opened rule', async () => {
    scene.configure({
      routes: [
        { event: 'issues.labeled', label: 'yes, go 🚀', loop: 'go' },
        { event: 'pull_request.opened', loop: 'review' },
      ],
    })
    scene.repo.openPull()
    scene.clock.advance(MINUTE_MS)
    await scene.reconcile()
    scene.repo.openIssue().label('yes, go 🚀')
    scene.repo.openPull()

    await scene.hours(2)

    expect(fired()).toEqual(['go 2', 'review 3'])
  })

  it('is only listed when it is older than the journal, even if the issue is busy', async () => {
    const [, busy] = [
      scene.repo.openIssue({ labels: [READY] }),
      scene.repo.openIssue({ labels: [READY] }),
    ]
    scene.clock.advance(MINUTE_MS)
    await scene.reconcile()
    busy.comment('Any news?')
    await scene.hours(2)

    expect(await scene.reconcile()).toMatchObject({ tooOld: [1, 2], decisions: [] })
    expect(fired()).toEqual([])
  })

  it('is still only listed after a person has started another old one by hand', async () => {
    const [first] = dropLabels(2)
    scene.clock.advance(DAY_MS)
    await scene.deliver(first)

    await scene.hours(1)

    expect(fired()).toEqual(['ops-issue-loop 1'])
  })
})

describe('a label that has grown older than the look-back', () => {
  async function miss(count = 1) {
    await scene.reconcile()
    const issues = Array.from({ length: count }, () => scene.repo.openIssue())
    for (const issue of issues) issue.label(READY)
    scene.clock.advance(4 * DAY_MS)
    return issues
  }

  it('gets one comment, whose advice works, and one from before the journal gets none', async () => {
    const earlier = scene.repo.openIssue({ labels: [READY] })
    scene.clock.advance(MINUTE_MS)
    const [issue] = await miss()
    earlier.comment('Any news?')

    await Promise.all([scene.reconcile(), scene.reconcile()])
    await scene.hours(2)

    expect(await scene.reconcile()).toMatchObject({ tooOld: [1, 2] })
    expect(issue.comments).toMatchObject([
      { body: expect.stringMatching(/@maintainer, I haven't started[^]*apply it again/) },
    ])
    expect([earlier.comments.length, fired()]).toEqual([1, []])
    issue.unlabel(READY)
    await scene.deliver(issue.label(READY))
    expect(fired()).toEqual(['ops-issue-loop 2'])
  })

  it.each([
    ['its comment', { method: 'POST', path: /issues\/1\/comments/ }],
    ['its record', { method: 'POST', path: /git\/refs/ }],
  ])('is told by a later pass if GitHub refuses %s', async (_what, match) => {
    const issues = await miss(2)
    scene.github.inject({ ...match, status: 403 })
    await scene.reconcile()
    expect(issues.map(({ comments }) => comments.length)).toEqual([0, 1])

    await scene.hours(2)

    expect(issues.map(({ comments }) => comments.length)).toEqual([1, 1])
  })

  it('is told on a pull request that was merged meanwhile', async () => {
    await scene.reconcile()
    const pull = scene.repo.openPull()
    pull.label(PORT)
    pull.merge()
    scene.clock.advance(4 * DAY_MS)

    await scene.hours(2)

    expect(pull.comments).toMatchObject([{ body: expect.stringContaining('apply it again') }])
  })

  it('takes its comment back if a longer look-back starts it', async () => {
    const [issue] = await miss()
    await scene.reconcile()
    scene.configure({ limits: { look_back_hours: 200 } })

    await scene.hours(1)

    expect(fired()).toEqual(['ops-issue-loop 1'])
    expect(issue.comments).toMatchObject([{ body: expect.stringContaining('have gone on') }])
  })

  it('gets no comment from a new rule where passes had nothing to record', async () => {
    await scene.reconcile()
    const issue = scene.repo.openIssue({ labels: ['docs'] })
    await scene.hours(1)
    const [missed] = await miss()
    scene.configure({ routes: [{ event: 'issues.labeled', label: 'docs', loop: 'docs' }] })
    // The first pass under the new rule is cut short.
    scene.github.rateLimit.remaining = 100
    expect((await scene.reconcile()).left).toContain(issue.number)

    await scene.hours(2)

    expect([issue.comments.length, missed.comments.length]).toEqual([0, 1])
  })

  it('gets a comment under a rule that was added before it', async () => {
    await scene.reconcile()
    scene.configure({ routes: [{ event: 'issues.labeled', label: 'docs', loop: 'docs' }] })
    await scene.hours(1)
    const issue = scene.repo.openIssue({ labels: ['docs'] })
    scene.clock.advance(4 * DAY_MS)

    await scene.reconcile()

    expect(issue.comments).toHaveLength(1)
  })

  it('gets no comment from a rule that came after passes had gone by', async () => {
    await scene.reconcile()
    const issue = scene.repo.openIssue({ labels: ['docs'] })
    scene.clock.advance(DAY_MS)
    dropLabels(1)
    await scene.hours(1)
    scene.clock.advance(4 * DAY_MS)
    scene.configure({ routes: [{ event: 'issues.labeled', label: 'docs', loop: 'docs' }] })

    expect(await scene.reconcile()).toMatchObject({ tooOld: [1] })
    expect(issue.comments).toEqual([])
  })
})

describe('a waiting request', () => {
  it('is started however old it has grown', async () => {
    await scene.deliver(scene.repo.openIssue().label(READY), { paused: true })
    scene.clock.advance(60 * DAY_MS)

    await scene.hours(2)

    expect(fired()).toEqual(['ops-issue-loop 1'])
  })

  it.each([
    ['label-removed', (issue) => issue.unlabel(READY)],
    ['subject-gone', (issue) => issue.delete()],
    [
      'rule-removed',
      () => scene.configure({ routes: [{ event: 'issues.labeled', label: READY, loop: null }] }),
    ],
  ])('is settled as %s', async (reason, change) => {
    const issue = scene.repo.openIssue()
    await scene.deliver(issue.label(READY), { paused: true })
    change(issue)

    expect(await scene.hours(3)).toMatchObject([{ reason }])
    expect(await scene.entries(issue)).toMatchObject([{ state: 'skipped', reason }])
  })

  it('is not dropped by the late event of an earlier application', async () => {
    const issue = scene.repo.openIssue()
    const earlier = issue.label(READY, 'admin')
    await scene.deliver(scene.relabel(issue, READY), { paused: true })
    expect(await scene.deliver(earlier)).toMatchObject({ reason: 'superseded' })
    scene.clock.advance(60 * DAY_MS)

    await scene.hours(1)

    expect(fired()).toEqual(['ops-issue-loop 1'])
  })

  it('is withdrawn by a person who swaps its label for in-progress', async () => {
    const issue = scene.repo.openIssue()
    await scene.deliver(issue.label(READY), { paused: true })
    issue.unlabel(READY)
    issue.label(IN_PROGRESS)

    expect(await scene.hours(4)).toMatchObject([{ reason: 'label-removed' }])
    expect(fired()).toEqual([])
  })

  it('stands again when its issue is closed and reopened', async () => {
    const issue = scene.repo.openIssue()
    await scene.deliver(issue.label(READY), { paused: true })
    issue.close()
    await scene.hours(1)
    issue.reopen()

    await scene.hours(1)

    expect(fired()).toEqual(['ops-issue-loop 1'])
  })

  it('is brought to a person once when its runner stays down for a day', async () => {
    const issue = scene.repo.openIssue()
    scene.endpoint.replyWith(...Array.from({ length: 30 }, () => routineError(503)))
    await scene.deliver(issue.label(READY))

    await scene.hours(30)

    expect(issue.comments.map(({ body }) => body)).toEqual([expect.stringContaining('runner-busy')])
    expect(fired()).toHaveLength(1)
  })

  it('keeps the target that its event was given', async () => {
    scene.github.addRepo('acme/code', { collaborators: { maintainer: 'write' } })
    scene.setup.token = scene.github.addToken({ kind: 'app' })
    await scene.deliver(scene.repo.openIssue().label(READY), { paused: true, target: 'acme/code' })

    expect(await scene.hours(1)).toMatchObject([{ outcome: 'fired', target: 'acme/code' }])
  })
})

describe('a run that is known to have failed', () => {
  it('is tried three times with back-off, then handed over once with its links', async () => {
    const issue = scene.repo.openIssue()
    await scene.deliver(issue.label(READY))
    const timesMin = [0]
    for (let minute = 5; minute <= 300; minute += 5) {
      const [{ runs }] = await scene.entries(issue)
      await scene.finish({ number: 1, result: 'failed', claim: runs.at(-1).claim })
      scene.clock.advance(5 * MINUTE_MS)
      const { decisions } = await scene.reconcile()
      if (decisions[0]?.outcome === 'fired') timesMin.push(minute)
    }

    expect(timesMin).toEqual([0, 10, 50])
    expect(issue.comments).toHaveLength(1)
    for (const { sessionUrl } of scene.endpoint.fires) {
      expect(issue.comments[0].body).toContain(sessionUrl)
    }
  })

  it('is tried again although it swapped its own label for in-progress', async () => {
    const issue = scene.repo.openIssue()
    await scene.deliver(issue.label(READY))
    issue.unlabel(READY)
    issue.label(IN_PROGRESS)
    await scene.finish({ number: 1, result: 'failed' })

    await scene.hours(1)

    expect(fired()).toHaveLength(2)
  })

  it('lends the in-progress label to no later request that was withdrawn', async () => {
    const issue = scene.repo.openIssue()
    await scene.deliver(issue.label(READY))
    issue.unlabel(READY)
    issue.label(IN_PROGRESS)
    await scene.finish({ number: 1, result: 'failed' })
    scene.clock.advance(MINUTE_MS)
    issue.label(READY)
    issue.unlabel(READY)

    await scene.hours(2)

    expect(fired()).toHaveLength(1)
  })

  it('is dropped with no comment when a person takes the label off afterwards', async () => {
    const issue = scene.repo.openIssue()
    await scene.deliver(issue.label(READY))
    await scene.finish({ number: 1, result: 'failed' })
    scene.clock.advance(MINUTE_MS)
    issue.unlabel(READY)

    expect(await scene.hours(2)).toMatchObject([{ reason: 'label-removed' }])
    expect(issue.comments).toEqual([])
  })

  it('is followed up on a subject that an earlier pass had found settled', async () => {
    const issue = scene.repo.openIssue()
    await scene.deliver(issue.label(READY))
    await scene.finish({ number: 1, result: 'done' })
    await scene.hours(1)
    const { claim } = await scene.deliver(scene.relabel(issue, READY))
    issue.unlabel(READY)
    await scene.finish({ number: 1, result: 'failed', claim })

    expect(await scene.hours(1)).toMatchObject([{ reason: 'run-abandoned' }])
  })

  it('goes to a person when it had taken its own label off', async () => {
    const issue = scene.repo.openIssue()
    await scene.deliver(issue.label(READY))
    issue.unlabel(READY)
    await scene.finish({ number: 1, result: 'failed' })

    await scene.hours(2)

    expect(issue.comments.map(({ body }) => body)).toEqual([
      expect.stringContaining('run-abandoned'),
    ])
  })

  it('is tried at once when a person runs the job again, and not on a redelivery', async () => {
    const event = scene.repo.openIssue().label(READY)
    scene.endpoint.replyWith({ status: 400 })
    await scene.deliver(event)

    expect(await scene.deliver(event)).toMatchObject({ reason: 'backing-off' })
    expect(await scene.deliver(event, { isRerun: true })).toMatchObject({ outcome: 'fired' })
  })
})

describe('a run with no end on record', () => {
  it.each([
    ['whose fire was lost', [ACCEPT_THEN_DROP], () => {}],
    [
      'whose fire was lost, whatever bystanders say',
      [ACCEPT_THEN_DROP],
      (issue) => issue.comment('+1'),
    ],
    ['that never touches its subject', [], () => {}],
    ['whose issue is only triaged', [], (issue) => issue.label('bug')],
    ['whose fire was lost and whose issue is closed', [ACCEPT_THEN_DROP], (issue) => issue.close()],
    [
      'that went quiet in progress',
      [],
      (issue) => [issue.unlabel(READY), issue.label(IN_PROGRESS)],
    ],
  ])('%s gets one comment and no second fire', async (_name, replies, act) => {
    scene.endpoint.replyWith(...replies)
    const issue = scene.repo.openIssue()
    await scene.deliver(issue.label(READY))
    scene.clock.advance(MINUTE_MS)
    act(issue)
    const ours = () => issue.comments.filter(({ author }) => author.endsWith('[bot]'))

    await scene.hours(1)
    expect(ours()).toEqual([])
    await scene.hours(6)

    expect(ours().map(({ body }) => body)).toEqual([expect.stringContaining('apply it again')])
    expect(scene.endpoint.requests).toHaveLength(1)
  })

  it.each([
    ['takes the label off', (issue) => issue.unlabel(READY)],
    ['marks it done', (issue) => issue.label('ops/generated-by-ai')],
  ])('that %s is settled quietly', async (_name, act) => {
    scene.endpoint.replyWith(ACCEPT_THEN_DROP)
    const issue = scene.repo.openIssue()
    await scene.deliver(issue.label(READY))
    scene.clock.advance(MINUTE_MS)
    act(issue)

    await scene.hours(3)

    expect(await scene.entries(issue)).toMatchObject([{ state: 'taken-up' }])
    expect(issue.comments).toEqual([])
  })

  const NO_PROGRESS = { body: expect.stringContaining('no-progress') }

  it('gets no credit for a done label from before it', async () => {
    const issue = scene.repo.openIssue({ labels: ['ops/generated-by-ai'] })
    scene.clock.advance(MINUTE_MS)
    await scene.deliver(issue.label(READY))

    await scene.hours(4)

    expect(issue.comments).toMatchObject([NO_PROGRESS])
  })

  it('gets no credit for the merge that it was to port', async () => {
    const pull = scene.repo.openPull()
    pull.merge()
    await scene.deliver(pull.label(PORT))

    await scene.hours(4)

    expect(pull.comments).toMatchObject([NO_PROGRESS])
  })

  it.each([
    ['is known to have started', [], []],
    ['may never have started', [ACCEPT_THEN_DROP], [NO_PROGRESS]],
  ])("of one's own loop, which %s, sees an update", async (_name, replies, comments) => {
    scene.configure({ routes: [{ event: 'issues.labeled', label: 'go', loop: 'go' }] })
    scene.endpoint.replyWith(...replies)
    const issue = scene.repo.openIssue()
    await scene.deliver(issue.label('go'))
    scene.clock.advance(MINUTE_MS)
    issue.label('bug')

    await scene.hours(4)

    expect(issue.comments).toMatchObject(comments)
  })

  it.each(['before', 'after'])(
    'is told of once when the comment is lost %s it lands',
    async (drop) => {
      const issue = scene.repo.openIssue()
      await scene.deliver(issue.label(READY))
      scene.github.inject({ method: 'POST', path: /comments$/, drop })

      await scene.hours(5)

      expect(issue.comments).toHaveLength(1)
      expect((await scene.reconcile()).decisions).toEqual([])
    },
  )
})

describe('a port label on an open pull request', () => {
  it('starts once, after the merge', async () => {
    const pull = scene.repo.openPull()
    expect(await scene.deliver(pull.label(PORT))).toMatchObject({ reason: 'not-merged' })
    await scene.hours(2)
    pull.merge()

    await scene.hours(2)

    expect(fired()).toEqual(['ops-port-loop 1'])
  })

  it('is skipped when the pull request is closed unmerged', async () => {
    const pull = scene.repo.openPull()
    await scene.deliver(pull.label(PORT))
    pull.close()

    expect(await scene.hours(2)).toMatchObject([{ reason: 'subject-closed' }])
  })

  it('is left to the runner that was fired to land it, whose brief says so', async () => {
    const pull = scene.repo.openPull()
    await scene.deliver(pull.label(PORT))
    const { brief } = await scene.deliver(pull.label(MERGE))
    scene.clock.advance(MINUTE_MS)
    pull.merge()

    await scene.hours(4)

    expect(brief).toContain('run ops-port-loop on it')
    expect(fired()).toEqual(['ops-merge-loop 1'])
    expect(pull.comments).toEqual([])
  })

  it('is started by the router when it came after that runner was fired', async () => {
    const pull = scene.repo.openPull()
    const { brief } = await scene.deliver(pull.label(MERGE))
    await scene.deliver(pull.label(PORT))
    pull.merge()

    await scene.hours(2)

    expect(brief).toContain('Do not port it')
    expect(fired()).toEqual(['ops-merge-loop 1', 'ops-port-loop 1'])
  })

  it('is started by the router when that runner gave up and a person merged', async () => {
    const pull = scene.repo.openPull()
    await scene.deliver(pull.label(PORT))
    await scene.deliver(pull.label(MERGE))
    await scene.finish({ number: 1, result: 'done' })
    scene.clock.advance(MINUTE_MS)
    pull.merge()

    await scene.hours(2)

    expect(fired()).toEqual(['ops-merge-loop 1', 'ops-port-loop 1'])
  })

  it.each([
    ['done', []],
    ['failed', ['ops-port-loop 1']],
  ])('follows the word of that runner, which merged and reported %s', async (result, ports) => {
    const pull = scene.repo.openPull()
    await scene.deliver(pull.label(PORT))
    await scene.deliver(pull.label(MERGE))
    pull.merge()
    scene.clock.advance(MINUTE_MS)
    await scene.finish({ number: 1, result })

    await scene.hours(2)

    expect(fired()).toEqual(['ops-merge-loop 1', ...ports])
  })

  it('is started by the router when it is applied again after that runner merged', async () => {
    const pull = scene.repo.openPull()
    await scene.deliver(pull.label(PORT))
    await scene.deliver(pull.label(MERGE))
    pull.merge()

    await scene.deliver(scene.relabel(pull, PORT))

    expect(fired()).toEqual(['ops-merge-loop 1', 'ops-port-loop 1'])
  })

  it("is started by the router when that runner's workflow ended before the merge", async () => {
    scene.repo.addWorkflow('land.yml', { inputs: ['brief'] })
    scene.configure({
      runners: { land: { type: 'workflow', workflow: 'land.yml' } },
      loops: { 'ops-merge-loop': { runner: 'land' } },
    })
    const pull = scene.repo.openPull()
    await scene.deliver(pull.label(PORT))
    await scene.deliver(pull.label(MERGE))
    scene.repo.finishRun(scene.repo.actions.runs[0].id, 'success')
    scene.clock.advance(10 * MINUTE_MS)
    pull.merge()

    await scene.hours(2)

    expect(fired()).toEqual(['ops-port-loop 1'])
  })

  it('is a question for a person when nobody can tell who merged', async () => {
    const pull = scene.repo.openPull()
    await scene.deliver(pull.label(PORT))
    await scene.deliver(pull.label(MERGE))
    scene.clock.advance(DAY_MS)
    pull.merge()

    await scene.hours(2)

    expect(fired()).toEqual(['ops-merge-loop 1'])
    expect(pull.comments.map(({ body }) => body)).toEqual([expect.stringContaining('port-unclear')])
  })

  it("does not ride on a maintainer's merge label when a triager applied it", async () => {
    const pull = scene.repo.openPull()
    pull.label(PORT, 'triager')

    expect((await scene.deliver(pull.label(MERGE))).brief).toContain('Do not port it')
  })
})

describe('a pass', () => {
  it('goes on past a subject that cannot be read', async () => {
    await scene.reconcile()
    dropLabels(3)
    scene.github.inject({ path: /issues\/2\/events$/, status: 500 })

    expect((await scene.hours(1)).map(({ outcome }) => outcome)).toEqual([
      'fired',
      'failed',
      'fired',
    ])
  })

  it('stops before the rate limit, says what it left, and begins there next time', async () => {
    await scene.reconcile()
    dropLabels(6)
    scene.github.rateLimit.remaining = 145

    const { left } = await scene.reconcile()

    expect(left).toEqual([5, 6])
    expect(scene.github.rateLimit.remaining).toBeGreaterThan(50)
    expect((await scene.hours(1)).map(({ number }) => number)).toEqual([5, 6, 1, 2, 3, 4])
  })

  it('stops when GitHub throttles it, and says what it left', async () => {
    await scene.reconcile()
    dropLabels(3)
    scene.github.inject({ method: 'POST', path: /git\/refs$/, ...secondaryRateLimit(60) })

    expect(await scene.reconcile()).toMatchObject({ left: [2, 3] })
    await scene.hours(1)
    expect(fired()).toHaveLength(3)
  })

  it('does without a checkpoint that cannot be read', async () => {
    await scene.deliver(scene.repo.openIssue().label(READY, 'triager'))
    await scene.hours(1)
    dropLabels(1)
    const [{ name }] = scene.repo.git.refs('refs/loop-router/v1/checkpoint/')
    scene.repo.git.setRef(name, scene.repo.git.commit('main'))

    await scene.hours(2)

    expect(fired()).toEqual(['ops-issue-loop 2'])
    expect(scene.warnings).toEqual([expect.stringContaining('checkpoint')])
  })

  describe('with more settled subjects than a pass can read', () => {
    const checkpoints = () => scene.repo.git.refs('refs/loop-router/v1/checkpoint/')

    beforeEach(async () => {
      for (let count = 0; count < 60; count++) {
        const issue = scene.repo.openIssue()
        await scene.deliver(issue.label(READY, 'triager'))
        issue.close()
      }
      await scene.hours(1)
      scene.configure({ limits: { pass_requests: 50 } })
    })

    it('keeps a checkpoint that GitHub fails to send', async () => {
      const before = checkpoints()
      dropLabels(1)
      scene.github.inject({ path: /graphql/, status: 502, skip: 1 })
      scene.github.inject({ method: 'GET', path: /git\/blobs/, status: 502 })

      await scene.hours(1)

      expect(fired()).toEqual(['ops-issue-loop 61'])
      expect(checkpoints()).toEqual(before)
    })

    it('takes live requests first in each pass that rebuilds a lost checkpoint', async () => {
      for (const { name } of checkpoints()) scene.repo.git.deleteRef(name)
      // Records that no batch brings are read one by one.
      scene.github.beforeRequest(({ body }) => {
        if (body?.query?.includes('fragment Text')) scene.github.inject({ status: 403 })
      })

      for (const number of [61, 62]) {
        dropLabels(1)
        expect((await scene.reconcile()).left).toContain(1)
        expect(fired().at(-1)).toBe(`ops-issue-loop ${number}`)
      }
      await scene.hours(6)
      expect((await scene.reconcile()).left).toEqual([])
    })
  })

  it('asks a busy runner only once', async () => {
    await scene.reconcile()
    dropLabels(3)
    scene.endpoint.replyWith(routineError(429))

    await scene.hours(1)
    expect(scene.endpoint.requests).toHaveLength(1)
    await scene.hours(1)
    expect(fired()).toHaveLength(3)
  })

  it('hands one run to later steps, and the next one in the next job', async () => {
    scene.setup = { fireUrl: undefined, fireToken: undefined }
    await scene.reconcile()
    dropLabels(2)

    const reasons = (await scene.hours(2)).map(({ reason }) => reason)

    expect(reasons).toEqual(['fired', 'runner-unavailable', 'duplicate', 'fired'])
  })

  it('writes nothing and reads no subject once all is settled, yet sees a new label', async () => {
    const issue = scene.repo.openIssue()
    await scene.deliver(issue.label(READY))
    await scene.finish({ number: 1, result: 'done' })
    await scene.hours(1)
    const seen = scene.github.requests.length

    await scene.hours(1)

    const requests = scene.github.requests.slice(seen)
    const readsSubject = ({ path, body }) => /issues\/1|number: 1/.test(path + body?.query)
    expect(requests.filter((one) => isWrite(one) || readsSubject(one))).toEqual([])
    scene.relabel(issue, READY)
    await scene.hours(1)
    expect(fired()).toHaveLength(2)
  })

  it("leaves the last of GraphQL's allowance to events too", async () => {
    await scene.reconcile()
    scene.repo.openIssue().label(READY)
    scene.github.graphqlRateLimit.remaining = 50

    expect(await scene.reconcile()).toMatchObject({ decisions: [], left: [1] })
  })

  it('writes nothing in a dry run', async () => {
    await scene.deliver(scene.repo.openIssue().label(READY))
    dropLabels(1)
    scene.clock.advance(3 * HOUR_MS)
    const changes = () => scene.github.writes.filter(({ path }) => path !== '/graphql').length
    const before = changes()

    const { decisions } = await scene.reconcile({ dryRun: true })

    expect(decisions.map(({ reason }) => reason)).toEqual(['no-progress', 'dry-run'])
    expect(changes()).toBe(before)
  })

  it("prunes old records, but not the highest nor a standing request's", async () => {
    const [over, standing] = [scene.repo.openIssue(), scene.repo.openIssue()]
    for (const issue of [over, standing]) {
      await scene.deliver(issue.label(READY))
      await scene.finish({ number: issue.number, result: 'done' })
    }
    over.close()
    await scene.hours(1)
    expect([recordsOf(1), recordsOf('budget')]).toEqual([3, 2])
    scene.clock.advance(31 * DAY_MS)

    await scene.hours(1)

    expect([1, 2, 'budget', 'checkpoint', 'origin'].map(recordsOf)).toEqual([1, 3, 1, 1, 1])
    over.reopen()
    await scene.hours(1)
    expect(fired()).toHaveLength(2)
  })
})

import { parseEvent } from '../../src/core/event.ts'
import { MINUTE_MS } from '../../src/core/time.ts'
import { runPass } from '../../src/engine/events.ts'
import { octokitTransport } from '../../src/github/octokit.ts'
import { secondaryRateLimit } from '../support/github/api/faults.ts'
import { MERGE } from '../support/scene.ts'
import { scene } from '../support/use-scene.ts'
import {
  bodies,
  ciWakes,
  configure,
  label,
  openPull,
  push,
  RED,
  RUNNING,
  useMergeScene,
} from './merge-stage.ts'

useMergeScene()

const isMergeCall = ({ path }) => path.endsWith('/merge')

it.each([
  [{ signatures: true }, /takes only signed commits, and GitHub does not show \w{7} as verified/],
  [{ requiredChecks: ['deploy'] }, /requires "deploy", which has not reported/],
])('under the rules %j says what blocks an unsigned commit', async (rules, said) => {
  scene.repo.protect('main', rules)
  const pull = openPull()

  expect(await label(pull)).toMatchObject({ reason: 'merge-blocked' })
  expect(bodies(pull)).toEqual([expect.stringMatching(said)])
})

describe('the branch of a merged pull request', () => {
  it.each([
    ...['develop', 'master', 'staging', 'production', 'Develop', 'release/2.1', '4.x'].map((b) => [
      b,
      true,
    ]),
    ...['develop-docs', 'fix/staging', 'release/2.1.3'].map((b) => [b, false]),
  ])('%s stays: %s', async (head, stays) => {
    expect(await label(openPull({ head }))).toMatchObject({ reason: 'merged' })
    expect(scene.repo.branches.includes(head)).toBe(stays)
  })

  it('stays if a pull request has ever gone into it', async () => {
    openPull({ base: 'integration' }).merge()

    expect(await label(openPull({ head: 'integration' }))).toMatchObject({ reason: 'merged' })
    expect(scene.repo.branches).toContain('integration')
  })

  it('stays with `delete_branch: false`', async () => {
    configure({ delete_branch: false })

    await label(openPull({ head: 'fix' }))

    expect(scene.repo.branches).toContain('fix')
  })
})

it.each([
  ['stranger', 'merged'],
  ['triager', 'merged'],
  ['maintainer', 'changes-requested'],
  ['review-app[bot]', 'changes-requested'],
])('after a request for changes by %s: %s', async (author, reason) => {
  const pull = openPull()
  pull.review({ author, state: 'CHANGES_REQUESTED' })

  expect(await label(pull)).toMatchObject({ reason })
})

describe('the last look', () => {
  const ci = () => scene.repo.ci
  const objection = (author) => (pull) => pull.review({ author, state: 'CHANGES_REQUESTED' })

  it.each([
    ['a status turns red', ({ head }) => ci().status(head.sha, 'deploy', 'failure'), 'ci-red'],
    [
      "another App's check turns red",
      ({ head }) => ci().check(head.sha, { name: 'x', conclusion: 'failure' }),
      'ci-red',
    ],
    ['CI is run again', () => ci().runs[0].rerun(), 'ci-running'],
    [
      'a workflow starts that has no job yet',
      ({ head }) => ci().run(head.sha, { workflow: 'slow.yml', jobs: {}, status: 'queued' }),
      'ci-running',
    ],
    ['a writer requests changes', objection('admin'), 'changes-requested'],
    ['it becomes a draft', (pull) => (pull.draft = true), 'draft'],
    ['the label comes off', (pull) => pull.unlabel(MERGE), 'label-removed'],
    ['a commit is pushed', (pull) => ci().run(push(pull)), 'new-push'],
    [
      'an approval becomes required',
      () => scene.repo.protect('main', { requiredApprovals: 1 }),
      'merge-blocked',
    ],
    [
      'a base that takes only up-to-date branches moves',
      () => [
        scene.repo.commit('main', { 'x.txt': 'x' }),
        scene.repo.protect('main', { upToDate: true }),
      ],
      'branch-updating',
    ],
  ])('sees that %s during the claim', async (_name, change, reason) => {
    const pull = openPull()
    scene.beforeRecord(pull.number, () => change(pull))

    expect(await label(pull)).toMatchObject({ reason })
    expect(scene.github.writes.filter(isMergeCall)).toEqual([])
  })

  it.each([
    ['a stranger requests changes', objection('stranger')],
    ['an ignored check fails', ({ head }) => ci().status(head.sha, 'flaky', 'failure')],
  ])('does not mind that %s', async (_name, change) => {
    configure({ ignore_checks: ['flaky'] })
    const pull = openPull()
    scene.beforeRecord(pull.number, () => change(pull))

    expect(await label(pull)).toMatchObject({ reason: 'merged' })
  })

  it('is the request just before the merge call', async () => {
    await label(openPull())

    const { requests } = scene.github
    const { query } = requests[requests.findIndex(isMergeCall) - 1].body
    for (const field of [
      'labels',
      'headRefOid',
      'baseRefName',
      'reviews',
      'checkSuites',
      'status',
    ]) {
      expect(query).toContain(field)
    }
  })
})

it.each([
  [false, 'Docs [skip ci] (#1)'],
  [true, 'Docs (skip ci), refs #7 (#1)'],
])(
  'gives the commit a safe title only if it was retitled after the label: %s',
  async (isRetitled, title) => {
    const pull = openPull({ title: 'Docs [skip ci]' })
    const event = pull.label(MERGE)
    scene.github.eventLagMs = MINUTE_MS
    if (isRetitled) pull.retitle('Docs [skip ci], fixes #7', 'stranger')

    await scene.deliver(event)

    expect(scene.repo.git.commit(pull.merged.sha).message.trim()).toBe(title)
  },
)

it('does not send the merge call again after a rate limit, since its last look is old by then', async () => {
  const { github, clock, setup } = scene
  const urls = { apiUrl: github.url, graphqlUrl: `${github.url}/graphql` }
  const transport = octokitTransport({ ...urls, token: setup.token, clock, fetch: github.fetch })
  const pull = openPull()
  github.inject({ path: /merge$/, ...secondaryRateLimit(60) })

  expect(await scene.deliver(pull.label(MERGE), { transport })).toMatchObject({
    reason: 'rate-limited',
  })
  expect(github.writes.filter(isMergeCall)).toHaveLength(1)
})

it('looks again and merges when the base was modified during the call', async () => {
  const pull = openPull()
  const body = { message: 'Base branch was modified. Review and try the merge again.' }
  scene.github.inject({ path: /merge$/, status: 405, body, times: 2 })

  expect(await label(pull)).toMatchObject({ reason: 'merged' })
  expect(pull.comments).toEqual([])
})

it('posts no blocker for a required check that passed between two reads', async () => {
  scene.repo.protect('main', { requiredChecks: ['test'] })
  const pull = openPull({}, RUNNING)
  scene.github.before({ path: /actions\/runs$/ }, () => scene.repo.ci.runs[0].finish())

  expect(await label(pull)).toMatchObject({ reason: 'merged' })
})

it.each([
  [
    [{ resource: 'PullRequest', code: 'custom', message: 'The rule X says no.' }],
    'The rule X says no.',
  ],
  [[{ resource: 'PullRequest', field: 'merge_method', code: 'invalid' }], 'merge_method: invalid'],
  [['Just text'], 'Just text'],
])('shows the cause of a 422 that is in %j', async (errors, cause) => {
  scene.github.inject({
    path: /merge$/,
    status: 422,
    body: { message: 'Validation Failed', errors },
  })

  expect((await label(openPull())).message).toContain(`Validation Failed (${cause})`)
})

describe('a change to a workflow', () => {
  const WORKFLOW = { '.github/workflows/ci.yml': 'on: push\n' }
  const permissions = {
    contents: 'write',
    pull_requests: 'write',
    issues: 'write',
    actions: 'read',
    checks: 'read',
    statuses: 'read',
  }

  it.each([
    [
      'in the pull request',
      () => [scene.repo.commit('fix', WORKFLOW), openPull({ head: 'fix' })][1],
      'merged',
    ],
    [
      'in the base that it must catch up with',
      () =>
        [
          openPull(),
          scene.repo.commit('main', WORKFLOW),
          scene.repo.protect('main', { upToDate: true }),
        ][0],
      'branch-updating',
    ],
  ])('%s names the permission, and goes on once it is granted', async (_name, open, reason) => {
    const pull = open()
    const token = scene.github.addToken({ kind: 'app', permissions })

    expect(await scene.deliver(pull.label(MERGE), { token })).toMatchObject({
      reason: 'merge-blocked',
    })
    expect(bodies(pull)).toEqual([expect.stringContaining('`permission-workflows: write`')])
    expect(await scene.hours(1)).toMatchObject([{ reason }])
  })
})

it('is merged at once when it is marked ready', async () => {
  const pull = openPull({ draft: true })
  await label(pull)
  const { name, payload } = pull.markReady()

  const pass = await runPass(await scene.context(), parseEvent(name, payload))

  expect(pass).toMatchObject({
    news: `CI reported on ${pull.head.sha}`,
    report: { decisions: [{ reason: 'merged' }] },
  })
})

describe("a bot's rebase of its own pull request", () => {
  const BOT = 'renovate[bot]'
  const rebase = ({ head }, actor = BOT) => {
    const sha = head.repo.commit(
      `try-${scene.github.nextId()}`,
      { 'lock.json': actor },
      { from: 'main' },
    )
    head.repo.createBranch(head.ref, sha, actor)
    scene.repo.ci.run(sha)
  }
  async function labelled(settings, options = {}) {
    configure({ allow_bots: [BOT], ...settings })
    const pull = openPull({ author: BOT, ...options }, RUNNING)
    await scene.deliver(pull.label(MERGE, BOT))
    return pull
  }

  it.each([
    [[BOT], [BOT], 'merged'],
    [[BOT], [BOT, BOT], 'merged'],
    [[], [BOT], 'new-push'],
    [[BOT], ['maintainer'], 'new-push'],
    [[BOT], ['maintainer', BOT], 'new-push'],
    [[BOT], [BOT, 'renovate'], 'new-push'],
  ])('with %j trusted and pushes by %j: %s', async (trust_pushes_from, pushers, reason) => {
    const pull = await labelled({ trust_pushes_from })
    for (const actor of pushers) rebase(pull, actor)

    expect(await ciWakes(pull)).toMatchObject([{ reason }])
  })

  it('is not trusted in a fork', async () => {
    const pull = await labelled(
      { trust_pushes_from: [BOT] },
      { headRepo: scene.github.addRepo('stranger/app') },
    )
    scene.repo.ci.run(pull.head.repo.commit(pull.head.ref, { 'x.txt': 'x' }, { actor: BOT }))

    expect(await ciWakes(pull)).toMatchObject([{ reason: 'new-push' }])
  })

  it("waits while the list of pushes lacks the head, which may be anyone's", async () => {
    const pull = await labelled({ trust_pushes_from: [BOT] })
    rebase(pull)
    rebase(pull, 'stranger')
    scene.repo.activity.pop()

    expect(await ciWakes(pull)).toMatchObject([{ reason: 'events-lagging' }])
    scene.clock.advance(10 * MINUTE_MS)
    expect(await ciWakes(pull)).toMatchObject([{ reason: 'new-push' }])
  })
})

describe('an external runner', () => {
  it('with `wait_for_ci` is paid for only once CI is green', async () => {
    configure({ runner: 'routine', wait_for_ci: true, ignore_checks: ['flaky'] })
    const pull = openPull({}, RUNNING)
    const [run] = scene.repo.ci.runs
    scene.repo.ci.status(pull.head.sha, 'flaky', 'failure')

    expect(await label(pull)).toMatchObject({ reason: 'ci-running' })
    run.finish('failure')
    expect(await ciWakes(pull)).toMatchObject([{ reason: 'ci-red' }])
    expect([scene.endpoint.requests.length, pull.comments.length]).toEqual([0, 1])
    run.rerun().finish()
    expect(await ciWakes(pull)).toMatchObject([{ reason: 'fired' }])
  })

  it('without it starts at once, with a token that cannot read CI', async () => {
    configure({ runner: 'routine' })
    const permissions = { contents: 'write', issues: 'write', pull_requests: 'write' }
    scene.setup.token = scene.github.addToken({ permissions })
    const pull = openPull({}, RED)

    expect(await label(pull)).toMatchObject({ reason: 'fired' })
    expect(await ciWakes(pull)).toMatchObject([{ reason: 'duplicate' }])
    expect(await scene.hours(1)).toMatchObject([{ reason: 'duplicate' }])
  })
})

it('takes a refused label off, though GitHub first answers 404', async () => {
  const pull = openPull()
  pull.review({ author: 'admin', state: 'CHANGES_REQUESTED' })
  scene.github.inject({ method: 'DELETE', path: /labels/, status: 404 })

  await label(pull)
  await scene.hours(1)

  expect([pull.labels, pull.comments.length]).toEqual([[], 1])
})

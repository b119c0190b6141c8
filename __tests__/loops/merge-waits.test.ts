import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../src/core/time.ts'
import { MERGE, RELEASE } from '../support/scene.ts'
import { scene } from '../support/use-scene.ts'
import {
  behind,
  bodies,
  ciEnds,
  ciWakes,
  configure,
  label,
  labelInTurn,
  numbersOf,
  openPull,
  RED,
  runOn,
  RUNNING,
  useMergeScene,
} from './merge-stage.ts'

useMergeScene()

const updates = () => numbersOf('update-branch')
const posts = () => numbersOf('comments')
const moveBase = () => scene.repo.commit('main', { 'direct.txt': `${scene.clock.now()}` })
const saying = (words) => [expect.stringMatching(words)]

/** CI ends on every pull request where it runs. */
async function allCiEnds(pulls) {
  for (const pull of pulls.filter((one) => runOn(one).status !== 'completed')) await ciEnds(pull)
}

async function outrun(pulls, times) {
  for (let count = 0; count < times; count++) {
    scene.clock.advance(25 * MINUTE_MS)
    moveBase()
    await allCiEnds(pulls)
  }
}

describe('a base that moves faster than CI finishes', () => {
  it('still gets one that it has outrun twice, with no comment', async () => {
    const pulls = behind(1)
    await labelInTurn(pulls)
    await outrun(pulls, 2)

    expect(await ciEnds(pulls[0])).toEqual(['#1 merged'])
    expect(posts()).toEqual([])
  })

  it('has the next one tried after three updates in vain, and says why', async () => {
    const pulls = behind(2)
    await labelInTurn(pulls)
    await outrun(pulls, 3)

    expect(updates()).toEqual([1, 1, 1, 2])
    expect(bodies(pulls[0])).toEqual(saying(/@maintainer.*faster than CI[^]*merge queue/))
  })

  it('costs six updates and one comment in a day, and gets them once it is still', async () => {
    const pulls = behind(2)
    await labelInTurn(pulls)
    for (let hour = 0; hour < 24; hour++) {
      await scene.hours(1)
      moveBase()
      await allCiEnds(pulls)
    }
    expect(updates().filter((number) => number === 1)).toHaveLength(6)
    expect(bodies(pulls[0])).toEqual(saying(/faster than CI/))
    expect(posts().filter((number) => number === 1)).toHaveLength(1)

    for (let hour = 0; hour < 9; hour++) await scene.hours(1).then(() => allCiEnds(pulls))

    expect(pulls.map(bodies)).toEqual([saying(/it is merged/), saying(/it is merged/)])
  })

  it('ends a pause on time in a long queue, where a pass reads only a few', async () => {
    const pulls = behind(1)
    await labelInTurn(pulls)
    await outrun(pulls, 3)
    scene.repo.protect('next', { requiredChecks: ['never'] })
    configure({}, { branches: { integration: ['main', 'next'] } })
    scene.repo.createBranch('next')
    scene.repo.ci.auto((_sha, { pull }) => pull && (pull === pulls[0] ? RUNNING : {}))
    await labelInTurn(Array.from({ length: 9 }, () => openPull({ base: 'next' }, null)))

    await scene.hours(2)
    await outrun(pulls, 1)
    await scene.hours(3)
    expect(updates()).toHaveLength(4)

    await scene.hours(1)

    expect(updates()).toHaveLength(5)
  })

  it('is tried again at once for a new label', async () => {
    const [pull] = behind(1)
    await label(pull)
    await outrun([pull], 3)
    pull.unlabel(MERGE)
    scene.clock.advance(MINUTE_MS)

    expect(await label(pull)).toMatchObject({ reason: 'branch-updating' })
  })
})

describe('an update that GitHub accepts and never makes', () => {
  const drop = (times) => scene.github.inject({ path: /\/1\/update-branch$/, status: 202, times })

  it('is named, lets the next one go first, and is tried again', async () => {
    const pulls = behind(2)
    const mend = drop(Infinity)
    await labelInTurn(pulls)

    await scene.hours(8)

    expect(bodies(pulls[0])).toEqual(saying(/@maintainer.*has not made it[^]*yourself/))
    expect(posts().filter((number) => number === 1)).toHaveLength(1)
    expect(await ciEnds(pulls[1])).toContain('#2 merged')
    mend()
    await scene.hours(2)
    expect(await ciEnds(pulls[0])).toEqual(['#1 merged'])
  })

  it('is not counted as one that the base has outrun', async () => {
    const pulls = behind(1)
    drop(1)
    await labelInTurn(pulls)
    await scene.hours(1)
    await outrun(pulls, 2)

    expect(posts()).toEqual([])
    expect(await ciEnds(pulls[0])).toEqual(['#1 merged'])
  })
})

describe('a rule that an update does not meet', () => {
  async function passes(pulls, count) {
    await labelInTurn(pulls)
    for (let pass = 0; pass < count; pass++) {
      await allCiEnds(pulls)
      moveBase()
      await scene.hours(1)
    }
  }

  it.each([
    [{ requiredChecks: ['test', 'e2e'] }, 1, /requires "e2e", which has not reported/],
    [{ requiredChecks: ['e2e'], isClassic: true }, 1, /requires "e2e"/],
    [{ signatures: true }, 0, /only signed commits/],
    [{ resolvedThreads: true }, 0, /conversation to be resolved.*"a.ts"/],
  ])('such as %j costs %d updates, and is named', async (rules, count, words) => {
    const [pull] = behind(1, {}, rules)
    pull.startThread({ path: 'a.ts', body: 'Why?' })

    await passes([pull], 6)

    expect([updates().length, posts().length]).toEqual([count, 1])
    expect(bodies(pull)).toEqual(saying(words))
  })

  it('is tried less and less often where it cannot be checked, and is not blamed on the base', async () => {
    const [pull] = behind(1, {}, { deployment: true })

    await passes([pull], 12)

    expect(updates()).toHaveLength(5)
    expect(bodies(pull)).toEqual(saying(/are not met. They ask for a deployment/))
    expect(posts()).toHaveLength(1)
  })

  it('is met after all where the update brings the required workflow', async () => {
    const [pull] = behind(1, {}, { requiredChecks: ['e2e'] })
    await label(pull)
    scene.repo.ci.status(pull.head.sha, 'e2e', 'success')

    expect(await ciEnds(pull)).toEqual(['#1 merged'])
    expect(posts()).toEqual([])
  })
})

describe('the first in line', () => {
  it('stands aside while GitHub cannot say if it merges, and keeps its place', async () => {
    const pulls = behind(12)
    const [before, unknown, next] = pulls
    await labelInTurn(pulls)
    // Only the first pass reads every one of them.
    await scene.hours(1)
    unknown.mergeableUnknownFor = Infinity
    expect(await ciEnds(before)).toEqual(['#1 merged', '#2 mergeability-unknown'])

    await scene.hours(1)
    expect(updates()).toEqual([1, 3])
    unknown.mergeableUnknownFor = 0

    expect(await ciEnds(next)).toEqual(['#2 queued', '#3 merged', '#2 branch-updating'])
  })

  it('is told if GitHub cannot say so for hours', async () => {
    const pull = openPull()
    pull.mergeableUnknownFor = Infinity
    await label(pull)
    await scene.hours(1)
    expect(posts()).toEqual([])

    await scene.hours(6)

    expect([bodies(pull), posts()]).toEqual([saying(/has not said if it can be merged/), [1]])
  })

  it('loses its turn one lease after its update, though the reason has changed', async () => {
    configure({ lease_minutes: 90 })
    await labelInTurn(behind(2))

    await scene.hours(1)
    expect(updates()).toEqual([1])
    await scene.hours(1)
    expect(updates()).toEqual([1, 2])
  })

  it('gets a whole lease for a run that is started again days later', async () => {
    const [first, second] = behind(2)
    await label(first)
    await ciEnds(first, 'failure')
    scene.clock.advance(2 * DAY_MS)
    runOn(first).rerun()
    await ciWakes(first)

    expect(await label(second)).toMatchObject({ reason: 'queued' })
  })
})

describe('CI that gives no result', () => {
  it.each([1, 20])(
    'is named within a day on each of %d, and they land once it ends',
    async (count) => {
      const pulls = Array.from({ length: count }, () => openPull({}, RUNNING))
      await labelInTurn(pulls)
      await scene.hours(5)
      expect(posts()).toEqual([])

      await scene.hours(9)

      expect(pulls.map(bodies)).toEqual(pulls.map(() => saying(/no result in 6 hours.*"test"/)))
      expect(await ciEnds(pulls[0])).toEqual(['#1 merged'])
      expect(posts()).toHaveLength(count)
    },
  )

  it.each([1, 12])('is named within hours on each of %d, where nothing reports', async (count) => {
    scene.repo.protect('main', { requiredChecks: ['build'] })
    const pulls = Array.from({ length: count }, () => openPull({}, null))
    await labelInTurn(pulls)

    await scene.hours(3)

    expect(pulls.map(bodies)).toEqual(pulls.map(() => saying(/requires "build"[^]*`paths`/)))
  })

  it.each([
    ['nothing else reports', null],
    ['another check is green', { workflow: 'lint.yml', jobs: { lint: 'success' } }],
  ])(
    "is named where a required workflow's filter leaves the change out, and %s",
    async (_name, ci) => {
      scene.repo.setFile('.github/workflows/ci.yml', {
        on: { pull_request: { paths: ['src/**'] } },
        jobs: { test: { steps: [{ run: 'npm test' }] } },
      })
      scene.repo.protect('main', { requiredChecks: ['test'] })
      const pull = openPull({}, ci)

      await label(pull)

      expect(bodies(pull)).toEqual(saying(/requires "test", which has not reported[^]*`paths`/))
    },
  )

  it('is named where the base requires a check that is ignored and red', async () => {
    configure({ ignore_checks: ['flaky'] })
    scene.repo.protect('main', { requiredChecks: ['flaky'] })
    const pull = openPull({}, { jobs: { test: 'success', flaky: 'failure' } })

    await label(pull)

    expect(bodies(pull)).toEqual(saying(/requires "flaky", which has not passed/))
  })

  it.each([
    ['hangs', RUNNING, /no result in 6 hours.*"test"/],
    ['lacks a required check', {}, /requires "e2e", which has not reported/],
  ])("is named on a release's issue where its pull request %s", async (_name, ci, words) => {
    scene.configure({ loops: { 'ops-release-loop': { runner: 'builtin', promote: true } } })
    scene.repo.commit('dev', { 'a.txt': 'feature\n' })
    scene.repo.protect('main', { requiredChecks: ['e2e'] })
    const issue = scene.repo.openIssue({ title: 'Release 1.1.0' })
    await scene.deliver(issue.label(RELEASE))
    scene.repo.ci.run('ops/release-v1.1.0', ci)

    await scene.hours(8)

    expect(bodies(issue)).toEqual(saying(words))
  })
})

describe("GitHub's refusal", () => {
  it.each([
    [422, undefined],
    [403, ['acme/app']],
  ])("with %d to update a fork's branch is explained at once", async (status, repos) => {
    scene.setup.token = scene.github.addToken({ kind: 'app', repos })
    const pull = openPull({ headRepo: scene.github.addRepo('stranger/app') })
    pull.maintainerCanModify = false
    const [next] = behind(1)

    expect(await labelInTurn([pull, next])).toEqual(['#1 merge-blocked', '#2 branch-updating'])
    expect(scene.github.writes.find(({ path }) => path.endsWith('-branch')).reply.status).toBe(
      status,
    )
    await scene.hours(5)
    expect(bodies(pull)).toEqual(saying(/in a fork[^]*author has to update it, or allow edits/))
  })

  it('to update a branch of the repo itself is not put down to a fork', async () => {
    const [pull] = behind(1)
    scene.github.inject({ path: /update-branch$/, status: 403 })

    expect(await label(pull)).toMatchObject({ reason: 'permission-denied' })
  })

  it('of a merge commit names a method that the base takes, though its rules are hidden', async () => {
    configure({ merge_method: 'merge' })
    scene.repo.mergeMethods = ['merge', 'rebase']
    scene.repo.protect('main', { linearHistory: true, isClassic: true, isHidden: true })
    const pull = openPull()

    await label(pull)

    expect(bodies(pull)).toEqual(saying(/merge commits[^]*`merge_method` to "rebase"\./))
  })
})

describe('one that waits for its turn', () => {
  const behindWhich = (pulls) => pulls.map((pull) => /behind #(\d+)/.exec(bodies(pull))?.[1])
  const commentWrites = () => scene.github.writes.filter(({ path }) => path.includes('/comments'))

  it('is told what it waits behind, and a move writes only to the two that move', async () => {
    configure({ status: true })
    const pulls = behind(5)
    await labelInTurn(pulls)
    expect(behindWhich(pulls)).toEqual([undefined, '1', '2', '3', '4'])
    expect(bodies(pulls[0])).toEqual(saying(/being updated/))
    const before = commentWrites().length

    await ciEnds(pulls[0])

    expect(behindWhich(pulls)).toEqual([undefined, undefined, '2', '3', '4'])
    expect(commentWrites().length - before).toBe(2)
    expect(pulls.map(({ comments }) => comments.length)).toEqual([1, 1, 1, 1, 1])
  })

  it('is not said to wait behind one that stands aside', async () => {
    configure({ status: true })
    const [first, refused, last] = behind(3)
    await labelInTurn([first])
    await scene.deliver(refused.label(MERGE, 'triager'))

    await labelInTurn([last])

    expect(behindWhich([last])).toEqual(['1'])
  })

  it.each([
    [undefined, 33],
    [false, 2],
  ])('with `status` %s gets a comment only once the wait is long', async (status, count) => {
    configure({ status, lease_minutes: 3000 })
    const [first, ...waiting] = behind(count + 1)
    await labelInTurn([first, ...waiting])
    await scene.hours(1)
    expect(posts()).toEqual([])

    await scene.hours(17)

    expect(behindWhich(waiting).filter(Boolean)).toHaveLength(status === false ? 0 : count)
    expect(waiting.flatMap(bodies).join()).not.toContain('@')
  })
})

describe("the blocker's comment", () => {
  it('is posted anew when it asks for something else, so that a person hears of it', async () => {
    scene.repo.protect('main', { requiredApprovals: 1 })
    const pull = openPull({}, RED)
    await label(pull)
    runOn(pull).rerun()

    await ciEnds(pull)

    expect(posts()).toEqual([1, 1])
    expect(bodies(pull)).toEqual(saying(/@maintainer.*approving review/))
  })

  it('stays until GitHub has taken the one that replaces it', async () => {
    scene.repo.protect('main', { requiredApprovals: 1 })
    const pull = openPull({}, RED)
    await label(pull)
    runOn(pull).rerun()
    const mend = scene.github.inject({ method: 'POST', path: /comments$/, status: 403, times: 9 })
    await ciEnds(pull)
    expect(bodies(pull)).toEqual(saying(/ci-red/))

    mend()
    scene.github.inject({ method: 'DELETE', path: /comments\/\d+$/, status: 403 })
    await scene.hours(2)

    expect([posts(), bodies(pull)]).toEqual([[1, 1], saying(/approving review/)])
  })

  it("is posted anew on a release's issue when one rule follows another", async () => {
    scene.configure({ loops: { 'ops-release-loop': { runner: 'builtin', promote: true } } })
    scene.repo.commit('dev', { 'a.txt': 'feature\n' })
    scene.repo.protect('main', { requiredApprovals: 1, requiredChecks: ['e2e'] })
    const issue = scene.repo.openIssue({ title: 'Release 1.1.0' })
    await scene.deliver(issue.label(RELEASE))
    scene.repo.ci.run('ops/release-v1.1.0')
    await scene.hours(1)
    expect(bodies(issue)).toEqual(saying(/approving review/))
    scene.repo.pulls[0].review({ author: 'admin', state: 'APPROVED' })

    await scene.hours(2)

    expect([posts(), bodies(issue)]).toEqual([[1, 1], saying(/requires "e2e"/)])
  })

  it('is posted anew when a later label is refused for the same reason', async () => {
    const pull = openPull({}, RUNNING)
    for (const file of ['a', 'b']) {
      await label(pull)
      scene.clock.advance(HOUR_MS)
      scene.repo.ci.run(scene.repo.commit(pull.head.ref, { [file]: file }), RUNNING)
      await ciWakes(pull)
    }

    expect([posts(), bodies(pull)]).toEqual([[1, 1], saying(/new-push/)])
  })

  it('is only edited while it asks for the same', async () => {
    const pull = openPull({}, RED)
    await label(pull)
    scene.repo.ci.status(pull.head.sha, 'e2e', 'failure')

    await ciWakes(pull)

    expect([posts(), bodies(pull)]).toEqual([[1], saying(/"e2e"/)])
  })
})

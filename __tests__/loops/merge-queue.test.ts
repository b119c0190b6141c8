import { explainSubject } from '../../src/app/explain.ts'
import { readStatus } from '../../src/app/status.ts'
import { HOUR_MS, MINUTE_MS } from '../../src/core/time.ts'
import { mergeCommit } from '../support/github/git/merge.ts'
import { signedByGitHub } from '../support/github/git/objects.ts'
import { MERGE } from '../support/scene.ts'
import { scene } from '../support/use-scene.ts'
import {
  behind,
  ciEnds,
  ciWakes,
  configure,
  label,
  labelInTurn,
  numbersOf,
  openPull,
  push,
  reasons,
  RED,
  RUNNING,
  runOn,
  useMergeScene,
} from './merge-stage.ts'

useMergeScene()

describe('a base that takes only up-to-date branches', () => {
  it('updates one at a time, oldest label first, with no hourly pass', async () => {
    const [one, two, three] = behind(3)

    expect(await labelInTurn([three, one, two])).toEqual([
      '#3 branch-updating',
      '#1 queued',
      '#2 queued',
    ])
    expect(await ciEnds(three)).toEqual(['#3 merged', '#1 branch-updating'])
    expect(await ciEnds(one)).toEqual(['#1 merged', '#2 branch-updating'])
    expect(await ciEnds(two)).toEqual(['#2 merged'])
    expect(scene.repo.comments.size).toBe(0)
  })

  it('keeps the place of a label that no job has recorded, for ten minutes', async () => {
    const [lost, next] = behind(2)
    // It is from before the router's first event, so no job takes it up.
    lost.label(MERGE)
    scene.clock.advance(5 * MINUTE_MS)
    const event = next.label(MERGE)
    expect((await scene.deliver(event)).reason).toBe('queued')

    scene.clock.advance(10 * MINUTE_MS)

    expect((await scene.deliver(event)).reason).toBe('branch-updating')
  })

  it('keeps the place of a claim whose job died, until its lease ends', async () => {
    const [dead, next] = behind(2)
    let isDead = false
    const revive = scene.github.beforeRequest(({ path }) => {
      isDead ||= path.endsWith('/update-branch')
      return isDead && scene.github.inject({ drop: 'before' })
    })
    await labelInTurn([dead])
    revive()
    expect(await scene.entries(dead)).toMatchObject([{ state: 'claimed' }])
    const event = next.label(MERGE)
    expect((await scene.deliver(event)).reason).toBe('queued')

    scene.clock.advance(30 * MINUTE_MS)

    expect((await scene.deliver(event)).reason).toBe('branch-updating')
  })

  it('keeps the place of an older one whose first CI run is slower', async () => {
    const [slow, quick] = behind(2, RUNNING)
    await labelInTurn([slow, quick])

    expect(await ciEnds(quick)).toEqual(['#2 queued'])
    expect(await ciEnds(slow)).toEqual(['#1 branch-updating'])
  })

  it.each([
    ['turns red', (pull) => runOn(pull).finish('failure'), 'ci-red'],
    ['gets a push', (pull) => [push(pull), runOn(pull).finish()], 'new-push'],
    ['becomes a draft', (pull) => [(pull.draft = true), runOn(pull).finish()], 'draft'],
    [
      'lacks a required check',
      (pull) => [
        runOn(pull).finish(),
        scene.repo.protect('main', { upToDate: true, requiredChecks: ['x'] }),
      ],
      'merge-blocked',
    ],
  ])('goes on to the next when the first %s', async (_name, change, reason) => {
    const [first, second] = behind(2)
    await labelInTurn([first, second])
    change(first)

    expect(reasons(await ciWakes(first))).toEqual([`#1 ${reason}`, '#2 branch-updating'])
  })

  it('spends no CI run on one that lacks its approval', async () => {
    const [unreviewed, approved] = behind(2, {}, { requiredApprovals: 1 })
    approved.review({ author: 'admin', state: 'APPROVED' })

    expect(await labelInTurn([unreviewed, approved])).toEqual([
      '#1 merge-blocked',
      '#2 branch-updating',
    ])
  })

  it('nor on one whose approval is dismissed during the claim', async () => {
    const [pull] = behind(1, {}, { requiredApprovals: 1 })
    const review = pull.review({ author: 'admin', state: 'APPROVED' })
    scene.beforeRecord(pull.number, () => (review.state = 'DISMISSED'))

    expect(await labelInTurn([pull])).toEqual(['#1 merge-blocked'])
  })

  it('wakes the older one when the updated one has fallen behind again', async () => {
    const [older, newer] = behind(2)
    runOn(older).rerun().finish('failure')
    await labelInTurn([older, newer])
    runOn(older).rerun()
    await ciEnds(older)
    scene.repo.commit('main', { 'direct.txt': 'direct' })

    expect(await ciEnds(newer)).toEqual(['#2 queued', '#1 branch-updating'])
  })

  it('lets one that was updated finish before an older one that is green again', async () => {
    const [older, newer] = behind(2)
    runOn(older).rerun().finish('failure')
    await labelInTurn([older, newer])
    runOn(older).rerun()

    expect(await ciEnds(older)).toEqual(['#1 queued'])
    expect(await ciEnds(newer)).toEqual(['#2 merged', '#1 branch-updating'])
  })

  it('does not let a newer one that is up to date spoil the update of the first', async () => {
    const [first] = behind(1)
    await labelInTurn([first])
    const fresh = scene.repo.openPull()
    scene.repo.ci.runs.at(-1).finish()

    expect(await label(fresh)).toMatchObject({ reason: 'queued' })
    expect(await ciEnds(first)).toEqual(['#1 merged', '#2 branch-updating'])
  })

  it("is not held up by another base's queue", async () => {
    configure({}, { branches: { integration: ['main', 'next'] } })
    const [first] = behind(1)
    const other = openPull({ base: 'next' }, null)
    runOn(other).finish()
    scene.repo.commit('next', { 'next.txt': 'next' })
    scene.repo.protect('next', { upToDate: true })

    expect(await labelInTurn([first, other])).toEqual(['#1 branch-updating', '#2 branch-updating'])
  })

  it('keeps the place of one whose only red check is ignored', async () => {
    configure({ ignore_checks: ['flaky'] })
    const pulls = behind(2, { jobs: { test: 'success', flaky: 'failure' } })
    await labelInTurn(pulls)

    expect(await ciEnds(pulls[0])).toEqual(['#1 merged', '#2 branch-updating'])
  })

  it('passes over CI that never ends, once its lease has', async () => {
    await labelInTurn(behind(2))

    await scene.hours(1)
    expect(numbersOf('update-branch')).toEqual([1])
    await scene.hours(2)
    expect(numbersOf('update-branch')).toEqual([1, 2])
  })

  it('is not held up by a label that has to be refused, and whose event was dropped', async () => {
    await scene.reconcile()
    const [refused, waiting] = behind(2)
    runOn(refused).rerun()
    refused.label(MERGE, 'triager')
    scene.clock.advance(MINUTE_MS)

    const { wakeUp } = await label(waiting)

    expect(reasons(wakeUp.decisions)).toEqual(['#1 role-too-low', '#2 branch-updating'])
  })

  it('moves on in the same pass where only the hourly pass hears of CI', async () => {
    const pulls = behind(6)
    await labelInTurn(pulls)

    for (const pull of pulls) {
      runOn(pull).finish()
      await scene.hours(1)
    }

    expect(numbersOf('merge')).toEqual([1, 2, 3, 4, 5, 6])
  })

  it('asks for an update once, though GitHub takes a while to make it', async () => {
    const [pull] = behind(1)
    scene.github.inject({ path: /update-branch$/, status: 202, body: {} })
    await label(pull)

    expect(reasons(await ciWakes(pull))).toEqual(['#1 branch-updating'])
    expect(numbersOf('update-branch')).toEqual([1])
    await scene.hours(1)
    expect(numbersOf('update-branch')).toEqual([1, 1])
  })

  it.each([
    ['labels', {}, (pulls) => pulls.map((pull) => pull.label(MERGE)).map((e) => scene.deliver(e))],
    [
      'CI runs',
      RUNNING,
      async (pulls) => {
        await labelInTurn(pulls)
        for (const pull of pulls) runOn(pull).finish()
        return pulls.toReversed().map(ciWakes)
      },
    ],
  ])('neither stalls nor comments when the jobs of eight %s race', async (_name, ci, start) => {
    await scene.reconcile()
    const pulls = Array.from({ length: 8 }, () => openPull({}, ci))
    scene.repo.protect('main', { upToDate: true })
    scene.repo.ci.auto((_sha, { pull }) => pull && RUNNING)

    await Promise.all(await start(pulls))
    for (let round = 0; round < 8; round++) {
      const updated = pulls.filter((pull) => runOn(pull).status !== 'completed')
      await Promise.all(updated.flatMap((pull) => [ciEnds(pull), ciWakes(pull)]))
    }

    expect(pulls.filter(({ merged }) => !merged)).toEqual([])
    expect(numbersOf('update-branch')).toHaveLength(7)
    expect(scene.repo.comments.size).toBe(0)
  })

  it.each([
    [
      'was never asked for',
      'router-app[bot]',
      (pull) => scene.beforeRecord(pull.number, () => (pull.draft = true)),
    ],
    [
      "is someone else's",
      'stranger',
      () => scene.github.inject({ path: /update-branch$/, status: 202, body: {} }),
    ],
  ])(
    "does not take GitHub's merge of the base for its update if that %s",
    async (_name, author, spoil) => {
      const [pull] = behind(1)
      spoil(pull)
      await label(pull)
      pull.draft = false
      const date = scene.github.timestamp()
      const fields = { message: 'Merge', author, date, ...signedByGitHub(date) }
      const { sha } = mergeCommit(
        scene.repo.git,
        [pull.head.sha, scene.repo.headOf('main')],
        fields,
      )
      scene.repo.createBranch(pull.head.ref, sha, author)

      expect(await ciEnds(pull)).toEqual(['#1 new-push'])
    },
  )

  it('corrects the comment of one that was red, as it moves on', async () => {
    const pulls = behind(2, RED)
    await labelInTurn(pulls)
    for (const pull of pulls) {
      runOn(pull).rerun()
      await ciEnds(pull)
    }

    expect(
      pulls.map(({ comments }) => comments.map(({ body }) => /`([\w-]+)`/.exec(body)[1])),
    ).toEqual([['branch-updating'], ['queued']])
  })

  it('gives no place to a label that was refused', async () => {
    const [refused, first] = behind(2)
    await scene.deliver(refused.label(MERGE, 'triager'))
    await labelInTurn([first])

    expect((await readStatus(await scene.context())).items).toMatchObject([
      { subject: '#2', place: 1 },
    ])
  })

  it('gives each place in `explain` and `status`', async () => {
    const [first, red, last] = behind(3)
    runOn(red).rerun().finish('failure')
    await labelInTurn([first, red, last])

    const { decisions } = await explainSubject(await scene.context(), last.number)
    const { items } = await readStatus(await scene.context())

    expect(decisions).toMatchObject([{ reason: 'queued', place: 2 }])
    expect(decisions[0].message).toContain(
      'It is number 2 of 2 in the queue for "main", behind #1.',
    )
    expect(items.map(({ place }) => place)).toEqual([1, undefined, 2])
    expect(items[1].message).toContain(
      'It stands aside in the queue for "main" while its CI is red.',
    )
  })
})

describe('a wake-up', () => {
  const looked = () =>
    new Set(scene.github.requests.flatMap(({ path }) => /pulls\/(\d+)/.exec(path)?.[1] ?? []))

  it('merges another that has turned green unheard, the oldest label first', async () => {
    const [own, other] = [openPull({}, RUNNING), openPull({}, RUNNING)]
    await labelInTurn([other, own])
    runOn(other).finish()

    expect(await ciEnds(own)).toEqual(['#2 merged', '#1 merged'])
  })

  it('still looks at its own when the queue cannot be read', async () => {
    const pull = openPull({}, RUNNING)
    await label(pull)
    scene.github.inject({ path: /graphql/, skip: 1, status: 500 })

    expect(await ciEnds(pull)).toEqual(['#1 merged'])
  })

  it('reads none of those that cannot move', async () => {
    scene.repo.protect('main', { requiredChecks: ['test'] })
    const stuck = [
      openPull({}, RED),
      openPull({}, RUNNING),
      openPull({ draft: true }),
      openPull({}, { jobs: { x: 'success' } }),
    ]
    await labelInTurn(stuck)
    await scene.deliver(openPull().label(MERGE, 'triager'))
    const own = openPull()
    scene.github.requests.length = 0

    expect(await label(own)).toMatchObject({ reason: 'merged', wakeUp: { decisions: [] } })
    expect([...looked()]).toEqual([String(own.number)])
  })

  it('starts nothing from before the router was adopted', async () => {
    const old = openPull()
    old.label(MERGE)
    scene.clock.advance(HOUR_MS)

    expect(await label(openPull())).toMatchObject({ reason: 'merged', wakeUp: { decisions: [] } })
  })

  it('goes on with a stack once its lower half has landed', async () => {
    configure({ merge_method: 'merge' })
    const lower = openPull({ head: 'lower' }, RUNNING)
    scene.repo.commit('upper', { 'upper.txt': 'up' }, { from: 'lower' })

    expect(await labelInTurn([openPull({ head: 'upper' }), lower])).toEqual([
      '#2 stacked',
      '#1 ci-running',
    ])
    expect(await ciEnds(lower)).toEqual(['#1 merged', '#2 merged'])
  })

  it('merges on the last approval, and does not take the workflow that tells of it for CI', async () => {
    scene.repo.protect('main', { requiredApprovals: 1 })
    const [pull, untested] = [openPull(), openPull({}, null)]
    await labelInTurn([pull, untested])
    for (const one of [pull, untested]) {
      one.review({ author: 'admin', state: 'APPROVED' })
      scene.repo.ci.run(one.head.sha, {
        workflow: 'loop-router-review.yml',
        event: 'pull_request_review',
      })
    }

    expect(reasons(await ciWakes(pull))).toEqual(['#1 merged'])
    expect(reasons(await ciWakes(untested))).toEqual(['#2 ci-missing'])
  })
})

it.each([1, 6])('finds a block that lifted unseen, with a pass every %d hours', async (hours) => {
  scene.repo.protect('main', { requiredChecks: ['never'] })
  const blocked = Array.from({ length: 5 }, () => openPull())
  await labelInTurn([...Array.from({ length: 9 }, () => openPull({}, RED)), ...blocked])
  await scene.hours(2)
  scene.repo.protect('main', {})

  for (let pass = 0; pass < 4; pass++) {
    scene.clock.advance((hours - 1) * HOUR_MS)
    await scene.hours(1)
  }

  expect(blocked.filter(({ merged }) => !merged)).toEqual([])
})

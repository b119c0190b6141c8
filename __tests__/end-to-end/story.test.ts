import { assertConformance } from '../support/github/conformance.ts'
import { TestGitHub } from '../support/github/index.ts'
import { runJobs } from './jobs.ts'
import { LINES, openShop, openTill, scriptedOverlay } from './shop.ts'
import { conversation, story } from './story.ts'

const APP = 'router-app[bot]'
const FIXED = 'export const cost = (item) => item.price * (item.quantity ?? 1)\n'

const github = new TestGitHub()
afterAll(() => github.close())

it('takes a labelled issue to a release, on three lines', async () => {
  const repo = openShop(await github.listen(), scriptedOverlay())

  const chapters = []
  for await (const { jobs } of story(github, repo)) {
    const reasons = jobs.map(({ job, outputs }) => `${job}: ${outputs.reason}`)
    chapters.push([reasons, repo.subjects.get(1).state])
  }

  // The issue stays open until the last port has landed.
  expect(chapters).toEqual([
    [['route: fired', 'start: fired', 'work: worked', 'finish: pull-opened'], 'open'],
    [['route: fired', 'start: fired', 'work: worked', 'finish: reworked'], 'open'],
    [['route: not-merged', 'route: ci-running'], 'open'],
    [['route: pass-complete'], 'open'],
    [['route: merged'], 'open'],
    [['route: merged'], 'closed'],
    [['route: released'], 'closed'],
  ])
  expect(repo.pulls.map((p) => [p.head.ref, p.base.ref, p.author, p.merged?.by])).toEqual([
    ['ops/issue-1', 'v3', APP, APP],
    ['ops/port-2-to-v2', 'v2', APP, APP],
    ['ops/port-2-to-v1', 'v1', APP, APP],
  ])
  for (const line of LINES) {
    expect([repo.fileAt(line, 'basket.mjs'), repo.fileAt(line, 'line.txt')]).toEqual([FIXED, line])
    expect(repo.log(line)).toHaveLength(repo.log('main').length + 2)
  }
  expect(repo.branches.toSorted()).toEqual(['main', ...LINES])
  expect(repo.tags).toEqual(['v3.1.0'])
  expect(repo.releases).toMatchObject([
    {
      tag: 'v3.1.0',
      sha: repo.headOf('v3'),
      prerelease: false,
      body: expect.stringContaining('Full Changelog'),
    },
  ])
  expect(repo.pulls[0].threads[0].comments.map(({ author }) => author)).toEqual(['reviewer', APP])
  expect([...repo.subjects.values()].map(({ state, labels }) => [state, labels])).toEqual([
    ['closed', ['ops/generated-by-ai']],
    ['closed', ['ops/port', 'ops/auto-merge']],
    ['closed', ['ops/auto-merge']],
    ['closed', ['ops/auto-merge']],
    ['closed', ['ops/auto-release']],
  ])

  // Nothing is left for the hourly pass to do.
  const before = github.writes.length
  await runJobs({ github, repo }, repo.schedule())
  expect(github.writes.slice(before).filter(({ path }) => !path.includes('/git/'))).toEqual([])

  expect(github.requests.filter(({ reply }) => reply?.status === 403)).toEqual([])
  assertConformance(github.requests)
})

it('takes two issues from one label each to merged, in conversation', async () => {
  const repo = openTill(await github.listen())
  let runs = 0
  for await (const { jobs } of conversation(github, repo)) {
    runs += jobs.filter(({ job }) => job === 'work').length
  }

  expect([runs, Math.max(...repo.ci.runs.map(({ attempt }) => attempt))]).toEqual([6, 2])
  expect(repo.pulls.map(({ merged }) => Boolean(merged))).toEqual([true, true, true])
  expect([...repo.subjects.values()].filter(({ state }) => state === 'open')).toEqual([])
  expect(repo.subjects.get(1).comments[0].body).toContain('1.26')
  expect(repo.fileAt('main', 'basket.mjs')).toMatch(/cents[^]*round[^]*discount[^]*line/)
})

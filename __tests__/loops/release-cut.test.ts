import { explainSubject } from '../../src/app/explain.ts'
import { readStatus } from '../../src/app/status.ts'
import { MINUTE_MS } from '../../src/core/time.ts'
import { wake } from '../../src/engine/wake.ts'
import { finish, LAPTOP, useAgentScene, work } from '../support/agent-scene.ts'
import { RELEASE } from '../support/scene.ts'
import { scene, useScene } from '../support/use-scene.ts'
import { addWorker, startWorker } from '../support/worker.ts'

const BRANCH = 'ops/release-v1.1.0'
const BLOCKED = 'ops/release-blocked'
const TAG = 'refs/tags/v1.1.0'

let issue
const pull = () => scene.repo.pulls.at(-1)
const said = () => issue.comments.map(({ body }) => body).join('\n')

/** v1.0.0 is on main, and `branch` has a feature. */
function ask(settings, { branch = 'dev', files = {} } = {}) {
  const { repo } = scene
  scene.configure({ loops: { 'ops-release-loop': { runner: 'builtin', ...settings } } })
  scene.setup = { ...LAPTOP, token: scene.github.addToken({ kind: 'app' }) }
  repo.commit('main', { 'a.txt': 'old\n', ...files })
  repo.createTag('v1.0.0')
  repo.commit(branch, { 'a.txt': 'feature\n' }, { message: 'Add the feature' })
  issue = repo.openIssue({ title: 'Release 1.1.0' })
  return issue.label(RELEASE)
}

async function endCi(ref = BRANCH, conclusion = 'success') {
  scene.clock.advance(MINUTE_MS)
  scene.repo.ci.run(ref, { jobs: { test: conclusion } })
  return (await wake(await scene.context(), { on: 'commit', sha: scene.repo.headOf(ref) }))
    .decisions[0]
}

function relabel() {
  scene.clock.advance(2 * MINUTE_MS)
  return scene.deliver(scene.relabel(issue, RELEASE))
}

describe('promote', () => {
  useScene()
  const promote = (settings = {}) => scene.deliver(ask({ promote: true, ...settings }))

  it('releases dev as it was at the label, and brings it back in step', async () => {
    const { repo } = scene
    expect(await promote()).toMatchObject({ reason: 'ci-missing' })
    expect([pull().base.ref, pull().title, repo.tags]).toEqual([
      'main',
      'Release v1.1.0',
      ['v1.0.0'],
    ])
    const [{ checks }] = (await explainSubject(await scene.context(), 1)).decisions
    expect(checks.slice(-2)).toMatchObject([
      { gate: 'cut', evidence: expect.stringContaining('acme/app#2') },
      { gate: 'ci' },
    ])
    repo.commit('dev', { 'later.txt': 'x' })

    expect(await endCi()).toMatchObject({ reason: 'released' })
    expect(repo.headOf(TAG)).toBe(repo.headOf('main'))
    expect([repo.fileAt(TAG, 'a.txt'), repo.fileAt(TAG, 'later.txt')]).toEqual([
      'feature\n',
      undefined,
    ])
    expect(repo.log('dev')).toContain(repo.log('main')[0])
    expect([repo.pulls.length, repo.branches.toSorted(), issue.state]).toEqual([
      1,
      ['dev', 'main'],
      'closed',
    ])

    issue = repo.openIssue({ title: 'Release 1.2.0' })
    repo.commit('dev', { 'later.txt': null })
    expect(await scene.deliver(issue.label(RELEASE))).toMatchObject({ reason: 'nothing-new' })
  })

  it('goes on under the new names of branches that are renamed meanwhile', async () => {
    const { repo } = scene
    await promote()
    repo.renameBranch('main', 'stable')
    repo.renameBranch('dev', 'develop')

    expect(await endCi()).toMatchObject({ reason: 'released' })
    expect(repo.headOf(TAG)).toBe(repo.headOf('stable'))
    expect(repo.log('develop')).toContain(repo.log('stable')[0])
  })

  it("gives the pull request's own CI time to start, though dev was green", async () => {
    const event = ask({ promote: true })
    scene.repo.ci.run('dev')
    expect(await scene.deliver(event)).toMatchObject({ reason: 'ci-running' })
    expect(await scene.hours(1)).toMatchObject([{ reason: 'released' }])
  })

  it('tags at once what it has just merged', async () => {
    await promote()
    const before = scene.clock.now()
    expect(await endCi()).toMatchObject({ reason: 'released' })
    expect(scene.clock.now() - before).toBe(MINUTE_MS)
  })

  it('needs no pull request where the base has all of dev', async () => {
    const event = ask({ promote: true })
    scene.repo.ci.run(scene.repo.mergeBranch('main', 'dev'))
    expect(await scene.deliver(event)).toMatchObject({ reason: 'released' })
    expect(scene.repo.pulls).toEqual([])
  })

  it('is blocked by red CI, and goes on when that has passed', async () => {
    await promote()
    await endCi(BRANCH, 'failure')
    expect([issue.labels, said()]).toEqual([
      [RELEASE, BLOCKED],
      expect.stringMatching(/acme\/app#2: Not green/),
    ])
    await endCi()
    expect([issue.labels, issue.state]).toEqual([[RELEASE], 'closed'])
  })

  it.each([
    ['a push', 'new-push', () => scene.repo.commit(BRANCH, { theirs: 'x' })],
    ['a conflict', 'conflict', () => scene.repo.commit('main', { 'a.txt': 'hotfix\n' })],
    ['closing it', 'pull-closed', () => pull().close()],
    ['another base', 'base-changed', () => pull().changeBase('other')],
    ['a request for changes', 'merge-blocked', () => pull().review({ state: 'CHANGES_REQUESTED' })],
    ['a rule', 'merge-blocked', () => scene.repo.protect('main', { requiredChecks: ['e2e'] })],
    ['a draft', 'draft', () => (pull().draft = true)],
    ["someone's tag", 'tag-exists', () => scene.repo.createTag('v1.1.0', 'dev')],
    [
      'a push and a merge by hand',
      'new-push',
      () => [scene.repo.commit(BRANCH, { theirs: 'x' }), pull().merge()],
    ],
  ])('is stopped by %s, with a comment and the label', async (_name, reason, happen) => {
    await promote()
    scene.repo.ci.run(BRANCH)
    happen()

    expect(await scene.hours(1)).toMatchObject([{ reason }])
    expect([scene.repo.releases, issue.labels]).toEqual([[], [RELEASE, BLOCKED]])
    expect(said()).toContain(`\`${reason}\``)
  })

  it('does not merge what is pushed just before the merge', async () => {
    await promote()
    scene.github.before({ method: 'PUT' }, () => scene.repo.commit(BRANCH, { theirs: 'x' }))
    expect(await endCi()).toMatchObject({ reason: 'new-push' })
    expect(pull().merged).toBeUndefined()
  })

  it('takes a push as approved by a later label, and not by an earlier one', async () => {
    await promote()
    scene.clock.advance(2 * MINUTE_MS)
    const early = scene.relabel(issue, RELEASE)
    scene.repo.commit(BRANCH, { 'CHANGELOG.md': 'By hand.' })
    expect(await scene.deliver(early)).toMatchObject({ reason: 'new-push' })

    await relabel()
    await endCi()
    expect([scene.repo.fileAt(TAG, 'CHANGELOG.md'), scene.repo.pulls.length]).toEqual([
      'By hand.',
      1,
    ])
  })

  it('keeps its pull request on a new label, unless dev has moved', async () => {
    await promote()
    await relabel()
    scene.repo.commit('dev', { 'fix.txt': 'x' })
    await relabel()
    expect(scene.repo.pulls.map(({ state }) => state)).toEqual(['closed', 'open'])
    await endCi()
    expect(scene.repo.fileAt(TAG, 'fix.txt')).toBe('x')
  })

  it('is refused when another version is released while it waits', async () => {
    await promote()
    scene.repo.commit('dev', { 'breaking.txt': 'x' })
    await scene.deliver(scene.repo.openIssue({ title: 'Release 2.0.0' }).label(RELEASE))
    await endCi('ops/release-v2.0.0')

    expect(await endCi()).toMatchObject({ reason: 'already-released' })
    expect(await relabel()).toMatchObject({ reason: 'nothing-new' })
    expect(scene.repo.tags).toEqual(['v1.0.0', 'v2.0.0'])
  })

  it('promotes a fix on a new label, after the merge result was red', async () => {
    await promote()
    scene.repo.commit('main', { hotfix: 'x' })
    await endCi()
    expect((await endCi('main', 'failure')).next).toContain('apply the label again')
    scene.repo.commit('dev', { 'fix.txt': 'x' })

    await relabel()
    expect(await endCi()).toMatchObject({ reason: 'released' })
    expect(scene.repo.fileAt(TAG, 'fix.txt')).toBe('x')
    expect(said().match(/is released/g)).toHaveLength(1)
  })

  it('is in status while it is stuck, before and after its pull request has landed', async () => {
    const needs = async () => (await readStatus(await scene.context())).needs
    scene.repo.addWorkflow('publish.yml')
    await promote({ publish_workflow: 'publish.yml' })
    await endCi(BRANCH, 'failure')
    expect(await needs()).toMatchObject([{ kind: 'release', url: `${scene.repo.htmlUrl}/pull/2` }])

    await endCi()
    scene.repo.finishRun(scene.repo.actions.runs.at(-1).id, 'failure')
    await scene.hours(1)
    expect(await needs()).toMatchObject([{ kind: 'release', reason: 'publish-failed' }])
  })

  it('tags nothing while its publish workflow does not exist', async () => {
    expect(await promote({ publish_workflow: 'publish.yaml' })).toMatchObject({
      reason: 'bad-config',
    })
    expect([scene.repo.pulls, scene.repo.tags]).toEqual([[], ['v1.0.0']])
    expect(said()).toContain('has no workflow publish.yaml')
  })

  it.each([
    ['Release ui 1.1.0', 'pakages/ui', 'nothing-new'],
    ['Release packages/ui 1.1.0', 'packages/ui', 'nothing-new'],
    ['Release api@1.1.0', 'packages/ui', 'package-unclear'],
  ])('refuses %j for a package in %s with nothing in it', async (title, path, reason) => {
    ask({ packages: { ui: { path } } })
    const other = scene.repo.openIssue({ title })

    expect(await scene.deliver(other.label(RELEASE))).toMatchObject({ reason })
    expect([other.comments[0].body.includes('ui'), other.hasLabel(BLOCKED)]).toEqual([true, true])
  })

  it('leaves the pull request of another issue alone', async () => {
    await promote()
    scene.repo.commit('dev', { 'fix.txt': 'x' })
    const other = scene.repo.openIssue({ title: 'Release 1.1.0' })
    expect((await scene.deliver(other.label(RELEASE))).message).toContain('already, for acme/app#1')
    expect(pull().state).toBe('open')
  })

  it.each([
    ['the base has moved', async () => [scene.repo.commit('main', { hotfix: 'x' }), await endCi()]],
    ['a person merged it', () => pull().merge('maintainer', 'merge')],
  ])('waits for CI on the result where %s', async (_name, happen) => {
    await promote()
    await happen()
    expect(await scene.hours(1)).toMatchObject([{ reason: 'ci-missing' }])
    expect(await endCi('main')).toMatchObject({ reason: 'released' })
  })

  it('joins a merge queue, and leaves it when the label is taken off', async () => {
    await promote()
    scene.repo.protect('main', { mergeQueue: true })
    expect(await endCi()).toMatchObject({ reason: 'in-merge-queue' })
    issue.unlabel(RELEASE)
    await scene.hours(1)
    expect(scene.repo.mergeQueue.pulls).toEqual([])
  })

  it('brings a protected dev in step by a pull request, once that is green', async () => {
    await promote()
    scene.repo.protect('dev')
    await endCi()
    expect([pull().base.ref, scene.repo.releases.length, issue.state]).toEqual(['dev', 1, 'open'])
    expect(await endCi(`${BRANCH}-back`)).toMatchObject({ reason: 'released' })
    expect([pull().merged.method, scene.repo.branches.toSorted()]).toEqual([
      'merge',
      ['dev', 'main'],
    ])
  })

  it('tells a person when dev conflicts with the release', async () => {
    const event = ask({ promote: true })
    scene.repo.commit('main', { 'b.txt': 'hotfix' })
    await scene.deliver(event)
    scene.repo.commit('dev', { 'b.txt': 'other' })
    expect(await endCi()).toMatchObject({ reason: 'out-of-step' })
    expect([issue.labels, scene.repo.releases.length]).toEqual([[RELEASE, BLOCKED], 1])
    pull().close()
    expect(await scene.hours(1)).toMatchObject([{ reason: 'released' }])
  })
})

describe('prepare', () => {
  useAgentScene()
  const files = { 'package.json': { name: 'app', version: '1.0.0' } }
  const shell = (script) => ['sh', '-ec', script, 'prepare', '{version}']
  const BUMP = 'sed -i s/1.0.0/$1/ package.json'
  const versionAt = (ref) => JSON.parse(scene.repo.fileAt(ref, 'package.json')).version

  it('runs in the worker with the history and no write token, and its patch is released', async () => {
    const script = `${BUMP}; git log --format=%s "$(git describe --tags --abbrev=0)..HEAD" > CHANGELOG.md; git commit -qam bump`
    const event = ask({ prepare: shell(script), promote: true }, { files })
    addWorker(scene)
    await scene.deliver(event)
    const claimed = await startWorker(scene, scene.repo.actions.runs[0])
    await work(claimed)
    expect(await finish(claimed)).toMatchObject({ reason: 'ci-missing' })
    expect(scene.repo.git.refs('refs/loop-router/v1/budget').map(({ name }) => name)).toEqual([
      'refs/loop-router/v1/budget-origin/1',
    ])

    expect(await endCi()).toMatchObject({ reason: 'released' })
    expect([TAG, 'main', 'dev'].map(versionAt)).toEqual(['1.1.0', '1.1.0', '1.1.0'])
    expect(scene.repo.fileAt(TAG, 'CHANGELOG.md')).toBe('Add the feature\n')
  })

  it('takes `npm version`, and leaves out what lands on the base meanwhile', async () => {
    await scene.deliver(
      ask({ prepare: ['npm', 'version', '{version}'] }, { branch: 'main', files }),
    )
    scene.repo.commit('main', { 'later.txt': 'x' })
    expect(await endCi()).toMatchObject({ reason: 'released' })
    expect([versionAt(TAG), scene.repo.fileAt(TAG, 'later.txt')]).toEqual(['1.1.0', undefined])
    expect(scene.repo.log('main')).toContain(scene.repo.log(TAG)[0])
  })

  it('is squashed where the base requires a linear history', async () => {
    const event = ask({ prepare: shell(BUMP) }, { branch: 'main', files })
    scene.repo.protect('main', { linearHistory: true })
    await scene.deliver(event)

    expect(await endCi()).toMatchObject({ reason: 'released' })
    expect([pull().merged.method, versionAt(TAG)]).toEqual(['squash', '1.1.0'])
  })

  it('comes back into an unprotected dev, though the repo has no merge button', async () => {
    const event = ask({ prepare: shell(BUMP) }, { files })
    scene.repo.commit('main', { 'fix.txt': 'x' })
    scene.repo.mergeMethods = ['squash']
    await scene.deliver(event)

    expect(await endCi()).toMatchObject({ reason: 'released' })
    expect(versionAt('dev')).toBe('1.1.0')
  })

  it('is refused if it bumps the root and not the package', async () => {
    const inPackage = { ...files, 'ui/package.json': { version: '1.0.0' } }
    ask({ prepare: shell(BUMP), packages: { ui: { path: 'ui' } } }, { files: inPackage })
    const other = scene.repo.openIssue({ title: 'Release ui 1.1.0' })

    expect(await scene.deliver(other.label(RELEASE))).toMatchObject({ reason: 'not-bumped' })
  })

  it('needs no pull request if it changes nothing', async () => {
    await scene.deliver(ask({ prepare: ['true'] }, { branch: 'main' }))
    expect(await endCi('main')).toMatchObject({ reason: 'released' })
    expect(scene.repo.pulls).toEqual([])
    // An earlier release that resumed this one would otherwise take the tag for a stranger's.
    expect(await scene.entries(issue)).toMatchObject([
      { notes: { result: scene.repo.headOf(TAG) } },
    ])
  })

  it.each([
    ['fails', 'echo No changesets.; exit 3', /exited with 3[^]*No changesets/],
    ['changes nothing', 'true', /not-bumped/],
    ['forgets the bump', 'echo x > CHANGELOG.md', /not-bumped/],
    ['picks another version', 'sed -i s/1.0.0/2.0.0/ package.json', /2\.0\.0[^]*not-bumped/],
    [
      'changes a workflow',
      `${BUMP}; mkdir .github/workflows; touch .github/workflows/a.yml`,
      /protected/,
    ],
  ])('releases nothing if it %s', async (_name, script, words) => {
    scene.repo.ci.auto()
    await scene.deliver(ask({ prepare: shell(script) }, { branch: 'main', files }))
    await scene.hours(1)
    expect([scene.repo.tags, issue.labels, versionAt('main')]).toEqual([
      ['v1.0.0'],
      [RELEASE, BLOCKED],
      '1.0.0',
    ])
    expect(said()).toMatch(words)
  })

  describe('on a commit that has the version already', () => {
    const bumped = (prepare, more = {}) => {
      const event = ask({ prepare }, { branch: 'main', files: { ...files, ...more } })
      scene.repo.commit('main', { 'package.json': { name: 'app', version: '1.1.0' } })
      scene.repo.ci.run('main', { event: 'push' })
      return scene.deliver(event)
    }

    it.each([
      ['fails', 'echo x > CHANGELOG.md; exit 1', '`prepare` failed'],
      ['bumps again', 'sed -i s/1.1.0/1.2.0/ package.json', 'set another version'],
    ])('is left out if it %s', async (_name, script, words) => {
      expect(await bumped(shell(script))).toMatchObject({ reason: 'released' })
      const { repo } = scene
      expect([repo.headOf(TAG), repo.branches]).toEqual([repo.headOf('main'), ['main']])
      expect(issue.comments).toMatchObject([{ body: expect.stringContaining(words) }])
    })

    it('is left out if it is `npm version`', async () => {
      expect(await bumped(['npm', 'version', '{version}'])).toMatchObject({ reason: 'released' })
      expect(scene.repo.headOf(TAG)).toBe(scene.repo.headOf('main'))
    })

    it('still writes its changelog', async () => {
      await bumped(shell('echo x > CHANGELOG.md'))
      await endCi()
      expect(scene.repo.fileAt(TAG, 'CHANGELOG.md')).toBe('x\n')
    })

    it('still has to pass if another manifest lacks the version', async () => {
      await bumped(['false'], { 'Cargo.toml': '[package]\nversion = "1.0.0"' })
      expect([scene.repo.tags, said()]).toEqual([
        ['v1.0.0'],
        expect.stringContaining('exited with 1'),
      ])
    })
  })

  it('is refused if it writes only a changelog for a Python project', async () => {
    const python = { 'pyproject.toml': '[tool.poetry]\nversion = "1.0.0"' }
    const event = ask(
      { prepare: shell('echo x > CHANGELOG.md') },
      { branch: 'main', files: python },
    )
    expect(await scene.deliver(event)).toMatchObject({
      reason: 'not-bumped',
      message: expect.stringContaining('pyproject.toml'),
    })
  })

  it('leaves no branch behind when the title is changed to the version that it picks', async () => {
    const prepare = shell('sed -i s/1.0.0/2.0.0/ package.json')
    await scene.deliver(ask({ prepare }, { branch: 'main', files }))
    issue.title = 'Release 2.0.0'
    await relabel()
    expect(await endCi('ops/release-v2.0.0')).toMatchObject({ reason: 'released' })
    expect(scene.repo.branches).toEqual(['main'])
  })

  it('runs again on a new label, once `prepare` is mended', async () => {
    await scene.deliver(ask({ prepare: shell('echo x > CHANGELOG.md') }, { branch: 'main', files }))
    scene.configure({ loops: { 'ops-release-loop': { runner: 'builtin', prepare: shell(BUMP) } } })
    await relabel()
    expect(issue.labels).toEqual([RELEASE])
    expect(await endCi()).toMatchObject({ reason: 'released' })
  })
})

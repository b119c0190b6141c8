import { MINUTE_MS } from '../../src/core/time.ts'
import { FACTS_PATH } from '../../src/config/config.ts'
import { wake as wakeUp } from '../../src/engine/wake.ts'
import { Ledger } from '../../src/journal/ledger.ts'
import { releaseNotes } from '../../src/loops/release/phase.ts'
import { RELEASE } from '../support/scene.ts'
import { scene, useScene } from '../support/use-scene.ts'

useScene()

function ask(title, { settings = {}, ci = {}, branch = 'main' } = {}) {
  scene.configure({ loops: { 'ops-release-loop': { runner: 'builtin', ...settings } } })
  const run = ci && scene.repo.ci.run(branch, { event: 'push', ...ci })
  const issue = scene.repo.openIssue({ title })
  return { issue, run, event: issue.label(RELEASE), commit: scene.repo.headOf(branch) }
}

it.each([
  ['🚀 Release v1.2.3', {}, 'v1.2.3', false],
  ['Release 2.0.0-rc.1', { tag_prefix: '' }, '2.0.0-rc.1', true],
])('%s is tagged, released, told of and closed', async (title, settings, tag, prerelease) => {
  const { issue, event, commit } = ask(title, { settings })

  expect(await scene.deliver(event)).toMatchObject({ outcome: 'done', reason: 'released' })
  expect(scene.repo.releases).toMatchObject([
    { tag, sha: commit, prerelease, body: expect.stringContaining('Full Changelog') },
  ])
  expect([issue.state, issue.comments.length, scene.endpoint.requests]).toEqual(['closed', 1, []])
})

it('releases the commit of the request, whatever lands while CI runs', async () => {
  const { issue, event, run, commit } = ask('1.0.0', { ci: { jobs: { test: 'in_progress' } } })
  expect(await scene.deliver(event)).toMatchObject({ reason: 'ci-running' })
  expect(issue.comments).toEqual([])
  scene.repo.ci.run(scene.repo.commit('main', { 'later.txt': 'later' }), { event: 'push' })
  run.finish('success')

  await scene.hours(1)

  expect(scene.repo.releases).toMatchObject([{ sha: commit }])
})

it('goes on when its base is renamed while CI runs', async () => {
  const { event, run, commit } = ask('1.0.0', { ci: { jobs: { test: 'in_progress' } } })
  await scene.deliver(event)
  scene.repo.renameBranch('main', 'develop')
  run.finish('success')

  await scene.hours(1)

  expect(scene.repo.releases).toMatchObject([{ sha: commit }])
})

it('is marked as blocked while CI is red, and goes on when it is green', async () => {
  const { issue, event, commit } = ask('1.0.0', { ci: { jobs: { test: 'failure' } } })
  await scene.deliver(event)
  expect([issue.labels, scene.repo.tags]).toEqual([[RELEASE, 'ops/release-blocked'], []])
  scene.repo.ci.run(commit, { event: 'push' })

  await scene.hours(1)

  expect([issue.labels, issue.state, issue.comments.length]).toEqual([[RELEASE], 'closed', 1])
})

it('is not held up by workflows that merely ran while the branch was at that commit', async () => {
  const { event, commit } = ask('1.0.0')
  scene.repo.ci.run(commit, { workflow: 'triage.yml', event: 'issues', jobs: { a: 'failure' } })

  expect(await scene.deliver(event)).toMatchObject({ reason: 'released' })
})

it.each([
  ['at the same commit', (commit) => commit, undefined, 'released'],
  ['annotated, at the same commit', (commit) => commit, { message: 'One' }, 'released'],
  ['at another commit', () => scene.repo.log('main')[1].sha, undefined, 'tag-exists'],
])('finds its tag %s', async (_name, place, annotation, reason) => {
  const { event, commit } = ask('1.0.0')
  scene.repo.createTag('v1.0.0-rc.1', scene.repo.log('main')[1].sha)
  scene.repo.createTag('v1.0.0', place(commit), annotation)

  expect(await scene.deliver(event)).toMatchObject({ reason })
  expect(scene.repo.headOf('v1.0.0')).toBe(place(commit))
  expect(scene.repo.releases).toHaveLength(reason === 'released' ? 1 : 0)
})

it('releases nothing when someone tags another commit during the claim', async () => {
  const { event } = ask('1.0.0')
  scene.beforeRecord(1, () => scene.repo.createTag('v1.0.0', scene.repo.log('main')[1].sha))

  expect(await scene.deliver(event)).toMatchObject({ reason: 'tag-exists' })
  expect(scene.repo.releases).toEqual([])
})

it("does not take someone else's tag on the commit for green CI", async () => {
  const { event, commit } = ask('1.0.0', { ci: { jobs: { test: 'failure' } } })
  scene.repo.createTag('v1.0.0', commit)

  expect(await scene.deliver(event)).toMatchObject({ reason: 'ci-red' })
  expect(await scene.hours(1)).toMatchObject([{ reason: 'ci-red' }])
  expect(scene.repo.releases).toEqual([])
})

it("does not take an earlier request's green CI for that of a later commit", async () => {
  const { issue, event } = ask('1.0.0')
  scene.github.inject({ method: 'POST', path: /releases$/, status: 502 })
  await scene.deliver(event)
  const later = scene.repo.commit('main', { 'later.txt': 'later' })
  scene.repo.ci.run(later, { event: 'push', jobs: { test: 'failure' } })
  scene.repo.createTag('v1.0.0', later)

  expect(await scene.deliver(scene.relabel(issue, RELEASE))).toMatchObject({ reason: 'ci-red' })
  expect(scene.repo.releases).toEqual([])
})

it('releases nothing when the tag cannot be made, and reads CI again before it retries', async () => {
  const { event, commit } = ask('1.0.0')
  const mend = scene.github.beforeRequest(({ body }) => {
    if (body?.ref === 'refs/tags/v1.0.0') scene.github.inject({ method: 'POST', status: 502 })
  })
  expect(await scene.deliver(event)).toMatchObject({ outcome: 'failed' })
  mend()
  scene.repo.ci.run(commit, { event: 'push', jobs: { test: 'failure' } })

  expect(await scene.hours(1)).toMatchObject([{ reason: 'ci-red' }])
  expect([scene.repo.tags, scene.repo.releases]).toEqual([[], []])
})

describe('a job that stops half-way', () => {
  const CREATE_RELEASE = { method: 'POST', path: /releases$/ }

  it('is left alone within its lease', async () => {
    const { event } = ask('1.0.0')
    scene.github.before(CREATE_RELEASE, () => {
      scene.clock.advance(20 * MINUTE_MS)
      return scene.reconcile()
    })

    expect(await scene.deliver(event)).toMatchObject({ reason: 'released' })
    expect(scene.github.writes.filter(({ path }) => path.endsWith('/releases'))).toHaveLength(1)
  })

  it.each([
    ['after its lease', () => scene.hours(1)],
    ['at once when it is run again', (event) => scene.deliver(event, { isRerun: true })],
  ])('is finished %s', async (_name, resume) => {
    const { issue, event } = ask('1.0.0')
    let revive
    scene.github.before(CREATE_RELEASE, () => {
      revive = scene.github.inject({ drop: 'before', times: Infinity })
    })
    await scene.deliver(event)
    revive()
    expect(await scene.entries(issue)).toMatchObject([{ state: 'claimed' }])

    await resume(event)

    expect([scene.repo.releases.length, issue.state]).toEqual([1, 'closed'])
  })
})

it.each([/releases$/, /dispatches$/, /comments$/])(
  'repeats nothing after a lost reply from %s',
  async (path) => {
    scene.repo.addWorkflow('publish.yml')
    const { issue, event, commit } = ask('1.0.0', { settings: { publish_workflow: 'publish.yml' } })
    scene.github.inject({ method: 'POST', path, drop: 'after' })
    const decisions = [await scene.deliver(event)]
    scene.repo.ci.run(commit, { workflow: 'on-tag.yml', event: 'push', jobs: { a: 'in_progress' } })

    decisions.push(...(await scene.hours(2)))
    scene.repo.finishRun(scene.repo.actions.runs[0].id, 'success')
    decisions.push(...(await scene.hours(2)))

    expect(decisions.filter(({ outcome }) => outcome === 'failed')).toHaveLength(1)
    expect(scene.repo.actions.runs).toMatchObject([{ ref: expect.stringContaining('v1.0.0') }])
    expect([scene.repo.releases.length, issue.comments.length, issue.state]).toEqual([
      1,
      1,
      'closed',
    ])
  },
)

it.each([
  ['16.4.1', 'released'],
  ['15.0.1', 'line-unclear'],
])('looks for the line of %s', async (version, reason) => {
  scene.repo.setFile(FACTS_PATH, {
    lines: { live: ['v16', 'v17'], primary: 'v17', port_order: 'downward' },
  })
  for (const branch of ['v16/dev', 'v16/main', 'v17/main']) scene.repo.commit(branch, { a: branch })
  const { event, commit } = ask(`Release ${version}`, { branch: 'v16/main' })

  expect(await scene.deliver(event)).toMatchObject({ reason })
  expect(scene.repo.releases.map(({ sha }) => sha)).toEqual(reason === 'released' ? [commit] : [])
})

it('releases in the target repo and closes the issue here', async () => {
  const code = scene.github.addRepo('acme/code', { collaborators: { maintainer: 'write' } })
  code.ci.run('main', { event: 'push' })
  const { issue, event } = ask('1.0.0', { ci: null })

  await scene.deliver(event, { target: 'acme/code', token: scene.github.addToken({ kind: 'app' }) })

  expect([code.tags, scene.repo.tags, issue.state]).toEqual([['v1.0.0'], [], 'closed'])
})

it('does not wait for its own publish run when the label is applied again half-way', async () => {
  scene.repo.addWorkflow('publish.yml')
  const { issue, event } = ask('1.0.0', { settings: { publish_workflow: 'publish.yml' } })
  scene.github.inject({ method: 'POST', path: /comments$/, status: 502 })
  await scene.deliver(event)

  expect(await scene.deliver(scene.relabel(issue, RELEASE))).toMatchObject({ reason: 'publishing' })
  expect(scene.repo.actions.runs).toHaveLength(1)
})

it('is still told of when a slow job reports red CI after it', async () => {
  const { issue, event, run } = ask('1.0.0', { ci: { jobs: { test: 'failure' } } })
  scene.github.before({ method: 'GET', path: /comments$/ }, async () => {
    run.rerun().finish('success')
    await scene.deliver(scene.relabel(issue, RELEASE))
  })

  await scene.deliver(event)

  expect(issue.comments.map(({ body }) => body).join()).toContain('is released from')
})

const LOOP = 'ops-release-loop'
const BLOCKED = 'ops/release-blocked'
const said = (issue) => issue.comments.map(({ body }) => body).join('\n')
const wake = async (ref) =>
  (await wakeUp(await scene.context(), { on: 'commit', sha: scene.repo.headOf(ref) })).decisions

/** Labels a new issue with no change to the repo, whose CI is green. */
function askAgain(title) {
  scene.repo.ci.run('main', { event: 'push' })
  const issue = scene.repo.openIssue({ title })
  return scene.deliver(issue.label(RELEASE))
}

function configure(settings = {}) {
  scene.configure({ loops: { [LOOP]: { runner: 'builtin', ...settings } } })
}

describe('what is refused before anything is tagged', () => {
  const change = (files = { a: String(scene.repo.activity.length) }, branch = 'main') =>
    scene.repo.commit(branch, files)
  const manifest = (version) => change({ 'package.json': { version } })
  const tag = (name, at?) => scene.repo.createTag(name, at, { message: name })

  it('is a base with nothing new, with the way to promote', async () => {
    configure()
    tag('v1.0.0')
    change(undefined, 'dev')

    expect(await askAgain('Release 1.1.0')).toMatchObject({
      reason: 'nothing-new',
      next: expect.stringMatching(/Merge "dev" into it.*promote/),
    })
    const issue = scene.repo.subjects.get(1)
    expect([scene.repo.tags, issue.state, issue.labels]).toEqual([
      ['v1.0.0'],
      'open',
      [RELEASE, BLOCKED],
    ])
    expect(said(issue)).toContain('nothing new since v1.0.0')
  })

  it.each([
    [
      'a prerelease becomes final',
      '1.1.0',
      'released',
      () => [tag('v1.0.0'), change(), tag('v1.1.0-rc.1')],
    ],
    ['a prerelease is repeated', '1.1.0-rc.2', 'nothing-new', () => tag('v1.1.0-rc.1')],
    ['the new commits change nothing', '1.1.0', 'nothing-new', () => [tag('v1.0.0'), change({})]],
    [
      'the last tag is a build on top',
      '1.1.0',
      'nothing-new',
      () => tag('v1.0.0', change(undefined, 'built')),
    ],
    ['a higher version is at the commit', '1.0.1', 'nothing-new', () => tag('v1.1.0')],
    [
      'a higher version is on a later branch',
      '1.1.0',
      'released',
      () => tag('v2.0.0', change(undefined, 'next')),
    ],
    ['10 comes after 9', '1.11.0', 'nothing-new', () => [tag('v1.9.0'), change(), tag('v1.10.0')]],
    ['only another prefix is at the commit', '1.1.0', 'released', () => tag('vendor-1.0.0')],
    ['the bump was forgotten', '1.1.0', 'not-bumped', () => [tag('v1.0.0'), manifest('1.0.0')]],
    [
      'the manifest is still a prerelease',
      '1.1.0',
      'not-bumped',
      () => [manifest('1.1.0-rc.1'), tag('v1.1.0-rc.1')],
    ],
    [
      'the manifest has a byte order mark',
      '1.1.0',
      'not-bumped',
      () => [tag('v1.0.0'), change({ 'package.json': '\uFEFF{"version": "1.0.0"}' })],
    ],
    ['the manifest is not JSON', '1.1.0', 'not-bumped', () => change({ 'package.json': '{' })],
    ['the manifest is bumped', '1.1.0', 'released', () => [tag('v1.0.0'), manifest('1.1.0')]],
    [
      'the manifest has a placeholder',
      '1.1.0',
      'released',
      () => [tag('v1.0.0'), manifest('0.0.0-development')],
    ],
    [
      'the manifest has no version',
      '1.1.0',
      'released',
      () => [tag('v1.0.0'), manifest(undefined)],
    ],
  ])('where %s, %s is %s', async (_name, version, reason, arrange) => {
    configure()
    arrange()
    expect(await askAgain(`Release ${version}`)).toMatchObject({ reason })
    expect(scene.repo.tags.includes(`v${version}`)).toBe(reason === 'released')
  })

  it('lets a new line start at the commit of the old one', async () => {
    configure()
    scene.repo.setFile(FACTS_PATH, {
      lines: { live: ['v1', 'v2'], primary: 'v2', port_order: 'downward' },
    })
    tag('v1.9.0')
    expect(await askAgain('Release 2.0.0')).toMatchObject({ reason: 'released' })
  })

  it('is a version that another issue has released, or a person', async () => {
    configure()
    await askAgain('Release 1.0.0')
    expect((await askAgain('Release 1.0.0')).message).toBe(
      'v1.0.0 was already released for acme/app#1.',
    )
    scene.repo.releases[0].body = 'By hand.'
    expect(await askAgain('Release 1.0.0')).toMatchObject({ reason: 'already-released' })
    expect([...scene.repo.subjects.values()].map(({ state }) => state)).toEqual([
      'closed',
      'open',
      'open',
    ])
  })

  it('is the slower of two issues that ask for one version at once', async () => {
    configure()
    scene.beforeRecord(1, () => askAgain('Release 1.0.0'))
    expect(await askAgain('Release 1.0.0')).toMatchObject({ reason: 'already-released' })
    expect(scene.repo.releases).toHaveLength(1)
  })

  it('is a calendar version that differs from a released one by a zero', async () => {
    configure({ versioning: 'calendar' })
    expect(await askAgain('Release 2026.04.1')).toMatchObject({ reason: 'released' })
    manifest('2026.4.1')
    expect(await askAgain('Release 2026.4.1')).toMatchObject({ reason: 'already-released' })
    expect(await askAgain('Release 2026.04.2')).toMatchObject({ reason: 'not-bumped' })
  })

  it('is a package that is not declared, unless an agent reads the title', async () => {
    configure()
    expect(await askAgain('Release @acme/ui 2.0.0')).toMatchObject({ reason: 'package-unclear' })
    scene.configure({})
    expect(await askAgain('Release @acme/ui 2.0.0')).toMatchObject({ reason: 'fired' })
  })
})

describe('a package', () => {
  const commit = (path, message, content = message) =>
    scene.repo.commit('main', { [path]: content }, { message })
  beforeEach(() => {
    configure({ packages: { '@acme/ui': { path: './ui/' }, '@acme/api': { path: 'api' } } })
    commit('ui/a', 'Old work')
    for (const name of ['ui', 'api']) scene.repo.createTag(`@acme/${name}@1.0.0`)
  })

  it('has its own tag, checks and notes', async () => {
    commit('ui/a', 'Round corners, @all')
    commit('ui-kit/a', 'Other work')
    commit('package.json', 'Root', '{"version": "1.0.0"}')

    expect(await askAgain('Release @acme/ui 2.0.0')).toMatchObject({ reason: 'released' })
    expect((await askAgain('Release @acme/api 2.0.0')).message).toContain(
      'nothing new in @acme/api',
    )
    const [{ tag, body }] = scene.repo.releases
    expect([tag, body.match(/^- .*/gm)]).toEqual([
      '@acme/ui@2.0.0',
      [expect.stringMatching(/^- Round corners, @&/)],
    ])

    commit('api/package.json', 'Forget the bump', '{"version": "1.0.0"}')
    expect(await askAgain('Release @acme/api 2.0.0')).toMatchObject({ reason: 'not-bumped' })
  })

  it('has a change that GitHub leaves out of a long list of files', async () => {
    scene.repo.commit(
      'main',
      Object.fromEntries(Array.from({ length: 300 }, (_, n) => [`api/${n}`, 'x'])),
    )
    expect(await askAgain('Release @acme/ui 2.0.0')).toMatchObject({ reason: 'nothing-new' })
    commit('ui/a', 'New work')
    expect(await askAgain('Release @acme/ui 2.0.0')).toMatchObject({ reason: 'released' })
  })
})

describe('publishing', () => {
  const TAG = 'refs/tags/v1.0.0'
  const run = () => scene.repo.actions.runs.at(-1)
  const issue = () => scene.repo.subjects.get(1)
  async function start(settings = {}) {
    scene.repo.addWorkflow('publish.yml')
    configure({ publish_workflow: 'publish.yml', ...settings })
    return askAgain('Release 1.0.0')
  }
  async function end(conclusion) {
    scene.clock.advance(MINUTE_MS)
    scene.repo.finishRun(run().id, conclusion)
    const [decision] = await wake(TAG)
    scene.clock.advance(MINUTE_MS)
    return decision
  }

  it('goes on when CI ends, and asks nothing of another commit', async () => {
    const { event, run: ci } = ask('1.0.0', { ci: { jobs: { test: 'in_progress' } } })
    await scene.deliver(event)
    ci.finish('success')
    expect(await wake(scene.repo.commit('other', { a: 'a' }))).toEqual([])
    expect(await wake('main')).toMatchObject([{ reason: 'released' }])
  })

  it("finds CI under a thousand of the router's own runs", async () => {
    const { event } = ask('1.0.0', { ci: { jobs: {}, conclusion: 'failure' } })
    for (let n = 0; n < 1000; n++) scene.repo.ci.run('main', { event: 'schedule', jobs: {} })
    expect(await scene.deliver(event)).toMatchObject({ reason: 'ci-red' })
  })

  it('tells a person when CI never reports', async () => {
    await scene.deliver(ask('1.0.0', { ci: null }).event)
    await scene.hours(3)
    expect([issue().labels, said(issue())]).toEqual([
      [RELEASE, BLOCKED],
      expect.stringContaining('no_ci'),
    ])
  })

  it('leaves the draft of another issue alone', async () => {
    configure()
    scene.repo.createTag('v1.0.0')
    const { github } = await scene.context()
    const draft = { tag: 'v1.0.0', prerelease: false, isDraft: true }
    const body = '<!-- loop-router:v1:release:acme/app#77 -->'
    await github.createRelease('acme/app', { ...draft, body })

    expect(await askAgain('Release 1.0.0')).toMatchObject({
      reason: 'already-released',
      message: expect.stringContaining('acme/app#77'),
    })
    expect(scene.repo.releases).toMatchObject([{ draft: true }])
  })

  it("publishes a person's draft with its notes", async () => {
    configure()
    const { github } = await scene.context()
    const draft = { prerelease: false, isDraft: true }
    for (const tag of ['v1.0.0', 'v2.0.0'])
      await github.createRelease('acme/app', { ...draft, tag, body: 'Mine.' })

    await askAgain('Release 1.0.0')
    expect(scene.repo.releases).toMatchObject([
      { tag: 'v1.0.0', draft: false, body: 'Mine.', sha: scene.repo.headOf('main') },
      { draft: true },
    ])
  })

  it('shortens generated notes that are too long', async () => {
    configure()
    scene.repo.commit('main', { a: 'a' }, { message: 'A long line.\n'.repeat(10_000) })
    expect(await askAgain('Release 1.0.0')).toMatchObject({ reason: 'released' })
    expect(scene.repo.releases[0].body).toMatch(
      /A long line\.\n\n… \(shortened\)\n\n\*\*Full Changelog/,
    )
  })

  it('keeps a draft until its run has passed, through a failure and a re-run', async () => {
    expect(await start({ draft: true })).toMatchObject({ reason: 'publishing' })
    expect(await end('failure')).toMatchObject({ reason: 'publish-failed' })
    await scene.hours(2)
    expect([scene.repo.releases[0].draft, issue().labels]).toEqual([true, [RELEASE, BLOCKED]])
    expect(said(issue())).toMatch(/still a draft[^]*actions\/runs/)

    expect(await end('success')).toMatchObject({ reason: 'released' })
    expect(scene.repo.releases).toMatchObject([{ draft: false }])
    expect([issue().state, issue().labels, scene.repo.actions.runs.length]).toEqual([
      'closed',
      [RELEASE],
      1,
    ])
  })

  it('keeps the issue open until the run of a public release has passed, and runs it anew on a new label', async () => {
    expect(await start()).toMatchObject({ reason: 'publishing' })
    expect([issue().state, scene.repo.releases[0].draft]).toEqual(['open', false])
    await end('failure')
    expect([issue().state, issue().labels]).toEqual(['open', [RELEASE, BLOCKED]])
    expect(issue().comments.at(-1).body).toContain('publish.yml failed')

    scene.repo.commit('main', { later: 'x' })
    expect(await scene.deliver(scene.relabel(issue(), RELEASE))).toMatchObject({
      reason: 'publishing',
    })
    expect(await end('success')).toMatchObject({ reason: 'released' })
    expect([issue().state, scene.repo.actions.runs.length, await scene.hours(1)]).toEqual([
      'closed',
      2,
      [],
    ])
  })

  it('opens an issue again that the second release closed while a run that fails went on', async () => {
    await start()
    const ledger = await Ledger.open(await scene.context(), String(issue().number))
    await ledger.amend(ledger.entries[0].request, (entry) => ({
      ...entry,
      notes: { ...entry.notes, ...releaseNotes.write({ closing: true }) },
    }))
    issue().close()
    scene.repo.finishRun(run().id, 'failure')

    expect(await scene.hours(1)).toMatchObject([{ reason: 'publish-failed' }])
    expect(issue().state).toBe('open')
  })

  it('leaves an issue closed that a person closes after the failure', async () => {
    await start()
    await end('failure')
    issue().close()
    await scene.hours(2)
    expect(issue().state).toBe('closed')
  })

  it('does not dispatch again for a run that is not listed', async () => {
    await start({ draft: true })
    scene.repo.actions.runs.pop()
    expect(await scene.deliver(scene.relabel(issue(), RELEASE))).toMatchObject({
      reason: 'publishing',
    })
    expect(scene.repo.actions.runs).toEqual([])
  })
})

import { RELEASE } from '../support/scene.ts'
import { scene, useScene } from '../support/use-scene.ts'

useScene()

function configure(settings = {}) {
  scene.configure({ loops: { 'ops-release-loop': { runner: 'builtin', ...settings } } })
}

let changes = 0
function commit(files = {}, folder = '') {
  return scene.repo.commit('main', { ...files, [`${folder}news.txt`]: String(changes++) })
}

function release(title) {
  scene.repo.ci.run('main', { event: 'push' })
  return scene.deliver(scene.repo.openIssue({ title }).label(RELEASE))
}

const npm = (version) => ({ 'package.json': { name: '@acme/app', version } })
const cargo = (version) => ({
  'Cargo.toml': `[package]\nname = "my_app"\nversion = "${version}"\n`,
})
const python = (version) => ({ 'pyproject.toml': `[project]\nversion = "${version}"\n` })

it.each([
  ['Cargo.toml', '[package]\nversion = "V"'],
  ['Cargo.toml', '[workspace.package]\nversion = "V"'],
  ['Cargo.toml', '[package]\nversion.workspace = true\n[workspace.package]\nversion = "V"'],
  ['Cargo.toml', '[workspace.package]\nversion = "0.8.0"\n[package]\nversion = "V"'],
  ['Cargo.toml', '[dependencies.log]\nversion = "0.8.0"\n[package]\nversion = "V"'],
  ['Cargo.toml', "\uFEFFpackage = { version = 'V' } # ours\r\nid = 9007199254740993\r\n"],
  ['pyproject.toml', '[project]\nreadme = """\nversion = "0.8.0"\n"""\nversion = "V"'],
  ['pyproject.toml', '[tool.poetry]\nversion = "V"'],
  ['pyproject.toml', '[project]\ndynamic = ["version"]\n[tool.poetry]\nversion = "V"'],
  ['pyproject.toml', '[project]\nversion = "V"\n[tool.poetry]\nversion = "0.7.2"'],
])('finds the version in %s: %j', async (file, text) => {
  configure()
  scene.repo.createTag('v0.7.2', commit({ [file]: text.replace('V', '0.7.2') }))
  commit()
  expect(await release('Release 0.8.0')).toMatchObject({
    reason: 'not-bumped',
    message: `${file} has the version "0.7.2", which is that of v0.7.2.`,
  })
  expect(scene.repo.tags).toEqual(['v0.7.2'])

  commit({ [file]: text.replace('V', '0.8.0') })
  expect(await release('Release 0.8.0')).toMatchObject({ reason: 'released' })
})

it.each([
  ['Cargo.toml', '[workspace]\n[workspace.dependencies]\nlog = { version = "0.7.2" }'],
  ['Cargo.toml', '[package]\nrust-version = "0.7.2"\n[package.metadata]\nversion = "0.7.2"'],
  ['pyproject.toml', '[project]\ndynamic = ["version"]\n[tool.commitizen]\nversion = "0.7.2"'],
  ['pyproject.toml', '[tool.poetry.dependencies.flask]\nversion = "0.7.2"'],
  ['pyproject.toml', '[project]\nversion = { use_scm = true }'],
  ['pyproject.toml', ''],
])('passes a %s with no version of its own: %j', async (file, text) => {
  configure()
  scene.repo.createTag('v0.7.2', commit({ [file]: text }))
  commit()
  expect(await release('Release 0.8.0')).toMatchObject({ reason: 'released' })
})

it.each([
  ['[package]\nversion = 0.8.0', 'Cargo.toml is not valid TOML at line 2'],
  ['[package]\nversion = 0.8', 'Cargo.toml has a version that is not in quotes'],
])('says why it cannot read %j', async (text, message) => {
  configure()
  commit({ 'Cargo.toml': text })
  expect(await release('Release 0.8.0')).toMatchObject({
    reason: 'not-bumped',
    message: expect.stringContaining(message),
    next: expect.stringContaining('Mend the file'),
  })
})

it.each([
  ['Cargo.toml', 'version.workspace = true'],
  ['crates/Cargo.toml', 'version = { workspace = true }'],
  ['root/Cargo.toml', 'version.workspace = true\nworkspace = "../../root"'],
])('follows a member to the workspace in %s', async (root, keys) => {
  configure({ packages: { cli: { path: 'crates/cli' } } })
  const workspace = (version) => ({ [root]: `[workspace.package]\nversion = "${version}"` })
  const member = { 'crates/cli/Cargo.toml': `[package]\n${keys}` }
  scene.repo.createTag('cli@1.0.0', commit({ ...workspace('1.0.0'), ...member }))
  commit({}, 'crates/cli/')
  expect((await release('Release cli 1.1.0')).message).toMatch(new RegExp(`^${root} has`))

  commit(workspace('1.1.0'))
  expect(await release('Release cli 1.1.0')).toMatchObject({ reason: 'released' })
})

it.each([
  ['1.1.0-rc.1', '1.1.0rc1', 'released'],
  ['1.1.0-alpha.2', '1.1.0a2', 'released'],
  ['1.1.0-beta', '1.1b0', 'released'],
  ['1.1.0-dev.3', '1.1.0.dev3', 'released'],
  ['1.1.0', '1.1', 'released'],
  ['1.1.0-rc.2', '1.1.0rc1', 'not-bumped'],
  ['1.1.0-next.1', '1.1.0', 'not-bumped'],
  ['1.1.0', '1.1.0.dev0', 'not-bumped'],
])('takes %s, where pyproject.toml says %s, as %s', async (title, spelled, reason) => {
  configure()
  scene.repo.createTag('v1.0.0', commit(python('1.0')))
  commit(python(spelled))
  expect(await release(title)).toMatchObject({ reason })
})

it("tags in Python's own spelling once it is told to", async () => {
  configure()
  expect((await release('Release 1.1.0rc1')).next).toContain('"versioning": "python"')
  configure({ versioning: 'python' })
  for (const version of ['1.0', '1.1.0rc9', '1.1.0rc10', '1.1.0', '1.1.0.post1']) {
    commit(python(version))
    await release(`Release ${version}`)
  }
  expect(
    scene.repo.releases.map(({ body, prerelease }) => [
      /[^/]+$/m.exec(/Changelog.*/.exec(body)[0])[0],
      prerelease,
    ]),
  ).toEqual([
    ['v1.0', false],
    ['v1.0...v1.1.0rc9', true],
    ['v1.1.0rc9...v1.1.0rc10', true],
    ['v1.0...v1.1.0', false],
    ['v1.1.0...v1.1.0.post1', false],
  ])
  expect(await release('Release 1.1')).toMatchObject({ reason: 'already-released' })
})

it.each([
  [cargo('0.1.0'), 'not-bumped'],
  [python('0.1.0'), 'not-bumped'],
  [python('0.0.0'), 'released'],
  [npm('1.0.0'), 'released'],
  [{ ...npm('0.2.0'), ...python('0.1.0') }, 'released'],
])('takes a first release of 0.2.0 with %j as %s', async (files, reason) => {
  configure()
  commit(files)
  expect(await release('Release 0.2.0')).toMatchObject({ reason })
})

describe.each([npm, cargo, python])('after v0.1.0 and v2.0.0, with %p', (manifest) => {
  it.each([
    ['the last release left it alone', '0.1.0', '0.1.0', 'released'],
    ['it has versions of its own', '0.3.0', '0.4.0', 'released'],
    ['it has become a placeholder', '2.0.0', '0.0.0', 'released'],
    ['it has gone back', '2.0.0', '0.1.0', 'not-bumped'],
    ['it was bumped to another version', '2.0.0', '2.2.0', 'not-bumped'],
  ])('where %s', async (_name, then, now, reason) => {
    configure()
    scene.repo.createTag('v0.1.0', commit(manifest('0.1.0')))
    scene.repo.createTag('v2.0.0', commit(manifest(then)))
    commit(manifest(now))
    expect(await release('Release 2.1.0')).toMatchObject({ reason })
  })
})

it('names each manifest that is behind, and none that the releases leave alone', async () => {
  configure()
  scene.repo.createTag('v2.0.0', commit({ ...npm('1.0.0'), ...cargo('2.0.0'), ...python('2.0.0') }))
  commit()
  const named = async () => (await release('Release 2.1.0')).message.match(/\w+\.(?:toml|json)/g)
  expect(await named()).toEqual(['Cargo.toml', 'pyproject.toml'])
  commit(cargo('2.1.0'))
  expect(await named()).toEqual(['pyproject.toml'])
  commit(python('2.1.0'))
  expect(await release('Release 2.1.0')).toMatchObject({ reason: 'released' })
})

describe("the root's own name in a title", () => {
  it.each([
    ['Release @acme/app 1.2.0', {}, ['v1.2.0']],
    ['Release @acme/app@1.2.0', {}, ['v1.2.0']],
    ['Release my-app-v1.2.0', {}, ['v1.2.0']],
    ['Release @acme/ui 1.2.0', {}, []],
    ['Release @acme/app and @acme/ui 1.2.0', {}, []],
    ['Release @acme/app 1.2.0', { packages: { ui: { path: 'ui' } } }, []],
  ])('%s, with %j, tags %j', async (title, settings, tags) => {
    configure(settings)
    commit({ ...npm('1.2.0'), ...cargo('1.2.0') })
    const { reason } = await release(title)
    expect([reason, scene.repo.tags]).toEqual([tags[0] ? 'released' : 'package-unclear', tags])
  })

  it('still holds when the package is renamed while CI runs', async () => {
    configure()
    const run = scene.repo.ci.run(commit(npm('1.2.0')), { event: 'push', jobs: { a: 'queued' } })
    await scene.deliver(scene.repo.openIssue({ title: 'Release @acme/app 1.2.0' }).label(RELEASE))
    commit({ 'package.json': { name: '@acme/shop' } })
    run.finish('success')

    expect(await scene.hours(1)).toMatchObject([{ reason: 'released' }])
  })
})

describe('the notes', () => {
  const asked = () =>
    scene.github.requests.findLast(({ path }) => path.endsWith('generate-notes')).body

  // A tag in brackets is on a branch of its own.
  it.each([
    ['v5.0.0 v5.1.0-beta.1', '5.1.0', 'v5.0.0'],
    ['v5.0.0 v5.1.0-beta.1', '5.1.0-beta.2', 'v5.1.0-beta.1'],
    ['v5.0.0-rc.1 v5.0.0 (v6.0.0-beta.1)', '5.1.0-beta.1', 'v5.0.0'],
    ['v4.9.0 v4.10.0 (v5.0.0)', '4.10.1', 'v4.10.0'],
    ['v5.0.0 v5.0.1 (v5.0.2)', '5.1.0', 'v5.0.1'],
    ['v4.0.0 (v4.1.0) (v4.1.1)', '5.0.0', 'v4.0.0'],
    ['v4.0.0 (v4.1.0) (v4.1.1)', '4.2.0', 'v4.1.1'],
    ['v1.0.0 cli@1.0.5 vendor-1.0.9', '1.1.0', 'v1.0.0'],
    ['cli@0.1.0', '1.0.0', undefined],
  ])('after %s, for %s, start at %s', async (history, version, previous) => {
    configure()
    for (const [, aside, tag] of history.matchAll(/(\(?)([^\s()]+)/g)) {
      scene.repo.createTag(tag, scene.repo.commit(aside ? `for-${tag}` : 'main', { [tag]: tag }))
    }
    commit()
    await release(`Release ${version}`)

    expect(asked()).toEqual({ tag_name: `v${version}`, previous_tag_name: previous })
    expect(scene.repo.releases[0].body).toContain('Full Changelog')
  })

  it('of a first release hold what its prereleases had', async () => {
    configure()
    scene.repo.commit('main', { a: 'a' }, { message: 'Add the parser' })
    await release('Release 1.0.0-rc.1')
    await release('Release 1.0.0')

    expect(scene.repo.releases[1].body).toContain('- Add the parser')
  })
})

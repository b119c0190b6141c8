// The built Action releases two packages with the real changesets. Start it with `.ci/run changesets`.
import assert from 'node:assert/strict'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test } from 'node:test'
import { Jobs } from '../__tests__/stored/jobs.ts'
import { RELEASE, type Scene } from '../__tests__/support/scene.ts'
import { addWorker } from '../__tests__/support/worker.ts'
import { withScene } from './bench/stage.ts'

const PACKAGES = { parser: { path: 'packages/parser' }, printer: { path: 'packages/printer' } }

/** `printer` pins `parser`, so a changeset for `parser` bumps both. */
function addMonorepo(scene: Scene) {
  const { repo } = scene
  repo.useRealGit()
  addWorker(scene)
  const loop = { runner: 'builtin', prepare: ['changeset', 'version'], packages: PACKAGES }
  scene.configure({ loops: { 'ops-release-loop': loop } })
  repo.commit('main', {
    'package.json': { name: 'tools', private: true, workspaces: ['packages/*'] },
    'package-lock.json': { lockfileVersion: 3 },
    '.changeset/config.json': { baseBranch: 'main' },
    'packages/parser/package.json': { name: 'parser', version: '1.2.0' },
    'packages/printer/package.json': {
      name: 'printer',
      version: '4.0.0',
      dependencies: { parser: '1.2.0' },
    },
  })
  for (const tag of ['parser@1.2.0', 'printer@4.0.0']) repo.createTag(tag)
  changeParser(scene, 'Parse comments')
}

function changeParser({ repo }: Scene, message: string) {
  const files = {
    'packages/parser/index.js': `// ${message}\n`,
    '.changeset/change.md': `---\n"parser": minor\n---\n\n${message}\n`,
  }
  repo.ci.run(repo.commit('main', files, { message }), { event: 'push' })
}

/** Labels an issue, runs the worker's jobs, and lets CI pass on what they push. */
async function release(scene: Scene, title: string) {
  const { repo } = scene
  const folder = mkdtempSync(join(tmpdir(), 'changesets-'))
  const jobs = new Jobs(scene, folder)
  const issue = repo.openIssue({ title })
  try {
    const { reason } = await jobs.dispatch(issue.label(RELEASE))
    const run = repo.actions.runs.at(-1)
    assert.ok(run && reason === 'fired', `The label gave ${reason}.`)
    await jobs.start(run)
    await jobs.work(run)
    await jobs.finish(run)
    const pull = repo.pulls.find(({ state }) => state === 'open')
    if (pull) {
      repo.ci.run(pull.head.ref)
      await jobs.reconcile()
      repo.ci.run('main', { event: 'push' })
    }
  } finally {
    rmSync(folder, { recursive: true })
  }
  const said = issue.comments.map(({ body }) => body).join('\n')
  console.log(`${title}:\n${said}\n`)
  return { state: issue.state, said }
}

function versionOf({ repo }: Scene, name: string, ref: string): unknown {
  return JSON.parse(repo.fileAt(ref, `packages/${name}/package.json`) ?? '{}').version
}

await test('one changeset bumps two packages, and each is released for its own issue', () =>
  withScene(async (scene) => {
    const { repo } = scene
    addMonorepo(scene)

    const parser = await release(scene, 'Release parser 1.3.0')
    assert.equal(parser.state, 'closed')
    assert.equal(versionOf(scene, 'parser', 'parser@1.3.0'), '1.3.0')
    assert.match(
      repo.fileAt('parser@1.3.0', 'packages/parser/CHANGELOG.md') ?? '',
      /Parse comments/,
    )
    assert.match(parser.said, /`Release printer 4\.0\.1`/)

    // No changeset is left, so `changeset version` fails.
    const printer = await release(scene, 'Release printer 4.0.1')
    assert.equal(printer.state, 'closed')
    assert.equal(versionOf(scene, 'printer', 'printer@4.0.1'), '4.0.1')
    assert.deepEqual(
      repo.releases.map(({ tag, body }) => [
        tag,
        /since (.*)/.exec(body)?.[1]?.replace('&#8203;', ''),
      ]),
      [
        ['parser@1.3.0', 'parser@1.2.0'],
        ['printer@4.0.1', 'printer@4.0.0'],
      ],
    )
    assert.deepEqual([repo.pulls.length, repo.branches], [1, ['main']])
  }))

await test('nothing is tagged if changesets picks another version, or has nothing to bump', () =>
  withScene(async (scene) => {
    const { repo } = scene
    addMonorepo(scene)
    assert.match((await release(scene, 'Release parser 2.0.0')).said, /"1\.3\.0".*asks for 2\.0\.0/)

    repo.removeFile('.changeset/change.md')
    assert.match(
      (await release(scene, 'Release parser 1.3.0')).said,
      /exited with 1[^]*No unreleased/,
    )
    assert.deepEqual([repo.releases, repo.tags.length], [[], 2])
  }))

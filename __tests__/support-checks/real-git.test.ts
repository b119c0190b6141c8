import { execFile } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { assertConformance } from '../support/github/conformance.ts'
import { setup } from './setup.ts'

let github, repo, token, cwd, folder
beforeEach(async () => {
  ;({ github, repo, token } = setup())
  folder = repo.useRealGit()
  cwd = mkdtempSync(join(tmpdir(), 'clone-'))
  await github.listen()
})
afterEach(async () => {
  await github.close()
  rmSync(cwd, { recursive: true })
  assertConformance(github.requests)
})

async function git(line) {
  const settings = [
    'user.name=Dev',
    'user.email=dev@example.com',
    `http.extraHeader=Authorization: Basic ${btoa(`x-access-token:${token}`)}`,
  ]
  const args = [...settings.flatMap((setting) => ['-c', setting]), ...line.split(' ')]
  const env = { PATH: process.env.PATH, GIT_TERMINAL_PROMPT: '0' }
  return (await promisify(execFile)('git', args, { cwd, env })).stdout.trim()
}

async function commit(path) {
  mkdirSync(dirname(join(cwd, path)), { recursive: true })
  writeFileSync(join(cwd, path), 'pushed')
  await git('add .')
  await git('commit -m Change')
}

it('serves sound history, and takes a push from a shallow clone', async () => {
  const old = repo.commit('main', { 'a/b/c': '1', 'a.b': '2', 'a-b/é': '3', a0: '4' })
  repo.createTag('v1', old, { message: 'One' })
  repo.openPull().merge('maintainer', 'merge')
  const pull = repo.openPull({ head: 'fix/it' })
  await git(`--git-dir=${folder} fsck --strict`)
  await git(`clone --depth=1 --branch=fix/it ${repo.cloneUrl} .`)
  await commit('src/new.ts')
  await git('push origin HEAD')
  expect(pull.head.sha).toBe(await git('rev-parse HEAD'))
  expect(repo.activity.at(-1)).toMatchObject({ type: 'push', actor: 'github-actions[bot]' })
  expect(github.writes).toHaveLength(1)
  pull.merge('maintainer', 'rebase')
  await git(`fetch --depth=2 origin ${pull.merged.sha} ${old} refs/pull/2/head`)
  expect(await git(`show ${pull.merged.sha}:src/new.ts`)).toBe('pushed')
  await git('push origin :fix/it')
  expect(repo.branches).toEqual(['change-1', 'main'])
  await github.close()
  expect(existsSync(folder)).toBe(false)
})

it('refuses what GitHub refuses', async () => {
  repo.protect('main')
  await git(`clone ${repo.cloneUrl} .`)
  await commit('.github/workflows/ci.yml')
  await expect(git('push origin HEAD:main')).rejects.toThrow('protected branch')
  await expect(git('push origin HEAD:topic')).rejects.toThrow('without `workflows` permission')
  token = repo.addToken({ contents: 'read' })
  await expect(git('push origin HEAD:topic')).rejects.toThrow('403')
  expect(await git('ls-remote --heads origin')).toBe(`${repo.headOf('main')}\trefs/heads/main`)
  github.inject({ path: /info\/refs/, status: 502 })
  await expect(git('fetch')).rejects.toThrow('502')
  token = 'wrong'
  await expect(git('fetch')).rejects.toThrow('could not read Username')
  token = github.addToken({ kind: 'app' })
  await git('push origin HEAD:topic')
  expect(repo.fileAt('topic', '.github/workflows/ci.yml')).toBe('pushed')
})

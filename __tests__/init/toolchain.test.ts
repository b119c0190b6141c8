import { execFileSync } from 'node:child_process'
import { parse } from 'yaml'
import { OVERLAY_PATH, parseConfig } from '../../src/config/config.ts'
import { LOOPS } from '../../src/config/loops.ts'
import { loopSettings } from '../../src/config/settings.ts'
import { BRANCH } from '../../src/setup/init/roll-out.ts'
import { SETUP_FOLDER } from '../../src/setup/init/workflows/project.ts'
import { missingInstall, programsIn } from '../../src/setup/job-programs.ts'
import { TestGitHub } from '../support/github/index.ts'
import { ACTION, Checkout } from './checkout.ts'

let folder
beforeEach(() => (folder = new Checkout()))
afterEach(() => folder.remove())

const SETUP_ACTION = `${SETUP_FOLDER}/action.yml`
const overlay = () => JSON.parse(folder.read(OVERLAY_PATH))
const oneLine = (text) => text.replaceAll(/\s+/g, ' ')

async function init(files, argv = [], options = {}) {
  for (const [path, content] of Object.entries(files)) folder.write(path, content)
  const { code, stdout, stderr } = await folder.init(argv, options)
  if (code !== 0) throw new Error(stderr)
  return oneLine(stdout)
}

const node = (lock, more = {}) => ({
  'package.json': { scripts: { test: 'jest' }, ...more },
  ...(typeof lock === 'string' ? { [lock]: '' } : lock),
})
const python = (lock, text) => ({
  'pyproject.toml': `[project]\nname = "x"\n${text}`,
  ...(lock && { [lock]: '' }),
})
const [PNPM, YARN] = ['pnpm install --frozen-lockfile', 'yarn install --frozen-lockfile']
const BERRY = { 'yarn.lock': '# Generated.\r\n\r\n__metadata:\r\n  version: 8\r\n' }
const DEV = '[dependency-groups]\ndev = ["pytest>=8"]'
const EXTRA = '[project.optional-dependencies]\nqa = ["PyTest"]'
const GROUP = '[tool.poetry.group.qa.dependencies]\npytest = "^8"'
const IN_WEB = { 'web/package.json': { scripts: { test: 'jest' } }, 'web/package-lock.json': '' }
const NO_STEP = /^true$/

// prettier-ignore
const REPOS = [
  ['npm', node('package-lock.json'), 'npm ci', 'npm test', NO_STEP],
  ['npm with no lockfile', node(), 'npm install', 'npm test', NO_STEP],
  ["npm's placeholder script", node('package-lock.json', { scripts: { test: 'echo "Error: no test specified" && exit 1' } }), 'npm ci', undefined, NO_STEP],
  ['a byte order mark', { 'package.json': '\uFEFF{"scripts":{"test":"x"}}' }, 'npm install', 'npm test', NO_STEP],
  ['.nvmrc', node({ '.nvmrc': '22' }, { engines: { node: '>=18' } }), 'npm install', 'npm test', /^actions\/setup-node@\w{40} .nvmrc/],
  ['engines', node({}, { engines: { node: '>=18' } }), 'npm install', 'npm test', /setup-node@\w{40} package.json/],
  ['.tool-versions with Node', node({ '.tool-versions': 'ruby 3\nnodejs 22' }), 'npm install', 'npm test', / .tool-versions/],
  ['.tool-versions without', node({ '.tool-versions': 'ruby 3' }), 'npm install', 'npm test', NO_STEP],
  ['pnpm', node({ 'pnpm-lock.yaml': "lockfileVersion: '9.0'" }), PNPM, 'pnpm test', /global pnpm@10$/],
  ['an older pnpm', node({ 'pnpm-lock.yaml': "lockfileVersion: '6.0'" }), PNPM, 'pnpm test', /global pnpm@8$/],
  ['packageManager, after Node', node({ 'pnpm-lock.yaml': '', '.node-version': '24' }, { packageManager: 'pnpm@9.1.0+sha512.ab' }), PNPM, 'pnpm test', /setup-node.*\ncorepack enable/],
  ['packageManager against a lockfile', node('yarn.lock', { packageManager: 'pnpm@9.1.0' }), 'pnpm install', 'pnpm test', /^corepack/],
  ['two lockfiles', node({ 'package-lock.json': '', 'yarn.lock': '' }), YARN, 'yarn test', NO_STEP],
  ['Yarn 1 by name', node('yarn.lock', { packageManager: 'yarn@1.22.22' }), YARN, 'yarn test', NO_STEP],
  ['a later Yarn', node(BERRY), 'yarn install --immutable', 'yarn test', /cli-dist@4$/],
  ['a later Yarn by name', node({}, { packageManager: 'yarn@4.9.1' }), 'yarn install --no-immutable', 'yarn test', /^corepack/],
  ['a Yarn in the repo', node({ ...BERRY, '.yarnrc.yml': 'yarnPath: .yarn/yarn.cjs' }), 'yarn install --immutable', 'yarn test', NO_STEP],
  ['bun', node('bun.lock'), 'bun install --frozen-lockfile', 'bun run test', /global .*bun$/],
  ['bun by name', node({}, { packageManager: 'bun@1.2.0' }), 'bun install', 'bun run test', /global .*bun$/],
  ['another package manager', node({}, { packageManager: 'deno@2.0.0' }), undefined, undefined, NO_STEP],
  ['a project in a folder', IN_WEB, undefined, undefined, NO_STEP],
  ['uv', python('uv.lock', DEV), 'uv sync --locked', 'uv run pytest', /^astral-sh\/setup-uv@\w{40} false$/],
  ['uv with an extra', python('uv.lock', EXTRA), 'uv sync --locked --extra qa', 'uv run pytest', /setup-uv/],
  ['uv with a group', python('', DEV.replace('dev', 'qa')), 'uv sync --group qa', 'uv run pytest', /setup-uv/],
  ['a group that is no plain word', python('', DEV.replace('dev', '"a; b"')), 'uv sync', undefined, /setup-uv/],
  ['uv with no pytest', python('uv.lock', ''), 'uv sync --locked', undefined, /setup-uv/],
  ['poetry', { ...python('poetry.lock', GROUP), '.python-version': '3.12' }, 'poetry install', 'poetry run pytest', /setup-python@\w{40} .python-version\npipx install poetry/],
  ['poetry with an optional group', python('', `[tool.poetry.group.qa]\noptional = true\n${GROUP}`), 'poetry install --with qa', 'poetry run pytest', / pyproject.toml\n/],
  ["a tool's settings alone", { 'pyproject.toml': '[tool.ruff]' }, undefined, undefined, NO_STEP],
  ['cargo', { 'Cargo.toml': '[package]' }, 'cargo fetch', 'cargo test', NO_STEP],
  ['a cargo workspace', { 'Cargo.toml': '[package]\n[workspace]' }, 'cargo fetch', 'cargo test --workspace', NO_STEP],
  ['go', { 'go.mod': '' }, 'go mod download', 'go test ./...', /^actions\/setup-go@\w{40} go.mod/],
  ['go and pnpm', { 'go.mod': '', ...node('pnpm-lock.yaml') }, `sh -c ${PNPM} && go mod download`, 'sh -c pnpm test && go test ./...', /pnpm@10\n.*setup-go/],
  ["a Makefile's test", { 'go.mod': '', Makefile: 'all:\r\ncheck test : all\r\n\tgo test' }, 'go mod download', 'make test', /setup-go/],
  ['a Makefile with none', { Makefile: '.PHONY: test\ntest := 1\ntest-e2e:\n\techo test: a\n# test:' }, undefined, undefined, NO_STEP],
  ['a folder of that name', { 'go.mod/a': '' }, undefined, undefined, NO_STEP],
]

it.each(REPOS)('sets up %s', async (_name, files, setup, verify, steps) => {
  await init(files)

  expect([overlay().setup?.join(' '), overlay().verify?.join(' ')]).toEqual([setup, verify])
  const written = parse(folder.read(SETUP_ACTION)).runs.steps.map(
    (step) => step.run ?? [step.uses, ...Object.values(step.with)].join(' '),
  )
  expect(written.join('\n')).toMatch(steps)
  for (const program of [overlay().setup, overlay().verify].flatMap((one) =>
    programsIn(one ?? []),
  )) {
    expect(missingInstall(program, folder.read(SETUP_ACTION))).toBeUndefined()
  }
  expect(folder.questions).toEqual([])
})

it.each([
  [
    node({ 'pnpm-lock.yaml': '', '.nvmrc': '' }),
    `Found pnpm (pnpm-lock.yaml, .nvmrc) setup: ${PNPM} verify: pnpm test`,
  ],
  [node({ 'pnpm-lock.yaml': '', 'yarn.lock': '' }), 'yarn.lock is not used'],
  [node(), 'npm has no lockfile'],
  [{ 'package.json': '{,' }, /not valid JSON.*Nothing checks the agent's work/],
  [{ 'pyproject.toml': '[project' }, 'pyproject.toml is not valid TOML'],
  [{}, /Found no toolchain.*a `setup` and a `verify`.*install them in/],
  [IN_WEB, /Found no toolchain.*"setup": \["sh", "-c", "cd web.*"verify": \["sh", "-c", "cd web/],
  [{ ...IN_WEB, Makefile: 'test:' }, /Nothing installs packages.*"setup": \["sh", "-c", "cd web/],
  [node(IN_WEB, { scripts: { test: 'cd web && npm test' } }), 'runs in another folder'],
])('says what it found, and what it did not: %#', async (files, says) => {
  expect(await init(files)).toMatch(says)
})

it('takes a flag over what it finds', async () => {
  expect(await init(node('package-lock.json'), '--verify ["make","check"]')).toContain(
    'setup: npm ci verify: make check',
  )
})

it('does not count on a lockfile that git ignores', async () => {
  execFileSync('git', ['init', '--quiet'], { cwd: folder.root })
  const files = { ...node('package-lock.json'), '.gitignore': 'package-lock.json' }
  await init(files, [], { env: { PATH: process.env.PATH } })

  expect(overlay().setup).toEqual(['npm', 'install'])
})

it('writes a short overlay for claude, with each command once and no sweep', async () => {
  await init(node('package-lock.json'))

  const text = folder.read(OVERLAY_PATH)
  expect(Object.keys(overlay())).toEqual([
    '$schema',
    'setup',
    'verify',
    'runners',
    'loops',
    'limits',
  ])
  expect(overlay().runners).toMatchObject({ agent: { argv: { 0: 'claude' } } })
  expect(text.match(/"setup"|"verify"|judge|fleet/g)).toHaveLength(2)
  expect(text.split('\n').length).toBeLessThan(25)
  expect(await folder.validate()).toMatchObject({ code: 0, stderr: '' })
})

it('finds the same in a repo that it has no clone of', async () => {
  const github = await new TestGitHub().listen()
  const files = {
    ...node({ ...BERRY, '.nvmrc': '22' }),
    ...python('uv.lock', EXTRA),
    'go.mod/a': '',
  }
  const repo = github.addRepo('acme/shop', { files, collaborators: { maintainer: 'admin' } })
  const env = { GITHUB_TOKEN: github.addToken({ kind: 'user' }), GITHUB_API_URL: github.url }
  const said = await init({}, `--pr acme/shop --action ${ACTION}`, { env }).finally(() =>
    github.close(),
  )
  await init(files, `--action ${ACTION}`)

  for (const path of [OVERLAY_PATH, SETUP_ACTION]) {
    expect(repo.fileAt(BRANCH, path)).toBe(folder.read(path))
  }
  expect(said).toMatch(/\(found yarn and uv\).*"ops\/ready-for-ai" on an issue/)
  expect(repo.pulls[0].body).toContain('Found yarn')
})

describe("the overlay's own setup and verify", () => {
  const builtin = (more = {}) => ({ runner: 'builtin', ...more })
  const AGENTS = {
    runners: { agent: { type: 'command', argv: ['claude'] } },
    loops: {
      [LOOPS.issue]: builtin({ agent: 'agent' }),
      [LOOPS.rework]: builtin({ agent: 'agent', verify: ['own'] }),
      [LOOPS.merge]: builtin(),
      [LOOPS.port]: builtin(),
      [LOOPS.release]: builtin({ prepare: ['bump'] }),
    },
  }
  const configOf = (value) =>
    parseConfig({ overlay: { path: OVERLAY_PATH, bytes: Buffer.from(JSON.stringify(value)) } })

  it('are for the loops with an agent, unless they have their own', () => {
    const config = configOf({ ...AGENTS, setup: ['a'], verify: ['b'] })

    const commands = Object.keys(AGENTS.loops)
      .map((loop) => loopSettings(config, loop))
      .map(({ setup, verify }) => [setup, verify].join())
    expect([commands, config.warnings]).toEqual([['a,b', 'a,own', ',', ',', ','], []])
  })

  it('get a warning where no loop has an agent', () => {
    expect(configOf({ verify: ['b'] }).warnings).toMatchObject([
      { message: 'No loop has an "agent", so "verify" has no effect.' },
    ])
  })

  it.each([
    [{}, ['npm', 'test']],
    [{ verify: ['make', 'check'] }, undefined],
  ])(
    'are written beside `extends` only where the shared file lacks them: %j',
    async (more, verify) => {
      const files = { ...node('package-lock.json'), 'shared.json': { ...AGENTS, ...more } }
      await init(files, '--extends ops --shared shared.json')

      expect(overlay()).toEqual({
        $schema: expect.any(String),
        extends: 'ops',
        setup: ['npm', 'ci'],
        verify,
      })
    },
  )
})

it.each([
  ['pnpm', '- run: npm ci # not pnpm', /global pnpm/],
  ['uvx', '- uses: ./.github/actions/loop-router-setup', /setup-uv/],
  ['pnpm', '- uses: pnpm/action-setup@v4', /^$/],
  ['poetry', '- uses: jdx/mise-action@v2', /^$/],
  ['pytest', '- run: pip install -r requirements.txt', /^$/],
  ['my-own-tool', '', /^$/],
])('says whether a job lacks %s after %j', (program, steps, fix) => {
  expect(missingInstall(program, steps) ?? '').toMatch(fix)
})

it("finds the programs of a shell's script", () => {
  expect(programsIn(['bash', '-ec', '(cd a; CI=1 pnpm t) | tee'])).toEqual(['cd', 'pnpm', 'tee'])
})

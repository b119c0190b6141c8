import { execFileSync } from 'node:child_process'
import { createPrivateKey } from 'node:crypto'
import { cpSync } from 'node:fs'
import { join } from 'node:path'
import { FACTS_PATH, OVERLAY_PATH } from '../../src/config/config.ts'
import { APP_ID, APP_KEY } from '../../src/setup/init/credentials.ts'
import { ARTIFACT_KEY } from '../../src/sources/ticket/file.ts'
import { RELEASED_V2 } from '../shipped/workflows.ts'
import { linkIn, visit } from '../support/browser.ts'
import { TestClock } from '../support/clock.ts'
import { assertConformance } from '../support/github/conformance.ts'
import { TestGitHub } from '../support/github/index.ts'
import { acceptSecrets } from '../support/github/routes/secrets.ts'
import { settingsOf } from '../support/github/state/settings.ts'
import { ACTION, Checkout, hostAction } from './checkout.ts'
import { TICKETS } from './overlays.ts'

const AGENT_KEY = 'ANTHROPIC_API_KEY'
const SECRET = 'sk-ant-ünguessable'
const ALL = [APP_ID, APP_KEY, AGENT_KEY].sort()

let folder, home, github, shop, visits
beforeAll(acceptSecrets)
beforeEach(async () => {
  ;[folder, home, visits] = [new Checkout(), new Checkout(), []]
  github = await new TestGitHub({ clock: new TestClock() }).listen()
  shop = addRepo('acme/shop')
  hostAction(github)
})
afterEach(async () => {
  folder.remove()
  home.remove()
  await github.close()
})

function addRepo(name, options = {}) {
  return github.addRepo(name, { collaborators: { maintainer: 'admin' }, ...options })
}

/** A person opens each link, and installs the new App as `install` says. */
async function init(answers, options = {}) {
  const { repo = shop, argv = '', env, token, install = (app) => app.install('acme') } = options
  const stop = github.before({ path: /^\/app\/installations$/ }, () => {
    if (visits.length > 0 && github.apps.at(-1).installations.length === 0)
      install(github.apps.at(-1))
  })
  const result = await folder.init(`--action ${ACTION} --json ${argv}`.trim(), {
    answers,
    env: {
      HOME: home.root,
      GITHUB_API_URL: github.url,
      GITHUB_TOKEN: github.addToken({ kind: 'user', ...token }),
      GITHUB_REPOSITORY: repo.fullName,
      ...env,
    },
    onStderr(text) {
      const link = linkIn(text)
      if (link) visits.push(visit(link))
    },
  })
  stop()
  if (result.code !== 0) throw new Error(result.stdout + result.stderr)
  const report = JSON.parse(result.stdout)
  return { ...report, ...result, left: JSON.stringify(report.toDo) }
}

const WITH_KEY = { env: { [AGENT_KEY]: SECRET } }
const valuesOf = (repo) => ({ ...settingsOf(repo).variables, ...settingsOf(repo).opened })
const namesIn = (repo) => Object.keys(valuesOf(repo)).sort()

it('makes the App and sets all three on one yes, and shows no secret', async () => {
  const { stdout, stderr, left } = await init(['y'], WITH_KEY)

  const [app] = github.apps
  expect(folder.questions).toEqual([
    expect.stringMatching(/^Make a GitHub App.*_KEY \(from your environment\).* acme\/shop\? \[y/),
  ])
  expect(await Promise.all(visits)).toEqual([app.slug])
  expect(valuesOf(shop)).toMatchObject({ [APP_ID]: String(app.id), [AGENT_KEY]: SECRET })
  const key = valuesOf(shop)[APP_KEY]
  expect(createPrivateKey(key).equals(createPrivateKey(app.privateKey))).toBe(true)
  const sent = JSON.stringify(github.requests.map(({ url, body }) => [url, body]))
  const seen = [stdout, stderr, sent, ...folder.files().map((path) => folder.read(path))].join()
  for (const secret of [SECRET, key.split('\n')[1]]) expect(seen).not.toContain(secret)
  expect(left).not.toMatch(/gh (secret|variable)|App/)
  assertConformance(github.requests.filter(({ path }) => /secrets|variables|^\/app/.test(path)))
})

it.each([
  ['with no terminal', [], ''],
  ['on Enter', [''], ''],
  ['on a no', ['n'], ''],
  ['in a dry run', ['y'], '--dry-run'],
])('sets nothing %s, and prints the steps', async (_name, answers, argv) => {
  const { left } = await init(answers, { ...WITH_KEY, argv })

  expect([namesIn(shop), github.apps]).toEqual([[], []])
  expect(left).toMatch(/app create --org acme.*gh variable set \w+_ID.*Put the label/)
  expect(left).toContain(`gh secret set ${AGENT_KEY}`)
})

it.each([
  [SECRET, SECRET],
  ['', undefined],
  ['{', undefined],
  ['-----BEGIN PRIVATE KEY-----', undefined],
])('takes %j as a typed key', async (typed, stored) => {
  const { left } = await init(['y', typed])

  expect(folder.questions[1]).toContain(`${AGENT_KEY} (not shown`)
  expect([valuesOf(shop)[AGENT_KEY], left.includes(AGENT_KEY)]).toEqual([stored, !stored])
})

it('sets what another way to pay takes, with a key of many lines from the environment', async () => {
  const env = { GOOGLE_CREDENTIALS: '{\n  "type": "service_account"\n}', CLOUD_ML_REGION: 'global' }
  await init(['y', 'my-project'], { argv: '--auth vertex', env })

  expect(settingsOf(shop)).toMatchObject({
    opened: { GOOGLE_CREDENTIALS: env.GOOGLE_CREDENTIALS },
    variables: { ANTHROPIC_VERTEX_PROJECT_ID: 'my-project', CLOUD_ML_REGION: 'global' },
  })
  expect(namesIn(shop)).toHaveLength(5)
})

it("replaces nothing, and counts an organisation's secrets", async () => {
  Object.assign(settingsOf(shop), {
    secrets: [APP_KEY],
    organizationSecrets: [AGENT_KEY],
    organizationVariables: { [APP_ID]: '1' },
  })
  const { left } = await init(['y'], WITH_KEY)

  expect([folder.questions, namesIn(shop)]).toEqual([[], []])
  expect(left).toContain('See that the App has contents: write')
})

it.each([
  [{ variables: { [APP_ID]: '1' } }, `gh secret set ${APP_KEY}`],
  [{ organizationVariables: { [APP_ID]: '1' } }, `a private key of the App that ${APP_ID} names`],
  [{ secrets: [APP_KEY] }, `gh variable set ${APP_ID}`],
])("does not pair its own App with half of another's: %j", async (half, step) => {
  await init(['y'], WITH_KEY)
  const repo = addRepo('acme/till')
  Object.assign(settingsOf(repo), half)

  const { credentials, left } = await init(['y'], { ...WITH_KEY, repo })

  expect([credentials.set, left]).toEqual([[AGENT_KEY], expect.stringContaining(step)])
})

it('asks nothing of a person who may not set secrets, and says why', async () => {
  const repo = addRepo('acme/till', { collaborators: { maintainer: 'write' } })

  expect((await init(['y'], { repo })).left).toMatch(/not set yet\..*admin rights/)
  expect(folder.questions).toEqual([])
})

it('goes on from a write that failed, with the same App', async () => {
  github.inject({ method: 'PUT', path: new RegExp(APP_KEY), status: 403 })
  expect((await init(['y'], WITH_KEY)).left).toContain(`gh secret set ${APP_KEY}`)
  await init(['y'], WITH_KEY)

  expect([namesIn(shop), github.apps.length]).toEqual([ALL, 1])
})

it('stops waiting for an App that nobody installs, and gives the link', async () => {
  const { left } = await init(['y'], { ...WITH_KEY, install() {} })

  expect(left).toMatch(/Install the App \S+ on acme\/shop.*installations\/new/)
})

it.each([true, false])(
  "makes the artifact's key only if the repo is public: %s",
  async (isPublic) => {
    const repo = addRepo('acme/till', { private: !isPublic })
    folder.write(OVERLAY_PATH, TICKETS)
    const { left } = await init(['y', 'a', 'b'], { repo })

    expect(valuesOf(repo)[ARTIFACT_KEY] ?? '').toMatch(isPublic ? /^[\da-f]{64}$/ : /^$/)
    expect(left).not.toContain(ARTIFACT_KEY)
  },
)

it("makes no App for a host's repo", async () => {
  await init(['y'], { ...WITH_KEY, argv: '--own-key' })

  expect([namesIn(shop), github.apps]).toEqual([[AGENT_KEY], []])
})

describe('in a second repo', () => {
  const onShop = (app) => app.install('acme', [shop])

  it.each([
    ['on all repos', undefined, false, []],
    ['on the first, with a classic token', onShop, true, []],
    ['on the first, with another token', onShop, false, ['acme/till']],
  ])('uses the App again, which is installed %s', async (_name, install, isClassic, notOn) => {
    await init(['y'], { ...WITH_KEY, install })
    const repo = addRepo('acme/till')

    const { credentials } = await init(['y'], { ...WITH_KEY, repo, token: { isClassic } })

    expect([visits.length, valuesOf(repo)]).toEqual([1, valuesOf(shop)])
    expect(credentials.app).toMatchObject({ isNew: false, notOn })
    assertConformance(github.requests.filter(({ path }) => path.startsWith('/user/')))
  })

  it('says once that the App is not installed there', async () => {
    await init(['y'], { ...WITH_KEY, install: onShop })

    const { toDo } = await init(['y'], { ...WITH_KEY, repo: addRepo('acme/till') })

    expect(toDo.filter(({ text }) => /install/i.test(text))).toHaveLength(1)
  })

  it('names the App with no terminal, and does not ask for another', async () => {
    await init(['y'], WITH_KEY)
    const [{ slug, id }] = github.apps

    const { left } = await init([], { repo: addRepo('acme/till') })

    expect(left).toMatch(new RegExp(`your App ${slug}.*in a terminal.*${APP_ID} --body ${id}`))
    expect(left).not.toContain('app create')
  })

  it.each([
    ['was deleted', 'acme/till', () => github.apps.pop()],
    ["is another owner's", 'other/till', () => {}],
  ])('makes a new App if the first %s', async (_name, name, change) => {
    await init(['y'], WITH_KEY)
    change()

    const { credentials } = await init(['y'], { ...WITH_KEY, repo: addRepo(name) })

    expect([credentials.app.isNew, visits.length]).toEqual([true, 2])
  })

  it.each([
    ['names once an App from another machine', 'loop-router-acme', [], 1],
    ["does not name a host's App", 'loop-router-acme', ['issues'], 0],
    ["does not name another tool's App", 'linter', [], 0],
  ])('%s', async (_name, slug, events, times) => {
    const { id } = Object.assign(github.addApp({ slug }).install('acme'), { events })
    addRepo('acme/till')

    const { stderr } = await init([], { argv: '--pr acme/shop acme/till' })

    const advice = new RegExp(`already has the App ${slug}.*${APP_ID}=${id}`, 'g')
    expect(stderr.match(advice) ?? []).toHaveLength(times)
  })

  it("signs nothing for another server with the first one's key", async () => {
    await init(['y'], WITH_KEY)
    const first = github
    github = await new TestGitHub({ clock: new TestClock() }).listen()
    await first.close()

    await init([], { repo: addRepo('acme/till') })

    expect(github.requests.filter(({ path }) => path === '/app')).toEqual([])
  })
})

it.each([
  ['an App', {}, 'Use your App router-app'],
  ["no host's App", { LOOP_ROUTER_WEBHOOK_SECRET: 'x' }, 'Make a GitHub App'],
])('takes %s from the environment', async (_name, more, question) => {
  const { id, privateKey } = github.addApp().install('acme')
  await init(['n'], { env: { [APP_ID]: String(id), [APP_KEY]: privateKey, ...more } })

  expect(folder.questions[0]).toContain(question)
})

it('asks each thing once for many repos, and opens the browser once', async () => {
  const repos = [addRepo('acme/r1'), addRepo('acme/r2'), addRepo('acme/r3')]
  await init(['y', SECRET], { argv: '--pr acme/r*' })

  expect([folder.questions.length, visits.length]).toEqual([2, 1])
  expect(folder.questions[0]).toContain('in each later repo')
  expect(repos.map(namesIn)).toEqual([ALL, ALL, ALL])
  expect(repos[2].pulls[0].body).not.toContain('gh secret')
})

it('finds no fault in the workflows that an upgrade has just removed', async () => {
  cpSync(`${RELEASED_V2}/builtin`, join(folder.root, '.github'), { recursive: true })
  shop.commit('main', Object.fromEntries(folder.files().map((path) => [path, folder.read(path)])))

  const { left, stderr } = await init([])

  expect(left).not.toContain('placeholder')
  expect(left).toContain("Update loop-router's workflows")
  expect(stderr).toContain('.com/acme/loop-router/v1/schemas/ops-routing.schema.json')
})

it("passes on the doctor's warning about the overlay", async () => {
  await init([], { argv: '--agent codex' })
  const overlay = JSON.parse(folder.read(OVERLAY_PATH))
  folder.write(OVERLAY_PATH, { ...overlay, limits: { usd_per_day: 5 } })

  expect((await init([])).left).toContain('usd_per_day')
})

describe('in a clone', () => {
  const env = { PATH: process.env.PATH }
  const git = (...args) => execFileSync('git', args, { cwd: folder.root, encoding: 'utf8' })
  beforeEach(() => {
    git('init', '--quiet')
    git('config', 'user.name', 'maintainer')
    git('config', 'user.email', 'maintainer@example.com')
    folder.write('mine.txt', 'staged')
    git('add', 'mine.txt')
  })

  it('commits its own files on a yes, and leaves the rest staged', async () => {
    expect((await init(['n', 'n'], { env })).isCommitted).toBe(false)
    const { left } = await init(['n', 'y'], { env })

    expect(git('status', '--porcelain')).toBe('A  mine.txt\n')
    expect(git('log', '--format=%s')).toBe('Set up loop-router\n')
    expect(left).toMatch(/\["git push"\].*Put the label/)
  })

  it('asks for the push until it is made, and no longer', async () => {
    git('commit', '--quiet', '--message', 'Begin')
    git('branch', 'pushed')
    git('branch', '--set-upstream-to', 'pushed')
    await init(['y', SECRET, 'y'], { env })

    expect((await init([], { env })).left).toContain('["git push"]')
    git('branch', '--force', 'pushed')
    expect((await init([], { env })).left).not.toMatch(/git push|Put the label/)
  })

  it('says why git refused', async () => {
    git('config', 'commit.cleanup', 'nonsense')
    const { stderr, left } = await init(['n', 'y'], { env })

    expect(stderr).toMatch(/not committed:.*cleanup/s)
    expect(left).toContain('git add :/.github')
  })

  it.each([
    ['staged work', () => {}, 'A  mine.txt\n'],
    [
      'a draft in .github',
      () => {
        git('commit', '--quiet', '--message', 'Mine')
        folder.write('.github/draft.md', 'mine')
      },
      '?? .github/draft.md\n',
    ],
    ['nothing else', () => git('commit', '--quiet', '--message', 'Mine'), ''],
  ])('gives a command that commits only its own files, beside %s', async (_name, work, left) => {
    work()
    const { toDo } = await init([], { env })
    const commands = toDo.flatMap((task) => task.commands ?? [])
    const commit = commands.find((one) => one.includes('git commit')).replace(' && git push', '')
    execFileSync('sh', ['-c', commit], { cwd: join(folder.root, '.github') })

    expect(git('status', '--porcelain')).toBe(left)
    expect(commit.startsWith('git add :/.github &&')).toBe(left === '')
  })

  it.each(['.claude', 'actions'])(
    'does not call it committed while git ignores %s',
    async (name) => {
      folder.write('.gitignore', `${name}/`)
      folder.write(FACTS_PATH, {})
      const { isCommitted, stderr } = await init(['n', 'y'], { env })

      expect(isCommitted).toBe(false)
      expect(stderr).toMatch(new RegExp(`not committed:.*${name}`, 's'))
    },
  )

  it.each([
    ['main', false],
    ['feature', true],
  ])('on the branch %s, asks for a merge: %s', async (branch, asks) => {
    git('switch', '--quiet', '--create', branch)
    const { left } = await init(['n', 'y'], { env })

    expect(left.includes('so merge it after the push')).toBe(asks)
  })
})

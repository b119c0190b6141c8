import { createPrivateKey } from 'node:crypto'
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { main } from '../../src/cli/main.ts'
import { appPermissions, LOOP_NAMES, parseLoops } from '../../src/setup/app-manifest.ts'
import { confirmApp as confirm } from '../support/browser.ts'
import { settingsOf } from '../support/github/state/settings.ts'
import { ownTokenPermissions } from '../../src/app/job-access.ts'
import { parseConfig } from '../../src/config/config.ts'
import { scene, useScene } from '../support/use-scene.ts'

useScene()

let home
beforeEach(() => (home = mkdtempSync(join(tmpdir(), 'loop-router-app-'))))
afterEach(() => rmSync(home, { recursive: true }))

/** Starts the command, and gives the link that it prints and its end. */
async function start(flags = [], more = {}) {
  const output = { text: '' }
  let onLink
  const link = new Promise((resolve) => (onLink = resolve))
  function write(text) {
    output.text += text
    const url = /http:\S+state=\S+/.exec(text)?.[0]
    if (url) onLink(new URL(url))
  }
  // With no PATH of its own, it could find a `gh` that is logged in.
  const env = { PATH: home, HOME: home, GITHUB_API_URL: (await scene.github.listen()).url, ...more }
  const ended = main(['app', 'create', ...flags], {
    env,
    cwd: home,
    clock: scene.clock,
    stdout: { write },
    stderr: { write },
  })
  return { link: await Promise.race([link, ended]), ended, output }
}

it('makes the App, keeps its key to its owner, and prints how to store it', async () => {
  const { link, ended, output } = await start(['--org', 'acme', '--loops', 'port'])
  const page = await (await fetch(await confirm(link))).text()

  expect(await ended).toBe(0)
  const [app] = scene.github.apps
  const file = join(home, `.config/loop-router/app-${app.id}.pem`)
  expect(link.hostname).toBe('127.0.0.1')
  expect(scene.github.requests[0].path).toBe('/organizations/acme/settings/apps/new')
  expect(app.permissions).not.toHaveProperty('checks')
  expect(statSync(file).mode & 0o777).toBe(0o600)
  expect(createPrivateKey(readFileSync(file)).equals(createPrivateKey(app.privateKey))).toBe(true)
  expect(output.text).toContain(
    `gh variable set LOOP_ROUTER_APP_ID --repo acme/REPO --body ${app.id}`,
  )
  expect(output.text).toContain(`gh secret set LOOP_ROUTER_APP_KEY --repo acme/REPO < ${file}`)
  expect(output.text).toMatch(/replace\s+its\s+id\s+and\s+key/)
  expect(output.text + page).not.toMatch(/PRIVATE KEY|client-secret/)
})

it("makes a host's App, with its events and its webhook's secret", async () => {
  const { link, ended, output } = await start(['--webhook-url', 'https://host.test/webhook'])
  const back = await confirm(link)
  const [{ manifest }] = scene.github.manifests.values()
  await fetch(back)

  expect(await ended).toBe(0)
  const [{ id, webhookSecret }] = scene.github.apps
  const file = join(home, `.config/loop-router/app-${id}.pem.webhook-secret`)
  expect(manifest.hook_attributes).toEqual({ url: 'https://host.test/webhook' })
  expect(manifest.default_events).toEqual(
    expect.arrayContaining([
      'issues',
      'issue_comment',
      'pull_request_review',
      'workflow_run',
      'push',
    ]),
  )
  expect([readFileSync(file, 'utf8'), statSync(file).mode & 0o777]).toEqual([webhookSecret, 0o600])
  expect(output.text).toContain(`export LOOP_ROUTER_WEBHOOK_SECRET="$(cat ${file})"`)
  expect(output.text).not.toContain(webhookSecret)
})

describe('where there is an App already', () => {
  const ID = { LOOP_ROUTER_APP_ID: '7' }
  const setting = (values) => () => Object.assign(settingsOf(scene.repo), values)
  const installed = () =>
    Object.assign(scene.github.addApp({ slug: 'loop-router-acme' }).install('acme'), { events: [] })

  /** Makes an App, and gives what was said before the link. */
  async function create(flags = ['--org', 'acme']) {
    scene.repo.setRole('admin', 'admin')
    const GITHUB_TOKEN = scene.github.addToken({ kind: 'user', login: 'admin' })
    const env = { GITHUB_TOKEN, GITHUB_REPOSITORY: scene.repo.fullName }
    const { link, ended, output } = await start(flags, env)
    const [before] = output.text.split('Open this')
    await fetch(await confirm(link))
    expect(await ended).toBe(0)
    return before
  }

  it.each([
    ['in the repo', setting({ variables: ID }), /acme\/app already has an App, by its.*replace/],
    ['by a shared variable', setting({ organizationVariables: ID }), /by acme's variable/],
    ['in the organisation', installed, /acme already has the App loop-router-acme.*private key/],
    ['on this machine', create, /acme already has the App loop-router-acme.*on this machine/],
  ])('warns first of one %s', async (_name, prepare, says) => {
    await prepare()

    expect(await create()).toMatch(says)
  })

  it.each([
    ['a host', ['--org', 'acme', '--webhook-url', 'https://host.test/webhook']],
    ['another organisation', ['--org', 'other']],
  ])('does not warn if the new one is for %s', async (_name, flags) => {
    setting({ variables: ID })()

    expect(await create(flags)).toBe('')
  })
})

it('shows nothing and takes no code without its state, and goes on waiting', async () => {
  const { link, ended } = await start()
  const back = await confirm(link)
  const code = back.searchParams.get('code')

  for (const path of ['/', `/created?code=${code}`, `/created?code=${code}&state=guess`]) {
    const reply = await fetch(new URL(path, link))
    expect([reply.status, await reply.text()]).toEqual([
      403,
      expect.not.stringContaining(link.searchParams.get('state')),
    ])
  }
  expect(scene.github.apps).toEqual([])

  await fetch(back)
  expect(await ended).toBe(0)
})

it('fails on the page and in the terminal when GitHub refuses the code', async () => {
  const { link, ended, output } = await start()
  const back = await confirm(link)
  scene.github.manifests.clear()

  expect([(await fetch(back)).status, await ended]).toEqual([502, 1])
  expect(output.text).toContain('answered 404')
  expect(readdirSync(join(home, '.config/loop-router'))).toEqual([])
})

it.each([
  [['--key-file', 'taken.pem'], /exists/],
  [['--key-file', 'taken.pem/key.pem'], /could not be saved/],
  [['--loops', 'merge,relase'], /Did you mean release/],
  [['--webhook-url', 'https://host.test'], /must end in \/webhook/],
  [['--org', 'acme/../x'], /--org cannot be/],
])('refuses %j before it asks GitHub', async (flags, says) => {
  writeFileSync(join(home, 'taken.pem'), '')
  const { ended, output } = await start(flags)

  expect([await ended, output.text]).toEqual([2, expect.stringMatching(says)])
})

it('asks by default for just what the examples ask of its token', () => {
  const path = 'examples/builtin/ops-routing.json'
  const config = parseConfig({ overlay: { path, bytes: readFileSync(path) } })
  const asked = ownTokenPermissions(config, 'reconcile', false)

  expect(appPermissions(parseLoops(LOOP_NAMES.join()))).toEqual({ metadata: 'read', ...asked })
})

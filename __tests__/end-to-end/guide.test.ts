import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { Checkout, hostAction } from '../init/checkout.ts'
import { linkIn, visit } from '../support/browser.ts'
import { TestGitHub } from '../support/github/index.ts'
import { acceptSecrets } from '../support/github/routes/secrets.ts'
import { bundlePath } from '../support/run-action.ts'
import { playEvent } from './pushed-workflows.ts'
import { AGENT, endCi, FILES } from './shop.ts'

const GUIDE = readFileSync('docs/guide.md', 'utf8').replaceAll('YOUR_ORG', 'acme')
const KEY = 'sk-ant-unguessable'

/** The lines of the code blocks under the numbered headings that `steps` matches. */
function linesOf(language, steps) {
  const sections = GUIDE.split(/^## /m).filter((section) => steps.test(section))
  const blocks = sections.join('').matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, 'gm'))
  return [...blocks].flatMap(([, block]) => block.split('\n').filter(Boolean))
}

const PROJECT = {
  ...FILES,
  '.gitignore': 'node_modules\n',
  'package.json': { name: 'shop', scripts: { test: 'node check.mjs' } },
  'package-lock.json': { name: 'shop', lockfileVersion: 3, packages: { '': { name: 'shop' } } },
  '.github/workflows/ci.yml':
    'name: CI\non: pull_request\njobs:\n  test: { runs-on: ubuntu-latest, steps: [{ run: npm test }] }\n',
}

let github, repo, home, env
const visits = []

beforeAll(async () => {
  await acceptSecrets()
  github = await new TestGitHub().listen()
  const collaborators = { maintainer: 'admin' }
  repo = github.addRepo('acme/shop', {
    private: true,
    realGit: true,
    collaborators,
    files: PROJECT,
  })
  repo.ci.auto(() => ({ jobs: { test: 'in_progress' } }))
  hostAction(github).createTag('v2')

  const token = github.addToken({ kind: 'user' })
  const login = Buffer.from(`x-access-token:${token}`).toString('base64')
  home = new Checkout()
  home.write(
    '.gitconfig',
    `[user]\nname = maintainer\nemail = maintainer@example.com\n[http]\nextraHeader = Authorization: Basic ${login}\n`,
  )
  const programs = {
    'loop-router': `exec node --require '${resolve('__tests__/support/as-terminal.cjs')}' '${bundlePath('loop-router')}' "$@"`,
    // It gives its login, and prints any other command for `playGh`.
    gh: `if [ "$1" = auth ]; then echo ${token}; else printf '%s\\n' "$@"; fi`,
    claude: `[ "$ANTHROPIC_API_KEY" = ${KEY} ] && exec node '${AGENT}'`,
    // The real one, but for installing the real agent.
    npm: `case "$*" in *--global*) ;; *) PATH='${process.env.PATH}' exec npm --offline "$@" ;; esac`,
  }
  for (const [name, script] of Object.entries(programs)) {
    home.write(`bin/${name}`, `#!/bin/sh\n${script}\n`)
    chmodSync(join(home.root, 'bin', name), 0o755)
  }
  env = { PATH: `${home.root}/bin:${process.env.PATH}`, HOME: home.root }
  await type(`git clone --quiet ${repo.cloneUrl} shop`, '.')
})

afterAll(async () => {
  home.remove()
  await github.close()
})

/** Runs a command as the reader does: a yes to each question, the key when asked, and each link opened. */
async function type(command, folder = 'shop') {
  const child = spawn('sh', ['-c', command], {
    cwd: join(home.root, folder),
    env: { ...env, GITHUB_API_URL: github.url, TERM: 'dumb' },
  })
  const screen = { stdout: '', stderr: '' }
  child.stdout.on('data', (chunk) => (screen.stdout += chunk))
  child.stderr.on('data', (chunk) => {
    const text = String(chunk)
    screen.stderr += text
    if (text.includes('[y/N]')) child.stdin.write('y\n')
    if (text.includes('(not shown')) child.stdin.write(`${KEY}\n`)
    const link = linkIn(text)
    if (link) visits.push(visit(link).then(install))
  })
  const [code] = await once(child, 'close')
  if (code !== 0) throw new Error(`${command} failed:\n${screen.stdout}${screen.stderr}`)
  return screen
}

function install(slug) {
  github.apps.find((app) => app.slug === slug).install('acme', [repo])
}

/** Does what `gh` was told to, and gives the event. Like `gh`, it makes no label. */
function playGh(printed) {
  const text = { type: 'string' }
  const { positionals, values } = parseArgs({
    args: printed.trimEnd().split('\n'),
    options: { title: text, body: text, label: text, 'add-label': text },
    allowPositionals: true,
  })
  const { title, body, label = values['add-label'] } = values
  expect(repo.labels.map(({ name }) => name)).toContain(label)
  expect(positionals.join(' ')).toMatch(/^issue create$|^pr edit \d+$/)
  const subject = repo.subjects.get(Number(positionals[2])) ?? repo.openIssue({ title, body })
  return subject.label(label, 'maintainer')
}

it('leads from a clone to a pull request in three commands and one visit, and on to its merge', async () => {
  const commands = linesOf('sh', /^[1-3]\./)
  expect(commands).toHaveLength(3)
  expect(commands.join(' ')).not.toMatch(/[;&|]/)
  const screens = []
  for (const command of commands) screens.push(await type(command))
  const site = { github, repo, env, action: /--action (\S+)/.exec(commands[0])[1] }

  expect(repo.actions.runs).toEqual([])
  const jobs = await playEvent(site, playGh(screens[2].stdout))

  expect(await Promise.all(visits)).toHaveLength(1)
  expect(jobs).toEqual(['route', 'start', 'work', 'finish'])
  const [pull] = repo.pulls
  expect(pull).toMatchObject({ author: `${github.apps[0].slug}[bot]`, draft: false })
  expect(pull.body).toContain('`verify` passed')

  const [{ stdout, stderr }] = screens
  // The guide shows the first part of the output and the last.
  const parts = stdout.trim().split('\n\n')
  expect([parts[0], parts.at(-1)].join('\n')).toBe(linesOf('text', /^1\./).join('\n'))
  expect(`${stderr}${stdout}`.split('\n').length).toBeLessThanOrEqual(40)
  expect(stderr + stdout).not.toContain(KEY)

  endCi(repo, pull.head.ref)
  const [merge] = linesOf('sh', /^4\./)
  await playEvent(site, playGh((await type(merge)).stdout))

  expect(repo.fileAt('main', 'basket.mjs')).toContain('item.price * item.quantity')
})

it('has at most 1,500 words', () => {
  expect(GUIDE.split(/\s+/).length).toBeLessThanOrEqual(1500)
})

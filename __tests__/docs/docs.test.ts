import { readdirSync, readFileSync } from 'node:fs'
import { parse } from 'yaml'
import { MINUTE_MS } from '../../src/core/time.ts'
import { parseBoard } from '../../src/board/rows.ts'
import { parseConfig } from '../../src/config/config.ts'
import { runCli } from '../cli/run-cli.ts'
import { jobPermissions, readManifest } from '../shipped/workflows.ts'
import { READY, Scene } from '../support/scene.ts'

const read = (path) => readFileSync(path, 'utf8')
const PAGES = [
  'README.md',
  'CHANGELOG.md',
  'CONTRIBUTING.md',
  'SECURITY.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
]

function blocksIn(language) {
  const fence = new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, 'gm')
  return PAGES.flatMap((page) => Array.from(read(page).matchAll(fence), ([, text]) => [page, text]))
}

it.each(blocksIn('jsonc?'))('shows a valid configuration in %s', (path, text) => {
  const kind = /"(topology|lines)"/.test(text) ? 'facts' : 'overlay'

  expect(parseConfig({ [kind]: { path, bytes: Buffer.from(text) } }).warnings).toEqual([])
})

// The tests of `mode: report` run its workflow.
it.each(blocksIn('yaml').filter(([, text]) => !text.includes('mode: report')))(
  'shows a workflow in %s that works with what it declares',
  async (_page, text) => {
    const [job] = Object.values(parse(text).jobs)
    const scene = await new Scene().start()
    const token = scene.repo.addToken(jobPermissions(job))

    const decision = await scene.deliver(scene.repo.openIssue().label(READY), { token })
    await scene.stop()

    expect(decision.outcome).toBe('fired')
    expect(Object.keys(readManifest().inputs)).toEqual(
      expect.arrayContaining(Object.keys(job.steps[0].with)),
    )
  },
)

it('shows a board that can be read', () => {
  const [[, board]] = blocksIn('md').filter(([, text]) => text.includes('Run now'))

  expect(parseBoard(board, 'board.md')).toMatchObject([{ touches: ['src/login.ts'] }])
})

it('shows what explain really prints', async () => {
  const scene = await new Scene().start()
  await Promise.all([scene.github.listen(), scene.reconcile()])
  const issue = scene.repo.openIssue({ author: 'stranger' })
  issue.label(READY)
  scene.clock.advance(MINUTE_MS)
  issue.editBody('Something else', 'stranger')
  const env = { GITHUB_API_URL: scene.github.url, GITHUB_TOKEN: scene.repo.addToken() }

  const { stdout } = await runCli('explain acme/app#1', { env, clock: scene.clock })
  await scene.stop()

  expect(read('docs/troubleshooting.md')).toContain(
    `$ loop-router explain acme/app#1\n${stdout}\`\`\``,
  )
})

it.each(PAGES)('shows the placeholder in %s only with a warning', (page) => {
  const text = read(page)

  expect(text.includes('loop-router/loop-router')).toBe(text.includes('project does not own'))
})

// docs/reference/ is generated, and is for looking things up.
it('keeps the written pages under 15,000 words, as `wc -w` counts them', () => {
  expect(PAGES.flatMap((page) => read(page).match(/\S+/g)).length).toBeLessThan(15_000)
})

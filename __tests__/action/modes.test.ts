import { execFile } from 'node:child_process'
import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { OVERLAY_PATH } from '../../src/config/config.ts'
import { readManifest } from '../shipped/workflows.ts'
import { ACCEPT_THEN_DROP, routineError } from '../support/endpoint.ts'
import { MERGE, READY } from '../support/scene.ts'
import { checkOut, ending, github, repo, routine, step, useStage, workspace } from './stage.ts'

useStage()

const manifest = readManifest()
const labeled = () => repo.openIssue().label(READY)

describe('dispatch', () => {
  it('fires once, and names the loop only in the job that fired it', async () => {
    const event = labeled()
    const first = await step(event)
    const second = await step(event)

    expect(routine.fires).toHaveLength(1)
    const [{ text, sessionUrl }] = routine.fires
    expect(ending(first)).toBe('green fired/fired ops-issue-loop')
    expect(first.outputs).toMatchObject({ repo: 'acme/app', number: '1', target: '', brief: text })
    expect(first.outputs['run-url']).toBe(sessionUrl)
    expect(first.summary).toContain(sessionUrl)
    expect(Object.keys(first.outputs).sort()).toEqual(Object.keys(manifest.outputs).sort())
    expect(ending(second)).toBe('green skipped/duplicate none')
    expect(second.outputs).toMatchObject({ 'run-url': sessionUrl, claim: '', brief: '' })
  })

  // The parser of workflow files is loaded on demand, which a bundle does in a way of its own.
  it("holds a merge for a workflow's tests, though an outside status has passed", async () => {
    const ci = 'on: pull_request\njobs: { test: { steps: [{ run: npm test }] } }'
    repo.setFile('.github/workflows/ci.yml', ci)
    repo.setFile(OVERLAY_PATH, { loops: { 'ops-merge-loop': { runner: 'builtin' } } })
    const pull = repo.openPull()
    repo.ci.status(pull.head.sha, 'ci/circleci', 'success')

    expect(ending(await step(pull.label(MERGE)))).toBe('green waiting/ci-missing none')
    expect(pull.comments[0].body).toContain('Missing: "ci.yml"')
  })

  it('ignores an unrelated label in two requests and no write', async () => {
    const result = await step(repo.openIssue().label('bug'))

    expect(ending(result)).toBe('green ignored/no-rule none')
    expect(github.requests.length).toBeLessThanOrEqual(2)
    expect(github.writes).toEqual([])
  })

  it.each([
    ['an overloaded routine', routineError(503), 'green waiting/runner-busy none'],
    ['a lost reply', ACCEPT_THEN_DROP, 'red unknown/fire-unknown none'],
  ])('sends once to %s', async (_name, reply, expected) => {
    routine.replyWith(reply)

    expect(ending(await step(labeled()))).toBe(expected)
    expect(routine.requests).toHaveLength(1)
  })

  it('fails and names the permission when it cannot write the journal', async () => {
    const token = repo.addToken({ contents: 'read', issues: 'write' })
    const result = await step(labeled(), { 'github-token': token })

    expect(ending(result)).toBe('red failed/permission-denied none')
    expect(result.stdout).toMatch(/^::error::.*contents: write/m)
    expect(routine.requests).toEqual([])
  })

  it('shows the brief and writes nothing in a dry run', async () => {
    const result = await step(labeled(), { 'dry-run': 'true' })

    expect(ending(result)).toBe('green skipped/dry-run none')
    expect(result.outputs.brief).toMatch(/^loop=ops-issue-loop /)
    expect([...github.writes, ...routine.requests]).toEqual([])
  })
})

it('names both secrets when a workflow passes them unset, and hands nothing to later steps', async () => {
  const result = await step(labeled(), { 'fire-url': '', 'fire-token': '' })

  expect(ending(result)).toBe('red failed/runner-misconfigured none')
  expect(result.stdout).toMatch(/::error::.*LOOP_DISPATCH_FIRE_URL.*LOOP_DISPATCH_TOKEN/)
})

it('takes empty inputs as defaults, hands the run to later steps, and hears how it ended', async () => {
  const event = labeled()
  const empty = Object.fromEntries(Object.keys(manifest.inputs).map((name) => [name, '']))
  const started = await step(event, {
    ...empty,
    'fire-url': manifest.inputs['fire-url'].default,
    'github-token': repo.addToken(),
  })

  expect(ending(started)).toBe('green fired/fired ops-issue-loop')
  expect(started.outputs.brief).toMatch(/^loop=ops-issue-loop repo=acme\/app number=1\n/)
  expect(routine.requests).toEqual([])

  const { claim } = started.outputs
  repo.subjects.get(1).unlabel(READY, 'agent[bot]')
  const finished = await step(event, { mode: 'finish', result: 'success', claim })
  expect(ending(finished)).toBe('green done/done none')
})

it('holds a run while paused, and reconcile then starts it', async () => {
  expect(ending(await step(labeled(), { paused: 'true' }))).toBe('green waiting/paused none')
  expect(routine.requests).toEqual([])

  const result = await step(repo.schedule(), { mode: 'reconcile' })
  expect(ending(result)).toBe('green done/pass-complete none')
  expect(routine.fires).toHaveLength(1)
  expect(result.summary).toContain(routine.fires[0].sessionUrl)
})

it('routes with a read-only token', async () => {
  const token = repo.addToken({ contents: 'read' })
  const inputs = { mode: 'route', 'github-token': token, 'target-repo': 'acme/code' }
  const result = await step(labeled(), inputs)

  expect(ending(result)).toBe('green skipped/matched ops-issue-loop')
  expect(result.outputs.target).toBe('acme/code')
  expect([...github.writes, ...routine.requests]).toEqual([])
})

it('validates the workspace offline, and marks each mistake on its line', async () => {
  const lines = [
    '{ "routes": [',
    '  { "event": "issues.labeled", "label": "a", "loop": "triage" },',
    '  { "event": "issues.labelled", "label": "b", "loop": "triage" }',
    '] }',
  ]
  checkOut(OVERLAY_PATH, lines.join('\r\n'))
  checkOut('.claude/ops-repo-meta.json', '{\n  "topolgy": {}\n}')
  const result = await step(repo.openPull().opened, { mode: 'validate' })

  expect(ending(result)).toBe('red failed/bad-config none')
  expect(result.stdout).toMatch(/^::error file=\.github\/ops-routing\.json,line=3,.*labelled/m)
  expect(result.stdout).toMatch(/^::error file=\.claude\/ops-repo-meta\.json,line=2,.*topolgy/m)
  expect(github.requests).toEqual([])
})

describe('the package', () => {
  it('declares exactly the inputs that the code reads', () => {
    const code = readdirSync('src/action').map((name) => readFileSync(`src/action/${name}`, 'utf8'))
    const read = [...code.join('').matchAll(/\b(?:input|pathInput|given)\('([^']+)'\)/g)].map(
      ([, name]) => name,
    )

    expect(new Set(read)).toEqual(new Set(Object.keys(manifest.inputs)))
  })

  it('fires from a copy of dist with no node_modules nearby', async () => {
    cpSync('dist', join(workspace, 'dist'), { recursive: true })
    checkOut('event.json', JSON.stringify(labeled().payload))
    await promisify(execFile)(process.execPath, [manifest.runs.main], {
      cwd: workspace,
      env: {
        GITHUB_API_URL: github.url,
        GITHUB_EVENT_NAME: 'issues',
        GITHUB_EVENT_PATH: 'event.json',
        'INPUT_GITHUB-TOKEN': repo.addToken(),
        'INPUT_FIRE-URL': routine.fireUrl,
        'INPUT_FIRE-TOKEN': routine.token,
      },
    })

    expect(routine.fires).toHaveLength(1)
  })
})

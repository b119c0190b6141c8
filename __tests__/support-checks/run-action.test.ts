import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { runAction, runBin } from '../support/run-action.ts'
import { setup } from './setup.ts'

const ACTION = `
  import fs from 'node:fs'
  const { env } = process
  const { issue } = JSON.parse(fs.readFileSync(env.GITHUB_EVENT_PATH, 'utf8'))
  const url = env.GITHUB_API_URL + '/repos/' + env.GITHUB_REPOSITORY + '/issues/' + issue.number
  const reply = await fetch(url, { headers: { authorization: 'token ' + env['INPUT_GITHUB-TOKEN'] } })
  const { body } = await reply.json()
  fs.appendFileSync(env.GITHUB_OUTPUT, 'a<<E\\n' + body + '\\nE\\nb<<E\\n\\nE\\nc=' + env['INPUT_DRY-RUN'] + '\\n')
  fs.appendFileSync(env.GITHUB_STEP_SUMMARY, env.GITHUB_EVENT_NAME)
  process.stdout.write(String(env.LOOP_ROUTER_DIST))
  process.exitCode = 1`
const BIN = `process.stderr.write(process.argv[2] + process.env.A); process.stdin.pipe(process.stdout)`

let dist
beforeAll(() => {
  dist = process.env.LOOP_ROUTER_DIST = mkdtempSync(join(tmpdir(), 'loop-router-dist-'))
  writeFileSync(join(dist, 'action.mjs'), ACTION)
  writeFileSync(join(dist, 'route-event.mjs'), BIN)
})
afterAll(() => rmSync(dist, { recursive: true }))

it('runs an Action in a clean environment and collects its results', async () => {
  const { github, repo } = setup()
  const event = repo.openIssue({ body: 'one\nd=two' }).opened
  const result = await runAction({ github, event, inputs: { 'dry-run': 'true' } }).finally(() =>
    github.close(),
  )
  expect(result).toEqual({
    exitCode: 1,
    stdout: 'undefined',
    stderr: '',
    outputs: { a: 'one\nd=two', b: '', c: 'true' },
    summary: 'issues',
  })
})

it('runs a command with arguments, environment and input', async () => {
  const result = await runBin('route-event', ['x'], { env: { A: 'y' }, stdin: 'in' })
  expect(result).toEqual({ exitCode: 0, stdout: 'in', stderr: 'xy' })
})

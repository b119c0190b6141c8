// Runs the built Action against the test GitHub and a stand-in routine, both on loopback.
import assert from 'node:assert/strict'
import { TestEndpoint } from '../__tests__/support/endpoint.ts'
import { TestGitHub, type WebhookEvent } from '../__tests__/support/github/index.ts'
import { runAction } from '../__tests__/support/run-action.ts'

const READY = 'ops/ready-for-ai'

const github = await new TestGitHub().listen()
const routine = await new TestEndpoint().listen()
const repo = github.addRepo('acme/app', { collaborators: { maintainer: 'write' } })

async function tell(story: string, event: WebhookEvent, expected: string): Promise<void> {
  const firedBefore = routine.fires.length
  const inputs = { 'fire-url': routine.fireUrl, 'fire-token': routine.token }
  const { stdout, stderr, outputs, exitCode } = await runAction({ github, event, inputs })
  const log = stdout.split('\n').filter((line) => line && !line.startsWith('::add-mask::'))
  const briefs = routine.fires.slice(firedBefore).map(({ text = '' }) => text)

  console.log(`\n${story}`)
  show('action', [...log, stderr].join('\n').replace('. ', '\n'))
  show('routine', briefs.join('\n') || 'not called')

  assert.equal(`${outputs.outcome}/${outputs.reason}`, expected)
  assert.equal(briefs.length, outputs.outcome === 'fired' ? 1 : 0)
  assert.equal(exitCode, 0)
}

function show(speaker: string, text: string): void {
  for (const [index, line] of text.split('\n').filter(Boolean).entries()) {
    console.log(`   ${(index === 0 ? speaker : '').padEnd(8)}${line}`)
  }
}

try {
  console.log('The built Action, against a test GitHub and a stand-in routine on this computer.')
  const issue = repo.openIssue({ title: 'The basket forgets its items' })
  const labeled = issue.label(READY)
  await tell(`1. A maintainer labels issue #1 ${READY}.`, labeled, 'fired/fired')
  await tell('2. GitHub delivers the same event again.', labeled, 'skipped/duplicate')
  await tell('3. Someone adds the label bug.', issue.label('bug'), 'ignored/no-rule')

  const mistake = repo.openIssue({ title: 'Rewrite everything' })
  const stale = mistake.label(READY)
  mistake.unlabel(READY)
  await tell('4. Issue #2 loses its label before the job starts.', stale, 'skipped/label-removed')

  console.log(`\nFour events, ${routine.fires.length} run.`)
} finally {
  await Promise.all([github.close(), routine.close()])
}

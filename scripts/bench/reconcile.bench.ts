import assert from 'node:assert/strict'
import { READY, type Scene } from '../../__tests__/support/scene.ts'
import { DAY_MS, HOUR_MS } from '../../src/core/time.ts'
import type { Figure } from './figure.ts'
import { peakMbIn, PRINTS_PEAK } from './memory.ts'
import { costOf, withScene } from './stage.ts'

const SUBJECTS = 1000

export function measure(): Promise<Figure[]> {
  return withScene(async (scene) => {
    await settle(scene)
    const { requests, writes, stderr } = await costOf(scene, {
      event: scene.repo.schedule(),
      inputs: { mode: 'reconcile' },
      env: PRINTS_PEAK,
      reason: 'pass-complete',
    })
    const name = 'a repeat pass over 1,000 settled subjects'
    return [
      { name, value: requests, unit: 'requests', atMost: 50 },
      { name, value: peakMbIn(stderr), unit: 'MB at peak', atMost: 200 },
      { name, value: writes, unit: 'writes', atMost: 0 },
    ]
  }, DAY_MS)
}

/** Each subject was fired, reported done and kept its label, and one pass has seen them all. */
async function settle(scene: Scene): Promise<void> {
  const { github, repo, clock } = scene
  github.rateLimit.limit = github.graphqlRateLimit.limit = 1e6
  scene.configure({ limits: { fires_per_hour: SUBJECTS } })
  for (let count = 0; count < SUBJECTS; count++) {
    const issue = repo.openIssue({ body: 'Steps to reproduce, and a log. '.repeat(60) })
    const { claim } = await scene.deliver(issue.label(READY))
    const { outcome } = await scene.finish({ number: issue.number, claim, result: 'done' })
    assert.equal(outcome, 'done')
    github.requests.length = 0
  }
  clock.advance(DAY_MS - HOUR_MS)
  assert.equal((await scene.reconcile()).decisions.length, SUBJECTS)
  clock.advance(HOUR_MS)
  github.rateLimit.limit = 1000
}

import { MINUTE_MS } from '../../src/core/time.ts'
import { wake } from '../../src/engine/wake.ts'
import { MERGE } from '../support/scene.ts'
import { scene, useScene } from '../support/use-scene.ts'

export const configure = (settings = {}, rest = {}) =>
  scene.configure({ loops: { 'ops-merge-loop': { runner: 'builtin', ...settings } }, ...rest })

/** A fresh scene for each test, with the built-in merge loop and an App's token. */
export function useMergeScene() {
  useScene()
  beforeEach(() => {
    configure()
    scene.setup.token = scene.github.addToken({ kind: 'app' })
  })
}

export function openPull(options = {}, ci = {}) {
  const pull = scene.repo.openPull(options)
  if (ci) scene.repo.ci.run(pull.head.sha, ci)
  scene.clock.advance(MINUTE_MS)
  return pull
}
export const label = (pull) => scene.deliver(pull.label(MERGE))
export const push = (pull, actor = 'stranger') =>
  scene.repo.commit(pull.head.ref, { 'late.txt': 'late' }, { actor })
export const ciWakes = async (pull) =>
  (await wake(await scene.context(), { on: 'commit', sha: pull.head.sha })).decisions
export const bodies = (subject) => subject.comments.map(({ body }) => body)
export const RUNNING = { jobs: { test: 'in_progress' } }
export const RED = { jobs: { test: 'failure' } }

export const numbersOf = (action) =>
  scene.github.writes
    .filter(({ reply }) => reply.status < 300)
    .flatMap(({ path }) => new RegExp(`(\\d+)/${action}$`).exec(path)?.[1] ?? [])
    .map(Number)
export const runOn = (pull) => scene.repo.ci.runs.findLast(({ sha }) => sha === pull.head.sha)
export const reasons = (decisions) => decisions.map(({ number, reason }) => `#${number} ${reason}`)

/** Ends the pull request's CI, and runs the job that this wakes. */
export async function ciEnds(pull, conclusion = 'success') {
  runOn(pull).finish(conclusion)
  return reasons(await ciWakes(pull))
}

export async function labelInTurn(pulls) {
  const decisions = []
  for (const pull of pulls) {
    decisions.push(await label(pull))
    scene.clock.advance(MINUTE_MS)
  }
  return reasons(decisions)
}

/**
 * Pull requests that are behind a base that takes only up-to-date branches.
 * CI starts on each update, and waits for the test to end it.
 */
export function behind(count, ci = {}, rules = {}) {
  const pulls = Array.from({ length: count }, () => openPull({}, ci))
  scene.repo.commit('main', { 'other.txt': 'other' })
  scene.repo.protect('main', { upToDate: true, ...rules })
  scene.repo.ci.auto((_sha, { pull }) => pull && RUNNING)
  return pulls
}

import assert from 'node:assert/strict'
import { runCli } from '../../__tests__/cli/run-cli.ts'
import { ACTION } from '../../__tests__/init/checkout.ts'
import { runBin } from '../../__tests__/support/run-action.ts'
import { OVERLAY_PATH } from '../../src/config/config.ts'
import { DAY_MS, HOUR_MS } from '../../src/core/time.ts'
import type { Figure } from './figure.ts'
import { withScene } from './stage.ts'

const REPOS = 100
const OVERLAY = { sweep: { tracker: 'github', strategy: 'one', people: { owner: 'maintainer' } } }

export async function measure(): Promise<Figure[]> {
  return [...(await measureStatus()), ...(await measureRollOut())]
}

/** Other work of the same token has left 300 of each hour's 500 writes, so it is told to wait too. */
function measureRollOut(): Promise<Figure[]> {
  return withScene(async ({ github, clock }) => {
    const collaborators = { admin: 'admin' } as const
    const repos = Array.from({ length: REPOS }, (_, index) =>
      github.addRepo(`new/app-${index}`, { collaborators }),
    )
    Object.assign(github.writeLimit, { isOn: true, perHour: 300 })
    const token = github.addToken({ kind: 'user', login: 'admin' })
    const env = { GITHUB_API_URL: github.url, GITHUB_TOKEN: token }
    const startedAt = clock.now()
    const argv = `init --pr new/* --runner builtin --action ${ACTION}`
    const { code, stdout, stderr } = await runCli(argv, { env, clock })
    assert.equal(code, 0, stdout + stderr)
    assert.ok(github.writeLimit.refused > 0, 'It was never told to wait.')
    const name = `init --pr over ${REPOS} repos`
    const opened = repos.filter(({ pulls }) => pulls.length === 1).length
    const { unheeded } = github.writeLimit
    return [
      { name, value: opened, unit: 'pull requests', atLeast: REPOS },
      { name, value: unheeded, unit: 'writes after it was told to wait', atMost: 0 },
      { name, value: (clock.now() - startedAt) / HOUR_MS, unit: 'hours, at 300 writes an hour' },
    ]
  })
}

function measureStatus(): Promise<Figure[]> {
  return withScene(async (scene) => {
    const { github } = scene
    for (let index = 0; index < REPOS; index++) {
      const repo = github.addRepo(`idle/app-${index}`, { files: { [OVERLAY_PATH]: OVERLAY } })
      await scene.reconcile({ repo: repo.fullName, token: repo.addToken() })
    }
    scene.clock.advance(DAY_MS)
    github.requests.length = 0

    const env = { GITHUB_API_URL: github.url, GITHUB_TOKEN: github.addToken({ kind: 'user' }) }
    const { exitCode, stdout, stderr } = await runBin(
      'loop-router',
      ['status', 'idle/*', '--json'],
      { env },
    )
    assert.equal(exitCode, 0, stderr)
    assert.equal(JSON.parse(stdout).repos.length, REPOS)
    const value = github.requests.length / REPOS
    return [{ name: `status over ${REPOS} idle repos`, value, unit: 'requests each', atMost: 5 }]
  }, DAY_MS)
}

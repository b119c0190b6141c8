import { readdirSync, readFileSync } from 'node:fs'
import { doctor } from '../../src/setup/doctor/doctor.ts'
import { RELEASED, RELEASED_V2 } from '../shipped/workflows.ts'
import { scene, useScene } from '../support/use-scene.ts'

useScene()

const OVERLAY = 'ops-routing.json'
const LABEL = 'workflows/loop-router.yml'
const WORKER = 'workflows/loop-router-worker.yml'
const SETUP = 'actions/loop-router-setup/action.yml'
const CHECKS = /rules|permissions|app-token|runners/
const ISSUE_LOOP = /"ops-issue-loop": \{/

/** The faults in a folder that is pushed as `.github`. An edit of `null` leaves a file out. */
async function faultsIn(folder, edits = {}) {
  for (const path of readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((one) =>
    one.includes('.'),
  )) {
    if (edits[path] === null) continue
    const text = readFileSync(`${folder}/${path}`, 'utf8')
    scene.repo.setFile(`.github/${path}`, edits[path] ? text.replace(...edits[path]) : text)
  }
  scene.repo.setFile('.github/workflows/ci.yml', 'name: CI\non: pull_request\njobs: {}')
  const token = scene.github.addToken({ kind: 'user', login: 'admin' })
  const { findings } = await doctor(await scene.context({ token }), { probe: false })
  return findings
    .filter(({ status, check }) => status !== 'ok' && CHECKS.test(check))
    .map(({ status, evidence, also = [], fix }) =>
      [`${status}: ${evidence}`, ...also, fix].join(' '),
    )
}

it.each(readdirSync(RELEASED))(
  "finds no fault in the first release's workflows for %s",
  async (name) => {
    const faults = await faultsIn(`${RELEASED}/${name}`)
    expect(faults.filter((fault) => !fault.startsWith('warning: A routine has'))).toEqual([])
  },
)

it("finds that the first release's workflows cannot read CI for a fix", async () => {
  const faults = await faultsIn(`${RELEASED}/builtin`, {
    [OVERLAY]: [ISSUE_LOOP, '$& "max_ci_fixes": 1,'],
  })

  expect(faults).toEqual([expect.stringMatching(/job work lacks actions: read/)])
})

it('finds that the job that CI wakes cannot read the ticket for a fix', async () => {
  const faults = await faultsIn('examples/builtin', {
    [OVERLAY]: ['"tracker": "github"', '"tracker": "linear", "owner_repo": "acme/app"'],
  })

  expect(faults).toContainEqual(expect.stringMatching(/job route.*LINEAR_API_KEY/))
})

it.each([
  ['nothing wrong', 'builtin', {}, []],
  ['nothing wrong', 'codex', {}, []],
  [
    'no worker',
    'builtin',
    { [WORKER]: null },
    [/no workflow loop-router-worker.yml.*loop-router init/],
  ],
  [
    'a worker whose name is an expression',
    'codex',
    { [LABEL]: [/worker: .*/, 'worker: ${{ vars.W }}'] },
    [],
  ],
  ['an input left out', 'codex', { [WORKER]: [/ticket: \{.*/, ''] }, [/router sends: ticket/]],
  [
    'a model and no input for it',
    'claude-code-action',
    { [OVERLAY]: [ISSUE_LOOP, '$& "model": "haiku",'], [WORKER]: [/model: \{.*/, ''] },
    [/router sends: model/],
  ],
  [
    'an input that is required and not always sent',
    'builtin',
    { [WORKER]: ['ticket: {', '$& required: true'] },
    [/not send: ticket. Require only `claim`/],
  ],
  [
    'no start',
    'builtin',
    { [WORKER]: ['mode: start', 'mode: route'] },
    [/ops-\w+-loop, and lacks .mode: start/],
  ],
  [
    'a step run and only the built-in jobs',
    'builtin',
    { [OVERLAY]: [/("ops-release-loop": \{ "runner": )"builtin"/, '$1"step"'] },
    [/ops-release-loop, and lacks a step that reads `inputs.brief` and `mode: finish` without/],
  ],
  [
    'no right to dispatch',
    'codex',
    { [LABEL]: ['actions: write', 'actions: read'] },
    [/job route lacks actions: write/],
  ],
  [
    'a finish that cannot start the next run',
    'generated-v2/builtin',
    { [WORKER]: [/permission-issues.*/, ''] },
    [/job finish lacks issues: write/],
  ],
  [
    'two authors',
    'codex',
    {
      [LABEL]: [
        /( +)- (uses: loop-router.*\n.*\n)/,
        '$1- { id: app, uses: actions/create-github-app-token@v3 }\n$1- $2$1    github-token: ${{ steps.app.outputs.token }}\n',
      ],
    },
    [/^not-checked/, /^warning.*neither finds the other's status comment/],
  ],
  ['no setup action', 'builtin', { [SETUP]: null }, [/job work uses .*loop-router-setup, which/]],
])('with %s in the workflows for %s', async (_name, example, edits, faults) => {
  // The second release's have a `step` runner, and no App.
  const folder = example === 'builtin' ? 'examples' : RELEASED_V2
  expect(await faultsIn(`${folder}/${example.replace(/.*\//, '')}`, edits)).toEqual(
    faults.map((one) => expect.stringMatching(one)),
  )
})

import { OVERLAY_PATH } from '../../src/config/config.ts'
import { ending, github, repo, useStage } from '../action/stage.ts'
import { addHostedWorker, listenForJobs } from '../support/hosted-worker.ts'
import { claimsOf } from '../support/issuer.ts'
import { runAction } from '../support/run-action.ts'
import { READY } from '../support/scene.ts'

useStage()

let served, issue
beforeEach(async () => {
  const shared = { loops: { 'ops-issue-loop': { runner: 'step', status: true } } }
  github.addRepo('acme/ops', { files: { [OVERLAY_PATH]: JSON.stringify(shared) } })
  addHostedWorker(repo)
  repo.setFile(OVERLAY_PATH, { extends: 'ops' })
  served = await listenForJobs(github)
  issue = repo.openIssue()
  await served.host.deliver(issue.label(READY))
})
afterEach(() => served.close())

function job(inputs, cancelled?) {
  const [run] = repo.actions.runs
  const { claim, number } = run.inputs
  return runAction({
    github,
    event: repo.schedule(),
    inputs: { host: served.url, claim, number, 'github-token': repo.addToken({}), ...inputs },
    env: { GITHUB_RUN_ID: String(run.id), ...served.issuer.jobEnv(claimsOf(repo, run)) },
    cancelled,
  })
}
const isRecord = ({ path }) => path.endsWith('/git/refs')

it("runs the built Action's jobs with a private shared file, and leaves no token alive", async () => {
  const before = github.requests.length

  const started = await job({ mode: 'start' })
  const finished = await job({ mode: 'finish', result: 'done', message: 'Rounded.' })

  expect([started, finished].map(ending)).toEqual([
    'green fired/fired ops-issue-loop',
    'green done/done none',
  ])
  expect(issue.comments).toMatchObject([{ body: expect.stringContaining('Rounded.') }])
  const writes = github.requests.slice(before).filter(isRecord)
  const tokens = [...new Set(writes.map(({ token }) => token))]
  expect(tokens.map((token) => github.findToken(token))).toEqual([undefined, undefined])
  const lines = (started.stdout + finished.stdout).split('\n')
  for (const token of tokens) {
    expect(new Set(lines.filter((line) => line.includes(token)))).toEqual(
      new Set([`::add-mask::${token}`]),
    )
  }
})

it('revokes the token of a job that is cancelled', async () => {
  const writing = new Promise((resolve) =>
    // The write is never answered.
    github.beforeRequest(
      (request) => isRecord(request) && new Promise(() => resolve(request.token)),
    ),
  )

  const { exitCode } = await job({ mode: 'start' }, writing)

  expect([exitCode, github.findToken(await writing)]).toEqual([null, undefined])
})

it('names the variable if the address is empty', async () => {
  const { exitCode, stdout } = await job({ mode: 'start', host: '' })

  expect([exitCode, stdout]).toEqual([
    1,
    expect.stringContaining('Set the variable LOOP_ROUTER_HOST'),
  ])
})

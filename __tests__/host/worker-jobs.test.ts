import { OVERLAY_PATH } from '../../src/config/config.ts'
import { github, repo, ending, step, useStage } from '../action/stage.ts'
import { addHostedWorker, listenForJobs } from '../support/hosted-worker.ts'
import { claimsOf } from '../support/issuer.ts'
import { READY } from '../support/scene.ts'

useStage()

let served
afterEach(() => served.close())

it("runs the built Action's jobs with a private shared file, and leaves no token alive", async () => {
  const shared = { loops: { 'ops-issue-loop': { runner: 'step', status: true } } }
  github.addRepo('acme/ops', { files: { [OVERLAY_PATH]: JSON.stringify(shared) } })
  addHostedWorker(repo)
  repo.setFile(OVERLAY_PATH, { extends: 'ops' })
  served = await listenForJobs(github)
  const { host, issuer, url } = served
  const issue = repo.openIssue()
  await host.deliver(issue.label(READY))
  const [run] = repo.actions.runs
  const { claim, number } = run.inputs
  const before = github.requests.length
  const job = (inputs) =>
    step(
      repo.schedule(),
      { host: url, claim, number, 'github-token': repo.addToken({}), ...inputs },
      { GITHUB_RUN_ID: String(run.id), ...issuer.jobEnv(claimsOf(repo, run)) },
    )

  const started = await job({ mode: 'start' })
  const finished = await job({ mode: 'finish', result: 'done', message: 'Rounded.' })

  expect([started, finished].map(ending)).toEqual([
    'green fired/fired ops-issue-loop',
    'green done/done none',
  ])
  expect(issue.comments).toMatchObject([{ body: expect.stringContaining('Rounded.') }])
  const writes = github.requests.slice(before).filter(({ path }) => path.endsWith('/git/refs'))
  const tokens = [...new Set(writes.map(({ token }) => token))]
  expect(tokens.map((token) => github.findToken(token))).toEqual([undefined, undefined])
  const lines = (started.stdout + finished.stdout).split('\n')
  for (const token of tokens) {
    expect(new Set(lines.filter((line) => line.includes(token)))).toEqual(
      new Set([`::add-mask::${token}`]),
    )
  }
})

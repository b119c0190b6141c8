import { DAY_MS, HOUR_MS } from '../../src/core/time.ts'
import { finishJob } from '../../src/loops/agent/jobs.ts'
import { AGENT_OVERLAY } from '../support/hosted-worker.ts'
import { publishWithoutGit } from '../support/publish-without-git.ts'
import { READY } from '../support/scene.ts'
import { scene, useScene } from '../support/use-scene.ts'
import { addWorker, startWorker } from '../support/worker.ts'

useScene()

let issue, run
beforeEach(async () => {
  scene.configure(AGENT_OVERLAY)
  addWorker(scene)
  issue = scene.repo.openIssue()
  await scene.deliver(issue.label(READY))
  ;[run] = scene.repo.actions.runs
  await startWorker(scene, run)
})

const fail = (name = 'finish') => scene.repo.actions.failJob(run, name)
const comments = () => issue.comments.map(({ body }) => body)
const attempts = () => scene.repo.actions.runs.map(({ attempt }) => attempt)
async function finish() {
  const job = { number: issue.number, claim: run.inputs.claim, folder: '.' }
  return (await finishJob(await scene.context(), job, publishWithoutGit(scene.repo))).reason
}

it.each([0, 3])('runs only `finish` again, after %i days with no pass', async (days) => {
  fail()
  scene.clock.advance(days * DAY_MS)

  await Promise.all([scene.reconcile(), scene.reconcile()])
  await scene.hours(1)

  expect([attempts(), run.status]).toEqual([[2], 'queued'])
  expect(comments()).toEqual([expect.stringContaining('being run again, without the agent')])
  expect(await finish()).toBe('pull-opened')
  expect(comments().join()).not.toContain('being run again')
  expect(scene.warnings).toEqual([])
})

it("lets a person's own re-run end, although the lease is over", async () => {
  fail()
  scene.clock.advance(DAY_MS)
  scene.repo.actions.rerun(run)

  await scene.reconcile()

  expect([run.status, await finish()]).toEqual(['queued', 'pull-opened'])
})

async function failThreeTimes() {
  for (let count = 0; count < 3; count++) {
    fail()
    await scene.hours(1)
  }
}

it('asks a person after the third failure, whose re-run still publishes', async () => {
  await failThreeTimes()
  await scene.hours(2)

  expect(attempts()).toEqual([3])
  expect(comments().slice(1)).toEqual([
    expect.stringMatching(/@maintainer, I need your help[^]*re-run that job alone/),
  ])
  scene.repo.actions.rerun(run)
  expect(await finish()).toBe('pull-opened')
})

it('asks a person if the job cannot be run again', async () => {
  fail()
  scene.github.inject({ path: /rerun$/, status: 403, times: Infinity })

  await scene.hours(2)

  expect([attempts(), comments().at(-1)]).toEqual([
    [1],
    expect.stringContaining('I need your help'),
  ])
})

it('gives the seat up after a day, and pays for no other run', async () => {
  await failThreeTimes()
  scene.clock.advance(DAY_MS)
  await scene.hours(2)

  expect(await scene.entries(issue)).toMatchObject([{ state: 'handed-over' }])
  expect([attempts(), comments().at(-1)]).toEqual([[3], expect.stringContaining('within a day')])
})

it('tries the whole run again if another job has failed', async () => {
  fail('start')
  await scene.hours(1)

  expect(attempts()).toEqual([1, 1])
})

it('changes nothing in a dry run', async () => {
  fail()
  scene.clock.advance(HOUR_MS)
  await scene.reconcile({ dryRun: true })

  expect(attempts()).toEqual([1])
})

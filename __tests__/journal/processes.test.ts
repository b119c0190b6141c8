import { runAction } from '../support/run-action.ts'
import { READY } from '../support/scene.ts'
import { scene, useScene } from '../support/use-scene.ts'

const JOBS = 20

useScene()

it('starts one run when twenty processes of the built Action race for a request', async () => {
  const { github, endpoint, repo } = scene
  await github.listen()
  const event = repo.openIssue().label(READY)
  // Processes start at their own pace, so each claim is held until all twenty have been sent.
  let claims = 0
  const allHaveClaimed = new Promise((release) => {
    github.before({ method: 'POST', path: /\/git\/refs$/, times: JOBS }, () => {
      if (++claims === JOBS) release(undefined)
      return allHaveClaimed
    })
  })

  const inputs = { 'fire-url': endpoint.fireUrl, 'fire-token': endpoint.token }
  const jobs = await Promise.all(
    Array.from({ length: JOBS }, () => runAction({ github, event, inputs })),
  )

  expect(claims).toBe(JOBS)
  expect(endpoint.fires).toHaveLength(1)
  expect(
    jobs.map(({ exitCode, outputs }) => `${exitCode} ${outputs.outcome} ${outputs.reason}`).sort(),
  ).toEqual(['0 fired fired', ...Array(JOBS - 1).fill('0 skipped duplicate')])
})

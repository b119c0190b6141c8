import { OVERLAY_PATH } from '../../src/config/config.ts'
import { checkOut, ending, github, repo, step, useStage } from '../action/stage.ts'

useStage()

it('marks a rule that no workflow reaches on its line, offline', async () => {
  checkOut(OVERLAY_PATH, '{ "routes": [\n  { "event": "issues.opened", "loop": "triage" }\n] }')
  checkOut('.github/workflows/broken.yml', '[')
  checkOut(
    '.github/workflows/router.yml',
    `on: { issues: { types: labeled }, pull_request_target: { types: labeled } }
jobs: { route: { steps: [{ uses: loop-router/loop-router@v1 }] } }`,
  )
  const result = await step(repo.openPull().opened, { mode: 'validate' })

  expect(ending(result)).toBe('red failed/bad-config none')
  expect(result.stdout).toMatch(/^::error file=\.github\/ops-routing\.json,line=2,.*never reach/m)
  expect(result.stdout).toMatch(/^::warning file=\.github\/workflows\/broken\.yml/m)
  expect(github.requests).toEqual([])
})

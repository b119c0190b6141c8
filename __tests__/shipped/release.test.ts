import { execFileSync } from 'node:child_process'
import { readWorkflow } from './workflows.ts'

const { on, jobs } = readWorkflow('.github/workflows/release.yml')

// Stands in for gh: three releases, the tag v1, and every write printed.
const GH = `gh() {
  case "$*" in
    release*) printf '%s\\n' v1.2.0 v1.10.0 v11.0.0 ;;
    *git/ref/tags/*) [[ $* == *tags/v1 ]] ;;
    *) echo "gh $*" ;;
  esac
}`

it.each([
  ['v1.10.0', /^gh .*PATCH repos\/a\/b\/git\/refs\/tags\/v1 -f sha=abc -F force=true\n$/],
  ['v2.0.0', /^gh .*git\/refs -f ref=refs\/tags\/v2 -f sha=abc\n$/],
  ['v1.9.1', /^::notice::.*v1 stays\.\n$/],
  ['v3.0.0-rc.1', /^::notice::.*v3 stays\.\n$/],
])('a release of %s moves its major tag only forwards', (tag, result) => {
  const env = { PATH: process.env.PATH, GITHUB_REF_NAME: tag, GITHUB_SHA: 'abc', GH_REPO: 'a/b' }
  const script = `${GH}\n${jobs.tag.steps[0].run}`
  expect(
    execFileSync('bash', ['--norc', '-eo', 'pipefail', '-c', script], { env }).toString(),
  ).toMatch(result)
})

it('moves it after the check of dist/, and for no prerelease', () => {
  expect(on).toEqual({ release: { types: ['released'] } })
  expect(jobs.tag.needs).toBe('check')
  expect(jobs.check.steps.at(-1).run).toContain('.ci/checks/dist.sh')
})

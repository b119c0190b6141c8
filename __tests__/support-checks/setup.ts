import { TestClock } from '../support/clock.ts'
import { TestGitHub } from '../support/github/index.ts'

/** One repo, and `call('GET /issues/1')` to reach it. `//` starts a path outside the repo. */
export function setup() {
  const clock = new TestClock()
  const github = new TestGitHub({ clock })
  const repo = github.addRepo('acme/app', { collaborators: { maintainer: 'write' } })
  const defaultToken = repo.addToken()
  function call(line, body?, token = defaultToken) {
    const [method, path = ''] = line.split(' ')
    const url = path.startsWith('//') ? path.slice(1) : `/repos/acme/app${path}`
    return github.handle({ method, url, token, body })
  }
  const read = async (path) => (await call(`GET ${path}`)).body
  return { clock, github, repo, call, read, token: defaultToken }
}

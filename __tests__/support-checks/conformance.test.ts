import { assertConformance, conformanceProblems } from '../support/github/conformance.ts'
import { setup } from './setup.ts'

it.each([
  ['GET /nonsense', undefined, 'undocumented route'],
  ['DELETE /issues/1/labels/ops/go', undefined, 'undocumented route'],
  ['GET /git/matching-refs/x?per_page=100', undefined, 'unknown query parameter "per_page"'],
  ['GET /issues?direction=up', undefined, 'query parameter "direction" must be equal to one of'],
  ['POST /issues/1/comments', { body: 'a', text: 'b' }, 'unknown request field "text"'],
  ['POST /issues/1/comments', { body: 1 }, 'request body /body must be string'],
  ['POST /issues/1/comments', undefined, 'missing request body'],
])('faults the request %s %j', async (line, body, problem) => {
  const { github, repo, call } = setup()
  repo.openIssue()
  await call(line, body)
  expect(() => assertConformance(github.requests)).toThrow(problem)
})

it.each([
  ['an undocumented status', (reply) => (reply.status = 418), 'undocumented status 418'],
  ['a missing field', (reply) => delete reply.body.title, "required property 'title'"],
  [
    'a wrong nested type',
    (reply) => (reply.body.user = { ...reply.body.user, id: 'x' }),
    '/user/id must be integer',
  ],
])('faults a reply with %s', async (_name, spoil, problem) => {
  const { github, repo, call } = setup()
  repo.openIssue()
  spoil(await call('GET /issues/1'))
  expect(conformanceProblems(github.requests)).toEqual([expect.stringContaining(problem)])
})

it('exempts an injected reply, but not its request', async () => {
  const { github, call } = setup()
  github.inject({ status: 502 })
  await call('GET /issues/1?nonsense=1')
  expect(conformanceProblems(github.requests)).toEqual([expect.stringContaining('"nonsense"')])
})

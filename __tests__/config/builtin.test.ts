import { parseConfig } from '../../src/config/config.ts'

const runners = {
  local: { type: 'command', argv: ['agent'] },
  remote: { type: 'workflow', workflow: 'agent.yml' },
}
const parse = (loops) =>
  parseConfig({
    overlay: { path: 'overlay.json', bytes: Buffer.from(JSON.stringify({ runners, loops })) },
  })

it.each([
  [{ triage: { runner: 'builtin' } }, 'is not a built-in loop'],
  [{ 'ops-issue-loop': { runner: 'builtin' } }, 'has no agent'],
  [{ 'ops-port-loop': { runner: 'builtin', agent: 'remote' } }, 'is no command runner'],
  [{ 'ops-issue-loop': { runner: 'local', verify: ['npm', 'test'] } }, 'would have no effect'],
  [{ 'ops-release-loop': { runner: 'builtin', merge_method: 'merge' } }, 'would have no effect'],
])('refuses %j', (loops, cause) => {
  expect(() => parse(loops)).toThrow(cause)
})

it('takes a built-in port with no agent, and an issue loop with one', () => {
  const loops = {
    'ops-port-loop': { runner: 'builtin' },
    'ops-issue-loop': { runner: 'builtin', agent: 'local', verify: ['npm', 'test'] },
  }

  expect(parse(loops).overlay.loops).toEqual(loops)
})

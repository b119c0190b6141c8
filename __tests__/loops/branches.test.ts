import { branchModel, isLongLived, portTargets } from '../../src/loops/branches.ts'

function modelOf(branches, { live, overlay = {}, defaultBranch = 'main' } = {}) {
  const lines = live && { live, primary: live.at(-1), port_order: 'upward' }
  const heads = new Map(branches.split(' ').map((name) => [name, name]))
  return branchModel({ overlay, facts: { lines } }, { heads, defaultBranch })
}

const declared = { branches: { integration: ['next', 'support/{line}'], release: ['stable'] } }

it.each([
  ['main feature', {}, ['main > main']],
  ['trunk main', { defaultBranch: 'trunk' }, ['trunk > trunk']],
  ['main dev', {}, ['dev > main']],
  ['master dev', { defaultBranch: 'master' }, ['dev > master']],
  ['main a/dev a/main b/dev b/main', { live: ['a', 'b'] }, ['a/dev > a/main', 'b/dev > b/main']],
  ['main dev a', { live: ['a', 'b'] }, ['a > a', 'dev > main']],
  ['main a b', { live: ['a', 'b'] }, ['a > a', 'b > b']],
  ['main a/main b/dev', { live: ['a', 'b'] }, [' > a/main', 'b/dev > ']],
  ['main develop', { overlay: { branches: { release: ['main'] } } }, [' > main']],
  [
    'main',
    { overlay: { branches: { integration: ['main'], release: ['main'] } } },
    ['main > main'],
  ],
  ['main', { live: ['a', 'b'] }, [' > ', 'main > main']],
  [
    'main dev next stable support/a',
    { live: ['a', 'b'], overlay: declared },
    ['support/a > ', 'next > stable'],
  ],
])('reads the branches %j with %j', (branches, options, expected) => {
  const { lines } = modelOf(branches, options)

  expect(lines.map((line) => `${line.integration.join()} > ${line.releaseBases.join()}`)).toEqual(
    expected,
  )
})

it.each([
  ['v10', 'upward', ['v2', 'v30']],
  ['v30', 'downward', ['v2', 'v10']],
  ['v30', 'upward', []],
  ['main', 'upward', undefined],
])('ports from %s %s in the order of the facts, not of the numbers', (source, order, expected) => {
  const model = modelOf('main v10 v2 v30', { live: ['v10', 'v2', 'v30'] })

  expect(portTargets(model, source, order)?.map(({ name }) => name)).toEqual(expected)
})

it.each([
  ...['trunk', 'main', 'dev', 'old/dev', 'old/main', 'next', 'support/v1.x', 'v1'].map((b) => [
    b,
    true,
  ]),
  ...['fix-1', 'domain', 'dev/fix', 'v1-fix', 'ops/port-1-to-v2'].map((b) => [b, false]),
])('takes %s for long-lived: %s', (branch, expected) => {
  const options = { live: ['v2', 'v3'], overlay: declared, defaultBranch: 'trunk' }

  expect(isLongLived(modelOf('trunk next support/v2', options), branch)).toBe(expected)
})

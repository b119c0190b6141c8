import { scene, useScene } from '../support/use-scene.ts'

useScene()

const NONE = {
  requiresSignatures: false,
  requiresLinearHistory: false,
  refusesPushes: false,
  hasMergeQueue: false,
  requiredChecks: [],
  requiresResolvedThreads: false,
  otherDemands: [],
  mergeMethods: ['squash', 'merge', 'rebase'],
}
const read = async (branch = 'main') =>
  (await scene.context()).github.readBranchRules('acme/app', branch)

it.each([
  [{}, {}],
  [{ mergeQueue: true }, { hasMergeQueue: true }],
  [{ requiredChecks: ['a', 'b'] }, { requiredChecks: ['a', 'b'] }],
  [{ requiredChecks: ['a'], isClassic: true }, { requiredChecks: ['a'] }],
  [{ resolvedThreads: true }, { requiresResolvedThreads: true }],
  [{ resolvedThreads: true, isClassic: true }, { requiresResolvedThreads: true }],
  [{ deployment: true }, { otherDemands: ['a deployment'] }],
  [{ signatures: true }, { requiresSignatures: true }],
  [{ signatures: true, isClassic: true }, { requiresSignatures: true }],
  [{ linearHistory: true }, { requiresLinearHistory: true }],
  [{ linearHistory: true, isClassic: true }, { requiresLinearHistory: true }],
  [{ mergeMethods: ['merge', 'rebase'] }, { mergeMethods: ['merge', 'rebase'] }],
])('reads the rules %j', async (protection, rules) => {
  scene.repo.protect('main', protection)

  expect(await read()).toEqual({ ...NONE, refusesPushes: true, ...rules })
})

it('gives only the methods that both the repo and the ruleset allow', async () => {
  scene.repo.mergeMethods = ['squash', 'rebase']
  scene.repo.protect('main', { mergeMethods: ['merge', 'rebase'] })

  expect(await read()).toMatchObject({ mergeMethods: ['rebase'] })
})

it('finds no rule on a branch that does not exist', async () => {
  expect(await read('gone')).toEqual(NONE)
})

// Runs the example workflows under act. Start it with `.ci/run examples`.
import assert from 'node:assert/strict'

assert.match(process.version, /^v24\./, 'The Action is declared to run on Node 24.')

await import('./act/builtin.ts')
await import('./act/step.ts')
await import('./act/routine.ts')

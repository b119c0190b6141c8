// Runs the examples, and what `init` writes, under act. Start it with `.ci/run examples`.
import assert from 'node:assert/strict'

assert.match(process.version, /^v24\./, 'The Action is declared to run on Node 24.')

await import('./act/log.ts')
await import('./act/builtin.ts')
await import('./act/hosted.ts')
await import('./act/step.ts')
await import('./act/released.ts')
await import('./act/routine.ts')
await import('./act/init.ts')

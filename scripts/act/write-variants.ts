// Writes what `init` makes of unusual overlays into the folder that is named, for the linters.
import assert from 'node:assert/strict'
import { cpSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { AWKWARD, MIXED, OWN_COMMAND, STEP_FLEET, TICKETS } from '../../__tests__/init/overlays.ts'
import { initialise } from './initialise.ts'

const [, , folder] = process.argv
assert.ok(folder, 'Name a folder.')

for (const [name, made] of Object.entries({
  awkward: await initialise('--runner routine', AWKWARD),
  fleet: await initialise('--runner codex', STEP_FLEET),
  mixed: await initialise('--runner claude-code-action', MIXED),
  command: await initialise('--runner command', OWN_COMMAND),
  tickets: await initialise('--runner builtin', TICKETS),
  'runs-on': await initialise('--runner codex', {
    ...STEP_FLEET,
    runs_on: ['self-hosted', 'linux'],
  }),
  shared: await initialise(
    `--extends ops --private-parent --shared ${resolve('examples/builtin/ops-routing.json')}`,
  ),
  hosted: await initialise('--runner builtin --agent claude --owner ada --host'),
  'hosted-step': await initialise(
    '--runner codex --host-url https://router.example.com',
    STEP_FLEET,
  ),
  vertex: await initialise('--runner claude-code-action --auth vertex', {
    ...MIXED,
    env: { DATABASE_URL: 'postgres://localhost/test' },
    services: { db: { image: `postgres@sha256:${'a'.repeat(64)}`, ports: ['5432:5432'] } },
  }),
  'no-ci': await initialise('--runner builtin --agent codex'),
})) {
  cpSync(join(made.root, '.github'), join(folder, name), { recursive: true })
}

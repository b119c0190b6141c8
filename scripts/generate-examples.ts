// Writes into examples/ what `loop-router init` writes into a repo, for each runner.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { format, resolveConfig } from 'prettier'
import { OVERLAY_PATH, parseConfig } from '../src/config/config.ts'
import { chosenBindings, EXAMPLE_ACTION } from '../src/setup/init/choices.ts'
import { starterOverlay, type Starter } from '../src/setup/init/starter.ts'
import { setupAction } from '../src/setup/init/toolchain/toolchain.ts'
import { GENERATED_PATHS, SETUP_FOLDER } from '../src/setup/init/workflows/project.ts'
import { generateWorkflows, usesSetupAction } from '../src/setup/init/workflows/workflows.ts'

const EXAMPLES: Record<string, Omit<Starter, 'action'>> = {
  routine: { runner: 'routine' },
  builtin: { runner: 'builtin', agent: ['claude'], verify: ['npm', 'install-ci-test'] },
  codex: { runner: 'builtin', agent: ['codex'], setup: ['npm', 'ci'], verify: ['npm', 'test'] },
  copilot: { runner: 'copilot' },
  cursor: { runner: 'cursor' },
  'builtin-no-agent': { runner: 'builtin' },
}

for (const [name, example] of Object.entries(EXAMPLES)) {
  const starter = { ...example, action: EXAMPLE_ACTION, owner: 'maintainer' }
  const filepath = `examples/${name}/${basename(OVERLAY_PATH)}`
  const overlay = await format(JSON.stringify(starterOverlay(starter)), {
    ...(await resolveConfig(filepath)),
    filepath,
  })
  const config = parseConfig({ overlay: { path: filepath, bytes: Buffer.from(overlay) } })

  const bindings = chosenBindings(config, starter.runner)
  const workflows = generateWorkflows({ ...starter, config, bindings, ciNames: ['CI'], repos: [] })

  const write = (path: string, text: string) => {
    const location = path.replace('.github', `examples/${name}`)
    mkdirSync(dirname(location), { recursive: true })
    writeFileSync(location, text)
  }
  for (const path of GENERATED_PATHS)
    rmSync(path.replace('.github', `examples/${name}`), { force: true })
  write(OVERLAY_PATH, overlay)
  for (const [path, text] of workflows) write(path, text)
  if (usesSetupAction(workflows)) write(`${SETUP_FOLDER}/action.yml`, setupAction({ steps: [] }))
}

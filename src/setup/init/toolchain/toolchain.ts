import { INSTALLERS, shellStep } from '../../job-programs.ts'
import { findNode } from './node.ts'
import { present, usesStep, type Finder, type Part, type Root } from './part.ts'
import { findPython } from './python.ts'

/** How a repo installs its packages and runs its tests, as far as the files at its root say. */
export interface Toolchain extends Pick<Part, 'setup' | 'verify'> {
  found: Pick<Part, 'name' | 'files'>[]
  steps: string[]
  notes: string[]
}

/** The runners have rustup, which fetches the version that `rust-toolchain.toml` names. */
const findCargo: Finder = async (root) => {
  if (!root.names.includes('Cargo.toml')) return undefined
  // In a workspace whose root is a package, a plain `cargo test` tests that package alone.
  const isWorkspace = /^\s*\[\s*workspace\s*[\].]/m.test(await root.read('Cargo.toml'))
  return {
    name: 'cargo',
    files: present(root, ['Cargo.toml', 'rust-toolchain.toml', 'rust-toolchain']),
    setup: ['cargo', 'fetch'],
    verify: ['cargo', 'test', ...(isWorkspace ? ['--workspace'] : [])],
  }
}

const GO: Part = {
  name: 'go',
  files: ['go.mod'],
  setup: ['go', 'mod', 'download'],
  verify: ['go', 'test', './...'],
  steps: usesStep(INSTALLERS.go, 'go-version-file: go.mod, cache: false'),
}

const findGo: Finder = ({ names }) => Promise.resolve(names.includes('go.mod') ? GO : undefined)

/** The targets of each rule. A colon before `=` belongs to a variable. */
const RULE = /^([^\t\n:=#][^\n:=#]*)::?(?![:=])/gm

const findMake: Finder = async (root) => {
  const [file = ''] = present(root, ['GNUmakefile', 'makefile', 'Makefile'])
  const rules = [...(await root.read(file)).matchAll(RULE)]
  const hasTest = rules.some(([, targets = '']) => targets.split(/\s+/).includes('test'))
  return hasTest ? { name: 'make', files: [file], verify: ['make', 'test'] } : undefined
}

export async function findToolchain(root: Root): Promise<Toolchain> {
  const finders = [findNode, findPython, findCargo, findGo, findMake]
  const parts = (await Promise.all(finders.map((find) => find(root)))).flatMap((one) => one ?? [])
  // A Makefile's `test` is the repo's own word on how all of it is tested.
  const make = parts.find(({ name }) => name === 'make')
  return {
    found: parts.map(({ name, files }) => ({ name, files })),
    setup: inTurn(parts.map(({ setup }) => setup)),
    verify: make?.verify ?? inTurn(parts.map(({ verify }) => verify)),
    steps: parts.flatMap(({ steps = [] }) => steps),
    notes: parts.flatMap(({ notes = [] }) => notes),
  }
}

function inTurn(all: (string[] | undefined)[]): string[] | undefined {
  const commands = all.filter((one) => one !== undefined)
  if (commands.length < 2) return commands[0]
  return ['sh', '-c', commands.map((argv) => argv.join(' ')).join(' && ')]
}

/** What `init` creates once, and the repo then owns. */
export function setupAction({ steps }: Pick<Toolchain, 'steps'>): string {
  const nothing = `${shellStep('true')} # replace this if the runner lacks a tool`
  return [
    '# Yours to edit: `loop-router init` never rewrites it. It runs before the agent, from the default branch.',
    'name: loop-router setup',
    'description: Installs the tools that the agent and its checks need.',
    'runs:',
    '  using: composite',
    '  steps:',
    ...(steps.length > 0 ? steps : [nothing]).map((line) => `    ${line}`),
    '',
  ].join('\n')
}

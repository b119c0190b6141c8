import { parseDocument } from 'yaml'
import { stringAt, valueAt } from '../../../core/json.ts'
import { INSTALL_BUN, INSTALLERS, shellStep } from '../../job-programs.ts'
import { present, usesStep, type Finder, type Part, type Root } from './part.ts'

const MANIFEST = 'package.json'

/** Where a repo has several, npm's is most often the one that was left behind. */
const LOCKFILES = new Map([
  ['pnpm-lock.yaml', 'pnpm'],
  ['yarn.lock', 'yarn'],
  ['bun.lock', 'bun'],
  ['bun.lockb', 'bun'],
  ['npm-shrinkwrap.json', 'npm'],
  ['package-lock.json', 'npm'],
])

const IN_A_FOLDER = /(?:^|\s)(?:cd|--prefix|--cwd|--dir|-C)[\s=]/

export const findNode: Finder = async (root) => {
  const locks = present(root, [...LOCKFILES.keys()])
  if (present(root, [MANIFEST, ...locks]).length === 0) return undefined
  const manifest = parseManifest(await root.read(MANIFEST))
  const [, pinned, version] = /^(\w+)@(\d+)/.exec(stringAt(manifest, 'packageManager') ?? '') ?? []
  const name =
    pinned ??
    stringAt(manifest, 'devEngines', 'packageManager', 'name') ??
    LOCKFILES.get(locks[0] ?? '') ??
    (root.names.includes('pnpm-workspace.yaml') ? 'pnpm' : 'npm')
  const lock = locks.find((file) => LOCKFILES.get(file) === name)
  const install = INSTALLS.get(name)
  if (!install) {
    const notes = [`${MANIFEST} is for a package manager other than npm, pnpm, yarn and bun.`]
    return { name: 'Node.js', files: [lock ?? MANIFEST], notes }
  }

  const { setup, steps = [] } = await install({ root, lock, version })
  const versionFile = await findVersionFile(root, manifest)
  const script = stringAt(manifest, 'scripts', 'test')?.trim()
  const hasTests = script && !script.includes('no test specified')
  const unused = locks.filter((file) => LOCKFILES.get(file) !== name)
  return {
    name,
    files: [...new Set([lock ?? MANIFEST, versionFile ?? []].flat())],
    setup,
    // `bun test` would run bun's own test runner in place of the script.
    verify: hasTests ? [name, ...(name === 'bun' ? ['run'] : []), 'test'] : undefined,
    steps: [
      ...(versionFile
        ? usesStep(
            INSTALLERS.node,
            `node-version-file: ${versionFile}, package-manager-cache: false`,
          )
        : []),
      ...steps,
    ],
    notes: [
      manifest === undefined ? `${MANIFEST} is missing, or is not valid JSON.` : [],
      manifest !== undefined && !hasTests ? `${MANIFEST} has no test script that runs tests.` : [],
      IN_A_FOLDER.test(script ?? '')
        ? 'The test script runs in another folder. See that `setup` installs the packages there.'
        : [],
      lock ? [] : `${name} has no lockfile here, so each run installs the newest packages.`,
      unused.map((file) => `${file} is not used, as this repo seems to use ${name}.`),
    ].flat(),
  }
}

function parseManifest(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

interface Manager {
  root: Root
  lock?: string
  /** The major version, if `packageManager` names one. */
  version?: string
}

/** Corepack runs the version that `packageManager` names. Node 25 and later come without it. */
const COREPACK = shellStep('corepack enable || npm install --global --force corepack@0.34')

/** The newest pnpm that writes each major version of the lockfile, and that Node 20 runs. */
const PNPM_OF_LOCKFILE = new Map([
  ['5', '7'],
  ['6', '8'],
])

const INSTALLS = new Map<string, (manager: Manager) => Promise<Pick<Part, 'setup' | 'steps'>>>([
  ['npm', ({ lock }) => Promise.resolve({ setup: ['npm', lock ? 'ci' : 'install'] })],
  ['pnpm', installPnpm],
  ['yarn', installYarn],
  ['bun', installBun],
])

function installBun({ lock }: Manager) {
  const setup = ['bun', 'install', ...(lock ? ['--frozen-lockfile'] : [])]
  return Promise.resolve({ setup, steps: [INSTALL_BUN] })
}

async function installPnpm({ root, lock, version }: Manager) {
  const setup = ['pnpm', 'install', ...(lock ? ['--frozen-lockfile'] : [])]
  if (version) return { setup, steps: [COREPACK] }
  const format = /^lockfileVersion: ['"]?(\d+)/m.exec(await root.read(lock ?? ''))?.[1] ?? ''
  const major = PNPM_OF_LOCKFILE.get(format) ?? '10'
  return { setup, steps: [shellStep(`npm install --global pnpm@${major}`)] }
}

async function installYarn({ root, lock, version }: Manager) {
  const isBerry = version
    ? version !== '1'
    : root.names.includes('.yarnrc.yml') || /^__metadata:/m.test(await root.read(lock ?? ''))
  const [locked, unlocked] = isBerry ? ['--immutable', '--no-immutable'] : ['--frozen-lockfile']
  const setup = ['yarn', 'install', (lock ? locked : unlocked) ?? []].flat()
  // The runners have Yarn 1, which hands over to a later one that the repo holds.
  if (!isBerry || parseDocument(await root.read('.yarnrc.yml')).has('yarnPath')) return { setup }
  const newest = shellStep('npm install --global --force @yarnpkg/cli-dist@4')
  return { setup, steps: [version ? COREPACK : newest] }
}

/** The file from which `setup-node` can read the version. With none, the runner's own Node runs. */
async function findVersionFile(root: Root, manifest: unknown): Promise<string | undefined> {
  const [file] = present(root, ['.nvmrc', '.node-version'])
  if (file) return file
  if (/^node(?:js)?\s/m.test(await root.read('.tool-versions'))) return '.tool-versions'
  return ['volta', 'engines'].some((key) => valueAt(manifest, key, 'node')) ? MANIFEST : undefined
}

import { parse } from 'smol-toml'
import { keysAt, valueAt } from '../../../core/json.ts'
import { INSTALL_POETRY, INSTALLERS } from '../../job-programs.ts'
import { present, usesStep, type Finder, type Part, type Root } from './part.ts'

const MANIFEST = 'pyproject.toml'

export const findPython: Finder = async (root) => {
  const project = parseManifest(await root.read(MANIFEST))
  const [lock] = present(root, ['uv.lock', 'poetry.lock'])
  const isPoetry = lock ? lock === 'poetry.lock' : valueAt(project, 'tool', 'poetry') !== undefined
  if (!lock && project === undefined) {
    return { name: 'Python', files: [MANIFEST], notes: [`${MANIFEST} is not valid TOML.`] }
  }
  // Many a repo in another language has this file only for a tool's settings.
  if (!lock && !isPoetry && valueAt(project, 'project') === undefined) return undefined

  const name = isPoetry ? 'poetry' : 'uv'
  const pytest = findPytest(project, isPoetry)
  const hasPytest = pytest ?? /^name = "pytest"/m.test(await root.read(lock ?? ''))
  const { setup, steps } = isPoetry ? forPoetry(root) : forUv(lock)
  return {
    name,
    files: present(root, [lock ?? MANIFEST, '.python-version']),
    setup: [...setup, ...(pytest ?? [])],
    verify: hasPytest ? [name, 'run', 'pytest'] : undefined,
    steps,
    notes: [
      project === undefined ? `${MANIFEST} is not valid TOML.` : [],
      project !== undefined && !hasPytest ? `${MANIFEST} does not depend on pytest.` : [],
      lock ? [] : `${name} has no lockfile here, so each run installs the newest packages.`,
    ].flat(),
  }
}

function parseManifest(text: string): unknown {
  try {
    return parse(text)
  } catch {
    return undefined
  }
}

type Install = Required<Pick<Part, 'setup' | 'steps'>>

/** uv reads `.python-version` itself, and fetches that Python. */
function forUv(lock: string | undefined): Install {
  const steps = usesStep(INSTALLERS.uv, 'enable-cache: false')
  return { setup: ['uv', 'sync', ...(lock ? ['--locked'] : [])], steps }
}

function forPoetry(root: Root): Install {
  const [file = MANIFEST] = present(root, ['.python-version'])
  const steps = [...usesStep(INSTALLERS.python, `python-version-file: ${file}`), INSTALL_POETRY]
  return { setup: ['poetry', 'install'], steps }
}

/** The flags with which an install gets pytest. Undefined if the project does not name it. */
function findPytest(project: unknown, isPoetry: boolean): string[] | undefined {
  const hasIt = (...path: string[]) =>
    /"pytest(?![a-z\d_.])/i.test(JSON.stringify(valueAt(project, ...path) ?? ''))
  // The name goes into a command line, so it must be a plain word.
  const among = (...path: string[]) =>
    keysAt(project, ...path).find((name) => /^\w[\w.-]*$/.test(name) && hasIt(...path, name))

  const installedAnyway = [
    ['project', 'dependencies'],
    ['dependency-groups', 'dev'],
    ['tool', 'uv', 'dev-dependencies'],
    ['tool', 'poetry', 'dev-dependencies'],
  ]
  if (installedAnyway.some((path) => hasIt(...path))) return []
  const group = among('dependency-groups') ?? among('tool', 'poetry', 'group')
  if (group) {
    if (!isPoetry) return ['--group', group]
    return valueAt(project, 'tool', 'poetry', 'group', group, 'optional') ? ['--with', group] : []
  }
  const extra = among('project', 'optional-dependencies') ?? among('tool', 'poetry', 'extras')
  if (extra) return [isPoetry ? '--extras' : '--extra', extra]
  return hasIt('tool', 'poetry', 'dependencies') ? [] : undefined
}

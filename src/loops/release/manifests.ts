import { parse, TomlError } from 'smol-toml'
import * as z from 'zod'
import type { GitHub } from '../../core/github.ts'
import { parseJson, stringAt, valueAt } from '../../core/json.ts'

// The name and the version that a folder's package.json, Cargo.toml and pyproject.toml give.

export interface Manifest {
  kind: Kind
  /** The file that holds the version. For a member of a Cargo workspace, that may be the root's. */
  file: string
  name?: string
  version?: string
  /** Why the version cannot be read, to follow the file's name. */
  fault?: string
}

export interface Folder {
  github: GitHub
  repo: string
  /** Empty for the repo's root. */
  path: string
}

export const KINDS = ['package.json', 'Cargo.toml', 'pyproject.toml'] as const
type Kind = (typeof KINDS)[number]

export function fileIn(path: string, kind: Kind): string {
  return path === '' ? kind : `${path}/${kind}`
}

/** Those that the folder has at a commit, or on the default branch. */
export async function readManifests(folder: Folder, ref?: string): Promise<Manifest[]> {
  const found = await Promise.all(KINDS.map((kind) => readManifest(folder, kind, ref)))
  return found.filter((manifest) => manifest !== undefined)
}

export async function readManifest(
  folder: Folder,
  kind: Kind,
  ref?: string,
): Promise<Manifest | undefined> {
  const own = await readData(folder, kind, ref)
  if (!own) return undefined
  const { data } = own
  if (kind === 'package.json') return manifestOf(own, data)
  if (kind === 'pyproject.toml') {
    // Where `dynamic` lists the version, only Poetry still keeps it in this file.
    return manifestOf(own, valueAt(data, 'project'), valueAt(data, 'tool', 'poetry'))
  }
  const crate = valueAt(data, 'package')
  const shared = (root: Data) => valueAt(root.data, 'workspace', 'package')
  if (valueAt(crate, 'version', 'workspace') !== true) return manifestOf(own, crate, shared(own))
  const root = (await readWorkspace(folder, own, ref)) ?? own
  return { ...manifestOf(root, shared(root)), name: stringAt(crate, 'name') }
}

type Data = Pick<Manifest, 'kind' | 'file' | 'fault'> & { data?: unknown }

/** The first table that has a name or a version gives it. */
function manifestOf({ kind, file, fault }: Data, ...tables: unknown[]): Manifest {
  const first = (key: string) => tables.map((one) => valueAt(one, key)).find(Boolean)
  const [name, version] = [first('name'), first('version')]
  return {
    kind,
    file,
    fault,
    ...(typeof name === 'string' && { name }),
    ...(typeof version === 'string' && { version: version.trim().replace(/^v/i, '') }),
    ...(typeof version === 'number' && { fault: 'has a version that is not in quotes' }),
  }
}

async function readData({ github, repo, path }: Folder, kind: Kind, ref?: string) {
  const file = fileIn(path, kind)
  const found = await github.readFile(repo, file, ref)
  return found && { kind, file, ...parseData(kind, new TextDecoder().decode(found.bytes)) }
}

function parseData(kind: Kind, text: string): Pick<Data, 'data' | 'fault'> {
  if (kind === 'package.json') {
    const data = parseJson(text, z.looseObject({}))
    return data ? { data } : { fault: 'is not valid JSON' }
  }
  try {
    return { data: parse(text, { integersAsBigInt: 'asNeeded' }) }
  } catch (error) {
    if (!(error instanceof TomlError)) throw error
    return { fault: `is not valid TOML at line ${error.line}, column ${error.column}` }
  }
}

/** As Cargo finds it: where `package.workspace` points, or else in the nearest folder that has one. */
async function readWorkspace(folder: Folder, member: Data, ref?: string) {
  const isRoot = ({ data, fault }: Data) => valueAt(data, 'workspace') ?? fault
  if (isRoot(member)) return member
  const steps = folder.path.split('/').filter(Boolean)
  for (const step of (stringAt(member.data, 'package', 'workspace') ?? '..').split('/')) {
    if (step === '..') steps.pop()
    else if (step !== '.' && step !== '') steps.push(step)
  }
  for (let depth = steps.length; depth >= 0; depth--) {
    const path = steps.slice(0, depth).join('/')
    const found = await readData({ ...folder, path }, 'Cargo.toml', ref)
    if (found && isRoot(found)) return found
  }
  return undefined
}

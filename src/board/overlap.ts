import picomatch from 'picomatch'

/** Work in flight. With no `paths` its files are unknown, so nothing is known to be clear of it. */
export interface Track {
  /** A row's task, or a branch. */
  name: string
  slug?: string
  paths: string[] | undefined
}

export interface Overlap {
  track: Track
  own: string
  theirs: string
  /** Which side named a folder or a glob rather than a file. */
  tooWide?: 'own' | 'theirs'
}

/** A file, a folder or a glob. */
interface Area {
  written: string
  /** In lower case, since some file systems ignore it. */
  key: string
  /** The part before any wildcard. */
  base: string
  matches?: (path: string) => boolean
}

type Held = Area & { track: Track }

/** The files in flight, by folder, so that a look-up meets only the areas along its own path. */
export class Territory {
  readonly unknown: Track[] = []
  readonly #at = new Map<string, Held[]>()
  readonly #below = new Map<string, Held[]>()

  add(track: Track): void {
    if (!track.paths) this.unknown.push(track)
    for (const path of track.paths ?? []) {
      const held = { ...areaOf(path), track }
      append(this.#at, held.base, held)
      for (const folder of foldersOf(held.base)) append(this.#below, folder, held)
    }
  }

  find(paths: string[]): Overlap | undefined {
    for (const own of paths.map(areaOf)) {
      const along = [...foldersOf(own.base), own.base].flatMap(
        (folder) => this.#at.get(folder) ?? [],
      )
      const held =
        along.find((other) => meet(own, other)) ??
        this.#below.get(own.base)?.find((other) => meet(own, other))
      if (!held) continue
      const tooWide = widerOf(own, held)
      return { track: held.track, own: own.written, theirs: held.written, tooWide }
    }
    return undefined
  }
}

function append(index: Map<string, Held[]>, key: string, held: Held): void {
  const list = index.get(key)
  if (list) list.push(held)
  else index.set(key, [held])
}

/** The folders above a path, from the root, which is ''. */
function foldersOf(path: string): string[] {
  const parts = path === '' ? [] : path.split('/')
  return parts.map((_, depth) => parts.slice(0, depth).join('/'))
}

function areaOf(written: string): Area {
  const key = written.toLowerCase().replace(/\/$/, '')
  const wildcard = key.search(/[*?{]/)
  if (wildcard === -1) return { written, key, base: key }
  // Brackets are far more often part of a name, as in `app/[id]/page.tsx`.
  const matches = picomatch(key.replaceAll(/[[\]()!+@]/g, '\\$&'), { dot: true })
  return { written, key, matches, base: key.slice(0, Math.max(0, key.lastIndexOf('/', wildcard))) }
}

/** Of two areas whose bases lie along one path. Where it cannot be told, they meet. */
function meet(a: Area, b: Area): boolean {
  if (a.matches && b.matches) return globsMeet(a.key, b.key)
  const [{ matches, key: glob }, plain] = a.matches ? [a, b] : [b, a]
  if (!matches || glob.startsWith(`${plain.key}/`)) return true
  const isCovered = [...foldersOf(plain.key), plain.key].some((path) => path && matches(path))
  const isFolder = plain.written.endsWith('/') || !/\.[^/]*$/.test(plain.key)
  return isCovered || (isFolder && depthOf(glob) > depthOf(plain.key))
}

/** Globs are apart only where their extensions differ, or their files lie at different depths. */
function globsMeet(a: string, b: string): boolean {
  const [endA = '', endB = ''] = [a, b].map((glob) => /\.[\w.]+$/.exec(glob)?.[0])
  if (endA === '' || endB === '') return true
  const mayShareDepth = depthOf(a) === depthOf(b) || Math.max(depthOf(a), depthOf(b)) === Infinity
  return mayShareDepth && (endA.endsWith(endB) || endB.endsWith(endA))
}

function depthOf(path: string): number {
  return path.includes('**') ? Infinity : foldersOf(path).length
}

function widerOf(own: Area, theirs: Area): Overlap['tooWide'] {
  if (isWide(theirs, own)) return 'theirs'
  return isWide(own, theirs) ? 'own' : undefined
}

function isWide(area: Area, other: Area): boolean {
  return (
    area.matches !== undefined || area.written.endsWith('/') || area.key.length < other.base.length
  )
}

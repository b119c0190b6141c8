import { createHash } from 'node:crypto'

export interface Blob {
  type: 'blob'
  sha: string
  bytes: Buffer
}

export interface TreeEntry {
  /** The whole path: trees here are flat. */
  path: string
  mode: string
  type: string
  sha: string
}

export interface Tree {
  type: 'tree'
  sha: string
  entries: TreeEntry[]
}

export interface Commit {
  type: 'commit'
  sha: string
  message: string
  tree: string
  parents: string[]
  author: string
  date: string
}

export type GitObject = Blob | Tree | Commit

/** Objects and refs in memory. As in git, equal content has an equal id. */
export class GitStore {
  readonly #objects = new Map<string, GitObject>()
  readonly #refs = new Map<string, GitObject>()

  addBlob(bytes: Buffer): Blob {
    return this.#add({ type: 'blob', sha: hash('blob', bytes), bytes })
  }

  addTree(unsorted: TreeEntry[]): Tree {
    const entries = unsorted.toSorted((a, b) => (a.path < b.path ? -1 : 1))
    return this.#add({ type: 'tree', sha: hash('tree', JSON.stringify(entries)), entries })
  }

  addCommit(commit: Omit<Commit, 'type' | 'sha'>): Commit {
    return this.#add({ type: 'commit', sha: hash('commit', JSON.stringify(commit)), ...commit })
  }

  object(sha: string): GitObject | undefined {
    return this.#objects.get(sha)
  }

  /** The commit that a branch, tag, full ref or id names. */
  resolve(name: string): Commit | undefined {
    const found =
      this.ref(`refs/heads/${name}`) ??
      this.ref(`refs/tags/${name}`) ??
      this.ref(name) ??
      this.object(name)
    return found?.type === 'commit' ? found : undefined
  }

  filesAt(commit: Commit | undefined): TreeEntry[] {
    const tree = commit && this.object(commit.tree)
    return tree?.type === 'tree' ? tree.entries : []
  }

  ref(name: string): GitObject | undefined {
    return this.#refs.get(name)
  }

  /** Sorted as text, so `…/10` comes before `…/2`. */
  refs(prefix = 'refs/'): { name: string; target: GitObject }[] {
    const found = []
    for (const [name, target] of this.#refs)
      if (name.startsWith(prefix)) found.push({ name, target })
    return found.sort((a, b) => (a.name < b.name ? -1 : 1))
  }

  /** Git cannot hold both `refs/a/b` and `refs/a/b/c`. */
  clashesWithRef(name: string): boolean {
    for (const other of this.#refs.keys()) {
      if (isBelow(name, other) || isBelow(other, name)) return true
    }
    return false
  }

  setRef(name: string, target: GitObject): void {
    this.#refs.set(name, target)
  }

  deleteRef(name: string): boolean {
    return this.#refs.delete(name)
  }

  #add<T extends GitObject>(object: T): T {
    this.#objects.set(object.sha, object)
    return object
  }
}

function isBelow(name: string, folder: string): boolean {
  return name[folder.length] === '/' && name.startsWith(folder)
}

function hash(type: string, content: Buffer | string): string {
  const header = `${type} ${Buffer.byteLength(content)}\0`
  return createHash('sha1').update(header).update(content).digest('hex')
}

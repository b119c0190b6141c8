import { lstat, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** A folder of plain files, beside a checkout. */
export interface Folder {
  path: string
  /** Resolves to the file's path. */
  write: (name: string, content: string) => Promise<string>
  /** A link, or anything else that is no plain file, counts as missing. */
  read: (name: string, mostBytes: number) => Promise<Uint8Array | 'missing' | 'too-large'>
}

export function folderAt(path: string): Folder {
  const pathOf = (name: string) => join(path, name)
  return {
    path,
    async write(name, content) {
      await mkdir(path, { recursive: true })
      await writeFile(pathOf(name), content)
      return pathOf(name)
    },
    async read(name, mostBytes) {
      const stats = await lstat(pathOf(name)).catch(() => undefined)
      if (!stats?.isFile()) return 'missing'
      return stats.size > mostBytes ? 'too-large' : readFile(pathOf(name))
    },
  }
}

/** Lends an empty folder that goes afterwards. */
export async function withFolder<Result>(
  work: (folder: Folder) => Promise<Result>,
): Promise<Result> {
  const path = await mkdtemp(join(tmpdir(), 'loop-router-'))
  try {
    return await work(folderAt(path))
  } finally {
    await rm(path, { recursive: true, force: true })
  }
}

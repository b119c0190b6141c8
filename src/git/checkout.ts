import { cp } from 'node:fs/promises'
import { join } from 'node:path'
import type { Environment } from '../process.ts'
import { gitIn, type Clone } from './clone.ts'
import { splitOutput } from './git.ts'

/** A checkout that someone else edits. States of it are named by their trees. */
export interface Checkout {
  folder: string
  snapshot: () => Promise<string>
  /** Undoes all that has happened since a snapshot, except to ignored files. */
  restore: (tree: string) => Promise<void>
  /** The files in which a line that is a conflict marker has come or gone. */
  markedFiles: (from: string, to: string) => Promise<string[]>
  writePatch: (from: string, to: string, file: string) => Promise<void>
}

const CONFLICT_MARKER = '^([<>|]{7}( |$)|={7}[[:space:]]*$)'

/**
 * Whoever edits the checkout may rewrite its `.git` too. So it is watched from a copy of that,
 * made beforehand, by a git that has no token.
 */
export async function watchCheckout(
  { folder }: Pick<Clone, 'folder'>,
  { scratch, env: { PATH } }: { scratch: string; env: Environment },
): Promise<Checkout> {
  const gitDir = join(scratch, 'git')
  await cp(join(folder, '.git'), gitDir, { recursive: true, preserveTimestamps: true })
  const env = {
    PATH,
    GIT_DIR: gitDir,
    GIT_WORK_TREE: folder,
    GIT_CONFIG_GLOBAL: '/dev/null',
    GIT_CONFIG_NOSYSTEM: '1',
  }
  const { git } = gitIn({ cwd: folder, env })
  const theirs = gitIn({ cwd: folder, env: { ...env, GIT_INDEX_FILE: join(folder, '.git/index') } })

  async function snapshot(): Promise<string> {
    await git(['add', '--all'])
    // An ignored file is work only where it was added on purpose.
    const forced = await theirs.git(['ls-files', '-z', '-ci', '--exclude-standard']).catch(() => '')
    if (forced) await git(['update-index', '--add', '--remove', '-z', '--stdin'], forced)
    return git(['write-tree'])
  }
  const diff = (...args: string[]) => git(['diff-tree', '-r', '--no-renames', ...args])
  return {
    folder,
    snapshot,
    async restore(tree) {
      await git(['add', '--all'])
      await git(['read-tree', '--reset', '-u', tree])
    },
    markedFiles: async (from, to) =>
      splitOutput(await diff('-z', '--name-only', `-G${CONFLICT_MARKER}`, from, to)),
    async writePatch(from, to, file) {
      await diff('--binary', `--output=${file}`, from, to)
    },
  }
}

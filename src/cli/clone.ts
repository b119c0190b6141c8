import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { stringAt } from '../core/json.ts'
import { errorMessage } from '../core/text.ts'
import type { Clone } from '../setup/init/init.ts'
import { warn } from './output.ts'
import { outputOf } from './remote.ts'
import type { Terminal } from './terminal.ts'

/** The folder that `init` sets up. It need not be a git clone. */
export function openClone(root: string, terminal: Terminal): Clone {
  const listed = (...args: string[]) =>
    outputOf({ ...terminal, cwd: root }, 'git', args)?.split('\n') ?? []
  return {
    root,
    branch: listed('branch', '--show-current')[0],
    readRoot() {
      const files = readdirSync(root, { withFileTypes: true }).filter((one) => !one.isDirectory())
      const all = files.map(({ name }) => name)
      // The agent's checkout will not have a lockfile that git ignores.
      const ignored = listed('check-ignore', '--', ...all)
      const names = all.filter((name) => !ignored.includes(name))
      const read = (name: string) =>
        Promise.resolve(names.includes(name) ? readText(join(root, name)) : '')
      return Promise.resolve({ names, read })
    },
    uncommitted(paths) {
      // An ignored file counts, so that git refuses it by name and it is not left out unseen.
      const flags = ['--porcelain', '--untracked-files=all', '--ignored']
      const changed = listed('status', ...flags, '--', ...paths)
      return paths.filter((path) => changed.some((line) => line.endsWith(` ${path}`)))
    },
    wouldCommit(folder) {
      const added = listed('ls-files', '--modified', '--others', '--exclude-standard', '--', folder)
      const staged = listed('diff', '--cached', '--name-only', '--no-renames')
      return [...new Set([...added, ...staged])].filter(Boolean)
    },
    isUntracked: (path) => listed('ls-files', '--others', '--', path).some(Boolean),
    hasUnpushed: (paths) => listed('rev-list', '@{upstream}..', '--', ...paths).some(Boolean),
    commit(paths, message) {
      const git = (...args: string[]) =>
        execFileSync('git', args, { env: terminal.env, cwd: root, encoding: 'utf8', stdio: 'pipe' })
      try {
        git('add', '--', ...paths)
        // With the paths named, whatever else is staged stays out of the commit.
        git('commit', '--message', message, '--', ...paths)
        return true
      } catch (error) {
        const why = stringAt(error, 'stderr')?.trim() || errorMessage(error)
        warn(terminal, `The files were not committed: ${why}`)
        return false
      }
    },
  }
}

/** Empty for a link to nowhere. A byte order mark is dropped. */
function readText(path: string): string {
  try {
    return new TextDecoder().decode(readFileSync(path))
  } catch {
    return ''
  }
}

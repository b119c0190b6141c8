import { parseDocument } from '../config/document.ts'
import { MAX_CONFIG_BYTES, type ConfigFile } from '../config/file-text.ts'
import type { Explanation } from '../config/problems.ts'
import { foreignParent, parentName, parseParent, type Parent } from '../config/shared.ts'
import { isDenied } from '../core/errors.ts'
import type { RepoFile, Repos } from '../core/github.ts'
import { stringAt } from '../core/json.ts'

/** Gives the file, or why it cannot be had. An outage is thrown, since no edit would mend that. */
export type ReadParent = (parent: Parent) => Promise<ConfigFile | Explanation>

export function parentOf(overlay: ConfigFile | undefined, repo: string): Parent | undefined {
  return parseParent(overlay && stringAt(parseDocument(overlay).value, 'extends'), repo)
}

/** What `repo`'s overlay extends. Undefined if it extends nothing. */
export async function readShared(overlay: ConfigFile | undefined, repo: string, read: ReadParent) {
  const parent = parentOf(overlay, repo)
  return parent && (foreignParent(parent, repo) ?? read(parent))
}

export function parentReader(github: Pick<Repos, 'readFiles'>): ReadParent {
  return async (parent) => {
    const { repo, path } = parent
    try {
      const { defaultBranch, files } = await github.readFiles(repo, [path])
      return (
        toConfigFile(parentName(parent), files[0]) ?? {
          message: `The overlay extends ${repo}, which has no ${path} on ${defaultBranch}.`,
          fix: 'Add the file there, or correct "extends".',
        }
      )
    } catch (error) {
      if (!isDenied(error)) throw error
      return {
        message: `The overlay extends ${repo}, which does not exist, or which this token cannot read.`,
        fix: 'Correct "extends", or use a token that can. If that repo is private, install the App there and run `loop-router init`, or pass the input `shared-token`.',
      }
    }
  }
}

/** An oversized file comes with no bytes, and must not be taken for an empty one. */
export function toConfigFile(path: string, file: RepoFile | undefined): ConfigFile | undefined {
  const isTooLarge = file && file.size > MAX_CONFIG_BYTES
  return file && { path, bytes: isTooLarge ? new Uint8Array(MAX_CONFIG_BYTES + 1) : file.bytes }
}

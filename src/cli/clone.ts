import { dirname, join, relative, resolve } from 'node:path'
import { FACTS_PATH, OVERLAY_PATH } from '../config/config.ts'

// An import would load all of the module's lazy parts, which slows route-event's start.
const { existsSync } = process.getBuiltinModule('node:fs')

export function cloneAround(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder
  return dirname(folder) === folder ? undefined : cloneAround(dirname(folder))
}

export interface ConfigHome {
  root: string
  /** A path as it was typed, made relative to `root`. */
  locate(path: string | undefined): string | undefined
}

/** The current folder if it has configuration of its own, and else the top of its clone. */
export function configHome(cwd: string): ConfigHome {
  const hasOwn = [OVERLAY_PATH, FACTS_PATH].some((path) => existsSync(join(cwd, path)))
  const root = hasOwn ? cwd : (cloneAround(cwd) ?? cwd)
  return {
    root,
    locate: (path) => (path && root !== cwd ? relative(root, resolve(cwd, path)) : path),
  }
}

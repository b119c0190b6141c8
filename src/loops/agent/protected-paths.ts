import { FACTS_PATH, OVERLAY_PATH } from '../../config/config.ts'

const PROTECTED = ['.github/workflows', '.github/actions', OVERLAY_PATH, FACTS_PATH]

/** Whether changing this file changes CI or the router. One that replaces their folder does too. */
export function isProtectedPath(path: string): boolean {
  const file = `${asAnyFileSystemReads(path)}/`
  return PROTECTED.some((name) => file.startsWith(`${name}/`) || name.startsWith(file))
}

/** macOS and Windows take several spellings for one name. */
function asAnyFileSystemReads(path: string): string {
  return path
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll(/\p{Cf}/gu, '')
    .split(/[/\\]/)
    .map((name) => name.replace(/(?<![. ])[. ]+$/, ''))
    .join('/')
}

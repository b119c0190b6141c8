import { readFileSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { InputError } from './input.ts'
import { errorMessage } from './text.ts'

const MOST_BYTES = 1024 * 1024

/** A file that a person wrote. It must be UTF-8: another encoding would read as saying nothing. */
export function readTextFile(folder: string, path: string): string {
  const location = resolve(folder, path)
  let text: string | undefined
  try {
    if (statSync(location).size <= MOST_BYTES) {
      text = new TextDecoder().decode(readFileSync(location))
    }
  } catch (cause) {
    throw new InputError(`${path} cannot be read (${errorMessage(cause)}). Correct the path.`, {
      cause,
    })
  }
  if (text === undefined) throw new InputError(`${path} is over the limit of 1 MiB. Shorten it.`)
  if (text.includes('\0') || text.includes('\uFFFD')) {
    throw new InputError(
      `${path} is not UTF-8; it may be UTF-16 or a Windows code page. Save it as UTF-8.`,
    )
  }
  return text
}

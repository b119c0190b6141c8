import { isPath, looksLikeFile, pathsInCode } from './paths.ts'

/** One bullet, line or cell of a plan's files. */
export interface Entry {
  paths: string[]
  /** A path that it names outside backticks, and that would so be missed. */
  bare?: string
}

const VERB = String.raw`(?:create|add|new|modify|edit|update|change|delete|remove|rename|move|tests?|docs?)(?:e?d|s)?`
const ACTION = new RegExp(String.raw`^${VERB}(?: files?)?\s*:`, 'i')
const OPENS_WITH_ACTION = new RegExp(String.raw`^(?:${VERB}(?: files?)?\s*:?\s*)?(?:\x60|$)`, 'i')
/** Such as "Backend:", when paths come right after it. */
const GROUP = /^[^`:.]{1,40}:\s*(?=`)/
/** What names files for another reason than to change them. */
const ASIDE =
  /\b(?:risks?|notes?|questions?|scope|not|don['’]t|never|avoid|untouched|unchanged|read|references?|context|related|see|why|done|steps|patterns?|constraints?|(?:verif|accept|depend|exclu)\w+)\b/i
const ORNAMENT = /^(?:\[[ x]\]|[^\p{L}\d`./_])*/iu
const CODE_OR_NOTE = /`[^`]*`|(?<![^\s`])\((?:`[^`]*`|[^()`])*\)/g
const EXPLANATION = /:|\s-\s|[–—]/
const JOINER = new RegExp(String.raw`^(?:[\s,;+&→]|->|and|or|${VERB})*$`, 'i')

export function isAside(label: string): boolean {
  return ASIDE.test(label)
}

/** Whether a line outside a list is an entry all the same, as in "Edit `a.ts`". */
export function isEntry(line: string): boolean {
  const text = line.replace(ORNAMENT, '')
  return OPENS_WITH_ACTION.test(text) || ACTION.test(text)
}

/** The backticked paths before the colon. What follows is explanation, whatever it names. */
export function entryOf(line: string): Entry {
  const entry = readEntry(withoutNotes(line))
  // In "The form (`a.ts`)", the note is all that names the file.
  return entry.paths.length > 0 || entry.bare ? entry : readEntry(line)
}

function readEntry(line: string): Entry {
  const parts = withoutLabel(line.replace(ORNAMENT, '')).split(/`([^`]*)`/)
  const entry: Entry = { paths: [] }
  let isExplaining = false
  for (let index = 0; index < parts.length; index += 2) {
    const [gap = '', code = '', after = ''] = parts.slice(index, index + 3)
    const hasPaths = entry.paths.length > 0
    if (!isExplaining) entry.bare ??= barePathIn(gap, { isAnywhere: !hasPaths })
    isExplaining ||= hasPaths ? EXPLANATION.test(gap) : gap.includes(':')
    // "`a`: why, `b`: why" starts a new entry at `b`.
    const startsEntry = /[,.;\n]\s*$/.test(gap.slice(-9)) && after.startsWith(':')
    if (isExplaining && !startsEntry) continue
    const isSure = isExplaining || !JOINER.test(gap)
    entry.paths.push(...pathsInCode(code).filter((path) => isPath(path, { isSure })))
  }
  return entry
}

/** Brackets hold notes, unless they are part of a path. Twice, for a note inside a note. */
export function withoutNotes(line: string): string {
  const strip = (text: string) =>
    text.replaceAll(CODE_OR_NOTE, (found) => (found.startsWith('`') ? found : ''))
  return strip(strip(line))
}

function withoutLabel(text: string): string {
  const [label = ''] = ACTION.exec(text) ?? GROUP.exec(text) ?? []
  return isAside(label) || looksLikeFile(label.trim().slice(0, -1))
    ? text
    : text.slice(label.length)
}

/** After a path, only the next one in its series counts: other words may be its explanation. */
function barePathIn(gap: string, { isAnywhere }: { isAnywhere: boolean }): string | undefined {
  const [head = ''] = gap.split(EXPLANATION)
  const words = head.split(/[\s,;`]+/).filter((word) => !JOINER.test(word))
  return words
    .map((word) => word.replace(/\.$/, ''))
    .find(
      (word, index) => looksLikeFile(word) && (index === 0 || (isAnywhere && word.includes('/'))),
    )
}

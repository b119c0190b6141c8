import { isList, rowsOf, sectionAt, textOf, titleOf, type MarkdownNode } from '../markdown.ts'
import { isPath, normalisePath } from './paths.ts'

/** A plan's files. With a `problem` they are unknown, and never disjoint from anything. */
export interface Files {
  paths: string[]
  problem?: string
}

const LABEL = /^[^\p{L}`]*files to touch\b[^:`\n]{0,20}:?/iu
const VERB =
  /^(?:\[[ x]\] )?(?:create|add|new|modify|edit|update|change|delete|remove|rename|move|tests?|docs?)(?:e?d|s)?(?: files?)?\s*:/i
const SEPARATOR = /^(?:\s|[,+&→]|->|and|or|\[[ x]\])*$/

export function filesToTouch(blocks: MarkdownNode[]): Files {
  const found = sectionsIn(blocks)
  const paths = [...new Set(found.flatMap((entry) => entry.paths).map(normalisePath))]
  const bare = found.find((entry) => entry.bare)?.bare
  if (bare !== undefined)
    return { paths, problem: `names ${bare} without backticks under "Files to touch"` }
  return paths.length > 0
    ? { paths }
    : { paths, problem: 'has no backticked path under "Files to touch"' }
}

interface Entry {
  paths: string[]
  /** It starts with a path that is not in backticks. */
  bare?: string
}

function sectionsIn(blocks: MarkdownNode[]): Entry[] {
  return blocks.flatMap((block, index): Entry[] => {
    if (block.type === 'heading') {
      return LABEL.test(titleOf(block)) ? sectionAt(blocks, index).flatMap(entriesIn) : []
    }
    if (block.type !== 'paragraph') return sectionsIn(block.children)
    const lines = textOf(block).split('\n')
    const start = lines.findIndex((line) => LABEL.test(line))
    if (start === -1) return []

    const own = lines
      .slice(start)
      .map((line, position) => (position === 0 ? line.replace(LABEL, '') : line))
    const end = own.findIndex((line, position) => position > 0 && isOtherLabel(line))
    const inline = own
      .slice(0, end === -1 ? undefined : end)
      .flatMap((line) => line.split(';').map(entryOf))
    return end === -1
      ? [...inline, ...underLabel(blocks.slice(index + 1)).flatMap(entriesIn)]
      : inline
  })
}

function isOtherLabel(line: string): boolean {
  return /^[^`:]{1,40}:/.test(line) && !VERB.test(line)
}

/** A bold label has no level, so its list ends at the first block that is not part of one. */
function underLabel(following: MarkdownNode[]): MarkdownNode[] {
  const end = following.findIndex((block) => {
    const text = block.type === 'paragraph' ? textOf(block) : undefined
    if (text !== undefined) return !text.startsWith('`') && !VERB.test(`${text}:`)
    return !isList(block) && block.type !== 'table' && block.type !== 'html_block'
  })
  return following.slice(0, end === -1 ? undefined : end)
}

function entriesIn(block: MarkdownNode): Entry[] {
  if (isList(block)) return block.children.flatMap(entriesInItem)
  if (block.type === 'table') {
    const [header = [], ...rows] = rowsOf(block)
    const column = header.findIndex((cell) => /file|path/.test(titleOf(cell)))
    return rows.map((cells) => {
      const texts = cells.map((cell) => textOf(cell).replaceAll('\n', ' '))
      return entryOf(texts[column] ?? texts.find((text) => text.includes('`')) ?? '')
    })
  }
  const lines = block.type === 'paragraph' ? textOf(block).split('\n') : []
  return lines.filter((line) => line.startsWith('`') || VERB.test(line)).map(entryOf)
}

function entriesInItem({ children: [first, ...rest] }: MarkdownNode): Entry[] {
  const own = entryOf(first ? textOf(first).replaceAll('\n', ' ') : '')
  const nested = rest.filter(isList).flatMap(entriesIn)
  const [parent] = own.paths
  if (parent === undefined) return [own, ...nested]
  // Under a file, bullets explain it. Under a folder, they say which of its files are meant.
  if (!parent.endsWith('/'))
    return [
      own,
      { paths: nested.flatMap(({ paths }) => paths.filter((path) => path.includes('/'))) },
    ]
  const inside = nested.flatMap(({ paths }) => paths).filter((path) => isPath(path))
  return [
    inside.length > 0
      ? { paths: inside.map((path) => (path.startsWith(parent) ? path : parent + path)) }
      : own,
  ]
}

/** The backticked paths before the colon. What follows is explanation, whatever it names. */
function entryOf(line: string): Entry {
  const parts = line.trim().replace(VERB, '').split('`')
  const paths: string[] = []
  let isExplaining = false
  let depth = 0
  for (let index = 1; index < parts.length - 1; index += 2) {
    const [before = '', name = '', after = ''] = parts.slice(index - 1, index + 2)
    depth += before.split('(').length - before.split(')').length
    const gap = before.replaceAll(/\([^()]*(?:\)|$)|^[^()]*\)/g, '')
    isExplaining ||= gap.includes(':') || (paths.length > 0 && /\s[-–—]\s|[–—]/.test(gap))
    // In one line, "`a`: why, `b`: why" starts a new entry at `b`.
    const startsEntry = /[,.]\s*$/.test(gap) && after.startsWith(':') && isPath(name)
    const counts = isExplaining ? startsEntry : isPath(name, { isSure: !SEPARATOR.test(gap) })
    if (depth <= 0 && counts) paths.push(name)
  }
  const bare = /^\s*(?:\[[ x]\] )?([^\s:,]+)/.exec(parts[0] ?? '')?.[1]
  const isBarePath = bare !== undefined && /\/.*\.\w+$|\/$|^[\w-]{2,}\.[a-z]{2,4}$/.test(bare)
  return { paths, bare: isBarePath ? bare : undefined }
}

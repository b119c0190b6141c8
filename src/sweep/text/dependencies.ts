import { isList, rowsOf, textOf, type MarkdownNode } from '../../markdown.ts'
import { readValue, startsWithReference, type Dependencies } from './dependency-value.ts'
import { linkAsReference, nameKey } from './references.ts'

const PHRASE = 'depends?[ _-]?(?:up)?on|dependent on|blocked[ _-]?(?:by|on)'
const FIELD = `${PHRASE}|dependenc(?:y|ies)|blockers?`
/** These are often about something else, so they count only right before a ticket. */
const WEAK = 'requires|prerequisites?|waiting (?:on|for)'

const KEYWORD = new RegExp(String.raw`(?<![\w\x60])(?:(${FIELD})|${WEAK})\b ?([:：]?)`, 'gi')
const TITLE = new RegExp(String.raw`^[^\p{L}\x60]{0,10}(?:${FIELD})\s?[:：]?$`, 'iu')
const STATEMENT = new RegExp(`^(?:${PHRASE})$`, 'i')
const NEGATED = /\b(?:not|no longer|never|was|were|previously|\w+n['’]t)\s+(?:\w+\s+)?$/i
/** Bullets, boxes and emoji, which may come before the first word of a line. */
const ORNAMENT = /^(?:\[[ x]\]|:\w+:|[^\p{L}\x60])*$/iu
const TICKED = /^\[x\]\s*/i

const linesOf = (node: MarkdownNode): string[] =>
  textOf(node, linkAsReference)
    .split('\n')
    .map((line) => line.replaceAll(/\s+/g, ' ').trim())
    .filter((line) => line !== '')

/** The dependencies that a body or a comment declares. `ownRepo` is what `#12` is in. */
export function dependenciesIn(blocks: MarkdownNode[], ownRepo?: string): Dependencies {
  const all = valuesIn(blocks).map(({ text, isOptional }) => {
    const read = readValue(text, ownRepo)
    return isOptional ? { ...read, unreadable: [] } : read
  })
  return mergeDependencies(all)
}

export function mergeDependencies(all: Dependencies[]): Dependencies {
  const names = all.flatMap((one) => one.names).map((name) => [nameKey(name), name] as const)
  const unreadable = all.flatMap((one) => one.unreadable)
  return { names: [...new Map(names).values()], unreadable: [...new Set(unreadable)] }
}

interface Value {
  text: string
  /** It is prose or a ticked box, so only the tickets in it matter. */
  isOptional?: boolean
}

function valuesIn(blocks: MarkdownNode[]): Value[] {
  return blocks.flatMap((block, index) => {
    if (block.type === 'table') return valuesInTable(block)
    if (block.type === 'blockquote' || block.type === 'list_item' || isList(block)) {
      return valuesIn(block.children)
    }
    const lines = linesOf(block)
    const values = valuesInLines(lines)
    if (!TITLE.test(lines.at(-1) ?? '')) return values
    return [...values, ...valuesUnder(block, blocks.slice(index + 1, index + 20))]
  })
}

/** What stands under "Depends on": a heading's blocks up to the next one, or a label's next block. */
function valuesUnder(title: MarkdownNode, following: MarkdownNode[]): Value[] {
  const end = following.findIndex(({ type }) => type === 'heading' || type === 'hr')
  const section = following.slice(0, end === -1 ? undefined : end)
  const blocks =
    title.type === 'heading' ? section.filter((b) => linesOf(b).length > 0) : section.slice(0, 1)
  return blocks.flatMap((block, index): Value[] => {
    if (isList(block)) return block.children.flatMap(valuesInItem)
    const lines = linesOf(block)
    // A sentence may lead into the list, and whatever follows the first block may be prose.
    const isProse = index > 0 || lines.at(-1)?.endsWith(':') || title.type !== 'heading'
    return lines.filter((line) => !isProse || startsWithReference(line)).map((text) => ({ text }))
  })
}

function valuesInItem({ children: [first, ...rest] }: MarkdownNode): Value[] {
  const line = first ? linesOf(first).join(' ') : ''
  const text = line.replace(/^\[[ x]\]\s*/i, '')
  // What follows a ticket in its own item is its title, commas and all.
  const own = {
    text,
    isOptional: TICKED.test(line) || (startsWithReference(text) && !text.includes(';')),
  }
  const nested = rest.filter(isList).flatMap((list) => list.children.flatMap(valuesInItem))
  return [own, ...nested.filter((value) => startsWithReference(value.text))]
}

function valuesInLines(lines: string[]): Value[] {
  return lines.flatMap((line, index) => {
    const matches = [...line.matchAll(KEYWORD)]
    return matches.flatMap(({ 0: whole, 1: field, 2: colon, index: start }, position): Value[] => {
      const before = line.slice(Math.max(0, start - 40), start)
      let text = line.slice(start + whole.length, matches[position + 1]?.index).trim()
      // A value may run on over the end of its line.
      const isLast = position === matches.length - 1
      for (let next = index + 1; isLast && next < Math.min(lines.length, index + 100); next++) {
        const more = lines[next] ?? ''
        if (!/(?:^|[,+&]|\band)$/.test(text.slice(-5)) && !/^(?:#\d|https?:)/.test(more)) break
        if (more.search(KEYWORD) !== -1) break
        if (text === '' && !colon && !startsWithReference(more)) break
        text += `${text && ', '}${more}`
      }

      const opensLine = ORNAMENT.test(before)
      const isField = colon !== '' && (opensLine || /^[A-Z]/.test(whole))
      const isStatement = opensLine && STATEMENT.test(field ?? '') && /^[A-Z]/.test(whole)
      if (field !== undefined && (isField || isStatement)) return [{ text }]
      const isInProse =
        startsWithReference(text) &&
        !NEGATED.test(before) &&
        !/^\W*[A-Z]+-\d/.test(field ? '' : text)
      return isInProse ? [{ text, isOptional: true }] : []
    })
  })
}

/** A row that starts with the field's name, or the field's column in a table of one row. */
function valuesInTable(table: MarkdownNode): Value[] {
  const rows = rowsOf(table).map((cells) => cells.map((cell) => linesOf(cell).join(', ')))
  const [header = [], ...body] = rows
  const column = header.findIndex((cell) => TITLE.test(cell))
  if (column !== -1 && body.length === 1 && !startsWithReference(header[1] ?? '')) {
    return [{ text: body[0]?.[column] ?? '' }]
  }
  return rows.flatMap(([name = '', text = ''], index) =>
    TITLE.test(name) && (index > 0 || startsWithReference(text))
      ? [{ text }]
      : valuesInLines(rows[index] ?? []),
  )
}

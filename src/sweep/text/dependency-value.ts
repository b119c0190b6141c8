import { referencesIn } from './references.ts'

export interface Dependencies {
  names: string[]
  /** What is said to be a dependency, and names no ticket. */
  unreadable: string[]
}

const NONE = /^(?:none|nothing|n\/a|na|no|nil|no dependencies|no response|[-–—]*)$/i
const NONE_WITH_NOTE = /^(?:none|nothing|n\/a)(?: yet| known)?(?:$|\s*[,.:–—-](?!.*#\d))/i
const FILLER = /^(?:\s|both|the|issues?|tickets?|PRs?|pull requests?|or|then|also|[/:])*$/i
const RANGE = /#\d+ ?(?:[-–]|\.\.+) ?#?\d|#\d+ (?:to|through|thru) #\d/
const NEXT_FIELD =
  /[\s|·•]\s?(?:blocks|blocking|unblocks|related(?: to)?|relates to|parent|part of|epic|see also|closes|fixes|priority|size|effort|estimate|owner|type|status|due)\s?(?::|(?=#\d))/i
const NEXT_SENTENCE = /[.!] (?!also\b|and\b|#)/i
const BRACKETS = /\([^()]*\)|\[[^[\]]*\]/g

/** Reads what follows "Depends on". Whatever in it is neither a ticket nor a note is unreadable. */
export function readValue(value: string, ownRepo: string | undefined): Dependencies {
  const written = value.replaceAll('`', '').trim()
  // Twice, for a note inside a note.
  const bare = written.replaceAll(BRACKETS, ' ').replaceAll(BRACKETS, ' ')
  const text = upTo(upTo(bare, NEXT_FIELD), NEXT_SENTENCE)
    .trim()
    .replace(/[.!|·•]$/, '')
    .trim()
  if (text === '' && referencesIn(written).length > 0 && bare.trim() === '') {
    return { names: [], unreadable: [written] }
  }
  if (NONE.test(text) || NONE_WITH_NOTE.test(text)) return { names: [], unreadable: [] }
  if (RANGE.test(text)) return { names: [], unreadable: [text] }

  const found: Dependencies = { names: [], unreadable: [] }
  for (const clause of text.split(';')) {
    let isInNote = false
    for (const piece of clause.split(/[,+&]|\band\b/i).map((part) => part.trim())) {
      const names = namesIn(piece, ownRepo)
      found.names.push(...names)
      // After "#12 - the schema", more words go on describing #12.
      if (names.length > 0) isInNote = /\d\s*[:–—]|\s-\s/.test(piece)
      else if (piece !== '' && !isInNote) found.unreadable.push(piece)
    }
  }
  return found
}

function upTo(text: string, end: RegExp): string {
  const index = text.search(end)
  return index === -1 ? text : text.slice(0, index)
}

/** A bare id counts only ahead of any other word, so `#12 UTF-8 support` is one ticket. */
function namesIn(piece: string, ownRepo: string | undefined): string[] {
  let isLeading = true
  let position = 0
  return referencesIn(piece, ownRepo).flatMap(({ name, start, end, isBareId }) => {
    isLeading &&= FILLER.test(piece.slice(position, start))
    const counts = isLeading || !isBareId
    isLeading &&= isBareId
    position = end
    return counts ? name : []
  })
}

export function startsWithReference(text: string): boolean {
  const head = text.slice(0, 400).replaceAll('`', '')
  const [first] = referencesIn(head)
  return first !== undefined && FILLER.test(head.slice(0, first.start))
}

import { InputError } from '../input.ts'
import {
  parseMarkdown,
  rowsOf,
  sectionAt,
  textOf,
  titleOf,
  type MarkdownNode,
} from '../markdown.ts'
import { isPath, pathsInCell } from './paths.ts'

export interface Row {
  task: string
  touches: string[]
  /** `isLink`: relative to the board. Otherwise it starts at the repo's root. */
  plan?: { path: string; isLink: boolean }
  waitingOn?: string
  model?: string
}

const REQUIRED = ['task', 'touches', 'plan']
const BLANK = /^(?:|[-–—]+|none|nothing|n\/a)\.?$/i

/** The rows under `## Run now`. `name` is the board's, for messages. */
export function parseBoard(markdown: string, name: string): Row[] {
  const blocks = parseMarkdown(markdown)
  const sections = blocks.flatMap((block, index) =>
    block.type === 'heading' && /^run now\b/.test(titleOf(block)) ? [sectionAt(blocks, index)] : [],
  )
  if (sections.length === 0) {
    throw new InputError(
      `${name} has no "## Run now" heading. Add it, above a table of Task, Touches and Plan.`,
    )
  }
  return sections.flat().flatMap((block) => {
    if (block.type === 'table') return rowsIn(block, name)
    // Rows that have come loose from their table would otherwise be passed over in silence.
    const raw = block.type === 'code_block' || block.type === 'fence' ? block.text : textOf(block)
    if (!/\|.*\||feature-\S+\.md/.test(raw) || (block.type === 'paragraph' && !raw.includes('|')))
      return []
    throw new InputError(
      `${name}:${block.line}: This looks like rows, and is no table. A table has a line of |---| under its header, as many columns there as in the header, and no blank line, indent or fence.`,
    )
  })
}

function rowsIn(table: MarkdownNode, name: string): Row[] {
  const [header = [], ...rows] = rowsOf(table)
  const columns = header.map(titleOf)
  const missing = REQUIRED.find((column) => !columns.includes(column))
  // "Waiting" or "Blocked by" would be read as no reason to wait.
  const misnamed = columns.find(
    (column) => /^(wait|blocked|models)/.test(column) && column !== 'waiting on',
  )
  if (missing ?? misnamed) {
    const problem = missing ? `has no ${missing} column` : `has a column "${misnamed}"`
    throw new InputError(
      `${name}:${table.line}: The table ${problem}. Its columns are Task, Touches and Plan, and optionally Waiting on and Model.`,
    )
  }

  return rows.flatMap((cells): Row[] => {
    const cell = (column: string) => cells[columns.indexOf(column)]
    const text = (column: string) => {
      const node = cell(column)
      const words = node ? textOf(node).replaceAll('`', '').trim() : ''
      return BLANK.test(words) ? undefined : words
    }
    const [task, plan] = [text('task'), planIn(cell('plan'))]
    // An empty row, or one that is struck out.
    if (task === undefined && (plan === undefined || sourceOf(cell('task')).includes('~~')))
      return []
    return [
      {
        task: task ?? plan?.path ?? '',
        touches: pathsInCell(sourceOf(cell('touches'))),
        plan,
        waitingOn: text('waiting on'),
        model: text('model'),
      },
    ]
  })
}

/** As typed, since Markdown would take the stars and underscores of a path for emphasis. */
function sourceOf(cell: MarkdownNode | undefined): string {
  return cell?.children[0]?.text.trim() ?? ''
}

function planIn(cell: MarkdownNode | undefined): Row['plan'] {
  const url = cell && firstLink(cell)
  if (url !== undefined) return { path: decodeURIComponent(url.replace(/#.*/, '')), isLink: true }
  const path = /`([^`]+)`/.exec(sourceOf(cell))?.[1] ?? sourceOf(cell)
  return isPath(path) ? { path, isLink: false } : undefined
}

function firstLink(node: MarkdownNode): string | undefined {
  return node.type === 'link'
    ? node.url
    : node.children.map(firstLink).find((url) => url !== undefined)
}

import { isRed, type Decision } from '../dispatch/decision.ts'
import type { Handled } from '../dispatch/handle-event.ts'
import { describeDecision } from '../report/decision.ts'
import type { Block, Document, Inline } from '../report/document.ts'
import { plainLine } from '../text.ts'
import { EXIT, type Arguments, type ExitCode } from './command.ts'
import type { Context } from './context.ts'
import { printJson } from './output.ts'
import { formatTable } from './table.ts'

/** Prints the data for `--json`, and the document for a person. */
export function printReport(
  context: Context,
  args: Arguments<'json'>,
  { data, document }: { data: unknown; document: Document },
): void {
  if (args.has('json')) printJson(context, data)
  else context.stdout.write(document.map(formatBlock).join('').trimStart())
}

export function printDecision(
  context: Context,
  args: Arguments<'json'>,
  decision: Handled,
): ExitCode {
  printReport(context, args, { data: decision, document: describeDecision(decision) })
  return exitCodeOf([decision, ...(decision.wakeUp?.decisions ?? [])])
}

export function exitCodeOf(decisions: Decision[]): ExitCode {
  if (decisions.some(({ reason }) => reason === 'bad-input')) return EXIT.misused
  return decisions.some(isRed) ? EXIT.failed : EXIT.decided
}

function formatBlock(block: Block): string {
  if ('heading' in block) return `\n${formatTable([[block.heading]])}`
  if ('line' in block) return formatTable([[block.line.map(formatInline).join(' ')]], '  ')
  if ('verbatim' in block) return `  ${plainLine(block.verbatim)}\n`
  if ('mermaid' in block) return ''
  const rows = block.rows.map((row) => row.map(formatInline))
  return `\n${formatTable([block.header.map((name) => name.toUpperCase()), ...rows], '  ')}`
}

function formatInline(part: Inline): string {
  if (typeof part === 'string') return part
  return 'advice' in part ? part.advice : part.text
}

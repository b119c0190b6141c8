import * as z from 'zod'
import { keysAt, stringAt } from './json.ts'
import type { FileContent } from './machine.ts'
import { BREAK, cut, withoutKeywords } from './text.ts'

export const MAX_REPORT_BYTES = 256 * 1024

const replySchema = z.object({
  thread: z.string().describe('The id of a review thread, from the task file.'),
  body: z.string().describe('The answer, in Markdown.'),
  addressed: z
    .boolean()
    .optional()
    .describe(
      'Whether the work does what the thread asks for. If not, the next rework gets the thread again.',
    ),
})

/** It takes a plan with faults too, so that a person is told which they are. */
const taskSchema = z.object({
  title: z.string().default('').describe('Of its sub-issue: 200 characters at most.'),
  body: z.string().default('').describe('Markdown: all that the task asks for.'),
  after: z
    .array(z.number())
    .optional()
    .describe('The tasks to merge first, counted from 1. They may form no cycle.'),
})

export type PlannedTask = z.infer<typeof taskSchema>

export const runReportSchema = z
  .object({
    status: z
      .enum(['done', 'partial', 'question', 'blocked', 'plan'])
      .default('done')
      .describe(
        '`partial` is finished work on a part of the issue, which stays open. `question` and `blocked` hand the request to a person. A `plan` awaits approval. `completed`, `success` and the like count as `done`, and any other word as `blocked`.',
      ),
    title: z
      .string()
      .optional()
      .describe(
        "For the commit and a new pull request. Default: the subject of the agent's first commit, else the issue's title.",
      ),
    summary: z
      .string()
      .optional()
      .describe(
        "Markdown: what changed and why, the question, the blocker, or the approach. It pings nobody and closes no issue. It is cut at 20,000 characters in a pull request, 25,000 in a question and 5,000 in a commit. Default: the agent's final message.",
      ),
    replies: z.array(replySchema).optional().describe('One for each review thread of a rework.'),
    tasks: z
      .array(taskSchema)
      .optional()
      .describe(
        'The sub-issues of a plan: 20 at most, and 60,000 characters in all. A plan with none is carried out in one run.',
      ),
  })
  .describe(
    'What an agent may write to the `result_file` that its brief names: plain JSON in UTF-8, of 256 KiB at most. A file that cannot be read hands the request to a person.',
  )

/** What a run says of itself. All of it is untrusted: post it through `agentMarkdown`. */
export type RunReport = z.infer<typeof runReportSchema>

const DONE = /^(?:done|ok|success(?:ful)?|succeeded|completed?|finished)$/
const PARTIAL = /^partial(?:ly[ _-](?:done|completed?))?$/

/** A status that we do not know must not pass for done. */
function knownStatus(status: unknown): unknown {
  if (typeof status !== 'string') return status
  const word = status.trim().toLowerCase()
  if (DONE.test(word)) return 'done'
  if (PARTIAL.test(word)) return 'partial'
  return word === 'question' || word === 'plan' ? word : 'blocked'
}

export interface ParsedReport {
  report?: RunReport
  /** Why a file that is there cannot be read. Such a run is never done. It quotes nothing. */
  problem?: string
}

const UNREAD = {
  'too-large': `is larger than ${MAX_REPORT_BYTES / 1024} KiB`,
  unreadable: 'is not a plain file that can be read',
}

/** A run need not write the file, so a missing one is no problem. */
export function parseReport(bytes: FileContent): ParsedReport {
  if (bytes === 'missing') return {}
  if (typeof bytes === 'string') return unread(UNREAD[bytes])
  let json: unknown
  try {
    // Models write null for a field that they have no use for.
    json = JSON.parse(new TextDecoder().decode(bytes), (key, value: unknown) =>
      key === 'status' ? knownStatus(value ?? undefined) : (value ?? undefined),
    )
  } catch {
    return unread('is not plain JSON in UTF-8')
  }
  const keys = keysAt(json)
  if (keys.length > 0 && !keys.some((key) => Object.hasOwn(runReportSchema.shape, key))) {
    return unread('has no status, title or summary')
  }
  const { data, error } = runReportSchema.safeParse(json)
  if (data) return { report: data }
  // A slip in another field must not hide a question or a blocker.
  const status = stringAt(json, 'status')
  if (status === 'question' || status === 'blocked') {
    return { report: { status, summary: stringAt(json, 'summary') } }
  }
  const field = error.issues[0]?.path.join('.')
  return unread(field ? `has no valid ${field}` : 'is not a JSON object')
}

function unread(why: string): ParsedReport {
  return { problem: `The agent's result file ${why}.` }
}

/** Small enough for the journal, with room for a few words of our own. */
const MAX_TEXT = 5000
/** A question or a blocker of 20,000 characters still fits once it has been made safe. */
export const MAX_QUESTION = 25_000
const CUT_SHORT = '\n\n… (cut short)'

/**
 * An agent's text, safe to post as paragraphs of its own. It keeps its Markdown, but not its HTML.
 * It pings nobody, closes nothing, forges no marker, skips no CI, loads no image, leaves nothing
 * open for what follows, and is at most `max` long.
 */
export function agentMarkdown(text: string, max = MAX_TEXT): string {
  const clean = text
    .replaceAll(/\r\n?/g, '\n')
    .replaceAll(/\p{Cc}(?<![\n\t])\[[\d;]*m/gu, '')
    .replaceAll(/(?![\n\t])[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, '')
    .trim()
  for (let room = max; room > 0;) {
    const safe = defuse(cut(clean, room)) + (clean.length > room ? CUT_SHORT : '')
    if (safe.length <= max) return safe
    room = Math.floor((Math.min(room, clean.length) * max) / safe.length)
  }
  return ''
}

/** Text that is to be shown as it is. Pass the result through `agentMarkdown` if it is untrusted. */
export function codeBlock(code: string, language = ''): string {
  const longest = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2)
  const fence = '`'.repeat(longest + 1)
  return `${fence}${language}\n${code}\n${fence}`
}

const FENCED =
  /^( *)(?:(`{3,})([^`\n]*)|(~{3,})(.*))$([^]*?)(?:\n *(?=[`~]{3})\2\4[`~]*[ \t]*$|$(?!\n))/gm
/** GitHub draws these, and a drawing can load an image. */
const DRAWN = /^(?:mermaid|geojson|topojson|stl|math)$/i

/** Each code block is written anew at the margin, where GitHub cannot take it for anything else. */
function defuse(text: string): string {
  let safe = ''
  let end = 0
  for (const match of text.matchAll(FENCED)) {
    const [whole, indent = '', , backtickInfo, , tildeInfo, lines = ''] = match
    const language = /^[\w+-]*/.exec((backtickInfo ?? tildeInfo ?? '').trim())?.[0] ?? ''
    const code = lines.replaceAll(`\n${indent}`, '\n').slice(1)
    safe += defuseProse(text.slice(end, match.index))
    safe += codeBlock(code, DRAWN.test(language) ? '' : language)
    end = match.index + whole.length
  }
  // Markers are found in the raw text, and a squash makes a commit of it, so code is no exception.
  return withoutKeywords(safe + defuseProse(text.slice(end))).replaceAll('<!--', `<${BREAK}!--`)
}

const CODE_SPAN = /((?<!`)`[^`\n]+`(?!`))/
/** A stray backtick, an escape, a link or a table can each end a code span where we would not. */
const UNSURE_SPANS = /[`\\]|\][([:]|(?:\/\/|www\.)\S*\0|\|[\s:]*-|-[\s:]*\||^[\s>]*:?-+:?\s*$/im

function defuseProse(prose: string): string {
  return prose
    .replaceAll(/(?<!\S)<!--[^]*?-->/g, '')
    .split(/(\n[ \t]*\n)/)
    .map((paragraph) => {
      const parts = paragraph.split(CODE_SPAN)
      const outside = parts.map((part, index) => (index % 2 === 1 ? '\0' : part)).join('')
      if (UNSURE_SPANS.test(outside)) return breakMarkup(paragraph)
      return parts.map((part, index) => (index % 2 === 1 ? part : breakMarkup(part))).join('')
    })
    .join('')
}

/** In turn: a mention, HTML, an image, an entity and a fence. */
const LIVE = /(?<![a-z\d])@(?!\s)|<(?!\s|https?:\/\/)|!(?=\[)|&(?=#|\w+;)|`(?=``)|~(?=~~)/gi
/** A closing keyword with markup between it and its issue. */
const CLOSES =
  /(?<![a-z])(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)(?=[\W_]{1,20}(?:(?:[\w./-]{1,140})?#|gh-|https?:\/\/\S{1,300}\/(?:issues|pull)\/)\d)/gi

/** The added character cannot be seen, in code or outside it. */
function breakMarkup(text: string): string {
  return withoutKeywords(text)
    .replaceAll(LIVE, `$&${BREAK}`)
    .replaceAll(CLOSES, (word) => word.slice(0, 1) + BREAK + word.slice(1))
}

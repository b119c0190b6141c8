import { outputReader } from './agent-output.ts'
import { FAILURES, type Failure } from './agents/failures.ts'
import { claude } from './agents/claude.ts'
import { agentCliOf } from './agents/known.ts'
import { resetTimeIn } from './agents/reset-time.ts'
import type { Cost } from './cost.ts'
import { succeeded, type Exit, type Folder, type Machine, type Program } from './machine.ts'
import { MAX_REPORT_BYTES, parseReport, type ParsedReport, type RunReport } from './run-report.ts'
import { cut, cutToEnd, plainLine, quote } from './text.ts'
import type { Clock } from './time.ts'
import { verdict, type Verdict } from './verdict.ts'

export const REPORT_FILE = 'result.json'
const ERROR_LINES = 5
export const MAX_ERROR = 400
/** A shell's codes for a program that it cannot run, or cannot find. */
const NOT_RUNNABLE = [126, 127]

export const REPORT_INSTRUCTION =
  'When you end, write JSON to result_file: {"status": "done", "title": "a commit title", "summary": "Markdown: what changed and why, and what a reviewer must know"}. If you need an answer first, give the status "question" and ask it in the summary. If you cannot go on, give "blocked" and say why.'

/** For a run on an issue or a ticket. */
export const PARTIAL_INSTRUCTION =
  'If your change is ready for review but does only a part of the issue, give the status "partial", and say in the summary what is left. The issue then stays open.'

export function reportPath(folder: Folder): string {
  return `${folder.path}/${REPORT_FILE}`
}

/** How one run of an agent ended, and what it said. No text of it holds a secret. */
export interface AgentEnd extends ParsedReport {
  exit: Exit
  /** Set if the run failed. */
  failure?: Failure
  /** Its final message. */
  message?: string
  /** Why it failed, in its own words and on one line. */
  error?: string
  /** When its usage limit lifts, if it says so. */
  resetsAt?: number
  /** The text of a result file that cannot be read, in which a person may still find a question. */
  unreadText?: string
  cost?: Cost
}

/** Runs an agent whose brief names the result file in `folder`. */
export async function runAgent(
  { machine, clock }: { machine: Machine; clock: Clock },
  program: Omit<Program, 'onLine'>,
  folder: Folder,
): Promise<AgentEnd> {
  const reader = outputReader()
  let lastLines: string[] = []
  const exit = await machine.run({
    ...program,
    onLine(line, stream) {
      machine.log(line)
      if (stream === 'stdout') reader.add(line)
      const isWords = line.trim() !== '' && !line.startsWith('{"type":')
      if (isWords) lastLines = [...lastLines, line].slice(-ERROR_LINES)
    },
  })
  const output = reader.read()
  const file = await folder.read(REPORT_FILE, MAX_REPORT_BYTES)
  const { report, problem } = parseReport(file)
  const failure = failureOf(exit, output)
  const said = exit.kind === 'not-started' ? exit.cause : (output.error ?? lastLines.join('\n'))
  // What it printed last says nothing of why the time ran out.
  const error = failure && failure !== 'timed-out' ? plainLine(machine.redact(said)) : ''
  return {
    exit,
    failure,
    report: report && redactReport(report, machine),
    problem,
    unreadText: problem && typeof file !== 'string' ? machine.redact(legible(file)) : undefined,
    message: output.message && machine.redact(output.message),
    error: cutToEnd(error, MAX_ERROR) || undefined,
    resetsAt: failure === 'usage-limit' ? resetTimeIn(error, clock.now()) : undefined,
    cost: output.cost,
  }
}

function failureOf(
  exit: Exit,
  { error, failure, cost }: { error?: string; failure?: Failure; cost?: Cost },
): Failure | undefined {
  if (exit.kind === 'timed-out') return 'timed-out'
  if (exit.kind === 'not-started') return 'not-installed'
  if (succeeded(exit) && error === undefined) return undefined
  const isMissing = exit.kind === 'exited' && NOT_RUNNABLE.includes(exit.code) && !cost
  return failure ?? (isMissing ? 'not-installed' : 'agent-failed')
}

/** A comment drops these characters, so they go first, or a secret could hide between them. */
function legible(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes).replaceAll(/(?![\n\t])[\p{Cc}\uFFFD]/gu, '')
}

/** The verdict on a failed run of the agent that `argv` starts. `error` is untrusted. */
export function failureVerdict(
  failure: Failure,
  { argv, error }: { argv: string[]; error: string | undefined },
): Verdict {
  const why = FAILURES[failure]
  const cli = failure === 'bad-key' ? agentCliOf(argv) : undefined
  // The job that reports this does not hold the key, so it cannot tell which way was chosen.
  const other = cli === claude ? ', or in the one that `init --auth` chose' : ''
  return {
    ...why,
    message: why.message + (error ? ` It said: ${quote(cut(plainLine(error), MAX_ERROR))}` : ''),
    next: cli ? why.next.replace('its secret', `the secret \`${cli.secret}\`${other}`) : why.next,
  }
}

function redactReport({ status, title, summary, replies, tasks }: RunReport, { redact }: Machine) {
  return {
    status,
    title: title && redact(title),
    summary: summary && redact(summary),
    replies: replies?.map((one) => ({
      ...one,
      thread: redact(one.thread),
      body: redact(one.body),
    })),
    tasks: tasks?.map((one) => ({ ...one, title: redact(one.title), body: redact(one.body) })),
  }
}

/** The router is quiet about a run that is done, but here a person has to ask for the rest. */
export const PARTIAL = { ...verdict('partial', 'The run has done a part of the work.'), notice: {} }

/** The verdicts for an agent that hands its request to a person. */
export const HANDED_BACK = {
  question: verdict('question', 'The agent has a question.'),
  blocked: verdict('blocked', 'The agent cannot go on.'),
  plan: verdict(
    'blocked',
    'The agent answered with a plan, which this run cannot take.',
    'Say how to go on in a comment, and apply the label again.',
  ),
  unread: verdict(
    'blocked',
    'It is not known whether the agent finished.',
    'See what it wrote and did. To let it go on, answer in a comment and apply the label again.',
  ),
}

/** Adds paragraphs of safe Markdown to the comment on a result. */
export function withText<Result extends Verdict>(
  result: Result,
  paragraphs: (string | false | undefined)[],
): Result {
  const text = [result.notice?.text, ...paragraphs].filter(Boolean).join('\n\n')
  return text === '' ? result : { ...result, notice: { ...result.notice, text } }
}

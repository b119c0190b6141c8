import * as core from '@actions/core'
import type { Problem } from '../config/problems.ts'
import { BUILTIN } from '../core/runner.ts'
import { errorMessage, plainLine } from '../core/text.ts'
import { isRed, type Decision, type Verdict } from '../core/verdict.ts'
import { headline } from '../engine/describe.ts'
import { toMarkdown, toSummary, type Document } from '../report/document.ts'
import { withoutTicketText } from '../sweep/exposure.ts'

export interface ModeResult {
  /** The decision that the Action's outputs describe. */
  main: Decision
  /** The other decisions, which go to the log. */
  others: Decision[]
  summary: Document
  /** The file that `report` has left. */
  page?: string
  /** How long the `work` job may take, after `start`. */
  minutes?: number
}

export function bareDecision(why: Verdict): Decision {
  return { ...why, loop: null, checks: [] }
}

/** The decisions that are in the log already. */
const logged = new Set<Decision>()

/** Whether the job's log must not show what tickets say. */
let hidesTickets = false

export function hideTicketsInLog(): void {
  hidesTickets = true
}

/** Logs a decision as it is made, and gives later steps their run whatever becomes of the pass. */
export function publishEarly(decision: Decision): void {
  if (isHandedOn(decision)) setOutputs(decision)
  log(decision)
}

export async function publish(result: ModeResult): Promise<void> {
  const { main: last, others, summary, page, minutes } = result
  const main = [...logged].find(isHandedOn) ?? last
  setOutputs(main)
  core.setOutput('page', page ?? '')
  core.setOutput('minutes', minutes ?? '')
  for (const decision of [...others, last]) log(decision)
  // Failing the job would skip the later steps, which have a run to carry out.
  const hasRun = main.claim && main.outcome === 'fired'
  if ([...logged].some(isRed) && !hasRun) process.exitCode = core.ExitCode.Failure
  try {
    await core.summary.addRaw(toSummary(summary)).write()
  } catch (error) {
    core.warning(plainLine(`The summary was not written: ${errorMessage(error)}`))
  }
}

function log(decision: Decision): void {
  if (logged.has(decision)) return
  logged.add(decision)
  const write = isRed(decision) ? core.error : core.info
  const { message } = hidesTickets ? withoutTicketText(decision) : decision
  write(plainLine(`${headline(decision)}. ${message} ${decision.next}`))
}

function setOutputs(decision: Decision): void {
  for (const [name, value] of Object.entries(outputsOf(decision))) core.setOutput(name, value ?? '')
}

/** Whether later steps, or later jobs, are to carry out this run. */
export function isHandedOn({ outcome, runner }: Decision): boolean {
  return outcome === 'fired' && (runner === 'step' || runner === BUILTIN)
}

function outputsOf(decision: Decision): Record<string, string | number | undefined> {
  const { outcome, reason, loop, repo, number, target, brief, claim, runUrl } = decision
  const namesLoop = claim !== undefined || reason === 'matched'
  return {
    outcome,
    reason,
    loop: (namesLoop && loop) || 'none',
    repo,
    number,
    ticket: decision.ticket,
    target,
    brief,
    claim,
    work: String(isHandedOn(decision) && decision.runner === BUILTIN),
    'run-url': runUrl && plainLine(runUrl),
  }
}

export function annotate(level: 'error' | 'warning', problem: Problem): void {
  const { file, line, column, message, fix } = problem
  const place = { file: plainLine(file), startLine: line, startColumn: column }
  const report = level === 'error' ? core.error : core.warning
  report(plainLine(`${message} ${fix}`), place)
}

/** As Markdown, so that it can be copied from the log. */
export function logDocument(document: Document): void {
  for (const line of toMarkdown(document).split('\n')) core.info(plainLine(line))
}

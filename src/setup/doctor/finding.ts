import { isDenied } from '../../core/errors.ts'
import { errorMessage } from '../../core/text.ts'

export type Status = 'ok' | 'problem' | 'warning' | 'not-checked'

/** One result of a check. Every status but `ok` comes with a fix. */
export type Result =
  | { status: 'ok'; evidence: string; fix?: undefined }
  | { status: Exclude<Status, 'ok'>; evidence: string; fix: string }

/** `also` has the evidence of the other faults that the same fix mends. */
export type Finding = Result & { check: string; also?: string[] }

export interface DoctorReport {
  repo: string
  findings: Finding[]
}

export const RUN_INIT = 'Run `loop-router init`, and push what it writes.'

/** A fix that ends in commands or links, which a terminal shows each on a line of its own. */
export function steps(text: string, ...lines: string[]): string {
  return [`${text}:`, ...lines.map((one) => (/^https?:/.test(one) ? one : `\`${one}\``))].join(' ')
}

export function pageOf({ cloneUrl }: { cloneUrl: string }): string {
  return cloneUrl.replace(/\.git$/, '')
}

export function ok(evidence: string): Result {
  return { status: 'ok', evidence }
}

export function problem(evidence: string, fix: string): Result {
  return { status: 'problem', evidence, fix }
}

export function warning(evidence: string, fix: string): Result {
  return { status: 'warning', evidence, fix }
}

export function notChecked(evidence: string, fix: string): Result {
  return { status: 'not-checked', evidence, fix }
}

/** A failed read is reported as not checked, never as ok or as a problem. */
export function unread(what: string, error: unknown): Result {
  return notChecked(
    `${what} could not be read: ${errorMessage(error)}`,
    isDenied(error) ? `Run this with a token that has ${error.needs}.` : 'Run this again later.',
  )
}

/** What `check` finds, or else that it could not read `what`. */
export function orUnread(what: string, check: Promise<Result | Result[]>): Promise<Result[]> {
  return check.then(
    (results) => [results].flat(),
    (error: unknown) => [unread(what, error)],
  )
}

export function orOk(problems: Result[], evidence: string): Result[] {
  return problems.length > 0 ? problems : [ok(evidence)]
}

export function hasProblem({ findings }: DoctorReport): boolean {
  return findings.some(({ status }) => status === 'problem')
}

/** Formats as "a, b and c", without duplicates. */
export function listOf(names: Iterable<string>): string {
  return new Intl.ListFormat('en-GB').format(new Set(names))
}

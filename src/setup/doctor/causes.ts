import { orUnread, RUN_INIT, type Finding, type Result } from './finding.ts'
import type { Installation } from './installation.ts'

// One cause is one finding.

type Test = (installation: Installation) => Result[] | Promise<Result[]>

/** The name of its findings, the test, and the earlier tests that it rests on. */
export type Check = [name: string, test: Test, restsOn?: Test[] | 'all']

/** A check is left out if one that it rests on has found a problem, or was left out itself. */
export async function runChecks(checks: Check[], installation: Installation): Promise<Finding[]> {
  const findings: Finding[] = []
  const failed = new Set<Test>()
  for (const [check, test, restsOn = []] of checks) {
    const isMoot = restsOn === 'all' ? failed.size > 0 : restsOn.some((one) => failed.has(one))
    const results = isMoot
      ? []
      : await orUnread('What this check needs', Promise.resolve(installation).then(test))
    if (isMoot || results.some(({ status }) => status === 'problem')) failed.add(test)
    findings.push(...results.map((result) => ({ check, ...result })))
  }
  return findings
}

/** Faults that one fix mends become one finding: the first of the worst of them. */
export function foldByFix(findings: Finding[]): Finding[] {
  const causeOf = ({ status, check, fix, evidence }: Finding) => {
    // Each of these is about a setting of its own, and only their advice reads the same.
    if (check === 'config' || check === 'sweep') return evidence
    if (status === 'ok' || status === 'not-checked') return `${check} ${fix ?? evidence}`
    return fix.startsWith('Run `loop-router init`') ? RUN_INIT : fix
  }
  return [...new Set(findings.map(causeOf))].flatMap((cause) => {
    const same = findings.filter((one) => causeOf(one) === cause)
    const lead = same.find(({ status }) => status === 'problem') ?? same[0]
    const also = new Set(
      same.map(({ evidence }) => evidence).filter((one) => one !== lead?.evidence),
    )
    return lead ? { ...lead, ...(also.size > 0 && { also: [...also] }) } : []
  })
}

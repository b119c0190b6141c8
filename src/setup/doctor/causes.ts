import { renewals } from './drift.ts'
import { orUnread, problem, RUN_INIT, type Finding, type Result } from './finding.ts'
import { readCalls, type Installation } from './installation.ts'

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
      : await orUnread(`What the check "${check}" needs`, Promise.resolve(installation).then(test))
    if (isMoot || results.some(({ status }) => status === 'problem')) failed.add(test)
    findings.push(...results.map((result) => ({ check, ...result })))
  }
  return findings
}

/** A problem that `checks` do not find in the workflows of a new `init` needs no edit by hand. */
export async function blameOutdated(found: Finding[], checks: Check[], old: Installation) {
  const isMisfit = ({ check, status }: Finding) =>
    status === 'problem' && check !== 'workflows' && checks.some(([name]) => name === check)
  const renewed = found.some(isMisfit) ? renewals(old) : []
  if (typeof renewed === 'string' || renewed.length === 0) return found
  const unpushed = renewed.map(({ path }) => path)
  const files = [...old.files.filter(({ path }) => !unpushed.includes(path)), ...renewed]
  const left = await runChecks(checks, {
    ...old,
    ...readCalls(files, old.context.config),
    unpushed,
  })
  const isMended = (one: Finding) => isMisfit(one) && !left.some(({ fix }) => fix === one.fix)
  return found.map((one) =>
    isMended(one) ? { check: one.check, ...problem(one.evidence, RUN_INIT) } : one,
  )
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

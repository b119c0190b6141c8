import { documentOf, line, type Document } from '../report/document.ts'
import { listOf, type DoctorReport, type Finding } from './doctor/finding.ts'

type Fault = Exclude<Finding, { status: 'ok' }> & { repos: string[] }

/** Problems come last, so that they stay visible in a terminal. */
const KINDS = [
  { status: 'not-checked', word: 'Not checked', tone: undefined },
  { status: 'warning', word: 'Warning', tone: 'waiting' },
  { status: 'problem', word: 'Problem', tone: 'failed' },
] as const

/** Each fault once, however many repos have it, and then one line that sums up. */
export function describeDoctor(reports: DoctorReport[], { isVerbose = false } = {}): Document {
  const faults = faultsOf(reports)
  // Most broken setups lack a secret, so it is always said when those could not be read.
  const shown = faults.filter(
    ({ status, check }) => isVerbose || status !== 'not-checked' || check === 'secrets',
  )
  return documentOf(
    isVerbose && reports.flatMap(describePassed),
    ...KINDS.flatMap(({ status, word, tone }) =>
      shown
        .filter((fault) => fault.status === status)
        .map(({ evidence, fix, also = [], repos }) =>
          documentOf(
            {
              heading: `${word}: ${evidence}`,
              tone,
            },
            isVerbose && also.map((text) => line(`Also: ${text}`)),
            reports.length > 1 && line(`In: ${repos.join(', ')}`),
            describeFix(fix),
            !isVerbose &&
              also.length > 0 &&
              status !== 'not-checked' &&
              line(`That also mends ${also.length} more, which --verbose lists.`),
          ),
        ),
    ),
    sumUp(reports, faults),
  )
}

function describePassed({ repo, findings }: DoctorReport): Document {
  const passed = findings.filter(({ status }) => status === 'ok')
  const rows = passed.map(({ check, evidence }) => [check, evidence])
  return rows.length > 0 ? [{ heading: repo }, { header: ['Ok', 'Evidence'], rows }] : []
}

/** The commands and links that end a fix are not wrapped, so that they can be pasted. */
function describeFix(fix: string): Document {
  const [, text = fix, rest = ''] = /^(.*?:)((?: `[^`]+`| https?:\S+)+)$/.exec(fix) ?? []
  const lines = rest.match(/`[^`]+`|\S+/g) ?? []
  return [
    line({ advice: text }),
    ...lines.map((one) => ({ verbatim: `  ${one.replaceAll('`', '')}` })),
  ]
}

function faultsOf(reports: DoctorReport[]): Fault[] {
  const faults = new Map<string, Fault>()
  for (const { repo, findings } of reports) {
    const name = new RegExp(`(?<![\\w-])${repo.replaceAll(/\W/g, '\\$&')}(?![\\w-])`, 'g')
    for (const finding of findings) {
      if (finding.status === 'ok') continue
      const [evidence, fix] = [finding.evidence, finding.fix].map((text) =>
        text.replace(name, 'REPO'),
      )
      // Each overlay has the same mistake on a line of its own.
      const cause = `${evidence} ${fix}`.replace(/^(\S+?):\d+:\d+:/, '$1')
      const known = faults.get(cause)
      if (!known) faults.set(cause, { ...finding, repos: [repo] })
      else if (known.repos.includes(repo)) known.also = [...(known.also ?? []), finding.evidence]
      else Object.assign(known, { evidence, fix, repos: [...known.repos, repo] })
    }
  }
  return [...faults.values()]
}

function sumUp(reports: DoctorReport[], faults: Fault[]): Document {
  const having = (wanted: Fault['status']) => faults.filter(({ status }) => status === wanted)
  const counts = (['problem', 'warning'] as const).flatMap((status) => {
    const { length } = having(status)
    return length > 0 ? `${length} ${status}${length === 1 ? '' : 's'}` : []
  })
  const who = reports.length === 1 ? reports[0]?.repo : `${reports.length} repos`
  if (counts.length > 0) {
    const sick = new Set([...having('problem'), ...having('warning')].flatMap(({ repos }) => repos))
    const where = reports.length > 1 ? `, in ${sick.size} of them` : ''
    return [{ heading: `${who}: ${listOf(counts)}${where}.` }]
  }
  const { length } = having('not-checked')
  const text =
    length > 0 ? `no problem found, and ${length} not checked (see --verbose)` : 'all is well'
  return [{ heading: `${who}: ${text}.`, tone: 'done' }]
}

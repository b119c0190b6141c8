import { OUTCOME_MEANINGS, REASON_MEANINGS } from '../../src/core/reason-meanings.ts'
import { REASONS } from '../../src/core/reasons.ts'
import { anchor, code, heading, page, prose, table } from './markdown.ts'

function rowsOf(outcome: string): string[][] {
  return Object.entries(REASON_MEANINGS)
    .toSorted(([one], [other]) => (one < other ? -1 : 1))
    .flatMap(([name, meaning]) => {
      const reason = REASONS.get(name)
      if (reason?.outcome !== outcome) return []
      return [[anchor(name) + code(name), prose(meaning), prose(reason.next)]]
    })
}

export function reasonsPage(): string {
  return page('Outcomes and reason codes', [
    'Every decision has an outcome and a reason code, which are stable. Its message and its next step are in words, which may change. `failed` and `unknown` turn a job red, and make the CLI [exit with 1](commands.md#exit-codes).',
    ...Object.entries(OUTCOME_MEANINGS).flatMap(([outcome, meaning]) => [
      heading(2, `outcome-${outcome}`, `${code(outcome)}: ${meaning}`),
      table(['Reason', 'Meaning', 'The usual next step'], rowsOf(outcome)),
    ]),
  ])
}

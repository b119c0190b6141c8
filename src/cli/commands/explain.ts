import { InputError } from '../../input.ts'
import { explainSubject, explainTicket } from '../../inspect/explain.ts'
import { describeExplanation } from '../../report/inspect.ts'
import { referencesIn } from '../../sweep/text/references.ts'
import { quote } from '../../text.ts'
import { defineCommand, EXIT } from '../command.ts'
import { JSON_FLAG } from '../output.ts'
import { printReport } from '../print-report.ts'
import { openPipeline, REPO_FLAGS, TARGET_FLAG } from '../remote.ts'

const READ_FAILURES = [
  'permission-denied',
  'github-error',
  'journal-error',
  'rate-limited',
  'unverified',
]

export const command = defineCommand({
  summary:
    'Say what would happen now to an issue, pull request or ticket, what did happen, and what to do next. Writes nothing.',
  operands: ['<url | owner/repo#n | Linear id>'],
  flags: { ...REPO_FLAGS, ...TARGET_FLAG, ...JSON_FLAG },
  example: 'acme/shop#42',

  async run(args, context) {
    const given = args.operands[0]?.trim() ?? ''
    const [reference] = referencesIn(
      /^\d+$/.test(given) ? `#${given}` : given.replace(/^[a-z\d]+-\d+$/, (id) => id.toUpperCase()),
    )
    if (reference?.start !== 0) {
      throw new InputError(
        `${quote(given)} names no subject. Give its URL, owner/repo#12, 12, or a Linear id such as ENG-4.`,
      )
    }
    const [repo, number] = reference.name.split('#')
    const explanation =
      number === undefined
        ? await explainTicket(await openPipeline(args, context), reference.name)
        : await explainSubject(await openPipeline(args, context, repo || undefined), Number(number))
    printReport(context, args, { data: explanation, document: describeExplanation(explanation) })
    // A run that failed is an answer. A read that failed is not.
    return explanation.decisions.some(({ reason }) => READ_FAILURES.includes(reason))
      ? EXIT.failed
      : EXIT.decided
  },
})

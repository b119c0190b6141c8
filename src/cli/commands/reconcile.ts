import { reconcile } from '../../dispatch/reconcile/reconcile.ts'
import { describeReconciliation } from '../../report/decision.ts'
import { defineCommand } from '../command.ts'
import { JSON_FLAG } from '../output.ts'
import { exitCodeOf, printReport } from '../print-report.ts'
import { FIRE_FLAGS, openPipeline } from '../remote.ts'

export const command = defineCommand({
  summary: 'Start what events missed, retry what failed, and hand stalled runs to a person.',
  flags: { ...FIRE_FLAGS, ...JSON_FLAG },
  example: '--repo acme/shop --dry-run',

  async run(args, context) {
    const report = await reconcile(await openPipeline(args, context))
    printReport(context, args, { data: report, document: describeReconciliation(report) })
    return exitCodeOf(report.decisions)
  },
})

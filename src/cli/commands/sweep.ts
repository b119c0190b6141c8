import { sweepAndDeliver } from '../../app/digest.ts'
import { describeSweep } from '../../sweep/describe.ts'
import { withoutOldFailures } from '../../sweep/report.ts'
import { isScoped } from '../../sweep/scope.ts'
import { defineCommand, EXIT } from '../command.ts'
import { exitCodeOf, printReport } from '../print-report.ts'
import { FIRE_FLAGS, openContext } from '../remote.ts'

export const command = defineCommand({
  summary: 'Start the backlog tickets that are ready. Linear takes LINEAR_API_KEY.',
  flags: {
    project: {
      value: 'name',
      help: 'Only this project, or milestone on GitHub. It may be repeated.',
    },
    team: {
      value: 'name',
      help: 'Only this team, or label team:<name> on GitHub. It may be repeated.',
    },
    yes: { help: 'Do not ask before a fleet runs across the whole board.' },
    ...FIRE_FLAGS,
  },
  example: '--team ENG --dry-run',

  async run(args, terminal) {
    const context = await openContext(args, terminal)
    const names = (flag: 'project' | 'team') =>
      args.values(flag).length > 1 ? args.values(flag) : args.values(flag)[0]
    const scope = { project: names('project'), team: names('team') }
    const isBoardWide = context.config.overlay.sweep?.strategy === 'fleet' && !isScoped(scope)
    if (isBoardWide && !args.has('yes') && !context.dryRun) {
      const answer = await terminal.ask('Start every lane across the whole board? [y/N] ')
      if (answer !== undefined && !/^y(es)?$/i.test(answer)) {
        terminal.stderr.write('Nothing was started. --dry-run shows what would be.\n')
        return EXIT.decided
      }
    }
    const report = await sweepAndDeliver(context, scope)
    printReport(terminal, args, { data: report, document: describeSweep(report) })
    return exitCodeOf(withoutOldFailures(report))
  },
})

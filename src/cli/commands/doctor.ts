import { describeDoctor } from '../../setup/describe-doctor.ts'
import { doctor, unreachableRepoReport } from '../../setup/doctor/doctor.ts'
import { hasProblem } from '../../setup/doctor/finding.ts'
import { defineCommand } from '../command.ts'
import { namedRepos, REPOS_OPERAND, visitRepos } from '../many-repos.ts'
import { printReport } from '../print-report.ts'
import { connectTo, REPO_FLAGS } from '../remote.ts'

export const command = defineCommand({
  summary: 'Check how each repo is set up, and say how to fix what is wrong. It starts no loop.',
  operands: REPOS_OPERAND,
  flags: {
    probe: { help: 'Also show that a journal ref can be created only once, then remove it.' },
    verbose: { help: 'Also show what is in order, and what could not be checked.' },
    ...REPO_FLAGS,
  },
  example: "'acme/*' --probe",

  async run(args, terminal) {
    const names = namedRepos(args, terminal)
    const repos = await visitRepos(terminal, names, {
      async visit(repo, session) {
        // The configuration's warnings are findings here, so they are not logged as well.
        const quiet = { ...session, terminal: { ...terminal, stderr: { write() {} } } }
        return doctor(await connectTo(quiet, args, repo), { probe: args.has('probe') })
      },
      onError: unreachableRepoReport,
    })
    const document = describeDoctor(repos, { isVerbose: args.has('verbose') })
    const hasFailed = repos.some(hasProblem)
    return printReport(terminal, args, { data: { repos }, document, hasFailed })
  },
})

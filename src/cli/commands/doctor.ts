import { sameRepo } from '../../core/names.ts'
import { githubApi } from '../../github/api.ts'
import { line } from '../../report/document.ts'
import { describeDoctor } from '../../setup/describe-doctor.ts'
import { doctor, unreachableRepoReport } from '../../setup/doctor/doctor.ts'
import { hasProblem, type DoctorReport } from '../../setup/doctor/finding.ts'
import { choicesIn } from '../../setup/init/files.ts'
import type { Supplier } from '../../setup/init/roll-out.ts'
import { defineCommand } from '../command.ts'
import { namedRepos, REPOS_OPERAND, visitRepos } from '../many-repos.ts'
import { printReport } from '../print-report.ts'
import { connectTo, openSession, REPO_FLAGS } from '../remote.ts'
import { findSuppliers } from '../suppliers.ts'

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
    const shared = openSession(terminal)
    const suppliers = await findSuppliers(shared, names)
    const reports = await visitRepos<DoctorReport | Supplier>(terminal, names, {
      async visit(repo, session) {
        // `init --pr` leaves these out of a pattern, so it is no fault that they have no router.
        const supplier = session.isByPattern && suppliers.find((one) => sameRepo(one.repo, repo))
        if (supplier && !choicesIn(await githubApi(session.client).readWorkflowFiles(repo))) {
          return supplier
        }
        // The configuration's warnings are findings here, so they are not logged as well.
        const quiet = { ...session, terminal: { ...terminal, stderr: { write() {} } } }
        return doctor(await connectTo(quiet, args, repo), { probe: args.has('probe') })
      },
      onError: unreachableRepoReport,
      session: shared,
    })
    const repos = reports.filter((one) => 'findings' in one)
    const skipped = reports.filter((one) => 'holds' in one)
    const document = [
      ...skipped.map(({ repo, holds }) =>
        line(`Skipped ${repo}, which holds ${holds}. Name it to check it.`),
      ),
      ...describeDoctor(repos, { isVerbose: args.has('verbose') }),
    ]
    const hasFailed = repos.some(hasProblem)
    return printReport(terminal, args, {
      data: { repos, ...(skipped.length > 0 && { skipped }) },
      document,
      hasFailed,
    })
  },
})

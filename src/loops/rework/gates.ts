import { pass, stop, verdict, type Check } from '../../dispatch/decision.ts'
import type { Wake } from '../../dispatch/request.ts'
import type { Pull } from '../../github/pulls.ts'
import { sameRepo } from '../../route/repo-name.ts'
import { quote } from '../../text.ts'
import { isLongLived, type BranchModel } from '../branches.ts'

const GATE = 'branch'

/** The agent's commit goes to the pull request's branch unreviewed, so it must be that alone. */
export function branchGate({ repo, rule }: Wake, { head }: Pull, model: BranchModel): Check {
  const notice = { labels: { remove: [rule.label] } }
  if (!sameRepo(head.repo ?? '', repo)) {
    return stop(GATE, { ...verdict('fork-branch', 'Its branch is in a fork.'), notice })
  }
  if (isLongLived(model, head.ref)) {
    const message = `${quote(head.ref)} is a long-lived branch, which others build on.`
    return stop(GATE, { ...verdict('shared-branch', message), notice })
  }
  return pass(GATE, `${quote(head.ref)} is the pull request's own.`)
}

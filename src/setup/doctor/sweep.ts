import { sweptTracker } from '../../config/sweep-policy.ts'
import { InputError } from '../../core/errors.ts'
import { errorMessage } from '../../core/text.ts'
import { failure } from '../../core/verdict.ts'
import { openBacklog } from '../../sweep/backlog.ts'
import { notChecked, orOk, problem, type Result } from './finding.ts'
import type { Installation } from './installation.ts'

const FIX_SWEEP = 'Correct `sweep` in the overlay, or the tracker.'

export async function checkSweep({ context }: Installation): Promise<Result[]> {
  const tracker = sweptTracker(context)
  if (!tracker) return []
  const { title, secret } = tracker
  if (!tracker.service) {
    const evidence = `${title}'s people, states and labels were not read: there is no key here.`
    return [notChecked(evidence, `Set ${secret}, and run this again.`)]
  }
  try {
    const problems = await openBacklog(context).tracker.findProblems()
    return orOk(
      problems.map((evidence) => problem(evidence, FIX_SWEEP)),
      tracker.isIssues
        ? "The sweep's people can be assigned."
        : `${title} has the people, states and labels that the sweep names.`,
    )
  } catch (error) {
    if (error instanceof InputError) return [problem(error.message, FIX_SWEEP)]
    if (!secret || failure(error).reason !== 'permission-denied') throw error
    return [notChecked(errorMessage(error), `Set ${secret} to a key that is valid.`)]
  }
}

import { awaitsCi, heardBy, isTicket, type JobBinding } from '../../../app/bindings.ts'
import { LOOPS } from '../../../config/loops.ts'
import { labelRules } from '../../../config/table.ts'
import type { SubjectKind } from '../../../core/rules.ts'
import { isCancelledByPass } from '../../needs.ts'
import type { Project } from './project.ts'

/** What starts a reconcile pass ahead of its hour. */
export interface Wakers {
  /** The workflows whose end a loop waits for. Undefined if no loop waits for CI. */
  ci?: string[]
  /** A release waits for CI on any branch, and for its publish workflow. */
  hasRelease: boolean
  /** A request may wait for any issue or pull request to be closed. */
  awaitsCloses: boolean
  /** The label of an issue that awaits a reply. Undefined if no reply continues a request. */
  listening?: string
  /** Set if reviews of the loops' own pull requests continue requests: all of people and these bots, or only verdicts. */
  reviews?: { isVerdictOnly: boolean; bots: string[] }
  /** The labels that ask for a merge, which also waits on reviews and drafts. */
  merging: string[]
  /** The labels of runs that a pass must cancel when a person withdraws them. */
  stopping: Record<SubjectKind, string[]>
}

export function wakersOf({ config, ciNames, bindings: all }: Project): Wakers {
  const rules = all.filter((binding) => !isTicket(binding))
  function triggerLabels(bindings: JobBinding[], kind: SubjectKind): string[] {
    const own = bindings.filter(({ subject }) => subject === kind)
    return own.flatMap(({ loop }) => labelRules(config.table, loop)).map(({ label }) => label)
  }
  // A built-in agent's job sees for itself that its request was withdrawn.
  function stopping(kind: SubjectKind): string[] {
    const stepped = rules.filter(
      (binding) => binding.subject === kind && isCancelledByPass(binding),
    )
    return stepped.length > 0 ? [...triggerLabels(stepped, kind), config.labels.in_progress] : []
  }
  const awaiting = all.filter(awaitsCi)
  // A release that is withdrawn has a pull request to close.
  const releases = awaiting.filter(({ loop }) => loop === LOOPS.release)
  const heard = heardBy(all)
  const bots = [...new Set(all.flatMap(({ settings }) => settings.review_bots ?? []))]
  const hearsReviews = heard.has('review') || heard.has('approval')
  return {
    ci: awaiting.length > 0 ? ciNames : undefined,
    hasRelease: releases.length > 0,
    awaitsCloses: rules.some(({ loop }) => loop === LOOPS.issue) || awaiting.some(isTicket),
    listening: heard.has('reply') ? config.labels.blocked : undefined,
    reviews: hearsReviews ? { isVerdictOnly: !heard.has('review'), bots } : undefined,
    merging: triggerLabels(awaiting, 'pull'),
    stopping: {
      issue: [...stopping('issue'), ...triggerLabels(releases, 'issue')],
      pull: stopping('pull'),
    },
  }
}

import { cut, quote } from '../../../core/text.ts'
import { HOUR_MS } from '../../../core/time.ts'
import {
  pass,
  stop,
  verdict,
  type Check,
  type Notice,
  type Verdict,
} from '../../../core/verdict.ts'
import { asksForAct } from '../../../engine/wording.ts'
import type { Entry } from '../../../journal/records.ts'
import type { Ci } from './read.ts'

const NO_CI_TRIGGER = verdict(
  'ci-not-started',
  'CI will not start by itself on what GITHUB_TOKEN pushes or opens.',
)

export const NO_CI_TRIGGER_ADVICE = `${NO_CI_TRIGGER.message} ${NO_CI_TRIGGER.next}`

/** How long CI is given to report at all, before a person is told. */
export const CI_STARTS_WITHIN_MS = 2 * HOUR_MS

/** GitHub ends a job on its own runners after this long. */
export const CI_STUCK_AFTER_MS = 6 * HOUR_MS

interface Waiting {
  /** How to tell people of CI that needs them. CI that is merely running needs nobody. */
  notice: Notice
  /** Since when the commit has been waited for. */
  since: number
  now: number
  /** The request's record. */
  known: Entry | undefined
  /** `GITHUB_TOKEN` made the commit, so no CI is coming. */
  startsNoCi?: boolean
}

export function ciGate(ci: Ci, { notice, since, now, known, startsNoCi }: Waiting): Check {
  const why = startsNoCi && ci.state === 'none' ? NO_CI_TRIGGER : whyNotGreen(ci)
  if (!why) return pass('ci', evidenceOf(ci))
  if (why.reason === 'ci-running') {
    const message = `CI has given no result in ${CI_STUCK_AFTER_MS / HOUR_MS} hours. ${why.message}`
    return stop('ci', isStuck(known, now) ? { ...verdict('ci-stuck', message), notice } : why)
  }
  const mayStartYet = ci.state === 'none' && !startsNoCi && now <= since + CI_STARTS_WITHIN_MS
  return stop('ci', mayStartYet ? why : { ...why, notice })
}

function isStuck(known: Entry | undefined, now: number): boolean {
  if (known?.reason !== 'ci-running') return known?.reason === 'ci-stuck'
  return now >= Date.parse(known.at) + CI_STUCK_AFTER_MS
}

function evidenceOf({ names, isExcused }: Ci): string {
  if (isExcused) return "The workflows' own filters and conditions ask for no test of this change."
  return names.length > 0 ? `Green: ${listChecks(names)}.` : 'This repo declares that it has no CI.'
}

export function whyNotGreen(ci: Ci): Verdict | undefined {
  const { state, names, signOff } = ci
  const listed = listChecks(names)
  switch (state) {
    case 'green':
      return undefined
    case 'running':
      return verdict('ci-running', `Still running: ${listed}.`)
    case 'red':
      return signOff
        ? verdict('ci-red', `Not green: ${listed}. ${asksFor(signOff.names)}`, signOff.advice)
        : verdict('ci-red', `Not green: ${listed}.`)
    case 'held':
      return signOff ? verdict('ci-red', asksFor(signOff.names), signOff.advice) : whyHeld(listed)
    case 'waiting':
      return whyWaiting(ci)
    case 'draft-skipped':
      return verdict(
        'ci-not-started',
        `The tests have not run on this commit. Skipped while it was a draft: ${listed}.`,
        'Close and reopen the pull request to start them: a re-run skips them again. To have them start by themselves, add `ready_for_review` to the `types` of their `pull_request` trigger.',
      )
    case 'untested':
    case 'none':
      return withUnreported(whyMissing(ci), ci)
  }
}

/** No setting of the router's can stand in for a check that the base requires. */
export function withUnreported(why: Verdict, { unreported }: Ci): Verdict {
  if (unreported.length === 0) return why
  const message = `${why.message} The base branch requires ${listChecks(unreported)}.`
  return { ...why, message, next: asksForAct(why) ? START_REQUIRED : why.next }
}

export const START_REQUIRED =
  "It goes on once that has passed. If a workflow's `paths` or `branches` leave this change out, put the filter in the job's `if` instead, since a skipped job counts as passed. If the check is no longer in use, take it out of the branch's rules."

function whyMissing(ci: Ci): Verdict {
  const { state, names, results } = ci
  if (names.length > 0) {
    const lack =
      state === 'none' ? 'No check has reported yet.' : 'The tests have not run on this commit.'
    return verdict('ci-missing', `${lack} Missing: ${listChecks(names)}.`, START_TESTS)
  }
  if (state === 'none') return verdict('ci-missing', 'No check has reported yet.')
  const others = listChecks(results.map(({ name }) => name))
  return verdict('ci-missing', `No test has run on this commit, only ${others}.`)
}

const START_TESTS =
  "It goes on once they have passed. If they do not start, run them by hand, or close and reopen the pull request. If they are no longer in use, name them in the loop's `ignore_checks`."

export function asksFor(signOffChecks: string[]): string {
  return `Each commit must be signed off to pass ${listChecks(signOffChecks)}.`
}

function whyHeld(listed: string): Verdict {
  const why = verdict(
    'ci-not-started',
    `Waiting for approval, as after a push by GITHUB_TOKEN, by Copilot or from a fork: ${listed}.`,
  )
  const setting = 'Settings, Copilot, Cloud agent, "Require approval for workflow runs"'
  return { ...why, next: `${why.next} Copilot's pushes wait while this is on: ${setting}.` }
}

function whyWaiting({ names, environments }: Ci): Verdict {
  const reviewed = environments.filter(({ needsApproval }) => needsApproval)
  const named = (all: Ci['environments']) => listChecks(all.map(({ name }) => name))
  if (reviewed.length > 0) {
    return verdict(
      'ci-not-started',
      `Waiting for approval to deploy to ${named(reviewed)}: ${listChecks(names)}.`,
      "Have one of that environment's reviewers approve it, under \"Review deployments\" on the run's page. If that workflow is not to be waited for, name it in the loop's `ignore_checks`.",
    )
  }
  const of = environments.length > 0 ? named(environments) : 'an environment'
  return verdict('ci-running', `Waiting for the timer or a rule of ${of}: ${listChecks(names)}.`)
}

const MAX_NAMED = 10

export function listChecks(all: string[]): string {
  const names = [...new Set(all.map((name) => quote(cut(name, 100))))]
  const more = names.length > MAX_NAMED ? ` and ${names.length - MAX_NAMED} more` : ''
  return names.slice(0, MAX_NAMED).join(', ') + more
}

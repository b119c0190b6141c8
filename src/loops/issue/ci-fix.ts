import { continuesOn, loopSettings } from '../../config/settings.ts'
import { isDenied } from '../../core/errors.ts'
import type { GitHub, Pull, Reports } from '../../core/github.ts'
import { quote } from '../../core/text.ts'
import { DAY_MS, HOUR_MS } from '../../core/time.ts'
import { stop, verdict, type Check, type Verdict } from '../../core/verdict.ts'
import type { Context } from '../../engine/context.ts'
import type { StepFacts } from '../../engine/facts.ts'
import { isCiOnly } from '../../journal/follow-ups.ts'
import {
  failuresIn,
  readInfrastructureFailures,
  readOnBase,
  readSignOffChecks,
  type OnBase,
} from '../pull/ci/failures.ts'
import {
  asksFor,
  CI_STARTS_WITHIN_MS,
  listChecks,
  whyNotGreen,
  withUnreported,
} from '../pull/ci/gate.ts'
import { signOffAdvice } from '../pull/ci/kinds.ts'
import { readCi, type Ci } from '../pull/ci/read.ts'
import type { CiResult } from '../pull/ci/results.ts'
import { resultId } from '../pull/revise.ts'
import { afterFixes, ciNotes, nameOf, needsCi, noCiYet, watchedOf } from './ci-watch.ts'

// What the CI of the agent's commit asks for: nothing yet, a person, or a fix.

/** How long CI is given to finish, or to be approved. */
const FINISH_WITHIN_MS = DAY_MS

/** `failures` are those that an edit may mend. Without `why`, CI has finished and there are some. */
export type PullCi = { reports: Reports; failures: CiResult[]; why?: Verdict }

export async function readPullCi(context: Context, facts: StepFacts, pull: Pull): Promise<PullCi> {
  const { loop } = facts.entry
  const watched = watchedOf(facts)
  const commit = { loop, repo: watched.repo, sha: watched.sha }
  const isNeeded = needsCi(loopSettings(facts.config, loop))
  const ci = await readCi(context, { ...commit, pull }).catch((error: unknown) => {
    if (isNeeded || !isDenied(error)) throw error
  })
  if (!ci || (!isNeeded && (ci.state === 'none' || ci.state === 'untested'))) {
    const why = verdict('done', `${nameOf(watched)} is open.`)
    return { reports: { runs: [], checks: [], statuses: [] }, failures: [], why }
  }
  const signOff = await readSignOffChecks(context.github, commit, ci.results)
  const failing = failuresIn(ci.results).filter((failure) => !signOff.includes(failure))
  const retitled = failing.filter((failure) => watched.retitled?.includes(resultId(failure)))
  const failures = failing.filter((failure) => !retitled.includes(failure))
  const why = whyNoFix(ci, { failures, signOff, retitled, facts })
  return { reports: ci.reports, failures, why: why && unlessOverdue(why, facts) }
}

/** Stops a fix for failures that are not the commit's own. */
export async function readWhyNotFixed(
  context: Context,
  facts: StepFacts,
  { failures, reports, pull }: PullCi & { pull: Pull },
): Promise<Check | undefined> {
  const watched = watchedOf(facts)
  const failed = failures.filter(({ conclusion }) => conclusion !== 'cancelled')
  const { outages = failed.map(resultId) } = ciNotes.read(facts)
  const isFirstTry = (one: CiResult) =>
    outages.includes(resultId(one)) &&
    (reports.runs.find(({ id }) => id === (one.job?.run ?? one.run))?.attempt ?? 1) === 1
  const commit = { loop: facts.entry.loop, repo: watched.repo, sha: watched.sha }
  const isOutage =
    failed.every(isFirstTry) &&
    (await readInfrastructureFailures(context, commit, failed)).length === failed.length
  if (isOutage) {
    const how = failed.length === 0 ? 'was cancelled' : 'met a fault of the network or the runner'
    const message = `CI ${how} on ${nameOf(watched)}, so there is nothing to fix yet: ${listed(failures)}.`
    const why = verdict('ci-not-started', message, 'Run it again. It goes on from there.')
    const notes = failed.length > 0 ? ciNotes.write({ outages }) : undefined
    return { ...stop('ci', { ...why, notice: { topic: `ci-held:${watched.sha}` } }), notes }
  }
  const base = await readBase(context.github, { ...pull.base, repo: watched.repo }, failures)
  const why = whyBaseFirst(base, pull)
  const notes = ciNotes.write({ awaitedBase: base.running.length > 0 ? [pull.base.sha] : [] })
  return why && { ...stop('ci', unlessOverdue(why, facts)), notes }
}

/** `signOff` are those that no edit can pass, and `retitled` those that saw the old title. */
type Failing = Record<'failures' | 'signOff' | 'retitled', CiResult[]>

/** Undefined once CI has finished with a failure that an edit may mend, so that one run sees them all. */
function whyNoFix(
  ci: Ci,
  { failures, signOff, retitled, facts }: Failing & { facts: StepFacts },
): Verdict | undefined {
  const watched = watchedOf(facts)
  const pull = nameOf(watched)
  if (ci.state === 'none') return withUnreported(noCiYet(watched), ci)
  if (ci.results.some(({ colour }) => colour === 'running')) {
    return verdict('ci-running', `CI is running on ${pull}.`)
  }
  if (failures.length > 0) return undefined
  if (signOff.length > 0) {
    const message = `${pull}: ${asksFor(signOff.map(({ name }) => name))} No fix is started, as no edit can pass that.`
    return verdict('ci-still-red', message, signOffAdvice(facts.config))
  }
  if (retitled.length > 0) {
    const message = `${pull} has a new title, and ${listed(retitled)} has not run since. A workflow does so only with \`edited\` among its \`pull_request\` types, and with an App's token for the router.`
    return verdict('ci-missing', message, 'Close and reopen the pull request to start it.')
  }
  const why = whyNotGreen(ci)
  const isRerun = ci.reports.runs.some(({ attempt = 1 }) => attempt > 1)
  const after = afterFixes(watched) || (isRerun ? ', after a re-run' : '')
  if (!why) return verdict('ci-green', `CI is green on ${pull}${after}.`)
  // Tests that may yet start are told of only once they are overdue.
  const notice = why.reason === 'ci-not-started' ? { topic: `ci-held:${watched.sha}` } : undefined
  return { ...why, message: `${pull}: ${why.message}`, notice }
}

/** CI ran with the base as the pull request names it. The branch may have moved on since. */
async function readBase(
  github: GitHub,
  base: Pull['base'] & { repo: string },
  failures: CiResult[],
) {
  const tested = await readOnBase(github, base, failures)
  const { sha = base.sha } = await github.readBranchUse(base.repo, base.ref)
  if (tested.red.length > 0 || sha === base.sha) return tested
  const { red } = await readOnBase(github, { ...base, sha }, failures)
  return { ...tested, red }
}

function whyBaseFirst({ red, running }: OnBase, { base }: Pull): Verdict | undefined {
  const branch = quote(base.ref)
  if (red.length > 0) return verdict('base-red', `Red on ${branch} too: ${listed(red)}.`)
  if (running.length === 0) return undefined
  return verdict('ci-running', `CI is red, and still running on ${branch}: ${listed(running)}.`)
}

export function stillRed(facts: StepFacts, failures: CiResult[]): Verdict {
  const watched = watchedOf(facts)
  const fails = watched.fixes === 0 ? 'fails' : `still fails${afterFixes(watched)}`
  const canReply =
    !isCiOnly(facts.entry) && continuesOn(loopSettings(facts.config, facts.entry.loop), 'reply')
  const ask = canReply
    ? 'reply here with what to try'
    : `apply ${quote(facts.config.labels.rework)} to it`
  const message = `${nameOf(watched)} ${fails}: ${listed(failures)}.`
  return verdict('ci-still-red', message, `Fix it by hand, or ${ask}.`)
}

/** Never lost: each wait for CI has an end. */
export function unlessOverdue(why: Verdict, facts: StepFacts): Verdict {
  const { known, now } = facts
  const limitMs = why.reason === 'ci-missing' ? CI_STARTS_WITHIN_MS : FINISH_WITHIN_MS
  // A failed attempt keeps its own reason while it waits.
  const isSameWait = known?.reason === why.reason || known?.state === 'failed'
  if (why.outcome !== 'waiting' || !isSameWait || now < Date.parse(known.at) + limitMs) return why
  const message = `CI has given no result on ${nameOf(watchedOf(facts))} in ${limitMs / HOUR_MS} hours.`
  return verdict('ci-silent', `${message} ${why.message}`)
}

export function listed(results: CiResult[]): string {
  return listChecks(results.map(({ name }) => name))
}

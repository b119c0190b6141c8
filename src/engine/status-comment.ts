import { BUILTIN_SETTINGS } from '../config/loops.ts'
import { stepSettings } from '../config/settings.ts'
import type { MarkedComment } from '../core/github.ts'
import { kindOf } from '../core/reasons.ts'
import { BUILTIN } from '../core/runner.ts'
import { joinParagraphs, markdownAdvice, markdownLink, quote } from '../core/text.ts'
import { isoTime } from '../core/time.ts'
import { warnOf } from '../core/verdict.ts'
import { costsOf } from '../journal/costs.ts'
import { isInFlight, isListening, isPending, lastRun, pullOf, runLink } from '../journal/entries.ts'
import { followedRule, followUpPurpose, isOvertaken, rootOf } from '../journal/follow-ups.ts'
import type { Entry, Run } from '../journal/records.ts'
import { ATTEMPT } from '../journal/tickets.ts'
import { attemptsOf, wasLimited } from '../journal/usage-limits.ts'
import { heldByOf, type Context, type RepoContext } from './context.ts'
import type { Work, WorkSource } from './source.ts'
import { readCosts, readTwin, totalLine, updatePullTotal } from './total-cost.ts'
import { MAX_ATTEMPTS, nextTryAt } from './transitions.ts'
import { asksForAct, commentAdvice, commentText, detailsOf, takesReply } from './wording.ts'

// One comment for each request, edited in place. It is a function of the subject's records alone.

export function hasStatusComment(
  { config }: Pick<RepoContext, 'config'>,
  step: Pick<Entry, 'loop' | 'label'>,
): boolean {
  const { status, runner } = stepSettings(config, step)
  return status ?? (runner === BUILTIN && BUILTIN_SETTINGS.get(step.loop)?.needsAgent === true)
}

export function statusTopic(entry: Entry): string {
  return `${entry.loop}:status-${rootOf(entry)}`
}

/** Whether a step gets a comment beside its request's status comment. */
export function hasOwnComment(entry: Entry): boolean {
  const { state, notice } = entry
  if (state === 'handed-over' || state === 'refused') return true
  if (notice?.topic) return notice.topic !== statusTopic(entry)
  return state === 'waiting' && notice !== undefined && !notice.labels
}

export function needsPerson(entry: Entry): boolean {
  const { state } = entry
  if (state === 'handed-over' || state === 'refused') return true
  return state !== 'done' && state !== 'failed' && hasOwnComment(entry) && asksForAct(entry)
}

/** Rewrites what this job's records have outdated. It never throws. */
export async function updateStatus(context: Context, work: Work): Promise<void> {
  const { source, ledger } = work
  const earlier = ledger.takeEarlier()
  if (!earlier) return
  const totalOf = (entries: Entry[]) => totalLine(costsOf(entries))
  const shown = ledger.entries.filter((entry) => hasStatusComment(context, entry))
  try {
    for (const root of new Set(shown.map(rootOf))) {
      const textOf = (entries: Entry[]) =>
        statusOf(context, { source, root, entries, total: totalOf(entries) })?.markdown
      if (textOf(ledger.entries) !== textOf(earlier)) await writeStatus(context, work, root)
    }
  } catch (error) {
    warnOf(context, `The status comment on ${source.name} is out of date`)(error)
  }
  if (totalOf(ledger.entries) !== totalOf(earlier)) {
    await updateTotals(context, work).catch(warnOf(context, 'A total cost is out of date'))
  }
}

/** The total is also in the pull request, and in what the issue's other ledger has posted. */
async function updateTotals(context: Context, work: Work): Promise<void> {
  await updatePullTotal(context, work)
  const twin = await readTwin(context, work)
  if (!twin) return
  const newest = newestRun(context, twin.ledger.entries)
  if (newest) await writeStatus(context, twin, rootOf(newest))
  await updatePullTotal(context, twin)
}

/** The step whose status comment shows the total. */
function newestRun(context: RepoContext, entries: Entry[]): Entry | undefined {
  return entries.findLast((one) => hasStatusComment(context, one) && runsOf(one).length > 0)
}

/** Another job may have written a newer state first, so the last to write looks again. */
export async function writeStatus(context: Context, work: Work, root: string) {
  const { source, ledger } = work
  let written: string | undefined
  for (let round = 0; round < 3; round++) {
    const { entries } = ledger
    const total = totalLine(await readCosts(context, work))
    const comment = statusOf(context, { source, root, entries, total })
    if (!comment || comment.markdown === written) return
    await source.comment(comment)
    written = comment.markdown
    await ledger.refresh()
    if (ledger.entries === entries) return
  }
}

interface About {
  source: WorkSource
  root: string
  entries: Entry[]
  total: string
}

function statusOf(context: RepoContext, about: About): MarkedComment | undefined {
  const { source, root, entries, total } = about
  const steps = entries.filter((entry) => rootOf(entry) === root)
  const [first] = steps
  const entry = steps.at(-1)
  if (!first || !entry) return undefined

  const lastRan = steps.findLast((step) => runsOf(step).length > 0)
  const isReplaced = isOvertaken(first, entries) && !isInFlight(entry)
  const newest = newestRun(context, entries)
  // On GitHub, the message's own reference is a link.
  const pull = source.about.number === undefined ? steps.map(pullOf).findLast(Boolean) : undefined
  const paragraphs = [
    isReplaced && entry.state !== 'done'
      ? 'A later run has taken over from this one.'
      : sentencesOf(context, about, { entry, isReplaced }).filter(Boolean).join(' '),
    steps.flatMap(linesOf).join('\n'),
    lastRan?.state === 'done' && (lastRan.notice?.text ?? false),
    pull !== undefined && markdownLink('See the pull request', pull),
    // An older request's comment would show another total.
    newest === lastRan && lastRan !== undefined && costsOf(entries).length > 0 && total,
    detailsOf(
      entry,
      `Asked for at ${first.requestedAt}`,
      !isReplaced && markdownAdvice(commandFor(context, source, entry)),
    ),
  ]
  // With no run to tell of, a comment that only points to another is of no use.
  const isEmpty = !lastRan && (needsPerson(entry) || (isOver(entry) && entry.state !== 'done'))
  const editOnly = isEmpty || (first.event === ATTEMPT && isReplaced)
  return { topic: statusTopic(first), markdown: joinParagraphs(paragraphs), editOnly }
}

/** Where things stand. How a run ended is in the list, and what a person must do in its own comment. */
function sentencesOf(
  context: RepoContext,
  { source, entries }: About,
  { entry, isReplaced }: { entry: Entry; isReplaced: boolean },
): (string | false | undefined)[] {
  const { state, reason } = entry
  const message = commentText(entry.message)
  const next = !isReplaced && commentAdvice(source.advise(entry, entries).next)
  const url = runLink(lastRun(entry))
  const link = url && `${markdownLink('Follow the run', url)}.`
  if (state === 'claimed' || state === 'fired') {
    if (reason === 'result-unrecorded') return [message, asksForAct(entry) && next, link]
    return ["I'm working on it.", commentText(followUpPurpose(entry) ?? ''), link]
  }
  if (state === 'unknown') return ["I can't tell whether the run has started.", message, next, link]
  // Until its own comment is posted, there is none to point to.
  if (needsPerson(entry) && entry.commentDue) return ['I need your help.', message]
  if (takesReply(context, entry) || reason === 'awaiting-answer' || reason === 'planned') {
    return ["I'm waiting for your answer to my other comment. Just reply here."]
  }
  if (needsPerson(entry)) return ['I need your help: my other comment says how.']
  if (state === 'failed') {
    // It is the sweep that tries a ticket again, and no pass.
    if (entry.event === ATTEMPT) return ['This attempt failed.', next]
    const count = `Attempt ${attemptsOf(entry).length} of ${MAX_ATTEMPTS} failed.`
    return [commentText(`${count} I'll try again after ${isoTime(nextTryAt(entry))}.`)]
  }
  if (reason === 'awaiting-review') {
    return [message, next && next.replace(/^Review it\./, "It's ready for your review.")]
  }
  const isListed = runsOf(entry).length > 0
  if (state === 'done') return ["I'm done.", !isListed && message, next]
  if (state !== 'waiting') return ["I've stopped.", message, reason === 'rejected' && next]
  const isPlain = kindOf(entry).wait === 'change' && !asksForAct(entry)
  return isPlain ? [message, "I'm keeping an eye on it."] : ["I'm waiting.", message, next]
}

function runsOf(step: Entry): Run[] {
  return step.runs.filter(({ rejected }) => !rejected)
}

/** A line for each run that is over, and one for a step that went to a person with none. */
function linesOf(step: Entry): string[] {
  const over = runsOf(step).filter((run) => !isInFlight(step) || run !== lastRun(step))
  if (over.length === 0) return step.state === 'handed-over' ? [`- ${askedLine(step)}`] : []
  return over.map((run) => {
    // No agent ran, so the job has nothing to show.
    if (run.resumable && step.state === 'done') return `- ${runLine(step, run)}`
    // A run in the router's own job has the pull request for its page.
    const url = run.runner === BUILTIN && run.url?.includes('/pull/') ? run.jobUrl : runLink(run)
    return `- ${runLine(step, run)}${url ? ` (${markdownLink('run', url)})` : ''}`
  })
}

function runLine(step: Entry, run: Run): string {
  const { state } = step
  if (wasLimited(step, run)) return 'A usage limit stopped a run.'
  const isLast = run === lastRun(step)
  if (isLast && state === 'done') return commentText(step.message)
  const purpose = commentText(followUpPurpose(step) ?? '')
  if (isLast && state === 'failed') return `${purpose} ${commentText(step.message)}`.trim()
  if (isLast && (state === 'handed-over' || state === 'refused')) return askedLine(step)
  return isLast && state !== 'waiting' ? 'A run did not finish.' : 'An attempt failed.'
}

function askedLine(step: Entry): string {
  if (step.reason === 'question') return 'I asked a question.'
  if (step.reason === 'planned') return 'I proposed a plan.'
  return step.reason === 'cost-limit' ? 'I asked for a go-ahead.' : 'I asked for help.'
}

function isOver(entry: Entry): boolean {
  return !isPending(entry) && !isInFlight(entry)
}

function commandFor(context: RepoContext, source: WorkSource, entry: Entry): string {
  const name = source.about.ticket ?? source.about.repo + source.name
  if (entry.state === 'taken-up' || entry.state === 'skipped') {
    return `To run it again, apply the label or run \`loop-router retry ${name}\`.`
  }
  const isSwept = entry.event === ATTEMPT && !isInFlight(entry)
  if (!isListening(entry) && (isOver(entry) || isSwept)) return ''

  const held = entry.runs.length > 0 ? heldByOf(context, entry) : undefined
  const label = isListening(entry) ? '' : (held ?? (followedRule(entry) ? '' : entry.label))
  const byLabel = label === '' ? '' : `take off ${quote(label)} or `
  return `To stop it, ${byLabel}run \`loop-router cancel ${name}\`.`
}

/** A run that was cancelled from a terminal still ends with a job of the router, which can say so. */
export async function showCancel(context: Context, work: Work): Promise<void> {
  const due = work.ledger.entries.filter(
    ({ reason, commentDue }) => reason === 'cancelled' && commentDue,
  )
  for (const entry of due) await writeStatus(context, work, rootOf(entry))
}

import { addCosts } from '../../core/cost.ts'
import { GitError } from '../../core/git.ts'
import type { Folder } from '../../core/machine.ts'
import { isActionsBot } from '../../core/names.ts'
import { kindOf } from '../../core/reasons.ts'
import { withText } from '../../core/run-agent.ts'
import { agentMarkdown, codeBlock, MAX_QUESTION } from '../../core/run-report.ts'
import type { RunResult } from '../../core/runner.ts'
import type { LabelChange, WorkItem } from '../../core/subject.ts'
import { cut, cutToEnd, markdownText, quote } from '../../core/text.ts'
import { SECOND_MS } from '../../core/time.ts'
import { failure, verdict, type Verdict } from '../../core/verdict.ts'
import { heldByOf } from '../../engine/context.ts'
import { NO_CI_TRIGGER_ADVICE } from '../pull/ci/gate.ts'
import type { Part } from './assignment.ts'
import { withoutClosing } from './commit-message.ts'
import { push } from './push.ts'
import { recheck } from './recheck.ts'
import { trailerOf, UNFINISHED_TRAILER, type AgentRun, type PushResult } from './task.ts'
import {
  NO_PATCH,
  readPatch,
  readResult,
  UNFINISHED,
  verdictOf,
  type PartResult,
} from './work-folder.ts'

const EDITED =
  'Someone with the role edited the issue during the run. The agent may have worked from its earlier text.'
/** The summary, the output and our own remarks all go into the journal. */
export const MAX_NOTICE_PART = 2500

const PAUSES_MS = [5 * SECOND_MS, 30 * SECOND_MS]

/** Step 3. It takes only patches and text from the folder, runs nothing of them, and may run again. */
export async function publish(run: AgentRun, folder: Folder): Promise<RunResult> {
  const parts = await Promise.all(
    run.assignment.parts.map(async (part, index) => ({
      ...(await readResult(folder, run.claim, index)),
      part,
      readPatch: () => readPatch(folder, index),
    })),
  )
  const cost = addCosts(parts.map((one) => one.cost))
  const resetsAt = parts.findLast((one) => one.resetsAt)?.resetsAt
  const result = await publishPatiently(run, parts)
  return { ...result, ...(cost && { cost }), ...(resetsAt && { resetsAt }) }
}

/** A failed attempt would pay the agent again for work that is here, so a passing error is waited out. */
async function publishPatiently(run: AgentRun, parts: WorkedPart[]): Promise<RunResult> {
  for (const pauseMs of PAUSES_MS) {
    const result = await publishParts(run, parts).catch(failure)
    if (result.reason !== 'github-error' && result.reason !== 'git-error') return asAttempt(result)
    await run.context.clock.sleep(pauseMs)
  }
  return publishParts(run, parts).catch(failedAttempt)
}

export function failedAttempt(error: unknown): Verdict {
  return asAttempt(failure(error))
}

/** A rate limit usually releases the claim, but by now a label is swapped or an agent has run. */
function asAttempt<Result extends Verdict>(why: Result): Result | Verdict {
  return why.reason === 'rate-limited' ? verdict('github-error', why.message) : why
}

type WorkedPart = PartResult & { part: Part; readPatch: () => Promise<Uint8Array | Verdict> }

async function publishParts(run: AgentRun, parts: WorkedPart[]): Promise<RunResult> {
  const current = await recheck(run)
  if ('stale' in current) return withdraw(run, current)
  if (parts.some(({ ending }) => ending === 'stopped')) return NO_PATCH.stopped

  const { subject, edit } = current
  const pushes: PushResult[] = []
  for (const worked of parts) {
    const { ending, verifyOutput, neededIgnored, cost } = worked
    const remarks = [edit ? EDITED : [], neededIgnored ? ignoredRemark(neededIgnored) : []].flat()
    const pushed = await publishPart(run, subject, worked)
    pushes.push({
      ...pushed,
      ending,
      remarks: [...remarks, ...(pushed.remarks ?? [])],
      verifyOutput,
      cost,
      isUnverified: neededIgnored !== undefined,
    })
  }
  const [first, ...others] = pushes
  if (!first) throw new Error('An assignment has a branch.')
  const result = await run.task.conclude(run, subject, [first, ...others])
  // An attempt that will be tried again gets no comment.
  const hasComment = result.notice !== undefined || result.outcome === 'done'
  const remarks = new Set(pushes.flatMap((one) => one.remarks ?? []))
  return hasComment ? withText(result, [...remarks]) : result
}

function ignoredRemark(paths: string[]): string {
  const names = markdownText(cut(paths.map(quote).join(', '), 600))
  return `**\`verify\` failed on this change alone.** It needs files that git ignores, so they are not here. The agent had these: ${names}. If they are installed packages, have the loop's \`setup\` install them.`
}

async function publishPart(
  run: AgentRun,
  subject: WorkItem,
  worked: WorkedPart,
): Promise<PushResult> {
  const { part, ending, verifyOutput, unreadText } = worked
  const { ticket } = run.assignment
  const report =
    worked.report && ticket ? withoutClosing(worked.report, ticket.name) : worked.report
  const notDone = verdictOf(run, worked)
  const isUnfinished = ending in UNFINISHED
  const patch = notDone && !isUnfinished ? notDone : await worked.readPatch()
  // A later attempt must not take unfinished work for done, so only this one finds it again.
  const trailer = isUnfinished ? `${UNFINISHED_TRAILER}: ${run.claim}` : trailerOf(run)
  const aside = isUnfinished && !(await takesUnfinished(run, worked)) ? notDone : undefined
  const asked = { subject, part, patch, report, trailer, aside }
  const withAgentText = (why: Verdict) =>
    kindOf(why).result === 'needs-person' && why.outcome !== 'refused'
      ? withText(why, [
          agentMarkdown(report?.summary ?? '', MAX_QUESTION / run.assignment.parts.length),
          unreadText && outputMarkdown(unreadText),
          verifyOutput && outputMarkdown(verifyOutput),
        ])
      : why

  // The work folder is the agent's, so it is here that a run which may only plan is held to that.
  if (ending === 'plan' || run.assignment.planning === 'must') {
    return { part, report, why: withAgentText(notDone ?? NO_PATCH['no-plan']) }
  }
  const pushed = await push(run, asked).catch((error: unknown) => {
    // One branch that git refuses must not strand the rest.
    if (error instanceof GitError) return failure(error)
    throw error
  })
  if ('kept' in pushed) return { part, report, why: withAgentText(pushed.kept) }
  if (!notDone || !isUnfinished) {
    return 'sha' in pushed ? { part, ...pushed } : { part, report, why: withAgentText(pushed) }
  }
  if ('sha' in pushed) {
    const { sha: unfinishedSha, ...said } = pushed
    return { ...said, part, report, why: withAgentText(notDone), unfinishedSha }
  }
  const lost = pushed === NO_PATCH['no-change'] ? '' : ` Its work was not pushed: ${pushed.message}`
  return { part, report, why: withAgentText({ ...notDone, message: notDone.message + lost }) }
}

/**
 * Whether unfinished work may go onto its branch. An open pull request could be merged with it, unless
 * that is told of it, as it is when `verify` fails.
 */
async function takesUnfinished({ context, task, assignment }: AgentRun, worked: WorkedPart) {
  const { isResumed, branch } = worked.part
  if (!task.opensPull) return false
  if (!isResumed || worked.verifyOutput !== undefined) return true
  const pulls = await context.github.listPullsOf(assignment.repo, branch)
  return pulls.every(({ state }) => state !== 'open')
}

/** The end of a program's output, as a block that is safe to post. */
export function outputMarkdown(output: string): string {
  return (
    output && agentMarkdown(codeBlock(cutToEnd(output, MAX_NOTICE_PART - 100)), MAX_NOTICE_PART)
  )
}

/** An edit needs a person. Whoever closed the subject or took its label off knows already. */
async function withdraw(run: AgentRun, { subject, stale }: { subject?: WorkItem; stale: Verdict }) {
  if (stale.outcome === 'refused') return markBlocked(run, stale)
  const held = heldByOf(run.context, run.entry)
  if (subject && held) await changeLabels(run, subject, { remove: [held] })
  return stale
}

/** A ticket's labels are the sweep's alone. */
export async function changeLabels({ context }: AgentRun, subject: WorkItem, change: LabelChange) {
  if (subject.kind !== 'ticket') await context.github.changeLabels(subject, change)
}

/** A run that gives up swaps the request's label for the blocked one. A failure leaves it for a retry. */
export function markBlocked({ context, entry }: AgentRun, why: Verdict): Verdict {
  if (kindOf(why).result !== 'needs-person') return why
  const { labels } = context.config
  const remove = [heldByOf(context, entry) ?? entry.label]
  return { ...why, notice: { ...why.notice, labels: { add: [labels.blocked], remove } } }
}

/** What to do about a push that starts no CI, if ours is one. */
export async function readCiAdvice({ context }: AgentRun): Promise<string | undefined> {
  return isActionsBot(await context.github.readOwnLogin()) ? NO_CI_TRIGGER_ADVICE : undefined
}

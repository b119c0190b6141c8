import { loopSettings } from '../../config/settings.ts'
import { sameLabel } from '../../core/names.ts'
import { PARTIAL_INSTRUCTION } from '../../core/run-agent.ts'
import { agentMarkdown } from '../../core/run-report.ts'
import type { RunResult } from '../../core/runner.ts'
import type { WorkItem } from '../../core/subject.ts'
import { conversationText, issueText } from '../../core/task-text.ts'
import { joinParagraphs, quote, titleText } from '../../core/text.ts'
import { verdict, type Verdict } from '../../core/verdict.ts'
import { writeComment } from '../../engine/comments.ts'
import { pullTotalLine } from '../../engine/total-cost.ts'
import { pricedNotes } from '../../journal/trail.ts'
import { agentTitle } from '../agent/commit-message.ts'
import { changeLabels, markBlocked, outputMarkdown, readCiAdvice } from '../agent/publish.ts'
import { readQuestions } from '../agent/questions.ts'
import type { AgentRun, PushResult, Task } from '../agent/task.ts'
import { readStartFailures } from '../pull/ci/failures.ts'
import { watchCi } from './ci-watch.ts'
import { readEarlierPulls } from './earlier.ts'
import { linkLine, readStamp, relink, stampOf, titleFor, type Extent } from './link.ts'
import { PLAN_INSTRUCTIONS, postPlan } from './plan.ts'

export const issueTask: Task = {
  instructions:
    'Make the change that the issue in task_file asks for, with tests. The checkout may hold earlier work on it.',
  moreInstructions: ({ planning }, { isResumed }) => [
    planning && PLAN_INSTRUCTIONS[planning],
    planning !== 'must' && PARTIAL_INSTRUCTION,
    isResumed && 'The title and the summary are to cover the earlier work on this branch too.',
  ],
  prepare(run, issue) {
    const { in_progress, blocked, done } = run.context.config.labels
    // An earlier run may have taken it off since the issue was read, so it is added in any case.
    const labels = issue.labels.filter((one) => !sameLabel(one, in_progress))
    return changeLabels(
      run,
      { ...issue, labels },
      { add: [in_progress], remove: [run.entry.label, blocked, done] },
    )
  },
  readText: (_run, issue) => Promise.resolve({ text: issueText(issue) }),
  async readBackground(run, issue) {
    const [asked, said, ci, earlier] = await Promise.all([
      readQuestions(run),
      run.source.readReplies(run.entry, issue),
      run.assignment.parts[0]?.isResumed ? readStartFailures(run) : '',
      readEarlierPulls(run),
    ])
    return joinParagraphs([conversationText([...asked, ...said]), ci, earlier])
  },
  opensPull: true,
  commitTitle: (issue) => issue.title,
  conclude: (run, issue, [work]) => conclude(run, issue, work),
}

async function conclude(run: AgentRun, issue: WorkItem, work: PushResult): Promise<RunResult> {
  const mayPlan = run.assignment.planning === 'must' || run.assignment.planning === 'may'
  if (mayPlan && 'why' in work && work.report?.status === 'plan') return postPlan(run, work.report)
  if ('why' in work) return markBlocked(run, await keepUnfinished(run, issue, work))
  const { config } = run.context
  const { repo } = run.assignment
  const pull = await publishPull(run, issue, { ...work, isDraft: false })

  const part = work.report?.status === 'partial' ? ', with a part of the work' : ''
  const message = `I ${pull.isOld ? 'updated' : 'opened'} ${repo}#${pull.number}${part}.`
  const { done, in_progress } = config.labels
  const { branch } = work.part
  const watched = { repo, pull: pull.number, branch, sha: work.sha, fixes: 0 }
  const advice = await readCiAdvice(run)
  const step = watchCi(run, watched)
  const followUp = { ...step, why: { ...step.why, next: advice ?? step.why.next } }
  return {
    ...verdict('pull-opened', message, advice),
    runUrl: pull.url,
    notes: pricedNotes.write({ pricedPull: String(pull.number) }),
    followUp: pull.state === 'open' ? followUp : undefined,
    notice: { labels: { add: [done], remove: [in_progress] } },
  }
}

/** Work that fails `verify` becomes a draft. Other unfinished work waits on the branch. */
async function keepUnfinished(
  run: AgentRun,
  issue: WorkItem,
  work: Extract<PushResult, { why: Verdict }>,
): Promise<RunResult> {
  const { why, unfinishedSha: sha, verifyOutput, part } = work
  if (sha === undefined) return why
  if (verifyOutput === undefined) {
    return { ...why, message: `${why.message} Its work so far is on ${quote(part.branch)}.` }
  }
  const pull = await publishPull(run, issue, { ...work, sha, isDraft: true })
  const message = `${why.message} Its work is in ${run.assignment.repo}#${pull.number}.`
  const next = 'Finish it by hand, or say what to try in a comment here and apply the label again.'
  const notes = pricedNotes.write({ pricedPull: String(pull.number) })
  return { ...why, message, next, notes, runUrl: pull.url }
}

const MAX_SUMMARY = 20_000

/** The work of a run, on its branch. */
type PushedWork = PushResult & { sha: string; isDraft: boolean }

function extentOf({ isDraft, report }: PushedWork): Extent {
  if (isDraft) return 'draft'
  return report?.status === 'partial' ? 'partial' : 'whole'
}

/** Opens the pull request for the work, or brings its earlier one up to date. It may run again. */
async function publishPull(run: AgentRun, issue: WorkItem, work: PushedWork) {
  const { github } = run.context
  const { repo, issue: pinned, ticket } = run.assignment
  const { branch, base, start } = work.part
  const text = pullText(run, issue, work)

  // A person may have closed or merged it between two tries.
  const earlier = (await github.listPullsOf(repo, branch)).findLast(
    ({ state, head }) =>
      state === 'open' || (head.sha === work.sha && (state === 'merged' || work.sha !== start)),
  )
  const pull =
    earlier ?? (await github.openPull(repo, { ...text, head: branch, base, draft: work.isDraft }))
  // A try that was cut short may have opened it.
  const published = { ...pull, isOld: earlier !== undefined && work.part.isResumed }
  if (pull.state !== 'open') return published

  const ref = { repo, number: pull.number }
  if (earlier) {
    const { body, isDraft } = await github.readPull(ref)
    const { request, extent } = readStamp(body) ?? {}
    if (extent !== 'draft' && !work.isDraft) await relink(run, ref, extentOf(work))
    // The text of a failed run is replaced. Any other may be a person's by now.
    if (extent === 'draft') {
      if (isDraft && !work.isDraft) await github.markPullReady(ref)
      if (body !== text.body) await github.editPull(ref, text)
    } else if (
      request !== run.entry.request &&
      (work.report?.summary || work.isDraft || work.warnings?.length)
    ) {
      const topic = `${run.entry.loop}:work-${run.entry.request}`
      await writeComment(github, ref, { topic, paragraphs: describeWork(run, work) })
    }
  }
  const reviewer = (pinned ?? ticket)?.labeller
  if (reviewer) await github.requestReview(ref, reviewer)
  return published
}

function pullText(run: AgentRun, issue: WorkItem, work: PushedWork) {
  const extent = extentOf(work)
  const stamp = stampOf(run.entry.request, extent)
  return {
    title: titleFor(run, agentTitle(work.report) ?? titleText(issue.title), extent),
    body: joinParagraphs([
      linkLine(run, extent),
      ...describeWork(run, work),
      pullTotalLine([work.cost ?? null]),
      stamp,
    ]),
  }
}

function describeWork({ context, entry }: AgentRun, work: PushedWork): (string | false)[] {
  const { report, remarks = [], warnings = [], verifyOutput = '', isDraft } = work
  const { verify } = loopSettings(context.config, entry.loop)
  const passed =
    verify && !work.isUnverified
      ? ' The run says that `verify` passed; only CI can prove that.'
      : ''
  return [
    isDraft && '**Not ready: `verify` failed in every round.**',
    ...warnings,
    agentMarkdown(report?.summary ?? '', MAX_SUMMARY),
    isDraft && outputMarkdown(verifyOutput),
    ...remarks,
    `An agent wrote this change.${isDraft ? '' : passed}`,
  ]
}

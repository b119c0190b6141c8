import type { DispatchedRun } from '../../core/github.ts'
import type { RunResult } from '../../core/runner.ts'
import { MAX_LAG_MS } from '../../core/subject.ts'
import { markdownLink } from '../../core/text.ts'
import { isoTime } from '../../core/time.ts'
import { firstStop, pass, stop, verdict, type Check } from '../../core/verdict.ts'
import { writeComment } from '../../engine/comments.ts'
import { plainCode, type StepPlan } from '../../engine/loop.ts'
import { readOtherBumps } from './bump.ts'
import { findPage, publishDraft } from './page.ts'
import { releaseNotes } from './phase.ts'
import {
  act,
  phasesOfAll,
  stepDone,
  TOPIC,
  withBlockedComment,
  withdrawComment,
  type Release,
} from './release.ts'
import { planSync } from './sync.ts'

/** The publish workflow and the integration branch do not wait for each other. Then the issue is closed. */
export async function planAfterTag(release: Release<'publish'>): Promise<StepPlan> {
  const tagged = pass('tag', `${release.tag} is at ${release.step.sha}.`)
  const [publish, sync] = await Promise.all([planPublish(release), planSync(release)])
  const due = [publish, sync].find(({ executor }) => executor)
  if (due) return { ...due, checks: [tagged, ...due.checks] }

  // What is done comes first, and then what needs a person.
  const rank = ({ stop: why }: Check) => (why ? 2 - Number(why.notice !== undefined) : 0)
  const checks = [tagged, ...publish.checks, ...sync.checks].toSorted((a, b) => rank(a) - rank(b))
  if (firstStop(checks).stop) return { checks }
  const close = await planClose(release)
  return { ...close, checks: [...checks, ...close.checks] }
}

async function planPublish(release: Release<'publish'>): Promise<StepPlan> {
  const { context, github, facts, repo, tag, step, settings } = release
  const workflow = settings.publish_workflow
  if (workflow === undefined) return { checks: [] }
  const target = { repo, workflow, ref: tag }
  const [run] = (await github.listDispatchedRuns(target))
    .filter(({ id }) => id > step.replaces)
    .toSorted((a, b) => b.id - a.id)
  const state = run?.state ?? (isJustDispatched(release) ? 'queued' : undefined)
  const hasFailed = state === undefined || state === 'failed' || state === 'cancelled'

  // A run that failed before the label was applied again is what that request wants repeated.
  if (hasFailed && !step.dispatchedAt && (!run || run.createdAt < facts.request.at)) {
    async function dispatch(): Promise<RunResult> {
      await github.dispatchWorkflow(target, {})
      const noted = { dispatchedAt: isoTime(context.clock.now()), replaces: String(run?.id ?? 0) }
      return stepDone(`${workflow} was dispatched on ${tag}.`, noted)
    }
    const checks = [pass('publish', `${workflow} is to be dispatched.`)]
    return { checks, executor: act(release, dispatch) }
  }
  if (hasFailed) return planFailure(release, run)
  if (state !== 'succeeded') {
    const why = { ...verdict('publishing', `${workflow} is running on ${tag}.`), runUrl: run?.url }
    return { checks: [stop('publish', why)] }
  }

  const checks = [pass('publish', `${workflow} has passed.`)]
  const page = settings.draft ? await findPage(release) : undefined
  if (!page?.isDraft) return { checks }
  const publish = () => publishDraft(release, page.id).then(() => stepDone(`${tag} is published.`))
  return { checks, executor: act(release, publish) }
}

/** The list of runs lags, and a second dispatch would publish twice. */
function isJustDispatched(release: Release): boolean {
  const since = release.facts.now - MAX_LAG_MS
  return phasesOfAll(release).some(
    (one) => one.name === 'publish' && (one.dispatchedAt ?? 0) > since,
  )
}

function planFailure(release: Release, run: DispatchedRun | undefined): StepPlan {
  const { github, facts, tag, settings } = release
  const fate = run?.state === 'cancelled' ? 'was cancelled' : 'failed'
  const standing = settings.draft
    ? 'The release is still a draft.'
    : 'The release itself is public.'
  const message = `${settings.publish_workflow} ${run ? fate : 'shows no run'} on ${tag}. ${standing}`
  const notice = run && { text: markdownLink('See the run', run.url) }
  const why = withBlockedComment(facts, {
    ...verdict('publish-failed', message),
    runUrl: run?.url,
    notice,
  })
  // An earlier release of the router closed the issue while the run went on.
  // From now on, closing the issue is a person's way to give up.
  const notes = releaseNotes.write({ closing: false })
  if (facts.subject.state === 'open') return { checks: [{ ...stop('publish', why), notes }] }
  const reopen = () => github.reopenIssue(facts.trigger).then(() => ({ ...why, notes }))
  return { checks: [pass('publish', message)], executor: plainCode(reopen) }
}

async function planClose(release: Release<'publish'>): Promise<StepPlan> {
  const { github, facts, repo, tag, step, settings } = release
  const { trigger, subject, config, known } = facts
  const page = await findPage(release)
  if (!page || page.isDraft) {
    // Someone deleted it, or `draft` was turned off. The step that makes it looks again.
    const again = () => Promise.resolve(stepDone(`${tag} has no release.`, { tagged: false }))
    return { checks: [], executor: plainCode(again) }
  }
  const workflow = settings.publish_workflow
  const others = (await readOtherBumps(release)).map((title) => `- \`${title}\``)
  const paragraphs: (string | false)[] = [
    `I'm done: ${markdownLink(tag, page.url)} is released from ${step.sha}.`,
    step.unprepared ?? false,
    workflow !== undefined && `\`${workflow}\` has passed.`,
    others.length > 0 &&
      `\`prepare\` has bumped other packages too, and they are not tagged yet. To release one, open an issue with its title and apply the same label:\n\n${others.join('\n')}`,
  ]

  async function close(): Promise<RunResult> {
    const topic = step.isContested ? `${TOPIC}:done` : TOPIC
    await writeComment(github, trigger, { topic, paragraphs })
    for (const blocker of new Set([TOPIC, known?.notice?.topic ?? TOPIC])) {
      if (blocker !== topic) await withdrawComment(release, blocker)
    }
    await github.changeLabels(subject, { remove: [config.labels.release_blocked] })
    if (subject.state === 'open') await github.closeIssue(trigger)
    return { ...verdict('released', `${tag} is released in ${repo}.`), runUrl: page?.url }
  }
  return {
    checks: [pass('close', 'The issue is to be closed.', releaseNotes.write({ closing: true }))],
    executor: plainCode(close),
    ifUnstarted: releaseNotes.write({ closing: step.claimed.close }),
  }
}

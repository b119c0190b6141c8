import type { LoopSettings } from '../../config/loop-schema.ts'
import { LOOPS } from '../../config/loops.ts'
import { loopSettings } from '../../config/settings.ts'
import type { GitHub } from '../../core/github.ts'
import type { RunResult } from '../../core/runner.ts'
import type { SubjectRef } from '../../core/subject.ts'
import { stop, verdict, type Check, type Notice, type Verdict } from '../../core/verdict.ts'
import { writeComment } from '../../engine/comments.ts'
import type { Context } from '../../engine/context.ts'
import type { GateContext } from '../../engine/facts.ts'
import { plainCode } from '../../engine/loop.ts'
import { ciGate } from '../pull/ci/gate.ts'
import type { Ci } from '../pull/ci/read.ts'
import { readManifests } from './manifests.ts'
import { phaseOf, releaseNotes, type Phase, type ReleaseNotes, type Step } from './phase.ts'
import { readTitle, type Asked } from './title.ts'

export interface ReleaseRequest extends Asked {
  context: Context
  github: GitHub
  facts: GateContext
  settings: LoopSettings
  /** Where the code is. */
  repo: string
}

/** A request for a release, at one of its steps. */
export interface Release<Name = Step['name']> extends ReleaseRequest {
  step: Step & { name: Name }
}

/** One version of the repo or of a package, which is all that a later job knows of a release. */
export type Target = Pick<
  ReleaseRequest,
  'github' | 'repo' | 'path' | 'prefix' | 'version' | 'settings'
>

export async function readRequest(
  context: Context,
  facts: GateContext,
): Promise<ReleaseRequest | Verdict> {
  const { github } = context
  const { trigger, subject, config } = facts
  const settings = loopSettings(config, trigger.loop)
  const repo = trigger.target ?? trigger.repo
  let asked = readTitle(subject.title, settings)
  if ('reason' in asked && asked.reason === 'package-unclear' && !settings.packages) {
    // The root's own name means the whole repo. A release that has begun outlasts a new name.
    const whole = readTitle(subject.title, settings, () => true)
    const hasBegun = 'tag' in whole && whole.tag === phaseOf(facts)?.tag
    const roots = hasBegun ? [] : await readManifests({ github, repo, path: '' })
    const isRoot = (word: string) =>
      roots.some(({ name = '' }) => plainName(name) === plainName(word))
    asked = hasBegun ? whole : readTitle(subject.title, settings, isRoot)
  }
  return 'reason' in asked ? asked : { ...asked, context, github, facts, settings, repo }
}

/** Cargo and Python take `my_app` and `my-app` for one name. */
const plainName = (name: string) => name.toLowerCase().replaceAll('_', '-')

/** How far each of the requests for this tag has got. */
export function phasesOfAll({ facts, tag }: ReleaseRequest): Phase[] {
  const phases = facts.entries.flatMap((entry) => phaseOf(entry) ?? [])
  return phases.filter((phase) => (phase.tag ?? tag) === tag)
}

export function releaseBranch(tag: string): string {
  return `ops/release-${tag.replaceAll(/[^\w.+-]+/g, '-').replace(/^-/, '')}`
}

/** Says which issue a pull request or a release was made for. */
export function stampFor({ repo, number }: SubjectRef): string {
  return `<!-- loop-router:v1:release:${repo.toLowerCase()}#${number} -->`
}

/** The issue that a text is stamped with, if that is another one. */
export function otherOwner({ facts }: Release, text: string): string | undefined {
  if (text.includes(stampFor(facts.trigger))) return undefined
  return /<!-- loop-router:v1:release:([\w./-]+#\d+) -->/.exec(text)?.[1]
}

/** The comment that says what CI holds up, and in the end gives the result. */
export const TOPIC = `${LOOPS.release}:result`

function blocked({ config }: GateContext, topic: string): Notice {
  return { topic, labels: { add: [config.labels.release_blocked] } }
}

/** An edit notifies nobody, so each request gets a new comment for each thing that stops it. */
export function withBlockedComment(facts: GateContext, why: Verdict): Verdict {
  const topic = `${LOOPS.release}:${why.reason}-${facts.request.id}`
  return { ...why, notice: { ...why.notice, ...blocked(facts, topic) } }
}

/** A gate that stops the release, and says so on its issue. */
export function block({ facts }: Pick<Release, 'facts'>, gate: string, why: Verdict): Check {
  return stop(gate, withBlockedComment(facts, why))
}

export function stepDone(message: string, notes: ReleaseNotes = {}): RunResult {
  return { ...verdict('step-done', message), notes: releaseNotes.write(notes) }
}

/** One step's writes. Each looks before it acts, so it may run again. */
export function act(release: Release, writes: () => Promise<RunResult>) {
  const { subject, known, config } = release.facts
  return plainCode(async () => {
    const result = await writes()
    const topic = known?.notice?.topic
    if (result.reason !== 'step-done') return result
    if (topic !== undefined) await withdrawComment(release, topic)
    await release.github.changeLabels(subject, { remove: [config.labels.release_blocked] })
    return result
  })
}

export function withdrawComment({ github, facts }: Release, topic: string) {
  const paragraphs = ['This no longer holds up the release, so I went on.']
  return writeComment(github, facts.trigger, { topic, paragraphs, editOnly: true })
}

export function releaseCiGate({ step, facts }: Release, ci: Ci, startsNoCi?: boolean): Check {
  const since = step.openedAt ? Date.parse(step.openedAt) : facts.request.at
  return ciGate(ci, {
    notice: blocked(facts, TOPIC),
    since,
    now: facts.now,
    known: facts.known,
    startsNoCi,
  })
}

type InRepo = Pick<Release, 'github' | 'repo'>

export async function findOpenPull({ github, repo }: InRepo, branch: string) {
  const open = (await github.listPullsOf(repo, branch)).find(({ state }) => state === 'open')
  return open && github.readPull({ repo, number: open.number })
}

/** A branch that has moved on from `sha` holds someone's work, and is kept. */
export async function deleteBranchAt({ github, repo }: InRepo, branch: string, sha?: string) {
  if (!sha || (await github.readBranchUse(repo, branch)).sha !== sha) return
  await github.deleteRef(repo, `refs/heads/${branch}`)
}

import type { LoopSettings } from '../../config/loop-schema.ts'
import type { Notes } from '../../core/verdict.ts'
import { defineNotes, note } from '../../journal/notes.ts'
import type { Wait } from '../../journal/waits.ts'

/** As every release of the router stores them. Steps write these, and only this file reads them. */
export const releaseNotes = defineNotes({
  tag: note.text,
  commit: note.text,
  source: note.text,
  base: note.text,
  onto: note.text,
  integration: note.text,
  lastVersions: note.list,
  leftover: note.text,
  cut: note.text,
  unprepared: note.text,
  pull: note.text,
  openedAt: note.text,
  result: note.text,
  isTested: note.flag,
  isExcused: note.flag,
  merging: note.flag,
  tagging: note.flag,
  closing: note.flag,
  queued: note.text,
  tagged: note.flag,
  isTidied: note.flag,
  isContested: note.flag,
  dispatchedAt: note.text,
  replaces: note.text,
})

export type ReleaseNotes = ReturnType<typeof releaseNotes.read>

/** What is known from the moment that the commit is fixed. */
interface Pinned {
  /** The first release of the router noted none. */
  tag?: string
  /** The commit that was asked for, and the branch that it was on. */
  commit: string
  source: string
  /** The release base, and its head at that time. */
  base: string
  onto: string
  integration: string
  /** The head of a release branch that an earlier request left behind. */
  leftover?: string
  /** When its latest pull request was opened. */
  openedAt?: string
  /** What a claim set out to do, so that a later try knows that the act may be ours. */
  claimed: { merge: boolean; tagAt?: string; close: boolean }
  /** Another job may still overwrite the result comment, so the result goes in a new one. */
  isContested: boolean
}

/** Each phase is named for what is due next. `cut` is the release branch's commit. */
interface Phases {
  /** The settings say what is due. */
  start: object
  open: { cut: string }
  merge: {
    cut: string
    pull: number
    /** The line's last versions when it was cut. */
    lastVersions?: string[]
    /** The workflows asked for no test of the pull request. A release ships more than that changes. */
    isExcused: boolean
    /** The pull request that was put in GitHub's merge queue. */
    queued?: number
  }
  /** `isTested` says that CI has passed on the very files of `sha`. */
  tag: { sha: string; isTested: boolean; cut?: string; pull?: number }
  publish: {
    sha: string
    pull?: number
    queued?: number
    /** Why nothing of `prepare` is in the release, in words. */
    unprepared?: string
    /** The branch that brought it back into the integration branch is deleted. */
    isTidied: boolean
    /** When the publish workflow was dispatched, and the id of the failed run that this replaces. */
    dispatchedAt?: number
    replaces: number
  }
}

type Union<Table> = { [Name in keyof Table]: Pinned & { name: Name } & Table[Name] }[keyof Table]

export type Phase = Union<Phases>
export type Step = Union<Omit<Phases, 'start'> & { prepare: object }>

/** Undefined until the request's commit is fixed. */
export function phaseOf(holder: { notes: Notes }): Phase | undefined {
  const notes = releaseNotes.read(holder)
  const { commit, base = '', cut = '', result, lastVersions } = notes
  if (!commit) return undefined
  const { tag, source = base, onto = commit, integration = base, leftover, openedAt } = notes
  const { merging = false, closing = false, isContested = false } = notes
  const { isExcused = false, isTested = false, isTidied = false } = notes
  const sha = result || commit
  const claimed = { merge: merging, tagAt: notes.tagging ? sha : undefined, close: closing }
  const branches = { source, base, integration }
  const pinned = { tag, commit, onto, ...branches, leftover, openedAt, claimed, isContested }
  const [pull, queued] = [notes.pull, notes.queued].map((text) => Number(text) || undefined)

  if (notes.tagged) {
    const dispatchedAt = Date.parse(notes.dispatchedAt ?? '') || undefined
    const replaces = Number(notes.replaces ?? 0)
    const after = { isTidied, dispatchedAt, replaces, unprepared: notes.unprepared }
    return { ...pinned, name: 'publish', sha, pull, queued, ...after }
  }
  if (result) return { ...pinned, name: 'tag', sha, isTested, cut, pull }
  if (pull) return { ...pinned, name: 'merge', cut, pull, lastVersions, isExcused, queued }
  return cut ? { ...pinned, name: 'open', cut } : { ...pinned, name: 'start' }
}

export function nextStep(phase: Phase, { prepare }: Pick<LoopSettings, 'prepare'>): Step {
  if (phase.name !== 'start' && phase.name !== 'open') return phase
  if (phase.name === 'start' && prepare) return { ...phase, name: 'prepare' }
  const cut = phase.name === 'open' ? phase.cut : phase.commit
  const needsPull = cut !== phase.commit || phase.source !== phase.base
  return needsPull
    ? { ...phase, name: 'open', cut }
    : { ...phase, name: 'tag', sha: phase.commit, isTested: false }
}

/** Someone else may merge a pull request of the release, at a commit that no note can name. */
export function awaitedCommits(holder: { notes: Notes }): Wait[] {
  const { commit, cut, result, pull, tagged, integration, base } = releaseNotes.read(holder)
  const mayHavePull = tagged ? Boolean(integration) && integration !== base : Boolean(pull)
  if (mayHavePull) return [{ on: 'commit' }]
  return [commit, cut, result].flatMap((sha) => (sha ? { on: 'commit', sha } : []))
}

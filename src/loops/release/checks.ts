import { hasStatus } from '../../core/errors.ts'
import type { ReleasePage } from '../../core/github.ts'
import { pass, stop, verdict, type Check } from '../../core/verdict.ts'
import { readBumpGate } from './bump.ts'
import { readEarlierVersions, readNewsGate } from './news.ts'
import { findPage } from './page.ts'
import { block, otherOwner, phasesOfAll, stampFor, type Release } from './release.ts'
import { readClash } from './rules.ts'
import { versioningOf } from './version.ts'

/** Refuses, before anything is tagged, a release that would not hold what was asked for. */
export async function readChecks(release: Release): Promise<Check[]> {
  const { github, repo, tag, prefix, version, settings } = release
  const [at, earlier] = await Promise.all([github.readTag(repo, tag), readEarlierVersions(release)])
  const twin = earlier.find((one) => versioningOf(settings).isSame(one, version))
  if (twin) {
    const why = verdict('already-released', `${prefix}${twin} is that version already.`)
    return [block(release, 'tag', why)]
  }
  const free = at ? tagGate(release, at, await findPage(release)) : pass('tag', `${tag} is free.`)
  if (free.stop || isOwnTag(release, at)) return [free]

  const checks = await Promise.all([
    readNewsGate(release, earlier),
    readWorkflowGate(release),
    readRulesGate(release),
    readBumpGate(release, earlier),
  ])
  return [free, ...checks.filter((check) => check !== undefined)]
}

/** Whether this issue made the tag that is at `at`. */
export function isOwnTag(release: Release, at: string | undefined): boolean {
  const { step } = release
  const wasClaimed = phasesOfAll(release).some(({ claimed }) => claimed.tagAt === at)
  return step.name === 'tag' && step.sha === at && wasClaimed
}

/** Whether the release can go on, now that its tag exists at `at`. */
export function tagGate(release: Release, at: string, page: ReleasePage | undefined): Check {
  const { tag, step, facts } = release
  const commit = step.name === 'tag' ? step.sha : step.commit
  if (at !== commit || step.name !== 'tag') {
    const wanted = at === commit ? '' : `, and this release is of ${commit}`
    const message = `${tag} exists at ${at}${wanted}. A tag is never moved.`
    return block(release, 'tag', verdict('tag-exists', message))
  }
  const owner = page && otherOwner(release, page.body)
  const isOurs = page?.body.includes(stampFor(facts.trigger)) === true || isOwnTag(release, at)
  if (owner || (page && !page.isDraft && !isOurs)) {
    const message = `${tag} was already released${owner ? ` for ${owner}` : ''}.`
    return block(release, 'tag', { ...verdict('already-released', message), runUrl: page?.url })
  }
  return pass('tag', `${tag} is at this commit already.`)
}

async function readWorkflowGate({ github, repo, tag, settings }: Release) {
  const workflow = settings.publish_workflow
  try {
    if (workflow) await github.listDispatchedRuns({ repo, workflow, ref: tag })
    return undefined
  } catch (error) {
    if (!hasStatus(error, 404)) throw error
    const message = `${repo} has no workflow ${workflow}, so nothing would publish ${tag}.`
    return stop('publish', verdict('bad-config', message, 'Add it, or correct `publish_workflow`.'))
  }
}

/** A tag cannot be taken back, so what could not land after it stops the release now. */
async function readRulesGate(release: Release): Promise<Check | undefined> {
  const { github, repo, step, settings } = release
  if (step.name === 'tag') return undefined
  const { base, source, integration } = step
  const route = { repo, base, integration, isPromoted: source !== base }
  const clash = await readClash(github, settings, route)
  return clash && block(release, 'rules', clash)
}

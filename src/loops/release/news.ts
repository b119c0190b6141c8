import { quote } from '../../core/text.ts'
import { pass, verdict, type Check } from '../../core/verdict.ts'
import { branchModel } from '../branches.ts'
import { releaseNotes } from './phase.ts'
import { block, type Release, type Target } from './release.ts'
import { lineOf, versioningOf } from './version.ts'

/** The versions of the other tags with this prefix, highest first. */
export async function readEarlierVersions({ github, repo, prefix, version, settings }: Target) {
  const { faultOf, compare } = versioningOf(settings)
  return (await github.listTags(repo, prefix))
    .map((name) => name.slice(prefix.length))
    .filter((one) => one !== version && !faultOf(one))
    .toSorted((a, b) => compare(b, a))
}

/** The release that this one follows, and the highest. A final one disregards prereleases. */
export function lastOf({ version, settings }: Target, versions: string[]) {
  const { compare, isPrerelease } = versioningOf(settings)
  const counted = versions.filter((one) => isPrerelease(version) || !isPrerelease(one))
  return { previous: counted.find((one) => compare(one, version) < 0), highest: counted[0] }
}

/** Whether it has anything that the last releases of its line lack. */
export async function readNewsGate(release: Release, earlier: string[]) {
  const { github, facts, repo, prefix, version, name, path, step, settings } = release
  const { commit, onto, source, base, integration } = step
  const { lines } = branchModel(facts.config, { heads: new Map(), defaultBranch: '' })
  const ofLine = earlier.filter((one) => lineOf(lines, one) === lineOf(lines, version))
  const { previous, highest } = lastOf(release, ofLine)
  const lastVersions = [previous, highest].flatMap((one) => one ?? [])
  if (step.name === 'merge' && step.lastVersions) {
    const known = new Set(step.lastVersions)
    const other = lastVersions.find((one) => !known.has(one))
    return other === undefined ? undefined : overtaken(release, other)
  }
  const refuse = (message: string, next: string) =>
    block(release, 'news', verdict('nothing-new', message, next))

  if (!highest && path && (await github.listCommitsIn(repo, { path, to: commit })).length === 0) {
    const next = `Correct the \`path\` of ${name}, and apply the label again.`
    return refuse(`There is nothing in ${quote(path)}.`, next)
  }
  for (const last of new Set(lastVersions)) {
    // What is promoted joins what the base has.
    const changes = await Promise.all(
      [...new Set([commit, onto])].map((sha) => readChange(release, prefix + last, sha)),
    )
    // A higher version may be made from a branch that has all of this one.
    if (changes.includes('some') || (changes.includes('behind') && last !== previous)) continue
    const message = `${quote(source)} has nothing new${name && ` in ${name}`} since ${prefix}${last}.`
    const isUnpromoted = integration !== base && !settings.promote
    const fix = isUnpromoted
      ? `Merge ${quote(integration)} into it, or set the loop's \`"promote": true\``
      : 'Land the change that is to be released'
    const orDependency =
      name && step.name === 'prepare' ? ', or first release the package that it depends on' : ''
    return refuse(message, `${fix}${orDependency}. Then apply the label again.`)
  }
  const news = previous && `It has changes since ${prefix}${previous}.`
  return pass('news', news ?? 'No earlier version is tagged.', releaseNotes.write({ lastVersions }))
}

/** Merging now would put the other release's work under this version, or release the same twice. */
function overtaken(release: Release, other: string): Check {
  const message = `${release.prefix}${other} has been released since this one was cut.`
  const next =
    'If this version is still wanted, apply the label again. If not, close its pull request.'
  return block(release, 'news', verdict('already-released', message, next))
}

async function readChange({ github, repo, path }: Release, tag: string, sha: string) {
  const from = await github.readTag(repo, tag)
  if (from === sha) return 'none'
  // A tag from before the history was rewritten has nothing in common with it.
  const diff = from && (await github.readDiff(repo, { from, to: sha }))
  if (!diff) return 'some'
  if (diff.isBehind) return 'behind'
  if (diff.paths.some((file) => path === '' || file.startsWith(`${path}/`))) return 'some'
  const unlisted = diff.isWhole ? [] : await github.listCommitsIn(repo, { path, from, to: sha })
  return unlisted.length > 0 ? 'some' : 'none'
}

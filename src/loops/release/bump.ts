import type { LoopSettings } from '../../config/loop-schema.ts'
import { cut, quote } from '../../core/text.ts'
import { pass, verdict, type Check } from '../../core/verdict.ts'
import { fileIn, KINDS, readManifest, readManifests, type Manifest } from './manifests.ts'
import { lastOf, readEarlierVersions } from './news.ts'
import { block, type Release, type Target } from './release.ts'
import { packagesOf } from './title.ts'
import { python, versioningOf } from './version.ts'

// Whether a release's manifests have been given its version.

interface Standing extends Manifest {
  /** An `unused` version is one that the releases leave alone, as when it comes from the tag. */
  state: 'bumped' | 'behind' | 'unused' | 'unknown'
  /** What shows that, to follow the file's name. */
  evidence: string
}

const PLACEHOLDER = /^0\.0\.0(?!\d)/

/** A pyproject.toml spells 1.0.0-rc.1 as 1.0.0rc1, whatever the tags do. */
export function hasVersion(manifest: Manifest | undefined, version: string, how: LoopSettings) {
  if (manifest?.version === undefined) return false
  const isSame = versioningOf(how).isSame(manifest.version, version)
  return isSame || (manifest.kind === 'pyproject.toml' && python.isSame(manifest.version, version))
}

/** Those of the manifests at a commit that have a version, or may have. */
async function readStandings(target: Target, sha: string, earlier: string[]): Promise<Standing[]> {
  const manifests = (await readManifests(target, sha)).filter((one) => one.version ?? one.fault)
  return Promise.all(manifests.map((one) => readStanding(target, one, earlier)))
}

async function readStanding(target: Target, manifest: Manifest, earlier: string[]) {
  const { github, repo, prefix, version, settings } = target
  const { version: found = '', fault } = manifest
  const has = `has the version ${quote(cut(found, 100))}`
  const is = (state: Standing['state'], evidence: string) => ({ ...manifest, state, evidence })
  if (fault) return is('behind', fault)
  if (hasVersion(manifest, version, settings)) return is('bumped', has)
  if (PLACEHOLDER.test(found)) return is('unused', `${has}, which is a placeholder`)

  const { compare } = versioningOf(settings)
  const last = lastOf(target, earlier).previous ?? earlier.find((one) => compare(one, version) < 0)
  const released = earlier.find((one) => hasVersion(manifest, one, settings))
  if (released && (!last || compare(released, last) >= 0)) {
    return is('behind', `${has}, which is that of ${prefix}${released}`)
  }
  const at = last && (await github.readTag(repo, prefix + last))
  const then = at ? await readManifest(target, manifest.kind, at) : undefined
  if (last && hasVersion(then, last, settings)) return is('behind', `${has}, and not ${version}`)
  return then?.version === found
    ? is('unused', `${has}, as it had at ${prefix}${last}`)
    : is('unknown', `${has}, and no earlier release kept it up`)
}

/** Whether nothing is left to bump at a commit. */
export async function isBumped(target: Target, sha: string): Promise<boolean> {
  const standings = await readStandings(target, sha, await readEarlierVersions(target))
  const used = standings.filter(({ state }) => state !== 'unused')
  return used.length > 0 && used.every(({ state }) => state === 'bumped')
}

export async function readBumpGate(release: Release, earlier: string[]) {
  const { path, step, settings } = release
  if (step.name === 'prepare') return undefined
  const standings = await readStandings(release, 'sha' in step ? step.sha : step.cut, earlier)
  if (standings.length === 0) return undefined
  const isNoneBumped = standings.every(({ state }) => state !== 'bumped')
  const wrong: Standing[] = []
  for (const one of standings.filter(({ state }) => state !== 'bumped')) {
    const before = settings.prepare && (await readManifest(release, one.kind, step.commit))
    if (before && one.version && before.version !== one.version) return refusePicked(release, one)
    if (one.state === 'behind') wrong.push(one)
    if (one.state !== 'unknown' || !isNoneBumped) continue
    // A `prepare` that runs at the root may miss the package.
    if (settings.prepare && path !== '') {
      wrong.push({ ...one, evidence: 'was not bumped by the prepare program' })
    } else if (earlier.length === 0 && one.kind !== 'package.json') {
      // Rust and Python build the version in the file. Many a package.json has one that nothing reads.
      wrong.push({ ...one, evidence: `has the version ${quote(cut(one.version ?? '', 100))}` })
    }
  }
  return wrong.length > 0 ? refuseBehind(release, wrong) : pass('manifest', inWords(standings))
}

function inWords(standings: Standing[]): string {
  return standings.map(({ file, evidence }) => `${file} ${evidence}.`).join(' ')
}

function refusePicked(release: Release, { file, version: picked = '' }: Standing): Check {
  const { version } = release
  const message = `The prepare program gave ${file} the version ${quote(cut(picked, 100))}, but the title asks for ${version}.`
  const next = `Put that version in the title, or make \`prepare\` give ${version}. Then apply the label again.`
  return block(release, 'manifest', verdict('not-bumped', message, next))
}

function refuseBehind(release: Release, wrong: Standing[]): Check {
  const { version, step, settings } = release
  const source = quote(step.source)
  const bump = settings.prepare
    ? `Make \`prepare\` set the version to ${version}, or set it yourself on ${source}`
    : `Set the version to ${version} on ${source}, or give the loop a \`prepare\` that does`
  const next = wrong.some(({ fault }) => fault)
    ? `Mend the file on ${source}, so that its version can be read. Then apply the label again.`
    : `${bump}. Then apply the label again. If that version is not used, as when it comes from the tag, set it to 0.0.0 instead.`
  return block(release, 'manifest', verdict('not-bumped', inWords(wrong), next))
}

/** No release moves more packages than a comment can usefully list. */
const MAX_NAMED = 10

/** The titles that would release the other packages which this release's `prepare` has bumped. */
export async function readOtherBumps({ github, repo, name, step, settings }: Release<'publish'>) {
  const others = packagesOf(settings).filter((unit) => unit.name !== name)
  if (others.length === 0 || !settings.prepare || !step.pull) return []
  const { paths = [] } = (await github.readDiff(repo, { from: step.commit, to: step.sha })) ?? {}
  const titles: string[] = []
  for (const { name: other, path, prefix } of others) {
    const kind = KINDS.find((one) => paths.includes(fileIn(path, one)))
    if (!kind || titles.length === MAX_NAMED) continue
    const [before, after] = await Promise.all(
      [step.commit, step.sha].map((sha) => readManifest({ github, repo, path }, kind, sha)),
    )
    const version = after?.version
    if (!version || version === before?.version || versioningOf(settings).faultOf(version)) continue
    if (!(await github.readTag(repo, prefix + version))) titles.push(`Release ${other} ${version}`)
  }
  return titles
}

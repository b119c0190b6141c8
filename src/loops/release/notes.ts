import { cut, joinParagraphs, markdownText } from '../../core/text.ts'
import { lastOf, readEarlierVersions } from './news.ts'
import type { Release } from './release.ts'
import { versioningOf } from './version.ts'

/** What has changed since the release that this one follows. */
export async function writeNotes(release: Release<'tag'>): Promise<string> {
  const { github, repo, tag, prefix, path, step } = release
  const version = await readPrevious(release)
  const previous = version && prefix + version
  if (path === '') {
    const notes = await github.generateNotes(repo, { tag, previous })
    // GitHub cannot be told that a release is the first, and may pick any other as its start.
    if (previous || !COMPARE_LINK.test(notes)) return shortened(notes)
  }

  const from = previous && (await github.readTag(repo, previous))
  const commits = await github.listCommitsIn(repo, { path, from, to: step.sha })
  const items = commits.map(
    ({ sha, message }) => `- ${markdownText(message.split('\n')[0] ?? '')} (${sha})`,
  )
  const heading = `Changes${path && ` in ${path}`}${previous ? ` since ${previous}` : ''}`
  return shortened([`## ${markdownText(heading)}`, '', ...items].join('\n'))
}

/** How generated notes end if they have a start. */
const COMPARE_LINK = /\/compare\/\S+\s*$/

/** Each costs two requests. */
const MAX_TRIED = 10

/**
 * The highest lower version. Where that is a fix on an older line's own branch, as 5.0.1 may be for
 * 5.1.0, it is the last release of that line which this one has.
 */
async function readPrevious(release: Release<'tag'>): Promise<string | undefined> {
  const { github, repo, prefix, version, step, settings } = release
  const earlier = await readEarlierVersions(release)
  const { previous } = lastOf(release, earlier)
  if (!previous) return undefined
  const [ours, theirs] = [version.split('.'), previous.split('.')]
  const parting = theirs.findIndex((number, index) => number !== ours[index])
  const line = `${theirs.slice(0, parting + 1).join('.')}.`
  const ofLine = earlier
    .slice(earlier.indexOf(previous))
    .filter((one) => one.startsWith(line) && !versioningOf(settings).isPrerelease(one))
  if (ofLine[0] !== previous || ofLine.length === 1) return previous

  for (const one of ofLine.slice(0, MAX_TRIED)) {
    const at = await github.readTag(repo, prefix + one)
    const diff = at && (await github.readDiff(repo, { from: step.sha, to: at }))
    if (at === step.sha || (diff && diff.isBehind)) return one
  }
  // GitHub starts a range where the two histories part, so this too covers the right changes.
  return previous
}

/** GitHub takes 125,000 characters. */
const MAX_NOTES = 120_000

/** It keeps the last line, where GitHub links to the whole changelog. */
function shortened(notes: string): string {
  if (notes.length <= MAX_NOTES) return notes
  const start = cut(notes, MAX_NOTES)
  const last = cut(notes.trimEnd().split('\n').at(-1) ?? '', 1000)
  return joinParagraphs([start.slice(0, start.lastIndexOf('\n')), '… (shortened)', last])
}

import type { ReleasePage } from '../../core/github.ts'
import { joinParagraphs } from '../../core/text.ts'
import { writeNotes } from './notes.ts'
import { stampFor, type Release } from './release.ts'
import { versioningOf } from './version.ts'

/** The tag's published release, or else its draft. */
export async function findPage({ github, repo, tag }: Release): Promise<ReleasePage | undefined> {
  return (await github.findRelease(repo, tag)) ?? (await github.findDraft(repo, tag))
}

export async function createPage(release: Release<'tag'>): Promise<ReleasePage> {
  const { github, facts, repo, tag, version, settings } = release
  return github.createRelease(repo, {
    tag,
    prerelease: versioningOf(settings).isPrerelease(version),
    isDraft: settings.draft === true,
    body: joinParagraphs([await writeNotes(release), stampFor(facts.trigger)]),
  })
}

export function publishDraft({ github, repo, tag, version, settings }: Release, id: number) {
  const prerelease = versioningOf(settings).isPrerelease(version)
  return github.publishDraft(repo, { id, tag, prerelease })
}

import { field, optionalText, text } from '../api/fields.ts'
import { created, invalid, notFound, ok } from '../api/replies.ts'
import { repoRoute, type Route } from '../api/route.ts'
import type { Json } from '../render/memo.ts'
import { renderUser } from '../render/users.ts'
import type { Release, Repo } from '../state/repo.ts'

export const releaseRoutes: Route[] = [
  repoRoute('GET /releases/tags/{+tag}', 'contents:read', ({ param }, repo) => {
    const release = repo.releases.find(({ tag, draft }) => tag === param('tag') && !draft)
    return release ? ok(renderRelease(repo, release)) : notFound()
  }),

  repoRoute('POST /releases', 'contents:write', ({ body, token, world }, repo) => {
    const tag = text(body, 'tag_name')
    const target = optionalText(body, 'target_commitish') ?? repo.defaultBranch
    const draft = field(body, 'draft') === true
    const generatedNotes = field(body, 'generate_release_notes') === true
    if (repo.releases.some((other) => other.tag === tag && !other.draft)) {
      return invalid('Release', { code: 'already_exists', field: 'tag_name' })
    }
    const tagged = repo.git.resolve(`refs/tags/${tag}`)
    const commit = tagged ?? repo.git.resolve(target)
    if (!commit) return invalid('Release', { code: 'invalid', field: 'target_commitish' })
    if (!tagged && !draft) repo.createTag(tag, commit.sha)

    const notes = generatedNotes && `**Full Changelog**: ${repo.htmlUrl}/commits/${tag}`
    const release: Release = {
      id: world.nextId(),
      tag,
      sha: commit.sha,
      target,
      name: optionalText(body, 'name') ?? (generatedNotes ? tag : null),
      body: [optionalText(body, 'body'), notes].filter(Boolean).join('\n\n'),
      draft,
      prerelease: field(body, 'prerelease') === true,
      generatedNotes,
      makeLatest: optionalText(body, 'make_latest'),
      author: token.login,
      createdAt: world.timestamp(),
    }
    repo.releases.push(release)
    return created(renderRelease(repo, release))
  }),
]

function renderRelease(repo: Repo, release: Release): Json {
  const { id, tag, name, body, draft, prerelease, createdAt } = release
  const url = `${repo.url}/releases/${id}`
  return {
    id,
    node_id: `RE_${id}`,
    tag_name: tag,
    target_commitish: release.target,
    name,
    body,
    draft,
    prerelease,
    author: renderUser(repo.world, release.author),
    assets: [],
    created_at: createdAt,
    published_at: draft ? null : createdAt,
    url,
    html_url: `${repo.htmlUrl}/releases/tag/${encodeURIComponent(tag)}`,
    assets_url: `${url}/assets`,
    upload_url: `${url}/assets`,
    tarball_url: null,
    zipball_url: null,
  }
}

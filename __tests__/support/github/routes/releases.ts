import { field, optionalText, text } from '../api/fields.ts'
import { paged } from '../api/paging.ts'
import { created, failure, invalid, notFound, ok } from '../api/replies.ts'
import { repoRoute, type Route } from '../api/route.ts'
import type { Json } from '../render/memo.ts'
import { renderUser } from '../render/users.ts'
import type { Release, Repo } from '../state/repo.ts'

const MAX_BODY = 125_000

export const releaseRoutes: Route[] = [
  repoRoute('GET /releases', 'contents:read', (call, repo) => {
    const seesDrafts = call.token.allows(repo, 'contents', 'write')
    const releases = repo.releases.filter(({ draft }) => seesDrafts || !draft).toReversed()
    return paged(call, releases, (release) => renderRelease(repo, release))
  }),

  repoRoute('POST /releases/generate-notes', 'contents:write', ({ body }, repo) => {
    const [tag, previous] = [text(body, 'tag_name'), optionalText(body, 'previous_tag_name')]
    if (previous && !repo.tags.includes(previous))
      return failure(400, 'Invalid previous_tag parameter')
    return ok({ name: tag, body: generateNotes(repo, tag, previous) })
  }),

  repoRoute('PATCH /releases/{id}', 'contents:write', ({ body, param }, repo) => {
    const release = repo.releases.find(({ id }) => id === Number(param('id')))
    if (!release) return notFound()
    const tag = text(body, 'tag_name')
    if (repo.releases.some((other) => other !== release && other.tag === tag && !other.draft)) {
      return invalid('Release', { code: 'already_exists', field: 'tag_name' })
    }
    if (!repo.tags.includes(tag)) repo.createTag(tag, release.target)
    Object.assign(release, {
      tag,
      sha: repo.headOf(`refs/tags/${tag}`),
      draft: field(body, 'draft') ?? release.draft,
      prerelease: field(body, 'prerelease') ?? release.prerelease,
      body: optionalText(body, 'body') ?? release.body,
      makeLatest: optionalText(body, 'make_latest'),
    })
    return ok(renderRelease(repo, release))
  }),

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

    const notes = generatedNotes && generateNotes(repo, tag)
    const whole = [optionalText(body, 'body'), notes].filter(Boolean).join('\n\n')
    if (whole.length > MAX_BODY) {
      const message = `body is too long (maximum is ${MAX_BODY} characters)`
      return invalid('Release', { code: 'custom', field: 'body', message })
    }
    const release: Release = {
      id: world.nextId(),
      tag,
      sha: commit.sha,
      target,
      name: optionalText(body, 'name') ?? (generatedNotes ? tag : null),
      body: whole,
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

/**
 * One line for each commit, where GitHub has one for each pull request. With no start given, it
 * takes the newest release, whatever its line or package.
 */
function generateNotes(repo: Repo, tag: string, start?: string): string {
  const previous = start ?? repo.releases.findLast((one) => !one.draft && one.tag !== tag)?.tag
  const known = new Set(previous ? repo.log(`refs/tags/${previous}`) : [])
  const commits = repo.tags.includes(tag) ? repo.log(`refs/tags/${tag}`) : []
  const items = commits.flatMap((commit) => (known.has(commit) ? [] : `* ${commit.message}`))
  const page = previous ? `compare/${previous}...${tag}` : `commits/${tag}`
  return `${items.join('\n')}\n\n**Full Changelog**: ${repo.htmlUrl}/${page}`
}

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

import { pagedByCursor } from '../api/paging.ts'
import { failure, notFound, ok } from '../api/replies.ts'
import { repoRoute, type Route } from '../api/route.ts'
import { history, mergeBase } from '../git/history.ts'
import { emailOf } from '../git/objects.ts'
import { renderRepoCommit } from '../render/commits.ts'
import { objectUrl } from '../render/git.ts'
import { renderUser } from '../render/users.ts'
import { refuseUnmodelled } from './issues.ts'

export const commitRoutes: Route[] = [
  repoRoute('GET /commits/{+ref}', 'contents:read', ({ param }, repo) => {
    const commit = repo.git.resolve(param('ref'))
    return commit
      ? ok(renderRepoCommit(repo, commit))
      : failure(422, `No commit found for SHA: ${param('ref')}`)
  }),

  repoRoute('GET /compare/{+range}', 'contents:read', ({ param }, repo) => {
    const { git } = repo
    const [base, head] = param('range')
      .split('...')
      .map((name) => git.resolve(name))
    const common = base && head && mergeBase(git, base.sha, head.sha)
    if (!base || !head || !common) return notFound()
    const ahead = history(git, head.sha, [base.sha])
    const behind = history(git, base.sha, [head.sha]).length
    const [level, past] = behind > 0 ? ['behind', 'diverged'] : ['identical', 'ahead']
    const url = `${repo.htmlUrl}/compare/${base.sha}...${head.sha}`
    return ok({
      status: ahead.length > 0 ? past : level,
      ahead_by: ahead.length,
      behind_by: behind,
      total_commits: ahead.length,
      base_commit: renderRepoCommit(repo, base),
      merge_base_commit: renderRepoCommit(repo, common),
      commits: ahead.map((commit) => renderRepoCommit(repo, commit)),
      url,
      html_url: url,
      permalink_url: url,
      diff_url: `${url}.diff`,
      patch_url: `${url}.patch`,
    })
  }),

  repoRoute('GET /activity', 'contents:read', (call, repo) => {
    const { query } = call.request
    refuseUnmodelled([...query.keys()], ['ref', 'direction', 'activity_type', 'per_page', 'after'])
    const { ref, direction, activity_type } = Object.fromEntries(query)
    const entries = repo.activity
      .filter((entry) => !ref || [ref, `refs/heads/${ref}`].includes(entry.ref))
      .filter(({ type }) => type === (activity_type ?? type))
    if (direction !== 'asc') entries.reverse()
    return pagedByCursor(call, entries, ({ type, actor, ...entry }) => ({
      ...entry,
      node_id: `RA_${entry.id}`,
      activity_type: type,
      actor: renderUser(repo.world, actor),
    }))
  }),

  repoRoute('GET /git/tags/{sha}', 'contents:read', ({ param }, repo) => {
    const tag = repo.git.object(param('sha'))
    if (tag?.type !== 'tag') return notFound()
    const { sha, name, message, tagger, date, target } = tag
    return ok({
      sha,
      node_id: `TAG_${sha}`,
      tag: name,
      message,
      tagger: { name: tagger, email: emailOf(tagger), date },
      object: { type: 'commit', sha: target, url: objectUrl(repo, 'commit', target) },
      url: objectUrl(repo, 'tag', sha),
    })
  }),
]

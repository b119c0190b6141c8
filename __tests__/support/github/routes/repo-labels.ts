import { text } from '../api/fields.ts'
import { paged } from '../api/paging.ts'
import { created, invalid } from '../api/replies.ts'
import { repoRoute, type Route } from '../api/route.ts'
import { renderLabel } from '../render/issues.ts'

const MAX_NAME_LENGTH = 50

/** The labels that a repo has, whether or not anything carries them. */
export const REPO_LABEL_ROUTES: Route[] = [
  repoRoute('GET /labels', 'issues:read', (call, repo) =>
    paged(call, repo.labels, (label) => renderLabel(repo, label)),
  ),

  repoRoute('POST /labels', 'issues:write', ({ body }, repo) => {
    const name = text(body, 'name')
    if (name.length > MAX_NAME_LENGTH) return invalid('Label', { code: 'invalid', field: 'name' })
    if (repo.labels.some((label) => label.name.toLowerCase() === name.toLowerCase())) {
      return invalid('Label', { code: 'already_exists', field: 'name' })
    }
    return created(renderLabel(repo, repo.ensureLabel(name)))
  }),
]

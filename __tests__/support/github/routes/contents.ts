import { failure, notFound, ok } from '../api/replies.ts'
import { repoRoute, type Route } from '../api/route.ts'
import { wrappedBase64 } from '../render/git.ts'
import type { Json } from '../render/memo.ts'
import type { Blob, TreeEntry } from '../state/git-store.ts'
import type { Repo } from '../state/repo.ts'

const MAX_INLINE_BYTES = 1024 * 1024

export const contentRoutes: Route[] = [
  repoRoute('GET /contents/{+path}', 'contents:read', ({ request, param }, repo) => {
    const ref = request.query.get('ref') || repo.defaultBranch
    const commit = repo.git.resolve(ref)
    if (!commit) return failure(404, `No commit found for the ref ${ref}`)

    const path = param('path')
    const files = repo.git.filesAt(commit)
    const blob = repo.git.object(files.find((file) => file.path === path)?.sha ?? '')
    if (blob?.type === 'blob') return ok(renderFile(repo, path, blob))
    const children = renderFolder(repo, path && `${path}/`, files)
    return children.length > 0 ? ok(children) : notFound()
  }),
]

function renderFile(repo: Repo, path: string, { sha, bytes }: Blob): Json {
  const inline = bytes.length <= MAX_INLINE_BYTES
  return Object.assign(renderEntry(repo, path, sha), {
    content: inline ? wrappedBase64(bytes) : '',
    encoding: inline ? 'base64' : 'none',
  })
}

function renderFolder(repo: Repo, prefix: string, files: TreeEntry[]): Json[] {
  const children = new Map<string, Json>()
  for (const file of files.filter(({ path }) => path.startsWith(prefix))) {
    const path = prefix + file.path.slice(prefix.length).split('/')[0]
    const entry = renderEntry(repo, path, file.sha)
    children.set(path, path === file.path ? entry : { ...entry, type: 'dir', size: 0 })
  }
  return [...children.values()]
}

function renderEntry(repo: Repo, path: string, sha: string): Json {
  const blob = repo.git.object(sha)
  const url = `${repo.url}/contents/${encodeURI(path)}`
  return {
    type: 'file',
    name: path.slice(path.lastIndexOf('/') + 1),
    path,
    sha,
    size: blob?.type === 'blob' ? blob.bytes.length : 0,
    url,
    git_url: null,
    html_url: null,
    download_url: null,
    _links: { self: url, git: null, html: null },
  }
}

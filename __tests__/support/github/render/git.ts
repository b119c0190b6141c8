import { committerOf, emailOf } from '../git/objects.ts'
import type { Blob, Commit, GitObject, Tree } from '../state/git-store.ts'
import type { Repo } from '../state/repo.ts'
import type { Json } from './memo.ts'

export function objectUrl(repo: Repo, type: string, sha: string): string {
  return `${repo.url}/git/${type}s/${sha}`
}

/** GitHub breaks its base64 into lines. */
export function wrappedBase64(bytes: Buffer): string {
  return bytes.toString('base64').replace(/.{1,60}/g, '$&\n')
}

export function renderBlob(repo: Repo, { sha, bytes }: Blob): Json {
  return {
    sha,
    node_id: `B_${sha}`,
    size: bytes.length,
    content: wrappedBase64(bytes),
    encoding: 'base64',
    url: objectUrl(repo, 'blob', sha),
  }
}

export function renderTree(repo: Repo, { sha, entries }: Tree): Json {
  const tree = entries.map((entry) => ({ ...entry, url: objectUrl(repo, entry.type, entry.sha) }))
  return { sha, tree, truncated: false, url: objectUrl(repo, 'tree', sha) }
}

export function renderCommit(repo: Repo, commit: Commit): Json {
  return {
    sha: commit.sha,
    node_id: `C_${commit.sha}`,
    message: commit.message,
    author: {
      name: commit.author,
      email: commit.email ?? emailOf(commit.author),
      date: commit.date,
    },
    committer: committerOf(commit),
    tree: { sha: commit.tree, url: objectUrl(repo, 'tree', commit.tree) },
    parents: commit.parents.map((sha) => ({
      sha,
      url: objectUrl(repo, 'commit', sha),
      html_url: `${repo.htmlUrl}/commit/${sha}`,
    })),
    verification: {
      verified: commit.verified ?? false,
      reason: commit.verified ? 'valid' : 'unsigned',
      signature: null,
      payload: null,
      verified_at: null,
    },
    url: objectUrl(repo, 'commit', commit.sha),
    html_url: `${repo.htmlUrl}/commit/${commit.sha}`,
  }
}

export function renderRef(repo: Repo, name: string, { type, sha }: GitObject): Json {
  return {
    ref: name,
    node_id: `REF_${name}`,
    object: { type, sha, url: objectUrl(repo, type, sha) },
    url: `${repo.url}/git/${encodeURI(name)}`,
  }
}

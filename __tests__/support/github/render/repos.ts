import type { Repo } from '../state/repo.ts'
import { settingsOf } from '../state/settings.ts'
import { links, memoized, type Json } from './memo.ts'
import { renderUser } from './users.ts'

const LINKS = `archive assignees blobs branches collaborators comments commits compare contents
  contributors deployments downloads events forks git_commits git_refs git_tags hooks issue_comment
  issue_events issues keys labels languages merges milestones notifications pulls releases
  stargazers statuses subscribers subscription tags teams trees`.split(/\s+/)

const COUNTS = `forks forks_count network_count open_issues open_issues_count size stargazers_count
  subscribers_count watchers watchers_count`.split(/\s+/)

const render = memoized((repo: Repo) => ({
  id: repo.id,
  node_id: `R_${repo.id}`,
  name: repo.name,
  full_name: repo.fullName,
  owner: {
    ...renderUser(repo.world, repo.owner),
    type: settingsOf(repo).isPersonal ? 'User' : 'Organization',
  },
  private: repo.private,
  visibility: repo.private ? 'private' : 'public',
  default_branch: repo.defaultBranch,
  url: repo.url,
  html_url: repo.htmlUrl,
  clone_url: `${repo.htmlUrl}.git`,
  git_url: `${repo.htmlUrl}.git`,
  ssh_url: `${repo.htmlUrl}.git`,
  svn_url: repo.htmlUrl,
  mirror_url: null,
  description: null,
  homepage: null,
  language: null,
  license: null,
  fork: false,
  archived: repo.archived,
  disabled: false,
  has_issues: true,
  has_discussions: false,
  has_downloads: false,
  has_pages: false,
  has_projects: false,
  has_wiki: false,
  created_at: repo.createdAt,
  updated_at: repo.createdAt,
  pushed_at: repo.createdAt,
  ...links(repo.url, LINKS),
  ...Object.fromEntries(COUNTS.map((name) => [name, 0])),
}))

export function renderRepo(repo: Repo): Json {
  return render(repo, repo.world.url)
}

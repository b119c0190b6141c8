import * as z from 'zod'
import type { Releases } from '../core/github.ts'
import {
  askTwice,
  fieldsOf,
  from,
  orNone,
  partOf,
  textOrEmpty,
  timestamp,
} from '../core/replies.ts'
import { isoTime } from '../core/time.ts'
import { repoPath, type GitHubClient } from './client.ts'
import { COMMIT_FIELDS, listRefs } from './refs.ts'

const MAX_LISTED_FILES = 300

const releaseReply = fieldsOf({
  id: z.number(),
  url: from('html_url', z.string()),
  tag: from('tag_name', z.string()),
  body: textOrEmpty,
  isDraft: from('draft', z.boolean()),
})

const file = z.object({ filename: z.string(), previous_filename: z.string().optional() })
const diffReply = z
  .object({ status: z.string(), files: z.array(file).default([]) })
  .transform(({ status, files }) => ({
    isBehind: status === 'behind',
    paths: files.flatMap(({ filename, previous_filename = filename }) => [
      filename,
      previous_filename,
    ]),
    isWhole: files.length < MAX_LISTED_FILES,
  }))

const commitsReply = z.array(
  fieldsOf({ ...COMMIT_FIELDS, at: from('commit.committer', orNone(partOf('date', timestamp))) }),
)

/** With `legacy`, a fix to an old line does not become the latest release. */
function asTagged({ tag, prerelease }: { tag: string; prerelease: boolean }) {
  return { tag_name: tag, prerelease, make_latest: prerelease ? 'false' : 'legacy' }
}

export function releaseApi(client: GitHubClient): Releases {
  return {
    async listTags(repo, prefix) {
      const refs = await listRefs(client, repo, `refs/tags/${prefix}`)
      return refs.map(({ name }) => name.slice('refs/tags/'.length))
    },

    readDiff(repo, range) {
      const path = repoPath(repo, 'compare', `${range.from}...${range.to}`)
      return askTwice(() => client.find(path, diffReply, { query: { per_page: '1' } }))
    },

    // One list knows the range and the other the folder.
    async listCommitsIn(repo, { path, from: start, to }) {
      const [commits, query] = [repoPath(repo, 'commits'), { sha: to, ...(path && { path }) }]
      if (start === undefined) {
        return client.get(commits, commitsReply, { query: { ...query, per_page: '100' } })
      }
      const page = partOf('commits', commitsReply)
      const range = await client.list(repoPath(repo, 'compare', `${start}...${to}`), page)
      if (range.length === 0) return []
      const since = isoTime(range.reduce((oldest, { at = 0 }) => Math.min(oldest, at), Infinity))
      const ids = new Set(range.map(({ sha }) => sha))
      const touching = await client.list(commits, commitsReply, { query: { ...query, since } })
      return touching.filter(({ sha }) => ids.has(sha))
    },

    findRelease: (repo, tag) => client.find(repoPath(repo, 'releases', 'tags', tag), releaseReply),

    async findDraft(repo, tag) {
      const releases = await client.list(repoPath(repo, 'releases'), z.array(releaseReply))
      const drafts = releases.filter((one) => one.isDraft && one.tag === tag)
      return drafts.toSorted((a, b) => a.id - b.id)[0]
    },

    createRelease: (repo, { body, isDraft, ...tagged }) =>
      client.send('POST', repoPath(repo, 'releases'), {
        body: {
          ...asTagged(tagged),
          name: tagged.tag,
          body,
          draft: isDraft,
        },
        reply: releaseReply,
        needs: `contents: write on ${repo}`,
      }),

    publishDraft: (repo, { id, ...tagged }) =>
      client.send('PATCH', repoPath(repo, 'releases', id), {
        body: { ...asTagged(tagged), draft: false },
        needs: `contents: write on ${repo}`,
      }),

    generateNotes: (repo, { tag, previous }) =>
      client.send('POST', repoPath(repo, 'releases', 'generate-notes'), {
        body: { tag_name: tag, ...(previous && { previous_tag_name: previous }) },
        reply: partOf('body', z.string()),
        needs: `contents: write on ${repo}`,
        repeatable: true,
      }),
  }
}

import * as z from 'zod'
import { restActor } from './actors.ts'
import { repoPath, timestamp, type GitHubClient } from './client.ts'
import type { SubjectRef } from './subjects.ts'

/** A pull request at one commit. GitHub refuses each write below if the head has moved. */
export interface PinnedPull extends SubjectRef {
  sha: string
}

export async function mergePull(github: GitHubClient, pull: PinnedPull, method: string) {
  await github.send({
    method: 'PUT',
    path: repoPath(pull.repo, 'pulls', pull.number, 'merge'),
    body: { sha: pull.sha, merge_method: method },
    reply: z.object({ merged: z.literal(true) }),
    needs: 'contents: write',
    repeatable: false,
  })
}

export async function updateBranch(github: GitHubClient, pull: PinnedPull): Promise<void> {
  await github.send({
    method: 'PUT',
    path: repoPath(pull.repo, 'pulls', pull.number, 'update-branch'),
    body: { expected_head_sha: pull.sha },
    reply: z.unknown(),
    needs: 'pull-requests: write, and contents: write where the branch is',
    repeatable: false,
  })
}

const queueReply = z
  .object({
    repository: z.object({
      pullRequest: z.object({
        id: z.string(),
        isMergeQueueEnabled: z.boolean(),
        isInMergeQueue: z.boolean(),
      }),
    }),
  })
  .transform((reply) => reply.repository.pullRequest)

export type Queue = z.output<typeof queueReply>

/** Only GraphQL knows of a merge queue, however it was set up. */
export function readQueue(github: GitHubClient, { repo, number }: SubjectRef): Promise<Queue> {
  const [owner, name] = repo.split('/')
  return github.graphql({
    query: `query ($owner: String!, $name: String!, $number: Int!) {
      repository(owner: $owner, name: $name) {
        pullRequest(number: $number) { id isMergeQueueEnabled isInMergeQueue }
      }
    }`,
    variables: { owner, name, number },
    reply: queueReply,
    needs: 'pull-requests: read',
  })
}

export async function enqueuePull(github: GitHubClient, { id }: Queue, sha: string): Promise<void> {
  await github.graphql({
    query: `mutation ($id: ID!, $sha: GitObjectID!) {
      enqueuePullRequest(input: { pullRequestId: $id, expectedHeadOid: $sha }) { clientMutationId }
    }`,
    variables: { id, sha },
    reply: z.unknown(),
    needs: 'contents: write and pull-requests: write',
  })
}

export async function dequeuePull(github: GitHubClient, { id }: Queue): Promise<void> {
  await github.graphql({
    query: `mutation ($id: ID!) { dequeuePullRequest(input: { id: $id }) { clientMutationId } }`,
    variables: { id },
    reply: z.unknown(),
    needs: 'contents: write and pull-requests: write',
  })
}

const pushReply = z
  .object({ after: z.string(), timestamp, actor: restActor })
  .transform(({ after, timestamp: at, actor }) => ({ after, at, actor }))

export type Push = z.output<typeof pushReply>

/** A branch's latest pushes, newest first. They say when it was at a commit; commit dates do not. */
export async function readPushes(github: GitHubClient, repo: string, branch: string) {
  const pushes = await github.find({
    path: repoPath(repo, 'activity'),
    query: { ref: `refs/heads/${branch}`, per_page: '100' },
    reply: z.array(pushReply),
    needs: `contents: read on ${repo}`,
  })
  return pushes ?? []
}

const commitReply = z
  .object({
    parents: z.array(z.object({ sha: z.string() })),
    committer: z.object({ login: z.string().optional() }).nullable(),
    commit: z.object({ verification: z.object({ verified: z.boolean() }).optional() }),
  })
  .transform(({ parents, committer, commit }) => ({
    parents: parents.map(({ sha }) => sha),
    isSignedByGitHub: commit.verification?.verified === true && committer?.login === 'web-flow',
  }))

export function readCommit(github: GitHubClient, repo: string, sha: string) {
  const path = repoPath(repo, 'commits', sha)
  return github.get({ path, reply: commitReply, needs: 'contents: read' })
}

export async function isOnBranch(
  github: GitHubClient,
  repo: string,
  { sha, branch }: { sha: string; branch: string },
): Promise<boolean> {
  const { status } = await github.get({
    path: repoPath(repo, 'compare', `${sha}...${branch}`),
    query: { per_page: '1' },
    reply: z.object({ status: z.string() }),
    needs: 'contents: read',
  })
  return status === 'ahead' || status === 'identical'
}

const openCommitsReply = z
  .object({
    repository: z.object({
      pullRequests: z.object({
        pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() }),
        nodes: z.array(
          z.object({
            number: z.number(),
            headRefName: z.string(),
            headRefOid: z.string(),
            isCrossRepository: z.boolean(),
            commits: z
              .object({ nodes: z.array(z.object({ commit: z.object({ oid: z.string() }) })) })
              .transform(({ nodes }) => nodes.map(({ commit }) => commit.oid)),
          }),
        ),
      }),
    }),
  })
  .transform((reply) => reply.repository.pullRequests)

export type OpenCommits = z.output<typeof openCommitsReply>['nodes'][number]

/**
 * Every open pull request, with its first 100 commits. REST's list of a commit's pull requests
 * would not do: it misses forks, and commits that are on the default branch.
 */
export async function readOpenCommits(github: GitHubClient, repo: string): Promise<OpenCommits[]> {
  const [owner, name] = repo.split('/')
  const pulls: OpenCommits[] = []
  for (let after: string | null = null; ;) {
    const { nodes, pageInfo }: z.output<typeof openCommitsReply> = await github.graphql({
      query: `query ($owner: String!, $name: String!, $after: String) {
        repository(owner: $owner, name: $name) {
          pullRequests(states: [OPEN], first: 100, after: $after) {
            pageInfo { hasNextPage endCursor }
            nodes {
              number headRefName headRefOid isCrossRepository
              commits(first: 100) { nodes { commit { oid } } }
            }
          }
        }
      }`,
      variables: { owner, name, after },
      reply: openCommitsReply,
      needs: 'pull-requests: read and contents: read',
    })
    pulls.push(...nodes)
    if (!pageInfo.hasNextPage) return pulls
    after = pageInfo.endCursor
  }
}

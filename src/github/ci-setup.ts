import * as z from 'zod'
import type { CiSetup, CiSetups, Reported } from '../core/ci.ts'
import { CI_EVENTS } from '../core/github.ts'
import { isWorkflowName, WORKFLOWS_FOLDER } from '../core/names.ts'
import { fieldsOf, from, nodesOf, partOf, timestamp } from '../core/replies.ts'
import { on, selectionOf } from '../core/selections.ts'
import { runPath } from './actions.ts'
import { rulesReply, selectRules } from './branch-rules.ts'
import type { GitHubClient } from './client.ts'
import { readWorkflowState } from './settings.ts'

/** How many of a branch's commits, and of the pull requests into it, show what usually runs. */
const BASE_COMMITS = 3
const EARLIER_PULLS = 5

const entry = z.object({
  name: z.string(),
  object: on('Blob', z.object({ text: z.string().nullish() })).nullish(),
})
const folder = z
  .object({ entries: z.array(entry).nullish() })
  .nullable()
  .transform((tree) =>
    (tree?.entries ?? [])
      .filter(({ name }) => isWorkflowName(name))
      .map(({ name, object }) => ({
        path: `${WORKFLOWS_FOLDER}/${name}`,
        text: object?.text?.replace(/^\uFEFF/, '') ?? '',
      })),
  )

const selectFolder = (ref: string) =>
  `object(expression: ${JSON.stringify(`${ref}:${WORKFLOWS_FOLDER}`)}) { ... on Tree ${selectionOf(folder)} }`

const REPORTED = `statusCheckRollup { contexts(last: 100) { nodes {
  ... on StatusContext { name: context }
  ... on CheckRun { name checkSuite { workflowRun { event } } }
} } }`

const reported = z
  .object({
    name: z.string(),
    checkSuite: z.object({ workflowRun: z.object({ event: z.string() }).nullable() }).optional(),
  })
  .transform(({ name, checkSuite }): Reported[] => {
    const run = checkSuite?.workflowRun
    return run && !CI_EVENTS.includes(run.event) ? [] : [{ name, isJob: !!run }]
  })
const rollup = z
  .object({ contexts: nodesOf(reported) })
  .nullable()
  .transform((all) => all?.contexts.flat() ?? [])

/** By first parents, since `history` also holds the commits of the branches that were merged. */
function selectAncestry(count: number): string {
  if (count === 1) return REPORTED
  return `${REPORTED} parents(first: 1) { nodes { ${selectAncestry(count - 1)} } }`
}

const ancestry: z.ZodType<Reported[][]> = z
  .object({ statusCheckRollup: rollup, parents: nodesOf(z.lazy(() => ancestry)).optional() })
  .transform(({ statusCheckRollup, parents }) => [statusCheckRollup, ...(parents?.[0] ?? [])])

const selectPull = (number: number) =>
  `pullRequest(number: ${number}) {
    files(first: 100) { totalCount nodes { path } }
    draftChanges: timelineItems(last: 20, itemTypes: [READY_FOR_REVIEW_EVENT, CONVERT_TO_DRAFT_EVENT]) { nodes {
      type: __typename
      ... on ReadyForReviewEvent { at: createdAt }
      ... on ConvertToDraftEvent { at: createdAt }
    } }
  }`

const pull = z.object({
  files: z
    .object({ totalCount: z.number(), nodes: z.array(partOf('path', z.string())) })
    .nullable(),
  draftChanges: nodesOf(
    z
      .object({ at: timestamp, type: z.string() })
      .transform(({ at, type }) => ({ at, isReady: type === 'ReadyForReviewEvent' })),
  ),
})

const setupReply = z.object({
  workflows: folder,
  defaultWorkflows: folder,
  ownWorkflows: folder,
  onBase: ancestry.nullable(),
  merged: nodesOf(partOf('commits', nodesOf(partOf('commit.statusCheckRollup', rollup)))),
  pullRequest: pull.optional(),
})

const deployment = fieldsOf({
  name: from('environment', partOf('name', z.string().default(''))),
  needsApproval: from(
    'reviewers',
    z.array(z.unknown()).transform((all) => all.length > 0),
  ),
})

export function ciSetupApi(client: GitHubClient): CiSetups {
  return {
    async readCiSetup(repo, { sha, base, number }): Promise<CiSetup> {
      const isPull = number !== undefined
      const start = isPull ? `refs/heads/${base}` : sha
      const skipped = isPull ? 0 : 1
      const { onBase, merged, pullRequest, requiredChecks, ...folders } = await client.queryRepo(
        repo,
        {
          query: `workflows: ${selectFolder(start)}
          defaultWorkflows: ${selectFolder('HEAD')}
          ownWorkflows: ${selectFolder(sha)}
          onBase: object(expression: ${JSON.stringify(start)}) {
            ... on Commit { ${selectAncestry(BASE_COMMITS + skipped)} }
          }
          merged: pullRequests(states: [MERGED], baseRefName: ${JSON.stringify(base)}, last: ${EARLIER_PULLS}) {
            nodes { commits(last: 1) { nodes { commit { ${REPORTED} } } } }
          }
          ${selectRules(base)}
          ${isPull ? selectPull(number) : ''}`,
          reply: setupReply.and(rulesReply.transform(({ requiredChecks }) => ({ requiredChecks }))),
          needs: 'read on contents, pull-requests, actions, checks and statuses',
        },
      )
      const paths = pullRequest?.files?.nodes ?? []
      return {
        ...folders,
        onBase: onBase?.slice(skipped) ?? [],
        onPulls: merged.map(([head]) => head ?? []),
        paths,
        hasAllPaths: paths.length === pullRequest?.files?.totalCount,
        draftChanges: pullRequest?.draftChanges ?? [],
        requiredChecks: isPull ? requiredChecks : [],
      }
    },

    readWorkflowFiles: (repo, ref = 'HEAD') =>
      client.queryRepo(repo, {
        query: `files: ${selectFolder(ref)}`,
        reply: partOf('files', folder),
        needs: 'contents: read',
      }),

    async isWorkflowActive(repo, path) {
      const name = path.slice(WORKFLOWS_FOLDER.length + 1)
      const workflow = await readWorkflowState(client, repo, name)
      return !workflow?.state.startsWith('disabled')
    },

    readWaitingEnvironments: ({ repo, id }) =>
      client.get(runPath(repo, id, 'pending_deployments'), z.array(deployment)),
  }
}

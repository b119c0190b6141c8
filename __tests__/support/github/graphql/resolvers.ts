import type { GraphQLResolveInfo } from 'graphql'
import type { Call } from '../api/route.ts'
import { isPull } from '../render/issues.ts'
import type { Json } from '../render/memo.ts'
import { Issue } from '../state/issue.ts'
import type { Repo } from '../state/repo.ts'
import type { Subject } from '../state/subject.ts'
import type { Token } from '../state/tokens.ts'
import { actor } from './actor.ts'
import { blobFields, defaultBranch, folderFields, mayReadContents } from './files.ts'
import { commitFields } from './commits.ts'
import { connection, type ConnectionArgs } from './connection.ts'
import { TypedError } from './execute.ts'
import {
  conversationFields,
  findIssues,
  issueFields,
  timelineFields,
  type IssuesArgs,
} from './issues.ts'
import { pullFields, pullMutations } from './pulls.ts'
import { refsField } from './refs.ts'
import { mergeSettings, ruleFields } from './rules.ts'

const MAX_IDS = 100

type PullsArgs = IssuesArgs & { baseRefName?: string; headRefName?: string }

/** One function per GraphQL type. A field is a value, or a function of the field's arguments. */
export function rootResolvers(call: Call): Json {
  return {
    ...pullMutations(call),
    viewer: { login: call.token.login },
    nodes({ ids }: { ids: string[] }, _context: unknown, { fieldNodes }: GraphQLResolveInfo) {
      if (ids.length > MAX_IDS) {
        const message = `You may not provide more than ${MAX_IDS} node ids; you provided ${ids.length}.`
        throw new TypedError('ARGUMENT_LIMIT', message)
      }
      // A hundred lists cost a point, and the query has been charged its first.
      const lists = JSON.stringify(fieldNodes).match(/"value":"(?:first|last)"/g)?.length ?? 0
      const points = Math.round((ids.length * lists) / 100)
      for (let point = 1; point < points; point++) call.world.graphqlRateLimit.spend()
      return ids.map((id) => {
        const repo = call.world.findRepoByNodeId(id)
        if (repo && call.token.reads(repo)) return repository(call, repo)
        const message = `Could not resolve to a node with the global id of '${id}'.`
        return new TypedError('NOT_FOUND', message)
      })
    },
    repositoryOwner({ login }: { login: string }) {
      const owned = call.world.repos.filter(
        ({ owner }) => owner.toLowerCase() === login.toLowerCase(),
      )
      function repositories(args: ConnectionArgs & { isArchived?: boolean }): Json {
        const seen = owned.filter(
          (repo) => call.token.reads(repo) && repo.archived === (args.isArchived ?? repo.archived),
        )
        const sorted = seen.toSorted((a, b) => a.name.localeCompare(b.name))
        return connection(sorted, args, (repo) => repository(call, repo))
      }
      return owned.length > 0 ? { __typename: 'Organization', repositories } : null
    },
    repository({ owner, name }: { owner: string; name: string }) {
      const repo = call.world.findRepo(`${owner}/${name}`)
      if (repo && call.token.reads(repo)) return repository(call, repo)
      throw new TypedError(
        'NOT_FOUND',
        `Could not resolve to a Repository with the name '${owner}/${name}'.`,
      )
    },
  }
}

function repository({ token }: Call, repo: Repo): Json {
  function finder(what: string, scope?: Subject['scope']): (args: { number: number }) => Json {
    return ({ number }) => {
      const found = repo.subjects.get(number)
      if (!found || found.deleted || found.movedTo || (scope && found.scope !== scope)) {
        throw new TypedError(
          'NOT_FOUND',
          `Could not resolve to ${what} with the number of ${number}.`,
        )
      }
      if (token.allows(repo, found.scope, 'read')) return subject(found, token)
      throw new TypedError('FORBIDDEN', 'Resource not accessible by integration')
    }
  }
  return {
    __typename: 'Repository',
    id: `R_${repo.id}`,
    nameWithOwner: repo.fullName,
    ...mergeSettings(repo),
    defaultBranchRef: () => defaultBranch(repo, token),
    issue: finder('an Issue', 'issues'),
    issues(args: IssuesArgs) {
      if (!token.allows(repo, 'issues', 'read'))
        throw new TypedError('FORBIDDEN', 'Resource not accessible by integration')
      return connection(ordered(findIssues(repo, args), args), args, (issue) =>
        subject(issue, token),
      )
    },
    pullRequest: finder('a PullRequest', 'pull_requests'),
    pullRequests({ states, labels, baseRefName, headRefName, ...args }: PullsArgs) {
      if (!token.allows(repo, 'pull_requests', 'read'))
        throw new TypedError('FORBIDDEN', 'Resource not accessible by integration')
      const pulls = repo.pulls
        .filter(
          ({ merged, state }) => states?.includes(merged ? 'MERGED' : state.toUpperCase()) ?? true,
        )
        .filter((pull) => labels?.some((name) => pull.hasLabel(name)) ?? true)
        .filter(({ base }) => base.ref === (baseRefName ?? base.ref))
        .filter(({ head }) => head.ref === (headRefName ?? head.ref))
      return connection(ordered(pulls, args), args, (pull) => subject(pull, token))
    },
    ref({ qualifiedName }: { qualifiedName: string }) {
      const target = repo.git.ref(qualifiedName)
      return target?.type === 'commit'
        ? { target: commitFields(repo, target, token), ...ruleFields(repo, qualifiedName) }
        : null
    },
    refs: (args: Parameters<typeof refsField>[2]) => refsField(repo, token, args),
    object({ oid, expression = '' }: { oid?: string; expression?: string }) {
      const [ref = '', folder] = expression.split(':')
      const found = oid
        ? repo.git.object(oid)
        : repo.git.resolve(ref === 'HEAD' ? repo.defaultBranch : ref)
      if (found?.type === 'blob' && mayReadContents(repo, token)) return blobFields(found)
      if (found?.type !== 'commit') return null
      return folder
        ? folderFields(repo, { commit: found, folder }, token)
        : commitFields(repo, found, token)
    },
    issueOrPullRequest: finder('an issue or pull request'),
  }
}

/** By default the oldest is first. */
function ordered<One extends Subject>(subjects: One[], { orderBy }: IssuesArgs): One[] {
  if (!orderBy) return subjects
  const key = orderBy.field === 'UPDATED_AT' ? 'updatedAt' : 'createdAt'
  const sorted = subjects.toSorted((a, b) => a[key].localeCompare(b[key]))
  return orderBy.direction === 'DESC' ? sorted.reverse() : sorted
}

function subject(found: Subject, token: Token): Json {
  const { world } = found.repo
  // Once there is an edit, the history begins with the original text.
  const edits = found.readEdits()
  const original = { editor: found.author, editedAt: found.createdAt, diff: edits[0]?.from }
  const history = (edits.length > 0 ? [original, ...edits] : [])
    .map(({ editor, editedAt, diff }) => ({
      diff,
      editedAt,
      createdAt: editedAt,
      editor: actor(world, editor),
    }))
    .reverse()
  return {
    __typename: isPull(found) ? 'PullRequest' : 'Issue',
    ...timelineFields(found),
    ...conversationFields(found, token),
    ...(isPull(found) && pullFields(found, token)),
    ...(found instanceof Issue && issueFields(found, token)),
    number: found.number,
    title: found.title,
    body: found.body ?? '',
    createdAt: found.createdAt,
    updatedAt: found.updatedAt,
    author: actor(world, found.author),
    lastEditedAt: history[0]?.editedAt,
    editor: history[0]?.editor,
    userContentEdits: (args: ConnectionArgs) => connection(history, args),
  }
}

import { optionalText } from '../api/fields.ts'
import { pullRoute } from '../api/pull-route.ts'
import { failure, ok } from '../api/replies.ts'
import { demand, type Route } from '../api/route.ts'
import { contains } from '../git/history.ts'
import { mergeCommit } from '../git/merge.ts'
import { signedByGitHub } from '../git/objects.ts'
import { landingCommit } from '../state/landing.ts'
import {
  mergeObjection,
  methodObjection,
  protectionOf,
  workflowRefusal,
} from '../state/mergeability.ts'

const METHODS = ['merge', 'squash', 'rebase'] as const

export const mergeRoutes: Route[] = [
  pullRoute('PUT /merge', 'contents:write', ({ body, token }, pull) => {
    const method = METHODS.find((name) => name === (optionalText(body, 'merge_method') ?? 'merge'))
    if (!method) return failure(422, 'Validation Failed')
    if ((optionalText(body, 'sha') ?? pull.head.sha) !== pull.head.sha) {
      return failure(409, 'Head branch was modified. Review and try the merge again.')
    }
    const refusal = workflowRefusal(token, pull.repo, [pull.base.sha, pull.head.sha])
    if (refusal) return failure(403, refusal)
    const objection = mergeObjection(pull) ?? methodObjection(pull, method)
    if (objection) return failure(405, objection)
    if (protectionOf(pull).mergeQueue)
      return failure(405, 'Changes must be made through the merge queue')
    if (method === 'rebase' && !landingCommit(pull, { actor: token.login, method }))
      return failure(405, "This branch can't be rebased")

    pull.merge(token.login, method, {
      title: optionalText(body, 'commit_title'),
      message: optionalText(body, 'commit_message'),
    })
    return ok({ sha: pull.merged?.sha, merged: true, message: 'Pull Request successfully merged' })
  }),

  pullRoute(
    'PUT /update-branch',
    'pull_requests:write',
    (call, { repo, head, base, state, number, maintainerCanModify }) => {
      const { body, token, world } = call
      demand(call, head.repo, { scope: 'contents', access: 'write' })
      if (head.repo !== repo && !maintainerCanModify) {
        // GitHub answers an App that is not installed on the fork in another way.
        const status = token.reaches(head.repo) ? 422 : 403
        return failure(status, "user doesn't have permission to update head repository")
      }
      if (state === 'closed') return failure(422, 'The pull request is closed.')
      if ((optionalText(body, 'expected_head_sha') ?? head.sha) !== head.sha) {
        return failure(422, "expected head sha didn't match current head ref.")
      }
      const tip = repo.headOf(base.ref)
      if (contains(repo.git, head.sha, tip))
        return failure(422, 'There are no new commits on the base branch.')
      const refusal = workflowRefusal(token, repo, [head.sha, tip])
      if (refusal) return failure(403, refusal)
      const commit = mergeCommit(repo.git, [head.sha, tip], {
        message: `Merge branch '${base.ref}' into ${head.ref}`,
        author: token.login,
        date: world.timestamp(),
        ...signedByGitHub(world.timestamp()),
      })
      if (!commit) return failure(422, 'merge conflict between base and head')
      head.repo.git.adopt(repo.git, commit.sha)
      head.repo.createBranch(head.ref, commit.sha, token.login)
      const reply = { message: 'Updating pull request branch.', url: `${repo.url}/pulls/${number}` }
      return { status: 202, headers: {}, body: reply }
    },
  ),
]

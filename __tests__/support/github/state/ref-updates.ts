import { contains } from '../git/history.ts'
import type { GitObject } from '../git/objects.ts'
import type { Repo } from './repo.ts'

const HEADS = 'refs/heads/'
const NO_COMMIT = '0'.repeat(40)

export interface Activity {
  id: number
  ref: string
  before: string
  after: string
  type:
    'push' | 'force_push' | 'branch_creation' | 'branch_deletion' | 'pr_merge' | 'merge_queue_merge'
  actor: string
  timestamp: string
}

export function isProtected(repo: Repo, ref: string): boolean {
  return ref.startsWith(HEADS) && repo.protections.has(ref.slice(HEADS.length))
}

/** Sets or deletes a ref, with all that follows for a branch: activity, pull requests and CI. */
export function moveRef(
  repo: Repo,
  ref: string,
  target: GitObject | undefined,
  cause: { actor: string; type?: Activity['type'] },
): void {
  const { git, world, activity } = repo
  const before = git.ref(ref)?.sha ?? NO_COMMIT
  const after = target?.sha ?? NO_COMMIT
  if (target) git.setRef(ref, target)
  else git.deleteRef(ref)
  if (!ref.startsWith(HEADS) || before === after) return

  const { actor, type = typeOf(repo, before, after) } = cause
  activity.push({
    id: activity.length + 1,
    ref,
    before,
    after,
    type,
    actor,
    timestamp: world.timestamp(),
  })
  const branch = ref.slice(HEADS.length)
  const open = world.repos.flatMap(({ pulls }) => pulls).filter(({ state }) => state === 'open')
  const headed = open.filter(({ head }) => head.repo === repo && head.ref === branch)
  if (!target) {
    const based = open.filter(({ base }) => base.repo === repo && base.ref === branch)
    for (const pull of [...headed, ...based]) pull.close(actor)
    return
  }
  if (headed.length === 0) repo.ci.notice(after, { branch, actor })
  for (const pull of headed) {
    pull.followHead()
    if (type === 'force_push')
      pull.timeline.add({ event: 'head_ref_force_pushed', actor, commit: after })
    if (pull.repo.mergeQueue.has(pull)) pull.repo.mergeQueue.eject(pull)
    pull.repo.ci.notice(after, { branch, actor, pull })
  }
}

function typeOf({ git }: Repo, before: string, after: string): Activity['type'] {
  if (before === NO_COMMIT) return 'branch_creation'
  if (after === NO_COMMIT) return 'branch_deletion'
  return contains(git, after, before) ? 'push' : 'force_push'
}

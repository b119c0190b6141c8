import type { Actor } from '../actor.ts'
import { readRole } from '../github/actors.ts'
import { readSubject } from '../github/subjects.ts'
import { readEvents } from '../github/timeline.ts'
import { readRunProgress } from '../github/workflows.ts'
import { isInFlight, lastRun } from '../journal/entries.ts'
import type { Entry } from '../journal/records.ts'
import type { Access } from './gates/approval.ts'
import type { Pipeline } from './pipeline.ts'
import type { Facts, Wake } from './request.ts'

export async function readFacts(
  { github, clock, jobUrl }: Pipeline,
  wake: Pick<Wake, 'repo' | 'number' | 'isRerun'>,
  entries: Entry[],
): Promise<Facts> {
  const subject = await readSubject(github, wake)
  const events = subject ? await readEvents(github, wake) : []
  const progress: Facts['progress'] = new Map()
  // Someone may have run a failed workflow again by hand.
  for (const entry of entries.filter((one) => isInFlight(one) || one.state === 'failed')) {
    const workflowRun = lastRun(entry)?.workflowRun
    if (workflowRun) progress.set(entry.request, await readRunProgress(github, workflowRun))
  }
  const rerunOf = wake.isRerun ? jobUrl : undefined
  return { now: clock.now(), rerunOf, subject, events, entries, progress }
}

export async function readAccess(
  { github }: Pipeline,
  { repo, target }: Pick<Wake, 'repo' | 'target'>,
  actor: Actor,
): Promise<Access> {
  if (actor.isBot) return { actor, roles: [] }
  const repos = target === undefined ? [repo] : [repo, target]
  const roles = await Promise.all(
    repos.map(async (name) => ({ repo: name, role: await readRole(github, name, actor.login) })),
  )
  return { actor, roles }
}

import { LOOP_DEFINITIONS } from '../app/registry.ts'
import type { Config } from '../config/config.ts'
import { LOOPS } from '../config/loops.ts'
import { loopSettings } from '../config/settings.ts'
import { activeRules } from '../config/table.ts'
import { OWN_BRANCH_PREFIX, sameLogin } from '../core/names.ts'
import { kindOf } from '../core/reasons.ts'
import { subjectKind } from '../core/rules.ts'
import type { Decision } from '../core/verdict.ts'
import { needsOf } from '../engine/context.ts'
import { awaitsReply } from '../engine/events.ts'
import type { ServedRepo } from './served-repo.ts'
import type { TaskOf } from './task.ts'

// Tells whether a comment or a commit's CI matters, without asking GitHub. A wrong no only delays a
// request until the next pass.

export function isHeard({ config, memory }: ServedRepo, task: TaskOf<'replied' | 'remarked'>) {
  // A broken configuration starts nothing.
  if (!config) return memory.source === undefined
  const site = { config, loops: LOOP_DEFINITIONS }
  if (task.kind === 'replied') return awaitsReply(site, task.labels)
  const { bot } = task
  return [...site.loops.keys()].some((loop) => {
    const { review_bots = [] } = loopSettings(config, loop)
    const isNamed = bot === undefined || review_bots.some((login) => sameLogin(login, bot))
    return isNamed && needsOf(site, loop).hears?.includes('review')
  })
}

export async function isAwaited(repo: ServedRepo, task: TaskOf<'wake'>): Promise<boolean> {
  const { config, memory } = repo
  if (!memory.waiting) return true
  const canWait =
    !config ||
    [...activeRules(config.table).map(({ loop }) => loop), LOOPS.sweep].some((loop) =>
      awaitsCi(config, loop),
    )
  // On the loops' own branches, the worker starts CI without the host knowing.
  if (canWait && task.branches.some((branch) => branch.startsWith(OWN_BRANCH_PREFIX))) return true
  const kinds = Object.values(memory.waiting)
  if (kinds.length === 0) return false

  memory.heads ??= Object.fromEntries(
    (await repo.github(task).listOpenPulls(task.repo)).map(({ head, number }) => [
      head.sha,
      number,
    ]),
  )
  const number = memory.heads[task.sha]
  // A release, or the fix of an issue's pull request, may wait for CI on a base branch.
  return number === undefined ? kinds.includes('issue') : number in memory.waiting
}

/** A subject stays noted until it has landed or a pass finds it settled, as another rule may still wait. */
export function noteWaiting(
  { config, memory: { waiting } }: ServedRepo,
  decisions: Decision[],
): Decision[] {
  for (const { number, loop, rule, outcome, reason } of decisions) {
    if (!waiting || !config || !number || !loop || !rule) continue
    if (reason === 'merged') delete waiting[number]
    const isOpen = outcome === 'waiting' || outcome === 'fired' || outcome === 'failed'
    const kind = subjectKind(rule.event)
    // That can last for days, and only CI on its own branch could end it.
    const awaitsPerson = kind === 'issue' && kindOf({ reason }).wait === 'person'
    if (isOpen && !awaitsPerson && awaitsCi(config, loop)) waiting[number] = kind
  }
  return decisions
}

export function noteHead({ memory: { heads } }: ServedRepo, number?: number, sha?: string): void {
  if (heads && number && sha) heads[sha] = number
}

function awaitsCi(config: Config, loop: string): boolean {
  return needsOf({ config, loops: LOOP_DEFINITIONS }, loop).awaitsCi === true
}

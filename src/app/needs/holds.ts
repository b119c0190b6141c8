import { sweptTracker } from '../../config/sweep-policy.ts'
import { isReason } from '../../core/reasons.ts'
import { verdict, warnOf } from '../../core/verdict.ts'
import type { Context } from '../../engine/context.ts'
import { openWork } from '../../engine/source.ts'
import { moveTo } from '../../engine/transitions.ts'
import { asksForAct } from '../../engine/wording.ts'
import { peekBlobRecord } from '../../journal/checkpoint.ts'
import type { Slot } from '../../journal/journal.ts'
import { readSweepMemory } from '../../journal/sweep-memory.ts'
import { COMMENT } from '../../journal/tickets.ts'
import { openTracker } from '../../sources/ticket/tracker.ts'
import { sweepEntry } from '../../sweep/backlog.ts'
import type { Step } from './glances.ts'

/**
 * The tickets that the last sweep held back for a person, and that none of `steps` speaks for. Each
 * is given as a step that was asked for at that sweep, so that only what was done since counts.
 */
export async function readHolds(context: Context, slots: Slot[], steps: Step[]): Promise<Step[]> {
  const { service } = sweptTracker(context) ?? {}
  const unread = warnOf(context, `What the sweep of ${context.repo} holds back is left out`)
  const read = async () => {
    const { at = 0, holds } = await readSweepMemory(context.journal, slots, peekBlobRecord)
    const known = new Set(steps.map(({ work }) => work.source.about.ticket))
    const found: Step[] = []
    for (const [name, { reason, since, isTold }] of Object.entries(holds)) {
      const why = isReason(reason) && verdict(reason, 'The sweep holds it back.')
      if (!isTold || !why || !asksForAct(why) || known.has(name)) continue
      // Without the tracker's key, the name has to stand for the id.
      const id = /#(\d+)$/.exec(name)?.[1] ?? (service ? await findId(name) : name)
      if (id === undefined) continue
      const entry = sweepEntry(COMMENT, at)
      const work = await openWork(context, { ticket: { id, name } }, [])
      found.push({ work, entry: moveTo(entry, 'handed-over', { why, now: since }) })
    }
    return found
  }
  const findId = (name: string) => openTracker(context).tracker.findId(name)
  return (sweptTracker(context) && (await read().catch(unread))) ?? []
}

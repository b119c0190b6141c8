import type { Delivery, Pause } from '../core/delivery.ts'
import { pass, stop, verdict, type Check, type Verdict } from '../core/verdict.ts'
import { blockerTopic } from '../journal/entries.ts'
import { lookForPause } from '../journal/pause.ts'
import type { Entry } from '../journal/records.ts'
import type { Context, RepoContext } from './context.ts'
import { hasStatusComment } from './status-comment.ts'
import { isRequest, outdatedNotice } from './transitions.ts'

type Brakes = Pick<Delivery, 'paused' | 'state'>

const SWITCHED_OFF = verdict('paused', 'New runs are paused.')

export function describePause({ by, since }: Pause): Pick<Verdict, 'message' | 'next'> {
  const message = `This repo has been paused since ${since}${by === 'host' ? ', by its host' : ''}.`
  const next =
    by === 'host'
      ? 'Clear LOOP_ROUTER_PAUSED on the host, and start it again.'
      : 'Run `loop-router unpause`. Reconcile then starts what has waited.'
  return { message, next }
}

/** Why no run may begin, as far as this delivery has seen. Each read of the budget shows a pause. */
export function knownPause({ paused, state: { budget } }: Brakes): Verdict | undefined {
  if (budget.pause) return { ...SWITCHED_OFF, ...describePause(budget.pause) }
  return paused ? SWITCHED_OFF : undefined
}

/** Whether a record names the repo's pause, which anyone can look up, and not a job's `paused`. */
export function namesRepoPause({ reason, message }: Pick<Entry, 'reason' | 'message'>): boolean {
  return reason === 'paused' && message !== SWITCHED_OFF.message
}

/** Why no run may begin, as it is now. */
export async function currentPause(context: Context): Promise<Verdict | undefined> {
  if (!knownPause(context)) await lookForPause(context.journal, context.state.budget)
  return knownPause(context)
}

/** Whoever applied the label may not know of the repo's pause, and only a person can end it. */
export function withPauseNotice(context: RepoContext, entry: Entry, why: Verdict): Verdict {
  const isAskedFor = isRequest(entry) && entry.label !== ''
  if (!namesRepoPause(why) || !isAskedFor || hasStatusComment(context, entry)) return why
  return { ...why, notice: outdatedNotice(entry) ?? { topic: blockerTopic(entry.loop) } }
}

/** A built-in loop looks for a pause only under its claim, so a pass here proves nothing yet. */
export function pauseGate(delivery: Brakes): Check {
  const why = knownPause(delivery)
  return why ? stop('pause', why) : pass('pause', 'No pause has been seen so far.')
}

import { HOUR_MS } from '../../core/time.ts'
import type { Context } from '../../engine/context.ts'
import type { Surveyed } from '../../engine/loop.ts'
import { CI_STARTS_WITHIN_MS, CI_STUCK_AFTER_MS } from '../pull/ci/gate.ts'
import { looksReady, obstacleOf, QUIET_WAIT_MS, readQueue, type Queued } from './queue.ts'

/** No list shows every block, so a few are read in each hour's pass, in turn. */
const READY_AN_HOUR = 2
const OTHERS_AN_HOUR = 1
/** The comments of a long queue are spread over this many passes. */
const SPREAD_HOURS = 16

/** What tells reconcile that a waiting pull request has not changed, and is not due a look. */
export async function surveyQueue(
  context: Context,
  waiting: Surveyed[],
): Promise<Map<number, string>> {
  const queue = (await readQueue(context)).filter(({ isInMergeQueue }) => !isInMergeQueue)
  const now = context.clock.now()
  const hour = Math.floor(now / HOUR_MS)
  const stuck = new Set(waiting.flatMap((one) => (one.reason === 'ci-stuck' ? one.number : [])))

  /** It changes when a wait may have grown long enough for a comment. */
  function ageOf(pull: Queued): number | boolean {
    const waitedMs = now - pull.labelledAt
    if (pull.ci.state === 'none') return waitedMs > CI_STARTS_WITHIN_MS
    if (looksReady(pull)) {
      const delayMs = (pull.number % SPREAD_HOURS) * HOUR_MS
      return waitedMs > QUIET_WAIT_MS + delayMs
    }
    const mayHang = ['running', 'waiting'].includes(pull.ci.state) && !stuck.has(pull.number)
    return mayHang ? Math.floor(waitedMs / CI_STUCK_AFTER_MS) : 0
  }

  const survey = (pulls: Queued[], perHour: number) => {
    // A new period makes every round new, so it changes only when the queue doubles or halves.
    const period = 2 ** Math.ceil(Math.log2(pulls.length / perHour))
    return (period > 1 ? pulls : []).map((pull): [number, string] => {
      const { number, head, base, ci } = pull
      const round = Math.floor((hour + number) / period)
      return [number, JSON.stringify([head, base, obstacleOf(pull), ci, round, ageOf(pull)])]
    })
  }
  const others = queue.filter((pull) => !looksReady(pull))
  return new Map([
    ...survey(queue.filter(looksReady), READY_AN_HOUR),
    ...survey(others, OTHERS_AN_HOUR),
  ])
}

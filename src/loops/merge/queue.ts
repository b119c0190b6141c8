import type { Config } from '../../config/config.ts'
import { LOOPS } from '../../config/loops.ts'
import { policyOf } from '../../config/settings.ts'
import { labelRules } from '../../config/table.ts'
import type { LabelledPull } from '../../core/github.ts'
import type { Rule } from '../../core/rules.ts'
import { quote } from '../../core/text.ts'
import { HOUR_MS, MINUTE_MS } from '../../core/time.ts'
import type { Context } from '../../engine/context.ts'
import type { Position } from '../../engine/queue.ts'
import { lastRun } from '../../journal/entries.ts'
import type { Slot } from '../../journal/journal.ts'
import { Ledger } from '../../journal/ledger.ts'
import type { Entry } from '../../journal/records.ts'
import { readQuickState } from '../pull/ci/read.ts'
import type { CiState } from '../pull/ci/results.ts'
import { mergeNotes, standingOf } from './notes.ts'

// Each base branch has a queue: its labelled pull requests, oldest label first. Nothing stores it,
// so every job works out the same order from GitHub and the journal.

export interface Queued extends Omit<LabelledPull, 'reports'> {
  /** As far as a read of many pull requests shows. A merge never relies on it. */
  ci: CiState
}

type Ranked = Pick<Queued, 'number' | 'labelledAt'>

function mergeRules({ table }: Config): Rule[] {
  return labelRules(table, LOOPS.merge).filter(({ event }) => event === 'pull_request.labeled')
}

/** Every base branch's queue in one list, from one batched read. */
export async function readQueue(context: Context): Promise<Queued[]> {
  const { github, repo, config } = context
  const labels = mergeRules(config).map(({ label }) => label)
  const pulls = labels.length > 0 ? await github.listLabelledPulls(repo, labels) : []
  // Whose workflow a run is costs a read, and matters only if the run holds something back.
  const runs = pulls.flatMap(({ reports }) => reports.runs)
  const open = runs.filter(({ conclusion }) => conclusion !== 'success' && conclusion !== 'skipped')
  const stateOf = await readQuickState(context, { loop: LOOPS.merge, repo }, open)
  return pulls.map(({ reports, ...pull }) => ({ ...pull, ci: stateOf(reports) })).toSorted(byAge)
}

function byAge(a: Ranked, b: Ranked): number {
  return a.labelledAt - b.labelledAt || a.number - b.number
}

/** Why it lets the next one pass, if GitHub shows a cause. */
export function obstacleOf({ ci, ...pull }: Queued): string | undefined {
  if (pull.isDraft) return 'it is a draft'
  if (pull.hasConflict) return 'it has a conflict'
  if (ci.state === 'red') return 'its CI is red'
  if (ci.state === 'held') return 'its CI waits for approval'
  if (ci.state === 'waiting') return 'its CI waits at an environment'
  if (pull.needsApproval) return 'it needs an approving review'
  return pull.isInMergeQueue ? "it is in GitHub's merge queue" : undefined
}

/** The entry of its present label. Undefined until a job has recorded that. */
export async function readEntry(
  context: Context,
  pull: Ranked,
  slots?: Slot[],
): Promise<Entry | undefined> {
  const { entries } = await Ledger.open(context, String(pull.number), slots)
  return entries.findLast(
    ({ loop, state, requestedAt }) =>
      loop === LOOPS.merge && state !== 'skipped' && Date.parse(requestedAt) >= pull.labelledAt,
  )
}

/**
 * The pull request that has to land before `own`, on a base that takes only up-to-date branches.
 * One that is behind waits for every older one, and for one that we have updated already. One that
 * could land now waits only for an older one that we have updated, whose CI run it would waste.
 */
export async function findFirst(
  context: Context,
  queue: Queued[],
  own: Ranked & Pick<Queued, 'base'> & { isBehind: boolean },
): Promise<Queued | undefined> {
  const listed = queue.find(({ number }) => number === own.number) ?? own
  for (const other of queue) {
    if (other.base !== own.base || other === listed || obstacleOf(other)) continue
    const isOlder = byAge(other, listed) < 0
    const ifWaiting = own.isBehind && isOlder
    const ifUpdated = other.isUpdated && (own.isBehind || isOlder)
    if (!ifWaiting && !ifUpdated) continue

    const entry = await readEntry(context, other)
    const wasUpdated =
      Boolean(mergeNotes.read(entry).updating) && standingOf(entry).awaits !== 'turn'
    if (keepsPosition(context, other, entry) && (ifWaiting || wasUpdated)) return other
  }
  return undefined
}

/** Unlike its number in the queue, this stays the same while those further ahead land. */
export function findPrevious(
  context: Context,
  queue: Queued[],
  own: Ranked & Pick<Queued, 'base'>,
): Promise<Queued | undefined> {
  const listed = queue.find(({ number }) => number === own.number) ?? own
  const upToOwn = queue.filter((other) => byAge(other, listed) <= 0)
  return findFirst(context, upToOwn.toReversed(), { ...own, isBehind: true })
}

/** How long a pull request waits for its turn, or for GitHub, before a comment says so. */
export const QUIET_WAIT_MS = 2 * HOUR_MS

/** How long a label keeps its position before any job has recorded it. */
const UNRECORDED_MS = 10 * MINUTE_MS

/** Every hold ends by itself, so neither CI that hangs nor a job that dies can stop the queue. */
function keepsPosition(
  { clock, config }: Context,
  pull: Queued,
  entry: Entry | undefined,
): boolean {
  const now = clock.now()
  if (!entry) return now < pull.labelledAt + UNRECORDED_MS
  if (entry.state === 'claimed') return now < Date.parse(lastRun(entry)?.leaseUntil ?? '')
  if (entry.state !== 'waiting') return false
  const { awaits } = standingOf(entry)
  if (awaits === 'turn') return true
  const isOnItsWay = awaits === 'ci' || awaits === 'retry'
  const since = (awaits === 'ci' && mergeNotes.read(entry).ciSince) || entry.at
  return isOnItsWay && now < Date.parse(since) + policyOf(config, LOOPS.merge).leaseMs
}

/** Where each labelled pull request stands, for `explain` and `status`. */
export async function readPositions(context: Context): Promise<Map<number, Position>> {
  const queue = await readQueue(context)
  const keys = queue.flatMap((pull) => (obstacleOf(pull) ? [] : String(pull.number)))
  const sequences = await context.journal.preloadLatest(keys)
  const obstacles = new Map<Queued, string | undefined>()
  for (const pull of queue) {
    const slots = sequences.get(String(pull.number)) ?? []
    const entry = obstacleOf(pull) ? undefined : await readEntry(context, pull, slots)
    const recorded =
      entry && !keepsPosition(context, pull, entry)
        ? `it is on record as ${entry.reason}`
        : undefined
    obstacles.set(pull, obstacleOf(pull) ?? recorded)
  }
  const waiting = queue.filter((pull) => !obstacles.get(pull))
  const positionOf = (pull: Queued): Position => {
    const name = `the queue for ${quote(pull.base)}`
    const obstacle = obstacles.get(pull)
    if (obstacle) return { text: `It stands aside in ${name} while ${obstacle}.` }
    const ofBase = waiting.filter(({ base }) => base === pull.base)
    const position = ofBase.indexOf(pull) + 1
    const ahead = position > 1 ? `, behind #${ofBase[position - 2]?.number}` : ''
    return { position, text: `It is number ${position} of ${ofBase.length} in ${name}${ahead}.` }
  }
  return new Map(queue.map((pull) => [pull.number, positionOf(pull)]))
}

export function looksReady(pull: Queued): boolean {
  return pull.ci.state === 'green' && !obstacleOf(pull)
}

import { HOUR_MS } from '../core/time.ts'
import type { Activity } from './scan.ts'

// Decides which repos get a pass, and in what order.

/** The time of a next pass that nothing asks for. JSON has no `Infinity`. */
export const NEVER = Number.MAX_SAFE_INTEGER
/** One idle repo in this many gets a pass each round, in case a scan does not show some change. */
const SPOT_CHECKED = 250
/** Of this many passes one is kept for those that are not urgent. */
const ROUTINE_EVERY = 8

/** What the host remembers of a repo between rounds. It is a cache: a row that is lost costs a pass. */
export interface Row {
  repo: string
  installation: number
  isDeaf?: boolean
  /** When the host first saw it, until it is known to have a journal. */
  metAt?: number
  /** As the last scan saw it. */
  activity?: Activity
  /** The digest that its last pass began with, and when that was. */
  passed?: { digest?: string; at: number }
  /** When a round last gave it a pass. */
  checkedAt?: number
  /** When it needs a pass though nothing has changed. 0 while something is unsettled. */
  nextPassAt: number
  due?: Due
  isRunning?: boolean
}

interface Due {
  since: number
  /** `urgent`: a request may wait. `routine`: a first pass or a new configuration. */
  kind: 'urgent' | 'routine' | 'spot-check'
}

/** The row after a scan. A repo that already waits keeps its place. */
export function afterScan(row: Row, activity: Activity | undefined, now: number): Row {
  const mark = activity?.idleMark
  // After a restart, the repo's own mark stands for the pass that left it.
  const known = mark && !row.passed ? { ...row, passed: mark, metAt: undefined } : row
  const kind = whyDue(known, activity, now)
  const due = kind ? { since: row.due?.since ?? now, kind } : row.due
  // A pass whose end was never reported is made again.
  return { ...known, activity, due, isRunning: undefined }
}

function whyDue(row: Row, activity: Activity | undefined, now: number): Due['kind'] | undefined {
  if (activity?.isEmpty) return undefined
  if (!activity || row.nextPassAt <= now) return 'urgent'
  if (!hasChanged(row, activity)) return undefined
  return activity.updatedAt >= (row.passed?.at ?? row.metAt ?? 0) - HOUR_MS ? 'urgent' : 'routine'
}

export function hasChanged(row: Row, activity: Activity | undefined): boolean {
  // A journal that was wiped must begin again before the next label.
  const isWiped = row.activity?.idleMark !== undefined && !activity?.idleMark
  return !activity || isWiped || activity.digest !== row.passed?.digest
}

/** The idle repos of one installation whose turn it is. */
export function selectSpotChecks(rows: Row[], now: number): Row[] {
  const count = Math.ceil(rows.length / SPOT_CHECKED)
  const idle = rows.filter(({ due, activity }) => !due && !activity?.isEmpty)
  // A mark does not tell of earlier spot checks, so the hour says where a restarted host goes on.
  const start = (Math.floor(now / HOUR_MS) * count) % Math.max(1, idle.length)
  const byName = idle.toSorted((a, b) => (a.repo < b.repo ? -1 : 1))
  return [...byName.slice(start), ...byName.slice(0, start)]
    .sort((a, b) => (a.checkedAt ?? 0) - (b.checkedAt ?? 0))
    .slice(0, count)
}

/**
 * The repo that gets the `count`th pass. Every second goes to the one that has waited longest, so
 * none starves. The others go to the latest change, so a new label need not wait for a backlog.
 */
export function selectNext(rows: Iterable<Row>, count: number): Row | undefined {
  const prefersUrgent = count % ROUTINE_EVERY > 0
  const rank = ({ due }: Row) => Number((due?.kind === 'urgent') !== prefersUrgent)
  const compare = (a: Row, b: Row) =>
    rank(a) - rank(b) ||
    (count % 2 === 0 ? (a.due?.since ?? 0) - (b.due?.since ?? 0) : 0) ||
    (b.activity?.updatedAt ?? 0) - (a.activity?.updatedAt ?? 0)
  let next: Row | undefined
  for (const row of rows) if (!next || compare(row, next) < 0) next = row
  return next
}

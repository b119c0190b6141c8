import { DAY_MS } from '../core/time.ts'
import { slotsStarting, type Journal, type Slot } from './journal.ts'

// A host has no database. It keeps its daily marks here, each numbered by its day since 1970.

/**
 * `host` tells `doctor` and `explain` that a host serves the repo. `host-sweep` locks the day's
 * sweep, and a scheduled workflow takes it too. `host-deaf` tells `doctor` that the host's App is
 * not sent comments or reviews.
 */
export type HostMark = 'host' | 'host-sweep' | 'host-deaf'

export function dayOf(time: number): number {
  return Math.floor(time / DAY_MS)
}

/** Resolves to a function that gives the mark back, or to undefined if the day has its mark already. */
export async function takeMark(journal: Journal, key: HostMark, day: number) {
  const earlier = await journal.slots(key)
  if (earlier.some(({ sequence }) => sequence >= day)) return undefined
  const slot = { key, sequence: day, sha: await journal.write({ kind: 'host' }) }
  if (!(await journal.take(slot, { confirm: true }))) return undefined
  // Yesterday's stays, in case this one is given back or a clock is behind.
  for (const old of earlier.slice(0, -1)) await journal.remove(old)
  return () => journal.remove(slot)
}

/** The ref `host-idle/<digest>/<time>` says that a pass left nothing to do in a repo with that digest. */
export const IDLE_KEY = 'host-idle'

export interface IdleMark {
  digest: string
  at: number
}

/** The latest of these names, each without the key. */
export function parseIdleMark(names: string[]): IdleMark | undefined {
  const marks = names.flatMap((name) => {
    const [, digest, at] = /^(\w+)\/(\d+)$/.exec(name) ?? []
    return digest ? { digest, at: Number(at) } : []
  })
  return marks.toSorted((a, b) => a.at - b.at).at(-1)
}

/** Leaves this mark and no other. With none, it only removes them. */
export async function setIdleMark(journal: Journal, mark: IdleMark | undefined): Promise<void> {
  const sequences = await journal.sequences('host')
  const key = mark && `${IDLE_KEY}/${mark.digest}`
  for (const old of idleSlots(sequences)) if (old.key !== key) await journal.remove(old)
  if (!key || sequences.has(key)) return
  // Only its name matters, so it points at any record.
  const sha = sequences.get('host')?.at(-1)?.sha ?? (await journal.write({ kind: 'host' }))
  await journal.take({ key, sequence: mark.at, sha }, { confirm: false })
}

function idleSlots(sequences: Map<string, Slot[]>): Slot[] {
  return slotsStarting(sequences, `${IDLE_KEY}/`)
}

/** When a host last found the repo idle. Undefined if a pass has found work since. */
export async function readIdleSince(journal: Journal): Promise<number | undefined> {
  const times = idleSlots(await journal.sequences(IDLE_KEY)).map(({ sequence }) => sequence)
  return times.length > 0 ? Math.max(...times) : undefined
}

export interface HostSighting {
  /** The last day on which a host made a pass, such as `2026-01-05`. */
  day: string
  isRecent: boolean
  /** It has made no pass lately, and the repo has given it no reason to. */
  isIdle?: boolean
}

export async function findHost(
  journal: Journal,
  now: number,
  mark: HostMark = 'host',
): Promise<HostSighting | undefined> {
  const last = (await journal.slots(mark)).at(-1)?.sequence
  if (last === undefined) return undefined
  return {
    day: new Date(last * DAY_MS).toISOString().slice(0, 10),
    isRecent: last >= dayOf(now) - 1,
  }
}

import type { Label } from './repo.ts'
import type { World } from './world.ts'

interface Happening {
  event:
    | 'labeled'
    | 'unlabeled'
    | 'renamed'
    | 'closed'
    | 'reopened'
    | 'merged'
    | 'transferred'
    | 'base_ref_changed'
    | 'head_ref_force_pushed'
    | 'added_to_merge_queue'
    | 'removed_from_merge_queue'
  actor: string
  label?: Label
  rename?: { from: string; to: string }
  commit?: string
}

export interface TimelineEntry extends Happening {
  id: number
  createdAt: string
  hiddenUntilMs: number
  hiddenForReads: number
}

/** A subject's events list, which may lag behind its webhooks. */
export class Timeline {
  /** Oldest first, hidden ones included. */
  readonly entries: TimelineEntry[] = []
  readonly #world: World

  constructor(world: World) {
    this.#world = world
  }

  add(happening: Happening): void {
    const world = this.#world
    this.entries.push({
      id: world.nextId(),
      createdAt: world.timestamp(),
      hiddenUntilMs: world.clock.now() + world.eventLagMs,
      hiddenForReads: 0,
      ...happening,
    })
  }

  /** Hides the `newest` entries, and all that follow them, for some reads or some time. */
  lag({ newest = 1, reads = 0, ms = 0 }: { newest?: number; reads?: number; ms?: number }): void {
    for (const entry of this.entries.slice(Math.max(0, this.entries.length - newest))) {
      entry.hiddenForReads = reads
      entry.hiddenUntilMs = this.#world.clock.now() + ms
    }
  }

  /** What one request for the list sees. */
  read(): TimelineEntry[] {
    const now = this.#world.clock.now()
    const end = this.entries.findIndex(
      (entry) => entry.hiddenForReads > 0 || entry.hiddenUntilMs > now,
    )
    if (end < 0) return this.entries
    for (const entry of this.entries.slice(end)) entry.hiddenForReads--
    return this.entries.slice(0, end)
  }
}

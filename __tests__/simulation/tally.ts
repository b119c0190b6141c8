/** Counts what the schedules exercised, so that a pass cannot be an empty one. */
export class Tally {
  readonly counts: Record<string, number> = {}

  add(name: string, count = 1): void {
    this.counts[name] = (this.counts[name] ?? 0) + count
  }
}

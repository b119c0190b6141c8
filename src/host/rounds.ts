import { matchesRepo } from '../core/names.ts'
import { errorMessage } from '../core/text.ts'
import { isoTime, MINUTE_MS } from '../core/time.ts'
import { reservedUntil, spentUntil, type Allowances } from './fair-share.ts'
import type { Host } from './open-host.ts'
import { Scan, type ScanPosition } from './scan.ts'
import type { ServedRepo } from './served-repo.ts'
import type { Task, TaskOf } from './task.ts'
import { afterScan, hasChanged, NEVER, selectNext, selectSpotChecks, type Row } from './turns.ts'

/** For each installation. More would only reach GitHub's limit for a minute sooner. */
const PASSES_AT_ONCE = 4
/**
 * It is not known whether the journal's writes count towards GitHub's 500 an hour. Once GitHub has
 * said to wait, passes that are not urgent keep this far apart, which leaves half of those to events.
 */
const SLOW_PACE_MS = 3 * MINUTE_MS

export interface InstallationStatus {
  installation: number
  repos: number
  /** How many wait for a pass. */
  due: number
  requestsLeft: { rest?: number; graphql?: number }
  /** Each repo has had a pass since this time, or was seen to need none. */
  oldestPassAt?: number
  /** The warning, while passes wait for the next hour's requests. */
  shortage?: string
}

/** All that the rounds remember beside their rows. */
export interface Progress {
  scans: ScanPosition[]
  allowances: Record<number, Allowances>
  /** When each installation's last whole scan ended. */
  scannedAt: Record<number, number>
  /** When its last pass began that was not urgent. */
  routineAt: Record<number, number>
  /** How many passes have begun. */
  count: number
}

/** Where the rounds outlive their process. Without it, they begin again from the repos' own marks. */
export interface RoundsStore {
  rows: Row[]
  progress?: Progress
  /** With no row, it removes the one that it has. */
  save: (key: string, row?: Row) => void
}

export interface PassReport extends Pick<Row, 'repo' | 'installation' | 'nextPassAt'> {
  digest?: string
  hasOrigin?: boolean
  /** On Cloudflare, the rounds do not see the replies that a pass gets. */
  allowances?: Allowances
}

/** What the rounds must be told once a task is done. Undefined if it was not theirs. */
export function reportOf({ host, memory }: ServedRepo, task: Task): PassReport | undefined {
  if (task.kind !== 'pass' || !task.turn) return undefined
  const { repo, installation, turn } = task
  const { nextPassAt = 0, hasOrigin } = memory
  const allowances = host.installations.allowances[installation]
  return { repo, installation, digest: turn.activity?.digest, nextPassAt, hasOrigin, allowances }
}

/**
 * A round scans every installation, and then gives a pass to each repo that needs one. The platform
 * calls `scanPage` and `takePass` for as long as they have work and it has time, and again later.
 */
export class Rounds {
  readonly #host: Host
  readonly #save: RoundsStore['save']
  readonly #rows: Map<string, Row>
  readonly #scans: Map<number, Scan>
  readonly #scannedAt: Progress['scannedAt']
  readonly #routineAt: Progress['routineAt']
  /** The end of each installation's last shortage that the log has had. */
  readonly #warned = new Map<number, number>()
  #count: number

  constructor(host: Host, { rows, progress, save }: RoundsStore = { rows: [], save: () => {} }) {
    this.#host = host
    this.#save = save
    this.#rows = new Map(rows.map((row) => [row.repo.toLowerCase(), row]))
    this.#scans = new Map(progress?.scans.map((one) => [one.installation, new Scan(host, one)]))
    this.#scannedAt = progress?.scannedAt ?? {}
    this.#routineAt = progress?.routineAt ?? {}
    this.#count = progress?.count ?? 0
    Object.assign(host.installations.allowances, progress?.allowances)
  }

  get progress(): Progress {
    return {
      scans: [...this.#scans.values()].map(({ position }) => position),
      allowances: this.#host.installations.allowances,
      scannedAt: this.#scannedAt,
      routineAt: this.#routineAt,
      count: this.#count,
    }
  }

  /** It throws if the App's installations cannot be listed. A scan that has not ended goes on. */
  async begin(): Promise<void> {
    const listed = await this.#host.installations.list()
    const ids = new Set(listed.map(({ installation }) => installation))
    this.#forget(({ installation }) => !ids.has(installation))
    for (const one of listed.filter(({ installation }) => !this.#scans.has(installation))) {
      this.#scans.set(one.installation, new Scan(this.#host, { ...one, page: 1 }))
    }
    if (listed.length === 0) this.#warnOfUnusedNames()
  }

  /** False if no scan can go on now. One installation that cannot be listed stops no other. */
  async scanPage(): Promise<boolean> {
    const { clock, log } = this.#host
    const scan = [...this.#scans.values()].find(({ position }) => !this.#spentUntil(position))
    if (!scan) return false
    const { installation, isDeaf } = scan.position
    try {
      const { repos, isLast } = await scan.readPage()
      for (const [repo, activity] of repos) {
        const row = { ...this.#rowOf({ repo, installation }), isDeaf }
        this.#put(afterScan(row, activity, clock.now()))
      }
      if (!isLast) return true
      this.#endScan(scan)
    } catch (error) {
      // To begin again next time would never reach the last repos.
      if (this.#spentUntil(scan.position)) return true
      const message = `Its repos could not be listed: ${errorMessage(error)}`
      log({ level: 'error', installation, message })
    }
    this.#scans.delete(installation)
    if (this.#scans.size === 0) this.#warnOfUnusedNames()
    return true
  }

  /** The next pass that may begin now. Its end must be given to `endPass`. */
  takePass(): TaskOf<'pass'> | undefined {
    const running = new Map<number, number>()
    const due: Row[] = []
    for (const row of this.#rows.values()) {
      if (row.isRunning) running.set(row.installation, (running.get(row.installation) ?? 0) + 1)
      else if (row.due) due.push(row)
    }
    const waiting = new Set([...due, ...this.progress.scans].map((one) => one.installation))
    const open = [...waiting].filter(
      (id) => !this.#warnOfShortage(id) && (running.get(id) ?? 0) < PASSES_AT_ONCE,
    )
    const row = selectNext(
      due.filter(
        ({ installation: id, due: { kind } = {} }) =>
          open.includes(id) && (kind === 'urgent' || !this.#pacedUntil(id)),
      ),
      this.#count + 1,
    )
    if (!row) return undefined
    this.#count++
    const checkedAt = this.#host.clock.now()
    if (row.due?.kind !== 'urgent') this.#routineAt[row.installation] = checkedAt
    this.#put({ ...row, due: undefined, isRunning: true, nextPassAt: 0, checkedAt })
    const { repo, installation, isDeaf, activity, metAt } = row
    const turn = { activity, metAt, isSpotCheck: row.due?.kind === 'spot-check' }
    return { kind: 'pass', repo, installation, isDeaf, turn }
  }

  endPass(report: PassReport): void {
    const { installation, digest, nextPassAt, hasOrigin, allowances } = report
    const row = this.#rowOf(report)
    Object.assign((this.#host.installations.allowances[installation] ??= {}), allowances)
    this.#put({
      ...row,
      passed: { digest, at: row.checkedAt ?? 0 },
      metAt: hasOrigin ? undefined : row.metAt,
      nextPassAt,
      isRunning: undefined,
    })
  }

  /** An event has reached the repo, so the next round gives it a pass. */
  notice(task: Pick<Task, 'repo' | 'installation'>): Pick<Row, 'metAt'> {
    const row = this.#rowOf(task)
    this.#put({ ...row, nextPassAt: 0 })
    return { metAt: row.metAt }
  }

  /** Whether the last scan found that the repo needs no pass, and no event has come since. */
  isIdle(repo: string): boolean {
    const row = this.#rows.get(repo.toLowerCase())
    return row?.nextPassAt === NEVER && row.passed !== undefined && !hasChanged(row, row.activity)
  }

  /** When what waits for GitHub's next hour can go on. Undefined if nothing does. */
  resumeAt(): number | undefined {
    const times = this.status().flatMap(({ installation: id, shortage }) =>
      shortage ? (this.#reservedUntil(id) ?? this.#pacedUntil(id) ?? []) : [],
    )
    return times.length > 0 ? Math.min(...times) : undefined
  }

  /** It asks GitHub nothing. */
  status(): InstallationStatus[] {
    const all = [...this.#rows.values(), ...this.progress.scans]
    return [...new Set(all.map(({ installation }) => installation))].map((id) => this.#statusOf(id))
  }

  #statusOf(installation: number): InstallationStatus {
    const rows = this.#rowsOf(installation)
    const waits = rows.flatMap(({ due }) => due?.since ?? [])
    const oldest = waits.reduce((a, b) => Math.min(a, b), this.#scannedAt[installation] ?? NEVER)
    const { rest, graphql } = this.#allowances(installation)
    const until = this.#reservedUntil(installation) ?? this.#pacedUntil(installation)
    const isScanning = this.#scans.has(installation)
    const what = isScanning ? 'Its scan waits' : `${waits.length} of its repos wait for a pass`
    return {
      installation,
      repos: rows.length,
      due: waits.length,
      requestsLeft: { rest: rest?.left, graphql: graphql?.left },
      oldestPassAt: oldest === NEVER ? undefined : oldest,
      shortage:
        until && (waits.length > 0 || isScanning)
          ? `Installation ${installation} is short of requests, and keeps the rest for events. ${what} until ${isoTime(until)}.`
          : undefined,
    }
  }

  /** True during a shortage, of which the log gets one line. */
  #warnOfShortage(installation: number): boolean {
    const until = this.#reservedUntil(installation)
    if (until && this.#warned.get(installation) !== until) {
      this.#warned.set(installation, until)
      const message = this.#statusOf(installation).shortage
      this.#host.log({ level: 'warn', installation, message })
    }
    return until !== undefined
  }

  #warnOfUnusedNames(): void {
    const { settings, log } = this.#host
    const rows = [...this.#rows.values()]
    for (const pattern of settings.patterns) {
      if (rows.some(({ repo }) => matchesRepo(pattern, repo))) continue
      const message = `The host's file names ${pattern}, and the App is installed on no such repo.`
      log({ level: 'warn', message })
    }
  }

  #endScan({ position: { installation }, listed }: Scan): void {
    const now = this.#host.clock.now()
    this.#forget(
      (row) => row.installation === installation && listed?.has(row.repo.toLowerCase()) === false,
    )
    const hasBacklog = this.#rowsOf(installation).some(({ due }) => due?.kind === 'routine')
    if (!hasBacklog && !this.#reservedUntil(installation)) {
      delete this.#allowances(installation).heldUntil
    }
    for (const row of selectSpotChecks(this.#rowsOf(installation), now)) {
      this.#put({ ...row, due: { since: now, kind: 'spot-check' } })
    }
    this.#scannedAt[installation] = now
  }

  #allowances(installation: number): Allowances {
    return this.#host.installations.allowances[installation] ?? {}
  }

  #reservedUntil(installation: number): number | undefined {
    return reservedUntil(this.#allowances(installation), this.#host.clock.now())
  }

  #pacedUntil(installation: number): number | undefined {
    if (!this.#allowances(installation).heldUntil) return undefined
    const until = (this.#routineAt[installation] ?? 0) + SLOW_PACE_MS
    return this.#host.clock.now() < until ? until : undefined
  }

  #spentUntil({ installation }: ScanPosition): number | undefined {
    return spentUntil(this.#allowances(installation), this.#host.clock.now())
  }

  #rowsOf(installation: number): Row[] {
    return [...this.#rows.values()].filter((row) => row.installation === installation)
  }

  #rowOf({ repo, installation }: Pick<Row, 'repo' | 'installation'>): Row {
    const row = this.#rows.get(repo.toLowerCase())
    return { ...(row ?? { metAt: this.#host.clock.now(), nextPassAt: NEVER }), repo, installation }
  }

  #put(row: Row): void {
    const key = row.repo.toLowerCase()
    if (JSON.stringify(row) !== JSON.stringify(this.#rows.get(key))) this.#save(key, row)
    this.#rows.set(key, row)
  }

  #forget(isGone: (row: Row) => boolean): void {
    for (const [key, row] of this.#rows) if (isGone(row) && this.#rows.delete(key)) this.#save(key)
  }
}

import { errorMessage } from '../core/text.ts'
import { MINUTE_MS } from '../core/time.ts'
import type { Host } from './open-host.ts'
import { Rounds, type PassReport, type Progress } from './rounds.ts'
import type { Task } from './task.ts'
import type { Row } from './turns.ts'

// The rounds on Cloudflare: one Durable Object stores them, and its alarms do their steps.

/** The few parts of a Durable Object's storage that the host uses. */
export interface Storage {
  get<Value>(key: string): Promise<Value | undefined>
  list<Value>(options: { prefix: string }): Promise<Map<string, Value>>
  put(key: string, value: unknown): Promise<void>
  delete(key: string): Promise<boolean>
  setAlarm(time: number): Promise<void>
}

export type RoundsCall =
  | { to: 'begin' | 'status' }
  | { to: 'notice'; task: Pick<Task, 'repo' | 'installation'> }
  | { to: 'end-pass'; report: PassReport }

/** An alarm has 15 minutes, 30 s of CPU and 10,000 subrequests. Its last task may be a whole pass. */
export const ALARM = { tasks: 50, ms: 2 * MINUTE_MS }

export const PROGRESS_KEY = 'progress'
const ROW = 'row-'

interface Platform {
  host: Host
  storage: Storage
  enqueue: (task: Task) => Promise<boolean>
}

export async function openDurableRounds({ host, storage, enqueue }: Platform) {
  const rounds = new Rounds(host, {
    rows: [...(await storage.list<Row>({ prefix: ROW })).values()],
    progress: await storage.get<Progress>(PROGRESS_KEY),
    // The platform lets no message out of the object until its writes are stored.
    save: (key, row) => void (row ? storage.put(ROW + key, row) : storage.delete(ROW + key)),
  })

  async function store(alarmAt: number | undefined): Promise<void> {
    await storage.put(PROGRESS_KEY, rounds.progress)
    if (alarmAt !== undefined) await storage.setAlarm(alarmAt)
  }

  /** False if there is nothing to do now. */
  async function step(): Promise<boolean> {
    if (await rounds.scanPage()) return true
    const task = rounds.takePass()
    if (!task) return false
    await enqueue(task).catch((error: unknown) => {
      const { repo, installation } = task
      host.log({ level: 'error', repo, message: errorMessage(error) })
      rounds.endPass({ repo, installation, nextPassAt: 0 })
    })
    return true
  }

  return {
    async answer(call: RoundsCall): Promise<object> {
      if (call.to === 'status') return rounds.status()
      if (call.to === 'notice') return rounds.notice(call.task)
      if (call.to === 'end-pass') rounds.endPass(call.report)
      else await rounds.begin()
      await store(Date.now())
      return {}
    },

    async alarm(): Promise<void> {
      const deadline = Date.now() + ALARM.ms
      for (let count = 0; count < ALARM.tasks && Date.now() < deadline; count++) {
        if (await step()) continue
        // GitHub's clock may not be the platform's.
        const resumeAt = rounds.resumeAt()
        return store(resumeAt && Date.now() + resumeAt - host.clock.now())
      }
      return store(Date.now())
    },
  }
}

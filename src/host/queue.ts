import type { Task } from './task.ts'

export const MAX_TASKS_PER_REPO = 500
/** Of all waiting tasks together. An issue's text makes a task up to 64 times the usual size. */
const MAX_SIZE = 32 * 1024 * 1024
const TASK_SIZE = 1024
const AT_ONCE = 16
/** Passes are slow, and must leave room for events. */
const PASSES_AT_ONCE = 4

interface RepoQueue {
  events: Task[]
  pass?: Task
}

/** Each repo's events in turn and then its pass, with the repos taking turns. It lives in memory. */
export class Queue {
  readonly #handle: (task: Task) => Promise<void>
  readonly #queues = new Map<string, RepoQueue>()
  readonly #running = new Map<string, { task: Task; ended: Promise<void> }>()
  #size = 0
  #isClosed = false

  constructor(handle: (task: Task) => Promise<void>) {
    this.#handle = handle
  }

  /** False if there is no room. */
  add(task: Task): boolean {
    const repo = task.repo.toLowerCase()
    const queue = this.#queues.get(repo) ?? { events: [] }
    if (this.#isClosed) return false
    // A round waits for the end of its own pass, so an adoption's must not replace that.
    if (task.kind === 'pass') queue.pass = task.turn ? task : (queue.pass ?? task)
    else if (!queue.events.some((waiting) => isSameWork(waiting, task))) {
      if (queue.events.length >= MAX_TASKS_PER_REPO || this.#size + sizeOf(task) > MAX_SIZE) {
        return false
      }
      queue.events.push(task)
      this.#size += sizeOf(task)
    }
    this.#queues.set(repo, queue)
    // The reply to the delivery goes first.
    queueMicrotask(() => this.#startMore())
    return true
  }

  /** Resolves when nothing waits or runs. */
  async drain(): Promise<void> {
    this.#startMore()
    while (this.#running.size > 0) {
      await Promise.all([...this.#running.values()].map(({ ended }) => ended))
    }
  }

  /** Takes nothing more, and drops the passes that have not begun. */
  close(): void {
    this.#isClosed = true
    for (const [repo, queue] of this.#queues) {
      queue.pass = undefined
      if (queue.events.length === 0) this.#queues.delete(repo)
    }
  }

  /** Drops all that waits, and returns the events among it. */
  clear(): Task[] {
    const events = this.#waiting
    this.#queues.clear()
    this.#size = 0
    return events
  }

  get running(): Task[] {
    return [...this.#running.values()].map(({ task }) => task)
  }

  get depth() {
    return { waiting: this.#waiting.length, running: this.#running.size }
  }

  get #waiting(): Task[] {
    return [...this.#queues.values()].flatMap(({ events }) => events)
  }

  #startMore(): void {
    for (const [repo, queue] of this.#queues) {
      if (this.#running.size >= AT_ONCE) return
      if (this.#running.has(repo)) continue
      const task = queue.events.shift() ?? (this.#hasRoomForPass() ? queue.pass : undefined)
      if (!task) continue
      if (task === queue.pass) queue.pass = undefined
      else this.#size -= sizeOf(task)
      this.#queues.delete(repo)
      // It goes to the back, so that every other repo has its turn first.
      if (queue.pass || queue.events.length > 0) this.#queues.set(repo, queue)
      const ended = this.#handle(task).finally(() => {
        this.#running.delete(repo)
        this.#startMore()
      })
      this.#running.set(repo, { task, ended })
    }
  }

  #hasRoomForPass(): boolean {
    return this.running.filter(({ kind }) => kind === 'pass').length < PASSES_AT_ONCE
  }
}

/** Many checks of one commit end together, and one look serves them all. */
function isSameWork(a: Task, b: Task): boolean {
  return (
    a.kind === 'wake' &&
    b.kind === 'wake' &&
    a.sha === b.sha &&
    b.branches.every((branch) => a.branches.includes(branch))
  )
}

function sizeOf(task: Task): number {
  return TASK_SIZE + (task.kind === 'route' ? 2 * (task.event.text?.body.length ?? 0) : 0)
}

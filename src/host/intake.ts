import * as z from 'zod'
import { verify } from '@octokit/webhooks-methods'
import { isObject, parseJson } from '../core/json.ts'
import { cut } from '../core/text.ts'
import type { DeliveryResult } from './metrics.ts'
import type { Host } from './open-host.ts'
import { pushedRepo } from './pushes.ts'
import { tasksOf, type Task } from './task.ts'

export const WEBHOOK_PATH = '/webhook'
/** GitHub sends nothing larger. */
export const MAX_BODY_BYTES = 25 * 1024 * 1024
/** Of all the bodies that are being read. Anyone can send one, since only its end proves it. */
const MAX_READING_BYTES = 3 * MAX_BODY_BYTES
/** An installation's event may name thousands of repos. The next round meets the others, at its pace. */
const MAX_ADOPTED = 20
const SIGNATURE = /^sha256=[0-9a-f]{64}$/
const anyJson = z.unknown()

const ANSWERS = {
  queued: { status: 202, text: 'Queued.\n' },
  ignored: { status: 202, text: 'This event asks for nothing.\n' },
  'not-served': { status: 202, text: "The host's file does not name this repo.\n" },
  'bad-body': {
    status: 400,
    text: "The body is no JSON object. Set the webhook's content type to JSON.\n",
  },
  'bad-signature': {
    status: 401,
    text: "The signature is missing or wrong. Check the App's webhook secret.\n",
  },
  'too-large': { status: 413, text: 'The body is over 25 MB.\n' },
  busy: { status: 503, text: 'Too much is arriving at once.\n' },
  'queue-full': { status: 503, text: 'The queue is full. Reconcile picks this up.\n' },
} as const satisfies Record<DeliveryResult, { status: number; text: string }>

/** A request to the webhook, on any platform. */
interface Arrival {
  header: (name: string) => string | undefined
  /** Undefined if the body proves too large. */
  read: () => Promise<string | undefined>
}

/** False if the queue is full. */
type Enqueue = (task: Task) => boolean | Promise<boolean>

/** Verifies, queues and acknowledges. It asks GitHub nothing. */
export class Intake {
  readonly #host: Host
  readonly #enqueue: Enqueue
  #reading = 0

  constructor(host: Host, enqueue: Enqueue) {
    this.#host = host
    this.#enqueue = enqueue
  }

  async receive({ header, read }: Arrival) {
    const size = Number(header('content-length') ?? MAX_BODY_BYTES)
    if (size > MAX_BODY_BYTES) return this.#answer('too-large')
    if (this.#reading + size > MAX_READING_BYTES) return this.#answer('busy')
    this.#reading += size
    try {
      const { settings, pushes } = this.#host
      const delivery = cut(header('x-github-delivery') ?? '', 64)
      const signature = header('x-hub-signature-256') ?? ''
      // `verify` throws on an empty body or a malformed signature.
      const body = SIGNATURE.test(signature) ? await read() : ''
      if (body === undefined) return this.#answer('too-large')
      const isSigned = body !== '' && (await verify(settings.webhookSecret, body, signature))
      if (!isSigned) return this.#refuse('bad-signature', delivery)
      const payload = parseJson(body, anyJson)
      if (!isObject(payload)) return this.#refuse('bad-body', delivery)

      const name = header('x-github-event') ?? ''
      const queued = this.#queue(tasksOf(name, payload, delivery), delivery)
      const pushed = pushedRepo(name, payload)
      // A shared file's repo need not be served itself.
      if (pushed && settings.servesOwnerOf(pushed)) await Promise.all([queued, pushes.note(pushed)])
      return this.#answer(await queued)
    } finally {
      this.#reading -= size
    }
  }

  async #queue(tasks: Task[], delivery: string): Promise<DeliveryResult> {
    const { settings, log } = this.#host
    const served = tasks.filter(({ repo }) => settings.serves(repo)).slice(0, MAX_ADOPTED)
    for (const task of served) {
      if (await this.#enqueue(task)) continue
      const message = 'The queue is full, so this is left to reconcile.'
      log({ level: 'warn', delivery, repo: task.repo, status: 503, message })
      return 'queue-full'
    }
    if (served.length > 0) return 'queued'
    const result = tasks.length > 0 ? 'not-served' : 'ignored'
    const message = ANSWERS[result].text.trim()
    log({ level: 'info', delivery, repo: tasks[0]?.repo, outcome: 'ignored', message })
    return result
  }

  /** A wrong setting of the App's webhook fails every delivery, so the operator must see it. */
  #refuse(result: 'bad-signature' | 'bad-body', delivery: string) {
    const { status, text } = ANSWERS[result]
    this.#host.log({ level: 'warn', delivery, status, message: text.trim() })
    return this.#answer(result)
  }

  #answer(result: DeliveryResult) {
    this.#host.counts.deliveries[result]++
    return ANSWERS[result]
  }
}

import {
  ConnectionDropped,
  decodeBody,
  isRecord,
  NOWHERE,
  serveOnLoopback,
  type LoopbackServer,
  type RawRequest,
  type Reply,
} from './loopback.ts'

const FIRE_PATH = '/v1/claude_code/routines/trig_test/fire'
const WEBHOOK_PATH = '/webhook'
const MAX_TEXT_LENGTH = 65_536
const ERROR_TYPES: Record<number, string> = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  403: 'permission_error',
  404: 'not_found_error',
  429: 'rate_limit_error',
  503: 'overloaded_error',
}

export interface ReceivedRequest extends RawRequest {
  body: unknown
}

/** `accept` starts the work first, so the caller cannot tell from the reply that it did. */
export type ScriptedReply = (
  { status: number; headers?: Record<string, string>; body?: unknown } | { drop: true }
) & { accept?: boolean }

export const ACCEPT_THEN_DROP: ScriptedReply = { accept: true, drop: true }

export function redirectTo(location: string, status = 307): ScriptedReply {
  return { status, headers: { location } }
}

/** An error in the shape that the routine API documents for this status. */
export function routineError(status: number, message = 'The request failed.'): Reply {
  const error = { type: ERROR_TYPES[status] ?? 'api_error', message }
  return { status, headers: {}, body: { type: 'error', error } }
}

/** Stands in for a routine's fire URL and for a webhook receiver. */
export class TestEndpoint {
  readonly token = 'sk-ant-oat01-test-token'
  /** Everything that arrived, accepted or not. */
  readonly requests: ReceivedRequest[] = []
  /** The routine runs that were started. */
  readonly fires: { text: string | undefined; sessionUrl: string }[] = []
  /** The webhook deliveries that were accepted. */
  readonly deliveries: ReceivedRequest[] = []
  url = NOWHERE
  readonly #script: ScriptedReply[] = []
  #server: LoopbackServer | undefined

  get fireUrl(): string {
    return this.url + FIRE_PATH
  }

  get webhookUrl(): string {
    return this.url + WEBHOOK_PATH
  }

  async listen(): Promise<this> {
    this.#server ??= await serveOnLoopback((request) => this.handle(request))
    this.url = this.#server.url
    return this
  }

  /** The URLs stay as they were, and now refuse connections. */
  async close(): Promise<void> {
    await this.#server?.close()
    this.#server = undefined
  }

  /** Answers the next requests with these, one each, and later ones as usual. */
  replyWith(...replies: ScriptedReply[]): void {
    this.#script.push(...replies)
  }

  forgetReplies(): void {
    this.#script.length = 0
  }

  handle(raw: RawRequest): Reply {
    const request = { ...raw, body: decodeBody(raw.rawBody) }
    this.requests.push(request)
    const scripted = this.#script.shift()
    if (!scripted) return this.#receive(request)
    if (scripted.accept) this.#receive(request)
    if ('drop' in scripted) throw new ConnectionDropped()
    return { status: scripted.status, headers: scripted.headers ?? {}, body: scripted.body }
  }

  #receive(request: ReceivedRequest): Reply {
    const route = `${request.method} ${request.url.split('?')[0]}`
    if (route === `POST ${FIRE_PATH}`) return this.#fire(request)
    if (route !== `POST ${WEBHOOK_PATH}`) return routineError(404, 'Not found.')
    if (!isJson(request)) return { status: 415, headers: {}, body: 'Send a JSON object.' }
    this.deliveries.push(request)
    return { status: 202, headers: {} }
  }

  #fire(request: ReceivedRequest): Reply {
    const { headers, body } = request
    if (headers.authorization !== `Bearer ${this.token}`) return routineError(401, 'Bad token.')
    if (headers['anthropic-version'] !== '2023-06-01') return routineError(400, 'Bad version.')
    if (body !== undefined && !isJson(request)) return routineError(400, 'Send a JSON object.')
    const text = isRecord(body) ? body.text : undefined
    if (text !== undefined && (typeof text !== 'string' || text.length > MAX_TEXT_LENGTH)) {
      return routineError(400, `text must be a string of at most ${MAX_TEXT_LENGTH} characters.`)
    }

    const id = `session_${this.fires.length + 1}`
    const sessionUrl = `${this.url}/code/${id}`
    this.fires.push({ text, sessionUrl })
    return {
      status: 200,
      headers: {},
      body: {
        type: 'routine_fire',
        claude_code_session_id: id,
        claude_code_session_url: sessionUrl,
      },
    }
  }
}

function isJson({ headers, body }: ReceivedRequest): boolean {
  return isRecord(body) && headers['content-type']?.split(';')[0] === 'application/json'
}

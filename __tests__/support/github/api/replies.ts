import type { Reply } from '../../loopback.ts'

export function ok(body: unknown): Reply {
  return { status: 200, headers: {}, body }
}

export function created(body: unknown): Reply {
  return { status: 201, headers: {}, body }
}

export function noContent(): Reply {
  return { status: 204, headers: {} }
}

export function failure(status: number, message: string, headers: Reply['headers'] = {}): Reply {
  const body = { message, documentation_url: 'https://docs.github.com/rest', status: `${status}` }
  return { status, headers, body }
}

export function notFound(): Reply {
  return failure(404, 'Not Found')
}

/** Ends a request early, from however deep in a route. */
export class Refusal extends Error {
  readonly reply: Reply

  constructor(status: number, message: string, headers?: Reply['headers']) {
    super(message)
    this.reply = failure(status, message, headers)
  }
}

/** A 422 whose cause is in `errors`, not in its message. */
export function invalid(
  resource: string,
  error: { code?: string; field?: string; message?: string },
): Reply {
  const body = {
    message: 'Validation Failed',
    errors: [{ resource, code: 'custom', ...error }],
    documentation_url: 'https://docs.github.com/rest',
    status: '422',
  }
  return { status: 422, headers: {}, body }
}

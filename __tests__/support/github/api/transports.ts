import {
  ConnectionDropped,
  decodeBody,
  encode,
  type RawRequest,
  type Reply,
} from '../../loopback.ts'
import { GIT_PATH, type ApiRequest } from './request.ts'

export function toApiRequest({ method, url, headers, rawBody, bytes }: RawRequest): ApiRequest {
  if (GIT_PATH.test(url)) {
    const basic = /^basic (.+)$/i.exec(headers.authorization ?? '')?.[1] ?? ''
    const token = /^x-access-token:(.+)$/.exec(Buffer.from(basic, 'base64').toString())?.[1]
    return { method, url, token, headers, body: bytes }
  }
  const token = /^(?:bearer|token) (.+)$/i.exec(headers.authorization ?? '')?.[1]
  return { method, url, token, headers, body: decodeBody(rawBody) }
}

/** Behaves as `fetch` would against the server, in its redirects and network errors too. */
export function fetchFrom(handle: (request: ApiRequest) => Promise<Reply>): typeof fetch {
  return async function send(input, init): Promise<Response> {
    const request = new Request(input, init)
    const { method } = request
    const { pathname, search } = new URL(request.url)
    const headers = Object.fromEntries(request.headers)
    const rawBody = await request.text()
    const reply = await handle(toApiRequest({ method, url: pathname + search, headers, rawBody }))
      .then(encode)
      .catch((cause: unknown) => {
        throw cause instanceof ConnectionDropped ? new TypeError('fetch failed', { cause }) : cause
      })

    const { location } = reply.headers
    if (location && reply.status >= 300 && reply.status < 400 && request.redirect !== 'manual') {
      if (request.redirect === 'error') throw new TypeError('fetch failed: unexpected redirect')
      const becomesGet = reply.status === 303 || (method === 'POST' && reply.status < 303)
      const next = becomesGet ? { headers } : { method, headers, body: rawBody || undefined }
      return send(new URL(location, request.url), next)
    }
    return Object.defineProperty(new Response(reply.body, reply), 'url', { value: request.url })
  }
}

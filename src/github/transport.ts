export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'

export interface ApiRequest {
  method: Method
  /** With its query, already encoded. */
  path: string
  body?: Record<string, unknown>
  /** Whether sending it twice does no more than sending it once. Only then is it retried. */
  repeatable: boolean
}

export interface ApiReply {
  /** 0 when no reply came. */
  status: number
  headers: Record<string, string | number | undefined>
  body: unknown
}

/** Carries one request to GitHub. It resolves for every status and never throws. */
export type Transport = (request: ApiRequest) => Promise<ApiReply>

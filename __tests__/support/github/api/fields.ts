import { isRecord } from '../../loopback.ts'
import { Refusal } from './replies.ts'

/** Readers for a request's JSON body, which answer 422 to a field of the wrong type. */

export function field(body: unknown, name: string): unknown {
  return isRecord(body) ? body[name] : undefined
}

export function text(body: unknown, name: string): string {
  return asText(field(body, name), name)
}

export function optionalText(body: unknown, name: string): string | undefined {
  const value = field(body, name) ?? undefined
  return value === undefined ? undefined : asText(value, name)
}

export function list(body: unknown, name: string): unknown[] {
  const value = field(body, name) ?? []
  if (!Array.isArray(value)) throw new Refusal(422, `Invalid request. "${name}" is not an array.`)
  return value
}

export function asText(value: unknown, name: string): string {
  if (typeof value !== 'string')
    throw new Refusal(422, `Invalid request. "${name}" is not a string.`)
  return value
}

import type * as z from 'zod'

/** Undefined for a text that is not JSON, or not of this shape. */
export function parseJson<Value>(text: string, schema: z.ZodType<Value>): Value | undefined {
  try {
    return schema.parse(JSON.parse(text))
  } catch {
    return undefined
  }
}

import { isRecord } from '../loopback.ts'

type Test = (value: unknown, operand: unknown) => boolean

const items = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])

const OPERATORS: Record<string, Test> = {
  and: (value, filters) => items(filters).every((filter) => matches(value, filter)),
  or: (value, filters) => items(filters).some((filter) => matches(value, filter)),
  some: (values, filter) => items(values).some((value) => matches(value, filter)),
  every: (values, filter) => items(values).every((value) => matches(value, filter)),
  eq: (value, wanted) => value === wanted,
  eqIgnoreCase: (value, wanted) => String(value).toLowerCase() === String(wanted).toLowerCase(),
  in: (value, wanted) => items(wanted).includes(value),
  nin: (value, unwanted) => !items(unwanted).includes(value),
}

/** Every key of a filter must hold. A key is an operator, or a field with a filter of its own. */
export function matches(value: unknown, filter: unknown): boolean {
  return Object.entries(filter ?? {}).every(
    ([key, operand]) =>
      OPERATORS[key]?.(value, operand) ?? (isRecord(value) && matches(value[key], operand)),
  )
}

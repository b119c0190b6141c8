import fc from 'fast-check'
import { plain, upTo } from './plan.ts'

export const is = <Name extends string>(name: Name) => fc.constant(name)

/** A step of a story, and how many requests are served before the next. */
export const step = <Fields>(
  weight: number,
  fields: { [Key in keyof Fields]: fc.Arbitrary<Fields[Key]> },
) => ({
  weight,
  arbitrary: fc.record({ ...fields, serve: upTo(30) }, plain) as fc.Arbitrary<
    Fields & { serve: number }
  >,
})

export function fromEnd<Item>(items: Item[], index: number): Item | undefined {
  return items.at(-1 - (index % items.length))
}

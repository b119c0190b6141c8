import type { Json } from '../render/memo.ts'
import type { World } from '../state/world.ts'

/** Unlike REST, GraphQL gives a bot's login without `[bot]`. */
export function actor(world: World, name: string): Json {
  const { type, login } = world.account(name)
  return { __typename: type, login: login.replace(/\[bot\]$/, '') }
}

import { dispatchWorld } from './dispatch/world.ts'
import type { World } from './simulation.ts'

/** What `npm run simulate` plays, by name. */
export const WORLDS: Record<string, World<unknown>> = { dispatch: dispatchWorld() }

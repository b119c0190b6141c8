import type { ErrorObject } from 'ajv'
import type { RepoFacts } from './facts-schema.ts'
import type { Overlay } from './overlay-schema.ts'
import type { OverlayRule, RouteMap } from './rule-schema.ts'

export interface Validator<T> {
  (value: unknown): value is T
  /** What the latest call found. */
  errors?: ErrorObject[] | null
}

export const isRouteMap: Validator<RouteMap>
export const isOverlay: Validator<Overlay>
export const isOverlayRule: Validator<OverlayRule>
export const isRepoFacts: Validator<RepoFacts>

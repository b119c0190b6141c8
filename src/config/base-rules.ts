import routeMap from '../../route-map.json' with { type: 'json' }
import { sameLabel } from '../route/labels.ts'
import type { Rule } from '../route/table.ts'
import { DEFAULT_LABELS, purposeOf, type Labels } from './label-purposes.ts'
import { isRouteMap } from './validators.generated.js'

/** The base map under a repo's own names for the labels. */
export function baseRules(labels: Labels = DEFAULT_LABELS): Rule[] {
  const map: unknown = routeMap
  if (!isRouteMap(map)) throw new Error('route-map.json does not match its schema.')
  return map.routes.map((rule) => {
    const purpose = purposeOf(rule.label)
    const label = purpose ? labels[purpose] : rule.label
    return { ...rule, label, layer: sameLabel(label, rule.label) ? 'base' : 'facts' }
  })
}

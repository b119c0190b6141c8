import { quote } from '../text.ts'
import { labelKey } from './labels.ts'
import type { EventName } from './vocabulary.ts'

export interface Rule {
  event: EventName
  /** Empty for an `opened` rule. */
  label: string
  /** `null` when the overlay has disabled the rule. */
  loop: string | null
  /** `facts` is a base rule whose label the repo facts have renamed. */
  layer: 'base' | 'facts' | 'overlay'
}

export type RuleTable = ReadonlyMap<string, Rule>

export function ruleKey({ event, label }: Pick<Rule, 'event' | 'label'>): string {
  return `${event} ${labelKey(label)}`
}

/** Of two rules with one identity, the later wins. */
export function buildTable(rules: readonly Rule[]): RuleTable {
  return new Map(rules.map((rule) => [ruleKey(rule), rule]))
}

/** The rules that are not turned off. */
export function activeRules(table: RuleTable): (Rule & { loop: string })[] {
  return [...table.values()].flatMap(({ loop, ...rule }) => (loop ? { ...rule, loop } : []))
}

/** The rules by which a label starts a loop. */
export function labelRules(table: RuleTable, loop: string): Rule[] {
  return [...table.values()].filter((rule) => rule.loop === loop && rule.label !== '')
}

export function describeTrigger({ event, label }: Pick<Rule, 'event' | 'label'>): string {
  return label === '' ? event : `${event} with ${quote(label)}`
}

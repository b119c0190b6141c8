import assert from 'node:assert/strict'
import { OVERLAY_PATH, parseConfig } from '../../src/config/config.ts'
import { interleavedMedians, type Figure } from './figure.ts'

export async function measure(): Promise<Figure[]> {
  const [small = NaN, large = NaN] = interleavedMedians(15, [parserOf(1000), parserOf(10_000)])
  return [
    { name: 'parsing 10,000 rules', value: large, unit: 'ms' },
    // Linear is 10 and quadratic is 100. The slack is for the garbage collector.
    { name: 'against 1,000 rules', value: large / small, unit: 'times', atMost: 15 },
  ]
}

function parserOf(count: number): () => void {
  const routes = Array.from({ length: count }, (_, index) => ({
    event: 'issues.labeled',
    label: `ops/rule-${index}`,
    loop: `loop-${index}`,
  }))
  const bytes = new TextEncoder().encode(JSON.stringify({ version: 2, routes }))
  return () => assert.ok(parseConfig({ overlay: { path: OVERLAY_PATH, bytes } }).table.size > count)
}

import assert from 'node:assert/strict'
import { BoardClone } from '../../__tests__/board/clone.ts'
import type { Figure } from './figure.ts'

const ROUNDS = 3

export async function measure(): Promise<Figure[]> {
  const [small, large] = [await planningMs(100), await planningMs(1000)]
  return [
    { name: 'planning a board of 1,000 rows with 20 files each', value: large, unit: 'ms' },
    { name: 'against 100 rows', value: large / small, unit: 'times', atMost: 15 },
  ]
}

/** In this process and after a warm-up, so that Node's start does not flatter the ratio. */
async function planningMs(count: number): Promise<number> {
  const clone = new BoardClone()
  try {
    const filesOf = (row: number) =>
      Array.from({ length: 20 }, (_, n) => `src/area-${n}/file-${row}.ts`)
    clone.board(
      Object.fromEntries(Array.from({ length: count }, (_, row) => [`row-${row}`, filesOf(row)])),
    )
    const times = []
    for (let round = 0; round <= ROUNDS; round++) {
      const began = performance.now()
      const reasons = await clone.reasons('--dry-run')
      times.push(performance.now() - began)
      assert.deepEqual(reasons, Array(count).fill('dry-run'))
    }
    return times.slice(1).toSorted((a, b) => a - b)[ROUNDS >> 1] ?? NaN
  } finally {
    clone.remove()
  }
}

import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { interleavedMedians, type Figure } from './figure.ts'

/** The target is set for Node 24. BENCH_NODE names another binary than the one running this. */
const NODE = process.env.BENCH_NODE || process.execPath
const BIN = resolve(process.env.LOOP_ROUTER_DIST || 'dist', 'route-event.mjs')
const OVERLAY = {
  version: 2,
  routes: [{ event: 'issues.labeled', label: 'ops/docs', loop: 'docs-loop' }],
}

export async function measure(): Promise<Figure[]> {
  const cwd = mkdtempSync(join(tmpdir(), 'loop-router-bench-'))
  const node = (...args: string[]) =>
    execFileSync(NODE, args, { cwd, env: { PATH: process.env.PATH }, encoding: 'utf8' })
  const flags =
    '--overlay overlay.json --event issues --action labeled --label ops/docs --repo acme/app --number 1'
  try {
    writeFileSync(join(cwd, 'overlay.json'), JSON.stringify(OVERLAY))
    const [bare = NaN, routed = NaN] = interleavedMedians(61, [
      () => node('-e', '0'),
      () => assert.match(node(BIN, ...flags.split(' ')), /docs-loop/),
    ])
    const version = node('--version').trim()
    const hasTarget = version.startsWith('v24.')
    const hint = hasTarget ? '' : ' (the target needs BENCH_NODE set to Node 24)'
    return [
      { name: `with an overlay, on Node ${version}`, value: routed, unit: 'ms' },
      {
        name: `against node -e 0${hint}`,
        value: routed / bare,
        unit: 'times',
        atMost: hasTarget ? 1.5 : undefined,
      },
    ]
  } finally {
    rmSync(cwd, { recursive: true })
  }
}

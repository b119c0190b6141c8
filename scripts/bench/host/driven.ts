// The host as `serve` puts it together, in a process of its own, on a clock that its parent moves.
import { readFileSync } from 'node:fs'
import { serve } from '@hono/node-server'
import { TestClock } from '../../../__tests__/support/clock.ts'
import { InMemoryHost } from '../../../src/host/in-memory.ts'
import { openHost } from '../../../src/host/open-host.ts'
import type { InstallationStatus } from '../../../src/host/rounds.ts'
import { keepHeapSmall } from '../../../src/node/heap.ts'
import { peakMbIn } from '../memory.ts'

/** Its answer to a time, once it has done all that is due by then. */
export interface Account {
  url: string
  status: InstallationStatus | undefined
  /** How many lines of each level it has logged. */
  levels: Record<string, number>
  peakMb: number
  cpuMs: number
}

const [file = '', start] = process.argv.slice(2)
const clock = new TestClock(Number(start))
const levels: Account['levels'] = {}
const host = new InMemoryHost(
  openHost({
    env: process.env,
    file: { path: 'host.json', bytes: Buffer.from(file) },
    clock,
    fetch,
    writeLine(line) {
      const { level } = JSON.parse(line)
      levels[level] = (levels[level] ?? 0) + 1
    },
  }),
)
keepHeapSmall()
const cpuAtStart = process.cpuUsage()

async function answer(url: string, work: Promise<void>): Promise<void> {
  await work
  await host.drain()
  const { user, system } = process.cpuUsage(cpuAtStart)
  const peakMb = peakMbIn(readFileSync('/proc/self/status', 'utf8'))
  const [status] = host.rounds.status()
  process.send?.({ url, status, levels, peakMb, cpuMs: (user + system) / 1000 } satisfies Account)
}

serve({ fetch: host.app.fetch, hostname: '127.0.0.1', port: 0 }, ({ port }) => {
  const url = `http://127.0.0.1:${port}/webhook`
  process.on('message', (now: number) => void answer(url, clock.pass(now - clock.now())))
  process.on('disconnect', () => process.exit())
  host.startTimer()
  void answer(url, host.queuePasses())
})

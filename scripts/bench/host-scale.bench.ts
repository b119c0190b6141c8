import assert from 'node:assert/strict'
import type { Figure } from './figure.ts'
import { bundleHost, Installation } from './host/installation.ts'
import { withScene } from './stage.ts'

const HOURS = 6
/** One repo in this many is busy. */
const BUSY = 100

export async function measure(): Promise<Figure[]> {
  await bundleHost()
  const few = await withInstallation(24, idleHour)
  const small = await withInstallation(500, sixHours)
  const large = await withInstallation(5000, sixHours)
  return [
    { name: 'An idle hour of 24 repos', value: few.each, unit: 'requests a repo', atMost: 1 },
    ...large.figures,
    {
      name: 'Six hours of 5,000 repos, against 500',
      value: large.cpuMs / small.cpuMs,
      unit: "times the host's CPU time",
      atMost: 12,
    },
    ...(await withInstallation(5000, firstContact)),
  ]
}

function withInstallation<Result>(size: number, use: (site: Installation) => Promise<Result>) {
  return withScene(async (scene) => {
    const site = new Installation(scene, size)
    return use(site).finally(() => site.stop())
  })
}

/** The repos were met two days ago, so a daily record would be due. */
async function idleHour(site: Installation) {
  await site.asIfMet()
  const start = await site.costOf(() => site.startHost())
  const hour = await site.costOf(() => site.hour())
  const { length } = site.repos
  const writes = start.writes + hour.writes
  return { each: hour.requests / length, atStart: start.requests / length, writes }
}

async function sixHours(site: Installation) {
  const { each, atStart, writes } = await idleHour(site)
  for (let hour = 0; hour < HOURS; hour++) {
    if (hour === HOURS / 2) await site.startHost()
    await site.hour(site.repos.length / BUSY)
  }
  const [idle, name] = ['An idle hour of 5,000 repos', '5,000 repos, 50 busy, six hours, a restart']
  const figures: Figure[] = [
    { name: idle, value: each, unit: 'requests a repo', atMost: 0.1 },
    { name: idle, value: atStart, unit: 'requests a repo after a restart', atMost: 0.1 },
    { name: idle, value: writes, unit: 'writes', atMost: 0 },
    ...promises(name, site),
    { name, value: site.latest.status?.due ?? NaN, unit: 'repos left without a pass', atMost: 0 },
  ]
  return { figures, cpuMs: site.accounts.reduce((sum, { cpuMs }) => sum + cpuMs, 0) }
}

async function firstContact(site: Installation): Promise<Figure[]> {
  await site.startHost()
  assert.ok(site.latest.status?.shortage && site.latest.levels.warn, 'No shortage was reported.')
  const met = () => site.repos.filter(({ git }) => git.ref('refs/loop-router/v1/origin/1')).length
  const gains = []
  for (let hour = 0; hour < HOURS; hour++) {
    const before = met()
    await site.hour(site.repos.length / BUSY)
    gains.push(met() - before)
  }
  const name = 'First contact with 5,000 repos, 50 busy, six hours'
  return [
    { name, value: met(), unit: 'repos met' },
    { name, value: Math.min(...gains), unit: 'repos met in the worst hour', atLeast: 1 },
    ...promises(name, site),
  ]
}

function promises(name: string, site: Installation): Figure[] {
  const { labels, lost, twice, waits } = site.outcome()
  const peakMb = Math.max(...site.accounts.map((one) => one.peakMb))
  return [
    { name, value: labels, unit: 'labels' },
    { name, value: lost, unit: 'labels lost', atMost: 0 },
    { name, value: twice, unit: 'runs wasted', atMost: 0 },
    { name, value: waits.delivered, unit: 'minutes at most for a delivered label', atMost: 0 },
    { name, value: waits.dropped, unit: 'minutes at most for a dropped one', atMost: 60 },
    { name, value: site.counts.refused, unit: 'requests over the limit', atMost: 0 },
    { name, value: peakMb, unit: 'MB at peak', atMost: 256 },
  ]
}

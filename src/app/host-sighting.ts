import { DAY_MS, isoTime } from '../core/time.ts'
import type { Context } from '../engine/context.ts'
import { findHost, readIdleSince, type HostSighting } from '../journal/host-marks.ts'

/** A host leaves no daily mark in an idle repo. It is overdue once a change has waited for a day. */
export async function sightHost(context: Context): Promise<HostSighting | undefined> {
  const { journal, github, repo, clock } = context
  const host = await findHost(journal, clock.now())
  const since = host && !host.isRecent ? await readIdleSince(journal) : undefined
  if (!host || since === undefined) return host
  const changed = await github.listSubjects(repo, { state: 'all', since: isoTime(since) })
  return { ...host, isIdle: changed.every(({ updatedAt }) => updatedAt > clock.now() - DAY_MS) }
}

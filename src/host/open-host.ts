import type { ConfigFile } from '../config/file-text.ts'
import type { Environment } from '../core/machine.ts'
import type { Clock } from '../core/time.ts'
import { GitHubClock } from '../github/clock.ts'
import { Installations } from './installations.ts'
import { jsonLog, type Log } from './log.ts'
import { newCounts, type Counts } from './metrics.ts'
import { pushesInMemory, type Pushes } from './pushes.ts'
import { readSettings, type HostSettings } from './settings.ts'

/** What all the repos of a host share. */
export interface Host {
  settings: HostSettings
  installations: Installations
  clock: Clock
  fetch: typeof fetch
  log: Log
  counts: Counts
  pushes: Pushes
  /** What may claim nothing more, once the host has been told to stop. */
  ending?: 'passes' | 'all'
}

interface Platform {
  env: Readonly<Environment>
  /** The operator's file. */
  file: ConfigFile
  clock: Clock
  fetch: typeof fetch
  writeLine: (line: string) => void
  /** Default: in this process's memory. */
  pushes?: Pushes
}

/** Throws if a setting is missing or wrong. */
export function openHost({ env, file, fetch, writeLine, ...platform }: Platform): Host {
  const clock = GitHubClock.of(platform.clock)
  const settings = readSettings(env, file)
  const { apiUrl, graphqlUrl, secrets } = settings
  const installations = new Installations({ apiUrl, graphqlUrl, clock, fetch }, settings)
  const log = jsonLog(writeLine, { secrets, clock })
  const { pushes = pushesInMemory() } = platform
  return { settings, installations, clock, fetch, log, counts: newCounts(), pushes }
}

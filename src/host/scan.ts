import { parentOf, parentReader } from '../app/shared-file.ts'
import { FACTS_PATH, OVERLAY_PATH } from '../config/config.ts'
import { parentName, type Parent } from '../config/shared.ts'
import { fingerprint } from '../core/digest.ts'
import { GitHubError } from '../core/errors.ts'
import { errorMessage } from '../core/text.ts'
import { readActivity, type RepoActivity } from '../github/activity.ts'
import { githubApi } from '../github/api.ts'
import { listTokenReposPage } from '../github/app.ts'
import { GitHubClient } from '../github/client.ts'
import { CHANGED_KEY } from '../journal/changes.ts'
import { IDLE_KEY, parseIdleMark, type IdleMark } from '../journal/host-marks.ts'
import { folderOf } from '../journal/journal.ts'
import type { Host } from './open-host.ts'

// Learns in batches which of an installation's repos have changed: two requests for a hundred.

/** What a scan saw of one repo. */
export interface Activity {
  /**
   * Changes with all that can give an idle repo work. `pushedAt` is no part of it: code asks for
   * nothing, and the journal's own writes may move that.
   */
  digest: string
  /** When an issue or a pull request was last updated. */
  updatedAt: number
  /** It has no commit, so it can have no journal. */
  isEmpty?: boolean
  idleMark?: IdleMark
}

/** How far a scan has come. It is plain data, so a later invocation can go on from it. */
export interface ScanPosition {
  installation: number
  isDeaf: boolean
  page: number
}

const READS = { metadata: 'read', contents: 'read', issues: 'read', pull_requests: 'read' }
const WANTED = {
  files: { overlay: OVERLAY_PATH, facts: FACTS_PATH },
  folders: { changes: folderOf(CHANGED_KEY), idle: folderOf(IDLE_KEY) },
}

export class Scan {
  readonly position: ScanPosition
  /** The repos so far. Undefined if an earlier invocation has read the first pages. */
  readonly listed: Set<string> | undefined
  readonly #host: Host
  readonly #client: GitHubClient
  /** It has a token of its own, so that an App that lacks a permission still gets its passes. */
  readonly #lister: GitHubClient
  /** Each shared file's fingerprint, so that it is read once however many repos extend it. */
  readonly #parents = new Map<string, string>()

  constructor(host: Host, position: ScanPosition) {
    const { installation, page } = position
    this.position = position
    this.listed = page === 1 ? new Set() : undefined
    this.#host = host
    const clientWith = (permissions: Record<string, string>) =>
      new GitHubClient(host.installations.transport({ installation, permissions }))
    this.#client = clientWith(READS)
    this.#lister = clientWith({ metadata: 'read' })
  }

  /** The next page's served repos. One whose activity could not be read has none. */
  async readPage(): Promise<{ repos: Map<string, Activity | undefined>; isLast: boolean }> {
    const { settings, log } = this.#host
    const { installation, page } = this.position
    const { repos: all, isLast } = await listTokenReposPage(this.#lister, page)
    const served = all.filter(({ name }) => settings.serves(name))
    const repos = new Map<string, Activity | undefined>(served.map(({ name }) => [name, undefined]))
    try {
      const nodes = await readActivity(this.#client, { ...WANTED, ids: served.map(({ id }) => id) })
      for (const [index, { name }] of served.entries()) {
        const node = nodes[index]
        if (node) repos.set(name, await this.#summarise(name, node))
      }
    } catch (error) {
      if (!(error instanceof GitHubError) || error.reason === 'rate-limited') throw error
      const message = `It is not known which of ${served.length} repos have changed, so each gets a pass: ${errorMessage(error)}`
      log({ level: 'warn', installation, message })
    }
    this.position.page++
    for (const name of repos.keys()) this.listed?.add(name.toLowerCase())
    return { repos, isLast }
  }

  async #summarise(repo: string, node: RepoActivity): Promise<Activity> {
    const { defaultBranchRef: branch, issues, pulls, changes, idle } = node
    const { overlay, facts } = branch?.target ?? {}
    const bytes = new TextEncoder().encode(overlay?.text ?? '{}')
    const parent = parentOf({ path: OVERLAY_PATH, bytes }, repo)
    const config = [branch?.name, overlay?.oid, facts?.oid, parent && (await this.#read(parent))]
    // A pass writes these two into the journal.
    const ofHost = [this.#host.settings.paused, this.position.isDeaf]
    return {
      digest: fingerprint(JSON.stringify([issues, pulls, changes, config, ofHost])),
      updatedAt: Math.max(0, ...issues, ...pulls),
      isEmpty: !branch || undefined,
      idleMark: parseIdleMark(idle ?? []),
    }
  }

  async #read(parent: Parent): Promise<string> {
    const known = this.#parents.get(parentName(parent))
    if (known) return known
    const file = await parentReader(githubApi(this.#client))(parent)
    const print = fingerprint('bytes' in file ? new TextDecoder().decode(file.bytes) : '')
    this.#parents.set(parentName(parent), print)
    return print
  }
}

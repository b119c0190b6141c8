import { repoEvent, type WebhookEvent } from '../render/webhooks.ts'
import { Actions, type WorkflowOptions } from './actions.ts'
import { GitStore } from './git-store.ts'
import { Issue } from './issue.ts'
import { Pull, type PullOptions } from './pull.ts'
import type { Role } from './roles.ts'
import type { Comment, Subject, SubjectOptions } from './subject.ts'
import type { Permissions } from './tokens.ts'
import type { World } from './world.ts'

/** Text and bytes are stored as they are, anything else as JSON. */
type FileContent = string | Uint8Array | object

export interface RepoOptions {
  defaultBranch?: string
  /** Strangers have no role in a private repo, and `read` in a public one. */
  private?: boolean
  collaborators?: Record<string, Role>
  files?: Record<string, FileContent>
}

export interface Label {
  id: number
  name: string
}

export class Repo {
  readonly world: World
  readonly id: number
  readonly fullName: string
  readonly owner: string
  readonly name: string
  readonly defaultBranch: string
  readonly private: boolean
  readonly createdAt: string
  readonly git = new GitStore()
  readonly actions = new Actions(this)
  /** Issues and pull requests by number, including deleted and transferred ones. */
  readonly subjects = new Map<number, Subject>()
  readonly comments = new Map<number, Comment>()
  readonly #roles = new Map<string, Role>()
  readonly #labels = new Map<string, Label>()

  constructor(world: World, fullName: string, options: RepoOptions) {
    const [owner, name] = fullName.split('/')
    if (!owner || !name) throw new Error(`Name the repo as owner/name, not "${fullName}".`)
    this.world = world
    this.id = world.nextId()
    this.fullName = fullName
    this.owner = owner
    this.name = name
    this.defaultBranch = options.defaultBranch ?? 'main'
    this.private = options.private ?? false
    this.createdAt = world.timestamp()
    for (const [login, role] of Object.entries(options.collaborators ?? {}))
      this.setRole(login, role)
    for (const [path, content] of Object.entries({
      'README.md': `# ${name}\n`,
      ...options.files,
    })) {
      this.setFile(path, content)
    }
  }

  get url(): string {
    return `${this.world.url}/repos/${this.fullName}`
  }

  get htmlUrl(): string {
    return `${this.world.url}/${this.fullName}`
  }

  /** A `GITHUB_TOKEN` for this repo alone; with every permission unless some are named. */
  addToken(permissions?: Permissions): string {
    return this.world.addToken({ repos: [this.fullName], permissions })
  }

  setRole(login: string, role: Role): void {
    this.#roles.set(login.toLowerCase(), role)
  }

  roleOf(login: string): Role {
    const strangersRole = this.private || login.endsWith('[bot]') ? 'none' : 'read'
    return this.#roles.get(login.toLowerCase()) ?? strangersRole
  }

  /** Commits the file. A new branch starts from the default one. */
  setFile(path: string, content: FileContent, branch = this.defaultBranch): void {
    const isRaw = typeof content === 'string' || ArrayBuffer.isView(content)
    const bytes = Buffer.from(
      isRaw ? (content as string | Uint8Array) : JSON.stringify(content, null, 2),
    )
    this.#commit(branch, path, bytes)
  }

  removeFile(path: string, branch = this.defaultBranch): void {
    this.#commit(branch, path, undefined)
  }

  /** Finds the label whatever its case, or creates it. The first spelling stays. */
  ensureLabel(name: string): Label {
    const label = this.#labels.get(name.toLowerCase()) ?? { id: this.world.nextId(), name }
    this.#labels.set(name.toLowerCase(), label)
    return label
  }

  /** Its webhook event is `issue.opened`. */
  openIssue(options: SubjectOptions = {}): Issue {
    return new Issue(this, options).announce(options.labels)
  }

  /** Its webhook event is `pull.opened`. */
  openPull(options: PullOptions = {}): Pull {
    return new Pull(this, options).announce(options.labels)
  }

  /** Declares a workflow that can be dispatched, by its file name. */
  addWorkflow(file: string, options: WorkflowOptions = {}): void {
    this.actions.addWorkflow(file, options)
  }

  finishRun(id: number, conclusion: string): WebhookEvent {
    return this.actions.finish(id, conclusion)
  }

  /** The event of a scheduled workflow. */
  schedule(cron = '17 * * * *'): WebhookEvent {
    return repoEvent(this, 'schedule', { schedule: cron })
  }

  #commit(branch: string, path: string, bytes: Buffer | undefined): void {
    const parent = this.git.resolve(branch) ?? this.git.resolve(this.defaultBranch)
    const entries = this.git.filesAt(parent).filter((entry) => entry.path !== path)
    if (bytes)
      entries.push({ path, mode: '100644', type: 'blob', sha: this.git.addBlob(bytes).sha })
    const commit = this.git.addCommit({
      message: `Change ${path}`,
      tree: this.git.addTree(entries).sha,
      parents: parent ? [parent.sha] : [],
      author: this.owner,
      date: this.world.timestamp(),
    })
    this.git.setRef(`refs/heads/${branch}`, commit)
  }
}

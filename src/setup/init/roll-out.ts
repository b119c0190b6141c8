import { parentOf, toConfigFile } from '../../app/shared-file.ts'
import { FACTS_PATH, OVERLAY_PATH } from '../../config/config.ts'
import { parseParent } from '../../config/shared.ts'
import { hasStatus, InputError } from '../../core/errors.ts'
import type { GitHub } from '../../core/github.ts'
import { sameRepo } from '../../core/names.ts'
import { githubApi } from '../../github/api.ts'
import type { GitHubClient } from '../../github/client.ts'
import { commitFiles } from '../../github/commits.ts'
import { listRootFiles } from '../../github/settings.ts'
import { labelsInUse } from '../needs.ts'
import { repoOfAction } from './choices.ts'
import { createLabels, type LabelReport } from './create-labels.ts'
import type { CredentialReport, Credentials } from './credentials.ts'
import { choicesIn, isWritten, type FileChange } from './files.ts'
import {
  commitTitle,
  foundIn,
  planFiles,
  type Found,
  type PlanOptions,
  type RepoFiles,
} from './plan.ts'
import { firstLabel, toDoBeforeMerge, type Task } from './to-do.ts'
import type { Root } from './toolchain/part.ts'

export const BRANCH = 'loop-router/init'

export interface RollOut {
  repo: string
  /** `open` is a pull request that needed no change, and `current` a repo that needs none. */
  result: 'opened' | 'updated' | 'open' | 'current'
  url?: string
  toolchain?: Found
  files: FileChange[]
  labels: LabelReport
  credentials: CredentialReport
  toDo: Task[]
  /** Which label to apply once it is merged. */
  start?: string
}

/** A repo from which others take the Action or their shared file. A pattern alone skips it. */
export interface Supplier {
  repo: string
  holds: 'the Action' | 'a shared file'
  result?: 'skipped'
}

interface RollOutOptions extends Omit<PlanOptions, 'present' | 'hasFile' | 'readRoot'> {
  credentials: Credentials
  repo: string
  client: GitHubClient
  dryRun: boolean
  /** Gives the pull request's body. */
  describe: (report: Pick<RollOut, 'toolchain' | 'files' | 'toDo'>) => string
}

/** `init` as a pull request. A repeat builds on its branch, so a person's commits there stay. */
export async function rollOut(options: RollOutOptions): Promise<RollOut> {
  const { repo, client, dryRun } = options
  const github = githubApi(client)
  const start = await findStart(github, options)
  const plan = await planFiles({
    ...options,
    present: await readRepoFiles(github, repo, start.sha),
    hasFile: async (path) => (await github.readFile(repo, path, start.sha)) !== undefined,
    readRoot: () => readRoot(client, repo, start.sha),
  })
  const labels = await createLabels(options, labelsInUse(plan.project.config))
  const credentials = await options.credentials.setUp(plan, options)
  const written = plan.files.filter(isWritten)
  const report = {
    repo,
    toolchain: foundIn(plan),
    files: plan.files.map(({ path, change }) => ({ path, change })),
    labels,
    credentials,
    toDo: toDoBeforeMerge(plan, repo, credentials),
    start: firstLabel(plan),
  }
  const { pull, base, isResumed } = start
  if (written.length === 0 && !isResumed) return { ...report, result: 'current' }
  if (written.length === 0 && pull) return { ...report, result: 'open', url: pull.url }
  const result = pull ? 'updated' : 'opened'
  if (dryRun) return { ...report, result, url: pull?.url }

  const title = commitTitle(plan)
  if (written.length > 0) {
    if (start.isLeftOver) await github.deleteRef(repo, `refs/heads/${BRANCH}`)
    const files = new Map(written.map(({ path, text }) => [path, text]))
    const to = { repo, branch: BRANCH, isNew: !isResumed }
    await commitFiles(client, to, { parent: start.sha, message: title, files })
  }
  const body = options.describe(report)
  const { url } = pull ?? (await github.openPull(repo, { title, body, head: BRANCH, base }))
  return { ...report, result, url }
}

/** The commit to build on: that of unfinished work on the branch, or else the default branch's. */
async function findStart(github: GitHub, { repo, dryRun }: RollOutOptions) {
  const { defaultBranch: base } = await github.readRepo(repo)
  const [branches, pulls] = await Promise.all([
    github.readBranches(repo),
    github.listPullsOf(repo, BRANCH),
  ])
  const [tip, sha] = [branches.get(base), branches.get(BRANCH)]
  if (!tip) throw new InputError(`${repo} has no commit yet. Push one first.`)
  const pull = pulls.find(({ state }) => state === 'open')
  // A closed pull request keeps its commits, so its branch can be made anew.
  const isLeftOver =
    sha !== undefined &&
    !pull &&
    (pulls.some(({ head }) => head.sha === sha) ||
      (await github.isOnBranch(repo, { sha, branch: base })))
  if (!sha || isLeftOver) return { base, sha: tip, isLeftOver, isResumed: false }

  const news = await github.readDiff(repo, { from: sha, to: tip })
  const matters = !news?.isWhole || news.paths.some((path) => /^\.(github|claude)\//.test(path))
  if (!matters || dryRun) return { base, sha, pull, isResumed: true }
  try {
    const message = `Merge ${base} into ${BRANCH}`
    await github.mergeBranch(repo, { sha: tip, branch: BRANCH, message })
  } catch (cause) {
    if (!hasStatus(cause, 409)) throw cause
    throw new InputError(
      `${BRANCH} conflicts with ${base}. Resolve that, or delete the branch to start afresh.`,
      { cause },
    )
  }
  return { base, sha: (await github.readBranches(repo)).get(BRANCH) ?? sha, pull, isResumed: true }
}

async function readRepoFiles(github: GitHub, repo: string, sha: string): Promise<RepoFiles> {
  const read = async (path: string) => toConfigFile(path, await github.readFile(repo, path, sha))
  const [workflows, overlay, facts] = await Promise.all([
    github.readWorkflowFiles(repo, sha),
    read(OVERLAY_PATH),
    read(FACTS_PATH),
  ])
  return { workflows, overlay, facts }
}

async function readRoot(client: GitHubClient, repo: string, sha: string): Promise<Root> {
  const names = await listRootFiles(client, repo, sha)
  async function read(name: string): Promise<string> {
    const file = names.includes(name)
      ? await githubApi(client).readFile(repo, name, sha)
      : undefined
    return new TextDecoder().decode(file?.bytes)
  }
  return { names, read }
}

/** The repos that this one relies on, by the flags or else by what it has already. */
export async function readSuppliers(github: GitHub, repo: string, given: PlanOptions['given']) {
  const overlay = toConfigFile(OVERLAY_PATH, await github.readFile(repo, OVERLAY_PATH))
  const action = given.action ?? choicesIn(await github.readWorkflowFiles(repo))?.action
  const [named, own] = [parseParent(given.extends, repo), parentOf(overlay, repo)]
  const suppliers: Supplier[] = []
  if (action) suppliers.push({ repo: repoOfAction(action), holds: 'the Action' })
  if (named) suppliers.push({ repo: named.repo, holds: 'a shared file' })
  // A repo may extend a file of its own.
  if (own && !sameRepo(own.repo, repo)) suppliers.push({ repo: own.repo, holds: 'a shared file' })
  return suppliers
}

import type { AppContext } from '../../app/connect.ts'
import { FACTS_PATH, OVERLAY_PATH } from '../../config/config.ts'
import { formatProblem } from '../../config/problems.ts'
import { errorMessage } from '../../core/text.ts'
import { readWorkspaceFiles } from '../../node/workspace.ts'
import { doctor } from '../doctor/doctor.ts'
import type { DoctorReport } from '../doctor/finding.ts'
import { labelsInUse } from '../needs.ts'
import { readLocalWorkflowFiles } from '../workflows/local.ts'
import { createLabels, type LabelReport } from './create-labels.ts'
import { unchecked, type CredentialReport, type Credentials } from './credentials.ts'
import { applyChange, hasFile, type FileChange } from './files.ts'
import { commitTitle, foundIn, planFiles, type Found, type PlanOptions } from './plan.ts'
import { confirm } from './questions.ts'
import { toDo, type Task } from './to-do.ts'

/** The folder that is set up. */
export interface Clone extends Pick<PlanOptions, 'readRoot'> {
  root: string
  /** Empty or undefined where no branch is checked out. */
  branch?: string
  /** Those of these paths that differ from the last commit. None outside a git clone. */
  uncommitted(paths: string[]): string[]
  /** The paths that a commit would hold after `git add` of this folder. */
  wouldCommit(folder: string): string[]
  isUntracked(path: string): boolean
  /** Whether a commit that changes one of these paths is not on the branch's upstream yet. */
  hasUnpushed(paths: string[]): boolean
  /** Commits only these paths. False if git refused. */
  commit(paths: string[], message: string): boolean
}

interface InitOptions extends Omit<PlanOptions, 'present' | 'hasFile' | 'readRoot'> {
  clone: Clone
  credentials: Credentials
  dryRun: boolean
  connect: () => Promise<AppContext>
}

export interface InitReport {
  dryRun: boolean
  toolchain?: Found
  files: FileChange[]
  isCommitted: boolean
  labels: LabelReport
  credentials: CredentialReport
  doctor?: DoctorReport
  toDo: Task[]
}

/** Sets a repo up. If GitHub cannot be reached, it writes the files and lists the rest as to do. */
export async function init(options: InitOptions): Promise<InitReport> {
  const { clone, dryRun, ask, warn } = options
  const { root, readRoot } = clone
  const plan = await planFiles({
    ...options,
    readRoot,
    present: { ...readWorkspaceFiles({ root }), workflows: readLocalWorkflowFiles(root) },
    hasFile: (path) => Promise.resolve(hasFile(root, path)),
  })
  // An earlier run may have written the files, and committed nothing.
  plan.isFirst ||= clone.isUntracked(OVERLAY_PATH)
  const { config, isHosted } = plan.project
  if (!dryRun) for (const file of plan.files) applyChange(root, file, file.text)

  const wanted = labelsInUse(config)
  // It takes the local configuration, since the repo facts may not be pushed yet either.
  const connect = async () => ({ ...(await options.connect()), config })
  const context = await connect().catch(errorMessage)
  const isConnected = typeof context !== 'string'
  const labels = isConnected
    ? await createLabels(context, wanted)
    : { created: [], existing: [], left: wanted.map(({ name }) => name), problem: context }
  const credentials = isConnected ? await options.credentials.setUp(plan, context) : unchecked(plan)

  const own = [...plan.files.map(({ path }) => path), FACTS_PATH]
  const paths = dryRun ? [] : clone.uncommitted(own)
  const isCommitted =
    paths.length > 0 &&
    (await confirm(ask, `Commit loop-router's files, and no others?`)) &&
    clone.commit(paths, commitTitle(plan))

  const checks = { probe: true, isHosted, workflows: readLocalWorkflowFiles(root) }
  const doctorReport = isConnected && !dryRun ? await doctor(context, checks) : undefined
  // The doctor reports these warnings when it runs.
  if (!doctorReport) for (const warning of config.warnings) warn(formatProblem(warning))

  const done = { isCommitted, labels, credentials, doctor: doctorReport }
  return {
    dryRun,
    toolchain: foundIn(plan),
    files: plan.files.map(({ path, change }) => ({ path, change })),
    ...done,
    toDo: toDo(plan, {
      ...done,
      uncommitted: paths,
      wouldCommit: clone.wouldCommit('.github'),
      otherBranch: isConnected && clone.branch !== context.defaultBranch ? clone.branch : undefined,
      hasUnpushed: clone.hasUnpushed(own),
    }),
  }
}

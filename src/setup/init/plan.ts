import { otherRepos } from '../../app/job-access.ts'
import { parentOf, readShared, type ReadParent } from '../../app/shared-file.ts'
import { OVERLAY_PATH, parseConfig, type Config, type ConfigFiles } from '../../config/config.ts'
import { parseDocument } from '../../config/document.ts'
import type { ConfigFile } from '../../config/file-text.ts'
import { LOOPS } from '../../config/loops.ts'
import type { Overlay } from '../../config/overlay-schema.ts'
import { limitsOf, loopSettings } from '../../config/settings.ts'
import { parseParent } from '../../config/shared.ts'
import { InputError } from '../../core/errors.ts'
import { sameRepo, type WorkflowFile } from '../../core/names.ts'
import { reachOnPush } from '../../loops/pull/ci/workflows.ts'
import { fileName, parseWorkflows, type Workflow } from '../workflows/workflow.ts'
import { refsIn, withRefs } from './action-refs.ts'
import {
  agentOf,
  chosenBindings,
  PLACEHOLDER_REPO,
  repoOfAction,
  RunnerNeeded,
  type Choices,
  type RunnerChoice,
} from './choices.ts'
import { choicesIn, decideChange, type FileChange } from './files.ts'
import { askAction, askRunner, confirm, type Ask } from './questions.ts'
import { longestGapHours } from './schedule.ts'
import {
  chooseStarter,
  emptyOverlay,
  formatOverlay,
  starterOverlay,
  type Starter,
} from './starter.ts'
import type { Root } from './toolchain/part.ts'
import { findToolchain, setupAction, type Toolchain } from './toolchain/toolchain.ts'
import { upgradeOverlay } from './upgrade-overlay.ts'
import { AUTH } from './workflows/auth.ts'
import { GENERATED_PATHS, SETUP_FOLDER, type Project } from './workflows/project.ts'
import { generateWorkflows, usesSetupAction } from './workflows/workflows.ts'

/** What a repo has already, in a folder or at a commit. */
export interface RepoFiles extends Pick<ConfigFiles, 'overlay' | 'facts'> {
  workflows: WorkflowFile[]
}

export interface PlanOptions {
  present: RepoFiles
  /** Whether the repo has a file at this path. */
  hasFile: (path: string) => Promise<boolean>
  readRoot: () => Promise<Root>
  ask: Ask
  /** Undefined if neither a flag nor the clone names it. */
  repo?: string
  given: Partial<Omit<Starter, 'runner'> & Choices> & { extends?: string }
  force: boolean
  warn: (message: string) => void
  readParent: ReadParent
  /** Undefined if GitHub cannot be asked. */
  isPrivate: (repo: string) => Promise<boolean | undefined>
}

type PlannedFile = FileChange & { text?: string }

export interface Plan {
  project: Project
  files: PlannedFile[]
  /** Undefined if no new file depends on it. */
  toolchain?: Toolchain
  /** The text of the workflows that an earlier `init` wrote. */
  before: string
  /** Whether the repo is new to the router. */
  isFirst: boolean
}

export const SETUP_PATHS = ['yml', 'yaml'].map((ending) => `${SETUP_FOLDER}/action.${ending}`)

/** Asks any questions, and says what to write. It writes nothing. */
export async function planFiles(options: PlanOptions): Promise<Plan> {
  const { present, given, repo, warn } = options
  const { workflows } = present
  const earlier = choicesIn(workflows)
  const named = earlier && repoOfAction(earlier.action) !== PLACEHOLDER_REPO ? earlier : undefined
  const action = given.action ?? named?.action ?? (await askAction(options.ask))
  let found: Promise<Toolchain> | undefined
  const readToolchain = () => (found ??= options.readRoot().then(findToolchain))
  const { runner, ...file } = await planOverlay(
    { ...options, readToolchain },
    action,
    earlier?.runner,
  )
  const overlay = file.text ? asOverlay(file.text) : present.overlay

  const parent = parentOf(overlay, repo ?? UNKNOWN_REPO)
  const config = await readConfig(overlay, options)
  const isOutside = parent !== undefined && !sameRepo(parent.repo, repo ?? '')
  const choices: Choices = {
    action,
    runner: await resolveRunner(config, runner, options),
    auth: given.auth ?? earlier?.auth,
    schedule: given.schedule ?? earlier?.schedule,
    isHosted: given.isHosted ?? earlier?.isHosted,
    hostUrl: given.hostUrl ?? earlier?.hostUrl,
    hasOwnKey: given.hasOwnKey ?? earlier?.hasOwnKey,
    isJudgeTrusted: given.isJudgeTrusted || earlier?.isJudgeTrusted,
    sweepSchedule: given.sweepSchedule ?? earlier?.sweepSchedule,
    isParentPrivate:
      isOutside &&
      (given.isParentPrivate ||
        ((await options.isPrivate(parent.repo)) ?? earlier?.isParentPrivate)),
  }
  checkSchedule(choices, config)

  const project = makeProject({ config, choices, repo, workflows, warn })
  const texts = workflowsToWrite(project, workflows)
  checkAuthIsUsed(given, texts)
  const files = [file, ...(await workflowChanges(workflows, texts, options))]
  checkChangeIsWhole(files)
  if (usesSetupAction(texts)) files.push(await planSetupAction({ ...options, readToolchain }))
  const before = generatedTexts(workflows).join('\n')
  const isFirst = before === '' || file.change === 'created'
  return { project, files, toolchain: await found, before, isFirst }
}

/** The toolchain's parts, with the commands that the first loop with an agent now has. */
export type Found = Omit<Toolchain, 'steps'>

export function foundIn({ toolchain, project }: Plan): Found | undefined {
  const { setup, verify } = project.bindings.find(({ settings }) => settings.agent)?.settings ?? {}
  return toolchain && { found: toolchain.found, notes: toolchain.notes, setup, verify }
}

export function commitTitle({ isFirst }: Plan): string {
  return isFirst ? 'Set up loop-router' : "Update loop-router's workflows"
}

interface Planning extends PlanOptions {
  readToolchain: () => Promise<Toolchain>
}

function asOverlay(text: string): ConfigFile {
  return { path: OVERLAY_PATH, bytes: new TextEncoder().encode(text) }
}

async function readConfig(overlay: ConfigFile | undefined, options: PlanOptions): Promise<Config> {
  const { present, repo, readParent } = options
  const parent = parentOf(overlay, repo ?? UNKNOWN_REPO)
  const shared =
    parent && (repo ? await readShared(overlay, repo, readParent) : await readParent(parent))
  return parseConfig({ overlay, facts: present.facts, shared, repo })
}

/** The setup action is the repo's own once it exists, even with `--force`. */
async function planSetupAction({ hasFile, readToolchain }: Planning): Promise<PlannedFile> {
  for (const path of SETUP_PATHS) if (await hasFile(path)) return { path, change: 'kept' }
  const text = setupAction(await readToolchain())
  return { path: `${SETUP_FOLDER}/action.yml`, change: 'created', text }
}

function checkAuthIsUsed({ auth }: Partial<Choices>, workflows: Map<string, string>): void {
  if (!auth || auth === 'api-key') return
  if ([...workflows.values()].some((text) => text.includes(`secrets.${AUTH[auth].secret}`))) return
  throw new InputError(
    `--auth ${auth} is for the agent \`claude\`, which no loop here runs. For another program, list its secrets in its \`pass_env\`.`,
  )
}

/** An upgraded overlay does not work with the workflows from before. */
function checkChangeIsWhole([overlay, ...workflows]: FileChange[]): void {
  const edited = workflows.filter(({ change }) => change === 'outdated').map(({ path }) => path)
  if (overlay?.change !== 'updated' || edited.length === 0) return
  throw new InputError(
    `The agent of ${OVERLAY_PATH} holds a write token. Taking it away also changes ${edited.join(' and ')}, where you have edits. Run this again with --force, and then redo them.`,
  )
}

function generatedTexts(workflows: WorkflowFile[]): string[] {
  return workflows.flatMap(({ path, text }) => (GENERATED_PATHS.includes(path) ? text : []))
}

const UNKNOWN_REPO = 'owner/repo'

const STARTER_FLAGS = ['agent', 'setup', 'verify', 'owner'] as const

async function planOverlay(
  options: Planning,
  action: string,
  earlier?: RunnerChoice,
): Promise<PlannedFile & Pick<Choices, 'runner'>> {
  const path = OVERLAY_PATH
  const { present, given, warn, readToolchain } = options
  const runner = given.runner ?? earlier
  const unused = (flags: readonly (keyof typeof given)[]) => flags.filter((flag) => given[flag])
  if (present.overlay) {
    const parent = parseDocument(present.overlay).at('extends').text
    for (const flag of unused([...STARTER_FLAGS, 'extends'])) {
      if (flag === 'extends' && parent === given.extends) continue
      warn(`--${flag} only shapes a new overlay. Edit ${OVERLAY_PATH}.`)
    }
    const starter = agentOf(given.runner) ? given.runner : (earlier ?? runner)
    const text = await upgradeOverlay(present.overlay, starter, readToolchain)
    return text
      ? { path, change: 'updated', text, runner: starter }
      : { path, change: 'kept', runner }
  }

  const [extra] = given.extends ? unused(['agent', 'owner']) : []
  if (extra) {
    throw new InputError(
      `--${extra} would have no effect. With --extends, the shared file says that.`,
    )
  }
  const starter = given.extends ? undefined : chooseStarter({ ...given, action }, earlier)
  const content = starter
    ? starterOverlay(starter, parseConfig({ facts: present.facts }).labels)
    : { ...emptyOverlay(action), extends: given.extends }
  const text = formatOverlay(await withCommands(content, options))
  return { path, change: 'created', text, runner: starter?.runner ?? runner }
}

/** Adds the toolchain's `setup` and `verify`, unless the flags or a shared file give every agent its own. */
async function withCommands(overlay: Overlay, options: Planning): Promise<Overlay> {
  const config = await readConfig(asOverlay(JSON.stringify(overlay)), options)
  const loops = Object.keys(config.overlay.loops ?? {}).map((name) => loopSettings(config, name))
  const command = async (key: 'setup' | 'verify') =>
    options.given[key] ??
    (loops.some((loop) => loop.agent && !loop[key])
      ? (await options.readToolchain())[key]
      : undefined)
  return { ...overlay, setup: await command('setup'), verify: await command('verify') }
}

/** A label that no pass sees within the look-back would be lost. */
function checkSchedule({ schedule }: Choices, config: Config): void {
  const hours = limitsOf(config).look_back_hours
  const gap = schedule ? longestGapHours(schedule) : 0
  if (gap <= hours / 2) return
  throw new InputError(
    `--schedule leaves ${gap} hours between passes, so a missed label could grow too old to start. Run it at least every ${hours / 2} hours, or raise limits.look_back_hours.`,
  )
}

interface ProjectFacts extends Pick<PlanOptions, 'repo' | 'warn'> {
  config: Config
  choices: Choices
  workflows: WorkflowFile[]
}

export function makeProject({ config, choices, repo, workflows, warn }: ProjectFacts): Project {
  const others = workflows.filter(({ path }) => !GENERATED_PATHS.includes(path))
  const { readable, unreadable } = parseWorkflows(others)
  for (const { file } of unreadable) warn(`${file} is no valid workflow, so it will wake no loop.`)
  const publisher = loopSettings(config, LOOPS.release).publish_workflow
  const parent = choices.isParentPrivate
    ? parseParent(config.overlay.extends, repo ?? UNKNOWN_REPO)
    : undefined
  return {
    ...choices,
    config,
    bindings: chosenBindings(config, choices.runner),
    ciNames: ciNames(readable, publisher),
    repos: reposOf(config, repo),
    privateParent: parent?.repo.replace(/.*\//, ''),
  }
}

/** A third party's action stays at the repo's ref if that is newer, and ours keeps its comment. */
export function workflowsToWrite(project: Project, present: WorkflowFile[]): Map<string, string> {
  const generated = generateWorkflows(project)
  const own = generatedTexts(present)
  const refs = refsIn(...generated.values(), ...own)
  const [name = '', ref = ''] = project.action.split('@')
  const written = refsIn(...own).get(name)
  refs.set(name, written?.startsWith(`${ref} #`) ? written : ref)
  return new Map([...generated].map(([path, text]) => [path, withRefs(text, refs)]))
}

/** Asks for a runner only if the overlay leaves some loop without one. */
async function resolveRunner(
  config: Config,
  runner: RunnerChoice | undefined,
  { ask, given, warn }: PlanOptions,
): Promise<RunnerChoice | undefined> {
  try {
    const bindings = chosenBindings(config, runner)
    const type = agentOf(runner) ? 'step' : runner
    const mayBeBuiltin = type === 'step' || type === 'command'
    const isUsed = bindings.some(
      (binding) => binding.runner.type === type || (mayBeBuiltin && binding.settings.agent),
    )
    if (given.runner && !isUsed) {
      warn(`${OVERLAY_PATH} gives no loop to ${runner}. Edit it, or delete it to start afresh.`)
    }
    return runner
  } catch (error) {
    const answer = error instanceof RunnerNeeded && !runner && (await askRunner(ask))
    if (answer) return answer
    throw error
  }
}

function reposOf(config: Config, repo: string | undefined): string[] {
  const others = otherRepos(config, repo ?? '')
  if (others.length === 0) return []
  if (!repo) throw new InputError('The repo facts name other repos. Name this one with --repo.')
  return [repo, ...others]
}

async function workflowChanges(
  own: WorkflowFile[],
  generated: Map<string, string>,
  { ask, force }: PlanOptions,
): Promise<PlannedFile[]> {
  const changes: PlannedFile[] = []
  for (const path of GENERATED_PATHS) {
    const text = generated.get(path)
    const texts = { present: own.find((file) => file.path === path)?.text, wanted: text }
    if (texts.present === undefined && text === undefined) continue
    let change = decideChange(texts, force)
    if (change === 'outdated') {
      const verb = text === undefined ? 'Remove' : 'Replace'
      change = decideChange(texts, await confirm(ask, `${path} has edits of yours. ${verb} it?`))
    }
    changes.push({ path, change, text })
  }
  return changes
}

/** The names of the workflows that may check a pull request or publish a release, as `workflow_run` knows them. */
export function ciNames(workflows: Workflow[], publisher: string | undefined): string[] {
  const checksPulls = (workflow: Workflow) =>
    workflow.on.pull_request ?? reachOnPush(workflow, { branch: 'any' }) !== 'never'
  const awaited = workflows.filter((one) => fileName(one.path) === publisher || checksPulls(one))
  return [...new Set(awaited.map(({ name, path }) => name || path))]
}

import {
  awaitsCi,
  hasWorkJob,
  routineInputsFor,
  runsOn,
  serviceSecrets,
  worksInJob,
} from '../../app/bindings.ts'
import { ownTokenPermissions } from '../../app/job-access.ts'
import { FACTS_PATH, OVERLAY_PATH } from '../../config/config.ts'
import { LOOPS } from '../../config/loops.ts'
import { activeRules } from '../../config/table.ts'
import { claude } from '../../core/agents/claude.ts'
import { agentCliOf } from '../../core/agents/known.ts'
import { quote } from '../../core/text.ts'
import { ARTIFACT_KEY, SET_ARTIFACT_KEY } from '../../sources/ticket/file.ts'
import { listOf, type DoctorReport } from '../doctor/finding.ts'
import type { LabelReport } from './create-labels.ts'
import { APP_ID, APP_KEY, sourceOf, type CredentialReport } from './credentials.ts'
import { isWritten } from './files.ts'
import { commitTitle, type Plan } from './plan.ts'
import {
  asksHost,
  HOST_VARIABLE,
  needsApp,
  SETUP_FOLDER,
  WORKFLOW_PATHS,
} from './workflows/project.ts'

/** Something that only a person can do. */
export interface Task {
  text: string
  commands?: string[]
}

/** A task with no commands is only its text. */
type Tasks = Iterable<Task | string>

function listed(tasks: Tasks): Task[] {
  return Array.from(tasks, (task) => (typeof task === 'string' ? { text: task } : task))
}

/** What `init` has done besides writing the files. */
interface Done {
  labels: LabelReport
  credentials: CredentialReport
  doctor?: DoctorReport
  /** The files that differed from the clone's last commit. */
  uncommitted: string[]
  /** What a commit would hold after `git add .github`. */
  wouldCommit: string[]
  /** The clone's branch, if it is not the default one. */
  otherBranch?: string
  isCommitted: boolean
  hasUnpushed: boolean
}

/** Ordered so that all that the workflows need is set up before they are pushed. */
export function toDo(plan: Plan, done: Done): Task[] {
  return listed([
    ...fileTasks(plan),
    ...setUpTasks(plan, done.credentials),
    ...lastTasks(plan, done),
  ])
}

/** For a pull request, which the doctor cannot check until it is merged. */
export function toDoBeforeMerge(plan: Plan, repo: string, credentials: CredentialReport): Task[] {
  const inRepo = (command: string) =>
    /(?:^|\| )gh /.test(command) ? `${command} --repo ${repo}` : command
  const tasks = listed(setUpTasks(plan, credentials))
  return tasks.map(({ text, commands }) => ({ text, commands: commands?.map(inRepo) }))
}

function* setUpTasks(plan: Plan, credentials: CredentialReport): Tasks {
  yield* toolchainTasks(plan)
  yield* editingTasks(plan)
  yield* runnerTasks(plan)
  yield* hostTokenTasks(plan)
  yield* grantTasks(plan, credentials)
  yield* credentialTasks(plan, credentials)
}

const AT_THE_ROOT =
  "Commands run at the repo's root, so for a project in a folder such as web/, write:"
const IN_A_FOLDER = {
  setup: '"setup": ["sh", "-c", "cd web && npm ci"],',
  verify: '"verify": ["sh", "-c", "cd web && npm test"],',
}

function* toolchainTasks({ toolchain, files, project }: Plan): Tasks {
  if (!toolchain) return
  const agents = project.bindings.filter(({ settings }) => settings.agent)
  if (agents.some(({ settings }) => !settings.verify)) {
    const keys = agents.some(({ settings }) => settings.setup) ? 'a' : 'a `setup` and a'
    const text = `Nothing checks the agent's work yet. Give ${OVERLAY_PATH} ${keys} \`verify\`, such as "verify": ["make", "test"].`
    yield { text: `${text} ${AT_THE_ROOT}`, commands: [IN_A_FOLDER.setup, IN_A_FOLDER.verify] }
  } else if (agents.some(({ settings }) => !settings.setup)) {
    const text = `Nothing installs packages before the agent starts. If \`verify\` needs any, give ${OVERLAY_PATH} a \`setup\`.`
    yield { text: `${text} ${AT_THE_ROOT}`, commands: [IN_A_FOLDER.setup] }
  }
  const action = files.find(({ path }) => path.startsWith(SETUP_FOLDER))
  if (action?.change === 'created' && toolchain.found.length === 0) {
    yield `If the runner lacks your project's tools, install them in ${action.path}.`
  }
}

/** With nobody to ask, `claude -p` refuses each edit that no flag or settings file allows. */
const ALLOWS_TOOLS = /^--(?:allowed-?tools|permission-|dangerously-skip-permissions|settings)/i

function* editingTasks({ project: { config, bindings } }: Plan): Tasks {
  for (const name of new Set(bindings.flatMap(({ settings }) => settings.agent ?? []))) {
    const runner = config.overlay.runners?.[name]
    if (runner?.type !== 'command' || agentCliOf(runner.argv) !== claude) continue
    if (runner.argv.some((word) => ALLOWS_TOOLS.test(word))) continue
    yield `Nothing in the \`argv\` of the runner ${quote(name)} lets claude edit a file. Add ${claude.editing.slice(-2).map(quote).join(', ')} to it.`
  }
}

function* fileTasks({ files, project: { config, runner, bindings } }: Plan): Tasks {
  for (const { path } of files.filter(({ change }) => change === 'outdated')) {
    const text = `${path} has edits of yours, and is not what the overlay needs now. To replace it, and then redo them:`
    yield { text, commands: ['loop-router init --force'] }
  }
  const isNew = files.some(({ path, change }) => path === OVERLAY_PATH && change === 'created')
  if (!isNew || !runner || config.overlay.extends) return
  if (runner === 'builtin' && !bindings.some(hasWorkJob)) {
    yield `With no agent, only merge, port and release are on. For issues and rework, delete ${OVERLAY_PATH} and run this again with --agent.`
  }
}

function* runnerTasks({ project, files }: Plan): Tasks {
  const { config, bindings, ciNames, repos, isHosted } = project
  const overlay = files.find(({ path }) => path === OVERLAY_PATH)
  if (overlay?.change === 'updated') {
    yield `Read the change to ${OVERLAY_PATH}. Its loops are now built in, so the agent only edits files and holds no write token. A release runs no agent: to bump a version, set \`prepare\`. Run \`loop-router init\` too in each repo that extends this file.`
  }
  const programs = bindings.flatMap(({ runner, settings }) => {
    const program = settings.agent ? config.overlay.runners?.[settings.agent] : runner
    return program?.type === 'command' ? { argv: program.argv } : []
  })
  if (runsOn(bindings, 'routine').length > 0) {
    yield "Create a Claude Code routine with an API trigger, for its fire URL and token. Its prompt is loop-router's examples/routine/prompt.md."
  }
  if (isHosted) {
    const inputs = routineInputsFor(bindings).map(({ secret }) => secret)
    const secrets = [...bindings.flatMap(serviceSecrets), ...inputs]
    yield `See that the host's App is installed here, and that its file names this repo${secrets.length > 0 ? ` and grants it ${listOf(secrets)}` : ''}.`
  }
  if (runsOn(bindings, 'copilot').length > 0) {
    yield `For Copilot, make a person's token with "Agent tasks" read and write. An App's token is refused.`
    yield `CI on each push of Copilot's waits until a writer clicks "Approve and run workflows". To skip that, turn off "Require approval for workflow runs" under the repo's Settings, Copilot, Cloud agent. Code that nobody has read then runs with your CI's secrets.`
  }
  if (runsOn(bindings, 'cursor').length > 0) {
    yield 'For Cursor, connect it to this repo and make an API key in its dashboard.'
  }
  const unknown = programs.flatMap(({ argv }) => (agentCliOf(argv) ? [] : argv.slice(0, 1)))
  for (const program of new Set(unknown)) {
    yield `See that the runner has ${quote(program)}, or install it in ${SETUP_FOLDER}. List the secrets that it needs in the overlay's \`pass_env\`, and run \`loop-router init\` again.`
  }
  const inJob = bindings.filter(worksInJob)
  if (inJob.length > 0) {
    yield "Allow Actions to create pull requests, under the repo's Settings, Actions, General. CI on those waits until someone approves it."
    yield `The agent of ${listOf(inJob.map(({ loop }) => loop))} holds a write token${inJob.some(({ subject }) => subject === 'pull') ? ", and may run a pull request's code" : ''}. Prefer "runner": "builtin" with an "agent", which holds none.`
  }
  if (inJob.length + programs.length > 0 && repos.length > 0) {
    yield `${FACTS_PATH} names another repo, which the agent's GITHUB_TOKEN does not reach. Give its step a token that does.`
  }
  if (bindings.some(awaitsCi) && !isHosted && ciNames.length === 0) {
    yield 'No workflow here checks pull requests. Run `loop-router init` again once one does, so that it wakes the loops that wait for CI. With no CI at all, set `no_ci` for the merge and release loops.'
  }
}

function* hostTokenTasks({ files, project, before }: Plan): Tasks {
  const { isHosted, hasOwnKey, hostUrl, repos } = project
  if (!isHosted || !files.some(({ path, text }) => path === WORKFLOW_PATHS.worker && text)) return
  if (hasOwnKey) {
    const text =
      "The worker holds an App's key, which reaches every repo of that App. To have the host give it narrow tokens instead:"
    yield { text, commands: ['loop-router init --host-url https://HOST'] }
    return
  }
  const others = repos.slice(1)
  yield `The worker asks the host for its tokens. See that the host's file has ${hostUrl ? `"url": "${hostUrl}"` : 'its own address as "url"'}${others.length > 0 ? `, and ${listOf(others)} in this repo's "reaches"` : ''}.`
  if (!hostUrl) {
    const text =
      "Set the host's address for the repo or its organisation, or run this again with --host-url. Until then, every job of the worker fails."
    yield { text, commands: [`gh variable set ${HOST_VARIABLE}`] }
  }
  if (before.includes('secrets.LOOP_ROUTER_APP_KEY')) {
    const text = "Once these files are on the default branch, take the App's key out of the repo."
    yield { text, commands: ['gh secret delete LOOP_ROUTER_APP_KEY'] }
  }
}

/** The permissions that these workflows ask of the App, such as `issues: write`. */
function grantsIn(text: string): string[] {
  const asked = new Set(text.match(/(?<=^ +permission-)[\w-]+: \w+/gm))
  return [...asked].filter((one) => one.endsWith('write') || !asked.has(asWrite(one)))
}

function asWrite(grant: string): string {
  return grant.replace(': read', ': write')
}

function* grantTasks({ before, project }: Plan, { app, left }: CredentialReport): Tasks {
  if (!needsApp(project.bindings, project) || asksHost(project)) return
  // Only an earlier release's workflows show what they asked for. `doctor` checks the rest.
  if (before.includes('app-id: ') && !before.includes('permission-')) return
  const asked = ownTokenPermissions(project.config, 'reconcile', project.runner === 'routine')
  const grants = Object.entries(asked).map(([scope, how]) => `${scope.replace('_', '-')}: ${how}`)
  const held = grantsIn(before)
  const added = grants.filter((one) => !held.includes(one) && !held.includes(asWrite(one)))
  const hadApp = held.length > 0 || (!app && !left.some(({ name }) => name === APP_KEY))
  if (!hadApp || added.length === 0) return
  if (before === '') {
    yield `See that the App has ${listOf(added)}. One that \`init\` made has them all.`
  } else {
    yield `The workflows now ask the App for ${listOf(added)}, and a job fails if the App lacks one. Grant each in the App's settings, under Permissions & events, and accept the request where the App is installed.`
  }
}

function* credentialTasks({ project }: Plan, report: CredentialReport): Tasks {
  const { isHosted, privateParent } = project
  const { app, knownApp, left, isChecked, isOffered, organisation, problem } = report
  const lacks = (wanted: string) => left.some(({ name }) => name === wanted)
  const lacksOnlyKey = lacks(APP_KEY) && !lacks(APP_ID) && !knownApp && !isHosted
  const places = `this repo${privateParent ? ` and on ${privateParent}` : ''}`
  if (app && app.notOn.length > 0) {
    yield {
      text: `Install the App ${app.slug} on ${listOf(app.notOn)}:`,
      commands: [app.installUrl],
    }
  }
  if (knownApp) {
    const text = `See that your App ${knownApp.slug} is installed on ${places}:`
    yield { text, commands: [knownApp.installUrl] }
  } else if (lacks(APP_ID) && lacks(APP_KEY) && !app) {
    const text = `Unless you have one, create a GitHub App and install it on ${places}.${isChecked ? '' : " For an organisation's repo, add --org."}`
    const create = `loop-router app create${organisation ? ` --org ${organisation}` : ''}${isHosted ? ' --webhook-url https://HOST/webhook' : ''}`
    yield { text, commands: [create] }
  }
  const named = left.filter(({ name }) => name !== ARTIFACT_KEY)
  if (named.length > 0) {
    const text = [
      `Set the secrets and variables${isChecked ? '' : ' that are not set yet'}.`,
      ...named.flatMap(({ name }) => sourceOf(name) ?? []),
      ...(lacksOnlyKey
        ? [
            `${APP_KEY} is a private key of the App that ${APP_ID} names. Generate one in that App's settings.`,
          ]
        : []),
      ...(problem ? [problem] : []),
      ...(isOffered ? ['Run the same `init` in a terminal and say yes, or set them by hand:'] : []),
    ].join(' ')
    const body = (name: string) => (name === APP_ID && knownApp ? ` --body ${knownApp.appId}` : '')
    yield { text, commands: named.map(({ kind, name }) => `gh ${kind} set ${name}${body(name)}`) }
  }
  if (named.length < left.length) {
    const text = `${isChecked ? 'Set' : 'If this repo is public, set'} the secret that encrypts a ticket on its way to the agent${isHosted ? ', and have the host grant it too' : ''}. Without it, no ticket starts in a public repo.`
    yield { text, commands: [SET_ARTIFACT_KEY] }
  }
}

function* lastTasks(plan: Plan, done: Done): Tasks {
  const { labels, credentials, doctor } = done
  // These have tasks of their own.
  const covered = [
    'labels',
    ...(credentials.left.length > 0 ? ['secrets'] : []),
    ...(credentials.app?.notOn.length ? ['app'] : []),
  ]
  for (const { status, check, evidence, fix } of doctor?.findings ?? []) {
    const matters = status === 'problem' || (status === 'warning' && check === 'config')
    if (matters && !covered.includes(check)) yield `${evidence} ${fix}`
  }
  if (labels.left.length > 0) {
    yield `Create the labels ${labels.left.map(quote).join(', ')}, or put this right and run \`loop-router init\` again: ${labels.problem}`
  }
  yield* pushTasks(plan, done)
  if (!doctor) {
    yield {
      text: 'Run the doctor, which has not run yet.',
      commands: ['loop-router doctor --probe'],
    }
  }
  const start = firstLabel(plan)
  if (start) yield start
}

function* pushTasks(plan: Plan, done: Done): Tasks {
  const { uncommitted, wouldCommit, otherBranch, isCommitted, hasUnpushed } = done
  const written = plan.files.filter(isWritten).map(({ path }) => path)
  const paths = uncommitted.length > 0 ? uncommitted : written
  const merge = otherBranch ? ` You are on ${quote(otherBranch)}, so merge it after the push.` : ''
  if (!isCommitted && paths.length > 0) {
    const commands = [`${commitCommand(commitTitle(plan), paths, wouldCommit)} && git push`]
    yield { text: `Commit the files, and get them onto the default branch.${merge}`, commands }
  } else if (isCommitted || hasUnpushed) {
    yield { text: `Get the commit onto the default branch.${merge}`, commands: ['git push'] }
  }
}

/** It works from any folder, and names each file only where that keeps the user's own work out. */
function commitCommand(title: string, paths: string[], wouldCommit: string[]): string {
  const commit = `git commit -m "${title}"`
  const isAllOurs = paths.toSorted().join() === wouldCommit.toSorted().join()
  if (isAllOurs) return `git add :/.github && ${commit}`
  const named = paths.map((path) => `:/${path}`).join(' ')
  return `git add ${named} && ${commit} ${named}`
}

/** Which label a new user can try. The issue loop's comes first, since it needs only an issue. */
export function firstLabel(plan: Plan): string | undefined {
  if (!plan.isFirst) return undefined
  const rules = activeRules(plan.project.config.table).filter(({ label }) => label !== '')
  const rule = rules.find(({ loop }) => loop === LOOPS.issue) ?? rules[0]
  const subject = rule?.event === 'issues.labeled' ? 'an issue' : 'a pull request'
  return rule && `Put the label ${quote(rule.label)} on ${subject} to start ${rule.loop}.`
}

import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { RepoFailure } from '../../app/describe.ts'
import { OVERLAY_PATH } from '../../config/config.ts'
import { parseParent, type Parent } from '../../config/shared.ts'
import { InputError } from '../../core/errors.ts'
import { parseRepo } from '../../core/input.ts'
import { sameRepo } from '../../core/names.ts'
import { errorMessage } from '../../core/text.ts'
import { githubApi } from '../../github/api.ts'
import { readConfigFile, readNamedFile } from '../../node/workspace.ts'
import { toMarkdown } from '../../report/document.ts'
import { describeInit, describeRollOutPull, describeRollOuts } from '../../setup/describe.ts'
import {
  EXAMPLE_ACTION,
  parseArgv,
  parseExtends,
  parseLogin,
  PLACEHOLDER_REPO,
  readChoices,
  RUNNER_NAMES,
} from '../../setup/init/choices.ts'
import { Credentials, type Person } from '../../setup/init/credentials.ts'
import { choicesIn } from '../../setup/init/files.ts'
import { init } from '../../setup/init/init.ts'
import { YES_OR_NO } from '../../setup/init/questions.ts'
import { rollOut, type RollOut, type Supplier } from '../../setup/init/roll-out.ts'
import { DAILY, HOURLY } from '../../setup/init/schedule.ts'
import { emptyOverlay } from '../../setup/init/starter.ts'
import { AUTH_NAMES } from '../../setup/init/workflows/auth.ts'
import { readLocalWorkflowFiles } from '../../setup/workflows/local.ts'
import { openClone } from '../clone.ts'
import { defineCommand, EXIT, type Arguments, type ExitCode } from '../command.ts'
import { findCloneRoot, SHARED_FLAG } from '../local-config.ts'
import { areMany, namedRepos, REPOS_OPERAND, visitRepos } from '../many-repos.ts'
import { DRY_RUN_FLAG, repoFailure, warn } from '../output.ts'
import { findApps, makeApp } from '../own-apps.ts'
import { printReport } from '../print-report.ts'
import { openContext, openSession, REPO_FLAGS, repoIfKnown, type Session } from '../remote.ts'
import { findSuppliers } from '../suppliers.ts'
import type { Terminal } from '../terminal.ts'

export const command = defineCommand({
  summary:
    'Set this repo up: find its toolchain, write the workflows and an overlay, and create the labels. On a yes it makes the App, sets the secrets and commits. With --pr it does so in any repos, by a pull request in each.',
  operands: REPOS_OPERAND,
  flags: {
    pr: { help: 'Open or update a pull request in each repo, and change no local file.' },
    extends: { value: 'repo[:path]', help: 'Make a new overlay extend this shared file.' },
    runner: {
      value: 'name',
      help: `What runs the loops: ${RUNNER_NAMES.join(', ')}. Default: builtin.`,
    },
    agent: {
      value: 'command',
      help: 'For command and builtin: claude, codex, or a program with its arguments. Default: claude, or none with --runner builtin.',
    },
    auth: {
      value: 'way',
      help: `How claude is paid for: ${AUTH_NAMES.join(', ')}. Default: what was chosen last, or api-key.`,
    },
    setup: {
      value: 'command',
      help: "What installs packages before the agent starts. Default: from the repo's files.",
    },
    verify: {
      value: 'command',
      help: "What checks the agent's work. Default: from the repo's files.",
    },
    owner: {
      value: 'login',
      help: 'Add the daily sweep to a new overlay. This person gets its escalations.',
    },
    action: {
      value: 'owner/repo@ref',
      help: 'Your copy of the Action. It is needed the first time.',
    },
    schedule: {
      value: 'cron',
      help: `When reconcile runs, in UTC, and at least twice in look_back_hours. Default: '${HOURLY}'.`,
    },
    'sweep-schedule': {
      value: 'cron',
      help: `When the sweep runs. It must differ from --schedule. Default: '${DAILY}'.`,
    },
    'private-parent': { help: 'The shared file is in a private repo. Default: ask GitHub.' },
    ...SHARED_FLAG,
    host: { help: 'A host serves the repo: write only the worker workflow, if a loop needs it.' },
    'host-url': {
      value: 'address',
      help: "With a host: where the worker asks for its tokens. Default: the repo's variable LOOP_ROUTER_HOST.",
    },
    'own-key': {
      help: "With a host that jobs cannot reach: the worker holds an App's key instead.",
    },
    'no-host': { help: 'Go back to workflows for everything.' },
    'judge-has-no-tools': {
      help: "The sweep's judge is a program of yours, whose model can run nothing and read no file.",
    },
    force: { help: 'Replace edited workflows of ours that are out of date.' },
    repo: REPO_FLAGS.repo,
    ...DRY_RUN_FLAG,
  },
  example: `--action ${EXAMPLE_ACTION}`,

  async run(args, terminal) {
    if (args.has('pr')) return initByPulls(args, terminal)
    if (args.operands.length > 0) {
      throw new InputError(
        'Without --pr, this sets up the current folder. Add --pr for other repos.',
      )
    }
    const root = findCloneRoot(terminal.cwd) ?? terminal.cwd
    const report = await init({
      ...readOptions(args, terminal),
      clone: openClone(root, terminal),
      credentials: new Credentials(personAt(terminal)),
      repo: args.parsed('repo', parseRepo) ?? repoIfKnown(terminal),
      connect: () => openContext(withOverlayIn(root, args), terminal),
    })
    printReport(terminal, args, { data: report, document: describeInit(report) })
    warnOfPlaceholder(root, terminal)
    return EXIT.decided
  },
})

function readOptions(args: Arguments, terminal: Terminal, session?: Session) {
  const shared = args.parsed('shared', (_flag, path) => readNamedFile(path, terminal.cwd))
  // Without a token or a network the files are still written, so GitHub is only asked in passing.
  const ask = async <Value>(read: (session: Session) => Promise<Value>) =>
    read((session ??= openSession(terminal)))
  return {
    given: {
      ...readChoices(args),
      agent: args.parsed('agent', parseArgv),
      setup: args.parsed('setup', parseArgv),
      verify: args.parsed('verify', parseArgv),
      owner: args.parsed('owner', parseLogin),
      extends: args.parsed('extends', parseExtends),
    },
    force: args.has('force'),
    dryRun: args.has('dry-run'),
    ask: (question: string) => terminal.ask(question),
    warn: (message: string) => warn(terminal, message),
    readParent: async (parent: Parent) =>
      shared ??
      ask(({ readParent }) => readParent(parent)).catch((error: unknown) => ({
        message: `The shared file in ${parent.repo} could not be read: ${errorMessage(error)}`,
        fix: 'Put that right, or pass a copy with --shared <file>.',
      })),
    isPrivate: (repo: string) =>
      ask(({ client }) => githubApi(client).readRepo(repo)).then(
        ({ isPublic }) => !isPublic,
        () => undefined,
      ),
  }
}

function personAt(terminal: Terminal): Person {
  return {
    ask: (question, options) => terminal.ask(question, options),
    env: terminal.env,
    clock: terminal.clock,
    say: (text) => terminal.stderr.write(`${text}\n`),
    findApps: (owner) => findApps(terminal, owner),
    makeApp: (organisation) => makeApp(terminal, organisation),
  }
}

/** Its labels, its secrets, a commit, a branch and a pull request. */
const WRITES_A_REPO = 20

async function initByPulls(args: Arguments, terminal: Terminal): Promise<ExitCode> {
  const session = openSession(terminal)
  const options = readOptions(args, terminal, session)
  const { given, dryRun } = options
  const answers = new Map<string, string | undefined>()
  async function askOnce(question: string): Promise<string | undefined> {
    // Whether to replace one repo's edits says nothing of another's.
    if (question.endsWith(YES_OR_NO)) return undefined
    if (!answers.has(question)) answers.set(question, await terminal.ask(question))
    return answers.get(question)
  }
  const names = namedRepos(args, terminal)
  const credentials = new Credentials(personAt(terminal), { hasManyRepos: areMany(names) })
  const suppliers = await findSuppliers(session, names, { given, waitsForWrites: 0 })
  const repos = await visitRepos<RollOut | Supplier | RepoFailure>(terminal, names, {
    async visit(repo, { client, isByPattern }) {
      const supplier = suppliers.find((one) => sameRepo(one.repo, repo))
      if (supplier && isByPattern) return { repo, result: 'skipped', holds: supplier.holds }
      const parent = parseParent(given.extends, repo)
      // The shared file may be its own repo's overlay.
      const isParent = parent && sameRepo(parent.repo, repo) && parent.path === OVERLAY_PATH
      return rollOut({
        ...options,
        repo,
        client,
        credentials,
        given: isParent ? { ...given, extends: undefined } : given,
        ask: askOnce,
        describe: (report) => toMarkdown(describeRollOutPull(report)),
        warn: (message) => options.warn(`${repo}: ${message}`),
      })
    },
    onError: repoFailure,
    atOnce: 1,
    waitsForWrites: WRITES_A_REPO,
    session,
  })
  const document = describeRollOuts(repos, dryRun)
  const hasFailed = repos.some((one) => 'error' in one)
  return printReport(terminal, args, { data: { dryRun, repos }, document, hasFailed })
}

/** Connects with the local overlay, since that is the one about to be pushed. */
function withOverlayIn(root: string, args: Arguments): Arguments {
  const path = join(root, OVERLAY_PATH)
  const overlay = existsSync(path) ? path : undefined
  return { ...args, value: (flag) => (flag === 'overlay' ? overlay : args.value(flag)) }
}

/** Whoever takes the placeholder's name on GitHub would run code with this repo's secrets. */
function warnOfPlaceholder(root: string, terminal: Terminal): void {
  const name = PLACEHOLDER_REPO
  const danger = `${name} is a placeholder that this project does not own`
  const workflows = readLocalWorkflowFiles(root)
  if (workflows.some(({ text }) => text.includes(`uses: ${name}`))) {
    warn(
      terminal,
      `Do not push yet: ${danger}, and whoever does would run code with your secrets. Host a copy, and run \`loop-router init --action ${EXAMPLE_ACTION}\`.`,
    )
  }
  const overlay = new TextDecoder().decode(readConfigFile(OVERLAY_PATH, root)?.bytes)
  if (overlay.includes(`.com/${name}/`)) {
    const own = choicesIn(workflows)?.action
    const { $schema } = emptyOverlay(own && !own.startsWith(`${name}@`) ? own : EXAMPLE_ACTION)
    warn(terminal, `Point "$schema" in ${OVERLAY_PATH} at your own copy, as ${danger}: ${$schema}`)
  }
}

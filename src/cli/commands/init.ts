import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { OVERLAY_PATH } from '../../config/config.ts'
import {
  DEFAULT_ACTION,
  parseAction,
  parseArgv,
  parseLogin,
  parseRunner,
  RUNNER_NAMES,
} from '../../init/choices.ts'
import { init } from '../../init/init.ts'
import { describeInit } from '../../init/report.ts'
import { parseRepo } from '../../input.ts'
import { defineCommand, EXIT, type Arguments } from '../command.ts'
import type { Context } from '../context.ts'
import { DRY_RUN_FLAG, JSON_FLAG, warn } from '../output.ts'
import { printReport } from '../print-report.ts'
import { findRepo, openPipeline, REPO_FLAGS } from '../remote.ts'

export const command = defineCommand({
  summary:
    'Set this repo up: write the workflows and an overlay, create the labels, and run the doctor. Run it again when the overlay changes.',
  flags: {
    runner: { value: 'name', help: `What runs the loops: ${RUNNER_NAMES.join(', ')}.` },
    agent: {
      value: 'command',
      help: 'For command and builtin: claude, codex, or a program with its arguments.',
    },
    verify: { value: 'command', help: "For builtin: what checks the agent's work." },
    owner: { value: 'login', help: "Who gets the sweep's escalations. Default: the token's user." },
    action: { value: 'owner/repo@ref', help: `The Action to use. Default: ${DEFAULT_ACTION}.` },
    force: { help: 'Replace workflows of ours that have been edited. Never the overlay.' },
    repo: REPO_FLAGS.repo,
    ...DRY_RUN_FLAG,
    ...JSON_FLAG,
  },
  example: '--runner builtin --agent claude --verify "npm test"',

  async run(args, context) {
    const parsed = <Value>(
      flag: Parameters<typeof args.value>[0],
      parse: (text: string) => Value,
    ) => {
      const text = args.value(flag)
      return text === undefined ? undefined : parse(text)
    }
    const root = cloneAround(context.cwd) ?? context.cwd
    const report = await init({
      root,
      repo: parsed('repo', (text) => parseRepo('--repo', text)) ?? repoIfKnown(context),
      given: {
        runner: parsed('runner', parseRunner),
        agent: parsed('agent', (text) => parseArgv('--agent', text)),
        verify: parsed('verify', (text) => parseArgv('--verify', text)),
        owner: parsed('owner', parseLogin),
        action: parsed('action', parseAction),
      },
      force: args.has('force'),
      dryRun: args.has('dry-run'),
      ask: (question) => context.ask(question),
      warn: (message) => warn(context, message),
      connect: () => openPipeline(withOverlayIn(root, args), context),
    })
    printReport(context, args, { data: report, document: describeInit(report) })
    return EXIT.decided
  },
})

/** The overlay that counts is the one that is about to be pushed. */
function withOverlayIn(root: string, args: Arguments): Arguments {
  const path = join(root, OVERLAY_PATH)
  const overlay = existsSync(path) ? path : undefined
  return { ...args, value: (flag) => (flag === 'overlay' ? overlay : args.value(flag)) }
}

function cloneAround(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder
  return dirname(folder) === folder ? undefined : cloneAround(dirname(folder))
}

function repoIfKnown(context: Context): string | undefined {
  try {
    return findRepo(context)
  } catch {
    return undefined
  }
}

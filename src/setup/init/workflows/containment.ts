import { runsOn, type JobBinding } from '../../../app/bindings.ts'
import { modelJudgeOf } from '../../../config/sweep-policy.ts'
import { claude } from '../../../core/agents/claude.ts'
import { agentCliOf } from '../../../core/agents/known.ts'
import { InputError } from '../../../core/errors.ts'
import { quote } from '../../../core/text.ts'
import { listOf } from '../../doctor/finding.ts'
import { asksHost, type Project } from './project.ts'

// A program can read all that its job holds. These refuse a job that would hold too much.

/** For a job that holds the App's key, or may ask a host for a token. */
export function checkNoCommand(bindings: JobBinding[], project: Project): void {
  const [command] = runsOn(bindings, 'command')
  if (!command) return
  const { loop, runnerName } = command
  const builtin = runsOn(project.bindings, 'builtin').map((binding) => binding.loop)
  const user =
    (project.isHosted && 'the host') ||
    (project.privateParent && 'the private shared file') ||
    listOf(builtin) ||
    'the other repo'
  const danger = asksHost(project)
    ? 'may ask the host for a token, and could ask too'
    : `holds the App's key, for ${user}, and could read that key`
  throw new InputError(
    `The runner ${quote(runnerName)} of ${loop} would run in a job that ${danger}. For issues, rework and the sweep, set "runner": "builtin" and "agent": ${quote(runnerName)}. For any other loop, use a \`workflow\` runner or \`step\`.`,
  )
}

/** The judge reads untrusted text in the router's own job, which can write. */
export function checkJudge({ config, isJudgeTrusted }: Project): void {
  const { judge } = config.overlay.sweep ?? {}
  const argv = Array.isArray(judge) ? judge : modelJudgeOf(config)?.argv
  const cli = argv && agentCliOf(argv)
  const safe = JSON.stringify([claude.program, ...(claude.judging?.argv ?? [])])
  const danger = "It reads each ticket's text in a job that holds a write token"
  if (cli && !cli.judging?.hasNoTools(argv)) {
    throw new InputError(
      `The sweep's judge, ${cli.program}, has tools. ${danger}. Give its runner the \`argv\` ${safe}, or remove \`sweep.judge\`.`,
    )
  }
  // A program in the list form is plain code of the repo's own, and asks no model.
  if (!argv || cli || Array.isArray(judge) || isJudgeTrusted) return
  throw new InputError(
    `The sweep's judge, ${quote(argv[0] ?? '')}, may have tools. ${danger}. If its model can run nothing and read no file, say so with --judge-has-no-tools. Otherwise give its runner the \`argv\` ${safe}.`,
  )
}

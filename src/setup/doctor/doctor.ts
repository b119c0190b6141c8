import type { AppContext } from '../../app/connect.ts'
import { FACTS_PATH } from '../../config/config.ts'
import { ConfigError, type Problem } from '../../config/problems.ts'
import { resolveTarget } from '../../config/route.ts'
import { isDenied } from '../../core/errors.ts'
import type { WorkflowFile } from '../../core/names.ts'
import { failure } from '../../core/verdict.ts'
import { costLimitWarnings } from '../cost-limit.ts'
import { checkActionsOn, checkCopies } from './action-use.ts'
import { checkApp } from './app.ts'
import { checkLines, checkMergeRules, checkRequiredChecks, checkRulesets } from './branches.ts'
import { blameOutdated, foldByFix, runChecks, type Check } from './causes.ts'
import { checkCi, checkCiNames, checkOutdated, checkRetiredRouter } from './drift.ts'
import { ok, orOk, problem, warning, type DoctorReport, type Result } from './finding.ts'
import { checkHost } from './host.ts'
import { readInstallation, type Installation } from './installation.ts'
import { checkJournal, checkPause } from './journal.ts'
import { checkLabels } from './labels.ts'
import { checkPolicy } from './policy.ts'
import { probeJournal } from './probe.ts'
import { checkPrograms } from './programs.ts'
import { checkRunners } from './runners.ts'
import { checkSecrets } from './secrets.ts'
import { probeSigning } from './signing.ts'
import { checkSweep } from './sweep.ts'
import { checkAppToken, checkPermissions, checkSharedToken } from './tokens.ts'
import { checkLastRun, checkPushed, checkRoles, checkRules, checkStates } from './workflows.ts'

interface DoctorOptions {
  /** Whether to try the journal's lock and a signed commit, which are the only checks that write. */
  probe: boolean
  /** Local workflow files to check in place of their copies on the default branch. */
  workflows?: WorkflowFile[]
  /** `init --host` has just run, and may have needed no workflow to say so in. */
  isHosted?: boolean
}

/** Those that ask whether the workflows suit the configuration. */
const FIT: Check[] = [
  ['workflows', checkRoles, [checkPushed]],
  ['rules', checkRules, [checkRoles]],
  ['permissions', checkPermissions, [checkPushed]],
  ['app-token', checkAppToken, [checkPushed]],
  ['shared', checkSharedToken, [checkPushed]],
  ['runners', checkRunners, [checkPushed, checkToken]],
  ['host', checkHost, [checkPushed]],
]

const CHECKS: Check[] = [
  ['config', checkConfig],
  ['token', checkToken],
  ['workflows', checkPushed],
  ['workflows', checkRetiredRouter],
  ['workflows', checkCiNames, [checkPushed]],
  ...FIT,
  ['labels', checkLabels, [checkPushed]],
  ['workflows', checkOutdated, [checkPushed]],
  ['actions', checkActionsOn, [checkPushed]],
  ['workflows', checkCopies, [checkPushed]],
  ['policy', checkPolicy, [checkActionsOn]],
  ['workflows', checkStates, [checkPolicy]],
  ['secrets', checkSecrets, [checkPushed]],
  ['app', checkApp, [checkSecrets]],
  ['programs', checkPrograms, [checkRunners]],
  ['ci', checkCi, [checkCiNames]],
  ['branches', checkLines, [checkToken]],
  ['branches', checkRulesets, [checkToken]],
  ['merging', checkMergeRules, [checkToken]],
  ['merging', checkRequiredChecks, [checkToken]],
  ['sweep', checkSweep],
  ['journal', checkPause],
  ['server', checkServer],
  // Any problem may fail a run, or leave a label with no record.
  ['workflows', checkLastRun, 'all'],
  ['journal', checkJournal, 'all'],
]

const PROBES: Check[] = [
  ['probe', probeJournal],
  ['signing', probeSigning],
]

/** Checks one repo and starts no loop. A check that throws does not stop the others. */
export async function doctor(context: AppContext, options: DoctorOptions): Promise<DoctorReport> {
  const { repo, dryRun } = context
  const checks = options.probe && !dryRun ? [...CHECKS, ...PROBES] : CHECKS
  try {
    const installation = await readInstallation(context, options.workflows ?? [], options.isHosted)
    const found = await runChecks(checks, installation)
    return { repo, findings: foldByFix(await blameOutdated(found, FIT, installation)) }
  } catch (error) {
    return unreachableRepoReport(repo, error)
  }
}

/** The report on a repo that cannot be reached, or whose configuration is broken. */
export function unreachableRepoReport(repo: string, error: unknown): DoctorReport {
  const { message, next, reason } = failure(error)
  const fix = reason === 'permission-denied' ? 'Check its name, and `gh auth status`.' : next
  const causes =
    error instanceof ConfigError
      ? error.problems.map((one) => problem(withLocation(one), one.fix))
      : [problem(`${repo} cannot be read: ${message}`, fix)]
  return { repo, findings: causes.map((result) => ({ check: 'config', ...result })) }
}

function checkConfig({ context: { config } }: Installation): Result[] {
  const warnings = config.warnings.map((one) => warning(withLocation(one), one.fix))
  const uncounted = costLimitWarnings(config).map(({ message, fix }) => warning(message, fix))
  return orOk([...warnings, ...uncounted], 'The configuration is valid.')
}

/** The token that `doctor` itself runs with. */
async function checkToken({ context }: Installation): Promise<Result[]> {
  const repo = resolveTarget(context.repo, context.config.facts, context.target) ?? context.repo
  try {
    const { mayPush } = await context.github.readRepo(repo)
    return [ok(`This token reads ${repo}${mayPush ? ', and may write there' : ''}.`)]
  } catch (error) {
    if (!isDenied(error)) throw error
    const evidence = `The target ${repo} does not exist, or this token cannot see it.`
    return [problem(evidence, `Correct its name in ${FACTS_PATH}, or use a token that can.`)]
  }
}

function checkServer({ context: { client } }: Installation): Result[] {
  if (!client.serverVersion) return []
  const evidence = `This is Enterprise Server ${client.serverVersion}, where the worker workflow, ubuntu-slim, sub-issues and unsigned branch updates may not work.`
  return [warning(evidence, 'See "Enterprise Server" in docs/workflows.md.')]
}

function withLocation({ file, line, column, message }: Problem): string {
  return `${file}:${line}:${column}: ${message}`
}

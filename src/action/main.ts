import * as core from '@actions/core'
import { once } from 'node:events'
import { resolve } from 'node:path'
import { agentPrograms, workMinutes } from '../app/agent-job.ts'
import { holdRequest } from '../app/broken-config.ts'
import { sweepOnSchedule } from '../app/daily-sweep.ts'
import { sweepAndDeliver } from '../app/digest.ts'
import { resume } from '../app/needs-machine.ts'
import { readRunEnd } from '../app/run-end.ts'
import { overlayForRun } from '../app/run-overlay.ts'
import { parentOf, readShared } from '../app/shared-file.ts'
import { ConfigError } from '../config/problems.ts'
import { route } from '../config/route.ts'
import { InputError } from '../core/errors.ts'
import { parseDollars, parseResult, parseSubjectNumber } from '../core/input.ts'
import { sameRepo } from '../core/names.ts'
import { BUILTIN } from '../core/runner.ts'
import { quote } from '../core/text.ts'
import { failure, isRed, verdict, type Decision, type Handled } from '../core/verdict.ts'
import type { Context } from '../engine/context.ts'
import { describeDecision, describePass } from '../engine/describe.ts'
import { handleEvent, routeDecision, runPass } from '../engine/events.ts'
import { finish } from '../engine/finish.ts'
import { wake } from '../engine/wake.ts'
import { startRun } from '../engine/worker.ts'
import { finishJob, leaveTicketText, workJob, type LaterJob } from '../loops/agent/jobs.ts'
import { keepHeapSmall } from '../node/heap.ts'
import { beforeStopping } from '../node/stop-signals.ts'
import { readWorkspaceFiles } from '../node/workspace.ts'
import type { Document } from '../report/document.ts'
import { isExposed } from '../sources/ticket/tracker.ts'
import { describeSweep } from '../sweep/describe.ts'
import { reportWithoutTicketText, withoutTicketText } from '../sweep/exposure.ts'
import { withoutOldFailures } from '../sweep/report.ts'
import { installAgent } from './agents.ts'
import { collect } from './collect.ts'
import {
  carriedFolder,
  input,
  isRerun,
  isSelfServing,
  maskSecretInputs,
  obtainsToken,
  openContext,
  pathInput,
  readEvent,
  readParent,
  releaseToken,
  requiredInput,
  RUN_OVERLAY,
  workspace,
} from './inputs.ts'
import {
  annotate,
  bareDecision,
  hideTicketsInLog,
  isHandedOn,
  logDocument,
  publish,
  publishEarly,
  type ModeResult,
} from './publish.ts'

const MODES = new Map<string, () => Promise<ModeResult>>([
  ['dispatch', dispatchMode],
  ['route', routeMode],
  ['reconcile', reconcileMode],
  ['sweep', sweepMode],
  ['resume', resumeMode],
  ['start', startMode],
  ['work', workMode],
  ['collect', collectMode],
  ['finish', finishMode],
  ['validate', validateMode],
  ['doctor', doctorMode],
  ['report', async () => (await import('./report.ts')).reportMode()],
])

async function dispatchMode(): Promise<ModeResult> {
  const event = readEvent()
  const context = await openContext(event.repo).catch(holdRequest(event))
  return resultOfDecision(await handleEvent(context, event, { isRerun: isRerun() }))
}

async function routeMode(): Promise<ModeResult> {
  const event = readEvent()
  const { config, target } = await openContext(event.repo)
  return resultOfDecision(routeDecision(route(event, config, target)))
}

/** Whether this job's log and summary are public, and its tickets are not. The log then hides them. */
async function mustHideTickets(context: Context): Promise<boolean> {
  const mustHide = await isExposed(context).catch(() => true)
  if (mustHide) hideTicketsInLog()
  return mustHide
}

async function reconcileMode(): Promise<ModeResult> {
  const event = readEvent()
  const context = await openContext()
  const mustHide = await mustHideTickets(context)
  const pass = await runPass({ ...context, onDecision: publishEarly }, event)
  const { decisions } = pass.report
  if (mustHide) pass.report.decisions = decisions.map(withoutTicketText)
  return resultOfPass(decisions, describePass(pass))
}

async function resumeMode(): Promise<ModeResult> {
  const decisions = await resume(await openContext(), subjectNumber())
  return resultOfPass(decisions, decisions.flatMap(describeDecision), decisions[0])
}

async function sweepMode(): Promise<ModeResult> {
  keepHeapSmall()
  const scope = { project: input('project'), team: input('team') }
  const sweep = readEvent().name === 'schedule' ? sweepOnSchedule : sweepAndDeliver
  const context = await openContext()
  const report = await sweep(context, scope)
  if ('reason' in report) return resultOfDecision(bareDecision(report))
  // The summary lists every ticket. The log leaves out those that wait or were skipped.
  const notable = withoutOldFailures(report).filter(
    ({ outcome }) => !['waiting', 'skipped'].includes(outcome),
  )
  const runs = notable.filter(({ claim }) => claim !== undefined)
  const shown = (await mustHideTickets(context)) ? reportWithoutTicketText(report) : report
  return resultOfPass(notable, describeSweep(shown), runs.length === 1 ? runs[0] : undefined)
}

/**
 * Has the post step upload the work folder. The variable is for its `post-if`.
 * The files that the job has `received` are left out, since this artifact is kept for longer.
 */
function passOn(artifact: 'start' | 'work', received: string[] = []): void {
  if (!isSelfServing()) return
  core.saveState('artifact', artifact)
  core.saveState('folder', carriedFolder())
  core.saveState('received', received.join('/'))
  core.exportVariable('LOOP_ROUTER_ARTIFACT', artifact)
}

async function takeOver(artifact: 'start' | 'work'): Promise<string[]> {
  return isSelfServing() ? (await import('./artifact.ts')).download(artifact, carriedFolder()) : []
}

async function startMode(): Promise<ModeResult> {
  const claim = requiredInput('claim', "Pass the worker workflow's input.")
  const { number, ticket } = givenWork()
  const context = await openContext()
  const folder = pathInput('work-dir')
  if (folder && ticket) await leaveTicketText(context, { ticket, claim, folder })
  const started = await startRun(context, { claim, number, ticket })
  const parent = parentOf(context.files.overlay, context.repo)
  const isOutside = parent && !sameRepo(parent.repo, context.repo)
  if (!started.loop || started.runner !== BUILTIN) return resultOfDecision(started)
  passOn('start')
  // The artifact is never empty, so a full store of artifacts ends the run before an agent is paid.
  if (folder && isSelfServing()) await context.machine.folderAt(folder).write('claim.txt', claim)
  if (folder && isOutside) {
    const overlay = JSON.stringify(overlayForRun(context, started.loop))
    await context.machine.folderAt(folder).write(RUN_OVERLAY, overlay)
  }
  return { ...resultOfDecision(started), minutes: workMinutes(context.config, started.loop) }
}

async function workMode(): Promise<ModeResult> {
  const job = laterJob()
  passOn('work', await takeOver('start'))
  const context = await openContext(input('repo'))
  // Before the checkout's code has run, and could have changed what npm installs.
  for (const argv of isSelfServing() ? agentPrograms(context.config) : []) {
    await installAgent(context.machine, argv)
  }
  return resultOfDecision(await workJob(context, job))
}

async function collectMode(): Promise<ModeResult> {
  passOn('work')
  return resultOfDecision(bareDecision(await collect()))
}

async function finishMode(): Promise<ModeResult> {
  // The work folder records how the work ended, except when the job was cancelled.
  const hasWork =
    input('work-dir') && parseResult('result', input('result') ?? 'done') !== 'cancelled'
  const run = hasWork ? laterJob() : givenRun()
  await takeOver('work')
  const context = await openContext(input('repo'))
  const recorded: Handled = await ('folder' in run
    ? finishJob(context, run)
    : finish(context, { ...run, ...(await readRunEnd(context.machine, run)) }))
  const next = await wake(context, { on: 'room', mayWait: true })
  const decisions = [...(recorded.wakeUp?.decisions ?? []), ...next.decisions]
  const ended =
    next.decisions.length > 0 ? { ...recorded, wakeUp: { ...next, decisions } } : recorded
  const hasTicket = [ended, ...decisions].some(({ ticket }) => ticket !== undefined)
  const mustHide = hasTicket && (await mustHideTickets(context))
  return resultOfDecision(mustHide ? withoutTicketText(ended) : ended)
}

function givenRun() {
  const usd = input('cost-usd')
  return {
    ...givenWork(),
    result: parseResult('result', input('result')),
    claim: input('claim'),
    message: input('message'),
    usd: usd === undefined ? undefined : parseDollars('cost-usd', usd),
    resultFile: pathInput('result-file'),
    outputFile: pathInput('output-file'),
    workDir: pathInput('work-dir'),
  }
}

function laterJob(): LaterJob {
  const claim = requiredInput('claim', 'Pass the output of the job that took it.')
  const folder = requiredInput('work-dir', 'Name a folder for the patch.')
  return { ...givenWork(), claim, folder: resolve(workspace(), folder) }
}

function givenWork() {
  const ticket = input('ticket')
  return ticket === undefined ? { number: subjectNumber() } : { ticket }
}

function subjectNumber(): number {
  return parseSubjectNumber('number', input('number') ?? readEvent().number?.toString())
}

async function validateMode(): Promise<ModeResult> {
  // Loaded on demand, since only this mode needs the YAML and expression parsers.
  const { validateRepo } = await import('../setup/workflows/validate.ts')
  const files = readWorkspaceFiles({ root: workspace(), overlay: input('overlay') })
  const repo = process.env.GITHUB_REPOSITORY ?? ''
  const shared = await readShared(files.overlay, repo, readParent)
  validateRepo({ ...files, shared, repo }, workspace(), (warning) => annotate('warning', warning))
  return resultOfDecision(bareDecision(verdict('valid', 'The configuration is valid.')))
}

async function doctorMode(): Promise<ModeResult> {
  const { tryAssumptions } = await import('../setup/doctor/assumptions.ts')
  const { describeAssumptions } = await import('../setup/describe.ts')
  const report = await tryAssumptions(await openContext(), { actor: process.env.GITHUB_ACTOR })
  const summary = describeAssumptions(report)
  logDocument(summary)
  return { main: bareDecision(report.verdict), others: [], summary }
}

function resultOfDecision(decision: Handled): ModeResult {
  const decisions = [decision, ...(decision.wakeUp?.decisions ?? [])]
  const main = decisions.find(isHandedOn) ?? decision
  const others = decisions.filter((other) => other !== main)
  return { main, others, summary: describeDecision(decision) }
}

/** The outputs describe one decision: the run handed to later steps, or else the first failure. */
function resultOfPass(
  decisions: Decision[],
  summary: Document,
  otherwise = bareDecision(verdict('pass-complete', 'The pass is complete.')),
): ModeResult {
  const main = decisions.find(isHandedOn) ?? decisions.find(isRed) ?? otherwise
  return { main, others: decisions.filter((decision) => decision !== main), summary }
}

async function run(): Promise<ModeResult> {
  try {
    const name = input('mode') ?? 'dispatch'
    const mode = MODES.get(name)
    if (mode) return await mode()
    throw new InputError(
      `mode cannot be ${quote(name)}. Use ${[...MODES.keys()].join(', ')}, auto.`,
    )
  } catch (error) {
    if (error instanceof ConfigError) error.problems.forEach((one) => annotate('error', one))
    return resultOfDecision(bareDecision(failure(error)))
  }
}

maskSecretInputs()
const ended = run().then(publish)
// A token is revoked in a cancelled job too.
await (obtainsToken()
  ? beforeStopping((signal) => Promise.race([ended, once(signal, 'abort')]).finally(releaseToken))
  : ended.finally(releaseToken))

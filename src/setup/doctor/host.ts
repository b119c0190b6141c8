import { goesToWorker, heardBy, ruleBindings, sweepBindings } from '../../app/bindings.ts'
import { needsMachine, sweepNeedsMachine } from '../../app/needs-machine.ts'
import { exposedAgentJobs } from '../../config/agent-jobs.ts'
import { WORKER_FILE } from '../../core/later-jobs.ts'
import { findHost, type HostSighting } from '../../journal/host-marks.ts'
import { hasMode } from '../workflows/reachability.ts'
import { fileName } from '../workflows/workflow.ts'
import { listOf, notChecked, ok, problem, warning, type Result } from './finding.ts'
import type { Installation } from './installation.ts'

const RUN_INIT = 'Run `loop-router init --host`, and push what it writes.'

/** Replaces the checks for the label, reconcile and daily workflows. */
export async function checkHost({
  context,
  calls,
  host,
  isHosted,
  readable,
}: Installation): Promise<Result[]> {
  if (!isHosted) return []
  const { config, journal, clock } = context
  const inWorker = calls.filter(({ workflow }) => fileName(workflow.path) === WORKER_FILE)
  const has = (mode: string) => inWorker.some((call) => hasMode(call, mode))
  // Whether the host has a routine for the loops that name no runner cannot be seen from here.
  const rules = ruleBindings(config, true)
  const all = [...rules, ...sweepBindings(config, true)]
  const deaf = host && heardBy(all).size > 0 && (await findHost(journal, clock.now(), 'host-deaf'))
  const lacking = [
    ...(has('start') ? [] : all.filter(goesToWorker).map(({ loop }) => loop)),
    ...(has('resume') ? [] : rules.flatMap(({ loop }) => (needsMachine(config, loop) ? loop : []))),
    ...(sweepNeedsMachine(config) && !has('sweep') ? ['the sweep'] : []),
  ]
  const unbound = has('start')
    ? []
    : ruleBindings(config, false).filter(({ settings }) => !settings.runner)
  const worker = readable.find(({ path }) => fileName(path) === WORKER_FILE)
  const exposed = worker ? exposedAgentJobs(worker) : []
  return [
    describeSighting(host),
    ...exposed.map((job) =>
      problem(
        `${WORKER_FILE}, job ${job} has \`id-token: write\`, so its agent could ask the host for a write token. The host gives this worker none until that is gone.`,
        "Remove `id-token` from the job's `permissions`.",
      ),
    ),
    deaf &&
      deaf.day === host.day &&
      warning(
        `On ${deaf.day} the host's App was not sent comments or reviews, so they wait for the next pass.`,
        'In the App\'s settings, subscribe to "Issue comment" and "Pull request review". This shows it from the next day.',
      ),
    lacking.length > 0 &&
      problem(
        `A host runs no git and no program, and ${WORKER_FILE} has no job for ${listOf(lacking)}.`,
        RUN_INIT,
      ),
    unbound.length > 0 &&
      warning(
        `No runner is named for ${listOf(unbound.map(({ loop }) => loop))}, so they start only if the host grants this repo a routine.`,
        RUN_INIT,
      ),
  ].flatMap((result) => result || [])
}

function describeSighting(host: HostSighting | undefined): Result {
  if (host?.isRecent) return ok(`A host serves this repo. It was last seen on ${host.day}.`)
  if (host?.isIdle) {
    return notChecked(
      `A host last had work here on ${host.day}. It leaves no record in an idle repo.`,
      'Its `/healthz` shows whether it runs.',
    )
  }
  const evidence = host
    ? `No host has made a pass here since ${host.day}`
    : 'No host has made a pass here yet'
  return problem(
    `${evidence}, so a label starts nothing.`,
    'Check that it runs, that its App is installed here, and that its file names this repo.',
  )
}

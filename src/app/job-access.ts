import type { Config } from '../config/config.ts'
import { LOOPS } from '../config/loops.ts'
import { WORKER_FILE } from '../core/later-jobs.ts'
import { sameRepo } from '../core/names.ts'
import { READ_CI, toDispatch, type Permission } from '../core/permissions.ts'
import { BUILTIN } from '../core/runner.ts'
import {
  goesToWorker,
  isTicket,
  permissionsOf,
  ruleBindings,
  sweepBindings,
  worksInJob,
  type JobBinding,
} from './bindings.ts'
import { needsMachine, sweepNeedsMachine } from './needs-machine.ts'

// What each job's token must reach. `init` writes that into workflows, and a host grants it.

export const WORKER_MODES = ['start', 'finish', 'resume', 'sweep'] as const
export type WorkerMode = (typeof WORKER_MODES)[number]
export type JobMode = WorkerMode | 'dispatch' | 'reconcile'

interface Loops {
  config: Config
  /** Every loop in use. */
  bindings: JobBinding[]
}

/** The loops that a job of a host's worker acts for. With none, the worker has no such job. */
export function workerBindings({ config, bindings }: Loops, mode: WorkerMode): JobBinding[] {
  const sweeps = sweepNeedsMachine(config)
  if (mode === 'sweep') return sweeps ? bindings.filter(isTicket) : []
  // A run's end may start any request that waits for its room.
  if (mode !== 'resume') return bindings.some(goesToWorker) ? bindings : []
  return bindings.filter((binding) =>
    isTicket(binding) ? binding.grant && sweeps : needsMachine(config, binding.loop),
  )
}

/** `own` are the loops that the job may start. */
export function jobPermissions(
  { config: { overlay }, bindings }: Loops,
  { mode, own }: { mode: JobMode; own: JobBinding[] },
): Permission[] {
  if (mode === 'start') return [{ scope: 'contents', access: 'write', why: 'the journal' }]
  if (mode === 'finish') return permissionsFor(own, { hasWorker: true })
  return permissionsFor(own, {
    // Reconcile also follows the runs that other jobs started.
    hasWorker: (mode === 'reconcile' ? bindings : own).some(goesToWorker),
    hasDigest: mode === 'sweep' && overlay.sweep?.digest?.issue !== undefined,
    isShared: mode !== 'sweep' && overlay.extends !== undefined,
    readsCi: mode === 'sweep',
  })
}

/** What the Action asks for when it makes its own token from the App's key. */
export function ownTokenPermissions(config: Config, mode: string, hasRoutine: boolean) {
  const bindings = [...ruleBindings(config, hasRoutine), ...sweepBindings(config, hasRoutine)]
  const loops = { config, bindings }
  // A label's loop may wake any other, as a pass does.
  const known = WORKER_MODES.find((one) => one === mode) ?? 'reconcile'
  const ofMode = { sweep: bindings.filter(isTicket), resume: workerBindings(loops, 'resume') }
  const own = known === 'sweep' || known === 'resume' ? ofMode[known] : bindings
  const permissions = asAppPermissions(jobPermissions(loops, { mode: known, own }))
  return config.overlay.change_workflows ? { ...permissions, workflows: 'write' } : permissions
}

/** The other repos that `repo`'s loops work in. */
export function otherRepos(
  { facts: { topology } }: Config,
  repo: string,
  target?: string,
): string[] {
  const named = [target, topology?.code, topology?.issues].filter((name) => name !== undefined)
  return [...new Set(named.filter((name) => !sameRepo(name, repo)))]
}

/** The least for these loops, with each scope once. */
export function permissionsFor(
  bindings: JobBinding[],
  {
    hasWorker = false,
    hasDigest = false,
    isShared = false,
    readsCi = false,
    hasTickets = bindings.some(isTicket),
  } = {},
): Permission[] {
  const needed = [
    ...bindings.flatMap(permissionsOf),
    ...(readsCi ? READ_CI : []),
    ...(hasWorker ? [toDispatch(WORKER_FILE)] : []),
  ]
  const needs = (scope: Permission['scope'], access: Permission['access']) =>
    needed.some((one) => one.scope === scope && one.access === access)
  const read = (scope: Permission['scope'], why: string) =>
    ({ scope, access: 'read', why }) as const
  const write = (scope: Permission['scope'], why: string) =>
    ({ scope, access: 'write', why }) as const
  const hasDependencies = hasTickets || bindings.some(({ loop }) => loop === LOOPS.issue)
  const pushes = bindings.some((binding) => binding.runner.type === BUILTIN || worksInJob(binding))
  return [
    write(
      'contents',
      `the journal, ${pushes ? 'and what the loops push' : 'under refs/loop-router/'}`,
    ),
    hasDigest || isShared || needs('issues', 'write')
      ? write('issues', 'labels and comments')
      : read('issues', 'finding what is asked for'),
    isShared || needs('pull-requests', 'write')
      ? write('pull-requests', 'labels, comments, and what the loops do to them')
      : hasDependencies &&
        read('pull-requests', 'whether a dependency is merged, or the work is done'),
    needs('actions', 'write')
      ? write('actions', 'starting, following and cancelling a workflow')
      : needs('actions', 'read') && read('actions', 'whether CI is green'),
    needs('checks', 'read') && read('checks', 'whether CI is green'),
    needs('statuses', 'read') && read('statuses', 'the same'),
  ].filter((one) => one !== false)
}

/** As GitHub's API names an App's permissions. */
export function asAppPermissions(permissions: Permission[]): Record<string, string> {
  return Object.fromEntries(
    permissions.map(({ scope, access }) => [scope.replace('-', '_'), access]),
  )
}

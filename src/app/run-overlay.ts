import type { LoopSettings } from '../config/loop-schema.ts'
import { LOOPS } from '../config/loops.ts'
import type { Overlay } from '../config/overlay-schema.ts'
import { loopSettings, passedSecrets } from '../config/settings.ts'
import { sweptTracker } from '../config/sweep-policy.ts'
import { BUILTIN } from '../core/runner.ts'
import type { RepoContext } from '../engine/context.ts'

/** Every setting is listed, so that a new one does not compile until it is sorted. */
const IS_READ_BY_WORK: Record<keyof LoopSettings, boolean> = {
  agent: true,
  allow_bots: true,
  allow_protected_paths: true,
  brief: true,
  ignore_checks: true,
  max_rounds: true,
  min_role: true,
  model: true,
  plan_first: true,
  prepare: true,
  review_bots: true,
  setup: true,
  verify: true,

  ci_reruns: false,
  continue_on: false,
  delete_branch: false,
  draft: false,
  lease_minutes: false,
  max_ci_fixes: false,
  merge: false,
  merge_method: false,
  no_ci: false,
  packages: false,
  promote: false,
  publish_workflow: false,
  runner: false,
  status: false,
  tag_prefix: false,
  trust_pushes_from: false,
  versioning: false,
  wait_for_ci: false,
}

/**
 * A whole overlay for the `work` job of one built-in run, with no more than that job reads. The job
 * holds no token for a private shared file, and gets this in an artifact that may be public.
 */
export function overlayForRun(context: RepoContext, loop: string): Overlay {
  const { config } = context
  const settings = loopSettings(config, loop)
  const unread = Object.entries(IS_READ_BY_WORK).flatMap(([key, isRead]) => (isRead ? [] : key))
  const read = Object.entries(settings).filter(([key]) => !unread.includes(key))
  const { runners = {}, loops = {} } = config.overlay
  const agent = Object.entries(runners).filter(([name]) => name === settings.agent)
  const agents = Object.values(loops).flatMap((one) => runners[one.agent ?? ''] ?? [])
  // The job holds the other agents' secrets too, and must keep those out of its log and its patch.
  // This runner only names them, as the workflow does.
  const others = { type: 'command' as const, argv: ['false'], pass_env: passedSecrets(agents) }
  return {
    env: config.overlay.env,
    runners: { [`not-${settings.agent ?? 'run'}`]: others, ...Object.fromEntries(agent) },
    loops: { [loop]: { ...Object.fromEntries(read), runner: BUILTIN } },
    sweep: loop === LOOPS.sweep ? sweepForRun(context) : undefined,
  }
}

/** `work` reads a ticket itself only if it is an issue, and then checks that its labels still grant it. */
function sweepForRun(context: RepoContext): Overlay['sweep'] {
  const { tracker, strategy, lanes, labels = {} } = context.config.overlay.sweep ?? {}
  if (!sweptTracker(context)?.isIssues) return undefined
  const { grant, human, other_executors } = labels
  const laneLabels = Object.entries(lanes ?? {}).map(
    ([name, { label }]) => [name, { label }] as const,
  )
  return {
    tracker,
    strategy,
    // A sweep must have an owner, and `work` calls on nobody.
    people: { owner: 'nobody' },
    labels: { grant, human, other_executors },
    lanes: lanes && Object.fromEntries(laneLabels),
  }
}

import type { Config } from '../config/config.ts'
import type { RouteEvent } from '../core/event.ts'
import { stringAt } from '../core/json.ts'
import { isLeftToRun, WORKER_FILE } from '../core/later-jobs.ts'
import { SLIM_PASS_MINUTES, passMinutesOf } from '../config/settings.ts'

// The workflows that `init` writes say little. The rest follows from the event.

interface Step {
  given: (input: string) => string | undefined
  event: () => RouteEvent
  payload: () => unknown
  /** The folder that the worker's jobs pass on. */
  folder: string
}

/** The inputs that a step leaves to its event. Undefined for a step that spells them out. */
export function impliedInputs(step: Step): Record<string, string | undefined> | undefined {
  const { given, payload, folder } = step
  const mode = given('mode') ?? ''
  const sent = (names: string[]) =>
    Object.fromEntries(
      names.map((name) => [name, stringAt(payload(), 'inputs', name) || undefined]),
    )
  if (mode === 'auto') {
    return { ...sent(['project', 'team']), mode: modeOfEvent(step), worker: WORKER_FILE }
  }
  if (!isLeftToRun(mode, given)) return undefined
  const run = sent(['claim', 'number', 'ticket'])
  if (run.claim === undefined) return undefined
  if (mode === 'resume' || mode === 'sweep') return { number: run.number, worker: WORKER_FILE }
  // A `step` run's agent has published its own work.
  const hasPatch = mode !== 'finish' || !given('result-file')
  return {
    ...run,
    'work-dir': hasPatch ? folder : undefined,
    worker: mode === 'start' || mode === 'work' ? undefined : WORKER_FILE,
  }
}

function modeOfEvent({ given, event, payload }: Step): string {
  const { name } = event()
  if (/\.(labeled|opened)$/.test(name)) return 'dispatch'
  const cron = stringAt(payload(), 'schedule')
  if (name === 'schedule' && cron && cron === given('sweep-schedule')) return 'sweep'
  const chosen = name === 'workflow_dispatch' && stringAt(payload(), 'inputs', 'mode')
  return chosen === 'sweep' || chosen === 'doctor' ? chosen : 'reconcile'
}

/** The cheapest runner ends a job after 15 minutes, whatever the limit says. The next pass does the rest. */
export function withinSlimJob(config: Config): Config {
  const { limits, router_runs_on } = config.overlay
  const byDefault = passMinutesOf({ ...config, overlay: { ...config.overlay, limits: {} } })
  if (router_runs_on !== undefined || byDefault > SLIM_PASS_MINUTES) return config
  const pass_minutes = Math.min(passMinutesOf(config), SLIM_PASS_MINUTES)
  return { ...config, overlay: { ...config.overlay, limits: { ...limits, pass_minutes } } }
}

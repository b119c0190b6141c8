export type Outcome =
  'ignored' | 'skipped' | 'waiting' | 'refused' | 'fired' | 'done' | 'failed' | 'unknown'

const NOTHING = 'Nothing to do.'
const RECONCILE = 'Nothing to do: reconcile returns to it.'
const RELABEL = 'Remove the label and apply it again.'
const SEE_ROUTES = 'Run `loop-router routes` to see what is routed.'
const CHECK_RUN = `Check whether the run is alive. If it is not, remove the label and apply it again.`

/** Every reason code, under its outcome, with the next step that usually follows. */
const NEXT_STEPS = {
  ignored: {
    'no-rule': SEE_ROUTES,
    disabled: 'Remove the `"loop": null` rule from the overlay to turn it on.',
    'outside-vocabulary': SEE_ROUTES,
    'wrong-subject-kind': SEE_ROUTES,
    'no-label': NOTHING,
    'no-event': NOTHING,
  },
  skipped: {
    matched: 'Use `mode: dispatch` to start the loop.',
    'dry-run': 'Run it without the dry run to start the loop.',
    'subject-gone': NOTHING,
    'subject-closed': NOTHING,
    'label-removed': NOTHING,
    'rule-removed': NOTHING,
    superseded: 'Nothing to do: the newer request is handled by itself.',
    'no-label-event': RELABEL,
    'too-old': 'Remove the label and apply it again if the work is still wanted.',
    duplicate: 'Remove the label and apply it again to ask for another run.',
    'already-refused': RELABEL,
    'already-handed-over': RELABEL,
    'already-reported': NOTHING,
    'port-handed-over': 'Nothing to do: the run that landed the pull request also ports it.',
  },
  waiting: {
    'events-lagging': RECONCILE,
    'not-merged': 'Merge the pull request. The port starts after that.',
    'run-live': 'Nothing to do: it starts when the other run has ended.',
    'backing-off': RECONCILE,
    paused: 'Clear `paused`. Reconcile then starts it.',
    'over-budget': 'Wait for reconcile, or raise `limits.fires_per_hour`.',
    'runner-busy': RECONCILE,
    'runner-unavailable': RECONCILE,
    'rate-limited': RECONCILE,
    interrupted: RECONCILE,
  },
  refused: {
    'role-too-low': 'Someone who has the role must apply the label again.',
    'bot-not-allowed':
      "Apply the label again as a person, or add the bot to the loop's `allow_bots`.",
    'edited-after-label': 'Read the issue as it is now. If it is right, apply the label again.',
    'version-unclear':
      'Name exactly one version in the title, such as `Release 1.2.3`, and apply the label again.',
    'port-unclear': 'If no port was opened, remove the label and apply it again.',
    'breaker-open':
      'Find what keeps applying the label. Then wait a day, or raise `limits.fires_per_subject`, and apply it again.',
  },
  fired: { fired: NOTHING },
  done: { done: NOTHING, valid: NOTHING, 'pass-complete': NOTHING },
  failed: {
    'bad-config': 'Fix the configuration. `loop-router validate` checks it offline.',
    'bad-input': 'Fix the input.',
    'permission-denied': 'Give the token the permission.',
    'github-error': 'Run the job again, or leave it to reconcile.',
    'journal-error': 'Run the job again. If a newer release wrote the record, upgrade.',
    'internal-error': 'Report this as a bug of loop-router.',
    'runner-misconfigured': "Fix the runner's settings. Reconcile then starts it.",
    'runner-rejected': "Fix the runner's settings. Reconcile tries three times in all.",
    'run-failed': "Read the run's log. Reconcile tries three times in all.",
    'run-cancelled': 'Remove the label and apply it again if the work is still wanted.',
    'attempts-exhausted': 'Fix the cause, then remove the label and apply it again.',
  },
  unknown: {
    'fire-unknown': CHECK_RUN,
    'no-progress': CHECK_RUN,
  },
} as const satisfies Record<Outcome, Record<string, string>>

type Table = typeof NEXT_STEPS
export type ReasonFor<Of extends Outcome> = { [O in Of]: keyof Table[O] }[Of]
export type Reason = ReasonFor<Outcome>

export const OUTCOMES: Outcome[] = [
  'ignored',
  'skipped',
  'waiting',
  'refused',
  'fired',
  'done',
  'failed',
  'unknown',
]

export const REASONS = new Map(
  OUTCOMES.flatMap((outcome) =>
    Object.entries<string>(NEXT_STEPS[outcome]).map(([code, next]) => [code, { outcome, next }]),
  ),
)

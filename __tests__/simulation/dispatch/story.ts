import fc from 'fast-check'
import { MERGE, READY, REWORK } from '../../support/scene.ts'
import { plain, upTo } from '../plan.ts'
import { is, step } from '../steps.ts'

/** What people can ask for. The pull request has two loops, which share its journal. */
export const ASKS = [
  { number: 1, label: READY, loop: 'ops-issue-loop' },
  { number: 2, label: READY, loop: 'ops-issue-loop' },
  { number: 3, label: MERGE, loop: 'ops-merge-loop' },
  { number: 3, label: REWORK, loop: 'ops-rework-loop' },
] as const

export type Ask = (typeof ASKS)[number]

export const ALLOWED = ['maintainer', 'admin']
const UNALLOWED = ['triager', 'stray[bot]']

const ask = fc.constantFrom(0, 0, 0, 1, 2, 2, 3)

const steps = fc.oneof(
  // A label that is on is taken off first. No `deliveries` drops the event, or delays it.
  step(6, {
    do: is('label'),
    ask,
    by: fc.constantFrom(...ALLOWED, ...ALLOWED, ...ALLOWED, ...UNALLOWED),
    deliveries: fc.constantFrom(1, 1, 0, 2, 3),
    lagSeconds: fc.constantFrom(0, 0, 0, 0, 2, 30, 300),
  }),
  step(1, { do: is('unlabel'), ask }),
  step(2, { do: is('close-or-reopen'), ask }),
  step(2, { do: is('deliver'), event: upTo(9), isRerun: fc.boolean() }),
  step(3, { do: is('reconcile') }),
  step(4, { do: is('wait'), seconds: fc.constantFrom(1, 20, 90, 660, 2700, 3600, 7500) }),
  step(1, { do: is('pause-or-resume') }),
  // A run swaps its label for the in-progress one.
  step(1, { do: is('take-up'), run: upTo(3) }),
  // A run that has ended already reports again.
  step(4, { do: is('end'), run: upTo(3), fails: fc.constantFrom(false, true, true) }),
)

export const stories = fc.record(
  {
    runner: fc.constantFrom('routine', 'workflow'),
    firesPerHour: fc.constantFrom(25, 25, 1, 2),
    firesPerSubject: fc.constantFrom(5, 5, 5, 2, 1),
    /** Whether a reconcile has begun the journal before the first step. */
    isAdopted: fc.constantFrom(true, true, true, false),
    /** How the runs end that are still going after the last step. */
    lastRuns: fc.constantFrom('succeed', 'fail', 'hang'),
    steps: fc.array(steps, { maxLength: 20, size: 'max' }),
  },
  plain,
)

export type Story = typeof stories extends fc.Arbitrary<infer Value> ? Value : never
export type Step = Story['steps'][number]

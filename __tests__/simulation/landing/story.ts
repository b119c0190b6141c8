import fc from 'fast-check'
import { plain, upTo } from '../plan.ts'
import { is, step } from '../steps.ts'

export const ALLOWED = 'maintainer'

/** The first two subjects are pull requests, and the third asks for a release. */
const subject = fc.constantFrom(0, 0, 0, 1, 2, 2)
const pull = fc.constantFrom(0, 0, 0, 1)
/** How many jobs an event starts. None drops it, or delays it. */
const deliveries = fc.constantFrom(1, 1, 0, 2, 3)
const ci = fc.constantFrom('success', 'success', 'in_progress', 'in_progress', 'failure')

const steps = fc.oneof(
  // A label that is on is taken off first.
  step(10, {
    do: is('label'),
    subject,
    by: fc.constantFrom(...Array<string>(9).fill(ALLOWED), 'triager'),
    deliveries,
    lagSeconds: fc.constantFrom(0, 0, 0, 0, 2, 30, 300),
  }),
  step(1, { do: is('unlabel'), subject }),
  step(2, { do: is('deliver'), event: upTo(9) }),
  step(2, { do: is('reconcile') }),
  step(4, { do: is('wait'), seconds: fc.constantFrom(1, 20, 90, 660, 2700) }),
  // For the release, these two are about the release base.
  step(3, { do: is('push'), subject, ci, deliveries }),
  step(5, { do: is('finish-ci'), subject, fails: fc.constantFrom(false, false, true), deliveries }),
  step(1, { do: is('advance-base'), pull, conflicts: fc.constantFrom(false, false, true) }),
  step(1, { do: is('change-base'), pull }),
  step(1, { do: is('object-or-approve'), pull }),
  step(2, { do: is('move-queue'), ejects: fc.constantFrom(false, false, true) }),
  step(1, { do: is('tag-by-hand'), isWanted: fc.constantFrom(false, false, true) }),
)

export const stories = fc.record(
  {
    rules: fc.constantFrom('none', 'required-check', 'up-to-date', 'merge-queue'),
    /** How CI stands on each subject's commit at the start. */
    ci: fc.tuple(ci, ci, ci),
    steps: fc.array(steps, { maxLength: 14, size: 'max' }),
  },
  plain,
)

export type Story = typeof stories extends fc.Arbitrary<infer Value> ? Value : never
export type Step = Story['steps'][number]

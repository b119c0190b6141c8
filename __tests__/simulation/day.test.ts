import { eventsIn, MIX, planDay } from '../../scripts/bench/day/plan.ts'
import { replay } from '../../scripts/bench/day/replay.ts'
import {
  FIRE_ON_EVERY_EVENT,
  LOOP_ROUTER,
  MATCH_AND_RETRY,
} from '../../scripts/bench/day/routers.ts'

const smallDay = planDay(1, {
  unrelated: 20,
  good: 10,
  duplicate: 4,
  'stale-unlabelled': 2,
  'stale-closed': 2,
  unauthorised: 3,
  dropped: 3,
  limited: 1,
  overloaded: 1,
  'connection-refused': 1,
  'error-before-accepting': 1,
  'error-after-accepting': 1,
  'reply-lost': 1,
})

it('plans the same 1,000 events from the same seed', () => {
  expect(eventsIn(planDay(1, MIX))).toBe(1000)
  expect(planDay(1)).toEqual(planDay(1))
  expect(planDay(1)).not.toEqual(planDay(2))
})

it.each([
  { router: LOOP_ROUTER, runs: 18, wasted: 0, lost: 0, handedOver: 1, jobs: 27 + 31 },
  { router: FIRE_ON_EVERY_EVENT, runs: 43, wasted: 31, lost: 7, handedOver: 0, jobs: 47 },
  { router: MATCH_AND_RETRY, runs: 29, wasted: 13, lost: 3, handedOver: 0, jobs: 27 },
])('judges a day of 50 events: $router.name', async ({ router, ...expected }) => {
  expect(await replay(smallDay, router)).toMatchObject({
    requests: 19,
    falseAlarms: 0,
    ...expected,
  })
})

it('finds the loss when the router has no reconcile', async () => {
  const result = await replay(smallDay, { ...LOOP_ROUTER, hourly: undefined })
  expect(result).toMatchObject({ wasted: 0, lost: 7, handedOver: 0 })
})

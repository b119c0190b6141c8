import fc from 'fast-check'
import { plain, plans, type Plan } from './plan.ts'
import { Scheduler } from './scheduler.ts'
import { Tally } from './tally.ts'

/** A part of the product, the people and services around it, and what it promises them. */
export interface World<Story> {
  stories: fc.Arbitrary<Story>
  /** Plays a story to its end, and returns the promises that were broken. */
  play(story: Story, scheduler: Scheduler): Promise<string[]>
}

export interface Schedule<Story> {
  story: Story
  plan: Plan
}

export interface Outcome {
  counts: Tally['counts']
  /** The smallest failing schedule that was found. */
  failure?: { seed: number; schedule: string; broken: string[]; trace: string[] }
}

export async function play<Story>(
  world: World<Story>,
  { story, plan }: Schedule<Story>,
  tally = new Tally(),
): Promise<{ broken: string[]; trace: string[] }> {
  const scheduler = new Scheduler(plan, tally)
  const broken = await world.play(story, scheduler)
  const thrown = scheduler.errors.map((error) => `A job threw ${String(error)}`)
  return { broken: [...broken, ...thrown], trace: scheduler.trace }
}

export function schedulesOf<Story>(world: World<Story>): fc.Arbitrary<Schedule<Story>> {
  return fc.record({ story: world.stories, plan: plans }, plain)
}

/** Plays `count` schedules, which the seed alone decides, and shrinks the first that fails. */
export async function simulate<Story>(
  world: World<Story>,
  { seed, count, shrink = true }: { seed: number; count: number; shrink?: boolean },
): Promise<Outcome> {
  const tally = new Tally()
  const property = fc.asyncProperty(schedulesOf(world), async (schedule) => {
    tally.add('schedules')
    return (await play(world, schedule, tally)).broken.length === 0
  })
  const result = await fc.check(property, { seed, numRuns: count, endOnFailure: !shrink })
  const [schedule] = result.counterexample ?? []
  if (!schedule) return { counts: tally.counts }
  const failure = { seed, schedule: JSON.stringify(schedule), ...(await play(world, schedule)) }
  return { counts: tally.counts, failure }
}

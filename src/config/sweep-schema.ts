import * as z from 'zod'
import { REPO_NAME } from '../core/names.ts'
import { INPUT_KINDS } from '../core/ticket.ts'
import { argv, countUpTo, modelName } from './loop-schema.ts'
import { variable } from './runner-schema.ts'

const name = (description: string) => z.string().regex(/\S/).describe(description)
const names = (description: string) => z.array(name('A name.')).describe(description)

const labels = z
  .strictObject({
    grant: name(
      'Strategy `one`: the label that lets a ticket be started. With a rule from it to `ops-fleet-loop`, it starts one at once. Default: `auto`.',
    ),
    escalated: name('The mark of a ticket that a person has to look at. Default: `escalated`.'),
    human: name('The executor label of work that is for a person. Default: `exec:human`.'),
    other_executors: names(
      "The labels of other executors, whose tickets are never touched. Default: `exec:code`, `exec:propose-only`, and the issue loop's own labels.",
    ),
    attended_only: name('Never started unattended. Default: `dispatch:attended-only`.'),
    go: name(
      'Overrides every hold that was read from the text so far, but no declared dependency. Default: `sweep:go`.',
    ),
    triage: name('Marks a ticket that should not be in Todo yet. Default: `needs-triage`.'),
    holds: names(
      'The labels that keep a ticket from starting, in any spelling, such as `Status: Blocked`. Default: `blocked`, `on hold`, `onhold`, `hold`, `paused`, `parked`, `postponed`, `deferred`, `icebox`.',
    ),
    epics: names('The labels of tickets that only track others. Default: `epic`, `tracking`.'),
    priorities: names(
      'GitHub: priorities, most urgent first. Default: `priority:urgent`, `priority:high`, `priority:medium`, `priority:low`.',
    ).min(1),
    sizes: names(
      'Sizes, smallest first. Default: `size:xs`, `size:s`, `size:m`, `size:l`, `size:xl`.',
    ),
  })
  .partial()
  .describe('The labels that the sweep reads and writes.')

const state = (linear: string, github: string) =>
  name(`A state's name on Linear, or a label on GitHub. Default: \`${linear}\`, or \`${github}\`.`)

const states = z
  .strictObject({
    todo: state('Todo', 'status:todo'),
    in_progress: state('In Progress', 'status:in-progress'),
    in_review: state('In Review', 'status:in-review'),
    blocked: state('Blocked', 'status:blocked'),
  })
  .partial()
  .describe('Strategy `fleet`: the states that a ticket moves through.')

const people = z
  .strictObject({
    owner: name('Who gets escalations, finished work and blockers.'),
    automation: name(
      'An account that is assigned while a run has the ticket. It is no person.',
    ).optional(),
  })
  .describe('People, by login on GitHub and by email address on Linear.')

const lane = z
  .strictObject({
    label: name('The executor label of its tickets. Default: `exec:<lane>`.'),
    runner: name(
      'A key of `runners`, or `routine`, `step` or `builtin`. Default: that of `ops-fleet-loop`.',
    ),
    profile: name(
      "Who the agent is to be, such as a skill's name or a file's path. It goes into the brief.",
    ),
    model: modelName.describe(
      'The model to use, such as `sonnet`. Default: that of `ops-fleet-loop`.',
    ),
    reaches: z
      .array(z.enum(INPUT_KINDS))
      .describe('The kinds of input that it can get at. Default: all.'),
  })
  .partial()
  .describe('An executor, which runs one ticket at a time.')

const laneName = z
  .string()
  .regex(/^[a-z][a-z0-9-]*$/)
  .describe("A lane's name is lower-case letters, digits and hyphens.")

const modelJudge = z.strictObject({
  runner: name('A key of `runners` whose type is `command`. Give its agent no tools.'),
  model: modelName.describe('The model to ask.').optional(),
})

const digest = z
  .strictObject({
    issue: z
      .int()
      .min(1)
      .describe(
        'The number of an issue in this repo, which gets a comment. Its readers see the titles of tickets.',
      ),
    url_env: variable(
      "The environment variable that holds a webhook's URL. It gets `version`, `repo`, `markdown`, `digest` and a `text` that suits Slack.",
    ),
    secret_env: variable("The environment variable that holds that webhook's signing secret."),
  })
  .partial()
  .describe(
    'Where a digest with news goes, besides the job summary. News is a run that started or ended, or a ticket that newly needs a person.',
  )

const place = name("A repo on GitHub, or a team's key on Linear.")
const frictionNotes = z.strictObject({
  place,
  labels: names('The labels of a new note.').optional(),
  project: name('Its project. On GitHub, its milestone.').optional(),
})

export const sweepSchema = z
  .strictObject({
    tracker: z
      .enum(['github', 'linear'])
      .describe(
        'Where the tickets are. Files in a clone cannot be one: runners do not share them.',
      ),
    strategy: z
      .enum(['one', 'fleet'])
      .describe(
        '`one` starts at most one ticket a sweep. `fleet` runs every lane at once, each on its Todo tickets in turn.',
      ),
    people,
    owner_repo: z
      .string()
      .regex(REPO_NAME)
      .describe(
        'Linear: the one repo, as owner/name, that sweeps this workspace. Two repos share no journal. From a shared file, other repos do not inherit this sweep.',
      ),
    allow: names('Linear: the only people whose labels and comments count. Default: every member.'),
    excluded_teams: names(
      'Teams whose tickets are left out. On GitHub a team is a `team:<name>` label.',
    ),
    time_zone: name(
      'The zone that times in tickets are meant in, such as `Europe/Berlin`. Default: `UTC`.',
    ),
    labels,
    states,
    efforts: names(
      'Strategy `one`: only tickets of these initiatives or sizes. `billing` takes the labels `billing`, `effort:billing` and `size:billing`, and a number takes an estimate.',
    ).min(1),
    types: names('Strategy `one`: only tickets with one of these issue types or labels.').min(1),
    max_attempts: countUpTo(20).describe(
      'Strategy `one`: how often a ticket is started before it is escalated. A run that outlives its lease is started again too. Default: 3.',
    ),
    lanes: z.record(laneName, lane).describe('Strategy `fleet`: the lanes that run.'),
    judge: z
      .union([modelJudge, argv])
      .describe(
        'A model that judges the text of up to 25 tickets a job, in place of the built-in patterns. Or a program that may hold one back: it gets the ticket as JSON, and prints `{"disposition": "ready"}`, or a hold there and a `reason` in words. The holds are `stale-timing`, `input-unresolvable`, `lane-cannot-reach`, `needs-human`, `needs-attended-run` and `missed-handoff`. If a judge fails, the ticket waits. A dry run asks none.',
      ),
    digest,
    friction: z
      .union([place, frictionNotes])
      .describe(
        'Where the sweep files notes on its own trouble, with one open note for each cause. A string stands for `place`.',
      ),
  })
  .partial()
  .describe('The settings of the ticket sweep. It needs `tracker`, `strategy` and `people`.')

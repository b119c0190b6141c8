import * as z from 'zod'
import { envSchema, servicesSchema } from './job-schema.ts'
import { argv, branchesSchema, limitsSchema, loopSchema, modelName } from './loop-schema.ts'
import { loopName, overlayRuleSchema, schemaAddress } from './rule-schema.ts'
import { runnerSchema } from './runner-schema.ts'
import { sweepSchema } from './sweep-schema.ts'
import { EXTENDS } from './shared.ts'

const boardSchema = z
  .strictObject({
    model: modelName.describe('The model, such as `sonnet`, for rows that name none.'),
    launch: argv.describe(
      'The program that starts an agent in the background and returns, with `{model}`, `{name}`, `{brief}`, `{branch}`, `{controller}` and `{plan}`. Default: `claude --bg --model {model} -n {name} {brief}`.',
    ),
    review: argv.describe(
      'The same for `--review`, which has no `{plan}`. Default: `launch`, unless that uses `{plan}`.',
    ),
    roster: argv.describe(
      'A program that says who holds `{branch}`, such as `aitk sessions list --branch {branch} --json`. It prints JSON with `claimed`, `worktree`, `sessions`, `refs`, `sessionsReadable` and `refsReadable`.',
    ),
    base: z
      .string()
      .regex(/^\w[\w./-]*$/)
      .describe(
        "The branch that work is merged into, besides origin's default, main, master, dev and develop.",
      ),
    ignore_branches: z
      .array(z.string().min(1).max(255))
      .describe(
        'Names or globs, such as `archive/**`, of branches with no row that hold no files.',
      ),
  })
  .partial()
  .describe('The settings of `loop-router board`.')

export type BoardSettings = z.infer<typeof boardSchema>

const runnerName = z
  .string()
  .regex(/^[A-Za-z][\w-]*$/)
  .describe(
    "A runner's name is letters, digits, hyphens and underscores, and starts with a letter.",
  )

const runnerLabel = z
  .string()
  .regex(/^\w[\w .:/=@+-]*$/)
  .describe("A runner's label, such as `self-hosted`. It holds no expression.")

const runsOn = z.union([runnerLabel, z.array(runnerLabel).min(1)])

export const overlaySchema = z
  .strictObject({
    $schema: schemaAddress,
    version: z.literal(2).describe('The version of this format. It may be left out.'),
    extends: z
      .string()
      .regex(EXTENDS)
      .describe(
        "A shared file below this one, as `repo` or `repo:path/to/file.json`. The repo has the same owner, and the path defaults to `.github/ops-routing.json`. Whoever can edit it can run programs with this repo's secrets.",
      ),
    routes: z
      .array(overlayRuleSchema)
      .describe('Rules that add to, replace or disable base and shared rules.'),
    runners: z
      .record(runnerName, runnerSchema)
      .describe(
        'Runners by name, for `loops` to refer to. The names `routine`, `step` and `builtin` are reserved, and need no entry.',
      ),
    setup: argv.describe(
      'What installs the packages before an agent starts, such as `["npm", "ci"]`. It is for each loop that has an `agent` and no `setup` of its own.',
    ),
    verify: argv.describe(
      'What checks an agent\'s work, such as `["npm", "test"]`. It is for each loop that has an `agent` and no `verify` of its own.',
    ),
    loops: z
      .record(loopName, loopSchema)
      .describe('Settings by the name of the loop, such as `ops-issue-loop`.'),
    runs_on: runsOn.describe(
      "The `runs-on` that `init` writes for an agent's job: a label, or a list of them. Default: `ubuntu-24.04`.",
    ),
    router_runs_on: runsOn.describe(
      'The same for the jobs that run no agent. Default: `ubuntu-slim`, the cheapest, where that will do.',
    ),
    env: envSchema,
    services: servicesSchema,
    change_workflows: z
      .boolean()
      .describe(
        "Whether the App's token gets `workflows: write`, which it takes to merge, port or release a change to a workflow. The App must have that permission. Under a host, the host's file decides. Default: false.",
      ),
    sign_off: z
      .boolean()
      .describe(
        "Whether the router's commits carry its `Signed-off-by` line, as a DCO check asks. Default: false.",
      ),
    branches: branchesSchema,
    limits: limitsSchema,
    sweep: sweepSchema,
    board: boardSchema,
  })
  .partial()
  .meta({
    title: 'loop-router overlay',
    description:
      "A repo's own rules and settings, in `.github/ops-routing.json` on its default branch. It is JSON of up to 1 MiB, and may have comments and trailing commas. Every key is optional.",
  })

export type Overlay = z.infer<typeof overlaySchema>

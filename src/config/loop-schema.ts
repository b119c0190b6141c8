import * as z from 'zod'

export const modelName = z.string().regex(/^\w[\w.:/@[\]-]*$/)

export const workflowFile = z.string().regex(/^[\w.-]+\.ya?ml$/)

/** A program and its arguments. */
export const argv = z.array(z.string()).min(1)

export const countUpTo = (max: number) => z.int().min(1).max(max)

const tagPrefix = z.string().regex(/^([\w@][\w./@-]*)?$/)

const packageSchema = z.strictObject({
  path: z
    .string()
    .regex(/^(?!\/|.*\.\.)[^\\\n]+$/)
    .describe("The package's folder, from the repo's root, such as `packages/ui`."),
  tag_prefix: tagPrefix
    .optional()
    .describe('What comes before the version in its tags. Default: its name and `@`.'),
})

const loopKeys = {
  runner: z
    .string()
    .min(1)
    .describe(
      'A key of `runners`, or `routine`, `step` or `builtin`. Default: `routine` when `fire-url` is set, else `step`.',
    ),
  model: modelName.describe('The model that the runner is told to use, such as `sonnet`.'),
  brief: z
    .string()
    .min(1)
    .max(20_000)
    .describe(
      "What the agent is told to do, in place of the loop's shipped instructions. The rules on untrusted text stay.",
    ),
  min_role: z
    .enum(['read', 'triage', 'write', 'maintain', 'admin'])
    .describe(
      'The least role that may start this loop, edit its approved issue or give it feedback. Default: `write`.',
    ),
  allow_bots: z
    .array(z.string().min(1))
    .describe(
      'The logins of bots that may start this loop, such as `renovate[bot]`. `github-actions[bot]` has to be named too.',
    ),
  lease_minutes: countUpTo(10_080).describe(
    'How long a run may show no progress before a person is told. Progress is its report, the loss of its label, the done or blocked label, or a merge. Outside the worker, any update under the in-progress label renews it. A run in the worker is cancelled when it ends. Default: 120.',
  ),
  status: z
    .boolean()
    .describe(
      'Whether each request gets a comment that shows how it stands. Default: on for the built-in issue and rework loops.',
    ),
  agent: z
    .string()
    .min(1)
    .describe(
      'Built-in issue, rework and port: the `command` runner that edits the checkout. Its `timeout_minutes` and `pass_env` also apply to `setup` and `verify`.',
    ),
  setup: argv.describe(
    'Built-in issue, rework and port: a program that runs in the checkout before the agent, with the network and without the agent\'s key, such as `["npm", "ci"]`. If it fails, no agent starts. What it writes stays out of the patch. Beside an agent that is not `claude` or `codex`, it gets no secret but a package manager\'s, such as `NPM_TOKEN`.',
  ),
  verify: argv.describe(
    'Built-in issue, rework and port: a program and its arguments that check the work, such as `["npm", "test"]`. It must exit with 0 in a fresh clone, with only what `setup` has installed.',
  ),
  max_rounds: countUpTo(10).describe(
    'Built-in issue, rework and port: how often the agent may run before `verify` has to pass. A round that changes nothing is the last. Default: 3.',
  ),
  allow_protected_paths: z
    .boolean()
    .describe(
      "Built-in issue, rework, port and release: whether the agent or `prepare` may change CI's files, agents' settings, `CODEOWNERS` and the router's configuration. Default: false.",
    ),
  max_ci_fixes: z
    .int()
    .min(0)
    .max(10)
    .describe(
      'Built-in issue: how many runs red CI or a conflict on its pull request may start. Each is paid for, and a commit gets one. Default: 0.',
    ),
  ci_reruns: z
    .int()
    .min(0)
    .max(5)
    .describe(
      "Built-in issue: how often a commit's failed jobs are run again, for free, before a fix is paid for. A person's re-run counts too. It works only for Actions. Default: 1.",
    ),
  continue_on: z
    .array(z.enum(['reply', 'review']))
    .describe(
      'Issue: what continues a request with no new label. `[]` turns it off. Default: both if built in. Another runner takes only `reply`, and only if it is set.',
    ),
  review_bots: z
    .array(z.string().min(1))
    .describe(
      'Built-in issue and rework: the bots whose reviews are heard, such as `coderabbitai[bot]`. They get three revisions in a row, and can start nothing else.',
    ),
  merge: z
    .enum(['label', 'approved'])
    .describe(
      "Built-in issue: with `approved`, a person's approval of the head commit stands for the merge label. It is refused beside `topology.code`, or a runner that can act as a person. Default: `label`.",
    ),
  plan_first: z
    .boolean()
    .describe(
      'Built-in issue: whether the first run may only write a plan, which a person accepts with the reply `/approve`. Default: false.',
    ),
  no_ci: z
    .boolean()
    .describe(
      'Loops that wait for CI: this repo has no CI, so a commit with no checks may go on. Default: false.',
    ),
  ignore_checks: z
    .array(z.string().min(1))
    .describe(
      'Loops that wait for CI: the names of checks, statuses and workflows to leave out. Every other must be green, required or not.',
    ),
  merge_method: z
    .enum(['squash', 'merge', 'rebase'])
    .describe(
      'Built-in merge and release: how a pull request lands. Default: the first that the branch allows of `squash`, `merge` and `rebase`. A release tries `merge` first.',
    ),
  delete_branch: z
    .boolean()
    .describe(
      "Built-in merge: whether a merged pull request's branch is deleted. A fork's, a long-lived one and one that another pull request uses are kept. Default: true.",
    ),
  trust_pushes_from: z
    .array(z.string().min(1))
    .describe(
      'Built-in merge: the logins whose pushes leave the approval standing, such as `renovate[bot]`. It does not apply to a fork.',
    ),
  wait_for_ci: z
    .boolean()
    .describe('Merge with any other runner: start no run until CI is green. Default: false.'),
  versioning: z
    .enum(['semver', 'calendar', 'python'])
    .describe(
      'Release: `semver` takes a prerelease only as in 2.0.0-rc.1. `calendar` takes two to four dotted numbers as typed, and `python` versions such as 1.2.0rc1. Default: `semver`.',
    ),
  tag_prefix: tagPrefix.describe(
    'Built-in release: what comes before the version in the tag. Default: `v`.',
  ),
  packages: z
    .record(z.string().regex(/^(@[\w.-]+\/)?\w[\w.-]*$/), packageSchema)
    .describe(
      'Built-in release: the packages that are released by themselves, by name, for titles such as "Release @acme/ui 2.0.0".',
    ),
  prepare: argv.describe(
    'Built-in release: a program that bumps the version and writes the changelog, such as `["npm", "version", "{version}"]`. `{tag}`, `{package}` and `{path}` are filled in too. It has 30 minutes, and what it changes becomes one commit.',
  ),
  promote: z
    .boolean()
    .describe(
      "Built-in release: whether it takes the line's integration branch into its release base, which takes a merge commit. Default: false.",
    ),
  draft: z
    .boolean()
    .describe(
      'Built-in release: whether it stays a draft until `publish_workflow` has passed, as immutable releases need. Default: false.',
    ),
  publish_workflow: workflowFile.describe(
    'Built-in release: the file name of a workflow to dispatch on the new tag, such as `publish.yml`. It needs a `workflow_dispatch` trigger, and is sent no inputs.',
  ),
}

export const loopSchema = z
  .strictObject(loopKeys)
  .partial()
  .describe(
    'The settings of one loop. A key that this loop would not read is an error. The built-in `ops-fleet-loop`, for swept tickets, reads those of the issue loop.',
  )

export type LoopSettings = z.infer<typeof loopSchema>

const branchNames = z
  .array(
    z
      .string()
      .regex(/^([^\s{}*]|\{line\})+$/)
      .describe("A branch's whole name, with no wildcard. `{line}` stands for each live line."),
  )
  .min(1)

export const branchesSchema = z
  .strictObject({
    integration: branchNames.describe(
      'The branches that pull requests may be merged into. Default: the first that exists of `<line>/dev`, `dev`, `<line>` and the default branch.',
    ),
    release: branchNames.describe(
      'The branches that releases are made from. One takes pull requests only if it is under `integration` too. Default: `<line>/main` beside `<line>/dev`, `main` or the default branch beside `dev`, else the integration branch.',
    ),
  })
  .partial()
  .describe(
    'The branch model, where it cannot be told from the branches that exist. `{line}` stands for each live line, and a name without it belongs to the primary one.',
  )

export const limitsSchema = z
  .strictObject({
    fires_per_hour: z
      .int()
      .min(1)
      .describe('The most runs that this repo starts in any hour. The rest wait. Default: 25.'),
    fires_per_subject: countUpTo(100).describe(
      'The most runs that labels start of one loop on one subject in 24 hours. Replies, reviews and fixes have a limit of their own, of 30. Default: 5.',
    ),
    max_running: countUpTo(100).describe(
      'The most runs that the worker workflow carries out at once. The rest wait, oldest first. Default: 5.',
    ),
    usd_per_day: z
      .number()
      .positive()
      .describe(
        'New runs wait once the cost that runs have reported in 24 hours reaches this. Only reported dollars count, and Codex and routines report none.',
      ),
    usd_per_request: z
      .number()
      .positive()
      .describe(
        'A request stops and asks once the cost that its runs have reported reaches this. It is checked between runs, and a reply buys one more.',
      ),
    banned_models: z
      .array(modelName)
      .describe(
        'Models that no setting, argv or board row may name. `opus` also bans `claude-opus-4`.',
      ),
    look_back_hours: countUpTo(720).describe(
      'How old a label that was never seen may be for reconcile to start it. An older one gets a comment. Default: 72.',
    ),
    pass_minutes: countUpTo(1440).describe(
      'How long a reconcile pass goes on starting work. On a host it is 10 at most. The cheapest runner allows no more than 12, so for more set `router_runs_on` too. Default: 12, or 240 where it runs commands.',
    ),
    pass_requests: z
      .int()
      .min(50)
      .describe(
        "The most API requests of a reconcile pass. Default: half of the token's hourly limit.",
      ),
  })
  .partial()
  .describe('Brakes on spending.')

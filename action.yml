name: loop-router
description: Start a coding agent's loop from a label. Never twice, never lost, never stale, and always with a reason.
branding:
  icon: git-merge
  color: purple

inputs:
  mode:
    description: >-
      `auto` tells its work from the event: `dispatch` for a label, `sweep` on `sweep-schedule`, and
      otherwise `reconcile`. With it, and in a worker's step that names no `claim`, the Action makes its own
      token from `app-key`, installs `claude` or `codex`, and passes `work-dir` on as an artifact.
      `dispatch` starts the loop that the event asks for. `route` only matches it. `reconcile`
      starts what events missed. `sweep` starts backlog tickets. `resume` takes up what a host has left to a job.
      `start` takes a claim for one run of the
      worker workflow. `work` runs the agent of a built-in loop. `collect` copies `result-file`
      and `output-file` into `work-dir` without the secrets in its `env`. `finish` records how a
      run ended, and publishes that work. `validate` checks the configuration in the workspace.
      `doctor` tries, with this job's token, what the promises rest on. `report` writes what merged
      and what it cost to the job's summary, and leaves it as a page.
    default: dispatch
  github-token:
    description: >-
      The token for GitHub's API. It writes `contents` for the journal, `issues` and `pull-requests` for comments, and
      `actions` to dispatch a workflow. To wait for CI it reads `actions`, `checks` and `statuses`. In `work` it
      must only read. Reaching another repo, or pushing what starts CI, takes a GitHub App token.
    default: ${{ github.token }}
  host:
    description: The address of a host that gives the worker's token, in place of `github-token`. The job needs `id-token` at `write`.
    default: (not given)
  shared-token:
    description: The token that reads a private repo that the overlay extends. Default, `github-token`.
  app-id:
    description: >-
      The id of a GitHub App. With `mode: auto`, and in a worker's step that names no `claim`, the Action makes a token with
      only the repos and permissions that the loops need. Otherwise it only renews `github-token`, which must be that App's,
      with the permissions of the job's `create-github-app-token` step, or else only `contents: write`.
    default: (not given)
  app-key:
    description: That App's private key.
    default: (not given)
  app-only-reads:
    description: '`true` uses the App only to read a private shared file, and `github-token` for the rest.'
  sweep-schedule:
    description: For `auto`. The cron, among the workflow's schedules, on which it sweeps.
  fire-url:
    description: A Claude Code routine's fire URL. With it, loops that name no runner fire the routine, and an empty one is an error.
    default: (not given)
  fire-token:
    description: The routine's token.
  target-repo:
    description: The repo that loops work in, as `owner/name`. It beats `topology.code` in the repo facts.
  overlay:
    description: An overlay in the workspace, to use in place of the one on the default branch.
  dry-run:
    description: '`true` decides and reports, and writes nothing.'
  paused:
    description: '`true` holds every new run until it is cleared, as `loop-router pause` does. Meant for a variable. On the Free plan, a private repo gets none from its organisation.'
  worker:
    description: >-
      The file name of the worker workflow. With it, the runs of built-in agent loops and of the `step` runner are
      dispatched there, and `finish` starts the next that waits. The token then needs `actions: write`.
  result:
    description: For `finish`. `done`, `partial`, `failed`, `cancelled`, `blocked` or `question`; a job's status will do. With `work-dir` it is optional, and only `cancelled` counts.
  result-file:
    description: For `collect` and `finish`. The file in which the agent may have left its result, as JSON.
  output-file:
    description: For `collect` and `finish`. The saved output of `claude` or `codex`, for its last message and its cost.
  message:
    description: For `finish`. The run's summary, question or blocker, as Markdown.
  cost-usd:
    description: For `finish`. What the run cost, in dollars.
  number:
    description: For `resume`, `start`, `work` and `finish`. The issue or pull request of the run. Default, that of the event.
  claim:
    description: For `start`, `work` and `finish`. The `claim` output, or the claim from the run's brief.
  work-dir:
    description: The folder where `work` leaves the agent's patch, and from which `finish` publishes it. `start` leaves a Linear ticket's text and the run's settings from a shared file there.
  repo:
    description: For `finish` in a target repo. The repo of the issue or pull request. Default, this one.
  ticket:
    description: For `start`, `work` and `finish`. The ticket of a run of the sweep, in place of `number`.
  project:
    description: For `sweep`. Only the tickets of this project, or on GitHub of this milestone. Separate several with commas.
  team:
    description: For `sweep`. Only the tickets of this team, or on GitHub with the label `team:<name>`.
  repos:
    description: For `report`. The repos, or patterns such as `acme/*`, with spaces, commas or lines between them. Default, this one.
  since:
    description: For `report`. A length, such as `7d`, `2w` or `3 months`, or a date. Default, `7d`.

outputs:
  outcome:
    description: '`ignored`, `skipped`, `waiting`, `refused`, `fired`, `done`, `failed` or `unknown`.'
  reason:
    description: The reason code.
  loop:
    description: The loop, if this very step started it, and otherwise `none`. In `route`, the loop that matched.
  repo:
    description: The repo of the issue or pull request.
  number:
    description: Its number.
  ticket:
    description: The ticket, where the run is one of the sweep.
  target:
    description: The repo to work in, where that is another.
  brief:
    description: The text for the agent. It holds pointers, and none of the subject's own text.
  claim:
    description: The id of the run that this step started, for `work` and `finish`.
  work:
    description: '`true` when a built-in loop has left this run to `work` and `finish`, and otherwise `false`.'
  minutes:
    description: In `start`, how long the `work` job may take, for its `timeout-minutes`.
  run-url:
    description: The page of the run, or of the first run where this one is a duplicate.
  page:
    description: In `report`, the path of the report as one HTML file.

runs:
  using: node24
  main: dist/action.mjs
  post: dist/action-post.mjs
  post-if: always() && env.LOOP_ROUTER_ARTIFACT != ''

import type { ExitCode } from './command.ts'

// What `--help` has no room for, for docs/reference/. Only its generator imports this file.

export const EXIT_MEANINGS: Record<ExitCode, string> = {
  0: 'A decision was made, even one that starts nothing.',
  1: 'A failure at run time: an outcome is `failed` or `unknown`, `doctor` found a problem, a repo could not be read, or `cancel` could not stop the run.',
  2: 'Bad usage, a bad payload, or a configuration that is not valid.',
}

export const OPERANDS = {
  'repos...':
    "Repos and patterns, with spaces or commas between them. A pattern has `*` or `?` after the owner, as in `'acme/shop-*'`, and leaves out forks and archived repos. A repo that fails stops no other. With none, it is the repo of `--repo`.",
  'url | owner/repo#n | Linear id':
    'An issue, a pull request or a ticket, such as `acme/shop#42` or `ENG-4`. In a clone, `42` will do.',
}

/** The limits of a command, by its name. */
export const LIMITS: Partial<Record<string, string>> = {
  doctor:
    "Its JSON is `{ repos: [{ repo, findings: [{ check, status, evidence, fix }] }] }`, where `status` is `ok`, `problem`, `warning` or `not-checked`. It cannot see a secret's value, an environment's secrets or a host's settings.",
  explain:
    "It cannot see a workflow's secrets or variables, and takes those gates as passed. It does not ask the sweep's judge.",
  status:
    "It reads the journal, so a label that no job has seen yet is not listed. In JSON, `needs` is what waits for a person. A repo's `items` are all that is unfinished, with a `standing` of `running`, `waiting`, `stalled` or `handed over`.",
  report:
    "In a public repo, the Action's `mode: report` covers no private repo and shows no text of a Linear ticket.",
  pause:
    "Runs that are under way go on, and so does a pull request that is in GitHub's merge queue. It takes `contents: write`, and works with a broken overlay.",
  cancel:
    'It cannot stop a routine, a webhook, a Copilot task or a command in another process. It then takes the labels off, and exits with 1.',
  retry:
    'It applies the label as you, so your role is checked. It does nothing while a run is live.',
  reconcile:
    'It starts runs with your token and your secrets. Under a pattern it skips repos with no journal, and runs no program on your machine. `--commit`, `--target` and `--overlay` are for one repo.',
  serve:
    '`POST /webhook` takes deliveries of up to 25 MB, and answers 202, also for a repo that is not served. It answers 400 for a bad body, 401 for a bad signature, and 503 when it is busy or ending, as while 500 wait for that repo. A pass picks those up.\n\n`POST /token` gives a worker its token, and `GET /healthz` answers `ok` or `warning:` and its cause.\n\n`GET /metrics` has the format of Prometheus. After `loop_router_`, its names are `deliveries_total` by `result`, `decisions_total` by `outcome`, `passes_total` and `queue_depth` by `state`, which Cloudflare lacks. By `installation` it has `repos`, `repos_due`, `requests_left` by `api`, `requests_short` and `oldest_pass_age_seconds`.\n\nThe log is one JSON object a line, with `time`, `level` and `message`. A decision adds `repo`, `outcome`, `reason`, `next` and the `delivery` that caused it.',
  board:
    "Where the usual file is missing, `.claude/tasks/priority.md` is read. The board has a table under `## Run now`, with the columns Task, Touches and Plan, and optionally Waiting on and Model. Plan links to a `feature-<slug>.md`, which lists paths in backticks under `**Files to touch:**`. Each file may have 1 MiB, and a board 5,000 rows.\n\nOnly the paths before an entry's colon count, and none under a label on another topic, such as `**References:**`. A folder or a glob claims all that it covers. A row is not launched if it is struck out, or a path lacks its backticks. Its branch is `<type>/<slug>`, such as `feat/login`.\n\nA claim holds only within one clone, and outlives an agent that dies. With no `roster`, `--review` waits until the build's claim is released.",
  finish:
    '`failed` is tried again, three times in all. `question`, `blocked` and `cancelled` go to a person.',
  route:
    'It runs no gates and uses no network. With no match the loop is `none`. A flag wins over the payload, which may have 26 MiB.',
  validate:
    "It shows up to 50 problems of a file, and exits with 2 if there are any. Every run makes the same checks of the files, and nothing starts while one fails. A rule is out of reach if no workflow has its trigger, or an `if` is certainly false for it. A call from a composite action, or from another repo's reusable workflow, is not seen.",
  ticket:
    'These declare a dependency: `Depends on: #12, acme/api#7, ENG-4`, `Blocked by #3`, the same with a ticket\'s URL, and a list under a `Depends on` heading. Brackets hold notes, as in `#12 (landed as #80)`. `none`, `n/a`, code and HTML comments declare nothing. A range, or words such as `Blocked by: legal review`, cannot be read, and hold the ticket.\n\nThe sweep reads the title, the body and the comments of allowed people. A sentence about order holds a ticket too, unless it runs the other way ("this blocks #12"), denies it, or dates a fault ("it fails after #12"). The JSON has those as `possible_dependencies`. In a fleet, a deadline counts from when it was written, and a new date in the body or a comment lifts it.',
}

export const VARIABLES = {
  GITHUB_TOKEN: "The token for GitHub's API.",
  GH_TOKEN: 'The same, if `GITHUB_TOKEN` is not set. With neither, `gh auth token` is asked.',
  GITHUB_REPOSITORY: "The repo, where none is named. Without it, this clone's origin.",
  GITHUB_API_URL:
    "An Enterprise Server's API, as `https://HOST/api/v3`. Without it, an origin that is not on github.com stops the command.",
  GITHUB_GRAPHQL_URL:
    "GitHub's GraphQL API. Without it, the address follows from `GITHUB_API_URL`.",
  GITHUB_SERVER_URL:
    "GitHub's site, on which a new App is made. Without it, the address follows from `GITHUB_API_URL`.",
  GITHUB_EVENT_PATH: "The file with an event's payload.",
  LOOP_DISPATCH_TOKEN: 'The token of the routine at `--fire-url`.',
  LOOP_ROUTER_PAUSED: '`true` holds every new run of this command. `unpause` does not clear it.',
  LOOP_ROUTER_ARTIFACT_KEY:
    "A secret of 32 or more characters that encrypts a Linear ticket's text between jobs. A public repo's built-in agent needs it.",
  LINEAR_API_KEY: "The key for Linear's tickets.",
  LINEAR_API_URL: "Another address of Linear's API.",
  CURSOR_API_URL: "Another address of Cursor's API.",
  LOOP_ROUTER_APP_ID: 'An App of yours, which `init` offers to use in place of a new one.',
  LOOP_ROUTER_APP_KEY: "The text of that App's private key.",
  LOOP_ROUTER_WEBHOOK_SECRET: "If it is set, that App is a host's, and `init` does not offer it.",
  XDG_CONFIG_HOME: "An App's key is saved in the folder `loop-router` there.",
  HOME: 'Its `.config` is used if `XDG_CONFIG_HOME` is not set.',
  NO_COLOR: 'Any value but an empty one turns colour off.',
  TERM: '`dumb` turns colour and the progress line off.',
}

import type { ExitCode } from './command.ts'

// What all commands have in common, for docs/reference/. Only its generator imports this file.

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

export const VARIABLES = {
  GITHUB_TOKEN:
    "The token for GitHub's API. Without it `GH_TOKEN` is used, and then `gh auth token`.",
  GITHUB_REPOSITORY: "The repo, where none is named. Without it, this clone's origin.",
  GITHUB_API_URL:
    "An Enterprise Server's API, as `https://HOST/api/v3`. Without it, an origin that is not on github.com stops the command.",
  GITHUB_EVENT_PATH: "The file with an event's payload.",
  LOOP_DISPATCH_TOKEN: 'The token of the routine at `--fire-url`.',
  LOOP_ROUTER_PAUSED: '`true` holds every new run of this command. `unpause` does not clear it.',
  LOOP_ROUTER_ARTIFACT_KEY:
    "A secret of 32 or more characters that encrypts a Linear ticket's text between jobs. A public repo's built-in agent needs it.",
  LINEAR_API_KEY: "The key for Linear's tickets.",
  NO_COLOR: 'Any value turns colour off.',
}

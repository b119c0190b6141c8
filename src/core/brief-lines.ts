// What a brief may hold. Programs take only the types, and docs/reference/ takes the words.

export const ROUTE_FIELDS = {
  loop: 'The loop to run.',
  repo: 'The repo of the subject, as `owner/name`.',
  number: 'The number of the issue or pull request. For a Linear ticket it is 0.',
  target: 'The repo to work in. It is left out unless that is another.',
}

export const POINTERS = {
  approved_by: 'The login of whoever asked for the run.',
  approved_at: 'When they asked, in ISO 8601. Nothing that was written later is approved.',
  model: "The loop's `model`, if it has one.",
  claim: "The run's id, to pass to `finish`.",
  continues: '`reply`, where a reply continues the request. `approved_at` is then its time.',
  version: 'Release: the version in the title.',
  ticket: 'Sweep: the ticket, such as `ENG-4`.',
  url: "Sweep: the ticket's address.",
  lane: "Fleet: the ticket's lane.",
  profile: "Fleet: that lane's `profile`.",
  result_file: 'A `command` runner or a built-in agent: where it may write its result.',
  round: 'A built-in agent: its round, counted from 1.',
  task_file:
    'A built-in agent: a file with the issue and its comments, the feedback or the conflicts, marked as untrusted.',
  failure_file:
    'A built-in agent, from round 2: a file with the last 300 lines of `verify`, or the conflicts that are left.',
}

export type Pointers = { [Name in keyof typeof POINTERS]?: string | undefined }

export const PLACEHOLDERS = {
  brief: 'The whole brief.',
  loop: ROUTE_FIELDS.loop,
  repo: ROUTE_FIELDS.repo,
  number: 'The number of the issue or pull request. For a Linear ticket it is empty.',
  target: "The repo to work in, even where that is the subject's own.",
  model: "The loop's `model`. A runner that uses it does not start for a loop that has none.",
  claim: POINTERS.claim,
  version: POINTERS.version,
  ticket: POINTERS.ticket,
  lane: POINTERS.lane,
  profile: POINTERS.profile,
}

export type Placeholder = keyof typeof PLACEHOLDERS

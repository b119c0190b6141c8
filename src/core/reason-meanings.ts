import type { Outcome, Reason } from './reasons.ts'

// For docs/reference/. Only its generator imports this file, so no program loads these words.

export const OUTCOME_MEANINGS: Record<Outcome, string> = {
  ignored: 'nothing was asked',
  skipped: 'stale, a duplicate, or not for the router',
  waiting: 'not yet',
  refused: 'a gate said no',
  fired: 'handed to a runner',
  done: 'finished',
  failed: 'an error, and nothing is running',
  unknown: 'it may be running',
}

export const REASON_MEANINGS: Record<Reason, string> = {
  // ignored
  'no-rule': 'No rule has this event and label.',
  disabled: "The overlay or the shared file sets the rule's loop to `null`.",
  'wrong-subject-kind': 'The label routes on pull requests and this is an issue, or the reverse.',
  'outside-vocabulary': 'The event is not one of the four that route.',
  'no-label': 'A `labeled` event names no label.',
  'no-event': 'No event was named.',

  // skipped
  matched: '`mode: route` or `route-event` found a loop. They start none.',
  'dry-run': 'Every gate passed, and nothing was written.',
  'subject-gone': 'The issue or pull request was deleted or transferred.',
  'subject-closed': 'The issue or pull request is closed.',
  'label-removed': 'The label has been taken off.',
  'rule-removed': "The label's rule was removed while the request waited.",
  superseded: 'The label has been applied again since, which made a newer request.',
  'no-label-event': 'No event says who applied the label, as after a rename.',
  'too-old': 'No job saw the label, and it is older than the journal or `limits.look_back_hours`.',
  duplicate: 'A run has taken this request.',
  'already-refused': 'This request was refused earlier.',
  'already-handed-over': 'This request was left to a person earlier.',
  'already-reported': 'The end of this run is on record already.',
  cancelled: '`loop-router cancel` withdrew the request.',
  'taken-over': "A person has pushed to the agent's pull request, or made it a draft.",
  rejected: "The agent's pull request was closed unmerged.",
  'port-handed-over': 'The external run that landed the pull request was told to port it.',
  'ports-abandoned': 'Its ports did not land within 30 days, so its issues stay open.',
  'release-base': "The pull request's base is a branch that releases are made from.",
  'other-executor':
    "The ticket has another executor's label, a second lane's label, or on Linear another agent as its delegate.",
  'not-a-leaf': 'The ticket has sub-issues or a list of child tickets, or is marked as an epic.',
  'filtered-out': 'The ticket is not among `sweep.types` or `sweep.efforts`.',
  'not-in-todo': 'A fleet starts only tickets in Todo, and this one is not there.',
  escalated: 'The ticket carries `sweep.labels.escalated`.',
  claimed: "A worktree, a ref or a live agent has the board row's branch.",
  shipped:
    "The board row's branch is gone, and a pass saw it merged or the base has changed more than half of its files.",

  // waiting
  'events-lagging': "GitHub's lists do not show the label, its commit or an edit yet.",
  'run-live': 'Another run on the subject has not finished.',
  'backing-off':
    'The last attempt failed. The second is due after 10 minutes, and the third 40 minutes after the second.',
  paused:
    '`loop-router pause`, the input `paused` or `LOOP_ROUTER_PAUSED` holds every new run. No attempt is used.',
  'over-budget': 'The repo has reached `limits.fires_per_hour` or `limits.usd_per_day`.',
  'rate-limited': "The token has reached a limit of the service's API.",
  'usage-limit':
    "The agent's account has reached a usage limit. No attempt is used. Unless the agent says when it lifts, the wait is 30 minutes and doubles, up to a day. After 13 waits a person is told.",
  'runner-busy':
    'The runner is at its limit, overloaded or down, or a host has left the request to a job.',
  'runner-unavailable': 'The run needs later steps, and this job has none free.',
  'at-max': 'The worker has `limits.max_running` runs under way, or the board has `--max` rows.',
  interrupted: 'The subject or its base changed while it was being read or claimed.',
  'not-merged': 'A port waits for its pull request to land.',
  'ci-running': 'CI has not finished on the commit.',
  'ci-missing':
    "The repo's tests have not run on the commit. Previews, chores such as `DCO` and neutral checks are no tests.",
  'ci-red':
    'A workflow run, check or status on the commit has failed, whether or not it is required.',
  'ci-stuck': 'CI has run for six hours with no result.',
  'ci-rerun': 'The failed jobs are being run again, which starts no agent.',
  'ci-not-started': 'CI awaits approval, or `GITHUB_TOKEN` made the commit.',
  outrun:
    'The pull request is behind again after three updates: its base moves faster than its CI finishes.',
  'awaiting-review': "The agent's pull request waits for a person's review.",
  'tasks-open': 'The tasks of its plan are not all merged.',
  'task-dropped':
    'A task of its plan ended with nothing merged, so the tasks after that do not start.',
  draft: 'The pull request is a draft.',
  stacked: "The pull request holds another open pull request's commits.",
  'merge-blocked': 'A rule of the base branch is not met.',
  'mergeability-unknown': 'GitHub has not yet said whether the pull request can be merged.',
  'branch-updating': 'The branch is being brought up to date with its base.',
  'in-merge-queue': "The pull request is in GitHub's own merge queue.",
  'merge-limit': 'This job has merged ten pull requests, which is the most for one job.',
  'ports-pending':
    'The pull request is merged, and its issues wait for its ports, for 30 days at most.',
  'step-done': 'One step of a release is done, and the next is due.',
  publishing: "The release's `publish_workflow` is running.",
  'publish-failed': 'The release is tagged, and its `publish_workflow` failed.',
  'out-of-step':
    'The release is tagged, and its merge back into the integration branch needs a person.',
  outranked:
    'The ticket is ready, and another comes first. The order is retries, priority, a due date within a week, the most tickets unblocked, age and size.',
  queued:
    'It could go on, and another ticket of its lane or another pull request of its base comes first.',
  'human-assigned': 'A person is assigned to the ticket.',
  'lane-busy':
    "A person has a ticket in progress under the lane's label, so the lane starts nothing else.",
  'marked-blocked': 'The ticket is marked as blocked, as with one of `sweep.labels.holds`.',
  'awaiting-answer':
    "The ticket's last run ended on a question or a blocker, which nobody has answered.",
  'dependency-open':
    'It waits for an open ticket: a native blocker, one declared as in `Depends on: #7`, or in the sweep one that its text says to wait for.',
  'dependency-cycle': 'Its dependencies wait for each other.',
  'dependency-unreadable':
    'A declared dependency names no ticket, as in `Blocked by: legal review`.',
  'dependency-unknown': 'A dependency names a ticket that cannot be found.',
  'triage-anomaly': 'The ticket is in Todo, and carries `sweep.labels.triage`.',
  'needs-attended-run':
    'The ticket carries `sweep.labels.attended_only`, or its text says that a person must attend.',
  'input-unresolvable':
    "The ticket's only input cannot be found, such as a design with no link or attachment.",
  'stale-timing': "A date or a deadline in the ticket's text has passed.",
  'missed-handoff':
    'A claimed ticket is back in Todo with no hand-over. With no assignee, it starts again after three days.',
  held: 'A dispatcher has launched the board row already.',
  'waiting-on': "The board row's Waiting on cell is not empty.",
  overlapping: "The board row's files meet those of work in flight.",
  'row-unverified': "The board row's files, or who holds its branch, could not be read.",

  // refused
  'role-too-low':
    "Whoever applied the label lacks the loop's `min_role`, here or in the target repo.",
  'bot-not-allowed': "A bot applied the label, and is not in the loop's `allow_bots`.",
  'edited-after-label':
    "Someone below the role changed the title or body after the label, or anyone changed a release's title.",
  'breaker-open':
    'Labels started the loop on this subject `limits.fires_per_subject` times in 24 hours, or replies, reviews and fixes started 30 runs.',
  'wrong-subject': 'A built-in loop was routed on the wrong kind of subject.',
  'new-push': 'Someone pushed to the branch after the label.',
  'base-changed': "The pull request's base was changed after the label.",
  'head-unknown': 'GitHub does not tell which commit was labelled.',
  'wrong-base': "The pull request's base is no integration branch.",
  'changes-requested':
    'A request for changes stands, from someone with the `write` role or from an App.',
  conflict: 'The pull request conflicts with its base.',
  'left-merge-queue': "GitHub's merge queue dropped the pull request.",
  'base-red': 'The same job fails on the base, so no fix is paid for.',
  'ci-still-red': 'CI fails, and `max_ci_fixes` is used up or no edit can pass the check.',
  'ci-silent':
    "The tests of the agent's pull request have not started in 2 hours, or CI has not finished in 24.",
  'fork-branch': "The pull request's branch is in a fork, where rework may not push.",
  'shared-branch': "The pull request's branch is a long-lived one, where rework may not push.",
  'tracking-issue':
    'The issue has open sub-issues, or is marked as an epic by its type, a label or its title.',
  'pull-exists': 'An open pull request, by someone who has the role, resolves the issue.',
  'branch-taken':
    "Another branch keeps git from holding the router's, as `ops` does for `ops/issue-1`.",
  'line-unclear': 'The version line to port from, or to release, cannot be told.',
  'port-unclear':
    'Whose port it is, or what landed, cannot be told, as when a pull request has more commits than GitHub lists.',
  'version-unclear':
    "The title has no version, two of them, or one that is not valid under the loop's `versioning`.",
  'package-unclear': 'The title names a package that is not declared, or more than one.',
  'nothing-new':
    "No file has changed since the line's last release. A prerelease may still become final.",
  'not-bumped':
    'A `package.json`, `Cargo.toml` or `pyproject.toml` has another version than the title, or cannot be read.',
  'already-released':
    'Another request has released that version or is releasing it, or the line had another release meanwhile.',
  'tag-exists': 'The tag is at another commit. A tag is never moved.',
  'pull-closed': 'The pull request of the release or the ticket was closed unmerged.',
  'lane-cannot-reach': "The ticket's only input is not among its lane's `reaches`.",
  'needs-human':
    "The ticket's text asks for what only a person can do, such as a check on a real device.",
  'escalated-now':
    'The ticket has used up `sweep.max_attempts`, and now goes to `sweep.people.owner`.',
  'no-plan': 'The board row has no readable plan.',

  // fired
  fired: 'The runner took the request.',

  // done
  done: 'A command or a reported run ended well.',
  merged: 'The pull request is merged.',
  released: 'The release is tagged and published.',
  ported: 'Each version line has a pull request for the change, or has the change already.',
  'pull-opened': 'The built-in or hosted agent has opened a pull request.',
  reworked: "The agent's answer to the feedback is pushed.",
  'ci-fix-pushed': "A fix for red CI or a conflict is on the agent's pull request.",
  'ci-green': "CI has passed on the agent's pull request.",
  partial: 'A run has done a part of its issue, which stays open.',
  'part-merged': 'The pull request with a part of the issue is merged.',
  'port-incomplete': 'A version line is left to a person, in a comment with the commands.',
  'no-feedback': 'Rework found nothing that blocks the pull request, so no agent started.',
  worked: '`mode: work` has left its result.',
  'handed-off': 'The ticket is in review.',
  question: 'The run ended with a question for a person.',
  'cost-limit': 'The request has reached `limits.usd_per_request`, and asks whether to go on.',
  planned: 'The agent has written a plan, which awaits a reply whose first line is `/approve`.',
  'plan-refused':
    'The plan breaks a limit of `tasks` in the result file, or its comment was edited or deleted.',
  'tasks-made': "The approved plan's tasks are sub-issues now.",
  relabelled: '`loop-router retry` applied the label again.',
  valid: '`mode: validate` found nothing wrong.',
  'pass-complete': 'Reconcile or the sweep ended with nothing wrong.',
  'assumptions-hold': 'No trial of `mode: doctor` failed.',

  // failed
  'bad-config':
    'The overlay, its shared file or the repo facts are broken. Requests wait, and use no attempt.',
  'bad-input': 'An input, a flag or a payload is wrong.',
  'no-model': 'Nothing names a model for the board row.',
  'permission-denied': 'The token lacks a permission, which the next step names.',
  'github-error': 'A call to GitHub failed.',
  'linear-error': 'A call to Linear failed.',
  'git-error': 'A git command failed.',
  'host-unreachable': "A worker's job waited in vain for its token from the host.",
  'journal-error':
    'A record cannot be read or confirmed. Work on its subject stops, and the error names the ref.',
  'internal-error': 'A bug in loop-router.',
  'assumption-failed':
    'A trial of `mode: doctor` failed. If its race had two winners, do not run the router there.',
  'runner-misconfigured':
    'The runner lacks a setting, a secret or its program. The request waits, and uses no attempt.',
  'runner-rejected': "The runner's service turned the run down.",
  'runner-unreachable':
    "A hosted agent's service gave no answer, so its run may still be going. After three hours a person is told.",
  'run-failed': 'The attempt failed, and is tried again.',
  'branch-moved': 'Someone pushed to the branch during the run, which counts as a failed attempt.',
  'run-cancelled': 'The run was cancelled, and is not tried again.',
  'run-abandoned': 'The run failed after its label came off, and is not tried again.',
  'attempts-exhausted': 'The run has failed three times.',
  blocked:
    'Another try would end the same way: the agent gave up, changed nothing or timed out, `verify` never passed, the patch was refused, or a key or model is wrong.',
  'not-stopped':
    '`cancel` took the labels off, but cannot stop a routine, a webhook, a Copilot task or a command in another process.',
  unverified: 'The ticket could not be read, or its judge gave no answer.',
  'digest-undelivered': "The sweep's digest could not be made or sent.",
  'ticket-blocked': "The ticket's run ended on a blocker.",
  'failed-handoff':
    "The ticket's run left it neither in review nor blocked. The owner is told, and the lane moves on.",

  // unknown
  'fire-unknown': 'The reply to the start was lost or unclear. The run is never started again.',
  'result-unrecorded':
    "The worker's last job failed. The agent's work is kept, and only that job is run again.",
  'no-progress':
    "`lease_minutes` have passed, or the run's job or hosted agent has ended, with no sign of its work.",
}

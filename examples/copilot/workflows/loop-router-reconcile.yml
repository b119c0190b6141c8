# Made by `loop-router init --runner copilot --action YOUR_ORG/loop-router@v2`.
# Run that again when the overlay changes. It keeps a file that you have edited. Checksum: a3c66e73bef1
# Starts what events missed and what had to wait, and follows each run to its end.
# Add no concurrency group: it would drop waiting events, and the journal is the lock already.
name: loop-router reconcile
permissions: {}

on:
  schedule:
    - cron: '17 * * * *'
  workflow_dispatch: # `doctor` starts no loop, and tries what the promises rest on with this job's token
    inputs: { mode: { type: choice, options: [reconcile, doctor], default: reconcile } }
  # These wake a loop that waits for CI. Nothing that CI or a pull request made is run.
  workflow_run: # zizmor: ignore[dangerous-triggers]
    # prettier-ignore
    workflows: [CI, loop-router review, CodeQL, Code Quality, Copilot, Copilot code review, Automatic Dependency Submission, Dependabot Updates, Dependency Graph, pages-build-deployment]
    types: [completed]
  check_suite: { types: [completed] }
  status:
  issues: { types: [unlabeled, closed] } # to stop a run that a person has withdrawn
  pull_request_target: # zizmor: ignore[dangerous-triggers]
    types: [ready_for_review, converted_to_draft, dequeued, unlabeled, closed]

jobs:
  reconcile:
    if: >- # no runner starts for an event that no request can be awaiting
      github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
      || github.event.action == 'closed'
      || contains(fromJSON('["pull_request", "push", "workflow_dispatch", "dynamic"]'), github.event.workflow_run.event)
      || (github.event_name == 'check_suite' && github.event.check_suite.app.slug != 'github-actions')
      || (github.event_name == 'status' && github.event.state != 'pending')
      || (github.event.workflow_run.event == 'pull_request_review' && github.event.workflow_run.conclusion != 'skipped')
      || (github.event_name == 'issues' && github.event.sender.type != 'Bot'
      && (contains(fromJSON('["ops/ready-for-ai", "ops/in-progress", "ops/auto-release"]'), github.event.label.name)
      || (github.event.action != 'unlabeled' && (contains(github.event.issue.labels.*.name, fromJSON('"ops/ready-for-ai"'))
      || contains(github.event.issue.labels.*.name, fromJSON('"ops/in-progress"'))
      || contains(github.event.issue.labels.*.name, fromJSON('"ops/auto-release"'))))))
      || (github.event_name == 'pull_request_target'
      && (github.event.sender.type != 'Bot' || contains(fromJSON('["ready_for_review", "dequeued"]'), github.event.action))
      && (contains(fromJSON('["ops/auto-merge", "ops/auto-rework", "ops/in-progress"]'), github.event.label.name)
      || (github.event.action != 'unlabeled' && (contains(github.event.pull_request.labels.*.name, fromJSON('"ops/auto-merge"'))
      || contains(github.event.pull_request.labels.*.name, fromJSON('"ops/auto-rework"'))
      || contains(github.event.pull_request.labels.*.name, fromJSON('"ops/in-progress"'))))))
      || (github.event.action == 'dequeued' && startsWith(github.event.pull_request.head.ref, 'ops/release-'))
    runs-on: ubuntu-slim
    timeout-minutes: 15
    steps:
      - id: app # add `permission-workflows: write` to merge, port or release a workflow's change
        uses: actions/create-github-app-token@1b10c78c7865c340bc4f6099eb2f838309f1e8c3 # v3.1.1
        with:
          client-id: ${{ vars.LOOP_ROUTER_APP_ID }}
          private-key: ${{ secrets.LOOP_ROUTER_APP_KEY }}
          permission-contents: write # the journal, and what the loops push
          permission-issues: write # labels and comments
          permission-pull-requests: write # labels, comments, and what the loops do to them
          permission-actions: read # whether CI is green
          permission-checks: read # whether CI is green
          permission-statuses: read # the same
      - uses: YOUR_ORG/loop-router@v2
        env:
          COPILOT_TOKEN: ${{ secrets.COPILOT_TOKEN }}
        with:
          mode: ${{ github.event.inputs.mode || 'reconcile' }}
          github-token: ${{ steps.app.outputs.token }}
          paused: ${{ vars.LOOP_ROUTER_PAUSED }}

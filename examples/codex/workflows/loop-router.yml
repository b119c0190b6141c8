# Made by `loop-router init --runner builtin --action YOUR_ORG/loop-router@v2`. Checksum: e2bc16f62790
name: loop-router
permissions: {}
on:
  workflow_call: # from the schedule's file
  issues: { types: [labeled, unlabeled, closed] }
  issue_comment: { types: [created] }
  pull_request_target: # runs none of the pull request's code # zizmor: ignore[dangerous-triggers]
    types: [labeled, unlabeled, closed, ready_for_review, converted_to_draft, dequeued]
  workflow_run: # runs nothing that CI made # zizmor: ignore[dangerous-triggers]
    workflows: [CI, loop-router worker, CodeQL, Code Quality, Copilot, Copilot code review,
      Automatic Dependency Submission, Dependabot Updates, Dependency Graph, pages-build-deployment]
    types: [completed]
  check_suite: { types: [completed] }
  status:
jobs:
  route:
    if: >- # an event that nothing awaits starts no runner
      github.event.schedule || github.event_name == 'workflow_dispatch'
      || (github.event.action == 'labeled' && github.event.issue
      && contains(fromJSON('["ops/ready-for-ai", "ops/auto-release", "ops/sweep"]'), github.event.label.name))
      || (github.event.action == 'labeled' && github.event.pull_request
      && contains(fromJSON('["ops/auto-merge", "ops/auto-rework", "ops/port"]'), github.event.label.name))
      || github.event.action == 'closed'
      || (github.event.action == 'unlabeled' && github.event.sender.type != 'Bot'
      && contains(fromJSON('["ops/auto-release", "ops/auto-merge"]'), github.event.label.name))
      || (contains(fromJSON('["ready_for_review", "converted_to_draft", "dequeued"]'), github.event.action)
      && contains(github.event.pull_request.labels.*.name, 'ops/auto-merge'))
      || (github.event.action == 'dequeued' && startsWith(github.event.pull_request.head.ref, 'ops/release-'))
      || contains(fromJSON('["pull_request", "push", "dynamic"]'), github.event.workflow_run.event)
      || (github.event.workflow_run.event == 'workflow_dispatch' && github.event.workflow.name != 'loop-router worker')
      || (github.event_name == 'check_suite' && github.event.check_suite.app.slug != 'github-actions')
      || (github.event_name == 'status' && github.event.state != 'pending')
      || (github.event.workflow_run.event == 'pull_request_review' && github.event.workflow_run.conclusion != 'skipped')
      || (github.event.comment.user.type == 'User' && !github.event.comment.performed_via_github_app
      && !startsWith(github.event.comment.body, '<!-- loop-router:') && github.event.issue.state == 'open'
      && !github.event.issue.pull_request && contains(github.event.issue.labels.*.name, 'ops/ai-blocked'))
    runs-on: ${{ (github.event.inputs || github.event.schedule == '43 5 * * *') && 'ubuntu-latest' || 'ubuntu-slim' }}
    steps:
      - uses: YOUR_ORG/loop-router@v2
        with:
          mode: auto
          sweep-schedule: '43 5 * * *'
          app-id: ${{ vars.LOOP_ROUTER_APP_ID }}
          app-key: ${{ secrets.LOOP_ROUTER_APP_KEY }}
          paused: ${{ vars.LOOP_ROUTER_PAUSED }}

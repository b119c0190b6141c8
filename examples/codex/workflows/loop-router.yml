# Made by `loop-router init --runner builtin --action YOUR_ORG/loop-router@v2`.
# Run that again when the overlay changes. It keeps a file that you have edited. Checksum: 725432afcedd
# Starts the loop that a label asks for. Any other label starts no runner.
# Add no concurrency group: it would drop waiting events, and the journal is the lock already.
name: loop-router
permissions: {}

on:
  issues:
    types: [labeled]
  # Safe while no job with a write token runs the pull request's code.
  pull_request_target: # zizmor: ignore[dangerous-triggers]
    types: [labeled]

jobs:
  route:
    if: >-
      (github.event_name == 'issues'
      && contains(fromJSON('["ops/ready-for-ai", "ops/auto-release"]'), github.event.label.name))
      || (github.event_name == 'pull_request_target'
      && contains(fromJSON('["ops/auto-merge", "ops/auto-rework", "ops/port"]'), github.event.label.name))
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
          permission-actions: write # starting, following and cancelling a workflow
          permission-checks: read # whether CI is green
          permission-statuses: read # the same
      - uses: YOUR_ORG/loop-router@v2
        with:
          mode: dispatch
          github-token: ${{ steps.app.outputs.token }}
          worker: loop-router-worker.yml
          paused: ${{ vars.LOOP_ROUTER_PAUSED }}

  grant:
    if: >-
      github.event_name == 'issues'
      && contains(fromJSON('["ops/sweep"]'), github.event.label.name)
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
          permission-actions: write # starting, following and cancelling a workflow
          permission-checks: read # whether CI is green
          permission-statuses: read # the same
      - uses: YOUR_ORG/loop-router@v2
        with:
          mode: dispatch
          github-token: ${{ steps.app.outputs.token }}
          worker: loop-router-worker.yml
          paused: ${{ vars.LOOP_ROUTER_PAUSED }}

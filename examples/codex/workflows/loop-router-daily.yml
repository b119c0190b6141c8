# Made by `loop-router init --runner builtin --action YOUR_ORG/loop-router@v2`.
# Run that again when the overlay changes. It keeps a file that you have edited. Checksum: a6e18f36d836
# Starts the backlog tickets that are ready.
# Add no concurrency group: it would drop waiting events, and the journal is the lock already.
name: loop-router daily
permissions: {}

on:
  schedule:
    - cron: '43 5 * * *'
  workflow_dispatch:
    inputs:
      project:
        description: Only this project. On GitHub, this milestone.
      team:
        description: Only this team. On GitHub, the label team:<name>.

jobs:
  sweep:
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
          mode: sweep
          github-token: ${{ steps.app.outputs.token }}
          worker: loop-router-worker.yml
          project: ${{ inputs.project }}
          team: ${{ inputs.team }}
          paused: ${{ vars.LOOP_ROUTER_PAUSED }}

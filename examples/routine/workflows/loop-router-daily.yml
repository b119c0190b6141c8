# Made by `loop-router init --runner routine --action YOUR_ORG/loop-router@v2`.
# Run that again when the overlay changes. It keeps a file that you have edited. Checksum: 90d65c906337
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
    permissions:
      contents: write # the journal, under refs/loop-router/
      issues: write # labels and comments
      pull-requests: read # whether a dependency is merged, or the work is done
      actions: read # whether CI is green
      checks: read # whether CI is green
      statuses: read # the same
    steps:
      - uses: YOUR_ORG/loop-router@v2
        with:
          mode: sweep
          fire-url: ${{ secrets.LOOP_DISPATCH_FIRE_URL }}
          fire-token: ${{ secrets.LOOP_DISPATCH_TOKEN }}
          project: ${{ inputs.project }}
          team: ${{ inputs.team }}
          paused: ${{ vars.LOOP_ROUTER_PAUSED }}

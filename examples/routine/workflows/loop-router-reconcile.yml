# Starts what events missed and what had to wait, and follows each run to its end.
# A `workflow` runner also needs `actions: write`.
name: loop-router reconcile

on:
  schedule:
    - cron: '17 * * * *' # GitHub is most likely to delay or drop a run on the hour
  workflow_dispatch:

permissions: {}

jobs:
  reconcile:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write # the journal, under refs/loop-router/
      issues: write # a comment when a person must act
      pull-requests: write # the same, on pull requests
    steps:
      - uses: loop-router/loop-router@v1
        with:
          mode: reconcile
          fire-url: ${{ secrets.LOOP_DISPATCH_FIRE_URL }}
          fire-token: ${{ secrets.LOOP_DISPATCH_TOKEN }}
          paused: ${{ vars.LOOP_ROUTER_PAUSED }}

# Made by `loop-router init --runner routine`.
# Run that again when the overlay changes. It keeps a file that you have edited. Checksum: 8dca981cadac
# loop-router/loop-router is a placeholder. Put your own copy in its place before you push this.
#
# Starts what events missed and what had to wait, and follows each run to its end.
# Add no concurrency group: it would drop waiting events, and the journal is the lock already.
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
      issues: write # labels and comments
      pull-requests: write # labels, comments, and what the loops do to them
    steps:
      - id: router
        uses: loop-router/loop-router@v1
        with:
          mode: reconcile
          fire-url: ${{ secrets.LOOP_DISPATCH_FIRE_URL }}
          fire-token: ${{ secrets.LOOP_DISPATCH_TOKEN }}
          paused: ${{ vars.LOOP_ROUTER_PAUSED }}

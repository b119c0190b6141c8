# Made by `loop-router init --runner claude-code-action`.
# Run that again when the overlay changes. It keeps a file that you have edited. Checksum: 15d8f357b1c4
# loop-router/loop-router is a placeholder. Put your own copy in its place before you push this.
#
# Starts the loop that a label asks for.
# Add no concurrency group: it would drop waiting events, and the journal is the lock already.
name: loop-router

on:
  issues:
    types: [labeled]

permissions: {}

jobs:
  route:
    # Any other label starts no runner.
    if: >-
      (github.event_name == 'issues'
      && contains(fromJSON('["ops/ready-for-ai", "ops/auto-release"]'), github.event.label.name))
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: write # the journal, and what the loops push
      issues: write # labels and comments
      pull-requests: write # labels, comments, and what the loops do to them
      actions: read # whether CI is green
      checks: read # whether CI is green
      statuses: read # the same
    steps:
      - id: router
        uses: loop-router/loop-router@v1
        with:
          mode: dispatch
          paused: ${{ vars.LOOP_ROUTER_PAUSED }}
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        if: steps.router.outputs.outcome == 'fired'
        with:
          persist-credentials: false
      - uses: anthropics/claude-code-action@fefa07e9c665b7320f08c3b525980457f22f58aa # v1.0.111
        if: steps.router.outputs.outcome == 'fired'
        with:
          anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
          github_token: ${{ github.token }}
          prompt: ${{ steps.router.outputs.brief }}
          claude_args: --allowedTools Read,Edit,Write,Bash
      - uses: loop-router/loop-router@v1
        if: always() && steps.router.outputs.outcome == 'fired'
        with:
          mode: finish
          number: ${{ steps.router.outputs.number }}
          claim: ${{ steps.router.outputs.claim }}
          result: ${{ job.status }}

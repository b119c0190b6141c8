# Starts the loop that a label asks for. Set both secrets before you add this file.
# A `workflow` runner also needs `actions: write`, and an `opened` rule the type `opened`.
# Add no concurrency group: it would drop waiting events, and the journal is the lock already.
name: loop-router

on:
  issues:
    types: [labeled]
  # Safe while no step checks out or runs the pull request's code.
  pull_request_target: # zizmor: ignore[dangerous-triggers]
    types: [labeled]

permissions: {}

jobs:
  dispatch:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write # the journal, under refs/loop-router/
      issues: write # a comment when a person must act
      pull-requests: write # the same, on pull requests
    steps:
      - uses: loop-router/loop-router@v1
        with:
          fire-url: ${{ secrets.LOOP_DISPATCH_FIRE_URL }}
          fire-token: ${{ secrets.LOOP_DISPATCH_TOKEN }}
          paused: ${{ vars.LOOP_ROUTER_PAUSED }}

# Written by hand, not by `loop-router init`.
# Takes the place of both loop-router.yml and loop-router-reconcile.yml, by calling the reusable
# workflow. The version after the @ is also the version of the Action that runs.
# Nothing wakes it when CI ends, so a merge with `wait_for_ci` goes on at the hourly pass.
# A built-in loop needs an App's token, which this job cannot make: use the other two for those.
# A `workflow` runner also needs `actions: write`, and an `opened` rule the type `opened`.
# YOUR_ORG/loop-router is a placeholder. Put your own copy in its place before you push this.
name: loop-router

on:
  issues:
    types: [labeled]
  # Safe while no step checks out or runs the pull request's code.
  pull_request_target: # zizmor: ignore[dangerous-triggers]
    types: [labeled]
  schedule:
    - cron: '17 * * * *' # GitHub is most likely to delay or drop a run on the hour
  workflow_dispatch:

permissions: {}

jobs:
  loops:
    uses: YOUR_ORG/loop-router/.github/workflows/loop-dispatch.yml@v2
    permissions:
      contents: write # the journal, under refs/loop-router/
      issues: write # a comment when a person must act
      pull-requests: write # the same, on pull requests
      actions: read # whether CI is green
      checks: read # the same
      statuses: read # the same
    with:
      mode: ${{ github.event.action && 'dispatch' || 'reconcile' }}
      paused: ${{ vars.LOOP_ROUTER_PAUSED }}
    secrets:
      LOOP_DISPATCH_FIRE_URL: ${{ secrets.LOOP_DISPATCH_FIRE_URL }}
      LOOP_DISPATCH_TOKEN: ${{ secrets.LOOP_DISPATCH_TOKEN }}

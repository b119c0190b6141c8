# Runs the Action against a routine, from the very commit that the caller pinned.
# It declares no permissions, so that the job has those the caller grants: they depend on the
# caller's runners. See examples/routine/workflows/loop-router-caller.yml.
name: loop-dispatch

on:
  workflow_call:
    inputs:
      mode:
        description: '`dispatch` or `reconcile`.'
        type: string
        default: dispatch
      target-repo:
        description: The repo that loops work in, as `owner/name`.
        type: string
      dry-run:
        description: Decide and report, and write nothing.
        type: boolean
        default: false
      paused:
        description: '`true` holds every new run. Default, the variable LOOP_ROUTER_PAUSED.'
        type: string
    secrets:
      LOOP_DISPATCH_FIRE_URL:
        description: The routine's fire URL.
        required: true
      LOOP_DISPATCH_TOKEN:
        description: The routine's token.
        required: true
      LOOP_ROUTER_GITHUB_TOKEN:
        description: A token that also reaches the target repo. Default, GITHUB_TOKEN.
        required: false
    outputs:
      outcome:
        description: The Action's `outcome`.
        value: ${{ jobs.route.outputs.outcome }}
      reason:
        description: The reason code.
        value: ${{ jobs.route.outputs.reason }}
      loop:
        description: The loop, if this very job started it, and otherwise `none`.
        value: ${{ jobs.route.outputs.loop }}
      run-url:
        description: The page of the run.
        value: ${{ jobs.route.outputs.run-url }}

jobs:
  route:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    outputs:
      outcome: ${{ steps.router.outputs.outcome }}
      reason: ${{ steps.router.outputs.reason }}
      loop: ${{ steps.router.outputs.loop }}
      run-url: ${{ steps.router.outputs.run-url }}
    steps:
      # An unset secret arrives empty. The Action would then hand the run to later steps, and
      # this job has none.
      - name: Require the fire URL
        env:
          IS_SET: ${{ secrets.LOOP_DISPATCH_FIRE_URL != '' }}
        run: |
          if [ "$IS_SET" != true ]; then
            echo "::error::The secret LOOP_DISPATCH_FIRE_URL is empty. Set it to the routine's fire URL."
            exit 1
          fi

      # Where these two are unknown, checkout would fetch the caller's repo in place of ours.
      - name: Require this workflow's own commit
        env:
          IS_KNOWN: ${{ job.workflow_repository != '' && job.workflow_sha != '' }}
        run: |
          if [ "$IS_KNOWN" != true ]; then
            echo "::error::This server does not tell a reusable workflow its commit. Use the Action directly."
            exit 1
          fi

      - name: Fetch the Action
        uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          repository: ${{ job.workflow_repository }}
          ref: ${{ job.workflow_sha }}
          path: .loop-router
          persist-credentials: false

      - id: router
        uses: ./.loop-router
        with:
          mode: ${{ inputs.mode }}
          github-token: ${{ secrets.LOOP_ROUTER_GITHUB_TOKEN || github.token }}
          fire-url: ${{ secrets.LOOP_DISPATCH_FIRE_URL }}
          fire-token: ${{ secrets.LOOP_DISPATCH_TOKEN }}
          target-repo: ${{ inputs.target-repo }}
          dry-run: ${{ inputs.dry-run }}
          paused: ${{ inputs.paused || vars.LOOP_ROUTER_PAUSED }}

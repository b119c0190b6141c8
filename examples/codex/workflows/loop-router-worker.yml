# Made by `loop-router init --runner builtin --action YOUR_ORG/loop-router@v2`.
# Run that again when the overlay changes. It keeps a file that you have edited. Checksum: f5aed5befa16
# Carries out one agent run that the router has claimed.
# Add no concurrency group: it would drop waiting events, and the journal is the lock already.
name: loop-router worker
run-name: loop-router worker for ${{ inputs.ticket || inputs.number }}
permissions: {}

on:
  workflow_dispatch:
    inputs:
      claim: { type: string, required: true }
      number: { type: string }
      ticket: { type: string }
      brief: { type: string }
      model: { type: string }

jobs:
  start: # only the first dispatch of a claim gets past this job
    runs-on: ubuntu-slim
    timeout-minutes: 10
    permissions: { contents: write } # the journal
    outputs:
      work: ${{ steps.router.outputs.work }}
    steps:
      - id: router
        uses: YOUR_ORG/loop-router@v2
        with:
          mode: start
          claim: ${{ inputs.claim }}
          number: ${{ inputs.number }}
          ticket: ${{ inputs.ticket }}
          paused: ${{ vars.LOOP_ROUTER_PAUSED }}

  work: # the agent and `verify` can read all that this job holds, so give it no other secret
    needs: start
    if: needs.start.outputs.work == 'true'
    runs-on: ubuntu-24.04
    timeout-minutes: 150 # every round at its full timeout
    cache-mode: read # a pull request's code runs here, and other workflows trust this branch's cache
    permissions:
      contents: read
      issues: read
      pull-requests: read
      actions: read # this and the next two, for what CI says
      checks: read
      statuses: read
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with: { persist-credentials: false }
      - uses: ./.github/actions/loop-router-setup
      - run: npm install --global @openai/codex@0.177.3
      - if: runner.environment == 'github-hosted' # Ubuntu blocks what the agent's sandbox needs
        run: sudo sysctl --ignore --write kernel.apparmor_restrict_unprivileged_userns=0
      - uses: YOUR_ORG/loop-router@v2
        env:
          CODEX_API_KEY: ${{ secrets.OPENAI_API_KEY }}
        with:
          mode: work
          claim: ${{ inputs.claim }}
          number: ${{ inputs.number }}
          ticket: ${{ inputs.ticket }}
          work-dir: ${{ runner.temp }}/work
      - uses: actions/upload-artifact@b7c566a772e6b6bfb58ed0dc250532a479d7789f # v6.0.0
        if: always()
        with: { name: work, path: '${{ runner.temp }}/work', overwrite: true, retention-days: 1 }

  finish: # publishes the work, and starts the next run
    needs: [start, work]
    if: always() && needs.start.outputs.work == 'true'
    runs-on: ubuntu-slim
    timeout-minutes: 10
    steps:
      - uses: actions/download-artifact@37930b1c2abaa49bbe596cd826c3c89aef350131 # v7.0.0
        continue-on-error: true # a run that left nothing is recorded too
        with: { name: work, path: '${{ runner.temp }}/work' }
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
          mode: finish
          github-token: ${{ steps.app.outputs.token }}
          claim: ${{ inputs.claim }}
          number: ${{ inputs.number }}
          ticket: ${{ inputs.ticket }}
          work-dir: ${{ runner.temp }}/work
          result: ${{ needs.work.result == 'cancelled' && 'cancelled' || '' }}
          worker: loop-router-worker.yml
          paused: ${{ vars.LOOP_ROUTER_PAUSED }}

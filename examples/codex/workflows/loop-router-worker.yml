# Made by `loop-router init --runner builtin --action YOUR_ORG/loop-router@v2`. Checksum: 4cb3a34a69cb
name: loop-router worker
run-name: loop-router worker for ${{ inputs.ticket || inputs.number || 'a review' }}
permissions: {}
on:
  workflow_dispatch:
    inputs: { claim: { required: true }, number: {}, ticket: {}, brief: {}, model: {} }
  pull_request_review: { types: [submitted, dismissed] }
jobs:
  start: # only the first dispatch of a claim gets past this job
    if: inputs.claim
    runs-on: ubuntu-slim
    permissions: { contents: write }
    outputs: { work: '${{ steps.router.outputs.work }}', minutes: '${{ steps.router.outputs.minutes }}' }
    steps:
      - id: router
        uses: YOUR_ORG/loop-router@v2
        with: { mode: start, paused: '${{ vars.LOOP_ROUTER_PAUSED }}' }
  work: # the agent and `verify` can read all that this job holds, so give it no other secret
    needs: start
    if: needs.start.outputs.work == 'true'
    runs-on: ubuntu-24.04
    timeout-minutes: ${{ fromJSON(needs.start.outputs.minutes) }}
    cache-mode: read # a pull request's code runs here, and other workflows trust this branch's cache
    permissions: { contents: read, issues: read, pull-requests: read, actions: read, checks: read, statuses: read }
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with: { persist-credentials: false }
      - uses: ./.github/actions/loop-router-setup
      - if: runner.environment == 'github-hosted' # Ubuntu blocks what the agent's sandbox needs
        run: sudo sysctl --ignore --write kernel.apparmor_restrict_unprivileged_userns=0
      - uses: YOUR_ORG/loop-router@v2
        env:
          CODEX_API_KEY: ${{ secrets.OPENAI_API_KEY }}
        with: { mode: work }
  finish:
    needs: [start, work]
    if: always() && needs.start.outputs.work == 'true'
    runs-on: ubuntu-slim
    steps:
      - uses: YOUR_ORG/loop-router@v2
        with:
          mode: finish
          result: ${{ needs.work.result }}
          app-id: ${{ vars.LOOP_ROUTER_APP_ID }}
          app-key: ${{ secrets.LOOP_ROUTER_APP_KEY }}
          paused: ${{ vars.LOOP_ROUTER_PAUSED }}
  reviewed: # only ends, which wakes the router. A pull request can change this job, so give it no secret
    if: >-
      (github.event.review.state != 'commented' && contains(github.event.pull_request.labels.*.name, 'ops/auto-merge'))
      || (startsWith(github.event.pull_request.head.ref, 'ops/') && github.event.review.user.type != 'Bot')
    runs-on: ubuntu-slim
    steps: [{ run: 'true' }]

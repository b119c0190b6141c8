# Runs the five built-in loops. It takes a GitHub App, since what GITHUB_TOKEN pushes starts no CI.
# Set the variable LOOP_ROUTER_APP_ID, and the secrets LOOP_ROUTER_APP_KEY and ANTHROPIC_API_KEY.
# Add no concurrency group: it would drop waiting events, and the journal is the lock already.
name: loop-router

# Only `work` runs a pull request's code, and it has neither a write token nor the App's key.
on: # zizmor: ignore[dangerous-triggers]
  issues:
    types: [labeled]
  pull_request_target:
    types: [labeled]
  schedule:
    - cron: '17 * * * *' # GitHub is most likely to delay or drop a run on the hour
  workflow_dispatch:
  # These three wake the merge loop when CI ends. Drop the last two if all your CI is Actions.
  workflow_run:
    workflows: [CI] # the `name` of each workflow that checks pull requests
    types: [completed]
  check_suite:
    types: [completed]
  status:

permissions: {}

jobs:
  route:
    # No runner starts for the router's own labels, or for CI that no pull request can be awaiting.
    if: >-
      github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
      || (github.event.action == 'labeled'
      && !contains(fromJSON('["ops/in-progress", "ops/generated-by-ai", "ops/ai-blocked", "ops/release-blocked"]'), github.event.label.name))
      || github.event.workflow_run.event == 'pull_request'
      || (github.event.workflow_run.event == 'push' && github.event.workflow_run.pull_requests[0].number)
      || (github.event_name == 'check_suite' && github.event.check_suite.app.slug != 'github-actions'
      && github.event.check_suite.head_branch != github.event.repository.default_branch)
      || (github.event_name == 'status' && github.event.state != 'pending'
      && !contains(github.event.branches.*.name, github.event.repository.default_branch))
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions: {}
    outputs:
      work: ${{ steps.router.outputs.work }}
      number: ${{ steps.router.outputs.number }}
      claim: ${{ steps.router.outputs.claim }}
    steps:
      # To port or release a change to a workflow, add `permission-workflows: write`.
      - id: app
        uses: actions/create-github-app-token@f8d387b68d61c58ab83c6c016672934102569859 # v3.0.0
        with:
          app-id: ${{ vars.LOOP_ROUTER_APP_ID }}
          private-key: ${{ secrets.LOOP_ROUTER_APP_KEY }}
          permission-contents: write # the journal, branches, merges and releases
          permission-issues: write # labels and comments
          permission-pull-requests: write # the same, and opening them
          permission-actions: read # whether CI is green; `write` for a `publish_workflow`
          permission-checks: read
          permission-statuses: read
      - id: router
        uses: loop-router/loop-router@v1
        with:
          mode: ${{ github.event.action == 'labeled' && 'dispatch' || 'reconcile' }}
          github-token: ${{ steps.app.outputs.token }}
          paused: ${{ vars.LOOP_ROUTER_PAUSED }}

  # The agent and `verify` can read all that this job holds. Give it no other secret.
  work:
    needs: route
    if: needs.route.outputs.work == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 130 # three rounds of the agent and `verify`, at 20 minutes each
    permissions:
      contents: read
      issues: read
      pull-requests: read
    steps:
      - name: Install the agent, and whatever `verify` needs
        run: npm install --global @anthropic-ai/claude-code
      - uses: loop-router/loop-router@v1
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
        with:
          mode: work
          number: ${{ needs.route.outputs.number }}
          claim: ${{ needs.route.outputs.claim }}
          work-dir: ${{ runner.temp }}/work
      - if: always()
        uses: actions/upload-artifact@b7c566a772e6b6bfb58ed0dc250532a479d7789f # v6.0.0
        with:
          name: work
          path: ${{ runner.temp }}/work
          overwrite: true
          retention-days: 1

  finish:
    needs: [route, work]
    if: always() && needs.route.outputs.work == 'true'
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions: {}
    steps:
      - uses: actions/download-artifact@37930b1c2abaa49bbe596cd826c3c89aef350131 # v7.0.0
        continue-on-error: true # work that left nothing is recorded as failed
        with:
          name: work
          path: ${{ runner.temp }}/work
      - id: app
        uses: actions/create-github-app-token@f8d387b68d61c58ab83c6c016672934102569859 # v3.0.0
        with:
          app-id: ${{ vars.LOOP_ROUTER_APP_ID }}
          private-key: ${{ secrets.LOOP_ROUTER_APP_KEY }}
          permission-contents: write # the journal, and the agent's branch
          permission-issues: write # labels and comments
          permission-pull-requests: write # the same, and opening them
      - uses: loop-router/loop-router@v1
        with:
          mode: finish
          github-token: ${{ steps.app.outputs.token }}
          number: ${{ needs.route.outputs.number }}
          claim: ${{ needs.route.outputs.claim }}
          work-dir: ${{ runner.temp }}/work
          result: ${{ needs.work.result == 'cancelled' && 'cancelled' || '' }}

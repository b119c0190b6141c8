# Hands the issue and release loops to the Codex CLI. Set the secret OPENAI_API_KEY,
# and allow Actions to create pull requests. CI on those waits until someone approves it.
# The agent holds a write token, so the overlay turns off the loops that would have it run a pull
# request's code. The built-in loops do those safely.
# Add no concurrency group: it would drop waiting events, and the journal is the lock already.
name: loop-router

on:
  issues:
    types: [labeled]
  schedule:
    - cron: '17 * * * *' # GitHub is most likely to delay or drop a run on the hour
  workflow_dispatch:

permissions: {}

jobs:
  route:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: write # the journal, branches and releases
      issues: write # labels and comments
      pull-requests: write # the same, and opening them
      checks: read # whether CI is green
      statuses: read
    steps:
      - id: router
        uses: loop-router/loop-router@v1
        with:
          mode: ${{ github.event.action == 'labeled' && 'dispatch' || 'reconcile' }}
          paused: ${{ vars.LOOP_ROUTER_PAUSED }}
      - if: steps.router.outputs.claim != ''
        uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - if: steps.router.outputs.claim != ''
        name: Install the agent, and let it push
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          npm install --global @openai/codex
          gh auth setup-git
          git config --global user.name 'github-actions[bot]'
          git config --global user.email '41898282+github-actions[bot]@users.noreply.github.com'
      # It has to commit and to reach GitHub, so the runner is its sandbox and it keeps GH_TOKEN.
      - if: steps.router.outputs.claim != ''
        name: Run the agent
        env:
          BRIEF: ${{ steps.router.outputs.brief }}
          CODEX_API_KEY: ${{ secrets.OPENAI_API_KEY }}
          GH_TOKEN: ${{ github.token }}
        run: |
          codex exec --sandbox danger-full-access \
            --config shell_environment_policy.ignore_default_excludes=true - <<<"$BRIEF"
      - if: always() && steps.router.outputs.claim != ''
        uses: loop-router/loop-router@v1
        with:
          mode: finish
          number: ${{ steps.router.outputs.number }}
          claim: ${{ steps.router.outputs.claim }}
          result: ${{ job.status }}

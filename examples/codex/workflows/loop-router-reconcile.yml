# Made by `loop-router init --runner codex`.
# Run that again when the overlay changes. It keeps a file that you have edited. Checksum: 7fc68d9b3409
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
          mode: reconcile
          paused: ${{ vars.LOOP_ROUTER_PAUSED }}
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        if: steps.router.outputs.outcome == 'fired'
        with:
          persist-credentials: false
      - name: Get the agent ready to push
        if: steps.router.outputs.outcome == 'fired'
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          npm install --global @openai/codex
          gh auth setup-git
          git config --global user.name 'github-actions[bot]'
          git config --global user.email '41898282+github-actions[bot]@users.noreply.github.com'
      # It has to commit and to reach GitHub, so the runner is its sandbox and it keeps GH_TOKEN.
      - name: Run the agent
        if: steps.router.outputs.outcome == 'fired'
        env:
          BRIEF: ${{ steps.router.outputs.brief }}
          CODEX_API_KEY: ${{ secrets.OPENAI_API_KEY }}
          GH_TOKEN: ${{ github.token }}
        run: codex exec --sandbox danger-full-access --config shell_environment_policy.ignore_default_excludes=true - <<<"$BRIEF"
      - uses: loop-router/loop-router@v1
        if: always() && steps.router.outputs.outcome == 'fired'
        with:
          mode: finish
          number: ${{ steps.router.outputs.number }}
          claim: ${{ steps.router.outputs.claim }}
          result: ${{ job.status }}

# Made by `loop-router init --runner codex`.
# Run that again when the overlay changes. It keeps a file that you have edited. Checksum: 90c83ede1a12
# loop-router/loop-router is a placeholder. Put your own copy in its place before you push this.
#
# Starts the backlog tickets that are ready, and reconciles.
# Add no concurrency group: it would drop waiting events, and the journal is the lock already.
name: loop-router daily

on:
  schedule:
    - cron: '43 5 * * *' # GitHub is most likely to delay or drop a run on the hour
  workflow_dispatch:
    inputs:
      project:
        description: Only this project. On GitHub, this milestone.
      team:
        description: Only this team. On GitHub, the label team:<name>.

permissions: {}

jobs:
  sweep:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: write # the journal, and what the loops push
      issues: write # labels and comments
      pull-requests: write # labels, comments, and what the loops do to them
    steps:
      - id: router
        uses: loop-router/loop-router@v1
        with:
          mode: sweep
          project: ${{ inputs.project }}
          team: ${{ inputs.team }}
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
          ticket: ${{ steps.router.outputs.ticket }}
          claim: ${{ steps.router.outputs.claim }}
          result: ${{ job.status }}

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

# Made by `loop-router init --runner builtin --action YOUR_ORG/loop-router@v2`. Checksum: f36c4c896277
name: loop-router reconcile
permissions: {}
on:
  schedule: [{ cron: '17 * * * *' }]
  workflow_dispatch:
    inputs: { mode: { type: choice, options: [reconcile, doctor] } }
jobs:
  pass: # in a file of its own, since GitHub may disable one that has a schedule
    uses: ./.github/workflows/loop-router.yml # zizmor: ignore[secrets-inherit]
    secrets: inherit

# Made by `loop-router init --runner cursor --action YOUR_ORG/loop-router@v2`. Checksum: 6dbe5591b775
name: loop-router reconcile
permissions: {}
on:
  schedule: [{ cron: '17 * * * *' }, { cron: '43 5 * * *' }]
  workflow_dispatch:
    inputs: { mode: { type: choice, options: [reconcile, sweep, doctor] }, project: {}, team: {} }
jobs:
  pass: # in a file of its own, since GitHub may disable one that has a schedule
    uses: ./.github/workflows/loop-router.yml # zizmor: ignore[secrets-inherit]
    secrets: inherit

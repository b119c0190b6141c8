# Made by `loop-router init --runner routine --action YOUR_ORG/loop-router@v2`. Checksum: b998c622fa2b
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

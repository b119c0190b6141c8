# Made by `loop-router init --runner builtin --action YOUR_ORG/loop-router@v2`. Checksum: 126c96ef5bfb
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

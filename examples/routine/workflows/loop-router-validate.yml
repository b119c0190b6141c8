# Marks mistakes in the configuration on the lines of the pull request that makes them.
# YOUR_ORG/loop-router is a placeholder. Put your own copy in its place before you push this.
name: loop-router validate

on:
  pull_request:
    paths:
      - .github/ops-routing.json
      - .claude/ops-repo-meta.json

permissions: {}

jobs:
  validate:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: YOUR_ORG/loop-router@v2
        with:
          mode: validate

# Yours to edit: `loop-router init` never rewrites it. It runs before the agent, from the default branch.
name: loop-router setup
description: Installs the tools that the agent and its checks need.
runs:
  using: composite
  steps:
    - { shell: bash, run: 'true' } # replace this if the runner lacks a tool

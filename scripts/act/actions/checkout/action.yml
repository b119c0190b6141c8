name: checkout
description: Stands in for actions/checkout under act, which has no network to fetch it from.
inputs:
  repository:
    description: A folder to copy. Default, the folder that act was started in.
  ref:
    description: Not used.
  path:
    description: Where in the workspace to put it.
    default: .
  persist-credentials:
    description: Not used.
runs:
  using: composite
  steps:
    - shell: bash
      env:
        FROM: ${{ inputs.repository || format('{0}/consumer', env.STAGE) }}
        TO: ${{ inputs.path }}
      run: mkdir -p "$TO" && cp -R "$FROM/." "$TO"

name: create-github-app-token
description: Stands in under act. It gives the token that was made for this job's `permission-` inputs.
inputs:
  app-id:
    description: Must be set.
  private-key:
    description: Must be set.
outputs:
  token:
    description: A token of the test GitHub.
    value: ${{ steps.read.outputs.token }}
runs:
  using: composite
  steps:
    - id: read
      shell: bash
      env:
        IS_SET: ${{ inputs.app-id != '' && inputs.private-key != '' }}
      run: |
        test "$IS_SET" = true
        token=$(cat "$STAGE/app-tokens/$GITHUB_JOB")
        echo "token=$token" >>"$GITHUB_OUTPUT"

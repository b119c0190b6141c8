name: download-artifact
description: Stands in under act. Like the real one, it fails when there is no such artifact.
inputs:
  name:
    description: The artifact's name.
  path:
    description: Where to put it.
runs:
  using: composite
  steps:
    - shell: bash
      env:
        NAME: ${{ inputs.name }}
        TO: ${{ inputs.path }}
      run: cp -RT "$STAGE/artifact-$NAME" "$TO"

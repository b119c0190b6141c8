name: upload-artifact
description: Stands in under act. Like the real one, it passes when there is nothing to upload.
inputs:
  name:
    description: The artifact's name.
  path:
    description: A folder to keep.
runs:
  using: composite
  steps:
    - shell: bash
      env:
        NAME: ${{ inputs.name }}
        FROM: ${{ inputs.path }}
      run: if [ -d "$FROM" ]; then cp -R "$FROM" "$STAGE/artifact-$NAME"; fi

name: claude-code-action
description: Stands in under act. It gives the prompt to the scripted agent.
inputs:
  prompt:
    description: The agent's instructions.
runs:
  using: composite
  steps:
    - shell: bash
      env:
        PROMPT: ${{ inputs.prompt }}
      run: '"$STAND_INS/agent" <<<"$PROMPT"'

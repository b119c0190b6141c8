import type { AgentCli } from '../../../core/agents/agent-cli.ts'
import { claude, GOOGLE_KEY } from '../../../core/agents/claude.ts'
import { REPORT_INSTRUCTION } from '../../../core/run-agent.ts'
import { lines, scalar } from './lines.ts'
import type { Project } from './project.ts'
import { PREPARE_GIT, programEnv } from './steps.ts'

const RESULT_FILE = '${{ runner.temp }}/result.json'
const OUTPUT_FILE = '${{ runner.temp }}/output.jsonl'

/** The steps of a `step` run, whose agent publishes its own work with the job's token. */
export function stepAgent(project: Project, cli: AgentCli, more: string[]) {
  const env = [
    ...programEnv(project, { argv: [cli.program] }),
    'GH_TOKEN: ${{ github.token }}',
    ...more,
  ]
  const [first, ...flags] = cli.publishing ?? cli.editing
  const plain = Object.entries(project.config.overlay.env ?? {})
    .filter(
      ([name]) =>
        !['PROMPT', 'MODEL'].includes(name) && !env.some((line) => line.startsWith(`${name}:`)),
    )
    .map(([name, value]) => `${name}: ${scalar(value)}`)
  // Google's library reads a key only from a file.
  const keyFile = project.auth === 'vertex' && cli === claude && '$RUNNER_TEMP/google.json'
  const steps = lines`
    - run: npm install --global ${cli.install.join(' ')}
    ${PREPARE_GIT}
    - name: Run the agent
      shell: bash # with pipefail, so that its failure is the step's
      env:
        PROMPT: |
          \${{ inputs.brief }}
          result_file=${RESULT_FILE}
          ${REPORT_INSTRUCTION}
        MODEL: \${{ inputs.model }}
        ${[env, plain]}
      run: >-
        printenv ${GOOGLE_KEY} >"${keyFile}" && GOOGLE_APPLICATION_CREDENTIALS="${keyFile}"
        ${cli.program} ${first} \${MODEL:+--model "$MODEL"}
        ${flags.join(' ')}
        <<<"$PROMPT" | tee "$RUNNER_TEMP/output.jsonl"`
  return { steps, env, files: [`result-file: ${RESULT_FILE}`, `output-file: ${OUTPUT_FILE}`] }
}

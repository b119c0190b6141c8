import {
  isTicket,
  passesTicketOn,
  routineInputsFor,
  serviceSecrets,
  type JobBinding,
} from '../../../app/bindings.ts'
import type { Config } from '../../../config/config.ts'
import type { RunnerSettingsOf } from '../../../config/runner-schema.ts'
import { modelJudgeOf } from '../../../config/sweep-policy.ts'
import { agentCliOf } from '../../../core/agents/known.ts'
import { ARTIFACT_KEY } from '../../../sources/ticket/file.ts'
import { checkJudge } from './containment.ts'
import { lines, scalar } from './lines.ts'
import { SETUP_FOLDER, type Project } from './project.ts'

export const PINNED = {
  checkout: 'actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2',
  appToken: 'actions/create-github-app-token@1b10c78c7865c340bc4f6099eb2f838309f1e8c3 # v3.1.1',
  upload: 'actions/upload-artifact@b7c566a772e6b6bfb58ed0dc250532a479d7789f # v6.0.0',
  download: 'actions/download-artifact@37930b1c2abaa49bbe596cd826c3c89aef350131 # v7.0.0',
}

export const PAUSED = 'paused: ${{ vars.LOOP_ROUTER_PAUSED }}'

export const CHECKOUT = lines`
  - uses: ${PINNED.checkout}
    with: { persist-credentials: false }`

/** Every event that starts an agent's job checks out the default branch. */
export const SET_UP = `${CHECKOUT}\n- uses: ./${SETUP_FOLDER}`

/** A fixed image, since what an agent's sandbox needs may change with the next. */
export function agentRunsOn({ overlay }: Config): string {
  return runsOnText(overlay.runs_on ?? 'ubuntu-24.04')
}

/** The cheapest runner ends a job after this long. */
const SLIM_MINUTES = 15

export function routerRunsOn({ overlay }: Config, minutes = 0): string {
  return runsOnText(
    overlay.router_runs_on ?? (minutes > SLIM_MINUTES ? 'ubuntu-latest' : 'ubuntu-slim'),
  )
}

function runsOnText(labels: string | string[]): string {
  return typeof labels === 'string' ? scalar(labels) : `[${labels.map(scalar).join(', ')}]`
}

export function sandboxSteps(programs: Program[]): string[] {
  const commands = new Set(programs.flatMap(({ argv }) => agentCliOf(argv)?.sandboxSetUp ?? []))
  return [...commands].map(
    (command) => lines`
      - if: runner.environment == 'github-hosted' # Ubuntu blocks what the agent's sandbox needs
        run: ${command}`,
  )
}

/** A program that is named by its path is the user's to install. */
export function installCommand(programs: Program[]): string | false {
  const clis = programs.flatMap(({ argv }) => {
    const cli = agentCliOf(argv)
    return cli && cli.program === argv[0] ? cli : []
  })
  const words = [...new Set(clis)].flatMap(({ install }) => install)
  return words.length > 0 && `npm install --global ${words.join(' ')}`
}

export function prepareAgentStep(programs: Program[]): string {
  return lines`
    - name: Get the agent ready to push
      env:
        GH_TOKEN: \${{ github.token }}
      run: |
        ${installCommand(programs)}
        gh auth setup-git
        git config --global user.name 'github-actions[bot]'
        git config --global user.email '41898282+github-actions[bot]@users.noreply.github.com'`
}

type Program = Pick<RunnerSettingsOf<'command'>, 'argv' | 'pass_env'>

/** The router or the Actions runner sets these variables, so they never come from secrets. */
const PROVIDED = /^(GITHUB_|ACTIONS_|RUNNER_)/

export function fromSecret(variable: string, secret = variable): string {
  return `${variable}: \${{ secrets.${secret} }}`
}

/** The `env` of a step that starts these bindings. */
export function routerEnv(bindings: JobBinding[]): string[] {
  const entries = bindings.flatMap((binding) => [
    ...(binding.runner.type === 'command' ? programEnv(binding.runner) : []),
    ...serviceSecrets(binding).map((name) => fromSecret(name)),
  ])
  return [...new Set([...entries, ...artifactKeyEnv(bindings)])]
}

/** Only a public repo has to set it, and a repo may become one at any time. */
export function artifactKeyEnv(bindings: JobBinding[]): string[] {
  return bindings.some(passesTicketOn) ? [fromSecret(ARTIFACT_KEY)] : []
}

export function programEnv({ argv, pass_env = [] }: Program): string[] {
  const agent = agentCliOf(argv)
  const passed = pass_env.filter((name) => !PROVIDED.test(name) && name !== agent?.variable)
  return [
    ...(agent ? [fromSecret(agent.variable, agent.secret)] : []),
    ...passed.map((name) =>
      name === 'GH_TOKEN' ? 'GH_TOKEN: ${{ github.token }}' : fromSecret(name),
    ),
  ]
}

/** What a job needs to run the sweep's judge, if it starts tickets. */
export function judgeNeeds(project: Project, bindings: JobBinding[]) {
  const { config } = project
  const hasJudge = bindings.some(isTicket) && config.overlay.sweep?.judge !== undefined
  if (hasJudge) checkJudge(project)
  const asked = hasJudge ? modelJudgeOf(config) : undefined
  const install = asked && installCommand([asked])
  return {
    isAsked: hasJudge,
    isInRepo: hasJudge && !install,
    install: install && `- run: ${install}`,
    env: asked ? programEnv(asked) : [],
  }
}

export function routineInputs(bindings: JobBinding[]): string[] {
  return routineInputsFor(bindings).map(({ input, secret }) => fromSecret(input, secret))
}

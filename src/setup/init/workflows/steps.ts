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
import { claude } from '../../../core/agents/claude.ts'
import { agentCliOf, cliToInstall } from '../../../core/agents/known.ts'
import { ARTIFACT_KEY } from '../../../sources/ticket/file.ts'
import { authEnv } from './auth.ts'
import { checkJudge } from './containment.ts'
import { lines, scalar } from './lines.ts'
import { SETUP_FOLDER, type Project } from './project.ts'

export const PAUSED = 'paused: ${{ vars.LOOP_ROUTER_PAUSED }}'

export const CHECKOUT = lines`
  - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
    with: { persist-credentials: false }`

/** Every event that starts an agent's job checks out the default branch. */
export const SET_UP = `${CHECKOUT}\n- uses: ./${SETUP_FOLDER}`

/** A fixed image, since what an agent's sandbox needs may change with the next. */
export function agentRunsOn({ overlay }: Config): string {
  return runsOnText(overlay.runs_on ?? 'ubuntu-24.04')
}

/** The cheapest runner ends a job after 15 minutes. `isLong` may be an expression. */
export function routerRunsOn({ overlay }: Config, isLong: string | boolean = false): string {
  if (overlay.router_runs_on) return runsOnText(overlay.router_runs_on)
  if (typeof isLong === 'string') return `\${{ ${isLong} && 'ubuntu-latest' || 'ubuntu-slim' }}`
  return isLong ? 'ubuntu-latest' : 'ubuntu-slim'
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

/** For an agent that publishes its own work. */
export const PREPARE_GIT = lines`
  - name: Get the agent ready to push
    env:
      GH_TOKEN: \${{ github.token }}
    run: |
      gh auth setup-git
      git config --global user.name 'github-actions[bot]'
      git config --global user.email '41898282+github-actions[bot]@users.noreply.github.com'`

type Program = Pick<RunnerSettingsOf<'command'>, 'argv' | 'pass_env'>

/** The router or the Actions runner sets these variables, so they never come from secrets. */
const PROVIDED = /^(GITHUB_|ACTIONS_|RUNNER_)/

export function fromSecret(variable: string, secret = variable): string {
  return `${variable}: \${{ secrets.${secret} }}`
}

/** The `env` of a step that starts these bindings. */
export function routerEnv(project: Project, bindings: JobBinding[]): string[] {
  const entries = bindings.flatMap((binding) => [
    ...(binding.runner.type === 'command' ? programEnv(project, binding.runner) : []),
    ...serviceSecrets(binding).map((name) => fromSecret(name)),
  ])
  return [...new Set([...entries, ...artifactKeyEnv(bindings)])]
}

/** Only a public repo has to set it, and a repo may become one at any time. */
export function artifactKeyEnv(bindings: JobBinding[]): string[] {
  return bindings.some(passesTicketOn) ? [fromSecret(ARTIFACT_KEY)] : []
}

export function programEnv({ auth }: Project, { argv, pass_env = [] }: Program): string[] {
  const agent = agentCliOf(argv)
  const key = agent ? [fromSecret(agent.variable, agent.secret)] : []
  const own = agent === claude ? authEnv(auth) : key
  const isOwn = (name: string) => own.some((line) => line.startsWith(`${name}:`))
  const passed = pass_env.filter((name) => !PROVIDED.test(name) && !isOwn(name))
  return [
    ...own,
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
  return {
    isAsked: hasJudge,
    isInRepo: hasJudge && !(asked && cliToInstall(asked.argv)),
    env: asked ? programEnv(project, asked) : [],
  }
}

export function routineInputs(bindings: JobBinding[]): string[] {
  return routineInputsFor(bindings).map(({ input, secret }) => fromSecret(input, secret))
}

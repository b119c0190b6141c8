import type { RunnerSettingsOf } from '../../config/runner-schema.ts'
import { knownAgent } from '../agents.ts'
import type { Duty } from '../duties.ts'

export type Program = Pick<RunnerSettingsOf<'command'>, 'argv' | 'pass_env'>

/** The router sets GITHUB_TOKEN itself and the runner the rest. No secret may be named so. */
const PROVIDED = /^(GITHUB_|ACTIONS_|RUNNER_)/

export function fromSecret(variable: string, secret = variable): string {
  return `${variable}: \${{ secrets.${secret} }}`
}

/** The `env` of a step that starts these duties. */
export function routerEnv(duties: Duty[]): string[] {
  const entries = duties.flatMap(({ runner, on }) => [
    ...runnerEnv(runner),
    ...(on === 'linear-ticket' ? [fromSecret('LINEAR_API_KEY')] : []),
  ])
  return [...new Set(entries)]
}

export function programEnv({ argv, pass_env = [] }: Program): string[] {
  const agent = knownAgent(argv)
  const passed = pass_env.filter((name) => !PROVIDED.test(name) && name !== agent?.variable)
  return [
    ...(agent ? [fromSecret(agent.variable, agent.secret)] : []),
    ...passed.map((name) =>
      name === 'GH_TOKEN' ? 'GH_TOKEN: ${{ github.token }}' : fromSecret(name),
    ),
  ]
}

/** The inputs for a routine that names no variables of its own. */
export function routineInputs(duties: Duty[]): string[] {
  const lacks = (key: 'url_env' | 'token_env') =>
    duties.some(({ runner }) => runner.type === 'routine' && !runner[key])
  return [
    ...(lacks('url_env') ? [fromSecret('fire-url', 'LOOP_DISPATCH_FIRE_URL')] : []),
    ...(lacks('token_env') ? [fromSecret('fire-token', 'LOOP_DISPATCH_TOKEN')] : []),
  ]
}

function runnerEnv(runner: Duty['runner']): string[] {
  const named = (...names: (string | undefined)[]) =>
    names.flatMap((name) => (name ? fromSecret(name) : []))
  if (runner.type === 'routine') return named(runner.url_env, runner.token_env)
  if (runner.type === 'webhook') return named(runner.url_env, runner.secret_env)
  return runner.type === 'command' ? programEnv(runner) : []
}

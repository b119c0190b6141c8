// Which programs the agent's job has, and the steps that install the others.

/** Third parties' actions, each pinned to a commit. */
export const INSTALLERS = {
  node: 'actions/setup-node@249970729cb0ef3589644e2896645e5dc5ba9c38 # v6.5.0',
  python: 'actions/setup-python@a309ff8b426b58ec0e2a45f0f869d46889d02405 # v6.2.0',
  go: 'actions/setup-go@4dc6199c7b1a012772edbd06daecab0f50c9053c # v6.1.0',
  uv: 'astral-sh/setup-uv@fac544c07dec837d0ccb6301d7b5580bf5edae39 # v8.2.0',
}

export function shellStep(command: string): string {
  return `- { shell: bash, run: '${command.replaceAll("'", "''")}' }`
}

export const INSTALL_POETRY = shellStep('pipx install poetry~=2.1')

const byNpm = (name: string) => shellStep(`npm install --global ${name}`)
const byPipx = (name: string) => shellStep(`pipx install ${name}`)

export const INSTALL_BUN = byNpm('--allow-scripts=bun bun')

/** Well-known programs that GitHub's Ubuntu runners lack, each with a step that installs it. */
const NOT_ON_RUNNERS = new Map([
  ['pnpm', byNpm('pnpm')],
  ['bun', INSTALL_BUN],
  ['deno', byNpm('--allow-scripts=deno deno')],
  ['uv', `- uses: ${INSTALLERS.uv}`],
  ['poetry', INSTALL_POETRY],
  ['just', byPipx('rust-just')],
  ...['hatch', 'nox', 'pdm', 'pipenv', 'pytest', 'tox'].map(
    (name) => [name, byPipx(name)] as const,
  ),
])

/** What may install a program without naming it. */
const MAY_INSTALL_ANY =
  /\b(?:mise|asdf|nix|devbox|conda|mamba|pixi|pip3?)\b|\.sh\b|uses: \.\/(?!.*loop-router-setup)/

/**
 * The step to add, if a job on GitHub's runners with these steps is sure to lack the program.
 * Undefined if it has it, or if that cannot be told.
 */
export function missingInstall(program: string, steps: string): string | undefined {
  const name = program === 'uvx' ? 'uv' : program
  const step = NOT_ON_RUNNERS.get(name)
  const code = steps.replaceAll(/(?:^|\s)#.*/gm, '')
  if (!step || MAY_INSTALL_ANY.test(code)) return undefined
  const names = name === 'pnpm' ? 'pnpm|corepack' : name
  return new RegExp(`\\b(?:${names})\\b`).test(code) ? undefined : step
}

/** The programs that a command starts: its first word, or the first words of a shell's script. */
export function programsIn([program = '', flag = '', script = '']: string[]): string[] {
  if (!/^(?:ba)?sh$/.test(program) || !/^-\w*c$/.test(flag)) return [program]
  return script
    .split(/&&|\|\||[;|\n]/)
    .flatMap((command) => /^[\s(]*(?:\w+=\S*\s+)*([^\s)]+)/.exec(command)?.[1] ?? [])
}

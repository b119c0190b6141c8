import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { ownTokenPermissions } from '../../src/app/job-access.ts'
import { OVERLAY_PATH, parseConfig } from '../../src/config/config.ts'
import type { Command } from '../../src/cli/command.ts'
import { command as init } from '../../src/cli/commands/init.ts'
import { command as validate } from '../../src/cli/commands/validate.ts'
import { runCommand } from '../../src/cli/run.ts'
import { EXAMPLE_ACTION } from '../../src/setup/init/choices.ts'
import { TestClock } from '../support/clock.ts'
import type { Repo, TestGitHub } from '../support/github/index.ts'
import { NOWHERE } from '../support/loopback.ts'

interface Options {
  env?: Record<string, string>
  /** What is typed at the terminal. With none left, there is no terminal. */
  answers?: string[]
  /** Gets each text for stderr as it is written. */
  onStderr?: (text: string) => void
  /** A folder below the root to start in. */
  from?: string
  namesNoAction?: boolean
}

/** A folder to run `loop-router init` in, more than once. */
export class Checkout {
  readonly root = mkdtempSync(join(tmpdir(), 'loop-router-init-'))
  readonly questions: string[] = []

  write(path: string, content: string | object): void {
    mkdirSync(dirname(join(this.root, path)), { recursive: true })
    const text = typeof content === 'string' ? content : JSON.stringify(content)
    writeFileSync(join(this.root, path), text)
  }

  read(path: string): string {
    return readFileSync(join(this.root, path), 'utf8')
  }

  files(): string[] {
    const paths = readdirSync(this.root, { recursive: true, encoding: 'utf8' })
    return paths.filter((path) => statSync(join(this.root, path)).isFile())
  }

  remove(): void {
    rmSync(this.root, { recursive: true })
  }

  /** The first time, it names the examples' Action unless told otherwise. */
  init(argv: string | string[] = [], options: Options = {}) {
    const words = typeof argv === 'string' ? argv.split(' ') : argv
    const isNamed =
      words.includes('--action') || this.files().some((path) => this.#namesAction(path))
    const action = isNamed || options.namesNoAction ? [] : ['--action', EXAMPLE_ACTION]
    return this.#run(init, [...words, ...action], options)
  }

  #namesAction(path: string): boolean {
    return /^# Made by .* --action /m.test(this.read(path))
  }

  /** What the Action would ask of the App, with the overlay that is here. */
  appPermissions(mode: string) {
    const overlay = { path: OVERLAY_PATH, bytes: Buffer.from(this.read(OVERLAY_PATH)) }
    return ownTokenPermissions(parseConfig({ overlay }), mode, false)
  }

  validate() {
    return this.#run(validate, [], {})
  }

  async #run(command: Command, argv: string[], options: Options) {
    const { env, answers = [], from = '.', onStderr } = options
    const output = { stdout: '', stderr: '' }
    const code = await runCommand(
      { name: 'loop-router', command, argv },
      {
        // With no PATH of its own, it could find a `gh` that is logged in.
        env: { PATH: this.root, HOME: this.root, GITHUB_API_URL: NOWHERE, ...env },
        cwd: join(this.root, from),
        clock: new TestClock(),
        ask: (question) => {
          this.questions.push(question)
          return Promise.resolve(answers.shift())
        },
        stdin: () => Promise.resolve(new Uint8Array()),
        stdout: { write: (text) => (output.stdout += text) },
        stderr: {
          write(text) {
            output.stderr += text
            onStderr?.(text)
          },
        },
      },
    )
    return { code, ...output }
  }
}

export const ACTION = 'acme/loop-router@v1'

/** Adds the repo that `ACTION` names. */
export function hostAction(github: TestGitHub): Repo {
  const repo = github.addRepo('acme/loop-router', {
    private: false,
    files: { 'action.yml': 'name: x' },
  })
  repo.createTag('v1')
  return repo
}

import type { Environment, Machine, Program } from '../core/machine.ts'
import { formsOf, secretsIn } from '../core/secrets.ts'
import { plainLine, redact } from '../core/text.ts'
import { folderAt, withFolder } from './files.ts'
import { watchCheckout } from './checkout.ts'
import { withClone } from './git.ts'
import { boundedLog } from './log.ts'
import { runProgram } from './process.ts'
import { beforeStopping } from './stop-signals.ts'

interface ProcessContext {
  env: Environment
  cwd: string
  log: (line: string) => void
}

// The router's tokens and inputs, the job's own tokens, and the files that affect later steps.
const WITHHELD =
  /^(INPUT_|ACTIONS_|LOOP_DISPATCH_|(GITHUB|GH|GH_ENTERPRISE|GITHUB_ENTERPRISE)_TOKEN$|LINEAR_API_KEY$|GITHUB_(ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)$)/

interface Credentials {
  /** The one that git uses. It is read at each use, as it may be renewed. */
  token: string
  /** The values to keep from programs and logs. */
  secrets: string[]
  /** The variables that any runner lists in `pass_env`. */
  passed?: string[]
  /** The overlay's variables. They are kept out of `env`, so that none is taken for a secret. */
  plain?: Environment
}

export function nodeMachine({ env, cwd, log }: ProcessContext, credentials: Credentials): Machine {
  const { secrets } = credentials
  const isSecret = (name: string, value = '') =>
    WITHHELD.test(name) || secrets.some((secret) => value.includes(secret))
  const safeEnv = ({ passEnv = [], withholds }: Partial<Program> = {}) =>
    Object.fromEntries(
      Object.entries({ GITHUB_TOKEN: credentials.token, ...env }).filter(
        ([name, value]) =>
          (passEnv.includes(name) || !isSecret(name, value)) &&
          !withholds?.({ name, holdsSecret: secretsIn({ [name]: value }, passEnv).length > 0 }),
      ),
    )
  const ofPrograms = secretsIn(env, credentials.passed)
  let known = { count: -1, forms: ofPrograms }
  /** Longest first, since one may hold another. A renewed token is added to `secrets` later. */
  function hidden(): string[] {
    if (known.count !== secrets.length) {
      const forms = [...secrets.flatMap(formsOf), ...ofPrograms]
      known = { count: secrets.length, forms: forms.toSorted((a, b) => b.length - a.length) }
    }
    return known.forms
  }
  return {
    run: (program) =>
      runProgram({
        cwd,
        ...program,
        env: { ...program.env, ...credentials.plain, ...safeEnv(program) },
      }),
    redact: (text) => redact(text, hidden()),
    log: boundedLog((line) => log(plainLine(redact(line, hidden())))),
    withClone: (url, work) => withClone({ url, token: credentials.token }, safeEnv(), work),
    withFolder,
    beforeStopping,
    folderAt,
    watchCheckout: (clone, scratch) => watchCheckout(clone, { scratch, env }),
  }
}

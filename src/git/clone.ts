import { execFile } from 'node:child_process'
import { MINUTE_MS } from '../clock.ts'
import type { Environment } from '../process.ts'
import { withFolder } from './folder.ts'
import { GitError, type Git } from './git.ts'

export interface Remote {
  url: string
  token: string
}

export interface Clone extends Git {
  folder: string
}

const TIMEOUT_MS = 10 * MINUTE_MS
const MOST_OUTPUT_BYTES = 64 * 1024 * 1024

export interface GitOptions {
  cwd: string
  env: Environment
}

/** Runs git in a folder, with no shell. */
export function gitIn({ cwd, env }: GitOptions): Git {
  const options = { cwd, env, timeout: TIMEOUT_MS, maxBuffer: MOST_OUTPUT_BYTES }
  return {
    git: (args, stdin) =>
      new Promise((resolve, reject) => {
        const child = execFile('git', args, options, (error, stdout, stderr) => {
          if (error) reject(new GitError(args, stderr || stdout || error.message, child.exitCode))
          else resolve(stdout.trimEnd())
        })
        // Most commands read nothing, and may have ended already.
        child.stdin?.on('error', () => {}).end(stdin)
      }),
  }
}

/** Lends an empty repository with the remote as `origin`, in a folder that goes afterwards. */
export function withClone<Result>(
  remote: Remote,
  env: Environment,
  work: (clone: Clone) => Promise<Result>,
): Promise<Result> {
  return withFolder(async ({ path: folder }) => {
    const clone = { folder, ...gitIn({ cwd: folder, env: sealedEnvironment(env, remote) }) }
    await clone.git(['init', '--quiet', '--template='])
    await clone.git(['remote', 'add', 'origin', remote.url])
    return work(clone)
  })
}

/** The token travels in the environment: it is in no URL, argument or file. No hook runs. */
function sealedEnvironment(env: Environment, { url, token }: Remote): Environment {
  const settings = Object.entries({
    [`http.${url}.extraHeader`]: `Authorization: Basic ${btoa(`x-access-token:${token}`)}`,
    'credential.helper': '',
    'core.hooksPath': '/dev/null',
    'core.fsmonitor': 'false',
    'core.quotePath': 'false',
    'gc.auto': '0',
    'maintenance.auto': 'false',
    'user.name': 'loop-router',
    'user.email': 'loop-router@noreply.invalid',
  })
  // GIT_DIR and its like would point git at the caller's repository, and GIT_TRACE logs headers.
  const inherited = Object.entries(env).filter(([name]) => !/^GIT_(?!SSL_|EXEC_PATH)/.test(name))
  return {
    ...Object.fromEntries(inherited),
    ...Object.fromEntries(
      settings.flatMap(([key, value], index) => [
        [`GIT_CONFIG_KEY_${index}`, key] as const,
        [`GIT_CONFIG_VALUE_${index}`, value] as const,
      ]),
    ),
    GIT_CONFIG_COUNT: String(settings.length),
    GIT_CONFIG_GLOBAL: '/dev/null',
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_TERMINAL_PROMPT: '0',
  }
}

import { fileURLToPath } from 'node:url'

const SCRIPT = fileURLToPath(new URL('scripted-agent.sh', import.meta.url))

/** A `command` runner that runs one shell script a round, and appends what it was given to `log`. */
export function scriptedAgent(rounds: string[], log = '/dev/null') {
  return { type: 'command', argv: ['sh', SCRIPT, log, ...rounds] }
}

import { InputError } from '../../core/errors.ts'
import {
  EXAMPLE_ACTION,
  parseAction,
  parseRunner,
  RUNNER_NAMES,
  RUNNERS,
  type RunnerChoice,
} from './choices.ts'

/** Resolves to undefined if there is no terminal. A secret is not shown as it is typed. */
export type Ask = (question: string, options?: { isSecret: boolean }) => Promise<string | undefined>

export const YES_OR_NO = ' [y/N] '

export async function confirm(ask: Ask, question: string): Promise<boolean> {
  return /^y(es)?$/i.test((await ask(question + YES_OR_NO)) ?? '')
}

/** There is no default: whoever owned the name would run code with the repo's secrets. */
export async function askAction(ask: Ask): Promise<string> {
  const question = `Where is your copy of the Action, such as ${EXAMPLE_ACTION}? `
  const action = await askUntilValid(ask, question, (text) => parseAction('--action', text))
  if (action) return action
  throw new InputError(
    `--action is missing. Push loop-router to a repo of your own, tag it, and name it like --action ${EXAMPLE_ACTION}.`,
  )
}

export function askRunner(ask: Ask): Promise<RunnerChoice | undefined> {
  const menu = RUNNER_NAMES.map(
    (name, index) => `  ${index + 1}  ${name.padEnd(19)}${RUNNERS[name]}\n`,
  )
  return askUntilValid(ask, `What runs the loops?\n${menu.join('')}Number or name: `, (text) =>
    parseRunner('--runner', RUNNER_NAMES[Number(text) - 1] ?? text),
  )
}

/** Undefined for an empty answer. */
async function askUntilValid<Value>(
  ask: Ask,
  question: string,
  parse: (answer: string) => Value,
): Promise<Value | undefined> {
  let lastError = ''
  for (;;) {
    const answer = await ask(lastError + question)
    if (!answer) return undefined
    try {
      return parse(answer)
    } catch (error) {
      if (!(error instanceof InputError)) throw error
      lastError = `${error.message}\n`
    }
  }
}

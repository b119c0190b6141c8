import { resolve } from 'node:path'
import { EventError, isSubjectNumber, parseEvent, type RouteEvent } from '../route/event.ts'
import { errorMessage, quote } from '../text.ts'
import { UsageError, type Arguments, type Flag } from './command.ts'
import type { Context } from './context.ts'
import { warn } from './output.ts'

// An import would load all of the module's lazy parts, which slows route-event's start.
const { readFileSync } = process.getBuiltinModule('node:fs')

export const EVENT_FLAGS = {
  event: { value: 'name', env: 'GITHUB_EVENT_NAME', help: 'The event, such as issues.' },
  action: {
    value: 'name',
    help: 'Such as labeled. Without it, the payload is read from GITHUB_EVENT_PATH, or else from stdin.',
  },
  label: { value: 'name', help: 'The label that was applied.' },
  number: { value: 'n', help: 'The number of the issue or pull request.' },
  repo: { value: 'owner/name', help: 'The repo of the event.' },
} satisfies Record<string, Flag>

/** The event that EVENT_FLAGS and the payload describe. A flag wins over the payload. */
export async function readEvent(
  args: Arguments<keyof typeof EVENT_FLAGS>,
  context: Context,
): Promise<RouteEvent> {
  // People also write the event as a rule does: `issues.labeled`.
  const [name, actionInName] = args.value('event')?.split('.') ?? []
  const action = args.value('action') ?? actionInName
  const number = parseNumber(args.value('number'))
  const payload = action === undefined ? await readPayload(context) : { action }
  if (name === undefined && payload !== undefined) {
    warn(context, 'The event has no name, so nothing matches. Pass --event or GITHUB_EVENT_NAME.')
  }
  const event = parseEvent(name, payload)
  return {
    ...event,
    label: args.value('label') ?? event.label,
    repo: args.value('repo')?.trim() ?? event.repo,
    number: number ?? event.number,
  }
}

function parseNumber(text: string | undefined): number | undefined {
  if (text === undefined) return undefined
  const number = Number(/^\s*#?(\d+)\s*$/.exec(text)?.[1])
  if (isSubjectNumber(number)) return number
  throw new UsageError(`--number cannot be ${quote(text)}. Give a whole number, such as 42.`)
}

async function readPayload(context: Context): Promise<unknown> {
  const path = context.env.GITHUB_EVENT_PATH
  const bytes = path ? readPayloadFile(resolve(context.cwd, path)) : await context.stdin()
  const text = new TextDecoder().decode(bytes)
  if (!path && text.trim() === '') return undefined
  try {
    return JSON.parse(text)
  } catch (cause) {
    throw new EventError(
      `The payload in ${path || 'stdin'} is not JSON, or is cut short (${errorMessage(cause)}). ` +
        'Pass the whole event as GitHub sent it, in UTF-8.',
      { cause },
    )
  }
}

function readPayloadFile(path: string): Uint8Array {
  try {
    return readFileSync(path)
  } catch (cause) {
    throw new EventError(
      `The payload cannot be read (${errorMessage(cause)}). ` +
        'Correct GITHUB_EVENT_PATH, or unset it to read stdin.',
      { cause },
    )
  }
}

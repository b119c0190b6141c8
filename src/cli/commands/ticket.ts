import { decodeText } from '../../config/file-text.ts'
import { isTimeZone } from '../../config/sweep-checks.ts'
import { InputError } from '../../core/errors.ts'
import { badValue, parseRepo } from '../../core/input.ts'
import { quote } from '../../core/text.ts'
import { readNamedFile } from '../../node/workspace.ts'
import { ATTENDED_ONLY, inputsIn, NEEDS_PERSON } from '../../sweep/text/inputs.ts'
import { readText } from '../../sweep/text/read.ts'
import { instantOf, windowIn } from '../../sweep/text/timing.ts'
import { defineCommand } from '../command.ts'
import { printReport } from '../print-report.ts'

export const command = defineCommand({
  summary: "Show, offline, how the sweep reads a ticket's text.",
  operands: ['<file.md>'],
  flags: {
    repo: { value: 'owner/name', env: 'GITHUB_REPOSITORY', help: 'The repo that #12 is in.' },
    'created-at': { value: 'time', help: 'When it was filed, in ISO 8601. Default: now.' },
    now: { value: 'time', help: 'When it is swept, in ISO 8601. Default: now.' },
    'time-zone': {
      value: 'zone',
      help: 'The zone that its times are meant in, such as Europe/Berlin. Default: UTC.',
    },
  },
  example: 'ticket.md --repo acme/shop --json',

  run(args, terminal) {
    const timeZone = args.value('time-zone') ?? 'UTC'
    if (!isTimeZone(timeZone)) {
      throw new InputError(
        `${quote(timeZone)} is not a time zone. Use a name such as Europe/Berlin.`,
      )
    }
    const parseTime = (name: string, given: string) => {
      const at = instantOf(given, timeZone)
      if (!Number.isNaN(at)) return at
      throw badValue(name, given, 'Write it like 2026-01-05T09:00:00Z.')
    }
    const now = args.parsed('now', parseTime) ?? terminal.clock.now()
    const markdown = decodeText(readNamedFile(args.operands[0] ?? '', terminal.cwd))
    const text = readText(markdown, args.parsed('repo', parseRepo))
    const createdAt = args.parsed('created-at', parseTime) ?? now
    const window = windowIn(text.prose, { writtenAt: () => createdAt, now, timeZone })
    const possible = text.orderings.filter(({ name }) => !text.dependencies.names.includes(name))

    const data = {
      dependencies: text.dependencies.names,
      possible_dependencies: possible.map(({ name }) => name),
      unreadable_dependencies: text.dependencies.unreadable,
      stale_timing: window?.hasPassed ?? false,
      time_window: window?.text ?? null,
      inputs: inputsIn(text.prose, text.addresses).map(({ kind, isLocated }) => ({
        kind,
        located: isLocated,
      })),
      needs_person: NEEDS_PERSON.exec(text.prose)?.[0] ?? null,
      attended_only: ATTENDED_ONLY.test(text.prose),
    }
    const rows = Object.entries({
      Dependencies: data.dependencies.join(', '),
      'May wait for': possible.map(({ name, sentence }) => `${name}: ${quote(sentence)}`).join(' '),
      Unreadable: data.unreadable_dependencies.map(quote).join(', '),
      'Time window':
        window &&
        `${quote(window.text)}, which ${window.hasPassed ? 'has passed' : 'is still ahead'}`,
      Inputs: data.inputs
        .map(({ kind, located }) => (located ? kind : `${kind} (not located)`))
        .join(', '),
      'Needs a person': data.needs_person,
      'Attended only': data.attended_only && 'yes',
    }).map(([name, value]) => [name, value || '-'])
    return printReport(terminal, args, { data, document: [{ header: ['What', 'As read'], rows }] })
  },
})

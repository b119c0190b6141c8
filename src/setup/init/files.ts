import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { WorkflowFile } from '../../core/names.ts'
import { refsIn, withoutRefs, withRefs } from './action-refs.ts'
import { PLACEHOLDER_REPO, readChoices, repoOfAction, type Choices } from './choices.ts'
import { GENERATED_PATHS } from './workflows/project.ts'

export interface FileChange {
  path: string
  /** `kept` and `outdated` were edited by hand. Only `outdated` would now be generated anew. */
  change: 'created' | 'updated' | 'removed' | 'unchanged' | 'kept' | 'outdated'
}

/** `wanted` is undefined for a workflow that is no longer needed. */
export function decideChange(
  { present, wanted }: { present?: string; wanted?: string },
  mayOverwrite: boolean,
): FileChange['change'] {
  if (present === undefined) return 'created'
  const isCurrent =
    wanted !== undefined &&
    storedChecksum(present) === storedChecksum(wanted) &&
    withRefs(present, refsIn(wanted)) === present
  if (isCurrent) return isUnedited(present) ? 'unchanged' : 'kept'
  if (isUnedited(present) || mayOverwrite) return wanted === undefined ? 'removed' : 'updated'
  return 'outdated'
}

export function isWritten({ change }: FileChange): boolean {
  return change === 'created' || change === 'updated' || change === 'removed'
}

export function applyChange(root: string, { path, change }: FileChange, text = ''): void {
  const location = join(root, path)
  if (change === 'removed') rmSync(location)
  if (change !== 'created' && change !== 'updated') return
  mkdirSync(dirname(location), { recursive: true })
  writeFileSync(location, text)
}

const CHECKSUM = /(?<=^# (?:Made by|Run that again) .* Checksum: )\w+$/m
/** The Action of a header that names none. */
const UNNAMED_ACTION = `${PLACEHOLDER_REPO}@v1`

/** Adds a header with the `init` flags, and a checksum that reveals later edits. */
export function withHeader(body: string, choices: Choices): string {
  const { runner, action, schedule, sweepSchedule, isParentPrivate, isHosted } = choices
  const flags = [
    runner && `--runner ${runner}`,
    `--action ${action}`,
    choices.auth && choices.auth !== 'api-key' && `--auth ${choices.auth}`,
    schedule && `--schedule '${schedule}'`,
    sweepSchedule && `--sweep-schedule '${sweepSchedule}'`,
    isParentPrivate && '--private-parent',
    isHosted && '--host',
    isHosted &&
      (choices.hasOwnKey ? '--own-key' : choices.hostUrl && `--host-url ${choices.hostUrl}`),
    choices.isJudgeTrusted && '--judge-has-no-tools',
  ]
  const command = ['loop-router init', ...flags].filter(Boolean).join(' ')
  const text = `# Made by \`${command}\`. Checksum: 0\n${body}\n`
  return text.replace(CHECKSUM, checksumOf(withoutRefs(text)))
}

/** What the file's checksum was when it was made. */
function storedChecksum(text: string): string | undefined {
  return CHECKSUM.exec(text)?.[0]
}

function isUnedited(text: string): boolean {
  // The first release's checksum covers the refs, so the Action's is put back as its header has it.
  const asMade = refsIn(`uses: ${choicesInHeader(text)?.action ?? UNNAMED_ACTION}`)
  return [withoutRefs(text), text, withRefs(text, asMade)].some(
    (one) => storedChecksum(text) === checksumOf(one),
  )
}

/** What `init` was last run with, with the Action at the ref that the workflows name now. */
export function choicesIn(files: WorkflowFile[]): Choices | undefined {
  const texts = files.filter(({ path }) => GENERATED_PATHS.includes(path)).map(({ text }) => text)
  const choices = texts.map(choicesInHeader).find(Boolean)
  const name = repoOfAction(choices?.action ?? '')
  const ref = refsIn(...texts)
    .get(name)
    ?.replace(/ #.*/, '')
  return choices && ref ? { ...choices, action: `${name}@${ref}` } : choices
}

function choicesInHeader(text: string): Choices | undefined {
  const flags = /^# Made by `loop-router init(.*)`/m.exec(text)?.[1]
  if (flags === undefined) return undefined
  const choices = readChoices({
    has: (name) => flags.includes(` --${name}`),
    parsed(name, parse) {
      const [, quoted, text = quoted] =
        new RegExp(` --${name} (?:'(.*?)'|(\\S+))`).exec(flags) ?? []
      return text === undefined ? undefined : parse(`--${name}`, text)
    },
  })
  // Before a host gave tokens, every worker had a key, and its host may still give none.
  const hasOwnKey = choices.hasOwnKey ?? (choices.isHosted && /^ +private-key: /m.test(text))
  return { ...choices, hasOwnKey, action: choices.action ?? UNNAMED_ACTION }
}

function checksumOf(text: string): string {
  const content = text.replaceAll('\r\n', '\n').replace(CHECKSUM, '')
  return createHash('sha256').update(content).digest('hex').slice(0, 12)
}

export function hasFile(root: string, path: string): boolean {
  return existsSync(join(root, path))
}

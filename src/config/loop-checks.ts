import { keysAt, listAt } from '../core/json.ts'
import { quote } from '../core/text.ts'
import type { Part } from './document.ts'
import { BUILTIN_SETTINGS, CI_KEYS, LOOPS } from './loops.ts'
import { didYouMean, type Problems } from './problems.ts'
import type { RuleTable } from './table.ts'

/** A loop may name these without an entry in `runners`, and no entry may take their names. */
export const RESERVED_RUNNERS = ['routine', 'step', 'builtin'] as const
const MAX_LISTED_RUNNERS = 20

export function* loopProblems(overlay: Part): Problems {
  const [runners, loops] = [overlay.at('runners'), overlay.at('loops')]
  const lanes = overlay.at('sweep', 'lanes').entries()
  yield* runnerProblems(runners, [...loops.entries(), ...lanes])
  for (const name of new Set([...keysAt(loops.value), LOOPS.sweep])) {
    const loop = loops.at(name)
    const users = name === LOOPS.sweep ? [loop, ...lanes] : [loop]
    const isBuiltin = users.some((user) => user.at('runner').text === 'builtin')
    yield* unusedKeyProblems(loop, isBuiltin)
    const type = runners.at(loop.at('runner').text ?? '', 'type').text
    yield* hostedProblems(loop, type)
    if (name === LOOPS.release) yield* releaseProblems(loop)
    if (isBuiltin) yield* builtinProblems(loop, runners)
    else if (name === LOOPS.issue) yield* continueProblems(loop, type)
  }
}

/** `users` are the loops and the lanes. */
function* runnerProblems(runners: Part, users: Part[]): Problems {
  const written = keysAt(runners.value)
  for (const name of RESERVED_RUNNERS.filter((reserved) => written.includes(reserved))) {
    const message = `The runner name ${quote(name)} is reserved.`
    yield runners.at(name).problem(message, 'Give this runner another name.')
  }
  const defined = new Set<string>([...RESERVED_RUNNERS, ...written])
  const listed = [...defined].slice(0, MAX_LISTED_RUNNERS)
  for (const user of users) {
    const runner = user.at('runner')
    if (runner.text === undefined || defined.has(runner.text)) continue
    yield runner.problem(
      `${user.name} names the runner ${quote(runner.text)}, which is not defined.`,
      `${didYouMean(runner.text, listed)}Define it in "runners", or use one of: ${listed.join(', ')}.`,
    )
  }
}

const WRITE_NO_CODE: string[] = [LOOPS.merge, LOOPS.port, LOOPS.release]

/** Such a run would be paid for, and could only open a pull request that nobody asked for. */
function* hostedProblems(loop: Part, type: string | undefined): Problems {
  if (WRITE_NO_CODE.includes(loop.name) && (type === 'copilot' || type === 'cursor')) {
    const message = `A ${type} runner only writes code, so it cannot run ${loop.name}.`
    yield loop.at('runner').problem(message, 'Use "runner": "builtin".')
  }
}

/** Another runner can only be fired again. Copilot's task stays open for an answer, so that would be a second. */
function* continueProblems(loop: Part, type: string | undefined): Problems {
  const setting = loop.at('continue_on')
  const causes = listAt(setting.value)
  if (causes.includes('review')) {
    const message = 'A review continues only the built-in loop.'
    yield setting.problem(message, 'Take "review" out, or use "runner": "builtin".')
  } else if (causes.length > 0 && type === 'copilot') {
    const message = 'Copilot takes its answers on the page of its task.'
    yield setting.problem(message, 'Remove "continue_on".')
  }
}

/** Settings under a misspelt name would leave the real loop on its defaults, unnoticed. */
export function* loopWarnings(overlay: Part, table: RuleTable): Problems {
  const standard = Object.values(LOOPS)
  const known = new Set([...standard, ...Array.from(table.values(), ({ loop }) => loop)])
  const loops = overlay.at('loops').entries()
  const hasAgent = loops.some((loop) => loop.at('agent').value !== undefined)
  for (const command of [overlay.at('setup'), overlay.at('verify')]) {
    if (hasAgent || command.value === undefined) continue
    const message = `No loop has an "agent", so ${quote(command.name)} has no effect.`
    yield command.problem(message, 'Give a built-in loop an "agent", or remove it.')
  }
  for (const loop of loops) {
    const bots = loop.at('review_bots')
    for (const index of listAt(bots.value).keys()) {
      const bot = bots.at(index)
      const { text: login = '' } = bot
      // Copilot is the one bot whose login has no suffix.
      if (/\[bot]$|^copilot$/i.test(login)) continue
      const message = `${quote(login)} is no bot's login, so its reviews would not be heard.`
      yield bot.problem(message, `Write ${quote(`${login}[bot]`)}.`)
    }
    if (known.has(loop.name)) continue
    yield loop.problem(
      `No rule routes to ${quote(loop.name)}, so its settings have no effect.`,
      `${didYouMean(loop.name, standard)}Correct the name, or add a rule for it.`,
    )
  }
}

/** An ignored setting misleads: `verify` on a loop that never runs it checks nothing. */
function* unusedKeyProblems(loop: Part, isBuiltin: boolean): Problems {
  // The merge loop can wait for CI on any runner.
  const ofMerge = ['wait_for_ci', ...(loop.at('wait_for_ci').value === true ? CI_KEYS : [])]
  for (const setting of loop.entries()) {
    const { name: key, value } = setting
    const message = `${quote(key)} would have no effect on ${loop.name}.`
    if (key === 'versioning' && value && loop.name !== LOOPS.release) {
      yield setting.problem(message, `Move it to ${LOOPS.release}.`)
    }
    if (loop.name === LOOPS.merge && ofMerge.includes(key)) continue
    if (loop.name === LOOPS.issue && key === 'continue_on') continue
    const readers = [...BUILTIN_SETTINGS].flatMap(([name, { keys }]) =>
      keys.some((one) => one === key) ? name : [],
    )
    if (readers.length === 0 || (isBuiltin && readers.includes(loop.name))) continue
    const fix = `It is read by ${readers.join(', ')} with "runner": "builtin". Set that, or remove it.`
    yield setting.problem(message, fix)
  }
}

function* builtinProblems(loop: Part, runners: Part): Problems {
  const [runner, agent] = [loop.at('runner'), loop.at('agent')]
  const builtin = BUILTIN_SETTINGS.get(loop.name)
  const setAgent = `Set "agent" under "loops.${loop.name}" to the name of a runner whose "type" is "command".`
  if (!builtin) {
    const fix = `Give it another runner. Built in are: ${[...BUILTIN_SETTINGS.keys()].join(', ')}.`
    yield runner.problem(`${loop.name} is not a built-in loop.`, fix)
  } else if (agent.text === undefined) {
    if (builtin.needsAgent) {
      yield runner.problem(`The built-in ${loop.name} has no agent.`, setAgent)
    }
  } else if (runners.at(agent.text, 'type').text !== 'command') {
    yield agent.problem(`The agent ${quote(agent.text)} is no command runner.`, setAgent)
  }
}

const PLACEHOLDERS = ['{version}', '{tag}', '{package}', '{path}']
/** `${name}` is a shell's. */
const PLACEHOLDER = /(?<!\$)\{\w{1,20}\}/g

function* releaseProblems(loop: Part): Problems {
  const prefixes = new Set([loop.at('tag_prefix').value ?? 'v'])
  for (const one of loop.at('packages').entries()) {
    const prefix = one.at('tag_prefix').value ?? `${one.name}@`
    const message = `${quote(one.name)} has the tag prefix of the repo or of another package.`
    if (prefixes.has(prefix)) yield one.problem(message, 'Give it a "tag_prefix" of its own.')
    prefixes.add(prefix)
  }
  const [prepare, draft, method] = [loop.at('prepare'), loop.at('draft'), loop.at('merge_method')]
  for (const [written] of JSON.stringify(prepare.value ?? '').matchAll(PLACEHOLDER)) {
    const hint = PLACEHOLDERS.includes(written) ? '' : didYouMean(written, PLACEHOLDERS)
    if (hint) yield prepare.problem(`${quote(written)} would not be filled in.`, hint.trim())
  }
  if (draft.value === true && !loop.at('publish_workflow').value) {
    const fix = 'Name the workflow that uploads in "publish_workflow", or remove "draft".'
    yield draft.problem('Nothing would ever publish the draft.', fix)
  }
  if (loop.at('promote').value === true && (method.value ?? 'merge') !== 'merge') {
    const message = 'Without a merge commit, the promoted branch and its base would drift apart.'
    yield method.problem(message, 'Remove "merge_method", or "promote".')
  }
}

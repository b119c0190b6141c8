import * as z from 'zod'
import { loopSettings } from '../../config/settings.ts'
import { FAILURES, isFailure } from '../../core/agents/failures.ts'
import { addCosts, costSchema, type Cost } from '../../core/cost.ts'
import { unpackedBytes } from '../../core/git.ts'
import { parseJson } from '../../core/json.ts'
import type { FileContent, Folder } from '../../core/machine.ts'
import { failureVerdict, HANDED_BACK, MAX_ERROR } from '../../core/run-agent.ts'
import { MAX_REPORT_BYTES, runReportSchema } from '../../core/run-report.ts'
import { BREAK, cut, plainLine } from '../../core/text.ts'
import { verdict, type Verdict } from '../../core/verdict.ts'
import type { AgentRun } from './task.ts'

// The agent can write these files, so they name no repo or branch, and their text is untrusted.

const RESULT_FILE = 'result.json'
const MAX_RESULT_BYTES = 16 * 1024
const MAX_DETAILS_BYTES = 4 * MAX_REPORT_BYTES
export const MAX_PATCH_BYTES = 25 * 1024 * 1024
export const PATCH_TOO_LARGE = verdict('blocked', 'The patch is larger than 25 MiB, once unpacked.')

const BY_HAND = 'Merge the base by hand. Then apply the label again.'

/** The endings that leave work that is worth keeping, though it is not done. */
export const UNFINISHED = {
  ...FAILURES,
  'verify-failed': verdict('blocked', 'The agent did not get verify to pass.'),
  'verify-not-started': verdict(
    'blocked',
    'The verify program could not be started.',
    "Correct the loop's `verify`. Then apply the label again.",
  ),
  'markers-left': verdict('blocked', 'The agent left conflict markers.'),
  'conflicts-left': verdict(
    'blocked',
    'The agent did not act on a conflict that has no markers.',
    'Resolve it by hand. Then apply the label again.',
  ),
  question: HANDED_BACK.question,
  'agent-blocked': HANDED_BACK.blocked,
  'report-unread': HANDED_BACK.unread,
  interrupted: verdict('run-failed', 'The work step was told to stop before it was done.'),
}

/** The verdict for each way in which the work on a part can end without being done. */
export const NO_PATCH = {
  ...UNFINISHED,
  'pushed-before': verdict('branch-moved', 'The commit of an earlier attempt has left the branch.'),
  'no-change': verdict(
    'blocked',
    'The agent changed nothing.',
    'If work is still wanted, say what in a comment, and apply the label again.',
  ),
  plan: HANDED_BACK.plan,
  'no-plan': verdict(
    'blocked',
    'The agent was to write a plan first, and did not. None of its edits were published.',
    'Say what the plan should cover in a comment, and apply the label again.',
  ),
  'setup-failed': verdict(
    'blocked',
    'No agent was started, because setup failed.',
    "Mend the loop's `setup`, or what it fails on. Then apply the label again.",
  ),
  'program-missing': verdict(
    'blocked',
    'No agent was started.',
    'Install it there, or correct its name in the overlay. Then apply the label again.',
  ),
  stopped: verdict('run-cancelled', 'The run was stopped, because its request was withdrawn.'),
  'patch-refused': verdict('blocked', 'The patch was refused.'),
  'prepare-failed': verdict(
    'blocked',
    'The prepare program failed.',
    "Mend the loop's `prepare`, or what it fails on. Then apply the label again.",
  ),
  'merge-refused': verdict('blocked', 'No agent was started.', BY_HAND),
  'merge-undone': verdict('blocked', 'The agent undid what the merge of the base brings.', BY_HAND),
  'work-failed': verdict('run-failed', 'The work step failed.'),
  'no-result': verdict('run-failed', 'The work step left no result.'),
  'wrong-result': verdict('run-failed', "The work folder does not hold this run's result."),
}

/** How the work on one part ended. */
export type Ending = 'ready' | keyof typeof NO_PATCH

const endingSchema = z.custom<Ending>(
  (name) => name === 'ready' || (typeof name === 'string' && Object.hasOwn(NO_PATCH, name)),
)
const resultSchema = z.strictObject({ claim: z.string(), endings: z.array(endingSchema) })

const detailsSchema = z
  .object({
    report: runReportSchema,
    /** Why the agent's result file cannot be read, and what it holds. */
    problem: z.string(),
    unreadText: z.string(),
    error: z.string(),
    /** When a usage limit lifts. */
    resetsAt: z.number(),
    /** The end of what `verify`, `setup` or `prepare` printed, if it failed. */
    verifyOutput: z.string(),
    /** The ignored files without which `verify` failed. */
    neededIgnored: z.array(z.string()),
    cost: costSchema,
  })
  .partial()

/** What a part's work said of itself. It is in a file of its own, which an older release lacks. */
export type Details = z.infer<typeof detailsSchema>

export interface PartResult extends Details {
  ending: Ending
}

/** Why a part is not done. Undefined if it is. */
export function verdictOf(run: AgentRun, result: PartResult): Verdict | undefined {
  const { ending, error, problem } = result
  if (ending === 'ready') return undefined
  if (isFailure(ending)) return failureVerdict(ending, { argv: agentArgv(run), error })
  const why = NO_PATCH[ending]
  const said = ending === 'report-unread' ? problem : error
  if (!said) return why
  // Our own errors quote their paths, and no reference may come from the folder.
  const words = cut(plainLine(said), MAX_ERROR).replaceAll('#', `#${BREAK}`)
  return { ...why, message: `${why.message} ${words}` }
}

function agentArgv({ context: { config }, entry }: AgentRun): string[] {
  const runner = config.overlay.runners?.[loopSettings(config, entry.loop).agent ?? '']
  return runner?.type === 'command' ? runner.argv : []
}

export function patchName(index: number): string {
  return `${index + 1}.patch`
}

function detailsName(index: number): string {
  return `${index + 1}.json`
}

export async function writeResults(folder: Folder, claim: string, results: PartResult[]) {
  for (const [index, { ending: _, ...details }] of results.entries()) {
    await folder.write(detailsName(index), JSON.stringify(details))
  }
  const endings = results.map(({ ending }) => ending)
  await folder.write(RESULT_FILE, JSON.stringify({ claim, endings }))
}

export async function readResult(
  folder: Folder,
  claim: string,
  index: number,
): Promise<PartResult> {
  const bytes = await folder.read(RESULT_FILE, MAX_RESULT_BYTES)
  if (bytes === 'missing') return { ending: 'no-result' }
  const result = parseFile(bytes, resultSchema)
  const ending = result?.claim === claim ? result.endings[index] : undefined
  if (!ending) return { ending: 'wrong-result' }

  const file = await folder.read(detailsName(index), MAX_DETAILS_BYTES)
  if (file === 'missing') return { ending }
  const problem = "The agent's result cannot be read from the work folder."
  const details: Details = parseFile(file, detailsSchema) ?? { problem }
  return { ...details, ending: details.problem && ending === 'ready' ? 'report-unread' : ending }
}

/** What all the parts of a run have cost, however it ended. */
export async function readCost(folder: Folder, claim: string): Promise<Cost | undefined> {
  const costs: (Cost | undefined)[] = []
  for (;;) {
    const { ending, cost } = await readResult(folder, claim, costs.length)
    if (ending === 'no-result' || ending === 'wrong-result') return addCosts(costs)
    costs.push(cost)
  }
}

function parseFile<Value>(bytes: FileContent, schema: z.ZodType<Value>) {
  return typeof bytes === 'string' ? undefined : parseJson(new TextDecoder().decode(bytes), schema)
}

/** The patch of one part, or why it has none. */
export async function readPatch(folder: Folder, index: number): Promise<Uint8Array | Verdict> {
  const patch = await folder.read(patchName(index), MAX_PATCH_BYTES)
  if (patch === 'missing' || patch === 'unreadable') {
    return verdict('run-failed', 'The work step left no patch.')
  }
  return patch === 'too-large' || unpackedBytes(patch) > MAX_PATCH_BYTES ? PATCH_TOO_LARGE : patch
}

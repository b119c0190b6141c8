import { dollars } from '../../core/cost.ts'
import { parseMarkdown, textOf } from '../../core/markdown.ts'
import { agentMarkdown, type PlannedTask, type RunReport } from '../../core/run-report.ts'
import { BREAK, joinParagraphs, markdownText, titleText } from '../../core/text.ts'
import { addressed } from '../../engine/wording.ts'

// A plan is kept only as its comment, so that its tasks are made from the very text that was read.

export const MAX_TASKS = 20
/** GitHub takes 65,536 characters. The rest is for our own words. */
const MAX_PLAN = 60_000
const MAX_TITLE = 200

type Plan = Pick<RunReport, 'summary' | 'tasks'>

/** Why a plan cannot be put to a person, if it cannot. It quotes nothing. */
export function findFault(plan: Plan): string | undefined {
  const { summary = '', tasks = [] } = plan
  if (tasks.length > MAX_TASKS) {
    return `It has ${tasks.length} tasks, and the limit is ${MAX_TASKS}.`
  }
  if (tasks.length === 0 && summary.trim() === '') return 'It is empty.'
  for (const [index, { title, after = [] }] of tasks.entries()) {
    const task = `Task ${index + 1}`
    if (!/[\p{L}\p{N}]/u.test(title)) return `${task} has no title.`
    if (title.length > MAX_TITLE) return `${task} has a title of over ${MAX_TITLE} characters.`
    const unknown = after.find((number) => !tasks[number - 1])
    if (unknown !== undefined) {
      return `${task} comes after task ${unknown}, and there is no such task.`
    }
  }
  const cycle = findCycle(tasks)
  if (cycle) return `Its order goes in a circle: task ${cycle.join(' comes after ')}.`
  const { length } = planMarkdown(plan)
  return length > MAX_PLAN
    ? `It has ${length} characters, and one comment holds ${MAX_PLAN}.`
    : undefined
}

/** Such as 1, 3, 1. */
function findCycle(tasks: PlannedTask[]): number[] | undefined {
  const stuck = new Set(tasks.map((_task, index) => index + 1))
  const blockerOf = (number: number) => tasks[number - 1]?.after?.find((one) => stuck.has(one))
  for (let round = 0; round < tasks.length; round++) {
    for (const number of stuck) if (!blockerOf(number)) stuck.delete(number)
  }
  const path: number[] = []
  for (let [next] = stuck; next; next = blockerOf(next)) {
    if (path.includes(next)) return [...path.slice(path.indexOf(next)), next]
    path.push(next)
  }
  return undefined
}

/** The agent's part of the comment. It ends with the last task. */
export function planMarkdown({ summary = '', tasks = [] }: Plan): string {
  const sections = tasks.flatMap(({ title, body, after = [] }, index) => {
    const order = after.length > 0 ? `, after ${[...new Set(after)].join(' and ')}` : ''
    const name = titleText(title).trim().replaceAll(LIVE, `$&${BREAK}`)
    return [`### Task ${index + 1}${order}: ${markdownText(name)}`, inert(body)]
  })
  return joinParagraphs([inert(summary), ...sections])
}

/** In turn: a task's heading, a marker that needs no HTML, and Linear's form of a mention. */
const LIVE = /(?<=^[^\p{L}\p{N}\n]*)Task(?=[\W_]*\d)|router(?=\W+v1)|\/profiles(?=\/)/gmu

/** A link's definition is not shown, so it could hold a part of a task that nobody has read. */
const DEFINITION = /^[^[\p{L}\n]{0,40}\[(?:\\.|[^[\]\\]){1,999}\](?=:)/gmu

function inert(text: string): string {
  return agentMarkdown(text, Infinity)
    .replaceAll(LIVE, `$&${BREAK}`)
    .replaceAll(DEFINITION, `$&${BREAK}`)
}

const HEADING = /^### Task \d+(?:, after (\d+(?: and \d+)*))?: (.*)$/m

/** The tasks of a plan's comment, as its tracker has stored it. */
export function tasksIn(comment: string): Required<PlannedTask>[] {
  const [, ...parts] = comment.split(HEADING)
  return Array.from({ length: parts.length / 3 }, (_task, index) => {
    const [after, title = '', body = ''] = parts.slice(3 * index)
    return {
      title: parseMarkdown(`# ${title}`)
        .map((node) => textOf(node))
        .join(''),
      body: body.trim(),
      after: after?.split(' and ').map(Number) ?? [],
    }
  })
}

interface Asking {
  mention: string | undefined
  count: number
  /** `limits.usd_per_request`. */
  limit: number | undefined
  /** What a person does to have it changed. */
  toChange: string
}

/** What opens a plan's comment: what to do, what then happens, and what that can cost. */
export function askForApproval({ mention, count, limit, toChange }: Asking): string {
  const tasks = count === 1 ? 'a sub-issue for its task' : `its ${count} tasks as sub-issues`
  const then =
    count === 0 ? "I'll carry it out in one pull request" : `I'll open ${tasks} and get started`
  const ask = `I have a plan. Reply \`/approve\`, and ${then}. To change it, ${toChange}.`
  return joinParagraphs([addressed(mention, ask), describeLimit(count, limit), '---'])
}

function describeLimit(count: number, limit: number | undefined): string {
  if (limit === undefined) {
    return 'Nothing limits what this can cost. To set a limit for each issue, use `limits.usd_per_request`.'
  }
  const most =
    count === 0
      ? `I stop and ask once this issue has cost ${dollars(limit)}, planning included.`
      : `I stop and ask once a task has cost ${dollars(limit)}, so the tasks can cost up to ${dollars(count * limit)} in all without asking.`
  return markdownText(`${most} The limit is checked between runs, so the last run can go over it.`)
}

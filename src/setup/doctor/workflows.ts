import type { AppContext } from '../../app/connect.ts'
import { OVERLAY_PATH } from '../../config/config.ts'
import { activeRules } from '../../config/table.ts'
import { cut, quote, shellLine } from '../../core/text.ts'
import { HOUR_MS, isoTime } from '../../core/time.ts'
import { listLastRuns, readWorkflowState } from '../../github/settings.ts'
import { choicesIn } from '../init/files.ts'
import { WORKFLOW_PATHS } from '../init/workflows/project.ts'
import { workflowsOf, type RouterCall } from '../workflows/calls.ts'
import {
  cronsOf,
  findUnreachable,
  hasMode,
  schedulesOf,
  stageOf,
} from '../workflows/reachability.ts'
import { fileName, type Workflow } from '../workflows/workflow.ts'
import { listOf, ok, orOk, problem, RUN_INIT, steps, warning, type Result } from './finding.ts'
import type { Installation } from './installation.ts'

/** Whether the default branch has the router at all, in files that can be read. */
export async function checkPushed(installation: Installation): Promise<Result[]> {
  const { context, files, unreadable, calls, isHosted, unpushed } = installation
  const { github, repo, defaultBranch: branch } = context
  const broken = unreadable.map(({ file, line, message, fix }) => {
    const text = files.find(({ path }) => path === file)?.text
    const isOurs = /loop-router|loop-dispatch|route-event/.test(`${file} ${text}`)
    return (isOurs ? problem : warning)(`${file}:${line}: ${message}`, fix)
  })
  if (broken.some(({ status }) => status === 'problem')) return broken
  if (calls.length === 0 && !isHosted) {
    const evidence = `No workflow on ${branch} calls the router, so a label starts nothing.`
    const other = await findSetupBranch(context)
    if (other) {
      const pull = (await github.listPullsOf(repo, other)).find(({ state }) => state === 'open')
      const open = shellLine(['gh', 'pr', 'create', '--fill', '--head', other, '--repo', repo])
      const fix = steps('Merge that branch', pull?.url ?? open)
      return [problem(`${evidence} They are on ${quote(other)}.`, fix)]
    }
    const fix = `Run \`loop-router init\`, which offers to commit its files. Only ${branch} counts, so get them there`
    return [problem(evidence, steps(fix, 'git push'))]
  }
  const runner = choicesIn(files)?.runner
  if (context.files.overlay || unpushed.length > 0 || !runner || runner === 'routine') return broken
  const evidence = `${branch} has the workflows, but not ${OVERLAY_PATH}, which names their loops.`
  return [
    problem(evidence, steps('Run `loop-router init` to commit it, and push it too', 'git push')),
  ]
}

/** It looks at a few branches only, as each takes a request. */
async function findSetupBranch({ github, repo, defaultBranch }: AppContext) {
  const names = [...(await github.readBranches(repo)).keys()].filter((one) => one !== defaultBranch)
  const likely = names.filter((name) => /loop|router|setup/i.test(name))
  for (const name of [...new Set([...likely, ...names])].slice(0, 5)) {
    if (await github.readFile(repo, WORKFLOW_PATHS.label, name)) return name
  }
  return undefined
}

export async function checkStates(installation: Installation): Promise<Result[]> {
  return Promise.all(workflowsOf(installation.calls).map((one) => checkState(installation, one)))
}

/** The last run shows what nothing here can read, such as a wrong key or an unpaid bill. */
export async function checkLastRun({ context, calls, unpushed }: Installation): Promise<Result[]> {
  const { client, github, repo } = context
  // A worker's run also fails when its agent does, which is no fault of the setup.
  const workers = calls.filter((call) => hasMode(call, 'start')).map(({ workflow }) => workflow)
  const own = workflowsOf(calls).filter(
    (one) => !workers.includes(one) && !unpushed.includes(one.path),
  )
  const runs = await Promise.all(own.map(({ path }) => listLastRuns(client, repo, fileName(path))))
  const last = runs
    .flat()
    .toSorted((a, b) => b.id - a.id)
    .find(({ conclusion }) => /success|failure|timed_out/.test(conclusion ?? ''))
  if (!last || last.conclusion === 'success') return []
  const [job] = await github.listFailedJobs({ repo, id: last.id })
  const log = job ? await github.readJobLog(repo, job.id).catch(() => '') : ''
  const error = /##\[error\](.+)/.exec(log)?.[1]
  const evidence = `The router's last run failed${error ? `: ${cut(error, 400)}` : '.'}`
  return [warning(evidence, steps('Mend what its log shows, and run it again', last.html_url))]
}

export function checkRules({ context, calls, isHosted }: Installation): Result[] {
  const { table } = context.config
  return orOk(
    findUnreachable(table, isHosted ? [] : calls).map(({ message, fix }) => problem(message, fix)),
    `Every rule can be reached (${activeRules(table).length} in all).`,
  )
}

export function checkRoles({ context: { config }, calls, isHosted }: Installation): Result[] {
  if (isHosted) return []
  function role(name: string, hasRole: (call: RouterCall) => boolean, consequence: string): Result {
    const files = calls.filter(hasRole).map(({ workflow }) => fileName(workflow.path))
    if (files.length > 0) return ok(`The ${name} workflow is ${listOf(files)}.`)
    return problem(`There is no ${name} workflow, so ${consequence}.`, RUN_INIT)
  }
  const rules = activeRules(config.table)
  const takesLabels = (call: RouterCall) => rules.some((r) => stageOf(call, r) === 'delivered')
  const runs = (mode: string) => (call: RouterCall) => cronsOf(call, mode).length > 0
  return [
    ...(rules.length > 0 ? [role('label', takesLabels, 'a label starts nothing')] : []),
    role('reconcile', runs('reconcile'), 'a request that is missed or has to wait is lost'),
    ...(config.overlay.sweep ? [role('daily', runs('sweep'), 'the backlog is never swept')] : []),
  ]
}

async function checkState(installation: Installation, workflow: Workflow): Promise<Result> {
  const { client, repo, clock } = installation.context
  const file = fileName(workflow.path)
  if (installation.unpushed.includes(workflow.path)) {
    return warning(`${file} is not pushed yet.`, 'Commit it, and push it to the default branch.')
  }
  const known = await readWorkflowState(client, repo, file)
  if (known?.state !== 'active') {
    const enable = shellLine(['gh', 'workflow', 'enable', file, '--repo', repo])
    const why = known?.state === 'disabled_inactivity' ? ', as the repo was idle for 60 days' : ''
    return problem(`${file} is switched off${why}.`, steps('Switch it on', enable))
  }
  const crons = schedulesOf(workflow)
  if (crons.length === 0) return ok(`${file} is enabled.`)

  const [last] = await listLastRuns(client, repo, file, 'schedule')
  const isRecent = (time: number) => clock.now() - time <= Math.min(...crons.map(maxGapMs))
  if (isRecent(Math.max(last?.created_at ?? 0, known.updated_at))) {
    return ok(`${file} is enabled, and its schedule is not overdue.`)
  }
  const since = last ? `has not run since ${isoTime(last.created_at)}` : 'has never run'
  const fix = 'Commit a change to its `cron` line, which makes GitHub schedule it anew.'
  return problem(`The schedule of ${file} ${since}.`, fix)
}

/** Generous, since GitHub delays scheduled runs and drops some. */
function maxGapMs(cron: string): number {
  const [, hour, day, month, weekday] = cron.trim().split(/\s+/)
  if (month !== '*') return 367 * 24 * HOUR_MS
  if (day !== '*') return 63 * 24 * HOUR_MS
  if (weekday !== '*') return 15 * 24 * HOUR_MS
  return (hour === '*' ? 6 : 50) * HOUR_MS
}

import type { AppContext } from '../../app/connect.ts'
import { likelyMeant } from '../../config/problems.ts'
import { ownerOf } from '../../core/names.ts'
import { listVariables } from '../../github/secrets.ts'
import { listSecretNames, readOrganisationPlan } from '../../github/settings.ts'
import { ARTIFACT_KEY, SET_ARTIFACT_KEY } from '../../sources/ticket/file.ts'
import { GENERATED_PATHS } from '../init/workflows/project.ts'
import { workflowsOf, type RouterCall } from '../workflows/calls.ts'
import { textsIn } from '../workflows/workflow.ts'
import { listOf, notChecked, ok, problem, steps, warning, type Result } from './finding.ts'
import type { Installation } from './installation.ts'

export const APP_ID = 'LOOP_ROUTER_APP_ID'
const APP_KEY = 'LOOP_ROUTER_APP_KEY'

type Kind = 'secret' | 'variable'
type Value = { name: string; value?: string; isShared: boolean }

interface Use {
  kind: Kind
  name: string
  /** Its expression has an `||`, or its job an environment, which may give it. */
  isOptional: boolean
}

/** The repo's own, and its organisation's if any of `wanted` is not among those. */
export async function readValues(
  context: Pick<AppContext, 'client' | 'github' | 'repo'>,
  kind: Kind,
  wanted: string[],
) {
  const { client, github, repo } = context
  async function list(from: '' | 'organization-'): Promise<Value[]> {
    const isShared = from !== ''
    return kind === 'variable'
      ? (await listVariables(client, repo, `${from}variables`)).map((one) => ({ ...one, isShared }))
      : (await listSecretNames(client, repo, `${from}secrets`)).map((name) => ({ name, isShared }))
  }
  const own = wanted.length > 0 ? await list('') : []
  const hasAll = wanted.every((name) => own.some((one) => one.name === name))
  const isEnough = hasAll || !(await github.readRepo(repo)).inOrganisation
  const shared = isEnough ? [] : await list('organization-')
  return new Map([...shared, ...own].map((one) => [one.name, one]))
}

export async function checkSecrets({ context, calls }: Installation): Promise<Result[]> {
  const { client, github, repo } = context
  const { isPublic } = await github.readRepo(repo)
  const all = findUses(calls).filter(({ name }) => isPublic || name !== ARTIFACT_KEY)
  if (all.length === 0) return [ok('The router workflows use no secret.')]
  const namesOf = (kind: Kind) => all.flatMap((use) => (use.kind === kind ? use.name : []))
  const secret = await readValues(context, 'secret', namesOf('secret'))
  const set = { secret, variable: await readValues(context, 'variable', namesOf('variable')) }
  const list = (uses: Use[]) => listOf(uses.map(({ kind, name }) => `the ${kind} ${name}`))
  const command = ({ kind, name }: Use) =>
    `${name === ARTIFACT_KEY ? SET_ARTIFACT_KEY : `gh ${kind} set ${name}`} --repo ${repo}`
  const run = (text: string, uses: Use[]) => steps(text, ...new Set(uses.map(command)))

  const unset = all.filter(({ kind, name }) => !set[kind].has(name))
  const needed = unset.filter(({ isOptional }) => !isOptional)
  if (needed.length > 0) {
    const hints = needed.flatMap(({ kind, name }) => {
      const other = kind === 'secret' ? 'variable' : 'secret'
      if (set[other].has(name)) return `${name} is set as a ${other} instead.`
      const spare = [...set[kind].keys()].filter((one) => !namesOf(kind).includes(one))
      const meant = likelyMeant(name, spare)
      return meant ? `There is one called ${meant}.` : []
    })
    const hasNoApp = [APP_ID, APP_KEY].every((name) => needed.some((use) => use.name === name))
    const fix = run(
      hasNoApp ? 'Run `loop-router init`, which sets them. Or by hand' : 'Run',
      needed,
    )
    return [problem([`${repo} lacks ${list(needed)}.`, ...new Set(hints)].join(' '), fix)]
  }

  // On the Free plan a private repo gets them empty, though they are listed as shared.
  const shared = all.filter(({ kind, name }) => set[kind].get(name)?.isShared)
  if (shared.length > 0 && !isPublic && !client.serverVersion) {
    const plan = await readOrganisationPlan(client, ownerOf(repo)).catch(() => undefined)
    const evidence = `Only ${ownerOf(repo)} has ${list(shared)}, and on the Free plan its private repos get none of that.`
    if (plan === 'free') return [problem(`${evidence} It is on that plan.`, run('Run', shared))]
    if (!plan) return [notChecked(evidence, run('Unless it is on a paid plan, run', shared))]
  }
  if (unset.length === 0) return [ok(`It has ${list(all)}.`)]
  const fix = run('Unless a fallback or an environment gives it, run', unset)
  return [warning(`${repo} lacks ${list(unset)}.`, fix)]
}

function findUses(calls: RouterCall[]): Use[] {
  const written = workflowsOf(calls).flatMap(({ path, env, jobs }) =>
    Object.values(jobs).flatMap((job) => {
      const isOptional = job.environment !== undefined
      // In a workflow of one's own, a variable that is no step's input is often only a switch.
      const parts = GENERATED_PATHS.includes(path) ? [env, job] : job.steps.map((step) => step.with)
      const variables = textsIn(parts)
        .flatMap((text) => /^\$\{\{\s*vars\.(?!\w*PAUSED)(\w+)\s*\}\}$/i.exec(text)?.[1] ?? [])
        .map((name): Use => ({ kind: 'variable', name: name.toUpperCase(), isOptional }))
      return [...variables, ...secretsIn([env, job], isOptional)]
    }),
  )
  // `secrets: inherit` lists no names, so use those that the reusable workflow reads.
  const inherited = calls
    .filter(({ job }) => job.secrets === 'inherit')
    .flatMap(({ inputs }) => secretsIn(inputs, false))
    .filter(({ isOptional }) => !isOptional)
  return [...written, ...inherited].filter(({ name }) => name !== 'GITHUB_TOKEN')
}

function secretsIn(part: unknown, isOptional: boolean): Use[] {
  const expressions = textsIn(part).flatMap((text) => text.match(/\$\{\{.*?\}\}/gs) ?? [])
  return expressions.flatMap((expression) =>
    [...expression.matchAll(/(?<![\w.-])secrets(?:\.|\[\s*')(\w+)/gi)].map(([, name = '']) => ({
      kind: 'secret',
      name: name.toUpperCase(),
      isOptional: isOptional || expression.includes('||'),
    })),
  )
}

import type { AppContext } from '../../app/connect.ts'
import { likelyMeant } from '../../config/problems.ts'
import { ownerOf } from '../../core/names.ts'
import { listVariables } from '../../github/secrets.ts'
import { listSecretNames, readOrganisationPlan } from '../../github/settings.ts'
import { ARTIFACT_KEY, SET_ARTIFACT_KEY } from '../../sources/ticket/file.ts'
import { GENERATED_PATHS } from '../init/workflows/project.ts'
import { workflowsOf, type RouterCall } from '../workflows/calls.ts'
import { textsIn } from '../workflows/workflow.ts'
import {
  listOf,
  notChecked,
  ok,
  orUnread,
  problem,
  steps,
  warning,
  type Result,
} from './finding.ts'
import type { Installation } from './installation.ts'

export const APP_ID = 'LOOP_ROUTER_APP_ID'
const APP_KEY = 'LOOP_ROUTER_APP_KEY'
const WORDS = { secrets: 'secret', vars: 'variable' }
type Kind = keyof typeof WORDS

type Value = { name: string; value?: string; isShared: boolean }

interface Use {
  kind: Kind
  name: string
  /** Its expression has an `||`, or its job an environment, which may give it. */
  isOptional: boolean
}

/** The repo's own, and its organisation's if any of `wanted` is not among those. */
export async function readValues(context: AppContext, kind: Kind, wanted: string[]) {
  const { client, github, repo } = context
  async function list(from: '' | 'organization-'): Promise<Value[]> {
    const isShared = from !== ''
    return kind === 'vars'
      ? (await listVariables(client, repo, `${from}variables`)).map((one) => ({ ...one, isShared }))
      : (await listSecretNames(client, repo, `${from}secrets`)).map((name) => ({ name, isShared }))
  }
  const own = wanted.length > 0 ? await list('') : []
  const hasAll = wanted.every((name) => own.some((one) => one.name === name))
  const isEnough = hasAll || !(await github.readRepo(repo)).inOrganisation
  const shared = isEnough ? [] : await list('organization-')
  return new Map([...shared, ...own].map((one) => [one.name, one]))
}

export function checkSecrets(installation: Installation): Promise<Result[]> {
  return orUnread('The secrets and variables', findUnset(installation))
}

async function findUnset({ context, calls }: Installation): Promise<Result | Result[]> {
  const { client, github, repo } = context
  const { isPublic } = await github.readRepo(repo)
  const all = findUses(calls).filter(({ name }) => isPublic || name !== ARTIFACT_KEY)
  if (all.length === 0) return ok('The router workflows use no secret.')
  const namesOf = (kind: Kind) => all.flatMap((use) => (use.kind === kind ? use.name : []))
  const set = {
    secrets: await readValues(context, 'secrets', namesOf('secrets')),
    vars: await readValues(context, 'vars', namesOf('vars')),
  }
  const list = (uses: Use[]) => listOf(uses.map(({ kind, name }) => `the ${WORDS[kind]} ${name}`))
  const setting = (text: string, uses: Use[]) =>
    steps(
      text,
      ...new Set(
        uses.map(
          ({ kind, name }) =>
            `${name === ARTIFACT_KEY ? SET_ARTIFACT_KEY : `gh ${WORDS[kind]} set ${name}`} --repo ${repo}`,
        ),
      ),
    )

  const unset = all.filter(({ kind, name }) => !set[kind].has(name))
  const needed = unset.filter(({ isOptional }) => !isOptional)
  if (needed.length > 0) {
    const hints = needed.flatMap(({ kind, name }) => {
      const other = kind === 'vars' ? 'secrets' : 'vars'
      if (set[other].has(name)) return `${name} is set as a ${WORDS[other]} instead.`
      const spare = [...set[kind].keys()].filter((one) => !namesOf(kind).includes(one))
      const meant = likelyMeant(name, spare)
      return meant ? `There is one called ${meant}.` : []
    })
    const evidence = [`${repo} lacks ${list(needed)}.`, ...new Set(hints)].join(' ')
    const hasNoApp = [APP_ID, APP_KEY].every((name) => needed.some((use) => use.name === name))
    return problem(
      evidence,
      setting(hasNoApp ? 'With no App yet, run `loop-router init`. With one' : 'Run', needed),
    )
  }

  // On the Free plan a private repo gets them empty, though they are listed as shared.
  const shared =
    isPublic || client.serverVersion
      ? []
      : all.filter(({ kind, name }) => set[kind].get(name)?.isShared)
  const plan =
    shared.length > 0
      ? await readOrganisationPlan(client, ownerOf(repo)).catch(() => undefined)
      : 'any'
  if (plan === 'free' || plan === undefined) {
    const evidence = `Only ${ownerOf(repo)} has ${list(shared)}, and on the Free plan its private repos get none of that.`
    return plan
      ? problem(`${evidence} It is on that plan.`, setting('Run', shared))
      : notChecked(evidence, setting('Unless it is on a paid plan, run', shared))
  }
  return unset.length > 0
    ? warning(
        `${repo} lacks ${list(unset)}.`,
        setting('Unless a fallback or an environment gives it, run', unset),
      )
    : ok(`It has ${list(all)}.`)
}

function findUses(calls: RouterCall[]): Use[] {
  const written = workflowsOf(calls).flatMap(({ path, env, jobs }) =>
    Object.values(jobs).flatMap((job) => {
      const isOptional = job.environment !== undefined
      // In a workflow of one's own, a variable that is no step's input is often only a switch.
      const parts = GENERATED_PATHS.includes(path) ? [env, job] : job.steps.map((step) => step.with)
      const variables = textsIn(parts)
        .flatMap((text) => /^\$\{\{\s*vars\.(?!\w*PAUSED)(\w+)\s*\}\}$/i.exec(text)?.[1] ?? [])
        .map((name): Use => ({ kind: 'vars', name: name.toUpperCase(), isOptional }))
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
      kind: 'secrets',
      name: name.toUpperCase(),
      isOptional: isOptional || expression.includes('||'),
    })),
  )
}

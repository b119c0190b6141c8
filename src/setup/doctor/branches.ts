import { hasWorkJob, ruleBindings } from '../../app/bindings.ts'
import { FACTS_PATH } from '../../config/config.ts'
import { LOOPS } from '../../config/loops.ts'
import { resolveTarget } from '../../config/route.ts'
import { loopSettings } from '../../config/settings.ts'
import { OWN_BRANCH_PREFIX } from '../../core/names.ts'
import { quote } from '../../core/text.ts'
import type { Verdict } from '../../core/verdict.ts'
import { builtinOf, type RepoContext } from '../../engine/context.ts'
import { listRulesets } from '../../github/settings.ts'
import { primaryBranch, readBranchModel } from '../../loops/branches.ts'
import { mergeMethod } from '../../loops/merge/facts.ts'
import { chooseMethod, readRuledBranch } from '../../loops/pull/rules.ts'
import { readClash } from '../../loops/release/rules.ts'
import { GENERATED_PATHS } from '../init/workflows/project.ts'
import { listOf, notChecked, ok, orOk, pageOf, problem, steps, type Result } from './finding.ts'
import type { Installation } from './installation.ts'

/** The repo that the loops change. */
function codeRepo({ repo, config, target }: RepoContext): string {
  return resolveTarget(repo, config.facts, target) ?? repo
}

export async function checkLines({ context }: Installation): Promise<Result[]> {
  const repo = codeRepo(context)
  const { lines } = await readBranchModel(context, repo)
  const { integration = ['{line}/dev', '{line}'] } = context.config.overlay.branches ?? {}
  const bare = lines.filter((line) => line.integration.length === 0).map(({ name }) => name)
  if (bare.length === 0) return [ok('Every version line has its branch.')]
  const sought = bare.flatMap((name) => integration.map((one) => one.replaceAll('{line}', name)))
  const what = bare.includes('')
    ? 'new work'
    : `the line${bare.length > 1 ? 's' : ''} ${listOf(bare.map(quote))}`
  const evidence = `${repo} has no branch for ${what}. It has none of ${listOf(sought.map(quote))}.`
  const fix = `Push one for each line, or correct \`lines\` in ${FACTS_PATH} or \`branches\` in the overlay.`
  return [problem(evidence, fix)]
}

/** A ruleset for all branches also covers those that the router pushes. */
export async function checkRulesets({ context }: Installation): Promise<Result[]> {
  const { client, github, config } = context
  const repo = codeRepo(context)
  const base = primaryBranch(await readBranchModel(context, repo))
  const pushes = ['creation', 'update', 'pull_request', 'required_status_checks']
  const acts = [
    ruleBindings(config, false).some(hasWorkJob) && {
      act: `push its ${OWN_BRANCH_PREFIX}… branches`,
      branch: `${OWN_BRANCH_PREFIX}issue-1`,
      types: pushes,
    },
    base &&
      builtinOf(context, LOOPS.merge) && {
        act: `merge into ${base}`,
        branch: base,
        types: ['update'],
      },
  ].flatMap((one) => one || [])
  const results: Result[] = []
  for (const { act, ...asked } of acts) {
    for (const { id, name, bypass_actors } of await listRulesets(client, { repo, ...asked })) {
      if (bypass_actors?.includes('Integration')) continue
      const page = `${pageOf(await github.readRepo(repo))}/rules/${id}`
      const fix = steps('Add the App to its bypass list, or leave those branches out of it', page)
      const evidence = `The ruleset ${quote(name)} does not let the router ${act}`
      results.push(
        bypass_actors
          ? problem(`${evidence}.`, fix)
          : notChecked(`${evidence}, unless its App may bypass it.`, fix),
      )
    }
  }
  return results
}

/** The router's own jobs show among a pull request's checks, and GitHub takes a skipped one as passed. */
export async function checkRequiredChecks({ context, readable }: Installation): Promise<Result[]> {
  const { github, repo } = context
  const ours = readable
    .filter(({ path }) => GENERATED_PATHS.includes(path))
    .filter(({ on }) => 'pull_request_review' in on || 'pull_request_target' in on)
    .flatMap(({ jobs }) => Object.keys(jobs))
  if (ours.length === 0) return []
  const { lines } = await readBranchModel(context, repo)
  const bases = new Set(lines.flatMap((line) => [...line.integration, ...line.releaseBases]))
  const branches = await Promise.all([...bases].map((name) => readRuledBranch(github, repo, name)))
  const required = branches.flatMap(({ rules }) => rules.requiredChecks)
  return [...new Set(ours)]
    .filter((name) => required.includes(name))
    .map((name) =>
      problem(
        `The required check ${quote(name)} has the name of one of the router's jobs, which counts as passed when it is skipped.`,
        "Rename your own job, and require the new name in the branch's rules.",
      ),
    )
}

/** Whether the branches' rules let the built-in merge and release loops land what they have to. */
export async function checkMergeRules({ context }: Installation): Promise<Result[]> {
  const findings = await Promise.all([checkMerges(context), checkReleases(context)])
  const clashes = findings.flat()
  if (clashes.length === 0) return []
  const problems = clashes.flatMap(({ loop, clash }) =>
    clash ? problem(`${loop}: ${clash.message}`, clash.next) : [],
  )
  return orOk(problems, "The branches' rules allow the merge methods that the loops need.")
}

type Checked = { loop: string; clash: Verdict | undefined }

async function checkMerges(context: RepoContext): Promise<Checked[]> {
  const { github, repo, config } = context
  const loop = LOOPS.merge
  if (!builtinOf(context, loop)) return []
  const { lines } = await readBranchModel(context, repo)
  const check = async (name: string) => {
    const branch = await readRuledBranch(github, repo, name)
    const method = chooseMethod(branch, mergeMethod(loopSettings(config, loop)))
    const isFine = typeof method === 'string' || branch.rules.hasMergeQueue
    return { loop, clash: isFine ? undefined : method }
  }
  return Promise.all(lines.flatMap(({ integration }) => integration).map(check))
}

async function checkReleases(context: RepoContext): Promise<Checked[]> {
  const { github, config } = context
  const loop = LOOPS.release
  const settings = loopSettings(config, loop)
  if (!builtinOf(context, loop)) return []
  const repo = codeRepo(context)
  const checked: Checked[] = []
  for (const { releaseBases, integration } of (await readBranchModel(context, repo)).lines) {
    const [base] = releaseBases
    const isPromoted = settings.promote === true && (integration[0] ?? base) !== base
    if (base === undefined || (!settings.prepare && !isPromoted)) continue
    const route = { repo, base, integration: integration[0] ?? base, isPromoted }
    checked.push({ loop, clash: await readClash(github, settings, route) })
  }
  return checked
}

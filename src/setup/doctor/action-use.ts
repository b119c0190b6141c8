import type { AppContext } from '../../app/connect.ts'
import { isDenied } from '../../core/errors.ts'
import { isActionsBot, ownerOf, sameRepo } from '../../core/names.ts'
import { quote, shellLine } from '../../core/text.ts'
import { readActionAccess, readActionsPermissions } from '../../github/settings.ts'
import { EXAMPLE_ACTION, PLACEHOLDER_REPO, repoOfAction } from '../init/choices.ts'
import { notChecked, pageOf, problem, steps, type Result } from './finding.ts'
import type { Installation } from './installation.ts'

// Whether a job here can start, and fetch the Action.

const NAME_IT = `loop-router init --action ${EXAMPLE_ACTION}`

function actionsIn({ calls }: Installation): string[] {
  const names = calls.flatMap(
    ({ step, job }) => /^[\w-]+\/[^@]+@.+/.exec((step ?? job).uses)?.[0] ?? [],
  )
  return [...new Set(names)]
}

export async function checkActionsOn(installation: Installation): Promise<Result[]> {
  const { client, github, repo } = installation.context
  if (installation.calls.length === 0) return []
  const set = await readActionsPermissions(client, repo)
  const unpinned = actionsIn(installation).find((name) => !/@[\da-f]{40}$/.test(name))
  if (set.enabled && set.sha_pinning_required && unpinned) {
    const evidence = `${repo} takes only actions that are pinned to a commit, and ${unpinned} is not.`
    return [
      problem(
        evidence,
        steps('Pin it', `loop-router init --action ${unpinned.replace(/@.*/, '@FULL_SHA')}`),
      ),
    ]
  }
  if (set.enabled && set.allowed_actions !== 'local_only') return []
  const what = set.enabled ? "may not use GitHub's own actions" : 'has Actions switched off'
  const page = `${pageOf(await github.readRepo(repo))}/settings/actions`
  return [problem(`${repo} ${what}, so no job of the router starts.`, steps('Allow them', page))]
}

export async function checkCopies(installation: Installation): Promise<Result[]> {
  const results = actionsIn(installation).map((name) => checkCopy(installation.context, name))
  return (await Promise.all(results)).flatMap((result) => result ?? [])
}

async function checkCopy(context: AppContext, name: string): Promise<Result | undefined> {
  const { client, github } = context
  const [, repo = '', ref = ''] = /^([^/]+\/[^/@]+)[^@]*@(.+)/.exec(name) ?? []
  if (sameRepo(repo, PLACEHOLDER_REPO) || sameRepo(repo, repoOfAction(EXAMPLE_ACTION))) {
    const evidence = `The workflows name ${repo}, a placeholder. Whoever had that name would run code with your secrets.`
    return problem(evidence, steps('Host a copy of the Action, and name it', NAME_IT))
  }
  const copy = await github.readRepo(repo).catch((error: unknown) => {
    if (!isDenied(error)) throw error
  })
  if (!copy) {
    // A job may use a private Action that its token cannot read.
    const login = await github.readOwnLogin()
    const report = login.endsWith('[bot]') || isActionsBot(login) ? notChecked : problem
    const evidence = `The workflows name ${repo}, which does not exist, or which this token cannot see.`
    return report(evidence, steps('Name your copy of the Action', NAME_IT))
  }
  if (!(await github.readFile(repo, 'action.yml', ref))) {
    const evidence = `The workflows name ${name}, but ${repo} has no Action at ${quote(ref)}.`
    const tag = shellLine(['git', 'push', 'origin', `HEAD:refs/tags/${ref}`])
    return problem(
      evidence,
      steps(`Name another with \`init --action\`, or push that tag from a clone of ${repo}`, tag),
    )
  }
  if (copy.isPublic || sameRepo(repo, context.repo)) return undefined
  if ((await github.readRepo(context.repo)).isPublic) {
    const evidence = `The Action's copy ${repo} is private, and a public repo cannot use it.`
    return problem(evidence, steps('Make the copy public', `${pageOf(copy)}/settings`))
  }
  const level = await readActionAccess(client, repo)
  const isOpen = level !== 'none' && sameRepo(ownerOf(repo), ownerOf(context.repo))
  if (isOpen || level === 'enterprise') return undefined
  const evidence = `The Action's copy ${repo} is private, and does not let ${context.repo} use it.`
  const fix = `Under "Access", open it to the repos of its owner, which must own this repo too`
  return problem(evidence, steps(fix, `${pageOf(copy)}/settings/actions`))
}

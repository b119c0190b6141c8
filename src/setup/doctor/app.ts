import { otherRepos } from '../../app/job-access.ts'
import { parseParent } from '../../config/shared.ts'
import { ownerOf, sameRepo } from '../../core/names.ts'
import { listChosenRepos, listInstalledApps } from '../../github/settings.ts'
import { listOf, notChecked, ok, pageOf, problem, steps, type Result } from './finding.ts'
import type { Installation } from './installation.ts'
import { APP_ID, readValues } from './secrets.ts'
import { tokenOf } from './tokens.ts'

/** Whether the App that the jobs act as is installed here, with all that they ask of it. */
export async function checkApp({ context, calls }: Installation): Promise<Result[]> {
  const { client, github, repo } = context
  const tokens = calls.map(tokenOf).filter(({ kind }) => kind === 'app')
  const id =
    tokens.length > 0 &&
    (await readValues(context, 'variable', [APP_ID])).get(APP_ID)?.value?.trim()
  if (!id) return []
  const [owner, about] = [ownerOf(repo), await github.readRepo(repo)]
  if (!about.inOrganisation) {
    const evidence = `Whether the App is installed on ${repo}. GitHub shows that only for an organisation's repo.`
    return [
      notChecked(
        evidence,
        steps(
          'See that it is listed here, and not suspended',
          `${pageOf(about)}/settings/installations`,
        ),
      ),
    ]
  }
  const apps = await listInstalledApps(client, owner)
  const app = apps.find((one) => [String(one.app_id), one.client_id].includes(id))
  if (!app) {
    const page = new URL(`/organizations/${owner}/settings/apps`, about.cloneUrl).href
    const evidence = `The App that ${APP_ID} names is not installed in ${owner}.`
    return [
      problem(evidence, steps('Open the App, compare its id, and choose "Install App"', page)),
    ]
  }
  const fault = (what: string, fix: string) => [
    problem(`The App ${app.app_slug} ${what}.`, steps(fix, app.html_url)),
  ]
  if (app.suspended_at) return fault('is suspended', 'Unsuspend it')
  const lacking = tokens
    .flatMap(({ grants }) => (typeof grants === 'object' ? Object.entries(grants) : []))
    .filter(
      ([scope, access]) =>
        ![access, 'write'].includes(app.permissions[scope.replace('-', '_')] ?? ''),
    )
  if (lacking.length > 0) {
    const names = listOf(lacking.map((grant) => grant.join(': ')))
    return fault(`lacks ${names}`, `Grant that under "App settings", and then accept it here`)
  }
  const parent = parseParent(context.config.overlay.extends, repo)?.repo
  const wanted = [
    repo,
    ...otherRepos(context.config, repo).filter((one) => sameRepo(ownerOf(one), owner)),
    ...(parent && !(await github.readRepo(parent)).isPublic ? [parent] : []),
  ]
  const chosen = app.repository_selection === 'all' ? wanted : await listChosenRepos(client, app.id)
  const left = wanted.filter((one) => !chosen.some((name) => sameRepo(name, one)))
  return left.length > 0
    ? fault(`is not installed on ${listOf(left)}`, 'Add that under "Repository access"')
    : [ok(`The App ${app.app_slug} is installed here, with all that the jobs ask of it.`)]
}

import type { Permission } from '../../../core/permissions.ts'
import { lines, scalar, type Lines } from './lines.ts'
import { HOST_VARIABLE, asksHost, type Project } from './project.ts'
import { PINNED } from './steps.ts'

/** The YAML that gives the router its token in one job. */
interface JobToken {
  /** Those of the job's own token. */
  permissions: (checksOut?: boolean) => Lines
  steps: Lines
  inputs: Lines
}

export function jobToken(project: Project, needed: Permission[], hasApp: boolean): JobToken {
  const { hostUrl, privateParent, repos } = project
  if (asksHost(project)) {
    return {
      permissions: (checksOut) => [
        checksOut && 'contents: read',
        "id-token: write # for the host's token. Never give this to an agent's job",
      ],
      steps: [],
      inputs: `host: ${hostUrl ?? `\${{ vars.${HOST_VARIABLE} }}`}`,
    }
  }
  const permissions = permissionLines(needed)
  return {
    permissions: (checksOut) => (hasApp ? checksOut && 'contents: read' : permissions),
    steps: [
      // A token of its own, so that no job can write to the file that all repos obey.
      privateParent && appTokenStep(['contents: read'], [privateParent], 'shared'),
      hasApp && appTokenStep(permissions, repos),
    ],
    inputs: [
      hasApp && 'github-token: ${{ steps.app.outputs.token }}',
      privateParent && 'shared-token: ${{ steps.shared.outputs.token }}',
    ],
  }
}

export function permissionLines(permissions: Permission[]): string[] {
  return permissions.map(({ scope, access, why }) => `${scope}: ${access} # ${why}`)
}

const APP_STEP =
  "app # add `permission-workflows: write` to merge, port or release a workflow's change"

/** `repos` is empty unless the loops work in other repos too. */
function appTokenStep(permissions: string[], repos: string[], id = APP_STEP): string {
  const names = repos.map((repo) => repo.replace(/.*\//, ''))
  return lines`
    - id: ${id}
      uses: ${PINNED.appToken}
      with:
        client-id: \${{ vars.LOOP_ROUTER_APP_ID }}
        private-key: \${{ secrets.LOOP_ROUTER_APP_KEY }}
        repositories: ${names.length > 0 && scalar(names.join(','))}
        ${permissions.map((line) => `permission-${line}`)}`
}

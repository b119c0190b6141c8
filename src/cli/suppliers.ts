import { isPattern } from '../app/repo-names.ts'
import { githubApi } from '../github/api.ts'
import type { PlanOptions } from '../setup/init/plan.ts'
import { readSuppliers, type Supplier } from '../setup/init/roll-out.ts'
import { visitRepos } from './many-repos.ts'
import type { Session } from './remote.ts'

/** Any repo may name one that comes before it, so all are read first. The next pass reports errors. */
export async function findSuppliers(
  session: Session,
  names: string[],
  { given = {}, waitsForWrites }: { given?: PlanOptions['given']; waitsForWrites?: number } = {},
): Promise<Supplier[]> {
  if (!names.some(isPattern)) return []
  const found = await visitRepos({ ...session.terminal, progress() {} }, names, {
    visit: (repo, { client }) => readSuppliers(githubApi(client), repo, given),
    onError: () => [],
    waitsForWrites,
    session,
  })
  return found.flat()
}

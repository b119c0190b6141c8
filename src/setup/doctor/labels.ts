import { activeRules } from '../../config/table.ts'
import { sameLabel } from '../../core/names.ts'
import { quote } from '../../core/text.ts'
import { listRepoLabels } from '../../github/settings.ts'
import { labelsInUse } from '../needs.ts'
import { listOf, orOk, problem, warning, type Result } from './finding.ts'
import type { Installation } from './installation.ts'

const FIX = 'Run `loop-router init`, which creates them.'

export async function checkLabels({ context }: Installation): Promise<Result[]> {
  const { client, repo, config } = context
  const present = await listRepoLabels(client, repo)
  const wanted = labelsInUse(config).map(({ name }) => name)
  const missing = wanted.filter((name) => !present.some((one) => sameLabel(one, name)))
  const isTrigger = (name: string) =>
    activeRules(config.table).some(({ label }) => sameLabel(label, name))
  const triggers = listOf(missing.filter(isTrigger).map(quote))
  const others = listOf(missing.filter((name) => !isTrigger(name)).map(quote))
  const problems = [
    triggers && problem(`Labels that start loops are missing: ${triggers}.`, FIX),
    others && warning(`Other labels in use are missing: ${others}.`, FIX),
  ].flatMap((result) => result || [])
  return orOk(problems, `All ${wanted.length} labels in use exist.`)
}

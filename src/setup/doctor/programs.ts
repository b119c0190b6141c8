import { hasWorkJob, ruleBindings, sweepBindings } from '../../app/bindings.ts'
import { SETUP_PATHS } from '../init/plan.ts'
import { missingInstall, programsIn } from '../job-programs.ts'
import { hasMode } from '../workflows/reachability.ts'
import { orOk, problem, steps, type Result } from './finding.ts'
import type { Installation } from './installation.ts'

/** Whether the agent's job has the programs that the loops run there. */
export async function checkPrograms({ context, calls, unpushed }: Installation): Promise<Result[]> {
  const { github, repo, config } = context
  const work = calls.find((call) => hasMode(call, 'work'))
  // What a runner of the user's own has cannot be seen from here.
  if (!work || config.overlay.runs_on || unpushed.includes(work.definedIn.path)) return []
  const { files } = await github.readFiles(repo, SETUP_PATHS)
  const texts = [...files.map((file) => new TextDecoder().decode(file?.bytes)), work.definedIn.text]
  const bindings = [...ruleBindings(config, false), ...sweepBindings(config, false)]
  const problems = bindings.filter(hasWorkJob).flatMap(({ settings }) => {
    const keys = ['setup', 'verify', 'prepare'] as const
    // A command may install a program itself, as in `corepack enable && pnpm install`.
    const script = keys.map((key) => settings[key]?.join(' ')).join('\n')
    const installs = script.match(
      /\b(?:corepack|curl|npm (?:i|install)|pip[x3]?|apt-get) [^&;\n]*/g,
    )
    return keys.flatMap((key) =>
      programsIn(settings[key] ?? []).flatMap((program) => {
        const step = missingInstall(program, [...texts, ...(installs ?? [])].join('\n'))
        const evidence = `\`${key}\` runs ${program}, which the agent's job does not have.`
        return step ? problem(evidence, steps(`Add this step to ${SETUP_PATHS[0]}`, step)) : []
      }),
    )
  })
  return orOk(problems, "The agent's job lacks no well-known program that the loops run.")
}

import { pass, stop, verdict } from '../../dispatch/decision.ts'
import { upsertComment } from '../../github/comments.ts'
import { readPull, readPullCommits } from '../../github/pulls.ts'
import { quote } from '../../text.ts'
import { portTargets, readBranchModel } from '../branches.ts'
import { plainCode, type BuiltinLoop } from '../loop.ts'
import type { Workshop } from '../workshop.ts'
import { readChange } from './commits.ts'
import { portToLine, type LineResult } from './line.ts'
import { portComment, portResult } from './report.ts'

export function portLoop(workshop: Workshop): BuiltinLoop {
  return {
    subject: 'pull',
    async *gates(pipeline, { wake, subject: source }) {
      const { github, config, repo } = pipeline
      const { base, mergeCommit, commitCount } = await readPull(github, wake)
      const model = await readBranchModel(pipeline, repo)
      const targets = portTargets(model, base.ref, config.facts.lines?.port_order)
      if (!targets) {
        const question = `Which line is ${quote(base.ref)}? It is not the branch of exactly one live line.`
        return stop('lines', verdict('line-unclear', question))
      }
      yield pass(
        'lines',
        `It goes on to: ${targets.map(({ name }) => name).join(', ') || 'no line'}.`,
      )

      const own = await readPullCommits(github, wake)
      if (mergeCommit === null || own.length < commitCount) {
        const message = 'GitHub does not list all of its commits, so what it landed cannot be told.'
        return stop('commits', verdict('port-unclear', message, 'Port it by hand.'))
      }
      const portAll = () =>
        workshop.withClone(repo, async (clone) => {
          const change = await readChange(clone, mergeCommit, own)
          const results: LineResult[] = []
          for (const line of targets) {
            results.push(await portToLine({ github, clone, source, change, model }, line))
          }
          await upsertComment(github, wake, portComment(results, change))
          return portResult(results)
        })
      return { passed: plainCode(portAll) }
    },
  }
}

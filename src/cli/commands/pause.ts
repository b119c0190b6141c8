import { describeFailure, type RepoFailure } from '../../app/describe.ts'
import type { Clock } from '../../core/time.ts'
import { githubRefStore } from '../../github/ref-store.ts'
import { Journal } from '../../journal/journal.ts'
import { addPause, endPauses, readPause } from '../../journal/pause.ts'
import { documentOf, line } from '../../report/document.ts'
import { defineCommand } from '../command.ts'
import { namedRepos, REPOS_OPERAND, visitRepos } from '../many-repos.ts'
import { DRY_RUN_FLAG, repoFailure } from '../output.ts'
import { printReport } from '../print-report.ts'
import { REPO_FLAGS } from '../remote.ts'

export const pauseCommand = switchCommand({
  summary: 'The emergency stop: hold every run, merge and release that has not begun.',
  ifFailed: 'could not be paused',
  advice:
    'Runs that are under way go on: `loop-router status` lists them, and `loop-router cancel` stops one. `loop-router unpause` ends the pause.',

  async act(journal, isDryRun, clock) {
    // The reply also sets the clock by GitHub's.
    const paused = (await readPause(journal)) !== undefined
    if (isDryRun) return { paused, message: 'would be paused.' }
    await addPause(journal, 'person', clock.now())
    return { paused: true, message: 'is paused.' }
  },
})

export const unpauseCommand = switchCommand({
  summary: 'End a pause. Reconcile then starts what has waited.',
  ifFailed: 'could not be unpaused',
  advice:
    'The next reconcile pass starts what has waited. Where the variable LOOP_ROUTER_PAUSED is set, clear that too.',

  async act(journal, isDryRun) {
    const wouldEnd = isDryRun && (await readPause(journal))
    if (wouldEnd) return { paused: true, message: 'would be unpaused.' }
    const ended = isDryRun ? [] : await endPauses(journal)
    if (ended.length === 0) return { paused: false, message: 'was not paused.' }
    const next = ended.some(({ by }) => by === 'host')
      ? 'Its host pauses it again for as long as the host has LOOP_ROUTER_PAUSED.'
      : undefined
    return { paused: false, message: 'is unpaused.', next }
  },
})

/** One repo once the command is over. `message` follows its name. */
type Switched = { repo: string; paused: boolean; message: string; next?: string }

interface Switch {
  summary: string
  /** It follows the name of a repo that failed. */
  ifFailed: string
  /** What to know once it has worked in any repo. */
  advice: string
  act: (journal: Journal, isDryRun: boolean, clock: Clock) => Promise<Omit<Switched, 'repo'>>
}

/** Neither command reads the configuration, so a broken one is no obstacle. */
function switchCommand({ summary, ifFailed, advice, act }: Switch) {
  return defineCommand({
    summary,
    operands: REPOS_OPERAND,
    flags: { repo: REPO_FLAGS.repo, ...DRY_RUN_FLAG },
    example: "'acme/*'",

    async run(args, terminal) {
      const isDryRun = args.has('dry-run')
      const repos = await visitRepos<Switched | RepoFailure>(terminal, namedRepos(args, terminal), {
        async visit(repo, { client, clock }) {
          const journal = new Journal(githubRefStore(client, repo), clock)
          return { repo, ...(await act(journal, isDryRun, clock)) }
        },
        onError: repoFailure,
        // An emergency stop is slowed only when GitHub says so.
        waitsForWrites: 0,
      })
      const done = repos.filter((one) => 'paused' in one)
      const failed = repos.filter((one) => 'error' in one)
      // Failures come last, so that a long list does not hide them.
      const document = documentOf(
        done.map(({ repo, message, next = '' }) => line(`${repo} ${message}`, { advice: next })),
        done.length > 0 && !isDryRun && [{ heading: 'Next' }, line({ advice })],
        failed.flatMap((one) => describeFailure(one, ifFailed)),
      )
      return printReport(terminal, args, {
        data: { repos },
        document,
        hasFailed: failed.length > 0,
      })
    },
  })
}

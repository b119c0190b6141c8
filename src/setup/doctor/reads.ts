import { awaitsCi, ruleBindings, type JobBinding } from '../../app/bindings.ts'
import type { AppContext } from '../../app/connect.ts'
import { LOOPS } from '../../config/loops.ts'
import { sweptTracker } from '../../config/sweep-policy.ts'
import type { GitHub, Pull } from '../../core/github.ts'
import { applicationOf } from '../../core/subject.ts'
import { listRecentSubjects } from '../../github/settings.ts'
import { openBacklog } from '../../sweep/backlog.ts'
import { queriesOf } from '../../sweep/select.ts'
import { listOf, notChecked, ok, problem, warning, type Result } from './finding.ts'

/** The kinds of subject that a read may need, and what to say where the repo has none. */
const NO_SAMPLE = {
  issue: notChecked('There is no issue to read.', 'Open one, and run this again.'),
  pull: notChecked('There is no pull request to read.', 'Open one, and run this again.'),
  labelled: notChecked('Nothing has a label.', 'Put any label on an issue, and run this again.'),
}

interface Site {
  github: GitHub
  repo: string
  branch: string
  /** Of the subject that the query needs. */
  number: number
}

interface Query {
  name: string
  isMadeBy: (binding: JobBinding) => boolean
  needs?: keyof typeof NO_SAMPLE
  run: (site: Site) => Promise<unknown>
}

function builtin(...loops: string[]): Query['isMadeBy'] {
  return ({ loop, runner }) => runner.type === 'builtin' && loops.includes(loop)
}

function onPull(run: (site: Site, pull: Pull) => Promise<unknown>): Pick<Query, 'needs' | 'run'> {
  return { needs: 'pull', run: async (site) => run(site, await site.github.readPull(site)) }
}

const QUERIES: Query[] = [
  ...(['issue', 'pull'] as const).map((kind): Query => ({
    name: kind === 'issue' ? 'An issue and its label times' : 'A pull request and its label times',
    isMadeBy: ({ subject }) => subject === kind,
    needs: kind,
    async run({ github, repo, number }) {
      await github.readSnapshot({ repo, number }, kind)
      await github.readLabelTimes(repo, [{ number, kind }])
    },
  })),
  {
    name: 'Comments and their edits',
    isMadeBy: builtin(LOOPS.issue, LOOPS.rework),
    needs: 'issue',
    async run({ github, repo, number }) {
      await github.readComments({ repo, number, kind: 'issue' })
      await github.readLabelState({ repo, number, kind: 'issue' })
    },
  },
  {
    name: 'Checks, statuses and workflow runs',
    isMadeBy: awaitsCi,
    run: async ({ github, repo, branch }) =>
      github.readReports(repo, (await github.readBranches(repo)).get(branch) ?? branch),
  },
  {
    name: 'Reviews and their threads',
    isMadeBy: builtin(LOOPS.rework, LOOPS.merge),
    needs: 'pull',
    run: (site) => Promise.all([site.github.readReviews(site), site.github.readThreads(site)]),
  },
  {
    name: 'The merge queue',
    isMadeBy: builtin(LOOPS.merge),
    run: ({ github, repo }) => github.listLabelledPulls(repo, ['any']),
  },
  {
    name: 'The last look before a merge',
    isMadeBy: builtin(LOOPS.merge, LOOPS.release),
    ...onPull(async ({ github, repo, number }, { head, base }) => {
      await github.readCiSetup(repo, { sha: head.sha, base: base.ref, number })
      await github.readLanding({ repo, number, base: base.ref })
      await github.readLastLook({ repo, number, sha: head.sha })
    }),
  },
  {
    name: 'A branch, its pushes and its pull requests',
    isMadeBy: builtin(LOOPS.issue, LOOPS.merge, LOOPS.port, LOOPS.release),
    run: ({ github, repo, branch }) =>
      Promise.all([
        github.readBranchUse(repo, branch),
        github.readPushes(repo, branch),
        github.listPullsOf(repo, branch),
      ]),
  },
  {
    name: "A pull request's commits and files",
    isMadeBy: builtin(LOOPS.port, LOOPS.merge),
    needs: 'pull',
    run: (site) =>
      Promise.all([site.github.readPullCommits(site), site.github.readChangedPaths(site)]),
  },
  {
    name: 'Tags, releases and comparisons',
    isMadeBy: builtin(LOOPS.release),
    run: ({ github, repo, branch }) =>
      Promise.all([
        github.listTags(repo, 'v'),
        github.findDraft(repo, 'v0'),
        github.readDiff(repo, { from: branch, to: branch }),
      ]),
  },
]

type Trial = () => Promise<Result>

/** A trial for each read of the router and of the configured loops, by name. */
export function readTrials(context: AppContext, actor: string | undefined): Record<string, Trial> {
  const { client, github, repo, defaultBranch: branch, config } = context
  let recent: ReturnType<typeof listRecentSubjects> | undefined
  function on(needs: Query['needs'], run: (site: Site) => Promise<Result>): Trial {
    return async () => {
      if (!needs) return run({ github, repo, branch, number: 0 })
      const sample = (await (recent ??= listRecentSubjects(client, repo))).find((one) =>
        needs === 'labelled' ? one.hasLabels : one.isPull === (needs === 'pull'),
      )
      return sample ? run({ github, repo, branch, number: sample.number }) : NO_SAMPLE[needs]
    }
  }

  const trials: Record<string, Trial> = {
    'The events list': on('labelled', tryEvents),
    'The edit history': on('issue', tryEdits),
    'The role lookup': () => tryRole(context, actor),
  }
  for (const { name, isMadeBy, needs, run } of QUERIES) {
    // A loop of the repo's own has a name that may be private.
    const loops = ruleBindings(config, false)
      .filter(isMadeBy)
      .map(({ loop }) => Object.values(LOOPS).find((one) => one === loop) ?? 'your own loops')
    if (loops.length === 0) continue
    trials[name] = on(needs, (site) => run(site).then(() => ok(`Read, for ${listOf(loops)}.`)))
  }
  if (sweptTracker(context)) trials['The backlog'] = () => tryBacklog(context)
  return trials
}

async function tryEvents({ github, repo, number }: Site): Promise<Result> {
  const labels = (await github.readSubject({ repo, number }))?.labels ?? []
  const events = await github.readEvents({ repo, number })
  const found = labels.filter((label) => applicationOf(events, label)).length
  const evidence = `It says who applied ${found} of one subject's ${labels.length} labels.`
  return found === labels.length
    ? ok(evidence)
    : warning(evidence, 'A label that is new or was renamed may be missing. Run this again later.')
}

async function tryEdits({ github, repo, number }: Site): Promise<Result> {
  const { bodyEdits } = await github.readSnapshot({ repo, number }, 'issue')
  return bodyEdits.length > 0
    ? ok(`It names the editors of an issue's ${bodyEdits.length} versions.`)
    : notChecked(
        'The query works, but the latest issue was never edited.',
        "Edit an issue's body, and run this again.",
      )
}

async function tryRole({ github, repo }: AppContext, actor: string | undefined): Promise<Result> {
  if (!actor || actor.endsWith('[bot]')) {
    return notChecked('No person started this job.', 'Start it by hand.')
  }
  const role = await github.readRole(repo, actor)
  const evidence = `Whoever started this job has the role ${role}.`
  return ['write', 'maintain', 'admin'].includes(role)
    ? ok(evidence)
    : problem(
        `${evidence} Starting it by hand takes write.`,
        'Their labels would be refused. Report it.',
      )
}

async function tryBacklog(context: AppContext): Promise<Result> {
  if (!sweptTracker(context)?.service) {
    return notChecked(
      "This job lacks the tracker's key.",
      'Run `loop-router sweep --dry-run` with it.',
    )
  }
  const { tracker, policy } = openBacklog(context)
  const [first] = await tracker.list(queriesOf(policy))
  if (!first) {
    return notChecked(
      'The list works, but holds no ticket to read.',
      'Label one, and run this again.',
    )
  }
  const ticket = (await tracker.read([first.id])).get(first.id)
  if (ticket instanceof Error) throw ticket
  return ok('Listed, and one ticket read.')
}

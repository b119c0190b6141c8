import * as core from '@actions/core'
import { mkdtemp, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { readDespiteConfig } from '../app/broken-config.ts'
import type { RepoFailure } from '../app/describe.ts'
import { expandRepos, parseRepoNames } from '../app/repo-names.ts'
import type { RepoRows } from '../app/report/build.ts'
import { describeReport, describeRequests } from '../app/report/describe.ts'
import { Reporter } from '../app/report/read.ts'
import { InputError } from '../core/errors.ts'
import { parseRepo } from '../core/input.ts'
import { sameRepo } from '../core/names.ts'
import { inBatches } from '../core/replies.ts'
import { systemClock } from '../core/time.ts'
import { failure, verdict, type Verdict } from '../core/verdict.ts'
import { repoApi } from '../github/repos.ts'
import { preferMemoryToSpeed } from '../node/heap.ts'
import { input, openClient, openContext } from './inputs.ts'
import { bareDecision, type ModeResult } from './publish.ts'

const AT_ONCE = 4
const { env } = process

export async function reportMode(): Promise<ModeResult> {
  preferMemoryToSpeed()
  const since = { name: 'since', text: input('since') }
  const server = env.GITHUB_SERVER_URL || 'https://github.com'
  const reporter = new Reporter({ since, server, clock: systemClock })
  const own = parseRepo('The repo', env.GITHUB_REPOSITORY)
  const client = await openClient(input('github-token'))
  const { repos, failures } = await expandRepos(client, parseRepoNames([input('repos') ?? own]))
  const isPublic = async (repo: string) => (await repoApi(client).readRepo(repo)).isPublic
  let isOwnPublic: Promise<boolean> | undefined
  const isJobPublic = () => (isOwnPublic ??= isPublic(own))

  async function readOne(repo: string): Promise<RepoRows | RepoFailure | 'secret'> {
    try {
      // This comes first, since an error in a repo's config quotes that config.
      if (!sameRepo(repo, own) && (await isJobPublic()) && !(await isPublic(repo))) return 'secret'
      return await readDespiteConfig(openContext(repo), (one) => reporter.read(one, isJobPublic))
    } catch (error) {
      return { repo, error: failure(error) }
    }
  }
  const read: (RepoRows | RepoFailure)[] = failures.map(({ name, error }) => ({
    repo: name,
    error: failure(error),
  }))
  for (const batch of inBatches(repos, AT_ONCE)) {
    for (const one of await Promise.all(batch.map(readOne))) {
      if (one === 'secret') throw new InputError(COVERS_PRIVATE)
      read.push(one)
    }
    core.info(`Read ${read.length - failures.length} of ${repos.length} repos.`)
  }

  const report = reporter.build(read)
  const page = join(await mkdtemp(join(env.RUNNER_TEMP || tmpdir(), 'loop-router-')), 'report.html')
  const { renderPage } = await import('../app/page/page.ts')
  await writeFile(page, await renderPage(report))
  const [first, ...others] = read.flatMap((one) => ('error' in one ? unreadable(one) : []))
  return {
    main: bareDecision(first ?? verdict('done', "The report is in the job's summary.")),
    others: others.map(bareDecision),
    summary: [...describeReport(report), ...describeRequests(report)],
    page,
  }
}

const COVERS_PRIVATE =
  "This repo is public, so anyone can read the job's summary and its page, and `repos` covers a private repo. Run the report from a private repo, or name only public ones."

function unreadable({ repo, error }: RepoFailure): Verdict {
  return { ...error, message: `${repo} could not be read. ${error.message}` }
}

import type { AppContext } from '../../app/connect.ts'
import { hasStatus, isDenied } from '../../core/errors.ts'
import { errorMessage } from '../../core/text.ts'
import { SECOND_MS } from '../../core/time.ts'
import { listOf, notChecked, ok, problem, warning, type Result } from './finding.ts'
import type { Installation } from './installation.ts'

/** Outside the journal's refs, so that a probe is never read as a record. */
const PROBE_PREFIX = 'refs/loop-router/probe/'
const RACERS = 5
/** How long the journal waits for a ref that it has made. */
const PATIENCE_MS = 7 * SECOND_MS
const POLL_MS = 250
const UNSAFE = 'Do not run the router here: two jobs could start one request twice.'

/** The journal's lock assumes that a ref can be created only once. This tests it on the repo. */
export async function probeJournal({ context }: Installation): Promise<Result[]> {
  const { race, cleanUp } = journalTrials(context, context.repo)
  const raced = await race().catch(probeFailed)
  const cleaned = await cleanUp()
  return cleaned.status === 'ok' ? [raced] : [raced, cleaned]
}

function probeFailed(error: unknown): Result {
  const evidence = `The probe could not finish: ${errorMessage(error)}`
  if (hasStatus(error, 409, 422)) {
    return problem(evidence, 'The repo must have a commit, and allow refs under refs/loop-router/.')
  }
  if (isDenied(error)) return notChecked(evidence, 'Run it with a token that has contents: write.')
  return notChecked(evidence, 'Run it again later.')
}

/** Trials of the journal's refs. `cleanUp` must follow the others. `repo` is only for its advice. */
export function journalTrials({ journal: { store }, clock }: AppContext, repo: string) {
  const folder = `${PROBE_PREFIX}${crypto.randomUUID()}/`
  const [single, raced] = [`${folder}1`, `${folder}2`]
  /** Even a create that failed may have taken effect. */
  const tried: string[] = []
  let record: string | undefined

  async function awaitHolder(ref: string): Promise<{ sha?: string; lagMs: number }> {
    for (let lagMs = 0; ; lagMs += POLL_MS) {
      const sha = (await store.list(folder)).find(({ name }) => name === ref)?.sha
      if (sha !== undefined || lagMs >= PATIENCE_MS) return { sha, lagMs }
      await clock.sleep(POLL_MS)
    }
  }

  async function create(): Promise<Result> {
    const sha = await store.write(folder, await store.writeBlob(folder))
    tried.push(single)
    await store.create(single, sha)
    record = sha
    return ok('It was accepted.')
  }

  async function readBack(): Promise<Result> {
    if (!record) return notChecked('There is no ref to read.', 'See the first row.')
    const { sha, lagMs } = await awaitHolder(single)
    if (sha !== record) {
      return problem(
        `The ref was not listed within ${lagMs} ms.`,
        'Jobs fail until it is. If it lasts, report it.',
      )
    }
    if ((await store.read(sha)) !== folder) return problem('The record came back changed.', UNSAFE)
    return ok(lagMs === 0 ? 'The first read had it.' : `It was listed after about ${lagMs} ms.`)
  }

  async function readAtOnce(): Promise<Result> {
    if (!record || !(await awaitHolder(single)).sha) {
      return notChecked('There is no ref to read.', 'See the rows above.')
    }
    const [opened] = await store.listFolders([{ prefix: folder, isOpened: true }])
    const [paged] = (await store.listPage(PROBE_PREFIX, { size: 1 })).nodes
    const text = (await store.readMany([record])).get(record)
    const isListed = opened?.name === single && paged?.name.startsWith(PROBE_PREFIX)
    return isListed && [opened.text, opened.file, text].every((one) => one === folder)
      ? ok('A query listed the ref, and read its record.')
      : warning(
          'A query did not show the ref with its record.',
          'The router works without that, but a pass then costs more as the journal grows. Report it.',
        )
  }

  async function race(): Promise<Result> {
    const shas = await Promise.all(
      Array.from({ length: RACERS }, (_, racer) => store.write(`${raced} ${racer}`)),
    )
    tried.push(raced)
    // Each create must have ended before its ref is removed.
    const replies = await Promise.allSettled(shas.map((sha) => store.create(raced, sha)))
    const { sha } = await awaitHolder(raced)
    const winners = shas.filter((_, racer) => replies[racer]?.status === 'fulfilled')
    // The holder's own error is only a reply that was lost.
    const errors = replies.flatMap((one, racer): unknown =>
      one.status === 'rejected' && shas[racer] !== sha ? one.reason : [],
    )
    const outage = errors.find((error) => !hasStatus(error, 409, 422))
    if (outage || errors.length === RACERS) throw outage ?? errors[0]
    const evidence = `${winners.length} of ${RACERS} creates were told that they had won`
    if (winners.length > 1) return problem(`${evidence}.`, UNSAFE)
    if (sha === undefined) return warning(`${evidence}, and no ref was listed.`, 'Run this again.')
    return (winners[0] ?? sha) === sha
      ? ok(`${evidence}, and one holds the ref.`)
      : problem(`${evidence}, but another holds the ref.`, UNSAFE)
  }

  async function cleanUp(): Promise<Result> {
    await Promise.allSettled(tried.map((ref) => store.remove(ref)))
    let left = tried
    for (let waitedMs = 0; left.length > 0 && waitedMs <= PATIENCE_MS; waitedMs += SECOND_MS) {
      if (waitedMs > 0) await clock.sleep(SECOND_MS)
      const listed = await store.list(folder).catch(() => undefined)
      left = listed?.map(({ name }) => name) ?? left
    }
    if (left.length === 0) return ok('No ref of these trials is left.')
    const commands = left.map((ref) => `\`gh api --method DELETE repos/${repo}/git/${ref}\``)
    const fix = `Run ${listOf(commands)}. The router never reads these refs.`
    return problem(`Refs may be left under \`${folder}\`.`, fix)
  }

  return { create, readBack, readAtOnce, race, cleanUp }
}

import { isoTime, SECOND_MS } from '../core/time.ts'
import { nextSlot, ORIGIN_KEY, type Journal, type Slot } from './journal.ts'
import { originRecord } from './records.ts'

// No label with no record is started if it is older than the origin, so adopting the router starts no
// backlog. A journal that was wiped, as by `git push --mirror`, looks like a new one: its waiting
// requests, its budget and its pause are forgotten, and an event that is sent again can start a second run.
// It begins a minute before the first event, or at the first pass. A host may look further back.

export { ORIGIN_KEY }
/** Says in the budget's list that the origin is noted, for a repo that has spent no budget. */
export const HAS_ORIGIN_KEY = 'budget-origin'

/** When the journal began in the repo. Undefined before its first record. */
export async function readOrigin(journal: Journal, slots?: Slot[]): Promise<number | undefined> {
  const [first] = slots ?? (await journal.slots(ORIGIN_KEY))
  return first && Date.parse((await journal.read(first, originRecord)).since)
}

/** Notes the beginning. It changes nothing where one is noted already. */
export async function noteOrigin(journal: Journal, since: number): Promise<string> {
  // GitHub's times have whole seconds, and a label of this very second is not an older one.
  const sha = await journal.write({ kind: 'origin', since: isoTime(since - (since % SECOND_MS)) })
  await journal.take(nextSlot(ORIGIN_KEY, undefined, sha), { confirm: false })
  return sha
}

/** Resolves to the record if it had to write one. */
export async function ensureOrigin(journal: Journal, since: number): Promise<string | undefined> {
  return (await journal.slots(ORIGIN_KEY)).length === 0 ? noteOrigin(journal, since) : undefined
}

/** Only its name matters, so it points at any record. */
export async function markOrigin(journal: Journal, sha: string): Promise<void> {
  await journal.take({ key: HAS_ORIGIN_KEY, sequence: 1, sha }, { confirm: false })
}

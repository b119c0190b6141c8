import { fingerprint } from '../core/digest.ts'
import type { MarkedComment, Subjects } from '../core/github.ts'
import type { SubjectRef } from '../core/subject.ts'
import { joinParagraphs, markdownLink } from '../core/text.ts'
import { failure, type Verdict } from '../core/verdict.ts'
import { blockerTopic, runLink, topicOf } from '../journal/entries.ts'
import { rootOf } from '../journal/follow-ups.ts'
import type { Ledger } from '../journal/ledger.ts'
import { readWholeText } from '../journal/long-text.ts'
import type { Entry, Run } from '../journal/records.ts'
import type { Context } from './context.ts'
import type { Work } from './source.ts'
import {
  hasOwnComment,
  hasStatusComment,
  needsPerson,
  updateStatus,
  writeStatus,
} from './status-comment.ts'
import { addressed, commentAdvice, commentText, detailsOf, nextOf, personFor } from './wording.ts'

interface NewComment extends Omit<MarkedComment, 'markdown'> {
  paragraphs: (string | false)[]
}

/** A loop's own comment on an issue or a pull request. Its topic's earlier comment is edited in place. */
export function writeComment(
  github: Subjects,
  subject: SubjectRef,
  { paragraphs, ...comment }: NewComment,
): Promise<void> {
  return github.upsertComment(subject, { ...comment, markdown: joinParagraphs(paragraphs) })
}

/** Markdown links to the runs that have a page. */
export function attemptLinks(runs: Run[]): string {
  const items = runs.flatMap((run, index) => {
    const url = runLink(run)
    const name = runs.length === 1 ? 'See the run' : `Attempt ${index + 1}`
    return url === undefined ? [] : markdownLink(name, url)
  })
  return items.join(' · ')
}

/**
 * Posts the comments that this job recorded as due, and records them as posted. So racing jobs post
 * one once, and a later pass posts it if this job cannot. Resolves to what went wrong.
 */
export async function postDue(
  ledger: Ledger,
  post: (entry: Entry) => Promise<void>,
): Promise<Verdict[]> {
  const failures: Verdict[] = []
  const due = ledger.takeDueComments()
  for (const entry of due) {
    try {
      await post(entry)
      await ledger.amend(entry.request, (current) =>
        isSame(current, entry) ? { ...current, commentDue: undefined } : undefined,
      )
      // A job that had news on this topic meanwhile has left it to this one. A wait is not taken
      // over, since this job may just have taken off the label that it depends on.
      const left = ledger.entries.filter(
        (one) => one.commentDue && one.state !== 'waiting' && topicOf(one) === topicOf(entry),
      )
      due.push(...left.filter((one) => !due.some((known) => isSame(known, one))))
    } catch (error) {
      failures.push(failure(error))
    }
  }
  return failures
}

function isSame(a: Entry, b: Entry): boolean {
  return a.request === b.request && a.at === b.at && a.message === b.message
}

/** How the comment of a step opens. */
function openingOf(entry: Entry): string {
  const { state, reason } = entry
  if (state === 'done') return "I'm done."
  if (state === 'failed') return 'That attempt failed.'
  if (state === 'refused') return "I can't do this as it stands."
  if (reason === 'question') return 'I have a question.'
  if (reason === 'cost-limit') return 'I need your go-ahead.'
  if (reason === 'too-old') return "I haven't started this."
  if (needsPerson(entry)) return 'I need your help.'
  return state === 'waiting' ? "I'm waiting." : "I've stopped."
}

/** Tells the subject of all that this job has recorded. Resolves to what went wrong. */
export async function postDueComments(context: Context, work: Work): Promise<Verdict[]> {
  const { source, ledger } = work
  async function write(entry: Entry, editOnly?: boolean) {
    const { entries } = ledger
    const person = needsPerson(entry) ? personFor(source, entry) : undefined
    // The opening says as much.
    const message = entry.message.replace(/^The \w+ has a question\. ?/, '')
    const markdown = joinParagraphs([
      `${addressed(person, openingOf(entry))} ${commentText(message)}`.trim(),
      await readWholeText(context.journal, entry),
      commentAdvice(nextOf(context, { source, entries }, entry)),
      ...source.advise(entry, entries).more,
      detailsOf(entry),
    ])
    const topic = topicOf(entry)
    // These comments serve one cause after another.
    const isBlocker = topic === blockerTopic(entry.loop) || entry.reason === 'merge-blocked'
    const asks =
      isBlocker && needsPerson(entry) ? fingerprint(`${entry.request} ${entry.next}`) : undefined
    return source.comment({ topic, markdown, editOnly, asks })
  }
  const written: Entry[] = []
  const failures = await postDue(ledger, async (entry) => {
    const isStatus = !hasOwnComment(entry) && hasStatusComment(context, entry)
    if (isStatus) await writeStatus(context, work, rootOf(entry))
    // A plan is its own comment.
    else if (entry.reason !== 'planned') await write(entry).then(() => written.push(entry))
    await source.show(entry, ledger.entries)
  })
  // A slow job may have written over what a later request had to say.
  for (const entry of written) {
    const last = ledger.entries.findLast((one) => topicOf(one) === topicOf(entry))
    if (last?.state !== 'refused' || last.request === entry.request) continue
    await write(last, true).catch((error: unknown) => failures.push(failure(error)))
  }
  for (const { message, next } of failures) {
    context.warn(`A comment on ${source.name} is still due: ${message} ${next}`)
  }
  await updateStatus(context, work)
  return failures
}

import { upsertComment, type MarkedComment } from '../github/comments.ts'
import type { SubjectRef } from '../github/subjects.ts'
import { runLink } from '../journal/entries.ts'
import type { Ledger } from '../journal/ledger.ts'
import type { Entry } from '../journal/records.ts'
import { markdownAdvice, markdownLink, markdownText } from '../text.ts'
import { failure } from './failure.ts'
import type { Pipeline } from './pipeline.ts'

/**
 * Tells people what they must act on. A comment is recorded as due before it is posted, so only
 * the job that recorded it posts it, and reconcile does so if that job could not.
 */
export async function postDueComments(
  { github, warn }: Pipeline,
  ledger: Ledger,
  subject: SubjectRef,
): Promise<void> {
  for (const entry of ledger.takeDueComments()) {
    try {
      await upsertComment(github, subject, commentOn(entry))
      await ledger.amend(entry.request, (current) =>
        current.at === entry.at ? { ...current, commentDue: undefined } : undefined,
      )
    } catch (error) {
      const { message, next } = failure(error)
      warn(`A comment on #${subject.number} is still due: ${message} ${next}`)
    }
  }
}

function commentOn(entry: Entry): MarkedComment {
  const { loop, reason } = entry
  const isRefusal = entry.state === 'refused'
  const links = entry.runs.flatMap((run, index) => {
    const url = runLink(run)
    return url === undefined ? [] : [`- ${markdownLink(`Attempt ${index + 1}`, url)}`]
  })
  const paragraphs = [
    `**${loop} ${isRefusal ? 'was refused' : 'needs a person'}** (\`${reason}\`). ${markdownText(entry.message)}`,
    markdownAdvice(entry.next),
    links.join('\n'),
  ]
  return {
    topic: isRefusal ? `${loop}:${reason}` : `${loop}:request-${entry.request}`,
    markdown: paragraphs.filter(Boolean).join('\n\n'),
  }
}

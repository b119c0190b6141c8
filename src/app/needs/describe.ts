import { describeCost } from '../../core/cost.ts'
import { listNames } from '../../core/lists.ts'
import { describeDuration } from '../../core/time.ts'
import { documentOf, line, linkTo, type Document, type ListEntry } from '../../report/document.ts'
import { NEED_NAMES, type Need } from './need.ts'

/** `unseen` are the repos that were not read, or not whole. */
export function describeNeeds(needs: Need[], now: number, unseen: string[]): Document {
  const count = needs.length === 1 ? '1 thing needs' : `${needs.length} things need`
  const some = `${count} a person${needs.length > 1 ? ', oldest first' : ''}`
  const none = `Nothing ${unseen.length > 0 ? 'that could be read ' : ''}needs a person`
  return documentOf(
    needs.length > 0 ? { heading: some, tone: 'waiting' } : { heading: none },
    unseen.length > 0 && line(`There may be more in what was not read: ${listNames(unseen)}.`),
    needs.length > 0 && { entries: needs.map((need) => entryOf(need, now)) },
  )
}

function entryOf(need: Need, now: number): ListEntry {
  const { repo, subject, title, url, since, kind, message, next, costs } = need
  const name = subject.startsWith('#') ? repo + subject : `${subject} (${repo})`
  return {
    head: `${NEED_NAMES[kind]}: ${name}, waiting for ${describeDuration(now - Date.parse(since))}`,
    lines: [
      [title ?? 'Its tracker was not read, so this may have been dealt with.'],
      [message, ...(costs ? [`Total cost: ${describeCost(costs)}.`] : [])],
      ['To do:', { advice: next }],
      [linkTo(url)],
    ],
  }
}

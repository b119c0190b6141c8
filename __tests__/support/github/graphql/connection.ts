import type { Json } from '../render/memo.ts'
import { TypedError } from './execute.ts'

const MAX_PAGE_SIZE = 100

export interface ConnectionArgs {
  first?: number | null
  last?: number | null
  after?: string | null
  before?: string | null
}

/** One page of a list. The schema lets `first` and `last` be left out; GitHub does not. */
export function connection<Item>(
  items: readonly Item[],
  args: ConnectionArgs,
  render: (item: Item) => unknown = (item) => item,
): Json {
  const { first, last, after, before } = args
  const size = first ?? last ?? undefined
  if (size === undefined) {
    const message = 'You must provide a `first` or `last` value to paginate the connection.'
    throw new TypedError('MISSING_PAGINATION_BOUNDARIES', message)
  }
  if (size < 0 || size > MAX_PAGE_SIZE) {
    throw new TypedError(
      'EXCESSIVE_PAGINATION',
      `Ask for 0 to ${MAX_PAGE_SIZE} records, not ${size}.`,
    )
  }

  let start = after ? indexOf(after) + 1 : 0
  let end = before ? indexOf(before) : items.length
  if (typeof first === 'number') end = Math.min(end, start + size)
  else start = Math.max(start, end - size)
  const nodes = items.slice(start, end).map((item) => render(item))
  const edges = nodes.map((node, offset) => ({ node, cursor: btoa(`cursor:${start + offset}`) }))
  return {
    nodes,
    edges,
    totalCount: items.length,
    pageInfo: {
      hasPreviousPage: start > 0,
      hasNextPage: end < items.length,
      startCursor: edges[0]?.cursor,
      endCursor: edges.at(-1)?.cursor,
    },
  }
}

function indexOf(cursor: string): number {
  const index = /^cursor:(\d+)$/.exec(Buffer.from(cursor, 'base64').toString())?.[1]
  if (!index) throw new TypedError('INVALID_CURSOR_ARGUMENTS', `${cursor} is not a valid cursor.`)
  return Number(index)
}

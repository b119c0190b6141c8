import * as z from 'zod'

export interface Page<Node> {
  nodes: Node[]
  /** Where the next page starts, if there is one. */
  next: string | undefined
}

export const PAGE_INFO = 'pageInfo { hasNextPage endCursor }'

/** A page of a connection, as GitHub and Linear both give it. */
export function pageOf<Node>(node: z.ZodType<Node>): z.ZodType<Page<Node>> {
  const pageInfo = z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() })
  return z.object({ nodes: z.array(node), pageInfo }).transform(({ nodes, pageInfo: info }) => ({
    nodes,
    next: (info.hasNextPage && info.endCursor) || undefined,
  }))
}

/** Every node of a connection. `first` is its first page, where that came with something else. */
export async function readAll<Node>(
  readPage: (after: string | undefined) => Promise<Page<Node>>,
  first?: Page<Node>,
): Promise<Node[]> {
  const pages = [first ?? (await readPage(undefined))]
  for (let after = pages[0]?.next; after !== undefined; after = pages.at(-1)?.next) {
    pages.push(await readPage(after))
  }
  return pages.flatMap(({ nodes }) => nodes)
}

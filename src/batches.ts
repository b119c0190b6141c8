export function inBatches<Item>(items: Item[], size: number): Item[][] {
  const count = Math.ceil(items.length / size)
  return Array.from({ length: count }, (_, index) => items.slice(index * size, (index + 1) * size))
}

/** Reads things in batches, so that one that cannot be read spoils only itself or its batch. */
export async function readEach<Raw, Whole>(
  batches: string[][],
  readBatch: (ids: string[]) => Promise<Map<string, Raw>>,
  complete: (raw: Raw) => Promise<Whole>,
): Promise<Map<string, Whole | Error>> {
  const asError = (error: unknown) => (error instanceof Error ? error : new Error(String(error)))
  const results = new Map<string, Whole | Error>()
  for (const ids of batches) {
    const batch = await readBatch(ids).catch(asError)
    if (batch instanceof Error) for (const id of ids) results.set(id, batch)
    else for (const [id, raw] of batch) results.set(id, await complete(raw).catch(asError))
  }
  return results
}

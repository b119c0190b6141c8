import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);

// src/batches.ts
function inBatches(items, size) {
  const count = Math.ceil(items.length / size);
  return Array.from({ length: count }, (_, index) => items.slice(index * size, (index + 1) * size));
}
async function readEach(batches, readBatch, complete) {
  const asError = (error) => error instanceof Error ? error : new Error(String(error));
  const results = /* @__PURE__ */ new Map();
  for (const ids of batches) {
    const batch = await readBatch(ids).catch(asError);
    if (batch instanceof Error) for (const id of ids) results.set(id, batch);
    else for (const [id, raw] of batch) results.set(id, await complete(raw).catch(asError));
  }
  return results;
}

export {
  inBatches,
  readEach
};

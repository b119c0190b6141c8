import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  int,
  number,
  object
} from "./chunk-7GCGSIQF.mjs";

// src/core/cost.ts
var costSchema = object({
  usd: number().min(0).max(1e6),
  inputTokens: int().min(0),
  outputTokens: int().min(0)
}).partial();
function addCosts(costs) {
  const sum = {};
  for (const part of costSchema.keyof().options) {
    const known = costs.flatMap((cost) => cost?.[part] ?? []);
    if (known.length > 0) sum[part] = known.reduce((a, b) => a + b);
  }
  return Object.keys(sum).length > 0 ? sum : void 0;
}
function dollars(usd) {
  return usd > 0 && usd < 5e-3 ? "under $0.01" : `$${usd.toFixed(2)}`;
}
function describeCost(costs) {
  const { usd, inputTokens, outputTokens } = addCosts(costs) ?? {};
  const unpriced = costs.filter((cost) => cost?.usd === void 0).length;
  const rest = unpriced > 0 ? `, and unknown for ${unpriced} of ${costs.length} runs` : "";
  const count = (tokens2, way) => tokens2 === void 0 ? [] : `${tokens2.toLocaleString("en")} ${way}`;
  const tokens = [count(inputTokens, "in"), count(outputTokens, "out")].flat().join(", ");
  return (usd === void 0 ? "unknown" : dollars(usd) + rest) + (tokens && ` (tokens: ${tokens})`);
}

export {
  costSchema,
  addCosts,
  dollars,
  describeCost
};

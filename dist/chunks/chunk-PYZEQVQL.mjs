import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  _enum,
  array,
  boolean,
  int,
  number,
  object,
  record,
  string,
  union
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

// src/journal/outcomes.ts
var paidRun = object({
  at: number(),
  endedAt: number().optional(),
  usd: number().nullable().describe("Null if the run did not report it."),
  model: string().optional(),
  runner: string().optional().describe("Its type, unless it is the built-in one.")
});
var requestRow = object({
  key: string().describe("Its ledger's key."),
  request: string().describe("The id of its first step. With `key`, that names it."),
  number: number().optional().describe("Its issue or pull request. Linear has only a name."),
  ticket: string().optional(),
  loop: string(),
  result: _enum(["open", "merged", "rejected", "handed-over", "withdrawn", "done"]).describe(
    "`merged` and `rejected` tell of the pull request that it opened. `done` is finished work with no such end, such as a release. `handed-over` was refused, failed or was taken over, and only a new label starts it again. `withdrawn` was cancelled, or lost its label, its rule or its open issue. One that awaits an answer or a review is `open`."
  ),
  askedAt: number(),
  endedAt: number().optional(),
  pull: object({ repo: string().optional(), number: number(), at: number() }).optional().describe("The pull request that it opened. `repo` is set if that is not the request's own."),
  runs: array(paidRun).describe("The paid runs that are over."),
  revisions: number().describe("The steps that ran on its pull request once that was open."),
  touches: number().describe(
    "What people did: each label, reply and request for changes, and the verdict. Only what the router has heard of counts, and no label that it applied for someone."
  ),
  needed: array(string()).describe("The reason code of each time that it needed a person.")
}).describe("One request, from its label to its end. Times are in milliseconds since 1970.");
var told = object({
  ends: array(string()).describe("Its ticket's runs, and how they had ended."),
  sequence: number().optional().describe("The record after which no more news is awaited.")
}).describe("What the sweep's digests have told.");
var storedRow = requestRow.extend({
  sequence: number().describe("The number of the ledger's record that it was worked out from."),
  isFollowed: boolean().optional().describe("GitHub has yet to say how its pull request ended, or whether it has one."),
  told: told.optional()
});
var weekFile = array(storedRow).describe("The requests that were made in one week and have ended.");
var indexFile = object({
  since: number().describe("When the journal began."),
  weeks: record(string(), object({ blob: string(), lastEnd: number() })).describe("By the date of its Monday, each week's file and when its last request ended."),
  live: array(storedRow).describe("The rows that are open or followed, and so in no week."),
  damaged: array(string()).describe("The weeks that have lost rows.")
}).describe("The file `data.json` of the highest record of `outcomes`.");
var outcomeFile = union([indexFile, weekFile]).describe("A file of the outcomes.");

export {
  costSchema,
  addCosts,
  dollars,
  describeCost,
  requestRow,
  weekFile,
  indexFile
};

import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  NEED_KINDS
} from "./chunk-IQRQDIO6.mjs";
import {
  costSchema,
  requestRow
} from "./chunk-PYZEQVQL.mjs";
import {
  iso_exports
} from "./chunk-QM252NXP.mjs";
import {
  _enum,
  array,
  int,
  number,
  object,
  string
} from "./chunk-7GCGSIQF.mjs";

// src/app/report/schema.ts
var count = (meaning) => int().min(0).describe(meaning);
var figure = (meaning) => number().min(0).nullable().describe(meaning);
var time = iso_exports.datetime();
var period = object({ from: time, to: time });
var durations = object({
  medianSeconds: number().describe("The median. Nights and weekends count."),
  p90Seconds: number().describe("The slowest tenth took this long or longer.")
}).nullable();
var figures = object({
  requests: count("The sum of the next six."),
  merged: count("Its pull request merged."),
  rejected: count("Its pull request was closed unmerged."),
  handedOver: count("It was left to a person."),
  withdrawn: count("It was cancelled, or its label or subject went away."),
  done: count("It finished with no pull request to follow, as a release does."),
  open: count("It has not ended. Always 0 in an earlier period."),
  mergedShare: figure("Merged, over merged and rejected. From 0 to 1."),
  unrevisedShare: figure("Of the merged, the share that no later run changed. From 0 to 1."),
  touchesPerMerged: figure("The labels, answers and reviews that a merged one took, on average."),
  timeToPull: durations.describe("From the label to the pull request."),
  timeToMerge: durations.describe("From the label to the merge."),
  runs: count("The agent's runs in the period, open requests' too."),
  runsOfUnknownCost: count("Those that reported no cost. They are in no sum of dollars."),
  usd: figure("What those runs cost. Null if there were runs and none reported its cost."),
  usdPerMerged: figure("`usd` over `merged`."),
  usdNeverMerged: figure("The part of `usd` for what was rejected, handed over or withdrawn."),
  reasons: array(
    object({
      reason: string().describe("A `kind` of need, or `other`."),
      text: string().describe("The same in words."),
      times: int().describe("How often.")
    })
  ).describe("Why a person was needed, commonest first.")
}).meta({ id: "figures", description: "Null is no figure: it is unknown, or a share of nothing." });
var compared = {
  totals: figures,
  previous: figures.nullable().describe("The period before. Null unless all of it is kept.")
};
var group = object({ name: string(), ...compared }).meta({ id: "group" });
var request = object({
  repo: string(),
  subject: string().describe("Such as `#12` or `ENG-4`."),
  title: string().nullable(),
  url: string().nullable(),
  loop: string(),
  model: string().nullable(),
  result: requestRow.shape.result,
  askedAt: time,
  endedAt: time.nullable(),
  pull: object({ repo: string(), number: int(), url: string() }).nullable(),
  runs: count("All its runs, in whichever period."),
  runsOfUnknownCost: count("Those that reported no cost."),
  usd: figure("What they cost. Null if there were runs and none reported its cost."),
  revisions: count("The runs that changed its pull request."),
  touches: count("What people did for it.")
});
var need = object({
  repo: string(),
  subject: string(),
  title: string().optional(),
  url: string().optional().describe("Where the person has to act."),
  since: time.describe("When it began to wait for a person."),
  kind: _enum(NEED_KINDS),
  message: string().describe("What has happened."),
  next: string().describe("The one thing to do."),
  loop: string(),
  reason: string().describe("The reason code."),
  costs: array(costSchema.nullable()).optional().describe("Of each run so far. Null is unknown.")
});
var reportSchema = object({
  period: period.describe("It ends when the report was made."),
  previousPeriod: period.describe("As long, and just before."),
  ...compared,
  byRepo: array(group).describe("Every repo that was read."),
  byLoop: array(group),
  byModel: array(group).describe(
    "By the loop's `model` setting. A request goes to its first run's, and each run's cost to its own. `unknown` has the runs with none, and `no agent` the requests with no paid run that is over."
  ),
  weeks: array(period.extend({ totals: figures })).describe("Seven days each, oldest first. The last ends with the period."),
  needs: array(need).describe("What needs a person now, oldest first."),
  requests: array(request).describe(
    "The period's requests, newest first: at most 100 of each repo. A rework or a merge of an agent's pull request is part of the request that opened it. A merge or a rejection in the same repo counts at once, and any other end once the router has heard of it."
  ),
  unreadable: array(object({ repo: string(), message: string(), next: string() })).describe("The repos that could not be read. They are in no figure."),
  notes: array(string()).describe("What the figures and lists leave out, in sentences.")
}).describe("What `loop-router report --json` prints.");
function hasWork(figures2) {
  return figures2 !== null && figures2.requests + figures2.runs > 0;
}
function isBusy({ totals, previous }) {
  return hasWork(totals) || hasWork(previous);
}

export {
  hasWork,
  isBusy
};

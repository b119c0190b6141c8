import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  NEED_KINDS
} from "./chunk-QX6VSXK5.mjs";
import {
  costSchema,
  dollars,
  requestRow
} from "./chunk-WHLYJVDR.mjs";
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
import {
  DAY_MS,
  HOUR_MS,
  MINUTE_MS,
  SECOND_MS
} from "./chunk-NLMTXRP3.mjs";

// src/app/report/wording.ts
var NO_FIGURE = "\u2013";
function countText(count2) {
  return count2.toLocaleString("en");
}
function shareText(share) {
  if (share === null) return NO_FIGURE;
  const percent = Math.round(share * 100);
  return `${share > 0 && share < 1 ? Math.min(99, Math.max(1, percent)) : percent}%`;
}
function usdText(usd) {
  return usd === null ? "unknown" : dollars(usd).replaceAll(/\B(?=(\d{3})+\.)/g, ",");
}
function durationText(seconds) {
  if (seconds === void 0) return NO_FIGURE;
  const ms = seconds * SECOND_MS;
  if (ms < MINUTE_MS) return `${Math.round(seconds)} s`;
  if (ms < HOUR_MS) return `${Math.round(ms / MINUTE_MS)} min`;
  return ms < 2 * DAY_MS ? `${tenths(ms / HOUR_MS)} h` : `${tenths(ms / DAY_MS)} days`;
}
function tenths(value) {
  return String(Math.round(value * 10) / 10);
}
function minuteText(iso) {
  return iso.slice(0, 16).replace("T", " ");
}
function periodText({ from, to }) {
  return `${minuteText(from)} to ${minuteText(to)} UTC`;
}
var RESULT_TEXT = {
  merged: "Merged",
  rejected: "Rejected",
  "handed-over": "Handed over",
  withdrawn: "Withdrawn",
  done: "Done",
  open: "Still open"
};
var REASON_TEXT = {
  question: "The agent had a question",
  plan: "A plan needed approval",
  cost: "A request reached its cost limit",
  review: "Work was ready for review",
  conflict: "A conflict was left",
  "red-ci": "CI stayed red",
  "no-ci": "CI did not report",
  refusal: "The router refused a request",
  blocker: "A run was blocked or gave up",
  stalled: "A run went silent",
  setup: "The repo's setup was wrong",
  other: "Something else"
};
function worded(name, short, text) {
  return { name, short, text };
}
var FIGURES = {
  requests: worded("Requests", "Requests", (of) => countText(of.requests)),
  merged: worded(RESULT_TEXT.merged, "Merged", (of) => countText(of.merged)),
  rejected: worded(RESULT_TEXT.rejected, "Rejected", (of) => countText(of.rejected)),
  handedOver: worded(RESULT_TEXT["handed-over"], "Handed over", (of) => countText(of.handedOver)),
  withdrawn: worded(RESULT_TEXT.withdrawn, "Withdrawn", (of) => countText(of.withdrawn)),
  done: worded("Other work done", "Done", (of) => countText(of.done)),
  open: worded(RESULT_TEXT.open, "Open", (of) => countText(of.open)),
  mergedShare: worded(
    "Share of pull requests that merged",
    "Share merged",
    (of) => shareText(of.mergedShare)
  ),
  unrevisedShare: worded(
    "Share of those with no revision",
    "No revision",
    (of) => shareText(of.unrevisedShare)
  ),
  touchesPerMerged: worded(
    "Touches for each merged",
    "Touches",
    (of) => of.touchesPerMerged === null ? NO_FIGURE : tenths(of.touchesPerMerged)
  ),
  medianToPull: worded(
    "Label to pull request, median",
    "To pull request",
    (of) => durationText(of.timeToPull?.medianSeconds)
  ),
  slowestToPull: worded(
    "Label to pull request, slowest tenth",
    "Slowest tenth",
    (of) => durationText(of.timeToPull?.p90Seconds)
  ),
  medianToMerge: worded(
    "Label to merge, median",
    "To merge",
    (of) => durationText(of.timeToMerge?.medianSeconds)
  ),
  slowestToMerge: worded(
    "Label to merge, slowest tenth",
    "Slowest tenth",
    (of) => durationText(of.timeToMerge?.p90Seconds)
  ),
  usd: worded("Cost in all", "Cost", (of) => usdText(of.usd)),
  usdPerMerged: worded(
    "Cost for each merged",
    "Each merged",
    (of) => of.merged === 0 ? NO_FIGURE : usdText(of.usdPerMerged)
  ),
  usdNeverMerged: worded(
    "Cost of work that never merged",
    "Never merged",
    (of) => usdText(of.usdNeverMerged)
  ),
  runs: worded("Runs", "Runs", (of) => countText(of.runs)),
  runsOfUnknownCost: worded(
    "Runs of unknown cost",
    "Cost unknown",
    (of) => countText(of.runsOfUnknownCost)
  )
};
var COUNTS = [
  FIGURES.requests,
  FIGURES.merged,
  FIGURES.rejected,
  FIGURES.handedOver,
  FIGURES.withdrawn,
  FIGURES.done,
  FIGURES.open
];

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
  byModel: array(group).describe("Two names are no model: `unknown` and `no agent`."),
  weeks: array(period.extend({ totals: figures })).describe("Seven days each, oldest first. The last ends with the period."),
  needs: array(need).describe("What needs a person now, oldest first."),
  requests: array(request).describe("The period's requests, newest first: at most 100 of each repo."),
  unreadable: array(object({ repo: string(), message: string(), next: string() })).describe("The repos that could not be read. They are in no figure."),
  notes: array(string()).describe("What the figures and lists leave out, in sentences.")
}).describe("What `loop-router report --json` prints.");
function hasWork(figures2) {
  return figures2 !== null && figures2.requests + figures2.runs > 0;
}

export {
  NO_FIGURE,
  countText,
  shareText,
  usdText,
  durationText,
  minuteText,
  periodText,
  RESULT_TEXT,
  REASON_TEXT,
  FIGURES,
  COUNTS,
  hasWork
};

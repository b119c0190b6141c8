import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  dollars
} from "./chunk-PYZEQVQL.mjs";
import {
  DAY_MS,
  HOUR_MS,
  MINUTE_MS,
  SECOND_MS
} from "./chunk-NLMTXRP3.mjs";

// src/app/needs/need.ts
var NEED_NAMES = {
  question: "Question",
  plan: "Plan",
  cost: "Cost limit",
  review: "Review",
  merge: "Merge",
  conflict: "Conflict",
  "red-ci": "Red CI",
  "no-ci": "No CI",
  refusal: "Refused",
  blocker: "Blocked",
  stalled: "Stalled",
  setup: "Setup",
  port: "Port",
  release: "Release"
};
var NEED_KINDS = Object.keys(NEED_NAMES).filter(
  (key) => key in NEED_NAMES
);
function needsOf(repos) {
  return oldestFirst(repos.flatMap(({ needs = [] }) => needs));
}
function oldestFirst(needs) {
  return needs.toSorted((a, b) => Date.parse(a.since) - Date.parse(b.since));
}

// src/app/report/wording.ts
var NO_FIGURE = "\u2013";
function countText(count) {
  return count.toLocaleString("en");
}
function timesText({ reasons }, reason) {
  return countText(reasons.find((one) => one.reason === reason)?.times ?? 0);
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

export {
  NEED_NAMES,
  NEED_KINDS,
  needsOf,
  oldestFirst,
  NO_FIGURE,
  countText,
  timesText,
  shareText,
  usdText,
  durationText,
  minuteText,
  periodText,
  RESULT_TEXT,
  REASON_TEXT,
  FIGURES,
  COUNTS
};

import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);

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

export {
  NEED_NAMES,
  NEED_KINDS,
  needsOf,
  oldestFirst
};

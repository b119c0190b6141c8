import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  HOUR_MS,
  MINUTE_MS
} from "./chunk-NLMTXRP3.mjs";

// src/core/traffic.ts
var WRITES_A_MINUTE = 70;
var WRITES_AN_HOUR = 490;
function timeOfRoom({ writes }, count) {
  const after = (limit, spanMs) => (writes.at(count - limit - 1) ?? -Infinity) + spanMs + 1;
  return Math.max(after(WRITES_A_MINUTE, MINUTE_MS), after(WRITES_AN_HOUR, HOUR_MS));
}
var SHORTAGES = {
  deadline: "its time is up (limits.pass_minutes)",
  requests: "its requests are used up (limits.pass_requests)",
  "rate-limit": "the rate limit is near",
  writes: "GitHub's limit on writes is near",
  silence: "GitHub has stopped answering"
};

// src/core/lists.ts
var MAX_LISTED = 50;
function listNames(all) {
  const more = all.length > MAX_LISTED ? ` and ${all.length - MAX_LISTED} more` : "";
  return all.slice(0, MAX_LISTED).join(", ") + more;
}
function listNumbers(all) {
  return listNames(all.map((number) => `#${number}`));
}

export {
  WRITES_A_MINUTE,
  WRITES_AN_HOUR,
  timeOfRoom,
  SHORTAGES,
  listNames,
  listNumbers
};

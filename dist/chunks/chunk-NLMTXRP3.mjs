import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);

// src/core/time.ts
var systemClock = {
  now: () => Date.now(),
  sleep: (ms) => new Promise((resolve) => setTimeout(resolve, ms)),
  every(ms, tick) {
    const timer = setInterval(() => void tick(), ms);
    return () => clearInterval(timer);
  }
};
var SECOND_MS = 1e3;
var MINUTE_MS = 60 * SECOND_MS;
var HOUR_MS = 60 * MINUTE_MS;
var DAY_MS = 24 * HOUR_MS;
function isoTime(ms) {
  return new Date(ms).toISOString();
}
function wholeSecond(ms) {
  return ms - ms % SECOND_MS;
}
function describeDuration(ms) {
  if (ms < MINUTE_MS) return "under a minute";
  if (ms >= 2 * DAY_MS) return `${Math.floor(ms / DAY_MS)} days`;
  const [unit, count] = ms < HOUR_MS ? ["minute", ms / MINUTE_MS] : ["hour", ms / HOUR_MS];
  return `${Math.floor(count)} ${unit}${count < 2 ? "" : "s"}`;
}

export {
  systemClock,
  SECOND_MS,
  MINUTE_MS,
  HOUR_MS,
  DAY_MS,
  isoTime,
  wholeSecond,
  describeDuration
};

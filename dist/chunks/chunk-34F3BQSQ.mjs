import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  fingerprint,
  survey,
  visit
} from "./chunk-ILI7A5HQ.mjs";
import {
  CHECKPOINT_KEY,
  readCheckpoint,
  writeCheckpoint
} from "./chunk-D7ZEQ5FI.mjs";
import {
  runLane
} from "./chunk-3GBEFYDY.mjs";
import {
  LaneBook,
  laneKey
} from "./chunk-BSOORYON.mjs";
import {
  BUDGET_KEY,
  ORIGIN_KEY,
  RESERVED_REQUESTS,
  isNearRateLimit,
  readHorizon
} from "./chunk-HGAI45OO.mjs";
import {
  openBacklog
} from "./chunk-5ILLQUDA.mjs";
import {
  failure
} from "./chunk-KKVZCI22.mjs";
import {
  DAY_MS,
  HOUR_MS
} from "./chunk-4YNDNZVS.mjs";
import {
  LOOPS
} from "./chunk-SCSXCNMC.mjs";

// src/sweep/fleet/resume.ts
async function resumeLanes(pipeline, sequences) {
  try {
    const busy = /* @__PURE__ */ new Set();
    for (const name of Object.keys(pipeline.config.overlay.sweep?.lanes ?? {})) {
      const slots = sequences.get(laneKey(name)) ?? [];
      const { state } = await new LaneBook(pipeline.journal, name).refresh(slots);
      if (state.current || state.queue.length > 0) busy.add(name);
    }
    if (busy.size === 0) return [];
    const backlog = openBacklog(pipeline);
    const lanes = backlog.policy.lanes.filter(({ name }) => busy.has(name));
    return (await Promise.all(lanes.map((lane) => runLane(backlog, lane)))).flat();
  } catch (error) {
    return [{ ...failure(error), loop: LOOPS.fleet, repo: pipeline.repo, checks: [] }];
  }
}

// src/dispatch/reconcile/prune.ts
var KEEP_RECORDS_MS = 30 * DAY_MS;
var KEEP_BUDGET_MS = 7 * DAY_MS;
var SWEPT_PER_PASS = 3;
async function prune(pipeline, prunable) {
  const { journal, clock } = pipeline;
  const { sequences, dormant, most } = prunable;
  const oldRecords = (key) => sequences.get(key)?.slice(0, -1) ?? [];
  const slots = dormant.flatMap(oldRecords).slice(0, most);
  const swept = [...sequences.keys()].filter(
    (key) => /^(ticket|lane)-/.test(key) && oldRecords(key).length > 0
  );
  const first = Math.floor(clock.now() / HOUR_MS) * SWEPT_PER_PASS % Math.max(1, swept.length);
  for (const key of [BUDGET_KEY, ...swept.slice(first, first + SWEPT_PER_PASS)]) {
    const before = clock.now() - (key === BUDGET_KEY ? KEEP_BUDGET_MS : KEEP_RECORDS_MS);
    slots.push(
      ...await writtenBefore(journal, oldRecords(key).slice(0, most - slots.length), before)
    );
  }
  for (const slot of slots) await journal.remove(slot);
  return slots.length;
}
async function writtenBefore(journal, slots, time) {
  for (let size = slots.length; size > 0; size >>= 1) {
    const last = slots[size - 1];
    if (last && await journal.timeOf(last) < time) return slots.slice(0, size);
  }
  return [];
}

// src/dispatch/reconcile/reconcile.ts
var PRUNED_WHEN_IDLE = 20;
var PRUNED_PER_VISIT = 4;
async function reconcile(pipeline) {
  const { journal, repo } = pipeline;
  const sequences = await journal.sequences();
  const notBefore = await readHorizon(pipeline, sequences.get(ORIGIN_KEY) ?? []);
  const before = await readCheckpoint(journal, sequences.get(CHECKPOINT_KEY) ?? []).catch(
    (error) => {
      pipeline.warn(`The checkpoint cannot be read, so every subject is: ${failure(error).message}`);
      return { settled: {} };
    }
  );
  const sightings = await survey(pipeline, notBefore);
  const report = {
    repo,
    decisions: [],
    unchanged: 0,
    tooOld: [],
    left: [],
    pruned: 0
  };
  const after = { settled: {} };
  for (const candidate of inTurn(candidatesOf(sightings, sequences), before.resumeAt)) {
    const { number, sighting, slots } = candidate;
    if (sighting && slots.length === 0 && sighting.updatedAt < notBefore) {
      report.tooOld.push(number);
      continue;
    }
    let settled = before.settled[number];
    if (settled && isUnchanged(candidate, settled)) {
      report.unchanged++;
    } else if (isNearRateLimit(pipeline) || isThrottled(report)) {
      report.left.push(number);
      continue;
    } else {
      const visited = await visit(pipeline, candidate, notBefore);
      report.decisions.push(...visited.decisions);
      settled = visited.settled;
    }
    if (settled) after.settled[number] = settled;
    if (sighting && settled?.tooOld) report.tooOld.push(number);
  }
  after.resumeAt = report.left[0];
  report.decisions.push(...await resumeLanes(pipeline, sequences));
  if (!pipeline.dryRun) await tidy(pipeline, { report, before, after, sequences, sightings });
  return report;
}
function candidatesOf(sightings, sequences) {
  const recorded = [...sequences.keys()].filter((key) => /^\d+$/.test(key)).map(Number);
  return [.../* @__PURE__ */ new Set([...sightings.keys(), ...recorded])].map((number) => ({
    number,
    sighting: sightings.get(number),
    slots: sequences.get(String(number)) ?? []
  }));
}
function inTurn(candidates, resumeAt = 0) {
  const hadTurn = ({ number }) => Number(number < resumeAt);
  return candidates.toSorted((a, b) => hadTurn(a) - hadTurn(b) || a.number - b.number);
}
function isUnchanged({ sighting, slots }, settled) {
  const hasSameRecords = settled.sequence === (slots.at(-1)?.sequence ?? 0);
  return hasSameRecords && (!sighting || settled.seen === fingerprint(sighting));
}
function isThrottled({ decisions }) {
  return decisions.at(-1)?.reason === "rate-limited";
}
async function tidy(pipeline, { report, before, after, sequences, sightings }) {
  const { journal, clock, github } = pipeline;
  try {
    if (JSON.stringify(after) !== JSON.stringify(before)) {
      await writeCheckpoint(journal, sequences.get(CHECKPOINT_KEY) ?? [], after);
    }
    const dormant = Object.entries(after.settled).filter(([key, { at }]) => !sightings.has(Number(key)) && at < clock.now() - KEEP_RECORDS_MS).map(([key]) => key);
    const most = Math.min(
      PRUNED_WHEN_IDLE + PRUNED_PER_VISIT * report.decisions.length,
      Math.max(0, github.remaining - RESERVED_REQUESTS)
    );
    report.pruned = await prune(pipeline, { sequences, dormant, most });
  } catch (error) {
    pipeline.warn(`The journal was not tidied: ${failure(error).message}`);
  }
}

export {
  reconcile
};

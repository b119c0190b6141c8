import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  LaneBook,
  laneKey,
  openBacklog,
  runLane
} from "./chunk-WHOS4NWW.mjs";
import {
  dispatch
} from "./chunk-X24N5USI.mjs";
import {
  BUDGET_KEY,
  Ledger,
  ORIGIN_KEY,
  RESERVED_REQUESTS,
  checkpointRecord,
  failure,
  hasLabel,
  isNearRateLimit,
  isSettled,
  listSubjects,
  nextSlot,
  readHorizon,
  sameRule
} from "./chunk-O5OPTC5M.mjs";
import {
  boolean,
  number,
  object,
  record,
  string
} from "./chunk-QFWCLO6B.mjs";
import {
  resolveTarget
} from "./chunk-AEWUMVVJ.mjs";
import {
  EVENT_NAMES,
  LOOPS,
  isOpenedEvent,
  subjectKind
} from "./chunk-7BOC6USH.mjs";
import {
  labelKey,
  ruleKey
} from "./chunk-2RTHADAH.mjs";
import {
  DAY_MS,
  HOUR_MS,
  MINUTE_MS,
  isoTime
} from "./chunk-4YNDNZVS.mjs";

// src/journal/checkpoint.ts
var CHECKPOINT_KEY = "checkpoint";
var settledSubject = object({
  /** The number of its highest record. */
  sequence: number(),
  /** When its requests last changed. */
  at: number(),
  /** Its labels and time of update, as they were when nothing was left to do. */
  seen: string().optional(),
  /** It carries a label that is too old to be started. */
  tooOld: boolean().optional()
});
var checkpointSchema = object({
  settled: record(string(), settledSubject),
  /** Where the last pass had to stop, so that a long list is served in turn. */
  resumeAt: number().optional()
});
async function readCheckpoint(journal, slots) {
  const highest = slots.at(-1);
  if (!highest) return { settled: {} };
  const { blob } = await journal.read(highest, checkpointRecord);
  return checkpointSchema.parse(JSON.parse(await journal.store.readBlob(blob)));
}
async function writeCheckpoint(journal, slots, checkpoint) {
  const blob = await journal.store.writeBlob(JSON.stringify(checkpoint));
  const sha = await journal.write({ kind: "checkpoint", blob });
  if (await journal.take(nextSlot(CHECKPOINT_KEY, slots.at(-1), sha), { confirm: false })) {
    for (const slot of slots) await journal.remove(slot);
  }
}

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

// src/dispatch/reconcile/survey.ts
async function survey({ github, repo, config }, notBefore) {
  const since = isoTime(notBefore);
  const lists = /* @__PURE__ */ new Map();
  const list = async (filter) => {
    const key = JSON.stringify({ ...filter, label: labelKey(filter.label ?? "") });
    const subjects = lists.get(key) ?? await listSubjects(github, repo, filter);
    lists.set(key, subjects);
    return subjects;
  };
  const rules = [...config.table.values()].filter((rule) => rule.loop !== null);
  const byLabel = rules.length <= MOST_LABEL_LISTS;
  const sightings = /* @__PURE__ */ new Map();
  for (const rule of rules) {
    const label = byLabel ? rule.label : void 0;
    const subjects = isOpenedEvent(rule.event) ? (await list({ state: "open", since })).filter(({ createdAt }) => createdAt >= notBefore) : await list({ state: "open", label });
    const landed = rule.loop === LOOPS.port ? await list({ state: "closed", label, since }) : [];
    for (const subject of [...subjects, ...landed].filter((one) => matches(rule, one))) {
      const others = sightings.get(subject.number)?.rules.filter((other) => other !== rule) ?? [];
      sightings.set(subject.number, { updatedAt: subject.updatedAt, rules: [...others, rule] });
    }
  }
  return sightings;
}
var MOST_LABEL_LISTS = 30;
function matches({ event, label }, subject) {
  if (subject.kind !== subjectKind(event) || subject.state === "closed") return false;
  return isOpenedEvent(event) || hasLabel(subject, label);
}
function fingerprint({ updatedAt, rules }) {
  return JSON.stringify([updatedAt, ...rules.map((rule) => rule.label)]);
}

// src/dispatch/reconcile/visit.ts
var QUIET_MS = 15 * MINUTE_MS;
async function visit(pipeline, { number: number2, sighting, slots }, notBefore) {
  let ledger;
  try {
    ledger = await Ledger.open(pipeline, String(number2), slots);
  } catch (error) {
    return {
      decisions: [{ ...failure(error), loop: null, repo: pipeline.repo, number: number2, checks: [] }]
    };
  }
  const decisions = [];
  for (const wake of wakesFor(pipeline, { number: number2, sighting, entries: ledger.entries })) {
    decisions.push(await dispatch(pipeline, { ...wake, notBefore }, ledger));
  }
  const isUndecided = decisions.some(({ outcome }) => outcome === "waiting" || outcome === "failed");
  if (isUndecided || !ledger.entries.every(isSettled)) return { decisions };
  const isQuiet = sighting && sighting.updatedAt < pipeline.clock.now() - QUIET_MS;
  const settled = {
    sequence: ledger.head?.sequence ?? 0,
    at: Math.max(0, ...ledger.entries.map((entry) => Date.parse(entry.at))),
    seen: isQuiet ? fingerprint(sighting) : void 0,
    tooOld: decisions.some(({ reason }) => reason === "too-old") || void 0
  };
  return { decisions, settled };
}
function wakesFor({ repo, config, target: explicitTarget }, { number: number2, sighting, entries }) {
  const unsettled = entries.filter((entry) => !isSettled(entry));
  const rules = new Map((sighting?.rules ?? []).map((rule) => [ruleKey(rule), rule]));
  for (const { event: name, label } of unsettled) {
    const event = EVENT_NAMES.find((known) => known === name);
    if (event === void 0) continue;
    const gone = { event, label, loop: null, layer: "overlay" };
    rules.set(ruleKey(gone), config.table.get(ruleKey(gone)) ?? gone);
  }
  return [...rules.values()].flatMap((rule) => {
    const entry = unsettled.findLast((candidate) => sameRule(candidate, rule));
    const loop = rule.loop ?? entry?.loop;
    const target = resolveTarget(repo, config.facts, explicitTarget ?? entry?.target);
    return loop === void 0 ? [] : [{ repo, number: number2, rule, loop, target }];
  });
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
    const { number: number2, sighting, slots } = candidate;
    if (sighting && slots.length === 0 && sighting.updatedAt < notBefore) {
      report.tooOld.push(number2);
      continue;
    }
    let settled = before.settled[number2];
    if (settled && isUnchanged(candidate, settled)) {
      report.unchanged++;
    } else if (isNearRateLimit(pipeline) || isThrottled(report)) {
      report.left.push(number2);
      continue;
    } else {
      const visited = await visit(pipeline, candidate, notBefore);
      report.decisions.push(...visited.decisions);
      settled = visited.settled;
    }
    if (settled) after.settled[number2] = settled;
    if (sighting && settled?.tooOld) report.tooOld.push(number2);
  }
  after.resumeAt = report.left[0];
  report.decisions.push(...await resumeLanes(pipeline, sequences));
  if (!pipeline.dryRun) await tidy(pipeline, { report, before, after, sequences, sightings });
  return report;
}
function candidatesOf(sightings, sequences) {
  const recorded = [...sequences.keys()].filter((key) => /^\d+$/.test(key)).map(Number);
  return [.../* @__PURE__ */ new Set([...sightings.keys(), ...recorded])].map((number2) => ({
    number: number2,
    sighting: sightings.get(number2),
    slots: sequences.get(String(number2)) ?? []
  }));
}
function inTurn(candidates, resumeAt = 0) {
  const hadTurn = ({ number: number2 }) => Number(number2 < resumeAt);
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

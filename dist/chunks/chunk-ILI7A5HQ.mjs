import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  dispatch
} from "./chunk-HZ3ZIH4K.mjs";
import {
  Ledger
} from "./chunk-HGAI45OO.mjs";
import {
  hasLabel,
  isSettled,
  listSubjects,
  sameRule
} from "./chunk-6B2WXT4P.mjs";
import {
  resolveTarget
} from "./chunk-XU54JB7V.mjs";
import {
  failure
} from "./chunk-KKVZCI22.mjs";
import {
  MINUTE_MS,
  isoTime
} from "./chunk-4YNDNZVS.mjs";
import {
  EVENT_NAMES,
  LOOPS,
  isOpenedEvent,
  subjectKind
} from "./chunk-SCSXCNMC.mjs";
import {
  labelKey,
  ruleKey
} from "./chunk-B5JYZMKB.mjs";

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
async function visit(pipeline, { number, sighting, slots }, notBefore) {
  let ledger;
  try {
    ledger = await Ledger.open(pipeline, String(number), slots);
  } catch (error) {
    return {
      decisions: [{ ...failure(error), loop: null, repo: pipeline.repo, number, checks: [] }]
    };
  }
  const decisions = [];
  for (const wake of wakesFor(pipeline, { number, sighting, entries: ledger.entries })) {
    decisions.push(await dispatch(pipeline, { ...wake, notBefore }, ledger));
  }
  const isUndecided = decisions.some(({ outcome }) => outcome === "waiting" || outcome === "failed");
  if (isUndecided || !ledger.entries.every(isSettled)) return { decisions };
  const isQuiet = sighting && sighting.updatedAt < pipeline.clock.now() - QUIET_MS;
  const settled = {
    sequence: ledger.head?.sequence ?? 0,
    at: Math.max(0, ...ledger.entries.map((entry) => Date.parse(entry.at))),
    seen: isQuiet ? fingerprint(sighting) : void 0,
    tooOld: decisions.some(({ reason }) => reason === "too-old") || void 0,
    isHandedOver: ledger.entries.some(({ state }) => state === "handed-over") || void 0
  };
  return { decisions, settled };
}
function wakesFor({ repo, config, target: explicitTarget }, { number, sighting, entries }) {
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
    return loop === void 0 ? [] : [{ repo, number, rule, loop, target }];
  });
}

export {
  survey,
  fingerprint,
  visit,
  wakesFor
};

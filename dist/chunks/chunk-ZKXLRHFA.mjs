import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  asUnverified,
  checkScope,
  decide,
  eligibility,
  isExcluded,
  isFailed,
  isInScope,
  isScoped,
  laneKey,
  namesToLookUp,
  openTicket,
  readAttempt,
  readOwnFacts,
  readStates,
  stillBlocked,
  ticketKey,
  triageAnomaly,
  withLookedUp
} from "./chunk-JBF2WT3Z.mjs";
import {
  nameKey
} from "./chunk-PZB73RG4.mjs";
import {
  hasLabel
} from "./chunk-IWDCXUUF.mjs";
import {
  inBatches
} from "./chunk-ITRO27M4.mjs";
import {
  DAY_MS,
  isoTime
} from "./chunk-NLMTXRP3.mjs";

// src/sweep/graph.ts
function addEdge(graph, from, to) {
  graph.set(from, (graph.get(from) ?? /* @__PURE__ */ new Set()).add(to));
}
function waitersOf(tickets) {
  const waiters = /* @__PURE__ */ new Map();
  for (const { ticket, dependencies, orderings } of tickets) {
    const key = nameKey(ticket.name);
    for (const { name, state } of [...dependencies, ...orderings]) {
      if (state === "open") addEdge(waiters, nameKey(name), key);
    }
    for (const name of ticket.blocks) addEdge(waiters, key, nameKey(name));
  }
  return waiters;
}
function downstreamOf(waiters, start, limit) {
  const seen = /* @__PURE__ */ new Set([start]);
  for (const name of seen) {
    for (const waiter of waiters.get(name) ?? []) {
      if (seen.size > limit) break;
      seen.add(waiter);
    }
  }
  seen.delete(start);
  return seen;
}
function cyclesIn(waiters) {
  const blockers = /* @__PURE__ */ new Map();
  for (const [name, others] of waiters) {
    for (const other of others) addEdge(blockers, other, name);
  }
  const cycles = /* @__PURE__ */ new Map();
  const placed = /* @__PURE__ */ new Set();
  for (const root of finishingOrder(waiters).toReversed()) {
    if (placed.has(root)) continue;
    const group = /* @__PURE__ */ new Set([root]);
    for (const name of group) {
      placed.add(name);
      for (const other of blockers.get(name) ?? []) if (!placed.has(other)) group.add(other);
    }
    const members = [...group];
    if (group.size > 1 || waiters.get(root)?.has(root)) {
      for (const name of group) cycles.set(name, members);
    }
  }
  return cycles;
}
function finishingOrder(waiters) {
  const order = [];
  const seen = /* @__PURE__ */ new Set();
  const stack = Array.from(waiters.keys(), (name) => ({ name, isLeaving: false }));
  for (let step = stack.pop(); step; step = stack.pop()) {
    const { name, isLeaving } = step;
    if (isLeaving) order.push(name);
    if (seen.has(name)) continue;
    seen.add(name);
    stack.push({ name, isLeaving: true });
    for (const next of waiters.get(name) ?? []) stack.push({ name: next, isLeaving: false });
  }
  return order;
}

// src/sweep/ranking.ts
var DUE_SOON_MS = 7 * DAY_MS;
var MAX_UNBLOCKED = 100;
function rankOf(facts, { tickets, waiters, policy }) {
  const { ticket, attempt, now } = facts;
  const unblocked = downstreamOf(waiters, nameKey(ticket.name), MAX_UNBLOCKED);
  const dues = [ticket, ...Array.from(unblocked, (name) => tickets.get(name)?.ticket)];
  const dueAt = Math.min(...dues.map((one) => one?.dueAt ?? Infinity));
  const wasClaimed = attempt ? isFailed(attempt) : ticket.assignees.length > 0;
  return {
    ticket: ticket.name,
    isRecovery: policy.strategy === "one" && wasClaimed,
    priority: ticket.priority,
    due: dueAt < now + DUE_SOON_MS ? isoTime(dueAt).slice(0, 10) : void 0,
    unblocks: unblocked.size,
    createdAt: isoTime(ticket.createdAt),
    size: ticket.estimate ?? (policy.labels.sizes.findIndex((label) => hasLabel(ticket, label)) + 1 || void 0)
  };
}
function compareRanks(a, b) {
  return Number(b.isRecovery) - Number(a.isRecovery) || ascending(a.priority, b.priority) || ascending(a.due, b.due) || b.unblocks - a.unblocks || ascending(a.createdAt, b.createdAt) || ascending(a.size, b.size);
}
function ascending(a, b) {
  if (a === b) return 0;
  return b === void 0 || a !== void 0 && a < b ? -1 : 1;
}

// src/sweep/select.ts
var BATCH_SIZE = 100;
async function select(backlog, given) {
  const { context, tracker, policy } = backlog;
  const all = await tracker.list(queriesOf(policy));
  const scope = await checkScope(tracker, given, all);
  const listed = all.filter((ticket) => !isExcluded(ticket, policy));
  const wanted = listed.filter((ticket) => isInScope(ticket, scope));
  const keys = [
    ...wanted.map(({ id }) => ticketKey(id)),
    ...policy.lanes.map(({ name }) => laneKey(name))
  ];
  const sequences = await context.journal.sequencesOf(keys);
  const { own, others } = await readTickets(backlog, wanted, sequences);
  const states = /* @__PURE__ */ new Map();
  for (const { name } of listed) states.set(nameKey(name), { name, state: "open" });
  const isMissing = (name) => !states.has(nameKey(name));
  const missing = new Set(own.flatMap(namesToLookUp).filter(isMissing));
  const lookup = await readStates(backlog.context, [...missing]).catch(asUnverified);
  if (lookup instanceof Map) for (const [name, state] of lookup) states.set(name, state);
  const tickets = new Map(own.map((one) => [nameKey(one.ticket.name), withLookedUp(one, states)]));
  const waiters = waitersOf([...tickets.values()]);
  const cycles = cyclesIn(waiters);
  const nameOf = (key) => tickets.get(key)?.ticket.name ?? key;
  const eligible = [];
  const held = [];
  for (const [key, facts] of tickets) {
    facts.cycle = cycles.get(key)?.slice(0, 10).map(nameOf);
    const { checks, stop } = eligibility(facts, policy);
    const restsOnLookup = !stop || stop.reason === "dependency-unknown";
    const lookupFailed = !(lookup instanceof Map) && restsOnLookup && namesToLookUp(facts).some(isMissing);
    if (lookupFailed) others.push(decide(backlog, facts, lookup));
    else if (stop) held.push({ facts, checks, stop });
    else eligible.push({ facts, rank: rankOf(facts, { tickets, waiters, policy }) });
  }
  const byId = new Map(Array.from(tickets.values(), (facts) => [facts.ticket.id, facts]));
  return {
    eligible: eligible.toSorted((a, b) => compareRanks(a.rank, b.rank)),
    held,
    others,
    scope,
    only: isScoped(scope) ? new Set(wanted.map(({ id }) => id)) : void 0,
    outOfScope: listed.length - wanted.length,
    cache: { sequences, facts: byId }
  };
}
function queriesOf({ strategy, lanes, labels }) {
  const ofLanes = lanes.map(({ label }) => label);
  if (strategy === "one") return [{ labels: ofLanes }];
  return [
    { stage: "todo", labels: [...ofLanes, labels.triage] },
    { stage: "in_progress", labels: ofLanes },
    { stage: "blocked", labels: [labels.human] }
  ];
}
async function readTickets(backlog, wanted, sequences) {
  const { tracker, policy } = backlog;
  const own = [];
  const others = [];
  for (const batch of inBatches(wanted, BATCH_SIZE)) {
    const tickets = await tracker.read(batch.map(({ id }) => id));
    for (const listed of batch) {
      const ticket = tickets.get(listed.id);
      try {
        if (ticket instanceof Error) throw ticket;
        if (!ticket) continue;
        const { entries } = (await openTicket(backlog, listed, sequences)).ledger;
        const lane = policy.lanes.find(({ label }) => hasLabel(ticket, label));
        const why = lane ? void 0 : await readLaneless(backlog, ticket, entries);
        if (lane) own.push(await readOwnFacts(backlog, { ticket, lane, entries }));
        if (why) others.push(decide(backlog, { ticket }, why));
      } catch (error) {
        others.push(decide(backlog, { ticket: listed }, asUnverified(error)));
      }
    }
  }
  return { own, others };
}
async function readLaneless(backlog, ticket, entries) {
  const { policy } = backlog;
  if (ticket.stage === "todo" && hasLabel(ticket, policy.labels.triage)) {
    return triageAnomaly(policy);
  }
  const attempt = await readAttempt(backlog, entries, ticket);
  return ticket.stage === "blocked" && attempt?.end ? stillBlocked(attempt.end) : void 0;
}

export {
  select,
  queriesOf
};

import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  commentFor,
  isUntold,
  runLane,
  tell
} from "./chunk-3GBEFYDY.mjs";
import {
  holdsLane,
  planTurn,
  select,
  takeTurn
} from "./chunk-T2MVCEYH.mjs";
import {
  attemptLinks
} from "./chunk-M54PKXWZ.mjs";
import {
  isNearRateLimit,
  moveTo
} from "./chunk-HGAI45OO.mjs";
import {
  decide,
  openBacklog
} from "./chunk-5ILLQUDA.mjs";
import {
  withEntry
} from "./chunk-6B2WXT4P.mjs";
import {
  failure
} from "./chunk-KKVZCI22.mjs";
import {
  verdict
} from "./chunk-NB5U754J.mjs";
import {
  isoTime
} from "./chunk-4YNDNZVS.mjs";
import {
  InputError
} from "./chunk-WVLXA7WV.mjs";
import {
  markdownText
} from "./chunk-ASEIRBYE.mjs";

// src/report/sweep.ts
var GROUPS = ["fired", "done", "failed", "unknown", "refused", "waiting", "skipped"];
var MOST_ROWS = 50;
var MOST_RANKS = 10;
var MOST_EDGES = 30;
function describeSweep({
  scope,
  outOfScope,
  tickets,
  ranking,
  blocks
}) {
  const narrowed = [
    scope.team && `team ${scope.team}`,
    scope.project && `project ${scope.project}`
  ].filter(Boolean);
  const document = [
    { heading: `Sweep of ${scope.tracker === "github" ? scope.repo : "Linear"}` },
    {
      line: [
        `Scope: ${narrowed.join(", ") || "the whole board"}. Strategy: ${scope.strategy}. Labels: ${scope.labels.join(", ")}.`
      ]
    }
  ];
  if (outOfScope > 0) document.push({ line: [`Out of scope, and untouched: ${outOfScope}.`] });
  if (tickets.length === 0) {
    document.push({ line: ["The sweep is empty: no ticket in scope asks to be started."] });
  }
  for (const outcome of GROUPS) {
    const group = tickets.filter((ticket) => ticket.outcome === outcome);
    if (group.length === 0) continue;
    document.push(
      { heading: `${outcome}: ${group.length}`, tone: outcome },
      { header: ["Ticket", "Reason", "Why", "Next"], rows: group.slice(0, MOST_ROWS).map(rowOf) }
    );
    if (group.length > MOST_ROWS) {
      document.push({
        line: [{ advice: `And ${group.length - MOST_ROWS} more, which \`--json\` lists.` }]
      });
    }
  }
  if (ranking.length > 1) {
    const header = ["Place", "Ticket", "Priority", "Due", "Unblocks", "Filed", "Size"];
    document.push(
      { heading: "Ranking" },
      { header, rows: ranking.slice(0, MOST_RANKS).map(rankRow) }
    );
  }
  if (blocks.length > 0) document.push({ mermaid: graphOf(blocks.slice(0, MOST_EDGES)) });
  return document;
}
function rowOf({ ticket, url, lane, reason, runUrl, message, next }) {
  const name = lane === void 0 ? ticket : `${ticket} (${lane})`;
  return [
    url ? { text: name, url } : name,
    runUrl ? { text: reason, url: runUrl } : reason,
    message,
    { advice: next }
  ];
}
function rankRow({ ticket, isRecovery, priority, due, unblocks, createdAt, size }, index) {
  const place = `${index + 1}${isRecovery ? " (recovery)" : ""}`;
  return [place, ticket, priority, due, unblocks, createdAt.slice(0, 10), size].map(
    (cell) => String(cell ?? "-")
  );
}
function graphOf(blocks) {
  const names = [...new Set(blocks.flatMap(({ blocker, blocked }) => [blocker, blocked]))];
  const node = (name) => `t${names.indexOf(name)}["${name.replaceAll(/[^\w./#-]/g, "").replace("#", "#35;")}"]`;
  return [
    "flowchart LR",
    ...blocks.map(({ blocker, blocked }) => `  ${node(blocker)} -->|blocks| ${node(blocked)}`)
  ].join("\n");
}

// src/sweep/friction.ts
var CAUSES = [
  "failed-handoff",
  "missed-handoff",
  "triage-anomaly",
  "unverified",
  "dependency-unreadable",
  "runner-rejected"
];
var MOST_TICKETS = 20;
async function noteFriction({ pipeline, tracker, policy }, decisions) {
  if (policy.friction === void 0 || pipeline.dryRun) return;
  for (const cause of CAUSES) {
    const items = decisions.filter(({ reason }) => reason === cause).slice(0, MOST_TICKETS).map(({ ticket, message }) => `- \`${ticket}\`: ${markdownText(message)}`);
    if (items.length === 0) continue;
    const evidence = [
      `Seen by the sweep of ${isoTime(pipeline.clock.now()).slice(0, 10)}:`,
      "",
      ...items
    ].join("\n");
    try {
      await tracker.noteFriction(policy.friction, { title: `Sweep friction: ${cause}`, evidence });
    } catch (error) {
      pipeline.warn(`The note on ${cause} was not filed: ${failure(error).message}`);
    }
  }
}

// src/sweep/one.ts
var ROUNDS = 3;
async function startOne(backlog, { eligible }) {
  const decisions = [];
  for (const { facts } of eligible) {
    const { decision, isLast } = await tryTicket(backlog, facts);
    decisions.push(decision);
    if (isLast) break;
  }
  return decisions;
}
async function tryTicket(backlog, { ticket, lane }) {
  for (let round = 0; round < ROUNDS; round++) {
    const turn = await planTurn(backlog, ticket, lane);
    if ("stop" in turn) {
      const { stop, facts, ledger } = turn;
      const why2 = stop.reason === "escalated-now" && facts && ledger ? await escalate(backlog, { facts, ledger }, stop) : stop;
      return { decision: decide(backlog, turn, why2), isLast: holdsLane(turn) };
    }
    const decision = await takeTurn(backlog, turn);
    if (decision) return { decision, isLast: true };
  }
  const why = verdict("interrupted", "It kept changing while it was being claimed.");
  return { decision: decide(backlog, { ticket, lane }, why), isLast: false };
}
async function escalate({ pipeline, tracker, policy }, { facts, ledger }, why) {
  const { ticket, attempt, entries, now } = facts;
  const { owner, automation } = policy.people;
  if (pipeline.dryRun || !attempt) return why;
  try {
    const handedOver = moveTo(attempt.entry, "handed-over", { why, now });
    if (!await ledger.save(withEntry(entries, handedOver))) {
      return verdict("escalated", "Another sweep is escalating it.");
    }
    const links = attemptLinks(entries.flatMap(({ runs }) => runs).slice(-attempt.count));
    const who = policy.tracker === "github" ? `@${owner}` : owner;
    await tracker.say(ticket, [commentFor(why), `This is for ${who}.`, links].join("\n\n").trim());
    await tracker.change(ticket, {
      addLabel: policy.labels.escalated,
      assign: owner,
      unassign: automation
    });
    await ledger.amend(attempt.entry.request, (entry) => ({ ...entry, commentDue: void 0 }));
    return why;
  } catch (error) {
    return failure(error);
  }
}

// src/sweep/sweep.ts
var LIFTED_BY_COMMENTS = ["missed-handoff", "input-unresolvable", "lane-cannot-reach"];
async function sweep(pipeline, scope = {}) {
  const backlog = openBacklog(pipeline);
  const { tracker, strategy, lanes } = backlog.policy;
  const problems = await backlog.tracker.findProblems();
  if (problems.length > 0) {
    throw new InputError(`${problems.join(" ")} Correct \`sweep\` in the overlay, or the tracker.`);
  }
  const selection = await select(backlog, scope);
  const { eligible, held, unverified, outOfScope } = selection;
  const acting = pipeline.dryRun ? { ...backlog, seen: selection.seen } : backlog;
  const turns = strategy === "one" ? await startOne(acting, selection) : await startFleet(acting, selection, scope);
  const waitsItsTurn = strategy === "one" ? verdict("outranked", "It is eligible, and a sweep starts one ticket.") : verdict("queued", "It is eligible, and waits for its lane.");
  const selected = [
    ...eligible.map(({ facts }) => decide(backlog, facts, waitsItsTurn)),
    ...held.map(({ facts, checks, stop }) => decide(backlog, { ...facts, checks }, stop))
  ];
  const tickets = latestOf([...selected, ...unverified, ...turns]);
  await noteFriction(backlog, tickets);
  return {
    scope: {
      repo: pipeline.repo,
      tracker,
      strategy,
      labels: lanes.map(({ label }) => label),
      ...scope
    },
    outOfScope,
    tickets,
    ranking: eligible.map(({ rank }) => rank),
    blocks: held.flatMap(
      ({ facts: { ticket, dependencies } }) => dependencies.filter(({ state }) => state !== "closed").map(({ name }) => ({ blocker: name, blocked: ticket.name }))
    )
  };
}
async function startFleet(backlog, selection, scope) {
  const { pipeline, policy } = backlog;
  const isPartlyRead = ({ facts, stop }) => facts.ticket.hasMoreComments && stop !== void 0 && LIFTED_BY_COMMENTS.includes(stop.reason);
  for (const one of selection.held) {
    const isDue = !isPartlyRead(one) && isUntold(one.facts.ticket, one.stop);
    if (isDue && !isNearRateLimit(pipeline)) await tell(backlog, one.facts.ticket, one.stop);
  }
  const offered = [...selection.eligible, ...selection.held.filter(isPartlyRead)].map(
    ({ facts }) => facts
  );
  const only = (scope.project ?? scope.team) === void 0 ? void 0 : selection.inScope;
  const runs = policy.lanes.map((lane) => {
    const tickets = offered.filter((facts) => facts.lane === lane).map(({ ticket }) => ticket);
    return runLane(backlog, lane, { tickets, scope, only });
  });
  return (await Promise.all(runs)).flat();
}
function latestOf(decisions) {
  const byName = /* @__PURE__ */ new Map();
  for (const decision of decisions) {
    const earlier = byName.get(decision.ticket);
    const merged = earlier?.brief === void 0 ? decision : {
      ...earlier,
      ...decision,
      checks: earlier.checks,
      message: `${earlier.message} ${decision.message}`
    };
    byName.set(decision.ticket, merged);
  }
  return [...byName.values()];
}

export {
  describeSweep,
  sweep
};

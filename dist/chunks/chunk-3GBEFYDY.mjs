import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  holdsLane,
  isInScope,
  planTurn,
  takeTurn
} from "./chunk-T2MVCEYH.mjs";
import {
  LaneBook,
  laneKey,
  lastClaimEntry,
  readAttempt
} from "./chunk-BSOORYON.mjs";
import {
  Ledger,
  isNearRateLimit,
  moveTo
} from "./chunk-HGAI45OO.mjs";
import {
  decide,
  readTicket,
  ticketKey
} from "./chunk-5ILLQUDA.mjs";
import {
  isBeingPosted,
  isInFlight,
  newEntry,
  withEntry
} from "./chunk-6B2WXT4P.mjs";
import {
  failure
} from "./chunk-KKVZCI22.mjs";
import {
  verdict
} from "./chunk-NB5U754J.mjs";
import {
  DAY_MS,
  MINUTE_MS,
  isoTime
} from "./chunk-4YNDNZVS.mjs";
import {
  LOOPS
} from "./chunk-SCSXCNMC.mjs";
import {
  markdownAdvice,
  markdownText,
  quote
} from "./chunk-ASEIRBYE.mjs";

// src/sweep/tell.ts
var HEADLINES = {
  "input-unresolvable": "Not ready: input unresolvable",
  "stale-timing": "Not ready: stale timing",
  "lane-cannot-reach": "Re-route: lane cannot reach the input",
  "needs-human": "Re-route to human",
  "failed-handoff": "Failed handoff",
  "escalated-now": "Escalated"
};
var COMMENT = "comment";
function commentFor({ reason, message, next }) {
  return `**${HEADLINES[reason] ?? reason}** (\`${reason}\`). ${markdownText(message)}

${markdownAdvice(next)}`;
}
function isUntold({ comments }, { reason }) {
  return reason in HEADLINES && !comments.some(({ isOurs, body }) => isOurs && body.includes(`\`${reason}\``));
}
async function tell({ pipeline, tracker }, ticket, why) {
  if (pipeline.dryRun || !isUntold(ticket, why)) return;
  try {
    const now = pipeline.clock.now();
    const ledger = await Ledger.open(pipeline, ticketKey(ticket.id));
    const last = ledger.entries.find(({ request }) => request === COMMENT);
    if (last && (isBeingPosted(last, now) || last.reason === why.reason && !last.commentDue)) {
      return;
    }
    const about = { request: COMMENT, event: COMMENT, label: "", loop: LOOPS.fleet, actor: "" };
    const due = moveTo(newEntry({ ...about, requestedAt: isoTime(now) }), "refused", { why, now });
    if (!await ledger.save(withEntry(ledger.entries, due))) return;
    await tracker.say(ticket, commentFor(why));
    await ledger.amend(COMMENT, (entry) => ({ ...entry, commentDue: void 0 }));
  } catch (error) {
    pipeline.warn(`A comment on ${ticket.name} is still due: ${failure(error).message}`);
  }
}

// src/sweep/fleet/hand-over.ts
async function handOver(backlog, { ticket, lane, ending }) {
  const { tracker, policy } = backlog;
  const { labels, people, states } = policy;
  const isOurs = ticket.isOpen && ticket.stage !== void 0 && ticket.stage !== "todo";
  if (ending && isOurs) {
    const isBlocked = ending === "blocked" || ticket.stage === "blocked";
    await tracker.change(ticket, {
      stage: isBlocked ? "blocked" : "in_review",
      isUrgent: isBlocked,
      addLabel: labels.human,
      removeLabel: lane.label,
      assign: people.owner,
      unassign: people.automation
    });
  }
  const after = ending && isOurs ? await readTicket(backlog, ticket.id) : ticket;
  if (!after?.isOpen) return verdict("done", "Its run is over, and it is closed.");
  if (after.stage === "in_review") {
    return verdict("handed-off", `It is in ${quote(states.in_review)}.`);
  }
  if (after.stage === "blocked") {
    return verdict(
      "ticket-blocked",
      `Its run ended on a blocker. It is in ${quote(states.blocked)}.`
    );
  }
  const failed = verdict(
    "failed-handoff",
    `Its run is over, and it reached neither ${quote(states.in_review)} nor ${quote(states.blocked)}.`
  );
  if (after.stage === "in_progress") await tell(backlog, after, failed);
  return failed;
}

// src/sweep/fleet/occupant.ts
var STEP_MS = 10 * MINUTE_MS;
function occupancyOf(occupant, { attempt, ticket, now, isOwn }) {
  const isInHand = !isOwn && now < Date.parse(occupant.since) + STEP_MS;
  if (attempt?.entry.request !== occupant.request || attempt.run.rejected) {
    const isRejected = attempt?.entry.request === occupant.request;
    return isInHand ? { is: "live" } : { is: "not-started", isRejected };
  }
  if (occupant.isHandingOver && isInHand) return { is: "live" };
  const { state, run, entry } = attempt;
  const inProgress = ticket?.isOpen && ticket.stage === "in_progress";
  if (state === "live") {
    const canBeAsked = entry.state === "claimed" || run.workflowRun !== void 0;
    const isHandedOver = !ticket?.isOpen || ticket.stage === "in_review" || ticket.stage === "blocked";
    return !canBeAsked && isHandedOver ? { is: "over", ending: void 0 } : { is: "live" };
  }
  if (state === "lapsed") {
    const leaseMs = Date.parse(run.leaseUntil) - Date.parse(run.claimedAt);
    const isActive = inProgress && now < ticket.updatedAt + leaseMs;
    return isActive ? { is: "live" } : { is: "over", ending: void 0 };
  }
  const hasSaid = run.reported || run.runner === "command";
  if (!hasSaid || !run.endedAt) return { is: "over", ending: void 0 };
  return { is: "over", ending: state === "done" ? "done" : "blocked" };
}

// src/sweep/fleet/vacate.ts
async function vacate(run, occupant, isOwn) {
  const { backlog, lane, book, scope } = run;
  const { pipeline, tracker, policy } = backlog;
  const ledger = await Ledger.open(pipeline, ticketKey(occupant.id));
  const attempt = await readAttempt(pipeline, ledger.entries);
  let unread;
  const ticket = await readTicket(backlog, occupant.id).catch((error) => {
    const isRecent = pipeline.clock.now() < Date.parse(occupant.since) + DAY_MS;
    if (isRecent || attempt?.state === "live") throw error;
    const { message } = failure(error);
    unread = verdict("failed-handoff", `Its run is over, and it cannot be read: ${message}`);
    return void 0;
  });
  const now = pipeline.clock.now();
  const occupancy = occupancyOf(occupant, { attempt, ticket, now, isOwn });
  if (occupancy.is === "live" || pipeline.dryRun || ticket && !isInScope(ticket, scope)) {
    return { goesOn: false };
  }
  const taken = { ...occupant, since: isoTime(now), isHandingOver: true };
  if (!await book.save({ ...book.state, current: taken })) return { goesOn: true };
  if (occupancy.is === "not-started") {
    const wasClaimed = lastClaimEntry(ledger.entries)?.request === occupant.request;
    if (wasClaimed && (ticket?.stage === "in_progress" || ticket?.stage === "todo")) {
      await tracker.change(ticket, { stage: "todo", unassign: policy.people.automation });
    }
    await release(book, taken, occupancy.isRejected ? [] : [occupant]);
    return { goesOn: !isOwn };
  }
  let why;
  try {
    why = ticket ? await handOver(backlog, { ticket, lane, ending: occupancy.ending }) : unread ?? verdict("subject-gone", "It is gone.");
  } catch (error) {
    why = verdict(
      "failed-handoff",
      `Its run is over, and the hand-over failed: ${failure(error).message}`
    );
    if (!occupant.isHandingOver) {
      return { goesOn: false, decision: decide(backlog, { ticket: occupant, lane }, why) };
    }
  }
  await ledger.amend(
    occupant.request,
    (entry) => isInFlight(entry) ? { ...entry, state: "taken-up", reason: why.reason, message: why.message, next: why.next } : void 0
  );
  await release(book, taken, []);
  return {
    goesOn: true,
    decision: decide(
      backlog,
      { ticket: { ...ticket, id: occupant.id, name: occupant.name }, lane },
      why
    )
  };
}
async function release(book, occupant, putBack) {
  while (book.state.current?.id === occupant.id && book.state.current.since === occupant.since) {
    const first = putBack.map(({ id, name }) => ({ id, name }));
    await book.save({
      queue: [...first, ...book.state.queue.filter(({ id }) => id !== occupant.id)]
    });
  }
}

// src/sweep/fleet/lane.ts
var LONGEST_QUEUE = 500;
var MOST_LOST_RACES = 8;
async function runLane(backlog, lane, offer = {}) {
  const { pipeline } = backlog;
  const decisions = [];
  try {
    const book = await new LaneBook(pipeline.journal, lane.name).refresh(
      backlog.seen?.slotsOf(laneKey(lane.name))
    );
    const run = { backlog, lane, book, scope: offer.scope ?? {} };
    await enqueue(run, offer.tickets ?? []);
    for await (const decision of turns(run, offer)) decisions.push(decision);
  } catch (error) {
    const about = {
      loop: LOOPS.fleet,
      repo: pipeline.repo,
      ticket: `lane ${lane.name}`,
      lane: lane.name,
      checks: []
    };
    decisions.push({ ...failure(error), ...about });
  }
  return decisions;
}
async function enqueue({ backlog, book }, tickets) {
  for (let round = 0; round < MOST_LOST_RACES; round++) {
    const { queue: before, current } = book.state;
    const byId = new Map([...tickets, ...before].map(({ id, name }) => [id, { id, name }]));
    const queue = [...byId.values()].filter(({ id }) => id !== current?.id).slice(0, LONGEST_QUEUE);
    if (backlog.pipeline.dryRun) book.state = { queue, current };
    const isUnchanged = JSON.stringify(queue) === JSON.stringify(book.state.queue);
    if (isUnchanged || await book.save({ queue, current })) return;
  }
}
async function* turns(run, { tickets, only }) {
  const { backlog, lane, book } = run;
  const { pipeline } = backlog;
  const unread = /* @__PURE__ */ new Set();
  let isOwn = false;
  for (let lost = 0; lost < MOST_LOST_RACES && !isNearRateLimit(pipeline); ) {
    const { queue, current } = book.state;
    if (current) {
      const { goesOn, decision: decision2 } = await vacate(run, current, isOwn);
      if (decision2) yield decision2;
      else lost++;
      if (!goesOn) return;
      isOwn = false;
      continue;
    }
    const next = queue.find(({ id }) => !unread.has(id) && (only?.has(id) ?? true));
    if (!next) return;
    const rest = queue.filter((other) => other !== next);
    const turn = await planTurn(backlog, next, lane);
    if ("stop" in turn) {
      yield decide(backlog, turn, turn.stop);
      if (holdsLane(turn)) return;
      if (!tickets && !turn.facts && turn.stop.reason === "unverified") {
        unread.add(next.id);
        continue;
      }
      if (turn.facts) await tell(backlog, turn.facts.ticket, turn.stop);
      if (pipeline.dryRun) book.state = { queue: rest };
      else if (!await book.save({ queue: rest })) lost++;
      continue;
    }
    const occupant = {
      ...next,
      request: turn.start.entry.request,
      since: isoTime(pipeline.clock.now())
    };
    if (!pipeline.dryRun && !await book.save({ queue: rest, current: occupant })) {
      lost++;
      continue;
    }
    const decision = await takeTurn(backlog, turn);
    if (decision) yield decision;
    if (pipeline.dryRun || decision?.outcome === "fired" || decision?.outcome === "unknown") return;
    await book.refresh();
    isOwn = book.state.current?.since === occupant.since && book.state.current.id === occupant.id;
    if (!decision && isOwn) {
      await vacate(run, occupant, true);
      isOwn = false;
      lost++;
    }
  }
}

export {
  commentFor,
  isUntold,
  tell,
  handOver,
  runLane
};

import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  CHECKPOINT_KEY,
  readCheckpoint
} from "./chunk-D7ZEQ5FI.mjs";
import {
  followUp,
  followWorkflow
} from "./chunk-URVIFWDV.mjs";
import {
  LaneBook,
  readAttempt
} from "./chunk-BSOORYON.mjs";
import {
  BUDGET_KEY,
  Ledger,
  isNearRateLimit
} from "./chunk-HGAI45OO.mjs";
import {
  inBatches
} from "./chunk-3NERWTER.mjs";
import {
  isInFlight,
  isPending,
  lastRun,
  limitsOf,
  readFacts,
  runLink,
  sameRule
} from "./chunk-6B2WXT4P.mjs";
import {
  describeEvidence,
  headline
} from "./chunk-ADYCPPB3.mjs";
import {
  HOUR_MS
} from "./chunk-4YNDNZVS.mjs";
import {
  LOOPS
} from "./chunk-SCSXCNMC.mjs";

// src/inspect/status.ts
var STANDINGS = ["running", "waiting", "stalled", "handed over"];
var AT_ONCE = 8;
var STANDING_OF_ATTEMPT = {
  live: "running",
  lapsed: "stalled"
};
async function readStatus(pipeline) {
  const { journal, repo, config, clock } = pipeline;
  const sequences = await journal.sequences();
  const { settled } = await readCheckpoint(journal, sequences.get(CHECKPOINT_KEY) ?? []);
  const toRead = [...sequences].filter(([key, slots]) => {
    const known = settled[key];
    return !known || known.isHandedOver || known.sequence !== slots.at(-1)?.sequence;
  });
  const items = [];
  let unread = 0;
  for (const batch of inBatches(toRead, AT_ONCE)) {
    if (isNearRateLimit(pipeline)) unread += batch.length;
    else {
      items.push(
        ...(await Promise.all(batch.map(([key, slots]) => itemsOf(pipeline, key, slots)))).flat()
      );
    }
  }
  const used = await countSince(journal, sequences.get(BUDGET_KEY) ?? [], clock.now() - HOUR_MS);
  return {
    repo,
    hasRecords: sequences.size > 0,
    budget: { used, limit: limitsOf(config).fires_per_hour },
    items,
    unread
  };
}
async function itemsOf(pipeline, key, slots) {
  if (key.startsWith("lane-")) return queueOf(pipeline, key.slice("lane-".length), slots);
  if (!/^(\d+$|ticket-)/.test(key)) return [];
  const { entries } = await Ledger.open(pipeline, key, slots);
  return key.startsWith("ticket-") ? ticketItems(pipeline, entries) : subjectItems(pipeline, Number(key), entries);
}
async function subjectItems(pipeline, number, entries) {
  const { repo, config } = pipeline;
  const isNewest = (entry) => entry === entries.findLast((other) => sameRule(other, entry));
  const open = entries.filter(
    (entry) => isInFlight(entry) || isPending(entry) || entry.state === "handed-over" && isNewest(entry)
  );
  if (open.length === 0) return [];
  const facts = await readFacts(pipeline, { repo, number }, entries);
  return open.flatMap((recorded) => {
    const entry = (followWorkflow(recorded, facts) ?? followUp(recorded, facts, config.labels))?.entry ?? recorded;
    const isClosed = !facts.subject || facts.subject.state === "closed";
    const standing = isClosed && !isInFlight(entry) ? void 0 : standingOf(recorded, entry);
    return standing ? itemOf(`#${number}`, { ...entry, at: recorded.at }, standing) : [];
  });
}
function standingOf(recorded, now) {
  if (now.state === "handed-over") {
    return recorded.state === "handed-over" ? "handed over" : "stalled";
  }
  if (now.state === "unknown") return "stalled";
  if (isPending(now)) return "waiting";
  return isInFlight(now) ? "running" : void 0;
}
async function ticketItems(pipeline, entries) {
  const attempt = await readAttempt(pipeline, entries);
  if (!attempt) return [];
  const { entry, state } = attempt;
  const isHandedOver = state === "escalated" || entry.reason === "failed-handoff";
  const standing = isHandedOver ? "handed over" : STANDING_OF_ATTEMPT[state];
  return standing ? [itemOf(entry.notes.name ?? "", entry, standing)] : [];
}
async function queueOf({ journal }, lane, slots) {
  const { queue } = (await new LaneBook(journal, lane).refresh(slots)).state;
  const why = {
    reason: "queued",
    message: `It waits for the lane ${lane}.`,
    next: "Nothing to do."
  };
  return queue.map(({ name }) => ({
    standing: "waiting",
    subject: name,
    loop: LOOPS.fleet,
    ...why
  }));
}
function itemOf(subject, entry, standing) {
  const { loop, reason, message, next, at: since } = entry;
  return { standing, subject, loop, since, reason, message, next, runUrl: runLink(lastRun(entry)) };
}
async function countSince(journal, slots, time) {
  const middle = slots.length >> 1;
  const slot = slots[middle];
  if (!slot) return 0;
  return await journal.timeOf(slot) > time ? slots.length - middle + await countSince(journal, slots.slice(0, middle), time) : countSince(journal, slots.slice(middle + 1), time);
}

// src/report/inspect.ts
var MOST_ROWS = 30;
function describeExplanation({ decisions, history, next }) {
  const now = decisions.flatMap((decision) => {
    const heading = headline(decision).replace("skipped (dry-run)", "would start");
    return [
      { heading: `Now: ${heading}`, tone: decision.outcome },
      { line: [decision.message] },
      ...describeEvidence(decision)
    ];
  });
  const told = history.filter(
    ({ state, request }, index) => state !== "claimed" || history[index + 1]?.request !== request
  );
  const rows = told.map(({ at, loop, state, reason, message, runUrl }) => {
    const what = `${loop} ${state}${reason === state ? "" : ` (${reason})`}`;
    return [shortTime(at), what, message, linkTo(runUrl)];
  });
  return [
    ...now,
    { heading: "History" },
    rows.length > 0 ? { header: ["When", "What", "Why", "Run"], rows } : { line: ["The journal has no record of it."] },
    { heading: "Next" },
    { line: [{ advice: next }] }
  ];
}
function describeStatus(repos) {
  return repos.flatMap((status) => {
    if ("error" in status) {
      return [
        { heading: `${status.repo} could not be read`, tone: "failed" },
        ...status.error.message.split("\n").map((line) => ({ line: [line] })),
        { line: [{ advice: status.error.next }] }
      ];
    }
    const { repo, hasRecords, budget, items, unread } = status;
    const groups = STANDINGS.map((standing) => items.filter((item) => item.standing === standing));
    const counts = STANDINGS.map((standing, index) => `${groups[index]?.length} ${standing}`).join(
      ", "
    );
    const rows = groups.flatMap((group) => group.slice(0, MOST_ROWS)).map(statusRow);
    const document = [
      { heading: `${repo}: ${counts}` },
      { line: [`Budget: ${budget.used} of ${budget.limit} runs in the last hour.`] }
    ];
    if (!hasRecords) {
      document.push({
        line: [{ advice: "The router has recorded nothing here. Run `loop-router doctor`." }]
      });
    }
    if (unread > 0) document.push({ line: [`Not read, as the rate limit is near: ${unread}.`] });
    if (rows.length > 0) document.push({ header: ["State", "Subject", "Why", "Next", "Run"], rows });
    if (rows.length < items.length) {
      document.push({ line: [{ advice: "`--json` lists them all." }] });
    }
    return document;
  });
}
function statusRow({
  standing,
  subject,
  loop,
  since,
  message,
  next,
  runUrl
}) {
  const what = `${subject} ${loop}${since === void 0 ? "" : `, since ${shortTime(since)}`}`;
  return [standing, what, message, { advice: standing === "running" ? "" : next }, linkTo(runUrl)];
}
function linkTo(url) {
  return url === void 0 ? "" : { text: url, url };
}
function shortTime(iso) {
  return `${iso.slice(0, 16).replace("T", " ")} UTC`;
}

export {
  readStatus,
  describeExplanation,
  describeStatus
};

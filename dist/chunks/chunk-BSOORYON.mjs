import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  mergeDependencies,
  nameKey,
  readText
} from "./chunk-ECESHIPU.mjs";
import {
  applicationOf,
  editsAfter,
  isInFlight,
  lastRun,
  readRunProgress
} from "./chunk-6B2WXT4P.mjs";
import {
  laneRecord,
  nextSlot
} from "./chunk-KKVZCI22.mjs";

// src/journal/lane.ts
function laneKey(name) {
  return `lane-${name}`;
}
var LaneBook = class {
  state = { queue: [] };
  #journal;
  #key;
  #head;
  constructor(journal, name) {
    this.#journal = journal;
    this.#key = laneKey(name);
  }
  async refresh(slots) {
    this.#head = (slots ?? await this.#journal.slots(this.#key)).at(-1);
    const { queue = [], current } = this.#head ? await this.#journal.read(this.#head, laneRecord) : {};
    this.state = { queue, current };
    return this;
  }
  /** False when another writer was first. The state is then theirs. */
  async save(state) {
    const slot = nextSlot(
      this.#key,
      this.#head,
      await this.#journal.write({ kind: "lane", ...state })
    );
    if (await this.#journal.take(slot, { confirm: true })) {
      this.#head = slot;
      this.state = state;
      return true;
    }
    await this.refresh();
    return false;
  }
};

// src/sweep/attempts.ts
var ATTEMPT = "ticket";
function lastAttemptEntry(entries) {
  return entries.findLast(({ event, runs }) => event === ATTEMPT && runs.length > 0);
}
function lastClaimEntry(entries) {
  return entries.findLast(({ event, reason }) => event === ATTEMPT && reason !== "interrupted");
}
function lastAttempt(entries, { progress, now }) {
  const entry = lastAttemptEntry(entries);
  const run = entry && lastRun(entry);
  if (!entry || !run) return void 0;
  return {
    entry,
    run,
    state: stateOf(entry, run, { progress, now }),
    count: Number(entry.notes.count ?? 1)
  };
}
function stateOf(entry, run, seen) {
  if (entry.reason === "escalated-now") return "escalated";
  if (!isInFlight(entry)) return entry.state === "done" ? "done" : "dead";
  switch (seen.progress?.state) {
    case "queued":
    case "running":
      return "live";
    case "succeeded":
      return "done";
    case "failed":
    case "cancelled":
      return "dead";
    case void 0:
      return seen.now < Date.parse(run.leaseUntil) ? "live" : "lapsed";
  }
}
function isOver({ state }) {
  return state === "dead" || state === "lapsed";
}
function owesEscalation(attempt) {
  return attempt?.state === "escalated" && attempt.entry.commentDue === true;
}

// src/sweep/facts.ts
async function readOwnFacts({ pipeline, tracker }, { ticket, lane, entries }) {
  const body = readText(ticket.body, tracker.ownRepo);
  const trusted = [];
  for (const comment of ticket.comments.filter(({ isOurs }) => !isOurs)) {
    const text = readText(comment.body, tracker.ownRepo);
    if (matters(text) && !(await tracker.checkActor(comment.author)).stop) {
      trusted.push({ ...comment, text });
    }
  }
  const now = pipeline.clock.now();
  return {
    ticket,
    lane,
    body,
    trusted,
    entries,
    now,
    approval: await readApproval(tracker, ticket, lane),
    declared: mergeDependencies(
      [body, ...trusted.map(({ text }) => text)].map((text) => text.dependencies)
    ),
    attempt: await readAttempt(pipeline, entries)
  };
}
async function readAttempt({ github, clock }, entries) {
  const entry = lastAttemptEntry(entries);
  const workflowRun = entry && isInFlight(entry) ? lastRun(entry)?.workflowRun : void 0;
  const progress = workflowRun && await readRunProgress(github, workflowRun);
  return lastAttempt(entries, { progress, now: clock.now() });
}
function matters({ dependencies, addresses, prose }) {
  const found = dependencies.names.length + dependencies.unreadable.length + addresses.length;
  return found > 0 || /re-arm|attended/i.test(prose);
}
async function readApproval(tracker, ticket, lane) {
  const label = applicationOf(ticket.events, lane.label);
  if (!label) return void 0;
  const request = { ...label, id: String(label.id) };
  const edits = [];
  for (const edit of editsAfter(request, ticket.events, ticket.bodyEdits)) {
    edits.push({ ...edit, isAllowed: !(await tracker.checkActor(edit.actor)).stop });
  }
  return { label, edits, actor: await tracker.checkActor(label.actor) };
}
function namesToLookUp({ ticket, declared }) {
  const native = new Set(ticket.blockedBy.map(({ name }) => nameKey(name)));
  return declared.names.filter((name) => !native.has(nameKey(name)));
}
function withDependencies(own, states) {
  const named = namesToLookUp(own).map((name) => ({ name, state: states.get(nameKey(name)) }));
  return { dependencies: [...own.ticket.blockedBy, ...named], ...own };
}
function byNameKey(byName) {
  return new Map(Array.from(byName, ([name, value]) => [nameKey(name), value]));
}

export {
  laneKey,
  LaneBook,
  ATTEMPT,
  lastClaimEntry,
  isOver,
  owesEscalation,
  readOwnFacts,
  readAttempt,
  namesToLookUp,
  withDependencies,
  byNameKey
};

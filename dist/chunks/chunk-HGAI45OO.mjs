import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  compact,
  isBeingPosted,
  isPending,
  lastRun,
  limitsOf,
  topicOf,
  withEntry
} from "./chunk-6B2WXT4P.mjs";
import {
  JournalError,
  ledgerRecord,
  nextSlot,
  originRecord
} from "./chunk-KKVZCI22.mjs";
import {
  nextStepFor,
  verdict
} from "./chunk-NB5U754J.mjs";
import {
  DAY_MS,
  HOUR_MS,
  SECOND_MS,
  isoTime
} from "./chunk-4YNDNZVS.mjs";

// src/journal/ledger.ts
var AMEND_ROUNDS = 10;
var Ledger = class _Ledger {
  key;
  entries = [];
  head;
  #home;
  #dueComments = [];
  constructor(home, key) {
    this.#home = home;
    this.key = key;
  }
  /** `slots` saves a request where the caller has listed the sequence already. */
  static async open(home, key, slots) {
    const ledger = new _Ledger(home, key);
    await ledger.refresh(slots);
    return ledger;
  }
  async refresh(slots) {
    const { journal } = this.#home;
    const head = (slots ?? await journal.slots(this.key)).at(-1);
    if (head?.sha === this.head?.sha) return;
    this.entries = head ? (await journal.read(head, ledgerRecord)).entries : [];
    this.head = head;
  }
  /** Writes the next record. Undefined when another writer was first: refresh and decide again. */
  async save(entries, { confirm = false } = {}) {
    const { journal, clock } = this.#home;
    const kept = compact(entries, clock.now());
    const sha = await journal.write({ kind: "ledger", entries: kept });
    const slot = nextSlot(this.key, this.head, sha);
    if (!await journal.take(slot, { confirm })) return void 0;
    const inHand = this.entries.filter((entry) => isBeingPosted(entry, clock.now()));
    const isOurs = (entry) => !this.entries.includes(entry) && !inHand.some((other) => topicOf(other) === topicOf(entry));
    this.#dueComments.push(...kept.filter((entry) => entry.commentDue && isOurs(entry)));
    this.entries = kept;
    this.head = slot;
    return slot;
  }
  /** The comments that this very writer recorded as due, and so has to post. */
  takeDueComments() {
    return this.#dueComments.splice(0);
  }
  /** Changes one entry, whoever else is writing. A `change` that returns nothing leaves it. */
  async amend(request, change) {
    for (let round = 0; round < AMEND_ROUNDS; round++) {
      const entry = this.entries.find((candidate) => candidate.request === request);
      const changed = entry && change(entry);
      if (!changed || await this.save(withEntry(this.entries, changed))) return changed;
      await this.refresh();
    }
    throw new JournalError(`Other jobs kept writing the records of ${this.key}.`);
  }
};

// src/journal/origin.ts
var ORIGIN_KEY = "origin";
async function readOrigin(journal, slots) {
  const [first] = slots ?? await journal.slots(ORIGIN_KEY);
  return first && Date.parse((await journal.read(first, originRecord)).since);
}
async function noteOrigin(journal, since) {
  const sha = await journal.write({ kind: "origin", since: isoTime(since - since % SECOND_MS) });
  await journal.take(nextSlot(ORIGIN_KEY, void 0, sha), { confirm: false });
}

// src/journal/budget.ts
var BUDGET_KEY = "budget";
async function readBudget(journal, limit) {
  const slots = await journal.slots(BUDGET_KEY);
  const highest = slots.at(-1);
  const oldest = slots.find((slot) => slot.sequence === (highest?.sequence ?? 0) - limit + 1);
  return { limit, highest, freeAt: oldest ? await journal.timeOf(oldest) + HOUR_MS : 0 };
}
async function spend(journal, known, { claim, now }) {
  let budget = known;
  while (budget.freeAt <= now) {
    const slot = nextSlot(BUDGET_KEY, budget.highest, claim.sha);
    if (await journal.take(slot, { confirm: true })) return void 0;
    budget = await readBudget(journal, budget.limit);
  }
  return budget;
}

// src/dispatch/reconcile/limits.ts
var RESERVED_REQUESTS = 100;
function isNearRateLimit({ github }) {
  return github.remaining < RESERVED_REQUESTS;
}
async function readHorizon(pipeline, originSlots) {
  const { journal, clock, config, dryRun } = pipeline;
  const now = clock.now() - clock.now() % SECOND_MS;
  const origin = await readOrigin(journal, originSlots);
  if (origin === void 0 && !dryRun) await noteOrigin(journal, now);
  return Math.max(origin ?? now, now - limitsOf(config).look_back_hours * HOUR_MS);
}

// src/dispatch/transitions.ts
var MAX_ATTEMPTS = 3;
var NEVER_RETRIED = ["run-cancelled", "blocked"];
function moveTo(entry, state, { why, now }) {
  const { reason, message, notice } = why;
  const next = nextStepFor(entry, why.next);
  const commentDue = state === "refused" || state === "handed-over" || notice ? true : void 0;
  return { ...entry, state, at: isoTime(now), reason, message, next, notice, commentDue };
}
function withLastRun(entry, change) {
  const run = lastRun(entry);
  return run ? { ...entry, runs: entry.runs.with(-1, { ...run, ...change }) } : entry;
}
function afterRun(entry, result, now) {
  const ended = withLastRun(entry, { endedAt: isoTime(now) });
  const move = { why: result, now };
  if (result.outcome === "done") return moveTo(ended, "done", move);
  if (result.outcome === "refused") return moveTo(ended, "refused", move);
  if (result.outcome === "skipped") return moveTo(ended, "taken-up", move);
  if (NEVER_RETRIED.includes(result.reason)) return moveTo(ended, "handed-over", move);
  if (entry.runs.length < MAX_ATTEMPTS) return moveTo(ended, "failed", move);
  const message = `All ${MAX_ATTEMPTS} attempts failed. The last: ${result.message}`;
  return moveTo(ended, "handed-over", { why: verdict("attempts-exhausted", message), now });
}
function afterResult(claimed, result, now) {
  const entry = { ...claimed, notes: { ...claimed.notes, ...result.notes } };
  const move = { why: result.rest ?? result, now };
  const { outcome } = move.why;
  const { runUrl: url, workflowRun } = result;
  const released = { ...entry, runs: entry.runs.slice(0, -1) };
  const isLongBusy = result.reason === "runner-busy" && now > Date.parse(entry.requestedAt) + DAY_MS;
  if (isLongBusy && !entry.notes.toldBusy) {
    const next = "Check that the runner is up and has room. Reconcile keeps trying.";
    const told = { ...released, notes: { ...entry.notes, toldBusy: "yes" } };
    return moveTo(told, "waiting", { why: { ...result, next, notice: {} }, now });
  }
  if (outcome === "waiting" || outcome === "skipped") return moveTo(released, outcome, move);
  const rejected = result.reason === "runner-rejected" || void 0;
  const answered = withLastRun(entry, { url, workflowRun, rejected });
  const isOpen = outcome === "fired" || outcome === "unknown";
  return isOpen ? moveTo(answered, outcome, move) : afterRun(answered, result, now);
}
function afterStop(entry, known, move) {
  const { outcome } = move.why;
  if (outcome === "refused") {
    const refused = moveTo(entry, "refused", move);
    return entry.label === "" ? { ...refused, commentDue: void 0 } : refused;
  }
  if (outcome === "waiting" || outcome === "failed") {
    if (!known || known.state === "skipped") return moveTo(entry, "waiting", move);
    if (move.why.notice && move.why.message !== known.message) return moveTo(entry, "waiting", move);
    return JSON.stringify(entry.notes) === JSON.stringify(known.notes) ? void 0 : entry;
  }
  return known && isPending(known) ? moveTo(entry, "skipped", move) : void 0;
}

export {
  Ledger,
  ORIGIN_KEY,
  readOrigin,
  noteOrigin,
  BUDGET_KEY,
  readBudget,
  spend,
  MAX_ATTEMPTS,
  moveTo,
  withLastRun,
  afterRun,
  afterResult,
  afterStop,
  RESERVED_REQUESTS,
  isNearRateLimit,
  readHorizon
};

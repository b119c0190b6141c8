import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  GitError,
  iso_exports
} from "./chunk-HFQYFNVT.mjs";
import {
  verdict
} from "./chunk-NB5U754J.mjs";
import {
  SECOND_MS,
  isoTime
} from "./chunk-4YNDNZVS.mjs";
import {
  _enum,
  array,
  boolean,
  discriminatedUnion,
  literal,
  number,
  object,
  prettifyError,
  record,
  string,
  unknown
} from "./chunk-5WMGOXZT.mjs";
import {
  ConfigError
} from "./chunk-7SK4GX6H.mjs";
import {
  EventError,
  InputError
} from "./chunk-WVLXA7WV.mjs";
import {
  errorMessage
} from "./chunk-ASEIRBYE.mjs";

// src/github/error.ts
var errorBody = object({ message: string() });
var GitHubError = class extends Error {
  status;
  rateLimited;
  /** The token permission that the request takes, such as `contents: write`. */
  needs;
  constructor(request, reply, needs) {
    const said = errorBody.safeParse(reply.body).data?.message ?? "no message";
    const answer = reply.status === 0 ? "got no reply" : `answered ${reply.status}`;
    super(`${request.method} ${request.path.replace(/\?.*/, "")} ${answer}: ${said.slice(0, 300)}`);
    this.name = "GitHubError";
    this.status = reply.status;
    this.needs = needs;
    this.rateLimited = isRateLimit(reply, said);
  }
  /** Whether the token may not do this. GitHub hides what a token cannot see behind a 404. */
  get denied() {
    return [401, 403, 404].includes(this.status) && !this.rateLimited;
  }
  /** Whether the request is known to have changed nothing. */
  get rejected() {
    return this.status >= 400 && this.status < 500;
  }
};
function hasStatus(error, ...statuses) {
  return error instanceof GitHubError && statuses.includes(error.status);
}
function isRateLimit({ status, headers }, said) {
  if (status === 429) return true;
  const limited = headers["retry-after"] !== void 0 || headers["x-ratelimit-remaining"] === "0" || /rate limit/i.test(said);
  return status === 403 && limited;
}

// src/journal/records.ts
var time = iso_exports.datetime();
var runSchema = object({
  claim: string().describe("The random id of the claim that this run was started under."),
  claimedAt: time,
  leaseUntil: time.describe("When a run that shows no progress is handed to a person."),
  runner: string().describe("The type of its runner."),
  jobUrl: string().optional().describe("The job that took the claim."),
  url: string().optional().describe("The run itself."),
  workflowRun: object({ repo: string(), id: number() }).optional(),
  resumable: boolean().optional().describe("It is plain code, and safe to run again."),
  rejected: boolean().optional().describe("The runner said no, so nothing ran."),
  reported: boolean().optional().describe("The run itself said how it ended."),
  endedAt: time.optional().describe("When the run became known to be over.")
}).describe("One attempt to start the loop.");
var labelChange = object({
  add: array(string()).optional(),
  remove: array(string()).optional()
});
var noticeSchema = object({ topic: string().optional(), labels: labelChange.optional() }).describe("Which comment tells of this state, and how the labels change with it.");
var entrySchema = object({
  request: string().describe("The id of the `labeled` event, `opened`, or the number of a ticket's attempt."),
  event: string().describe("The rule's event."),
  label: string().describe("The rule's label."),
  loop: string(),
  target: string().optional(),
  requestedAt: time,
  actor: string(),
  state: _enum([
    "waiting",
    "claimed",
    "fired",
    "unknown",
    "failed",
    "done",
    "taken-up",
    "refused",
    "skipped",
    "handed-over"
  ]),
  at: time.describe("When the request entered this state."),
  reason: string(),
  message: string(),
  next: string(),
  runs: array(runSchema),
  commentDue: boolean().optional().describe("A person has yet to be told of this state."),
  notice: noticeSchema.optional(),
  notes: record(string(), string()).describe("What the loop must remember of the request.")
}).describe("One request and where it stands.");
var stamp = {
  version: literal(1),
  id: string().describe("Random, so that no two writers ever make the same object."),
  at: time
};
var ledgerRecord = object({ ...stamp, kind: literal("ledger"), entries: array(entrySchema) }).describe("All that matters of a subject's requests. Only the highest record is needed.");
var originRecord = object({ ...stamp, kind: literal("origin"), since: time }).describe("When the journal began in this repo.");
var checkpointRecord = object({ ...stamp, kind: literal("checkpoint"), blob: string() }).describe("Names the blob that lists what reconcile need not read again. It is only a cache.");
var queued = object({ id: string(), name: string() });
var laneState = object({
  queue: array(queued).describe("The tickets that wait for their turn, the next one first."),
  current: queued.extend({
    request: string().describe("The attempt's entry in the ticket's own records."),
    since: time.describe("When a job last took a step with it."),
    isHandingOver: boolean().optional()
  }).optional().describe("The ticket that has the lane.")
});
var laneRecord = laneState.extend({ ...stamp, kind: literal("lane") }).describe("One lane of the sweep's fleet.");
var recordSchema = discriminatedUnion("kind", [
  ledgerRecord,
  originRecord,
  checkpointRecord,
  laneRecord
]);

// src/journal/journal.ts
var JournalError = class extends Error {
  name = "JournalError";
};
var PREFIX = "refs/loop-router/v1/";
var READ_BACK_PAUSES_MS = [SECOND_MS, 2 * SECOND_MS];
var Journal = class {
  store;
  #clock;
  constructor(store, clock) {
    this.store = store;
    this.#clock = clock;
  }
  /** One sequence, lowest number first. */
  async slots(key) {
    return (await this.#list(`${PREFIX}${key}/`)).get(key) ?? [];
  }
  /** Every sequence, by key. */
  sequences() {
    return this.#list(PREFIX);
  }
  async read(slot, schema) {
    const text = await this.store.read(slot.sha);
    try {
      return schema.parse(JSON.parse(text));
    } catch (cause) {
      throw new JournalError(`${refName(slot)} is not a record that this release can read.`, {
        cause
      });
    }
  }
  /** When a record was written. */
  async timeOf(slot) {
    return Date.parse((await this.read(slot, recordSchema)).at);
  }
  /** Stores a record. It counts for nothing until a slot points at it. */
  write(content) {
    const stamp2 = { version: 1, id: crypto.randomUUID(), at: isoTime(this.#clock.now()) };
    const blob = "blob" in content ? content.blob : void 0;
    return this.store.write(JSON.stringify({ ...stamp2, ...content }), blob);
  }
  /**
   * Tries to take a slot, and says whether it is ours. With `confirm` even a success is read back,
   * since GitHub does not document what two racing creates are told.
   */
  async take(slot, { confirm }) {
    try {
      await this.store.create(refName(slot), slot.sha);
    } catch (error) {
      const holder2 = await this.#holder(slot);
      if (holder2 === void 0) throw error;
      return holder2 === slot.sha;
    }
    if (!confirm) return true;
    let holder = await this.#holder(slot);
    for (const pauseMs of READ_BACK_PAUSES_MS) {
      if (holder !== void 0) break;
      await this.#clock.sleep(pauseMs);
      holder = await this.#holder(slot);
    }
    if (holder === void 0) throw new JournalError(`${refName(slot)} cannot be read back.`);
    return holder === slot.sha;
  }
  remove(slot) {
    return this.store.remove(refName(slot));
  }
  async #holder({ key, sequence }) {
    return (await this.slots(key)).find((slot) => slot.sequence === sequence)?.sha;
  }
  async #list(prefix) {
    const sequences = /* @__PURE__ */ new Map();
    for (const { name, sha } of await this.store.list(prefix)) {
      const [, key, sequence] = /^([^/]+)\/(\d+)$/.exec(name.slice(PREFIX.length)) ?? [];
      if (key === void 0) continue;
      const slots = sequences.get(key) ?? [];
      slots.push({ key, sequence: Number(sequence), sha });
      sequences.set(key, slots);
    }
    for (const slots of sequences.values()) slots.sort((a, b) => a.sequence - b.sequence);
    return sequences;
  }
};
function nextSlot(key, highest, sha) {
  return { key, sequence: (highest?.sequence ?? 0) + 1, sha };
}
function refName({ key, sequence }) {
  return `${PREFIX}${key}/${sequence}`;
}

// src/linear/client.ts
var LinearError = class extends Error {
  name = "LinearError";
  kind;
  constructor(kind, message) {
    super(`Linear ${message}`);
    this.kind = kind;
  }
};
var TIMEOUT_MS = 30 * SECOND_MS;
var PAUSES_MS = [2 * SECOND_MS, 10 * SECOND_MS, 60 * SECOND_MS];
var envelope = object({
  data: unknown().optional(),
  errors: array(
    object({
      message: string(),
      extensions: object({ code: string().optional(), type: string().optional() }).optional()
    })
  ).optional()
});
function linearClient(connection) {
  return async ({ query, reply }, variables = {}) => {
    let answer = await send(connection, { query, variables });
    for (const [retries, pauseMs] of PAUSES_MS.entries()) {
      if (!(answer instanceof LinearError) || !mayRetry(answer, query, retries)) break;
      await connection.clock.sleep(pauseMs);
      answer = await send(connection, { query, variables });
    }
    if (answer instanceof LinearError) throw answer;
    const parsed = reply.safeParse(answer.data);
    if (parsed.success) return parsed.data;
    throw new LinearError(
      "other",
      `gave a reply that cannot be read. ${prettifyError(parsed.error)}`
    );
  };
}
function mayRetry({ kind }, query, retries) {
  if (kind === "rate-limited") return true;
  return kind === "other" && query.startsWith("query") && retries === 0;
}
async function send({ url, key, fetch }, body) {
  const response = await fetch(url, {
    method: "POST",
    // An API key takes no `Bearer`.
    headers: { authorization: key, "content-type": "application/json" },
    body: JSON.stringify(body),
    redirect: "error",
    signal: AbortSignal.timeout(TIMEOUT_MS)
  }).catch(() => void 0);
  if (!response) return new LinearError("other", "gave no reply.");
  const { status } = response;
  const { data, errors: [error] = [] } = envelope.safeParse(await response.json().catch(() => ({}))).data ?? {};
  if (status === 200 && !error) return { data };
  const said = `answered ${status}: ${error?.message.slice(0, 300) ?? "no message"}`;
  const codes = `${error?.extensions?.code} ${error?.extensions?.type}`;
  if (status === 429 || /ratelimited/i.test(codes)) return new LinearError("rate-limited", said);
  const isDenied = status === 401 || status === 403 || /authentication|forbidden/i.test(codes);
  return new LinearError(isDenied ? "denied" : "other", said);
}

// src/dispatch/failure.ts
function failure(error) {
  if (error instanceof ConfigError) return verdict("bad-config", error.message);
  if (error instanceof InputError || error instanceof EventError) {
    return verdict("bad-input", error.message);
  }
  if (error instanceof LinearError) {
    if (error.kind === "denied") {
      return verdict("permission-denied", error.message, "Check LINEAR_API_KEY.");
    }
    return verdict(error.kind === "rate-limited" ? "rate-limited" : "linear-error", error.message);
  }
  if (error instanceof GitError) return verdict("git-error", error.message);
  if (error instanceof JournalError) return verdict("journal-error", error.message);
  if (!(error instanceof GitHubError)) return verdict("internal-error", errorMessage(error));
  if (error.rateLimited) return verdict("rate-limited", error.message);
  if (!error.denied) return verdict("github-error", error.message);
  const fix = error.status === 401 ? "Give it a token that is valid." : `The token needs ${error.needs}. Grant it under \`permissions\`; another repo takes a GitHub App token.`;
  return verdict("permission-denied", error.message, fix);
}

export {
  GitHubError,
  hasStatus,
  ledgerRecord,
  originRecord,
  checkpointRecord,
  laneRecord,
  JournalError,
  Journal,
  nextSlot,
  LinearError,
  linearClient,
  failure
};

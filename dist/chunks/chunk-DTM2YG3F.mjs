import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  continuesOn,
  stepSettings
} from "./chunk-S7DA7S62.mjs";
import {
  labelKey
} from "./chunk-4JPYAJVO.mjs";
import {
  _enum,
  array,
  boolean,
  codec,
  object,
  record,
  string
} from "./chunk-7GCGSIQF.mjs";
import {
  DAY_MS,
  MINUTE_MS
} from "./chunk-NLMTXRP3.mjs";
import {
  BREAK,
  markdownAdvice,
  markdownText
} from "./chunk-VDRQKIBL.mjs";

// src/journal/notes.ts
var note = {
  text: string(),
  flag: codec(_enum(["yes", ""]), boolean(), {
    decode: (text) => text === "yes",
    encode: (isSet) => isSet ? "yes" : ""
  }),
  /** Its items hold no spaces. */
  list: codec(string(), array(string()), {
    decode: (text) => text.split(" ").filter(Boolean),
    encode: (items) => items.join(" ")
  })
};
var stored = record(string(), string());
function defineNotes(shape) {
  const schema = object(shape).partial();
  return {
    read: (holder) => schema.parse(holder?.notes ?? {}),
    write: (values) => stored.parse(schema.encode(values))
  };
}

// src/journal/usage-limits.ts
var limitNotes = defineNotes({ limitedRuns: note.list, limitLiftsAt: note.text });
function wasLimited(entry, run) {
  return limitNotes.read(entry).limitedRuns?.includes(run?.claim ?? "") === true;
}
function attemptsOf(entry) {
  return entry.runs.filter((run) => !wasLimited(entry, run));
}

// src/journal/entries.ts
var UNSETTLED = ["waiting", "claimed", "fired", "unknown", "failed"];
var RECENT_ENTRIES = 10;
var COMMENT_LEASE_MS = 10 * MINUTE_MS;
function newEntry(asked) {
  const undecided = { reason: "", message: "", next: "" };
  return { ...asked, ...undecided, state: "waiting", at: asked.requestedAt, runs: [], notes: {} };
}
function isSettled(entry) {
  return !UNSETTLED.includes(entry.state) && !entry.commentDue && !isListening(entry);
}
var listenNotes = defineNotes({ listens: note.flag, isExternal: note.flag });
var ANSWERABLE = ["question", "blocked", "no-progress"];
function isListening(entry) {
  if (entry.state !== "handed-over") return false;
  const { listens = false, isExternal } = listenNotes.read(entry);
  const run = isExternal ? lastRun(entry) : void 0;
  return listens && (!run || run.endedAt !== void 0 && ANSWERABLE.includes(entry.reason));
}
function stopListening(entry) {
  if (!isListening(entry)) return entry;
  return { ...entry, notes: { ...entry.notes, ...listenNotes.write({ listens: false }) } };
}
var followUpNotes = defineNotes({
  follows: note.text,
  /** What its run is for, as a sentence. */
  purpose: note.text,
  /** The step before it was handed to a person. */
  awaitsAnswer: note.flag
});
function rootOf(entry) {
  return followUpNotes.read(entry).follows ?? entry.request;
}
function isInFlight(entry) {
  return entry.state === "claimed" || entry.state === "fired" || entry.state === "unknown";
}
function isPending(entry) {
  return entry.state === "waiting" || entry.state === "failed";
}
function isBeingPosted(entry, now) {
  if (entry.reason === "cancelled" && entry.runs.length === 0) return false;
  return entry.commentDue === true && now < Date.parse(entry.at) + COMMENT_LEASE_MS;
}
function topicOf({ loop, state, reason, request, notice }) {
  return notice?.topic ?? `${loop}:${state === "refused" ? reason : `request-${request}`}`;
}
function blockerTopic(loop) {
  return `${loop}:blocker`;
}
function lastRun(entry) {
  return entry.runs.at(-1);
}
function runLink(run) {
  return run?.url ?? run?.jobUrl;
}
var pullNotes = defineNotes({ pull: note.text });
var blockerNotes = defineNotes({ blockers: note.list });
function pullOf(entry) {
  const { pull } = pullNotes.read(entry);
  return pull?.includes("/") ? pull : void 0;
}
function recentRuns(entry, now) {
  return attemptsOf(entry).filter(
    (run) => !run.rejected && Date.parse(run.claimedAt) > now - DAY_MS
  );
}
function sameRule(a, b) {
  return a.event === b.event && labelKey(a.label) === labelKey(b.label);
}
function withEntry(entries, entry) {
  const index = entries.findIndex(({ request }) => request === entry.request);
  return index === -1 ? [...entries, entry] : entries.with(index, entry);
}
function compact(entries, now) {
  const last = [entries.at(-1), entries.findLast(({ runs }) => runs.some((run) => run.endedAt))];
  const live = new Set(
    entries.filter((entry) => !isSettled(entry) || last.includes(entry)).map(rootOf)
  );
  return entries.filter(
    (entry, index) => index >= entries.length - RECENT_ENTRIES || live.has(rootOf(entry)) || recentRuns(entry, now).length > 0 || entry === entries.findLast((other) => sameRule(other, entry))
  );
}

// src/core/fold.ts
var [OPEN, CLOSE] = ["<details><summary>Details</summary>", "</details>"];
function folded(items) {
  const list = items.flatMap((item) => item ? `- ${item}` : []);
  return [OPEN, list.join("\n"), CLOSE].join("\n\n");
}
function withPlusFold(markdown) {
  const text = markdown.replaceAll(/^\+\+\+/gm, `${BREAK}$&`);
  const at = text.lastIndexOf(OPEN);
  if (at === -1 || !text.endsWith(CLOSE)) return text;
  return `${text.slice(0, at)}+++ Details${text.slice(at + OPEN.length, -CLOSE.length)}+++`;
}

// src/engine/wording.ts
var MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
var JARGON = /"(?:\\.|[^"\\])*"|`[^`]*`|\bloops\.[\w-]+|(\bat )?\d{4}-(\d\d)-(\d\d)T(\d\d:\d\d)[\d:.]*?(?:(Z)|(?![:.]?\d))|(?<=^|[\s(])(?:ops-([a-z-]+)-loop|(reconcile))\b/gi;
function plainWords(text) {
  return text.replaceAll(
    JARGON,
    (found, ...[on, month, day, time, utc, loop, pass, at]) => {
      const date = `${on ? "on " : ""}${Number(day)} ${MONTHS[Number(month) - 1]}`;
      if (time) return `${date} at ${time}${utc ? " UTC" : ""}`;
      if (!loop && !pass) return found;
      const article = /(?:^|[.?] )$/.test(text.slice(0, Number(at))) ? "The" : "the";
      return pass ? `${article} router` : `${article} ${loop} loop`;
    }
  );
}
function commentText(message) {
  return markdownText(plainWords(message));
}
function commentAdvice(next) {
  return next === "Nothing to do." ? "" : markdownAdvice(plainWords(next));
}
function asksForAct({ next }) {
  return !next.startsWith("Nothing to do");
}
function mentionOf(login) {
  return /^[\w-]+$/.test(login) && !/^(?:ghost|copilot)$/i.test(login) ? `@${login}` : void 0;
}
function addressed(person, sentence) {
  return person ? `${person}, ${sentence}` : sentence;
}
var STATES = {
  claimed: "is running",
  fired: "is running",
  failed: "has failed",
  "taken-up": "has ended",
  refused: "was refused",
  skipped: "was dropped",
  "handed-over": "needs a person"
};
function detailsOf({ loop, state, reason }, ...more) {
  return folded([
    `${markdownText(loop)} ${STATES[state] ?? `is ${state}`} (\`${reason}\`)`,
    ...more
  ]);
}
function personFor(source, entry) {
  return source.about.ticket ? source.advise(entry, [entry]).owner : mentionOf(entry.actor);
}
function takesReply({ config }, entry) {
  return isListening(entry) && continuesOn(stepSettings(config, entry), "reply");
}
function nextOf(context, { source, entries }, entry) {
  if (!takesReply(context, entry)) return source.advise(entry, entries).next;
  if (entry.reason === "question") return "Reply here, and I'll go on.";
  const next = entry.next.replace(/in a comment(?: here)?,? and apply the label again/, "in a reply").replace(/(?:remove the label and apply it|apply the label) again/, "reply here").replace(/(?:Remove the label and apply it|Apply the label) again/, "Reply here");
  return next === entry.next ? next : `${next} I'll go on from there.`;
}
function replyAdvice(context, { source, ledger }, entry) {
  if (!entry || !takesReply(context, entry)) return void 0;
  const next = nextOf(context, { source, entries: ledger.entries }, entry);
  return next.replace(/(?:, and I'll go on(?=\.)| I'll go on from there\.)/, "").replace(/(reply) here/i, (_, verb) => `${verb} on ${source.name}`);
}
function withReplyAdvice(context, work, why) {
  const entry = work.ledger.entries.findLast(({ reason }) => reason === why.reason);
  return { ...why, next: replyAdvice(context, work, entry) ?? why.next };
}

export {
  note,
  defineNotes,
  limitNotes,
  wasLimited,
  attemptsOf,
  COMMENT_LEASE_MS,
  newEntry,
  isSettled,
  listenNotes,
  isListening,
  stopListening,
  followUpNotes,
  rootOf,
  isInFlight,
  isPending,
  isBeingPosted,
  topicOf,
  blockerTopic,
  lastRun,
  runLink,
  pullNotes,
  blockerNotes,
  pullOf,
  recentRuns,
  sameRule,
  withEntry,
  compact,
  withPlusFold,
  plainWords,
  commentText,
  commentAdvice,
  asksForAct,
  mentionOf,
  addressed,
  detailsOf,
  personFor,
  takesReply,
  nextOf,
  replyAdvice,
  withReplyAdvice
};

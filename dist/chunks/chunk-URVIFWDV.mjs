import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  afterRun,
  moveTo
} from "./chunk-HGAI45OO.mjs";
import {
  BUILTIN,
  applicationOf,
  hasLabel,
  isBeingPosted,
  isInFlight,
  lastRun
} from "./chunk-6B2WXT4P.mjs";
import {
  verdict
} from "./chunk-NB5U754J.mjs";
import {
  LOOPS
} from "./chunk-SCSXCNMC.mjs";

// src/dispatch/follow-up.ts
var ENDS_IN_LABELS = [LOOPS.issue, LOOPS.rework, LOOPS.merge, LOOPS.release];
function followUp(entry, facts, labels) {
  const { now } = facts;
  if (entry.commentDue) {
    if (isBeingPosted(entry, now)) return void 0;
    const again = moveTo(entry, entry.state, { why: entry, now });
    return { entry: { ...again, commentDue: facts.subject && true } };
  }
  const run = lastRun(entry);
  if (!run || !isInFlight(entry)) return void 0;
  if (run.resumable) {
    const died = verdict("run-failed", "The job that was running it stopped half-way.");
    const diedAt = Date.parse(run.claimedAt);
    const isOver = now >= Date.parse(run.leaseUntil) || (facts.rerunOf ?? "") === run.jobUrl;
    return isOver ? { entry: afterRun(entry, died, diedAt), news: died } : void 0;
  }
  const progress = facts.progress.get(entry.request)?.state;
  if (progress === "running") return void 0;
  const activity = run.runner === BUILTIN ? "silent" : activityOf(entry, run, { ...facts, labels });
  const hasFinished = activity === "finished" && entry.state === "fired" && progress === void 0;
  if (activity === "working" || now < Date.parse(run.leaseUntil) && !hasFinished) return void 0;
  if (activity !== "silent" && progress === void 0) {
    const why = { ...entry, message: "The subject has moved on since the run was started." };
    return { entry: moveTo(entry, "taken-up", { why, now }) };
  }
  const started = entry.state === "fired" ? "was started" : "may or may not have been started";
  const message = `A run of ${entry.loop} ${started} at ${run.claimedAt} and shows no progress.`;
  const news = verdict("no-progress", message);
  return { entry: moveTo(entry, "handed-over", { why: news, now }), news };
}
function followWorkflow(entry, { progress }) {
  const { state, updatedAt = 0 } = progress.get(entry.request) ?? {};
  if (state === void 0 || state === "queued" || state === "running") return void 0;
  const run = lastRun(entry);
  if (entry.state === "failed" && (state !== "succeeded" || run?.reported)) return void 0;
  const news = { ...WORKFLOW_ENDS[state], runUrl: run?.url };
  return { entry: afterRun(entry, news, updatedAt), news };
}
var WORKFLOW_ENDS = {
  succeeded: verdict("done", "The workflow run succeeded."),
  failed: verdict("run-failed", "The workflow run failed."),
  cancelled: verdict("run-cancelled", "The workflow run was cancelled or skipped.")
};
function activityOf(entry, run, { subject, events, now, labels }) {
  if (!subject) return "moved-on";
  const claimedAt = Date.parse(run.claimedAt);
  const isClosed = subject.state === "closed" && entry.state === "fired";
  if (isClosed || subject.state === "merged" && entry.loop !== LOOPS.port) return "finished";
  const application = applicationOf(events, entry.label);
  const isSuperseded = application !== void 0 && String(application.id) !== entry.request;
  const isMarked = hasLabel(subject, labels.in_progress);
  const leaseMs = Date.parse(run.leaseUntil) - claimedAt;
  if (isMarked && now < subject.updatedAt + leaseMs) return "working";
  if (isMarked || isSuperseded) return isSuperseded ? "moved-on" : "silent";
  const endLabels = [labels.done, labels.blocked, labels.release_blocked];
  if (endLabels.some((label) => (applicationOf(events, label)?.at ?? 0) > claimedAt)) {
    return "finished";
  }
  const isAnswered = entry.label !== "" && !hasLabel(subject, entry.label);
  const isActive = entry.state === "fired" && !ENDS_IN_LABELS.includes(entry.loop) && subject.updatedAt > claimedAt;
  return isAnswered || isActive ? "moved-on" : "silent";
}

export {
  followUp,
  followWorkflow
};

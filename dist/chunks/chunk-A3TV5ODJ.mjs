import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  FAILURES,
  MAX_QUESTION,
  PARTIAL,
  agentMarkdown,
  decideOn,
  endRun,
  findWork,
  hasStatusComment,
  lastRun,
  markedEnd,
  nameOf,
  resetTimeIn,
  takesResult,
  withReplyAdvice
} from "./chunk-JBF2WT3Z.mjs";
import {
  kindOf,
  verdict
} from "./chunk-WHALNUEY.mjs";
import {
  cutToEnd,
  quote
} from "./chunk-VDRQKIBL.mjs";

// src/engine/finish.ts
var RESULTS = {
  done: verdict("done", "The run reported that it is done."),
  partial: PARTIAL,
  exited: verdict("done", "The run reported that it is done."),
  blocked: verdict("blocked", "The run reported that it is blocked."),
  question: verdict("question", "The run has a question."),
  failed: verdict("run-failed", "The run reported that it failed."),
  cancelled: verdict("run-cancelled", "The run reported that it was cancelled.")
};
var ALREADY_REPORTED = verdict("already-reported", "How this run ended is on record already.");
function finish(context, report) {
  return decideOn(context, report, async () => {
    let unclear;
    for await (const work of findWork(context, report)) {
      const entry = findReporter(work.ledger.entries, report, context.jobUrl);
      if (entry && !("outcome" in entry)) return takeReport(context, { ...work, entry }, report);
      unclear ??= entry;
    }
    const fix = "Pass the repo, the number or the ticket, and the claim from the run's brief.";
    return unclear ?? verdict("bad-input", `The journal has no such run on ${nameOf(report)}.`, fix);
  });
}
async function takeReport(context, work, report) {
  const { source, entry } = work;
  const claim = report.claim ?? lastRun(entry)?.claim ?? "";
  const given = RESULTS[report.result];
  const isNews = takesResult(entry, claim, given);
  if (context.dryRun) {
    const message = `The run of ${entry.loop} would be recorded as ${report.result}.`;
    const why2 = verdict("dry-run", message, "Run it without the dry run.");
    return afterRun(context, work, { result: isNews ? why2 : ALREADY_REPORTED });
  }
  const isExitOnly = isNews && report.result === "exited";
  const why = isExitOnly ? markedEnd(given, await source.readMark(entry, given)) : given;
  const hasFailed = report.result === "failed" || report.result === "exited";
  const sorted = hasFailed && report.failure ? FAILURES[report.failure] : why;
  const result = resultOf(context, report, sorted);
  const isQuiet = source.about.ticket === void 0 && !hasStatusComment(context, entry);
  if (result.reason === "done" && isQuiet) delete result.notice;
  const ended = await endRun(context, work, { claim, result });
  return afterRun(context, work, { result: ended ? result : ALREADY_REPORTED, ended });
}
async function afterRun(context, work, { result, ended }) {
  const { outcome, reason, message, next, runUrl } = withReplyAdvice(context, work, result);
  const { loop, target } = work.entry;
  const about = { ...work.source.about, loop, target, checks: [] };
  const decision = { outcome, reason, message, next, runUrl, ...about };
  const queue = context.loops.get(loop)?.queue;
  if (!ended || !queue?.afterRun) return decision;
  return queue.afterRun(context, { ...work, entry: ended }, decision);
}
function resultOf({ machine, clock }, report, why) {
  const { message = "", problem, cost } = report;
  const said = machine.redact(message).trim();
  const whole = problem ? `${why.message} ${problem}` : why.message;
  const result = { ...why, message: whole, cost, isReported: true };
  if (said === "") return result;
  const quoted = { ...result, message: `${result.message} It said: ${quote(cutToEnd(said, 300))}` };
  if (why.reason === "usage-limit") return { ...quoted, resetsAt: resetTimeIn(said, clock.now()) };
  const text = agentMarkdown(said, kindOf(why).result === "needs-person" ? MAX_QUESTION : void 0);
  return why.reason === "run-failed" ? quoted : { ...result, notice: { text } };
}
function findReporter(entries, report, jobUrl) {
  const { claim } = report;
  const started = entries.filter(
    ({ runs: runs2 }) => runs2.some((run) => (claim ?? run.claim) === run.claim)
  );
  if (claim !== void 0 || started.length === 0) return started[0];
  const [entry, ...others] = started.filter(
    (one) => takesResult(one, lastRun(one)?.claim ?? "", RESULTS[report.result])
  );
  if (!entry) return ALREADY_REPORTED;
  if (jobUrl !== void 0 && ![lastRun(entry)?.jobUrl, lastRun(entry)?.url].includes(jobUrl)) {
    const fix = "Pass the claim, and run this step only `if` the router's `claim` output is set.";
    return verdict("bad-input", `This job did not start the run on ${nameOf(report)}.`, fix);
  }
  const runs = started.flatMap(
    ({ loop, runs: all }) => loop === entry.loop ? all.filter((run) => !run.rejected) : []
  );
  if (others.length === 0 && (isSuccess(report) || runs.length === 1)) return entry;
  const message = `More than one run on ${nameOf(report)} could be meant.`;
  return verdict("bad-input", message, "Pass the claim from the run's brief.");
}
function isSuccess({ result }) {
  return result === "done" || result === "partial" || result === "exited";
}

export {
  finish,
  afterRun,
  isSuccess
};

import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  Ledger,
  afterRun,
  failure,
  isInFlight,
  lastRun,
  postDueComments,
  verdict,
  withLastRun
} from "./chunk-4ZOKX6DW.mjs";

// src/dispatch/finish.ts
var RESULTS = {
  done: verdict("done", "The run reported that it is done."),
  failed: verdict("run-failed", "The run reported that it failed."),
  cancelled: verdict("run-cancelled", "The run reported that it was cancelled.")
};
async function finish(pipeline, report) {
  const subject = { repo: pipeline.repo, number: report.number };
  const about = { ...subject, loop: null, checks: [] };
  try {
    const ledger = await Ledger.open(pipeline, String(report.number));
    const entry = findRun(ledger.entries, report, pipeline.jobUrl);
    if ("outcome" in entry) return { ...entry, ...about };
    const { loop, target } = entry;
    const result = RESULTS[report.result];
    if (pipeline.dryRun) {
      const message = `The run of ${loop} would be recorded as ${report.result}.`;
      return { ...verdict("dry-run", message, "Run it without the dry run."), ...about, loop };
    }
    const claim = lastRun(entry)?.claim;
    const recorded = await ledger.amend(
      entry.request,
      (current) => lastRun(current)?.claim === claim && takesReport(current, report) ? afterRun(withLastRun(current, { reported: true }), result, pipeline.clock.now()) : void 0
    );
    await postDueComments(pipeline, ledger, subject);
    return { ...recorded ? result : ALREADY_REPORTED, ...about, loop, target };
  } catch (error) {
    return { ...failure(error), ...about };
  }
}
var ALREADY_REPORTED = verdict("already-reported", "How this run ended is on record already.");
function findRun(entries, report, jobUrl) {
  const { claim, number } = report;
  const started = entries.filter(
    (entry2) => entry2.runs.some((run) => claim === void 0 || run.claim === claim)
  );
  if (started.length === 0) {
    const fix = "Pass the repo, number and claim from the run's brief.";
    return verdict("bad-input", `The journal has no such run on #${number}.`, fix);
  }
  const [entry, ...others] = started.filter((candidate) => takesReport(candidate, report));
  if (!entry) return ALREADY_REPORTED;
  if (claim !== void 0) return lastRun(entry)?.claim === claim ? entry : ALREADY_REPORTED;
  if (jobUrl !== void 0 && ![lastRun(entry)?.jobUrl, lastRun(entry)?.url].includes(jobUrl)) {
    const fix = "Pass the claim, and run this step only `if` the router's `claim` output is set.";
    return verdict("bad-input", `This job did not start the run on #${number}.`, fix);
  }
  const runs = started.flatMap(
    ({ loop, runs: all }) => loop === entry.loop ? all.filter((run) => !run.rejected) : []
  );
  if (others.length === 0 && (report.result === "done" || runs.length === 1)) return entry;
  const message = `More than one run on #${number} could be meant.`;
  return verdict("bad-input", message, "Pass the claim from the run's brief.");
}
function takesReport(entry, { result }) {
  if (entry.state === "handed-over") return result === "done" && !lastRun(entry)?.endedAt;
  return isInFlight(entry) || entry.state === "taken-up";
}

export {
  finish
};

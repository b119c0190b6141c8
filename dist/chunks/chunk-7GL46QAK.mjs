import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  handOver,
  runLane
} from "./chunk-3GBEFYDY.mjs";
import {
  LaneBook
} from "./chunk-BSOORYON.mjs";
import {
  postDueComments
} from "./chunk-M54PKXWZ.mjs";
import {
  Ledger,
  afterRun,
  withLastRun
} from "./chunk-HGAI45OO.mjs";
import {
  decide,
  openBacklog,
  readTicket,
  ticketKey
} from "./chunk-5ILLQUDA.mjs";
import {
  isInFlight,
  lastRun
} from "./chunk-6B2WXT4P.mjs";
import {
  failure
} from "./chunk-KKVZCI22.mjs";
import {
  verdict
} from "./chunk-NB5U754J.mjs";
import {
  LOOPS
} from "./chunk-SCSXCNMC.mjs";
import {
  sameLabel
} from "./chunk-B5JYZMKB.mjs";

// src/dispatch/finish.ts
var RESULTS = {
  done: verdict("done", "The run reported that it is done."),
  failed: verdict("run-failed", "The run reported that it failed."),
  cancelled: verdict("run-cancelled", "The run reported that it was cancelled.")
};
async function finish(pipeline, report) {
  const subject = { repo: pipeline.repo, number: report.number };
  try {
    const ledger = await Ledger.open(pipeline, String(report.number));
    const { result, entry } = await takeReport(pipeline, ledger, {
      ...report,
      name: `#${report.number}`
    });
    await postDueComments(pipeline, ledger, subject);
    return { ...result, ...subject, loop: entry?.loop ?? null, target: entry?.target, checks: [] };
  } catch (error) {
    return { ...failure(error), ...subject, loop: null, checks: [] };
  }
}
async function takeReport({ clock, dryRun, jobUrl }, ledger, report) {
  const entry = findRun(ledger.entries, report, jobUrl);
  if ("outcome" in entry) return { result: entry };
  if (dryRun) {
    const message = `The run of ${entry.loop} would be recorded as ${report.result}.`;
    return { result: verdict("dry-run", message, "Run it without the dry run."), entry };
  }
  const result = RESULTS[report.result];
  const claim = lastRun(entry)?.claim;
  const recorded = await ledger.amend(
    entry.request,
    (current) => lastRun(current)?.claim === claim && takesReport(current, report) ? afterRun(withLastRun(current, { reported: true }), result, clock.now()) : void 0
  );
  return { result: recorded ? result : ALREADY_REPORTED, entry: recorded };
}
var ALREADY_REPORTED = verdict("already-reported", "How this run ended is on record already.");
function findRun(entries, report, jobUrl) {
  const { claim, name } = report;
  const started = entries.filter(
    (entry2) => entry2.runs.some((run) => claim === void 0 || run.claim === claim)
  );
  if (started.length === 0) {
    const fix = "Pass the repo, number and claim from the run's brief.";
    return verdict("bad-input", `The journal has no such run on ${name}.`, fix);
  }
  const [entry, ...others] = started.filter((candidate) => takesReport(candidate, report));
  if (!entry) return ALREADY_REPORTED;
  if (claim !== void 0) return lastRun(entry)?.claim === claim ? entry : ALREADY_REPORTED;
  if (jobUrl !== void 0 && ![lastRun(entry)?.jobUrl, lastRun(entry)?.url].includes(jobUrl)) {
    const fix = "Pass the claim, and run this step only `if` the router's `claim` output is set.";
    return verdict("bad-input", `This job did not start the run on ${name}.`, fix);
  }
  const runs = started.flatMap(
    ({ loop, runs: all }) => loop === entry.loop ? all.filter((run) => !run.rejected) : []
  );
  if (others.length === 0 && (report.result === "done" || runs.length === 1)) return entry;
  const message = `More than one run on ${name} could be meant.`;
  return verdict("bad-input", message, "Pass the claim from the run's brief.");
}
function takesReport(entry, { result }) {
  if (entry.state === "handed-over") return result === "done" && !lastRun(entry)?.endedAt;
  return isInFlight(entry) || entry.state === "taken-up" && !lastRun(entry)?.endedAt;
}

// src/sweep/finish.ts
async function finishRun(pipeline, report) {
  if ("ticket" in report) return finishTicket(pipeline, report);
  const decision = await finish(pipeline, report);
  const mayBeTicket = decision.reason === "bad-input" && pipeline.config.overlay.sweep?.tracker === "github";
  const asTicket = mayBeTicket ? await finishTicket(pipeline, { ...report, ticket: String(report.number) }) : decision;
  return asTicket.reason === "bad-input" ? decision : asTicket;
}
async function finishTicket(pipeline, report) {
  const about = { loop: LOOPS.fleet, repo: pipeline.repo, ticket: report.ticket, checks: [] };
  try {
    const backlog = openBacklog(pipeline);
    const id = await backlog.tracker.findId(report.ticket) ?? await findOccupant(backlog, report.ticket);
    if (id === void 0) {
      return {
        ...verdict(
          "bad-input",
          `The tracker has no ${report.ticket}.`,
          "Pass the ticket from the run's brief, or its new name if it has moved."
        ),
        ...about
      };
    }
    const ledger = await Ledger.open(pipeline, ticketKey(id));
    const { result, entry } = await takeReport(pipeline, ledger, { ...report, name: report.ticket });
    const ticket = { id, name: entry?.notes.name ?? report.ticket };
    const lane = backlog.policy.lanes.find(({ label }) => sameLabel(label, entry?.label ?? ""));
    const recorded = decide(backlog, { ticket, lane }, result);
    if (!lane || backlog.policy.strategy === "one" || pipeline.dryRun) return recorded;
    const late = await handOverLate(backlog, { id, lane, result: report.result });
    const decisions = await runLane(backlog, lane);
    const own = decisions.find((decision) => decision.ticket === ticket.name);
    const others = decisions.filter((decision) => decision !== own);
    return { ...recorded, ...late, ...own, wakeUp: { decisions: others, left: [] } };
  } catch (error) {
    return { ...failure(error), ...about };
  }
}
async function findOccupant({ pipeline, policy }, name) {
  for (const lane of policy.lanes) {
    const { current } = (await new LaneBook(pipeline.journal, lane.name).refresh()).state;
    if (current && sameLabel(current.name, name)) return current.id;
  }
  return void 0;
}
async function handOverLate(backlog, { id, lane, result }) {
  const { state } = await new LaneBook(backlog.pipeline.journal, lane.name).refresh();
  const ticket = state.current?.id === id ? void 0 : await readTicket(backlog, id);
  return ticket && handOver(backlog, { ticket, lane, ending: result === "done" ? "done" : "blocked" });
}

export {
  finishRun
};

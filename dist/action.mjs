import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  describeSweep,
  sweepAndDeliver,
  withoutOldFailures
} from "./chunks/chunk-PNUWLPW4.mjs";
import {
  afterRun,
  finish,
  isSuccess
} from "./chunks/chunk-A3TV5ODJ.mjs";
import {
  RUN_OVERLAY,
  annotate,
  bareDecision,
  carriedFolder,
  hideTicketsInLog,
  input,
  installAgent,
  isHandedOn,
  isRerun,
  isSelfServing,
  logDocument,
  maskSecretInputs,
  obtainsToken,
  openContext,
  pathInput,
  publish as publish2,
  publishEarly,
  readEvent,
  readParent,
  releaseToken,
  reportWithoutTicketText,
  requiredInput,
  withoutTicketText,
  workspace
} from "./chunks/chunk-KAUEYDM7.mjs";
import "./chunks/chunk-ZKXLRHFA.mjs";
import {
  dayOf,
  findHost,
  takeMark
} from "./chunks/chunk-LIZRPBBF.mjs";
import {
  nodeMachine
} from "./chunks/chunk-HEYDTXJR.mjs";
import {
  beforeStopping
} from "./chunks/chunk-442DBEEO.mjs";
import {
  readWorkspaceFiles
} from "./chunks/chunk-RDZHNX47.mjs";
import "./chunks/chunk-XCAXF4AN.mjs";
import {
  describeDecision,
  describePass
} from "./chunks/chunk-5QMZMCT3.mjs";
import "./chunks/chunk-6PSHPV2W.mjs";
import {
  exportVariable,
  info,
  saveState
} from "./chunks/chunk-QQ2SOGEN.mjs";
import {
  keepHeapSmall
} from "./chunks/chunk-KP5NQVHO.mjs";
import "./chunks/chunk-ES3A3G6D.mjs";
import {
  resume
} from "./chunks/chunk-PR5ZAGVW.mjs";
import {
  holdRequest
} from "./chunks/chunk-OFWA7RQS.mjs";
import {
  parentOf,
  readShared
} from "./chunks/chunk-NB3LAW37.mjs";
import {
  COLLECTED,
  MAX_REPORT_BYTES,
  PREPARE_TIMEOUT_MS,
  RUN_IS_OVER,
  agentSettings,
  agentTimeMs,
  answeredEntry,
  assignmentOf,
  builtinOf,
  currentPause,
  decideOn,
  endRun,
  failedAttempt,
  findRun,
  followedRule,
  handleEvent,
  hasStatusComment,
  heldByOf,
  isAgentLoop,
  isExposed,
  isInFlight,
  isListening,
  isOver,
  isScoped,
  lastRun,
  nameOf,
  outputReader,
  parseReport,
  publish,
  readCost,
  readExecutionFile,
  revisit,
  routeDecision,
  runPass,
  settle,
  startedEntry,
  statusTopic,
  swapNotes,
  sweptTracker,
  wake,
  withTicketFile,
  work,
  writeTicketFile
} from "./chunks/chunk-JBF2WT3Z.mjs";
import "./chunks/chunk-EWLDKUNH.mjs";
import {
  route
} from "./chunks/chunk-ALZGKG34.mjs";
import "./chunks/chunk-PZB73RG4.mjs";
import "./chunks/chunk-2O5LQ5PT.mjs";
import {
  parseDollars,
  parseResult,
  parseSubjectNumber
} from "./chunks/chunk-56ZHGUOV.mjs";
import {
  BUILTIN,
  LOOPS,
  loopSettings,
  passedSecrets
} from "./chunks/chunk-4MHOAVV7.mjs";
import "./chunks/chunk-PYZEQVQL.mjs";
import "./chunks/chunk-QQF7B7FF.mjs";
import {
  failure,
  isRed,
  verdict
} from "./chunks/chunk-WHALNUEY.mjs";
import "./chunks/chunk-HT5K3NXH.mjs";
import "./chunks/chunk-IWDCXUUF.mjs";
import {
  ConfigError,
  sameRepo
} from "./chunks/chunk-4JPYAJVO.mjs";
import "./chunks/chunk-Q3FHE7MF.mjs";
import "./chunks/chunk-HVM6WCRW.mjs";
import "./chunks/chunk-ITRO27M4.mjs";
import "./chunks/chunk-QM252NXP.mjs";
import "./chunks/chunk-7GCGSIQF.mjs";
import {
  InputError
} from "./chunks/chunk-VFH26TMX.mjs";
import {
  MINUTE_MS
} from "./chunks/chunk-NLMTXRP3.mjs";
import {
  quote
} from "./chunks/chunk-VDRQKIBL.mjs";
import "./chunks/chunk-DUKBSV7W.mjs";
import "./chunks/chunk-RGIZWNOJ.mjs";
import "./chunks/chunk-E7K7RZFH.mjs";

// src/action/main.ts
import { once } from "node:events";
import { resolve as resolve2 } from "node:path";

// src/app/agent-job.ts
var MAX_JOB_MINUTES = 360;
var SET_UP_MINUTES = 10;
function workMinutes(config, loop) {
  if (loop === LOOPS.port) return MAX_JOB_MINUTES;
  const ms = loopSettings(config, loop).agent ? agentTimeMs(config, loop) : PREPARE_TIMEOUT_MS;
  return Math.min(Math.ceil(ms / MINUTE_MS) + SET_UP_MINUTES, MAX_JOB_MINUTES);
}
function agentPrograms(config) {
  return Object.keys(config.overlay.loops ?? {}).filter((loop) => loopSettings(config, loop).agent).map((loop) => agentSettings(config, loop).argv);
}

// src/app/daily-sweep.ts
var SWEPT = verdict(
  "duplicate",
  "A host serves this repo too, and today's sweep has been made.",
  "Nothing to do. To sweep again, run the workflow by hand."
);
async function sweepOnSchedule(context, scope) {
  const { journal, clock, dryRun } = context;
  if (dryRun || isScoped(scope) || await currentPause(context)) {
    return sweepAndDeliver(context, scope);
  }
  const giveBack2 = await takeMark(journal, "host-sweep", dayOf(clock.now()));
  if (!giveBack2 && (await findHost(journal, clock.now()))?.isRecent) return SWEPT;
  let hasFailed = true;
  try {
    const report = await sweepAndDeliver(context, scope);
    const decisions = withoutOldFailures(report);
    hasFailed = decisions.some(isRed) && !decisions.some(({ brief }) => brief !== void 0);
    return report;
  } finally {
    if (hasFailed) await giveBack2?.();
  }
}

// src/app/run-end.ts
var MAX_OUTPUT_BYTES = 32 * 1024 * 1024;
async function readRunEnd(machine, given) {
  const read = async (path, maxBytes) => path === void 0 ? "missing" : machine.folderAt("").read(path, maxBytes);
  const { report, problem } = parseReport(await read(given.resultFile, MAX_REPORT_BYTES));
  const output = outputOf(await read(given.outputFile, MAX_OUTPUT_BYTES));
  const { usd, workDir, claim = "" } = given;
  const cost = workDir ? await readCost(machine.folderAt(workDir), claim) : output.cost;
  const status = report?.status === "plan" ? "blocked" : report?.status;
  const filed = status === "done" && given.result === "partial" ? void 0 : status;
  return {
    result: isSuccess(given) ? filed ?? (problem ? "blocked" : given.result) : given.result,
    failure: output.failure ?? (output.error === void 0 ? void 0 : "agent-failed"),
    message: given.message ?? report?.summary ?? output.error ?? output.message,
    problem,
    cost: usd === void 0 ? cost : { ...cost, usd }
  };
}
function outputOf(bytes) {
  if (typeof bytes === "string") return {};
  const text = new TextDecoder().decode(bytes);
  if (text.trimStart().startsWith("[")) return readExecutionFile(text);
  const reader = outputReader();
  for (const line of text.split("\n")) reader.add(line);
  return reader.read();
}

// src/app/run-overlay.ts
var IS_READ_BY_WORK = {
  agent: true,
  allow_bots: true,
  allow_protected_paths: true,
  brief: true,
  ignore_checks: true,
  max_rounds: true,
  min_role: true,
  model: true,
  plan_first: true,
  prepare: true,
  review_bots: true,
  setup: true,
  verify: true,
  ci_reruns: false,
  continue_on: false,
  delete_branch: false,
  draft: false,
  lease_minutes: false,
  max_ci_fixes: false,
  merge: false,
  merge_method: false,
  no_ci: false,
  packages: false,
  promote: false,
  publish_workflow: false,
  runner: false,
  status: false,
  tag_prefix: false,
  trust_pushes_from: false,
  versioning: false,
  wait_for_ci: false
};
function overlayForRun(context, loop) {
  const { config } = context;
  const settings = loopSettings(config, loop);
  const unread = Object.entries(IS_READ_BY_WORK).flatMap(([key, isRead]) => isRead ? [] : key);
  const read = Object.entries(settings).filter(([key]) => !unread.includes(key));
  const { runners = {}, loops = {} } = config.overlay;
  const agent = Object.entries(runners).filter(([name]) => name === settings.agent);
  const agents = Object.values(loops).flatMap((one) => runners[one.agent ?? ""] ?? []);
  const others = { type: "command", argv: ["false"], pass_env: passedSecrets(agents) };
  return {
    env: config.overlay.env,
    runners: { [`not-${settings.agent ?? "run"}`]: others, ...Object.fromEntries(agent) },
    loops: { [loop]: { ...Object.fromEntries(read), runner: BUILTIN } },
    sweep: loop === LOOPS.sweep ? sweepForRun(context) : void 0
  };
}
function sweepForRun(context) {
  const { tracker, strategy, lanes, labels = {} } = context.config.overlay.sweep ?? {};
  if (!sweptTracker(context)?.isIssues) return void 0;
  const { grant, human, other_executors } = labels;
  const laneLabels = Object.entries(lanes ?? {}).map(
    ([name, { label }]) => [name, { label }]
  );
  return {
    tracker,
    strategy,
    // A sweep must have an owner, and `work` calls on nobody.
    people: { owner: "nobody" },
    labels: { grant, human, other_executors },
    lanes: lanes && Object.fromEntries(laneLabels)
  };
}

// src/engine/worker.ts
function startRun(context, named) {
  const { repo, clock, jobUrl } = context;
  const { claim } = named;
  const isOpen = (entry) => lastRun(entry)?.claim === claim && isInFlight(entry);
  return decideOn(context, named, async () => {
    const [work2, pause] = await Promise.all([findRun(context, named), currentPause(context)]);
    if (!work2 || !isOpen(work2.entry)) {
      return verdict("already-reported", "No run is open under this claim.");
    }
    if (context.dryRun) return verdict("dry-run", "The claim is open.");
    const id = Number(jobUrl?.split("/").at(-1));
    const own = { url: jobUrl, workflowRun: id > 0 ? { repo, id } : void 0 };
    const take = (entry) => {
      if (!isOpen(entry) || lastRun(entry)?.startedAt) return void 0;
      return pause ? giveBack(context, entry, pause) : startedEntry(entry, own, clock.now());
    };
    const { loop, target, request } = work2.entry;
    const started = await work2.ledger.amend(request, take, { confirm: true });
    if (!started) return { ...TAKEN, loop };
    if (pause) await settle(context, work2, { isSilent: true });
    const begun = { ...STARTED, claim, runner: lastRun(started)?.runner };
    return { ...pause ?? begun, loop, target };
  });
}
var TAKEN = verdict("duplicate", "Another run of the worker has this claim.", "Nothing to do.");
var STARTED = verdict("fired", "This run of the worker has the claim.");
function giveBack(context, entry, why) {
  const hasSwapped = lastRun(entry)?.runner === BUILTIN && heldByOf(context, entry);
  const notes = hasSwapped ? swapNotes.write({ isSwapped: true }) : void 0;
  const notice = hasStatusComment(context, entry) ? { topic: statusTopic(entry) } : void 0;
  return answeredEntry(entry, { ...why, notes, notice }, context.clock.now());
}

// src/loops/agent/jobs.ts
async function leaveTicketText(context, job) {
  const found = sweptTracker(context)?.isIssues ? void 0 : await findRun(context, job);
  if (!found || "reason" in openRun(context, found, job)) return;
  await writeTicketFile(context, found, context.machine.folderAt(job.folder));
}
function workJob(context, job) {
  return underClaim(context, job, async (found) => {
    const folder = context.machine.folderAt(job.folder);
    const run2 = openRun(context, found, job);
    if ("reason" in run2) return { result: run2 };
    if (job.ticket === void 0) return { result: await work(run2, folder) };
    const source = await withTicketFile(context, found.source, folder);
    const quiet = await isExposed(context, job.ticket) && { context: withoutLog(context) };
    return { result: await work({ ...run2, source, ...quiet }, folder) };
  });
}
function withoutLog(context) {
  context.machine.log(
    "The agent's output is not logged: this repo is public, and the ticket is not."
  );
  return { ...context, machine: { ...context.machine, log: () => {
  } } };
}
function finishJob(context, job, publishWork = publish) {
  const { claim } = job;
  return underClaim(context, job, async (found) => {
    const folder = context.machine.folderAt(job.folder);
    const run2 = openRun(context, found, job);
    if ("reason" in run2 && run2 !== RUN_IS_OVER) return { result: run2 };
    const result = "reason" in run2 ? { ...run2, cost: await readCost(folder, claim) } : await publishWork(run2, folder).catch(failedAttempt);
    const ended2 = context.dryRun ? void 0 : await endRun(context, found, { claim, result });
    if (ended2 && followedRule(ended2) && context.worker !== void 0) {
      await revisit(
        context,
        found,
        (entry) => isListening(entry) || entry.state === "waiting" && entry.runs.length === 0
      );
    }
    if (ended2?.reason !== "step-done") return { result, ended: ended2 };
    const [next] = await revisit(context, found, ({ request }) => request === ended2.request);
    return { result: next ?? result };
  });
}
function underClaim(context, job, step) {
  const decide = async () => {
    const found = await findRun(context, job);
    if (!found) return noSuchRun(job);
    const outcome = await step(found).catch((error) => ({ result: failedAttempt(error) }));
    return afterRun(context, found, outcome);
  };
  return decideOn(context, job, () => decide().catch(failedAttempt));
}
function noSuchRun(job) {
  const message = `The journal has no such run of a built-in loop's agent on ${nameOf(job)}.`;
  const next = "Pass the number or the ticket, and the claim, of the job that took it.";
  return verdict("bad-input", message, next);
}
function openRun(context, { source, entry }, job) {
  const { claim } = job;
  const builtin = builtinOf(context, entry);
  const isBuiltin = entry.runs.some((run2) => run2.claim === claim && run2.runner === BUILTIN);
  if (!builtin || !isAgentLoop(builtin) || !isBuiltin) return noSuchRun(job);
  if (isOver(entry, claim)) return RUN_IS_OVER;
  if (context.dryRun) return verdict("dry-run", "The claim is open.", "Run it without the dry run.");
  const task = builtin.taskOf(entry);
  return { context, source, entry, task, claim, assignment: assignmentOf(entry) };
}

// src/action/collect.ts
import { resolve } from "node:path";
var MAX_BYTES = 32 * 1024 * 1024;
async function collect() {
  const workDir = requiredInput("work-dir", "Name a folder for the copies.");
  const cwd = workspace();
  const machine = nodeMachine({ env: process.env, cwd, log: info }, { token: "", secrets: [] });
  for (const [name, copy] of Object.entries(COLLECTED)) {
    const path = pathInput(name);
    const bytes = path ? await machine.folderAt("").read(path, MAX_BYTES) : "missing";
    if (bytes === "missing") continue;
    const text = typeof bytes === "string" ? bytes : new TextDecoder().decode(bytes).replaceAll("\0", "");
    await machine.folderAt(resolve(cwd, workDir)).write(copy, machine.redact(text));
  }
  return verdict("done", "The agent's files are ready for `finish`.");
}

// src/action/main.ts
var MODES = /* @__PURE__ */ new Map([
  ["dispatch", dispatchMode],
  ["route", routeMode],
  ["reconcile", reconcileMode],
  ["sweep", sweepMode],
  ["resume", resumeMode],
  ["start", startMode],
  ["work", workMode],
  ["collect", collectMode],
  ["finish", finishMode],
  ["validate", validateMode],
  ["doctor", doctorMode],
  ["report", async () => (await import("./chunks/report-UVGWAQW4.mjs")).reportMode()]
]);
async function dispatchMode() {
  const event = readEvent();
  const context = await openContext(event.repo).catch(holdRequest(event));
  return resultOfDecision(await handleEvent(context, event, { isRerun: isRerun() }));
}
async function routeMode() {
  const event = readEvent();
  const { config, target } = await openContext(event.repo);
  return resultOfDecision(routeDecision(route(event, config, target)));
}
async function mustHideTickets(context) {
  const mustHide = await isExposed(context).catch(() => true);
  if (mustHide) hideTicketsInLog();
  return mustHide;
}
async function reconcileMode() {
  const event = readEvent();
  const context = await openContext();
  const mustHide = await mustHideTickets(context);
  const pass = await runPass({ ...context, onDecision: publishEarly }, event);
  const { decisions } = pass.report;
  if (mustHide) pass.report.decisions = decisions.map(withoutTicketText);
  return resultOfPass(decisions, describePass(pass));
}
async function resumeMode() {
  const decisions = await resume(await openContext(), subjectNumber());
  return resultOfPass(decisions, decisions.flatMap(describeDecision), decisions[0]);
}
async function sweepMode() {
  keepHeapSmall();
  const scope = { project: input("project"), team: input("team") };
  const sweep = readEvent().name === "schedule" ? sweepOnSchedule : sweepAndDeliver;
  const context = await openContext();
  const report = await sweep(context, scope);
  if ("reason" in report) return resultOfDecision(bareDecision(report));
  const notable = withoutOldFailures(report).filter(
    ({ outcome }) => !["waiting", "skipped"].includes(outcome)
  );
  const runs = notable.filter(({ claim }) => claim !== void 0);
  const shown = await mustHideTickets(context) ? reportWithoutTicketText(report) : report;
  return resultOfPass(notable, describeSweep(shown), runs.length === 1 ? runs[0] : void 0);
}
function passOn(artifact, received = []) {
  if (!isSelfServing()) return;
  saveState("artifact", artifact);
  saveState("folder", carriedFolder());
  saveState("received", received.join("/"));
  exportVariable("LOOP_ROUTER_ARTIFACT", artifact);
}
async function takeOver(artifact) {
  return isSelfServing() ? (await import("./chunks/artifact-6XDLOM3W.mjs")).download(artifact, carriedFolder()) : [];
}
async function startMode() {
  const claim = requiredInput("claim", "Pass the worker workflow's input.");
  const { number, ticket } = givenWork();
  const context = await openContext();
  const folder = pathInput("work-dir");
  if (folder && ticket) await leaveTicketText(context, { ticket, claim, folder });
  const started = await startRun(context, { claim, number, ticket });
  const parent = parentOf(context.files.overlay, context.repo);
  const isOutside = parent && !sameRepo(parent.repo, context.repo);
  if (!started.loop || started.runner !== BUILTIN) return resultOfDecision(started);
  passOn("start");
  if (folder && isSelfServing()) await context.machine.folderAt(folder).write("claim.txt", claim);
  if (folder && isOutside) {
    const overlay = JSON.stringify(overlayForRun(context, started.loop));
    await context.machine.folderAt(folder).write(RUN_OVERLAY, overlay);
  }
  return { ...resultOfDecision(started), minutes: workMinutes(context.config, started.loop) };
}
async function workMode() {
  const job = laterJob();
  passOn("work", await takeOver("start"));
  const context = await openContext(input("repo"));
  for (const argv of isSelfServing() ? agentPrograms(context.config) : []) {
    await installAgent(context.machine, argv);
  }
  return resultOfDecision(await workJob(context, job));
}
async function collectMode() {
  passOn("work");
  return resultOfDecision(bareDecision(await collect()));
}
async function finishMode() {
  const hasWork = input("work-dir") && parseResult("result", input("result") ?? "done") !== "cancelled";
  const run2 = hasWork ? laterJob() : givenRun();
  await takeOver("work");
  const context = await openContext(input("repo"));
  const recorded = await ("folder" in run2 ? finishJob(context, run2) : finish(context, { ...run2, ...await readRunEnd(context.machine, run2) }));
  const next = await wake(context, { on: "room", mayWait: true });
  const decisions = [...recorded.wakeUp?.decisions ?? [], ...next.decisions];
  const ended2 = next.decisions.length > 0 ? { ...recorded, wakeUp: { ...next, decisions } } : recorded;
  const hasTicket = [ended2, ...decisions].some(({ ticket }) => ticket !== void 0);
  const mustHide = hasTicket && await mustHideTickets(context);
  return resultOfDecision(mustHide ? withoutTicketText(ended2) : ended2);
}
function givenRun() {
  const usd = input("cost-usd");
  return {
    ...givenWork(),
    result: parseResult("result", input("result")),
    claim: input("claim"),
    message: input("message"),
    usd: usd === void 0 ? void 0 : parseDollars("cost-usd", usd),
    resultFile: pathInput("result-file"),
    outputFile: pathInput("output-file"),
    workDir: pathInput("work-dir")
  };
}
function laterJob() {
  const claim = requiredInput("claim", "Pass the output of the job that took it.");
  const folder = requiredInput("work-dir", "Name a folder for the patch.");
  return { ...givenWork(), claim, folder: resolve2(workspace(), folder) };
}
function givenWork() {
  const ticket = input("ticket");
  return ticket === void 0 ? { number: subjectNumber() } : { ticket };
}
function subjectNumber() {
  return parseSubjectNumber("number", input("number") ?? readEvent().number?.toString());
}
async function validateMode() {
  const { validateRepo } = await import("./chunks/validate-LTCI3654.mjs");
  const files = readWorkspaceFiles({ root: workspace(), overlay: input("overlay") });
  const repo = process.env.GITHUB_REPOSITORY ?? "";
  const shared = await readShared(files.overlay, repo, readParent);
  validateRepo({ ...files, shared, repo }, workspace(), (warning) => annotate("warning", warning));
  return resultOfDecision(bareDecision(verdict("valid", "The configuration is valid.")));
}
async function doctorMode() {
  const { tryAssumptions } = await import("./chunks/assumptions-ABV3CVII.mjs");
  const { describeAssumptions } = await import("./chunks/describe-RJPK4Z2S.mjs");
  const report = await tryAssumptions(await openContext(), { actor: process.env.GITHUB_ACTOR });
  const summary = describeAssumptions(report);
  logDocument(summary);
  return { main: bareDecision(report.verdict), others: [], summary };
}
function resultOfDecision(decision) {
  const decisions = [decision, ...decision.wakeUp?.decisions ?? []];
  const main = decisions.find(isHandedOn) ?? decision;
  const others = decisions.filter((other) => other !== main);
  return { main, others, summary: describeDecision(decision) };
}
function resultOfPass(decisions, summary, otherwise = bareDecision(verdict("pass-complete", "The pass is complete."))) {
  const main = decisions.find(isHandedOn) ?? decisions.find(isRed) ?? otherwise;
  return { main, others: decisions.filter((decision) => decision !== main), summary };
}
async function run() {
  try {
    const name = input("mode") ?? "dispatch";
    const mode = MODES.get(name);
    if (mode) return await mode();
    throw new InputError(
      `mode cannot be ${quote(name)}. Use ${[...MODES.keys()].join(", ")}, auto.`
    );
  } catch (error) {
    if (error instanceof ConfigError) error.problems.forEach((one) => annotate("error", one));
    return resultOfDecision(bareDecision(failure(error)));
  }
}
maskSecretInputs();
var ended = run().then(publish2);
await (obtainsToken() ? beforeStopping((signal) => Promise.race([ended, once(signal, "abort")]).finally(releaseToken)) : ended.finally(releaseToken));

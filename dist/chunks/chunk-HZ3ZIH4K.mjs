import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  followUp,
  followWorkflow
} from "./chunk-URVIFWDV.mjs";
import {
  SLACK_MS,
  breakerGate,
  budgetGate,
  identifyRequest,
  launch,
  pauseGate,
  postDueComments
} from "./chunk-M54PKXWZ.mjs";
import {
  Ledger,
  MAX_ATTEMPTS,
  afterStop,
  isNearRateLimit,
  moveTo,
  noteOrigin,
  readBudget,
  readHorizon,
  readOrigin
} from "./chunk-HGAI45OO.mjs";
import {
  readBodyEdits
} from "./chunk-GBGWQ5JI.mjs";
import {
  BUILTIN,
  MOST_MERGES,
  actorGate,
  applicationOf,
  editGate,
  editsAfter,
  goneVerdict,
  hasLabel,
  instructionsFor,
  isAllowed,
  isInFlight,
  isPending,
  lastApplicationOf,
  lastRun,
  limitsOf,
  listOpenPulls,
  loopSettings,
  newEntry,
  policyOf,
  portedNumber,
  readAccess,
  readFacts,
  readPull,
  readSubject,
  runGates,
  runLink,
  sameRule,
  standingGate,
  versionGate,
  versionIn,
  withEntry,
  writeBrief
} from "./chunk-6B2WXT4P.mjs";
import {
  resolveTarget
} from "./chunk-XU54JB7V.mjs";
import {
  failure
} from "./chunk-KKVZCI22.mjs";
import {
  nextStepFor,
  pass,
  stop,
  verdict
} from "./chunk-NB5U754J.mjs";
import {
  MINUTE_MS,
  isoTime
} from "./chunk-4YNDNZVS.mjs";
import {
  LOOPS
} from "./chunk-SCSXCNMC.mjs";
import {
  labelRules,
  sameLabel
} from "./chunk-B5JYZMKB.mjs";
import {
  quote
} from "./chunk-ASEIRBYE.mjs";

// src/loops/port/hand-over.ts
var GATE = "landed";
function landedGate(pull, request, entries) {
  const { mergedAt } = pull;
  if (mergedAt === void 0) {
    return stop(GATE, verdict("not-merged", `#${pull.number} is not merged yet.`));
  }
  const routerPorts = pass(GATE, `#${pull.number} is merged, and no run was told to port it.`);
  const merge = entries.findLast(
    (entry) => entry.notes.ports === request.id && entry.runs.some((run2) => !run2.rejected)
  );
  const run = merge && lastRun(merge);
  if (!merge || !run) return routerPorts;
  const runUrl = runLink(run);
  const itsOwn = verdict("port-handed-over", `The run of ${merge.loop} was told to port it.`);
  if (run.endedAt !== void 0) {
    const landedIt = merge.state === "done" && mergedAt <= Date.parse(run.endedAt);
    return landedIt ? stop(GATE, { ...itsOwn, runUrl }) : routerPorts;
  }
  if (mergedAt <= Date.parse(run.leaseUntil)) return stop(GATE, { ...itsOwn, runUrl });
  const message = `The run of ${merge.loop} was told to port it, but the merge came after that run's lease.`;
  return stop(GATE, { ...verdict("port-unclear", message), runUrl });
}

// src/dispatch/gates/history.ts
var GATE2 = "history";
var FIRST_BACK_OFF_MS = 10 * MINUTE_MS;
function historyGate(wake, { request, entry, now }) {
  if (!entry || entry.state === "skipped") return newRequestGate(wake, request);
  const runUrl = runLink(lastRun(entry));
  switch (entry.state) {
    case "waiting":
      return pass(GATE2, `It has been waiting since ${entry.at}.`);
    case "failed":
      return retryGate(wake, entry, now);
    case "refused":
      return stop(GATE2, verdict("already-refused", `It was refused: ${entry.message}`, entry.next));
    case "handed-over":
      return stop(GATE2, { ...verdict("already-handed-over", entry.message, entry.next), runUrl });
    case "claimed":
    case "fired":
    case "unknown":
    case "taken-up":
    case "done": {
      const since = lastRun(entry)?.claimedAt ?? entry.at;
      const message = `A run took this request at ${since}. The journal has it as ${entry.state}.`;
      const next = entry.state === "unknown" ? entry.next : void 0;
      return stop(GATE2, { ...verdict("duplicate", message, next), runUrl });
    }
  }
}
function newRequestGate({ notBefore = -Infinity }, request) {
  if (request.at >= notBefore) return pass(GATE2, "No run was started for this request.");
  const message = `It was asked for at ${isoTime(request.at)}, and reconcile starts nothing from before ${isoTime(notBefore)}.`;
  return stop(GATE2, verdict("too-old", message));
}
function retryGate({ isRerun }, entry, now) {
  const attempts = entry.runs.length;
  const failed = `Attempt ${attempts} of ${MAX_ATTEMPTS} failed: ${entry.message}`;
  const dueAt = Date.parse(entry.at) + FIRST_BACK_OFF_MS * 4 ** (attempts - 1);
  if (isRerun || now >= dueAt) return pass(GATE2, failed);
  const wait = verdict("backing-off", `${failed} The next is due at ${isoTime(dueAt)}.`);
  return stop(GATE2, { ...wait, runUrl: runLink(lastRun(entry)) });
}

// src/dispatch/gates/liveness.ts
var GATE3 = "other runs";
function livenessGate(facts, inProgress) {
  const live = facts.entries.find((entry) => isLive(entry, facts, inProgress));
  if (live) {
    const message = `A run of ${live.loop} on this subject has not finished.`;
    return stop(GATE3, { ...verdict("run-live", message), runUrl: runLink(lastRun(live)) });
  }
  const markedUntil = inProgressUntil(facts, inProgress);
  if (markedUntil > facts.now) {
    const message = `${quote(inProgress.label)} says that a run is live, until ${isoTime(markedUntil)} at the latest.`;
    return stop(GATE3, verdict("run-live", message));
  }
  return pass(GATE3, "No other run is known to be live.");
}
function isLive(entry, { now, progress, subject }, { label }) {
  const run = lastRun(entry);
  const workflow = progress.get(entry.request)?.state;
  if (workflow === "queued" || workflow === "running") return true;
  if (!run || !isInFlight(entry)) return false;
  if (subject && hasLabel(subject, label)) return true;
  return (entry.state === "claimed" || run.runner === BUILTIN) && now < Date.parse(run.leaseUntil);
}
function inProgressUntil(facts, { label, leaseMs }) {
  const { subject, events, entries } = facts;
  if (!subject || !hasLabel(subject, label)) return 0;
  const markedAt = applicationOf(events, label)?.at ?? subject.updatedAt;
  const isLeftOver = entries.flatMap((entry) => entry.runs).some((run) => !run.rejected && run.endedAt && Date.parse(run.endedAt) >= markedAt);
  return isLeftOver ? 0 : markedAt + leaseMs;
}

// src/dispatch/admit.ts
async function* admit(pipeline, situation) {
  const { config, journal } = pipeline;
  const { wake, subject, request, facts, known } = situation;
  const { loop } = wake;
  const { entries, now } = facts;
  const policy = policyOf(config, loop);
  const limits = limitsOf(config);
  const chosen = pipeline.runnerFor(loop);
  yield historyGate(wake, { request, entry: known, now });
  yield actorGate(await readAccess(pipeline, wake, request.actor), policy);
  if (subject.kind === "issue") yield await checkEdits(pipeline, situation);
  if (loop === LOOPS.release) yield versionGate(subject.title);
  if (loop === LOOPS.port && subject.kind === "pull") yield landedGate(subject, request, entries);
  yield breakerGate(entries, { loop, limit: limits.fires_per_subject, now });
  const pinned = "gates" in chosen ? await pin(pipeline, situation, chosen) : void 0;
  if (pinned) yield pinned;
  yield livenessGate(facts, { label: config.labels.in_progress, leaseMs: policy.leaseMs });
  yield pauseGate(pipeline.paused);
  const notes = { ...known?.notes, ...pinned?.notes };
  const ready = "gates" in chosen ? yield* chosen.gates(pipeline, situation, notes) : { passed: chosen };
  if (!("passed" in ready)) return ready;
  const runner = ready.passed;
  yield runner.check();
  const budget = await readBudget(journal, limits.fires_per_hour);
  if (!runner.isPlainCode) yield budgetGate(budget, now);
  const isExternalMerge = loop === LOOPS.merge && !("gates" in chosen);
  const ports = isExternalMerge ? await portRequestOn(pipeline, situation) : "";
  if (isExternalMerge) {
    const evidence = ports ? "This run is told to port it too." : "This run is told not to port it.";
    yield { ...pass("port", evidence), notes: { ports } };
  }
  return { passed: { order: orderFor(pipeline, situation, ports !== ""), runner, budget } };
}
async function pin(pipeline, situation, builtin) {
  const { subject, wake } = situation;
  if (subject.kind === builtin.subject) return builtin.pin?.(pipeline, situation);
  const kinds = builtin.subject === "pull" ? "pull requests" : "issues";
  return stop("subject", verdict("wrong-subject", `The built-in ${wake.loop} works on ${kinds}.`));
}
function orderFor({ config }, { wake, subject, request }, ports) {
  const { loop, repo, number, target } = wake;
  const pointers = {
    approved_by: request.actor.login,
    approved_at: isoTime(request.at),
    version: loop === LOOPS.release ? versionIn(subject.title) : void 0
  };
  const { model, brief } = loopSettings(config, loop);
  const task = { ...wake, kind: subject.kind, ports, own: brief };
  return {
    loop,
    repo,
    number,
    target,
    model,
    pointers,
    instructions: instructionsFor(task, config.labels)
  };
}
async function checkEdits(pipeline, situation) {
  const { wake, subject, request, facts } = situation;
  const edits = editsAfter(request, facts.events, await readBodyEdits(pipeline.github, subject));
  const policy = policyOf(pipeline.config, wake.loop);
  const allowed = /* @__PURE__ */ new Set();
  for (const [login, actor] of new Map(edits.map((edit) => [edit.actor.login, edit.actor]))) {
    const isApprover = login === request.actor.login;
    if (isApprover || isAllowed(await readAccess(pipeline, wake, actor), policy)) allowed.add(login);
  }
  const isFixed = (part) => part === "title" && wake.loop === LOOPS.release;
  return editGate(edits, ({ actor, part }) => allowed.has(actor.login) && !isFixed(part));
}
async function portRequestOn(pipeline, { wake, facts }) {
  const port = { ...wake, loop: LOOPS.port };
  for (const { label } of labelRules(pipeline.config.table, port.loop)) {
    const applied = applicationOf(facts.events, label);
    if (!applied) continue;
    const access = await readAccess(pipeline, port, applied.actor);
    if (isAllowed(access, policyOf(pipeline.config, port.loop))) return String(applied.id);
  }
  return "";
}

// src/dispatch/stale.ts
function requestToResume(pipeline, wake, facts) {
  const { subject, entries, events } = facts;
  const pending = entries.filter((entry2) => sameRule(entry2, wake.rule) && isPending(entry2));
  if (!subject || pending.length === 0) return void 0;
  const runner = pipeline.runnerFor(wake.loop);
  const entry = pending.findLast((one) => "gates" in runner && runner.isOwnChange?.(subject, one));
  const applied = entry && events.find(({ id }) => String(id) === entry.request);
  return applied && { id: String(applied.id), actor: applied.actor, at: applied.at };
}
function hasTakenLabel({ config }, wake, facts) {
  const { subject, entries, events } = facts;
  const entry = entries.findLast((candidate) => sameRule(candidate, wake.rule));
  if (!subject || !entry || !isPending(entry)) return false;
  if ((lastApplicationOf(events, entry.label)?.id ?? 0) > Number(entry.request)) return false;
  return entry.runs.some((run) => !run.rejected) && hasLabel(subject, config.labels.in_progress);
}
function withoutRequest(wake, facts, why) {
  const last = facts.entries.findLast((entry) => sameRule(entry, wake.rule));
  const runUrl = runLink(last && lastRun(last));
  if (last && why.reason === "label-removed" && wasAbandoned(last, facts)) {
    const abandoned = verdict(
      "run-abandoned",
      `The run took its label off and failed: ${last.message}`
    );
    const entry = moveTo(last, "handed-over", { why: abandoned, now: facts.now });
    return { entries: withEntry(facts.entries, entry), stop: { ...abandoned, runUrl } };
  }
  const noneStands = why.outcome === "skipped" && why.reason !== "superseded";
  const entries = dropPending(facts, why, (entry) => noneStands && sameRule(entry, wake.rule));
  return { entries, stop: { ...why, runUrl } };
}
function withoutEarlier(wake, facts, request) {
  const why = verdict("superseded", "The label was applied again.");
  return dropPending(facts, why, (entry) => sameRule(entry, wake.rule) && entry.request !== request);
}
function wasAbandoned(entry, { subject, events }) {
  const run = lastRun(entry);
  const hasFailed = entry.state === "failed" && !run?.rejected;
  if (!hasFailed || !run?.endedAt || subject?.state !== "open") return false;
  const removal = events.findLast(({ label = "" }) => sameLabel(label, entry.label));
  return removal === void 0 || removal.at <= Date.parse(run.endedAt);
}
function dropPending({ entries, now }, why, isOver) {
  return entries.map(
    (entry) => isPending(entry) && isOver(entry) ? moveTo(entry, "skipped", { why, now }) : entry
  );
}

// src/dispatch/assess.ts
async function assess(pipeline, wake, recorded) {
  const { labels } = pipeline.config;
  const read = await readFacts(pipeline, wake, recorded);
  const isOwn = (entry) => sameRule(entry, wake.rule);
  const followed = recorded.map(
    (entry) => followWorkflow(entry, read) ?? (isOwn(entry) && followUp(entry, read, labels) || { entry })
  );
  const facts = { ...read, entries: followed.map(({ entry }) => entry) };
  const plan = await planRequest(pipeline, wake, facts);
  const news = followed.findLast((item) => item.news && isOwn(item.entry))?.news;
  const isOldNews = "stop" in plan.action && plan.action.stop.outcome === "skipped";
  return news && isOldNews ? { ...plan, action: { stop: news } } : plan;
}
async function planRequest(pipeline, wake, facts) {
  const { subject, now } = facts;
  const unnamed = (checks2, why) => {
    const { entries: entries2, ...action } = withoutRequest(wake, facts, why);
    return { checks: checks2, entries: entries2, action };
  };
  const resumed = requestToResume(pipeline, wake, facts);
  const own = {
    label: Boolean(resumed) || hasTakenLabel(pipeline, wake, facts),
    state: Boolean(resumed)
  };
  const standing = standingGate(wake, subject, own);
  if (standing.stop || !subject) return unnamed([standing], standing.stop ?? goneVerdict(wake));
  const request = resumed ?? identifyRequest(wake, subject, facts);
  if ("reason" in request) return unnamed([standing, stop("request", request)], request);
  const asked = `${request.actor.login} asked for it at ${isoTime(request.at)}.`;
  const entries = withoutEarlier(wake, facts, request.id);
  const known = entries.find((entry2) => entry2.request === request.id);
  const situation = { wake, subject, request, facts: { ...facts, entries }, known };
  const admission = await runGates(admit(pipeline, situation));
  const notes = { ...known?.notes, ...admission.notes };
  const entry = {
    ...known ?? entryFor(wake, request),
    loop: wake.loop,
    target: wake.target,
    notes
  };
  const checks = [standing, pass("request", asked), ...admission.checks];
  if ("stop" in admission) {
    const recorded = afterStop(entry, known, { why: admission.stop, now });
    const action = { stop: admission.stop };
    return { checks, entries: recorded ? withEntry(entries, recorded) : entries, action };
  }
  const start = {
    ...admission.passed,
    entry,
    isUnchanged: async () => isSame(wake, subject, await readSubject(pipeline.github, wake))
  };
  return { checks, entries, action: { start } };
}
function entryFor({ rule: { event, label }, loop }, { id, at, actor }) {
  return newEntry({ request: id, event, label, loop, requestedAt: isoTime(at), actor: actor.login });
}
function isSame({ rule }, before, after) {
  return after?.state === before.state && after.title === before.title && after.body === before.body && hasLabel(after, rule.label) === hasLabel(before, rule.label);
}

// src/dispatch/withdraw.ts
async function withdraw(pipeline, wake, { recorded, plan: { action, entries } }) {
  const stands = (entry) => sameRule(entry, wake.rule) && (isPending(entry) || isInFlight(entry));
  if ("start" in action || action.stop.reason === "subject-gone" || entries.some(stands)) return;
  const runner = pipeline.runnerFor(wake.loop);
  if ("gates" in runner) await runner.withdraw?.(pipeline, wake, recorded.filter(stands));
}

// src/dispatch/dispatch.ts
var ROUNDS = 8;
var LAG_PAUSES_MS = [1e3, 2e3];
async function dispatch(pipeline, wake, known) {
  const { loop, repo, number, target, rule } = wake;
  let checks = [];
  let result;
  try {
    const ledger = known ?? await Ledger.open(pipeline, String(number));
    for (let round = 0; round < ROUNDS && !result; round++) {
      if (round > 0) await ledger.refresh();
      const plan = await assessPatiently(pipeline, wake, ledger);
      checks = plan.checks;
      if (!pipeline.dryRun) await withdraw(pipeline, wake, { recorded: ledger.entries, plan });
      result = pipeline.dryRun ? preview(plan) : await carryOut(pipeline, ledger, plan);
    }
    await postDueComments(pipeline, ledger, wake);
  } catch (error) {
    result = failure(error);
  }
  result ??= verdict("interrupted", "Other jobs kept changing this subject.");
  await ensureReconcileReturns(pipeline, wake, result);
  return {
    ...result,
    next: nextStepFor(rule, result.next),
    loop,
    repo,
    number,
    target,
    rule,
    checks
  };
}
async function assessPatiently(pipeline, wake, ledger) {
  let plan = await assess(pipeline, wake, ledger.entries);
  for (const pauseMs of wake.delivery ? LAG_PAUSES_MS : []) {
    if (!("stop" in plan.action) || plan.action.stop.reason !== "events-lagging") break;
    await pipeline.clock.sleep(pauseMs);
    plan = await assess(pipeline, wake, ledger.entries);
  }
  return plan;
}
function preview({ action }) {
  if ("stop" in action) return action.stop;
  const { order } = action.start;
  const brief = writeBrief(order);
  return { ...verdict("dry-run", `${order.loop} would start now.`), brief };
}
async function carryOut(pipeline, ledger, { action, entries }) {
  if ("start" in action) return launch(pipeline, ledger, { start: action.start, entries });
  const hasChanged = entries.some((entry, index) => entry !== ledger.entries[index]);
  return !hasChanged || await ledger.save(entries) ? action.stop : void 0;
}
async function ensureReconcileReturns(pipeline, { delivery }, result) {
  const isLeft = result.outcome === "waiting" || result.outcome === "failed";
  if (!isLeft || !delivery || pipeline.dryRun) return;
  try {
    if (await readOrigin(pipeline.journal) !== void 0) return;
    await noteOrigin(pipeline.journal, (delivery.at ?? pipeline.clock.now()) - SLACK_MS);
  } catch (error) {
    pipeline.warn(`Reconcile may only list this request, not start it: ${failure(error).message}`);
  }
}

// src/loops/merge/wake.ts
async function wakeAfterLabel(pipeline, own) {
  const { loop, number, reason } = own;
  const isBuiltinMerge = loop === LOOPS.merge && "gates" in pipeline.runnerFor(loop);
  const isAuthorised = own.checks.some(({ gate, stop: stop2 }) => gate === "actor" && !stop2);
  if (!isBuiltinMerge || !isAuthorised || reason === "paused") return void 0;
  const wakeUp = { decisions: [], left: [] };
  try {
    wakeUp.decisions.push(...await handOn(pipeline, own));
    const others = await labelledPulls(pipeline, (pull) => pull.number !== number);
    await mergeInTurn(pipeline, others, { wakeUp, merges: Number(reason === "merged") });
  } catch (error) {
    pipeline.warn(`The other pull requests are left to reconcile: ${failure(error).message}`);
  }
  return wakeUp;
}
async function wakeOnCommit(pipeline, sha) {
  const wakeUp = { decisions: [], left: [] };
  const waiting = await labelledPulls(pipeline, ({ head }) => head.sha.startsWith(sha));
  await mergeInTurn(pipeline, waiting, { wakeUp, merges: 0 });
  return wakeUp;
}
async function mergeInTurn(pipeline, wakes, { wakeUp, merges }) {
  if (wakes.length === 0) return;
  const notBefore = await readHorizon(pipeline);
  let merged = merges;
  for (const wake of wakes) {
    if (merged >= MOST_MERGES || isNearRateLimit(pipeline)) {
      wakeUp.left.push(wake.number);
      continue;
    }
    const decision = await dispatch(pipeline, { ...wake, notBefore });
    if (decision.reason === "merged") merged++;
    wakeUp.decisions.push(decision, ...await handOn(pipeline, decision));
  }
}
async function handOn(pipeline, { reason, number }) {
  if (reason !== "merged" || number === void 0) return [];
  const { github, repo } = pipeline;
  const pull = await readPull(github, { repo, number });
  const source = portedNumber(pull.head.ref);
  const wakes = wakesOf(pipeline, LOOPS.port, pull);
  if (source !== void 0) {
    const original = await readPull(github, { repo, number: source });
    if (original.state === "merged") wakes.push(...wakesOf(pipeline, LOOPS.merge, original));
  }
  const decisions = [];
  for (const wake of wakes) decisions.push(await dispatch(pipeline, wake));
  return decisions;
}
async function labelledPulls(pipeline, isWanted) {
  const pulls = await listOpenPulls(pipeline.github, pipeline.repo);
  return pulls.filter(isWanted).flatMap((pull) => wakesOf(pipeline, LOOPS.merge, pull));
}
function wakesOf(pipeline, loop, pull) {
  const { repo, config } = pipeline;
  const target = resolveTarget(repo, config.facts, pipeline.target);
  return labelRules(config.table, loop).filter(({ event, label }) => event === "pull_request.labeled" && hasLabel(pull, label)).map((rule) => ({ repo, number: pull.number, rule, loop, target }));
}

export {
  dispatch,
  wakeAfterLabel,
  wakeOnCommit
};

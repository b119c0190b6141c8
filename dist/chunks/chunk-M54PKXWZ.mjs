import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  afterResult,
  moveTo,
  noteOrigin,
  spend
} from "./chunk-HGAI45OO.mjs";
import {
  applicationOf,
  changeLabels,
  hasLabel,
  lastApplicationOf,
  lastRun,
  policyOf,
  readEvents,
  readSubject,
  recentRuns,
  runLink,
  sameLogin,
  sameRule,
  topicOf,
  upsertComment,
  withEntry,
  writeBrief
} from "./chunk-6B2WXT4P.mjs";
import {
  failure
} from "./chunk-KKVZCI22.mjs";
import {
  pass,
  stop,
  verdict
} from "./chunk-NB5U754J.mjs";
import {
  HOUR_MS,
  MINUTE_MS,
  isoTime
} from "./chunk-4YNDNZVS.mjs";
import {
  isOpenedEvent
} from "./chunk-SCSXCNMC.mjs";
import {
  errorMessage,
  markdownAdvice,
  markdownLink,
  markdownText,
  quote
} from "./chunk-ASEIRBYE.mjs";

// src/dispatch/gates/identity.ts
var SLACK_MS = MINUTE_MS;
var LONGEST_LAG_MS = HOUR_MS;
function identifyRequest(wake, subject, facts) {
  const { rule, delivery } = wake;
  if (isOpenedEvent(rule.event)) {
    return { id: "opened", actor: subject.author, at: subject.createdAt };
  }
  const label = quote(rule.label);
  const lagging = verdict("events-lagging", `The events list does not show this ${label} yet.`);
  const applied = hasLabel(subject, rule.label) ? applicationOf(facts.events, rule.label) : lastApplicationOf(facts.events, rule.label);
  if (!applied) {
    const message = `No event says who applied ${label}. The label may have been renamed since.`;
    const isRecent = facts.now - subject.updatedAt < LONGEST_LAG_MS;
    return isRecent ? lagging : verdict("no-label-event", message);
  }
  const journalIsAhead = facts.entries.some(
    (entry) => sameRule(entry, rule) && Number(entry.request) > applied.id
  );
  const order = delivery ? compareToDelivery(applied, delivery) : "same";
  if (journalIsAhead || order === "earlier") return lagging;
  if (order === "later") {
    const again = `${applied.actor.login} applied ${label} again at ${isoTime(applied.at)}.`;
    return verdict("superseded", again);
  }
  return { id: String(applied.id), actor: applied.actor, at: applied.at };
}
function compareToDelivery(applied, { sender, at = applied.at }) {
  const isSender = sender === void 0 || sameLogin(sender, applied.actor.login);
  if (isSender && Math.abs(applied.at - at) <= SLACK_MS) return "same";
  return applied.at > at ? "later" : "earlier";
}

// src/dispatch/gates/brakes.ts
function pauseGate(paused) {
  return paused ? stop("pause", verdict("paused", "New runs are paused.")) : pass("pause", "Runs are not paused.");
}
function breakerGate(entries, { loop, limit, now }) {
  const runs = entries.flatMap((entry) => entry.loop === loop ? recentRuns(entry, now) : []);
  if (runs.length < limit) {
    return pass("breaker", `${runs.length} of ${limit} runs were started here in 24 hours.`);
  }
  const message = `${loop} was started here ${runs.length} times in 24 hours, and the limit is ${limit}.`;
  return stop("breaker", verdict("breaker-open", message));
}
function budgetGate(budget, now) {
  return budget.freeAt > now ? stop("budget", overBudget(budget)) : pass("budget", `Fewer than ${budget.limit} runs were started in the last hour.`);
}
function overBudget({ limit, freeAt }) {
  const message = `This repo's ${limit} runs an hour are used up until ${isoTime(freeAt)}.`;
  return verdict("over-budget", message);
}

// src/dispatch/launch.ts
var CHANGED = verdict("interrupted", "The subject changed while it was being claimed.");
async function launch(pipeline, ledger, { start, entries }) {
  const { order, entry, runner } = start;
  const run = newRun(pipeline, start);
  const record = (result2) => recordResult(pipeline, ledger, { entry, run, result: result2 });
  let obstacle;
  try {
    const why = verdict("fired", `${order.loop} is being handed to a ${runner.type} runner.`);
    const now = pipeline.clock.now();
    const claimed = moveTo({ ...entry, runs: [...entry.runs, run] }, "claimed", { why, now });
    const claim2 = await ledger.save(withEntry(entries, claimed), { confirm: true });
    if (!claim2) return void 0;
    if (!start.budget.highest) await noteOrigin(pipeline.journal, now - SLACK_MS);
    const usedUp = !runner.isPlainCode && await spend(pipeline.journal, start.budget, { claim: claim2, now });
    if (usedUp) obstacle = overBudget(usedUp);
    else if (!await start.isUnchanged()) obstacle = CHANGED;
  } catch (error) {
    obstacle = failure(error);
    await ledger.refresh().catch(() => {
    });
  }
  if (obstacle) {
    await record({ ...obstacle, outcome: "waiting" });
    return obstacle === CHANGED ? void 0 : obstacle;
  }
  const { claim } = run;
  const brief = writeBrief(order, claim);
  const job = {
    ...order,
    claim,
    brief,
    request: entry.request,
    attempt: entry.runs.length + 1
  };
  const result = await runner.start(job).catch((error) => verdict("fire-unknown", errorMessage(error)));
  await record(result);
  const { outcome, reason, message, next, runUrl } = result;
  const started = (outcome === "fired" || outcome === "done") && { claim, runner: runner.type };
  return { outcome, reason, message, next, runUrl, brief, ...started };
}
function newRun({ clock, config, jobUrl }, { order, runner }) {
  const { leaseMs } = policyOf(config, order.loop);
  const now = clock.now();
  return {
    claim: crypto.randomUUID(),
    claimedAt: isoTime(now),
    leaseUntil: isoTime(now + (runner.leaseMs?.(leaseMs) ?? leaseMs)),
    runner: runner.type,
    resumable: runner.isPlainCode,
    jobUrl
  };
}
async function recordResult({ clock, warn }, ledger, { entry, run, result }) {
  try {
    await ledger.amend(entry.request, (current) => {
      const isOpen = current.state === "claimed" && lastRun(current)?.claim === run.claim;
      return isOpen ? afterResult(current, result, clock.now()) : void 0;
    });
  } catch (error) {
    warn(
      `The outcome is not recorded, so its claim stays until the lease ends: ${errorMessage(error)}`
    );
  }
}

// src/dispatch/notify.ts
async function postDueComments(pipeline, ledger, subject) {
  for (const entry of ledger.takeDueComments()) {
    try {
      await upsertComment(pipeline.github, subject, commentOn(entry));
      await relabel(pipeline, subject, entry);
      await ledger.amend(
        entry.request,
        (current) => current.at === entry.at && current.message === entry.message ? { ...current, commentDue: void 0 } : void 0
      );
    } catch (error) {
      const { message, next } = failure(error);
      pipeline.warn(`A comment on #${subject.number} is still due: ${message} ${next}`);
    }
  }
}
var HEADLINES = {
  refused: "was refused",
  waiting: "is waiting",
  done: "is done"
};
function commentOn(entry) {
  const { loop, reason, state } = entry;
  const paragraphs = [
    `**${loop} ${HEADLINES[state] ?? "needs a person"}** (\`${reason}\`). ${markdownText(entry.message)}`,
    markdownAdvice(entry.next),
    attemptLinks(entry.runs)
  ];
  return { topic: topicOf(entry), markdown: paragraphs.filter(Boolean).join("\n\n") };
}
function attemptLinks(runs) {
  const items = runs.flatMap((run, index) => {
    const url = runLink(run);
    return url === void 0 ? [] : `- ${markdownLink(`Attempt ${index + 1}`, url)}`;
  });
  return items.join("\n");
}
async function relabel({ github, config, runnerFor }, ref, entry) {
  const runner = runnerFor(entry.loop);
  const isBlocked = entry.state === "handed-over" && "gates" in runner;
  const change = entry.notice?.labels ?? (isBlocked ? runner.blockedLabels?.(config.labels) : void 0);
  const subject = change && await readSubject(github, ref);
  if (!change || !subject) return;
  const applied = applicationOf(await readEvents(github, ref), entry.label);
  if (!applied || String(applied.id) === entry.request) await changeLabels(github, subject, change);
}

export {
  pauseGate,
  breakerGate,
  budgetGate,
  SLACK_MS,
  identifyRequest,
  launch,
  postDueComments,
  attemptLinks
};

import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  withPosition
} from "./chunk-V2TY72SZ.mjs";
import {
  sightHost
} from "./chunk-NNWKYAU4.mjs";
import {
  REPO_FLAGS,
  findApiUrl,
  openContext
} from "./chunk-RIPGEAEH.mjs";
import "./chunk-XDEHAHYY.mjs";
import {
  TARGET_FLAG
} from "./chunk-LPFSU4OK.mjs";
import {
  printDecision,
  printReport
} from "./chunk-6FH4PRCH.mjs";
import "./chunk-YVH7GZUC.mjs";
import {
  describeExplanation
} from "./chunk-DSBX6RNN.mjs";
import "./chunk-IQRQDIO6.mjs";
import "./chunk-LIZRPBBF.mjs";
import "./chunk-HEYDTXJR.mjs";
import "./chunk-442DBEEO.mjs";
import "./chunk-RDZHNX47.mjs";
import "./chunk-5QMZMCT3.mjs";
import "./chunk-6PSHPV2W.mjs";
import {
  DRY_RUN_FLAG
} from "./chunk-LBO74UWM.mjs";
import {
  defineCommand
} from "./chunk-DAD37MI4.mjs";
import "./chunk-ES3A3G6D.mjs";
import "./chunk-OFWA7RQS.mjs";
import "./chunk-NB3LAW37.mjs";
import {
  Ledger,
  cancel,
  costsOf,
  decide,
  describePause,
  dispatch,
  followedRule,
  isGrantRule,
  isInFlight,
  isPending,
  isSettled,
  lastRun,
  ledgerRecord,
  namesRepoPause,
  openBacklog,
  openWork,
  planTicket,
  readBranchOwner,
  readCutoff,
  readOrigin,
  readParent,
  readPause,
  readTicket,
  retryRequest,
  revisit,
  routeDecision,
  runLink,
  sameRule,
  stemsFrom,
  sweptTracker,
  ticketKey,
  triggersFor,
  withSuccessors
} from "./chunk-JBF2WT3Z.mjs";
import "./chunk-EWLDKUNH.mjs";
import {
  route
} from "./chunk-ALZGKG34.mjs";
import {
  referencesIn
} from "./chunk-PZB73RG4.mjs";
import {
  listNames
} from "./chunk-2O5LQ5PT.mjs";
import "./chunk-56ZHGUOV.mjs";
import {
  BUILTIN,
  activeRules,
  isOpenedEvent,
  subjectKind
} from "./chunk-4MHOAVV7.mjs";
import "./chunk-PYZEQVQL.mjs";
import "./chunk-QQF7B7FF.mjs";
import {
  isReason,
  kindOf,
  pass,
  verdict
} from "./chunk-WHALNUEY.mjs";
import {
  applicationOf,
  hasLabel
} from "./chunk-IWDCXUUF.mjs";
import {
  likelyMeant
} from "./chunk-4JPYAJVO.mjs";
import "./chunk-Q3FHE7MF.mjs";
import "./chunk-HVM6WCRW.mjs";
import "./chunk-ITRO27M4.mjs";
import "./chunk-QM252NXP.mjs";
import "./chunk-7GCGSIQF.mjs";
import {
  InputError
} from "./chunk-VFH26TMX.mjs";
import "./chunk-NLMTXRP3.mjs";
import {
  quote
} from "./chunk-VDRQKIBL.mjs";
import "./chunk-RGIZWNOJ.mjs";
import "./chunk-E7K7RZFH.mjs";

// src/app/explain.ts
function explainSubject(context, number) {
  return withPause(context, readSubject(context, number));
}
function explainTicket(context, name) {
  return withPause(context, readAsTicket(context, name));
}
async function withPause(context, reading) {
  const [explanation, pause] = await Promise.all([reading, readPause(context.journal)]);
  return { ...explanation, pause: pause && { ...pause, ...describePause(pause) } };
}
async function readSubject(live, number) {
  const context = withoutWrites(live);
  const { github, repo, config, journal } = context;
  const subject = await github.readSubject({ repo, number });
  const ledger = await Ledger.open(context, String(number));
  const { entries } = ledger;
  const host = await sightHost(context);
  const rules = [...config.table.values()].filter(
    (rule) => subject && asksFor(subject, rule) && !isGrantRule(context, rule) || entries.some((entry) => sameRule(entry, rule))
  );
  const steps = entries.filter((entry) => !isSettled(entry));
  const decisions = [];
  for (const trigger of triggersFor(context, { repo, number }, { steps, rules })) {
    const { rule } = trigger;
    if (!rule) continue;
    const newest = entries.findLast((one) => stemsFrom(one, rule));
    const live2 = newest && withSuccessors([newest]).at(-1);
    if (trigger.followUp && trigger.followUp !== live2?.request) continue;
    const now = await dispatch(context, trigger, ledger);
    const isTold = decisions.some((one) => one.rule && sameRule(one.rule, rule));
    if (isTold && now.outcome === "skipped") continue;
    const decision = withResult(now, newest);
    if (decision.reason === "dry-run" && subject) {
      decision.next = await whyUnstarted(context, subject, { rule, entries, host });
    }
    const queue = decision.outcome === "waiting" ? context.loops.get(trigger.loop)?.queue : void 0;
    const position = (await queue?.positions?.(context))?.get(number);
    decisions.push(position ? withPosition(decision, position) : decision);
  }
  const history = await readHistory(journal, String(number));
  const costs = costsOf(entries);
  if (subject?.kind === "issue" && sweptTracker(context)?.isIssues) {
    const asTicket = await readAsTicket(context, String(number));
    decisions.push(...asTicket.decisions.filter(({ reason }) => reason !== "no-rule"));
    history.push(...asTicket.history);
    costs.push(...asTicket.costs ?? []);
  }
  if (subject) decisions.push(...nearMisses(context, subject));
  if (decisions.length === 0) {
    const why = await whyNothingAsked(context, number, subject);
    decisions.push({ ...why, loop: null, repo, number, checks: [] });
  }
  return { ...conclude(`${repo}#${number}`, decisions, history), costs, host };
}
async function readAsTicket(live, name) {
  const backlog = openBacklog(withoutWrites(live));
  const { lanes } = backlog.policy;
  const id = await backlog.tracker.findId(name);
  const ticket = id === void 0 ? void 0 : await readTicket(backlog, id);
  if (!ticket) {
    throw new InputError(`The tracker has no ${name}. Check the name, and \`sweep.tracker\`.`);
  }
  const history = await readHistory(live.journal, ticketKey(ticket.id));
  const { context } = backlog;
  const work = await openWork(context, { ticket });
  const costs = costsOf(work.ledger.entries);
  const steps = await revisit(context, work);
  if (steps.some(({ outcome }) => outcome !== "skipped")) {
    return { ...conclude(ticket.name, steps, history), costs };
  }
  const lane = lanes.find(({ label }) => hasLabel(ticket, label));
  if (!lane) {
    const next = `To have it swept, apply ${lanes.map(({ label }) => quote(label)).join(" or ")}.`;
    const why2 = await whyTaskWaits(context, ticket) ?? verdict("no-rule", "It carries no label that the sweep looks for.", next);
    return conclude(ticket.name, [decide(backlog, { ticket }, why2)], history);
  }
  const plan = await planTicket(backlog, ticket, lane);
  const why = "stop" in plan ? plan.stop : verdict("dry-run", "It is eligible.", "Nothing to do: a sweep starts it in its turn.");
  return { ...conclude(ticket.name, [...steps, decide(backlog, plan, why)], history), costs };
}
function withResult(decision, entry) {
  const isFollowUp = entry && followedRule(entry);
  const isOver = ["label-removed", "subject-closed", isFollowUp && "duplicate"].includes(
    decision.reason
  );
  if (!isOver || !entry || !isReason(entry.reason)) return decision;
  const run = lastRun(entry);
  const isKnown = isInFlight(entry) ? run?.isWorker || run?.runner === BUILTIN : run?.endedAt ?? isFollowUp;
  const isStopped = entry.state === "refused" || entry.state === "handed-over";
  if (!(isKnown || isStopped) || isPending(entry)) return decision;
  const next = entry.state === "taken-up" ? "To run it again, apply the label." : entry.next;
  const why = verdict(entry.reason, entry.message, next);
  return { ...decision, ...why, checks: [], runUrl: runLink(run) };
}
function withoutWrites(context) {
  const runnerFor = (...choice) => {
    const evidence = "Its secrets cannot be seen from here. `loop-router doctor` checks a workflow's.";
    return { ...context.runnerFor(...choice), check: () => pass("runner", evidence) };
  };
  return { ...context, dryRun: true, runnerFor };
}
function asksFor(subject, { event, label, loop }) {
  const isAsked = isOpenedEvent(event) || hasLabel(subject, label);
  return loop !== null && subjectKind(event) === subject.kind && isAsked;
}
async function whyUnstarted(context, subject, { rule, entries, host }) {
  const pending = entries.findLast((entry) => sameRule(entry, rule) && isPending(entry));
  const isHeldThere = pending && (pending.reason === "paused" || kindOf(pending).wait === "setup" && pending.reason !== "bad-config");
  if (isHeldThere && !namesRepoPause(pending)) return pending.next;
  if (await readOrigin(context.journal) === void 0) {
    return "The router has recorded nothing in this repo. Run `loop-router doctor`, then remove the label and apply it again.";
  }
  if (host && !host.isRecent && !host.isIdle) {
    return "Check that the host runs. `loop-router doctor` says more.";
  }
  const askedAt = applicationOf(await context.github.readEvents(subject), rule.label)?.at ?? subject.createdAt;
  return pending || askedAt >= await readCutoff(context) ? "Wait for the next reconcile. If an hour passes, run `loop-router doctor`." : "It is too old for reconcile to start. Remove the label and apply it again.";
}
function nearMisses({ config, repo }, { kind, number, labels }) {
  const name = kind === "issue" ? "issues.labeled" : "pull_request.labeled";
  const routed = activeRules(config.table).flatMap((one) => one.event === name ? one.label : []);
  return labels.flatMap((label) => {
    const decision = routeDecision(route({ name, label, repo, number }, config));
    if (decision.reason === "disabled") return decision;
    if (decision.reason === "wrong-subject-kind") {
      return { ...decision, next: howToStart(config, kind) };
    }
    const meant = decision.reason === "no-rule" ? likelyMeant(label, routed) : void 0;
    return meant === void 0 ? [] : { ...decision, next: `If ${quote(meant)} was meant, apply that.` };
  });
}
async function whyNothingAsked(context, number, subject) {
  const { github, config, repo } = context;
  if (!subject) {
    const missing = `#${number} does not exist, or was deleted or transferred.`;
    return verdict("subject-gone", missing, "Check the number and the repo.");
  }
  const pull = subject.kind === "pull" ? await github.readPull({ repo, number }) : void 0;
  const owner = pull?.head.repo === repo ? await readBranchOwner(context, pull.head.ref) : void 0;
  if (owner?.ledger.entries.length) {
    const name = owner.source.about.ticket ?? repo + owner.source.name;
    const message = `Its branch is the agent's work on ${name}, which has its record.`;
    return verdict("no-rule", message, `Run \`loop-router explain ${name}\`.`);
  }
  return await whyTaskWaits(context, { id: String(number), body: subject.body }) ?? verdict("no-rule", "None of its labels starts a loop.", howToStart(config, subject.kind));
}
async function whyTaskWaits(context, { id, body }) {
  const parent = await readParent(context, { id, body });
  const tasks = parent && isPending(parent.entry) ? parent.plan.tasks ?? [] : [];
  const task = tasks.find((one) => one.id === id);
  if (!parent || !task || task.stage) return void 0;
  const before = task.after.flatMap((number) => tasks[number - 1] ?? []);
  const open = before.flatMap(({ stage, name }) => stage === "merged" ? [] : name);
  const turn = open.length > 0 ? `comes after ${listNames(open)}` : "is next";
  const message = `It is a task of the plan in ${parent.source.name}, and ${turn}.`;
  return verdict("dependency-open", message, "Nothing to do: it starts by itself in its turn.");
}
function howToStart({ table }, kind) {
  const labels = activeRules(table).filter((rule) => rule.label && subjectKind(rule.event) === kind).map(({ label }) => label);
  return labels.length > 0 ? `To start a loop, apply one of: ${labels.slice(0, 10).join(", ")}.` : `No label starts a loop on ${kind === "issue" ? "an issue" : "a pull request"} here. Add a rule to the overlay.`;
}
function withUnseenPause(decision) {
  const unseen = pass("pause", "A workflow's `paused` cannot be seen from here.");
  const checks = decision.checks.map(
    (check) => check.gate === "pause" && !check.stop ? unseen : check
  );
  return { ...decision, checks };
}
function conclude(subject, decisions, history) {
  const urgency = ({ outcome, next }) => {
    if (next.startsWith("Nothing to do")) return 0;
    return outcome === "ignored" ? 1 : 2;
  };
  const [first] = decisions.toSorted((a, b) => urgency(b) - urgency(a));
  return {
    subject,
    decisions: decisions.map(withUnseenPause),
    history: history.toSorted((a, b) => a.at.localeCompare(b.at)),
    next: first?.next ?? "Nothing to do."
  };
}
var MAX_RECORDS = 40;
async function readHistory(journal, key) {
  const slots = (await journal.slots(key)).slice(-MAX_RECORDS);
  const records = await Promise.all(slots.map((slot) => journal.read(slot, ledgerRecord)));
  const last = /* @__PURE__ */ new Map();
  return records.flatMap(({ entries }) => entries).flatMap((entry) => {
    const { at, loop, request, state, reason, message } = entry;
    const isNews = last.get(request) !== `${state} ${reason}`;
    last.set(request, `${state} ${reason}`);
    return isNews ? { at, loop, request, state, reason, message, runUrl: runLink(lastRun(entry)) } : [];
  });
}

// src/cli/commands/subject.ts
var USAGE = { operands: ["<url | owner/repo#n | Linear id>"], example: "acme/shop#42" };
var explainCommand = defineCommand({
  summary: "Say what would happen now to an issue, pull request or ticket, what did happen, and what to do next. Writes nothing.",
  flags: { ...REPO_FLAGS, ...TARGET_FLAG },
  ...USAGE,
  async run(args, terminal) {
    const { name, repo, number } = parseSubject(args.operands[0], terminal);
    const context = await openContext(args, terminal, repo);
    const data = await (number === void 0 ? explainTicket(context, name) : explainSubject(context, number));
    const hasFailed = data.decisions.some((decision) => kindOf(decision).isFailedRequest);
    return printReport(terminal, args, { data, document: describeExplanation(data), hasFailed });
  }
});
var cancelCommand = actingCommand(
  "Withdraw what an issue, pull request or ticket asks for, and stop its run.",
  cancel
);
var retryCommand = actingCommand(
  "Ask for another run, by applying the last label again.",
  retryRequest
);
function actingCommand(summary, act) {
  return defineCommand({
    summary,
    flags: { ...REPO_FLAGS, ...DRY_RUN_FLAG },
    ...USAGE,
    async run(args, terminal) {
      const { name, repo, number } = parseSubject(args.operands[0], terminal);
      const named = number === void 0 ? { ticket: name } : { number };
      const decision = await act(await openContext(args, terminal, repo), named);
      return printDecision(terminal, args, decision);
    }
  });
}
function parseSubject(operand, terminal) {
  const given = operand?.trim() ?? "";
  const [reference] = referencesIn(
    /^\d+$/.test(given) ? `#${given}` : given.replace(/^[a-z\d]+-\d+$/, (id) => id.toUpperCase())
  );
  if (reference?.start !== 0 || reference.end < given.length) {
    throw new InputError(
      `${quote(given)} names no subject. Give its URL, owner/repo#12, 12, or a Linear id such as ENG-4.`
    );
  }
  if (reference.name.includes("#")) checkHost(given, terminal);
  const [repo, number] = reference.name.split("#");
  return number === void 0 ? { name: reference.name } : { name: reference.name, repo: repo || void 0, number: Number(number) };
}
function checkHost(given, terminal) {
  if (!URL.canParse(given)) return;
  const host = new URL(given).hostname.replace(/^www\./, "");
  const apiHost = new URL(findApiUrl(terminal)).hostname;
  if (host === "github.com" || [host, `api.${host}`].includes(apiHost)) return;
  throw new InputError(
    `That address is on ${host}, and the API is on ${apiHost}. For another GitHub, set GITHUB_API_URL.`
  );
}
export {
  cancelCommand,
  explainCommand,
  retryCommand
};

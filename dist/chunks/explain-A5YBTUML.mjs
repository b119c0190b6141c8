import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  describeExplanation
} from "./chunk-5LF4WSDT.mjs";
import {
  routeDecision
} from "./chunk-4K2ELG3X.mjs";
import {
  wakesFor
} from "./chunk-ILI7A5HQ.mjs";
import "./chunk-D7ZEQ5FI.mjs";
import {
  dispatch
} from "./chunk-HZ3ZIH4K.mjs";
import "./chunk-URVIFWDV.mjs";
import {
  planTurn
} from "./chunk-T2MVCEYH.mjs";
import "./chunk-5Q66V4SD.mjs";
import "./chunk-BSOORYON.mjs";
import {
  referencesIn
} from "./chunk-ECESHIPU.mjs";
import "./chunk-M54PKXWZ.mjs";
import {
  Ledger,
  readHorizon,
  readOrigin
} from "./chunk-HGAI45OO.mjs";
import {
  REPO_FLAGS,
  findApiUrl,
  openPipeline
} from "./chunk-SGBVZZGZ.mjs";
import {
  TARGET_FLAG
} from "./chunk-7F7YEPDR.mjs";
import {
  printReport
} from "./chunk-4XBHCPWJ.mjs";
import {
  JSON_FLAG
} from "./chunk-N3755BYK.mjs";
import {
  decide,
  openBacklog,
  readTicket,
  ticketKey
} from "./chunk-5ILLQUDA.mjs";
import "./chunk-3NERWTER.mjs";
import "./chunk-QJNGS6QB.mjs";
import "./chunk-GBGWQ5JI.mjs";
import {
  applicationOf,
  hasLabel,
  isPending,
  lastRun,
  readEvents,
  readSubject,
  runLink,
  sameRule
} from "./chunk-6B2WXT4P.mjs";
import {
  route
} from "./chunk-XU54JB7V.mjs";
import {
  ledgerRecord
} from "./chunk-KKVZCI22.mjs";
import "./chunk-ZG5SUDMV.mjs";
import "./chunk-7BSHPD5H.mjs";
import "./chunk-ADYCPPB3.mjs";
import "./chunk-HFQYFNVT.mjs";
import {
  pass,
  verdict
} from "./chunk-NB5U754J.mjs";
import {
  EXIT,
  defineCommand
} from "./chunk-DAD37MI4.mjs";
import "./chunk-4YNDNZVS.mjs";
import "./chunk-QYN72CKH.mjs";
import {
  isOpenedEvent,
  subjectKind
} from "./chunk-SCSXCNMC.mjs";
import "./chunk-B5JYZMKB.mjs";
import "./chunk-5WMGOXZT.mjs";
import "./chunk-7SK4GX6H.mjs";
import "./chunk-UX23XDXD.mjs";
import {
  InputError
} from "./chunk-WVLXA7WV.mjs";
import {
  likelyMeant
} from "./chunk-UBA6BV42.mjs";
import {
  quote
} from "./chunk-ASEIRBYE.mjs";
import "./chunk-7ERQRZUV.mjs";

// src/inspect/history.ts
var MOST_RECORDS = 40;
async function readHistory(journal, key) {
  const slots = (await journal.slots(key)).slice(-MOST_RECORDS);
  const records = await Promise.all(slots.map((slot) => journal.read(slot, ledgerRecord)));
  const last = /* @__PURE__ */ new Map();
  return records.flatMap(({ entries }) => entries).flatMap((entry) => {
    const { at, loop, request, state, reason, message } = entry;
    const isNews = last.get(request) !== `${state} ${reason}`;
    last.set(request, `${state} ${reason}`);
    return isNews ? { at, loop, request, state, reason, message, runUrl: runLink(lastRun(entry)) } : [];
  });
}

// src/inspect/explain.ts
async function explainSubject(live, number) {
  const pipeline = withoutWrites(live);
  const { github, repo, config, journal } = pipeline;
  const subject = await readSubject(github, { repo, number });
  const ledger = await Ledger.open(pipeline, String(number));
  const { entries } = ledger;
  const rules = [...config.table.values()].filter(
    (rule) => subject && asksFor(subject, rule) || entries.some((entry) => sameRule(entry, rule))
  );
  const decisions = [];
  for (const wake of wakesFor(pipeline, { number, sighting: { rules, updatedAt: 0 }, entries })) {
    const decision = await dispatch(pipeline, wake, ledger);
    const isUnstarted = decision.reason === "dry-run" && subject;
    decisions.push(
      isUnstarted ? { ...decision, next: await whyUnstarted(pipeline, subject, { rule: wake.rule, entries }) } : decision
    );
  }
  const history = await readHistory(journal, String(number));
  if (subject?.kind === "issue" && config.overlay.sweep?.tracker === "github") {
    const asTicket = await explainTicket(pipeline, String(number));
    decisions.push(...asTicket.decisions.filter(({ reason }) => reason !== "no-rule"));
    history.push(...asTicket.history);
  }
  if (subject) decisions.push(...nearMisses(pipeline, subject));
  if (decisions.length === 0) decisions.push(nothingAsked(pipeline, number, subject));
  return conclude(`${repo}#${number}`, decisions, history);
}
async function explainTicket(live, name) {
  const backlog = openBacklog(withoutWrites(live));
  const { lanes } = backlog.policy;
  const id = await backlog.tracker.findId(name);
  const ticket = id === void 0 ? void 0 : await readTicket(backlog, id);
  if (!ticket) {
    throw new InputError(`The tracker has no ${name}. Check the name, and \`sweep.tracker\`.`);
  }
  const history = await readHistory(live.journal, ticketKey(ticket.id));
  const lane = lanes.find(({ label }) => hasLabel(ticket, label));
  if (!lane) {
    const next = `To have it swept, apply ${lanes.map(({ label }) => quote(label)).join(" or ")}.`;
    const why2 = verdict("no-rule", "It carries no label that the sweep looks for.", next);
    return conclude(ticket.name, [decide(backlog, { ticket }, why2)], history);
  }
  const turn = await planTurn(backlog, ticket, lane);
  const why = "stop" in turn ? turn.stop : verdict("dry-run", "It is eligible.", "Nothing to do: a sweep starts it in its turn.");
  return conclude(ticket.name, [decide(backlog, turn, why)], history);
}
function withoutWrites(pipeline) {
  const runnerFor = (loop, lane) => {
    const runner = pipeline.runnerFor(loop, lane);
    const evidence = "Its settings are the workflow's, which `loop-router doctor` checks.";
    return "gates" in runner ? runner : { ...runner, check: () => pass("runner", evidence) };
  };
  return { ...pipeline, dryRun: true, runnerFor };
}
function asksFor(subject, { event, label, loop }) {
  const isAsked = isOpenedEvent(event) || hasLabel(subject, label);
  return loop !== null && subjectKind(event) === subject.kind && isAsked;
}
async function whyUnstarted(pipeline, subject, { rule, entries }) {
  const pending = entries.findLast((entry) => sameRule(entry, rule) && isPending(entry));
  const isHeldThere = pending && ["paused", "runner-misconfigured", "runner-rejected"].includes(pending.reason);
  if (isHeldThere) return pending.next;
  if (await readOrigin(pipeline.journal) === void 0) {
    return "The router has recorded nothing in this repo. Run `loop-router doctor`, then remove the label and apply it again.";
  }
  const askedAt = applicationOf(await readEvents(pipeline.github, subject), rule.label)?.at ?? subject.createdAt;
  return pending || askedAt >= await readHorizon(pipeline) ? "Wait for the next reconcile. If an hour passes, run `loop-router doctor`." : "It is too old for reconcile to start. Remove the label and apply it again.";
}
function nearMisses({ config, repo }, { kind, number, labels }) {
  const name = kind === "issue" ? "issues.labeled" : "pull_request.labeled";
  const routed = [...config.table.values()].flatMap(
    (rule) => rule.loop && rule.event === name ? rule.label : []
  );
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
function nothingAsked({ config, repo }, number, subject) {
  const about = { loop: null, repo, number, checks: [] };
  if (!subject) {
    return {
      ...verdict(
        "subject-gone",
        `#${number} does not exist, or was deleted or transferred.`,
        "Check the number and the repo."
      ),
      ...about
    };
  }
  const next = howToStart(config, subject.kind);
  return { ...verdict("no-rule", "None of its labels starts a loop.", next), ...about };
}
function howToStart({ table }, kind) {
  const labels = [...table.values()].filter((rule) => rule.loop && rule.label && subjectKind(rule.event) === kind).map(({ label }) => label);
  return labels.length > 0 ? `To start a loop, apply one of: ${labels.slice(0, 10).join(", ")}.` : `No label starts a loop on ${kind === "issue" ? "an issue" : "a pull request"} here. Add a rule to the overlay.`;
}
function withUnseenPause(decision) {
  const unseen = pass("pause", "The workflow's `paused` cannot be seen from here.");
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
  const inOrder = history.toSorted((a, b) => a.at.localeCompare(b.at));
  return {
    subject,
    decisions: decisions.map(withUnseenPause),
    history: inOrder,
    next: first?.next ?? "Nothing to do."
  };
}

// src/cli/commands/explain.ts
var READ_FAILURES = [
  "permission-denied",
  "github-error",
  "journal-error",
  "rate-limited",
  "unverified"
];
var command = defineCommand({
  summary: "Say what would happen now to an issue, pull request or ticket, what did happen, and what to do next. Writes nothing.",
  operands: ["<url | owner/repo#n | Linear id>"],
  flags: { ...REPO_FLAGS, ...TARGET_FLAG, ...JSON_FLAG },
  example: "acme/shop#42",
  async run(args, context) {
    const given = args.operands[0]?.trim() ?? "";
    const [reference] = referencesIn(
      /^\d+$/.test(given) ? `#${given}` : given.replace(/^[a-z\d]+-\d+$/, (id) => id.toUpperCase())
    );
    if (reference?.start !== 0 || reference.end < given.length) {
      throw new InputError(
        `${quote(given)} names no subject. Give its URL, owner/repo#12, 12, or a Linear id such as ENG-4.`
      );
    }
    if (reference.name.includes("#")) checkHost(given, context);
    const [repo, number] = reference.name.split("#");
    const explanation = number === void 0 ? await explainTicket(await openPipeline(args, context), reference.name) : await explainSubject(await openPipeline(args, context, repo || void 0), Number(number));
    printReport(context, args, { data: explanation, document: describeExplanation(explanation) });
    return explanation.decisions.some(({ reason }) => READ_FAILURES.includes(reason)) ? EXIT.failed : EXIT.decided;
  }
});
function checkHost(given, context) {
  if (!URL.canParse(given)) return;
  const host = new URL(given).hostname.replace(/^www\./, "");
  const apiHost = new URL(findApiUrl(context)).hostname;
  if (host === "github.com" || [host, `api.${host}`].includes(apiHost)) return;
  throw new InputError(
    `That address is on ${host}, and the API is on ${apiHost}. For another GitHub, set GITHUB_API_URL.`
  );
}
export {
  command
};

import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  select
} from "./chunk-ZKXLRHFA.mjs";
import {
  documentOf,
  line,
  toChatText,
  toMarkdown
} from "./chunk-6PSHPV2W.mjs";
import {
  Ledger,
  SWEEP_KEY,
  attemptsIn,
  checkedEntry,
  claimSecond,
  commentOnEach,
  commentText,
  decide,
  endOf,
  failuresIn,
  fingerprint,
  followUpEntry,
  followedRule,
  isExcluded,
  isInFlight,
  isInScope,
  isNearRateLimit,
  isPartial,
  isScoped,
  isSettled,
  isTicketKey,
  keepOutcomes,
  laneOf,
  listChecks,
  makeRoom,
  moveTo,
  noReply,
  notePullEnd,
  openBacklog,
  partMerged,
  plainWords,
  postOverdue,
  postSigned,
  readAttempt,
  readCi,
  readRows,
  readSweepMemory,
  revisit,
  rootOf,
  runLane,
  settle,
  startOne,
  stepsOf,
  ticketIn,
  ticketKey,
  verdictOf,
  withEntry,
  withWords,
  workOf,
  writeComment,
  writeSweepMemory
} from "./chunk-JBF2WT3Z.mjs";
import {
  SHORTAGES
} from "./chunk-2O5LQ5PT.mjs";
import {
  urlProblem
} from "./chunk-56ZHGUOV.mjs";
import {
  LOOPS
} from "./chunk-4MHOAVV7.mjs";
import {
  describeCost,
  dollars
} from "./chunk-PYZEQVQL.mjs";
import {
  failure,
  isRed,
  kindOf,
  verdict,
  warnOf
} from "./chunk-WHALNUEY.mjs";
import {
  sameRepo
} from "./chunk-4JPYAJVO.mjs";
import {
  InputError,
  KnownError
} from "./chunk-VFH26TMX.mjs";
import {
  DAY_MS,
  HOUR_MS,
  isoTime
} from "./chunk-NLMTXRP3.mjs";
import {
  cut,
  quote
} from "./chunk-VDRQKIBL.mjs";

// src/sweep/digest.ts
var IF_IT_LASTS = ["dependency-cycle", "dependency-unknown", "duplicate"];
var PATIENCE_DAYS = 3;
var SAME_AS = {
  "escalated-now": "escalated",
  blocked: "awaiting-answer",
  question: "awaiting-answer",
  "ticket-blocked": "awaiting-answer"
};
function withNews(decision, ended) {
  const news = ended.findLast(
    ({ ticket, outcome: outcome2 }) => ticket === decision.ticket && outcome2 === "refused"
  );
  if (!news || decision.reason !== "duplicate") return decision;
  const { outcome, reason, message, next } = news;
  return { ...decision, outcome, reason, message, next };
}
function lastChangeOf({ comments, versions, events }) {
  const changes = [...comments.filter(({ isOurs }) => !isOurs), ...versions, ...events];
  return Math.max(0, ...changes.map(({ at }) => at));
}
function makeDigest(backlog, { report, held, scope }, { ended, memory }) {
  const now = backlog.context.clock.now();
  const tickets = report.tickets.map((one) => withNews(one, ended));
  const heldByName = new Map(held.map((one) => [one.facts.ticket.name, one]));
  const names = new Set(tickets.map(({ ticket }) => ticket));
  const unseen = Object.entries(memory.holds).filter(
    ([name]) => isScoped(scope) && !names.has(name)
  );
  const holds = Object.fromEntries(unseen);
  const needsPerson = [];
  const overdue = [];
  for (const decision of tickets) {
    const reason = SAME_AS[decision.reason] ?? decision.reason;
    const gated = heldByName.get(decision.ticket);
    const waitsInVain = gated?.facts.dependencies.some(({ state }) => state === "abandoned");
    const isPatient = IF_IT_LASTS.includes(reason) || reason === "dependency-open" && waitsInVain;
    const isUrgent = kindOf(decision).result === "needs-person" || reason === "runner-unavailable" || isRed(decision) && reason !== "run-failed";
    if (!isPatient && !isUrgent) continue;
    const before = memory.holds[decision.ticket];
    const run = gated?.facts.attempt?.run;
    const isOfRun = run && (reason === "duplicate" || reason === "awaiting-answer");
    const known = before?.reason === reason ? before : { since: now, isTold: false };
    const since = isOfRun ? Date.parse(run.endedAt ?? run.claimedAt) : known.since;
    const days = Math.floor((now - since + 2 * HOUR_MS) / DAY_MS);
    const isDue = isUrgent || days >= PATIENCE_DAYS;
    const changedAt = gated && !run ? lastChangeOf(gated.facts.ticket) : void 0;
    holds[decision.ticket] = { reason, since, isTold: isDue, changedAt };
    if (isDue) needsPerson.push({ ...decision, days, isNew: !known.isTold });
    if (isDue && !isUrgent && gated && !gated.stop.notice) {
      const message = `${gated.stop.message} That has not changed in ${days} days.`;
      const notice = { topic: gated.stop.message };
      overdue.push({ ...gated, stop: { ...gated.stop, message, notice } });
    }
  }
  const started = tickets.flatMap(
    ({ ticket, brief, outcome, reason }) => brief !== void 0 && outcome !== "waiting" && reason !== "runner-rejected" ? ticket : []
  );
  const digest = {
    since: memory.at === void 0 ? void 0 : isoTime(memory.at),
    needsPerson: needsPerson.toSorted(
      (a, b) => Number(b.isNew) - Number(a.isNew) || b.days - a.days
    ),
    ended,
    started,
    costs: {
      runs: ended.flatMap(({ cost = null, isUpdate }) => isUpdate ? [] : [cost]),
      judge: backlog.judged.map((cost) => cost ?? null)
    },
    hasNews: ended.length + started.length > 0 || needsPerson.some(({ isNew }) => isNew)
  };
  return { report: { ...report, tickets, digest }, holds, overdue, now };
}

// src/sweep/friction.ts
var CAUSES = [
  "failed-handoff",
  "no-progress",
  "missed-handoff",
  "triage-anomaly",
  "unverified",
  "dependency-unreadable",
  "runner-rejected"
];
var MAX_TICKETS = 20;
async function noteFriction({ context, tracker, policy }, decisions) {
  if (policy.friction === void 0 || context.dryRun) return;
  const today = isoTime(context.clock.now()).slice(0, 10);
  for (const cause of CAUSES) {
    let evidence2 = function(earlier) {
      const items = [...byTicket.values()].map((one) => ({ ...one, key: fingerprint(`${one.ticket} ${one.runUrl ?? one.message}`) })).filter(({ key }) => !earlier.includes(key)).slice(0, MAX_TICKETS).map(({ ticket, message, key }) => `- \`${ticket}\`: ${commentText(message)} (${key})`);
      return items.length > 0 ? `Seen by the sweep of ${today}:

${items.join("\n")}` : void 0;
    };
    var evidence = evidence2;
    const byTicket = new Map(
      decisions.filter(({ reason }) => reason === cause).map((one) => [one.ticket, one])
    );
    if (byTicket.size === 0) continue;
    const shortage = await makeRoom(context);
    if (shortage) return context.warn(`The note on ${cause} waits, as ${SHORTAGES[shortage]}.`);
    try {
      await tracker.noteFriction({
        ...policy.friction,
        title: `Sweep friction: ${cause}`,
        evidence: evidence2
      });
    } catch (error) {
      context.warn(`The note on ${cause} was not filed: ${failure(error).message}`);
    }
  }
}

// src/sweep/pulls.ts
async function followPull(backlog, work, { attempt, ticket }) {
  const { context } = backlog;
  const { entry, followUp } = attempt;
  const { ledger } = work;
  const isOpen = (one) => followedRule(one) !== void 0 && !isSettled(one);
  if (stepsOf(entry, ledger.entries).some(isOpen)) {
    const failed = context.dryRun ? void 0 : (await revisit(context, work, isOpen)).find(isRed);
    if (failed) throw new KnownError(failed.reason, failed.message);
    return ledger.entries.some(isOpen);
  }
  const ref = attempt.state === "done" ? ownPull(backlog, attempt.pull) : void 0;
  const hasEnded = ["merged", "part-merged", "pull-closed"].includes(followUp?.reason ?? "");
  if (!ref || hasEnded) return false;
  if (context.dryRun) return true;
  const pull = await context.github.readPull(ref);
  if (pull.state === "closed" && !ticket.isOpen) return false;
  const step = pull.state === "open" ? await readOpenStep(backlog, { ref, pull }, attempt) : endStep(ref, pull, ticket);
  const next = step && followUpEntry(entry, { ...step, purpose: "", notes: notePullEnd(pull) });
  if (next && !ledger.entries.some(({ request }) => request === next.request)) {
    const { why } = step;
    const state = why.outcome === "done" ? "done" : "handed-over";
    const ended = moveTo(next, state, { why, now: context.clock.now() });
    if (!await ledger.save(withEntry(ledger.entries, ended))) return true;
    await settle(context, work);
  }
  return pull.state === "open";
}
var END_STEP = "pull";
function ownPull({ context, target = context.repo }, url = "") {
  const [, repo = "", number] = /([^/]+\/[^/]+)\/pull\/(\d+)$/.exec(url) ?? [];
  return sameRepo(repo, target) ? { repo, number: Number(number) } : void 0;
}
function endStep({ repo, number }, pull, { isOpen }) {
  const name = `${repo}#${number}`;
  const next = "Close the ticket. For another run, apply the label again.";
  const merged = verdict("merged", `${name} is merged.`);
  const why = pull.state === "merged" ? { ...isOpen && isPartial(pull) ? partMerged(merged) : merged, notice: {} } : verdict("pull-closed", `${name} was closed, and not merged.`, next);
  return { name: END_STEP, why };
}
async function readOpenStep({ context }, { ref, pull }, { followUp }) {
  const name = `${ref.repo}#${ref.number}`;
  const { sha } = pull.head;
  const ci = await readCi(context, { loop: LOOPS.sweep, repo: ref.repo, sha, pull });
  const isTold = followUp?.state === "handed-over";
  const isMended = ci.state === "green" && followUp?.reason === "ci-still-red";
  if (ci.state === "red" ? isTold : !isMended) return void 0;
  const failing = listChecks(failuresIn(ci.results).map((result) => result.name));
  return isTold ? {
    name: `mended-${sha}`,
    why: verdict("done", `${name} no longer fails.`, "Review the pull request.")
  } : {
    name: `red-${sha}`,
    why: verdict("ci-still-red", `${name} fails, and no fix is coming: ${failing}.`)
  };
}

// src/sweep/news.ts
var MAX_TICKETS2 = 300;
async function readNews(backlog, { scope, since, from }) {
  const { context, tracker, policy } = backlog;
  const { rows, ledgers: live } = await readRows(context, from);
  const ofTickets = rows.filter(({ key }) => isTicketKey(key)).toSorted((a, b) => a.askedAt - b.askedAt);
  const isDue = ({ told, sequence, isFollowed, endedAt = Infinity }) => told ? told.sequence !== sequence : isFollowed === true || endedAt > since;
  const keys = [...new Set(ofTickets.filter(isDue).map(({ key }) => key))].slice(-MAX_TICKETS2);
  const known = new Map(live.map((ledger) => [ledger.key, ledger]));
  const sequences = await context.journal.preloadLatest(keys.filter((key) => !known.has(key)));
  const ledgers = /* @__PURE__ */ new Map();
  for (const key of keys) {
    if (isNearRateLimit(context)) break;
    const ledger = known.get(key) ?? await Ledger.open(context, key, sequences.get(key)).catch(() => void 0);
    if (ledger) ledgers.set(key.slice(ticketKey("").length), ledger);
  }
  const ended = [];
  const marks = [];
  const tickets = await tracker.read([...ledgers.keys()]);
  for (const [id, ledger] of ledgers) {
    const ticket = tickets.get(id);
    if (ticket instanceof Error) continue;
    if (ticket && (!isInScope(ticket, scope) || isExcluded(ticket, policy))) continue;
    try {
      const before = ofTickets.findLast(({ key, told: told2 }) => key === ledger.key && told2)?.told;
      const { news, told } = await readTicket(backlog, { ticket, ledger }, { before, since });
      ended.push(...news);
      if (JSON.stringify(told) !== JSON.stringify(before)) marks.push({ ledger, told });
    } catch (error) {
      context.warn(
        `The runs of ${ticket?.name ?? id} wait for the next digest: ${failure(error).message}`
      );
    }
  }
  return { ended, marks };
}
async function readTicket(backlog, { ticket, ledger }, { before, since }) {
  const { context, policy } = backlog;
  const work = workOf(context, ledger);
  const news = [];
  const ends = [];
  const wasTold = (start, at) => before ? before.ends.some((end) => end.startsWith(start)) : at <= since;
  const attempts = attemptsIn(ledger.entries);
  let isOpen = false;
  for (const entry of attempts) {
    const own = () => ledger.entries.filter((one) => rootOf(one) === entry.request);
    const attempt = await readAttempt(backlog, own(), ticket);
    const isHeld = policy.strategy === "fleet" && isInFlight(entry);
    if (attempt && ticket && !(isHeld && attempt.end)) await catchUp(context, work, attempt);
    isOpen = !attempt?.end || isHeld;
    if (!attempt?.end || isHeld) break;
    const isLast = entry === attempts.at(-1);
    if (ticket && isLast) {
      const onError = warnOf(context, `The pull request of ${ticket.name} is not followed today`);
      isOpen = await followPull(backlog, work, { attempt, ticket }).catch(onError) ?? true;
    }
    const named = ticket ?? ticketIn(ledger)?.ticket ?? { id: "", name: ledger.key };
    const about = { ticket: named, lane: laneOf(policy, entry) };
    const steps = own().slice(1);
    for (const step of steps) {
      for (const { claim, cost: cost2, endedAt } of step.runs) {
        if (!endedAt) continue;
        ends.push(`${claim.slice(0, 8)}.`);
        if (wasTold(`${claim.slice(0, 8)}.`, Date.parse(endedAt))) continue;
        news.push({ ...decide(backlog, about, verdictOf(step)), cost: cost2, endedAt });
      }
    }
    const { run } = attempt;
    const lastWord = steps.slice(-1).find(isLastWord);
    const end = lastWord ? { ...verdictOf(lastWord), runUrl: attempt.end.runUrl } : attempt.end;
    const name = `${entry.request}:${end.reason}.`;
    ends.push(name);
    const ranUntil = isInFlight(entry) ? Infinity : Date.parse(run.endedAt ?? entry.at);
    const isKnown = wasTold(`${entry.request}:`, ranUntil);
    const isOld = isKnown && (!isLast || wasTold(name, lastWord ? endOf(lastWord) : ranUntil));
    if (isOld || run.rejected || end.reason === "escalated-now") continue;
    const text = end.notice?.text ?? await readLastWords(backlog, ticket, attempt);
    const why = { ...end, message: withWords({ ...end, notice: { text } }) };
    const cost = run.cost ?? attempt.polled?.result?.cost;
    const account = isKnown && steps.length > 0 ? { isUpdate: true } : { cost };
    news.push({ ...decide(backlog, about, why), ...account, endedAt: run.endedAt ?? run.claimedAt });
  }
  isOpen ||= ledger.entries.some(({ commentDue }) => commentDue && ticket);
  return { news, told: { ends, sequence: isOpen ? void 0 : ledger.head?.sequence } };
}
function isLastWord({ state, reason }) {
  return state === "handed-over" || reason === "merged" || reason === "part-merged";
}
async function catchUp(context, work, attempt) {
  const { entry, run, isInferred, polled } = attempt;
  const isFinal = polled ?? (isInferred && context.clock.now() >= Date.parse(run.leaseUntil));
  if (isFinal && !context.dryRun) {
    await work.ledger.amend(
      entry.request,
      (current) => checkedEntry(context, { ...attempt, entry: current })
    );
  }
  await postOverdue(context, work);
}
async function readLastWords({ tracker }, ticket, { state, run }) {
  const later = ticket?.comments.filter(({ isOurs, at }) => !isOurs && at >= claimSecond(run)) ?? [];
  for (const { author, body } of state === "blocked" ? later.toReversed() : []) {
    if (author.isBot || !(await tracker.checkActor(author)).stop) return body;
  }
  return void 0;
}

// src/sweep/report.ts
function withoutOldFailures({ tickets, digest }) {
  const told = new Set(digest.needsPerson.flatMap(({ ticket, isNew }) => isNew ? [] : ticket));
  return tickets.filter(({ ticket, reason }) => reason !== "failed-handoff" || !told.has(ticket));
}
var FIRST_LOOK_BACK_MS = 7 * DAY_MS;
var KEEP_NEWS_MS = 30 * DAY_MS;
async function withDigest(backlog, swept, deliver) {
  const { context } = backlog;
  const { journal, repo } = context;
  let made;
  try {
    const slots = await journal.slots(SWEEP_KEY);
    const memory = await readSweepMemory(journal, slots);
    const now = context.clock.now();
    const from = Math.min(memory.at ?? now, now - KEEP_NEWS_MS);
    const since = Math.max(from, memory.since ?? memory.at ?? now - FIRST_LOOK_BACK_MS);
    const { ended, marks } = await readNews(backlog, { scope: swept.scope, since, from });
    made = makeDigest(backlog, swept, { ended, memory });
    if (!context.dryRun) await publish(backlog, { ...made, slots, memory, since, marks }, deliver);
    return made.report;
  } catch (error) {
    const why = verdict(
      "digest-undelivered",
      `The digest was not delivered: ${failure(error).message}`
    );
    const failed = { ...why, ticket: "the digest", loop: LOOPS.sweep, repo, checks: [] };
    made ??= makeDigest(backlog, swept, { ended: [], memory: { holds: {} } });
    const { tickets, digest } = made.report;
    const needsPerson = [{ ...failed, days: 0, isNew: true }, ...digest.needsPerson];
    return { ...made.report, tickets: [...tickets, failed], digest: { ...digest, needsPerson } };
  }
}
async function publish(backlog, news, deliver) {
  const { context } = backlog;
  const { report, holds, overdue, now, slots, memory, since, marks } = news;
  const { ended, started, needsPerson, hasNews } = report.digest;
  await commentOnEach(backlog, overdue, { isOverdue: true });
  await noteFriction(backlog, [...ended, ...report.tickets]);
  const remember = async (at, marked = []) => {
    const ledgers = marked.map(({ ledger }) => ledger);
    await keepOutcomes(context, ledgers, new Map(marked.map((one) => [one.ledger.key, one.told])));
    const isSame = marked.length === 0 && JSON.stringify(holds) === JSON.stringify(memory.holds);
    if (!isSame) await writeSweepMemory(context.journal, slots, { at, since, holds });
  };
  const told = [ended, started, needsPerson.flatMap(({ isNew, ticket }) => isNew ? ticket : [])];
  const key = `${slots.at(-1)?.sequence ?? 0}-${fingerprint(JSON.stringify(told))}`;
  try {
    if (hasNews) await deliver?.(report, key);
  } catch (error) {
    for (const [name, hold] of Object.entries(holds)) holds[name] = { ...hold, isTold: false };
    await remember(memory.at);
    throw error;
  }
  await remember(now, marks).catch(
    (error) => context.warn(`The next digest may repeat this one: ${failure(error).message}`)
  );
}

// src/sweep/describe.ts
var MAX_ROWS = 50;
var MAX_RANKS = 10;
var MAX_EDGES = 30;
function describeSweep(report) {
  const { ranking, blocks } = report;
  const header = ["Position", "Ticket", "Priority", "Due", "Unblocks", "Filed", "Size"];
  const rows = ranking.slice(0, MAX_RANKS).map(rankRow);
  return documentOf(
    describeDigest(report, MAX_ROWS),
    ranking.length > 1 && [{ heading: "Ranking" }, { header, rows }],
    blocks.length > 0 && { mermaid: graphOf(blocks.slice(0, MAX_EDGES)) }
  );
}
function describeDigest(report, maxRows, isComment = false) {
  const { why, result, forAPerson } = columnsOf(isComment);
  const { scope, outOfScope, tickets, digest } = report;
  const { needsPerson, ended, costs, since } = digest;
  const named = (kind) => scope[kind] && `${kind} ${[scope[kind]].flat().join(" or ")}`;
  const within = [named("team"), named("project")].filter(Boolean).join(", ") || "the whole board";
  const justEnded = new Set(ended.map(({ ticket }) => ticket));
  const shown = /* @__PURE__ */ new Set([...needsPerson.map(({ ticket }) => ticket), ...digest.started]);
  const rest = tickets.filter(({ ticket }) => !shown.has(ticket) && !justEnded.has(ticket));
  const isWaiting = ({ outcome, reason }) => outcome !== "skipped" || reason === "duplicate";
  const others = rest.filter((one) => !isWaiting(one));
  const started = tickets.filter(({ ticket }) => digest.started.includes(ticket));
  const isDryRun = tickets.some(({ reason }) => reason === "dry-run");
  const isBlocked = (one) => kindOf(one).result === "needs-person" && one.outcome !== "unknown" && one.reason !== "failed-handoff";
  const completed = ended.filter((one) => kindOf(one).result === "done");
  const unfinished = ended.filter((one) => !completed.includes(one) && !isBlocked(one));
  function table(title, tone, group, [header, cells]) {
    const more = group.length - maxRows;
    const rows = group.slice(0, maxRows).map((one) => [ticketCell(one), ...cells(one)]);
    return documentOf(
      group.length > 0 && [
        { heading: `${title}: ${group.length}`, tone },
        { header: ["Ticket", ...header], rows }
      ],
      more > 0 && line({ advice: `And ${more} more, which \`loop-router sweep --dry-run --json\` lists.` })
    );
  }
  return documentOf(
    { heading: `Sweep of ${report.backlog}` },
    line(`Scope: ${within}. Strategy: ${scope.strategy}. Labels: ${scope.labels.join(", ")}.`),
    outOfScope > 0 && line(`Out of scope, and untouched: ${outOfScope}.`),
    !digest.hasNews && line(`Nothing is new${since ? ` since ${since.slice(0, 10)}` : ""}.`),
    tickets.length + ended.length === 0 && line("The sweep is empty: no ticket in scope asks to be started."),
    table("Needs a person", "failed", needsPerson, forAPerson),
    table("Completed", "done", completed, result),
    table("Blocked", "refused", ended.filter(isBlocked), result),
    table("Failed, or never handed over", "failed", unfinished, result),
    costs.runs.length > 0 && line(`These runs cost: ${describeCost(costs.runs)}.`),
    costs.judge.length > 0 && line(`The judge read ${costs.judge.length}, and cost: ${describeCost(costs.judge)}.`),
    table(isDryRun ? "Would start" : "Started", "fired", started, why),
    table("Waiting", "waiting", rest.filter(isWaiting), why),
    table("Not for the sweep", "skipped", others, why)
  );
}
var link = (text, url) => url ? { text, url } : text;
var MAX_TITLE = 80;
var MAX_MESSAGE = 500;
function columnsOf(isComment) {
  const words = (text) => isComment ? plainWords(text) : text;
  const why = [
    isComment ? ["Why"] : ["Reason", "Why"],
    ({ reason, runUrl, message }) => {
      const text = cut(words(message), MAX_MESSAGE);
      return isComment ? [link(text, runUrl)] : [link(reason, runUrl), text];
    }
  ];
  const [header, cells] = why;
  const result = [
    [...header, "Cost"],
    (one) => [...cells(one), one.cost?.usd === void 0 ? "" : dollars(one.cost.usd)]
  ];
  const forAPerson = [
    [...header.toSpliced(-1, 0, "Since"), "Next"],
    (one) => [...cells(one).toSpliced(-1, 0, daysAgo(one.days)), { advice: words(one.next) }]
  ];
  return { why, result, forAPerson };
}
function daysAgo(days) {
  return days === 0 ? "Today." : `${days} ${days === 1 ? "day" : "days"}.`;
}
function ticketCell({ ticket, title, url, lane }) {
  return link(
    [ticket, lane && `(${lane})`, title && quote(cut(title, MAX_TITLE))].filter(Boolean).join(" "),
    url
  );
}
function rankRow(rank, index) {
  const { ticket, isRecovery, priority, due, unblocks, createdAt, size } = rank;
  const position = `${index + 1}${isRecovery ? " (recovery)" : ""}`;
  const cells = [position, ticket, priority, due, unblocks, createdAt.slice(0, 10), size];
  return cells.map((cell) => String(cell ?? "-"));
}
function graphOf(blocks) {
  const names = [...new Set(blocks.flatMap(({ blocker, blocked }) => [blocker, blocked]))];
  const node = (name) => `t${names.indexOf(name)}["${name.replaceAll(/[^\w./#-]/g, "").replace("#", "#35;")}"]`;
  return [
    "flowchart LR",
    ...blocks.map(({ blocker, blocked }) => `  ${node(blocker)} -->|blocks| ${node(blocked)}`)
  ].join("\n");
}

// src/sweep/sweep.ts
var LIFTED_BY_COMMENTS = [
  "missed-handoff",
  "input-unresolvable",
  "lane-cannot-reach",
  "stale-timing"
];
async function sweep(context, given = {}, deliver) {
  const backlog = openBacklog(context);
  const { tracker, strategy, lanes } = backlog.policy;
  const problems = await backlog.tracker.findProblems();
  if (problems.length > 0) {
    throw new InputError(`${problems.join(" ")} Correct \`sweep\` in the overlay, or the tracker.`);
  }
  const selection = await select(backlog, given);
  const { eligible, held, others, outOfScope, scope } = selection;
  const acting = context.dryRun ? { ...backlog, cache: selection.cache } : backlog;
  await commentOnEach(
    backlog,
    held.filter((one) => strategy === "one" || !needsAllComments(one))
  );
  const started = await (strategy === "one" ? startOne : startFleet)(acting, selection);
  const tickets = onePerTicket([
    ...eligible.map(({ facts }) => decide(backlog, facts, whyNotStarted(backlog, facts, started))),
    ...held.map(({ facts, checks, stop }) => decide(backlog, { ...facts, checks }, stop)),
    ...others,
    ...started
  ]);
  const labels = lanes.map(({ label }) => label);
  const report = {
    scope: { repo: context.repo, tracker: tracker.name, strategy, labels, ...scope },
    backlog: tracker.isIssues ? context.repo : tracker.title,
    outOfScope,
    tickets,
    ranking: eligible.map(({ rank }) => rank),
    blocks: held.flatMap(
      ({ facts: { ticket, dependencies, orderings } }) => [...dependencies, ...orderings.filter(({ state }) => state)].filter(({ state }) => state !== "closed").map(({ name }) => ({ blocker: name, blocked: ticket.name }))
    )
  };
  return withDigest(acting, { report, held, scope }, deliver);
}
function whyNotStarted({ policy }, { lane }, started) {
  if (policy.strategy === "one") {
    return verdict("outranked", "It is eligible, and a sweep starts one ticket.");
  }
  const busy = started.find((one) => one.lane === lane.name && one.reason === "lane-busy");
  const which = busy ? `, which has ${busy.ticket}` : "";
  return verdict("queued", `It is eligible, and waits for its lane${which}.`);
}
function needsAllComments({ facts, stop }) {
  return facts.ticket.hasMoreComments && LIFTED_BY_COMMENTS.includes(stop.reason);
}
async function startFleet(backlog, { eligible, held, scope, only }) {
  const candidates = [...eligible, ...held.filter(needsAllComments)];
  const runs = backlog.policy.lanes.map((lane) => {
    const tickets = candidates.flatMap(({ facts }) => facts.lane === lane ? facts.ticket : []);
    return runLane(backlog, lane, { tickets, scope, only });
  });
  return (await Promise.all(runs)).flat();
}
function onePerTicket(decisions) {
  const byName = /* @__PURE__ */ new Map();
  for (const decision of decisions) {
    const earlier = byName.get(decision.ticket);
    if (earlier?.brief === void 0) byName.set(decision.ticket, decision);
    else {
      const message = `${earlier.message} ${decision.message}`;
      byName.set(decision.ticket, { ...earlier, ...decision, checks: earlier.checks, message });
    }
  }
  return [...byName.values()];
}

// src/app/digest.ts
var MAX_ROWS2 = 15;
var MAX_TEXT = 6e4;
function sweepAndDeliver(context, scope) {
  const { issue, url_env } = context.config.overlay.sweep?.digest ?? {};
  return sweep(context, scope, async (report, key) => {
    const document = describeDigest(report, MAX_ROWS2);
    const markdown = cut(toMarkdown(document), MAX_TEXT);
    const comment = cut(toMarkdown(describeDigest(report, MAX_ROWS2, true)), MAX_TEXT);
    const results = await Promise.allSettled([
      issue !== void 0 && writeComment(
        context.github,
        { repo: context.repo, number: issue },
        { topic: `digest:${key}`, paragraphs: [comment] }
      ),
      url_env !== void 0 && post(context, url_env, { key, text: toChatText(document), markdown, report })
    ]);
    for (const result of results) if (result.status === "rejected") throw result.reason;
  });
}
async function post({ config, repo, variable, fetch }, urlName, { key, report, ...texts }) {
  const { secret_env } = config.overlay.sweep?.digest ?? {};
  const [url = "", secret] = [variable(urlName), secret_env && variable(secret_env)];
  const problem = urlProblem(url);
  if (problem) throw new InputError(`${urlName} ${problem}.`);
  if (secret_env && !secret) throw new InputError(`${secret_env} is not set.`);
  const body = { version: 1, repo, ...texts, digest: report.digest };
  const headers = { "idempotency-key": `${repo.toLowerCase()}:digest:${key}` };
  const answer = await postSigned(fetch, { url, headers, body }, secret);
  if (answer.status === 0) throw new InputError(noReply(answer).message);
  if (!answer.ok) throw new InputError(`The webhook answered ${answer.status}.`);
}

export {
  withoutOldFailures,
  describeSweep,
  sweepAndDeliver
};

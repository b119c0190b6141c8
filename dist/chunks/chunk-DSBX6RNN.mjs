import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  NEED_NAMES,
  minuteText,
  needsOf
} from "./chunk-IQRQDIO6.mjs";
import {
  describeEvidence,
  headline
} from "./chunk-5QMZMCT3.mjs";
import {
  documentOf,
  line,
  linkTo
} from "./chunk-6PSHPV2W.mjs";
import {
  asksForAct,
  plainWords
} from "./chunk-JBF2WT3Z.mjs";
import {
  listNames
} from "./chunk-2O5LQ5PT.mjs";
import {
  describeCost,
  dollars
} from "./chunk-PYZEQVQL.mjs";
import {
  ownerOf,
  sameLogin
} from "./chunk-4JPYAJVO.mjs";
import {
  describeDuration
} from "./chunk-NLMTXRP3.mjs";

// src/app/needs/describe.ts
function describeNeeds(needs, now, unseen) {
  const count = needs.length === 1 ? "1 thing needs" : `${needs.length} things need`;
  const some = `${count} a person${needs.length > 1 ? ", oldest first" : ""}`;
  const none = `Nothing ${unseen.length > 0 ? "that could be read " : ""}needs a person`;
  return documentOf(
    needs.length > 0 ? { heading: some, tone: "waiting" } : { heading: none },
    unseen.length > 0 && line(`There may be more in what was not read: ${listNames(unseen)}.`),
    needs.length > 0 && { entries: needs.map((need) => entryOf(need, now)) }
  );
}
function entryOf(need, now) {
  const { repo, subject, title, url, since, kind, message, next, costs } = need;
  const name = subject.startsWith("#") ? repo + subject : `${subject} (${repo})`;
  return {
    head: `${NEED_NAMES[kind]}: ${name}, waiting for ${describeDuration(now - Date.parse(since))}`,
    lines: [
      [title ?? "Its tracker was not read, so this may have been dealt with."],
      [message, ...costs ? [`Total cost: ${describeCost(costs)}.`] : []],
      ["To do:", { advice: next }],
      [linkTo(url)]
    ]
  };
}

// src/app/describe.ts
var MAX_ROWS = 30;
function describeExplanation(explanation) {
  const { decisions, history, costs = [], host, pause, next } = explanation;
  const now = decisions.flatMap((decision) => {
    const heading = headline(decision).replace("skipped (dry-run)", "would start");
    const title = { heading: `Now: ${heading}`, tone: decision.outcome };
    return [title, line(decision.message), ...describeEvidence(decision)];
  });
  const shown = history.filter(
    ({ state, request }, index) => state !== "claimed" || history[index + 1]?.request !== request
  );
  const rows = shown.map(({ at, loop, state, reason, message, runUrl }) => {
    const what = `${loop} ${state}${reason === state ? "" : ` (${reason})`}`;
    return [`${minuteText(at)} UTC`, what, message, linkTo(runUrl)];
  });
  return documentOf(
    pause && [{ heading: "Paused", tone: "waiting" }, pauseLine(pause)],
    now,
    { heading: "History" },
    rows.length > 0 ? { header: ["When", "What", "Why", "Run"], rows } : line("The journal has no record of it."),
    costs.length > 0 && line(`Total cost: ${describeCost(costs)}.`),
    host && line(
      `A host made its last pass here on ${host.day}${host.isIdle ? ", apart from those that found it idle" : ""}. Its log has each delivery's decision, and its secrets cannot be seen from here.`
    ),
    { heading: "Next" },
    line({ advice: next })
  );
}
function pauseLine({ message, next }) {
  return line(message, { advice: next });
}
function describeFailure({ repo, error }, what = "could not be read") {
  return [
    { heading: `${repo} ${what}`, tone: "failed" },
    ...error.message.split("\n").map((text) => line(text)),
    line({ advice: error.next })
  ];
}
function describeStatuses(repos, { now, owners }) {
  const failed = repos.filter((one) => "error" in one);
  const read = repos.flatMap((one) => "error" in one ? [] : one);
  const needs = needsOf(repos);
  const unseen = [
    ...failed,
    ...read.filter(({ unread, problems }) => unread + problems.length > 0)
  ].map(({ repo }) => repo);
  const idle = owners ? read.filter(isIdle) : [];
  const names = (what, hasRecords) => {
    const own = idle.flatMap((one) => one.hasRecords === hasRecords ? one.repo : []);
    return own.length > 0 && [{ heading: `${what}: ${own.length}` }, line(own.join(", "))];
  };
  return documentOf(
    read.length + needs.length > 0 && describeNeeds(needs, now, unseen),
    failed.flatMap((one) => describeFailure(one)),
    read.filter((one) => !idle.includes(one)).flatMap((one) => describeRepo(one, now)),
    names("Idle", true),
    names("With nothing recorded, so perhaps not set up", false),
    owners?.filter(({ repos: count }) => count > 0).flatMap((owner) => describeOwner(owner, read))
  );
}
function describeOwner(sums, all) {
  const { owner, repos, unreadable, runs, usd } = sums;
  const own = all.filter(({ repo }) => sameLogin(ownerOf(repo), owner));
  const count = unreadable > 0 ? `${repos} of ${repos + unreadable}` : repos;
  return [
    {
      heading: `${owner}, ${count} ${repos + unreadable === 1 ? "repo" : "repos"}: ${countsOf(own)}`
    },
    line(`Runs in the last hour: ${runs}. Cost in 24 hours: ${describeSpending(usd)}.`)
  ];
}
function isIdle({ pause, needs, items, unread, problems, budget }) {
  const count = needs.length + items.length + problems.length + unread + budget.used;
  return !pause && count === 0 && budget.usd === null;
}
function describeSpending(usd) {
  return usd === null ? "unknown, as no run has reported one" : `${dollars(usd)} reported`;
}
function itemsIn(repos, state) {
  const all = repos.flatMap(({ items }) => items);
  return all.filter(({ standing, needsPerson }) => standing === state && !needsPerson).toSorted((a, b) => (a.since ?? "9").localeCompare(b.since ?? "9"));
}
function countsOf(repos) {
  const [running, waiting] = [itemsIn(repos, "running"), itemsIn(repos, "waiting")];
  const needs = repos.flatMap((one) => one.needs);
  return `${running.length} running, ${waiting.length} waiting, ${needs.length} for a person`;
}
function describeRepo(status, now) {
  const { repo, hasRecords, pause, budget, unread, problems } = status;
  const [running, waiting] = [itemsIn([status], "running"), itemsIn([status], "waiting")];
  const spent = describeSpending(budget.usd);
  const shown = [running, waiting].flatMap((some) => some.slice(0, MAX_ROWS));
  return documentOf(
    { heading: `${repo}${pause ? " is paused" : ""}: ${countsOf([status])}` },
    pause && pauseLine(pause),
    line(`Budget: ${budget.used} of ${budget.limit} runs in the last hour.`),
    line(
      `Cost in 24 hours: ${spent}${budget.usdLimit === void 0 ? "" : `, of ${dollars(budget.usdLimit)}`}.`
    ),
    !hasRecords && line({ advice: "The router has recorded nothing here. Run `loop-router doctor`." }),
    unread > 0 && line(`Not read, as the rate limit is near: ${unread}.`),
    problems.slice(0, MAX_ROWS).map(({ message, next }) => line(message, { advice: next })),
    shown.length > 0 && { entries: shown.map((item) => itemEntry(item, now)) },
    shown.length < running.length + waiting.length && line({ advice: "`--json` lists them all." })
  );
}
function itemEntry(item, now) {
  const { standing, subject, title, since, next, runUrl, url, cost, costs = [] } = item;
  const isRunning = standing === "running";
  const time = since === void 0 ? "" : ` for ${describeDuration(now - Date.parse(since))}`;
  const why = isRunning ? [] : [plainWords(item.message)];
  if (!isRunning && asksForAct(item)) why.push({ advice: plainWords(next) });
  if (cost) why.push(`Total cost: ${describeCost(costs)}.`);
  return {
    head: `${subject} ${isRunning ? "has run" : "has waited"}${time}`,
    lines: [[title ?? ""], why, [linkTo(isRunning ? runUrl ?? url : url)]]
  };
}

export {
  describeNeeds,
  describeExplanation,
  describeFailure,
  describeStatuses
};

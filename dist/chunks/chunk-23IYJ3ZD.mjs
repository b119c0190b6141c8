import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  readNeeds
} from "./chunk-KRPNG2BF.mjs";
import {
  isBusy
} from "./chunk-XXVLQR55.mjs";
import {
  describeFailure,
  describeNeeds
} from "./chunk-DSBX6RNN.mjs";
import {
  FIGURES,
  NO_FIGURE,
  REASON_TEXT,
  RESULT_TEXT,
  countText,
  minuteText,
  needsOf,
  periodText,
  timesText,
  usdText
} from "./chunk-IQRQDIO6.mjs";
import {
  documentOf,
  line
} from "./chunk-6PSHPV2W.mjs";
import {
  mayHaveEnded,
  openTracker,
  readOutcomes,
  readRows,
  ticketIn
} from "./chunk-JBF2WT3Z.mjs";
import {
  casual,
  withoutTitle
} from "./chunk-PZB73RG4.mjs";
import {
  listNames
} from "./chunk-2O5LQ5PT.mjs";
import {
  badValue
} from "./chunk-56ZHGUOV.mjs";
import {
  LOOPS
} from "./chunk-4MHOAVV7.mjs";
import {
  kindOf,
  warnOf
} from "./chunk-WHALNUEY.mjs";
import {
  sameRepo
} from "./chunk-4JPYAJVO.mjs";
import {
  DAY_MS,
  SECOND_MS,
  isoTime
} from "./chunk-NLMTXRP3.mjs";
import {
  cut
} from "./chunk-VDRQKIBL.mjs";

// src/app/report/figures.ts
function isIn({ from, to, isLatest }, time = Infinity) {
  return time >= from && (time < to || isLatest === true);
}
var NEVER_MERGED = ["rejected", "handed-over", "withdrawn"];
function figuresOf(work, period) {
  const requests = work.requests.filter(({ endedAt }) => isIn(period, endedAt));
  const having = (result) => requests.filter((one) => one.result === result);
  const { among = work.requests, isOwn = () => true } = work.paysFor ?? {};
  const isPaid = (run) => isIn(period, run.at) && isOwn(run);
  const [merged, rejected] = [having("merged"), having("rejected")];
  const cost = costOf(among, isPaid);
  const lost = costOf(
    among.filter(({ result }) => NEVER_MERGED.includes(result)),
    isPaid
  );
  return {
    requests: requests.length,
    merged: merged.length,
    rejected: rejected.length,
    handedOver: having("handed-over").length,
    withdrawn: having("withdrawn").length,
    done: having("done").length,
    open: having("open").length,
    mergedShare: ratio(merged.length, merged.length + rejected.length),
    unrevisedShare: ratio(merged.filter(({ revisions }) => revisions === 0).length, merged.length),
    touchesPerMerged: ratio(sum(merged.map(({ touches }) => touches)), merged.length),
    timeToPull: durationsOf(requests, ({ pull }) => pull?.at),
    timeToMerge: durationsOf(merged, ({ endedAt }) => endedAt),
    ...cost,
    usdPerMerged: cost.usd === null ? null : ratio(cost.usd, merged.length),
    usdNeverMerged: lost.usd,
    reasons: countReasons(requests)
  };
}
function costOf(requests, isPaid = () => true) {
  let [runs, runsOfUnknownCost, known] = [0, 0, 0];
  for (const request of requests) {
    for (const run of request.runs) {
      if (!isPaid(run)) continue;
      runs++;
      if (run.usd === null) runsOfUnknownCost++;
      else known += run.usd;
    }
  }
  const usd = runs > 0 && runs === runsOfUnknownCost ? null : Math.round(known * 1e6) / 1e6;
  return { runs, runsOfUnknownCost, usd };
}
function sum(numbers) {
  return numbers.reduce((a, b) => a + b, 0);
}
function ratio(part, whole) {
  return whole === 0 ? null : part / whole;
}
function durationsOf(requests, endOf) {
  const seconds = requests.flatMap((request) => {
    const end = endOf(request);
    return end === void 0 ? [] : Math.max(0, end - request.askedAt) / SECOND_MS;
  }).sort((a, b) => a - b);
  const at = (index) => seconds[Math.floor(index)] ?? 0;
  const { length } = seconds;
  if (length === 0) return null;
  return {
    medianSeconds: (at((length - 1) / 2) + at(length / 2)) / 2,
    p90Seconds: at(length - Math.ceil(length / 10))
  };
}
function countReasons(requests) {
  const counts = /* @__PURE__ */ new Map();
  for (const reason of requests.flatMap(({ needed }) => needed)) {
    const { asks = "other" } = kindOf({ reason });
    counts.set(asks, (counts.get(asks) ?? 0) + 1);
  }
  return Array.from(counts, ([reason, times]) => ({
    reason,
    text: REASON_TEXT[reason],
    times
  })).sort((a, b) => b.times - a.times || a.reason.localeCompare(b.reason));
}

// src/app/report/requests.ts
var HELPS = [LOOPS.rework, LOOPS.merge];
function pullName(repo, number) {
  return `${repo.toLowerCase()}#${number}`;
}
function joinByPull(repos) {
  const openers = /* @__PURE__ */ new Map();
  const grown = /* @__PURE__ */ new Map();
  const gone = /* @__PURE__ */ new Set();
  const oldestFirst = repos.flatMap(({ repo, rows }) => rows.map((row) => ({ repo, row }))).sort((a, b) => a.row.askedAt - b.row.askedAt);
  for (const { repo, row } of oldestFirst) {
    const pull = row.pull && pullName(row.pull.repo ?? repo, row.pull.number);
    const helped = HELPS.includes(row.loop) && row.number && pullName(repo, row.number);
    const opener = openers.get(helped || pull || "");
    if (opener && (helped || opener.result === row.result)) {
      grown.set(opener, join(grown.get(opener) ?? opener, row));
      gone.add(row);
    } else if (pull) openers.set(pull, row);
  }
  return repos.map((one) => ({
    ...one,
    rows: one.rows.filter((row) => !gone.has(row)).map((row) => grown.get(row) ?? row)
  }));
}
function join(opener, row) {
  const isRevision = row.loop === LOOPS.rework && row.runs.length > 0;
  return {
    ...opener,
    runs: [...opener.runs, ...row.runs],
    needed: [...opener.needed, ...row.needed],
    touches: opener.touches + Math.max(0, row.touches - Number(repeatsVerdict(row, opener))),
    revisions: opener.revisions + row.revisions + Number(isRevision)
  };
}
function repeatsVerdict({ loop, result }, opener) {
  if (loop === LOOPS.merge) return result === "done" && opener.result === "merged";
  return result === "merged" || result === "rejected";
}

// src/app/report/build.ts
var WEEK_MS = 7 * DAY_MS;
var MIN_WEEKS = 8;
var MAX_WEEKS = 53;
var MAX_LISTED = 100;
function periodBefore({ from, to }) {
  return { from: from - (to - from), to: from };
}
function weeksOf({ from, to }) {
  const length = Math.min(MAX_WEEKS, Math.max(MIN_WEEKS, Math.ceil((to - from) / WEEK_MS)));
  return Array.from({ length }, (_, back) => ({
    from: to - (back + 1) * WEEK_MS,
    to: to - back * WEEK_MS,
    isLatest: back === 0
  })).reverse();
}
function readFrom(period) {
  return Math.min(periodBefore(period).from, ...weeksOf(period).map(({ from }) => from));
}
function subjectOf({ ticket, number, key }) {
  return number === void 0 ? ticket ?? key : `#${number}`;
}
function newestFirst(a, b) {
  return (b.endedAt ?? b.askedAt) - (a.endedAt ?? a.askedAt);
}
function listedOf(requests, period) {
  const counted = requests.filter(({ endedAt }) => isIn(period, endedAt));
  return counted.sort(newestFirst).slice(0, MAX_LISTED);
}
function buildReport(read, period) {
  const repos = joinByPull(read.flatMap((one) => "error" in one ? [] : one));
  const requests = repos.flatMap(({ rows }) => rows);
  const all = { requests };
  const before = periodBefore(period);
  const keptFrom = repos.flatMap(({ keptSince }) => keptSince ?? []);
  const coversBefore = ({ keptSince = Infinity, hasGaps }) => keptSince <= before.from && !hasGaps;
  const used = repos.filter(({ keptSince }) => keptSince !== void 0);
  const isKept = used.length > 0 && used.every(coversBefore);
  const compare = (work, hasPrevious) => ({
    totals: figuresOf(work, period),
    previous: hasPrevious ? figuresOf(work, before) : null
  });
  const groups = (names, workOf) => Array.from(new Set(names), (name) => ({ name, ...compare(workOf(name), isKept) })).filter(isBusy).sort(busiestFirst);
  const listed = repos.flatMap((from) => listedOf(from.rows, period).map((one) => ({ one, from }))).sort((a, b) => newestFirst(a.one, b.one));
  const compared = compare(all, isKept);
  return {
    period: isoPeriod(period),
    previousPeriod: isoPeriod(before),
    ...compared,
    byRepo: repos.map((one) => ({ name: one.repo, ...compare({ requests: one.rows }, coversBefore(one)) })).sort(busiestFirst),
    byLoop: groups(
      requests.map(({ loop }) => loop),
      (name) => ({ requests: requests.filter(({ loop }) => loop === name) })
    ),
    byModel: groups(
      [NO_AGENT, ...requests.flatMap(({ runs }) => runs.map(modelOfRun))],
      (name) => ({
        requests: requests.filter((one) => modelGroupOf(one) === name),
        paysFor: { among: requests, isOwn: (run) => modelOfRun(run) === name }
      })
    ),
    weeks: weeksOf(period).map((week) => ({ week, totals: figuresOf(all, week) })).filter(({ week }) => week.to > Math.min(...keptFrom)).map(({ week, totals }) => ({ ...isoPeriod(week), totals })),
    needs: needsOf(read),
    requests: listed.map(({ one, from }) => reported(one, from)),
    unreadable: read.flatMap(
      (one) => "error" in one ? { repo: one.repo, message: one.error.message, next: one.error.next } : []
    ),
    notes: [
      ...notesOnKept(repos, period),
      ...notesOnFigures(compared.totals, listed.length),
      ...repos.flatMap(({ notes }) => notes)
    ]
  };
}
function busiestFirst(a, b) {
  return b.totals.requests - a.totals.requests || a.name.localeCompare(b.name);
}
function isoPeriod({ from, to }) {
  return { from: isoTime(from), to: isoTime(to) };
}
var UNKNOWN = "unknown";
var NO_AGENT = "no agent";
function modelOf({ runs }) {
  return runs.find(({ model }) => model !== void 0)?.model;
}
function modelGroupOf(request) {
  return modelOf(request) ?? (request.runs.length > 0 ? UNKNOWN : NO_AGENT);
}
function modelOfRun({ model }) {
  return model ?? UNKNOWN;
}
function reported(request, { repo, server, titles }) {
  const { number, loop, result, askedAt, endedAt, pull, revisions, touches } = request;
  const subject = subjectOf(request);
  const page = number === void 0 ? null : `${server}/${repo}/issues/${number}`;
  const { title = null, url = page } = titles.get(subject) ?? {};
  const pullRepo = pull?.repo ?? repo;
  return {
    repo,
    subject,
    title,
    url,
    loop,
    model: modelOf(request) ?? null,
    result,
    askedAt: isoTime(askedAt),
    endedAt: endedAt === void 0 ? null : isoTime(endedAt),
    pull: pull ? { repo: pullRepo, number: pull.number, url: `${server}/${pullRepo}/pull/${pull.number}` } : null,
    ...costOf([request]),
    revisions,
    touches
  };
}
function notesOnKept(repos, period) {
  const unused = repos.flatMap(({ repo, keptSince }) => keptSince === void 0 ? repo : []);
  const [latest, ...others] = repos.flatMap(
    ({ repo, keptSince = 0 }) => keptSince > periodBefore(period).from ? { repo, keptSince } : []
  ).sort((a, b) => b.keptSince - a.keptSince);
  const notes = [];
  if (latest) {
    const more = others.length > 0 ? ` Those of ${listNames(others.map(({ repo }) => repo))} begin too late as well.` : "";
    const within = latest.keptSince > period.from ? ", within this period" : "";
    notes.push(
      `The period before is left out: the records of ${latest.repo} begin at ${minuteText(isoTime(latest.keptSince))} UTC${within}.${more}`
    );
  }
  if (unused.length > 0) {
    notes.push(`The router has recorded nothing in ${listNames(unused)}, so it may not be set up.`);
  }
  return notes;
}
function notesOnFigures({ runs, runsOfUnknownCost, requests }, listed) {
  const notes = [];
  if (runsOfUnknownCost > 0) {
    notes.push(
      `The cost of ${countText(runsOfUnknownCost)} of ${countText(runs)} ${runs === 1 ? "run" : "runs"} is unknown, and is in no sum.`
    );
  }
  if (listed < requests) {
    notes.push(
      `The figures count all ${countText(requests)} requests. A list of them has only each repo's newest ${MAX_LISTED}.`
    );
  }
  return notes;
}

// src/app/report/describe.ts
var MAX_NEEDS = 10;
var MAX_REASONS = 5;
var MAX_TITLE = 80;
var NO_MODEL = "No run's model is known. A loop's `model` setting names it.";
var TABLES = [
  ["requests", "merged", "rejected", "mergedShare", "unrevisedShare"],
  ["usd", "usdPerMerged", "usdNeverMerged", "runsOfUnknownCost"],
  ["touchesPerMerged", "medianToPull", "slowestToPull", "medianToMerge", "slowestToMerge"]
];
function describeReport(report) {
  const { period, totals, previous, byRepo, unreadable, notes } = report;
  const failures = unreadable.flatMap(({ repo, ...error }) => describeFailure({ repo, error }));
  if (byRepo.length === 0) {
    return documentOf(failures, report.needs.length > 0 && describeOldestNeeds(report));
  }
  const periods = previous ? [totals, previous] : [totals];
  const compared = (first, rows) => ({
    header: [first, "This period", ...previous ? ["The one before"] : []],
    rows
  });
  const reasons = totals.reasons.slice(0, MAX_REASONS).map(({ reason, text }) => [text, ...periods.map((of) => timesText(of, reason))]);
  return documentOf(
    failures,
    describeOldestNeeds(report),
    { heading: `${scopeText(report)}, ${periodText(period)}` },
    isBusy(report) ? compared(
      "Figure",
      Object.values(FIGURES).map(({ name, text }) => [name, ...periods.map(text)])
    ) : line("No request is open, and none ended in this period."),
    reasons.length > 0 && compared("Why a person was needed", reasons),
    describeGroups("Repo", byRepo),
    describeGroups("Loop", report.byLoop),
    describeGroups("Model", report.byModel),
    notes.length > 0 && [{ heading: "Notes" }, ...notes.map((note) => line(note))]
  );
}
function describeOldestNeeds({ needs, period, unreadable }) {
  const unseen = unreadable.map(({ repo }) => repo);
  const more = needs.length - MAX_NEEDS;
  return documentOf(
    describeNeeds(needs, Date.parse(period.to), unseen).map(
      (block) => "entries" in block ? { entries: block.entries.slice(0, MAX_NEEDS) } : block
    ),
    more > 0 && [
      { heading: `And ${more} more` },
      line({ advice: "The page and `loop-router status` list them all." })
    ]
  );
}
function scopeText({ byRepo, unreadable }) {
  const [first] = byRepo;
  const scope = first && byRepo.length === 1 ? first.name : `${byRepo.length} repos`;
  return unreadable.length > 0 ? `${scope} (${unreadable.length} more not read)` : scope;
}
function describeGroups(kind, groups) {
  const busy = groups.filter(isBusy);
  const heading = { heading: `By ${kind.toLowerCase()}` };
  const [first, second] = busy;
  if (!first || !second && first.name === NO_AGENT || kind === "Repo" && groups.length === 1) {
    return [];
  }
  if (!second) {
    return [
      heading,
      line(first.name === UNKNOWN ? { advice: NO_MODEL } : `There was only ${first.name}.`)
    ];
  }
  const table = (columns) => {
    const row = (name, of) => [name, ...columns.map(({ text }) => text(of))];
    return {
      header: [kind, ...columns.map(({ short }) => short)],
      rows: busy.flatMap(({ name, totals, previous }) => [
        row(name, totals),
        ...previous ? [row("  (before)", previous)] : []
      ]),
      hasFigures: true
    };
  };
  const all = busy.flatMap(({ totals, previous }) => previous ? [totals, previous] : totals);
  const hasFigure = ({ text }) => all.some((of) => text(of) !== NO_FIGURE);
  const tables = TABLES.map((keys) => keys.map((key) => FIGURES[key]));
  return [heading, ...tables.filter((columns) => columns.some(hasFigure)).map(table)];
}
function describeRequests({ requests }) {
  if (requests.length === 0) return [];
  const header = ["Request", "Title", "Loop", "Result", "Pull request", "Cost"];
  return [{ heading: "Requests" }, { header, rows: requests.map(requestRow) }];
}
function requestRow(request) {
  const { repo, subject, title, url, loop, result, pull, usd, runsOfUnknownCost } = request;
  const name = subject.startsWith("#") ? repo + subject : subject;
  return [
    url === null ? name : { text: name, url },
    title !== null && title.length > MAX_TITLE ? `${cut(title, MAX_TITLE)}\u2026` : title ?? "",
    loop,
    RESULT_TEXT[result],
    pull ? { text: `#${pull.number}`, url: pull.url } : NO_FIGURE,
    usd !== null && runsOfUnknownCost > 0 ? `at least ${usdText(usd)}` : usdText(usd)
  ];
}

// src/app/report/since.ts
var DEFAULT_SINCE = "7d";
var EXAMPLES = 'Give a length, such as 7d, 2w, 24h or "3 months", or a date, such as 2026-01-31.';
var EARLIEST = Date.UTC(2e3, 0);
function parseSince(name, text, now) {
  const words = text.trim().replace(/^(?:last|past) (?=\d)/i, "");
  if (/^[\d.]+ ?m$/i.test(words)) {
    throw badValue(name, text, "Say minutes or months, as in 90min or 3mo.");
  }
  if (/^\d\d?[/.-]\d\d?[/.-]/.test(words)) {
    throw badValue(name, text, "Write a date with its year first, such as 2026-01-31.");
  }
  if (Number(/^\d{4}[/.-](\d+)/.exec(words)?.[1]) > 12) throw badValue(name, text, EXAMPLES);
  const from = timeAgo(words, now);
  if (from === void 0 || !(from >= EARLIEST)) throw badValue(name, text, EXAMPLES);
  if (from >= now) throw badValue(name, text, `That is not in the past. ${EXAMPLES}`);
  return from;
}
function timeAgo(words, now) {
  const parse = (phrase) => casual.parse(phrase, { instant: new Date(now), timezone: 0 }).find(({ text }) => text === phrase)?.start;
  const date = parse(`${words} ago`) ?? parse(words);
  if (!date) return void 0;
  const exact = date.date().getTime();
  const isExact = date.isCertain("hour") || date.tags().has("result/relativeDate");
  const time = isExact ? exact : exact - exact % DAY_MS;
  return time > now && date.isCertain("weekday") && !date.isCertain("day") ? time - 7 * DAY_MS : time;
}

// src/app/report/read.ts
var Reporter = class {
  #options;
  #period;
  /** Throws for a bad `since`, before anything is read. */
  constructor(options) {
    this.#options = options;
    this.#periodAt(options.clock);
  }
  #periodAt(clock) {
    const { name, text = DEFAULT_SINCE } = this.#options.since;
    const to = clock.now();
    return { from: parseSince(name, text, to), to, isLatest: true };
  }
  /** It writes nothing. `isPublic` says whether anyone can read the report. */
  async read(context, isPublic = async () => false) {
    const { repo } = context;
    const period = this.#period ??= this.#periodAt(context.clock);
    const from = readFrom(period);
    const read = await readRows(context, from);
    const followed = read.rows.filter(mayHaveEnded);
    const newest = joinByPull([{ repo, rows: read.rows }]).flatMap((own) => {
      const settled = own.rows.filter((row) => !("isFollowed" in row && row.isFollowed));
      return listedOf(settled, period);
    });
    const listed = [...newest, ...followed];
    const numbers = [
      ...listed.flatMap(({ number }) => number ?? []),
      ...followed.flatMap(
        ({ pull }) => pull && sameRepo(pull.repo ?? repo, repo) ? pull.number : []
      )
    ];
    const [{ needs, titles }, tickets] = await Promise.all([
      readNeeds(context, read.ledgers, { titles: numbers, sequences: read.sequences }),
      readTickets(context, listed)
    ]);
    const outcomes = await readOutcomes(context, { from, read, seen: titles });
    const { rows, since, problems, isPartial } = outcomes;
    const hasTickets = tickets.length > 0 || needs.some(isOnOtherTracker);
    const mustHide = hasTickets && await isPublic();
    const shown = (one) => mustHide && isOnOtherTracker(one) ? withoutText(one) : one;
    const subjects = Array.from(titles, ([number, { title, url }]) => ({
      subject: `#${number}`,
      title,
      url
    }));
    return {
      repo,
      server: this.#options.server,
      rows,
      keptSince: since,
      hasGaps: isPartial || problems.length > 0,
      needs: needs.map(shown),
      titles: new Map([...subjects, ...tickets].map((one) => [one.subject, shown(one)])),
      notes: [...problems, ...isPartial ? [PARTIAL] : []].map((note) => `${repo}: ${note}`)
    };
  }
  build(repos) {
    return buildReport(repos, this.#period ?? this.#periodAt(this.#options.clock));
  }
};
var PARTIAL = "Reconcile is still reading its older records, so some requests are missing.";
function isOnOtherTracker({ subject }) {
  return !subject.startsWith("#");
}
function withoutText(one) {
  const message = "message" in one && { message: "Its text is not shown, as this repo is public." };
  return { ...one, ...message, title: void 0, url: one.url && withoutTitle(one.url) };
}
async function readTickets(context, rows) {
  const wanted = rows.flatMap((row) => {
    const ref = row.number === void 0 && ticketIn({ key: row.key, entries: [] });
    return ref ? { id: ref.ticket.id, subject: subjectOf(row) } : [];
  });
  if (wanted.length === 0) return [];
  const read = async () => openTracker(context).tracker.read(wanted.map(({ id }) => id));
  const found = await read().catch(warnOf(context, `Tickets of ${context.repo} have no titles`));
  return wanted.flatMap(({ id, subject }) => {
    const ticket = found?.get(id);
    return !ticket || ticket instanceof Error ? [] : { subject, title: ticket.title, url: ticket.url };
  });
}

export {
  describeReport,
  describeRequests,
  DEFAULT_SINCE,
  Reporter
};

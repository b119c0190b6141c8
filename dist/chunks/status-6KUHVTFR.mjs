import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  withPosition
} from "./chunk-V2TY72SZ.mjs";
import {
  readNeeds
} from "./chunk-KRPNG2BF.mjs";
import {
  REPOS_OPERAND,
  areMany,
  namedRepos,
  visitRepos
} from "./chunk-MQZ2WR2N.mjs";
import {
  REPO_FLAGS,
  connectTo
} from "./chunk-RIPGEAEH.mjs";
import "./chunk-XDEHAHYY.mjs";
import "./chunk-LPFSU4OK.mjs";
import {
  printReport
} from "./chunk-6FH4PRCH.mjs";
import "./chunk-YVH7GZUC.mjs";
import "./chunk-P2CKYL6N.mjs";
import {
  describeStatuses
} from "./chunk-DSBX6RNN.mjs";
import {
  needsOf,
  oldestFirst
} from "./chunk-IQRQDIO6.mjs";
import "./chunk-HEYDTXJR.mjs";
import "./chunk-442DBEEO.mjs";
import "./chunk-RDZHNX47.mjs";
import "./chunk-5QMZMCT3.mjs";
import "./chunk-6PSHPV2W.mjs";
import {
  repoFailure
} from "./chunk-LBO74UWM.mjs";
import {
  defineCommand
} from "./chunk-DAD37MI4.mjs";
import "./chunk-ES3A3G6D.mjs";
import {
  readDespiteConfig
} from "./chunk-OFWA7RQS.mjs";
import "./chunk-NB3LAW37.mjs";
import {
  ATTEMPT,
  BUDGET_KEY,
  LaneLock,
  costsIn,
  describePause,
  isHoldComment,
  isInFlight,
  isPauseKey,
  isPending,
  laneKey,
  lanesOf,
  lastRun,
  namesRepoPause,
  oldOnes,
  pauseIn,
  readAllCosts,
  readLive,
  runLink,
  usdInDay
} from "./chunk-JBF2WT3Z.mjs";
import "./chunk-EWLDKUNH.mjs";
import "./chunk-ALZGKG34.mjs";
import "./chunk-PZB73RG4.mjs";
import "./chunk-2O5LQ5PT.mjs";
import "./chunk-56ZHGUOV.mjs";
import {
  LOOPS,
  limitsOf
} from "./chunk-4MHOAVV7.mjs";
import {
  addCosts
} from "./chunk-PYZEQVQL.mjs";
import "./chunk-QQF7B7FF.mjs";
import {
  failure,
  kindOf
} from "./chunk-WHALNUEY.mjs";
import "./chunk-IWDCXUUF.mjs";
import {
  ownerOf
} from "./chunk-4JPYAJVO.mjs";
import "./chunk-Q3FHE7MF.mjs";
import "./chunk-HVM6WCRW.mjs";
import "./chunk-ITRO27M4.mjs";
import "./chunk-QM252NXP.mjs";
import "./chunk-7GCGSIQF.mjs";
import "./chunk-VFH26TMX.mjs";
import {
  HOUR_MS
} from "./chunk-NLMTXRP3.mjs";
import "./chunk-VDRQKIBL.mjs";
import "./chunk-RGIZWNOJ.mjs";
import "./chunk-E7K7RZFH.mjs";

// src/app/status.ts
function addUpByOwner(statuses) {
  const owners = /* @__PURE__ */ new Map();
  for (const status of statuses) {
    const owner = ownerOf(status.repo);
    const counts = { running: 0, waiting: 0, stalled: 0, "handed over": 0 };
    const none = { owner, repos: 0, unreadable: 0, needs: 0, items: counts, runs: 0, usd: null };
    const sum = owners.get(owner.toLowerCase()) ?? none;
    owners.set(owner.toLowerCase(), sum);
    if (!("items" in status)) {
      sum.unreadable++;
      continue;
    }
    const { needs, items, budget } = status;
    sum.repos++;
    sum.needs += needs.length;
    sum.runs += budget.used;
    if (budget.usd !== null) sum.usd = (sum.usd ?? 0) + budget.usd;
    for (const { standing } of items) sum.items[standing]++;
  }
  return [...owners.values()];
}
var LANE = laneKey("");
async function readStatus(context) {
  const { journal, repo, config, clock } = context;
  const live = await readLive(context, { more: [BUDGET_KEY, ...lanesOf(context)] });
  const { sequences, ledgers, failures, lastChange, unread } = live;
  const { standing } = await readNeeds(context, ledgers, { sequences, pollsAll: true });
  const shown = standing.filter((one) => one.needs.length > 0 || itemStateOf(one));
  const totals = await readAllCosts(
    context,
    shown.map(({ work }) => work)
  );
  const items = [];
  const needs = [];
  shown.forEach((step, at) => {
    const costs = addCosts(totals[at] ?? []) && totals[at];
    items.push(...itemsOf(step, costs));
    needs.push(...step.needs.map((need) => ({ ...need, costs })));
  });
  for (const [key, slots] of sequences) {
    if (key.startsWith(LANE)) items.push(...await queueOf(context, key.slice(LANE.length), slots));
  }
  const { fires_per_hour: limit, usd_per_day: usdLimit } = limitsOf(config);
  const hourAgo = clock.now() - HOUR_MS;
  const spent = lastChange < hourAgo ? [] : sequences.get(BUDGET_KEY) ?? [];
  const old = await oldOnes(spent, async (slot) => await journal.timeOf(slot) <= hourAgo);
  const usd = usdInDay(costsIn(sequences), clock.now()) || null;
  const pause = pauseIn(sequences);
  return {
    repo,
    hasRecords: [...sequences.keys()].some((key) => !isPauseKey(key)),
    pause: pause && { ...pause, ...describePause(pause) },
    budget: { used: spent.length - old.length, limit, usd, usdLimit },
    needs: oldestFirst(needs),
    items: await withPositions(context, pause ? items : items.map(afterPause)),
    unread,
    problems: failures.map(({ error }) => failure(error))
  };
}
function afterPause(item) {
  const over = { message: "The pause is over.", next: "Wait for the next reconcile." };
  return namesRepoPause(item) ? { ...item, ...over } : item;
}
async function withPositions(context, items) {
  const waiting = items.filter(({ standing }) => standing === "waiting");
  const positions = /* @__PURE__ */ new Map();
  for (const loop of new Set(waiting.map((item) => item.loop))) {
    const read = await context.loops.get(loop)?.queue?.positions?.(context);
    for (const [number, position] of read ?? []) positions.set(`${loop} #${number}`, position);
  }
  return items.map((item) => {
    const position = waiting.includes(item) && positions.get(`${item.loop} ${item.subject}`);
    return position ? withPosition(item, position) : item;
  });
}
function itemsOf(step, costs) {
  const { work, entry, recorded, subject, advice: next } = step;
  const standing = itemStateOf(step);
  if (!standing) return [];
  const { loop, reason, message } = entry;
  const cost = addCosts(costs ?? []);
  const about = { standing, subject: work.source.name, title: subject?.title, url: subject?.url };
  const runUrl = runLink(lastRun(entry));
  const needsPerson = step.needs.length > 0 || void 0;
  return [
    {
      ...about,
      needsPerson,
      loop,
      since: recorded.at,
      reason,
      message,
      next,
      cost,
      costs,
      runUrl
    }
  ];
}
function itemStateOf({ recorded, entry, isDealtWith, needs }) {
  if (entry.state === "claimed" || entry.state === "fired") return "running";
  if (isDealtWith) return void 0;
  if (isInFlight(recorded) && kindOf(entry).asks === "stalled") return "stalled";
  const isAttempt = entry.event === ATTEMPT;
  if (isPending(entry)) return isAttempt ? void 0 : "waiting";
  const isLeft = isAttempt && needs.length > 0 && entry.state !== "done";
  if (isHoldComment(entry)) return void 0;
  return entry.state === "handed-over" || isLeft ? "handed over" : void 0;
}
async function queueOf({ journal }, lane, slots) {
  const { queue } = (await new LaneLock(journal, lane).refresh(slots)).state;
  const message = `It waits for the lane ${lane}.`;
  const why = { loop: LOOPS.sweep, reason: "queued", message, next: "Nothing to do." };
  return queue.map(({ name }) => ({ standing: "waiting", subject: name, ...why }));
}

// src/cli/commands/status.ts
var command = defineCommand({
  summary: "Show what needs a person, then what runs and what waits, and the budget used.",
  operands: REPOS_OPERAND,
  flags: { repo: REPO_FLAGS.repo },
  example: "'acme/*'",
  async run(args, terminal) {
    const names = namedRepos(args, terminal);
    let { clock } = terminal;
    const repos = await visitRepos(terminal, names, {
      visit: async (repo, session) => {
        clock = session.clock;
        return readDespiteConfig(connectTo(session, args, repo), readStatus);
      },
      onError: repoFailure
    });
    const owners = addUpByOwner(repos);
    const needs = needsOf(repos);
    const now = clock.now();
    const document = describeStatuses(repos, { now, owners: areMany(names) ? owners : void 0 });
    const hasFailed = repos.some((one) => "error" in one || one.problems.length > 0);
    return printReport(terminal, args, { data: { needs, repos, owners }, document, hasFailed });
  }
});
export {
  command
};

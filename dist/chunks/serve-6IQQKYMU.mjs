import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import {
  HTTPException,
  Hono,
  getRequestListener,
  timingSafeEqual
} from "./chunk-SCGRXMO7.mjs";
import {
  exposedAgentJobs
} from "./chunk-YSFV5MTH.mjs";
import {
  noMachine
} from "./chunk-XDEHAHYY.mjs";
import "./chunk-7Y47UIPE.mjs";
import {
  sweepAndDeliver,
  withoutOldFailures
} from "./chunk-PNUWLPW4.mjs";
import "./chunk-ZKXLRHFA.mjs";
import {
  IDLE_KEY,
  dayOf,
  parseIdleMark,
  setIdleMark,
  takeMark
} from "./chunk-LIZRPBBF.mjs";
import {
  readNamedFile
} from "./chunk-RDZHNX47.mjs";
import {
  TOKEN_PATH,
  parseHostUrl,
  tokenRequest
} from "./chunk-XCAXF4AN.mjs";
import "./chunk-6PSHPV2W.mjs";
import {
  EXIT,
  defineCommand
} from "./chunk-DAD37MI4.mjs";
import {
  keepHeapSmall
} from "./chunk-KP5NQVHO.mjs";
import {
  WORKER_MODES,
  asAppPermissions,
  jobPermissions,
  otherRepos,
  workerBindings
} from "./chunk-ATPBYPRX.mjs";
import {
  ruleBindings,
  sweepBindings
} from "./chunk-S5G32BCP.mjs";
import {
  SWEEP_OF_WORKER,
  sweepNeedsMachine
} from "./chunk-PR5ZAGVW.mjs";
import {
  connect,
  githubApi,
  holdRequest,
  readConfigSource
} from "./chunk-OFWA7RQS.mjs";
import {
  parentOf,
  parentReader
} from "./chunk-NB3LAW37.mjs";
import {
  CHANGED_KEY,
  LOOP_DEFINITIONS,
  RESERVED_REQUESTS,
  SLACK_MS,
  WORKER_FILE,
  WORKER_TASKS,
  addPause,
  awaitsReply,
  currentPause,
  dispatchRun,
  endPauses,
  ensureOrigin,
  findRun,
  fingerprint,
  folderOf,
  handleEvent,
  needsOf,
  parseFiles,
  readBatches,
  readPause,
  reconcile,
  revisitSubject,
  routeDecision,
  sendJson,
  sweptTracker,
  wake,
  wakeOnClose
} from "./chunk-JBF2WT3Z.mjs";
import "./chunk-EWLDKUNH.mjs";
import {
  resolveTarget,
  route
} from "./chunk-ALZGKG34.mjs";
import "./chunk-PZB73RG4.mjs";
import "./chunk-2O5LQ5PT.mjs";
import {
  badValue,
  parseSwitch,
  urlProblem
} from "./chunk-56ZHGUOV.mjs";
import {
  EVENT_NAMES,
  FACTS_PATH,
  LOOPS,
  OVERLAY_PATH,
  activeRules,
  isShareable,
  loopSettings,
  parentName,
  parseConfig,
  parseDocument,
  passMinutesOf,
  subjectKind
} from "./chunk-4MHOAVV7.mjs";
import "./chunk-PYZEQVQL.mjs";
import {
  parseEvent
} from "./chunk-QQF7B7FF.mjs";
import {
  failure,
  isRed,
  kindOf,
  verdict
} from "./chunk-WHALNUEY.mjs";
import {
  readWorkflowFile,
  repoApi
} from "./chunk-IWDCXUUF.mjs";
import {
  ConfigError,
  OWN_BRANCH_PREFIX,
  REPO_NAME,
  REPO_PATTERN,
  WORKFLOWS_FOLDER,
  didYouMean,
  matchesRepo,
  ownerOf,
  repoRegExp,
  sameLabel,
  sameLogin,
  sameRepo
} from "./chunk-4JPYAJVO.mjs";
import {
  appClient,
  createToken,
  findInstallation,
  listInstallations,
  listTokenReposPage,
  readRepoIds
} from "./chunk-EUBH4E6S.mjs";
import {
  GitHubClock,
  graphqlUrlOf,
  octokitTransport,
  rateLimitPause
} from "./chunk-Q3FHE7MF.mjs";
import {
  GitHubClient
} from "./chunk-HVM6WCRW.mjs";
import {
  field,
  nameField,
  nodesOf,
  on,
  partOf,
  selectionOf,
  timestamp
} from "./chunk-ITRO27M4.mjs";
import "./chunk-QM252NXP.mjs";
import {
  _enum,
  array,
  boolean,
  int,
  literal,
  looseObject,
  object,
  record,
  strictObject,
  string,
  unknown
} from "./chunk-7GCGSIQF.mjs";
import {
  GitHubError,
  InputError,
  KnownError,
  hasStatus,
  isDenied,
  isObject,
  listAt,
  parseJson,
  stringAt,
  valueAt
} from "./chunk-VFH26TMX.mjs";
import {
  DAY_MS,
  HOUR_MS,
  MINUTE_MS,
  SECOND_MS,
  isoTime
} from "./chunk-NLMTXRP3.mjs";
import {
  cut,
  errorMessage,
  quote,
  redact
} from "./chunk-VDRQKIBL.mjs";
import "./chunk-RGIZWNOJ.mjs";
import {
  __export
} from "./chunk-E7K7RZFH.mjs";

// src/cli/commands/serve.ts
import { createPrivateKey } from "node:crypto";
import { once } from "node:events";

// src/host/turns.ts
var NEVER = Number.MAX_SAFE_INTEGER;
var SPOT_CHECKED = 250;
var ROUTINE_EVERY = 8;
function afterScan(row, activity, now) {
  const mark = activity?.idleMark;
  const known = mark && !row.passed ? { ...row, passed: mark, metAt: void 0 } : row;
  const kind = whyDue(known, activity, now);
  const due = kind ? { since: row.due?.since ?? now, kind } : row.due;
  return { ...known, activity, due, isRunning: void 0 };
}
function whyDue(row, activity, now) {
  if (activity?.isEmpty) return void 0;
  if (!activity || row.nextPassAt <= now) return "urgent";
  if (!hasChanged(row, activity)) return void 0;
  return activity.updatedAt >= (row.passed?.at ?? row.metAt ?? 0) - HOUR_MS ? "urgent" : "routine";
}
function hasChanged(row, activity) {
  const isWiped = row.activity?.idleMark !== void 0 && !activity?.idleMark;
  return !activity || isWiped || activity.digest !== row.passed?.digest;
}
function selectSpotChecks(rows, now) {
  const count = Math.ceil(rows.length / SPOT_CHECKED);
  const idle = rows.filter(({ due, activity }) => !due && !activity?.isEmpty);
  const start = Math.floor(now / HOUR_MS) * count % Math.max(1, idle.length);
  const byName = idle.toSorted((a, b) => a.repo < b.repo ? -1 : 1);
  return [...byName.slice(start), ...byName.slice(0, start)].sort((a, b) => (a.checkedAt ?? 0) - (b.checkedAt ?? 0)).slice(0, count);
}
function selectNext(rows, count) {
  const prefersUrgent = count % ROUTINE_EVERY > 0;
  const rank = ({ due }) => Number(due?.kind === "urgent" !== prefersUrgent);
  const compare = (a, b) => rank(a) - rank(b) || (count % 2 === 0 ? (a.due?.since ?? 0) - (b.due?.since ?? 0) : 0) || (b.activity?.updatedAt ?? 0) - (a.activity?.updatedAt ?? 0);
  let next;
  for (const row of rows) if (!next || compare(row, next) < 0) next = row;
  return next;
}

// src/host/waiting.ts
function isHeard({ config, memory }, task) {
  if (!config) return memory.source === void 0;
  const site = { config, loops: LOOP_DEFINITIONS };
  if (task.kind === "replied") return awaitsReply(site, task.labels);
  const { bot } = task;
  return [...site.loops.keys()].some((loop) => {
    const { review_bots = [] } = loopSettings(config, loop);
    const isNamed = bot === void 0 || review_bots.some((login) => sameLogin(login, bot));
    return isNamed && needsOf(site, loop).hears?.includes("review");
  });
}
async function isAwaited(repo, task) {
  const { config, memory } = repo;
  if (!memory.waiting) return true;
  const canWait = !config || [...activeRules(config.table).map(({ loop }) => loop), LOOPS.sweep].some(
    (loop) => awaitsCi(config, loop)
  );
  if (canWait && task.branches.some((branch) => branch.startsWith(OWN_BRANCH_PREFIX))) return true;
  const kinds = Object.values(memory.waiting);
  if (kinds.length === 0) return false;
  memory.heads ??= Object.fromEntries(
    (await repo.github(task).listOpenPulls(task.repo)).map(({ head, number: number2 }) => [
      head.sha,
      number2
    ])
  );
  const number = memory.heads[task.sha];
  return number === void 0 ? kinds.includes("issue") : number in memory.waiting;
}
function noteWaiting({ config, memory: { waiting } }, decisions) {
  for (const { number, loop, rule, outcome, reason } of decisions) {
    if (!waiting || !config || !number || !loop || !rule) continue;
    if (reason === "merged") delete waiting[number];
    const isOpen = outcome === "waiting" || outcome === "fired" || outcome === "failed";
    const kind = subjectKind(rule.event);
    const awaitsPerson = kind === "issue" && kindOf({ reason }).wait === "person";
    if (isOpen && !awaitsPerson && awaitsCi(config, loop)) waiting[number] = kind;
  }
  return decisions;
}
function noteHead({ memory: { heads } }, number, sha) {
  if (heads && number && sha) heads[sha] = number;
}
function awaitsCi(config, loop) {
  return needsOf({ config, loops: LOOP_DEFINITIONS }, loop).awaitsCi === true;
}

// src/host/pass.ts
var SETTLING_MS = MINUTE_MS;
async function makePass(repo, task) {
  const { memory } = repo;
  memory.nextPassAt = 0;
  const startedAt = repo.host.clock.now();
  const context = await repo.connect(task);
  if (!task.turn?.isSpotCheck) await markPass(repo, task, context);
  if (repo.isStopping) return [];
  const { decisions, left, isIdle } = await reconcile(context);
  memory.waiting = left.length > 0 ? void 0 : {};
  memory.heads = void 0;
  const news = [
    ...noteWaiting(repo, decisions).filter(({ outcome }) => outcome !== "skipped"),
    ...await sweepIfDue(repo, task, context).catch((error) => [failure(error)])
  ];
  const isQuiet = (task.turn?.activity?.updatedAt ?? Infinity) < startedAt - SETTLING_MS;
  const nextPassAt = isIdle && isQuiet && news.length === 0 ? nextSweepAt(repo) : 0;
  try {
    if (nextPassAt === 0) await markPass(repo, task, context);
    await markIdle(context, task.turn?.activity, nextPassAt === NEVER ? startedAt : void 0);
    memory.nextPassAt = nextPassAt;
  } catch (error) {
    news.push(failure(error));
  }
  return [...news, verdict("pass-complete", "The pass is complete.")];
}
async function markPass(repo, task, context) {
  await markToday(repo, context, "host");
  if (task.isDeaf) await markToday(repo, context, "host-deaf");
}
async function markIdle({ journal }, activity, idleSince) {
  const mark = activity && idleSince ? { digest: activity.digest, at: idleSince } : void 0;
  if (mark?.digest !== activity?.idleMark?.digest) await setIdleMark(journal, mark);
}
function nextSweepAt({ config, memory, host }) {
  if (!config?.overlay.sweep) return NEVER;
  const day = memory.marked["host-sweep"];
  return day === void 0 ? 0 : (day + 1) * DAY_MS + host.settings.sweepHour * HOUR_MS;
}
async function markToday({ memory: { marked } }, { journal, clock }, mark) {
  const day = dayOf(clock.now());
  if (marked[mark] === day) return;
  await takeMark(journal, mark, day);
  marked[mark] = day;
}
async function sweepIfDue(repo, task, context) {
  const { journal, clock } = context;
  const { sweepHour } = repo.host.settings;
  const { marked } = repo.memory;
  const day = dayOf(clock.now() - sweepHour * HOUR_MS);
  if (!repo.config?.overlay.sweep || repo.isStopping || marked["host-sweep"] === day) return [];
  if (await currentPause(context)) return [];
  const giveBack = await takeMark(journal, "host-sweep", day);
  try {
    const decisions = giveBack ? await sweep(await repo.connect(task)) : [];
    marked["host-sweep"] = day;
    return decisions;
  } catch (error) {
    await giveBack?.();
    throw error;
  }
}
async function sweep(context) {
  const { github, repo, defaultBranch: ref, config } = context;
  if (config.overlay.sweep && !sweepNeedsMachine(config)) {
    const report = await sweepAndDeliver(context, {});
    return withoutOldFailures(report).filter(
      ({ outcome }) => outcome !== "waiting" && outcome !== "skipped"
    );
  }
  const result = await dispatchRun(
    github,
    { repo, workflow: WORKER_FILE, ref },
    { claim: WORKER_TASKS.sweep }
  );
  if (result.outcome === "fired" || result.outcome === "unknown") return [result];
  const next = "Run `loop-router init --host` in the repo, and push what it writes.";
  throw new KnownError(result.reason, `The sweep takes the worker workflow. ${result.message}`, {
    next
  });
}

// src/host/pushes.ts
function pushesInMemory() {
  const counts = /* @__PURE__ */ new Map();
  const count = (repo) => counts.get(repo.toLowerCase()) ?? 0;
  return {
    note: async (repo) => counts.set(repo.toLowerCase(), count(repo) + 1),
    count: async (repo) => count(repo)
  };
}
function pushedRepo(name, payload) {
  if (name !== "push") return void 0;
  const repo = stringAt(payload, "repository", "full_name") ?? "";
  const branch = stringAt(payload, "repository", "default_branch");
  return stringAt(payload, "ref") === `refs/heads/${branch}` && REPO_NAME.test(repo) ? repo : void 0;
}

// src/host/task.ts
function describeTask(task) {
  return {
    delivery: task.delivery,
    repo: task.repo,
    event: task.kind === "route" ? task.event.name : task.kind
  };
}
function tasksOf(name, payload, delivery) {
  const installation = valueAt(payload, "installation", "id");
  if (typeof installation !== "number") return [];
  const isAdoption = name.startsWith("installation") && stringAt(payload, "action") !== "deleted";
  const adopted = isAdoption ? [...listAt(payload, "repositories"), ...listAt(payload, "repositories_added")] : [];
  const work = isAdoption ? { kind: "pass" } : workOf(name, payload);
  return (isAdoption ? adopted : [valueAt(payload, "repository")]).flatMap((repository) => {
    const repo = stringAt(repository, "full_name") ?? "";
    return work && REPO_NAME.test(repo) ? { repo, installation, delivery, ...work } : [];
  });
}
function workOf(name, payload) {
  if (pushedRepo(name, payload)) return changesConfig(payload) ? { kind: "forget" } : void 0;
  const event2 = parseEvent(name, payload);
  const { number, headSha, checkedSha, repliedUnder = [] } = event2;
  const branch = stringAt(payload, "pull_request", "head", "ref");
  switch (event2.name) {
    case "issues.labeled":
    case "issues.opened":
    case "pull_request.labeled":
    case "pull_request.opened":
      return { kind: "route", event: event2 };
    case "issue_comment.created":
      return number && repliedUnder.length > 0 ? { kind: "replied", number, labels: repliedUnder } : void 0;
    case "issues.unlabeled":
    case "issues.closed":
    case "pull_request.unlabeled":
    case "pull_request.closed": {
      const isClosed = event2.name.endsWith("closed");
      const labels = isClosed ? [] : [event2.label ?? ""];
      const isByBot = stringAt(payload, "sender", "type") === "Bot";
      return number ? { kind: "withdrawn", number, labels, isClosed, isByBot, sha: headSha } : void 0;
    }
    case "pull_request.synchronize":
    case "pull_request.reopened":
      return number && headSha ? { kind: "pushed", number, sha: headSha } : void 0;
    case "pull_request.ready_for_review":
    case "pull_request.converted_to_draft":
    case "pull_request.dequeued":
    case "pull_request_review.submitted":
    case "pull_request_review.dismissed": {
      if (stringAt(payload, "review", "state") !== "commented") return wake2(headSha, [branch]);
      const author = valueAt(payload, "review", "user");
      const bot = stringAt(author, "type") === "Bot" ? stringAt(author, "login") : void 0;
      return headSha && branch?.startsWith(OWN_BRANCH_PREFIX) ? { kind: "remarked", sha: headSha, bot } : void 0;
    }
    case "check_suite.completed":
      if (stringAt(payload, name, "app", "slug") === "github-actions") return void 0;
      return wake2(checkedSha, [stringAt(payload, name, "head_branch")]);
    case "workflow_run.completed":
      return wake2(checkedSha, [stringAt(payload, name, "head_branch")]);
    case "status":
      if (stringAt(payload, "state") === "pending") return void 0;
      return wake2(
        checkedSha,
        listAt(payload, "branches").map((branch2) => stringAt(branch2, "name"))
      );
    default:
      return void 0;
  }
}
function wake2(sha, branches) {
  return sha ? { kind: "wake", sha, branches: branches.flatMap((branch) => branch ?? []) } : void 0;
}
function changesConfig(payload) {
  const paths = listAt(payload, "commits").flatMap(
    (commit) => ["added", "modified", "removed"].flatMap((key) => listAt(commit, key))
  );
  return valueAt(payload, "forced") === true || paths.some((path) => /^\.(github|claude)\//.test(String(path)));
}

// src/host/handle.ts
async function handle(repo, task) {
  const { counts, log } = repo.host;
  const decisions = await decide(repo, task).catch((error) => {
    if (task.kind === "route") repo.owe(task.event);
    return [failure(error)];
  });
  for (const decision of decisions.length > 0 ? decisions : [NOTHING_TO_DO]) {
    const level = isRed(decision) ? "error" : "info";
    if (decision.reason === "pass-complete") counts.passes++;
    else counts.decisions[decision.outcome]++;
    log({ level, ...describeTask(task), ...loggedPart(decision) });
  }
}
function loggedPart(decision) {
  const { loop, number, ticket, outcome, reason, message: message2, runUrl } = decision;
  const next = outcome === "ignored" ? void 0 : decision.next;
  return { loop, number, ticket, outcome, reason, message: message2, next, runUrl };
}
var NOTHING_TO_DO = verdict("outside-vocabulary", "No request waits for this.");
async function decide(repo, task) {
  if (task.kind === "pass") return makePass(repo, task);
  if (repo.memory.shared) await repo.checkShared();
  switch (task.kind) {
    case "route":
      noteHead(repo, task.event.number, task.event.headSha);
      return noteWaiting(repo, await routeEvent(repo, task));
    case "replied":
      if (!isHeard(repo, task)) return [];
      return noteWaiting(repo, await revisitSubject(await repo.connect(task), task));
    case "remarked":
    case "wake":
      if (!(task.kind === "wake" ? await isAwaited(repo, task) : isHeard(repo, task))) return [];
      return noteWaiting(
        repo,
        (await wake(await repo.connect(task), { on: "commit", sha: task.sha })).decisions
      );
    case "withdrawn":
      return noteWaiting(repo, await withdraw(repo, task));
    case "pushed":
      noteHead(repo, task.number, task.sha);
      return [];
    case "forget":
      repo.memory.source = void 0;
      return [verdict("outside-vocabulary", "The configuration will be read again.")];
  }
}
async function routeEvent(repo, task) {
  const { event: event2 } = task;
  const { config } = repo;
  const routed = config && route(event2, config);
  if (config && routed && routed.reason !== "matched" && !mayHaveNewRule(event2, config)) {
    return [routeDecision(routed)];
  }
  const isKnown = routed?.reason === "matched";
  const { context, early } = await connectFresh(repo, task, isKnown).catch(holdRequest(event2));
  const handled = await handleEvent(context, event2, { early, heldBy: unservedTarget(repo, task) });
  return [handled, ...handled.wakeUp?.decisions ?? []];
}
function unservedTarget(repo, task) {
  const target = repo.targetOf(task.repo);
  if (!target || target.isServed) return void 0;
  return verdict(
    "bad-config",
    `The repo facts put the code in ${target.name}, which the host does not serve for this repo.`,
    "Have it added to the host's file. Both repos must have one owner."
  );
}
async function connectFresh(repo, task, isKnown) {
  const { source } = repo.memory;
  const { name, number } = task.event;
  if (isKnown && number && name.startsWith("issues.") && source?.tip && !source.files.shared) {
    const context = await repo.connect(task, source);
    const early = await context.github.readSnapshot({ repo: task.repo, number }, "issue");
    if (early.tip === source.tip) return { context, early };
  }
  return { context: await repo.connect(task), early: void 0 };
}
function mayHaveNewRule({ label: label2 = "" }, { overlay, labels }) {
  return overlay.extends !== void 0 && isShareable(label2) && !Object.values(labels).some((one) => sameLabel(one, label2));
}
async function withdraw(repo, task) {
  const { labels, isClosed, isByBot } = task;
  if (isClosed) return (await wakeOnClose(await repo.connect(task), task)).decisions;
  const { config } = repo;
  const held = config && [
    config.labels.in_progress,
    ...activeRules(config.table).map(({ label: label2 }) => label2)
  ];
  const isConcerned = labels.some((label2) => held?.some((one) => sameLabel(one, label2)) ?? true);
  return isConcerned && !isByBot ? revisitSubject(await repo.connect(task), task) : [];
}

// node_modules/@octokit/webhooks-methods/dist-node/index.js
import { createHmac } from "node:crypto";
import { timingSafeEqual as timingSafeEqual2 } from "node:crypto";
import { Buffer as Buffer2 } from "node:buffer";
var VERSION = "6.0.0";
async function sign(secret, payload) {
  if (!secret || !payload) {
    throw new TypeError(
      "[@octokit/webhooks-methods] secret & payload required for sign()"
    );
  }
  if (typeof payload !== "string") {
    throw new TypeError("[@octokit/webhooks-methods] payload must be a string");
  }
  const algorithm = "sha256";
  return `${algorithm}=${createHmac(algorithm, secret).update(payload).digest("hex")}`;
}
sign.VERSION = VERSION;
async function verify(secret, eventPayload, signature) {
  if (!secret || !eventPayload || !signature) {
    throw new TypeError(
      "[@octokit/webhooks-methods] secret, eventPayload & signature required"
    );
  }
  if (typeof eventPayload !== "string") {
    throw new TypeError(
      "[@octokit/webhooks-methods] eventPayload must be a string"
    );
  }
  const signatureBuffer = Buffer2.from(signature);
  const verificationBuffer = Buffer2.from(await sign(secret, eventPayload));
  if (signatureBuffer.length !== verificationBuffer.length) {
    return false;
  }
  return timingSafeEqual2(signatureBuffer, verificationBuffer);
}
verify.VERSION = VERSION;

// src/host/intake.ts
var WEBHOOK_PATH = "/webhook";
var MAX_BODY_BYTES = 25 * 1024 * 1024;
var MAX_READING_BYTES = 3 * MAX_BODY_BYTES;
var MAX_ADOPTED = 20;
var SIGNATURE = /^sha256=[0-9a-f]{64}$/;
var anyJson = unknown();
var ANSWERS = {
  queued: { status: 202, text: "Queued.\n" },
  ignored: { status: 202, text: "This event asks for nothing.\n" },
  "not-served": { status: 202, text: "The host's file does not name this repo.\n" },
  "bad-body": {
    status: 400,
    text: "The body is no JSON object. Set the webhook's content type to JSON.\n"
  },
  "bad-signature": {
    status: 401,
    text: "The signature is missing or wrong. Check the App's webhook secret.\n"
  },
  "too-large": { status: 413, text: "The body is over 25 MB.\n" },
  busy: { status: 503, text: "Too much is arriving at once.\n" },
  "queue-full": { status: 503, text: "The queue is full. Reconcile picks this up.\n" }
};
var Intake = class {
  #host;
  #enqueue;
  #reading = 0;
  constructor(host, enqueue) {
    this.#host = host;
    this.#enqueue = enqueue;
  }
  async receive({ header, read }) {
    const size = Number(header("content-length") ?? MAX_BODY_BYTES);
    if (size > MAX_BODY_BYTES) return this.#answer("too-large");
    if (this.#reading + size > MAX_READING_BYTES) return this.#answer("busy");
    this.#reading += size;
    try {
      const { settings, pushes } = this.#host;
      const delivery = cut(header("x-github-delivery") ?? "", 64);
      const signature = header("x-hub-signature-256") ?? "";
      const body = SIGNATURE.test(signature) ? await read() : "";
      if (body === void 0) return this.#answer("too-large");
      const isSigned = body !== "" && await verify(settings.webhookSecret, body, signature);
      if (!isSigned) return this.#refuse("bad-signature", delivery);
      const payload = parseJson(body, anyJson);
      if (!isObject(payload)) return this.#refuse("bad-body", delivery);
      const name = header("x-github-event") ?? "";
      const queued = this.#queue(tasksOf(name, payload, delivery), delivery);
      const pushed = pushedRepo(name, payload);
      if (pushed && settings.servesOwnerOf(pushed)) await Promise.all([queued, pushes.note(pushed)]);
      return this.#answer(await queued);
    } finally {
      this.#reading -= size;
    }
  }
  async #queue(tasks, delivery) {
    const { settings, log } = this.#host;
    const served = tasks.filter(({ repo }) => settings.serves(repo)).slice(0, MAX_ADOPTED);
    for (const task of served) {
      if (await this.#enqueue(task)) continue;
      const message3 = "The queue is full, so this is left to reconcile.";
      log({ level: "warn", delivery, repo: task.repo, status: 503, message: message3 });
      return "queue-full";
    }
    if (served.length > 0) return "queued";
    const result = tasks.length > 0 ? "not-served" : "ignored";
    const message2 = ANSWERS[result].text.trim();
    log({ level: "info", delivery, repo: tasks[0]?.repo, outcome: "ignored", message: message2 });
    return result;
  }
  /** A wrong setting of the App's webhook fails every delivery, so the operator must see it. */
  #refuse(result, delivery) {
    const { status, text } = ANSWERS[result];
    this.#host.log({ level: "warn", delivery, status, message: text.trim() });
    return this.#answer(result);
  }
  #answer(result) {
    this.#host.counts.deliveries[result]++;
    return ANSWERS[result];
  }
};

// src/host/queue.ts
var MAX_TASKS_PER_REPO = 500;
var MAX_SIZE = 32 * 1024 * 1024;
var TASK_SIZE = 1024;
var AT_ONCE = 16;
var PASSES_AT_ONCE = 4;
var Queue = class {
  #handle;
  #queues = /* @__PURE__ */ new Map();
  #running = /* @__PURE__ */ new Map();
  #size = 0;
  #isClosed = false;
  constructor(handle2) {
    this.#handle = handle2;
  }
  /** False if there is no room. */
  add(task) {
    const repo = task.repo.toLowerCase();
    const queue = this.#queues.get(repo) ?? { events: [] };
    if (this.#isClosed) return false;
    if (task.kind === "pass") queue.pass = task.turn ? task : queue.pass ?? task;
    else if (!queue.events.some((waiting) => isSameWork(waiting, task))) {
      if (queue.events.length >= MAX_TASKS_PER_REPO || this.#size + sizeOf(task) > MAX_SIZE) {
        return false;
      }
      queue.events.push(task);
      this.#size += sizeOf(task);
    }
    this.#queues.set(repo, queue);
    queueMicrotask(() => this.#startMore());
    return true;
  }
  /** Resolves when nothing waits or runs. */
  async drain() {
    this.#startMore();
    while (this.#running.size > 0) {
      await Promise.all([...this.#running.values()].map(({ ended }) => ended));
    }
  }
  /** Takes nothing more, and drops the passes that have not begun. */
  close() {
    this.#isClosed = true;
    for (const [repo, queue] of this.#queues) {
      queue.pass = void 0;
      if (queue.events.length === 0) this.#queues.delete(repo);
    }
  }
  /** Drops all that waits, and returns the events among it. */
  clear() {
    const events = this.#waiting;
    this.#queues.clear();
    this.#size = 0;
    return events;
  }
  get running() {
    return [...this.#running.values()].map(({ task }) => task);
  }
  get depth() {
    return { waiting: this.#waiting.length, running: this.#running.size };
  }
  get #waiting() {
    return [...this.#queues.values()].flatMap(({ events }) => events);
  }
  #startMore() {
    for (const [repo, queue] of this.#queues) {
      if (this.#running.size >= AT_ONCE) return;
      if (this.#running.has(repo)) continue;
      const task = queue.events.shift() ?? (this.#hasRoomForPass() ? queue.pass : void 0);
      if (!task) continue;
      if (task === queue.pass) queue.pass = void 0;
      else this.#size -= sizeOf(task);
      this.#queues.delete(repo);
      if (queue.pass || queue.events.length > 0) this.#queues.set(repo, queue);
      const ended = this.#handle(task).finally(() => {
        this.#running.delete(repo);
        this.#startMore();
      });
      this.#running.set(repo, { task, ended });
    }
  }
  #hasRoomForPass() {
    return this.running.filter(({ kind }) => kind === "pass").length < PASSES_AT_ONCE;
  }
};
function isSameWork(a, b) {
  return a.kind === "wake" && b.kind === "wake" && a.sha === b.sha && b.branches.every((branch) => a.branches.includes(branch));
}
function sizeOf(task) {
  return TASK_SIZE + (task.kind === "route" ? 2 * (task.event.text?.body.length ?? 0) : 0);
}

// src/host/fair-share.ts
var EVENTS_SHARE = 1 / 3;
var LEAST_FOR_A_PASS = 2.5 * RESERVED_REQUESTS;
function poolOf({ path }) {
  return path === "/graphql" ? "graphql" : "rest";
}
function allowanceIn({ headers }) {
  const left = Number(headers["x-ratelimit-remaining"]);
  const resetAt = Number(headers["x-ratelimit-reset"]) * SECOND_MS;
  const limit2 = Number(headers["x-ratelimit-limit"]) || 0;
  return Number.isNaN(left + resetAt) ? void 0 : { left, resetAt, limit: limit2 };
}
function withAllowances(send, clock, learn) {
  return async (request) => {
    const reply = await send(request);
    const pauseMs = rateLimitPause(reply, clock.now());
    const allowance = allowanceIn(reply);
    if (allowance) learn({ [poolOf(request)]: allowance });
    if (pauseMs !== void 0 && allowance?.left !== 0) {
      learn({ heldUntil: clock.now() + Math.min(pauseMs, HOUR_MS) });
    }
    return reply;
  };
}
function reservedUntil(allowances, now) {
  const reserve = (limit2) => Math.max(limit2 * EVENTS_SHARE, Math.min(limit2 * 0.9, LEAST_FOR_A_PASS));
  const beyond = (one) => one && { ...one, left: one.left - reserve(one.limit) };
  const { rest, graphql } = allowances;
  return spentUntil({ ...allowances, rest: beyond(rest), graphql: beyond(graphql) }, now);
}
function withFairShare(send, usage) {
  return async (request) => {
    const reply = await send(request);
    const allowance = allowanceIn(reply);
    if (!allowance) return reply;
    const { left: remaining, resetAt } = allowance;
    const pool = poolOf(request);
    const used = (usage[pool]?.resetAt === resetAt ? usage[pool].used : 0) + 1;
    const left = Math.floor((remaining - used) / 2);
    usage[pool] = { resetAt, used, left };
    return reply.status < 400 ? { ...reply, headers: { ...reply.headers, "x-ratelimit-remaining": Math.max(0, left) } } : reply;
  };
}
function spentUntil(counts, now) {
  const { rest, graphql, heldUntil = 0 } = counts;
  if (now < heldUntil) return heldUntil;
  return [rest, graphql].find((one) => one && one.left <= 0 && now < one.resetAt)?.resetAt;
}

// src/github/activity.ts
var NEWEST = "(first: 1, orderBy: { field: UPDATED_AT, direction: DESC })";
var updates = nodesOf(partOf("updatedAt", timestamp));
var blob = object({ oid: string().optional(), text: string().nullish() });
var fileAt = (path) => field(
  `file(path: ${JSON.stringify(path)})`,
  partOf("object", on("Blob", blob).nullable()).nullable()
);
var refsIn = (prefix) => field(`refs(refPrefix: ${JSON.stringify(prefix)}, last: 20)`, nodesOf(nameField).nullable());
function repoNode({ files, folders }) {
  const target = object({ overlay: fileAt(files.overlay), facts: fileAt(files.facts) });
  return object({
    defaultBranchRef: object({ name: string(), target: on("Commit", target) }).nullable(),
    issues: field(`issues${NEWEST}`, updates),
    pulls: field(`pullRequests${NEWEST}`, updates),
    changes: refsIn(folders.changes),
    idle: refsIn(folders.idle)
  });
}
function readActivity(client, wanted) {
  const node = on("Repository", repoNode(wanted));
  return readBatches(
    wanted.ids,
    (ids) => client.graphql({
      query: `query ($ids: [ID!]!) { nodes(ids: $ids) ${selectionOf(node)} }`,
      variables: { ids },
      reply: partOf("nodes", array(node.nullable()).length(ids.length)),
      needs: "contents: read, issues: read and pull-requests: read",
      // A file that does not exist gives this error beside its null.
      tolerates: ["NOT_FOUND"]
    })
  );
}

// src/host/scan.ts
var READS = { metadata: "read", contents: "read", issues: "read", pull_requests: "read" };
var WANTED = {
  files: { overlay: OVERLAY_PATH, facts: FACTS_PATH },
  folders: { changes: folderOf(CHANGED_KEY), idle: folderOf(IDLE_KEY) }
};
var Scan = class {
  position;
  /** The repos so far. Undefined if an earlier invocation has read the first pages. */
  listed;
  #host;
  #client;
  /** It has a token of its own, so that an App that lacks a permission still gets its passes. */
  #lister;
  /** Each shared file's fingerprint, so that it is read once however many repos extend it. */
  #parents = /* @__PURE__ */ new Map();
  constructor(host, position) {
    const { installation, page } = position;
    this.position = position;
    this.listed = page === 1 ? /* @__PURE__ */ new Set() : void 0;
    this.#host = host;
    const clientWith = (permissions) => new GitHubClient(host.installations.transport({ installation, permissions }));
    this.#client = clientWith(READS);
    this.#lister = clientWith({ metadata: "read" });
  }
  /** The next page's served repos. One whose activity could not be read has none. */
  async readPage() {
    const { settings, log } = this.#host;
    const { installation, page } = this.position;
    const { repos: all, isLast } = await listTokenReposPage(this.#lister, page);
    const served = all.filter(({ name }) => settings.serves(name));
    const repos = new Map(served.map(({ name }) => [name, void 0]));
    try {
      const nodes = await readActivity(this.#client, { ...WANTED, ids: served.map(({ id: id2 }) => id2) });
      for (const [index, { name }] of served.entries()) {
        const node = nodes[index];
        if (node) repos.set(name, await this.#summarise(name, node));
      }
    } catch (error) {
      if (!(error instanceof GitHubError) || error.reason === "rate-limited") throw error;
      const message2 = `It is not known which of ${served.length} repos have changed, so each gets a pass: ${errorMessage(error)}`;
      log({ level: "warn", installation, message: message2 });
    }
    this.position.page++;
    for (const name of repos.keys()) this.listed?.add(name.toLowerCase());
    return { repos, isLast };
  }
  async #summarise(repo, node) {
    const { defaultBranchRef: branch, issues, pulls, changes, idle } = node;
    const { overlay, facts } = branch?.target ?? {};
    const bytes = new TextEncoder().encode(overlay?.text ?? "{}");
    const parent = parentOf({ path: OVERLAY_PATH, bytes }, repo);
    const config = [branch?.name, overlay?.oid, facts?.oid, parent && await this.#read(parent)];
    const ofHost = [this.#host.settings.paused, this.position.isDeaf];
    return {
      digest: fingerprint(JSON.stringify([issues, pulls, changes, config, ofHost])),
      updatedAt: Math.max(0, ...issues, ...pulls),
      isEmpty: !branch || void 0,
      idleMark: parseIdleMark(idle ?? [])
    };
  }
  async #read(parent) {
    const known = this.#parents.get(parentName(parent));
    if (known) return known;
    const file = await parentReader(githubApi(this.#client))(parent);
    const print = fingerprint("bytes" in file ? new TextDecoder().decode(file.bytes) : "");
    this.#parents.set(parentName(parent), print);
    return print;
  }
};

// src/host/rounds.ts
var PASSES_AT_ONCE2 = 4;
var SLOW_PACE_MS = 3 * MINUTE_MS;
function reportOf({ host, memory }, task) {
  if (task.kind !== "pass" || !task.turn) return void 0;
  const { repo, installation, turn } = task;
  const { nextPassAt = 0, hasOrigin } = memory;
  const allowances = host.installations.allowances[installation];
  return { repo, installation, digest: turn.activity?.digest, nextPassAt, hasOrigin, allowances };
}
var Rounds = class {
  #host;
  #save;
  #rows;
  #scans;
  #scannedAt;
  #routineAt;
  /** The end of each installation's last shortage that the log has had. */
  #warned = /* @__PURE__ */ new Map();
  #count;
  constructor(host, { rows, progress, save } = { rows: [], save: () => {
  } }) {
    this.#host = host;
    this.#save = save;
    this.#rows = new Map(rows.map((row) => [row.repo.toLowerCase(), row]));
    this.#scans = new Map(progress?.scans.map((one) => [one.installation, new Scan(host, one)]));
    this.#scannedAt = progress?.scannedAt ?? {};
    this.#routineAt = progress?.routineAt ?? {};
    this.#count = progress?.count ?? 0;
    Object.assign(host.installations.allowances, progress?.allowances);
  }
  get progress() {
    return {
      scans: [...this.#scans.values()].map(({ position }) => position),
      allowances: this.#host.installations.allowances,
      scannedAt: this.#scannedAt,
      routineAt: this.#routineAt,
      count: this.#count
    };
  }
  /** It throws if the App's installations cannot be listed. A scan that has not ended goes on. */
  async begin() {
    const listed = await this.#host.installations.list();
    const ids = new Set(listed.map(({ installation }) => installation));
    this.#forget(({ installation }) => !ids.has(installation));
    for (const one of listed.filter(({ installation }) => !this.#scans.has(installation))) {
      this.#scans.set(one.installation, new Scan(this.#host, { ...one, page: 1 }));
    }
    if (listed.length === 0) this.#warnOfUnusedNames();
  }
  /** False if no scan can go on now. One installation that cannot be listed stops no other. */
  async scanPage() {
    const { clock, log } = this.#host;
    const scan = [...this.#scans.values()].find(({ position }) => !this.#spentUntil(position));
    if (!scan) return false;
    const { installation, isDeaf } = scan.position;
    try {
      const { repos, isLast } = await scan.readPage();
      for (const [repo, activity] of repos) {
        const row = { ...this.#rowOf({ repo, installation }), isDeaf };
        this.#put(afterScan(row, activity, clock.now()));
      }
      if (!isLast) return true;
      this.#endScan(scan);
    } catch (error) {
      if (this.#spentUntil(scan.position)) return true;
      const message2 = `Its repos could not be listed: ${errorMessage(error)}`;
      log({ level: "error", installation, message: message2 });
    }
    this.#scans.delete(installation);
    if (this.#scans.size === 0) this.#warnOfUnusedNames();
    return true;
  }
  /** The next pass that may begin now. Its end must be given to `endPass`. */
  takePass() {
    const running = /* @__PURE__ */ new Map();
    const due = [];
    for (const row2 of this.#rows.values()) {
      if (row2.isRunning) running.set(row2.installation, (running.get(row2.installation) ?? 0) + 1);
      else if (row2.due) due.push(row2);
    }
    const waiting = new Set([...due, ...this.progress.scans].map((one) => one.installation));
    const open = [...waiting].filter(
      (id2) => !this.#warnOfShortage(id2) && (running.get(id2) ?? 0) < PASSES_AT_ONCE2
    );
    const row = selectNext(
      due.filter(
        ({ installation: id2, due: { kind } = {} }) => open.includes(id2) && (kind === "urgent" || !this.#pacedUntil(id2))
      ),
      this.#count + 1
    );
    if (!row) return void 0;
    this.#count++;
    const checkedAt = this.#host.clock.now();
    if (row.due?.kind !== "urgent") this.#routineAt[row.installation] = checkedAt;
    this.#put({ ...row, due: void 0, isRunning: true, nextPassAt: 0, checkedAt });
    const { repo, installation, isDeaf, activity, metAt } = row;
    const turn = { activity, metAt, isSpotCheck: row.due?.kind === "spot-check" };
    return { kind: "pass", repo, installation, isDeaf, turn };
  }
  endPass(report) {
    const { installation, digest, nextPassAt, hasOrigin, allowances } = report;
    const row = this.#rowOf(report);
    Object.assign(this.#host.installations.allowances[installation] ??= {}, allowances);
    this.#put({
      ...row,
      passed: { digest, at: row.checkedAt ?? 0 },
      metAt: hasOrigin ? void 0 : row.metAt,
      nextPassAt,
      isRunning: void 0
    });
  }
  /** An event has reached the repo, so the next round gives it a pass. */
  notice(task) {
    const row = this.#rowOf(task);
    this.#put({ ...row, nextPassAt: 0 });
    return { metAt: row.metAt };
  }
  /** Whether the last scan found that the repo needs no pass, and no event has come since. */
  isIdle(repo) {
    const row = this.#rows.get(repo.toLowerCase());
    return row?.nextPassAt === NEVER && row.passed !== void 0 && !hasChanged(row, row.activity);
  }
  /** When what waits for GitHub's next hour can go on. Undefined if nothing does. */
  resumeAt() {
    const times = this.status().flatMap(
      ({ installation: id2, shortage }) => shortage ? this.#reservedUntil(id2) ?? this.#pacedUntil(id2) ?? [] : []
    );
    return times.length > 0 ? Math.min(...times) : void 0;
  }
  /** It asks GitHub nothing. */
  status() {
    const all = [...this.#rows.values(), ...this.progress.scans];
    return [...new Set(all.map(({ installation }) => installation))].map((id2) => this.#statusOf(id2));
  }
  #statusOf(installation) {
    const rows = this.#rowsOf(installation);
    const waits = rows.flatMap(({ due }) => due?.since ?? []);
    const oldest = waits.reduce((a, b) => Math.min(a, b), this.#scannedAt[installation] ?? NEVER);
    const { rest, graphql } = this.#allowances(installation);
    const until = this.#reservedUntil(installation) ?? this.#pacedUntil(installation);
    const isScanning = this.#scans.has(installation);
    const what = isScanning ? "Its scan waits" : `${waits.length} of its repos wait for a pass`;
    return {
      installation,
      repos: rows.length,
      due: waits.length,
      requestsLeft: { rest: rest?.left, graphql: graphql?.left },
      oldestPassAt: oldest === NEVER ? void 0 : oldest,
      shortage: until && (waits.length > 0 || isScanning) ? `Installation ${installation} is short of requests, and keeps the rest for events. ${what} until ${isoTime(until)}.` : void 0
    };
  }
  /** True during a shortage, of which the log gets one line. */
  #warnOfShortage(installation) {
    const until = this.#reservedUntil(installation);
    if (until && this.#warned.get(installation) !== until) {
      this.#warned.set(installation, until);
      const message2 = this.#statusOf(installation).shortage;
      this.#host.log({ level: "warn", installation, message: message2 });
    }
    return until !== void 0;
  }
  #warnOfUnusedNames() {
    const { settings, log } = this.#host;
    const rows = [...this.#rows.values()];
    for (const pattern of settings.patterns) {
      if (rows.some(({ repo }) => matchesRepo(pattern, repo))) continue;
      const message2 = `The host's file names ${pattern}, and the App is installed on no such repo.`;
      log({ level: "warn", message: message2 });
    }
  }
  #endScan({ position: { installation }, listed }) {
    const now = this.#host.clock.now();
    this.#forget(
      (row) => row.installation === installation && listed?.has(row.repo.toLowerCase()) === false
    );
    const hasBacklog = this.#rowsOf(installation).some(({ due }) => due?.kind === "routine");
    if (!hasBacklog && !this.#reservedUntil(installation)) {
      delete this.#allowances(installation).heldUntil;
    }
    for (const row of selectSpotChecks(this.#rowsOf(installation), now)) {
      this.#put({ ...row, due: { since: now, kind: "spot-check" } });
    }
    this.#scannedAt[installation] = now;
  }
  #allowances(installation) {
    return this.#host.installations.allowances[installation] ?? {};
  }
  #reservedUntil(installation) {
    return reservedUntil(this.#allowances(installation), this.#host.clock.now());
  }
  #pacedUntil(installation) {
    if (!this.#allowances(installation).heldUntil) return void 0;
    const until = (this.#routineAt[installation] ?? 0) + SLOW_PACE_MS;
    return this.#host.clock.now() < until ? until : void 0;
  }
  #spentUntil({ installation }) {
    return spentUntil(this.#allowances(installation), this.#host.clock.now());
  }
  #rowsOf(installation) {
    return [...this.#rows.values()].filter((row) => row.installation === installation);
  }
  #rowOf({ repo, installation }) {
    const row = this.#rows.get(repo.toLowerCase());
    return { ...row ?? { metAt: this.#host.clock.now(), nextPassAt: NEVER }, repo, installation };
  }
  #put(row) {
    const key = row.repo.toLowerCase();
    if (JSON.stringify(row) !== JSON.stringify(this.#rows.get(key))) this.#save(key, row);
    this.#rows.set(key, row);
  }
  #forget(isGone) {
    for (const [key, row] of this.#rows) if (isGone(row) && this.#rows.delete(key)) this.#save(key);
  }
};

// src/host/served-repo.ts
var MAX_PASS_MINUTES = 10;
var ServedRepo = class {
  host;
  memory;
  #notice;
  #parsed;
  constructor(host, notice, memory = { usage: {}, marked: {} }) {
    this.host = host;
    this.#notice = notice;
    this.memory = memory;
  }
  /** As it was last read. Undefined if it is unread or broken. */
  get config() {
    const { source } = this.memory;
    if (!source) return void 0;
    if (this.#parsed?.source !== source) this.#parsed = { source, config: parseIfSound(source) };
    return this.#parsed.config;
  }
  /** The host is stopping, so a pass should start nothing more. */
  get isStopping() {
    return this.host.ending !== void 0;
  }
  /** Forgets the configuration if its shared file may have changed. */
  async checkShared() {
    const { memory, host } = this;
    const { shared } = memory;
    const isOutdated = shared && shared.pushes !== await host.pushes.count(shared.repo);
    if (isOutdated) memory.source = void 0;
  }
  /** An event was acknowledged and has failed, so a journal that begins later must reach back to it. */
  owe({ at = this.host.clock.now() }) {
    const { memory } = this;
    if (!memory.hasOrigin) memory.owedSince = Math.min(memory.owedSince ?? at, at);
  }
  /** Never stale: without `cached`, the configuration is read anew. */
  async connect(task, cached) {
    const { settings, clock, fetch: fetch2, log } = this.host;
    const { repo } = task;
    await this.#tellRounds(task);
    const source = cached ?? await this.#readSource(task);
    const env = settings.environmentOf(repo);
    const context = await connect({
      repo,
      source,
      // An overlay can name any variable, so the token is in none.
      token: "",
      transport: this.#transport(task, { repos: this.#reach(repo) }),
      env,
      fireUrl: env.LOOP_DISPATCH_FIRE_URL,
      fireToken: env.LOOP_DISPATCH_TOKEN,
      paused: settings.paused,
      dryRun: false,
      hasSteps: false,
      worker: WORKER_FILE,
      lacksMachine: true,
      machine: () => noMachine(settings.secrets),
      fetch: fetch2,
      clock,
      mask() {
      },
      isEnding: () => task.kind === "pass" ? this.isStopping : this.host.ending === "all",
      warn: (message2) => log({ level: "warn", ...describeTask(task), message: message2 })
    });
    if (!this.memory.hasOrigin) {
      const { metAt = clock.now(), owedSince = Infinity } = this.memory;
      const since = Math.min(metAt - firstLookBackMs(source, task), owedSince - SLACK_MS);
      await ensureOrigin(context.journal, since);
    }
    Object.assign(this.memory, { hasOrigin: true, metAt: void 0, owedSince: void 0 });
    await this.#sharePause(context, task);
    return forHost(context);
  }
  /** Whatever becomes of an event, the next round then makes a pass, though its scan shows no change. */
  async #tellRounds(task) {
    const { memory } = this;
    if (task.kind === "pass" && task.turn) {
      Object.assign(memory, { isNoticed: false, metAt: task.turn.metAt });
    } else if (!memory.isNoticed) {
      const answer = await this.#notice(task).catch(() => void 0);
      if (answer) Object.assign(memory, { isNoticed: true, metAt: answer.metAt });
    }
  }
  /** A worker starts runs too, so the host's pause goes into the journal. Each pass renews it. */
  async #sharePause({ journal, clock, paused }, { kind }) {
    if (this.memory.hasPause === paused && !(paused && kind === "pass")) return;
    if (!paused) await endPauses(journal, "host");
    else if (!await readPause(journal, "host")) await addPause(journal, "host", clock.now());
    this.memory.hasPause = paused;
  }
  github(task, grant2 = { repos: [task.repo] }) {
    return githubApi(new GitHubClient(this.#transport(task, grant2)));
  }
  async #readSource(task) {
    let shared;
    const readParent = parentReader({
      readFiles: async (repo, paths) => {
        shared = { repo, pushes: await this.host.pushes.count(repo) };
        const grant2 = { repos: [repo], permissions: { contents: "read" } };
        return this.github(task, grant2).readFiles(repo, paths);
      }
    });
    const source = await readConfigSource(this.github(task), { repo: task.repo, readParent });
    Object.assign(this.memory, { source, shared });
    return source;
  }
  /** A repo's files are not trusted, so they get no token for a target that the operator does not serve. */
  targetOf(repo) {
    const name = this.config && resolveTarget(repo, this.config.facts);
    if (!name) return void 0;
    const isServed = sameRepo(ownerOf(name), ownerOf(repo)) && this.host.settings.serves(name);
    return { name, isServed };
  }
  #reach(repo) {
    const target = this.targetOf(repo);
    return target?.isServed ? [repo, target.name] : [repo];
  }
  #transport({ installation }, grant2) {
    const { installations, clock } = this.host;
    const { usage } = this.memory;
    const until = spentUntil(usage, clock.now());
    if (until) {
      throw new KnownError(
        "rate-limited",
        `This repo has used its share of the App's requests, until ${isoTime(until)}.`
      );
    }
    return withFairShare(installations.transport({ installation, ...grant2 }), usage);
  }
};
function firstLookBackMs({ files }, { kind }) {
  if (files.overlay) return HOUR_MS;
  return kind === "route" ? SLACK_MS : 0;
}
function parseIfSound({ files }) {
  try {
    return parseConfig(files);
  } catch (error) {
    if (error instanceof ConfigError) return void 0;
    throw error;
  }
}
function forHost(context) {
  const { config, loops } = context;
  const { limits, sweep: sweep2 } = config.overlay;
  const pass_minutes = Math.min(passMinutesOf(config), MAX_PASS_MINUTES);
  const isWorkers = sweepNeedsMachine(config);
  const overlay = {
    ...config.overlay,
    limits: { ...limits, pass_minutes },
    // Only the worker needs the tracker's key then. With it, the host follows a ticket's CI too.
    sweep: isWorkers && !sweptTracker(context)?.service ? void 0 : sweep2
  };
  return {
    ...context,
    config: { ...config, overlay },
    loops: isWorkers ? new Map(loops).set(LOOPS.sweep, SWEEP_OF_WORKER) : loops
  };
}

// node_modules/hono/dist/middleware/body-limit/index.js
var ERROR_MESSAGE = "Payload Too Large";
var bodyLimit = (options) => {
  const onError = options.onError || (() => {
    const res = new Response(ERROR_MESSAGE, { status: 413 });
    throw new HTTPException(413, { res });
  });
  const maxSize = options.maxSize;
  return async function bodyLimit2(c, next) {
    if (!c.req.raw.body) return next();
    const hasTransferEncoding = c.req.raw.headers.has("transfer-encoding");
    if (c.req.raw.headers.has("content-length") && !hasTransferEncoding) return parseInt(c.req.raw.headers.get("content-length") || "0", 10) > maxSize ? onError(c) : next();
    let size = 0;
    let buffer = /* @__PURE__ */ new Uint8Array(0);
    const rawReader = c.req.raw.body.getReader();
    for (; ; ) {
      const { done, value } = await rawReader.read();
      if (done) break;
      const offset = size;
      size += value.length;
      if (size > maxSize) return onError(c);
      if (size > buffer.length) {
        const grown = new Uint8Array(Math.min(maxSize, Math.max(size, buffer.length * 2)));
        grown.set(buffer.subarray(0, offset));
        buffer = grown;
      }
      buffer.set(value, offset);
    }
    c.req.raw = new Request(c.req.raw, { body: buffer.subarray(0, size) });
    return next();
  };
};

// src/host/tokens/grant.ts
var RUN_INIT = "Run `loop-router init --host`, and push what it writes.";
var ONLY_THE_WORKER = `Only the jobs of ${WORKER_FILE} on the default branch get a token.`;
function checkIdentity(job, { serves }) {
  const { repository, ref, workflow_ref, workflow_sha } = job;
  if (!serves(repository)) {
    return { message: `The host's file does not name ${repository}.`, next: "Have it added." };
  }
  const { job_workflow_ref = workflow_ref, job_workflow_sha = workflow_sha } = job;
  const message2 = [
    workflow_ref !== `${repository}/${WORKFLOWS_FOLDER}/${WORKER_FILE}@${ref}` && "The job is of another workflow.",
    (job_workflow_ref !== workflow_ref || job_workflow_sha !== workflow_sha) && "The job is of a reusable workflow.",
    job.event_name !== "workflow_dispatch" && "The run was not dispatched."
  ].find(Boolean);
  return message2 ? { message: message2, next: ONLY_THE_WORKER } : void 0;
}
function decideGrant(facts, settings) {
  const refusal = checkJob(facts);
  if (refusal) return refusal;
  const { job, mode, config, claimed } = facts;
  const repo = job.repository;
  const hasRoutine = "LOOP_DISPATCH_FIRE_URL" in settings.environmentOf(repo);
  const bindings = [...ruleBindings(config, hasRoutine), ...sweepBindings(config, hasRoutine)];
  const own = workerBindings({ config, bindings }, mode);
  if (own.length === 0 && (mode === "resume" || mode === "sweep")) {
    return { message: `No loop of ${repo} takes the job \`${mode}\`.`, next: RUN_INIT };
  }
  const { reaches, changesWorkflows } = settings.jobsOf(repo);
  const others = otherRepos(config, repo).filter(
    (name) => sameRepo(ownerOf(name), ownerOf(repo)) && reaches(name)
  );
  const target = resolveTarget(repo, config.facts);
  if (target && !others.includes(target)) {
    return {
      message: `The repo facts put the code in ${target}, which the jobs of ${repo} may not reach.`,
      next: `Have it added to \`reaches\` of ${repo} in the host's file. Both repos must have one owner.`
    };
  }
  const permissions = asAppPermissions(jobPermissions({ config, bindings }, { mode, own }));
  if (mode !== "start") {
    return {
      others,
      permissions: { ...permissions, ...changesWorkflows && { workflows: "write" } }
    };
  }
  const isToTake = claimed?.isWorker && !claimed.startedAt && !claimed.endedAt;
  return { others: [], permissions: isToTake ? permissions : { contents: "read" } };
}
function checkJob({ job, mode, repo, worker, progress, claimed }) {
  if (job.repository_id !== repo.id || job.repository_owner_id !== repo.ownerId) {
    const message2 = `The name ${job.repository} belongs to another repo now.`;
    return { message: message2, next: ONLY_THE_WORKER };
  }
  if (job.ref !== `refs/heads/${repo.defaultBranch}`) {
    return { message: `The run is not on ${repo.defaultBranch}.`, next: ONLY_THE_WORKER };
  }
  if (!progress || isAttemptOver(job.run_attempt, progress)) {
    return { message: "This attempt of the run is over.", next: "Run the job again." };
  }
  if (!worker) return { message: `${WORKER_FILE} cannot be read.`, next: RUN_INIT };
  const [exposed] = exposedAgentJobs(worker);
  if (exposed) {
    return {
      message: `The job \`${exposed}\` has \`id-token: write\`, so its agent could ask for a token too.`,
      next: `Remove that from ${WORKER_FILE}.`
    };
  }
  if (mode === "finish" && claimed?.workflowRun?.id !== job.run_id) {
    const message2 = "The journal does not have this run of the worker for the claim.";
    return { message: message2, next: "Pass the claim, and the number or the ticket, that `start` took." };
  }
  return void 0;
}
function isAttemptOver(own, { state, attempt = own }) {
  return attempt > own || attempt === own && state !== "queued" && state !== "running";
}

// node_modules/jose/dist/webapi/lib/buffer_utils.js
var encoder = new TextEncoder();
var decoder = new TextDecoder();
var strictDecoder = new TextDecoder("utf-8", { fatal: true });
var UINT32_RANGE = 2 ** 32;
function concat(...buffers) {
  const size = buffers.reduce((acc, { length }) => acc + length, 0), buf = new Uint8Array(size);
  let i = 0;
  for (const buffer of buffers)
    buf.set(buffer, i), i += buffer.length;
  return buf;
}
var NON_ASCII = /[^\x00-\x7f]/;
function encode(string2) {
  if (typeof string2 == "string" && string2.length >= 128) {
    if (NON_ASCII.test(string2))
      throw new TypeError("non-ASCII string encountered in encode()");
    return encoder.encode(string2);
  }
  const bytes = new Uint8Array(string2.length);
  for (let i = 0; i < string2.length; i++) {
    const code = string2.charCodeAt(i);
    if (code > 127)
      throw new TypeError("non-ASCII string encountered in encode()");
    bytes[i] = code;
  }
  return bytes;
}
function decodeBase64(encoded, url = false) {
  if (Uint8Array.fromBase64)
    return Uint8Array.fromBase64(encoded, { alphabet: url ? "base64url" : "base64" });
  if (url) {
    if (encoded.includes("+") || encoded.includes("/"))
      throw new TypeError("Invalid base64url");
    encoded = encoded.replace(/-/g, "+").replace(/_/g, "/");
  }
  const binary = atob(encoded), bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++)
    bytes[i] = binary.charCodeAt(i);
  return bytes;
}

// node_modules/jose/dist/webapi/util/errors.js
var errors_exports = {};
__export(errors_exports, {
  JOSEAlgNotAllowed: () => JOSEAlgNotAllowed,
  JOSEError: () => JOSEError,
  JOSENotSupported: () => JOSENotSupported,
  JWEDecryptionFailed: () => JWEDecryptionFailed,
  JWEInvalid: () => JWEInvalid,
  JWKInvalid: () => JWKInvalid,
  JWKSInvalid: () => JWKSInvalid,
  JWKSMultipleMatchingKeys: () => JWKSMultipleMatchingKeys,
  JWKSNoMatchingKey: () => JWKSNoMatchingKey,
  JWKSTimeout: () => JWKSTimeout,
  JWSInvalid: () => JWSInvalid,
  JWSSignatureVerificationFailed: () => JWSSignatureVerificationFailed,
  JWTClaimValidationFailed: () => JWTClaimValidationFailed,
  JWTExpired: () => JWTExpired,
  JWTInvalid: () => JWTInvalid
});
var JOSEError = class extends Error {
  static code = "ERR_JOSE_GENERIC";
  code = "ERR_JOSE_GENERIC";
  constructor(message2, options) {
    super(message2, options), this.name = this.constructor.name, Error.captureStackTrace?.(this, this.constructor);
  }
};
var JWTClaimValidationFailed = class extends JOSEError {
  static code = "ERR_JWT_CLAIM_VALIDATION_FAILED";
  code = "ERR_JWT_CLAIM_VALIDATION_FAILED";
  claim;
  reason;
  payload;
  constructor(message2, payload, claim = "unspecified", reason = "unspecified") {
    super(message2, { cause: { claim, reason, payload } }), this.claim = claim, this.reason = reason, this.payload = payload;
  }
};
var JWTExpired = class extends JOSEError {
  static code = "ERR_JWT_EXPIRED";
  code = "ERR_JWT_EXPIRED";
  claim;
  reason;
  payload;
  constructor(message2, payload, claim = "unspecified", reason = "unspecified") {
    super(message2, { cause: { claim, reason, payload } }), this.claim = claim, this.reason = reason, this.payload = payload;
  }
};
var JOSEAlgNotAllowed = class extends JOSEError {
  static code = "ERR_JOSE_ALG_NOT_ALLOWED";
  code = "ERR_JOSE_ALG_NOT_ALLOWED";
};
var JOSENotSupported = class extends JOSEError {
  static code = "ERR_JOSE_NOT_SUPPORTED";
  code = "ERR_JOSE_NOT_SUPPORTED";
};
var JWEDecryptionFailed = class extends JOSEError {
  static code = "ERR_JWE_DECRYPTION_FAILED";
  code = "ERR_JWE_DECRYPTION_FAILED";
  constructor(message2 = "decryption operation failed", options) {
    super(message2, options);
  }
};
var JWEInvalid = class extends JOSEError {
  static code = "ERR_JWE_INVALID";
  code = "ERR_JWE_INVALID";
};
var JWSInvalid = class extends JOSEError {
  static code = "ERR_JWS_INVALID";
  code = "ERR_JWS_INVALID";
};
var JWTInvalid = class extends JOSEError {
  static code = "ERR_JWT_INVALID";
  code = "ERR_JWT_INVALID";
};
var JWKInvalid = class extends JOSEError {
  static code = "ERR_JWK_INVALID";
  code = "ERR_JWK_INVALID";
};
var JWKSInvalid = class extends JOSEError {
  static code = "ERR_JWKS_INVALID";
  code = "ERR_JWKS_INVALID";
};
var JWKSNoMatchingKey = class extends JOSEError {
  static code = "ERR_JWKS_NO_MATCHING_KEY";
  code = "ERR_JWKS_NO_MATCHING_KEY";
  constructor(message2 = "no applicable key found in the JSON Web Key Set", options) {
    super(message2, options);
  }
};
var JWKSMultipleMatchingKeys = class extends JOSEError {
  [Symbol.asyncIterator] = async function* () {
  };
  static code = "ERR_JWKS_MULTIPLE_MATCHING_KEYS";
  code = "ERR_JWKS_MULTIPLE_MATCHING_KEYS";
  constructor(message2 = "multiple matching keys found in the JSON Web Key Set", options) {
    super(message2, options);
  }
};
var JWKSTimeout = class extends JOSEError {
  static code = "ERR_JWKS_TIMEOUT";
  code = "ERR_JWKS_TIMEOUT";
  constructor(message2 = "request timed out", options) {
    super(message2, options);
  }
};
var JWSSignatureVerificationFailed = class extends JOSEError {
  static code = "ERR_JWS_SIGNATURE_VERIFICATION_FAILED";
  code = "ERR_JWS_SIGNATURE_VERIFICATION_FAILED";
  constructor(message2 = "signature verification failed", options) {
    super(message2, options);
  }
};

// node_modules/jose/dist/webapi/util/base64url.js
var invalid = "The input to be decoded is not correctly encoded.";
function decode(input) {
  try {
    return decodeBase64(typeof input == "string" ? input : decoder.decode(input), true);
  } catch (cause) {
    throw new TypeError(invalid, { cause });
  }
}

// node_modules/jose/dist/webapi/lib/validate.js
function isObject2(input) {
  if (typeof input != "object" || input === null || Object.prototype.toString.call(input) !== "[object Object]")
    return false;
  const prototype = Object.getPrototypeOf(input);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}
function isJwkSet(input) {
  return isObject2(input) && Array.isArray(input.keys) && Array.from(input.keys).every(isObject2);
}
function isDisjoint(...headers) {
  const parameters = /* @__PURE__ */ new Set();
  for (const header of headers)
    if (header)
      for (const parameter of Object.keys(header)) {
        if (parameters.has(parameter))
          return false;
        parameters.add(parameter);
      }
  return true;
}
function decodeBase64url(value, label2, ErrorClass) {
  try {
    return decode(value);
  } catch (cause) {
    throw new ErrorClass(`Failed to base64url decode the ${label2}`, { cause });
  }
}
function encodeAsciiMember(value, label2, ErrorClass) {
  try {
    return encode(value);
  } catch (cause) {
    throw new ErrorClass(`The ${label2} is not a valid base64url string`, { cause });
  }
}
function parseJoseHeader(encodedProtectedHeader, ErrorClass, message2) {
  let parsed;
  try {
    parsed = JSON.parse(strictDecoder.decode(decode(encodedProtectedHeader)));
  } catch (cause) {
    throw new ErrorClass(message2, { cause });
  }
  if (!isObject2(parsed))
    throw new ErrorClass(message2);
  return parsed;
}
var JWS_RECOGNIZED = { __proto__: null, b64: true };
function validateAlgorithms(option, algorithms) {
  if (algorithms !== void 0 && (!Array.isArray(algorithms) || algorithms.some((s) => typeof s != "string")))
    throw new TypeError(`"${option}" option must be an array of strings`);
  return algorithms === void 0 ? void 0 : new Set(algorithms);
}
function validateCrit(Err, recognizedDefault, recognizedOption, protectedHeader, joseHeader) {
  if (joseHeader.crit !== void 0 && protectedHeader?.crit === void 0)
    throw new Err('"crit" (Critical) Header Parameter MUST be integrity protected');
  if (!protectedHeader || protectedHeader.crit === void 0)
    return [];
  if (!Array.isArray(protectedHeader.crit) || protectedHeader.crit.length === 0 || protectedHeader.crit.some((input) => typeof input != "string" || input.length === 0))
    throw new Err('"crit" (Critical) Header Parameter MUST be an array of non-empty strings when present');
  const recognized = recognizedOption === void 0 ? recognizedDefault : { __proto__: null, ...recognizedOption, ...recognizedDefault };
  for (const parameter of protectedHeader.crit) {
    if (!(parameter in recognized))
      throw new JOSENotSupported(`Extension Header Parameter "${parameter}" is not recognized`);
    if (!Object.hasOwn(joseHeader, parameter) || joseHeader[parameter] === void 0)
      throw new Err(`Extension Header Parameter "${parameter}" is missing`);
    if (recognized[parameter] && (!Object.hasOwn(protectedHeader, parameter) || protectedHeader[parameter] === void 0))
      throw new Err(`Extension Header Parameter "${parameter}" MUST be integrity protected`);
  }
  return protectedHeader.crit;
}
function validateB64(protectedHeader, extensions) {
  if (extensions.includes("b64")) {
    const b64 = protectedHeader.b64;
    if (typeof b64 != "boolean")
      throw new JWSInvalid('The "b64" (base64url-encode payload) Header Parameter must be a boolean');
    return b64;
  }
  return true;
}

// node_modules/jose/dist/webapi/lib/key.js
var tag = (key) => key[Symbol.toStringTag];
var jwkMatchesOp = (entry, key, usage) => {
  const { alg } = entry;
  if (key.use !== void 0) {
    const expected = usage === "sign" || usage === "verify" ? "sig" : "enc";
    if (key.use !== expected)
      throw new TypeError(`Invalid key for this operation, its "use" must be "${expected}" when present`);
  }
  if (key.kty === "AKP" && key.alg === void 0)
    throw new TypeError('missing "alg" (Algorithm) Parameter value');
  if (key.alg !== void 0 && key.alg !== alg)
    throw new TypeError(`Invalid key for this operation, its "alg" must be "${alg}" when present`);
  if (Array.isArray(key.key_ops)) {
    const expectedKeyOp = usage === "encrypt" || usage === "decrypt" ? entry.ops?.[usage === "encrypt" ? 0 : 1] : usage;
    if (expectedKeyOp && !key.key_ops.includes(expectedKeyOp))
      throw new TypeError(`Invalid key for this operation, its "key_ops" must include "${expectedKeyOp}" when present`);
  }
};
async function prepareKey(entry, key, usage) {
  const { alg, secret } = entry, requiresPrivateKey = usage === "decrypt" || usage === "sign";
  if (secret && key instanceof Uint8Array)
    return key;
  let normalized, keyObject;
  if (isObject2(key)) {
    if (normalized = normalizeJwk(key), typeof normalized.kty != "string")
      throw invalidKeyType(alg, key, secret);
    if (!(secret ? normalized.kty === "oct" && typeof normalized.k == "string" : normalized.kty !== "oct" && (requiresPrivateKey ? normalized.kty === "AKP" && typeof normalized.priv == "string" || typeof normalized.d == "string" : normalized.d === void 0 && normalized.priv === void 0)))
      throw new TypeError(secret ? 'JSON Web Key for symmetric algorithms must have JWK "kty" (Key Type) equal to "oct" and the JWK "k" (Key Value) present' : `JSON Web Key for this operation must be a ${requiresPrivateKey ? "private" : "public"} JWK`);
    if (jwkMatchesOp(entry, normalized, usage), normalized.kty === "oct")
      return decode(normalized.k);
    if (!Object.isFrozen(key)) {
      const { key_ops } = key;
      Array.isArray(key_ops) && Object.freeze(key_ops), Object.freeze(key);
    }
  } else {
    if (!isKeyLike(key))
      throw invalidKeyType(alg, key, secret);
    const expectedType = secret ? "secret" : requiresPrivateKey ? "private" : "public";
    if (key.type !== expectedType && (secret || ["secret", "public", "private"].includes(key.type)))
      throw new TypeError(`${tag(key)} instances must be of type "${expectedType}" for the ${alg} algorithm`);
    if (isCryptoKey(key))
      return key;
    if (keyObject = key, keyObject.type === "secret")
      return keyObject.export();
  }
  cache ||= /* @__PURE__ */ new WeakMap();
  const cacheKey = key;
  let cached = cache.get(cacheKey);
  if (cached?.[alg])
    return cached[alg];
  if (cached || cache.set(cacheKey, cached = {}), keyObject && typeof keyObject.toCryptoKey == "function") {
    const isPublic = keyObject.type === "public", crv = nist[keyObject.asymmetricKeyDetails?.namedCurve], params = entry.resolve?.({ crv, asymmetricKeyType: keyObject.asymmetricKeyType }) ?? entry.subtle;
    return cached[alg] = keyObject.toCryptoKey(params, isPublic, entry.usages[isPublic ? 0 : 1]);
  }
  return normalized ??= keyObject.export({ format: "jwk" }), normalized.alg = alg, cached[alg] = await jwkToKey(entry, normalized);
}
var cache;
var nist = {
  __proto__: null,
  prime256v1: "P-256",
  secp384r1: "P-384",
  secp521r1: "P-521"
};
var isCryptoKey = (key) => {
  if (key?.[Symbol.toStringTag] === "CryptoKey")
    return true;
  try {
    return key instanceof CryptoKey;
  } catch {
    return false;
  }
};
var isKeyObject = (key) => key?.[Symbol.toStringTag] === "KeyObject";
var isKeyLike = (key) => isCryptoKey(key) || isKeyObject(key);
function message(msg, actual, ...types) {
  if (types.length > 2) {
    const last = types.pop();
    msg += `one of type ${types.join(", ")}, or ${last}.`;
  } else types.length === 2 ? msg += `one of type ${types[0]} or ${types[1]}.` : msg += `of type ${types[0]}.`;
  return actual == null ? msg += ` Received ${actual}` : typeof actual == "function" && actual.name ? msg += ` Received function ${actual.name}` : typeof actual == "object" && actual != null && actual.constructor?.name && (msg += ` Received an instance of ${actual.constructor.name}`), msg;
}
function invalidKeyType(alg, actual, secret) {
  const types = ["CryptoKey", "KeyObject", "JSON Web Key"];
  return secret && types.push("Uint8Array"), new TypeError(message(`Key for the ${alg} algorithm must be `, actual, ...types));
}
var unusable = (name, prop = "algorithm.name") => new TypeError(`CryptoKey does not support this operation, its ${prop} must be ${name}`);
function checkUsage(key, usage) {
  if (usage && !key.usages.includes(usage))
    throw new TypeError(`CryptoKey does not support this operation, its usages must include ${usage}.`);
}
function checkModulusLength(alg, key) {
  const { modulusLength } = key.algorithm;
  if (typeof modulusLength != "number" || modulusLength < 2048)
    throw new TypeError(`${alg} requires key modulusLength to be 2048 bits or larger`);
}
function checkCryptoKey(key, expected, usage) {
  const algorithm = key.algorithm;
  if (algorithm.name !== expected.name)
    throw unusable(expected.name);
  if (expected.hash && algorithm.hash?.name !== expected.hash)
    throw unusable(expected.hash, "algorithm.hash");
  if (expected.namedCurve && algorithm.namedCurve !== expected.namedCurve)
    throw unusable(expected.namedCurve, "algorithm.namedCurve");
  if (expected.length !== void 0 && algorithm.length !== expected.length)
    throw unusable(expected.length, "algorithm.length");
  checkUsage(key, usage);
}
function snapshotJwk(jwk) {
  return { __proto__: null, ...jwk };
}
function normalizeJwk(jwk) {
  const normalized = snapshotJwk(jwk);
  if (normalized.ext !== void 0 && typeof normalized.ext != "boolean")
    throw new TypeError('"ext" (Extractable) Parameter must be a boolean');
  if (normalized.key_ops !== void 0) {
    const value = normalized.key_ops, keyOps = Array.isArray(value) ? [...value] : void 0;
    if (!keyOps || keyOps.some((operation) => typeof operation != "string") || new Set(keyOps).size !== keyOps.length)
      throw new TypeError('"key_ops" (Key Operations) Parameter must be an array of unique strings');
    normalized.key_ops = keyOps;
  }
  return normalized;
}
async function jwkToKey(entry, jwk, extractable) {
  if (!entry.kty.includes(jwk.kty))
    throw new JOSENotSupported('Invalid or unsupported JWK "alg" (Algorithm) Parameter value');
  const algorithm = entry.resolve?.({ kty: jwk.kty, crv: jwk.crv }) ?? entry.subtle, isPrivate = !!(jwk.d || jwk.priv), keyData = { ...jwk, ext: extractable ?? jwk.ext };
  return keyData.kty !== "AKP" && delete keyData.alg, delete keyData.use, crypto.subtle.importKey("jwk", keyData, algorithm, keyData.ext ?? !isPrivate, jwk.key_ops ?? entry.usages[isPrivate ? 1 : 0]);
}
async function rawKey(key, expected, usage, extractable = false) {
  return key instanceof Uint8Array && (key = await crypto.subtle.importKey("raw", key, expected, extractable, [usage])), checkCryptoKey(key, expected, usage), key;
}

// node_modules/jose/dist/webapi/lib/key_descriptor.js
function table(entries) {
  const out = { __proto__: null };
  for (const alg in entries)
    out[alg] = { ...entries[alg], alg };
  return out;
}

// node_modules/jose/dist/webapi/lib/jws_algorithms.js
var sig = [["verify"], ["sign"]];
function hmac(bits) {
  const subtle = { name: "HMAC", hash: `SHA-${bits}` };
  return { kty: ["oct"], secret: true, subtle, signing: subtle, usages: sig };
}
function rsa(bits, saltLength) {
  const subtle = { name: saltLength ? "RSA-PSS" : "RSASSA-PKCS1-v1_5", hash: `SHA-${bits}` };
  return {
    kty: ["RSA"],
    subtle,
    signing: saltLength ? { ...subtle, saltLength } : subtle,
    usages: sig,
    minRsaBits: 2048
  };
}
function ecdsa(crv, bits) {
  return {
    kty: ["EC"],
    crv,
    rawKeyFormats: ["raw"],
    subtle: { name: "ECDSA", namedCurve: crv },
    signing: { name: "ECDSA", hash: `SHA-${bits}` },
    usages: sig
  };
}
function eddsa() {
  const subtle = { name: "Ed25519" };
  return {
    kty: ["OKP"],
    crv: "Ed25519",
    rawKeyFormats: ["raw"],
    subtle,
    signing: subtle,
    usages: sig
  };
}
function mldsa(parameterSet) {
  const subtle = { name: `ML-DSA-${parameterSet}` };
  return {
    kty: ["AKP"],
    rawKeyFormats: ["raw-public", "raw-seed"],
    subtle,
    signing: subtle,
    usages: sig
  };
}
var JWS = table({
  HS256: hmac(256),
  HS384: hmac(384),
  HS512: hmac(512),
  RS256: rsa(256),
  RS384: rsa(384),
  RS512: rsa(512),
  PS256: rsa(256, 32),
  PS384: rsa(384, 48),
  PS512: rsa(512, 64),
  ES256: ecdsa("P-256", 256),
  ES384: ecdsa("P-384", 384),
  ES512: ecdsa("P-521", 512),
  EdDSA: eddsa(),
  Ed25519: eddsa(),
  "ML-DSA-44": mldsa(44),
  "ML-DSA-65": mldsa(65),
  "ML-DSA-87": mldsa(87)
});
function jwsAlgorithm(alg) {
  const entry = typeof alg == "string" ? JWS[alg] : void 0;
  if (!entry)
    throw new JOSENotSupported(`alg ${alg} is not supported either by JOSE or your javascript runtime`);
  return entry;
}

// node_modules/jose/dist/webapi/lib/jws_verify.js
function prepareVerify(options) {
  return [options && validateAlgorithms("algorithms", options.algorithms), options?.crit];
}
function parseProtectedHeader(encodedProtectedHeader) {
  return encodedProtectedHeader === void 0 ? {} : parseJoseHeader(encodedProtectedHeader, JWSInvalid, "JWS Protected Header is invalid");
}
function encodeCompactUnencodedPayload(payload) {
  try {
    return encode(payload);
  } catch (cause) {
    throw new JWSInvalid("JWS Compact Serialization payload must use only ASCII characters", {
      cause
    });
  }
}
async function verifySignature(jws, shared, key, encodeUnencodedPayload, parsedProtected) {
  const { protected: encodedProtectedHeader, header, payload: inputPayload } = jws, protectedHeader = parsedProtected ?? parseProtectedHeader(encodedProtectedHeader);
  if (!isDisjoint(protectedHeader, header))
    throw new JWSInvalid("JWS Protected and JWS Unprotected Header Parameter names must be disjoint");
  const joseHeader = { ...protectedHeader, ...header }, b64 = validateB64(protectedHeader, validateCrit(JWSInvalid, JWS_RECOGNIZED, shared[1], protectedHeader, joseHeader)), { alg } = joseHeader;
  if (typeof alg != "string" || !alg)
    throw new JWSInvalid('JWS "alg" (Algorithm) Header Parameter missing or invalid');
  if (shared[0] && !shared[0].has(alg))
    throw new JOSEAlgNotAllowed('"alg" (Algorithm) Header Parameter value not allowed');
  if (b64) {
    if (typeof inputPayload != "string")
      throw new JWSInvalid("JWS Payload must be a string");
  } else if (typeof inputPayload != "string" && !(inputPayload instanceof Uint8Array))
    throw new JWSInvalid("JWS Payload must be a string or an Uint8Array instance");
  const signingPayload = b64 || typeof inputPayload != "string" ? inputPayload : encodeUnencodedPayload(inputPayload);
  let resolvedKey = false;
  typeof key == "function" && (key = await key(structuredClone(protectedHeader), structuredClone(jws)), resolvedKey = true);
  const entry = jwsAlgorithm(alg), signingInput = concat(encodedProtectedHeader !== void 0 ? encode(encodedProtectedHeader) : new Uint8Array(), encode("."), typeof signingPayload == "string" ? shared[2] ??= encodeAsciiMember(signingPayload, "payload", JWSInvalid) : signingPayload), signature = decodeBase64url(jws.signature, "signature", JWSInvalid), verificationKey = await prepareKey(entry, key, "verify"), cryptoKey = await rawKey(verificationKey, entry.subtle, "verify");
  entry.minRsaBits && checkModulusLength(entry.alg, cryptoKey);
  let verified = false;
  try {
    verified = await crypto.subtle.verify(entry.signing, cryptoKey, signature, signingInput);
  } catch (cause) {
    throw new JWSSignatureVerificationFailed(void 0, { cause });
  }
  if (!verified)
    throw new JWSSignatureVerificationFailed();
  const result = { payload: typeof signingPayload == "string" ? decodeBase64url(signingPayload, "payload", JWSInvalid) : signingPayload };
  return encodedProtectedHeader !== void 0 && (result.protectedHeader = protectedHeader), header !== void 0 && (result.unprotectedHeader = header), resolvedKey ? [{ ...result, key: verificationKey }, b64] : [result, b64];
}
async function verifyCompact(jws, shared, key) {
  if (jws instanceof Uint8Array && (jws = decoder.decode(jws)), typeof jws != "string")
    throw new JWSInvalid("Compact JWS must be a string or Uint8Array");
  const { 0: protectedHeader, 1: payload, 2: signature, length } = jws.split(".");
  if (length !== 3)
    throw new JWSInvalid("Invalid Compact JWS");
  return verifySignature({ payload, protected: protectedHeader, signature }, shared, key, encodeCompactUnencodedPayload);
}

// node_modules/jose/dist/webapi/lib/jwt_claims_set.js
var epoch = (date) => Math.floor(date.getTime() / 1e3);
var multipliers = {
  s: 1,
  m: 60,
  h: 3600,
  d: 86400,
  w: 604800,
  y: 31557600
};
var REGEX = /^(\+|\-)? ?(\d+|\d+\.\d+) ?(seconds?|secs?|s|minutes?|mins?|m|hours?|hrs?|h|days?|d|weeks?|w|years?|yrs?|y)(?: (ago|from now))?$/i;
var checkFailed = "check_failed";
function invalidDuration() {
  throw new TypeError("Invalid time period format");
}
function secs(str) {
  typeof str != "string" && invalidDuration();
  const matched = REGEX.exec(str);
  (!matched || matched[4] && matched[1]) && invalidDuration();
  const value = parseFloat(matched[2]), durationSeconds = Math.round(value * multipliers[matched[3][0].toLowerCase()]);
  return Number.isFinite(durationSeconds) || invalidDuration(), matched[1] === "-" || matched[4]?.toLowerCase() === "ago" ? -durationSeconds : durationSeconds;
}
function validateInput(label2, input) {
  if (!Number.isFinite(input))
    throw new TypeError(`Invalid ${label2} input`);
  return input;
}
var normalizeTyp = (value) => {
  const normalized = value.toLowerCase();
  return value.includes("/") ? normalized : `application/${normalized}`;
};
var checkAudiencePresence = (audPayload, audOption) => {
  if (typeof audOption == "string")
    audOption = [audOption];
  else if (!Array.isArray(audOption))
    return false;
  return typeof audPayload == "string" ? audOption.includes(audPayload) : Array.isArray(audPayload) ? audOption.some((aud) => typeof aud == "string" && audPayload.includes(aud)) : false;
};
function validateNumericDate(claimsSet, claim, required = false) {
  const value = claimsSet[claim];
  if (!(value === void 0 && !required)) {
    if (typeof value != "number")
      throw new JWTClaimValidationFailed(`"${claim}" claim must be a number`, claimsSet, claim, "invalid");
    return value;
  }
}
function unexpectedClaim(claimsSet, claim) {
  throw new JWTClaimValidationFailed(`unexpected "${claim}" claim value`, claimsSet, claim, checkFailed);
}
function validateClaimsSet(protectedHeader, claimsSetBytes, options = {}) {
  let claimsSet;
  try {
    claimsSet = JSON.parse(strictDecoder.decode(claimsSetBytes));
  } catch (cause) {
    throw new JWTInvalid("JWT Claims Set must be a top-level JSON object", { cause });
  }
  if (!isObject2(claimsSet))
    throw new JWTInvalid("JWT Claims Set must be a top-level JSON object");
  const { typ } = options;
  if (typ !== void 0 && (typeof protectedHeader.typ != "string" || normalizeTyp(protectedHeader.typ) !== normalizeTyp(typ)))
    throw new JWTClaimValidationFailed('unexpected "typ" JWT header value', claimsSet, "typ", checkFailed);
  const { requiredClaims = [], issuer, subject, audience, maxTokenAge } = options, presenceCheck = [...requiredClaims];
  maxTokenAge !== void 0 && presenceCheck.push("iat"), audience !== void 0 && presenceCheck.push("aud"), subject !== void 0 && presenceCheck.push("sub"), issuer !== void 0 && presenceCheck.push("iss");
  for (const claim of new Set(presenceCheck.reverse()))
    if (!Object.hasOwn(claimsSet, claim))
      throw new JWTClaimValidationFailed(`missing required "${claim}" claim`, claimsSet, claim, "missing");
  issuer !== void 0 && !(Array.isArray(issuer) ? issuer : [issuer]).includes(claimsSet.iss) && unexpectedClaim(claimsSet, "iss"), subject !== void 0 && claimsSet.sub !== subject && unexpectedClaim(claimsSet, "sub"), audience !== void 0 && !checkAudiencePresence(claimsSet.aud, audience) && unexpectedClaim(claimsSet, "aud");
  const { clockTolerance } = options;
  let tolerance = 0;
  if (typeof clockTolerance == "string")
    tolerance = secs(clockTolerance);
  else if (clockTolerance !== void 0) {
    if (typeof clockTolerance != "number")
      throw new TypeError("Invalid clockTolerance option type");
    tolerance = clockTolerance;
  }
  if (validateInput("clockTolerance option", tolerance), tolerance < 0)
    throw new TypeError("Invalid clockTolerance option input");
  const { currentDate } = options, now = validateInput("currentDate option", epoch(currentDate === void 0 ? /* @__PURE__ */ new Date() : currentDate)), iat = validateNumericDate(claimsSet, "iat", maxTokenAge !== void 0), nbf = validateNumericDate(claimsSet, "nbf");
  if (nbf !== void 0 && nbf > now + tolerance)
    throw new JWTClaimValidationFailed('"nbf" claim timestamp check failed', claimsSet, "nbf", checkFailed);
  const exp = validateNumericDate(claimsSet, "exp");
  if (exp !== void 0 && exp <= now - tolerance)
    throw new JWTExpired('"exp" claim timestamp check failed', claimsSet, "exp", checkFailed);
  if (maxTokenAge !== void 0) {
    const age = now - iat, max = validateInput("maxTokenAge option", typeof maxTokenAge == "number" ? maxTokenAge : secs(maxTokenAge));
    if (max < 0)
      throw new TypeError("Invalid maxTokenAge option input");
    if (age - tolerance > max)
      throw new JWTExpired('"iat" claim timestamp check failed (too far in the past)', claimsSet, "iat", checkFailed);
    if (age < -tolerance)
      throw new JWTClaimValidationFailed('"iat" claim timestamp check failed (it should be in the past)', claimsSet, "iat", checkFailed);
  }
  return claimsSet;
}

// node_modules/jose/dist/webapi/jwt/verify.js
async function jwtVerify(jwt, key, options) {
  const [verified, b64] = await verifyCompact(jwt, prepareVerify(options), key);
  if (!b64)
    throw new JWTInvalid("JWTs MUST NOT use unencoded payload");
  const payload = validateClaimsSet(verified.protectedHeader, verified.payload, options);
  return { ...verified, payload };
}

// node_modules/jose/dist/webapi/jwks/local.js
function isUsableJWK(jwk, entry, alg, kid) {
  const { kty, key_ops: keyOps, ext, kid: jwkKid, alg: jwkAlg, use, crv } = jwk;
  return (ext === void 0 || typeof ext == "boolean") && (keyOps === void 0 || Array.isArray(keyOps) && keyOps.every((operation, index) => typeof operation == "string" && keyOps.indexOf(operation) === index) && keyOps.includes("verify")) && entry.kty.includes(kty) && (kid === void 0 || typeof kid == "string" && kid === jwkKid) && (jwkAlg === void 0 ? kty !== "AKP" : alg === jwkAlg) && (use === void 0 || use === "sig") && (!entry.crv || crv === entry.crv);
}
async function importWithAlgCache(cache2, jwk, entry) {
  const cached = cache2.get(jwk) || cache2.set(jwk, {}).get(jwk), { alg } = entry;
  if (cached[alg] === void 0) {
    const pending = jwkToKey(entry, jwk, true).then((key) => {
      if (key.type !== "public")
        throw new JWKSInvalid("JSON Web Key Set members must be public keys");
      return cached[alg] = key, key;
    }).catch((error) => {
      throw cached[alg] === pending && delete cached[alg], error;
    });
    cached[alg] = pending;
  }
  return cached[alg];
}
function createLocalJWKSet(jwks) {
  let snapshot;
  try {
    snapshot = structuredClone(jwks);
  } catch (cause) {
    throw new JWKSInvalid("JSON Web Key Set malformed", { cause });
  }
  if (!isJwkSet(snapshot))
    throw new JWKSInvalid("JSON Web Key Set malformed");
  const metadata = snapshot.keys.map((jwk) => {
    const normalized = snapshotJwk(jwk);
    return Array.isArray(normalized.key_ops) && (normalized.key_ops = [...normalized.key_ops]), normalized;
  }), cached = /* @__PURE__ */ new WeakMap();
  return Object.defineProperty(async (protectedHeader, token) => {
    const { alg, kid } = { ...protectedHeader, ...token?.header }, entry = typeof alg == "string" ? JWS[alg] : void 0;
    if (!entry || entry.secret)
      throw new JOSENotSupported('Unsupported "alg" value for a JSON Web Key Set');
    const candidates = snapshot.keys.filter((_, index) => isUsableJWK(metadata[index], entry, alg, kid)), { 0: jwk, length } = candidates;
    if (!length)
      throw new JWKSNoMatchingKey();
    if (length !== 1) {
      const error = new JWKSMultipleMatchingKeys();
      throw error[Symbol.asyncIterator] = async function* () {
        for (const jwk2 of candidates)
          try {
            yield await importWithAlgCache(cached, jwk2, entry);
          } catch {
          }
      }, error;
    }
    return importWithAlgCache(cached, jwk, entry);
  }, "jwks", {
    value: () => structuredClone(snapshot)
  });
}

// src/host/tokens/identity.ts
var MAX_AGE_MS = 5 * MINUTE_MS;
var SKEW_MS = MINUTE_MS;
var ID_TOKEN_LIFE_MS = MAX_AGE_MS + 2 * SKEW_MS;
var ASK_EVERY_MS = MINUTE_MS;
var KEYS_LIFE_MS = HOUR_MS;
var id = string().regex(/^\d+$/).transform(Number);
var identity = object({
  jti: string().min(1),
  repository: string().regex(REPO_NAME),
  repository_id: id,
  repository_owner_id: id,
  ref: string(),
  event_name: string(),
  workflow_ref: string(),
  workflow_sha: string(),
  job_workflow_ref: string().optional(),
  job_workflow_sha: string().optional(),
  run_id: id,
  run_attempt: id
});
var discovery = object({ issuer: string(), jwks_uri: string() });
var keySet = object({ keys: array(looseObject({ kty: string() })) });
var Issuer = class {
  #url;
  #platform;
  #keys;
  #asked;
  constructor(url, platform) {
    this.#url = url;
    this.#platform = platform;
  }
  /** Resolves to what is wrong with the token, if anything is. It throws if that cannot be told yet. */
  async verify(token, audience) {
    try {
      const { payload } = await jwtVerify(token, this.#findKey, {
        issuer: this.#url,
        audience,
        algorithms: ["RS256"],
        requiredClaims: ["exp", "nbf"],
        maxTokenAge: MAX_AGE_MS / SECOND_MS,
        clockTolerance: SKEW_MS / SECOND_MS,
        currentDate: new Date(this.#platform.clock.now())
      });
      return identity.safeParse(payload).data ?? "it does not name a job";
    } catch (error) {
      if (error instanceof errors_exports.JOSEError) return error.message;
      throw error;
    }
  }
  // jose's own remote set asks again at once after a failure, and keeps the system's time.
  #findKey = async (header, token) => {
    const now = this.#platform.clock.now();
    if (this.#keys && now < this.#keys.readAt + KEYS_LIFE_MS) {
      const key = await Promise.resolve(this.#keys.find(header, token)).catch(() => void 0);
      if (key) return key;
    }
    const mayAsk = !this.#asked || now >= this.#asked.at + ASK_EVERY_MS;
    if (mayAsk) this.#asked = { at: now, isAnswered: this.#readKeys(now) };
    if (!await this.#asked?.isAnswered || !this.#keys) {
      throw new Error(`The keys of ${this.#url} cannot be read. Check \`oidc_issuer\`.`);
    }
    return Promise.resolve(this.#keys.find(header, token)).catch((cause) => {
      throw mayAsk ? cause : new Error("The token's key is not known yet.", { cause });
    });
  };
  async #readKeys(now) {
    const get = async (url) => (await sendJson(this.#platform.fetch, { url, method: "GET", headers: {} })).json;
    const found = discovery.safeParse(
      await get(`${this.#url}/.well-known/openid-configuration`)
    ).data;
    if (found?.issuer !== this.#url || urlProblem(found.jwks_uri)) return false;
    const keys = keySet.safeParse(await get(found.jwks_uri)).data;
    if (keys) this.#keys = { find: createLocalJWKSet(keys), readAt: now };
    return keys !== void 0;
  }
};

// src/host/tokens/exchange.ts
var MAX_BODY_BYTES2 = 4096;
function tokenApp(host, store) {
  const { settings, clock, log } = host;
  const issuer = new Issuer(settings.oidcIssuer, host);
  let loaded;
  async function isFirstUse({ jti }) {
    const shown = await (loaded ??= Promise.resolve(store?.get("shown")).then(
      (kept) => new Map(kept)
    ));
    if (shown.has(jti)) return false;
    for (const [id2, until] of shown) if (until < clock.now()) shown.delete(id2);
    shown.set(jti, clock.now() + ID_TOKEN_LIFE_MS);
    await store?.put("shown", [...shown]);
    return true;
  }
  function refuse(c, status, why, job) {
    log({ level: "warn", ...about(job), status, ...why });
    return c.json(why, status);
  }
  return new Hono().post(TOKEN_PATH, bodyLimit({ maxSize: MAX_BODY_BYTES2 }), async (c) => {
    const { url } = settings;
    if (!url) return refuse(c, 403, NO_URL);
    let job;
    try {
      const shown = /^Bearer (\S+)$/i.exec(c.req.header("authorization") ?? "")?.[1] ?? "";
      const verified = await issuer.verify(shown, url);
      if (typeof verified === "string") {
        const message2 = `The OIDC token is not accepted: ${verified}.`;
        const next = `The job's \`host\` must be ${url}, and its issuer ${settings.oidcIssuer}.`;
        return refuse(c, 401, { message: message2, next });
      }
      job = verified;
      const stranger = checkIdentity(job, settings);
      if (stranger) return refuse(c, 403, stranger, job);
      if (!await isFirstUse(job)) return refuse(c, 401, SHOWN_BEFORE, job);
      const asked = parseJson(await c.req.text(), tokenRequest);
      const mode = WORKER_MODES.find((one) => one === asked?.mode);
      if (!asked || !mode) return refuse(c, 400, NO_SUCH_MODE, job);
      const answer = await grant(host, job, { ...asked, mode }).catch(refusalOf);
      if (!("token" in answer)) return refuse(c, 403, answer, job);
      log({ level: "info", ...about(job), message: `The job \`${mode}\` has its token.` });
      return c.json(answer, 200, { "cache-control": "no-store" });
    } catch (error) {
      return refuse(c, 503, { message: errorMessage(error), next: "Ask again later." }, job);
    }
  });
}
function about(job) {
  return { event: "token", repo: job?.repository, run: job?.run_id, attempt: job?.run_attempt };
}
var NO_URL = {
  message: "The host does not know its own address, so it gives no tokens.",
  next: "Have `url` set in the host's file."
};
var SHOWN_BEFORE = { message: "This OIDC token was shown before.", next: "Get a new one." };
var NO_SUCH_MODE = {
  message: `A host gives a token only for the modes ${WORKER_MODES.join(", ")}.`,
  next: "Remove the input `host` from this step."
};
function refusalOf(error) {
  if (error instanceof ConfigError) {
    return { message: "The configuration is broken.", next: "Run `loop-router doctor`." };
  }
  if (!hasStatus(error, 422) && !(isDenied(error) && error.status !== 401)) throw error;
  const next = "Install the host's App on each repo that the loops work in, with the permissions of `loop-router app create --webhook-url`.";
  return { message: error.message, next };
}
function noTicket(error) {
  if (!(error instanceof KnownError && error.reason === "bad-input")) throw error;
}
async function grant({ installations, settings, clock, fetch: fetch2 }, job, { mode, claim, number, ticket }) {
  const repo = job.repository;
  const installation = await findInstallation(installations.app, repo);
  const transportFor = (name, permissions) => installations.transport({ installation, repos: [name], permissions });
  const clientFor = (name) => new GitHubClient(transportFor(name, { contents: "read" }));
  const context = await connect({
    repo,
    token: "",
    transport: transportFor(repo, { contents: "read", issues: "read", actions: "read" }),
    readParent: (parent) => parentReader(repoApi(clientFor(parent.repo)))(parent),
    env: settings.environmentOf(repo),
    paused: false,
    dryRun: true,
    hasSteps: false,
    machine: () => noMachine(settings.secrets),
    fetch: fetch2,
    clock,
    mask() {
    },
    warn() {
    }
  });
  const { client, github, config, files, defaultBranch } = context;
  const [ids, file, progress, found] = await Promise.all([
    readRepoIds(client, repo),
    readWorkflowFile(client, { repo, name: WORKER_FILE, ref: job.workflow_sha }),
    github.readRunProgress({ repo, id: job.run_id }),
    claim === void 0 ? void 0 : findRun(context, { claim, number, ticket }).catch(noTicket)
  ]);
  const [worker] = await parseFiles(file ? [file] : []);
  const claimed = found?.entry.runs.find((run) => run.claim === claim);
  const facts = { job, mode, repo: { ...ids, defaultBranch }, config, worker, progress, claimed };
  const decided = decideGrant(facts, settings);
  if ("message" in decided) return decided;
  const others = await Promise.all(decided.others.map((name) => readRepoIds(clientFor(name), name)));
  const { token } = await createToken(installations.app, {
    installation,
    repoIds: [ids, ...others].map(({ id: id2 }) => id2),
    permissions: decided.permissions
  });
  const { shared } = files;
  if (!shared || !("bytes" in shared)) return { token };
  return { token, shared: { path: shared.path, text: new TextDecoder().decode(shared.bytes) } };
}

// node_modules/hono/dist/middleware/bearer-auth/index.js
var TOKEN_STRINGS = "[A-Za-z0-9._~+/-]+=*";
var PREFIX = "Bearer";
var HEADER = "Authorization";
var bearerAuth = (options) => {
  if (!("token" in options || "verifyToken" in options)) throw new Error('bearer auth middleware requires options for "token" or "verifyToken"');
  if (!options.realm) options.realm = "";
  if (options.prefix === void 0) options.prefix = PREFIX;
  const realm = options.realm?.replace(/[\\"]/g, "\\$&");
  const prefix = options.prefix;
  const tokenRegexp = new RegExp(`^${TOKEN_STRINGS}$`);
  const wwwAuthenticatePrefix = prefix === "" ? "" : `${prefix} `;
  const throwHTTPException = async (c, status, wwwAuthenticateHeader, messageOption) => {
    const wwwAuthenticateHeaderValue = typeof wwwAuthenticateHeader === "function" ? await wwwAuthenticateHeader(c) : wwwAuthenticateHeader;
    const headers = { "WWW-Authenticate": typeof wwwAuthenticateHeaderValue === "string" ? wwwAuthenticateHeaderValue : `${wwwAuthenticatePrefix}${Object.entries(wwwAuthenticateHeaderValue).map(([key, value]) => `${key}="${value}"`).join(",")}` };
    const responseMessage = typeof messageOption === "function" ? await messageOption(c) : messageOption;
    if (responseMessage instanceof Response) {
      const resHeaders = new Headers(responseMessage.headers);
      if (!resHeaders.has("WWW-Authenticate")) resHeaders.set("WWW-Authenticate", headers["WWW-Authenticate"]);
      throw new HTTPException(responseMessage.status, { res: new Response(responseMessage.body, {
        status: responseMessage.status,
        headers: resHeaders
      }) });
    }
    const res = typeof responseMessage === "string" ? new Response(responseMessage, {
      status,
      headers
    }) : new Response(JSON.stringify(responseMessage), {
      status,
      headers: {
        ...headers,
        "content-type": "application/json"
      }
    });
    throw new HTTPException(status, { res });
  };
  return async function bearerAuth2(c, next) {
    const headerToken = c.req.header(options.headerName || HEADER);
    if (!headerToken) await throwHTTPException(c, 401, options.noAuthenticationHeader?.wwwAuthenticateHeader || `${wwwAuthenticatePrefix}realm="${realm}"`, options.noAuthenticationHeader?.message || options.noAuthenticationHeaderMessage || "Unauthorized");
    else {
      let tokenValue;
      if (prefix === "") tokenValue = headerToken;
      else {
        const headerLower = headerToken.toLowerCase();
        const prefixLower = prefix.toLowerCase();
        if (headerLower.startsWith(prefixLower) && headerToken[prefix.length] === " ") tokenValue = headerToken.slice(prefix.length).trimStart();
      }
      if (!tokenValue || !tokenRegexp.test(tokenValue)) await throwHTTPException(c, 400, options.invalidAuthenticationHeader?.wwwAuthenticateHeader || `${wwwAuthenticatePrefix}error="invalid_request"`, options.invalidAuthenticationHeader?.message || options.invalidAuthenticationHeaderMessage || "Bad Request");
      else {
        let equal = false;
        if ("verifyToken" in options) equal = await options.verifyToken(tokenValue, c);
        else if (typeof options.token === "string") equal = await timingSafeEqual(options.token, tokenValue, options.hashFunction);
        else if (Array.isArray(options.token) && options.token.length > 0) {
          for (const token of options.token) if (await timingSafeEqual(token, tokenValue, options.hashFunction)) {
            equal = true;
            break;
          }
        }
        if (!equal) await throwHTTPException(c, 401, options.invalidToken?.wwwAuthenticateHeader || `${wwwAuthenticatePrefix}error="invalid_token"`, options.invalidToken?.message || options.invalidTokenMessage || "Unauthorized");
      }
    }
    await next();
  };
};

// src/host/metrics.ts
var METRICS_TYPE = "text/plain; version=0.0.4; charset=utf-8";
function newCounts() {
  return {
    deliveries: {
      queued: 0,
      ignored: 0,
      "not-served": 0,
      "bad-body": 0,
      "bad-signature": 0,
      "too-large": 0,
      busy: 0,
      "queue-full": 0
    },
    decisions: {
      ignored: 0,
      skipped: 0,
      waiting: 0,
      refused: 0,
      fired: 0,
      done: 0,
      failed: 0,
      unknown: 0
    },
    passes: 0
  };
}
function processMetrics({ deliveries, decisions, passes, queue }) {
  return [
    metric("deliveries_total", "Requests to the webhook.", samplesBy("result", deliveries)),
    metric("decisions_total", "Decisions of events and passes.", samplesBy("outcome", decisions)),
    metric("passes_total", "Passes that were completed.", [[{}, passes]]),
    metric("queue_depth", "Events that wait, and tasks in hand.", samplesBy("state", queue))
  ].join("");
}
function installationMetrics(all, now) {
  const served = all.filter(({ repos: repos2 }) => repos2 > 0);
  const each = (valueOf, labels = {}) => served.map((one) => [{ installation: one.installation, ...labels }, valueOf(one)]);
  const ageOf = ({ oldestPassAt: at }) => at === void 0 ? void 0 : Math.max(0, now - at) / SECOND_MS;
  const left = ["rest", "graphql"].flatMap(
    (api) => each(({ requestsLeft }) => requestsLeft[api], { api })
  );
  const [repos, due] = [each((one) => one.repos), each((one) => one.due)];
  const short = each(({ shortage }) => Number(shortage !== void 0));
  return [
    metric("repos", "Repos that are served.", repos),
    metric("repos_due", "Repos that wait for a pass.", due),
    metric("requests_left", "What is left of this hour's requests to GitHub.", left),
    metric("requests_short", "1 while passes wait for the next hour.", short),
    metric("oldest_pass_age_seconds", "Since each repo had a pass or needed none.", each(ageOf))
  ].join("");
}
function samplesBy(label2, values) {
  return Object.entries(values).map(([key, value]) => [{ [label2]: key }, value]);
}
function metric(suffix, help, samples) {
  const name = `loop_router_${suffix}`;
  const type = suffix.endsWith("_total") ? "counter" : "gauge";
  const lines = samples.flatMap(([labels, value]) => {
    const pairs = Object.entries(labels).map(([key, text]) => `${key}="${text}"`);
    return value === void 0 ? [] : `${name}${pairs.length > 0 ? `{${pairs.join()}}` : ""} ${value}
`;
  });
  return `# HELP ${name} ${help}
# TYPE ${name} ${type}
${lines.join("")}`;
}

// src/host/webhook.ts
var SHORTAGE = "warning: GitHub's hourly requests are short, so passes wait. Events are still served. The log has more.\n";
function webhookApp({ settings, clock, log }, { intake, status, process: process2 }) {
  const app = new Hono();
  app.post(WEBHOOK_PATH, async (c) => {
    const header = (name) => c.req.header(name);
    const answer = await intake.receive({ header, read: () => readBody(c) });
    return c.text(answer.text, answer.status);
  });
  app.get(
    "/healthz",
    async (c) => c.text((await status()).some(({ shortage }) => shortage) ? SHORTAGE : "ok\n")
  );
  app.get(
    "/metrics",
    async (c, next) => {
      const { metricsToken: token } = settings;
      return token ? bearerAuth({ token })(c, next) : c.text("LOOP_ROUTER_METRICS_TOKEN is not set.\n", 404);
    },
    async (c) => {
      const own = process2 ? processMetrics(process2()) : "";
      const text = own + installationMetrics(await status(), clock.now());
      return c.text(text, 200, { "content-type": METRICS_TYPE, "cache-control": "no-store" });
    }
  );
  app.notFound((c) => {
    const message2 = "Deliveries go to /webhook. Correct the App's webhook URL.";
    if (c.req.header("x-github-event")) log({ level: "warn", status: 404, message: message2 });
    return c.text(`${message2}
`, 404);
  });
  return app;
}
var limit = bodyLimit({ maxSize: MAX_BODY_BYTES, onError: (c) => c.body(null) });
async function readBody(c) {
  let body;
  await limit(c, async () => void (body = await c.req.text()));
  return body;
}

// src/host/in-memory.ts
var EXIT_MS = 500;
var InMemoryHost = class {
  app;
  intake;
  rounds;
  #host;
  #repos = /* @__PURE__ */ new Map();
  #queue = new Queue((task) => this.#handle(task));
  #scanning = Promise.resolve();
  constructor(host) {
    this.#host = host;
    this.rounds = new Rounds(host);
    this.intake = new Intake(host, (task) => this.#queue.add(task));
    this.app = webhookApp(host, {
      intake: this.intake,
      status: () => this.rounds.status(),
      process: () => ({ ...host.counts, queue: this.#queue.depth })
    });
    this.app.route("/", tokenApp(host));
  }
  /** Begins a round, and queues its first passes. It throws if the App's installations cannot be listed. */
  async queuePasses() {
    await this.rounds.begin();
    await this.#goOn();
  }
  /** Returns the function that ends the timer. */
  startTimer() {
    const { clock, settings, log } = this.#host;
    const stopRounds = clock.every(
      settings.reconcileMinutes * MINUTE_MS,
      () => this.queuePasses().catch(
        (error) => log({ level: "error", message: `No pass was made: ${errorMessage(error)}` })
      )
    );
    const stopResuming = clock.every(MINUTE_MS, () => this.#goOn());
    return () => [stopRounds, stopResuming].forEach((stop) => stop());
  }
  drain() {
    return this.#queue.drain();
  }
  /**
   * Ends each pass at its next step. Half of the time is for the events that were acknowledged, and
   * the rest for the claims in hand to reach their outcome. Whatever is left then, it resolves.
   */
  async stop() {
    const host = this.#host;
    const halfMs = (host.settings.stopSeconds * SECOND_MS - EXIT_MS) / 2;
    host.ending = "passes";
    this.#queue.close();
    await this.#drainWithin(halfMs);
    host.ending = "all";
    const dropped = this.#queue.clear();
    await this.#drainWithin(halfMs);
    for (const task of [...this.#queue.running, ...dropped]) {
      host.log({ level: "warn", ...describeTask(task), message: "This is left to the next start." });
      if (task.kind === "route") this.#repo(task.repo).owe(task.event);
    }
    this.#warnOfOwed();
  }
  /** Only this process knows how far back a new journal has to reach. */
  #warnOfOwed() {
    for (const [repo, { memory }] of this.#repos) {
      if (memory.owedSince === void 0) continue;
      const message2 = `If this repo has no journal yet, the next start may miss its events from ${isoTime(memory.owedSince)} on.`;
      const next = "Redeliver them in the App's settings, or apply their labels again.";
      this.#host.log({ level: "warn", repo, message: message2, next });
    }
  }
  #drainWithin(ms) {
    return new Promise((resolve) => {
      const cancel = this.#host.clock.every(ms, async () => end());
      function end() {
        cancel();
        resolve();
      }
      void this.drain().then(end);
    });
  }
  #goOn() {
    return this.#scanning = this.#scanning.then(async () => {
      while (!this.#host.ending && await this.rounds.scanPage()) ;
      this.#queueDue();
    });
  }
  #queueDue() {
    for (let task; !this.#host.ending && (task = this.rounds.takePass()); ) this.#queue.add(task);
  }
  async #handle(task) {
    const repo = this.#repo(task.repo);
    await handle(repo, task);
    const report = reportOf(repo, task);
    if (!report) return;
    this.rounds.endPass(report);
    this.#queueDue();
  }
  #repo(name) {
    const known = this.#repos.get(name.toLowerCase());
    if (known) return known;
    const repo = new ServedRepo(this.#host, async (task) => this.rounds.notice(task));
    if (this.rounds.isIdle(name)) repo.memory.waiting = {};
    this.#repos.set(name.toLowerCase(), repo);
    return repo;
  }
};

// src/host/installations.ts
var RENEW_BEFORE_MS = 5 * MINUTE_MS;
var Installations = class {
  /** What each has left of its requests, as of the last replies. */
  allowances = {};
  #server;
  app;
  #tokens = /* @__PURE__ */ new Map();
  constructor(server, { appId, privateKey }) {
    this.#server = server;
    this.app = appClient(server, { appId, privateKey });
  }
  /** Its token is made at the first request, and again when it has grown old or is refused. */
  transport(grant2) {
    const key = JSON.stringify(grant2);
    const send = withAllowances(
      octokitTransport({ ...this.#server, token: () => this.#token(key, grant2) }),
      this.#server.clock,
      (news) => Object.assign(this.allowances[grant2.installation] ??= {}, news)
    );
    return async (request) => {
      const reply = await send(request);
      return reply.status === 401 && this.#tokens.delete(key) ? send(request) : reply;
    };
  }
  /** `isDeaf`: it is not sent comments or reviews. Each call also forgets the tokens that have expired. */
  async list() {
    for (const [key, token] of this.#tokens) {
      const forget = () => this.#tokens.get(key) === token && this.#tokens.delete(key);
      void token.then(({ expiresAt }) => expiresAt <= this.#server.clock.now() && forget(), forget);
    }
    return (await listInstallations(this.app)).map(({ id: id2, events }) => ({
      installation: id2,
      isDeaf: !["issue_comment", "pull_request_review"].every((one) => events.includes(one))
    }));
  }
  async #token(key, grant2) {
    const known = this.#tokens.get(key);
    const current = await known?.catch(() => void 0);
    if (current && this.#server.clock.now() < current.expiresAt - RENEW_BEFORE_MS) {
      return current.token;
    }
    const latest = this.#tokens.get(key);
    const next = latest && latest !== known ? latest : createToken(this.app, grant2);
    this.#tokens.set(key, next);
    return (await next).token;
  }
};

// src/host/log.ts
var GITHUB_TOKEN = /\bgh[a-z]_[\w.-]+/g;
function jsonLog(write, { secrets, clock }) {
  const longestFirst = secrets.toSorted((a, b) => b.length - a.length);
  const hide = (_key, value) => typeof value === "string" ? redact(value, longestFirst).replaceAll(GITHUB_TOKEN, "***") : value;
  const escaped = secrets.map((secret) => JSON.stringify(secret).slice(1, -1));
  let last = { now: NaN, time: "" };
  return (line) => {
    const now = clock.now();
    if (now !== last.now) last = { now, time: isoTime(now) };
    const entry = { time: last.time, ...line };
    const text = JSON.stringify(entry);
    const isClean = !/gh[a-z]_/.test(text) && !escaped.some((one) => text.includes(one));
    write(isClean ? text : JSON.stringify(entry, hide));
  };
}

// src/config/rule-schema.ts
var schemaAddress = string().describe("Where an editor finds the schema of this file.");
var LOOP_NAME = `A loop's name is lower-case letters, digits and hyphens, starts with a letter, and is not "none".`;
var loopName = string().regex(/^(?!none$)[a-z][a-z0-9-]*$/).describe(LOOP_NAME);
var event = _enum(EVENT_NAMES).describe("The GitHub event and its action. `pull_request_target` counts as `pull_request`.");
var label = string().describe(
  "One label, in any letter case. A `labeled` rule needs it; an `opened` rule leaves it out or empty."
);
var overlayRuleSchema = strictObject({
  event,
  label: label.optional(),
  loop: loopName.nullable().describe(
    `Name the loop to start, or write null to disable a base or shared rule. ${LOOP_NAME}`
  ),
  defer_while_open_to: string().meta({ deprecated: true }).describe(
    "From umbraco-ai-ops, and without effect: the port loop always waits for an open pull request."
  ).optional()
}).describe("A rule. It replaces the base or shared rule that has the same event and label.");
var routeMapSchema = strictObject({
  $schema: schemaAddress.optional(),
  version: literal(2).describe("The version of this format."),
  routes: array(strictObject({ event, label, loop: loopName }).describe("A base rule.")).describe("The rules that every repo starts with.")
}).meta({
  title: "loop-router base map",
  description: "The rules that ship with the router. A repo changes them in its overlay."
});

// src/host/settings.ts
var OWN = ["LOOP_ROUTER_APP_ID", "LOOP_ROUTER_APP_KEY", "LOOP_ROUTER_WEBHOOK_SECRET"];
var METRICS_TOKEN = "LOOP_ROUTER_METRICS_TOKEN";
var ADDRESSES = ["LINEAR_API_URL", "CURSOR_API_URL"];
var secretName = string().regex(/^[A-Za-z_]\w*$/);
var variable = string().regex(/^[A-Z_][A-Z\d_]*$/, "This must be the name of a variable in capitals, not its value");
var repoEntry = strictObject({
  secrets: record(secretName, variable).optional().describe("Each name that the repo may use, with the host's variable that holds its value."),
  reaches: array(string().regex(REPO_PATTERN)).optional().describe(
    "Other repos, by name or pattern, that its worker's token may write to if its repo facts name them. Whoever can change its workflows can then write there."
  ),
  workflows: boolean().optional().describe(
    "Its worker's token may change workflow files, as to port such a change. The App needs `workflows: write`."
  )
});
var hostFile = strictObject({
  $schema: schemaAddress.optional(),
  url: string().optional().describe("The host's own address, as workers reach it. Without it, they get no token."),
  oidc_issuer: string().refine((text) => !urlProblem(text), "This must be an https address").optional().describe(
    "The issuer of jobs' OIDC tokens, if an enterprise has set its own. Default: that of `GITHUB_API_URL`."
  ),
  repos: record(string().regex(REPO_PATTERN), repoEntry).describe(
    "The repos that are served, by name or by a pattern such as `acme/*`. A repo gets the secrets of every entry that matches it. A repo that another works in must be served too, and have the same owner."
  ),
  reconcile_minutes: int().min(5).max(1440).optional().describe(
    "The time between the rounds of `serve`, which also makes one at its start. On Cloudflare, the cron in wrangler.jsonc decides. Default: 60."
  ),
  stop_seconds: int().min(2).max(25).optional().describe(
    "How long `serve` takes at most to end after SIGTERM. Keep it below the time after which it would be killed. Default: 20."
  ),
  sweep_hour: int().min(0).max(23).optional().describe("The day's first pass from this hour on, in UTC, also sweeps. Default: 5.")
}).meta({
  title: "loop-router host",
  description: "The operator's file of `loop-router serve`. Restart the host after a change."
});
function readSettings(env, file) {
  const { repos, url, oidc_issuer, ...times } = parseHostFile(file);
  const { reconcile_minutes = 60, sweep_hour = 5, stop_seconds = 20 } = times;
  const value = (name) => Object.hasOwn(env, name) && env[name]?.trim() || "";
  const granted = Object.values(repos).flatMap(({ secrets = {} }) => Object.values(secrets));
  const own = granted.find((name) => [...OWN, METRICS_TOKEN].includes(name));
  if (own) throw new InputError(`${file.path} grants ${own}, which no repo may see. Remove that.`);
  const missing = [.../* @__PURE__ */ new Set([...OWN, ...granted])].filter((name) => !value(name));
  if (missing.length > 0) {
    throw new InputError(
      `Not set: ${missing.join(", ")}. Set ${missing.length > 1 ? "them" : "it"}, and start again.`
    );
  }
  const apiUrl = value("GITHUB_API_URL").replace(/\/+$/, "") || "https://api.github.com";
  const problem = urlProblem(apiUrl);
  if (problem) {
    throw new InputError(
      `GITHUB_API_URL ${problem}. Write it like https://HOST/api/v3, or unset it.`
    );
  }
  const metricsToken = value(METRICS_TOKEN);
  const isOwnToken = metricsToken !== value("LOOP_ROUTER_WEBHOOK_SECRET");
  if (metricsToken && !(isOwnToken && /^[\w.~+/-]{16,}=*$/.test(metricsToken))) {
    throw new InputError(
      `${METRICS_TOKEN} must be a secret of its own, of 16 or more letters and digits. Make one with \`openssl rand -hex 32\`.`
    );
  }
  const patterns = Object.keys(repos);
  const entriesOf = (repo) => Object.entries(repos).flatMap(([pattern, entry]) => matchesRepo(pattern, repo) ? entry : []);
  const served = patterns.map(repoRegExp);
  const addresses = {
    ...Object.fromEntries(ADDRESSES.map((name) => [name, value(name)])),
    GITHUB_API_URL: apiUrl
  };
  return {
    appId: value("LOOP_ROUTER_APP_ID"),
    // Many dashboards take a secret only on one line.
    privateKey: value("LOOP_ROUTER_APP_KEY").replaceAll("\\n", "\n"),
    webhookSecret: value("LOOP_ROUTER_WEBHOOK_SECRET"),
    paused: parseSwitch("LOOP_ROUTER_PAUSED", value("LOOP_ROUTER_PAUSED")),
    apiUrl,
    graphqlUrl: graphqlUrlOf(apiUrl),
    url: url === void 0 ? void 0 : parseHostUrl(`\`url\` in ${file.path}`, url),
    oidcIssuer: oidc_issuer?.replace(/\/+$/, "") ?? issuerOf(apiUrl),
    reconcileMinutes: reconcile_minutes,
    sweepHour: sweep_hour,
    stopSeconds: stop_seconds,
    metricsToken,
    secrets: [...OWN.slice(1), METRICS_TOKEN, ...granted].map(value).filter(Boolean),
    patterns,
    serves: (repo) => served.some((pattern) => pattern.test(repo)),
    servesOwnerOf: (repo) => patterns.some((one) => matchesRepo(ownerOf(one), ownerOf(repo))),
    jobsOf: (repo) => ({
      reaches: (other) => entriesOf(repo).some(({ reaches = [] }) => reaches.some((one) => matchesRepo(one, other))),
      changesWorkflows: entriesOf(repo).some(({ workflows }) => workflows)
    }),
    environmentOf(repo) {
      const grants = entriesOf(repo).flatMap(({ secrets = {} }) => Object.entries(secrets));
      const values = grants.map(([name, source]) => [name, value(source)]);
      return { ...Object.fromEntries(values), ...addresses };
    }
  };
}
function issuerOf(apiUrl) {
  const { hostname, origin } = new URL(apiUrl);
  if (hostname === "api.github.com") return "https://token.actions.githubusercontent.com";
  const isResident = /^api\.[^.]+\.ghe\.com$/.test(hostname);
  return isResident ? origin.replace("//api.", "//token.actions.") : `${origin}/_services/token`;
}
function parseHostFile(file) {
  const document = parseDocument(file);
  if (document.problems.length > 0) throw new ConfigError(document.problems);
  const { data, error } = hostFile.safeParse(document.value);
  if (data && Object.keys(data.repos).length > 0) return data;
  const issues = error?.issues ?? [{ code: "custom", path: ["repos"], message: "It names no repo" }];
  throw new ConfigError(issues.flatMap((issue) => problemsOf(document, issue)));
}
var EXAMPLE = 'It should look like { "repos": { "acme/*": { "secrets": { "NAME_IN_THE_REPO": "HOST_VARIABLE" } } } }.';
function problemsOf(document, issue) {
  const path = issue.path.map(String);
  if (issue.code === "unrecognized_keys") {
    const known = Object.keys((path.length === 0 ? hostFile : repoEntry).shape);
    return issue.keys.map(
      (key) => document.at(...path, key).problem(
        `Unknown key ${quote(key)}.`,
        `${didYouMean(key, known)}Known here: ${known.join(", ")}.`
      )
    );
  }
  const isRepoName = issue.code === "invalid_key" && path.length === 2;
  const fault = isRepoName ? "This is neither `owner/name` nor `owner/pattern`" : issue.message;
  const message2 = `${path.length > 0 ? quote(path.join(".")) : "The file"}: ${fault}.`;
  const fix = path.length === 0 || path[0] === "repos" ? EXAMPLE : "Correct it, or leave it out.";
  return [document.at(...path).problem(message2, fix)];
}

// src/host/open-host.ts
function openHost({ env, file, fetch: fetch2, writeLine, ...platform }) {
  const clock = GitHubClock.of(platform.clock);
  const settings = readSettings(env, file);
  const { apiUrl, graphqlUrl, secrets } = settings;
  const installations = new Installations({ apiUrl, graphqlUrl, clock, fetch: fetch2 }, settings);
  const log = jsonLog(writeLine, { secrets, clock });
  const { pushes = pushesInMemory() } = platform;
  return { settings, installations, clock, fetch: fetch2, log, counts: newCounts(), pushes };
}

// src/cli/host-server.ts
import { createServer } from "node:http";
var USUAL_BYTES = 1024 * 1024;
var TIMEOUTS = { requestTimeout: 30 * SECOND_MS, headersTimeout: 10 * SECOND_MS };
function hostServer({ app, intake }) {
  const viaApp = getRequestListener(app.fetch);
  return createServer(TIMEOUTS, (request, response) => {
    const { method, url, headers } = request;
    const isUsual = method === "POST" && url === WEBHOOK_PATH && Number(headers["content-length"]) <= USUAL_BYTES;
    const answered = isUsual ? receive(intake, request, response) : viaApp(request, response);
    answered.catch(() => response.destroy());
  });
}
async function receive(intake, request, response) {
  const { status, text } = await intake.receive({
    header: (name) => request.headers[name]?.toString(),
    read: () => readText(request)
  });
  response.writeHead(status, { "content-type": "text/plain", "content-length": text.length });
  response.end(text);
}
function readText(request) {
  return new Promise((resolve, reject) => {
    const chunks = [];
    request.on("data", (chunk) => chunks.push(chunk)).on(
      "end",
      () => resolve((chunks.length > 1 ? Buffer.concat(chunks) : chunks[0])?.toString() ?? "")
    ).on("error", reject);
  });
}

// src/cli/commands/serve.ts
var LOG_PAUSE_MS = 20;
var command = defineCommand({
  summary: "Serve many repos as one GitHub App, with no Actions job for an event. It reads LOOP_ROUTER_APP_ID, LOOP_ROUTER_APP_KEY and LOOP_ROUTER_WEBHOOK_SECRET.",
  flags: {
    config: { value: "file", help: "Which repos are served, and which secrets each may use." },
    port: {
      value: "n",
      env: "PORT",
      help: "The port to listen on. With 0, any that is free. Default: 3000."
    },
    host: { value: "address", help: "The address to listen on. Default: 127.0.0.1." }
  },
  example: "--port 3000 --config host.json",
  async run(args, { env, cwd, clock, stdout }) {
    const path = args.value("config");
    if (!path) {
      throw new InputError(
        '--config is missing. Name a file that holds, say, { "repos": { "acme/*": {} } }.'
      );
    }
    const port = parsePort(args.value("port") ?? "3000");
    const host = openHost({
      env,
      file: readNamedFile(path, cwd),
      clock,
      fetch,
      writeLine: batched((text) => stdout.write(text))
    });
    checkKey(host);
    keepHeapSmall();
    const running = new InMemoryHost(host);
    const server = hostServer(running);
    const hostname = args.value("host") ?? "127.0.0.1";
    await once(server.listen(port, hostname), "listening").catch((cause) => {
      throw new InputError(
        `It cannot listen there (${errorMessage(cause)}). Choose another --port or --host.`,
        { cause }
      );
    });
    const stopped = nextSignal();
    const stopTimer = running.startTimer();
    try {
      await Promise.race([firstPasses(running, host), stopped]);
      const address = server.address();
      const url = `http://${hostname}:${typeof address === "object" ? address?.port : port}/webhook`;
      host.log({ level: "info", message: "Listening.", url });
      const message2 = `Ending within ${host.settings.stopSeconds} seconds, after ${await stopped}.`;
      host.log({ level: "info", message: message2 });
    } finally {
      stopTimer();
      server.close();
      await running.stop();
      server.closeAllConnections();
    }
    setTimeout(() => process.exit(), 5 * LOG_PAUSE_MS).unref();
    return EXIT.decided;
  }
});
async function firstPasses(running, { log }) {
  try {
    await running.queuePasses();
  } catch (cause) {
    if (hasStatus(cause, 401, 404)) {
      throw new InputError(
        `GitHub refuses LOOP_ROUTER_APP_ID with LOOP_ROUTER_APP_KEY: ${cause.message} Check both.`,
        { cause }
      );
    }
    log({ level: "error", message: `The first pass waits for the timer: ${errorMessage(cause)}` });
  }
}
function checkKey({ settings }) {
  try {
    createPrivateKey(settings.privateKey);
  } catch (cause) {
    throw new InputError(
      "LOOP_ROUTER_APP_KEY is no private key. Set it to the key file's content with its line breaks, and not to its path.",
      { cause }
    );
  }
}
function parsePort(text) {
  if (/^\d{1,5}$/.test(text) && Number(text) < 65536) return Number(text);
  throw badValue("--port", text, "Give a number from 0 to 65535.");
}
function nextSignal() {
  return new Promise((resolve) => {
    function stop(signal) {
      process.off("SIGTERM", stop).off("SIGINT", stop);
      resolve(signal);
    }
    process.on("SIGTERM", stop).on("SIGINT", stop);
  });
}
function batched(write) {
  let pending = "";
  let isHolding = false;
  function flush() {
    isHolding = pending !== "";
    if (!isHolding) return;
    write(pending);
    pending = "";
    setTimeout(flush, LOG_PAUSE_MS);
  }
  return (line) => {
    pending += `${line}
`;
    if (!isHolding) flush();
  };
}
export {
  command
};
